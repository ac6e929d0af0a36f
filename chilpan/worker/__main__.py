"""A server: imports libraries ahead of time, and reads the paths of jobs from its input.

With --fork it forks a fresh worker for each task. Without, it becomes the worker of its first.
"""

import contextlib
import gc
import importlib
import importlib.util
import os
import pickle
import re
import select
import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn

from chilpan.code.depth import deep_recursion
from chilpan.run.job import Job, Task
from chilpan.store.entries import write_atomically
from chilpan.store.files import is_installed
from chilpan.worker.display import charts, plots, values, widgets
from chilpan.worker.loading import Loader, code_of
from chilpan.worker.observe import Observer
from chilpan.worker.watchdog import exit_now
from chilpan.worker.work import Worker


class Server:
    def __init__(self, inputs_file: Path, forks: bool) -> None:
        self.inputs_file, self.forks = inputs_file, forks
        self.environ = dict(os.environ)
        self.orders = open(os.dup(0), "rb", buffering=0)  # noqa: SIM115
        self.news = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # so that input() ends at once
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        self.workers: dict[int, Job] = {}
        self.preloaded: set[str] = set()

    def serve(self) -> None:
        job = self._next_job()
        observer = Observer(job.inputs(self.environ), job.folder.parent)
        loader = Loader(observer)
        # Before any library loads, as one may keep a reference to what these replace.
        loader.on_import += [values.adopt, plots.adopt, charts.adopt, widgets.adopt]
        while True:
            self._preload(job, observer)
            with observer.paused():
                if job.task:
                    self._start(job, job.task, loader)
                job = self._next_job()
                observer.inputs = job.inputs(self.environ)

    def _next_job(self) -> Job:
        orders = self.orders.fileno()
        while self.workers:
            with _waking_when_a_child_ends() as alarm:
                while self.workers and (ended := os.waitpid(-1, os.WNOHANG))[0]:
                    self._report_end(*ended)
                if orders in select.select([orders, alarm], [], [])[0]:
                    break
        if not (line := self.orders.readline()):
            exit_now(0)
        job = pickle.loads(Path(line.decode().rstrip("\n")).read_bytes())
        job.order_file.unlink()
        return job

    def _report_end(self, pid: int, status: int) -> None:
        if job := self.workers.pop(pid, None):
            with contextlib.suppress(OSError):
                os.killpg(pid, signal.SIGKILL)  # whatever a crashed lesson left running
            with contextlib.suppress(OSError):  # the builder may have removed the folder
                write_atomically(job.status_file, b"%d" % os.waitstatus_to_exitcode(status))
            os.write(self.news, b".")

    def _preload(self, job: Job, observer: Observer) -> None:
        if not (statements := [each for each in job.preload if each not in self.preloaded]):
            return
        gc.disable()  # an import makes millions of objects and next to no garbage
        for statement in statements:
            with contextlib.suppress(Exception):  # the lesson's own import will say what is wrong
                spec = importlib.util.find_spec(re.split(r"[ .;]", statement)[1])
                # Code that is being edited must load afresh.
                if spec and (spec.name == "os" or is_installed(spec.origin or "")):
                    exec(statement, {})
        if self.forks and any(" matplotlib" in statement for statement in statements):
            importlib.import_module("chilpan.worker.display.figures").warm_up()
        self.preloaded.update(statements)
        gc.freeze()  # or the first collection in each worker would copy every page of memory
        gc.enable()
        with observer.paused(), contextlib.suppress(OSError):
            write_atomically(self.inputs_file, pickle.dumps(observer.trace.inputs))

    def _start(self, job: Job, task: Task, loader: Loader) -> None:
        # What is parsed here, every later worker has too.
        inputs = loader.observer.inputs
        _ = inputs.files
        with deep_recursion():
            for module in inputs.project.loaded_by(task.lesson, task.source):
                if not (module.broken or module.is_notebook):
                    _ = module.strings
                    code_of(module, str(inputs.folders.root / module.path))
        if self.forks and (pid := os.fork()):
            self.workers[pid] = job
        else:
            self._become_worker(job, loader)

    def _become_worker(self, job: Job, loader: Loader) -> NoReturn:
        try:
            if self.forks:
                os.setsid()
                os.close(self.news)
            self.orders.close()
            Worker(job, loader).work()
            exit_now(0)
        except BaseException:
            sys.excepthook(*sys.exc_info())
        finally:
            exit_now(1)


@contextlib.contextmanager
def _waking_when_a_child_ends() -> Iterator[int]:
    """A descriptor that then becomes readable. Nothing of this is left for a worker to inherit."""
    readable, writable = os.pipe2(os.O_NONBLOCK)
    handler, wakeup = signal.signal(signal.SIGCHLD, lambda *_: None), signal.set_wakeup_fd(writable)
    try:
        yield readable
    finally:
        signal.set_wakeup_fd(wakeup)
        signal.signal(signal.SIGCHLD, handler)
        os.close(readable)
        os.close(writable)


if __name__ == "__main__":
    Server(Path(sys.argv[1]), forks="--fork" in sys.argv).serve()
