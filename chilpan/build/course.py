"""The first half of a pass: every language's sources, read and planned. No lesson runs yet."""

import contextlib
import functools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from chilpan.build.chapters import (
    refuse_translated_solution,
    site_of,
    stored_chapter,
    with_cells_for_lines,
)
from chilpan.build.frozen import FrozenPage, Versions, read_frozen
from chilpan.build.layout import Layout
from chilpan.build.references import with_targets
from chilpan.build.reuse import Reuse
from chilpan.build.runtime import Runtime, find_runtime
from chilpan.build.workspace import Workspace
from chilpan.importing.chapter import Chapter
from chilpan.model import (
    CHAPTER_SUFFIXES,
    LABELS_FILE,
    AuthorError,
    Problem,
    checksum_of,
    read_text,
)
from chilpan.read.grading import refuse_marked_notebook
from chilpan.read.page import Page, Use, includes_files, read_page, skim_page
from chilpan.run.fill import FilledPage
from chilpan.run.job import Run, Task
from chilpan.run.plan import Plan
from chilpan.run.withheld import Withheld, withhold
from chilpan.store.inputs import Inputs
from chilpan.translate import words
from chilpan.translate.edition import Edition, versions
from chilpan.translate.labels import labels_of, read_labels
from chilpan.translate.record import RECORD_FILE, Comparison, Record, compare, read_record
from chilpan.translate.sections import drift, matched_uses

Read = TypeVar("Read")
RIGHT_TO_LEFT = {"ar", "fa", "he", "ku-IQ", "ur"}  # of the languages that Material has


@dataclass(frozen=True)
class Course:
    """The sources as one pass reads them."""

    layout: Layout
    inputs: Inputs
    reuse: Reuse
    reuse_of_guesses: Reuse  # in memory, for pages whose results are not real
    editions: dict[str, Edition]
    chapters: dict[str, Chapter]  # the notebooks that are pages, by path
    record: Record
    broken_files: dict[str, str]  # the message for each, by path
    drift: list[Problem]
    comparisons: dict[str, Comparison]  # of each page that exists in several languages
    withheld: Withheld
    runtime: Runtime | None  # if exercises run in the page
    # By language and page: the plan that it follows, and its own uses in that plan's order.
    plans: dict[tuple[str, str], tuple[Plan, Sequence[Use]]]
    frozen: dict[str, FrozenPage]  # by name

    @property
    def live_plans(self) -> dict[tuple[str, str], Plan]:
        """Those of the pages that are not frozen."""
        return {key: plan for key, (plan, _) in self.plans.items() if key[1] not in self.frozen}

    def versions_of(self, name: str) -> Versions:
        having = (edition for edition in self.editions.values() if name in edition.pages)
        each = [(edition.pages[name], *self.plans[edition.code, name]) for edition in having]
        return Versions(name, each, name in self.withheld.pages)

    @property
    def tasks(self) -> list[Task]:
        """The pages' own come first, as they take longest; and those in the order of reading."""
        places, live = {name: n for n, name in enumerate(self.layout.nav)}, self.live_plans
        plans = [live[key] for key in sorted(live, key=lambda key: places.get(key[1], math.inf))]
        own = [plan.task for plan in plans if plan.task]
        return list(dict.fromkeys(own + [task for plan in plans for task in plan.tasks]))

    def in_authors_terms(self, message: object) -> str:
        """The message with a notebook's cells in place of its page's lines."""
        return with_cells_for_lines(str(message), self.chapters)

    def reuse_for(self, filled: FilledPage) -> Reuse:
        return self.reuse if filled.is_real else self.reuse_of_guesses


def read_course(layout: Layout, workspace: Workspace, earlier: Course | None = None) -> Course:
    """A page that cannot be read is empty, or stays as the `earlier` pass had it."""
    inputs = workspace.begin_pass(layout.site_dir)
    reuse, broken = Reuse(workspace.store, inputs), dict[str, str]()
    last_good = (
        {p.path: p for e in earlier.editions.values() for p in e.pages.values()} if earlier else {}
    )

    def read(reader: Callable[[Path, str], Read], path: Path) -> Read | None:
        """One pass names every broken file."""
        try:
            return reader(path, layout.shown_as(path))
        except (AuthorError, OSError) as error:
            broken[layout.shown_as(path)] = str(error)
            return None

    chapters, site = dict[str, Chapter](), site_of(layout)
    for path in layout.chapters:
        chapter = read(lambda _, name: stored_chapter(name, site, reuse), path)
        if chapter := chapter or (earlier.chapters.get(layout.shown_as(path)) if earlier else None):
            chapters[layout.shown_as(path)] = chapter
    inputs.project.notebooks |= {path: chapter.module for path, chapter in chapters.items()}

    def page_in(code: str, path: Path, name: str) -> Page | None:
        if path in layout.chapters and name not in chapters:
            return None
        text = chapters[name].text if name in chapters else read_text(path, name)
        try:
            page = _stored_page(layout, reuse, code in RIGHT_TO_LEFT, text, name)
        except AuthorError as error:
            raise AuthorError(with_cells_for_lines(str(error), chapters)) from None
        original = None if name in chapters else chapters.get(page.lesson)
        if original and original.withholds_solutions:
            refuse_translated_solution(text, name)
        return page

    def page_at(path: Path, code: str) -> Page:
        page = read(functools.partial(page_in, code), path)
        if page and page.lesson and page.uses:
            workspace.expect(page.lesson, inputs)
        return page or last_good.get(name := layout.shown_as(path)) or Page(name, "", {})

    editions = {}
    for code, files in layout.languages.items():
        labels = read(read_labels, files.folder / LABELS_FILE) or {}
        in_words = labels_of(*words.built_in_labels(code).items(), *labels.items())
        pages = with_targets({name: page_at(path, code) for name, path in files.pages.items()})
        editions[code] = Edition(code, in_words, pages, files.borrowed)
    for path in layout.own_notebooks:
        read(refuse_marked_notebook, path)
    has_folders = any(files.folder != layout.docs for files in layout.languages.values())
    record = (read(read_record, layout.docs / RECORD_FILE) if has_folders else None) or {}
    listed = list(editions.values())
    paired = {} if broken else versions(listed)
    unpublished = list(_unpublished_pages(layout, reuse))
    withheld = withhold(listed, unpublished, inputs.project, not layout.solutions)
    course = Course(
        layout=layout,
        inputs=inputs,
        reuse=reuse,
        reuse_of_guesses=Reuse(workspace.guesses, inputs),
        editions=editions,
        chapters=chapters,
        record=record,
        broken_files=broken | {error.partition(":")[0]: error for error in withheld.errors},
        drift=[
            problem
            for first, *others in (pages.values() for pages in paired.values())
            for other in others
            for problem in drift(first, other)
        ],
        comparisons={name: compare(pages, record.get(name, {})) for name, pages in paired.items()},
        withheld=withheld,
        runtime=find_runtime(layout.pyodide, layout.root) if layout.pyodide else None,
        plans=_plans(listed, inputs, withheld, records_variables=bool(layout.pyodide)),
        frozen={},
    )
    names = dict.fromkeys(name for _, name in course.plans)
    frozen = {name: read_frozen(course.versions_of(name), inputs.project) for name in names}
    return replace(course, frozen={name: page for name, page in frozen.items() if page})


def run_lessons(course: Course, workspace: Workspace) -> dict[Task, Run]:
    """Wait until each of its tasks has a real run."""
    workspace.runner.want(course.tasks, course.inputs, workspace.store, course.layout.timeout)
    return workspace.runner.finish()


def _plans(
    editions: Sequence[Edition], inputs: Inputs, withheld: Withheld, records_variables: bool
) -> dict[tuple[str, str], tuple[Plan, Sequence[Use]]]:
    """A translation shares the plan of the first language that has the page, if it can."""
    plan_of = functools.cache(
        lambda page: Plan(page, inputs.project, withheld.project, records_variables)
    )
    plans: dict[tuple[str, str], tuple[Plan, Sequence[Use]]] = {}
    for edition in editions:
        for name, page in edition.pages.items():
            first = next((each.pages[name] for each in editions if each.has_own(name)), page)
            matched = matched_uses(first, page)
            leader, uses = (page, page.uses) if matched is None else (first, matched)
            plans[edition.code, name] = plan_of(leader), uses
    return plans


def _unpublished_pages(layout: Layout, reuse: Reuse) -> Iterator[tuple[str, Page]]:
    """Those that may withhold something. A mistake in one fails no build, and releases nothing."""
    for name, path in layout.unpublished:
        with contextlib.suppress(OSError):  # such as an editor's lock, a link to nowhere
            text, shown_as = path.read_text("utf-8-sig", "replace"), layout.shown_as(path)
            try:
                if any(word in text for word in ("lesson", "solution", "exercise")):
                    checked_text = read_text(path, shown_as)
                    yield name, _stored_page(layout, reuse, False, checked_text, shown_as)
            except AuthorError:
                yield name, skim_page(shown_as, text)


def _stored_page(
    layout: Layout, reuse: Reuse, is_right_to_left: bool, text: str, name: str
) -> Page:
    extensions, macros = layout.extensions, dict(layout.macros)

    def make() -> Page:
        page = read_page(name, text, extensions.listed, extensions.configs)
        runs_notebook = page.lesson.lower().endswith(CHAPTER_SUFFIXES)
        return replace(
            page, macros=macros, is_right_to_left=is_right_to_left, runs_notebook=runs_notebook
        )

    key = "page", name, checksum_of(text), extensions.digest, macros, is_right_to_left
    return reuse.remember(key, make) if extensions.is_pure and not includes_files(text) else make()


def wants_notebook(course: Course, name: str, filled: FilledPage) -> bool:
    """Whether this lesson's page has run well, and no language's version refuses a notebook."""
    versions = (each.pages[name] for each in course.editions.values() if name in each.pages)
    is_refused = any(version.meta.get("notebook") is False for version in versions)
    return bool(filled.page.lesson and filled.page.uses) and filled.has_run_well and not is_refused
