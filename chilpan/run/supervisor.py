"""The builder's watch over one worker: its limits, its end, and what it left behind."""

import contextlib
import re
import shutil
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from chilpan.run.job import MAX_PRINTED_BYTES, PRINTED_TOO_MUCH, Job, Run, Task, end_processes
from chilpan.run.outcomes import Failure, Result
from chilpan.run.printed import as_on_a_terminal, with_printing, without_private_paths
from chilpan.store.entries import pickles_in
from chilpan.store.files import is_authors
from chilpan.store.trace import Trace

PRELOAD_SECONDS = 300  # for the libraries to load, apart from a step's own limit
CANCELLED = Run((), Trace(), Result(Failure("it was edited while it ran")))
ASKING_SECONDS = 0.1  # between asking whether the task is out of date
GRACE_SECONDS = 0.3  # for a worker that is past a limit to write down where it is


class Supervisor:
    """Enforces one worker's limits and collects its run."""

    def __init__(
        self,
        task: Task,
        job: Job,
        server: subprocess.Popen[bytes],
        is_outdated: Callable[[Task], bool],
    ) -> None:
        self.task, self.job, self.server, self.is_outdated = task, job, server, is_outdated
        self.pid = 0  # until the worker has started
        self._since = self._asked = time.monotonic()
        self._progress = 0
        self._ended_for, self._is_cancelled = "", False

    def poll(self) -> Run | None:
        """The run, once the worker has ended."""
        if _size(self.job.status_file):
            return self._collect(int(self.job.status_file.read_text()))
        if (status := self.server.poll()) is not None:
            return self._collect(status)
        if self._ended_for or self._is_cancelled:
            return None
        if reason := self._limit_passed():
            self._ended_for = reason
            time.sleep(GRACE_SECONDS)
            self.end()
        elif self.pid and time.monotonic() - self._asked > ASKING_SECONDS:
            self._asked, self._is_cancelled = time.monotonic(), self.is_outdated(self.task)
            if self._is_cancelled:
                self.end()
        return None

    def end(self) -> None:
        end_processes(self.pid or self.server.pid)

    def _limit_passed(self) -> str:
        if (progress := _size(self.job.progress_file)) > self._progress:
            self._progress, self._since = progress, time.monotonic()
            self.pid = self.pid or int(self.job.progress_file.read_text().split()[0])
        limit = self.job.timeout if self.pid else PRELOAD_SECONDS
        if time.monotonic() - self._since > limit:
            return f"it was ended at the time limit of {limit:g} s (`timeout` in mkdocs.yml)"
        return PRINTED_TOO_MUCH if _size(self.job.printed_file) > MAX_PRINTED_BYTES else ""

    def _collect(self, status: int) -> Run:
        records = pickles_in(self.job.results_file)
        ended_at = None
        if records and isinstance(records[-1], Trace):
            trace = records.pop()
        else:
            frames = _authors_frames(_read(self.job.stack_file).decode(errors="replace"))
            records = [*records[: len(self.task.steps)], Result(self._crash(status, frames))]
            trace, ended_at = Trace(), frames[0][:2] if frames else None
        shutil.rmtree(self.job.folder, ignore_errors=True)
        if self._is_cancelled:
            return CANCELLED
        return Run(tuple(records[1:]), trace, records[0], ended_at)

    def _crash(self, status: int, frames: list[tuple[str, int, str]]) -> Failure:
        places = [f"{file}:{line}: in {name}" for file, line, name in reversed(frames)]
        message = "\n".join([self._ended_for or _how_it_ended(status), *places])
        printed = _read(self.job.printed_file)
        printed = printed[:1000] if len(printed) > MAX_PRINTED_BYTES else printed
        message = with_printing(message, as_on_a_terminal(printed))
        return Failure(without_private_paths(message, self.job.folders.root))


def _authors_frames(dump: str) -> list[tuple[str, int, str]]:
    """The file, line and function of the author's frames in `faulthandler`'s text, last first."""
    escape = r"\\(x[0-9a-f]{2}|u[0-9a-f]{4})"
    dump = re.sub(escape, lambda found: chr(int(found[1][1:], 16)), dump)
    frames = dict.fromkeys(re.findall(r'File "(.+)", line (\d+) in (\S+)', dump))
    return [(file, int(line), name) for file, line, name in frames if is_authors(file)][:8]


def _how_it_ended(status: int) -> str:
    if status >= 0:
        number = f"0x{status:X}" if status > 255 else status  # as Windows tells a crash
        return f"the lesson's process ended with exit status {number}"
    name = next((each.name for each in signal.Signals if each == -status), str(-status))
    hint = ", perhaps for lack of memory" if name == "SIGKILL" else ""
    return f"the lesson's process was ended by signal {name}{hint}"


def _size(path: Path) -> int:
    with contextlib.suppress(OSError):
        return path.stat().st_size
    return 0


def _read(path: Path) -> bytes:
    with contextlib.suppress(OSError), path.open("rb") as file:
        return file.read(MAX_PRINTED_BYTES + 1)
    return b""
