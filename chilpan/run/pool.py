"""Starts a worker for each task, one per core, and keeps servers warm so that they start sooner."""

import os
import pickle
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from chilpan.run.job import Job, Run, Task, end_processes
from chilpan.run.preload import Preload, plan_preload
from chilpan.run.supervisor import Supervisor
from chilpan.store.inputs import ALL_PACKAGES, PYTHON, Inputs

# Apple's system libraries do not survive a fork, and Windows has none.
FORKS = sys.platform == "linux" and not os.environ.get("CHILPAN_NO_FORK")
POLL_SECONDS = 0.05  # between looks at the running workers' limits
_DRAWING = Preload(("import matplotlib.pyplot",), shared=True)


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
        (job.folder / "job").write_bytes(pickle.dumps(job))
        self.process.stdin.write(f"{job.folder / 'job'}\n".encode())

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
    """The servers, and the scheduling of tasks on them."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self._servers: dict[object, _Server] = {}  # the last used comes last
        self._has_news = threading.Event()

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
        is_outdated: Callable[[Task], bool],
        is_repeat: bool = False,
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
                self._has_news.wait(POLL_SECONDS)
                self._has_news.clear()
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
        probes = [PYTHON]
        if task and not task.only_redraws:
            probes = inputs.of_code(task.lesson, task.source)
        return Job(
            task=task,
            preload=preload.statements,
            folders=inputs.folders,
            packages=inputs.packages,
            folder=Path(tempfile.mkdtemp(dir=self.scratch)),
            modules={module.name: (module.path, module.text) for module in reached},
            answers={probe: inputs.answer(probe) for probe in probes},
            timeout=timeout,
            is_repeat=is_repeat,
        )

    def _server(self, preload: Preload, inputs: Inputs, busy: list[_Server]) -> _Server:
        server = self._servers.pop(_key(preload), None)
        if server is None or server.process.poll() is not None:
            server = _Server(inputs, self.scratch, self._has_news)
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
