"""What running some code did with the world outside its process."""

import os
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from chilpan.code.statements import Place
from chilpan.store.inputs import Inputs, Probe


@dataclass(frozen=True)
class Note:
    """Something that the author should know, though the result is right."""

    message: str
    module: str = ""
    place: Place = Place()


@dataclass
class Trace:
    """The probes that a run, step or kept call asked, and the files that it wrote.

    Paths are relative to the project where they can be.
    """

    inputs: dict[Probe, str] = field(default_factory=dict)
    written: set[str] = field(default_factory=set)
    made: set[str] = field(default_factory=set)  # written from the start, or removed
    read_back: set[str] = field(default_factory=set)  # made, then read: so no input
    appended: dict[str, int] = field(default_factory=dict)  # to their size beforehand
    store_keys: set[str] = field(default_factory=set)  # of the kept calls that it used
    notes: dict[Note, None] = field(default_factory=dict)
    computed: list[str] = field(default_factory=list)  # the kept calls that really ran, and why

    def absorb(self, inner: "Trace") -> None:
        """Take in the trace of a part of this code."""
        for probe, answer in inner.inputs.items():
            if probe.kind not in ("file", "exists") or probe.name not in self.made:
                self.inputs.setdefault(probe, answer)
            elif probe.kind == "file" and probe.name not in inner.made:
                self.read_back.add(probe.name)
        self.written |= inner.written
        self.made |= inner.made
        self.read_back |= inner.read_back
        self.appended = inner.appended | self.appended
        self.store_keys |= inner.store_keys
        self.notes |= inner.notes
        self.computed += inner.computed

    def close(self, before: Inputs) -> None:
        """Settle the inputs, once the code has ended.

        A file that it made is an input as it was left, so that losing it runs the code again.
        Files that it wrote do not count among those that its strings name.
        """
        now, own = before.afresh(), self.written | self.made
        gone = {path for path in self.made if not os.path.exists(now.folders.root / path)}
        for path in self.made:
            self.inputs.setdefault(Probe("file", path), now.answer(Probe("file", path)))
        for probe in list(self.inputs) if own else ():
            place = PurePosixPath(probe.name)
            paths = [place, *place.parents] if probe.kind in ("folder", "named") else place.parents
            if any(str(path) in gone for path in paths):
                del self.inputs[probe]  # it was temporary
            elif probe.kind == "named" and (named := own & set(now.files.named_by(probe.name))):
                del self.inputs[probe]
                probe = Probe("named", probe.name, tuple(sorted(named)))
                self.inputs[probe] = before.answer(probe)
