"""A site in one tool's format, and timing its builds in the environment that all tools share."""

import contextlib
import os
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import psutil

from chilpan.run.job import DEFAULT_VARIABLES
from tests.sites import ENVIRONMENT

BIN = Path(sys.executable).parent
MKDOCS = [BIN / "mkdocs", "build", "-q"]
SPHINX = [sys.executable, "-m", "sphinx", "-q"]
MARK = "BENCHMARK_SITE"  # inherited, so it finds even a daemon that has left its parent


@dataclass(frozen=True)
class Tool:
    name: str
    root: Path
    commands: list  # that build the whole site
    page: str  # where a page is built, with {n} and {language} to fill in
    code: tuple = ()  # the files that hold the first lesson's code
    prose: str = ""  # the file that holds its English prose
    one_file: tuple = ()  # the command, if it has one, that brings a single page up to date

    @property
    def environment(self):
        """Jupyter starts whichever `python` is first on the path."""
        path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
        ours = {"PATH": path, "QUARTO_PYTHON": sys.executable, MARK: str(self.root)}
        return ENVIRONMENT | DEFAULT_VARIABLES | ours

    def html(self, number, language="en"):
        at_root = self.name == "Chilpan" and language == "en"
        page = self.root / self.page.format(language="." if at_root else language, n=number)
        return page.read_text(encoding="utf-8")

    def edit(self, names, old, new):
        for path in (self.root / name for name in names):
            text = path.read_text(encoding="utf-8")
            assert old in text, path
            path.write_text(text.replace(old, new), encoding="utf-8")

    def build(self, changed=(), limit=None):
        """Its seconds, or None if it was stopped at `limit`."""
        commands = [[*self.one_file, name] for name in changed if self.one_file] or self.commands
        log, started = self.root.with_suffix(".log"), time.perf_counter()
        for command in commands:
            with log.open("wb") as output:
                process = subprocess.Popen(
                    command, cwd=self.root, env=self.environment, stdout=output, stderr=output
                )
            while process.poll() is None:
                if limit and time.perf_counter() - started > limit:
                    self.end_processes()
                    return None
                time.sleep(0.005)
            assert process.returncode == 0, log.read_text(encoding="utf-8")
        return time.perf_counter() - started

    def end_processes(self):
        """Those that were started for this site, and no others."""
        started = []
        for process in psutil.process_iter():
            with contextlib.suppress(psutil.Error):
                if process.environ().get(MARK) == str(self.root):
                    process.kill()
                    started.append(process)
        psutil.wait_procs(started, timeout=1)


def write(root, files):
    shutil.rmtree(root, ignore_errors=True)
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, encoding="utf-8")
