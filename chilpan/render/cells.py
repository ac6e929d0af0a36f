"""A lesson's code in the order that a notebook needs it."""

import ast
import re
from collections.abc import Iterable

from chilpan.keep.source import Definition, joined, written
from chilpan.keep.statements import Function, Module, Statement


def uncached(source: str) -> str:
    """A remembered result would hide the effect of the learner's edits.

    A recursive function keeps its memo, which is its algorithm; so does one whose cache is shown.
    """
    lines = source.split("\n")
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, Function) and not re.search(rf"\b{node.name}\.cache_", source):
            is_recursive = (node.name,) in Statement(node, ()).uses
            for decorator in () if is_recursive else node.decorator_list:
                if re.match(r"(functools\.)?(lru_)?cache\b", ast.unparse(decorator)):
                    for index in range(decorator.lineno - 1, decorator.end_lineno or 0):
                        lines[index] = "\0"
    return "\n".join(line for line in lines if line != "\0")


class Script:
    """Knows which statements earlier cells have run, and hands out the rest as they are needed."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self._done: set[Statement] = set()
        self._heads = dict(zip(module.statements, module.heads, strict=True))
        self._imports = [
            s for s in module.statements if isinstance(s.node, ast.Import | ast.ImportFrom)
        ]

    def opening(self, shown: set[str]) -> str:
        """The imports, and what else importing the module does that the page will not show."""
        acting = [
            statement
            for statement in self.module.statements
            if statement.acts_on_import
            and not statement.binds & shown
            # What is computed from a shown step waits for it, to follow the learner's edits.
            and not (
                statement.binds
                and any(s.binds & shown for s in self._needs([statement], calling=True))
            )
        ]
        return self._take(self._imports + acting + self._needs(acting, calling=True))

    def before_running(self, code: str) -> str:
        try:
            statements = [Statement(node, ()) for node in ast.parse(code).body]
        except SyntaxError:  # an example may show one
            statements = self.module.statements
        return self._take(self._needs(statements, calling=True))

    def before_defining(self, definitions: list[Definition]) -> str:
        own = [s for d in definitions for s in self.module.bindings.get(d.name, [])]
        needs = self._needs([s for s in own if s.acts_on_import], calling=True)
        needs += self._needs([self._heads[s] for s in own], calling=False)
        self._done.update(own)
        return self._take(needs)

    def before_exercise(self, definition: Definition, examples: str) -> str:
        if definition.module is self.module:
            return joined(
                filter(
                    None,
                    [
                        self.before_defining([definition]),
                        self.before_running(examples + definition.name),
                    ],
                )
            )
        home = definition.module
        offered = {*home.bindings, *(found.alias for found in home.imports)}
        names = sorted(
            n for n in offered & set(re.findall(r"\w+", definition.text)) if not self._binding(n)
        )
        return f"from {home.name} import {', '.join(names)}" if names else ""

    def forget(self, name: str) -> None:
        """A blank stands in its place now, so a later cell that needs it gets it again."""
        self._done -= set(self._binding(name))

    def _binding(self, name: str) -> list[Statement]:
        imports = (s for s in self._imports if any(found.alias == name for found in s.imports))
        return [*imports, *self.module.bindings.get(name, [])]

    def _needs(self, starts: list[Statement], calling: bool) -> list[Statement]:
        found: list[Statement] = []
        queue = [(start, calling) for start in starts]
        for statement, runs in queue:
            if runs and statement.is_opaque:
                return self.module.statements
            for name in sorted({chain[0] for chain in statement.uses}):
                for needed in self._binding(name):
                    deep = runs or needed.acts_on_import or statement.head_calls
                    if (
                        step := (needed if deep else self._heads.get(needed, needed), deep)
                    ) not in queue:
                        found.append(needed)
                        queue.append(step)
        return found

    def _take(self, statements: Iterable[Statement]) -> str:
        new = set(statements) - self._done
        self._done |= new
        return uncached(
            joined(written(self.module, s.node) for s in self.module.statements if s in new)
        )
