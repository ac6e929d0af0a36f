"""Running a definition's examples as pytest would."""

import __future__

import doctest
import functools
import io
import sys
import traceback
from collections.abc import Iterable
from typing import Any

from chilpan.learner import checker
from chilpan.read.steps import Doctest, Example
from chilpan.run.outcomes import Failure, Passed


def run_doctest(step: Doctest, namespace: dict[str, Any]) -> Passed | Failure:
    if (failure := _first_failure(step, namespace)) or not step.blank:
        return failure or Passed()
    examples = for_the_checker(step.examples, namespace)
    *classes, name = step.name.split(".")
    owner = functools.reduce(getattr, classes, sys.modules[namespace["__name__"]])
    solved, blank = vars(owner)[name], dict[str, Any]()
    flags = __future__.annotations.compiler_flag  # they may name what only a type checker imports
    exec(compile(step.blank, "<blank>", "exec", flags), {**namespace, **vars(owner)}, blank)
    setattr(owner, name, blank[name])
    failure = _first_failure(step, namespace)
    setattr(owner, name, solved)
    if failure:
        return Passed(examples)
    return Failure(f"the doctest of {step.name} passes with the body left blank")


def for_the_checker(
    examples: Iterable[Example], namespace: dict[str, Any]
) -> tuple[checker.Example, ...]:
    """Only running the solution tells whether an example's text is printed or is a value."""
    names, found = dict(namespace), []
    for each in (each for each in examples if (doctest.SKIP, True) not in each.options):
        error_name = (each.error or "").split(":")[0].split(".")[-1].strip()
        _, printed, transcript, error = checker.evaluate(each.source, names)
        # The checker knows no flags, so it is told how the solution really spaces its text.
        is_respaced = (doctest.NORMALIZE_WHITESPACE, True) in each.options and printed and not error
        want = transcript if is_respaced and "..." not in each.want else each.want
        found.append((each.source, want, error_name, bool(printed)))
    return tuple(found)


def _first_failure(step: Doctest, namespace: dict[str, Any]) -> Failure | None:
    examples = [
        doctest.Example(each.source, each.want, each.error, index, options=dict(each.options))
        for index, each in enumerate(step.examples)
    ]
    test = doctest.DocTest(examples, namespace, step.name, None, None, None)
    try:
        doctest.DebugRunner(verbose=False, optionflags=doctest.ELLIPSIS).run(
            test, out=io.StringIO().write
        )
    except doctest.DocTestFailure as wrong:
        example, got = wrong.example, wrong.got
    except doctest.UnexpectedException as raised:
        example, got = raised.example, "".join(traceback.format_exception_only(raised.exc_info[1]))
    else:
        return None
    report = f">>> {example.source}Expected: {example.want.strip()}\nGot: {got.strip()}"
    return Failure(f"this example is wrong\n{report}", example.lineno)
