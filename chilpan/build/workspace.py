"""What lasts as long as the command does, so that `serve` stays warm between builds."""

import shutil
import sys
import tempfile
import weakref
from pathlib import Path

from chilpan.code.depth import DEEP_RECURSION_LIMIT
from chilpan.code.project import Project
from chilpan.run.job import worker_environment
from chilpan.run.pool import Pool
from chilpan.run.runs import Runs
from chilpan.store.entries import Store, writable_cache
from chilpan.store.inputs import Folders, Inputs
from chilpan.store.packages import installed_packages


class Workspace:
    def __init__(self, root: Path) -> None:
        sys.setrecursionlimit(DEEP_RECURSION_LIMIT)
        self.root = root
        self.scratch = Path(tempfile.mkdtemp(prefix="chilpan-"))
        self.pool = Pool(self.scratch)
        self.close = weakref.finalize(self, _close, self.pool, self.scratch)
        self._remembered: dict[str, object] = {}

    def begin_build(self, site: Path, timeout: float) -> Runs:
        folders = Folders(self.root, site, writable_cache(self.root, self.scratch / "cache"))
        store = Store(folders.cache, self._remembered)
        self._remembered = store.used
        packages = installed_packages(self.root, store)
        inputs = Inputs(folders, worker_environment(), packages, Project(self.root))
        self.pool.retire_stale_servers(inputs)
        return Runs(inputs, store, self.pool, timeout)

    def shown_as(self, path: Path) -> str:
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()


def _close(pool: Pool, scratch: Path) -> None:
    pool.close()
    shutil.rmtree(scratch, ignore_errors=True)
