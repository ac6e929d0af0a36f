"""Definitions as their author wrote them."""

import ast
import contextlib
import doctest
import re
import textwrap
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.statements import Function, Statement, first_line, parse
from chilpan.model import AuthorError, suggestion


@dataclass(frozen=True)
class Definition:
    """The statements behind a name in a {source} or an {exercise}; for "import", the imports."""

    module: Module
    name: str
    nodes: tuple[ast.stmt, ...]

    @cached_property
    def text(self) -> str:
        if self.name == "import":
            lines, kept = self.module.lines, list[str]()
            for node in self.nodes:
                if node.lineno > 1 and not lines[node.lineno - 2].strip():
                    kept.append("")  # the gap between groups of imports
                kept += lines[node.lineno - 1 : node.end_lineno]
            return "\n".join(kept).strip()
        return "\n".join(written(self.module, node) for node in self.nodes)

    @cached_property
    def docstrings(self) -> list[ast.Constant]:
        """Those that hold examples, a class's methods' among them."""
        owners = [n for node in self.nodes for n in (node, *getattr(node, "body", []))]
        found = (_docstring(owner) for owner in owners)
        return [node for node in found if node and ">>>" in str(node.value)]

    @cached_property
    def examples(self) -> list[doctest.Example]:
        """The doctests, with their lines in the module."""
        found = []
        for docstring in self.docstrings:
            try:
                parsed = doctest.DocTestParser().get_examples(str(docstring.value), self.name)
            except ValueError as error:
                raise AuthorError(f"{self.module.path}:{docstring.lineno}: {error}") from None
            for example in parsed:
                example.lineno += docstring.lineno
            found += parsed
        return found

    @cached_property
    def blank(self) -> str:
        """The function, or each method of the class, with its docstring and no body."""
        return textwrap.dedent(self.blank_in_place)

    @cached_property
    def blank_in_place(self) -> str:
        """The same, indented as it is in the module."""
        if not self.defs or not self.docstrings:
            where = f"{self.module.path}:{self.nodes[-1].lineno}"
            raise AuthorError(f"{where}: an exercise is a function or a class with a doctest")
        lines = self.module.lines
        kept, start = list[str](), first_line(self.defs[0]) - 1
        for function in _functions_in(self.defs):
            kept += lines[start : first_line(function) - 1] + _blanked(function, lines)
            start = _span(function, lines).stop
        return "\n".join(kept + lines[start : self.defs[-1].end_lineno])

    @property
    def defs(self) -> list[ast.stmt]:
        """Its `def` and `class` statements, without the later ones that change it."""
        return [node for node in self.nodes if isinstance(node, Function | ast.ClassDef)]


def _functions_in(nodes: Iterable[ast.AST]) -> Iterator[Function]:
    """At any depth, but not those within another function."""
    for node in nodes:
        if isinstance(node, Function):
            yield node
        else:
            yield from _functions_in(ast.iter_child_nodes(node))


def _blanked(function: Function, lines: list[str]) -> list[str]:
    """Its lines up to the end of the docstring or signature, and a body that only raises."""
    first = function.body[0]
    head = lines[
        first_line(function) - 1 : first.end_lineno if _docstring(function) else first_line(first)
    ]
    if _docstring(function):
        head[-1] = head[-1].encode()[: first.end_col_offset].decode()
    else:
        head[-1] = head[-1].encode()[: first.col_offset].decode().rstrip()
        while not head[-1].strip() or head[-1].lstrip().startswith("#"):
            head.pop()
    indent = re.match(r"\s*", lines[first.lineno - 1])
    if indent and indent.end() == first.col_offset:
        return [*head, f"{indent[0]}raise NotImplementedError"]
    return [*head[:-1], f"{head[-1]}{';' * bool(_docstring(function))} raise NotImplementedError"]


def with_blanks(module: Module, exercises: Iterable[Definition]) -> str:
    """The module's text with a blank in place of each of these and its comments."""
    lines = module.lines
    pieces, position = list[str](), 0
    blankable = (each for each in exercises if each.defs and each.docstrings)
    for exercise in sorted(blankable, key=lambda each: each.defs[0].lineno):
        start, end = _span(exercise.defs[0], lines).start, _span(exercise.defs[-1], lines).stop
        if start >= position:  # a method may lie in a blanked class
            pieces += [*lines[position:start], exercise.blank_in_place]
            position = end
    return "\n".join(pieces + lines[position:])


def with_method_blanked(code: str, name: str) -> str:
    """Code with a blank for this method, if it defines that."""
    module = Module("", "", code)
    with contextlib.suppress(AuthorError):
        return with_blanks(module, [_defined_in(module, name)])
    return code


def without_definitions(code: str, names: Collection[str]) -> str:
    lines = code.split("\n")
    for node in reversed(parse(code).body):
        if isinstance(node, Function | ast.ClassDef) and node.name in names:
            del lines[_span(node, lines)]
    return "\n".join(lines)


def written(module: Module, node: ast.stmt) -> str:
    """A statement with its decorators and the comments that touch it."""
    return textwrap.dedent("\n".join(module.lines[_span(node, module.lines)])).rstrip()


def _span(node: ast.stmt, lines: list[str]) -> slice:
    """Its lines, with the comments just above it and those that are indented below it."""
    start, end = first_line(node) - 1, node.end_lineno or node.lineno
    comment = re.compile(rf"\s{{{node.col_offset}}}#(?! *%%)")  # a cell's marker is none
    while start and comment.match(lines[start - 1]):
        start -= 1
    for number, line in enumerate(lines[end:], end + 1):
        if line.strip() and not line[: node.col_offset + 1].isspace():
            break
        end = number if line.strip() else end
    return slice(start, end)


def indented(code: str, indent: str = "    ") -> str:
    """The code moved to the right. Lines within a string stay as they are."""
    strings = (n for n in ast.walk(parse(code)) if isinstance(n, ast.Constant | ast.JoinedStr))
    within = {line for node in strings for line in range(node.lineno, node.end_lineno or 0)}
    lines = enumerate(code.split("\n"))
    return "\n".join(line if n in within or not line else indent + line for n, line in lines)


def joined(definitions: Iterable[str]) -> str:
    """Definitions as one text, with two blank lines between them, or none between one-liners."""
    text, was_short = "", False
    for definition in definitions:
        is_short = "\n" not in definition
        text += ("\n" if was_short and is_short else "\n\n\n") + definition
        was_short = is_short
    return text.lstrip("\n")


def find_module(project: Project, name: str) -> Module:
    if module := project.module(name):
        return module
    if "/" in name or name.endswith(".ipynb"):
        near = suggestion(name, project.notebooks)
        raise AuthorError(f"{name} is no notebook that `notebooks` in mkdocs.yml matches.{near}")
    package = name.rpartition(".")[0].replace(".", "/")
    paths = {*project.root.glob("*.py"), *project.root.glob("[!.]*/*.py")}
    for folder in project.import_folders:
        paths |= set((project.root / folder / package).glob("*.py"))
    known = (
        ".".join(path.relative_to(project.root).with_suffix("").parts).removeprefix("src.")
        for path in paths
        if path.is_relative_to(project.root)
    )
    raise AuthorError(f"there is no module {name} beside mkdocs.yml.{suggestion(name, known)}")


def find_definition(project: Project, lesson: str, name: str, hops: int = 0) -> Definition:
    """In the lesson, or where that imports it from. `hops` counts the imports that led here."""
    first, *rest = name.split(".")
    module = project.module(lesson) if lesson else None
    if module and module.broken:
        raise AuthorError(_syntax_error(module))
    if module and name == "import":
        imports = (n for n in module.tree.body if isinstance(n, ast.Import | ast.ImportFrom))
        return Definition(module, name, tuple(imports))
    if module and first in module.bindings:
        return _defined_in(module, name)
    imported = [f.target for f in module.imports if f.alias == first] if module else []
    path = [*(imported[-1] if imported else [first]), *rest]
    for length in range(len(path) - 1, 0, -1):
        if project.module(".".join(path[:length])) and hops < 10:
            return find_definition(
                project, ".".join(path[:length]), ".".join(path[length:]), hops + 1
            )
    if module is None:
        raise AuthorError(f"there is no {name}: give the page a `lesson:`, or a full dotted name")
    raise AuthorError(f"{module.path} does not define {name}.{suggestion(name, module.bindings)}")


@lru_cache(maxsize=4096)
def _defined_in(module: Module, name: str) -> Definition:
    nodes: list[Any] = [module.tree]
    for part in name.split("."):
        members = [member for node in nodes for member in getattr(node, "body", [])]
        if not (nodes := [member for member in members if _defines(member, part)]):
            known = (bound for member in members for bound in _binds(member))
            raise AuthorError(f"{module.path} has no {name}.{suggestion(part, known)}")
    return Definition(module, name, tuple(nodes))


def _defines(node: ast.stmt, name: str) -> bool:
    """Whether the statement binds or fills this name, as `ITEMS.append(1)` does."""
    match node:
        case ast.Assign(
            targets=[ast.Subscript(ast.Name(changed)) | ast.Attribute(ast.Name(changed))]
        ):
            return changed == name
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(changed)))):
            return changed == name
    return name in _binds(node)


@lru_cache(maxsize=4096)
def _binds(node: ast.stmt) -> set[str]:
    return Statement(node, ()).binds


def _syntax_error(module: Module) -> str:
    try:
        compile(module.text, module.path, "exec", dont_inherit=True)
    except SyntaxError as error:
        return f"{module.path}:{error.lineno or 1}: SyntaxError: {error.msg}"
    return f"{module.path} cannot be read"


def _docstring(node: ast.AST) -> ast.Constant | None:
    if isinstance(node, Function | ast.ClassDef):
        match node.body[0]:
            case ast.Expr(ast.Constant(str()) as constant):
                return constant
    return None
