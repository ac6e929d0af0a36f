"""Of the code and the variables that render/page_code.py sent, those above one example."""

import __future__

import contextlib
from typing import Any

from .values import Values

Json = dict[str, Any]
# A variable's state is one of these, or else the index of its value.
FROM_CODE = "code"  # its name has whatever the code gives it
ABSENT = "absent"  # the code would not give it the value that it has in the page


class CodeAbove:
    """Each of the project's modules is a file that calls `load`, under the name `__load__`."""

    def __init__(self, page: Json, line: int, libraries: list[str]) -> None:
        self.modules: Json = page["modules"]  # by name; the example's own is the last
        self._line, self._libraries = line, set(libraries)
        self._states = {
            module: {name: state for name in states for at, state in states[name] if at <= line}
            for module, states in page["states"].items()
        }

    @property
    def files(self) -> dict[str, bytes]:
        return {module["path"]: b"__load__(globals())" for module in self.modules.values()}

    @property
    def indices(self) -> dict[str, dict[str, int]]:
        """Those of the values, by module and name."""
        return {
            module: {name: state for name, state in states.items() if isinstance(state, int)}
            for module, states in self._states.items()
        }

    def load(self, values: Values, namespace: dict[str, Any]) -> None:
        module = namespace["__name__"]
        states = self._states.get(module, {})
        for statement in self.modules[module]["statements"]:
            if statement["line"] >= self._line:
                break
            if "code" not in statement:  # a default argument below may need its value
                sent = [name for name in statement["names"] if isinstance(states.get(name), int)]
                values.restore(namespace, sent)
            elif not self._run(statement, namespace):
                _forget(statement["names"], namespace)  # or an earlier definition would stand
        values.restore(namespace, values.names_in(module))
        _forget([name for name, state in states.items() if state == ABSENT], namespace)

    def _run(self, statement: Json, namespace: dict[str, Any]) -> bool:
        """Whether it could. It may be there for another example, and need what this one lacks."""
        if self._libraries.issuperset(statement["needs"]):
            with contextlib.suppress(Exception):
                flags = __future__.annotations.compiler_flag  # what only they name is not sent
                exec(compile(statement["code"], namespace["__file__"], "exec", flags), namespace)
                return True
        return False


def _forget(names: list[str], namespace: dict[str, Any]) -> None:
    for name in names:
        namespace.pop(name, None)
