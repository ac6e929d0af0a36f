"""What the lesson prints. Descriptors 1 and 2, which C libraries and children share, are a file."""

import os
from pathlib import Path

from chilpan.model import AuthorError
from chilpan.run.job import MAX_PRINTED_BYTES, PRINTED_TOO_MUCH


class Printing:
    def __init__(self, path: Path) -> None:
        self.path = path
        with path.open("ab") as file:
            os.dup2(file.fileno(), 1)
            os.dup2(file.fileno(), 2)

    def take(self, at_any_size: bool = False) -> bytes:
        """All since the last time. Of more than the limit there is only the start."""
        if (is_too_much := size() > MAX_PRINTED_BYTES) and not at_any_size:
            raise AuthorError(PRINTED_TOO_MUCH)
        with self.path.open("rb") as file:
            printed = file.read(1000 if is_too_much else -1)
        os.ftruncate(1, 0)
        os.lseek(1, 0, os.SEEK_SET)
        return printed


def size() -> int:
    return os.fstat(1).st_size
