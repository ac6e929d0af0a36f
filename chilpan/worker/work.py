"""One task, from importing the lesson to the last step."""

import builtins
import functools
import importlib
import os
import pickle
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from chilpan.code.project import as_statement
from chilpan.read.steps import Check, Slider, Step, Value
from chilpan.run.job import Job, Task, end_processes
from chilpan.run.outcomes import Failure, Outcome, Output, Result
from chilpan.run.printed import as_on_a_terminal, with_printing, without_private_paths
from chilpan.store.entries import Store
from chilpan.store.files import possible_names
from chilpan.store.inputs import Probe
from chilpan.store.trace import Note
from chilpan.worker import keras_state
from chilpan.worker.cells import become_main
from chilpan.worker.display import plots
from chilpan.worker.display.timeline import timeline
from chilpan.worker.display.values import display
from chilpan.worker.errors import describe_error, note_warnings
from chilpan.worker.evaluate import Evaluator
from chilpan.worker.generators import LIBRARIES_WITH_GENERATORS, Generators
from chilpan.worker.kept import Keeper
from chilpan.worker.loading import Loader
from chilpan.worker.memory import Memory
from chilpan.worker.printing import Printing
from chilpan.worker.replay import Recorder
from chilpan.worker.settings import LibrarySettings
from chilpan.worker.watchdog import Watchdog, exit_now


class Worker:
    """Prepares this process for a lesson, and then does the task."""

    def __init__(self, job: Job, task: Task, loader: Loader) -> None:
        self.job, self.task, self.observer = job, task, loader.observer
        self.namespace: dict[str, Any] = {}
        self.unset: set[str] = set()  # the names that failed steps would have bound
        self.observer.become_worker()
        self.printing, self.watchdog = Printing(job.printed_file), Watchdog(job, self.observer)
        self.results = job.results_file.open("ab", 0)

        project = self.observer.inputs.project
        project.main = task.lesson if task.has_cells else ""
        modules = project.reach(task.lesson, task.source).modules
        loader.lesson, loader.expected = task.lesson, modules
        for module in modules:  # the server may have loaded a library of the same name
            sys.modules.pop(module.name, None)
        sys.path[:0] = [str(project.root / folder) for folder in project.import_folders]
        sys.argv[:] = [getattr(project.module(task.lesson), "path", task.lesson)]
        note_warnings(self.observer, task.lesson)
        vars(builtins)["display"] = display  # as in a kernel

        statements = [as_statement(task.source), *(s for m in modules for s in m.statements)]
        libraries = [name.split(".") for each in statements for name in project.libraries(each)]
        imported = {".".join(name[: n + 1]) for name in libraries for n in range(len(name))}
        generators, settings, memory = Generators(), LibrarySettings(imported), Memory()
        loader.on_import += (listeners := [generators.adopt, settings.adopt])
        # By name: in a fork, merely touching thousands of modules would copy their memory.
        for name in sorted({*LIBRARIES_WITH_GENERATORS, *settings.libraries} & sys.modules.keys()):
            for listener in listeners:
                listener(name, sys.modules[name])
        store = Store(job.folders.cache)
        self.recorder = Recorder(store, self.observer, self.printing, generators, settings, memory)
        self.keeper = Keeper(job, task, self.recorder, self.watchdog.restart_clock)
        self.keeper.replace_functools_cache()

    def work(self) -> None:
        observer, task = self.observer, self.task
        observer.trace.inputs |= self.job.answers
        imported = self._attempt(self._import, "")
        self._send(imported)
        evaluator = Evaluator(
            self.namespace, observer.inputs.project, self.printing, self.watchdog.restart_clock
        )
        steps = () if isinstance(imported.outcome, Failure) else task.steps
        last_shown = max(
            (n for n, s in enumerate(steps) if not isinstance(s, Value | Check)), default=0
        )
        for number, step in enumerate(steps):
            # A notebook leaves these steps out, wholly or in part, if no later cell could tell.
            is_optional = isinstance(step, Value | Check | Slider) and number < last_shown
            before = self._state(step) if is_optional else None
            result = self._attempt(functools.partial(evaluator.take, step), step.source)
            if isinstance(result.outcome, Failure):
                self.unset |= as_statement(step.source).binds
            if before and before != self._state(step):
                result = replace(result, has_effects=True)
            self._send(result)
        self.namespace.clear()  # as Python's exit would close the lesson's files
        with observer.paused():
            observer.trace.close(observer.inputs)
            self._send(observer.trace)
            end_processes(os.getpid(), spare_parent=True)

    def _import(self) -> Outcome:
        if not self.task.only_redraws:
            self.namespace = vars(importlib.import_module(self.task.lesson))
        if self.task.has_cells:
            become_main(self.task.lesson)
        return Output()

    def _attempt(self, action: Callable[[], Outcome], source: str) -> Result:
        self.watchdog.restart_clock()
        with self.observer.tracing(self.observer.inputs) as trace:
            try:
                outcome = action()
                self.printing.take()  # what the page has no place for, within the same limit
            except BaseException as error:
                with self.observer.paused():
                    self.keeper.step_errors.append(error)
                    message = describe_error(error, self.namespace, self.unset)
                    printed = as_on_a_terminal(self.printing.take(at_any_size=True))
                    message = with_printing(message, printed)
                outcome = Failure(without_private_paths(message, self.job.folders.root))
        if os.getpid() != self.watchdog.pid:  # a child that the lesson forked has come back here
            exit_now(0)
        plots.end_step()
        for message in timeline.end_step():
            last_line = source.strip().rpartition("\n")[2]
            self.observer.trace.notes[Note(f"`{last_line}` {message}")] = None
        with self.observer.paused():
            strings = self.observer.inputs.project.reach(self.task.lesson, source).strings
        # What the page made is no input of a later step, and does not belong in its notebook.
        consulted = {
            *trace.inputs,
            *(Probe("named", n) for text in strings for n in possible_names(text)),
        }
        probes = frozenset(consulted & self.observer.trace.inputs.keys())
        return Result(
            outcome, probes, has_effects=bool(trace.written or trace.made), notes=tuple(trace.notes)
        )

    def _state(self, step: Step) -> object:
        """Digests of all that the step can reach, to compare before and after it."""
        snapshot, memory = self.recorder.snapshot(), self.recorder.memory.values
        snapshot.follow(self.task.lesson, step.source)
        snapshot.add("", None)  # takes in the globals that `follow` has queued
        snapshot.add("", [v for call, v in memory.items() if id(call.function) in snapshot.numbers])
        states = self.recorder.generators.states() | snapshot.states
        unknown = object() if snapshot.unreadable else None  # which equals no other
        return snapshot.digests, states, keras_state.names(), len(memory), unknown

    def _send(self, record: object) -> None:
        self.results.write(pickle.dumps(record))
