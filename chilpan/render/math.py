"""LaTeX to MathML, which browsers typeset with no script."""

import re
from collections.abc import Callable
from functools import lru_cache

from math_core import LatexError, LatexToMathML

from chilpan.model import AuthorError, Problem
from chilpan.read.directives import CODE_SPAN, recognize
from chilpan.read.page import Page

_CONVERTER = LatexToMathML(fancy_error=False)
_ESCAPES = {"\\": "\\textbackslash{}", "^": "ˆ", "~": "∼"} | {c: f"\\{c}" for c in "{}$%&#_"}


def bad_formulas(page: Page) -> list[Problem]:
    problems = []
    for formula in page.formulas:
        try:
            typeset(
                with_values(formula.tex, lambda code: "0" if recognize(code) else None),
                formula.display,
            )
        except AuthorError as error:
            problems.append(Problem(page.path, formula.line, str(error)))
    return problems


def with_values(tex: str, value_of: Callable[[str], str | None]) -> str:
    """The formula with each code span that has a value replaced by it."""
    return CODE_SPAN.sub(
        lambda span: span[0] if (text := value_of(span["code"])) is None else as_tex(text), tex
    )


def as_tex(text: str) -> str:
    """One group, so that it stays whole after ^ too."""
    if re.fullmatch(r"[-+]?[\d.,]+%?", text):
        return "{" + text.replace(",", "{,}").replace("%", "\\%") + "}"
    return f"\\text{{{''.join(_ESCAPES.get(character, character) for character in text)}}}"


@lru_cache(maxsize=4096)
def typeset(tex: str, display: bool) -> str:
    try:
        return _CONVERTER.convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        raise AuthorError(f"bad LaTeX in ${' '.join(tex.split())[:80]}$: {error}") from None
