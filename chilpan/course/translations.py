"""How the languages stand to each other."""

from collections.abc import Sequence

from chilpan.course.edition import Edition
from chilpan.model import Problem
from chilpan.read.page import Page
from chilpan.read.record import Record, standing
from chilpan.read.sections import drift


def versions(editions: Sequence[Edition]) -> dict[str, dict[str, Page]]:
    """Each page that exists in more than one language."""
    found = {
        name: {e.code: e.pages[name] for e in editions if e.has_own(name)}
        for name in editions[0].pages
    }
    return {name: pages for name, pages in found.items() if len(pages) > 1}


def drifted(pages: dict[str, Page]) -> list[Problem]:
    first, *others = pages.values()
    return [problem for other in others for problem in drift(first, other)]


def mark_pages_behind(editions: Sequence[Edition], record: Record) -> list[Problem]:
    problems: list[Problem] = []
    by_code = {edition.code: edition for edition in editions}
    for name, pages in versions(editions).items():
        found = standing(pages, record.get(name, {}))
        problems += found.problems
        for code, ahead in found.behind.items():
            by_code[code].behind[name] = ahead
    return problems
