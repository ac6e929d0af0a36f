import json
import re
import shutil
import time

import psutil
import pytest

from chilpan.run.pool import cores
from tests.gates import GATED, gate_for
from tests.sites import ENVIRONMENT, Site, parse, serving

QUIET_SECONDS = 2  # long enough for a needless rebuild to begin


@pytest.fixture
def course(bilingual):
    bilingual.write("data.txt", "one")
    bilingual.write("lessons/lesson.py", "def read():\n    return open('data.txt').read() + '!'\n")
    for code in ("en", "ko"):
        bilingual.page(f"{code}/index", "# Home\n\nIt says `{value} read()`. [More](more.md#part)")
        bilingual.write(f"docs/{code}/more.md", "# More\n\n## Part\n\nwalrus")
    return bilingual


def test_a_broken_lesson_shows_in_place_until_it_is_mended(course, tab):
    with course.serving() as server:
        tab.goto(f"{server.url}ko/")
        course.edit("lessons/lesson.py", "'!'", "1")
        error = tab.locator("p .chilpan-error").inner_text()
        assert "TypeError" in error and "lessons/lesson.py:2" in error
        course.edit("lessons/lesson.py", "+ 1", "+")
        tab.get_by_text("SyntaxError").wait_for()
        course.edit("lessons/lesson.py", "+", "+ '?'")
        tab.get_by_text("It says one?").wait_for()
        assert not tab.locator(".chilpan-error").count()
        course.write("docs/ko/labels.yml", "a: b\na: c")
        tab.get_by_text("docs/ko/labels.yml:2").wait_for()


def test_reused_pages_are_what_a_fresh_server_gives(course):
    def pages(server):
        paths = ["", "more/", "ko/", "ko/more/"]
        bodies = [str(parse(server.get(path)).select_one(".md-container")) for path in paths]
        return bodies, json.loads(server.get("search/search_index.json"))

    with course.serving() as server:
        course.edit("data.txt", "one", "two")
        server.shows("two!", "ko/")
        course.edit(
            "docs/en/more.md", "# More\n\n## Part\n\nwalrus", "# Retitled\n\n## Other\n\nseal"
        )
        server.shows("Retitled")
        assert "does not contain an anchor '#part'" in server.log
        course.write("docs/en/new.md", "# Fresh")
        server.shows("Fresh", "ko/")
        edited = pages(server)
    with course.serving() as server:
        assert pages(server) == edited


def test_included_text_is_never_stale_and_a_missing_file_is_survived(tmp_path):
    snippets = {"pymdownx.snippets": {"auto_append": ["end.md"], "check_paths": True}}
    site = Site(tmp_path, markdown_extensions=[snippets], watch=["end.md"])
    site.write("end.md", "walrus")
    site.write("docs/index.md", "text")
    with site.serving() as server:
        site.write("docs/index.md", '--8<-- "nowhere.md"')
        server.shows("nowhere.md")
        site.write("docs/index.md", "mended")
        server.shows("mended")
        site.write("end.md", "narwhal")
        server.shows("narwhal")


def test_one_save_is_one_rebuild(course):
    course.write(
        "lessons/lesson.py",
        """
        import os, time
        def read():
            open("lessons/out.txt", "w").write(str(time.time()))
            open("docs/made.txt", "w").write(str(time.time()))
            return len(os.listdir("lessons")) and 'old'
        """,
    )
    with course.serving() as server:
        for litter in ("docs/en/.index.md.swp", "docs/en/index.md~", "lessons/.#lesson.py"):
            course.write(litter, "x")
            (course.root / litter).unlink()
        course.write("docs/en/more.md~", "x")
        time.sleep(QUIET_SECONDS)
        assert server.builds == 1
        path = course.root / "lessons/lesson.py"
        course.write("lessons/lesson.tmp", path.read_text("utf-8").replace("'old'", "'new'"))
        (course.root / "lessons/lesson.tmp").replace(path)
        server.shows("says new")
        time.sleep(QUIET_SECONDS)
        assert server.builds == 2


def test_a_file_written_unseen_starts_no_loop(course):
    code = """
        import subprocess, sys
        WRITE = f'"{sys.executable}" -c "import time; print(time.time_ns())" > made.txt'
        def read(): return subprocess.call(WRITE, shell=True) or open('made.txt') and 1
    """
    course.write("lessons/lesson.py", code)
    with course.serving() as server:
        time.sleep(QUIET_SECONDS)
        settled = server.builds, (course.root / "made.txt").read_text()
        time.sleep(QUIET_SECONDS)
        assert (server.builds, (course.root / "made.txt").read_text()) == settled


def test_ctrl_c_within_a_finalizer_still_ends_the_server(tmp_path):
    site = Site(tmp_path, hooks=["hook.py"])
    hook = """
        import signal
        class Collected:
            def __del__(self): signal.raise_signal(signal.SIGINT)
        def on_page_markdown(markdown, **_):
            if markdown.strip() == "now": Collected()
    """
    site.write("hook.py", hook)
    site.write("docs/index.md", "later")
    with site.serving() as server:
        site.edit("docs/index.md", "later", "now")
        assert server.process.wait(30) == 0
        assert "Exception ignored" in server.log


def test_a_warm_server_does_not_outlive_its_packages(course, tmp_path, monkeypatch):
    packages = tmp_path / "site-packages"
    course.write("../site-packages/engine.py", "VERSION = 'first'")
    (packages / "engine-1.dist-info").mkdir()
    monkeypatch.setitem(ENVIRONMENT, "PYTHONPATH", str(packages))
    course.write("lessons/lesson.py", "import engine\ndef read(): return engine.VERSION")
    with course.serving() as server:
        server.shows("first")
        course.write("../site-packages/engine.py", "VERSION = 'upgraded'")
        (packages / "engine-1.dist-info").rename(packages / "engine-2.dist-info")
        course.edit("docs/en/more.md", "walrus", "seal")
        server.shows("upgraded")


@pytest.mark.parametrize(
    "file, old, new",
    [
        ("lessons/lesson.py", "def read():\n", "def read():\n    spin()\n"),
        ("docs/en/index.md", "{value} read()", "{value} spin()"),
    ],
)
def test_saving_cancels_a_run_that_is_out_of_date(course, file, old, new):
    spin = "def spin():\n    open('.started', 'w').close()\n    while True: pass\n"
    course.edit("lessons/lesson.py", "def read", f"{spin}def read")
    with course.serving() as server:
        course.edit(file, old, new)
        server.wait_for((course.root / ".started").exists)
        course.edit("data.txt", "one", "two")
        course.edit(file, new, old)
        server.shows("two!")  # which gives up long before the time limit
        assert "ERROR" not in server.log


def test_a_prose_edit_cancels_nothing(course):
    with gate_for(course) as gate, course.serving() as server:
        course.write("lessons/lesson.py", f"{GATED}def read(): return wait()")
        server.wait_for(lambda: gate.waiting)
        course.edit("docs/en/index.md", "It says", "It tells")
        server.shows("It tells")
        gate.open()
        server.shows("It tells opened")
        assert len(gate.waiting) == 1


def test_a_setting_in_an_inherited_file_is_followed(course):
    course.write("base.yml", "copyright: walrus")
    course.edit("mkdocs.yml", "site_name:", "INHERIT: base.yml\nsite_name:")
    with course.serving() as server:
        course.edit("base.yml", "walrus", "narwhal")
        server.shows("narwhal")


@pytest.mark.parametrize("name", ["base.yml", "docs/en/labels.yaml"])
def test_after_an_early_error_it_waits_for_the_fix(course, name):
    course.write("base.yml", "copyright: walrus")
    course.edit("mkdocs.yml", "site_name:", "INHERIT: base.yml\nsite_name:")
    with course.serving() as server:
        course.edit("lessons/lesson.py", "'!'", "'?'")
        server.shows("one?")
        course.write(name, "copyright: [")
        server.wait_for(server.status)
        time.sleep(QUIET_SECONDS / 2)
        assert server.log.count("Building documentation...") <= 3  # a save may be seen half done
        (course.root / name).unlink()
        course.write("base.yml", "copyright: narwhal")
        server.shows("narwhal")


def test_a_lesson_that_comes_and_goes_is_still_watched(course):
    """An editor may save by renaming."""
    lesson, aside = course.root / "lessons/lesson.py", course.root / "lessons/lesson.py~"
    with course.serving() as server:
        deadline = time.monotonic() + QUIET_SECONDS
        while time.monotonic() < deadline:
            lesson.rename(aside).rename(lesson)
        course.edit("lessons/lesson.py", "'!'", "'?'")
        server.shows("one?", "ko/")
        assert "Exception in thread" not in server.log


def test_ctrl_c_during_a_run_leaves_no_process(course):
    course.write("wait.py", "import time\nopen('started', 'w').close()\ntime.sleep(600)")
    # With a second command to run, every shell stays as a process of its own.
    code = """import os, sys\ndef read(): os.system(f'"{sys.executable}" wait.py && exit')"""
    with course.serving() as server:
        course.write("lessons/lesson.py", code)
        server.wait_for((course.root / "started").exists)
        processes = psutil.Process(server.process.pid).children(recursive=True)
    psutil.wait_procs(processes, timeout=5)
    assert len(processes) >= 3 and "Traceback" not in server.log
    assert not [p for p in processes if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]


def test_a_cold_course_opens_at_once_and_the_open_page_comes_first(site, tab):
    names = [f"a{number}" for number in range(2 * cores())]
    for name in names:
        site.lesson("import time", "Text. `{value} time.sleep(600)`", name)
    site.lesson(GATED, "Text. `{value} 'first'` `{value} wait()`", "last")
    with gate_for(site) as gate, site.serving(until="") as server:
        tab.goto(f"{server.url}last/")
        assert "Text. … …" in tab.inner_text("article")
        tab.get_by_text(re.compile(r"line 4, \{value\} wait\(\) · [12] s")).wait_for()
        assert tab.inner_text(".chilpan-status strong") == "Running"
        assert "it waits for its turn" in server.status(f"{names[-1]}/")
        gate.open()
        tab.get_by_text("Text. first opened").wait_for()
        assert not tab.inner_text(".chilpan-status")


def test_pages_run_in_the_order_of_the_navigation(tmp_path):
    names = [f"a{number}" for number in range(cores())]
    site = Site(tmp_path, nav=[{"Part": [{"First": "z.md"}]}, *(f"{name}.md" for name in names)])
    for name in [*names, "z"]:
        site.lesson(GATED, f"`{{value}} wait({name!r})`", name)
    with gate_for(site) as gate, site.serving(until="") as server:
        server.wait_for(lambda: len(gate.waiting) == cores())
        assert sorted(gate.waiting) == sorted(["z", *names[:-1]])


def test_an_endless_loop_stalls_nothing_and_ends_when_its_data_is_mended(course):
    code = """
        def read():
            step, total = int(open("data.txt").read()), 0
            while total < 10: total += step
            return total
    """
    course.write("data.txt", "5")
    course.write("lessons/lesson.py", code)
    with course.serving() as server:
        server.shows("says 10")
        course.write("data.txt", "0")
        server.wait_for(lambda: "Running line 6, {value} read()" in server.status("ko/"))
        course.edit("docs/en/more.md", "walrus", "seal")
        server.shows("seal", "more/")
        assert "says 10" in server.get() and not server.status("more/")
        course.write("data.txt", "7")
        server.shows("says 14")  # which gives up long before the time limit


def test_data_saved_during_several_runs_in_a_row_is_not_lost(site):
    code = GATED + "def read():\n    text = open('a.csv').read()\n    wait(text)\n    return text"
    site.write("a.csv", "v0")
    site.lesson(code, "`{value} read()`")
    with gate_for(site) as gate, site.serving(until="") as server:
        for number in range(3):
            server.wait_for(lambda n=number: f"v{n}" in gate.waiting)
            site.write("a.csv", f"v{number + 1}")
        gate.open()
        server.shows("v3")


@pytest.mark.parametrize(
    "name, text, told",
    [
        ("mkdocs.yml", "site_name: Test\nnav: [\nplugins: 1", 'mkdocs.yml", line 2'),
        ("mkdocs.yml", "site_name: Test\nplugins: [chilpan, nowhere]", '"nowhere" plugin'),
        ("docs/index.md", "# Home\n\nboom", "the hook broke"),
        (
            "docs/index.md",
            "---\na: b\n---\n\n<quiz>\nQ?\n- [ ] A\n</quiz>",
            "index.md:5: this quiz",
        ),
        ("docs/index.md", "\n`<quiz>`\n\n<quiz>\nQ?\n- [x] A", "index.md:3: this <quiz> has no"),
    ],
)
def test_a_failure_is_shown_over_the_last_good_page(tmp_path, name, text, told):
    site = Site(tmp_path, hooks=["hook.py"])
    hook = "def on_page_markdown(text, **_): assert 'boom' not in text, 'the hook broke'"
    site.write("hook.py", hook)
    site.write("docs/index.md", "# Home\n\nwalrus")
    good = (site.root / name).read_text()
    with site.serving() as server:
        site.write(name, text)
        server.wait_for(lambda: told in parse(server.get()).get_text())
        assert "walrus" in server.get() and "Traceback" not in server.log
        assert told in server.log
        site.write(name, good)
        server.wait_for(lambda: told not in parse(server.get()).get_text())
        assert "walrus" in server.get()


def test_fetching_python_for_the_page_needs_no_save(tmp_path, pyodide):
    site = Site(tmp_path, options={"pyodide": ".cache/pyodide"})
    site.lesson(
        'def two():\n    """\n    >>> two()\n    2\n    """\n    return 2', "`{exercise} two`"
    )
    with site.serving() as server:
        assert "chilpan-answer" not in server.get()
        shutil.copytree(pyodide, site.root / ".cache/pyodide")
        server.shows("chilpan-answer")


def test_a_page_reloads_only_for_its_own_changes(course, tab):
    with course.serving() as server:
        tab.goto(f"{server.url}more/")
        tab.evaluate("window.mark = 1")
        course.edit("data.txt", "one", "two")
        server.shows("two!", "ko/")
        with tab.expect_response(re.compile("livereload")), tab.expect_request(re.compile("live")):
            pass
        assert tab.evaluate("window.mark") == 1
        course.edit("docs/en/more.md", "walrus", "seal")
        tab.get_by_text("seal").wait_for()


def test_without_live_reload_the_first_build_is_whole(course):
    with serving(course.root, arguments=["--no-livereload"]) as server:
        assert "It says one!" in server.get()
