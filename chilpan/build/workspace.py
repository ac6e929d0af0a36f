"""What lasts as long as the command does, so that `serve` stays warm between builds."""

import logging
import shutil
import sys
import tempfile
import time
import weakref
from pathlib import Path

from chilpan.code.depth import DEEP_RECURSION_LIMIT
from chilpan.code.project import Project
from chilpan.model import FROZEN_FOLDER
from chilpan.run.job import Task, worker_environment
from chilpan.run.pool import Pool
from chilpan.run.runner import Runner
from chilpan.store.entries import CACHE, Store, writable_cache
from chilpan.store.inputs import Folders, Inputs
from chilpan.store.packages import installed_packages

log = logging.getLogger("mkdocs.plugins.chilpan")


class Workspace:
    def __init__(self, root: Path) -> None:
        sys.setrecursionlimit(DEEP_RECURSION_LIMIT)
        self.root = root
        self.scratch = Path(tempfile.mkdtemp(prefix="chilpan-"))
        self.pool = Pool(self.scratch)
        self.close = weakref.finalize(self, _close, self.pool, self.scratch)
        self.runner = Runner(self.pool)
        self.store = self.guesses = Store()
        self._must_run_all = not any((root / each).exists() for each in (CACHE, FROZEN_FOLDER))
        self.since = time.monotonic()  # when the work began that `tell_totals` counts

    def begin_pass(self, site_dir: Path) -> Inputs:
        """Look at the world anew, and forget what the last pass did not use."""
        folders = Folders(self.root, site_dir, writable_cache(self.root, self.scratch / "cache"))
        self.store = Store(folders.cache, earlier=self.store)
        self.guesses = Store(earlier=self.guesses)  # for what is made from a run that is not real
        packages = installed_packages(self.root, self.store)
        inputs = Inputs(folders, worker_environment(), packages, Project(self.root))
        self.pool.retire_stale_servers(inputs)
        return inputs

    def expect(self, lesson: str, inputs: Inputs) -> None:
        """On a first build, load the first lesson's libraries while the other pages are read."""
        if self._must_run_all:
            self._must_run_all = False
            self.pool.warm_up(Task(lesson, ()), inputs)

    def tell_totals(self) -> None:
        totals = self.pool.started, self.runner.reused, time.monotonic() - self.since
        log.info("chilpan: ran %d, kept %d, in %.1f s", *totals)
        self.pool.started = self.runner.reused = 0


def _close(pool: Pool, scratch: Path) -> None:
    pool.close()
    shutil.rmtree(scratch, ignore_errors=True)
