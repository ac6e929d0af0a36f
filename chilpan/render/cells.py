"""A lesson's code in the order that a notebook needs it."""

import ast
import re
from collections.abc import Iterable

from chilpan.keep.source import Definition, written
from chilpan.keep.statements import READS_SOURCE, REFLECTION, Module, Statement
from chilpan.render.html import joined

_CACHE = re.compile(r"^ *@(functools\.)?(cache|lru_cache)\b.*\n", re.MULTILINE)


def uncached(source: str) -> str:
    """A remembered result would hide the effect of the learner's edits."""
    return _CACHE.sub("", source)


class Script:
    """Knows which statements earlier cells have run, and hands out the rest as they are needed."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self._done: set[Statement] = set()

    def opening(self, shown: set[str]) -> str:
        """The imports, and what else importing the module does that the page will not show."""
        acting = [s for s in self.module.statements if s.acts_on_import and not s.binds & shown]
        imports = [
            s for s in self.module.statements if isinstance(s.node, ast.Import | ast.ImportFrom)
        ]
        return self._take(imports + acting + self._needs(acting, calling=True))

    def before_running(self, code: str) -> str:
        try:
            statements = [Statement(node, ()) for node in ast.parse(code).body]
        except SyntaxError:  # an example may show one
            statements = self.module.statements
        return self._take(self._needs(statements, calling=True))

    def before_defining(self, definitions: list[Definition]) -> str:
        own = [s for d in definitions for s in self.module.bindings.get(d.name, [])]
        heads = dict(zip(self.module.statements, self.module.heads, strict=True))
        needs = self._needs([s for s in own if s.acts_on_import], calling=True)
        needs += self._needs([heads[s] for s in own], calling=False)
        self._done.update(own)
        return self._take(needs)

    def forget(self, name: str) -> None:
        """A blank stands in its place now, so a later cell that needs it gets it again."""
        self._done -= set(self.module.bindings.get(name, []))

    def _needs(self, starts: list[Statement], calling: bool) -> list[Statement]:
        heads = dict(zip(self.module.statements, self.module.heads, strict=True))
        found: list[Statement] = []
        queue = [(start, calling) for start in starts]
        for statement, runs in queue:
            if runs and statement.words & (REFLECTION | READS_SOURCE):
                return self.module.statements
            for name in sorted({chain[0] for chain in statement.uses}):
                for needed in self.module.bindings.get(name, []):
                    deep = runs or needed.acts_on_import or statement.head_calls
                    if (step := (needed if deep else heads[needed], deep)) not in queue:
                        found.append(needed)
                        queue.append(step)
        return found

    def _take(self, statements: Iterable[Statement]) -> str:
        new = set(statements) - self._done
        self._done |= new
        return uncached(
            joined(written(self.module, s.node) for s in self.module.statements if s in new)
        )
