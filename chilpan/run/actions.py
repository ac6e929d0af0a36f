"""What each kind of request does with a lesson's namespace."""

import ast
import doctest
import io
import itertools
import json
import numbers
import traceback
from typing import Any

from chilpan.model import MAX_FRAMES, AuthorError, Request, Result, Text
from chilpan.run.display import as_number, display
from chilpan.run.kept import Keeper
from chilpan.run.report import EXPRESSION, is_misspelling

Namespace = dict[str, Any]


def code_of(request: Request) -> str:
    """All the Python that a request evaluates."""
    match request.action, request.details:
        case "output", (_, values, _):
            return f"{request.code}\n{values}"
        case "value", (_, _, spec):
            return f"{request.code}\nf{spec!r}"
    return request.code


def perform(request: Request, namespace: Namespace, keeper: Keeper) -> Result:
    match request.action:
        case "output":
            return _output(request, namespace, keeper)
        case "raises":
            return _raises(request.code, namespace)
        case "value":
            return _value(request.code, namespace, *request.details)
        case "check":
            return _check(request.code, namespace)
        case "values":
            return Result(values=tuple(map(_tick, _frames(request.code, namespace))))
        case "doctest" | "exercise":
            keeper.echo = True
            return _doctest(request, namespace)
    return Result()


def _evaluate(code: str, namespace: Namespace) -> Any:
    return eval(compile(code.removesuffix(";"), EXPRESSION, "eval"), namespace)


def _output(request: Request, namespace: Namespace, keeper: Keeper) -> Result:
    if request.details:
        name, values, index = request.details
        namespace = {**namespace, name: _frames(values, namespace)[int(index)]}
    value = _evaluate(request.code, namespace)
    match ast.parse(request.code.removesuffix(";"), mode="eval").body:
        case ast.Call(func=called) if not any(isinstance(n, ast.Call) for n in ast.walk(called)):
            if getattr(_evaluate(ast.unparse(called), namespace), "is_kept", False):
                with open(1, "wb", closefd=False) as output:
                    output.write(keeper.printed)
    return Result(display(value, hidden=request.code.endswith(";")))


def _raises(code: str, namespace: Namespace) -> Result:
    try:
        _evaluate(code, namespace)
    except Exception as error:
        if is_misspelling(error):
            raise
        message = "".join(traceback.format_exception_only(error)).strip()
        return Result(display(None, hidden=True), values=(message,))
    raise AuthorError("it raised nothing")


def _value(code: str, namespace: Namespace, prefix: str, conversion: str, spec: str) -> Result:
    value = as_number(_evaluate(code, namespace))
    if conversion:
        value = f"{{!{conversion}}}".format(value)
    return Result(values=(prefix + format(value, _evaluate(f"f{spec!r}", namespace)),))


def _check(code: str, namespace: Namespace) -> Result:
    value = _evaluate(code, namespace)
    single = as_number(value)
    if getattr(single, "shape", None) == ():
        single = single.item()
    if not isinstance(single, bool):
        raise AuthorError(f"a check must be one boolean, but this is {repr(value)[:200]}")
    if not single:
        sides = ""
        match ast.parse(code.removesuffix(";"), mode="eval").body:
            case ast.Compare(left, _, others):
                shown = (
                    as_number(_evaluate(ast.unparse(side), namespace)) for side in [left, *others]
                )
                sides = f" (it compares {' and '.join(str(side)[:80] for side in shown)})"
        raise AuthorError(f"this is false{sides}, so the sentence beside it may be too")
    return Result()


def _frames(code: str, namespace: Namespace) -> list[Any]:
    values = list(itertools.islice(_evaluate(code, namespace), MAX_FRAMES + 1))
    if not 0 < len(values) <= MAX_FRAMES:
        raise AuthorError(f"a slider takes from 1 to {MAX_FRAMES} values")
    return values


def _tick(value: Any) -> str:
    value = as_number(value)
    is_float = isinstance(value, numbers.Real) and not isinstance(value, numbers.Integral)
    return format(value, "g") if is_float else getattr(value, "__name__", str(value))


def _doctest(request: Request, namespace: Namespace) -> Result:
    name, examples = request.details[0], json.loads(request.details[1])
    if failure := _first_failure(examples, namespace):
        index, report = failure
        return Result((Text(report),), values=(str(index),), failure="this example is wrong")
    if request.action == "exercise":
        exec(request.details[2], namespace)
        if not _first_failure(examples, namespace):
            raise AuthorError(f"the doctest of {name} passes with the body left blank")
    return Result()


def _first_failure(examples: list[Any], namespace: Namespace) -> tuple[int, str] | None:
    parsed = [
        doctest.Example(source, want, error, index, options={int(k): v for k, v in flags.items()})
        for index, (source, want, error, flags) in enumerate(examples)
    ]
    runner = doctest.DebugRunner(verbose=False, optionflags=doctest.ELLIPSIS)  # as pytest has it
    try:
        runner.run(
            doctest.DocTest(parsed, namespace, "example", None, None, None), out=io.StringIO().write
        )
    except doctest.DocTestFailure as wrong:
        example, got = wrong.example, wrong.got
    except doctest.UnexpectedException as raised:
        example, got = raised.example, "".join(traceback.format_exception_only(raised.exc_info[1]))
    else:
        return None
    return (
        example.lineno,
        f">>> {example.source}Expected: {example.want.strip()}\nGot: {got.strip()}",
    )
