"""Runs a learner's answer within an excerpt of its lesson. This is what a page's worker calls."""

import __future__

import ast
import base64
import builtins
import contextlib
import importlib
import json
import os
import random
import sys
import tempfile
import traceback
from pathlib import Path
from typing import Any

from .checker import CappedText, adds_to, described, first_failure


def check(exercise_json: str, answers_json: str) -> str:
    """`exercise` is what render/practice.py made, and `answers` is code by each exercise's key."""
    exercise, answers = json.loads(exercise_json), json.loads(answers_json)
    printed = CappedText()
    with (
        _unpacked(exercise["files"]),
        contextlib.redirect_stdout(printed),
        contextlib.redirect_stderr(printed),
    ):
        failure = _run(exercise, answers)
    verdict = {"isSolved": failure is None, "printed": printed.getvalue(), **(failure or {})}
    if error := verdict.pop("error", None):
        verdict |= {"error": described(error), "line": _line(error, exercise["key"])}
        del verdict["got"]
        last = traceback.extract_tb(error.__traceback__)[-1]
        if last.filename[1:-1] in exercise["others"]:
            verdict["error"] += f" ({last.name})"
    return json.dumps(verdict)


def _run(exercise: dict[str, Any], answers: dict[str, str]) -> dict[str, Any] | None:
    def answer(key: str, blank: str, namespace: dict[str, Any]) -> None:
        """The excerpt calls this where an exercise stood."""
        if key != exercise["key"] or "." in key.partition(":")[2]:
            _define(key, blank, namespace)  # a method's class came with the solution
        # A mistake in another exercise counts only if this one calls it.
        ignored = () if key == exercise["key"] else (Exception,)
        with contextlib.suppress(*ignored):
            _define(key, answers.get(key, ""), namespace)

    vars(builtins)["__answer__"] = answer
    random.seed(0)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(0)
    try:
        namespace = vars(importlib.import_module(exercise["module"]))
        return first_failure(exercise["examples"], dict(namespace))
    except (Exception, SystemExit) as error:
        return {"error": error, "got": ""}


def _define(key: str, code: str, namespace: dict[str, Any]) -> None:
    """A method goes into its class, and whatever else the learner wrote into the module."""
    tree = ast.parse(code, f"<{key}>")
    owner, _, name = key.partition(":")[2].rpartition(".")
    if owner and (methods := [node for node in tree.body if getattr(node, "name", "") == name]):
        holder: Any = ast.parse(f"@__adds_to__({owner})\nclass {owner.split('.')[-1]}: pass")
        holder.body[0].body = methods
        tree.body = [node for node in tree.body if node not in methods] + holder.body
        namespace["__adds_to__"] = adds_to
    flags = __future__.annotations.compiler_flag  # the excerpt leaves out what only they name
    exec(compile(tree, f"<{key}>", "exec", flags), namespace)


def _line(error: BaseException, key: str) -> int | None:
    """The last line of the learner's own that led to the error."""
    if isinstance(error, SyntaxError) and error.filename == f"<{key}>":
        return error.lineno
    frames = reversed(traceback.extract_tb(error.__traceback__))
    return next((frame.lineno for frame in frames if frame.filename == f"<{key}>"), None)


@contextlib.contextmanager
def _unpacked(files: dict[str, str]) -> Any:
    """A fresh folder and fresh modules, so that no check depends on the one before."""
    home, path, modules = os.getcwd(), sys.path[:], dict(sys.modules)
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(base64.b64decode(content))
        os.chdir(folder)
        sys.path[:0] = [folder, os.path.join(folder, "src")]
        try:
            yield
        finally:
            os.chdir(home)
            sys.path[:] = path
            for name in sys.modules.keys() - modules.keys():
                if folder in str(vars(sys.modules[name]).get("__spec__")):
                    del sys.modules[name]
