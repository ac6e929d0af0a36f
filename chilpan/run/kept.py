"""Inside a worker: `functools.cache`, with values that outlive the build."""

import contextlib
import functools
import os
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock

from chilpan.keep.project import EVERYTHING, import_effects
from chilpan.keep.store import Store
from chilpan.model import Note, Probe, digest
from chilpan.run import ambient, values
from chilpan.run.display import open_figures
from chilpan.run.job import Job
from chilpan.run.observe import Observer
from chilpan.run.outputs import products
from chilpan.run.values import NotKept

MAX_CALLS_KEPT = 256  # of one function in one expression: more is a memo table, not training
Returned = tuple[Any, bytes]  # a call's value, and what it printed


class FailedElsewhere(BaseException):
    """Another expression of this build already failed in the same kept call."""


@dataclass(eq=False)
class Frame:
    """What the expression, or a kept call within it, has depended on so far."""

    key: str = ""
    inputs: dict[Probe, str] = field(default_factory=dict)
    kept: set[str] = field(default_factory=set)
    notes: list[Note] = field(default_factory=list)

    def absorb(self, inner: "Frame") -> None:
        self.inputs |= inner.inputs
        self.kept |= inner.kept
        self.notes += [note for note in inner.notes if note not in self.notes]


@dataclass(frozen=True)
class _Entry:
    value: bytes
    printed: bytes
    frame: Frame


@dataclass(frozen=True)
class _Call:
    function: Any
    text: str
    key: str
    code: list[tuple[str, str]]  # modules, and the names in them that it starts from
    compute: Callable[[], Any]


class Keeper:
    def __init__(self, job: Job, lesson: str, observer: Observer) -> None:
        self.job, self.lesson, self.observer = job, lesson, observer
        self.frames = [Frame()]
        self.computed: list[str] = []
        self.printed = b""  # by the last kept call that the expression made itself
        self.echo = False  # doctests see the printing, as they would in plain Python
        self._failed: dict[str, BaseException] = {}
        self._entries: dict[str, _Entry] = {}
        self._calls = Counter[Any]()
        self._imported_globals: dict[str, str] = {}

    def cache(self, function: Any) -> Any:
        """Stands in for `functools.cache`."""
        plain = functools.lru_cache(maxsize=None)(function)
        with self.observer.paused():
            module = self.observer.inputs.project.module(getattr(function, "__module__", "") or "")
        # Closures, lambdas and code made by `exec` have no place in the source to be known by.
        filename = getattr(getattr(function, "__code__", None), "co_filename", "")
        if module is None or "<" in getattr(function, "__qualname__", "<") + filename[:1]:
            return plain

        # Within one caller a value is one object, as in plain Python. Another kept call gets its
        # own copy, so it cannot see what this caller did to the value.
        @functools.lru_cache(maxsize=None, typed=True)
        def call(caller: Frame, /, *args: Any, **kwargs: Any) -> Returned:
            self._calls[function] += 1
            return self._call(function, kept, args, kwargs)

        @functools.wraps(function)
        def kept(*args: Any, **kwargs: Any) -> Any:
            is_table = self._calls[function] >= MAX_CALLS_KEPT and len(self.frames) > 1
            if is_table or threading.current_thread() is not threading.main_thread():
                return plain(*args, **kwargs)
            value, self.printed = call(self.frames[-1], *args, **kwargs)
            return value

        vars(kept).update(cache_clear=call.cache_clear, cache_info=call.cache_info, is_kept=True)
        return kept

    def imported(self) -> None:
        """Calls made from here on are keyed by how they find things changed from now."""
        with self.observer.paused():
            ambient.adopt("os")
            self._imported_globals = self._globals()

    def depend_on(self, module: str, code: str) -> None:
        """Only the call that is being computed does: its callees know nothing of its code."""
        with self.observer.paused():
            self.frames[-1].inputs |= self.observer.inputs.of_code(module, code)

    def failed_with(self, error: BaseException) -> None:
        """Spare the build's other expressions the kept calls that this error came through."""
        for key in (key for key, raised in self._failed.items() if raised is error):
            self._failure_mark(key).touch()

    def _call(self, function: Any, kept: Any, args: Any, kwargs: dict[str, Any]) -> Returned:
        compute = functools.partial(function, *args, **kwargs)
        name = f"{function.__module__}.{function.__qualname__}"
        try:
            with self.observer.paused():
                arguments, mentions = values.describe_arguments(args, kwargs, self.job.folders.root)
                text, bound_to = f"{name}({arguments})", _name_of(kept)
                key = digest("kept", text, bound_to, self._context(function.__module__))
        except NotKept as reason:
            self._tell(function, reason)
            with self._frame(""):
                return self._run(name, compute)
        if any(frame.key == key for frame in self.frames):
            return compute(), b""
        code = [(function.__module__, bound_to)]
        for mention in mentions:
            if isinstance(mention, str):
                self.observer.note_names(mention)
            else:
                code.append((mention.__module__, mention.__qualname__))
        with self._alone(key):
            value, printed = self._fetch(_Call(function, text, key, code, compute))
        if self.echo and len(self.frames) == 1:
            sys.stdout.write(printed.decode(errors="replace"))
        return value, printed

    def _fetch(self, call: _Call) -> Returned:
        if entry := self._entries.get(call.key):
            return self._use(entry)
        with self.observer.paused():
            entry = Store(self.job.folders.cache).load(call.key)
            why = self.observer.inputs.changed(entry.frame.inputs) if entry else "it is new"
        if entry and not why:
            with contextlib.suppress(NotKept):
                return self._use(entry)
        self.computed.append(f"{call.text}, as {why or 'its value could not be loaded'}")
        with self._frame(call.key) as frame:
            return self._compute(call, frame)

    def _compute(self, call: _Call, frame: Frame) -> Returned:
        for module, name in call.code:
            self.depend_on(module, name)
        with self.observer.paused():
            before, figures, written = self._globals(), open_figures(), set(self.observer.written)
        value, printed = self._attempt(call)
        try:
            with self.observer.paused():
                if changed := dict(before.items() - self._globals().items()):
                    raise NotKept(f"it changes {min(changed)}")
                if open_figures() != figures:
                    raise NotKept("it draws")
                # What the caller read counts too: it may have left it in a memo for this call.
                frame.inputs |= self.observer.collected()
                frame.inputs |= products(self.job, self.observer, written, "file")
                entry = _Entry(values.dump(value, self.job.folders.root), printed, frame)
                copy = self._use(entry)  # a cold build gets just what a later one will
                Store(self.job.folders.cache).save(call.key, entry)
                return copy
        except NotKept as reason:
            self._tell(call.function, reason)
            return value, printed

    def _use(self, entry: _Entry) -> Returned:
        with self.observer.paused(), ambient.restored():
            value = values.load(entry.value, self.job.folders.root)
        self._entries[entry.frame.key] = entry
        self.frames[-1].absorb(entry.frame)
        self.frames[-1].kept.add(entry.frame.key)
        return value, entry.printed

    def _attempt(self, call: _Call) -> Returned:
        """A call that crashes or overruns leaves its mark, so the build pays for that once."""
        mark = self._failure_mark(call.key)
        with self.observer.paused():
            if mark.exists() and self.job.request and self.job.request.action != "raises":
                raise FailedElsewhere(call.text)
            mark.touch()
        try:
            return self._run(call.text, call.compute)
        except BaseException as error:
            self._failed[call.key] = error
            raise
        finally:
            mark.unlink(missing_ok=True)

    def _run(self, text: str, compute: Callable[[], Any]) -> Returned:
        """What it prints is taken back out of the output."""
        start = os.lseek(1, 0, os.SEEK_END)
        with contextlib.redirect_stdout(sys.__stdout__), ambient.restored():
            ambient.seed(text)
            value = compute()
        with self.observer.paused(), self.job.output.open("r+b") as output:
            output.seek(start)
            printed = output.read()
            output.truncate(start)
        return value, printed

    @contextlib.contextmanager
    def _frame(self, key: str) -> Iterator[Frame]:
        self.frames.append(frame := Frame(key))
        try:
            yield frame
        finally:
            self.frames.pop()
            self.frames[-1].absorb(frame)

    def _alone(self, key: str) -> Any:
        """Another worker may be computing the same call."""
        with self.observer.paused():
            return FileLock(self.job.path.with_name(f"{key}.lock")).acquire()

    def _failure_mark(self, key: str) -> Path:
        return self.job.path.with_name(f"{key}.failed")

    def _context(self, home: str) -> object:
        """What the caller has changed, as it loaded or since, that the call could notice."""
        project = self.observer.inputs.project
        loaded = project.loaded(self.lesson)
        effects = import_effects([m for m in loaded if m not in project.loaded(home)], loaded)
        settings = repr(sorted(ambient.settings().items()))
        changed = sorted(self._globals().items() - self._imported_globals.items())
        if (changed and self._imported_globals) or " at 0x" in settings:
            # A function has no fingerprint that lasts, so name the code that put it there.
            code = [item for item in self.frames[0].inputs.items() if item[0][0] == "code"]
            return effects, settings, changed, self.job.request, code[0]
        return effects, settings

    def _globals(self) -> dict[str, str]:
        return {
            f"{module.name}.{name}": values.fingerprint(value)
            for module in self.observer.inputs.project.loaded(self.lesson)
            for name, value in list(getattr(sys.modules.get(module.name), "__dict__", {}).items())
            if name in module.bindings
        }

    def _tell(self, function: Any, reason: NotKept) -> None:
        message = f"{function.__qualname__}() is computed again at each use: {reason}"
        module = self.observer.inputs.project.found.get(function.__module__)
        defined = module.bindings.get(function.__qualname__) if module else None
        anchor = (defined[-1].digest, 0) if defined else ("", 1)
        self.frames[-1].notes.append(Note(message, function.__module__, anchor))


def _name_of(kept: Any) -> str:
    """The module-level name that leads to it, which need not be the function's own."""
    if values.is_importable(kept):
        return kept.__qualname__.partition(".")[0]
    for name, value in vars(sys.modules[kept.__module__]).items():
        if value is kept or getattr(value, "__wrapped__", None) is kept:
            return name
    return EVERYTHING
