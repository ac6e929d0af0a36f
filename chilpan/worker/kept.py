"""Kept calls: a cached function's first call on a page is replayed from a recording, if one fits.

A call's key is a snapshot of its arguments, the globals that it can use and the libraries'
settings. What else must hold, and what the call did besides returning, is in worker/replay.py.
"""

import contextlib
import functools
import re
import warnings
from collections.abc import Callable
from typing import Any

from filelock import FileLock, Timeout

from chilpan.code.project import import_effects
from chilpan.code.statements import Place
from chilpan.model import digest
from chilpan.run.job import Job, Task
from chilpan.store.files import is_installed
from chilpan.store.trace import Note
from chilpan.worker.memory import Call, Remembered
from chilpan.worker.pickling import NotKept
from chilpan.worker.replay import Recorder, Recording
from chilpan.worker.snapshot import Snapshot

MAX_RECORDINGS = 16  # of one call, made under different inputs
_USES_CACHE_METHOD = re.compile(r"(\w*)\W{1,3}cache_(?:info|clear|param)")


class Keeper:
    """Decides, for each first call, between replaying it, recording it and merely making it."""

    def __init__(
        self, job: Job, task: Task, recorder: Recorder, restart_clock: Callable[[], None]
    ) -> None:
        self.job, self.task, self.recorder, self.restart_clock = job, task, recorder, restart_clock
        self.observer, self.project = recorder.observer, recorder.observer.inputs.project
        self.step_errors: list[BaseException] = []  # those that have failed the page
        self._raised: dict[str, BaseException] = {}

    def replace_functools_cache(self) -> None:
        """`functools.cache` calls `lru_cache(maxsize=None)`, so replacing that serves for both."""
        pythons = functools.lru_cache

        def cache(function: Any) -> Any:
            with self.observer.paused():
                is_ours = self._can_keep(function)
            if is_ours:
                return self.recorder.memory.cache(function, self._first_call)
            return pythons(maxsize=None)(function)

        @functools.wraps(pythons)
        def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
            return cache if maxsize is None and not typed else pythons(maxsize, typed)

        functools.lru_cache = lru_cache

    def _can_keep(self, function: Any) -> bool:
        # Closures, lambdas and code made by `exec` have no place in the source to be known by.
        filename = getattr(getattr(function, "__code__", None), "co_filename", "<")
        if filename.startswith("<") or "<" in function.__qualname__:
            return False
        if is_installed(filename) or not self.project.module(function.__module__):
            return False
        # A replay leaves out the calls within it, which `cache_info` would count.
        modules = self.project.reach(self.task.lesson, self.task.source).modules
        text = "\n".join([self.task.source, *(module.text for module in modules)])
        owners = _USES_CACHE_METHOD.findall(text) if "cache_" in text else []
        return all(owner != function.__name__ and f"def {owner}(" in text for owner in owners)

    def _first_call(self, call: Call) -> Remembered:
        snapshot = self.recorder.snapshot_of(call)
        if snapshot.unreadable:
            self._note_not_kept(call, f"pickle cannot save {snapshot.unreadable}")
        # Under `catch_warnings(record=True)` the caller would miss a replayed call's warnings.
        if snapshot.unreadable or warnings.showwarning.__module__ == "warnings":
            return Remembered(call.run())
        with self.observer.paused():
            # Importing the lesson may have done things to libraries that no snapshot shows.
            home, _ = self.project.as_it_ran(call.function.__module__, "")
            loaded, own = map(self.project.loaded, (self.task.lesson, home))
            effects = import_effects([module for module in loaded if module not in own], loaded)
            key = digest("kept", snapshot.digests, effects)
            lock = self._wait_for_turn(key)
        with lock:
            if any(self._raised.get(key) is error for error in self.step_errors):
                raise self._raised[key]  # the build fails anyway, and need not wait for it again
            try:
                return self._replay_or_record(call, key, snapshot)
            except BaseException as error:
                self._raised[key] = error
                raise

    def _wait_for_turn(self, key: str) -> Any:
        """Take the call's lock, restarting our time limit while another page holds it."""
        while True:
            with contextlib.suppress(Timeout):
                return FileLock(self.job.folder.with_name(f"{key}.lock")).acquire(timeout=0.2)
            self.restart_clock()

    def _replay_or_record(self, call: Call, key: str, snapshot: Snapshot) -> Remembered:
        store, trace, reasons = self.recorder.store, self.observer.trace, []
        with self.observer.paused():
            recordings: list[Recording] = store.load(key) or []
        # In a repeat, what a call read back may have been another page's file.
        for recording in (r for r in recordings if not (self.job.is_repeat and r.trace.read_back)):
            try:
                value = self.recorder.replay(recording, snapshot.branch())
            except NotKept as reason:
                reasons.append(str(reason))
            else:
                trace.store_keys |= {key, recording.value_key}
                return Remembered(value, recording.is_quiet)
        reasons.append("it is new, or its arguments, globals or settings are")
        trace.computed.append(f"{call}, as {reasons[0]}")
        value, made = self.recorder.record(call, snapshot)
        if isinstance(made, NotKept):
            self._note_not_kept(call, str(made))
            return Remembered(value)
        with self.observer.paused():
            store.save(key, [made, *recordings][:MAX_RECORDINGS])
        trace.store_keys |= {key, made.value_key}
        return Remembered(value, made.is_quiet)

    def _note_not_kept(self, call: Call, reason: str) -> None:
        function = call.function
        message = f"{function.__qualname__}() is not kept for later builds: {reason}"
        module = self.project.module(function.__module__)
        defined = module.bindings.get(function.__qualname__.partition(".")[0]) if module else None
        place = Place(defined[-1].digest) if defined else Place()
        self.observer.trace.notes[Note(message, module.name if module else "", place)] = None
