"""Whether the author has edited a task since the build read it."""

from collections.abc import Iterable

from chilpan.code.cells import cells_of
from chilpan.code.project import Project
from chilpan.code.source import find_module
from chilpan.model import AuthorError, read_text
from chilpan.read.directives import CODE_SPAN, DEFINITION_VERBS, recognize
from chilpan.read.page import Page
from chilpan.read.steps import Cells, Doctest
from chilpan.run.job import Task


def is_outdated(project: Project, pages: Iterable[Page], task: Task) -> bool:
    if task.only_redraws:  # a figure that is drawn already, whatever became of its code
        return False
    now = Project(project.root)
    try:
        if (
            now.reach(task.lesson, task.source).digest
            != project.reach(task.lesson, task.source).digest
        ):
            return True
        is_edited = now.text_of(task.lesson) != project.text_of(task.lesson)
        if any(isinstance(step, Doctest) for step in task.steps):  # its examples are in docstrings
            return is_edited
        if task.has_cells and is_edited and _has_lost_a_cell(now, task):
            return True
        ours = (page for page in pages if page.lesson == task.lesson)
        return any(_has_lost_a_step(page, project, task) for page in ours)
    except (OSError, AuthorError):  # a file is being saved, or is the next build's to report
        return False


def _has_lost_a_cell(now: Project, task: Task) -> bool:
    codes = {code for step in task.steps if isinstance(step, Cells) for code in step.codes}
    return not codes <= {cell.code for cell in cells_of(find_module(now, task.lesson))}


def _has_lost_a_step(page: Page, project: Project, task: Task) -> bool:
    path = project.root / page.path
    text = read_text(path, page.path) if path.exists() else ""
    before, now = ({recognize(s["code"]) for s in CODE_SPAN.finditer(t)} for t in (page.text, text))
    lost = before - now if page.lesson in text else before
    if task.has_cells and any(each and each.verb == "cell" for each in lost):
        return True
    steps = (each.step for each in lost if each and each.verb not in (*DEFINITION_VERBS, "cell"))
    return any(step in task.steps for step in steps)
