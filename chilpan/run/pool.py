"""Starts a worker for each task, from servers that have loaded its libraries ahead."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
from dataclasses import replace
from pathlib import Path

from chilpan.run.job import Job, Task, end_processes
from chilpan.run.preload import Preload, plan_preload
from chilpan.run.supervisor import Supervisor
from chilpan.store.inputs import ALL_PACKAGES, PYTHON, Inputs, Probe, guessed_from

# Apple's system libraries do not survive a fork, and Windows has none.
FORKS = sys.platform == "linux" and not os.environ.get("CHILPAN_NO_FORK")
POLL_SECONDS = 0.05  # between looks at the running workers' limits
_DRAWING = Preload(("import matplotlib.pyplot",), shared=True)
_SHARED = "shared"  # the key of the server that most tasks start from


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class _Server:
    """The builder's end of worker/__main__.py."""

    def __init__(self, inputs: Inputs, scratch: Path, has_news: threading.Event) -> None:
        self.inputs_file = Path(tempfile.mkdtemp(dir=scratch), "inputs")
        self.packages = {ALL_PACKAGES: inputs.answer(ALL_PACKAGES)}
        self.preloaded: set[str] = set()
        self.process = subprocess.Popen(
            [sys.executable, "-Pu", "-m", "chilpan.worker", self.inputs_file, *["--fork"] * FORKS],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            cwd=inputs.folders.root,
            env=inputs.environ,
            start_new_session=True,  # Ctrl-C is the builder's to handle
        )
        threading.Thread(target=self._listen, args=[has_news], daemon=True).start()

    def _listen(self, has_news: threading.Event) -> None:
        """The server writes a byte when a worker ends. If it ends itself, its output closes."""
        assert self.process.stdout
        with self.process.stdout as output:
            while output.read(1):
                has_news.set()
        self.process.wait()
        has_news.set()

    def send(self, job: Job) -> None:
        assert self.process.stdin
        self.preloaded.update(job.preload)
        job.order_file.write_bytes(pickle.dumps(job))
        self.process.stdin.write(f"{job.order_file}\n".encode())

    def is_current(self, inputs: Inputs) -> bool:
        """Whether its libraries are still what importing them now would give."""
        read = pickle.loads(self.inputs_file.read_bytes()) if self.inputs_file.exists() else {}
        return not inputs.why_stale(self.packages | read)

    def close(self) -> None:
        if self.process.poll() is None:
            end_processes(self.process.pid)
        self.process.wait()
        assert self.process.stdin
        self.process.stdin.close()


class Pool:
    """The servers, and the workers that they have started."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.started = 0  # how many workers
        self._servers: dict[object, _Server] = {}  # that take new tasks; the last used comes last
        self._workers: dict[Supervisor, _Server] = {}
        self._has_news = threading.Event()

    def start(
        self, task: Task, inputs: Inputs, timeout: float, stays_alive: bool = False
    ) -> Supervisor:
        preload = _preload(task, inputs)
        self.started += 1
        job = job_for(task, inputs, Path(tempfile.mkdtemp(dir=self.scratch)), timeout)
        job = replace(job, preload=preload.statements, stays_alive=stays_alive)
        (server := self._server(preload, inputs)).send(job)
        if not FORKS:  # the server itself becomes the worker
            del self._servers[_key(preload)]
        self._workers[worker := Supervisor(job, server.process)] = server
        return worker

    def end(self, worker: Supervisor) -> None:
        worker.end()
        server = self._workers.pop(worker)
        if server not in (*self._servers.values(), *self._workers.values()):
            server.close()

    def wait(self, seconds: float = POLL_SECONDS) -> None:
        """Sleep, but no longer than until a worker ends."""
        self._has_news.wait(seconds)
        self._has_news.clear()

    def retire_stale_servers(self, inputs: Inputs) -> None:
        for key, server in list(self._servers.items()):
            if not server.is_current(inputs):
                self._retire(key)

    def warm_up(self, task: Task | None, inputs: Inputs) -> None:
        """Have a server import this task's libraries now; with None, those for drawing."""
        preload = _preload(task, inputs) if task else _DRAWING
        server = self._server(preload, inputs)
        if not server.preloaded.issuperset(preload.statements):
            job = job_for(None, inputs, Path(tempfile.mkdtemp(dir=self.scratch)), 0)
            server.send(replace(job, preload=preload.statements))

    def _server(self, preload: Preload, inputs: Inputs) -> _Server:
        server = self._servers.pop(_key(preload), None)
        if server is None or server.process.poll() is not None:
            server = _Server(inputs, self.scratch, self._has_news)
        if len(self._servers) >= max(cores(), 2):  # memory follows the cores, not the lessons
            self._retire(next(key for key in self._servers if key != _SHARED))
        self._servers[_key(preload)] = server
        return server

    def _retire(self, key: object) -> None:
        """It takes no more tasks, and ends with its last worker."""
        if (server := self._servers.pop(key)) not in self._workers.values():
            server.close()

    def close(self) -> None:
        for worker in list(self._workers):
            self.end(worker)
        for key in list(self._servers):
            self._retire(key)


def job_for(task: Task | None, inputs: Inputs, folder: Path, timeout: float) -> Job:
    modules = inputs.project.loaded_by(task.lesson, task.source) if task else ()
    probes = [PYTHON, *(Probe("module", module.name) for module in modules)]
    probes += guessed_from({text for module in modules for text in module.strings})
    return Job(
        task=task,
        preload=(),
        folders=inputs.folders,
        packages=inputs.packages,
        folder=folder,
        modules={module.name: (module.path, module.text) for module in modules},
        answers={probe: inputs.answer(probe) for probe in probes},
        timeout=timeout,
    )


def _preload(task: Task, inputs: Inputs) -> Preload:
    if task.only_redraws:
        return _DRAWING
    preload = plan_preload(inputs.project, task.lesson, task.source)
    shell = ["import chilpan.worker.shell"] * (task.lesson in inputs.project.notebooks)
    return replace(preload, statements=(*preload.statements, *shell))


def _key(preload: Preload) -> object:
    """Tasks with the same key can start from the same server."""
    return _SHARED if preload.shared and FORKS else preload.statements
