"""Running a definition's examples as pytest would."""

import doctest
import functools
import io
import sys
import traceback
from typing import Any

from chilpan.read.steps import Doctest
from chilpan.run.outcomes import Failure, Output


def run_doctest(step: Doctest, namespace: dict[str, Any]) -> Output | Failure:
    if (failure := _first_failure(step, namespace)) or not step.blank:
        return failure or Output()
    *classes, name = step.name.split(".")
    owner = functools.reduce(getattr, classes, sys.modules[namespace["__name__"]])
    solved, blank = vars(owner)[name], dict[str, Any]()
    exec(step.blank, {**namespace, **vars(owner)}, blank)
    setattr(owner, name, blank[name])
    failure = _first_failure(step, namespace)
    setattr(owner, name, solved)
    return (
        Output()
        if failure
        else Failure(f"the doctest of {step.name} passes with the body left blank")
    )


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
