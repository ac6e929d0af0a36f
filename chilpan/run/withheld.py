"""What is kept out of the site: by `solutions: false`, a grader's marks or a cell's tags."""

import contextlib
import importlib.util
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from chilpan.code.handout import Handout, handout
from chilpan.code.modules import Module, parse_module
from chilpan.code.project import Project
from chilpan.code.source import Definition, find_definition, with_blanks
from chilpan.code.statements import first_line
from chilpan.model import AuthorError
from chilpan.read.grading import MARKING_WORDS
from chilpan.read.page import Page
from chilpan.read.solutions import solution_blocks
from chilpan.translate.edition import Edition


@dataclass(frozen=True)
class Secret:
    """Lines of a file that no published file may hold."""

    name: str  # what they are and who withholds them, for a message
    path: str
    text: str  # of the whole file
    lines: Sequence[int]


@dataclass(frozen=True)
class Withheld:
    project: Project  # with a blank for each withheld solution; all published code comes from it
    pages: frozenset[str]  # the names of those whose `/// solution` blocks are left out
    exercises: frozenset[tuple[str, str]]  # the module and name of each
    secrets: tuple[Secret, ...]
    errors: tuple[str, ...]


class _Published(Project):
    """A copy of the project in which any Python file is its handout, unless `texts` has it."""

    def __init__(self, real: Project, texts: Mapping[str, str], released: Collection[Path]) -> None:
        super().__init__(real.root, texts, real)
        self._real, self._released = real, released

    def replaced(self, path: Path) -> bytes | None:
        if (blanked := super().replaced(path)) or not (found := self.handout_of(path)):
            return blanked
        return found[1].text.encode() or b"\n"

    def handout_of(self, path: Path) -> tuple[Module, Handout] | None:
        """None if the file is published as it is."""
        name = (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()
        if name not in self.notebooks and (path.suffix != ".py" or not path.is_file()):
            return None
        source = self._real.read_bytes(name)
        try:
            text = importlib.util.decode_source(source)
        except (SyntaxError, UnicodeDecodeError):
            text = source.decode(errors="replace")
        lowered = text.casefold()
        if not any(word in lowered for word in (*MARKING_WORDS, "remove")):
            return None
        found = handout(module := parse_module("", name, text), path.resolve() in self._released)
        return None if found.text == text else (module, found)


def withhold(
    editions: Sequence[Edition],
    unpublished: Sequence[tuple[str, Page]],
    project: Project,
    by_default: bool,
) -> Withheld:
    """A solution that one page withholds, in one language, is withheld everywhere.

    That holds for drafts and excluded pages too, which are `unpublished`, each after its name.
    """
    published = [named for edition in editions for named in edition.pages.items()]
    versions = defaultdict[str, list[Page]](list)
    for name, page in [*published, *unpublished]:
        versions[name].append(page)
    stated = {
        name: all(values)
        for name, pages in versions.items()
        if (values := [page.meta["solutions"] for page in pages if "solutions" in page.meta])
    }
    withheld_pages = {name for name in versions if not stated.get(name, not by_default)}
    # Marked solutions are released only if every page of their lesson says so.
    lessons = {page.lesson for _, page in published}
    lessons -= {page.lesson for name in versions if not stated.get(name) for page in versions[name]}
    released = {(project.root / m.path).resolve() for m in map(project.module, lessons) if m}
    marked = _Published(project, {}, released)
    secrets, errors = _marked_code([page for each in versions.values() for page in each], marked)

    hidden: dict[tuple[str, str], Definition] = {}
    shown_in = defaultdict[tuple[str, str], set[str]](set)
    for name, pages in versions.items() if withheld_pages or secrets else ():
        for place, real, public in _exercises(pages, project, marked):
            shown_in[key := (real.module.name, real.name)].add(name)
            is_released = (project.root / real.module.path).resolve() in released
            is_marked = real.text != public.text and not is_released
            if key not in hidden and (name in withheld_pages or is_marked):
                hidden[key] = public
                secrets.insert(0, _solution(real, place))
    withheld_pages = withheld_pages.union(*(shown_in[key] for key in hidden))
    secrets += [s for name in sorted(withheld_pages) for s in _solution_prose(versions[name])]
    by_module = defaultdict[Module, list[Definition]](list)
    for definition in hidden.values():
        by_module[definition.module].append(definition)
    texts = {module.path: with_blanks(module, each) for module, each in by_module.items()}
    return Withheld(
        _Published(project, texts, released),
        frozenset(withheld_pages),
        frozenset(hidden),
        tuple(secrets),
        tuple(errors),
    )


def _marked_code(pages: Sequence[Page], marked: _Published) -> tuple[list[Secret], list[str]]:
    """The secrets of the lessons and of the files beside them, and the lessons' unpaired marks."""
    root, secrets, errors = marked.root, [], []
    users = {root / m.path: page for page in pages[::-1] for m in marked.loaded(page.lesson)}
    beside = (path for folder in {path.parent for path in users} for path in folder.glob("*.py"))
    for path in sorted({*users, *beside}):
        if not (found := marked.handout_of(path)):
            continue
        module, public = found
        name = "marked or removed code" + (f" of {users[path].path}" if path in users else "")
        secrets += [Secret(name, module.path, module.text, public.withheld)] * bool(public.withheld)
        errors += [public.error] * bool(public.error and path in users)
    return secrets, errors


def _exercises(
    pages: Sequence[Page], project: Project, marked: Project
) -> Iterator[tuple[str, Definition, Definition]]:
    """The place of each, and its definition with and without what is marked."""
    for page in pages:
        for use in (use for use in page.uses if use.directive.verb == "exercise"):
            for name in use.directive.names:
                with contextlib.suppress(AuthorError):  # which the page's plan reports
                    real, public = (
                        find_definition(p, page.lesson, name) for p in (project, marked)
                    )
                    yield f"{page.path}:{use.line}", real, public


def _solution(exercise: Definition, place: str) -> Secret:
    name, module = f"the solution of the exercise {exercise.name} of {place}", exercise.module
    lines = [n for d in exercise.defs for n in range(first_line(d), (d.end_lineno or 0) + 1)]
    return Secret(name, module.path, module.text, lines)


def _solution_prose(pages: Sequence[Page]) -> Iterator[Secret]:
    for page in dict.fromkeys(pages):
        for span in (block.span for block in solution_blocks(page.text)):
            lines = range(page.line_at(span.start), page.line_at(span.stop) + 1)
            yield Secret("a `/// solution` block", page.path, page.text, lines)
