"""The code and the variables that an example needs, and whether a browser can have them.

Functions and classes go as code. Variables go as the values that they had at the example's place,
so what made them need not run again.
"""

import ast
from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass

from chilpan.code.modules import Module
from chilpan.code.reach import Reach
from chilpan.code.statements import Statement
from chilpan.model import AuthorError
from chilpan.render.history import Point
from chilpan.render.practice import PagePractice
from chilpan.run.outcomes import Variable, VariableName

# What a full distribution on another host is taken to have.
_USUAL_LIBRARIES = frozenset({"numpy", "pandas", "scipy", "sklearn"})
# The parts of Python that a browser lacks, or that tell of the machine.
_NOT_IN_A_BROWSER = {
    *("asyncio", "concurrent", "ctypes", "getpass", "http", "inspect", "multiprocessing"),
    *("platform", "socket", "sqlite3", "ssl", "subprocess", "threading", "tkinter", "urllib"),
}


class CannotRun(Exception):
    pass


@dataclass(frozen=True)
class Excerpt:
    reach: Reach
    values: list[Variable]


class Excerpts:
    """Cuts them out of a page's script, which stands for its lesson, and the project's modules."""

    def __init__(self, page: PagePractice) -> None:
        self._page, self._history, self._script = page, page.history, page.history.script
        self._libraries = set(_USUAL_LIBRARIES if page.libraries is None else page.libraries)
        loaded = page.published.loaded_by(self._history.lesson.name, self._script.text)
        self.assignments = frozenset(
            each
            for module in (self._script, *loaded)
            for each in module.statements
            if not (each.is_definition or each.imports)
        )

    def key_of(self, module: Module, name: str) -> VariableName:
        return (self._history.lesson if module is self._script else module).name, name

    def module_of(self, key: VariableName) -> Module | None:
        is_own = key[0] == self._history.lesson.name
        return self._script if is_own else self._page.published.module(key[0])

    def code_for(self, module: Module, *statements: Statement) -> Reach:
        """These statements and what they need, up to the variables."""
        return Reach(self._page.published, True, self.assignments).add(module, *statements)

    def of(
        self,
        module: Module,
        statements: list[Statement],
        point: Point,
        unread: Collection[str] = (),
    ) -> Excerpt:
        """Raises CannotRun. The statements set the `unread` variables before they use them."""
        reach, values = self.code_for(module, *statements), []
        done = {self.key_of(module, name) for name in unread}
        while due := self.keys_in(reach) - done:
            done |= due
            for key in sorted(due):
                if (variable := self._page.variable(key, point)) and variable.json:
                    values.append(variable)
                elif variable and (home := self.module_of(key)):
                    reach.add(home, *self.makers(home, key[1], point))
        self.refuse_unrunnable(reach)
        if any(self._took_older_values(*each, point) for each in reach.statements):
            raise CannotRun
        return Excerpt(reach, values)

    def _took_older_values(self, module: Module, statement: Statement, point: Point) -> bool:
        """Whether it is a definition that read a variable, as a default does, which changed since.

        A browser would make it with the variable's value at the point.
        """
        if not statement.is_definition:
            return False
        line, is_script = statement.node.lineno, module is self._script
        end = point.line if is_script else len(module.lines) + 1
        for node in statement.head.without_annotations.nodes:
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                assignments = self.assignments.intersection(module.bindings.get(node.id, ()))
                key = self.key_of(module, node.id)
                if any(line < each.node.lineno < end for each in assignments):
                    return True
                if self._history.has_changed_below(line if is_script else 0, key, point):
                    return True
        return False

    def keys_in(self, reach: Reach) -> set[VariableName]:
        """Of every name that it looks up, be that a variable or not."""
        return {self.key_of(module, chain[0]) for module, chain in reach.names}

    def makers(self, module: Module, name: str, point: Point) -> list[Statement]:
        """For a variable whose value is not sent, the statements that make it again.

        There are none if an import gives it. Raises CannotRun if no source gives its value.
        """
        above = module.providers.get(name, [])
        if module is self._script:
            above = above[: bisect_left(above, point.line, key=lambda each: each.node.lineno)]
        found = (s for s in reversed(above) if name in s.binds or name not in module.aliases)
        if (last := next(found, None)) and _is_lambda(last):
            makers = [last]
        elif self._history.has_changed(self.key_of(module, name), point):
            raise CannotRun
        elif last:
            makers = [last, *found]
        elif module.aliases & {name, "*"}:
            makers = []
        else:
            raise CannotRun
        if any(each.is_definition or each.acts_on_import for each in makers):
            raise CannotRun
        return makers

    def refuse_unrunnable(self, reach: Reach) -> None:
        """Raise CannotRun if a browser lacks what it needs, or if readers may not have it."""
        history, script = self._history, self._script
        imports = [each for _, each in reach.imports]
        imports += [each for _, holder in reach.statements for each in holder.imports]
        if (
            not reach.libraries <= self._libraries
            or any(each.loads and each.loads[0] in _NOT_IN_A_BROWSER for each in imports)
            or any(history.is_withheld(m, s) for m, s in reach.statements if s in m.places)
            or any(chain[0] in history.removed_names for _, chain in reach.names)
            or any(m is not script and m.path == script.path for m in reach.modules)
        ):
            raise CannotRun
        try:
            self._page.refuse_unshared(self.unshown(reach))
        except AuthorError:
            raise CannotRun from None

    def unshown(self, reach: Reach) -> set[str]:
        """The files of which it has more than the page shows."""
        history, found = self._history, set()
        for module, each in ((m, s) for m, s in reach.statements if s in m.places):
            line, home = each.node.lineno, history.lesson if module is self._script else module
            if module is self._script and line >= history.first_page_line:
                is_shown = line not in history.hidden_lines
            else:
                is_shown = (home, line) in self._page.shown_lines
            if not (is_shown or each.is_import):
                found.add(home.path)
        return found


def _is_lambda(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Assign) and isinstance(statement.node.value, ast.Lambda)
