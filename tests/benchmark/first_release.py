"""The ten lessons of the first release, built by that release's generator and by today's."""

import collections
import compileall
import io
import itertools
import random
import re
import shutil
import statistics
import subprocess
import tarfile
import time

from tests.benchmark.measure import timed
from tests.benchmark.workload import BIN
from tests.sites import REPOSITORY, Site, serving

COMMIT = "4a61dd9"
ENGLISH, KOREAN = "breast-cancer/", "ko/breast-cancer/"
# The file, the text that an edit adds a number to, and the pages that must show it, in turn.
EDITS = {
    "Prose edit": ("docs/en/breast-cancer.md", "A doctor draws", [ENGLISH]),
    "Axis label": ("lessons/breast_cancer.py", '(losses, "Epoch', [ENGLISH, KOREAN]),
    "Korean label": ("docs/ko/labels.yml", "{missed}건 놓침", [KOREAN]),
}


class Course:
    def __init__(self, folder, is_old):
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=REPOSITORY)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder / "release", filter="data")
        self.site = Site(folder / "course")
        self.root = self.site.root
        for name in ("lessons", "docs"):
            shutil.copytree(folder / "release" / name, self.root / name, dirs_exist_ok=True)
        shutil.copy(folder / "release/mkdocs.yml", self.root)
        generator = folder / "release" if is_old else REPOSITORY
        compileall.compile_dir(generator / "chilpan", quiet=2)  # as an install does
        self.variables = {"PYTHONPATH": str(generator)}
        if not is_old:  # the changelog's upgrade step, without which there would be no notebooks
            self.site.edit("mkdocs.yml", "[en, ko]", "[en, ko]\n      share: [lessons/]")

    def build(self, **variables):
        seconds = timed(
            [[BIN / "mkdocs", "build", "--strict"]], self.root, self.variables | variables
        )
        assert len(list(self.root.glob("site/ko/lesson-notebooks/*/index.html"))) == 10
        return seconds

    def cold_build(self, **variables):
        shutil.rmtree(self.root / ".cache", ignore_errors=True)
        return self.build(**variables)

    def served_edits(self):
        """Median seconds from the save, by each of EDITS and its page."""
        times = collections.defaultdict(list)
        with serving(self.root, self.variables) as server:
            time.sleep(15)  # an author reads the page first, while the worker warms up
            for case, (name, text, pages) in EDITS.items():
                for old, new in itertools.pairwise(["", *(f" {n}{n}" for n in range(1, 8))]):
                    time.sleep(6 + random.random())
                    started = time.perf_counter()
                    self.site.edit(name, text + old, text + new)
                    for page in pages:
                        server.shows(re.split('["}]', text)[-1] + new, page)
                        times[case, page].append(time.perf_counter() - started)
        return {key: statistics.median(each) for key, each in times.items()}
