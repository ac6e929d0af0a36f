"""The project's data files, and which of them a piece of text may name.

Python reports the files that it opens, but native code such as `tf.io` does not. So a result also
depends on every file that a string in its code could be naming.
"""

import fnmatch
import glob
import hashlib
import os
import posixpath
import re
import stat
import sysconfig
import time
import urllib.parse
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from pathlib import Path

import xxhash

from chilpan.model import FROZEN_FOLDER, LABELS_FILE

Stamps = dict[str, tuple[int, ...]]
MISSING = "missing"
TICK_SECONDS = 2  # a file's times are coarse, so a recent one proves nothing
_NOT_DATA = (".py", ".pyc", ".md", ".qmd", ".ipynb", "~", "#", LABELS_FILE)
CHILPAN_FOLDER = str(Path(__file__).parent.parent) + os.sep
_STANDARD_LIBRARY = sysconfig.get_path("stdlib") + os.sep


def is_installed(filename: str) -> bool:
    """Whether a file is covered by the versions of Python and its packages."""
    return (
        filename.startswith(("<frozen", _STANDARD_LIBRARY, CHILPAN_FOLDER))
        or "site-packages" in filename
        or "dist-packages" in filename
    )


def is_authors(filename: str) -> bool:
    return os.path.isabs(filename) and not is_installed(filename) and "__autograph_" not in filename


def stamp(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def stamps(paths: Iterable[str]) -> Stamps:
    found: Stamps = {}
    for path in paths:
        try:
            found[path] = stamp(os.stat(path))
        except (OSError, ValueError):
            found[path] = ()
    return found


def file_digest(path: Path) -> str:
    """A digest of a file. It is read again unless its stamp proves it unchanged."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            return "not a file"
        # No program can set ctime, but on Windows it is the time of creation.
        settled = time.time() - status.st_ctime > TICK_SECONDS and os.name == "posix"
        return (_hash if settled else _hash.__wrapped__)(path, stamp(status))
    except (OSError, ValueError):
        return MISSING


@lru_cache(maxsize=100_000)
def _hash(path: Path, stamp: tuple[int, ...]) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, xxhash.xxh3_128).hexdigest()


def walk_folders(folder: Path, skip: Container[str] = ()) -> Iterator[tuple[str, list[str]]]:
    """Visible folders with their visible files, leaving out environments and built sites."""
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
        yield parent, [parent + os.sep + name for name in sorted(names) if name[0] != "."]


def walk(folder: Path, skip: Container[str] = ()) -> Iterator[str]:
    return (path for _, paths in walk_folders(folder, skip) for path in paths)


class DataFiles:
    """A listing of the project, indexed by each part and ending of a path."""

    _latest: "DataFiles | None" = None

    def __init__(self, root: Path, site: Path) -> None:
        self.root, self._skipped, self._time = root, self._not_data(root, site), time.time()
        listing = dict(walk_folders(root, self._skipped))
        self.folders = stamps(listing)
        self._index: dict[str, list[str]] = {}
        for full in (path for paths in listing.values() for path in paths):
            path = full[len(str(root)) + 1 :].replace(os.sep, "/")
            *folders, name = path.lower().split("/")
            for key in {
                name,
                f"*.{name.rpartition('.')[2]}",
                *([] if path.endswith(_NOT_DATA) else folders),
            }:
                self._index.setdefault(key, []).append(path)

    @staticmethod
    def _not_data(root: Path, site: Path) -> set[str]:
        return {str(site), str(root / FROZEN_FOLDER)}

    @classmethod
    def now(cls, root: Path, site: Path) -> "DataFiles":
        """The last listing again, if its folders prove that no file has come or gone."""
        last = cls._latest
        if last and last.root == root and last._skipped == cls._not_data(root, site):
            newest = max((each[2] / 1e9 for each in last.folders.values() if each), default=0)
            if last._time - newest > TICK_SECONDS and stamps(last.folders) == last.folders:
                return last
        cls._latest = cls(root, site)
        return cls._latest

    def named_by(self, text: str) -> list[str]:
        """Files with this name, ending or pattern, or in a folder of this name."""
        as_glob = re.sub(r"\{.*?\}|%\d*[sd]", "*", text)
        ending = re.sub(r"^(\.{0,2}/)+", "", posixpath.normpath(as_glob.replace("\\", "/"))).lower()
        last = ending.rpartition("/")[2]
        found = [] if "*" in last else self._index.get(last, [])
        if (suffix := re.search(r"\.[a-z]\w*\*?$", last)) and not found:
            keys = (
                fnmatch.filter(self._index, f"[*]{suffix[0]}")
                if last[-1] == "*"
                else [f"*{suffix[0]}"]
            )
            alike = (path for key in keys for path in self._index.get(key, []))
            found = [path for path in alike if last == "*.py" or not path.endswith(_NOT_DATA)]
        named = {
            path
            for path in found
            if path.endswith(text) or fnmatch.fnmatchcase(f"{path.lower()}/", f"*{ending}/*")
        }
        is_path = "/" in text or "\\" in text or text[0] == "."  # it may be hidden, or outside
        # A bare template, such as "%d/%d", would name every file.
        if is_path and (text[0] in ".~" or any(map(str.isalnum, as_glob))):
            for match in glob.glob(os.path.expanduser(as_glob), root_dir=self.root):
                named.update(self._at(match))
        return sorted(named)

    def _at(self, match: str) -> list[str]:
        path = self.root / match
        if os.path.isfile(path):
            return [] if match.startswith(("/proc/", "/sys/")) else [Path(match).as_posix()]
        shallow = path == Path.home() or (len(path.parts) < 3 and bool(Path(match).root))  # /tmp
        if not os.path.isdir(path) or shallow or self.root.is_relative_to(path.resolve()):
            return []
        inside = (file[len(str(path)) + 1 :] for file in walk(path, self._skipped))
        return [Path(match, name).as_posix() for name in inside if not name.endswith(_NOT_DATA)]

    def listed_in(self, text: str) -> set[str]:
        """The project's file names that a text mentions, as a manifest or a command does."""
        words = re.findall(r"[\w\-]+(?:\.\w+)+", text)
        return {word for word in words if word.lower() in self._index}


def possible_names(text: str) -> set[str]:
    """The text, and whatever in it could be a path: in a query, a command or an address."""
    address = urllib.parse.unquote(re.sub(r"^[\w+]{2,}:(///?)?|\?.*", "", text))
    quoted = re.findall(r"""['"`]([^'"`\n]+)['"`]""", text)
    words = re.findall(r"[\w./\\*~-]+", text)
    names = {
        text,
        address,
        *quoted,
        *(word for word in words if re.search(r"\.[A-Za-z]|\w/", word)),
    }
    return {n for n in names if len(n) < 250 and n.isprintable() and any(map(str.isalnum, n))}
