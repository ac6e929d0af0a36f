"""What a build tells the author, once the lessons have run."""

import logging
import time
from collections.abc import Iterable

from chilpan.build.course import Site
from chilpan.model import Problem
from chilpan.render.math import bad_formulas
from chilpan.run.fill import FilledPage

log = logging.getLogger("mkdocs.plugins.chilpan")


def page_errors(filled: FilledPage) -> list[Problem]:
    """The errors that belong to no directive: a lesson that fails to load, and bad formulas."""
    return [*filter(None, [filled.lesson_failure]), *bad_formulas(filled.page).values()]


def errors(pages: Iterable[FilledPage]) -> list[str]:
    """The same failure in another language, or on another page, is only pointed to."""
    by_message: dict[str, list[Problem]] = {}
    problems = {each for page in pages for each in [*page_errors(page), *page.failures.values()]}
    for problem in sorted(problems, key=lambda problem: (problem.path, problem.line, str(problem))):
        by_message.setdefault(problem.message, []).append(problem)
    return [
        str(first) + "".join(f"\n(also at {other.path}:{other.line})" for other in others)
        for first, *others in by_message.values()
    ]


def tell_problems(site: Site) -> int:
    """Log the notes, warnings and errors that are not told yet. Returns the number of errors."""
    for note in site.runs.notes:
        site.tell_once(str(note))
    if names := [name for name, each in site.standings.items() if not each.is_tracked]:
        site.tell_once(
            f"translations are not tracked for {', '.join(names)}; once a page says the same in "
            "every language, run: chilpan translations --accept PAGE"
        )
    if (folder := site.layout.pyodide) and not site.runtime:
        site.tell_once(
            f"exercises will not run in the page, as there is no Pyodide in {folder}; "
            "to fetch it, run: chilpan pyodide"
        )
    for problem in site.drift:
        site.tell_once(str(problem), logging.WARNING)
    found = [*site.broken_files, *errors(site.filled.values())]
    for error in found:
        site.tell_once(error, logging.ERROR)
    return len(found)


def summarize(site: Site) -> None:
    runs, seconds = site.runs, time.monotonic() - site.runs.started
    log.info("chilpan: ran %d, kept %d, in %.1f s", runs.ran, runs.reused, seconds)
