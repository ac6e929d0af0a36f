"""Digests of the objects that a piece of code can use. Equal objects agree in any process."""

import copy
import re
import sys
from collections.abc import Collection, Iterator
from pathlib import PurePath
from types import CodeType, FunctionType, ModuleType, SimpleNamespace
from typing import Any

import xxhash

from chilpan.code.project import EVERYTHING
from chilpan.store.files import is_installed
from chilpan.worker import keras_state, pickling
from chilpan.worker.generators import Generator, States, as_generator, global_generator_objects
from chilpan.worker.observe import Observer

_UNCHANGING = (type(None), bool, int, float, complex, bytes, tuple, frozenset, range)
_FILE_NAME = re.compile(r"[\w .:/\\-]*(\.[A-Za-z]\w{0,7}|[/\\][\w-]*)")


class Snapshot:
    """Digests of named values, with a number for each mutable object within them."""

    def __init__(self, observer: Observer, modules: Collection[str]) -> None:
        self.observer, self.modules = observer, frozenset(modules)  # it sees no others' globals
        self.project, self.root = observer.inputs.project, observer.inputs.folders.root
        self.digests: dict[str, str] = {}  # under the names that an author knows them by
        # All that could change, in the order met; and each one's id, to its place there.
        self.objects: list[Any] = global_generator_objects()
        self.numbers = {id(each): number for number, each in enumerate(self.objects)}
        self.generators: dict[str, Generator] = {}  # whose states are left out of the digests
        self.states: States = {}  # as each was met
        self.code: list[tuple[str, str]] = []  # modules, and what was followed in them
        self.file_names: set[str] = set()
        self.unreadable = ""  # the first thing that no digest could be taken of
        self._globals: set[tuple[str, str]] = set()
        self._waiting: list[tuple[str, Any]] = []

    def branch(self) -> "Snapshot":
        """A copy to add more to."""
        other = copy.copy(self)
        containers = ((n, v) for n, v in vars(self).items() if isinstance(v, dict | list | set))
        vars(other).update({name: value.copy() for name, value in containers})
        return other

    def add(self, name: str, value: Any) -> str:
        """Take in a value, and the globals that the functions within it can use. Its digest."""
        self._waiting.append((name, value))
        while self._waiting:
            label, each = self._waiting.pop(0)
            self.file_names.update([each] if type(each) is str else [])
            try:
                with self.observer.paused():
                    self.digests[label] = self._digest(each)
            except Exception as error:  # a value's own way of pickling may raise anything
                self.digests[label] = ""
                self.unreadable = self.unreadable or f"{label} ({pickling.error_summary(error)})"
        return self.digests[name]

    def follow(self, module: str, code: str) -> None:
        """The next `add` takes in the globals that this code can use."""
        with self.observer.paused():
            if (
                (module, code) in self._globals
                or (module, code) in self.code
                or not self.project.module(module)
            ):
                return
            reached = self.project.reach(module, code).globals
        self.code.append((module, code))
        for home in (home for home in reached if home in self.modules):
            names = reached[home]
            present = getattr(sys.modules.get(home), "__dict__", {})
            imported = {found.alias for found in getattr(self.project.module(home), "imports", [])}
            for name in sorted(present.keys() if names is None else names & present.keys()):
                # Of an imported module, the syntax tree has told which names are used.
                is_module = isinstance(present[name], ModuleType)
                is_followed = is_module and (name in imported or f"{home}.{name}" in self.modules)
                if name[:2] != "__" and not is_followed and (home, name) not in self._globals:
                    self._globals.add((home, name))
                    self._waiting.append((f"{home}.{name}", present[name]))

    def _digest(self, value: Any) -> str:
        digest = xxhash.xxh3_128()
        pickler = pickling.Pickler(SimpleNamespace(write=digest.update), self._stand_in)
        pickler.fast = True  # or it would matter whether two equal strings are one object
        pickler.dump(value)
        return digest.hexdigest()

    def _stand_in(self, value: Any) -> Any:
        if type(value) in _UNCHANGING:
            return None
        if type(value) is str or isinstance(value, PurePath):
            path = pickling.within_project(value, self.root)
            text = path[1].lstrip("/\\") if path else str(value)
            if len(text) < 250 and len(self.file_names) < 200 and _FILE_NAME.fullmatch(text):
                self.file_names.add(text)
            return path
        if id(value) in self.numbers:
            return self.numbers[id(value)]
        self.numbers[id(value)] = len(self.objects)
        self.objects.append(value)
        return None if type(value) in (list, dict, set) else self._contents(value)

    def _contents(self, value: Any) -> Any:
        """What stands for an object that pickle would refuse, or know by its name alone."""
        kind, library = type(value), type(value).__module__.partition(".")[0]
        if isinstance(value, ModuleType):
            self.follow(value.__name__, EVERYTHING)
            return value.__name__
        if isinstance(value, type):
            return self._class(value)
        if isinstance(value, FunctionType):
            return self._function(value)
        if isinstance(value, staticmethod | classmethod | property):
            return (getattr(value, "__func__", None) or getattr(value, "fget", None),)
        if callable(value) and (wrapped := getattr(value, "__dict__", {}).get("__wrapped__")):
            return wrapped, getattr(value, "cache_info", tuple)()  # such as a tf.function
        if generator := as_generator(value):
            name = f"generator {len(self.generators)}"
            self.generators[name], self.states[name] = generator, generator.state()
            return name, getattr(getattr(value, "seed_seq", None), "n_children_spawned", 0)
        if keras_state.is_keras_object(value):
            return keras_state.state_of(value)
        if library == "torch" and hasattr(value, "detach"):
            return value.detach().cpu().numpy(), value.grad
        if pickling.is_array(value):
            data = xxhash.xxh3_128(value.ravel().view("u1")).digest()
            return str(value.dtype), value.shape, data
        if library == "pandas" and kind.__name__ in ("DataFrame", "Series"):
            return self._table(value)
        return None

    def _table(self, table: Any) -> Any:
        """Its arrays stay out of `objects`: only pandas may share those between tables."""
        columns = table.items() if table.ndim == 2 else [(table.name, table)]
        parts = table.index, table.attrs, [(name, column.array) for name, column in columns]
        objects, numbers, self.objects, self.numbers = self.objects, self.numbers, [], {}
        try:
            return self._digest(parts)
        finally:
            self.objects, self.numbers = objects, numbers

    def _class(self, kind: type) -> Any:
        name = f"{kind.__module__}.{kind.__qualname__}"
        if not self.project.module(kind.__module__):
            return name
        self.follow(kind.__module__, kind.__qualname__.partition(".")[0])
        members = {
            key: member
            for key, member in vars(kind).items()
            if isinstance(member, FunctionType | staticmethod | classmethod | property)
            or not (key.startswith(("__", "_abc_")) or hasattr(member, "__get__"))
        }
        members.pop("__annotate_func__", None)  # Python 3.14's, which holds the class's namespace
        return name, kind.__bases__, members

    def _function(self, function: FunctionType) -> Any:
        code, module = function.__code__, function.__globals__.get("__name__", "")
        wrapped = getattr(function, "__wrapped__", None)
        own = {k: v for k, v in vars(function).items() if not k.startswith(("_", "cache_"))}
        if is_installed(code.co_filename) and (wrapped or "<locals>" not in code.co_qualname):
            return module, code.co_qualname, wrapped, own
        # A lambda, or a function that a page defines, has no name in the source to be known by.
        # Nor has one whose name is defined twice, as cells often do.
        bindings = getattr(self.project.module(module), "bindings", {})
        defining = bindings.get(code.co_qualname.partition(".")[0], [])
        has_one_def = len(defining) == 1 and defining[0].is_definition
        is_nameless = not has_one_def or code.co_filename.startswith("<")
        codes = list(_codes(code)) if is_nameless else []
        names = [code.co_qualname.partition(".")[0], *(n for c in codes for n in c.co_names)]
        for name in filter(str.isidentifier, names if code.co_filename != "<string>" else []):
            self.follow(module, name)
        body = [
            (c.co_code, c.co_names, [k for k in c.co_consts if type(k) is not CodeType])
            for c in codes
        ]
        cells = [cell.cell_contents for cell in function.__closure__ or ()]
        defaults = function.__defaults__, function.__kwdefaults__
        return module, code.co_qualname, body, cells, defaults, own


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _codes(constant)
