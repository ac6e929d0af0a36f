"""What each top-level statement of a module binds, uses and names."""

import ast
import copy
import re
import symtable
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from chilpan.model import digest

Chain = tuple[str, ...]  # a dotted name
Function = ast.FunctionDef | ast.AsyncFunctionDef

# Code that mentions these can reach anything, so the syntax tree cannot tell what it uses.
_REFLECTION = {
    *("__import__", "import_module", "resolve_name", "__globals__", "f_globals"),
    *("__subclasses__", "get_type_hints", "inspect", "doctest", "pydoc"),
}
_REFLECTIVE_BUILTINS = {"globals", "vars", "eval", "exec"}  # unlike a model's own .eval()
# A constant made by calling nothing but these cannot affect code that does not name it.
_PURE_CALL = re.compile(
    r"dict|list|tuple|(frozen)?set|range|str|int|float|bool|len|zip|sorted|reversed|enumerate"
    r"|min|max|sum|abs|round|slice|(pathlib\.)?Path|math\.\w+|os\.path\.\w+"
    r"|(np|numpy)\.(array|arange|\w+space|zeros|ones|full|eye|sqrt|log\d*|exp|float\d+|int\d+)"
    # Methods count only on a literal or on such a call's value: `data.split` could be anything.
    r"""|.*[)'"]\.(resolve|with_name|split|join|format|lower|upper|reshape|astype)"""
)
# The worker sees the whole path that these build, so its parts name nothing by themselves.
_PATH_CALL = re.compile(
    r"(pathlib\.)?Path|os\.path\.join|.*\.joinpath|(?!glob\.|.*\.gfile\.).*\.r?glob"
)
_LOOKS_LIKE_CODE = re.compile(r"[(~@*+<>=\[%]|\w[.:]\w| [-/] |\bimport\b")
# These decorators register nothing: what they wrap matters only to code that names it.
_QUIET_DECORATORS = {"cache", "lru_cache", "dataclass", "function", "jit", "contextmanager"}


@dataclass(frozen=True)
class Import:
    alias: str  # the name that it binds, or *
    target: Chain  # what the alias stands for
    loads: Chain  # the module that it runs, perhaps with an attribute at the end

    def resolve(self, chain: Chain) -> Chain:
        """The full dotted name of a chain that starts with a name which this import binds."""
        return self.target + (chain if self.alias == "*" else chain[1:])


@dataclass(frozen=True, eq=False)
class Statement:
    """A top-level statement, and the package that its relative imports start from."""

    node: ast.stmt
    package: Chain

    @cached_property
    def digest(self) -> str:
        return tree_digest(self.node)

    @cached_property
    def text(self) -> str:
        return ast.unparse(self.node)

    @cached_property
    def nodes(self) -> list[ast.AST]:
        return list(ast.walk(self.node))

    @cached_property
    def imports(self) -> list[Import]:
        found = []
        for node in walk_statements(self.node):
            if isinstance(node, ast.Import):
                for name in node.names:
                    path = tuple(name.name.split("."))
                    found.append(
                        Import(name.asname or path[0], path if name.asname else path[:1], path)
                    )
            elif isinstance(node, ast.ImportFrom):
                base = self.package[: len(self.package) + 1 - node.level] if node.level else ()
                base += tuple(node.module.split(".")) if node.module else ()
                for name in node.names:
                    path = base if name.name == "*" else (*base, name.name)
                    found.append(Import(name.asname or name.name, path, path))
        return found

    @property
    def imports_alone(self) -> dict[Import, str]:
        """Of an import line, the code that imports each of its names without the others."""
        assert isinstance(self.node, ast.Import | ast.ImportFrom)
        found, node = {}, copy.copy(self.node)
        for each, name in zip(self.imports, self.node.names, strict=True):
            node.names = [name]
            found[each] = ast.unparse(node)
        return found

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    @property
    def is_definition(self) -> bool:
        """Whether it is a `def` or a `class`."""
        return isinstance(self.node, Function | ast.ClassDef)

    @cached_property
    def binds(self) -> set[str]:
        """The names that it defines other than by importing."""
        if isinstance(self.node, Function | ast.ClassDef):
            return {self.node.name}
        return {
            node.id if isinstance(node, ast.Name) else node.name
            for node in self.nodes
            if isinstance(node, Function | ast.ClassDef)
            or (isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
        }

    @cached_property
    def set_first(self) -> set[str]:
        """The variables that it assigns before it reads them, as in `figure, axes = subplots()`."""
        assigned, read = set[str](), set[str]()
        for node in getattr(self.node, "body", []):
            match node:
                case ast.Assign(value=value) | ast.For(iter=value):
                    read |= Statement(ast.Expr(value), ()).words - assigned
                case _:
                    read |= Statement(node, ()).words - assigned
            assigned |= Statement(node, ()).binds
        return assigned - read

    @cached_property
    def fills(self) -> set[str]:
        """The variables that it changes in place, as `ITEMS.append(1)` and `TABLE[0] = 1` do."""
        found = set[str]()
        for node in () if self.is_definition else self.nodes:
            match node:
                case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                    while isinstance(node, ast.Subscript | ast.Attribute):
                        node = node.value
                    found.update(_chain(node))
                case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))):
                    found.add(name)
        return found

    @cached_property
    def uses(self) -> set[Chain]:
        """The dotted names that it mentions."""
        inner = {id(node.value) for node in self.nodes if isinstance(node, ast.Attribute)}
        chains = {_chain(node) for node in self.nodes if id(node) not in inner}
        return {chain for chain in chains if chain and chain[0] not in self._only_local}

    @cached_property
    def names_in_strings(self) -> set[Chain]:
        """The names in those of its strings that look like code, such as a formula or a query."""
        quoted = " ".join(filter(_LOOKS_LIKE_CODE.search, self.strings))
        names = re.findall(r"\w+", quoted) + re.findall(r"\w+(?:\.\w+)+", quoted)
        return {tuple(name.split(".")) for name in names}

    @cached_property
    def _only_local(self) -> set[str]:
        """The names that are local to this function, and so refer to no global."""
        if not isinstance(self.node, Function):
            return set()
        tables = [symtable.symtable(self.text, "", "exec")]
        for table in tables:
            tables += table.get_children()
        symbols = [symbol for table in tables for symbol in table.get_symbols()]
        shared = {symbol.get_name() for symbol in symbols if symbol.is_global()}
        local = {symbol.get_name() for symbol in symbols}
        return local - shared - {found.alias for found in self.imports}

    @cached_property
    def words(self) -> set[str]:
        """The global names and the attributes that it mentions."""
        attributes = {node.attr for node in self.nodes if isinstance(node, ast.Attribute)}
        return attributes | {chain[0] for chain in self.uses}

    @cached_property
    def is_opaque(self) -> bool:
        """Whether it can reach code that it does not name."""
        return bool(self.words & _REFLECTION) or any(
            chain[0] in (*_REFLECTIVE_BUILTINS, "modules") or chain[:2] == ("sys", "modules")
            for chain in self.uses
        )

    @cached_property
    def strings(self) -> set[str]:
        """Text that may name a file, a variable or a function."""
        found, stack = set(), list[ast.AST]([self.node])
        while stack:
            match node := stack.pop():
                case ast.BinOp(path, ast.Div(), ast.Constant(str(part))) if not _has_suffix(part):
                    stack.append(path)
                case ast.Call(called, parts, []) if _PATH_CALL.fullmatch(ast.unparse(called)):
                    stack += [called, *(p for p in parts if not isinstance(p, ast.Constant))]
                case ast.Subscript(value=container, slice=ast.Constant(str(key))) if (
                    key.islower() and key.isalpha()
                ):
                    stack.append(container)  # a column such as "data" is no folder
                case ast.Constant(str(text)):
                    found.add(text)
                case _:
                    stack.extend(ast.iter_child_nodes(node))
        return found

    @cached_property
    def acts_on_import(self) -> bool:
        """Whether running it can affect code that never mentions the names that it binds."""
        node = self.node
        if isinstance(node, Function | ast.ClassDef):
            called = [d.func if isinstance(d, ast.Call) else d for d in node.decorator_list]
            return (
                any(not _QUIET_DECORATORS & set(_chain(decorator)[-1:]) for decorator in called)
                or node.name == "__getattr__"
                or (isinstance(node, ast.ClassDef) and bool(node.keywords))
            )
        if isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            parts = (part for target in targets for part in ast.walk(target))
            return self.may_act or any(isinstance(p, ast.Attribute | ast.Subscript) for p in parts)
        return not isinstance(node, ast.Import | ast.ImportFrom | ast.Pass)

    @cached_property
    def may_act(self) -> bool:
        """Whether it calls anything but the plainest functions, such as `len`."""
        called = [each.func for each in self.nodes if isinstance(each, ast.Call)]
        called += [k.value for k in self.nodes if isinstance(k, ast.keyword) and k.arg == "key"]
        return _calls(self.node) and not all(_PURE_CALL.fullmatch(ast.unparse(f)) for f in called)

    @cached_property
    def head(self) -> "Statement":
        """What runs as it is defined: the same, less the bodies of its functions."""

        def emptied(node: ast.stmt) -> ast.stmt:
            if isinstance(node, Function | ast.ClassDef):
                node = copy.copy(node)
                is_class = isinstance(node, ast.ClassDef)
                node.body = list(map(emptied, node.body)) if is_class else [ast.Pass()]
            return node

        return Statement(emptied(self.node), self.package) if self.is_definition else self

    @cached_property
    def without_annotations(self) -> "Statement":
        hints = (
            getattr(each, name, None) for each in self.nodes for name in ("annotation", "returns")
        )
        if not any(hints):
            return self
        node = copy.deepcopy(self.node)
        for part in ast.walk(node):
            if isinstance(part, Function):
                part.returns = None
            elif isinstance(part, ast.arg):
                part.annotation = None
            elif isinstance(part, ast.AnnAssign):
                part.annotation = ast.Constant(None)
        return Statement(node, self.package)


@lru_cache(maxsize=4096)
def as_statement(code: str) -> Statement:
    """Lines of code as one block, so that an import among them holds for the rest."""
    try:
        return Statement(ast.If(ast.Constant(True), parse(code).body, []), ())
    except SyntaxError:  # a doctest may show one
        return as_statement("pass")


def parse(code: str, path: str = "<unknown>") -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # a run gives them, with the module's lines
        return ast.parse(code, path)


def first_line(node: ast.stmt) -> int:
    """The statement's own, or that of its first decorator."""
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])


def tree_digest(root: ast.AST) -> str:
    """Of a tree, less its positions. Unlike `ast.dump`, this does not recurse."""
    parts: list[object] = [root]  # grows as it is read
    for index, part in enumerate(parts):
        if isinstance(part, ast.AST):
            parts[index] = type(part)
            parts += [getattr(part, name, None) for name in part._fields]
        elif isinstance(part, list):
            parts[index] = [len(part)]
            parts += part
    return digest(parts)


def walk_statements(root: ast.AST) -> Iterator[ast.AST]:
    """As `ast.walk`, but without entering expressions, which are most of a tree."""
    nodes = [root]
    for node in nodes:
        nodes += (each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr))
        yield node


def _has_suffix(name: str) -> bool:
    return "." in name.strip(".")


def _chain(node: ast.AST) -> Chain:
    if isinstance(node, ast.Attribute):
        return (*start, node.attr) if (start := _chain(node.value)) else ()
    return (node.id,) if isinstance(node, ast.Name) else ()


def _calls(root: ast.AST) -> bool:
    """Whether evaluating it calls anything. A lambda's body is not evaluated."""
    nodes = [root]
    for node in nodes:
        nodes += [node.args] if isinstance(node, ast.Lambda) else ast.iter_child_nodes(node)
    return any(isinstance(node, ast.Call) for node in nodes)
