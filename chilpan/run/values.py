"""Which arguments can name a kept call, and which values come back whole from pickle."""

import dataclasses
import enum
import hashlib
import io
import pickle
import sys
from pathlib import Path, PurePath
from typing import Any


class NotKept(Exception):
    pass


def describe_arguments(
    args: tuple[Any, ...], kwargs: dict[str, Any], root: Path
) -> tuple[str, list[Any]]:
    """Text that equal arguments share in any process, and the code and strings among them."""
    mentions: list[Any] = []
    parts = [_describe(value, root, mentions) for value in args]
    parts += [f"{name}={_describe(kwargs[name], root, mentions)}" for name in sorted(kwargs)]
    return ", ".join(parts), mentions


def _describe(value: Any, root: Path, mentions: list[Any]) -> str:
    kind = type(value)
    if isinstance(value, PurePath):
        value = (value.relative_to(root) if value.is_relative_to(root) else value).as_posix()
        return f"Path({_describe(value, root, mentions)})"
    if kind is str:
        mentions.append(value := value.replace(str(root), "."))
        return repr(value)
    if value is None or kind in (bool, int, float, complex, bytes, range):
        return repr(value)
    if kind.__module__ == "numpy" and getattr(value, "shape", None) == ():
        return f"{kind.__name__}({value.item()!r})"
    if isinstance(value, enum.Enum):
        return f"{_describe(kind, root, mentions)}.{value.name}"
    if isinstance(value, tuple | frozenset):
        parts = [_describe(part, root, mentions) for part in value]
        ordered = parts if isinstance(value, tuple) else sorted(parts)
        return f"{_describe(kind, root, mentions)}({', '.join(ordered)})"
    if dataclasses.is_dataclass(kind):
        fields = tuple(getattr(value, field.name) for field in dataclasses.fields(kind))
        return _describe(kind, root, mentions) + _describe(fields, root, mentions)
    if is_importable(value):
        mentions.append(value)
        return f"{value.__module__}.{value.__qualname__}"
    raise NotKept(f"a {kind.__name__} cannot name a call in a later build")


def is_importable(value: Any) -> bool:
    found: Any = sys.modules.get(getattr(value, "__module__", None) or "")
    for part in getattr(value, "__qualname__", "?").split("."):
        found = getattr(found, part, None)
    return found is value


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if keras := sys.modules.get("keras"):
            if isinstance(value, keras.metrics.Metric | keras.optimizers.Optimizer):
                raise NotKept(f"pickle loses the state of a Keras {type(value).__name__}")
            if isinstance(value, keras.Model) and value.compiled:
                raise NotKept("pickle loses state of a compiled model; return an uncompiled one")
        if type(value) is object:
            raise NotKept("pickle loses the identity of a bare object()")
        return NotImplemented

    def persistent_id(self, value: Any) -> Any:
        """A path within the project must follow the project when it moves."""
        root = getattr(self, "root", None)
        if isinstance(value, Path) and root and value.is_relative_to(root):
            return "path", str(value.relative_to(root))
        if type(value) is str and root and value.startswith(str(root)):
            return "text", value.removeprefix(str(root))
        return None


class _Unpickler(pickle.Unpickler):
    root: Path

    def persistent_load(self, saved: Any) -> Any:
        kind, rest = saved
        return self.root / rest if kind == "path" else f"{self.root}{rest}"


def dump(value: Any, root: Path) -> bytes:
    pickler: Any = _Pickler(buffer := io.BytesIO())
    pickler.root = root
    try:
        pickler.dump(value)
    except NotKept:
        raise
    except Exception as error:
        raise NotKept(f"pickle cannot save its value ({_first_line(error)})") from None
    return buffer.getvalue()


def load(data: bytes, root: Path) -> Any:
    unpickler = _Unpickler(io.BytesIO(data))
    unpickler.root = root
    try:
        return unpickler.load()
    except Exception as error:
        raise NotKept(f"pickle cannot load its value ({_first_line(error)})") from None


def fingerprint(value: Any) -> str:
    """Changes when a module's global is replaced or changed in place."""
    if callable(value) and not isinstance(value, type):
        weights = getattr(value, "get_weights", None)
        return (
            fingerprint(weights())
            if weights
            else f"{getattr(value, '__qualname__', '')}{id(value)}"
        )
    if isinstance(value, type):
        value = {
            name: each
            for name, each in vars(value).items()
            if isinstance(each, _PLAIN) and name[:2] != "__"
        }
    try:
        return hashlib.sha256(pickle.dumps(value)).hexdigest()
    except Exception:
        if isinstance(value, dict):
            return repr([(key, fingerprint(each)) for key, each in value.items()])
        return repr(list(map(fingerprint, value)) if isinstance(value, list) else id(value))


_PLAIN = (int, float, str, list, dict, set, tuple)


def _first_line(error: Exception) -> str:
    return f"{type(error).__name__}: {str(error).strip().partition(chr(10))[0][:120]}"
