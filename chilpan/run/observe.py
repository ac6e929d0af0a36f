"""Inside a worker: note each file, folder, variable and module that the code consults."""

import contextlib
import functools
import json
import os
import sys
import sysconfig
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from types import FrameType
from typing import Any

from chilpan.keep.files import may_name_files
from chilpan.keep.inputs import ALWAYS_WRITTEN, SESSION_VARIABLES, Inputs
from chilpan.keep.store import write_atomically
from chilpan.model import Probe

_OURS = str(Path(__file__).parent.parent) + os.sep
_STANDARD_LIBRARY = sysconfig.get_path("stdlib") + os.sep
_PLUMBING = ("<frozen os>", "<frozen _collections_abc>", os.__file__, __file__)
_MAX_MANIFEST_BYTES = 2_000_000


def is_installed(filename: str) -> bool:
    """Whether a file is covered by the versions of Python and its packages."""
    return (
        filename.startswith(("<frozen", _STANDARD_LIBRARY, _OURS))
        or "site-packages" in filename
        or "dist-packages" in filename
    )


class Observer:
    """One per process: Python's audit hooks cannot be taken out again."""

    def __init__(self, inputs: Inputs) -> None:
        self.inputs = inputs
        self.answers: dict[Probe, str] = {}
        self.written: set[str] = set()  # within the project
        self.replaced: set[str] = set()  # written from the start, so not an input if read later
        self._from_children: Path | None = None
        self._local = threading.local()
        sys.addaudithook(self._audit)
        for name in ("stat", "lstat", "access"):
            setattr(os, name, self._before(getattr(os, name), self._exists))
        environ: Any = type(os.environ)
        environ.__getitem__ = self._before(environ.__getitem__, self._variable, position=1)
        environ.__iter__ = self._before(environ.__iter__, self._all_variables)

    def begin(self, from_children: Path) -> None:
        """A child that the lesson forks writes what it consults to a file."""
        self._pid, self._from_children = os.getpid(), from_children
        self.written, self.replaced = set(), set()

    def collected(self) -> dict[Probe, str]:
        if self._from_children and self._from_children.exists():
            for line in self._from_children.read_text().splitlines():
                kind, name, answer = json.loads(line)
                self.answers.setdefault((kind, name), answer)
        return self.answers

    def note(self, kind: str, name: str) -> None:
        """Called before the code looks, so an edit during the run makes the result stale."""
        with self.paused():
            if (kind, name) not in self.answers:
                self.answers[kind, name] = answer = self.inputs.answer((kind, name))
                if self._from_children and os.getpid() != self._pid:
                    with self._from_children.open("a") as file:
                        file.write(f"{json.dumps([kind, name, answer])}\n")

    def note_code(self, module: str, code: str) -> None:
        with self.paused():
            for probe in self.inputs.of_code(module, code):
                self.note(*probe)

    def note_names(self, text: str) -> None:
        with self.paused():
            names = self.inputs.files.listed_in(text) | set(filter(may_name_files, [text]))
        for name in names:
            self.note("named", name)

    @contextlib.contextmanager
    def paused(self) -> Iterator[None]:
        before, self._local.paused = getattr(self._local, "paused", False), True
        try:
            yield
        finally:
            self._local.paused = before

    def _before(self, function: Any, look: Callable[[Any], None], position: int = 0) -> Any:
        @functools.wraps(function)
        def observed(*args: Any, **kwargs: Any) -> Any:
            if len(args) > position and not getattr(self._local, "paused", False):
                with self.paused():
                    look(args[position])
            return function(*args, **kwargs)

        return observed

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        if event not in _EVENTS or getattr(self._local, "paused", False):
            return
        with self.paused():
            _EVENTS[event](self, *args)

    def _open(self, file: Any, mode: Any = None, flags: int = os.O_RDONLY) -> None:
        if (name := self.relative(file)) is None:
            return
        if flags & (os.O_WRONLY | os.O_RDWR) and not name.startswith(("/", "..")):
            self.written.add(name)
            if flags & os.O_APPEND:
                write_atomically(self.inputs.output_marker(name), ALWAYS_WRITTEN.encode())
        if flags & (os.O_TRUNC | os.O_EXCL):
            self.replaced.add(name)
        elif not flags & os.O_WRONLY:
            self._read(name)

    def _read(self, name: str) -> None:
        if ("file", name) in self.answers or name in self.replaced:
            return
        self.note("file", name)
        path = self.inputs.folders.root / name
        if not os.path.isabs(name) and path.is_file() and path.stat().st_size < _MAX_MANIFEST_BYTES:
            for listed in self.inputs.files.listed_in(path.read_text("utf-8", "ignore")):
                self.note("named", listed)

    def _database(self, file: Any) -> None:
        if name := self.relative(file):
            self._read(name)
            self._read(f"{name}-wal")

    def _list(self, folder: Any) -> None:
        importing = "importlib" in _caller().f_globals.get("__name__", "")
        name = self.relative("." if folder is None else folder)
        if name and not importing and not _library_is_loading():
            self.note("folder", name)

    def _exists(self, file: Any) -> None:
        name = self.relative(file)
        if name and not os.path.isabs(name) and name not in self.written:
            self.note("exists", name)

    def _variable(self, name: Any) -> None:
        if (
            not isinstance(name, str) or ("env", name) in self.answers
        ):  # TensorFlow asks at every step
            return
        caller = _caller()
        if caller.f_code.co_filename.startswith(_OURS):
            return
        if not is_installed(caller.f_code.co_filename):
            self.note("env", name)
            self.note_names(self.inputs.environ.get(name, ""))
        elif not name.startswith(SESSION_VARIABLES) and not _is_copying_environment():
            self.note("env", name)

    def _all_variables(self, _: Any) -> None:
        if not is_installed(_caller().f_code.co_filename):
            self.note("env", "*")

    def _command(self, *args: Any) -> None:
        """Nothing can be seen of a child process, so count all that it is likely to read."""
        if _library_is_loading():
            return
        words = args[1] if len(args) > 1 and isinstance(args[1], list | tuple) else args[:1]
        command = " ".join(os.fsdecode(word) for word in words)
        self.note("env", "*")
        for word in command.split():
            self.note_names(word.strip("'\"();,"))
        for script in self.inputs.files.listed_in(command):
            for name in self.inputs.files.named_by(script):
                self._read(name)
        if "python" in command or ".py" in command:
            self.note("named", "*.py")

    def _unpickle(self, module: str, name: str) -> None:
        if self.inputs.project.module(module):
            self.note_code(module, name)

    def relative(self, file: Any) -> str | None:
        """A path as it is recorded, or None if no result could depend on it."""
        if not isinstance(file, str | bytes | os.PathLike):
            return None
        path = os.path.abspath(os.fsdecode(file))
        folders = self.inputs.folders
        scratch = self._from_children.parent if self._from_children else folders.cache
        ignored = (
            "/proc/",
            "/sys/",
            "/dev/",
            str(folders.cache),
            str(scratch),
            f"{sys.prefix}/lib",
        )
        if (
            path == sys.prefix
            or is_installed(path + os.sep)
            or path.startswith(ignored)
            or "__pycache__" in path
        ):
            return None
        if Path(path).is_relative_to(folders.root):
            return Path(path).relative_to(folders.root).as_posix()
        # Of what a library reads for itself as it loads, only its settings matter.
        if _library_is_loading():
            return path if path.endswith(("keras.json", "matplotlibrc")) else None
        if "__autograph_generated" in path or not os.path.exists(os.path.dirname(path)):
            return None
        nearby = Path(path).parts[:2] == folders.root.parts[:2] and f"{os.sep}." not in path
        return Path(os.path.relpath(path, folders.root)).as_posix() if nearby else path


_EVENTS: dict[str, Callable[..., None]] = {
    "open": Observer._open,
    "sqlite3.connect": Observer._database,
    "os.listdir": Observer._list,
    "os.scandir": Observer._list,
    "subprocess.Popen": Observer._command,
    "os.system": Observer._command,
    "pickle.find_class": Observer._unpickle,
}


def _frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    while frame:
        yield frame
        frame = frame.f_back


def _caller() -> FrameType:
    return next(frame for frame in _frames() if frame.f_code.co_filename not in _PLUMBING)


def _is_copying_environment() -> bool:
    return any(
        frame.f_code.co_name in ("copy", "__iter__")
        for frame, _ in zip(_frames(), range(8), strict=False)
        if frame.f_code.co_filename in _PLUMBING
    )


def _library_is_loading() -> bool:
    for frame in _frames():
        if not is_installed(name := frame.f_code.co_filename) and not name.startswith("<"):
            return False
        if frame.f_code.co_name == "<module>" and frame.f_globals.get("__name__") != "__main__":
            return is_installed(name)
    return False
