"""Runs a learner's code within an excerpt of its lesson. This is what a page's worker calls.

Each function takes JSON that render/ made, and gives JSON. `page_json` is what all exercises and
examples of the page have in common. `tell` is given what is printed or judged before the end, so
that the page keeps it even if the code must be stopped.
"""

import __future__

import ast
import base64
import builtins
import contextlib
import functools
import importlib
import io
import json
import os
import random
import re
import sys
import tempfile
import traceback
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from .answers import globals_read, split
from .checker import CappedText, adds_to, described, first_failure, ignore, reads_alike
from .integers import wide_integers
from .page_code import CodeAbove
from .values import Fields, Values

Json = dict[str, Any]
Tell = Callable[[str], object]
_EXAMPLE_FILE = "<yours>"
_LINE_WIDTH = 79


class NoKeyboard(OSError):
    pass


def check(exercise_json: str, answers_json: str, page_json: str = "{}", tell: Tell = ignore) -> str:
    """`answers` is code by each exercise's key. The experiment runs apart, after the verdict."""
    exercise, answers, page = map(json.loads, (exercise_json, answers_json, page_json))
    exercise["files"], key = _decoded(exercise["files"]), exercise["key"]
    code, filename = answers[key], f"<{key}>"
    name, has_experiment = _name_of(key), dict[str, bool]()

    def load() -> dict[str, Any]:
        def answer(other: str, blank: str, namespace: dict[str, Any]) -> None:
            """The excerpt calls this where an exercise stood."""
            if other != key or "." in key.partition(":")[2]:
                _define(other, ast.parse(blank).body, namespace)  # a class came with its solution
            # A mistake in another exercise counts only if this one calls it.
            with contextlib.suppress(*() if other == key else (Exception,)):
                has_experiment[other] = _answer(other, answers.get(other, ""), namespace)

        vars(builtins)["__answer__"] = answer
        return vars(importlib.import_module(exercise["module"]))

    def judge(values: Values) -> Json:
        namespace = load()
        names = values.names_in(exercise["module"])
        values.restore(namespace, [each for each in names if each not in namespace])
        failure = first_failure(exercise["examples"], dict(namespace))
        return {"isSolved": failure is None, **(failure or {})}

    def experiment(values: Values) -> Json:
        with contextlib.redirect_stdout(io.StringIO()):  # the verdict has shown it
            namespace = load()
            for each in exercise["absent"]:
                namespace.pop(each, None)
            names = values.names_in(exercise["module"])
            values.restore(namespace, [each for each in names if each != name])
            _define(key, answer := split(code, name, filename)[0], namespace)
        values.restore_settings()
        _show(code, filename, namespace, len(answer))
        return {}

    verdict = _attempt(judge, exercise, page, tell)
    verdict = {"isSolved": False, **_explained(verdict, exercise, filename)}
    if has_experiment.get(key):
        tell(json.dumps({"judged": verdict}))
        tried = _attempt(experiment, exercise, page, tell)
        tried = _explained(tried, exercise, filename)
        verdict["experiment"] = _with_tensors(tried, exercise, page, code)
    return json.dumps(verdict)


def run(example_json: str, code: str, page_json: str, tell: Tell = ignore) -> str:
    """Runs code in an example's place, and says whether it gave what the page shows."""
    example, page = json.loads(example_json), json.loads(page_json)
    above = CodeAbove(page, example["line"], example["libraries"])
    example |= {"files": _decoded(example["files"]) | above.files, "values": above.indices}

    def action(values: Values) -> Json:
        vars(builtins)["__load__"] = functools.partial(above.load, values)
        with contextlib.redirect_stdout(io.StringIO()):
            modules = [importlib.import_module(name) for name in above.modules]
        values.restore_settings()
        _show(code, _EXAMPLE_FILE, vars(modules[-1]))
        return {}

    result = _explained(_attempt(action, example, page, tell), example)
    shown = "\n".join(filter(None, [result["printed"].strip(), result.get("error")]))
    # A page leaves warnings out, and wraps long values elsewhere.
    texts = (re.sub(r"(?m)^\w*Warning: .*", "", text) for text in (shown, example["expected"]))
    ours, theirs = (" ".join(text.split()) for text in texts)
    result["isAsInPage"] = reads_alike(ours, theirs, is_printed=False)
    return json.dumps(_with_tensors(result, example, page, code))


def _attempt(action: Callable[[Values], Json], content: Json, page: Json, tell: Tell) -> Json:
    """Run the action among fresh files and modules, and give its result with what it printed.

    It has a desktop's integers, unless some function of the browser's NumPy refuses those.
    """
    by_module = {
        module: {name: page["values"][index] for name, index in names.items()}
        for module, names in content["values"].items()
    }
    for is_narrow in (False, True):
        tell(json.dumps({"isRunning": True}))
        printed = CappedText(lambda text: tell(json.dumps({"printed": text})))
        with (
            _unpacked(content["files"], content["folder"]) as folder,
            contextlib.nullcontext() if is_narrow else wide_integers(folder),
            _fresh_state(),
            contextlib.redirect_stdout(printed),
            contextlib.redirect_stderr(printed),
        ):
            try:
                result = action(Values(by_module, is_narrow))
            except (Exception, SystemExit) as error:
                result = {"error": error}
        if not re.search("Cannot cast.*int64.*int32|dtype mismatch", str(result.get("error"))):
            break
    result["printed"] = printed.getvalue()
    for part in result.keys() & {"printed", "got"}:  # a desktop does not name its default type
        result[part] = re.sub(r",\s+dtype=int64(?=\))", "", result[part])
    return result | ({"hint": "narrow"} if is_narrow and not result.get("isSolved") else {})


def _decoded(files: dict[str, str]) -> dict[str, bytes]:
    return {name: base64.b64decode(content) for name, content in files.items()}


def _show(code: str, filename: str, namespace: dict[str, Any], skipped: int = 0) -> None:
    """As a notebook's cell: the value of a last expression is shown, unless a `;` hides it."""
    body = ast.parse(code, filename).body[skipped:]
    last = body[-1] if body else None
    if isinstance(last, ast.Expr):
        line = code.split("\n")[(last.end_lineno or 1) - 1].encode()
        if not line[last.end_col_offset :].lstrip().startswith(b";"):
            _execute(body[:-1], filename, namespace)
            value = eval(compile(ast.Expression(last.value), filename, "eval"), namespace)
            return None if value is None else _display(value)
    return _execute(body, filename, namespace)


def _display(*values: Any) -> None:
    for value in values:
        text = repr(value)
        if type(value) is dict and (len(text) > _LINE_WIDTH or "\n" in text):
            text = "{" + ",\n ".join(f"{key!r}: {each!r}" for key, each in value.items()) + "}"
        print(text)


def _execute(body: list[ast.stmt], filename: str, namespace: dict[str, Any]) -> None:
    flags = __future__.annotations.compiler_flag  # the excerpt leaves out what only they name
    exec(compile(ast.Module(body, []), filename, "exec", flags), namespace)


def _answer(key: str, code: str, namespace: dict[str, Any]) -> bool:
    """Defines what an answer needs. Returns whether there is an experiment below it."""
    answer, needed, has_experiment = split(code, _name_of(key), f"<{key}>")
    _define(key, answer, namespace)
    for statement in needed:
        with contextlib.suppress(Exception, SystemExit):  # the experiment will show it
            _execute([statement], f"<{key}>", namespace)
    return has_experiment


def _define(key: str, body: list[ast.stmt], namespace: dict[str, Any]) -> None:
    """A method goes into its class, and whatever else the learner wrote into the module."""
    owner, _, name = key.partition(":")[2].rpartition(".")
    if owner and (methods := [node for node in body if getattr(node, "name", "") == name]):
        holder: Any = ast.parse(f"@__adds_to__({owner})\nclass {owner.split('.')[-1]}: pass")
        holder.body[0].body = methods
        body = [node for node in body if node not in methods] + holder.body
        namespace["__adds_to__"] = adds_to
    _execute(body, f"<{key}>", namespace)


def _explained(result: Json, content: Json, filename: str = _EXAMPLE_FILE) -> Json:
    """With an error as text. A `hint` is the name of the page's words for a common cause."""
    if error := result.pop("error", None):
        result.pop("got", None)
        result |= {"error": described(error), "line": _line(error, filename)}
        last = traceback.extract_tb(error.__traceback__)[-1]
        if last.filename[1:-1] in content.get("others", ()):
            result["error"] += f" ({last.name})"
        result |= _hint(error, filename)
    texts = (result.get(part) or "" for part in ("error", "got", "printed"))
    if re.search(r"int32|C long|overflow encountered in scalar", " ".join(texts)):
        result.setdefault("hint", "narrow")
    return result


def _hint(error: BaseException, filename: str) -> Json:
    match error:
        case NoKeyboard():
            return {"hint": "noInput"}
        case RecursionError():
            return {"hint": "recursion"}
        case SyntaxError(msg=message) if re.search(r"U\+201[89CD]", message):
            return {"hint": "curlyQuotes"}
        case NameError(name=str(name)) if not filename.endswith(f":{name}>"):
            return {"hint": "missing", "name": name}
        case ModuleNotFoundError(name=name) | AttributeError(name=name, obj=Fields()):
            return {"hint": "missing", "name": name}
    return {}


def _with_tensors(result: Json, content: Json, page: Json, code: str) -> Json:
    """With a hint if the code reads a variable that is a tensor in the page, and an array here."""
    sent = (each for indices in content["values"].values() for each in indices.items())
    tensors = {name for name, index in sent if index in page["tensors"]}
    if named := sorted(globals_read(code) & tensors):
        return {"hint": "wasTensor", "name": ", ".join(named)} | result
    return result


def _line(error: BaseException, filename: str) -> int | None:
    """The last line of the learner's own that led to the error."""
    if isinstance(error, SyntaxError) and error.filename == filename:
        return error.lineno
    frames = reversed(traceback.extract_tb(error.__traceback__))
    return next((frame.lineno for frame in frames if frame.filename == filename), None)


def _no_input(*_: object) -> str:
    raise NoKeyboard("input()")


@contextlib.contextmanager
def _fresh_state() -> Iterator[None]:
    """Seeds as a build does, and afterwards undoes what the code has set."""
    with contextlib.ExitStack() as stack:
        stack.callback(functools.partial(vars(builtins).update, vars(builtins).copy()))
        vars(builtins).update(input=_no_input, display=_display)
        stack.enter_context(warnings.catch_warnings())
        vars(warnings)["showwarning"] = lambda text, kind, *_: print(f"{kind.__name__}: {text}")
        random.seed(0)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(0)
            stack.enter_context(numpy.printoptions())
            stack.enter_context(numpy.errstate(**numpy.geterr()))
        yield


@contextlib.contextmanager
def _unpacked(files: dict[str, bytes], start: str) -> Iterator[str]:
    """A fresh folder and fresh modules, so that no run depends on the one before."""
    home, path, modules = os.getcwd(), sys.path[:], dict(sys.modules)
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        Path(folder, start).mkdir(parents=True, exist_ok=True)
        os.chdir(Path(folder, start))
        sys.path[:0] = [folder, os.path.join(folder, "src")]
        try:
            yield folder
        finally:
            os.chdir(home)
            sys.path[:] = path
            for name in sys.modules.keys() - modules.keys():
                if folder in str(vars(sys.modules[name]).get("__spec__")):
                    del sys.modules[name]


def _name_of(key: str) -> str:
    """An exercise's own name, without its module or class."""
    return re.split("[:.]", key)[-1]
