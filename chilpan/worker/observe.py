"""Notes each file, folder, variable and module that the lesson's code consults or writes."""

import contextlib
import functools
import itertools
import os
import pickle
import sys
import threading
import urllib.parse
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath
from types import FrameType
from typing import Any

from chilpan.store.entries import pickles_in
from chilpan.store.files import CHILPAN_FOLDER, is_authors, is_installed, possible_names
from chilpan.store.inputs import ALL_PACKAGES, ALL_VARIABLES, SESSION_VARIABLE, Inputs, Probe
from chilpan.store.settings import SETTINGS_FILES, from_home
from chilpan.store.trace import Trace
from chilpan.worker.appends import Appends

_PLUMBING = ("<frozen os>", "<frozen _collections_abc>", os.__file__, __file__)
_DEVICES = ("/proc/", "/sys/", "/dev/", "\\\\.\\")
DIRECTIVE_FILE = "<directive>"  # the file name of code that a page holds
_MAX_MANIFEST_BYTES = 2_000_000


class Observer:
    """Records what the lesson reads and writes in a `Trace`. There is one per process."""

    def __init__(self, inputs: Inputs, scratch: Path) -> None:
        self.inputs, self.trace = inputs, Trace()
        self.importing = 0  # how many imports are under way
        self.read_by_imports: dict[Probe, str] = {}  # any later code may depend on these
        self.variables_set: dict[str, str | None] = {}
        self.appends = Appends(inputs.folders.root)
        self._made_by_libraries: set[str] = set()
        self._ignored = (
            *_DEVICES,
            *map(str, [inputs.folders.cache, scratch, Path(sys.prefix, "lib")]),
        )
        self._scratch, self._local = scratch, threading.local()
        self.become_worker()

        def audit(event: str, args: tuple[Any, ...]) -> None:
            if event in _EVENTS and not getattr(self._local, "paused", False):
                with self.paused():
                    _EVENTS[event](self, *args)

        sys.addaudithook(audit)  # Python calls a method four times as slowly here
        # Python audits neither of these. On Windows, os.path's tests do not even call os.stat.
        for name in ("stat", "lstat", "access"):
            self._watch(os, name, self._exists)
        for name in ("exists", "isfile", "isdir"):
            self._watch(os.path, name, self._exists)
        self._watch(type(os.environ), "__getitem__", lambda _, name: self._variable(name))
        self._watch(type(os.environ), "__iter__", self._all_variables)
        # Native code opens files unseen, but Python builds their paths and turns them into text.
        for name in ("__fspath__", "__str__", "as_posix"):
            self._watch(PurePath, name, self._path_as_text)
        self._watch(os.path, "join", self._joining)

    def become_worker(self) -> None:
        """Mark this process as the worker. A child that it forks writes its probes to a file."""
        self._pid = os.getpid()
        self._from_children = self._scratch / f"{self._pid}.probes"

    @contextlib.contextmanager
    def tracing(self, inputs: Inputs) -> Iterator[Trace]:
        """A trace of the block alone, which the trace around it then absorbs."""
        outer_inputs, outer = self.inputs, self.trace
        self.inputs, self.trace = inputs, Trace()
        try:
            yield self.trace
        finally:
            with self.paused():
                self.trace.inputs = dict(pickles_in(self._from_children)) | self.trace.inputs
            outer.absorb(self.trace)
            self.inputs, self.trace = outer_inputs, outer

    @contextlib.contextmanager
    def paused(self, is_paused: bool = True) -> Iterator[None]:
        """Stop observing this thread within the block, or with False resume."""
        before, self._local.paused = getattr(self._local, "paused", False), is_paused
        try:
            yield
        finally:
            self._local.paused = before

    def depend_on(self, probe: Probe, is_import: bool = False) -> None:
        """Called before the code looks, so an edit during the run makes the run stale."""
        with self.paused():
            self.trace.inputs.setdefault(probe, answer := self.inputs.answer(probe))
            if self.importing or is_import:
                self.read_by_imports.setdefault(probe, answer)
            if os.getpid() != self._pid:
                with self._from_children.open("ab") as file:
                    file.write(pickle.dumps((probe, answer)))

    def absorb(self, trace: Trace) -> None:
        """Take in the trace of a call that is replayed."""
        self.trace.absorb(trace)
        if self.importing:
            self.read_by_imports = trace.inputs | self.read_by_imports

    def depend_on_code(self, module: str, code: str) -> None:
        with self.paused():
            for probe in self.inputs.of_code(module, code):
                self.depend_on(probe)

    def depend_on_names(self, text: str) -> None:
        """The files that this text may name."""
        with self.paused():
            for name in self.inputs.files.listed_in(text) | possible_names(text):
                self.depend_on(Probe("named", name))

    def _watch(self, owner: Any, name: str, look: Callable[..., None]) -> None:
        original = getattr(owner, name)

        @functools.wraps(original)
        def observed(*args: Any, **kwargs: Any) -> Any:
            if args and not getattr(self._local, "paused", False):
                with self.paused():
                    look(*args)
            return original(*args, **kwargs)

        observed.__module__ = owner.__name__  # where pickle will find it
        setattr(owner, name, observed)
        # shutil and others look a function up in these sets to learn what it can do.
        for able in (getattr(os, name) for name in dir(os) if name.startswith("supports_")):
            if isinstance(able, set) and original in able:
                able.add(observed)

    def _open(self, file: Any, mode: Any = None, flags: int = os.O_RDONLY) -> None:
        if (path := self._recorded_as(file)) is None:
            return
        if flags & (os.O_WRONLY | os.O_RDWR) and not self._is_in_a_users_cache(file):
            self.trace.written.add(path)
        if flags & os.O_APPEND and path not in self.trace.made:
            self.trace.appended.setdefault(path, self.appends.size(path))
        if flags & (os.O_TRUNC | os.O_EXCL):
            self._make(file)
        elif not flags & os.O_WRONLY:
            self._read(path)

    def _make(self, file: Any, folder_descriptor: int = -1) -> None:
        if folder_descriptor == -1 and (path := self._recorded_as(file)):
            self.appends.catch_up(path)
            if self._is_in_a_users_cache(file):
                self._made_by_libraries.add(path)
            else:
                self.trace.written.add(path)
                self.trace.made.add(path)

    def _make_folder(self, folder: Any, mode: int, folder_descriptor: int) -> None:
        if not os.path.exists(folder):
            self._make(folder, folder_descriptor)

    def _rename(self, source: Any, target: Any, *_: int) -> None:
        self._open(source)
        self._make(source)
        self._make(target)

    def _read(self, path: str) -> None:
        self.appends.catch_up(path)
        if path in self.trace.made:
            self.trace.read_back.add(path)
        elif path not in self._made_by_libraries and Probe("file", path) not in self.trace.inputs:
            self.depend_on(Probe("file", path))
            file = self.inputs.folders.root / path
            is_small = os.path.isfile(file) and file.stat().st_size < _MAX_MANIFEST_BYTES
            if is_small and not os.path.isabs(path):  # it may list files for native code to read
                for listed in self.inputs.files.listed_in(file.read_text("utf-8", "ignore")):
                    self.depend_on(Probe("named", listed))

    def _database(self, file: Any) -> None:
        address = urllib.parse.urlsplit(os.fsdecode(file))
        file = urllib.parse.unquote(address.path) if address.scheme == "file" else file
        if path := self._recorded_as(file):
            self._read(path)
            self._read(f"{path}-wal")

    def _list(self, folder: Any) -> None:
        importing = "importlib" in _caller().f_globals.get("__name__", "")
        path = self._recorded_as("." if folder is None else folder)
        if path and not importing and not _library_is_loading():
            self.depend_on(Probe("folder", path))

    def _exists(self, file: Any, *_: Any) -> None:
        path = self._recorded_as(file)
        if path and not os.path.isabs(path) and path not in self.trace.made:
            self.appends.catch_up(path)
            self.depend_on(Probe("exists", path))

    def _path_as_text(self, path: PurePath) -> None:
        within_python = itertools.takewhile(
            _is_pythons_own, (f.f_code.co_filename for f in _frames())
        )
        if not any("pathlib" in filename for filename in within_python):
            self._may_be_opened(path)

    def _joining(self, *parts: Any) -> None:
        if is_authors(filename := _caller().f_code.co_filename) or filename == DIRECTIVE_FILE:
            self._may_be_opened(os.path.join(*parts))

    def _may_be_opened(self, file: Any) -> None:
        if (path := self._recorded_as(file)) and not path.endswith(".py"):
            # A folder that the lesson's text does not name is a library's own, and may be vast.
            texts = (module.text for module in self.inputs.project.found.values() if module)
            if not os.path.isdir(file) or any(os.path.basename(path) in text for text in texts):
                self.depend_on(Probe("named", path))

    def _variable(self, name: Any) -> None:
        if not isinstance(name, str) or Probe("env", name) in self.trace.inputs:
            return  # TensorFlow asks at every step
        filename = _caller().f_code.co_filename
        if not is_installed(filename):
            self.depend_on(Probe("env", name))
            self.depend_on_names(self.inputs.environ.get(name, ""))
        elif not (
            filename.startswith(CHILPAN_FOLDER)
            or SESSION_VARIABLE.fullmatch(name)
            or _is_copying_environment()
        ):
            self.depend_on(Probe("env", name))

    def _all_variables(self, _: Any) -> None:
        if not is_installed(_caller().f_code.co_filename):
            self.depend_on(ALL_VARIABLES)

    def _set_variable(self, name: Any, value: Any = None) -> None:
        if not _library_is_loading():
            self.variables_set[os.fsdecode(name)] = value

    def _command(self, command: Any) -> None:
        """Note the variables and files that a child process is likely to read."""
        if _library_is_loading():
            return
        words = command if isinstance(command, list | tuple) else [command]  # Windows gives a line
        line = " ".join(map(os.fsdecode, words))
        is_python = "python" in line or ".py" in line
        # What a library asks a program for itself, such as `lscpu`, does not follow the terminal.
        if is_python or not is_installed(_caller_beyond_python()):
            self.depend_on(ALL_VARIABLES)
        for word in line.split():
            self.depend_on_names(word.strip("'\"();,"))
        for script in self.inputs.files.listed_in(line):
            for path in self.inputs.files.named_by(script):
                self._read(path)
        if is_python:
            self.depend_on(Probe("named", "*.py"))
            self.depend_on(ALL_PACKAGES)

    def _unpickle(self, module: str, name: str) -> None:
        if self.inputs.project.module(module):
            self.depend_on_code(module, name)

    def _recorded_as(self, file: Any) -> str | None:
        """A path as a trace has it, or None if no result could depend on it."""
        if not isinstance(file, str | bytes | os.PathLike):
            return None
        path, root = os.path.abspath(os.fsdecode(file)), self.inputs.folders.root
        is_ignored = path == sys.prefix or path.startswith(self._ignored) or "__pycache__" in path
        if is_ignored or is_installed(path + os.sep):
            return None
        is_within = Path(path).is_relative_to(root)
        if (not is_within or self._is_in_a_users_cache(path)) and _library_is_loading():
            # Of what a library keeps for itself, only its settings matter.
            if path.endswith(SETTINGS_FILES):
                self.depend_on(Probe("settings", from_home(Path(path))))
            return None
        if is_within:
            return Path(path).relative_to(root).as_posix()
        if "__autograph_generated" in path or not os.path.exists(os.path.dirname(path)):
            return None
        nearby = Path(path).parts[:2] == root.parts[:2] and f"{os.sep}." not in path
        return Path(os.path.relpath(path, root) if nearby else path).as_posix()

    def _is_in_a_users_cache(self, file: Any) -> bool:
        """Whether it is in a hidden folder such as ~/.keras, and the project is not."""
        path, home = Path(os.path.abspath(os.fsdecode(file))), Path(os.path.expanduser("~"))
        if path == home or not path.is_relative_to(home):
            return False
        top = path.relative_to(home).parts[0]
        return top[0] == "." and not self.inputs.folders.root.is_relative_to(home / top)


_EVENTS: dict[str, Callable[..., None]] = {
    "open": Observer._open,
    "os.remove": Observer._make,
    "os.rename": Observer._rename,
    "os.mkdir": Observer._make_folder,
    "os.listdir": Observer._list,
    "os.scandir": Observer._list,
    "os.putenv": Observer._set_variable,
    "os.unsetenv": Observer._set_variable,
    "os.system": Observer._command,
    "subprocess.Popen": lambda observer, _, command, *rest: observer._command(command),
    "sqlite3.connect": Observer._database,
    "pickle.find_class": Observer._unpickle,
}


def _frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    while frame:
        yield frame
        frame = frame.f_back


def _caller() -> FrameType:
    return next(frame for frame in _frames() if frame.f_code.co_filename not in _PLUMBING)


def _caller_beyond_python() -> str:
    """The file of the nearest frame that is the author's or a library's."""
    files = (frame.f_code.co_filename for frame in _frames())
    return next((file for file in files if not _is_pythons_own(file) and file != __file__), "")


def _is_pythons_own(filename: str) -> bool:
    return is_installed(filename) and "-packages" not in filename


def _is_copying_environment() -> bool:
    nearest = (frame.f_code for frame, _ in zip(_frames(), range(8), strict=False))
    return any(c.co_name in ("copy", "__iter__") and c.co_filename in _PLUMBING for c in nearest)


def _library_is_loading() -> bool:
    for frame in _frames():
        if not is_installed(name := frame.f_code.co_filename) and not name.startswith("<"):
            return False
        if frame.f_code.co_name == "<module>" and frame.f_globals.get("__name__") != "__main__":
            return is_installed(name)
    return False
