"""The cache folder. Whatever is missing or damaged in it is simply computed again."""

import contextlib
import os
import pickle
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from chilpan.store.files import checksum

CACHE = Path(".cache", "chilpan")
MAX_UNUSED_ENTRIES = 1000
MAX_UNUSED_BYTES = 200_000_000
_CHECKSUM_BYTES = 16


def writable_cache(root: Path, spare: Path) -> Path:
    """The project's cache folder or, if that cannot be written, a copy of it at `spare`."""
    folder = root / CACHE
    try:
        (folder / "entries").mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder / "entries").close()
        if not (folder / ".gitignore").exists():
            (folder / ".gitignore").write_text("*\n")
    except OSError:
        if not spare.exists():
            (spare / "entries").mkdir(parents=True)
            for file in folder.glob("entries/*"):
                with contextlib.suppress(OSError):
                    shutil.copyfile(file, spare / "entries" / file.name)
        return spare
    return folder


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Any]:
    """A binary file that takes the place of `path` only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("w+b") as file:
            yield file
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def pickles_in(path: Path) -> list[Any]:
    """Those that have been appended to a file, as far as they are whole."""
    found = []
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), path.open("rb") as file:
        while True:
            found.append(pickle.load(file))
    return found


def clean(root: Path) -> None:
    if (root / CACHE).exists():
        shutil.rmtree(root / CACHE)


class Store:
    """Values by key, each in a file that starts with its checksum."""

    def __init__(self, cache: Path, remembered: Mapping[str, Any] | None = None) -> None:
        self.folder = cache / "entries"
        self.used: dict[str, Any] = {}
        self._remembered = remembered or {}  # what the last build used, to spare `serve` the disk

    def load(self, key: str) -> Any:
        """The value, or None."""
        if key in self._remembered:
            self.used.setdefault(key, self._remembered[key])
        # Unpickling what another version wrote can raise anything.
        with contextlib.suppress(Exception):
            if key not in self.used:
                with self.reading(key) as file:
                    self.used[key] = pickle.load(file)
        return self.used.get(key)

    def save(self, key: str, value: object) -> None:
        self.used[key] = value
        with contextlib.suppress(OSError), self.writing(key) as file:  # a full disk only costs time
            pickle.dump(value, file)

    @contextlib.contextmanager
    def reading(self, key: str) -> Iterator[Any]:
        with (self.folder / key).open("rb") as file:
            if file.read(_CHECKSUM_BYTES) != checksum(file):
                raise OSError(f"{file.name} is damaged")
            file.seek(_CHECKSUM_BYTES)
            yield file

    @contextlib.contextmanager
    def writing(self, key: str) -> Iterator[Any]:
        with replacing(self.folder / key) as file:
            file.seek(_CHECKSUM_BYTES)
            yield file
            file.seek(_CHECKSUM_BYTES)
            written = checksum(file)
            file.seek(0)
            file.write(written)

    def prune(self, also_used: set[str]) -> None:
        """Keep what the course uses, and the newest of the rest for an undo or another branch."""
        in_use, size = also_used | self.used.keys(), 0
        with contextlib.suppress(OSError):  # another build may be pruning too
            unused = [entry for entry in os.scandir(self.folder) if entry.name not in in_use]
            for count, entry in enumerate(sorted(unused, key=lambda e: -e.stat().st_mtime)):
                size += entry.stat().st_size
                if count >= MAX_UNUSED_ENTRIES or size > MAX_UNUSED_BYTES:
                    os.unlink(entry)
