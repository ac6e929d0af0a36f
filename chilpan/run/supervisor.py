"""The builder's watch over one worker: its limits, its end, and what it left behind."""

import contextlib
import pickle
import re
import shutil
import signal
import subprocess
import time
from pathlib import Path
from typing import Any

from chilpan.run.job import MAX_PRINTED_BYTES, PRINTED_TOO_MUCH, Job, Run, end_processes
from chilpan.run.outcomes import Failure, Result, Waiting
from chilpan.run.printed import as_on_a_terminal, with_printing, without_private_paths
from chilpan.store.entries import pickles_in, write_atomically
from chilpan.store.files import is_authors
from chilpan.store.trace import Journal, Trace

PRELOAD_SECONDS = 300  # for the libraries to load, apart from a step's own limit
GRACE_SECONDS = 0.3  # for a worker that is past a limit to write down where it is


class Supervisor:
    """Enforces one worker's limits, and collects the run of each job that it is given."""

    def __init__(self, job: Job, server: subprocess.Popen[bytes]) -> None:
        self.server = server
        self.pid = 0  # until the worker has started
        self.has_ended = False
        self._begin(job)

    def _begin(self, job: Job) -> None:
        self.job, self._journal, self._trace = job, Journal(job.folder), Trace()
        self.step_number = 0  # counted from 1, as 0 is the import
        self.started = self._last_progress = time.monotonic()
        self._progress_bytes, self._ended_for = 0, ""
        self._records, self._results_bytes = list[Any](), 0

    def send(self, job: Job) -> None:
        """Give a later job to a worker that has stayed alive."""
        for file in (job.progress_file, job.results_file):
            file.write_bytes(b"")
        self._begin(job)
        write_atomically(job.order_file, pickle.dumps(job))

    @property
    def trace_so_far(self) -> Trace:
        for piece in self._journal.news():
            self._trace.absorb(piece)
        return self._trace

    @property
    def results_so_far(self) -> list[Result]:
        """Of the steps, without the import's."""
        return [each for each in self._read_records()[1:] if isinstance(each, Result)]

    def _read_records(self) -> list[Any]:
        news, self._results_bytes = pickles_in(self.job.results_file, self._results_bytes)
        self._records += news
        return list(self._records)

    def poll(self) -> Run | None:
        """The run, once the job is done."""
        if _size(self.job.status_file):
            return self._collect(int(self.job.status_file.read_text()))
        if (status := self.server.poll()) is not None:
            return self._collect(status)
        if not self._ended_for and (reason := self._limit_passed()):
            self._ended_for = reason
            time.sleep(GRACE_SECONDS)
            end_processes(self.pid or self.server.pid)
        return None

    def end(self) -> None:
        """End the worker, if it still lives, and remove its files."""
        if not (self.has_ended or _size(self.job.status_file) and not self.job.stays_alive):
            end_processes(self.pid or self.server.pid)
        self.has_ended = True
        shutil.rmtree(self.job.folder, ignore_errors=True)

    def _limit_passed(self) -> str:
        if _size(self.job.progress_file) > self._progress_bytes:
            progress = self.job.progress_file.read_bytes()
            self._progress_bytes, self._last_progress = len(progress), time.monotonic()
            self.started = self.started if self.pid else time.monotonic()
            self.pid, self.step_number = map(int, progress.split()[-2:])
        limit = self.job.timeout if self.pid else PRELOAD_SECONDS
        if time.monotonic() - self._last_progress > limit:
            return f"it was ended at the time limit of {limit:g} s (`timeout` in mkdocs.yml)"
        return PRINTED_TOO_MUCH if _size(self.job.printed_file) > MAX_PRINTED_BYTES else ""

    def _collect(self, status: int) -> Run:
        assert self.job.task
        self._limit_passed()  # a quick worker may be done before its id was read
        records, steps = self._read_records(), self.job.task.steps
        if is_whole := bool(records) and isinstance(records[-1], Trace):
            trace = records.pop()
        else:
            frames = _authors_frames(_read(self.job.stack_file).decode(errors="replace"))
            records = [*records[: len(steps)], Result(self._crash(status, frames))]
            if len(records) > 1:  # the steps below cannot run, and have nothing to tell
                records += [Result(Waiting())] * (len(steps) + 1 - len(records))
            trace = self.trace_so_far
        run = Run(tuple(records[1:]), trace, records[0], time.monotonic() - self.started)
        self.job.status_file.unlink(missing_ok=True)
        self.has_ended = not (is_whole and self.job.stays_alive)
        return run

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
