"""Pickling a kept call's value, so that it comes back as the call would have returned it."""

import os
import pickle
import re
import sys
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from chilpan.worker import keras_state


class NotKept(Exception):
    """Why a call cannot be replayed."""


class Pickler(pickle.Pickler):
    """Writes what `stand_in` gives for an object in its place, unless that is None."""

    def __init__(self, file: Any, stand_in: Callable[[Any], Any]) -> None:
        super().__init__(file, protocol=5)
        self.stand_in = stand_in

    def persistent_id(self, value: Any) -> Any:
        return self.stand_in(value)

    def reducer_override(self, value: Any) -> Any:
        return keras_state.reduced(value) if keras_state.is_keras_object(value) else NotImplemented

    def dump(self, value: Any) -> None:
        """Under a lesson's own high limit, a deep value would overflow the C stack."""
        limit = sys.getrecursionlimit()
        depth = sum(1 for _ in traceback.walk_stack(sys._getframe()))
        sys.setrecursionlimit(min(limit, 3 * depth + 1000))
        try:
            super().dump(value)
        finally:
            sys.setrecursionlimit(limit)


def within_project(value: Any, root: Path) -> tuple[str, str] | None:
    """A stand-in for a path that must follow the project when it moves."""
    if type(value) is str and value.startswith(str(root)):
        rest = value.removeprefix(str(root))
        return ("text", rest) if rest[:1] in ("", "/", os.sep) else None  # a sibling's name
    if isinstance(value, Path) and value.is_relative_to(root):
        return "path", value.relative_to(root).as_posix()
    return None


def dump(values: Sequence[Any], file: Any, shared: Sequence[Any], root: Path) -> set[str]:
    """Objects that existed before the call are written as their places in `shared`.

    Returns the words that the values hold, as far as they could be names that Keras gave.
    """
    words: set[str] = set()
    places = {id(each): place for place, each in enumerate(shared)}
    views = _Views(shared)

    def stand_in(value: Any) -> Any:
        if type(value) in (int, float):
            return None
        if id(value) in places:
            return "shared", places[id(value)]
        if view := views.stand_in(value):
            return view
        if type(value) is object:
            raise NotKept("pickle loses the identity of a bare object()")
        if type(value) is str and len(value) < 100_000:
            words.update(re.findall(r"\w+", value))
        elif keras_state.is_keras_object(value):
            if reason := keras_state.why_pickle_fails(value):
                raise NotKept(reason)
            words.update(re.findall(r"'name': '(\w+)", repr(value.get_config())))
        return within_project(value, root)

    pickler = Pickler(file, stand_in)
    try:
        for value in values:
            pickler.dump(value)
    except (NotKept, OSError):
        raise
    except Exception as error:
        raise NotKept(f"pickle cannot save its value ({error_summary(error)})") from None
    return words


class _Views:
    """Finds NumPy arrays that share memory, so that they are stored as views.

    Pickle would give each array memory of its own, where Python has one look into another.
    """

    def __init__(self, earlier: Sequence[Any]) -> None:
        self._by_owner: dict[int, list[Any]] = {}
        self._has_tables = False
        for array in filter(is_array, earlier):
            self._relatives(array).append(array)

    def stand_in(self, value: Any) -> tuple[str, tuple[Any, ...]] | None:
        # pandas shares memory between its tables, but copies before it writes.
        self._has_tables |= type(value).__module__.startswith("pandas")
        if self._has_tables or not is_array(value) or not value.flags.writeable:
            return None
        relatives, numpy = self._relatives(value), sys.modules["numpy"]
        if any(array is value for array in relatives):
            return None
        for array in (each for each in relatives if numpy.shares_memory(each, value)):
            layout = (
                value.shape,
                value.dtype,
                array,
                value.ctypes.data - array.ctypes.data,
                value.strides,
            )
            try:
                numpy.ndarray(*layout)
            except (TypeError, ValueError):
                raise NotKept("its arrays overlap in a way that pickle loses") from None
            return "view", layout
        if len(relatives) < 100:  # comparing thousands of rows would take too long
            relatives.append(value)
        return None

    def _relatives(self, array: Any) -> list[Any]:
        return self._by_owner.setdefault(id(array if array.base is None else array.base), [])


def is_array(value: Any) -> bool:
    return type(value).__name__ == "ndarray" and not value.dtype.hasobject


class Unpickler(pickle.Unpickler):
    def __init__(self, file: Any, shared: Sequence[Any], root: Path) -> None:
        super().__init__(file)
        self.shared, self.root = shared, root

    def persistent_load(self, stand_in: Any) -> Any:
        kind, rest = stand_in
        if kind == "shared":
            return self.shared[rest]
        if kind == "view":
            return sys.modules["numpy"].ndarray(*rest)
        return self.root / rest if kind == "path" else f"{self.root}{rest}"


def error_summary(error: Exception) -> str:
    return f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0][:120]}"
