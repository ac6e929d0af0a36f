"""Edits to this project's own course, under `mkdocs serve`."""

import itertools
import random
import shutil
import statistics
import time

from tests.benchmark.measure import timed
from tests.benchmark.workload import BIN
from tests.sites import REPOSITORY, Site, serving

PAGE = "breast-cancer/"
# The file, and the text that an edit adds a number to.
EDITS = {
    "Prose": ("docs/en/breast-cancer.md", "A network looks"),
    "Axis label": ("lessons/breast_cancer.py", '(series, "Epoch'),
}


def copied(folder):
    site = Site(folder)
    for name in ("lessons", "docs"):
        shutil.copytree(REPOSITORY / name, folder / name, dirs_exist_ok=True)
    shutil.copy(REPOSITORY / "mkdocs.yml", folder)
    return site


def build(site):
    return timed([[BIN / "mkdocs", "build"]], site.root)


def served_edits(site, count=5):
    """For each of EDITS, the median seconds until it shows, and until the page is a real run's."""
    medians = {}
    with serving(site.root) as server:
        server.get(PAGE)
        time.sleep(20)  # an author reads the page first, while it is run ahead
        for case, (name, text) in EDITS.items():
            times = []
            for old, new in itertools.pairwise(["", *(f" {n}{n}" for n in range(1, count + 1))]):
                time.sleep(1 + random.random())
                started = time.perf_counter()
                site.edit(name, text + old, text + new)
                server.shows(text.rpartition('"')[2] + new, PAGE)
                shown = time.perf_counter() - started
                while server.status(PAGE):
                    time.sleep(0.5)  # reading the page takes a core from the run
                times.append((shown, time.perf_counter() - started))
            medians[case] = [statistics.median(each) for each in zip(*times, strict=True)]
    return medians
