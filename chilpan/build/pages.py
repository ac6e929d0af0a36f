"""The second half of a pass: from the runs to each page's results, exercises and notes."""

import os
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from chilpan.build.course import Course
from chilpan.build.practice import practice_of
from chilpan.build.translated import Translation
from chilpan.code.cells import cells_of
from chilpan.model import AuthorError, Problem
from chilpan.read.page import Page, Use
from chilpan.render.outputs import SHARED_FOLDER
from chilpan.render.practice import Practice, SentExample, SentExercise
from chilpan.render.sharing import is_media, refuse_unshared
from chilpan.run.fill import FilledPage, fill_page
from chilpan.run.job import Run, Task
from chilpan.run.pool import Pool


@dataclass(frozen=True)
class BuiltPage:
    """All that a page's HTML is made from, in its language."""

    filled: FilledPage
    practice: Mapping[Use, Practice] = field(default_factory=dict)  # what runs in the page
    notes: tuple[str, ...] = ()  # for the author

    @property
    def runnable(self) -> list[SentExercise]:
        return [each for each in self.practice.values() if isinstance(each, SentExercise)]

    @property
    def sent(self) -> list[SentExercise | SentExample]:
        """Its exercises that run in the page, and its examples that do."""
        return [
            each for each in self.practice.values() if isinstance(each, SentExercise | SentExample)
        ]


class PageBuilder:
    """Builds these pages of one language, or all of them.

    The pool begins at once to draw figures in that language's words, and `pages` waits for them.
    """

    def __init__(
        self,
        course: Course,
        code: str,
        runs: Mapping[Task, Run],
        pool: Pool,
        names: Iterable[str] | None = None,
    ) -> None:
        self._course, self._code, self._runs = course, code, runs
        edition, english = course.editions[code], {}
        for name in edition.pages if names is None else names:
            page, withholds = edition.pages[name], name in course.withheld.pages
            if (frozen := course.frozen.get(name)) and frozen.problem:
                english[name] = FilledPage(page, {}, withholds, lesson_failure=frozen.problem)
            else:
                own_runs = frozen.runs if frozen else runs
                english[name] = fill_page(page, *course.plans[code, name], own_runs, withholds)
        self._translation = Translation(english, edition, course, pool)

    @cached_property
    def pages(self) -> dict[str, BuiltPage]:
        course, code = self._course, self._code
        edition, built = course.editions[code], {}
        for name, (filled, notes) in self._translation.finish().items():
            practice, refusals = practice_of(course, edition, name, filled)
            if name not in course.frozen:
                notes += _notes_of_runs(course, course.plans[code, name][0].tasks, self._runs)
            notes += _unplaced_cells(course, edition.pages[name], edition.pages.values())
            for use, why in refusals.items():
                notes.append(f"`{use.directive}` does not run in {name}: {why}")
            built[name] = BuiltPage(filled, practice, tuple(notes))
        return built


def _notes_of_runs(course: Course, tasks: list[Task], runs: Mapping[Task, Run]) -> Iterator[str]:
    for task in tasks:
        for result in (runs[task].imported, *runs[task].results):
            for note in result.notes:
                if module := course.inputs.project.module(note.module or task.lesson):
                    yield str(Problem(module.path, module.line_of(note.place), note.message))


def _unplaced_cells(course: Course, page: Page, pages: Iterable[Page]) -> Iterator[str]:
    """Of the cells of a page's lesson, those that no page shows and no tag hides."""
    module = course.inputs.project.module(page.lesson) if page.has_cells else None
    if module is None or module.is_notebook:
        return
    uses = (use for each in pages if each.lesson == page.lesson for use in each.uses)
    placed = {use.directive.text for use in uses if use.directive.verb == "cell"}
    for cell in cells_of(module):
        if cell.metadata.startswith(("[markdown]", "[md]")):
            message = f"this text shows nowhere; a lesson's prose belongs in {page.path}"
        elif cell.name in placed or not (cell.code.source and cell.is_output_shown):
            continue
        else:
            naming = "name it after its `# %%`, and " * (not cell.name)
            directive = f"`{{cell}} {cell.name or 'NAME'}`"
            message = f"this cell shows nowhere; to show it, {naming}put {directive} in {page.path}"
        yield str(Problem(module.path, cell.line, message))


def shared_files(
    course: Course, page: Page, paths: Collection[str]
) -> tuple[dict[str, bytes], dict[str, str]]:
    """Of the files that outputs name: those to publish, by address; and why each other is not."""
    project, assets, refusals = course.withheld.project, {}, {}
    for path in sorted(paths):
        try:
            if not os.path.isfile(project.root / path):
                raise AuthorError("there is no such file (paths start beside mkdocs.yml)")
            # A notebook's pictures and clips are published with it.
            shown = {path} if page.runs_notebook and is_media(path) else set()
            refuse_unshared([path], shown, course.layout.share, project.root)
            assets[f"{SHARED_FOLDER}/{path}"] = project.read_bytes(path)
        except AuthorError as error:
            refusals[path] = str(error)
    return assets, refusals
