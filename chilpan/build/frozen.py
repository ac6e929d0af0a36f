"""A frozen page as a pass reads it: its runs from its entry, or why that no longer holds."""

import contextlib
import glob
import importlib.util
import os
import posixpath
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chilpan.characters import composed
from chilpan.code.fingerprint import of_code, of_step
from chilpan.code.project import Project
from chilpan.model import CHAPTER_SUFFIXES, AuthorError, Problem
from chilpan.read.page import Page, Use
from chilpan.read.steps import Cells, Doctest, Step
from chilpan.render.charts import scripts_for
from chilpan.run.frozen_outcomes import Damaged, Json, OutcomeReader, strings
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import BOKEH, PLOTLY, Media, Output, Result, blocks_of
from chilpan.run.plan import Plan
from chilpan.store.frozen import FrozenEntry, data_fingerprint, is_recordable
from chilpan.store.inputs import Probe
from chilpan.store.packages import Packages
from chilpan.store.trace import Trace


@dataclass(frozen=True)
class Versions:
    """A page in every language: its text, its plan, and its own uses in that plan's order."""

    name: str
    each: Sequence[tuple[Page, Plan, Sequence[Use]]]
    withholds_solutions: bool

    @property
    def page(self) -> Page:
        return self.each[0][0]

    @property
    def plans(self) -> dict[Task, Plan]:
        return {task: plan for _, plan, _ in reversed(self.each) for task in plan.tasks}

    def kept_steps(self, task: Task) -> Iterator[tuple[int, Step]]:
        """Those that an entry has, by index. Cells of comments, or ahead of doctests, have none."""
        for index, step in enumerate(task.steps):
            is_empty = isinstance(step, Cells) and not step.source.strip()
            if isinstance(step, Doctest) or not (is_empty or task.runs_doctests):
                yield index, step

    def publishes(self, task: Task, index: int) -> bool:
        """Whether any language shows what this step gives."""
        for page, plan, uses in self.each:
            if plan.task == task and (use := plan.use_at(index + 1)):
                own = uses[plan.page.uses.index(use)]
                is_withheld = self.withholds_solutions and own in page.uses_in_solutions
                if not is_withheld and plan.shows_output(use.directive):
                    return True
        return task.runs_doctests


@dataclass(frozen=True)
class FrozenPage:
    command: str  # that freezes it again
    looked_at: Sequence[str]  # the files that it depends on, be they there or not
    problem: Problem | None = None  # if there is one, it has no runs
    runs: Mapping[Task, Run] = field(default_factory=dict)
    packages: Packages = field(default_factory=dict)  # which this machine may lack
    absent: frozenset[str] = frozenset()  # the data that it read, and that this machine lacks
    has_unrecorded_data: bool = False

    def refuse_to_lack_data(self, probes: frozenset[Probe] | None = None) -> None:
        """Raise AuthorError if readers could not run these steps, or with None the whole page."""
        lacking = self.absent if probes is None else self.absent & {each.name for each in probes}
        if lacking:
            raise AuthorError(f"it needs {min(lacking)}, which is not on this machine")
        if probes is None and self.has_unrecorded_data:
            raise AuthorError("it needs a file that is hidden or lies outside the project")


class _Outdated(Exception):
    def __init__(self, why: str, page: Page, use: Use | None = None) -> None:
        self.why, self.path, self.line = why, page.path, use.line if use else page.lesson_line


def kind_of(task: Task) -> str:
    return "doctests" if task.runs_doctests else "page"


def code_fingerprint(project: Project, path: str) -> str | None:
    with contextlib.suppress(OSError, SyntaxError, UnicodeDecodeError):
        return of_code(importlib.util.decode_source(project.read_bytes(path)))
    return None


def files_matching(root: Path, pattern: str) -> set[str]:
    """For a pattern such as data/*.csv, whose folder is taken as it is written."""
    folder, ending = posixpath.split(pattern)
    names = glob.glob(ending, root_dir=root / folder)
    return {posixpath.join(folder, name) for name in names if os.path.isfile(root / folder / name)}


def read_frozen(versions: Versions, project: Project) -> FrozenPage | None:
    """None if the page is not frozen."""
    entry = FrozenEntry(project.root, versions.name)
    if not (entry.exists() and versions.plans):
        return None
    reading, page = _Reading(entry, versions, project), versions.page
    try:
        return reading.frozen_page()
    except _Outdated as outdated:
        path, line, why = outdated.path, outdated.line, f"this page is frozen, but {outdated.why}"
    except Damaged as error:
        path, line, why = page.path, page.lesson_line, f"{entry.path}:1: it is damaged: {error}"
    except (AuthorError, OSError) as error:
        path, line, why = page.path, page.lesson_line, str(error)
    advice = f"To freeze it again, run: {reading.command}\nTo thaw it, delete {entry.folder}/"
    return FrozenPage(reading.command, reading.looked_at, Problem(path, line, f"{why}\n{advice}"))


class _Reading:
    def __init__(self, entry: FrozenEntry, versions: Versions, project: Project) -> None:
        self.entry, self.versions, self.project = entry, versions, project
        self.reader = OutcomeReader(self._picture)
        self.document: Json = {}
        self.looked_at: list[str] = []

    @property
    def command(self) -> str:
        path = self.versions.page.path
        option = "--as-saved " if self.document.get("as_saved") else ""
        argument = f'"{path}"' if " " in path else path
        return f"chilpan freeze {option}{argument}"

    def frozen_page(self) -> FrozenPage:
        self.document = self.entry.read()
        runs = {task: self._run(task, plan) for task, plan in self.versions.plans.items()}
        absent = self._check_files()
        _refuse_to_lack_scripts(runs.values())
        read = {probe.name for run in runs.values() for probe in run.trace.inputs}
        read.update(self._paths(self.document.get("needs", [])))
        return FrozenPage(
            command=self.command,
            looked_at=self.looked_at,
            runs=runs,
            packages={name: (for_pip,) for name, for_pip in self._table("packages").items()},
            absent=frozenset(absent & read),
            has_unrecorded_data=bool(self.document.get("unrecorded_data")),
        )

    def _check_files(self) -> set[str]:
        """Returns the data that is absent."""
        code, data = self._digests("code"), self._digests("data")
        patterns, root = self._paths(self.document.get("patterns")), self.project.root
        self.looked_at += [*code, *data, *map(posixpath.dirname, patterns)]
        now = {path: data_fingerprint(root / path) for path in data}
        changed = [path for path in code if code_fingerprint(self.project, path) != code[path]]
        changed += [path for path in data if now[path] not in (None, data[path])]
        if changed:
            raise _Outdated(f"{changed[0]} has changed since", self.versions.page)
        listed = {path for pattern in patterns for path in files_matching(root, pattern)}
        if new := listed - data.keys():
            raise _Outdated(f"{min(new)} is new, and the page may read it", self.versions.page)
        return {path for path in data if now[path] is None}

    def _run(self, task: Task, plan: Plan) -> Run:
        wanted = {index: of_step(step) for index, step in self.versions.kept_steps(task)}
        stored, steps = self._stored_run(task, plan, wanted)
        results = [Result(Output())] * len(task.steps)
        for (index, (verb, _)), step in zip(wanted.items(), steps, strict=True):
            if not step.get("withheld"):
                results[index] = Result(self.reader.outcome(verb, step), self._probes(step))
            elif self.versions.publishes(task, index):
                why = "this output was withheld then, and so was not kept"
                raise _Outdated(why, plan.page, plan.use_at(index + 1))
            else:
                results[index] = Result(Output(), self._probes(step))
        imported = Result(Output(), self._probes(stored))
        probes = imported.probes.union(*(each.probes for each in results))
        made = set(self._paths(self.document.get("made")))
        return Run(tuple(results), Trace(dict.fromkeys(probes, ""), made=made), imported)

    def _stored_run(
        self, task: Task, plan: Plan, wanted: Mapping[int, tuple[str, str]]
    ) -> tuple[Json, list[Json]]:
        """The run that took these steps, and the record of each. Doctests may be fewer now."""
        runs = _objects(self.document.get("runs"))
        lesson = _identity(composed(task.lesson))
        kind, keys, same = kind_of(task), list(wanted.values()), 0
        own = (run for run in runs if _identity(str(run.get("lesson"))) == lesson)
        for run in (run for run in own if run.get("kind") == kind):
            steps = _objects(run.get("steps"))
            had = [(step.get("verb"), step.get("code")) for step in steps]
            if kind == "doctests" and all(key in had for key in keys):
                return run, [steps[had.index(key)] for key in keys]
            if had == keys:
                return run, steps
            pairs = enumerate(zip(had, keys, strict=False))
            same = max(same, next((n for n, (a, b) in pairs if a != b), min(len(had), len(keys))))
        if kind == "doctests":
            raise _Outdated(f"it shows doctests of {task.lesson} that had not run", plan.page)
        use = plan.use_at(list(wanted)[min(same, len(keys) - 1)] + 1) if keys else None
        raise _Outdated("its code has changed since", plan.page, use)

    def _picture(self, name: str) -> bytes:
        if is_recordable(name):
            self.looked_at.append(f"{self.entry.folder}/{name}")
        return self.entry.picture(name)

    def _probes(self, record: Json) -> frozenset[Probe]:
        modules = (Probe("module", name) for name in strings(record.get("imports", [])))
        files = (Probe("file", path) for path in self._paths(record.get("reads", [])))
        return frozenset([*modules, *files])

    def _paths(self, found: Any) -> list[str]:
        return list(map(self._path, strings(found)))

    def _path(self, path: str) -> str:
        """As it is spelt here. Git composes the Hangul that a Mac stores as separate letters."""
        if not is_recordable(path):
            raise Damaged("file of the project", path)
        return path if os.path.exists(self.project.root / path) else composed(path)

    def _digests(self, key: str) -> dict[str, str]:
        return {self._path(path): digest for path, digest in self._table(key).items()}

    def _table(self, key: str) -> dict[str, str]:
        if not isinstance(table := self.document.get(key), dict):
            raise Damaged(f"table of {key}", table)
        strings(list(table.values()))
        return table


def _identity(lesson: str) -> str:
    """A notebook may be renamed: its code is in its steps, and only its folder decides more."""
    is_notebook = lesson.lower().endswith(CHAPTER_SUFFIXES)
    return f"{posixpath.dirname(lesson)}/" if is_notebook else lesson


def _refuse_to_lack_scripts(runs: Iterable[Run]) -> None:
    """The browser draws a chart with its library's scripts, which are too large to be frozen."""
    for block in (b for run in runs for each in run.results for b in blocks_of(each.outcome)):
        if isinstance(block, Media) and block.kind in (PLOTLY, BOKEH):
            try:
                scripts_for(block)
            except (KeyError, TypeError, ValueError):
                raise Damaged("chart", block.content) from None


def _objects(found: Any) -> list[Json]:
    if not isinstance(found, list) or not all(isinstance(each, dict) for each in found):
        raise Damaged("list of objects", found)
    return found
