"""Judges an answer by an exercise's examples. It compares values, where doctest compares text."""

import ast
import contextlib
import doctest
import io
import math
import re
import traceback
from typing import Any

MAX_PRINTED_CHARACTERS = 5000
_NUMBER = r"(?<![\w.])([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)"
_NUMPY_SCALAR = r"\bnp\.\w+\(([^()]*)\)|\bnp\.(True|False)_"
_CONSTANTS = {"nan": math.nan, "inf": math.inf, "True_": True, "False_": False}


class Printed(io.StringIO):
    """Keeps only the start, so that an endless loop cannot fill the memory."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, MAX_PRINTED_CHARACTERS - self.tell())])
        return len(text)


def first_failure(
    examples: list[list[str]], namespace: dict[str, Any], may_print: bool
) -> dict[str, Any] | None:
    """An example is its code, its expected text, and the name of the error that it expects.

    Unless the exercise `may_print`, printing is no answer and no mistake.
    """
    for number, (source, expected, error_name) in enumerate(examples):
        printed, error, value = Printed(), None, None
        try:
            with contextlib.redirect_stdout(printed):
                value = _evaluate(source, namespace)
        except (Exception, SystemExit) as raised:
            error = raised
        print(printed.getvalue(), end="")
        text = printed.getvalue() * may_print + ("" if value is None else repr(value))
        if error or error_name:
            is_right = any(kind.__name__ == error_name for kind in type(error).__mro__)
        else:
            is_right = _is_expected(value, text, expected)
        if not is_right:
            # Earlier examples that show nothing are what set this one's variables.
            steps = [code for code, shows, _ in examples[:number] if not shows] + [source]
            return {
                "example": "".join(steps).strip(),
                "expected": expected.strip().splitlines()[-1] if error_name else expected.strip(),
                "got": (text.strip() or "None")[:MAX_PRINTED_CHARACTERS],
                "error": error,
            }
    return None


def described(error: BaseException) -> str:
    return traceback.format_exception_only(type(error), error)[-1].strip()


def adds_to(original: type) -> Any:
    """A decorator that puts the methods of the class below it into one that exists already."""

    def add(new: type) -> type:
        for name, member in vars(new).items():
            if callable(member) or isinstance(member, classmethod | property):
                setattr(original, name, member)
            function = getattr(member, "fget", None) or getattr(member, "__func__", member)
            for cell in getattr(function, "__closure__", None) or ():
                if cell.cell_contents is new:  # how super() finds the class
                    cell.cell_contents = original
        return original

    return add


def _evaluate(source: str, namespace: dict[str, Any]) -> Any:
    tree = ast.parse(source)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, "<example>", "exec"), namespace)
    return eval(ast.unparse(last), namespace) if last else None


def _is_expected(value: Any, text: str, expected: str) -> bool:
    if value is not None and text == repr(value) and "..." not in expected:
        with contextlib.suppress(SyntaxError, ValueError, TypeError):
            spelled = _read(ast.parse(expected.strip(), mode="eval").body)
            # A lesson may have NumPy print fewer digits.
            return text == expected.strip() or _are_equal(_plain(value), spelled)
    # What is printed, or has a repr of its own, can only be compared as text.
    ours, theirs = (
        re.sub(r", dtype=\w+", "", re.sub(_NUMPY_SCALAR, r"\1\2", each)).strip() + "\n"
        for each in (text, expected)
    )
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    return doctest.OutputChecker().check_output(theirs, ours, flags) or _are_equal(
        _words_and_numbers(ours), _words_and_numbers(theirs)
    )


def _words_and_numbers(text: str) -> list[Any]:
    parts = re.split(_NUMBER, text)
    words, numbers = parts[::2], parts[1::2]
    return [
        *("".join(word.split()) for word in words),
        *(int(number) if number.lstrip("+-").isdigit() else float(number) for number in numbers),
    ]


def _plain(value: Any) -> Any:
    """Arrays, tensors and tuples as lists, and their numbers as Python's own."""
    if hasattr(value, "numpy"):
        value = value.numpy()
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, dict):
        return {key: _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value


def _read(node: Any) -> Any:
    """The plain value that an expected text spells out. Raises ValueError if it is no such text."""
    match node:
        case ast.Call(ast.Name("array" | "tensor") | ast.Attribute(ast.Name("np")), [content]):
            return _read(content)
        case ast.List(items) | ast.Tuple(items):
            return [_read(item) for item in items]
        case ast.Dict(keys, values):
            return {_read(key): _read(each) for key, each in zip(keys, values, strict=True)}
        case ast.UnaryOp(ast.USub(), operand):
            return -_read(operand)
        case ast.Name(name) | ast.Attribute(attr=name) if name in _CONSTANTS:
            return _CONSTANTS[name]
    return ast.literal_eval(node)


def _are_equal(got: Any, expected: Any) -> bool:
    if isinstance(got, list) and isinstance(expected, list):
        return len(got) == len(expected) and all(map(_are_equal, got, expected))
    if isinstance(got, dict) and isinstance(expected, dict):
        return got.keys() == expected.keys() and all(_are_equal(got[k], expected[k]) for k in got)
    if isinstance(got, int | float) and isinstance(expected, float):
        # NumPy prints eight decimals, but for numbers so small that it uses an exponent.
        unseen = 0 if 0 < abs(expected) < 1e-4 else 1e-8
        are_nan = math.isnan(got) and math.isnan(expected)
        return are_nan or math.isclose(got, expected, rel_tol=1e-6, abs_tol=unseen)
    if isinstance(got, float) and isinstance(expected, int):
        return math.isclose(got, expected, rel_tol=1e-12, abs_tol=1e-9)
    return bool(got == expected)
