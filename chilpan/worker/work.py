"""One task, from importing the lesson to the last step; and under `serve`, previews after it."""

import builtins
import contextlib
import functools
import gc
import importlib
import io
import os
import pickle
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from chilpan.code.depth import deep_recursion
from chilpan.code.source import find_module
from chilpan.code.statements import as_statement
from chilpan.read.steps import Cells, Step
from chilpan.run.job import SEEDING, Job, end_processes
from chilpan.run.outcomes import (
    Changes,
    Failure,
    Note,
    Outcome,
    Output,
    Result,
    StepChanges,
    Waiting,
)
from chilpan.run.printed import as_on_a_terminal, with_printing, without_private_paths
from chilpan.store.entries import write_atomically
from chilpan.store.inputs import PYTHON, guessed_from
from chilpan.store.trace import Journal
from chilpan.worker.cells import become_main, run_again
from chilpan.worker.children import observe_children
from chilpan.worker.display import plots
from chilpan.worker.display.timeline import timeline
from chilpan.worker.display.values import display
from chilpan.worker.errors import describe_error, note_warnings
from chilpan.worker.evaluate import Evaluator
from chilpan.worker.loading import Loader
from chilpan.worker.observe import EffectInPreview
from chilpan.worker.printing import Printing
from chilpan.worker.variables import Recorder
from chilpan.worker.watchdog import Watchdog, exit_now

IDLE_SECONDS = 0.02  # between looks for a later job


class Worker:
    """Prepares this process for a lesson, and does its jobs. Only the steps are observed."""

    def __init__(self, job: Job, loader: Loader) -> None:
        assert job.task
        self.job, self.task, self.loader, self.observer = job, job.task, loader, loader.observer
        self.namespace: dict[str, Any] = {}
        self.unset: set[str] = set()  # the names that failed steps would have bound
        self.notes: dict[Note, None] = {}  # of the step under way
        self.printing, self.watchdog = Printing(job.printed_file), Watchdog(job, self.observer)
        self.results = job.results_file.open("ab", 0)
        self.observer.journal = Journal(job.folder)
        self.observer.journal.write(self.observer.trace)  # what the server's libraries consulted
        self.observer.depend_on(PYTHON)
        observe_children(self.observer.inputs, job.folder)

        project, lesson = self.observer.inputs.project, self.task.lesson
        environ = self.observer.inputs.environ
        self.recorder = Recorder(project.root, environ) if self.task.records_variables else None
        self.variables = StepChanges()  # of the step under way
        loader.lesson_in_cells = lesson if self.task.has_cells else ""
        for name in job.modules:  # the server may have loaded a library of the same name
            sys.modules.pop(name, None)
        self.is_notebook = getattr(project.module(lesson), "is_notebook", False)
        if not self.is_notebook:  # a kernel would not have them
            sys.path[:0] = [str(project.root / folder) for folder in project.import_folders]
        sys.argv[:] = [getattr(project.module(lesson), "path", lesson)]
        note_warnings(project, lesson, self.notes.setdefault)
        vars(builtins)["display"] = display  # as in a kernel
        self._for_each_library(_seed)

    def _for_each_library(self, prepare: Callable[[str, Any], None]) -> None:
        """Those that the server has loaded, and those that the lesson will."""
        self.loader.on_import.append(prepare)
        for name in sorted(sys.modules):
            prepare(name, sys.modules[name])

    def work(self) -> None:
        self._take_steps(self._import)
        if self.job.stays_alive:
            _flush_files()
        else:
            self.namespace.clear()  # as Python's exit would close the lesson's files
            end_processes(os.getpid(), spare_parent=True)
        self.observer.trace.close(self.observer.inputs)
        self._send(self.observer.trace)
        while self.job.stays_alive:
            write_atomically(self.job.status_file, b"0")
            self._wait_for_a_preview()
            self._take_steps(self._redefine)
            self._send(self.observer.trace)

    def _take_steps(self, prepare: Callable[[], Outcome]) -> None:
        self.watchdog.step_number = 0
        if isinstance(self._attempt(prepare), Failure):
            return
        project, restart_clock = self.observer.inputs.project, self.watchdog.restart_clock
        evaluator = Evaluator(
            self.namespace,
            project,
            self.task.lesson,
            self.printing,
            restart_clock,
            self._record_before,
        )
        self.variables = StepChanges(imported=self._changes())
        for step in self.task.steps:
            self.watchdog.step_number += 1
            self._take(step, evaluator)

    def _take(self, step: Step, evaluator: Evaluator) -> None:
        with deep_recursion():
            statement = as_statement(step.source)
            self.observer.may_depend_on(*guessed_from(statement.strings))
        if isinstance(self._attempt(functools.partial(evaluator.take, step), step), Failure):
            self.unset |= statement.binds

    def _import(self) -> Outcome:
        if self.is_notebook:
            from chilpan.worker import shell  # IPython loads slowly

            notebook = self.job.folders.root / self.task.lesson
            with self.observer.paused():  # or the run would depend on the notebook's whole file
                self.namespace = shell.start_shell(notebook, self.job.folder).user_ns
            self._for_each_library(shell.adopt)
        elif not self.task.only_redraws:
            self.namespace = vars(importlib.import_module(self.task.lesson))
            if self.task.has_cells:
                become_main(self.task.lesson)
        return Output()

    def _wait_for_a_preview(self) -> None:
        self.watchdog.stop_clock()
        while not self.job.order_file.exists():
            time.sleep(IDLE_SECONDS)
        self.job = pickle.loads(self.job.order_file.read_bytes())
        self.job.order_file.unlink()
        assert self.job.task
        self.task, self.recorder = self.job.task, None
        self.observer.inputs = self.job.inputs(self.observer.inputs.environ)
        self.observer.forbids_effects = True

    def _redefine(self) -> Outcome:
        project = self.observer.inputs.project
        for filename, old in self.loader.loaded.items():
            self.loader.loaded[filename] = project.module(old.name) or old
        for name, line in self.job.redefine:
            if name in sys.modules:
                run_again(find_module(project, name), line, vars(sys.modules[name]))
        return Output()

    def _attempt(self, action: Callable[[], Outcome], step: Step | None = None) -> Outcome:
        """Do it, and send the result."""
        self.watchdog.restart_clock()
        try:
            with self.observer.paused(False):
                outcome = action()
            self.printing.take()  # what the page has no place for, within the same limit
        except EffectInPreview:
            self.printing.take(at_any_size=True)
            outcome = Waiting()
        except BaseException as error:
            message = describe_error(error, self.namespace, self.unset)
            message = with_printing(message, as_on_a_terminal(self.printing.take(at_any_size=True)))
            outcome = Failure(without_private_paths(message, self.job.folders.root))
        if os.getpid() != self.watchdog.pid:  # a child that the lesson forked has come back here
            exit_now(0)
        plots.end_step()
        notes = self._take_notes(step)
        variables = (
            replace(self.variables, after=self._changes()) if step and self.recorder else None
        )
        self.variables = StepChanges()
        self._send(Result(outcome, self.observer.end_step(), notes=notes, variables=variables))
        return outcome

    def _record_before(self) -> None:
        self.variables = replace(self.variables, before=self._changes())

    def _changes(self) -> Changes:
        if not self.recorder:
            return ()
        names = sorted({module.name for module in self.loader.loaded.values()} & set(sys.modules))
        namespaces = {name: vars(sys.modules[name]) for name in names}
        with self.observer.paused():
            return self.recorder.changes(namespaces | {self.task.lesson: self.namespace})

    def _take_notes(self, step: Step | None) -> tuple[Note, ...]:
        """One that has no line of its own is put at the step's cell, if it has one."""
        last_line = step.source.strip().rpartition("\n")[2] if step else ""
        subject = "this cell" if self.is_notebook and isinstance(step, Cells) else f"`{last_line}`"
        notes = [*self.notes, *(Note(f"{subject} {text}") for text in timeline.end_step())]
        self.notes.clear()
        if notes and isinstance(step, Cells) and (code := step.codes[-1]).first < code.end:
            module = find_module(self.observer.inputs.project, self.task.lesson)
            place = module.place_of(module.tree.body[code.first].lineno)
            notes = [note if note.module else replace(note, place=place) for note in notes]
        return tuple(notes)

    def _send(self, record: object) -> None:
        self.results.write(pickle.dumps(record))


def _seed(name: str, library: Any) -> None:
    """Called once a library has loaded, be that before the lesson or within it."""
    if name in SEEDING:
        exec(SEEDING[name], {})


def _flush_files() -> None:
    """Those that the lesson has left open."""
    for each in gc.get_objects():
        if type(each) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with contextlib.suppress(OSError, ValueError):  # it is closed
                each.flush()
