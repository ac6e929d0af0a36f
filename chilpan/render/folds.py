"""Folds each exercise's solution away, together with the `/// solution` block below it."""

import re

from chilpan.read.marks import CLOSES, CODE_CLOSES, CODE_OPENS, OPENS
from chilpan.render.templates import templates

_CODE = f"{CODE_OPENS}(?P<code>[^{CODE_CLOSES}]*){CODE_CLOSES}"
_BLOCK = re.compile(
    f"(?:{_CODE}(?P<between>(?:(?!<h[1-6])[^{CODE_OPENS}])*?))?"
    f"(?:<p>)?{OPENS}(?:</p>)?(?P<prose>.*?)(?:<p>)?{CLOSES}(?:</p>)?",
    re.DOTALL,
)


def to_fold(solution: str) -> str:
    """Marks a solution's HTML, whose place is known only once the whole page is."""
    return CODE_OPENS + solution + CODE_CLOSES


def with_folds(page: str, title: str) -> str:
    """The code moves down into the block, so that a hint between them comes first."""

    def joined(found: re.Match[str]) -> str:
        fold = templates().solution(title, (found["code"] or "") + found["prose"])
        return (found["between"] or "") + str(templates().block("solution", [fold]))

    page = _BLOCK.sub(joined, page) if OPENS in page else page
    return re.sub(_CODE, lambda found: str(templates().solution(title, found["code"])), page)
