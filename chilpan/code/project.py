"""The project's Python code, and how much of it an expression can reach."""

import ast
import importlib.util
import math
import re
import sys
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from chilpan.code.cells import first_cell_line
from chilpan.code.depth import deep_recursion
from chilpan.code.statements import READS_SOURCE, Chain, Module, Statement, parse_module
from chilpan.model import digest

EVERYTHING = "globals()"  # an expression that reaches all of its module
IMPORTING = "__import_itself__"  # a name that stands for the import, which runs every def line
IN_CELLS = "__in_cells__"  # a name that says: the import ran only what stands above the cells
# Importing one of these changes nothing for code that does not use it.
GOOD_NEIGHBOURS = re.compile(
    r"(numpy|pandas|scipy|sklearn(?!\.experimental)|matplotlib|tensorflow|keras)\b"
)


@dataclass(frozen=True)
class Reach:
    """The part of the project that can affect a piece of code."""

    digest: str
    # The globals that it can use, by module. None stands for all of them.
    globals: dict[str, frozenset[str] | None]
    statements: frozenset[Statement]
    modules: tuple[Module, ...]  # all that may be imported on the way
    strings: frozenset[str]


class Project:
    """The project's modules, each read once, so that a build sees one version of it.

    With a `base`, it is a copy of that project in which `texts` replace the files at some paths.
    """

    def __init__(
        self, root: Path, texts: Mapping[str, str] = {}, base: "Project | None" = None
    ) -> None:
        self.root, self._base = root, base
        self._texts = {(root / path).resolve(): text for path, text in texts.items()}
        # The folders that modules are imported from. A src/ that is no package is one of them.
        has_src = (root / "src").is_dir() and not (root / "src/__init__.py").exists()
        self.import_folders = ["", "src/"] if has_src else [""]
        self.main = ""  # in a worker, the lesson whose cells it runs as `__main__`
        self.found: dict[str, Module | None] = {}
        self.sources: dict[str, bytes] = {}  # of the modules found, by path
        self._reaches: dict[tuple[str, str], Reach] = {}
        self._loaded: dict[tuple[str, tuple[Chain, ...]], tuple[Module, ...]] = {}

    def module(self, name: str) -> Module | None:
        if name == "__main__" and self.main:
            name = self.main
        if name not in self.found:
            self.found[name] = self._read(name)
        return self.found[name]

    def replaced(self, path: Path) -> bytes | None:
        """The text that stands in for this file, if any does."""
        text = self._texts.get(path.resolve()) if self._texts else None
        return None if text is None else text.encode()

    def read_bytes(self, path: str) -> bytes:
        """A file's bytes. For a module, those that this build first read."""
        known = self.replaced(self.root / path) or self.sources.get(path)
        return known or (
            self._base.read_bytes(path) if self._base else (self.root / path).read_bytes()
        )

    def as_it_ran(self, name: str, code: str) -> tuple[str, str]:
        """The module and code, with `__main__` resolved to its lesson, marked as run in cells."""
        if self.main and name in (self.main, "__main__"):
            return self.main, code if IN_CELLS in code else f"{IN_CELLS}\n{code}"
        return name, code

    def _read(self, name: str) -> Module | None:
        # Chilpan is no part of a project, even of the one whose folder holds it.
        if not re.fullmatch(r"(?!chilpan(\.|$))[\w-]+(\.[\w-]+)*", name):
            return None
        folder = name.replace(".", "/")
        endings = ("/__init__.py", ".py")
        for path in (top + folder + end for top in self.import_folders for end in endings):
            if not (self.root / path).is_file():
                continue
            try:
                source = self.sources[path] = self.read_bytes(path)
                return parse_module(name, path, importlib.util.decode_source(source))
            except FileNotFoundError:  # an editor is saving it by renaming
                return None
            except (SyntaxError, UnicodeDecodeError):
                return parse_module(name, path, f"\0{source!r}")  # the import will say why
        return None

    def libraries(self, statement: Statement) -> list[str]:
        """The dotted names that it imports from outside the project and the standard library."""
        paths = (found.loads for found in statement.imports if found.loads)
        foreign = (path for path in paths if path[0] not in sys.stdlib_module_names)
        return [".".join(path) for path in foreign if not self.is_local(path[0])]

    def is_local(self, top: str) -> bool:
        # A folder with no Python in it does not hide a library of the same name.
        folders = (self.root / folder / top for folder in self.import_folders)
        return self.module(top) is not None or any(any(f.glob("**/*.py")) for f in folders)

    def modules_along(self, path: Chain) -> list[Module]:
        """Those that importing this dotted name runs: a, a.b, a.b.c."""
        names = (".".join(path[:length]) for length in range(1, len(path) + 1))
        return list(filter(None, map(self.module, names)))

    def text_of(self, name: str) -> str | None:
        return module.text if (module := self.module(name)) else None

    def loaded(self, name: str, also: tuple[Chain, ...] = ()) -> tuple[Module, ...]:
        """The module and all that it may import from the project, in order."""
        if (name, also) not in self._loaded:
            modules: list[Module] = []

            def load(path: Chain) -> None:
                for module in self.modules_along(path):
                    if module not in modules:
                        modules.append(module)
                        for found in module.imports:
                            load(found.loads)

            for path in (tuple(name.split(".")), *also):
                load(path)
            self._loaded[name, also] = tuple(modules)
        return self._loaded[name, also]

    def loaded_by(self, name: str, code: str) -> tuple[Module, ...]:
        """The modules that running this code in that module may import."""
        return self.loaded(name, tuple(found.loads for found in as_statement(code).imports))

    def reach(self, name: str, code: str) -> Reach:
        name, code = self.as_it_ran(name, code)
        if (name, code) not in self._reaches:
            with deep_recursion():
                self._reaches[name, code] = _reach(self.loaded_by(name, code), name, code)
        return self._reaches[name, code]


@lru_cache(maxsize=4096)
def as_statement(code: str) -> Statement:
    """Lines of code as one block, so that an import among them holds for the rest."""
    try:
        return Statement(ast.If(ast.Constant(True), ast.parse(code).body, []), ())
    except SyntaxError:  # a doctest may show one
        return as_statement(EVERYTHING)


@lru_cache(maxsize=4096)
def _reach(modules: tuple[Module, ...], name: str, code: str) -> Reach:
    walk, calls, root = _Walk(modules), _Walk(modules, into_variables=False), as_statement(code)
    if home := walk.modules.get(name):
        walk.follow(home, root)
        calls.follow(home, root)
    # The line at which each import stops.
    ends = {home: first_cell_line(home)} if home and IN_CELLS in root.words else {}
    for module in modules:
        walk.add_import_effects(module, ends.get(module, math.inf))
    words = {word for statement in walk.seen for word in statement.words}
    opaque = any(statement.is_opaque for statement in walk.seen)
    reached = [
        (module, statement)
        for module in modules
        for statement in module.statements + module.heads
        if opaque or statement in walk.seen
    ]
    parts: list[object] = [(module.name, statement.digest) for module, statement in reached]
    parts += sorted(walk.links)
    for module in modules:
        # A library may change its neighbours as it loads; the standard library does not.
        paths = (found.loads for found in module.imports if found.loads)
        tops = {path[0] for path in paths if not GOOD_NEIGHBOURS.match(".".join(path))}
        parts += [module.name, sorted(tops - sys.stdlib_module_names - walk.tops)]
        parts += [found.loads for found in module.imports if found.loads[:1] == ("__future__",)]
        if opaque or module.broken:
            parts.append(module.text if words & READS_SOURCE else module.digest)
        if IMPORTING in root.words:
            end = ends.get(module, math.inf)
            parts += [head.digest for head in module.heads if head.node.lineno < end]
    statements = [root, *(statement for _, statement in reached)]
    strings = frozenset(text for statement in statements for text in statement.strings)
    return Reach(digest(parts), calls.globals(), frozenset(statements), modules, strings)


def import_effects(modules: Iterable[Module], among: tuple[Module, ...]) -> list[str]:
    """Digests of what merely importing these modules can do to other code."""
    walk = _Walk(among)
    for module in modules:
        walk.add_import_effects(module)
    return sorted(statement.digest for statement in walk.seen)


class _Walk:
    """Follows names from statement to statement, and through imports."""

    def __init__(self, modules: tuple[Module, ...], into_variables: bool = True) -> None:
        self.into_variables = into_variables  # to what their values were made from
        self.modules = {module.name: module for module in modules}
        self.tops = {name.partition(".")[0] for name in self.modules}
        texts = (module.text for module in modules)
        self.watches_subclasses = any("__init_subclass__" in t or "metaclass" in t for t in texts)
        self.seen: set[Statement] = set()
        self.links: set[tuple[str, str, Chain]] = set()  # the imports that were followed
        self.asked: set[tuple[str, Chain]] = set()

    def globals(self) -> dict[str, frozenset[str] | None]:
        if any(statement.is_opaque for statement in self.seen):
            return dict.fromkeys(self.modules)
        return {
            name: frozenset(chain[0] for module, chain in self.asked if module == name)
            for name in self.modules
        }

    def add_import_effects(self, module: Module, end: float = math.inf) -> None:
        for statement, head in zip(module.statements, module.heads, strict=True):
            if statement.node.lineno > end:
                break
            if statement.acts_on_import or self._is_hooked(module, head):
                self.follow(module, statement)
            elif head.head_calls:
                self.follow(module, head)

    def _is_hooked(self, module: Module, head: Statement) -> bool:
        """Whether the project's own code is handed a definition: a decorator or a base class."""
        decorators = getattr(head.node, "decorator_list", [])
        bases = getattr(head.node, "bases", []) if self.watches_subclasses else []
        if not (decorators or bases):
            return False
        names = {n.id for d in decorators + bases for n in ast.walk(d) if isinstance(n, ast.Name)}
        local = {found.alias for found in module.imports if set(found.target[:1]) & self.tops}
        return bool(names) and ("*" in local or bool(names & (local | module.bindings.keys())))

    def follow(self, module: Module, statement: Statement) -> None:
        if statement in self.seen:
            return
        self.seen.add(statement)
        for chain in statement.names_in_strings:
            if len(chain) > 1:  # such as "from lessons.iris import train"
                self._absolute(chain)
        for chain in statement.uses | statement.names_in_strings:
            self._name(module, chain)
            for found in statement.imports:
                if found.alias in (chain[0], "*"):
                    self._absolute(found.resolve(chain))

    def _name(self, module: Module, chain: Chain) -> None:
        if (module.name, chain) in self.asked or len(chain) > 20:
            return
        self.asked.add((module.name, chain))
        for statement in module.bindings.get(chain[0], []):
            if self.into_variables or statement.is_definition:
                self.follow(module, statement)
        if chain[0] not in module.aliases and "*" not in module.aliases:
            return
        for index, found in enumerate(f for f in module.imports if f.alias in (chain[0], "*")):
            self.links.add((module.name, f"{chain[0]} {index}", found.loads))
            self._absolute(found.resolve(chain))

    def _absolute(self, chain: Chain) -> None:
        for length in range(1, len(chain)):
            if module := self.modules.get(".".join(chain[:length])):
                self._name(module, chain[length:])
        # A module handed around whole, to getattr say, may give up anything in it.
        whole = ".".join(chain[:-1] if chain and chain[-1].startswith("__") else chain)
        for module in self.modules.values():
            if f"{module.name}.".startswith(f"{whole}."):
                for name in sorted(module.names):
                    self._name(module, (name,))
