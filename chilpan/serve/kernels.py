"""The processes that stay alive after a page's real run, and the previews that they give."""

import time
from dataclasses import dataclass, replace

from chilpan.code.project import Project
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import Output
from chilpan.run.pool import job_for
from chilpan.run.supervisor import Supervisor
from chilpan.serve.preview import Version, plan_preview
from chilpan.store.inputs import Inputs

PREVIEW_SECONDS = 4  # an edit that takes longer has reached the training


@dataclass
class Kernel:
    """A live process, with the version of its page that it has taken so far."""

    worker: Supervisor
    version: Version
    last_asked: object = None  # the code of the latest preview, so that it is taken only once
    last_preview: Run | None = None

    @classmethod
    def after(cls, worker: Supervisor, run: Run) -> "Kernel":
        assert worker.job.task
        version = Version(worker.job.inputs({}).project, worker.job.task, run)
        return cls(worker, version, _code_of(version.project, version.task))

    def preview(self, task: Task, inputs: Inputs) -> Run | None:
        """None if the code is that of the real run, or if only a real run can take the edit."""
        if (code := _code_of(inputs.project, task)) != self.last_asked:
            self.last_asked, self.last_preview = code, self._take(task, inputs)
        return self.last_preview

    def _take(self, task: Task, inputs: Inputs) -> Run | None:
        if (plan := plan_preview(self.version, inputs.project, task)) is None:
            return None
        steps = tuple(step for step, kept in zip(task.steps, plan.kept, strict=True) if not kept)
        last = self.worker.job
        job = job_for(replace(task, steps=steps), inputs, last.folder, last.timeout)
        self.worker.send(replace(job, stays_alive=True, redefine=plan.redefine))
        deadline = time.monotonic() + PREVIEW_SECONDS
        while not (taken := self.worker.poll()):
            if time.monotonic() > deadline:
                self.worker.end()
                return None
            time.sleep(0.005)
        if self.worker.has_ended or not isinstance(taken.imported.outcome, Output):
            return None
        fresh = iter(taken.results)
        results = tuple(kept or next(fresh) for kept in plan.kept)
        run = replace(self.version.run, results=results, is_real=False)
        self.version = Version(inputs.project, task, run)
        return run


def _code_of(project: Project, task: Task) -> object:
    return task, [module.digest for module in project.loaded_by(task.lesson, task.source)]
