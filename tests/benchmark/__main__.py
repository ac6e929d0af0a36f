"""`python -m tests.benchmark [course] [preview] [scale] [loop] [tenfold] [books] [phone]`.

Exits 1 on a missed target.
"""

import compileall
import math
import statistics
import sys
import tempfile
from pathlib import Path

from chilpan.run.pool import cores
from tests.benchmark import growth, last_cell, peers, reader, release, settings
from tests.sites import REPOSITORY, Site, hosted

missed = []


def report(case, ours, peer, theirs, target, unit="s"):
    ratio = ours / theirs
    verdict = "" if ratio <= target else " MISSED"
    missed.extend([case] * bool(verdict))
    print(
        f"| {case} | {ours:.2f} {unit} | {peer}, {theirs:.2f} {unit} |",
        f"{ratio:.2f} | {target}{verdict} |",
        flush=True,
    )


def preview(folder):
    peer, theirs = last_cell.best_peer(folder)
    for case, forks in (("with fork", True), ("without fork", False)):
        ours = last_cell.chilpan(folder, forks)
        report(f"A notebook's last cell, save to served, {case}", ours, peer, theirs, 0.05)


def scale(folder):
    ours, as_they_are, rewritten = peers.small_notebooks(folder, 40)
    report("Forty small notebooks, cold", ours, *as_they_are, 0.4)
    report("The same cells, rewritten for tools that read no notebook", ours, *rewritten, math.inf)


def loop(folder):
    targets = {"cold": 0.7, "prose": 0.4, "a plot's title": 1}
    for case, (ours, best) in peers.tensorflow_lessons(folder, 4).items():
        report(f"Four TensorFlow lessons, {case}", ours, *best, targets[case])


def tenfold(folder):
    for write, usual, unit in growth.USUAL_SIZES:
        measured = []
        for size in (usual, 10 * usual):
            site = growth.made(folder / "site", write, size)
            is_served = write in (growth.pages, growth.data_files)
            measured.append(
                growth.cold_build(site) + (growth.served_edit(site) if is_served else ())
            )
        rows = [
            ("Cold build", 10, "s"),
            ("Peak memory", 10, "MB"),
            ("Prose edit served", 2 if write is growth.pages else 10, "s"),
        ]
        for (case, target, measure), small, large in zip(rows, *measured, strict=False):
            report(f"{case}, {10 * usual:,} {unit}", large, f"{usual:,}", small, target, measure)


def books(folder):
    for write, usual, unit in growth.USUAL_BOOKS:
        (small, least), (large, most) = (
            growth.book_cases(folder / "site", write, size) for size in (usual, 10 * usual)
        )
        for case, seconds in large.items():
            report(f"{case}, {10 * usual} {unit}", seconds, usual, small[case], 10)
        report(f"Peak memory, {10 * usual} {unit}", most, usual, least, 10, "MB")


def phone(folder, usual=20):
    reader.practice(site := Site(folder / "practice", options={"pyodide": str(growth.PYODIDE)}))
    site.build()
    with hosted(site.root / "site") as url:
        for case, prepare in (("Check", reader.first_check), ("Run", reader.first_run)):
            seconds, floor = reader.wait_for_python(url, prepare)
            report(f"First {case}, at 10 Mbit/s", seconds, "its bytes alone", floor, math.inf)
    measured = []
    for size in (usual, 10 * usual):
        (site := growth.made(folder / "search", reader.prose, size)).build()
        with hosted(site.root / "site") as url:
            measured.append(reader.searches(url))
    for case, small, large in zip(["First search", "A word on every page"], *measured, strict=True):
        report(f"{case}, {10 * usual} pages", large, usual, small, 10)


def course(folder):
    ours, old = (release.Course(folder / name, name == "old") for name in ("ours", "old"))

    def compare(case, measure, target):
        report(case, measure(ours), release.COMMIT, measure(old), target)

    compare("A machine's first build", release.Course.build, 0.55)
    unchanged = [(ours.build(), old.build()) for _ in range(5)]
    now, before = map(statistics.median, zip(*unchanged, strict=True))
    report("No change", now, release.COMMIT, before, 1)
    compare("From `serve` to lesson 1", release.Course.first_lesson_served, 0.15)
    (prose, labels), (old_prose, old_labels) = ours.served_edits(), old.served_edits()
    report("Prose, save to served", prose, release.COMMIT, old_prose, 1)
    print({name: (round(labels[name], 2), round(old_labels[name], 2)) for name in labels})
    report("Axis label", max(labels.values()), release.COMMIT, max(old_labels.values()), 0.2)
    compare("Cold, without fork", release.Course.cold_build_without_fork, 0.75)


if __name__ == "__main__":
    print(f"{cores()} cores\n| Case | Chilpan | Against | Ratio | Target |")
    compileall.compile_dir(REPOSITORY / "chilpan", quiet=2)  # as an install does
    parts = {part.__name__: part for part in (course, preview, scale, loop, tenfold, books, phone)}
    if {"preview", "scale", "loop"} & set(sys.argv[1:] or parts):
        settings.require_quarto()
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))
    sys.exit(bool(missed))
