"""Notes each file, folder, variable and module that the lesson's code consults or writes."""

import contextlib
import functools
import os
import sys
import threading
import urllib.parse
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath
from types import ModuleType
from typing import Any

from chilpan.store.files import (
    CHILPAN_FOLDER,
    file_digest,
    is_authors,
    is_installed,
    possible_names,
)
from chilpan.store.inputs import ALL_PACKAGES, ALL_VARIABLES, SESSION_VARIABLE, Inputs, Probe
from chilpan.store.settings import SETTINGS_FILES, from_home
from chilpan.store.trace import Journal, Trace
from chilpan.worker import stack

_DEVICES = ("/proc/", "/sys/", "/dev/", "\\\\.\\")
DIRECTIVE_FILE = "<directive>"  # the file name of code that a page holds
_MAX_MANIFEST_BYTES = 2_000_000


class EffectInPreview(BaseException):
    """Ends a preview that would write a file or start a program."""


class Observer:
    """Records what the lesson reads and writes in a `Trace`. There is one per process."""

    def __init__(self, inputs: Inputs, scratch: Path) -> None:
        self.inputs, self.trace = inputs, Trace()
        self.consulted: set[Probe] = set()  # by the step under way
        self.journal: Journal | None = None  # a server has none
        self.forbids_effects = False  # a preview may leave nothing for a real run to find
        self._made_by_libraries: set[str] = set()
        self._before_appending: dict[str, str] = {}  # the digest of each file that was added to
        self._ignored = (
            *_DEVICES,
            *map(str, [inputs.folders.cache, scratch, Path(sys.prefix, "lib")]),
        )
        self._local = threading.local()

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

    def watch_savers(self, name: str, library: Any) -> None:
        """Called once a library has loaded. These write checkpoints in ways of their own."""
        if name == "torch":
            self._watch(library, "save", lambda _, f=None, *rest: self._make(f), "f")
        elif name == "keras":  # which first asks whether the file is there
            for method in ("save", "save_weights"):
                self._watch(library.Model, method, self._save_model, "filepath")
        elif name == "h5py":
            self._watch(library.File, "__init__", self._open_hdf5, "name", "mode")

    def end_step(self) -> frozenset[Probe]:
        """The inputs that the step consulted, itself or through its child processes."""
        with self.paused():
            for piece in self.journal.news() if self.journal else ():
                self.trace.absorb(piece)
                self.consulted |= piece.inputs.keys()
        consulted, self.consulted = self.consulted, set()
        return frozenset(consulted & self.trace.inputs.keys())

    @contextlib.contextmanager
    def paused(self, is_paused: bool = True) -> Iterator[None]:
        """Stop observing this thread within the block, or with False resume."""
        before, self._local.paused = getattr(self._local, "paused", False), is_paused
        try:
            yield
        finally:
            self._local.paused = before

    def depend_on(self, *probes: Probe) -> None:
        """Called before the code looks, so an edit during the run makes the run stale."""
        self.consulted.update(probes)
        self.may_depend_on(*probes)

    def may_depend_on(self, *probes: Probe) -> None:
        """The run does, but as a guess: no notebook or exercise is to carry these."""
        if new := [probe for probe in probes if probe not in self.trace.inputs]:
            with self.paused():
                self._record(Trace({probe: self.inputs.answer(probe) for probe in new}))

    def _record(self, piece: Trace) -> None:
        if piece.written and self.forbids_effects:
            raise EffectInPreview
        self.trace.absorb(piece)
        if self.journal:
            self.journal.write(piece)

    def depend_on_names(self, text: str) -> None:
        """The files that this text may name."""
        with self.paused():
            names = self.inputs.files.listed_in(text) | possible_names(text)
            self.depend_on(*(Probe("named", name) for name in names))

    def _watch(self, owner: Any, name: str, look: Callable[..., None], *keywords: str) -> None:
        """Call `look` before each call of the function, with its positional arguments and these."""
        original = getattr(owner, name)

        @functools.wraps(original)
        def observed(*args: Any, **kwargs: Any) -> Any:
            if args and not getattr(self._local, "paused", False):
                with self.paused():
                    look(*args, **{name: kwargs[name] for name in keywords if name in kwargs})
            return original(*args, **kwargs)

        if isinstance(owner, ModuleType):
            observed.__module__ = owner.__name__  # where pickle will find it
        setattr(owner, name, observed)
        # shutil and others look a function up in these sets to learn what it can do.
        for able in (getattr(os, name) for name in dir(os) if name.startswith("supports_")):
            if isinstance(able, set) and original in able:
                able.add(observed)

    def _open(self, file: Any, mode: Any = None, flags: int = os.O_RDONLY) -> None:
        if (path := self._recorded_as(file)) is None:
            return
        if flags & (os.O_TRUNC | os.O_EXCL):
            self._make(file)
            return
        if flags & (os.O_WRONLY | os.O_RDWR) and not self._is_in_a_users_cache(file):
            if path not in self.trace.written:
                self._before_appending[path] = file_digest(self.inputs.folders.root / path)
            self._record(Trace(written={path}))
        if not flags & os.O_WRONLY:
            self._read(path)

    def _save_model(self, _: Any, filepath: Any = None, *rest: Any) -> None:
        self._make(filepath)

    def _open_hdf5(self, _: Any, name: Any = None, mode: str = "r", *rest: Any) -> None:
        if mode in ("w", "w-", "x"):
            self._make(name)

    def _make(self, file: Any, folder_descriptor: int = -1) -> None:
        if folder_descriptor == -1 and (path := self._recorded_as(file)):
            if self._is_in_a_users_cache(file):
                self._made_by_libraries.add(path)
            else:
                self._record(Trace(written={path}, made={path}))

    def _make_folder(self, folder: Any, mode: int, folder_descriptor: int) -> None:
        if not os.path.exists(folder):
            self._make(folder, folder_descriptor)

    def _rename(self, source: Any, target: Any, *_: int) -> None:
        self._open(source)
        self._make(source)
        self._make(target)

    def _read(self, path: str) -> None:
        probe, file = Probe("file", path), self.inputs.folders.root / path
        if path in self.trace.made:
            self._record(Trace(read_back={path}))
        elif path not in self._made_by_libraries and probe not in self.consulted:
            self.inputs.answers.pop(probe, None)  # a child process may have written it since
            if path in self._before_appending:
                self.inputs.answers[probe] = self._before_appending[path]
            self.depend_on(probe)
            is_small = os.path.isfile(file) and file.stat().st_size < _MAX_MANIFEST_BYTES
            if is_small and not os.path.isabs(path):  # it may list files for native code to read
                listed = self.inputs.files.listed_in(file.read_text("utf-8", "ignore"))
                self.depend_on(*(Probe("named", name) for name in listed))

    def _database(self, file: Any) -> None:
        address = urllib.parse.urlsplit(os.fsdecode(file))
        file = urllib.parse.unquote(address.path) if address.scheme == "file" else file
        if path := self._recorded_as(file):
            self._read(path)
            self._read(f"{path}-wal")

    def _list(self, folder: Any) -> None:
        importing = "importlib" in stack.caller().f_globals.get("__name__", "")
        path = self._recorded_as("." if folder is None else folder)
        if path and not importing and not stack.library_is_loading():
            self.depend_on(Probe("folder", path))

    def _exists(self, file: Any, *_: Any) -> None:
        if not (path := self._recorded_as(file)) or path in self.trace.made:
            return
        # Libraries look all over the machine for programs and fonts.
        if not os.path.isabs(path) or not is_installed(stack.caller_beyond_python()):
            self.depend_on(Probe("exists", path))

    def _path_as_text(self, path: PurePath) -> None:
        if not stack.is_within_pathlib():
            self._may_be_opened(path)

    def _joining(self, *parts: Any) -> None:
        if is_authors(filename := stack.caller().f_code.co_filename) or filename == DIRECTIVE_FILE:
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
        filename = stack.caller().f_code.co_filename
        if not is_installed(filename):
            self.depend_on(Probe("env", name))
            self.depend_on_names(self.inputs.environ.get(name, ""))
        elif not (
            filename.startswith(CHILPAN_FOLDER)
            or SESSION_VARIABLE.fullmatch(name)
            or stack.is_copying_environment()
        ):
            self.depend_on(Probe("env", name))

    def _all_variables(self, _: Any) -> None:
        if not is_installed(stack.caller().f_code.co_filename):
            self.depend_on(ALL_VARIABLES)

    def _process(self, program: Any, command: Any, *_: Any) -> None:
        self._command(command, not is_installed(stack.caller_beyond_python()))

    def _command(self, command: Any, is_authors_command: bool = True) -> None:
        """Note the variables and files that a child process is likely to read."""
        if stack.library_is_loading():
            return
        if is_authors_command and self.forbids_effects:
            raise EffectInPreview
        words = command if isinstance(command, list | tuple) else [command]  # Windows gives a line
        line = " ".join(map(os.fsdecode, words))
        is_python = "python" in line or ".py" in line
        # What a library asks a program for itself, such as `lscpu`, does not follow the terminal.
        if is_python or is_authors_command:
            self.depend_on(ALL_VARIABLES)
        for word in line.split():
            self.depend_on_names(word.strip("'\"();,"))
        for script in self.inputs.files.listed_in(line):
            for path in self.inputs.files.named_by(script):
                self._read(path)
        if is_python:
            self.depend_on(Probe("named", "*.py"))
            self.depend_on(ALL_PACKAGES)

    def _recorded_as(self, file: Any) -> str | None:
        """A path as a trace has it, or None if no result could depend on it."""
        if not isinstance(file, str | bytes | os.PathLike):
            return None
        path, root = os.path.abspath(os.fsdecode(file)), self.inputs.folders.root
        is_ignored = path == sys.prefix or path.startswith(self._ignored) or "__pycache__" in path
        if is_ignored or is_installed(path + os.sep):
            return None
        is_within = Path(path).is_relative_to(root)
        if (not is_within or self._is_in_a_users_cache(path)) and stack.library_is_loading():
            # Of what a library keeps for itself, only its settings matter.
            if path.endswith(SETTINGS_FILES):
                self.depend_on(Probe("settings", from_home(Path(path))))
            return None
        if is_within:
            return Path(path).relative_to(root).as_posix()
        if "__autograph_generated" in path:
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
    "os.system": Observer._command,
    "subprocess.Popen": Observer._process,
    "sqlite3.connect": Observer._database,
}
