"""Starts a worker for each task, one per core, and keeps servers warm so that they start sooner."""

import os
import pickle
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from chilpan.keep.inputs import PYTHON, Inputs, Probe
from chilpan.run.job import Job, Run, Task, end_processes
from chilpan.run.preload import Preload, plan_preload
from chilpan.run.supervisor import Supervisor

# Apple's system libraries do not survive a fork, and Windows has none.
FORKS = sys.platform == "linux" and not os.environ.get("CHILPAN_NO_FORK")
_DRAWING = Preload(("import matplotlib.pyplot",), shared=True)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class _Server:
    """The builder's end of worker/__main__.py."""

    def __init__(self, inputs: Inputs, scratch: Path) -> None:
        self.inputs_file = Path(tempfile.mkdtemp(dir=scratch), "inputs")
        self.packages = {Probe("packages"): inputs.answer(Probe("packages"))}
        self.preloaded: set[str] = set()
        self.process = subprocess.Popen(
            [sys.executable, "-Pu", "-m", "chilpan.worker", self.inputs_file, *["--fork"] * FORKS],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            bufsize=0,
            cwd=inputs.folders.root,
            env=inputs.environ,
            start_new_session=True,  # Ctrl-C is the builder's to handle
        )

    def send(self, job: Job) -> None:
        assert self.process.stdin
        self.preloaded.update(job.preload)
        (job.folder / "job").write_bytes(pickle.dumps(job))
        self.process.stdin.write(f"{job.folder / 'job'}\n".encode())

    def is_current(self, inputs: Inputs) -> bool:
        """Whether its libraries are still what importing them now would give."""
        read = pickle.loads(self.inputs_file.read_bytes()) if self.inputs_file.exists() else {}
        return not inputs.why_stale(self.packages | read)

    def close(self) -> None:
        if self.process.poll() is None:
            end_processes(self.process.pid)
        self.process.communicate()


class Pool:
    """The servers, and the scheduling of tasks on them."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self._servers: dict[object, _Server] = {}  # the last used comes last

    @property
    def has_servers(self) -> bool:
        return bool(self._servers)

    def retire_stale_servers(self, inputs: Inputs) -> None:
        for key, server in list(self._servers.items()):
            if not server.is_current(inputs):
                self._servers.pop(key).close()

    def warm_up(self, tasks: Iterable[Task], inputs: Inputs) -> None:
        """Start servers that have imported these tasks' libraries."""
        for task in tasks:
            preload = _preload(task, inputs)
            if _key(preload) in self._servers or len(self._servers) < cores():
                server = self._server(preload, inputs, [])
                if not server.preloaded.issuperset(preload.statements):
                    server.send(self._job(None, preload, inputs))

    def run(
        self,
        tasks: Iterable[Task],
        inputs: Inputs,
        timeout: float,
        is_repeat: bool,
        is_outdated: Callable[[Task], bool],
    ) -> Iterator[tuple[Task, Run]]:
        """Each task with its run, as they end. Repeats run one at a time."""
        waiting, running = list(tasks), dict[Supervisor, _Server]()
        try:
            while waiting or running:
                while waiting and len(running) < (1 if is_repeat else cores()):
                    task = waiting.pop(0)
                    preload = _preload(task, inputs)
                    job = self._job(task, preload, inputs, timeout, is_repeat)
                    server = self._server(preload, inputs, list(running.values()))
                    server.send(job)
                    running[Supervisor(task, job, server.process, is_outdated)] = server
                    if not FORKS:  # the server itself becomes the worker
                        del self._servers[_key(preload)]
                # A short task is noticed at once, and a long one costs the builder nothing.
                time.sleep(min(0.1, 0.003 + min(each.age for each in running) / 50))
                for each in list(running):
                    if run := each.poll():
                        if (server := running.pop(each)) not in self._servers.values():
                            server.close()
                        yield each.task, run
        finally:
            for each, server in running.items():
                each.end()
                if not (FORKS and each.pid):
                    server.close()

    def _job(
        self,
        task: Task | None,
        preload: Preload,
        inputs: Inputs,
        timeout: float = 0,
        is_repeat: bool = False,
    ) -> Job:
        reached = inputs.project.reach(task.lesson, task.source).modules if task else ()
        modules = {module.name: (module.path, module.text) for module in reached}
        probes = (
            inputs.of_code(task.lesson, task.source) if task and not task.only_redraws else [PYTHON]
        )
        answers = {probe: inputs.answer(probe) for probe in probes}
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        context = inputs.folders, inputs.packages, folder, modules, answers
        return Job(task, preload.statements, *context, timeout, is_repeat)

    def _server(self, preload: Preload, inputs: Inputs, busy: list[_Server]) -> _Server:
        server = self._servers.pop(_key(preload), None)
        if server is None or server.process.poll() is not None:
            server = _Server(inputs, self.scratch)
        idle = [key for key, each in self._servers.items() if each not in busy]
        if len(self._servers) >= cores() and idle:  # memory follows the cores, not the lessons
            self._servers.pop(idle[0]).close()
        self._servers[_key(preload)] = server
        return server

    def close(self) -> None:
        while self._servers:
            self._servers.popitem()[1].close()


def _preload(task: Task, inputs: Inputs) -> Preload:
    return _DRAWING if task.only_redraws else plan_preload(inputs.project, task.lesson, task.source)


def _key(preload: Preload) -> object:
    """Tasks with the same key can start from the same server."""
    return "shared" if preload.shared and FORKS else preload.statements
