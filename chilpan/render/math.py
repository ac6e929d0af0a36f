"""LaTeX to MathML, which browsers typeset with no script."""

import re
from collections.abc import Callable
from functools import lru_cache

from math_core import LatexError, LatexToMathML

from chilpan.model import AuthorError, Problem
from chilpan.read.directives import CODE_SPAN, recognize
from chilpan.read.formulas import REFERENCE
from chilpan.read.page import Formula, Page
from chilpan.render import tex as syntax
from chilpan.render.equations import Equations

_CONVERTER = LatexToMathML(fancy_error=False)
_ESCAPES = {"\\": "\\textbackslash{}", "^": "ˆ", "~": "∼"} | {c: f"\\{c}" for c in "{}$%&#_"}


def equations_of(page: Page) -> Equations:
    return Equations(((each.tex, each.display) for each in page.formulas), page.macros, page.cited)


def cited_labels(page: Page) -> list[tuple[str, int]]:
    r"""The label of each `\eqref` and `\ref`, with its line."""
    return [
        (found["label"].strip(), formula.line)
        for formula in page.formulas
        if "ref{" in formula.tex
        for found in REFERENCE.finditer(syntax.without_comments(formula.tex))
    ]


@lru_cache(maxsize=4096)
def bad_formulas(page: Page) -> dict[Formula, Problem]:
    """Those that cannot be typeset, each with the reason."""
    problems, equations = {}, equations_of(page)
    for formula in page.formulas:
        try:
            tex = equations.standalone(formula.tex, formula.display).tex
            typeset(
                with_values(tex, lambda code: "0" if recognize(code) else None), formula.display
            )
        except AuthorError as error:
            problems[formula] = Problem(page.path, formula.line, str(error))
    return problems


def with_values(tex: str, value_of: Callable[[str], str | None]) -> str:
    """The formula with each code span that has a value replaced by it."""
    return CODE_SPAN.sub(
        lambda span: span[0] if (text := value_of(span["code"])) is None else as_tex(text), tex
    )


def as_tex(text: str) -> str:
    """A computed value as one LaTeX group."""
    if re.fullmatch(r"[-+]?[\d.,]+%?", text):
        return "{" + text.replace(",", "{,}").replace("%", "\\%") + "}"
    return f"\\text{{{''.join(_ESCAPES.get(character, character) for character in text)}}}"


@lru_cache(maxsize=4096)
def typeset(tex: str, display: bool) -> str:
    """One formula, which sees no other's macros or labels."""
    try:
        return _converted(Equations([(tex, display)], {}).standalone(tex, display).tex, display)
    except LatexError as error:
        written = " ".join(syntax.take_definitions(tex)[0].split()) or tex
        # The error's offset counts in the rewritten formula, which the author has not seen.
        cause = re.sub(r"^\d+: ", "", str(error))
        raise AuthorError(f"bad LaTeX in ${written[:80]}$: {cause}") from None


def _converted(tex: str, display: bool) -> str:
    r"""Adds what math-core lacks: `split`, `\mbox`, formulas within text, and any text as a tag."""
    tags: list[str] = []

    def numbered(command: str, text: str) -> str:
        written = text if command.endswith("*") else f"({text})"
        tags.append(re.sub(r"</?math>", "", _converted(f"\\text{{{written}}}", False)))
        return f"\\tag*{{chilpan{len(tags) - 1}}}"

    tex = re.sub(r"(\\(?:begin|end))\{split\}", r"\1{aligned}", tex)
    tex = syntax.replace(syntax.replace(tex, r"tag\*?", numbered), syntax.TEXT, _text)
    mathml = _CONVERTER.convert_with_local_state(tex, displaystyle=display)
    # Chromium misplaces the combining line of \overline and \underline, or does not draw it.
    mathml = mathml.replace(">\N{COMBINING LOW LINE}</mo>", ">_</mo>")
    return re.sub(r"<mtext>chilpan(\d+)</mtext>", lambda tag: tags[int(tag[1])], mathml)


def _text(command: str, text: str) -> str:
    parts = re.split(r"(?<!\\)\$", text)
    if len(parts) % 2 == 0 or len(parts) == 1:
        return f"\\text{{{text}}}"
    groups = (f"{{{part}}}" if n % 2 else f"\\text{{{part}}}" for n, part in enumerate(parts))
    return f"{{{''.join(groups)}}}"
