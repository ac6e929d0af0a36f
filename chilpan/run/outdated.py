"""Whether the author has edited a task since the build read it."""

from collections.abc import Iterable

from chilpan.keep.project import Project
from chilpan.model import AuthorError, read_text
from chilpan.read.directives import CODE_SPAN, recognize
from chilpan.read.page import Page
from chilpan.read.steps import Doctest
from chilpan.run.job import Task


def is_outdated(project: Project, pages: Iterable[Page], task: Task) -> bool:
    now = Project(project.root)
    try:
        if (
            now.reach(task.lesson, task.source).digest
            != project.reach(task.lesson, task.source).digest
        ):
            return True
        text = getattr(now.module(task.lesson), "text", "")
        if any(isinstance(step, Doctest) for step in task.steps):  # its examples are in docstrings
            return text != getattr(project.module(task.lesson), "text", "")
        ours = (page for page in pages if page.lesson == task.lesson)
        return any(_has_lost_a_step(page, project, task) for page in ours)
    except (OSError, AuthorError):  # a file is being saved, or is the next build's to report
        return False


def _has_lost_a_step(page: Page, project: Project, task: Task) -> bool:
    path = project.root / page.path
    text = read_text(path, page.path) if path.exists() else ""
    before, now = ({recognize(s["code"]) for s in CODE_SPAN.finditer(t)} for t in (page.text, text))
    lost = before - now if page.lesson in text else before
    steps = (each.step for each in lost if each and each.verb not in ("source", "exercise"))
    return any(step in task.steps for step in steps)
