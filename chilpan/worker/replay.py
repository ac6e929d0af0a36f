"""Recording all that a call does, and doing it again without the call."""

import contextlib
import re
import sys
import uuid
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from chilpan.store.entries import Store
from chilpan.store.inputs import Probe
from chilpan.store.trace import Trace
from chilpan.worker import keras_state, pickling, printing
from chilpan.worker.display import plots
from chilpan.worker.display.timeline import timeline
from chilpan.worker.generators import Draws, Generators
from chilpan.worker.memory import Call, Memory, Remembered
from chilpan.worker.observe import Observer
from chilpan.worker.pickling import NotKept
from chilpan.worker.settings import LibrarySettings
from chilpan.worker.snapshot import Snapshot


@dataclass(frozen=True)
class UsedCall:
    is_quiet: bool
    digest: str  # of its value


@dataclass(frozen=True)
class Recording:
    """All that one call depended on and did.

    It may have called cached functions in turn. A *used* call was quiet or had been made before,
    so a replay looks it up and compares its value. Any other is an *inner* call, whose value is
    stored with the outer one's.
    """

    trace: Trace
    read_by_imports: dict[Probe, str]
    printed: printing.Printed
    appended: dict[str, bytes]
    draws: Draws
    naming: keras_state.Naming
    used: list[UsedCall]
    has_inner_calls: bool
    value_key: str  # of a file in the store: each used call, then the value with the inner ones

    @property
    def is_quiet(self) -> bool:
        """Whether the call only returned: no printing, files, random draws or Keras names."""
        effects = (
            self.printed,
            self.trace.made,
            self.appended,
            self.naming.given,
            self.has_inner_calls,
        )
        draws = self.draws.leaves or self.draws.needs.keys() - keras_state.UNWATCHED
        return not any(effects) and not draws and all(each.is_quiet for each in self.used)


@dataclass(frozen=True)
class Recorder:
    """Records a call's value and side effects, and replays them."""

    store: Store
    observer: Observer
    printing: printing.Printing
    generators: Generators
    settings: LibrarySettings
    memory: Memory

    def snapshot(self, modules: Collection[str] = ()) -> Snapshot:
        """A new snapshot of the settings. It will see `modules`, or all that are loaded."""
        with self.observer.paused():
            snapshot = Snapshot(self.observer, modules or set(sys.modules))
            variables = {f"${name}": value for name, value in self.observer.variables_set.items()}
            for name, value in sorted((self.settings.changed() | variables).items()):
                snapshot.add(name, value)
        return snapshot

    def snapshot_of(self, call: Call, modules: Collection[str] = ()) -> Snapshot:
        snapshot = self.snapshot(modules)
        snapshot.add("its own attributes", call.function)
        snapshot.add("its arguments", (call.args, call.kwargs))
        snapshot.file_names.update(
            a for a in (*call.args, *dict(call.kwargs).values()) if type(a) is str
        )
        return snapshot

    def record(self, call: Call, entry: Snapshot) -> tuple[Any, Recording | NotKept]:
        """Really make the call. Its value, and its recording or the reason that there is none."""
        snapshot, observer = entry.branch(), self.observer
        used: dict[Call, UsedCall] = {}
        inner: dict[Call, Remembered] = {}

        def on_call(other: Call, is_new: bool) -> None:
            remembered = self.memory.values[other]
            if is_new and not remembered.is_quiet:
                inner[other] = remembered
            elif other not in used and other not in inner:
                used[other] = UsedCall(remembered.is_quiet, self._add_value(snapshot, other))

        displays, names = timeline.events, keras_state.names()
        with (
            plots.watching() as has_drawn,
            observer.tracing(before := observer.inputs.afresh()) as trace,
            self.generators.watching() as usage,
            self.printing.recording() as printed,
            self.memory.listening(on_call),
        ):
            self._depend_on_code(snapshot)
            value = call.run()
            has_displayed = has_drawn() or timeline.events != displays
            self._depend_on_code(snapshot)
        try:
            with observer.paused():
                trace = replace(trace, inputs=dict(trace.inputs), computed=[])
                trace.close(before)
                self._refuse_changes(call, snapshot, used, trace)
                if has_displayed:
                    raise NotKept("it draws or displays")
                with self.store.writing(value_key := uuid.uuid4().hex) as file:
                    words = pickling.dump(
                        [*used, (value, inner)], file, snapshot.objects, snapshot.root
                    )
                words.update(re.findall(r"\w+", " ".join(map(str, printed))))
                content, states = observer.appends.content, self.generators.states()
                recording = Recording(
                    trace=trace,
                    read_by_imports=dict(observer.read_by_imports),
                    printed=printed,
                    appended={path: content(path)[size:] for path, size in trace.appended.items()},
                    draws=usage.draws(states, snapshot.generators, snapshot.states),
                    naming=keras_state.naming_since(names, words),
                    used=list(used.values()),
                    has_inner_calls=bool(inner),
                    value_key=value_key,
                )
            # The page gets a copy, so that a cold build has just what a later one will.
            value, inner = self._load(recording, entry.branch())
            self.memory.values.update(inner)
            return value, recording
        except (NotKept, OSError) as reason:
            return value, NotKept(str(reason))

    def replay(self, recording: Recording, snapshot: Snapshot) -> Any:
        """Do all that the call did, and give its value. Raises NotKept for an unfit recording."""
        observer, before = self.observer, dict(self.memory.values)
        with observer.paused():
            if stale := observer.inputs.afresh().why_stale(
                recording.read_by_imports | recording.trace.inputs
            ):
                raise NotKept(stale)
        try:
            self._check_generators(recording, {}, self.generators.loaded)
            value, inner = self._load(recording, snapshot)
            self._check_generators(recording, snapshot.states, recording.draws.needs)
            if any(call in self.memory.values for call in inner):
                raise NotKept("a cached call within it has been made already")
        except NotKept:
            self.memory.values = before
            raise
        with observer.paused():
            appended = {path: observer.appends.size(path) for path in recording.appended}
            for path, data in recording.appended.items():
                observer.appends.owe(path, data)
            self.generators.replay(recording.draws, snapshot.generators)
        observer.absorb(replace(recording.trace, written=set(), read_back=set(), appended=appended))
        keras_state.add_names(recording.naming.given)
        printing.replay(recording.printed)
        for call, remembered in inner.items():
            self.memory.fill(call, remembered)
        return value

    def _check_generators(
        self, recording: Recording, own: dict[str, bytes], names: Collection[str]
    ) -> None:
        states, needs = self.generators.states() | own, recording.draws.needs
        if any(states.get(name) != needs[name] for name in needs.keys() & names):
            raise NotKept("a generator that it draws from is in another state")
        if recording.naming.needs not in (None, keras_state.names()[1]):
            raise NotKept("Keras would give its layers other names")

    def _load(self, recording: Recording, snapshot: Snapshot) -> tuple[Any, dict[Call, Remembered]]:
        try:
            with contextlib.ExitStack() as stack:
                with self.observer.paused():
                    file = stack.enter_context(self.store.reading(recording.value_key))
                unpickler = pickling.Unpickler(file, snapshot.objects, snapshot.root)
                for used in recording.used:
                    call = unpickler.load()
                    if used.is_quiet or call in self.memory.values:
                        self.memory.look_up(call)
                    if self._add_value(snapshot, call) != used.digest:
                        raise NotKept(f"{call} has another value")
                with self.observer.paused(), self.generators.undisturbed():
                    return unpickler.load()
        except NotKept:
            raise
        except Exception as error:
            raise NotKept(
                f"pickle cannot load its value ({pickling.error_summary(error)})"
            ) from None

    def _add_value(self, snapshot: Snapshot, call: Call) -> str:
        remembered = self.memory.values.get(call)
        return snapshot.add(f"the value of {call}", remembered and [remembered.value])

    def _depend_on_code(self, snapshot: Snapshot) -> None:
        for module, code in snapshot.code:
            self.observer.depend_on_code(module, code)
        for name in snapshot.file_names:
            self.observer.depend_on_names(name)

    def _refuse_changes(
        self, call: Call, entry: Snapshot, used: dict[Call, UsedCall], trace: Trace
    ) -> None:
        now = self.snapshot_of(call, entry.modules)
        changed = [
            f"the value of {c}" for c, was in used.items() if self._add_value(now, c) != was.digest
        ]
        changed += [name for name, _ in sorted(now.digests.items() ^ entry.digests.items())]
        changed += [path for path in trace.appended if Probe("file", path) in trace.inputs]
        if entry.unreadable or changed:
            unreadable = entry.unreadable and f"pickle cannot save {entry.unreadable}"
            raise NotKept(unreadable or f"it changes {changed[0]}")
        if stale := self.observer.inputs.afresh().why_stale(trace.inputs):
            raise NotKept(f"{stale} while it ran")
