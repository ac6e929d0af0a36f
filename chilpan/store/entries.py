"""The cache folder. Whatever is missing or damaged in it is simply computed again."""

import contextlib
import os
import pickle
import shutil
import tempfile
from collections.abc import Collection
from pathlib import Path
from typing import Any

from xxhash import xxh3_128_digest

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


def write_atomically(path: Path, data: bytes) -> None:
    """The file appears only once it is whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def pickles_in(path: Path, start: int = 0) -> tuple[list[Any], int]:
    """Those that have been appended to a file, as far as they are whole; and where they end."""
    found = []
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), path.open("rb") as file:
        file.seek(start)
        while True:
            found.append(pickle.load(file))
            start = file.tell()
    return found, start


def clean(root: Path) -> None:
    if (root / CACHE).exists():
        shutil.rmtree(root / CACHE)


class Store:
    """Values by key, each in a file that starts with its checksum. With no `cache`, in memory."""

    def __init__(self, cache: Path | None = None, earlier: "Store | None" = None) -> None:
        self.folder = cache and cache / "entries"
        self.used: dict[str, Any] = {}
        self._remembered = earlier.used if earlier else {}  # to spare `serve` the disk

    def load(self, key: str) -> Any:
        """The value, or None."""
        if key in self._remembered:
            self.used.setdefault(key, self._remembered[key])
        # Unpickling what another version wrote can raise anything.
        with contextlib.suppress(Exception):
            if self.folder and key not in self.used:
                data = (self.folder / key).read_bytes()
                if data[:_CHECKSUM_BYTES] == xxh3_128_digest(pickled := data[_CHECKSUM_BYTES:]):
                    self.used[key] = pickle.loads(pickled)
        return self.used.get(key)

    def save(self, key: str, value: object) -> None:
        self.used[key] = value
        with contextlib.suppress(OSError):  # a full disk only costs time
            if self.folder:
                pickled = pickle.dumps(value)
                write_atomically(self.folder / key, xxh3_128_digest(pickled) + pickled)

    def prune(self, also_used: Collection[str] = ()) -> None:
        """Keep what the course uses, and the newest of the rest for an undo or another branch."""
        assert self.folder
        in_use, size = {*also_used, *self.used}, 0
        with contextlib.suppress(OSError):  # another build may be pruning too
            unused = [entry for entry in os.scandir(self.folder) if entry.name not in in_use]
            for count, entry in enumerate(sorted(unused, key=lambda e: -e.stat().st_mtime)):
                size += entry.stat().st_size
                if count >= MAX_UNUSED_ENTRIES or size > MAX_UNUSED_BYTES:
                    os.unlink(entry)
