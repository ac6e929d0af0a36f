"""Judges an answer by an exercise's examples. It compares values, where doctest compares text."""

import ast
import contextlib
import doctest
import io
import math
import re
import sys
import traceback
from collections.abc import Callable, Sequence
from typing import Any

# The code, the expected text, the name of an expected error, and whether the solution prints there.
# Where the solution prints nothing, what the learner prints is ignored.
Example = tuple[str, str, str, bool]
MAX_PRINTED_CHARACTERS = 5000
_NUMBER = r"(?<![\w.])([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)"
_NUMPY_SCALAR = r"\bnp\.\w+\(([^()]*)\)|\bnp\.(True|False)_"
_CONSTANTS = {"nan": math.nan, "inf": math.inf, "True_": True, "False_": False}


def ignore(text: str) -> None:
    """The default where a function may be given to receive text."""


class CappedText(io.StringIO):
    """Keeps only the start, so that an endless loop cannot fill the memory."""

    def __init__(self, echo: Callable[[str], object] = ignore) -> None:
        super().__init__()
        self._echo = echo  # gets what is kept, at once

    def write(self, text: str) -> int:
        if kept := text[: max(0, MAX_PRINTED_CHARACTERS - self.tell())]:
            super().write(kept)
            self._echo(kept)
        return len(text)


def first_failure(examples: Sequence[Example], namespace: dict[str, Any]) -> dict[str, Any] | None:
    for number, (source, expected, error_name, prints) in enumerate(examples):
        values, _, transcript, error = evaluate(source, namespace, sys.stdout.write)
        text = transcript if prints else "\n".join(map(repr, values))
        if error or error_name:
            is_right = any(kind.__name__ == error_name for kind in type(error).__mro__)
        elif len(values) == 1 and not prints:
            is_right = _is_expected(values[0], expected.strip())
        else:
            is_right = reads_alike(text, expected, is_printed=prints)
        if not is_right:
            # Earlier examples that show nothing are what set this one's variables.
            steps = [code for code, shows, *_ in examples[:number] if not shows] + [source]
            return {
                "example": "".join(steps).strip(),
                "expected": expected.strip().splitlines()[-1] if error_name else expected.rstrip(),
                "got": (text.rstrip() or "None")[:MAX_PRINTED_CHARACTERS],
                "error": error,
            }
    return None


def evaluate(
    source: str, namespace: dict[str, Any], echo: Callable[[str], object] = ignore
) -> tuple[list[Any], str, str, Any]:
    """As at Python's prompt: the values shown, the text printed, both in order, and any error."""
    values, printed, error = list[Any](), CappedText(echo), None
    places: list[int] = []  # of the values within the printed text

    def show(value: Any) -> None:
        if value is not None:
            values.append(value)
            places.append(printed.tell())

    hook, sys.displayhook = sys.displayhook, show
    try:
        with contextlib.redirect_stdout(printed):
            exec(compile(source, "<example>", "single"), namespace)
    except (Exception, SystemExit) as raised:
        error = raised
    finally:
        sys.displayhook = hook
    transcript = printed.getvalue()
    for place, value in reversed(list(zip(places, values, strict=True))):
        transcript = f"{transcript[:place]}{value!r}\n{transcript[place:]}"
    return values, printed.getvalue(), transcript, error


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


def _is_expected(value: Any, expected: str) -> bool:
    if "..." not in expected:
        with contextlib.suppress(SyntaxError, ValueError, TypeError):
            tree = ast.parse(re.sub(r"(?<=^defaultdict\()<.*?>, ", "", expected), mode="eval")
            # The first test is for a lesson that has NumPy print fewer digits.
            return repr(value) == expected or _are_equal(_plain(value), _read(tree.body))
    return reads_alike(repr(value), expected, is_printed=False)


def reads_alike(text: str, expected: str, is_printed: bool) -> bool:
    """What is printed, or has a repr of its own, can only be compared as text."""
    ours, theirs = (
        re.sub(r", dtype=\w+| +$", "", re.sub(_NUMPY_SCALAR, r"\1\2", each), flags=re.M).rstrip()
        for each in (text, expected.replace("<BLANKLINE>", ""))
    )
    if doctest.OutputChecker().check_output(f"{theirs}\n", f"{ours}\n", doctest.ELLIPSIS):
        return True
    # Numbers of another width move the spaces around them.
    spaces = r"^ +| +$" if is_printed else r"\s"
    compared = []
    for parts in (re.split(_NUMBER, each) for each in (ours, theirs)):
        words = [re.sub(spaces, "", word, flags=re.M) if parts[1:] else word for word in parts[::2]]
        compared.append(
            words + [int(n) if n.lstrip("+-").isdigit() else float(n) for n in parts[1::2]]
        )
    return _are_equal(*compared)


def _plain(value: Any) -> Any:
    """Arrays, tensors and tuples as lists, and their numbers as Python's own."""
    if hasattr(value, "numpy") and not hasattr(value, "tolist"):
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
        case ast.Call(ast.Name("Counter" | "OrderedDict" | "defaultdict"), [ast.Dict() as content]):
            return _read(content)
        case ast.List(items) | ast.Tuple(items):
            return [_read(item) for item in items]
        case ast.Dict(keys, values):
            return dict(zip(map(_read_key, keys), map(_read, values), strict=True))
        case ast.UnaryOp(ast.USub(), operand):
            return -_read(operand)
        case ast.Name(name) | ast.Attribute(attr=name) if name in _CONSTANTS:
            return _CONSTANTS[name]
    return ast.literal_eval(node)


def _read_key(node: Any) -> Any:
    return tuple(map(_read_key, node.elts)) if isinstance(node, ast.Tuple) else _read(node)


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
