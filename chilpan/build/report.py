"""What a build tells the author, once the lessons have run."""

import logging
from collections.abc import Collection, Iterable

from chilpan.build.course import Course
from chilpan.build.pages import BuiltPage
from chilpan.characters import composed
from chilpan.model import Problem
from chilpan.render.math import bad_formulas
from chilpan.run.fill import FilledPage
from chilpan.store.frozen import FrozenEntry, entries_in

_log = logging.getLogger("mkdocs.plugins.chilpan")


class Log:
    """Tells each message once, and not again for each language."""

    def __init__(self) -> None:
        self._told: set[tuple[int, str]] = set()

    def tell(self, *messages: str, level: int = logging.INFO) -> None:
        for message in (each for each in messages if (level, each) not in self._told):
            self._told.add((level, message))
            # An error starts with its file.
            _log.log(level, "%s" if level == logging.ERROR else "chilpan: %s", message)

    def repeat_problems(self) -> None:
        """After an edit, warnings and errors that last are told again. Notes are not."""
        self._told = {each for each in self._told if each[0] == logging.INFO}


def page_errors(filled: FilledPage) -> list[Problem]:
    """The errors that belong to no directive: a lesson that fails to load, formulas, labels."""
    page = filled.page
    of_labels = () if page.is_from_notebook else page.problems
    return [*filter(None, [filled.lesson_failure]), *bad_formulas(page).values(), *of_labels]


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


def _entries_without_pages(course: Course) -> list[str]:
    """A frozen page that is renamed would otherwise be thawed without a word."""
    root, names = course.layout.root, [name for _, name in course.plans]
    names += [name for name, _ in course.layout.unpublished]
    known = {composed(FrozenEntry(root, name).path) for name in names}
    strays = (path for path in entries_in(root) if composed(path) not in known)
    return [f"{path} belongs to no page; move or delete its folder" for path in strays]


def tell_problems(course: Course, pages: Collection[BuiltPage], log: Log) -> int:
    """Log the notes, warnings and errors. Returns the number of errors."""
    log.tell(*(course.in_authors_terms(note) for page in pages for note in page.notes))
    if names := [name for name, each in course.comparisons.items() if not each.is_tracked]:
        log.tell(
            f"translations are not tracked for {', '.join(names)}; once a page says the same in "
            "every language, run: chilpan translations --accept PAGE"
        )
    if (folder := course.layout.pyodide) and not course.runtime:
        log.tell(
            f"exercises will not run in the page, as there is no Pyodide in {folder}; "
            "to fetch it, run: chilpan pyodide"
        )
    if carried := {path for page in pages for each in page.sent for path in each.carried}:
        log.tell(f"exercises and examples publish all or part of {', '.join(sorted(carried))}")
    log.tell(*map(course.in_authors_terms, course.drift), level=logging.WARNING)
    log.tell(
        *(text for c in course.chapters.values() for text in c.warnings), level=logging.WARNING
    )
    notebooks = (page.filled.page for page in pages if page.filled.page.is_from_notebook)
    of_labels = (problem for page in notebooks for problem in page.problems)
    log.tell(*map(course.in_authors_terms, of_labels), level=logging.WARNING)
    log.tell(*_entries_without_pages(course), level=logging.WARNING)
    found = [
        *course.broken_files.values(),
        *map(course.in_authors_terms, errors(page.filled for page in pages)),
    ]
    log.tell(*found, level=logging.ERROR)
    return len(found)
