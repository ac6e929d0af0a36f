"""A module's text, with its statements and the names that they provide."""

import ast
import weakref
from dataclasses import dataclass
from functools import cached_property, lru_cache

from chilpan.code.ipython import readable
from chilpan.code.statements import (
    Chain,
    Function,
    Import,
    Statement,
    first_line,
    parse,
    tree_digest,
    walk_statements,
)
from chilpan.model import checksum_of, digest
from chilpan.read.marks import NOTEBOOK_CELL


@dataclass(frozen=True)
class Place:
    """A place in a module that stays the same when comments or blank lines are edited."""

    statement_digest: str = ""
    node_index: int = 0
    line: int = 1  # counts only where there is no such statement


# Two versions of a module share the statements that an edit left alone, and what is known of them.
_UNEDITED = weakref.WeakValueDictionary[object, Statement]()


@dataclass(frozen=True, eq=False)
class Module:
    """A project file's text, with its parsed statements."""

    name: str
    path: str
    text: str

    @property
    def package(self) -> Chain:
        parts = tuple(self.name.split("."))
        return parts if self.path.endswith("__init__.py") else parts[:-1]

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def checksum(self) -> str:
        return checksum_of(self.text)

    @cached_property
    def is_notebook(self) -> bool:
        """Whether it holds a notebook's cells, which only IPython can run. Its name is its path."""
        return NOTEBOOK_CELL in self.text or bool(self.name) and self.name == self.path

    @cached_property
    def python(self) -> str:
        return readable(self.text) if self.is_notebook else self.text

    @cached_property
    def tree(self) -> ast.Module:
        """The module as written. Raises SyntaxError."""
        return (parse if self.is_notebook else ast.parse)(self.python, self.path)

    @cached_property
    def broken(self) -> bool:
        try:
            tree = self.tree
            if not self.is_notebook:  # whose cells may await, and each fails alone
                compile(tree, self.path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError):  # the last two: too deep
            return True
        return False

    @cached_property
    def statements(self) -> list[Statement]:
        """What importing it runs, without docstrings."""
        if self.broken:
            return []
        tree = parse(self.python)
        for node in walk_statements(tree):
            if (
                isinstance(node, Function | ast.ClassDef | ast.Module)
                and ast.get_docstring(node) is not None
            ):
                node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
        lines, found = self.lines, []
        for node in (each for each in tree.body if self.is_notebook or not _is_main_guard(each)):
            first = first_line(node)
            key = self.name, self.path, first, node.col_offset, *lines[first - 1 : node.end_lineno]
            found.append(_UNEDITED.setdefault(key, Statement(node, self.package)))
        return found

    @cached_property
    def digest(self) -> str:
        """Of its whole syntax tree, which comments and layout are no part of."""
        return digest(self.text) if self.broken else tree_digest(self.tree)

    @cached_property
    def imports(self) -> list[Import]:
        return [found for statement in self.statements for found in statement.imports]

    @cached_property
    def aliases(self) -> frozenset[str]:
        return frozenset(found.alias for found in self.imports)

    @cached_property
    def bindings(self) -> dict[str, list[Statement]]:
        found: dict[str, list[Statement]] = {}
        for statement in self.statements:
            for name in statement.binds:
                found.setdefault(name, []).append(statement)
        return found

    @cached_property
    def names(self) -> frozenset[str]:
        """Every name that it defines or imports."""
        return self.aliases.union(self.bindings)

    @cached_property
    def digests(self) -> frozenset[str]:
        """Those of its statements."""
        return frozenset(statement.digest for statement in self.statements)

    @cached_property
    def places(self) -> dict[Statement, int]:
        """The index of each statement."""
        return {statement: index for index, statement in enumerate(self.statements)}

    @cached_property
    def providers(self) -> dict[str, list[Statement]]:
        """For each name, the statements that import, bind or fill it. A star import is under *."""
        found: dict[str, list[Statement]] = {}
        defined = {name for each in self.statements if each.is_definition for name in each.binds}
        for each in self.statements:
            aliases = () if each.is_definition else (imported.alias for imported in each.imports)
            for name in {*aliases, *each.binds, *(each.fills - defined)}:
                found.setdefault(name, []).append(each)
        return found

    @cached_property
    def strings(self) -> frozenset[str]:
        return frozenset(text for statement in self.statements for text in statement.strings)

    def statement_at(self, line: int) -> Statement | None:
        ending_later = (s for s in self.statements if (s.node.end_lineno or 0) >= line)
        return next(ending_later, None)

    def place_of(self, line: int) -> Place:
        for statement in self.statements:
            for index, node in enumerate(statement.nodes):
                if getattr(node, "lineno", None) == line:
                    return Place(statement.digest, index)
        return Place(line=line)

    def line_of(self, place: Place) -> int:
        for statement in self.statements:
            if statement.digest == place.statement_digest:
                return getattr(statement.nodes[place.node_index], "lineno", 1)
        return place.line


@lru_cache(maxsize=256)
def parse_module(name: str, path: str, text: str) -> Module:
    return Module(name, path, text)


def _is_main_guard(node: ast.stmt) -> bool:
    return (
        isinstance(node, ast.If)
        and not node.orelse
        and ast.unparse(node.test) == "__name__ == '__main__'"
    )
