"""One job, from importing the lesson to writing the result."""

import faulthandler
import functools
import importlib
import os
import pickle
import signal
import sys
import traceback
import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

from chilpan.keep.project import IMPORTING
from chilpan.keep.store import write_atomically
from chilpan.model import Note, Request, Result
from chilpan.run import ambient
from chilpan.run.actions import code_of, perform
from chilpan.run.display import take_figures
from chilpan.run.job import Job
from chilpan.run.kept import FailedElsewhere, Frame, Keeper
from chilpan.run.loading import Loader
from chilpan.run.observe import Observer
from chilpan.run.outputs import mark_outputs, products
from chilpan.run.report import describe_error, is_authors

_exit = os._exit


def work(job: Job, request: Request, observer: Observer, loader: Loader) -> None:
    with observer.paused():
        _redirect(job)
        observer.begin(job.path.with_suffix(".probes"))
        marked = set(os.listdir(job.folders.cache / "outputs"))
    keeper = Keeper(job, request.module, observer)
    _collect_warnings(keeper)
    functools.cache = keeper.cache
    namespace: dict[str, Any] = {}
    try:
        if request.action == "redraw":
            result = _redraw(job, request, loader)
        else:
            namespace = _import_lesson(request, keeper, loader)
            ambient.seed(request.code.removesuffix(";"))
            result = perform(request, namespace, keeper)
    except FailedElsewhere as call:
        result = Result(failure=f"it needs {call}, which failed")
    except BaseException as error:
        with observer.paused():
            result = Result(failure=describe_error(error, namespace))
            keeper.failed_with(error)
    with observer.paused():
        frame = keeper.frames[0]
        answers = frame.inputs | observer.collected() | products(job, observer, set(), "made")
        result = replace(
            result,
            notes=tuple(dict.fromkeys(frame.notes)),
            inputs=mark_outputs(job, observer, answers, marked),
            kept=frozenset(frame.kept),
            computed=tuple(keeper.computed),
        )
        write_atomically(job.result, pickle.dumps(result))


def _redirect(job: Job) -> None:
    """At the level of descriptors, which C libraries and child processes share."""
    output = os.open(job.output, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.close(output)
    stack = job.stack.open("w")
    faulthandler.enable(stack)
    if hasattr(signal, "SIGUSR1"):
        faulthandler.register(signal.SIGUSR1, stack)

    def leave(status: int) -> None:
        faulthandler.dump_traceback(stack, all_threads=False)
        _exit(status)

    os._exit = leave  # type: ignore[assignment]


def _import_lesson(request: Request, keeper: Keeper, loader: Loader) -> dict[str, Any]:
    code = code_of(request)
    _expect(request, code, loader)
    keeper.depend_on(request.module, IMPORTING if request.action == "import" else code)
    ambient.adopt("os")
    ambient.seed(request.module)
    module = importlib.import_module(request.module)
    if request.action != "import":  # what the import said belongs to that request alone
        keeper.frames[0].notes.clear()
        os.ftruncate(1, 0)
    take_figures()
    keeper.imported()
    return vars(module)


def _redraw(job: Job, request: Request, loader: Loader) -> Result:
    from chilpan.run.figures import redraw

    _expect(request, "", loader)  # a tick formatter may be the lesson's own
    loader.observer.note("packages", "")
    wording = dict(zip(request.details[::2], request.details[1::2], strict=True))
    return Result((redraw(job.figure, wording),))


def _expect(request: Request, code: str, loader: Loader) -> None:
    project = loader.observer.inputs.project
    with loader.observer.paused():
        loader.lesson, loader.expected = request.module, project.reach(request.module, code).modules
    for module in loader.expected:
        sys.modules.pop(module.name, None)
    sys.path.insert(0, str(project.root))


def _collect_warnings(keeper: Keeper) -> None:
    project = keeper.observer.inputs.project

    def note(message: Any, category: type, filename: str, lineno: int, *_: Any) -> None:
        text = f"{category.__name__}: {message}"
        with keeper.observer.paused():
            stack = [
                (frame.f_code.co_filename, line)
                for frame, line in traceback.walk_stack(sys._getframe())
            ]
            modules = {project.root / m.path: m for m in project.found.values() if m}
            for file, line in [(filename, lineno), *stack]:
                if is_authors(file) and (module := modules.get(Path(file))):
                    found = Note(text, module.name, module.anchor(line))
                    break
            else:
                found = Note(text)
        keeper.frames[-1].absorb(Frame(notes=[found]))

    warnings.showwarning = note  # type: ignore[assignment]
    ours = keeper.lesson.partition(".")[0]
    tops = "|".join({ours, *(m.name.partition(".")[0] for m in project.loaded(keeper.lesson))})
    warnings.filterwarnings("default", category=DeprecationWarning, module=rf"({tops})(\.|$)")
    warnings.filterwarnings("ignore", "FigureCanvas.* is non-interactive")
