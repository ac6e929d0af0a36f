"""Inside a worker: `functools.cache`, with values that outlive the build."""

import functools
import os
import sys
import threading
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from filelock import FileLock

from chilpan.keep.inputs import Inputs
from chilpan.keep.project import import_effects
from chilpan.keep.store import Store
from chilpan.model import Note, Probe, digest
from chilpan.run import ambient, values
from chilpan.run.job import Job
from chilpan.run.observe import Observer
from chilpan.run.values import NotKept

MAX_CALLS_KEPT = 256  # of one function in one expression: more is a memo table, not training


class FailedElsewhere(BaseException):
    """Another expression of this build already failed in the same kept call."""


@dataclass(frozen=True)
class Entry:
    value: bytes
    printed: bytes
    notes: tuple[Note, ...]
    inputs: dict[Probe, str]
    kept: frozenset[str]


@dataclass
class Keeper:
    job: Job
    lesson: str
    observer: Observer
    notes: list[Note]
    used: set[str] = field(default_factory=set)
    computed: list[str] = field(default_factory=list)
    failed: dict[str, BaseException] = field(default_factory=dict)
    printed: bytes = b""  # by the last kept call that the expression made itself
    echo: bool = False  # doctests see the printing, as they would in plain Python
    _inherited: dict[Probe, str] = field(default_factory=dict)
    _entries: dict[str, Entry] = field(default_factory=dict)
    _calls: Counter[str] = field(default_factory=Counter)
    _running: set[str] = field(default_factory=set)
    _after_import: dict[str, Any] = field(default_factory=dict)
    _expression: object = None
    _scope: object = field(default_factory=object)

    def cache(self, function: Callable[..., Any]) -> Any:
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
        def call(scope: object, /, *args: Any, **kwargs: Any) -> tuple[Any, bytes]:
            return self._call(function, kept, args, kwargs)

        @functools.wraps(function)
        def kept(*args: Any, **kwargs: Any) -> Any:
            many = self._calls[function.__qualname__] >= MAX_CALLS_KEPT
            if threading.current_thread() is not threading.main_thread() or (
                many and self._running
            ):
                return plain(*args, **kwargs)
            value, self.printed = call(self._scope, *args, **kwargs)
            return value

        vars(kept).update(cache_clear=call.cache_clear, cache_info=call.cache_info, is_kept=True)
        return kept

    def imported(self) -> None:
        """Calls made from here on are keyed by how they find things changed from now."""
        with self.observer.paused():
            self._expression = self.job.request, sorted(self._inherited.items())
            self._after_import = ambient.settings() | self._globals()

    def depend_on(self, module: str, code: str) -> None:
        """Only the call that is being computed does: its callees know nothing of its code."""
        self._inherited |= self.observer.inputs.of_code(module, code)

    def answers(self) -> dict[Probe, str]:
        return self._inherited | self.observer.answers

    def _call(
        self, function: Any, kept: Any, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> tuple[Any, bytes]:
        name, mentions = f"{function.__module__}.{function.__qualname__}", list[Any]()
        self._calls[function.__qualname__] += 1
        root = self.job.folders.root
        try:
            parts = [values.describe(arg, root, mentions) for arg in args]
            parts += [
                f"{k}={values.describe(v, root, mentions)}" for k, v in sorted(kwargs.items())
            ]
        except NotKept as reason:
            self._tell(function, reason)
            return self._run(name, lambda: function(*args, **kwargs))
        call = f"{name}({', '.join(parts)})"
        code = [function.__qualname__.partition(".")[0]]
        with self.observer.paused():
            if not values.is_importable(kept):  # it has another name, or another decorator
                code = self._names_of(kept) or ["globals()"]
            key = digest("kept", call, code, self._context(function.__module__))
        if key in self._running:
            return function(*args, **kwargs), b""
        roots = [(function.__module__, ", ".join(code))]
        roots += [(m.__module__, m.__qualname__) for m in mentions if not isinstance(m, str)]
        for text in (mention for mention in mentions if isinstance(mention, str)):
            self.observer.note_names(text)

        self._running.add(key)
        with self.observer.paused():
            lock = FileLock(self.job.path.with_name(f"{key}.lock"))
            lock.acquire()  # another worker may be computing it
        try:
            value, printed = self._fetch(
                key, call, roots, function, lambda: function(*args, **kwargs)
            )
        finally:
            self._running.discard(key)
            with self.observer.paused():
                lock.release()
        if self.echo and not self._running:
            sys.stdout.write(printed.decode(errors="replace"))
        return value, printed

    def _fetch(
        self,
        key: str,
        call: str,
        roots: list[tuple[str, str]],
        function: Any,
        compute: Callable[[], Any],
    ) -> tuple[Any, bytes]:
        inputs, store = self.observer.inputs, Store(self.job.folders.cache)
        with self.observer.paused():
            entry = self._entries.get(key) or store.load(key)
            why = "it is new" if entry is None else ""
            if entry and key not in self._entries:
                why = inputs.changed(entry.inputs)
        if not why:
            try:
                return self._use(key, entry)
            except NotKept:
                why = "its value could not be loaded"

        self.computed.append(f"{call}, as {why}")
        outer = self._inherited, self.used, len(self.notes), set(self.observer.written)
        self._inherited, self.used = {}, set()
        try:
            with self.observer.paused():
                for module, code in roots:
                    self.depend_on(module, code)
                before = self._globals(), _figures()
            value, printed = self._attempt(key, call, compute)
            try:
                with self.observer.paused():
                    after = self._globals(), _figures()
                    if changed := [
                        name for name, was in before[0].items() if after[0].get(name) != was
                    ]:
                        raise NotKept(f"it changes {changed[0]}")
                    if after[1] != before[1]:
                        raise NotKept("it draws")
                    entry = Entry(
                        values.dump(value, self.job.folders.root),
                        printed,
                        tuple(self.notes[outer[2] :]),
                        self.answers() | self._products(self.observer.written - outer[3]),
                        frozenset(self.used),
                    )
                    copy = self._use(key, entry)  # a cold build gets just what a later one will
                    store.save(key, entry)
                    return copy
            except NotKept as reason:
                self._tell(function, reason)
                return value, printed
        finally:
            self._inherited, self.used = outer[0] | self._inherited, outer[1] | self.used

    def _use(self, key: str, entry: Entry) -> tuple[Any, bytes]:
        with self.observer.paused(), ambient.restored():
            value = values.load(entry.value, self.job.folders.root)
        self._entries[key] = entry
        self._inherited |= entry.inputs
        self.used |= {key, *entry.kept}
        self.notes += entry.notes
        return value, entry.printed

    def _attempt(self, key: str, call: str, compute: Callable[[], Any]) -> tuple[Any, bytes]:
        """A call that crashes or overruns leaves its mark, so the build pays for that once."""
        mark = self.failure_mark(key)
        with self.observer.paused():
            if mark.exists() and self.job.request and self.job.request.action != "raises":
                raise FailedElsewhere(call)
            mark.touch()
        try:
            return self._run(call, compute)
        except BaseException as error:
            self.failed[key] = error
            raise
        finally:
            with self.observer.paused():
                mark.unlink(missing_ok=True)

    def failure_mark(self, key: str) -> Path:
        return self.job.path.with_name(f"{key}.failed")

    def _run(self, call: str, compute: Callable[[], Any]) -> tuple[Any, bytes]:
        """The value, and what it printed, which is taken back out of the output."""
        start = os.lseek(1, 0, os.SEEK_END)
        outer = self._scope, sys.stdout
        self._scope, sys.stdout = object(), sys.__stdout__
        try:
            with ambient.restored():
                ambient.seed(call)
                value = compute()
        finally:
            self._scope, sys.stdout = outer
        with self.observer.paused(), self.job.output.open("r+b") as output:
            output.seek(start)
            printed = output.read()
            output.truncate(start)
        return value, printed

    def _context(self, home: str) -> object:
        """What the caller has changed, as it loaded or since, that the call could notice."""
        project = self.observer.inputs.project
        loaded = project.loaded(self.lesson)
        callers = [module for module in loaded if module not in project.loaded(home)]
        effects = import_effects(callers, loaded)
        now = ambient.settings() | self._globals()
        was = self._after_import or now
        if changed := sorted(
            key for key in now.keys() | was.keys() if now.get(key) != was.get(key)
        ):
            # A replaced function has no fingerprint that lasts, so name the code that replaced it.
            return effects, changed, [repr(now.get(key)) for key in changed], self._expression
        return effects

    def _globals(self) -> dict[str, str]:
        return {
            f"{module.name}.{name}": values.fingerprint(value)
            for module in self.observer.inputs.project.loaded(self.lesson)
            for name, value in list(getattr(sys.modules.get(module.name), "__dict__", {}).items())
            if name in module.bindings
        }

    def _products(self, written: set[str]) -> dict[Probe, str]:
        """The files that a call wrote for its caller: if one goes, the call must run again."""
        now = Inputs(self.job.folders, self.job.environ)
        root = self.job.folders.root
        made = written & self.observer.replaced
        return {
            ("file", name): now.answer(("file", name))
            for name in made
            if (root / name).is_file() and (root / name).stat().st_size
        }

    def _names_of(self, kept: Any) -> list[str]:
        namespace = vars(sys.modules[kept.__module__])
        return [
            name
            for name, value in namespace.items()
            if value is kept or getattr(value, "__wrapped__", None) is kept
        ][:1]

    def _tell(self, function: Any, reason: NotKept) -> None:
        note = Note(f"{function.__qualname__}() is computed again at each use: {reason}")
        with self.observer.paused():
            module = self.observer.inputs.project.module(function.__module__)
        if module and (defined := module.bindings.get(function.__qualname__)):
            note = replace(note, module=module.name, anchor=(defined[-1].digest, 0))
        self.notes.append(note)


def _figures() -> list[tuple[int, int]]:
    helpers = sys.modules.get("matplotlib._pylab_helpers")
    backend = sys.modules.get("chilpan.run.backend")
    figures = (
        [manager.canvas.figure for manager in helpers.Gcf.get_all_fig_managers()] if helpers else []
    )
    figures += backend.shown if backend else []
    return [
        (id(figure), sum(len(axes.get_children()) for axes in figure.axes)) for figure in figures
    ]
