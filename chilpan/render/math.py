"""LaTeX to MathML, which browsers typeset with no script."""

import re
from collections.abc import Mapping
from functools import lru_cache

from math_core import LatexError, LatexToMathML

from chilpan.model import AuthorError, Outcome
from chilpan.read.directives import CODE_SPAN, Directive, recognize

_CONVERTER = LatexToMathML(fancy_error=False)
_ESCAPES = {"\\": "\\textbackslash{}", "^": "ˆ", "~": "∼"} | {c: f"\\{c}" for c in "{}$%&#_"}


def typeset(tex: str, display: bool, outcomes: Mapping[Directive, Outcome]) -> str:
    return _convert(with_values(tex, outcomes), display)


def with_values(tex: str, outcomes: Mapping[Directive, Outcome]) -> str:
    def value(span: re.Match[str]) -> str:
        directive = recognize(span["code"])
        if directive is None or directive not in outcomes:
            return span[0]
        text = outcomes[directive].text
        if re.fullmatch(r"[-+]?[\d.,]+%?", text):
            return (
                "{" + text.replace(",", "{,}").replace("%", "\\%") + "}"
            )  # one group, after ^ too
        return f"\\text{{{''.join(_ESCAPES.get(character, character) for character in text)}}}"

    return CODE_SPAN.sub(value, tex)


@lru_cache(maxsize=4096)
def _convert(tex: str, display: bool) -> str:
    try:
        return _CONVERTER.convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        raise AuthorError(f"bad LaTeX in ${' '.join(tex.split())[:80]}$: {error}") from None
