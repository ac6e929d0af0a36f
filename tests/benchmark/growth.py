"""Sites at a usual size and at ten times that, to show that cost grows no faster than the job."""

import os
import random
import shutil
import statistics
import time

import nbformat

from tests.benchmark.measure import peak_memory
from tests.books import notebook
from tests.sites import Site


def pages(site, count):
    for number in range(count):
        body = f"# Page {number}\n\nProse 0.\n\n`{{show}} double({number})`"
        site.page(f"p{number}" if number else "index", body)
    site.write("lessons/lesson.py", "def double(x): return 2 * x")


def directives(site, count):
    body = "\n\n".join(f"`{{show}} double({number})`" for number in range(count))
    site.lesson("def double(x): return 2 * x", body)


def data_files(site, count):
    for number in range(count):
        site.write(f"data/{number // 500}/{number}.txt", str(number))
    code = """
        from pathlib import Path
        def total(): return sum(int(path.read_text()) for path in Path("data").glob("*/*.txt"))
    """
    site.lesson(code, "Prose 0.\n\n`{value} total()`")


def notebook_cells(site, count):
    cells = (f"x{number} = {number}\nx{number} * 2" for number in range(count))
    site.write("cells.ipynb", nbformat.writes(notebook(*cells)))
    site.write("docs/index.md", "")


USUAL_SIZES = [
    (pages, 40, "pages"),
    (directives, 400, "directives"),
    (data_files, 2000, "data files"),
    (notebook_cells, 100, "cells in a notebook"),
]


def made(folder, write, size):
    shutil.rmtree(folder, ignore_errors=True)
    # With Material's default navigation every page lists every other, which is MkDocs's own cost.
    options = {"share": ["lessons/"], "notebooks": ["*.ipynb"] * (write is notebook_cells)}
    site = Site(folder, options=options, nav=["index.md"])
    write(site, size)
    os.sync()
    return site


def cold_build(site):
    """Its seconds, and the peak megabytes of a second one."""
    started = time.perf_counter()
    site.build()
    seconds = time.perf_counter() - started
    site.run("chilpan", "clean")
    with peak_memory() as peak:
        site.build()
    return seconds, peak.megabytes


def served_edit(site):
    """Median seconds from saving prose until the page has it."""
    shown = []
    with site.serving() as server:
        for number in range(7):
            time.sleep(1 + random.random())
            started = time.perf_counter()
            site.edit("docs/index.md", f"Prose {number}", f"Prose {number + 1}")
            server.shows(f"Prose {number + 1}")
            shown.append(time.perf_counter() - started)
    return (statistics.median(shown),)
