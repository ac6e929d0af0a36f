"""From saving a notebook's last cell, below its training, until the page has the new result."""

import contextlib
import random
import socket
import statistics
import subprocess
import time
import urllib.request

from tests.benchmark import notebooks
from tests.benchmark.peers import best, noted
from tests.sites import PATIENCE_SECONDS, serving

TRAINING_SECONDS = 10
READING_SECONDS = 3  # an author looks at the page before an edit
TRAINING = """\
x, slope, losses = np.linspace(-1, 1, 100), 0.0, []
end = time.monotonic() + {seconds}
while len(losses) < 200 or time.monotonic() < end:
    errors = slope * x - 7 * x
    slope -= 0.5 * np.mean(errors * x)
    if len(losses) < 200:
        losses.append(np.mean(errors**2))"""
LAST_CELL = """\
plt.plot(losses)
plt.show()
print(f"Prediction {slope * 1:.1f}")"""


def made(make, folder):
    imports = "import time\nimport matplotlib.pyplot as plt\nimport numpy as np"
    cells = [imports, TRAINING.format(seconds=TRAINING_SECONDS), LAST_CELL]
    return make(folder / make.__name__, [cells])


def result(factor):
    """No source holds this text: training must have found the slope."""
    return f"Prediction {7 * factor}.0"


def timed_edit(tool, wait_for_text, factor=1):
    wait_for_text(result(factor))
    time.sleep(READING_SECONDS + random.random())  # out of step with any watcher's polling
    started = time.perf_counter()
    tool.edit(tool.code, f"slope * {factor}:", f"slope * {factor + 1}:")
    wait_for_text(result(factor + 1))
    return time.perf_counter() - started


def chilpan(folder, forks):
    """The median of three edits, each made once the one before has really run."""
    tool, times = made(notebooks.chilpan, folder), []
    with serving(tool.root, tool.environment | {"CHILPAN_NO_FORK": "" if forks else "1"}) as server:
        for factor in (1, 2, 3):
            while server.status("n0/"):
                time.sleep(0.5)  # reading the page takes a core from the run
            times.append(timed_edit(tool, lambda text: server.shows(text, "n0/"), factor))
            noted(tool.name, "last cell", times[-1])
    return statistics.median(times)


def mkdocs_serve(tool):
    with serving(tool.root, tool.environment, until="") as server:
        return timed_edit(tool, lambda text: server.shows(text, "n0/"))


def rebuild(tool):
    tool.build()
    tool.edit(tool.code, "slope * 1:", "slope * 2:")
    seconds = tool.build()
    assert result(2) in tool.html(0), tool.name
    return seconds


def quarto_preview(tool):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    command = ["quarto", "preview", "--no-browser", "--host", "127.0.0.1", "--port", str(port)]
    log = tool.root.with_suffix(".log")
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, cwd=tool.root, env=tool.environment, stdout=output, stderr=output
        )

    def is_served(text):
        # The file is read first, as a request for an outdated page would start one more render.
        with contextlib.suppress(OSError):
            if text in tool.html(0):
                with urllib.request.urlopen(f"http://127.0.0.1:{port}/n0.html") as reply:
                    return text in reply.read().decode()
        return False

    def wait_for_text(text):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_served(text):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)

    return timed_edit(tool, wait_for_text)


def best_peer(folder):
    """Each is timed once, as each trains again."""
    times = {}
    for make, timing in (
        (notebooks.quarto, quarto_preview),
        (notebooks.mkdocs_jupyter, mkdocs_serve),
        (notebooks.myst_nb, rebuild),
    ):
        tool = made(make, folder)
        try:
            times[tool.name] = noted(tool.name, "last cell", timing(tool))
        finally:
            tool.end_processes()
    return best(times)
