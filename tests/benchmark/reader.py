"""What a reader waits for on a phone: the first Check, the first Run and a search."""

import contextlib
import shutil
import time

from playwright.sync_api import sync_playwright

from tests.conftest import CHROMIUM, QUIET
from tests.practice import Example, Exercise
from tests.searching import Search

BYTES_PER_SECOND, LATENCY_MS = 1_250_000, 150  # 10 Mbit/s
SLOWDOWN = 4  # of the page's thread; Chromium does not slow a worker's
ANSWER = "def double(x): return np.multiply(x, 2)"
LESSON = '''
    import numpy as np

    def double(x):
        """
        >>> int(double(2))
        4
        """
        return np.add(x, x)
'''


def practice(site):
    site.lesson(LESSON, "# Lesson\n\n`{show} print(double(np.arange(3)))`\n\n`{exercise} double`")


def prose(site, count):
    """Each page brings words of its own, so the index grows as a real one does."""
    for page in range(count):
        sections = (
            f"## Part {part}\n\n"
            + " ".join(f"The gradient of term{page}x{part}x{word} falls." for word in range(30))
            for part in range(8)
        )
        site.write(f"docs/p{page}.md", f"# Page {page}\n\n" + "\n\n".join(sections))
    site.write("docs/index.md", "# Home")


@contextlib.contextmanager
def phone():
    """A tab that has nothing cached."""
    with sync_playwright() as playwright:
        program = next(filter(None, map(shutil.which, CHROMIUM)))
        browser = playwright.chromium.launch(executable_path=program, args=QUIET)
        tab = browser.new_page(viewport={"width": 390, "height": 844})
        tools = tab.context.new_cdp_session(tab)
        speeds = dict.fromkeys(["downloadThroughput", "uploadThroughput"], BYTES_PER_SECOND)
        tools.send("Network.enable")
        tools.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": LATENCY_MS, **speeds}
        )
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        yield tab


def first_check(tab):
    exercise = Exercise(tab, "double")
    exercise.write(ANSWER)
    return exercise.check


def first_run(tab):
    return Example(tab, tab.locator(".chilpan[data-example]")).run


def wait_for_python(url, prepare):
    """Seconds from the press to the answer, and those that its downloads alone would take."""
    with phone() as tab:
        tab.goto(url)
        press, sizes = prepare(tab), []
        tab.context.on("response", lambda reply: sizes.append(reply.headers.get("content-length")))
        started = time.perf_counter()
        press()
        seconds = time.perf_counter() - started
        assert tab.locator("[data-state=solved], [data-state=ran]").count()
    return seconds, sum(map(int, filter(None, sizes))) / BYTES_PER_SECOND


def searches(url):
    """Seconds from asking for the page to the first hits, and for a word that every page has."""
    with phone() as tab:
        started = time.perf_counter()
        search = Search(tab, url)
        tab.click(".md-header__button[for=__search]")
        assert search.hits("term0x0x0")
        first = time.perf_counter()
        assert search.hits("gradient")
        return first - started, time.perf_counter() - first
