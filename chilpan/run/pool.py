"""In the builder: hand out jobs, one per core, and end those that overrun."""

import contextlib
import json
import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from chilpan.keep.inputs import Inputs
from chilpan.model import MAX_OUTPUT_BYTES, TOO_MUCH_OUTPUT, Request, Result
from chilpan.run.collect import collect
from chilpan.run.job import Job
from chilpan.run.preload import Preload, plan_preload

# Apple's system libraries do not survive a fork, and Windows has none.
FORKS = sys.platform == "linux"
IMPORT_ALLOWANCE = 300  # seconds for the libraries to load, apart from a result's own limit
_DRAWING = Preload(("matplotlib.pyplot",), shared=True)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class _Server:
    """The builder's end of run/server.py."""

    def __init__(self, inputs: Inputs, folder: Path, events: queue.SimpleQueue[Any]) -> None:
        self.inputs_file = Path(tempfile.mkdtemp(dir=folder), "inputs")
        self.preloaded: set[str] = set()
        self.packages = inputs.answer(("packages", ""))
        self.process = subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-m",
                "chilpan.run.server",
                "fork" if FORKS else "stay",
                self.inputs_file,
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=inputs.folders.root,
            env=inputs.environ,
            start_new_session=True,  # Ctrl-C is the builder's to handle
        )
        threading.Thread(target=self._listen, args=[events], daemon=True).start()

    def _listen(self, events: queue.SimpleQueue[Any]) -> None:
        assert self.process.stdout
        with self.process.stdout as replies:
            for line in replies:
                events.put((self, *json.loads(line)))
        events.put((self, "died", "", self.process.wait()))

    def send(self, job: Job) -> None:
        assert self.process.stdin
        self.preloaded.update(job.preload)
        job.path.write_bytes(pickle.dumps(job))
        with contextlib.suppress(OSError):  # its death is reported as an event
            os.write(self.process.stdin.fileno(), f"{json.dumps(str(job.path))}\n".encode())

    def is_current(self, inputs: Inputs) -> bool:
        read = pickle.loads(self.inputs_file.read_bytes()) if self.inputs_file.exists() else {}
        return self.process.poll() is None and not inputs.changed(
            {("packages", ""): self.packages, **read}
        )

    def close(self) -> None:
        assert self.process.stdin
        _kill_tree(self.process.pid)
        self.process.stdin.close()
        self.process.wait()


@dataclass
class _Running:
    job: Job
    request: Request
    server: _Server
    since: float
    pid: int = 0
    stopped_for: str = ""


class Pool:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self._servers: dict[object, _Server] = {}
        self._events: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._jobs = 0

    def retire_stale_servers(self, inputs: Inputs) -> None:
        for key, server in list(self._servers.items()):
            if not server.is_current(inputs):
                self._servers.pop(key).close()

    def warm_up(self, lessons: list[str], inputs: Inputs) -> None:
        for lesson in lessons:
            preload = plan_preload(inputs.project, lesson)
            if _key(lesson, preload) in self._servers or len(self._servers) < cores():
                server = self._server(lesson, preload, inputs, busy=set())
                if not server.preloaded.issuperset(preload.statements):
                    server.send(self._job(None, preload, inputs, self.scratch))

    def run(
        self, requests: Mapping[Request, bytes], inputs: Inputs, folder: Path, timeout: float
    ) -> Iterator[tuple[Request, Result]]:
        """Each request comes with the figure that it redraws, if it is one of those."""
        plans = {name: plan_preload(inputs.project, name) for name in {r.module for r in requests}}
        waiting, running = list(requests), dict[str, _Running]()
        try:
            while waiting or running:
                while len(running) < cores() and (request := _next(waiting, running)):
                    waiting.remove(request)
                    preload = _DRAWING if request.action == "redraw" else plans[request.module]
                    server = self._server(
                        request.module, preload, inputs, {each.server for each in running.values()}
                    )
                    job = replace(
                        self._job(request, preload, inputs, folder), figure=requests[request]
                    )
                    server.send(job)
                    running[str(job.path)] = _Running(job, request, server, time.monotonic())
                for ended, status in self._wait(running):
                    del running[str(ended.job.path)]
                    yield ended.request, collect(ended.job, status, ended.stopped_for)
                for each in running.values():
                    _enforce_limits(each, timeout)
        except BaseException:
            self.close()
            raise

    def _wait(self, running: dict[str, _Running]) -> list[tuple[_Running, int]]:
        try:
            server, event, path, number = self._events.get(timeout=0.02)
        except queue.Empty:
            return []
        if event == "died":
            self._servers = {key: each for key, each in self._servers.items() if each is not server}
            orphans = [each for each in running.values() if each.server is server]
            for each in orphans:
                if each.pid and FORKS:
                    _kill_tree(each.pid)
            return [(each, number) for each in orphans]
        if event == "started" and path in running:
            running[path].pid, running[path].since = number, time.monotonic()
        return [(running[path], number)] if event == "ended" and path in running else []

    def _server(self, lesson: str, preload: Preload, inputs: Inputs, busy: set[_Server]) -> _Server:
        key = _key(lesson, preload)
        server = self._servers.pop(key, None) or _Server(inputs, self.scratch, self._events)
        idle = [name for name, each in self._servers.items() if each not in busy]
        if len(self._servers) >= cores() and idle:  # memory follows the cores, not the lessons
            self._servers.pop(idle[0]).close()
        self._servers[key] = server
        return server

    def _job(self, request: Request | None, preload: Preload, inputs: Inputs, folder: Path) -> Job:
        self._jobs += 1
        return Job(
            request,
            preload.statements,
            inputs.folders,
            dict(inputs.environ),
            folder / f"{self._jobs}.job",
        )

    def close(self) -> None:
        while self._servers:
            self._servers.popitem()[1].close()


def _key(lesson: str, preload: Preload) -> object:
    if not FORKS:
        return lesson
    return "shared" if preload.shared else preload.statements


def _next(waiting: list[Request], running: dict[str, _Running]) -> Request | None:
    """Prefer a lesson that is not running: its expressions tend to wait on the same training."""
    load = Counter(each.request.module for each in running.values())
    request = min(waiting, key=lambda request: load[request.module], default=None)
    return request if request and (FORKS or not load[request.module]) else None


def _enforce_limits(running: _Running, timeout: float) -> None:
    limit = timeout if running.pid else IMPORT_ALLOWANCE
    if running.stopped_for:
        return
    if time.monotonic() - running.since > limit:
        running.stopped_for = (
            f"it was ended at the time limit of {limit:g} s (`timeout` in mkdocs.yml)"
        )
    elif running.job.output.exists() and running.job.output.stat().st_size > MAX_OUTPUT_BYTES:
        running.stopped_for = TOO_MUCH_OUTPUT
    else:
        return
    if running.pid and hasattr(signal, "SIGUSR1"):
        with contextlib.suppress(OSError):
            os.kill(running.pid, signal.SIGUSR1)  # it writes down where it is
            time.sleep(0.1)
    _kill_tree(running.pid or running.server.process.pid)


def _kill_tree(pid: int) -> None:
    import psutil  # a build that runs nothing need not load it

    with contextlib.suppress(psutil.Error):
        parent = psutil.Process(pid)
        parent.suspend()
        for process in [*parent.children(recursive=True), parent]:
            with contextlib.suppress(psutil.Error):
                process.kill()
