"""A process that has imported the libraries, and forks a fresh worker for each job.

It reads paths of jobs from its input, and answers `started PATH PID` and `ended PATH STATUS`.
"""

import contextlib
import gc
import importlib
import importlib.util
import json
import os
import pickle
import select
import signal
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chilpan.keep.inputs import Inputs
from chilpan.keep.store import write_atomically
from chilpan.model import Request
from chilpan.run import ambient
from chilpan.run.actions import code_of
from chilpan.run.job import Job
from chilpan.run.loading import Loader, compiled
from chilpan.run.observe import Observer, is_installed
from chilpan.run.worker import work

_exit = os._exit


class Server:
    def __init__(self, forks: bool, inputs_file: Path) -> None:
        self.forks, self.inputs_file = forks, inputs_file
        self.orders, self.replies = os.dup(0), os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # so that input() ends at once
        os.dup2(2, 1)
        self.children: dict[int, Path] = {}
        self.preloaded: set[str] = set()
        self.hooks: tuple[Observer, Loader] | None = None

    def serve(self) -> None:
        try:
            for path in self._orders():
                self._take(path)
        finally:
            for pid in self.children:  # the builder is gone
                with contextlib.suppress(OSError):
                    os.killpg(pid, signal.SIGKILL)

    def _orders(self) -> Iterator[Path]:
        with open(self.orders, "rb", buffering=0) as orders:
            while True:
                while self.children and not select.select([orders], [], [], 0.002)[0]:
                    self._reap()
                if not (line := orders.readline()):
                    return
                yield Path(json.loads(line))

    def _take(self, path: Path) -> None:
        with self.hooks[0].paused() if self.hooks else contextlib.nullcontext():
            job: Job = pickle.loads(path.read_bytes())
        inputs = Inputs(job.folders, job.environ)
        if self.hooks is None:
            observer = Observer(inputs)
            self.hooks = observer, Loader(observer)
        observer, loader = self.hooks
        observer.inputs = inputs
        self._preload(job, observer)
        if job.request is None:
            return
        with observer.paused():
            _analyse(job.request, inputs)
        if not self.forks:
            self._reply("started", path, os.getpid())
            with _as_if_forked(observer):
                work(job, job.request, observer, loader)
            self._reply("ended", path, 0)
        elif pid := os.fork():
            self.children[pid] = path
            self._reply("started", path, pid)
        else:
            try:
                os.setsid()
                os.close(self.orders)
                os.close(self.replies)
                work(job, job.request, observer, loader)
                _exit(0)
            except BaseException:
                sys.excepthook(*sys.exc_info())
            finally:
                _exit(1)

    def _preload(self, job: Job, observer: Observer) -> None:
        if not (steps := [step for step in job.preload if step not in self.preloaded]):
            return
        gc.disable()  # an import makes millions of objects and next to no garbage
        for step in steps:
            with contextlib.suppress(Exception):  # the lesson's own import will say what is wrong
                _preload_step(step)
        if any(step.startswith("matplotlib") for step in steps):
            importlib.import_module("chilpan.run.figures").warm_up()
        self.preloaded.update(steps)
        gc.freeze()  # or the first collection in each worker would copy every page
        gc.enable()
        with observer.paused():
            write_atomically(self.inputs_file, pickle.dumps(observer.answers))

    def _reap(self) -> None:
        pid, status = os.waitpid(-1, os.WNOHANG)
        if pid in self.children:
            with contextlib.suppress(OSError):
                os.killpg(pid, signal.SIGKILL)  # whatever the lesson left running
            self._reply("ended", self.children.pop(pid), os.waitstatus_to_exitcode(status))

    def _reply(self, event: str, path: Path, number: int) -> None:
        os.write(self.replies, f"{json.dumps([event, str(path), number])}\n".encode())


def _preload_step(step: str) -> None:
    if step.startswith("os.environ"):
        exec(step, {"os": os})
        return
    package, _, name = step.rpartition(".")
    spec = importlib.util.find_spec(step.partition(".")[0])
    if spec and is_installed(spec.origin or ""):  # code that is being edited must load afresh
        __import__(package or name, fromlist=[name] if package else [])


def _analyse(request: Request, inputs: Inputs) -> None:
    """Parse here, once, what every worker of this lesson would."""
    inputs.answer(("packages", ""))
    for module in inputs.project.reach(request.module, code_of(request)).modules:
        if not module.broken:
            compiled(module, str(inputs.folders.root / module.path))
            _ = [statement.uses and statement.digest for statement in module.statements]


@contextlib.contextmanager
def _as_if_forked(observer: Observer) -> Iterator[None]:
    """Where forking is unsafe, undo what can be undone between one lesson's expressions."""
    seen, path = dict(observer.answers), sys.path[:]
    streams: Any = sys.stdout, sys.stderr
    environ, folder = dict(os.environ), os.getcwd()
    try:
        with ambient.restored(), warnings.catch_warnings():
            yield
    finally:
        for name, module in list(sys.modules.items()):
            if not is_installed(getattr(module, "__file__", None) or "<frozen"):
                del sys.modules[name]
        observer.answers, sys.path[:] = seen, path
        sys.stdout, sys.stderr = streams
        os.chdir(folder)
        os.environ.clear()
        os.environ.update(environ)
        importlib.invalidate_caches()


if __name__ == "__main__":
    sys.setrecursionlimit(6000)  # each kept call adds frames of ours
    Server(forks=sys.argv[1] == "fork", inputs_file=Path(sys.argv[2])).serve()
    _exit(0)
