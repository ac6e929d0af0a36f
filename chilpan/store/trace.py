"""What running some code did with the world outside its process."""

import os
import pickle
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from chilpan.store.entries import pickles_in
from chilpan.store.inputs import Inputs, Probe


@dataclass(eq=False)
class Trace:
    """The probes that a run asked, and the files that it wrote.

    Paths are relative to the project where they can be.
    """

    inputs: dict[Probe, str] = field(default_factory=dict)
    written: set[str] = field(default_factory=set)
    made: set[str] = field(default_factory=set)  # written from the start, or removed
    read_back: set[str] = field(default_factory=set)  # files that this run made, and then read

    def absorb(self, later: "Trace") -> None:
        """Take in what the same run did next. A file that it has made is no input of it."""
        for probe, answer in later.inputs.items():
            if probe.kind not in ("file", "exists") or probe.name not in self.made:
                self.inputs.setdefault(probe, answer)
            elif probe.kind == "file":
                self.read_back.add(probe.name)
        self.written |= later.written
        self.made |= later.made
        self.read_back |= later.read_back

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


class Journal:
    """A run's trace while it grows: each of its processes appends pieces to a file of its own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._read_up_to: dict[str, int] = {}

    def write(self, piece: Trace) -> None:
        with (self.folder / f"{os.getpid()}.trace").open("ab") as file:
            file.write(pickle.dumps(piece))

    def news(self) -> list[Trace]:
        """What other processes have written since the last call."""
        found = list[Trace]()
        for path in self.folder.glob("*.trace"):
            if path.stem != str(os.getpid()):
                pieces, end = pickles_in(path, self._read_up_to.get(path.name, 0))
                found, self._read_up_to[path.name] = found + pieces, end
        return found
