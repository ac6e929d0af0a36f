"""What the lesson prints. Descriptors 1 and 2, which C libraries and children share, are a file."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chilpan.model import AuthorError
from chilpan.run.job import MAX_PRINTED_BYTES, PRINTED_TOO_MUCH
from chilpan.run.printed import as_on_a_terminal

# Text under the name of its stream in `sys`, or bytes that went straight to a descriptor.
Printed = list[tuple[str, str] | bytes]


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

    @contextlib.contextmanager
    def recording(self) -> Iterator[Printed]:
        """The block prints as it would anyway, even where its caller has redirected a stream."""
        printed: Printed = []
        position = size()

        def catch_up() -> None:
            if size() > position:
                with self.path.open("rb") as file:
                    file.seek(position)
                    native = file.read()
                if as_on_a_terminal(native) or native.isspace():  # not TensorFlow's chatter alone
                    printed.append(native)

        class Tee:
            def __init__(self, name: str) -> None:
                self._name, self._stream = name, getattr(sys, name)

            def write(self, text: str) -> int:
                nonlocal position
                catch_up()
                written = self._stream.write(text)
                printed.append((self._name, text))
                position = size()
                return written

            def writelines(self, lines: Any) -> None:
                self.write("".join(lines))

            def __getattr__(self, name: str) -> Any:
                return getattr(self._stream, name)

        streams: Any = Tee("stdout"), Tee("stderr")
        with contextlib.redirect_stdout(streams[0]), contextlib.redirect_stderr(streams[1]):
            yield printed
        catch_up()


def replay(printed: Printed) -> None:
    for piece in printed:
        if isinstance(piece, bytes):
            os.write(1, piece)
        else:
            getattr(sys, piece[0]).write(piece[1])


def size() -> int:
    return os.fstat(1).st_size
