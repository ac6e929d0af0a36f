"""A value as the JSON that learner/values.py reads.

It looks only into types that it knows, so that encoding runs none of the lesson's code.
"""

import random
import sys
from collections.abc import Mapping
from typing import Any

from chilpan.run.outcomes import VariableName

MAX_VALUE_BYTES = 1_000_000
_MAX_PARTS = 2000  # of one value, as each takes time after every step
_NUMBERS = {type(None), bool, int, float}
_TENSORS = ("EagerTensor", "ResourceVariable", "Tensor", "Parameter")


class Unsendable(Exception):
    pass


def _in_order(items: set[Any] | frozenset[Any]) -> list[Any]:
    if not set(map(type, items)) <= _NUMBERS | {str}:  # sorting others could run the lesson's code
        raise Unsendable
    return sorted(items, key=repr)


class Encoder:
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
            raise Unsendable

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
            raise Unsendable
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
            raise Unsendable
        is_tuple = isinstance(value, tuple)
        fields = dict(zip(kind._fields, value, strict=True)) if is_tuple else vars(value)
        name = self._modules[kind.__module__], kind.__qualname__
        members = {member for each in bases for member in vars(each) if member[0] != "_"}
        self.classes[name] = tuple(sorted(members - fields.keys()))
        label, values = self._label(value), self._each(fields.values())
        return ["object", label, *name, is_tuple, list(fields), values]
