"""The docstrings and comments in a piece of code, and a way to put others in their place."""

import ast
import contextlib
import inspect
import io
import re
import tokenize
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

Position = tuple[int, int]  # a line from 1, and a column from 0
_FOR_TOOLS = re.compile(r"#\s*(noqa|type:|fmt:|pragma|pylint|doctest:|%|!|@)")


@dataclass(frozen=True)
class Remark:
    """A docstring, a comment after code, or comments on consecutive lines of their own."""

    start: Position
    end: Position
    text: str  # without quotes, indentation or #
    owner: str | None = None  # the name of a docstring's function or class
    is_after_code: bool = False


@lru_cache(maxsize=4096)
def remarks(code: str) -> list[Remark]:
    """The code's remarks from top to bottom, or none if it is not valid Python."""
    with contextlib.suppress(SyntaxError, ValueError, tokenize.TokenError):
        return sorted([*_docstrings(code), *_comments(code)], key=lambda each: each.start)
    return []


def rewritten(code: str, new_text: Callable[[Remark], str]) -> str:
    """The code with a new text for each remark. An empty text removes the remark."""
    lines = code.split("\n")
    for remark in reversed(remarks(code)):
        if (text := new_text(remark)) != remark.text:
            (first, start), (last, end) = remark.start, remark.end
            before, after = lines[first - 1][:start], lines[last - 1][end:]
            indent = " " * start if before.strip() else before
            if text or before.strip() or after.strip():
                lines[first - 1 : last] = [before + _written(remark, text, indent) + after]
            else:
                del lines[first - 1 : last]
    return "\n".join(lines)


def code_lines(code: str) -> list[int]:
    """The numbers of the lines that hold more than remarks."""
    apart = (each for each in remarks(code) if not each.is_after_code)
    taken = {number for each in apart for number in range(each.start[0], each.end[0] + 1)}
    return [number for number in range(1, code.count("\n") + 2) if number not in taken]


def _written(remark: Remark, text: str, indent: str) -> str:
    if remark.owner is None:
        return "# " + text.replace("\n", " " if remark.is_after_code else f"\n{indent}# ")
    text = re.sub(r'"(?=""|\Z)', r'\\"', text.replace("\\", "\\\\"))
    lines = [indent + line if line else "" for line in text.split("\n")]
    return '"""' + "\n".join(lines + [indent] * (len(lines) > 1)).lstrip() + '"""'


def _docstrings(code: str) -> list[Remark]:
    lines, found = code.split("\n"), []

    def position(line: int | None, offset: int | None) -> Position:
        return line or 1, len(lines[(line or 1) - 1].encode()[:offset].decode())

    with warnings.catch_warnings(action="ignore"):  # a run gives them, with their lines
        tree = ast.parse(code)
    for node in ast.walk(tree):
        is_owner = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)
        match getattr(node, "body", None):
            case [ast.Expr(ast.Constant(str(text))) as first, *_] if is_owner:
                start = position(first.lineno, first.col_offset)
                end = position(first.end_lineno, first.end_col_offset)
                found.append(Remark(start, end, inspect.cleandoc(text), getattr(node, "name", "")))
    return found


def _comments(code: str) -> list[Remark]:
    found: list[Remark] = []
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type != tokenize.COMMENT or _FOR_TOOLS.match(token.string):
            continue
        start, text = token.start, token.string.lstrip("#").strip()
        is_after_code = bool(token.line[: start[1]].strip())
        if found and not (is_after_code or found[-1].is_after_code):
            above = found[-1]
            if (above.end[0] + 1, above.start[1]) == start:
                start, text = above.start, f"{found.pop().text}\n{text}"
        found.append(Remark(start, token.end, text, None, is_after_code))
    return found
