"""The cache folder. Whatever is missing or damaged in it is simply computed again."""

import contextlib
import hashlib
import os
import pickle
import shutil
import tempfile
from pathlib import Path
from typing import Any

CACHE = Path(".cache", "chilpan")
MAX_UNUSED_ENTRIES = 100
MAX_OUTPUT_MARKS = 1000
MAX_UNUSED_BYTES = 200_000_000


def writable_cache(root: Path, spare: Path) -> Path:
    """The project's cache folder or, if that cannot be written, a copy of it at `spare`."""
    folder = root / CACHE
    try:
        _prepare(folder)
    except OSError:
        if folder.is_dir() and not spare.exists():
            for file in folder.glob("*/*"):
                with contextlib.suppress(OSError):
                    write_atomically(spare / file.relative_to(folder), file.read_bytes())
        folder = spare
        _prepare(folder)
    return folder


def _prepare(folder: Path) -> None:
    for part in ("entries", "outputs"):
        (folder / part).mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder / part).close()
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("*\n")


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)


def clean(root: Path) -> None:
    if (root / CACHE).exists():
        shutil.rmtree(root / CACHE)


class Store:
    def __init__(self, cache: Path) -> None:
        self.folder = cache / "entries"

    def load(self, key: str) -> Any:
        try:
            data = (self.folder / key).read_bytes()
            return (
                pickle.loads(data[32:]) if hashlib.sha256(data[32:]).digest() == data[:32] else None
            )
        except Exception:  # unpickling what another version wrote can raise anything
            return None

    def save(self, key: str, value: object) -> None:
        data = pickle.dumps(value)
        with contextlib.suppress(OSError):  # a full disk costs time, not the site
            write_atomically(self.folder / key, hashlib.sha256(data).digest() + data)

    def prune(self, in_use: set[str]) -> None:
        """Keep what the course uses, and the newest of the rest for an undo or another branch."""
        _prune(self.folder, in_use, MAX_UNUSED_ENTRIES)
        _prune(self.folder.with_name("outputs"), set(), MAX_OUTPUT_MARKS)


def _prune(folder: Path, in_use: set[str], limit: int) -> None:
    with contextlib.suppress(OSError):  # another build may be pruning too
        unused = [entry for entry in os.scandir(folder) if entry.name not in in_use]
        size = 0
        for count, entry in enumerate(sorted(unused, key=lambda e: -e.stat().st_mtime)):
            size += entry.stat().st_size
            if count >= limit or size > MAX_UNUSED_BYTES:
                os.unlink(entry)
