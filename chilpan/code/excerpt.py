"""The smallest part of a project that some code needs to run. Annotations do not count."""

import ast
import builtins
import copy
import re
import sys
from dataclasses import dataclass, field
from functools import lru_cache

from chilpan.code.project import Project, as_statement
from chilpan.code.source import defines
from chilpan.code.statements import Chain, Function, Import, Module, Statement


@dataclass
class Excerpt:
    project: Project
    statements: set[tuple[Module, Statement]] = field(default_factory=set)
    imports: set[tuple[Module, Import]] = field(default_factory=set)
    modules: set[Module] = field(default_factory=set)
    libraries: set[str] = field(default_factory=set)  # beyond the standard library
    _asked: set[tuple[Module, Chain]] = field(default_factory=set)

    def copy(self) -> "Excerpt":
        parts = self.statements, self.imports, self.modules, self.libraries, self._asked
        return Excerpt(self.project, *map(copy.copy, parts))  # type: ignore[arg-type]

    def add_code(self, module: Module, code: str) -> None:
        self.modules.add(module)
        self._follow(module, as_statement(code))

    def add_statement(self, module: Module, statement: Statement) -> None:
        if (module, statement) not in self.statements:
            self.statements.add((module, statement))
            self._follow(module, statement)

    def text_of(self, module: Module, in_place_of: dict[Statement, str]) -> str:
        """Its part of a module, with no comment or docstring."""
        lines = ["from __future__ import annotations"]
        for statement in module.statements:
            if isinstance(statement.node, ast.Import | ast.ImportFrom):
                node, pairs = (
                    copy.copy(statement.node),
                    zip(statement.node.names, statement.imports, strict=True),
                )
                node.names = [name for name, found in pairs if (module, found) in self.imports]
                lines += [ast.unparse(node)] if node.names else []
            elif (module, statement) in self.statements:
                lines.append(in_place_of.get(statement) or ast.unparse(statement.node))
        return "\n".join(lines)

    def _follow(self, module: Module, statement: Statement) -> None:
        tried = {
            found
            for node in statement.nodes
            if isinstance(node, ast.Try) and node.handlers
            for part in node.body
            for found in Statement(part, statement.package).imports
            if not (found.loads[:1] == ("numpy",) or self.project.is_local(found.loads[0]))
        }
        imports = [found for found in statement.imports if found not in tried]
        for found in imports:  # those within a function, a `try` or an example
            self._add_path(found.loads)
        for chain in _without_annotations(statement).uses:
            self._add_name(module, chain)
            for found in (each for each in imports if each.alias == chain[0]):
                self._add_path(found.target + chain[1:])

    def _add_name(self, module: Module, chain: Chain) -> None:
        if (module, chain) in self._asked or len(chain) > 20:
            return
        self._asked.add((module, chain))
        name = chain[0]
        is_known = name in module.names or name in vars(builtins)
        aliases = (name,) if is_known else (name, "*")
        for statement in module.statements:
            imports = [found for found in statement.imports if found.alias in aliases]
            if statement.is_import:
                for found in imports:
                    self.imports.add((module, found))
                    self._add_path(found.loads)
                    self._add_path(found.resolve(chain))
            elif name in statement.binds or (
                not statement.is_definition and (imports or _fills(statement, name, module))
            ):
                self.add_statement(module, statement)

    def _add_path(self, path: Chain) -> None:
        """A dotted name from the top: of a library, a module or something in one."""
        if path and not self.project.is_local(path[0]):
            self.libraries |= {path[0]} - sys.stdlib_module_names
            return
        for length in range(1, len(path) + 1):
            if module := self.project.module(".".join(path[:length])):
                self.modules.add(module)
                if path[length:]:
                    self._add_name(module, path[length:])


def _fills(statement: Statement, name: str, module: Module) -> bool:
    """Whether it changes this variable, perhaps within a loop."""
    for node in statement.nodes if name in statement.words else ():
        match node:
            case ast.Subscript(changed, ctx=ast.Store()) | ast.Attribute(changed, ctx=ast.Store()):
                if re.match(rf"{name}\b", ast.unparse(changed)):
                    return True
            case ast.Expr() if defines(node, name):
                return not any(each.is_definition for each in module.bindings.get(name, []))
    return False


@lru_cache(maxsize=4096)
def _without_annotations(statement: Statement) -> Statement:
    node = copy.deepcopy(statement.node)
    for part in ast.walk(node):
        if isinstance(part, Function):
            part.returns = None
        elif isinstance(part, ast.arg):
            part.annotation = None
        elif isinstance(part, ast.AnnAssign):
            part.annotation = ast.Constant(None)
    return Statement(node, statement.package)
