"""The folder of frozen pages. Each has an entry there: one JSON file, and its pictures."""

import hashlib
import json
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from chilpan.code.fingerprint import fingerprint
from chilpan.model import FROZEN_FOLDER, AuthorError
from chilpan.store.entries import write_atomically
from chilpan.store.files import file_digest, walk

FORMAT = 1
RESULTS_FILE = "results.json"
_PICTURE = re.compile(r"[0-9a-f]{32}\.(svg|png|jpeg|gif|webp)")
_CONFLICT = re.compile(r"^(<{7}|>{7}) ", re.MULTILINE)
_LFS_POINTER = b"version https://git-lfs.github.com/spec/"


@dataclass(frozen=True)
class FrozenEntry:
    root: Path
    page: str  # its name

    @property
    def folder(self) -> str:
        return f"{FROZEN_FOLDER}/{posixpath.splitext(self.page)[0]}"

    @property
    def path(self) -> str:
        return f"{self.folder}/{RESULTS_FILE}"

    def exists(self) -> bool:
        return (self.root / self.path).exists()

    def read(self) -> dict[str, Any]:
        try:
            text = self._file(RESULTS_FILE).read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise AuthorError(f"{self.path}:1: it is damaged: it is not UTF-8") from None
        if conflict := _CONFLICT.search(text):
            line = text.count("\n", 0, conflict.start()) + 1
            raise AuthorError(f"{self.path}:{line}: it holds the marks of a merge conflict")
        try:
            document = json.loads(text)
        except json.JSONDecodeError as error:
            raise AuthorError(f"{self.path}:{error.lineno}: it is damaged: {error.msg}") from None
        match document:
            case {"format": int(number)} if number > FORMAT:
                raise AuthorError(
                    f"{self.path}:1: it is in format {number}, and this Chilpan reads up to "
                    f"{FORMAT}; upgrade Chilpan"
                )
            case {"format": 1}:
                return document
        raise AuthorError(f"{self.path}:1: it is damaged: it has no format number")

    def picture(self, name: str) -> bytes:
        if not _PICTURE.fullmatch(name):
            raise AuthorError(f"{self.path}:1: it is damaged: {name!r} is no picture's name")
        if not (file := self._file(name)).is_file():
            raise AuthorError(f"{self.folder}/{name} is missing; was it committed?")
        content = _as_committed(file.read_bytes(), file.suffix)
        if picture_name(content, file.suffix) != name:
            raise AuthorError(f"{self.folder}/{name} is not the picture that was frozen")
        return content

    def write(self, document: Mapping[str, Any], pictures: Mapping[str, bytes]) -> None:
        """Pictures are named by their content, so the old entry is whole until one last rename."""
        (folder := self._file(RESULTS_FILE).parent).mkdir(parents=True, exist_ok=True)
        for name, content in pictures.items():
            write_atomically(folder / name, content)
        text = json.dumps(
            {"format": FORMAT, **document}, ensure_ascii=False, indent=1, sort_keys=True
        )
        write_atomically(folder / RESULTS_FILE, f"{text}\n".encode(errors="backslashreplace"))
        for file in folder.iterdir():
            if _PICTURE.fullmatch(file.name) and file.name not in pictures:
                file.unlink()

    def _file(self, name: str) -> Path:
        file = self.root / self.folder / name
        if not file.resolve().is_relative_to(self.root / FROZEN_FOLDER):
            raise AuthorError(f"{self.folder}/{name} is a link that leads out of {FROZEN_FOLDER}/")
        return file


def entries_in(root: Path) -> list[str]:
    """The path of each one's JSON file."""
    files = map(Path, walk(root / FROZEN_FOLDER))
    return [file.relative_to(root).as_posix() for file in files if file.name == RESULTS_FILE]


def picture_name(content: bytes, suffix: str) -> str:
    return fingerprint(_as_committed(content, suffix)) + suffix


def _as_committed(content: bytes, suffix: str) -> bytes:
    """Git may change the line ends of an SVG, and a hook the last of them."""
    return content.replace(b"\r\n", b"\n").strip() if suffix == ".svg" else content


def is_recordable(path: str) -> bool:
    """Whether an entry may name this file: it lies in the project, and is not hidden as .env is."""
    is_outside_or_hidden = re.search(r"^/|^[A-Za-z]:|(^|/)\.|[\\\0]", path)
    return not (is_outside_or_hidden or path.startswith(f"{FROZEN_FOLDER}/"))


def data_fingerprint(file: Path) -> str | None:
    """The same for either kind of line end. None if the data is not on this machine."""
    return _of_data(file, file_digest(file)) if file.is_file() else None


@lru_cache(maxsize=100_000)
def _of_data(file: Path, version: str) -> str | None:
    found = hashlib.sha256()
    with file.open("rb") as stream:
        if (chunk := stream.read(8000)).startswith(_LFS_POINTER):
            return None
        is_text = b"\0" not in chunk  # as Git decides
        while chunk:
            chunk += stream.read(1) if chunk.endswith(b"\r") else b""
            found.update(chunk.replace(b"\r\n", b"\n") if is_text else chunk)
            chunk = stream.read(1 << 20)
    return found.hexdigest()[:32]
