"""Sites at a usual size and at ten times that, to show that cost grows no faster than the job."""

import os
import shutil
import statistics
import time

from tests.benchmark.measure import peak_memory
from tests.sites import Site

NOTICED = "Detected file changes"
KEPT = "import functools\nimport numpy as np\n"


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


def kept_value(site, megabytes):
    code = f"@functools.cache\ndef big(): return np.arange({megabytes * 125_000}.0)"
    site.lesson(KEPT + code, "`{value} big().sum()`")


def global_beside_calls(site, megabytes):
    code = f"BIG = np.arange({megabytes * 125_000}.0)\n@functools.cache\ndef small(x): return x"
    site.lesson(KEPT + code, " ".join(f"`{{value}} small({number})`" for number in range(20)))


USUAL_SIZES = [
    (pages, 40, "pages"),
    (directives, 400, "directives"),
    (data_files, 2000, "data files"),
    (kept_value, 50, "MB in a kept value"),
    (global_beside_calls, 8, "MB in a global"),
]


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


def served_edit(site):
    """Median seconds from saving prose until a build starts, and until the page has it."""
    noticed, shown = [], []
    with site.serving() as server:
        for number in range(9):
            time.sleep(3)
            builds, started = server.log.count(NOTICED), time.perf_counter()
            site.edit("docs/index.md", f"Prose {number}", f"Prose {number + 1}")
            server.wait_for(lambda n=builds: server.log.count(NOTICED) > n)
            noticed.append(time.perf_counter() - started)
            server.shows(f"Prose {number + 1}")
            shown.append(time.perf_counter() - started)
    return statistics.median(noticed), statistics.median(shown)
