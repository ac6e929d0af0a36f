"""Builds by Chilpan and by its peers. A time counts only if the pages show the right results."""

import statistics
import subprocess
import sys

from tests.benchmark import notebooks, workload

REPEAT_SECONDS = 6  # a case is timed up to five times, while it has taken less than this


def noted(name, case, seconds):
    """Prints a time that the table may leave out."""
    time = f"{seconds:.2f} s" if seconds else "stopped, as slower than the best"
    print(f"  {name}, {case}: {time}", file=sys.stderr, flush=True)
    return seconds


def best(times):
    """The name and the seconds of the fastest."""
    return min(((name, time) for name, time in times.items() if time), key=lambda pair: pair[1])


def repeated(timing):
    times = []
    while len(times) < 5 and sum(times) < REPEAT_SECONDS:
        times.append(timing(len(times)))
    return statistics.median(times)


def load_once(libraries):
    """So that the tool which goes first does not pay for reading them from disk."""
    subprocess.run([sys.executable, "-c", f"import {libraries}"], check=True, capture_output=True)


def cold(tool, results, languages=("en",), limit=None):
    try:
        seconds = tool.build(limit=limit)
    finally:
        tool.end_processes()
    for number, result in enumerate(results if seconds else ()):
        for language in languages:
            assert result in tool.html(number, language), (tool.name, number, language)
    return noted(tool.name, "cold", seconds)


def small_notebooks(folder, count):
    """Chilpan's seconds; the best peer that reads notebooks; and the best that does not."""
    cells = [notebooks.small(number) for number in range(count)]
    results = [notebooks.small_result(number) for number in range(count)]

    def fastest(*makers):
        times = {}
        for make in makers:
            tool = make(folder / make.__name__, cells)
            times[tool.name] = cold(tool, results, limit=best(times)[1] if times else None)
        return best(times)

    load_once("matplotlib.pyplot, pandas")
    return (
        repeated(lambda _: fastest(notebooks.chilpan)[1]),
        fastest(notebooks.myst_nb, notebooks.mkdocs_jupyter, notebooks.quarto),
        fastest(notebooks.markdown_exec, notebooks.sphinx_gallery),
    )


def rebuilds(tool):
    """The seconds of a build after new prose, and after a new title for a plot."""

    def prose(number):
        tool.edit([tool.prose], f"Prose {number}", f"Prose {number + 1}")
        seconds = tool.build([tool.prose])
        assert f"Prose {number + 1}" in tool.html(0), tool.name
        return seconds

    def title(number):
        tool.edit(tool.code, f"Title {number}", f"Title {number + 1}")
        seconds = tool.build(tool.code)
        for language in workload.LANGUAGES:  # only running the lesson makes the capitals
            page = tool.html(0, language)
            assert f"TITLE {number + 1}" in page and workload.expected(0) in page, tool.name
        return seconds

    try:
        prose(0)  # untimed: Sphinx writes all pages again when the gallery's workers are left out
        times = {"prose": repeated(lambda number: prose(number + 1))}
        if has_daemon := bool(tool.one_file):
            title(0)  # untimed: it starts Quarto's kernel
        times["a plot's title"] = repeated(lambda number: title(number + has_daemon))
    finally:
        tool.end_processes()
    return {case: noted(tool.name, case, seconds) for case, seconds in times.items()}


def tensorflow_lessons(folder, count):
    """For each case, Chilpan's seconds and the best peer."""
    results, times = [workload.expected(number) for number in range(count)], {}
    load_once("matplotlib.pyplot, pandas, tensorflow")
    for make in (workload.chilpan, workload.sphinx_gallery, workload.myst_nb, workload.quarto):
        tool = make(folder / make.__name__, count)
        first = {"cold": cold(tool, results, workload.LANGUAGES)}
        for case, seconds in (first | rebuilds(tool)).items():
            times.setdefault(case, {})[tool.name] = seconds
    ours = {case: each.pop("Chilpan") for case, each in times.items()}
    # markdown-exec keeps nothing, so its every build is a cold one.
    tool = workload.markdown_exec(folder / "markdown_exec", count)
    uncached = {tool.name: cold(tool, results, workload.LANGUAGES, best(times["cold"])[1])}
    return {case: (ours[case], best(each | uncached)) for case, each in times.items()}
