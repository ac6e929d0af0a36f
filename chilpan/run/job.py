"""What the builder asks of a worker, and what comes back."""

import contextlib
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from chilpan.code.modules import parse_module
from chilpan.code.project import Project
from chilpan.model import digest
from chilpan.read.steps import Doctest, Redraw, Step
from chilpan.run.outcomes import Failure, Output, Result
from chilpan.store.inputs import Folders, Inputs, Probe
from chilpan.store.packages import Packages
from chilpan.store.trace import Trace

# For each library with a global generator, the code that seeds it before the lesson is imported.
SEEDING = {
    "random": "import random; random.seed(0)",
    "numpy": "import numpy; numpy.random.seed(0)",
    "tensorflow": "import tensorflow; tensorflow.random.set_seed(0)",
    "torch": "import torch; torch.manual_seed(0)",
}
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


@dataclass(frozen=True, eq=False)
class Task:
    """Steps to take in order in one fresh process: a page's, its doctests or its redrawing."""

    lesson: str  # empty for redrawing that needs none
    steps: tuple[Step, ...]
    has_cells: bool = False  # whether the import stops at the lesson's first cell
    records_variables: bool = False  # for code that readers run in the page

    @cached_property
    def key(self) -> str:
        return digest(self)

    # By the key, since going through all the steps at every lookup would keep `serve` busy.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Task) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __str__(self) -> str:
        if self.only_redraws:
            return "translated figures"
        return f"{'doctests' if self.runs_doctests else 'a page'} of {self.lesson}"

    @property
    def runs_doctests(self) -> bool:
        return bool(self.steps) and isinstance(self.steps[-1], Doctest)

    @property
    def only_redraws(self) -> bool:
        return bool(self.steps) and isinstance(self.steps[0], Redraw)

    @cached_property
    def source(self) -> str:
        return "\n".join(step.source for step in self.steps)


@dataclass(frozen=True)
class Run:
    """What came of a task: a result for each step, or none if the import failed."""

    results: tuple[Result, ...]
    trace: Trace
    imported: Result = Result(Output())
    seconds: float = 0
    is_real: bool = True  # or else a guess, which only `serve` makes and nothing stores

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
    answers: dict[Probe, str]  # to probes that the worker is likely to ask, to spare it the work
    timeout: float
    stays_alive: bool = False  # whether the worker then waits to be asked for previews
    # For a preview: the statements to run again before the steps, each by its module and line.
    redefine: tuple[tuple[str, int], ...] = ()
    builder_pid: int = field(default_factory=os.getpid)

    def inputs(self, environ: Mapping[str, str]) -> Inputs:
        """As the builder saw them."""
        project = Project(self.folders.root)
        project.found |= {name: parse_module(name, *found) for name, found in self.modules.items()}
        return Inputs(self.folders, environ, self.packages, project, dict(self.answers))

    @property
    def order_file(self) -> Path:
        """This job, pickled. A worker that stays alive finds each later job here."""
        return self.folder / "job"

    @property
    def progress_file(self) -> Path:
        """Gains the process id and the step's number whenever the time limit starts anew."""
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
        """Appears when the job is done, with the worker's exit status."""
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
