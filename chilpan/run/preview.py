"""Under `serve`, an edited figure or table is shown before the rest of its page has run again.

A preview is the page's last run with only the edited steps taken anew. It is never stored, and the
whole page then runs in the background to confirm it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from chilpan.code.project import Project, as_statement
from chilpan.read.steps import Show, Slider
from chilpan.run.job import Run, Task
from chilpan.store.inputs import Inputs

MAX_EDITED_STEPS = 3  # more is no small edit
SECONDS_PER_STEP = 3  # a step that needs longer is waited for only once, in the whole run


@dataclass(frozen=True)
class LastBuild:
    project: Project
    runs: dict[Task, Run]


def preview(task: Task, last: LastBuild, now: Inputs, take: Callable[[Task], Run]) -> Run | None:
    """None unless only the lesson's code was edited, and only a few outputs can have changed."""
    old = last.runs.get(task)
    if old is None or old.failed or old.trace.written or old.trace.made or task.has_cells:
        return None
    if any(probe.kind != "code" for probe in now.changed(old.trace.inputs)):
        return None
    edited = [
        number
        for number, step in enumerate(task.steps)
        if len({p.reach(task.lesson, step.source).digest for p in (last.project, now.project)}) > 1
    ]
    needed = _with_their_variables(task, edited)
    are_outputs = all(isinstance(task.steps[number], Show | Slider) for number in edited)
    if not are_outputs or len(edited) > MAX_EDITED_STEPS or len(needed) == len(task.steps):
        return None
    if not edited:
        return old
    partial = take(replace(task, steps=tuple(task.steps[number] for number in needed)))
    if partial.failed:
        return None
    fresh = dict(zip(needed, partial.results, strict=True))
    results = (fresh[n] if n in edited else result for n, result in enumerate(old.results))
    return replace(old, results=tuple(results))


def _with_their_variables(task: Task, edited: list[int]) -> list[int]:
    """These steps, and the earlier ones that set a name which they use."""
    needed, words = list[int](), set[str]()
    for number in reversed(range(len(task.steps))):
        statement = as_statement(task.steps[number].source)
        if number in edited or words & {*statement.binds, *(i.alias for i in statement.imports)}:
            needed.insert(0, number)
            words |= statement.words
    return needed
