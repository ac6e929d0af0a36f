"""`python -m tests.benchmark [loop] [scale] [tenfold] [course]`. Exits 1 on a missed target."""

import compileall
import math
import statistics
import sys
import tempfile
from pathlib import Path

import psutil

from chilpan.run.pool import cores
from tests.benchmark import growth, release, workload
from tests.benchmark.measure import build, megabytes, peak_memory, save_to_served, served
from tests.sites import REPOSITORY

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


def cold_builds(makers):
    """Each tool, built; and the median of its three cold builds, which it takes in turn."""
    tools, times = {}, {}
    for make in makers * 3:
        tool = make()
        tools[tool.name] = tool
        times.setdefault(tool.name, []).append(build(tool))
        assert tool.is_right(1.0)
    return [(tool, statistics.median(times[name])) for name, tool in tools.items()]


def build_cases(tool, cold):
    """Each case's time, or None where the pages showed a wrong number."""

    def case(scale=1.0):
        seconds = build(tool)
        return seconds if tool.is_right(scale) else None

    def repeated(files, word):
        times = []
        while len(times) < 5 and None not in times and sum(times) < 8:  # repeat the quick ones
            number = len(times)
            tool.edit(files, f"{word} {number}", f"{word} {number + 1}")
            times.append(case())
        return None if None in times else statistics.median(times)

    times = {"Cold build": cold, "No change": repeated([], "")}
    times["Prose edit"] = repeated([tool.prose], "Prose")
    times["Plot title"] = repeated(tool.code, "Title")
    tool.edit(["lessons/helper.py"], "SCALE = 1.0", "SCALE = 3.0")
    times["Helper edit"] = case(scale=3.0)
    print(
        f"{tool.name}:",
        {k: round(v, 2) if v else "wrong number" for k, v in times.items()},
        flush=True,
    )
    return times


def loop(folder):
    (tool, cold), *peers = cold_builds(
        [
            lambda: workload.chilpan(folder / "ours", 4),
            lambda: workload.sphinx_gallery(folder / "gallery", 4),
            lambda: workload.sphinx_gallery(folder / "parallel", 4, parallel=cores()),
            lambda: workload.myst_nb(folder / "myst", 4),
            lambda: workload.markdown_exec(folder / "exec", 4),
        ]
    )
    ours = build_cases(tool, cold)
    theirs = {peer.name: build_cases(peer, seconds) for peer, seconds in peers}
    assert None not in ours.values()

    def best(case):
        return min(((n, t[case]) for n, t in theirs.items() if t[case]), key=lambda pair: pair[1])

    for case, target in zip(ours, [0.85, 1, 1, 0.8, 0.5], strict=True):
        report(case, ours[case], *best(case), target)
    with served(tool) as server:
        title = save_to_served(tool, server, tool.code, "Title", 10)
        prose = save_to_served(tool, server, [tool.prose], "Prose", 20)
    plain = workload.plain_material(folder / "plain", 4)
    with served(plain) as server:
        floor = save_to_served(plain, server, [plain.prose], "Prose", 20)
    report("Plot title, save to served", title, *best("Plot title"), 0.2)
    report("Prose, save to served", prose, plain.name, floor, 1)


def scale(folder):
    (_, cold), (peer, theirs), (bare, floor) = cold_builds(
        [
            lambda: workload.chilpan(folder / "ours", 40),
            lambda: workload.sphinx_gallery(folder / "gallery", 40, parallel=cores()),
            lambda: workload.bare_python(folder / "bare", 40, cores()),
        ]
    )
    report("Cold build, 40 lessons", cold, peer.name, theirs, 0.9)
    report(f"The same code in {bare.name}", floor, peer.name, theirs, math.inf)
    serial = workload.sphinx_gallery(folder / "gallery", 40)
    report("Cold build, 40 lessons", cold, serial.name, build(serial), 0.7)
    peaks, prose = {}, {}
    for lessons in (40, 4):
        with peak_memory() as peaks[lessons]:
            build(tool := workload.chilpan(folder / "ours", lessons))
        with served(tool) as server:
            prose[lessons] = save_to_served(tool, server, [tool.prose], "Prose", 20)
            if lessons == 4:
                used = []
                for edits in (10, 100):
                    for files, word in (([tool.prose], "Prose"), (tool.code, "Title")):
                        save_to_served(tool, server, files, word, edits, pause=0)
                    used.append(megabytes(psutil.Process(server.process.pid)))
    report("Prose, save to served, 40 lessons", prose[40], "4 lessons", prose[4], 2)
    report(
        "Peak memory, 40 lessons", peaks[40].megabytes, "4 lessons", peaks[4].megabytes, 1.2, "MB"
    )
    report("Memory after 200 served edits", used[1], "before them", used[0], 1.1, "MB")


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
    parts = {part.__name__: part for part in (loop, scale, tenfold, course)}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch))
    sys.exit(bool(missed))
