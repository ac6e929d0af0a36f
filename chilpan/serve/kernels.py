"""The processes that stay alive after a page's real run, and the previews that they give."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from chilpan.code.project import Project
from chilpan.read.steps import Slider, Step
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import Output, Result
from chilpan.run.pool import job_for
from chilpan.run.supervisor import Supervisor
from chilpan.serve.preview import Version, plan_preview, results_or_waiting
from chilpan.store.inputs import Inputs

PREVIEW_SECONDS = 4  # an edit that takes longer has reached the training
GLIMPSE_SECONDS = 0.15  # after this, the part of a preview that is ready is shown: a glimpse


@dataclass(frozen=True)
class _Pending:
    """A preview that is under way."""

    version: Version  # with the old results, until the worker has new ones
    places: Sequence[int]  # in the page, of each step that the worker was sent
    started: float

    def with_results(self, taken: Sequence[Result]) -> Run:
        results = list(self.version.run.results)
        for place, result in zip(self.places, taken, strict=False):
            results[place] = result
        return replace(self.version.run, results=tuple(results))


class Kernel:
    """A live process, with the version of its page that it has taken so far."""

    def __init__(self, worker: Supervisor, run: Run) -> None:
        assert worker.job.task
        self.worker = worker
        # None while the code is that of the real run, or if only a real run can take the edit.
        self.preview: Run | None = None
        self._version = Version(worker.job.inputs({}).project, worker.job.task, run)
        self._code = _code_of(self._version.project, self._version.task)  # as last asked for
        self._pending: _Pending | None = None

    @property
    def sees_no_fault(self) -> bool:
        """Whether it has taken the code that it was last asked for, and nothing failed."""
        project, task, run = self._version.project, self._version.task, self._version.run
        return self._code == _code_of(project, task) and not run.failed

    def ask(self, task: Task, inputs: Inputs) -> None:
        """Begin a preview of this code, unless it is the same as last time."""
        if (code := _code_of(inputs.project, task)) == self._code:
            return
        self.wait()
        self._code, self.preview, old = code, None, self._version
        if self.worker.has_ended or not (plan := plan_preview(old, inputs.project, task)):
            return
        due = [place for place, kept in enumerate(plan.kept) if kept is None]
        sent = [(place, step) for place in due for step in _quickest_first(task.steps[place])]
        steps, last = tuple(step for _, step in sent), self.worker.job
        job = job_for(replace(task, steps=steps), inputs, last.folder, last.timeout)
        self.worker.send(replace(job, stays_alive=True, redefine=plan.redefine))
        results = results_or_waiting(old.task, old.run, task)
        run = replace(old.run, results=results, is_real=False)
        places = [place for place, _ in sent]
        self._pending = _Pending(Version(inputs.project, task, run), places, time.monotonic())

    def wait(self, is_glimpse_enough: bool = False) -> None:
        """Until the preview is whole or is given up. For a glimpse, one new result is enough."""
        if not (pending := self._pending):
            return
        while not (taken := self.worker.poll()):
            seconds = time.monotonic() - pending.started
            if seconds > PREVIEW_SECONDS:
                self.worker.end()
                break
            if is_glimpse_enough and seconds > GLIMPSE_SECONDS:
                run = pending.with_results(self.worker.results_so_far)
                if run.results != pending.version.run.results:
                    self.preview = run
                    return
            time.sleep(0.005)
        self._pending = self.preview = None
        if taken and not self.worker.has_ended and isinstance(taken.imported.outcome, Output):
            self.preview = pending.with_results(taken.results)
            self._version = replace(pending.version, run=self.preview)


def _quickest_first(step: Step) -> Iterator[Step]:
    """The step; and ahead of a slider, the one frame that it starts at."""
    if isinstance(step, Slider):
        yield replace(step, only_middle=True)
    yield step


def _code_of(project: Project, task: Task) -> object:
    return task, [module.digest for module in project.loaded_by(task.lesson, task.source)]
