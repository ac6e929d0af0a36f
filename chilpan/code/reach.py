"""The part of a project that some code needs, found by following its names.

This is a reading of the source, which Python can always outwit. It decides what a notebook or an
exercise carries and what a preview takes again, but never whether a result still holds.
"""

import ast
import builtins
import sys
from dataclasses import dataclass, field, replace

from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.statements import Chain, Import, Statement, as_statement

_LONGEST_CHAIN = 20  # modules that import each other could lengthen a dotted name for ever


@dataclass
class Reach:
    """Grows as code is added. No name leads to a statement that is `left_out`.

    With `is_minimal` it ignores what only annotations, strings or reflection could name.
    """

    project: Project
    is_minimal: bool = False
    left_out: frozenset[Statement] = frozenset()
    statements: set[tuple[Module, Statement]] = field(default_factory=set)
    imports: set[tuple[Module, Import]] = field(default_factory=set)  # of top-level import lines
    modules: set[Module] = field(default_factory=set)
    libraries: set[str] = field(default_factory=set)  # beyond the standard library
    names: set[tuple[Module, Chain]] = field(default_factory=set)  # all that were looked up
    followed: list[tuple[Module, Statement]] = field(default_factory=list)  # by the latest `add`

    def copy(self) -> "Reach":
        sets = {name: set(value) for name, value in vars(self).items() if isinstance(value, set)}
        return replace(self, **sets)  # type: ignore[arg-type]

    def add_code(self, module: Module, code: str) -> "Reach":
        """Add what running this code in the module needs."""
        return self.add(module, as_statement(code))

    def add(self, module: Module, *statements: Statement) -> "Reach":
        """Add these statements and what running them, or calling what they define, needs."""
        self.modules.add(module)
        self.statements |= {(module, each) for each in statements}
        self._waiting, self.followed = [(module, each) for each in statements], []
        while self._waiting:
            self.followed.append(self._waiting.pop())
            self._follow(*self.followed[-1])
        return self

    def within(self, module: Module) -> set[Statement]:
        """Those of a module's own statements that are needed."""
        return {each for home, each in self.statements if home is module and each in home.places}

    @property
    def strings(self) -> set[str]:
        return {text for _, statement in self.statements for text in statement.strings}

    def _follow(self, module: Module, statement: Statement) -> None:
        imports = [found for found in statement.imports if not self._is_optional(found, statement)]
        for found in imports:
            self._add_path(found.loads)
        if self.is_minimal:
            chains = statement.without_annotations.uses
        else:
            chains = statement.uses | statement.names_in_strings
            if statement.is_opaque:
                chains |= {(name,) for name in module.providers}
        for chain in chains:
            self._add_name(module, chain)
            for found in (each for each in imports if each.alias == chain[0]):
                self._add_path(found.resolve(chain), is_used=True)

    def _is_optional(self, found: Import, statement: Statement) -> bool:
        """Whether a `try` lets the code do without this library."""
        tries = (node for node in statement.nodes if isinstance(node, ast.Try) and node.handlers)
        tried = (Statement(part, statement.package).imports for node in tries for part in node.body)
        return any(found in each for each in tried) and not (
            found.loads[:1] == ("numpy",) or self.project.is_local(found.loads[0])
        )

    def _add_name(self, module: Module, chain: Chain) -> None:
        if (module, chain) in self.names or len(chain) > _LONGEST_CHAIN:
            return
        self.names.add((module, chain))
        is_known = chain[0] in module.names or chain[0] in vars(builtins)
        for alias in (chain[0],) if is_known else (chain[0], "*"):
            for statement in module.providers.get(alias, []):
                if statement.is_import:  # only this name of those that the line imports
                    for found in (each for each in statement.imports if each.alias == alias):
                        self.imports.add((module, found))
                        self._add_path(found.loads)
                        self._add_path(found.resolve(chain), is_used=True)
                elif statement not in self.left_out and (module, statement) not in self.statements:
                    self.statements.add((module, statement))
                    self._waiting.append((module, statement))

    def _add_path(self, path: Chain, is_used: bool = False) -> None:
        """A dotted name from the top: of a library, a module or something in one."""
        if path and not self.project.is_local(path[0]):
            self.libraries |= {path[0]} - sys.stdlib_module_names
            return
        for length in range(1, len(path) + 1):
            if module := self.project.module(".".join(path[:length])):
                self.modules.add(module)
                if path[length:]:
                    self._add_name(module, path[length:])
                elif is_used and not self.is_minimal:  # handed around whole, to getattr say
                    for name in module.providers:
                        self._add_name(module, (name,))
