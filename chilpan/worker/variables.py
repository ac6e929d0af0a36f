"""Records which of the lesson's variables have changed after each step."""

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
from chilpan.run.outcomes import SETTINGS, UNSENT, Changes, Variable, VariableName
from chilpan.run.printed import without_private_paths
from chilpan.worker.encoding import MAX_VALUE_BYTES, Encoder, Unsendable

MAX_PAGE_BYTES = 4_000_000
_CACHED = type(functools.cache(len))

Namespaces = Mapping[str, dict[str, Any]]  # of the project's modules, by name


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
            encoder = Encoder(":".join(key), labels, modules)
            try:
                if self._seen.get(key) == id(value) and not isinstance(value, list | dict):
                    raise Unsendable
                encoded = encoder.encode(value)
                mark: bytes | int = marshal.dumps(encoded, 2)
            except Exception:  # whatever the cause, the page's own run must go on
                encoded, mark = None, id(value)
            if self._seen.get(key) == mark:
                del found[key]
            else:
                self._seen[key] = mark
                is_encoded = isinstance(mark, bytes)
                found[key] = self._variable(encoded, encoder) if is_encoded else UNSENT
        for key in (key for key, each in found.items() if each is None):
            del self._seen[key]
        return tuple(found.items())

    def _variable(self, encoded: Any, encoder: Encoder) -> Variable:
        texts = "\n".join(encoder.texts)
        if without_private_paths(texts, self._root) != texts or any(
            each in texts for each in self._private
        ):
            return UNSENT
        try:
            text = json.dumps(encoded, separators=(",", ":"), default=_packed)
        except ValueError:  # an integer with too many digits
            return UNSENT
        if len(text) > min(MAX_VALUE_BYTES, self._room):
            return UNSENT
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
