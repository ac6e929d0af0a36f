"""NumPy with the 64-bit integers that it has on a desktop. In a browser they take 32 bits.

Only the lesson and the learner get it, since compiled libraries expect the browser's own.
"""

import builtins
import contextlib
import types
from collections.abc import Iterator
from typing import Any

_MAKE_ARRAYS = {"arange", "array", "asarray", "full"}
_TAKE_A_TYPE = {"zeros", "ones", "eye"}
_SUMS = {"sum", "prod", "cumsum", "cumprod", "dot", "outer"}


@contextlib.contextmanager
def wide_integers(folder: str) -> Iterator[None]:
    """For the modules within this folder."""
    plain = builtins.__import__

    def import_wide(name: str, globals: Any = None, *rest: Any, **options: Any) -> Any:
        module = plain(name, globals, *rest, **options)
        is_ours = str((globals or {}).get("__file__")).startswith(folder)
        is_narrow = is_ours and module.__name__ == "numpy" and module.intp().itemsize == 4
        return _WideNumpy(module) if is_narrow else module

    vars(builtins)["__import__"] = import_wide
    try:
        yield
    finally:
        vars(builtins)["__import__"] = plain


class _WideNumpy(types.ModuleType):
    def __init__(self, numpy: Any) -> None:
        super().__init__("numpy", numpy.__doc__)
        self._numpy = numpy

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._numpy, name)
        if name in _MAKE_ARRAYS | _TAKE_A_TYPE | _SUMS or isinstance(found, self._numpy.ufunc):
            found = _WideFunction(self._numpy, found, name)
        setattr(self, name, found)
        return found

    def bincount(self, x: Any, /, *rest: Any, **options: Any) -> Any:
        """The browser's own refuses wide integers."""
        x = x.astype("int32") if getattr(x, "dtype", None) == "int64" else x
        counts = self._numpy.bincount(x, *rest, **options)
        return counts.astype("int64") if counts.dtype == "int32" else counts

    def __dir__(self) -> list[str]:
        return dir(self._numpy)


class _WideFunction:
    """Widens only where NumPy would choose the width: for Python's own integers."""

    def __init__(self, numpy: Any, function: Any, name: str) -> None:
        self._numpy, self._function, self._name = numpy, function, name
        self.__doc__ = function.__doc__

    def __getattr__(self, name: str) -> Any:
        return getattr(self._function, name)

    def __repr__(self) -> str:
        return repr(self._function)

    def __call__(self, *given: Any, **options: Any) -> Any:
        if options.get("dtype") is int:
            options["dtype"] = "int64"
        if given and not options.get("dtype") and all(map(_is_integers, given)):
            if self._name not in _MAKE_ARRAYS | _TAKE_A_TYPE:
                given = self._numpy.asarray(given[0], "int64"), *given[1:]
            elif self._name in _MAKE_ARRAYS and all(map(_is_integers, options.values())):
                options["dtype"] = "int64"
        return self._function(*given, **options)


def _is_integers(value: Any) -> bool:
    if type(value) in (list, tuple, range):
        return bool(value) and all(map(_is_integers, value))
    return type(value) is int and abs(value) < 2**63
