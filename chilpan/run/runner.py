"""Gives each task a real run: the stored one where its inputs hold, and else a new one."""

import logging
import time
from collections.abc import Collection, Iterable, Mapping

from chilpan.run.job import Run, Task
from chilpan.run.pool import Pool, cores
from chilpan.run.shared_files import disturbed
from chilpan.run.supervisor import Supervisor
from chilpan.store.entries import Store
from chilpan.store.inputs import Inputs, Probe

log = logging.getLogger("mkdocs.plugins.chilpan")
PROGRESS_SECONDS = 5  # between lines in the log


class Runner:
    """Never waits, except in `finish`: `want` tasks, then start and take them while it is busy."""

    # `want` sets these.
    inputs: Inputs
    store: Store
    timeout: float

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.runs: dict[Task, Run] = {}
        self.queue: list[Task] = []
        self.running: dict[Task, Supervisor] = {}
        self.reused = 0  # how many runs came from the store
        self._fresh: dict[Task, Run] = {}  # those that have ended since nothing was running
        self.wanted: Collection[Task] = ()
        self._cancelled: list[Supervisor] = []  # workers to end as soon as they have started
        self._one_at_a_time = False

    @property
    def is_busy(self) -> bool:
        return bool(self.queue or self.running or self._fresh or self._cancelled)

    def want(self, tasks: Iterable[Task], inputs: Inputs, store: Store, timeout: float) -> None:
        """Forget all other tasks. Of these, load or queue each that has no run yet."""
        self.inputs, self.store, self.timeout = inputs, store, timeout
        wanted, was_busy = dict.fromkeys(tasks), self.is_busy
        for task in {*self.runs, *self.queue, *self.running} - wanted.keys():
            self.forget(task)
        for task in wanted:
            if task in self.runs:
                store.load(task.key)  # so that it counts as used
            elif task not in self.running and task not in self.queue:
                self._load_or_queue(task)
        self.wanted = wanted
        lessons = list(dict.fromkeys(task.lesson for task in self.queue if not task.only_redraws))
        if lessons and not was_busy:
            log.info("chilpan: running %s", ", ".join(lessons[:5]) + ", …" * (len(lessons) > 5))

    def forget(self, task: Task) -> None:
        """Drop its run, or end the one under way."""
        self.runs.pop(task, None)
        self._fresh.pop(task, None)
        self.queue = [each for each in self.queue if each != task]
        if task in self.running:
            self._cancelled.append(self.running.pop(task))
            self._end_cancelled()

    def _end_cancelled(self) -> None:
        """Until a worker has started, only its server could be ended, with the other workers."""
        for worker in [each for each in self._cancelled if each.poll() or each.pid]:
            self._cancelled.remove(worker)
            self.pool.end(worker)

    def take_ended(self) -> dict[Task, Supervisor]:
        """The tasks that have ended. It is the caller's to end a worker that has stayed alive."""
        ended = {}
        for task, worker in list(self.running.items()):
            if run := worker.poll():
                ended[task] = self.running.pop(task)
                self._take(task, run)
                if worker.has_ended:
                    self.pool.end(worker)
        self._end_cancelled()
        if self._fresh and not (self.queue or self.running):
            self._settle()
        return ended

    def start_queued(
        self, first: Collection[Task] = (), stays_alive: Collection[Task] = ()
    ) -> None:
        """Start as many as there are cores. Those in `first` wait for none."""
        for task in sorted(self.queue, key=lambda task: task not in first):
            slots = 1 if self._one_at_a_time else cores() + len(first) * (task in first)
            if len(self.running) >= slots:
                break
            self.queue.remove(task)
            self.running[task] = self.pool.start(
                task, self.inputs.afresh(), self.timeout, task in stays_alive
            )

    def finish(self) -> dict[Task, Run]:
        """Wait until every task has its run."""
        total, reported = len(self.queue) + len(self.running), time.monotonic()
        while self.is_busy:
            ended = self.take_ended()
            self.start_queued()
            if ended and time.monotonic() - reported > PROGRESS_SECONDS:
                left, reported = len(self.queue) + len(self.running), time.monotonic()
                log.info("chilpan: %d of %d, %s", total - left, total, next(iter(ended)))
            if self.running or self._cancelled:
                self.pool.wait()
        return dict(self.runs)

    def _load_or_queue(self, task: Task) -> None:
        run = self.store.load(task.key)
        if why := self.inputs.why_stale(run.trace.inputs) if run else "it is new":
            log.debug("chilpan: running %s, as %s", task, why)
            self.queue.append(task)
        else:
            self.runs[task] = run
            self.reused += 1

    def _take(self, task: Task, run: Run) -> None:
        self.runs[task] = self._fresh[task] = run
        if not run.trace.made:  # or another page may have been at the same files
            save(self.store, task, run)

    def _settle(self) -> None:
        """Once nothing is running, repeat what was disturbed, and store the rest."""
        now = self.inputs.afresh()
        self.queue = [] if self._one_at_a_time else disturbed(self.runs, self._fresh, now)
        self._one_at_a_time = bool(self.queue)
        if self.queue:
            log.info("chilpan: some pages share files, so they run again one by one")
            return
        for task, run in self._fresh.items():
            if not run.trace.made:  # `_take` has stored it
                continue
            # Where two pages make the same file, both accept what the last one left.
            for path in run.trace.made & _made_by_others(task, self.runs):
                if (probe := Probe("file", path)) in run.trace.inputs:
                    run.trace.inputs[probe] = now.answer(probe)
            save(self.store, task, run)
        self._fresh = {}


def save(store: Store, task: Task, run: Run) -> None:
    if not run.failed:
        store.save(task.key, run)


def _made_by_others(task: Task, runs: Mapping[Task, Run]) -> set[str]:
    return {path for other, run in runs.items() if other != task for path in run.trace.made}
