"""Sites at a usual size and at ten times that, to show that cost grows no faster than the job."""

import os
import random
import shutil
import statistics
import time

import nbformat

from tests.benchmark.measure import peak_memory, timed
from tests.books import code, notebook, prose
from tests.sites import REPOSITORY, Site, command

PYODIDE = REPOSITORY / ".cache/pyodide"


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
    lesson = """
        from pathlib import Path
        def total(): return sum(int(path.read_text()) for path in Path("data").glob("*/*.txt"))
    """
    site.lesson(lesson, "Prose 0.\n\n`{value} total()`")


def chapter(number, cells, following):
    """With a link, a formula, and in each cell a variable and a function. It is saved as run."""
    parts = [prose(f"# Chapter {number}\n\nProse 0. $x^2$ [Next](n{following}.ipynb#Part-0)")]
    for n in range(cells):
        cell = code(f"x{n} = list(range({n}, {n} + 50))\ndef f{n}(x): return sum(x) + {number}")
        cell.source, cell.execution_count = f"{cell.source}\nf{n}(x{n})", n + 1
        parts += [prose(f"## Part {n}\n\nSome *text*."), cell]
    return nbformat.writes(notebook(*parts))


def notebooks(site, count):
    for number in range(count):
        site.write(f"book/n{number}.ipynb", chapter(number, 2, (number + 1) % count))


def notebook_cells(site, count):
    site.write("book/n0.ipynb", chapter(0, count, 0))


USUAL_SIZES = [
    (pages, 40, "pages"),
    (directives, 400, "directives"),
    (data_files, 2000, "data files"),
]
USUAL_BOOKS = [(notebooks, 20, "notebooks"), (notebook_cells, 30, "cells in a notebook")]


def made(folder, write, size):
    shutil.rmtree(folder, ignore_errors=True)
    # With Material's default navigation every page lists every other, which is MkDocs's own cost.
    site = Site(folder, options={"share": ["lessons/"]}, nav=["index.md"])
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


def served_edit(site, name="docs/index.md", url="", edits=7):
    """Median seconds from saving prose until the page has it."""
    shown = []
    with site.serving() as server:
        for number in range(edits):
            time.sleep(1 + random.random())
            started = time.perf_counter()
            site.edit(name, f"Prose {number}", f"Prose {number + 1}")
            server.shows(f"Prose {number + 1}", url)
            shown.append(time.perf_counter() - started)
    return (statistics.median(shown),)


def book_cases(folder, write, size):
    """The seconds of each thing that a teacher does with these notebooks, and the peak memory."""

    def seconds(program, *arguments):
        return timed([*command(program), *arguments], folder)

    shutil.rmtree(folder, ignore_errors=True)
    write(site := Site(folder), size)
    (folder / "mkdocs.yml").unlink()
    found = {"`init`": seconds("chilpan", "init")}
    site.edit("mkdocs.yml", "      notebooks:", f"      pyodide: {PYODIDE}\n      notebooks:")
    with peak_memory(every=0.5) as peak:
        found["Cold build"] = seconds("mkdocs", "build")
    found["No change"] = seconds("mkdocs", "build")
    (found["Prose edit served"],) = served_edit(site, "book/n0.ipynb", "book/n0/", edits=3)
    found["`translations`"] = seconds("chilpan", "translations")
    found["`freeze`"] = seconds("chilpan", "freeze", *map(str, folder.glob("book/*.ipynb")))
    found["`import`"] = seconds("chilpan", "import", "book")
    return found, peak.megabytes
