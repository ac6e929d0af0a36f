"""Records which of the lesson's variables have changed after each step.

Any step may change any of them in place, so each is encoded again every time. To bound that work,
a value that a step made and that cannot be sent is from then on compared by its identity alone.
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
from chilpan.run.outcomes import SETTINGS, UNSENT, Changes, Variable, VariableName
from chilpan.run.printed import without_private_paths
from chilpan.worker.encoding import MAX_VALUE_BYTES, Encoder

MAX_PAGE_BYTES = 4_000_000
_CACHED = type(functools.cache(len))
_MAY_BECOME_SENDABLE = (list, dict)  # once the item that cannot be sent is taken out

Namespaces = Mapping[str, dict[str, Any]]  # of the project's modules, by name


class Recorder:
    def __init__(self, root: Path, environ: Mapping[str, str]) -> None:
        self._root = root
        self._private = [text for text in environ.values() if len(text) >= 16]  # such as a token
        self._seen: dict[VariableName, bytes | int] = {}  # its encoding, or else its identity
        self._room = MAX_PAGE_BYTES

    def changes(self, namespaces: Namespaces) -> Changes:
        """What has changed since the last call."""
        # A lesson with cells is `__main__` as well, and a notebook has no name to import it by.
        modules = {each.get("__name__"): name for name, each in namespaces.items()}
        modules |= {name: name for name in namespaces}
        variables = dict([*_variables(namespaces), *_settings()])
        before, self._seen = self._seen, {}
        found: dict[VariableName, Variable | None] = {k: None for k in before if k not in variables}
        labels: dict[int, tuple[str, Any]] = {}
        for key, value in variables.items():
            self._seen[key] = identity = id(value)
            if before.get(key) == identity and type(value) not in _MAY_BECOME_SENDABLE:
                continue
            encoder = Encoder(":".join(key), labels, modules)
            try:
                self._seen[key] = marshal.dumps(encoded := encoder.encode(value), 2)
            except Exception:  # whatever the cause, the page's own run must go on
                if before.get(key) != identity:
                    found[key] = UNSENT
                continue
            if before.get(key) != self._seen[key]:
                found[key] = variable = self._variable(encoded, encoder)
                # `before` is empty at the import. What that made is still compared by content, as
                # a browser may make it again from the source until a step changes it.
                if before and not variable.json and type(value) not in _MAY_BECOME_SENDABLE:
                    self._seen[key] = identity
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
        has_shell = "get_ipython" in namespace
        for name, value in list(namespace.items()):
            is_history = has_shell and SHELLS_NAME.fullmatch(name)
            if not (name.startswith("__") or is_history or _is_as_defined(name, value)):
                yield (module, name), value


def _is_as_defined(name: str, value: Any) -> bool:
    """Whether it is code that its `def`, `class` or `import` would make again."""
    kind = type(value)
    if kind is _CACHED:
        return not value.cache_info().currsize
    if kind is FunctionType:
        return value.__name__ == name and not _holds_state(value)
    if kind is BuiltinFunctionType or issubclass(kind, type):
        return bool(value.__name__ == name)
    return issubclass(kind, ModuleType)


def _holds_state(function: FunctionType) -> bool:
    """In an attribute, or in a default argument that has been filled."""
    if not (function.__defaults__ or function.__kwdefaults__ or function.__dict__):
        return False
    defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
    remembers = any(type(each) in (list, dict, set) and each for each in defaults)
    return remembers or bool(vars(function).keys() - {"__wrapped__"})


def _settings() -> Iterator[tuple[VariableName, Any]]:
    yield (SETTINGS, "random"), random.getstate()
    if numpy := sys.modules.get("numpy"):
        options = numpy.get_printoptions()
        yield (SETTINGS, "numpy.print"), {k: v for k, v in options.items() if k != "override_repr"}
        yield (SETTINGS, "numpy.errors"), numpy.geterr()
    if generator := sys.modules.get("numpy.random"):
        yield (SETTINGS, "numpy.random"), generator.get_state(legacy=False)
