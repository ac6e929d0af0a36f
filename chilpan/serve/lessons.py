"""Runs the lessons beside the server, and has the newest results that there are at any time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from chilpan.build.course import Course
from chilpan.build.workspace import Workspace
from chilpan.run.job import Run, Task
from chilpan.run.plan import Plan
from chilpan.run.supervisor import Supervisor
from chilpan.serve.kernels import Kernel
from chilpan.serve.outdated import Outdated
from chilpan.serve.preview import results_or_waiting
from chilpan.store.inputs import Inputs
from chilpan.store.trace import Trace

MAX_KERNELS = 3
RUN_AHEAD_SECONDS = 60  # an open page that took less is run again, so that it has a kernel
PageKey = tuple[str, str]  # a language and a page's name


@dataclass(frozen=True)
class Status:
    """Of a page that has no real run yet."""

    is_preview: bool
    doing: str
    started: float | None  # None while it waits its turn


class Lessons:
    """A page and the translations that share its run are known by the path of that page."""

    course: Course  # of the latest pass

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.runner, self.pool = workspace, workspace.runner, workspace.pool
        self._outdated = Outdated()
        self._plans: dict[str, Plan] = {}
        self._opened: list[str] = []  # the latest first
        self._kernels: dict[str, Kernel] = {}
        self._shown: dict[tuple[str, int], tuple[Task, Run]] = {}  # by page, and place in its plan

    @property
    def is_waiting(self) -> bool:
        """Whether some page lacks a real run."""
        return any(task not in self.runner.runs for task in self.runner.wanted)

    def open(self, key: PageKey) -> bool:
        """Note that a reader has opened this page. Returns whether it may now get a preview."""
        if not (plan := self.course.live_plans.get(key)) or not plan.task:
            return False
        path, was_open = plan.page.path, self._opened[:1] == [plan.page.path]
        self._opened = [path, *(each for each in self._opened if each != path)][:MAX_KERNELS]
        return not was_open and path in self._kernels and plan.task not in self.runner.runs

    def follow(self, course: Course) -> None:
        """Take up a new pass: end what it has outdated, queue its tasks, and begin a preview."""
        if self._plans and course.layout.timeout != self.runner.timeout:
            self.runner.runs.clear()  # a failure may have been for lack of time
        self.course, self._plans = course, {p.page.path: p for p in course.live_plans.values()}
        self.runner.inputs = course.inputs
        self._drop_outdated_by(course.inputs)
        self.runner.want(course.tasks, course.inputs, self.workspace.store, course.layout.timeout)
        for path in self._kernels.keys() - self._opened:
            if path in self._plans and self._plans[path].task not in self.runner.runs:
                self.pool.end(self._kernels.pop(path).worker)  # it was kept for an edit to come
        for task, kernel in self._to_preview():
            kernel.ask(task, course.inputs)

    def newest_runs(self, is_glimpse_enough: bool = False) -> dict[Task, Run]:
        """For each task its real run, or else a preview, or else what the page showed before."""
        runs, shown = dict(self.runner.runs), {}
        for task, kernel in self._to_preview():
            kernel.wait(is_glimpse_enough)
            runs |= {task: kernel.preview} if kernel.preview else {}
        self._end_needless_kernels()
        for path, plan in self._plans.items():
            for place, task in enumerate(plan.tasks):
                if task not in runs:
                    runs[task] = self._interim_run(task, self._shown.get((path, place)))
                shown[path, place] = task, runs[task]
        self._shown = shown
        return runs

    def _to_preview(self) -> Iterator[tuple[Task, Kernel]]:
        """The open page's task, if it has a kernel and no real run."""
        plan = self._open_plan
        kernel = self._kernels.get(plan.page.path) if plan else None
        if plan and plan.task and kernel and plan.task not in self.runner.runs:
            yield plan.task, kernel

    @property
    def _open_plan(self) -> Plan | None:
        return self._plans.get(self._opened[0]) if self._opened else None

    def _interim_run(self, task: Task, shown: tuple[Task, Run] | None) -> Run:
        """What a page shows with no real run and no preview: its last results, where they fit."""
        before, run = shown or (task, self.workspace.store.load(task.key) or Run((), Trace()))
        results = results_or_waiting(before, run, task)
        imported = Run((), Trace()).imported if run.import_failure else run.imported
        return replace(run, results=results, imported=imported, is_real=False)

    def start_waiting(self) -> None:
        """Start what there is room for, the open page first."""
        plan = self._open_plan
        if plan and plan.task and plan.page.path not in self._kernels:
            self._run_ahead(plan.task)
        own_tasks = {each.task for each in self._plans.values() if each.task}
        self.runner.start_queued(first=plan.tasks if plan else (), stays_alive=own_tasks)

    def advance(self) -> bool:
        """Let the runs go on. Returns whether any has ended."""
        ended = self.runner.take_ended()
        for task, worker in ended.items():
            if not worker.has_ended:
                self._keep_or_end(task, worker)
        if ended:
            self.drop_outdated(*ended)
        if not self.runner.is_busy and not self.is_waiting:
            self._outdated.restarts.clear()
        self.start_waiting()
        return bool(ended)

    def warm_up(self) -> None:
        """Load the libraries that the open page's next edit will need."""
        plans = (self._plans[path] for path in self._opened if path in self._plans)
        if task := next((plan.task for plan in plans), None):
            self.pool.warm_up(task, self.course.inputs)
            if any(each.labels.entries for each in self.course.editions.values()):
                self.pool.warm_up(None, self.course.inputs)

    def drop_outdated(self, *just_ended: Task) -> bool:
        """End or forget the runs whose inputs have changed. Returns whether there were any."""
        return self._drop_outdated_by(self.runner.inputs.with_modules_afresh(), *just_ended)

    def _drop_outdated_by(self, now: Inputs, *just_ended: Task) -> bool:
        runner, traces = self.runner, self.traces
        active = [task for task in (*runner.running, *just_ended) if task in traces]
        outdated = self._outdated.among(traces, active, now)
        for task in outdated:
            runner.forget(task)
        return bool(outdated)

    @property
    def traces(self) -> dict[Task, Trace]:
        """Of the runs that are finished or under way."""
        # Until it has started, ending a worker would throw its loaded libraries away.
        started = {task: w.trace_so_far for task, w in self.runner.running.items() if w.pid}
        return {task: run.trace for task, run in self.runner.runs.items()} | started

    def statuses(self) -> Iterator[tuple[PageKey, Status]]:
        for key, plan in self.course.live_plans.items():
            if waiting := [task for task in plan.tasks if task not in self.runner.runs]:
                kernel = self._kernels.get(plan.page.path)
                worker = self.runner.running.get(waiting[0])
                _, shown = self._shown[plan.page.path, 0]
                is_preview = kernel is not None and shown is kernel.preview
                started = worker.started if worker else None
                yield key, Status(is_preview, _doing(plan, worker), started)

    def _run_ahead(self, task: Task) -> None:
        run, runner = self.runner.runs.get(task), self.runner
        is_under_way = task in runner.running or task in runner.queue
        if run and run.seconds < RUN_AHEAD_SECONDS and not run.failed and not is_under_way:
            runner.queue.append(task)

    def _keep_or_end(self, task: Task, worker: Supervisor) -> None:
        paths = [path for path, plan in self._plans.items() if plan.task == task]
        run = self.runner.runs.get(task)
        if not (paths and run):
            self.pool.end(worker)
            return
        old = self._kernels.get(path := min(paths, key=self._rank))
        if run.failed and old and old.sees_no_fault:
            # The old process may hold a lock or a port, so the page runs once more without it.
            self.pool.end(worker)
            self.pool.end(self._kernels.pop(path).worker)
            self.runner.forget(task)
        elif run.import_failure:
            self.pool.end(worker)
        else:
            if old:
                self.pool.end(self._kernels.pop(path).worker)
            self._kernels[path] = Kernel(worker, run)
            self._end_needless_kernels()

    def _rank(self, path: str) -> int:
        """0 for the page that was opened last."""
        return self._opened.index(path) if path in self._opened else len(self._opened)

    def _end_needless_kernels(self) -> None:
        """Those of the pages last opened stay. Any room that is left goes to the latest to run."""
        alive = (path for path, kernel in self._kernels.items() if not kernel.worker.has_ended)
        latest_first = [path for path in alive if path in self._plans][::-1]
        staying = sorted(latest_first, key=self._rank)[:MAX_KERNELS]
        for path in self._kernels.keys() - staying:
            self.pool.end(self._kernels.pop(path).worker)


def _doing(plan: Plan, worker: Supervisor | None) -> str:
    if worker is None:
        return "it waits for its turn"
    if plan.task is None or worker.job.task != plan.task:
        return "the doctests"
    use = plan.use_at(worker.step_number)
    if use and plan.page.runs_notebook:
        return f"step {worker.step_number} of {len(plan.task.steps)}, {use.directive}"
    return f"line {use.line}, {use.directive}" if use else f"importing {plan.page.lesson}"
