"""One build's runs: stored ones where their inputs hold, fresh ones where they do not."""

import logging
import posixpath
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from chilpan.model import Problem, digest
from chilpan.read.steps import Doctest, Redraw
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import Failure, Outcome, Result
from chilpan.run.pool import Pool
from chilpan.run.preview import SECONDS_PER_STEP, LastBuild, preview
from chilpan.run.supervisor import CANCELLED
from chilpan.store.entries import Store
from chilpan.store.inputs import PYTHON, Inputs, Probe
from chilpan.translate.labels import LABELS_FILE

log = logging.getLogger("mkdocs.plugins.chilpan")
PROGRESS_SECONDS = 5


class Runs:
    """Loads, computes and stores the runs of one build."""

    def __init__(self, inputs: Inputs, store: Store, pool: Pool, timeout: float) -> None:
        self.inputs, self.store, self.pool, self.timeout = inputs, store, pool, timeout
        self.by_task: dict[Task, Run] = {}
        self.ran = self.reused = 0
        self.started = time.monotonic()
        self.is_outdated: Callable[[Task], bool] = lambda task: False  # `serve` replaces it
        self.last_build: LastBuild | None = None  # with one, a small edit gets a preview
        self.unconfirmed: list[Task] = []  # those whose run is only a preview

    def settle(self, tasks: Iterable[Task]) -> None:
        """Give each task its run in `by_task`."""
        missing = [task for task in dict.fromkeys(tasks) if not self.load(task)]
        fresh = self.compute([task for task in missing if not self._preview(task)])
        self.last_build = None  # or each build would hold on to all before it
        self.by_task |= fresh
        if fresh and (disturbed := self._disturbed(fresh)):
            log.info("chilpan: some pages share files, so they run again one by one")
            self.by_task |= (repeated := self.compute(disturbed, is_repeat=True))
            fresh |= repeated
        now = self.inputs.afresh()
        for task, run in fresh.items():
            # Where two pages make the same file, both accept what the last one left.
            for probe in (Probe("file", path) for path in run.trace.made):
                if probe in run.trace.inputs and self._is_made_by_another(probe.name, task):
                    run.trace.inputs[probe] = now.answer(probe)
            self.save(task, run)

    def _preview(self, task: Task) -> bool:
        def take(part: Task) -> Run:
            self.ran += 1
            runs = self.pool.run([part], self.inputs, SECONDS_PER_STEP, self.is_outdated)
            return dict(runs)[part]

        if run := self.last_build and preview(task, self.last_build, self.inputs, take):
            self.by_task[task] = run
            self.unconfirmed.append(task)
        return bool(run)

    def confirm(self, is_unwanted: Callable[[], bool]) -> bool:
        """Run the previewed tasks in full, and return whether every preview was right."""
        shown, self.unconfirmed = {task: self.by_task[task] for task in self.unconfirmed}, []
        self.is_outdated = lambda task: is_unwanted()
        self.settle(shown)
        if any(self.by_task[task] is CANCELLED for task in shown):
            self.by_task |= shown  # the next build starts from these again
            return False
        return all(_outcomes(self.by_task[task]) == _outcomes(run) for task, run in shown.items())

    def load(self, task: Task) -> bool:
        """Take the stored run, if it is still valid."""
        run = self.store.load(task.key)
        for probe in run.trace.inputs if run else ():
            if probe.kind == "code" and probe not in self.inputs.answers:
                self.inputs.answers[probe] = self._code_answer(probe)
        if why := self.inputs.why_stale(run.trace.inputs) if run else "it is new":
            log.debug("chilpan: running %s, as %s", _describe(task), why)
            return False
        self.by_task[task] = run
        self.reused += not task.only_redraws
        return True

    def _code_answer(self, probe: Probe) -> str:
        """A code probe's answer. It is stored under its modules' checksums, as it is slow."""
        modules = self.inputs.project.loaded_by(*probe.name.split(":", 1))
        texts = [(module.path, module.checksum) for module in modules]
        key = digest(probe, texts, self.inputs.answer(PYTHON))
        if (answer := self.store.load(key)) is None:
            self.store.save(key, answer := self.inputs.answer(probe))
        return answer

    def save(self, task: Task, run: Run) -> None:
        self.by_task[task] = run
        if not run.failed and run.trace.inputs:  # a crash leaves none, so nothing could outdate it
            self.store.save(task.key, run)

    def compute(self, tasks: list[Task], is_repeat: bool = False) -> dict[Task, Run]:
        lessons = list(dict.fromkeys(task.lesson or _describe(task) for task in tasks))
        if tasks and not self.ran:
            log.info("chilpan: running %s", ", ".join(lessons[:5]) + ", …" * (len(lessons) > 5))
        runs, reported = {}, time.monotonic()
        for task, run in self.pool.run(
            tasks, self.inputs, self.timeout, self.is_outdated, is_repeat
        ):
            runs[task] = run
            self.ran += 1
            for call in run.trace.computed:
                log.debug("chilpan: computed %s", call)
            if time.monotonic() - reported > PROGRESS_SECONDS:
                reported = time.monotonic()
                log.info("chilpan: %d of %d, %s", len(runs), len(tasks), _describe(task))
        return {task: self._completed(task, runs[task]) for task in tasks}

    def _completed(self, task: Task, run: Run) -> Run:
        """After a crash, go on without that step, so that it hides no other failure."""
        done = len(run.results)
        if run.import_failure or done == len(task.steps):
            return run
        module, names = self._definition_at(run.ended_at)
        reach, later = self.inputs.project.reach, task.steps[done:]
        doomed = {
            s for s in later if names & (reach(task.lesson, s.source).globals.get(module) or set())
        }
        safe = [step for step in later if step not in doomed]
        rest = replace(task, steps=(*task.steps[: done - 1], *safe))
        again = self.compute([rest])[rest] if safe else run
        results = iter(again.results[done - 1 :])
        skipped = Result(Failure(f"it was not run, as it needs {min(names, default='')} too"))
        added = (skipped if step in doomed else next(results, skipped) for step in later)
        return replace(run, results=(*run.results, *added), trace=again.trace)

    def _definition_at(self, place: tuple[str, int] | None) -> tuple[str, set[str]]:
        """The module that has this line, and the names that its statement there binds."""
        for module in filter(None, self.inputs.project.found.values()):
            if place and self.inputs.folders.root / module.path == Path(place[0]):
                statement = module.statement_at(place[1])
                return module.name, statement.binds if statement else set()
        return "", set()

    def _is_made_by_another(self, path: str, task: Task) -> bool:
        return any(path in run.trace.made for other, run in self.by_task.items() if other != task)

    def _disturbed(self, fresh: dict[Task, Run]) -> list[Task]:
        """The tasks that used a file while, or before, another one wrote it."""
        now = self.inputs.afresh()
        written = {path for run in fresh.values() for path in run.trace.written}

        def changed_files(run: Run) -> set[str]:
            files: set[str] = set()
            for kind, name, _ in now.changed(run.trace.inputs):
                if kind == "named":
                    files.update(now.files.named_by(name))
                elif kind == "folder":
                    files.update(
                        path for path in written if (posixpath.dirname(path) or ".") == name
                    )
                elif name not in run.trace.made or kind == "exists":
                    files.add(name)
            return files

        changed = {task: changed_files(run) for task, run in self.by_task.items()}
        writers: dict[str, set[Task]] = {}
        for task, run in fresh.items():
            # Where nobody was seen to write a file, native code in any of its users may have.
            for path in run.trace.written | (changed[task] - written):
                writers.setdefault(path, set()).add(task)
        return [
            task
            for task, run in self.by_task.items()
            for used in [changed[task] | (run.trace.read_back if task in fresh else set())]
            if any(writers.get(path, set()) - {task} for path in used)
        ]

    @property
    def notes(self) -> list[Problem]:
        found = []
        for task, run in self.by_task.items():
            for note in run.trace.notes:
                if module := self.inputs.project.module(note.module or task.lesson):
                    found.append(Problem(module.path, module.line_of(note.place), note.message))
                elif task.only_redraws and isinstance(step := task.steps[0], Redraw):
                    words = ", ".join(repr(text[:30]) for _, text in step.wording[:3])
                    message = f"in the figure with {words}: {note.message}"
                    found.append(Problem(LABELS_FILE, 1, message))
        return list(dict.fromkeys(found))

    def warm_up(self) -> None:
        """Import the lessons' libraries now, so that the author's next edit need not wait."""
        if self.ran or not self.pool.has_servers:
            self.pool.warm_up((task for task in self.by_task if not task.only_redraws), self.inputs)

    def prune(self, also_used: Iterable[str] = ()) -> None:
        kept = (key for run in self.by_task.values() for key in run.trace.store_keys)
        self.store.prune({*also_used, *kept})


def _outcomes(run: Run) -> list[Outcome]:
    return [result.outcome for result in (run.imported, *run.results)]


def _describe(task: Task) -> str:
    if task.only_redraws:
        return "translated figures"
    are_doctests = task.steps and isinstance(task.steps[-1], Doctest)
    return f"{'doctests' if are_doctests else 'a page'} of {task.lesson}"
