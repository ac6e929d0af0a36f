"""The project's data files, and which of them a piece of text may name.

Python reports the files that it opens, but native code such as `tf.io` does not. So a result also
depends on every file that a string in its code could be naming.
"""

import fnmatch
import glob
import hashlib
import os
import re
import stat
import sysconfig
import time
from collections.abc import Container, Iterator
from functools import cached_property, lru_cache
from pathlib import Path

from chilpan.translate.labels import LABELS_FILE

MISSING = "missing"
_NOT_DATA = (".py", ".pyc", ".md", "~", "#", LABELS_FILE)
GENERATOR_FOLDER = str(Path(__file__).parent.parent) + os.sep
_STANDARD_LIBRARY = sysconfig.get_path("stdlib") + os.sep


def is_installed(filename: str) -> bool:
    """Whether a file is covered by the versions of Python and its packages."""
    return (
        filename.startswith(("<frozen", _STANDARD_LIBRARY, GENERATOR_FOLDER))
        or "site-packages" in filename
        or "dist-packages" in filename
    )


def is_authors(filename: str) -> bool:
    return os.path.isabs(filename) and not is_installed(filename) and "__autograph_" not in filename


def stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def content(path: Path) -> str:
    """A digest of a file. It is read again unless its stamp proves it unchanged."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            return "not a file"
        # No program can set ctime, but it ticks coarsely, and on Windows it is the creation time.
        settled = time.time() - status.st_ctime > 2 and os.name == "posix"
        return (_hash if settled else _hash.__wrapped__)(path, stamp(status))
    except (OSError, ValueError):
        return MISSING


@lru_cache(maxsize=100_000)
def _hash(path: Path, stamp: tuple[int, ...]) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def walk(folder: Path, skip: Container[str] = ()) -> Iterator[str]:
    """Visible files, leaving out environments and built sites."""
    visited = set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        real = os.path.realpath(parent)
        foreign = {"pyvenv.cfg", "conda-meta", "sitemap.xml.gz"} & {*names, *folders}
        if real in visited or parent in skip or (foreign and parent != str(folder)):
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(
            f for f in folders if f[0] != "." and f not in ("__pycache__", "node_modules")
        )
        yield from (os.path.join(parent, name) for name in sorted(names) if name[0] != ".")


class DataFiles:
    def __init__(self, root: Path, site: Path) -> None:
        self.root, self.site = root, {str(site)}

    @cached_property
    def all(self) -> list[str]:
        start = len(str(self.root)) + 1
        return [path[start:].replace(os.sep, "/") for path in walk(self.root, self.site)]

    @cached_property
    def _by_part(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for path in self.all:
            parts = path.split("/")
            for part in parts[-1:] if path.endswith(_NOT_DATA) else parts:
                index.setdefault(part, []).append(path)
        return index

    def named_by(self, text: str) -> list[str]:
        """Files with this name, ending or pattern, or in a folder of this name."""
        as_glob = re.sub(r"\{.*?\}|%\d*[sd]", "*", text)
        last = as_glob.replace("\\", "/").rstrip("/").split("/")[-1]
        found = set(self._by_part.get(last, []))
        if re.search(r"\.[A-Za-z]\w*\*?$", last) and (not found or last[0] == "."):
            pattern = re.compile(fnmatch.translate(f"*{last}"))
            code_too = last == "*.py"
            found |= {
                p for p in self.all if pattern.match(p) and (code_too or not p.endswith(_NOT_DATA))
            }
        if "/" in text or text[0] == ".":  # it may lead out of the project, or to a hidden file
            for match in glob.glob(as_glob, root_dir=self.root):
                found.update(self._at(match))
        return sorted(found)

    def _at(self, match: str) -> list[str]:
        path = self.root / match
        if path.is_file():
            return [match] if not match.startswith(("/proc/", "/sys/")) else []
        shallow = os.path.isabs(match) and len(path.parts) < 3  # such as /tmp
        if not path.is_dir() or shallow or self.root.is_relative_to(path.resolve()):
            return []
        inside = (os.path.relpath(file, path) for file in walk(path, self.site))
        return [Path(match, name).as_posix() for name in inside if not name.endswith(_NOT_DATA)]

    def listed_in(self, text: str) -> set[str]:
        """The project's file names that a text mentions, as a manifest or a command does."""
        return {word for word in re.findall(r"[\w\-]+(?:\.\w+)+", text) if word in self._by_part}


def may_name_files(text: str) -> bool:
    return len(text) < 250 and text.isprintable() and any(map(str.isalnum, text))
