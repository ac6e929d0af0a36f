"""Which of a page's definitions and steps an edit reaches, and so which a preview takes again.

This is a guess from the source. The real run that follows confirms or corrects it.
"""

from dataclasses import dataclass
from difflib import SequenceMatcher

from chilpan.code.cells import first_cell_line
from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.reach import Reach
from chilpan.code.statements import Statement, as_statement
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import Failure, Result, Waiting


@dataclass(frozen=True)
class Version:
    """A page's code as it once was, and the results that it gave."""

    project: Project
    task: Task
    run: Run


@dataclass(frozen=True)
class PreviewPlan:
    redefine: tuple[tuple[str, int], ...]  # statements to run again, by module and line
    kept: tuple[Result | None, ...]  # for each step its old result, or None to take it again


def plan_preview(old: Version, project: Project, task: Task) -> PreviewPlan | None:
    """None if only a new process can take the edit."""
    modules = project.loaded_by(task.lesson, task.source)
    if (task.lesson, task.has_cells) != (old.task.lesson, old.task.has_cells):
        return None
    if not (lesson := project.module(task.lesson)) or any(each.broken for each in modules):
        return None
    # A cell's statements are steps of the page, and no part of the import.
    first_cell = first_cell_line(lesson) if task.has_cells else None
    in_cells = {(lesson, s) for s in lesson.statements if first_cell and s.node.lineno > first_cell}
    imported = [(m, s) for m in modules for s in m.statements if (m, s) not in in_cells]
    edited = {
        (m, s) for m, s in imported if s.digest not in (old.project.found.get(m.name) or m).digests
    }
    variables = frozenset(each for _, each in in_cells if not each.is_definition)

    def reach_of(module: Module, statement: Statement) -> Reach:
        return Reach(project, left_out=variables).add(module, statement)

    def is_edited(reach: Reach) -> bool:
        new_imports = {(m, found) for m, s in edited if s.is_import for found in s.imports}
        return bool(reach.statements & edited or reach.imports & new_imports)

    again = [(m, s) for m, s in imported if edited and is_edited(reach_of(m, s))]
    # A module comes after those that it imports, as it takes names from them.
    again.sort(key=lambda each: len(project.loaded(each[0].name)))
    kept, renewed = list[Result | None](), set[str]()  # the names that have a new value by now
    for step, result in zip(task.steps, matching_results(old.task, old.run, task), strict=True):
        statement = as_statement(step.source)
        reach = reach_of(lesson, statement)
        used = {chain[0] for home, chain in reach.names if home is lesson} - statement.set_first
        if result is None or is_edited(reach) or used & renewed:
            kept.append(None)
            renewed |= statement.binds | (statement.fills - lesson.aliases)
        else:
            kept.append(result)
            renewed -= statement.binds
    redefine = tuple((module.name, each.node.lineno) for module, each in again)
    return PreviewPlan(redefine, tuple(kept))


def results_or_waiting(old_task: Task, old_run: Run, task: Task) -> tuple[Result, ...]:
    """For each step, what the same step gave before, or else Waiting."""
    return tuple(each or Result(Waiting()) for each in matching_results(old_task, old_run, task))


def matching_results(old_task: Task, old_run: Run, task: Task) -> list[Result | None]:
    """For each step, what the same step gave before; or None if it is new, or gave nothing."""
    found: list[Result | None] = [None] * len(task.steps)
    old_steps = old_task.steps[: len(old_run.results)]
    diff = SequenceMatcher(None, old_steps, task.steps, autojunk=False)
    for old_start, start, size in diff.get_matching_blocks():
        found[start : start + size] = old_run.results[old_start : old_start + size]
    return [None if r is None or isinstance(r.outcome, Failure | Waiting) else r for r in found]
