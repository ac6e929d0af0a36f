"""What the builder asks of a worker, and what comes back."""

import contextlib
import os
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from chilpan.code.project import IMPORTING, IN_CELLS
from chilpan.model import digest
from chilpan.read.steps import Redraw, Step
from chilpan.run.outcomes import Failure, Output, Result
from chilpan.store.inputs import Folders, Probe
from chilpan.store.packages import Packages
from chilpan.store.trace import Trace

SEED = 0  # of the global generators, before the lesson is imported
MAX_PRINTED_BYTES = 1_000_000
PRINTED_TOO_MUCH = f"it printed more than the limit of {MAX_PRINTED_BYTES:,} bytes"
MAX_RETURNED_BYTES = 5_000_000
MAX_FRAMES = 50

DEFAULT_VARIABLES = {
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "TF_ENABLE_ONEDNN_OPTS": "0",
    # Pages run side by side, so a library's idle threads must sleep and not spin.
    "OMP_WAIT_POLICY": "PASSIVE",
    "OPENBLAS_THREAD_TIMEOUT": "4",
}
# Output must not depend on the terminal or the locale that the build was started from.
_FIXED_VARIABLES = {
    "COLUMNS": "80",
    "LINES": "24",
    "MPLBACKEND": "module://chilpan.worker.display.backend",
    "PYTHONHASHSEED": "0",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONUNBUFFERED": "1",
    "PYTHONUTF8": "1",
}


def worker_environment() -> dict[str, str]:
    return {**DEFAULT_VARIABLES, **os.environ, **_FIXED_VARIABLES}


@dataclass(frozen=True)
class Task:
    """Steps to take in order in one fresh process: a page's, its doctests or its redrawing."""

    lesson: str  # empty for redrawing that needs none
    steps: tuple[Step, ...]
    has_cells: bool = False  # whether the import stops at the lesson's first cell

    @cached_property
    def key(self) -> str:
        return digest(self)

    @property
    def only_redraws(self) -> bool:
        return bool(self.steps) and isinstance(self.steps[0], Redraw)

    @cached_property
    def source(self) -> str:
        start = [IMPORTING, IN_CELLS] if self.has_cells else [IMPORTING]
        return "\n".join([*start, *(step.source for step in self.steps)])


@dataclass(frozen=True)
class Run:
    """What came of a task. It has no result for the steps after a crash or a failed import."""

    results: tuple[Result, ...]
    trace: Trace
    imported: Result = Result(Output())
    ended_at: tuple[str, int] | None = None  # the author's file and line, after a crash

    @property
    def import_failure(self) -> str:
        return self.imported.outcome.message if isinstance(self.imported.outcome, Failure) else ""

    @property
    def failed(self) -> bool:
        return any(isinstance(each.outcome, Failure) for each in (self.imported, *self.results))


@dataclass(frozen=True)
class Job:
    """A task with all that its worker needs. The worker answers through files in `folder`."""

    task: Task | None  # None only warms a server up
    preload: tuple[str, ...]
    folders: Folders
    packages: Packages
    folder: Path
    modules: dict[str, tuple[str, str]]  # the path and text of each, as this build read them
    answers: dict[Probe, str]  # to the probes that can be found without running the code
    timeout: float
    is_repeat: bool  # after another run disturbed its files
    builder_pid: int = field(default_factory=os.getpid)

    @property
    def progress_file(self) -> Path:
        """Gains a line, the worker's process id, whenever the time limit starts anew."""
        return self.folder / "progress"

    @property
    def printed_file(self) -> Path:
        return self.folder / "printed"

    @property
    def stack_file(self) -> Path:
        return self.folder / "stack"

    @property
    def results_file(self) -> Path:
        """Pickles: a Result for the import, one for each step, and last the Trace."""
        return self.folder / "results"

    @property
    def status_file(self) -> Path:
        return self.folder / "status"


def end_processes(pid: int, spare_parent: bool = False) -> None:
    """Kill a process and all that it started."""
    import psutil  # a build that runs nothing need not load it

    with contextlib.suppress(psutil.Error):
        parent = psutil.Process(pid)
        if pid != os.getpid():
            parent.suspend()  # so that it starts no more
        for process in parent.children(recursive=True) + ([] if spare_parent else [parent]):
            with contextlib.suppress(psutil.Error):
                process.kill()
