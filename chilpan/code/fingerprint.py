"""Digests of code that frozen pages keep, so they are the same in every release and Python.

Changing what these return would outdate every user's frozen pages.
"""

import ast
import hashlib
import itertools
import re
from collections.abc import Iterator
from functools import lru_cache

from chilpan.code.statements import parse
from chilpan.read.steps import Cells, Check, Doctest, Raises, Show, Slider, Step, Value

_LAYOUT_FIELDS = {"ctx", "kind", "type_comment", "type_ignores"}
_MAGIC_LINE = re.compile(r"^([ \t]*)((?:[\w., ]+= *)?[%!].*?)[ \t]*$", re.MULTILINE)
_OTHER_LANGUAGE = re.compile(r"\s*%%(?!(time|timeit|capture)\b)")


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


@lru_cache(maxsize=4096)
def of_code(code: str, shows_value: bool = False) -> str:
    """Of its syntax tree, with IPython's lines as strings; or else of its text.

    Where code `shows_value`, a last semicolon counts too.
    """
    quoted = _MAGIC_LINE.sub(lambda line: line[1] + ascii(line[2]), code)
    for text in () if _OTHER_LANGUAGE.match(code) else (code, quoted):
        try:
            tree = parse(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
        semicolon = [";"] * (shows_value and _ends_in_semicolon(tree, text))
        return _of_words(*_words(tree), *semicolon)
    return _of_words(code.strip())


def of_step(step: Step) -> tuple[str, str]:
    """Its verb, and the digest of what it does."""
    match step:
        case Show(source):
            return "show", of_code(source.strip(), True)
        case Raises(source):
            return "raises", of_code(source.strip())
        case Check(source):
            return "check", of_code(source.strip())
        case Value(expression, prefix, conversion, spec):
            return "value", _of_words(of_code(expression.strip()), prefix, conversion, spec)
        case Slider():
            return "slider", of_code(step.source)
        case Cells(codes):
            cells = (of_code(each.written or each.source, True) for each in codes if each.source)
            return "cell", _of_words(*cells)
    assert isinstance(step, Doctest)  # whose examples are part of its module's tree
    return "exercise" if step.blank else "doctest", _of_words(step.name)


def _of_words(*words: str) -> str:
    return fingerprint("\0".join(words).encode(errors="surrogatepass"))


def _words(tree: ast.AST) -> Iterator[str]:
    """The tree from the top down. Empty fields are left out, as newer Pythons add some."""
    waiting: list[object] = [tree]
    for each in waiting:
        if isinstance(each, ast.Constant):
            yield "=" + (hex(each.value) if type(each.value) is int else ascii(each.value))
        elif isinstance(each, ast.AST):
            yield type(each).__name__
            for name, value in sorted(ast.iter_fields(each), key=lambda field: field[0]):
                value = _joined(value) if isinstance(each, ast.JoinedStr) else value
                if name not in _LAYOUT_FIELDS and value is not None and value != []:
                    yield f".{name}"
                    waiting.append(value)
        elif isinstance(each, list):
            yield f"[{len(each)}"
            waiting += each
        else:
            yield ascii(each)


def _joined(parts: list[ast.expr]) -> list[ast.expr]:
    """Those of an f-string, whose plain text each Python cuts into other pieces."""
    found: list[ast.expr] = []
    for is_text, group in itertools.groupby(parts, lambda part: isinstance(part, ast.Constant)):
        if not is_text:
            found += group
        elif text := "".join(str(vars(part)["value"]) for part in group):
            found.append(ast.Constant(text))
    return found


def _ends_in_semicolon(tree: ast.Module, text: str) -> bool:
    lines = text.encode().split(b"\n")  # the tree's columns count bytes
    rests = (lines[(last.end_lineno or 1) - 1][last.end_col_offset :] for last in tree.body[-1:])
    return any(rest.lstrip().startswith(b";") for rest in rests)
