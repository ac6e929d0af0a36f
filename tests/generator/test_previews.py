"""Under `serve`, a page's live process shows an edit before the real run has trained again."""

import contextlib
import importlib.util
import time

import psutil
import pytest

from chilpan.code.project import Project
from chilpan.read.steps import Show
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import Inline, Result
from chilpan.serve.lessons import MAX_KERNELS
from chilpan.serve.preview import Version, plan_preview
from chilpan.store.trace import Trace
from tests.gates import GATED, gate_for
from tests.sites import parse

PLOT = "import matplotlib.pyplot as plt\n"
KERAS = """
import keras, numpy as np
def train():
    model = keras.Sequential([keras.Input([1]), keras.layers.Dense(1)])
    model.compile("sgd", "mse", metrics=["mae"])
    model.fit(np.ones(2), np.ones(2), epochs=3, verbose=0)
    return wait() and model
def plot(model): plt.title(f"Old {int(model.optimizer.iterations)}")
"""
SHOWS = "`{show} model = train()`\n\n`{show} plot(model)`"
LESSONS = {
    "functions": ("def train(): return wait() and 3\ndef plot(n): plt.title(f'Old {n}')", SHOWS),
    "cells": (
        "# %% train\nn = wait() and 3\nplt.plot([1]);\n# %% plot\nplt.title(f'Old {n}');",
        "`{cell} train`\n\n`{cell} plot`",
    ),
    "keras": (KERAS, SHOWS),
}
if not importlib.util.find_spec("tensorflow"):
    del LESSONS["keras"]


@contextlib.contextmanager
def with_a_kernel(site, first_text):
    """The site, served with its home page open, and a gate that has closed after the real run."""
    with gate_for(site) as gate, site.serving(until="") as server:
        server.wait_for(lambda: gate.waiting and "Running" in server.status())
        gate.open()
        server.wait_for(lambda: server.builds and first_text in server.get())
        gate.close()
        yield server, gate


def text_of(server, path=""):
    return parse(server.get(path)).article.get_text()


def stored(site):
    """Every byte that the cache holds."""
    return b"".join(path.read_bytes() for path in site.root.glob(".cache/chilpan/entries/[!.]*"))


@pytest.mark.parametrize("name", LESSONS)
def test_an_edit_below_the_training_is_previewed_and_then_confirmed(bilingual, name):
    site, (code, body) = bilingual, LESSONS[name]
    site.write("lessons/lesson.py", GATED + PLOT + code)
    site.write("docs/ko/labels.yml", "New {n}: 새 {n}\nNewer {n}: 더 새 {n}")
    for language in ("en", "ko"):
        site.page(f"{language}/index", body)
    with with_a_kernel(site, "Old 3") as (server, gate):
        for count, (old, new) in enumerate([("Old", "New"), ("New", "Newer")], 2):
            site.edit("lessons/lesson.py", old, new)
            server.shows(f"{new} 3")
            server.wait_for(lambda n=count: len(gate.waiting) == n)  # the second cancels the first
            server.wait_for(lambda: server.status().startswith("Preview The real run: line 4"))
        server.shows("더 새 3", "ko/")
        gate.open()
        server.wait_for(lambda: server.builds == 2)
        assert "Newer 3" in server.get() and not server.status()
        assert site.build().count == 0 and "더 새 3" in site.text("ko")


def test_a_wrong_preview_is_corrected_and_reaches_neither_the_store_nor_a_build(site):
    code = GATED + "seen = []\ndef report(): return f'old {len(seen)}.'"
    site.lesson(code, "`{value} report()` `{value} wait()` `{value} seen.append(1)`")
    with with_a_kernel(site, "old 0.") as (server, gate):
        site.edit("lessons/lesson.py", "old", "guess")
        server.shows("guess 1.")  # the process is as the page's end left it
        site.write("docs/new.md", "# Fresh")  # a whole build, beside the preview
        server.shows("Fresh")
        assert "guess 1." in server.get() and b"guess 1." not in stored(site)
        server.stop()
        gate.open()
        assert site.build().count == 1
    assert "guess 0." in site.text() and b"guess 1." not in stored(site)
    with with_a_kernel(site, "guess 0.") as (server, gate):
        site.edit("lessons/lesson.py", "guess", "next")
        server.shows("next 1.")
        gate.open()
        server.shows("next 0.")


def test_a_preview_writes_no_file_for_a_real_run_to_find(site):
    code = GATED + "def save(): return 'old'"
    site.lesson(code, "`{value} wait()` [`{value} save()`]")
    with with_a_kernel(site, "[old]") as (server, gate):
        site.edit("lessons/lesson.py", "'old'", "open('model.txt', 'w').write('new')")
        server.shows("[…]")
        assert not (site.root / "model.txt").exists()
        gate.open()
        server.shows("[3]")


def test_an_edit_to_the_training_gives_the_preview_up(site):
    site.lesson(GATED + "def train(): return wait() and 'old'", "[`{value} train()`]")
    with with_a_kernel(site, "[old]") as (server, gate):
        site.edit("lessons/lesson.py", "'old'", "'new'")
        server.wait_for(lambda: len(gate.waiting) == 3)
        assert server.status().startswith("Running") and "[old]" in text_of(server)
        gate.open()
        server.shows("[new]")


def test_a_mistake_and_its_fix_are_previewed(site):
    site.lesson(GATED + "def report(): return 1", "`{value} wait()` [`{value} report()`]")
    with with_a_kernel(site, "[1]") as (server, _):
        site.edit("lessons/lesson.py", "return 1", "return 1 / 0")
        server.shows("ZeroDivisionError")
        site.edit("lessons/lesson.py", "1 / 0", "1 / (")
        server.shows("SyntaxError")
        site.edit("lessons/lesson.py", "1 / (", "1 / 4")
        server.shows("[0.25]")
        assert server.status().startswith("Preview")


def test_a_slow_preview_shows_the_frame_that_a_slider_starts_at_first(site):
    code = GATED + "def frame(n): return f'old {n}'"
    site.lesson(code, "`{value} wait()`\n\n`{slider} frame(n) for n in range(5)`")
    with with_a_kernel(site, "old 2") as (server, gate):
        site.edit("lessons/lesson.py", "f'old {n}'", "(n == 2 or wait('frame')) and f'new {n}'")
        server.shows("new 2")
        gate.open()
        server.wait_for(lambda: parse(server.get()).select_one("input[type=range][max='4']"))
        assert "new 2" in server.get()


def test_a_page_that_ran_before_it_was_opened_has_previews(site):
    site.lesson(GATED + "def report(): return 'old'", "`{value} wait()` [`{value} report()`]")
    with gate_for(site) as gate:
        gate.open()
        with site.serving() as server:
            gate.close()
            assert "[old]" in server.get()
            site.edit("lessons/lesson.py", "'old'", "'new'")
            server.shows("[new]")


def test_what_a_kernel_holds_does_not_fail_the_next_real_run(site):
    code = "import sqlite3\ndb = sqlite3.connect('a.db', timeout=0)\ndb.execute('begin exclusive')"
    code += "\ndef report(): return 'old'"
    site.lesson(GATED + code, "`{value} wait()` [`{value} report()`]")
    with with_a_kernel(site, "[old]") as (server, gate):
        runs = len(gate.waiting)
        site.edit("lessons/lesson.py", "'old'", "'new'")
        server.wait_for(lambda: len(gate.waiting) > runs)  # which it reaches only with the lock
        gate.open()
        server.wait_for(lambda: not server.status())
        assert "[new]" in text_of(server) and "locked" not in server.log


@pytest.mark.parametrize("half_saved", ["lessons/lesson.py", "docs/index.md"])
def test_a_stored_page_is_run_ahead_when_it_is_opened(site, half_saved):
    """Just as that run ends, an editor has emptied a file in order to save it."""
    site.lesson(GATED + "def report(): return 'old'", "`{value} wait()` [`{value} report()`]")
    with gate_for(site) as gate:
        gate.open()
        site.build()
        entries = site.root.glob(".cache/chilpan/entries/*")
        (run,) = (path for path in entries if b"chilpan.run.job" in path.read_bytes())
        before = run.read_bytes()
        with site.serving() as server:
            assert len(gate.waiting) == 1 and not server.status()
            text = (site.root / half_saved).read_bytes()
            # It holds the run's seconds.
            server.wait_for(lambda: run.read_bytes() != before, pause=0)
            gate.close()
            with (site.root / half_saved).open("wb") as file:
                time.sleep(0.03)
                file.write(text)
            site.edit("lessons/lesson.py", "'old'", "'new'")
            server.shows("[new]")


def test_processes_stay_few_over_many_edits_and_end_with_the_server(site):
    names = [f"p{number}" for number in range(MAX_KERNELS + 2)]
    for name in names:
        site.lesson("import os\nN = 0", "[`{value} N`] pid `{value} os.getpid()`.", name)
    with site.serving() as server:
        seen = set()
        for number in range(1, 4):
            for name in names:
                server.get(f"{name}/")
                site.edit(f"lessons/{name}.py", f"N = {number - 1}", f"N = {number}")
                server.shows(f"[{number}]", f"{name}/")
                server.wait_for(lambda name=name: not server.status(f"{name}/"))
                seen.add(int(text_of(server, f"{name}/").split("pid ")[1].partition(".")[0]))
        children = psutil.Process(server.process.pid).children(recursive=True)
        assert len(seen) == 15 and 0 < len(seen & {p.pid for p in children if _lives(p)}) <= 3
    psutil.wait_procs(children, timeout=5)
    assert not list(filter(_lives, children))


def _lives(process):
    with contextlib.suppress(psutil.Error):
        return process.status() != psutil.STATUS_ZOMBIE


MODULES = {
    "helper.py": "RATE = 1\ndef scaled(x): return RATE * x",
    "lesson.py": "import functools\nfrom helper import scaled\nUNIT = scaled(1)\n"
    "@functools.cache\ndef train(): return UNIT\ndef plot(x): return 'A', x\ndef alone(): pass",
}
STEPS = ["model = train()", "plot(model)", "alone()", "x = plot(0)", "x", "x = 2; x", "x"]


@pytest.mark.parametrize(
    "old, new, redefined, taken",
    [
        ("'A'", "'B'", [("lesson", 6)], [1, 3, 4]),
        ("pass", "pass  # why", [], []),
        (
            "RATE = 1",
            "RATE = 2",
            [*[("helper", n) for n in (1, 2)], *[("lesson", n) for n in (2, 3, 5)]],
            [0, 1],
        ),
        ("x = 2; x", "x = 3; x", [], [5, 6]),
    ],
)
def test_a_preview_takes_what_the_edit_reaches(tmp_path, old, new, redefined, taken):
    def version(edit):
        for name, text in MODULES.items():
            (tmp_path / name).write_text(edit(text))
        (project := Project(tmp_path)).loaded("lesson")
        task = Task("lesson", tuple(Show(edit(step)) for step in STEPS))
        return Version(project, task, Run((Result(Inline()),) * len(STEPS), Trace()))

    before, after = version(str), version(lambda text: text.replace(old, new))
    preview = plan_preview(before, after.project, after.task)
    assert list(preview.redefine) == redefined
    assert [number for number, kept in enumerate(preview.kept) if kept is None] == taken
