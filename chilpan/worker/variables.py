"""Records the lesson's variables after each step, as JSON that learner/values.py reads.

It looks only into types that it knows, so that recording runs none of the lesson's code.
"""

import base64
import functools
import json
import marshal
import random
import sys
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import BuiltinFunctionType, FunctionType, ModuleType
from typing import Any

from chilpan.code.ipython import SHELLS_NAME
from chilpan.model import checksum_of
from chilpan.run.outcomes import SETTINGS, Changes, Variable, VariableName
from chilpan.run.printed import without_private_paths

MAX_VALUE_BYTES, MAX_PAGE_BYTES = 1_000_000, 4_000_000
_MAX_PARTS = 2000  # of one value, as each takes time after every step
_NUMBERS = {type(None), bool, int, float}
_CACHED = type(functools.cache(len))
_TENSORS = ("EagerTensor", "ResourceVariable", "Tensor", "Parameter")

Namespaces = Mapping[str, dict[str, Any]]  # of the project's modules, by name


class _Unsendable(Exception):
    pass


class Recorder:
    def __init__(self, root: Path, environ: Mapping[str, str]) -> None:
        self._root = root
        self._private = [text for text in environ.values() if len(text) >= 16]  # such as a token
        self._seen: dict[VariableName, bytes | int] = {}  # its content, or else its identity
        self._room = MAX_PAGE_BYTES

    def changes(self, namespaces: Namespaces) -> Changes:
        """What has changed since the last call."""
        found: dict[VariableName, Variable | None] = dict.fromkeys(self._seen)
        # A lesson with cells is `__main__` as well, and a notebook has no name to import it by.
        modules = {each.get("__name__"): name for name, each in namespaces.items()}
        modules |= {name: name for name in namespaces}
        labels: dict[int, tuple[str, Any]] = {}
        for key, value in [*_variables(namespaces), *_settings()]:
            encoder = _Encoder(":".join(key), labels, modules)
            try:
                if self._seen.get(key) == id(value) and not isinstance(value, list | dict):
                    raise _Unsendable
                encoded = encoder.encode(value)
                mark: bytes | int = marshal.dumps(encoded, 2)
            except Exception:  # whatever the cause, the page's own run must go on
                encoded, mark = None, id(value)
            if self._seen.get(key) == mark:
                del found[key]
            else:
                self._seen[key] = mark
                is_encoded = isinstance(mark, bytes)
                found[key] = self._variable(encoded, encoder) if is_encoded else Variable()
        for key in (key for key, each in found.items() if each is None):
            del self._seen[key]
        return tuple(found.items())

    def _variable(self, encoded: Any, encoder: "_Encoder") -> Variable:
        texts = "\n".join(encoder.texts)
        if without_private_paths(texts, self._root) != texts or any(
            each in texts for each in self._private
        ):
            return Variable()
        try:
            text = json.dumps(encoded, separators=(",", ":"), default=_packed)
        except ValueError:  # an integer with too many digits
            return Variable()
        if len(text) > min(MAX_VALUE_BYTES, self._room):
            return Variable()
        self._room -= len(text)
        classes = tuple(sorted(encoder.classes.items()))
        return Variable(text, classes, encoder.has_tensor, encoder.needs_numpy, checksum_of(text))


def _packed(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 1)).decode()


def _variables(namespaces: Namespaces) -> Iterator[tuple[VariableName, Any]]:
    for module, namespace in namespaces.items():
        for name, value in list(namespace.items()):
            is_history = "get_ipython" in namespace and SHELLS_NAME.fullmatch(name)
            if not (name.startswith("__") or is_history or _is_as_defined(name, value)):
                yield (module, name), value


def _is_as_defined(name: str, value: Any) -> bool:
    """Whether it is code that its `def`, `class` or `import` would make again."""
    kind = type(value)
    if kind is _CACHED:
        return not value.cache_info().currsize
    if kind is FunctionType:
        defaults = [*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values()]
        remembers = any(type(each) in (list, dict, set) and each for each in defaults)
        has_attributes = vars(value).keys() - {"__wrapped__"}
        return value.__name__ == name and not (remembers or has_attributes)
    if kind is BuiltinFunctionType or issubclass(kind, type):
        return bool(value.__name__ == name)
    return issubclass(kind, ModuleType)


def _settings() -> Iterator[tuple[VariableName, Any]]:
    yield (SETTINGS, "random"), random.getstate()
    if numpy := sys.modules.get("numpy"):
        options = numpy.get_printoptions()
        yield (SETTINGS, "numpy.print"), {k: v for k, v in options.items() if k != "override_repr"}
        yield (SETTINGS, "numpy.errors"), numpy.geterr()
    if generator := sys.modules.get("numpy.random"):
        yield (SETTINGS, "numpy.random"), generator.get_state(legacy=False)


def _in_order(items: set[Any] | frozenset[Any]) -> list[Any]:
    if not set(map(type, items)) <= _NUMBERS | {str}:  # sorting others could run the lesson's code
        raise _Unsendable
    return sorted(items, key=repr)


class _Encoder:
    """Of one variable. What can change in place has a label, which its other holders share."""

    def __init__(
        self, name: str, labels: dict[int, tuple[str, Any]], modules: Mapping[Any, str]
    ) -> None:
        self._name, self._labels, self._modules = name, labels, modules
        self._parts = self._bytes = 0
        self.texts: list[str] = []
        self.classes: dict[VariableName, tuple[str, ...]] = {}  # with their methods' names
        self.has_tensor = self.needs_numpy = False

    def encode(self, value: Any) -> Any:
        kind = type(value)
        if kind in _NUMBERS:
            return value
        self._parts += 1
        self._take(len(value) if kind in (str, list, tuple, set, frozenset, dict) else 0)
        if kind is str:
            self.texts.append(value)
            return value
        if kind in (list, tuple, set, frozenset):
            items = value if kind in (list, tuple) else _in_order(value)
            return [kind.__name__, self._label(value), self._each(items)]
        if kind is dict:
            return ["dict", self._label(value), self._each(value), self._each(value.values())]
        if kind is complex:
            return ["complex", "", value.real, value.imag]
        if kind is range:
            return ["range", "", value.start, value.stop, value.step]
        if kind is random.Random:
            return ["Random", self._label(value), self.encode(value.getstate())]
        library = kind.__module__.partition(".")[0]
        if library in ("tensorflow", "torch") and kind.__name__ in _TENSORS:
            self._take(0, value.shape.numel() if library == "torch" else value.shape.num_elements())
            self.has_tensor = True
            return self.encode((value.detach().cpu() if library == "torch" else value).numpy())
        return self._of_numpy(value) if library == "numpy" else self._object(value)

    def _each(self, items: Any) -> list[Any]:
        is_plain = set(map(type, items)) <= _NUMBERS
        return list(items) if is_plain else [self.encode(each) for each in items]

    def _take(self, size: int, to_come: int = 0) -> None:
        self._bytes += size
        if self._parts > _MAX_PARTS or self._bytes + to_come > MAX_VALUE_BYTES:
            raise _Unsendable

    def _label(self, value: Any) -> str:
        if type(value) in (tuple, frozenset):
            return ""
        # The value is kept, or a later one could take its id.
        return self._labels.setdefault(id(value), (f"{self._name}:{self._parts}", value))[0]

    def _of_numpy(self, value: Any) -> Any:
        numpy, kind = sys.modules["numpy"], type(value)
        self.needs_numpy = True
        if kind.__name__ == "Generator":
            return ["Generator", self._label(value), self.encode(value.bit_generator.state)]
        if kind.__name__ == "RandomState":
            return ["RandomState", self._label(value), self.encode(value.get_state(legacy=False))]
        is_scalar = isinstance(value, numpy.generic)
        if not (is_scalar or kind is numpy.ndarray) or value.dtype.char not in "?bBhHiIlLqQefdFDU":
            raise _Unsendable
        self._take(0, value.nbytes)
        if value.dtype.char == "U":
            self.texts += value.ravel().tolist()
        if is_scalar:
            return ["scalar", "", value.dtype.str, value.tobytes()]
        # A view comes with the array that it looks into, so that a change to one shows in both.
        owner = value.base
        if not (type(owner) is kind and owner.dtype == value.dtype and value.size):
            owner = value
        if not owner.flags.forc or owner.nbytes > MAX_VALUE_BYTES:
            owner = value = value if value.flags.forc else value.copy()
        self._take(owner.nbytes)
        start, own_start = (each.__array_interface__["data"][0] for each in (owner, value))
        layout = [list(value.shape), own_start - start, list(value.strides)]
        self._parts += 1
        memory = ["memory", self._label(owner) + "*", value.dtype.str, owner.tobytes("A")]
        self._parts += 1
        return ["array", self._label(value), memory, *layout]

    def _object(self, value: Any) -> Any:
        """An instance of one of the project's plain classes, such as a dataclass."""
        kind = type(value)
        bases = [each for each in kind.__mro__ if each not in (object, tuple)]
        if not bases or any(each.__module__ not in self._modules for each in bases):
            raise _Unsendable
        is_tuple = isinstance(value, tuple)
        fields = dict(zip(kind._fields, value, strict=True)) if is_tuple else vars(value)
        name = self._modules[kind.__module__], kind.__qualname__
        members = {member for each in bases for member in vars(each) if member[0] != "_"}
        self.classes[name] = tuple(sorted(members - fields.keys()))
        label, values = self._label(value), self._each(fields.values())
        return ["object", label, *name, is_tuple, list(fields), values]
