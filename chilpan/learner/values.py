"""Makes a page's values again, from the JSON that worker/encoding.py wrote."""

import base64
import collections
import importlib
import random
import sys
import types
import zlib
from typing import Any

_COLLECTIONS = {each.__name__: each for each in (list, tuple, set, frozenset)}


class Values:
    """Those of one run. With `is_narrow`, integers take 32 bits where they fit."""

    def __init__(self, by_module: dict[str, dict[str, Any]], is_narrow: bool) -> None:
        self._by_module, self._is_narrow = by_module, is_narrow
        self._made: dict[str, Any] = {}  # by label

    def names_in(self, module: str) -> list[str]:
        return list(self._by_module.get(module, ()))

    def restore(self, namespace: dict[str, Any], names: list[str]) -> None:
        for name in names:
            namespace[name] = self._decode(self._by_module[namespace["__name__"]][name])

    def restore_settings(self) -> None:
        for name, encoded in self._by_module.get("", {}).items():
            if name == "random":
                random.setstate(self._decode(encoded))
            elif numpy := sys.modules.get("numpy"):
                value = self._decode(encoded)
                if name == "numpy.random":
                    numpy.random.set_state(value)
                else:
                    (numpy.seterr if name == "numpy.errors" else numpy.set_printoptions)(**value)

    def _decode(self, encoded: Any) -> Any:
        if not isinstance(encoded, list):
            return encoded
        kind, label, *parts = encoded
        if not label:
            return self._make(kind, parts)
        if label not in self._made:
            self._made[label] = self._make(kind, parts)
        return self._made[label]

    def _make(self, kind: str, parts: list[Any]) -> Any:
        if kind in _COLLECTIONS:
            return _COLLECTIONS[kind](map(self._decode, parts[0]))
        match kind:
            case "dict":
                return dict(zip(*(map(self._decode, each) for each in parts), strict=True))
            case "complex":
                return complex(*parts)
            case "range":
                return range(*parts)
            case "Random":
                (generator := random.Random()).setstate(self._decode(parts[0]))
                return generator
            case "object":
                return self._object(*parts)
        return self._of_numpy(importlib.import_module("numpy"), kind, parts)

    def _of_numpy(self, numpy: Any, kind: str, parts: list[Any]) -> Any:
        if kind in ("scalar", "memory"):
            items = numpy.frombuffer(zlib.decompress(base64.b64decode(parts[1])), parts[0]).copy()
            return items[0] if kind == "scalar" else items
        if kind == "array":
            memory, (shape, offset, strides) = self._decode(parts[0]), parts[1:]
            array = numpy.ndarray(shape, memory.dtype, memory, offset, strides)
            is_long = self._is_narrow and array.dtype == "int64"
            return array.astype("int32") if is_long and (abs(array) < 2**31).all() else array
        state = self._decode(parts[0])
        (bits := getattr(numpy.random, state["bit_generator"])()).state = state
        generator = getattr(numpy.random, kind)(bits)
        if kind == "RandomState":
            generator.set_state(state)
        return generator

    def _object(self, module: str, name: str, is_tuple: bool, names: Any, values: Any) -> Any:
        """Where its class cannot run in the page, it has only its fields."""
        fields = dict(zip(names, map(self._decode, values), strict=True))
        kind: Any = getattr(sys.modules.get(module) or sys.modules.get("__page__"), name, None)
        if is_tuple:
            return tuple.__new__(kind or collections.namedtuple(name, names), fields.values())
        if kind is None:
            return type(name, (Fields,), {})(**fields)
        vars(made := object.__new__(kind)).update(fields)
        return made


class Fields(types.SimpleNamespace):
    """Stands for an object whose methods need more than the page has."""
