"""Tells a learner's answer from the experiment that they wrote below it."""

import ast
import contextlib
import re
from types import CodeType

_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom


def split(code: str, name: str, filename: str) -> tuple[list[ast.stmt], list[ast.stmt], bool]:
    """The statements down to the definition of `name`, those below it that the answer may need,
    and whether there is an experiment. Raises SyntaxError only for a mistake in the answer.
    """
    body, is_whole = _readable(code, name, filename)
    end = _end_of(body, name) or len(body)
    answer, below = body[:end], body[end:]
    needed: list[ast.stmt] = [node for node in below if isinstance(node, _DEFINITIONS)]
    has_experiment = len(needed) < len(below) or not is_whole
    used = _globals_of(answer)
    while more := [node for node in below if _changes(node) & used and _globals_of([node]) - used]:
        used |= _globals_of(more)
    needed = [node for node in below if node in needed or _changes(node) & (used - {name})]
    return answer, needed, has_experiment


def globals_read(code: str) -> set[str]:
    """The names that it may look up in its module. A function's own variables are not."""
    try:
        return _globals_of(ast.parse(code).body)
    except SyntaxError:
        return set()


def _readable(code: str, name: str, filename: str) -> tuple[list[ast.stmt], bool]:
    """As much as Python can read, if that has the definition; and whether that is all."""
    try:
        compile(code, filename, "exec", dont_inherit=True)
    except SyntaxError as error:
        lines = code.split("\n")
        for end in reversed(range(min(error.lineno or 0, len(lines)))):
            if re.match(r"[^\s#]", lines[end]):
                with contextlib.suppress(SyntaxError):
                    if _end_of(body := ast.parse("\n".join(lines[:end])).body, name):
                        return body, False
        raise
    return ast.parse(code).body, True


def _end_of(body: list[ast.stmt], name: str) -> int:
    ends = (index for index, node in enumerate(body, 1) if getattr(node, "name", "") == name)
    return max(ends, default=0)


def _globals_of(body: list[ast.stmt]) -> set[str]:
    codes = [compile(ast.Module(body, []), "", "exec", dont_inherit=True)]
    for code in codes:
        codes += (each for each in code.co_consts if isinstance(each, CodeType))
    return {name for code in codes for name in code.co_names}


def _changes(statement: ast.stmt) -> set[str]:
    """The names that it binds, or fills as `TABLE[0] = 1` and `ITEMS.append(1)` do."""
    if isinstance(statement, _DEFINITIONS):
        return {getattr(statement, "name", "")}
    found = set()
    for node in ast.walk(statement):
        match node:
            case (
                ast.Name(name, ast.Store())
                | ast.Subscript(ast.Name(name), ctx=ast.Store())
                | ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append" | "add" | "update")))
            ):
                found.add(name)
    return found
