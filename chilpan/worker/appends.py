"""What replayed calls would have appended to files.

It is written only if the page goes on to look at the file, so that a log of trainings gains no
line for a training that did not happen.
"""

from pathlib import Path


class Appends:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._owed: dict[str, list[tuple[int, bytes]]] = {}  # to each file, by position

    def size(self, path: str) -> int:
        file = self.root / path
        owed = sum(len(data) for _, data in self._owed.get(path, []))
        return owed + (file.stat().st_size if file.is_file() else 0)

    def content(self, path: str) -> bytes:
        file = self.root / path
        content = file.read_bytes() if file.is_file() else b""
        for position, data in self._owed.get(path, []):
            content = content[:position] + data + content[position:]
        return content

    def owe(self, path: str, data: bytes) -> None:
        position = self.size(path)
        self._owed.setdefault(path, []).append((position, data))

    def catch_up(self, path: str) -> None:
        if path in self._owed:
            (self.root / path).write_bytes(self.content(path))
            del self._owed[path]
