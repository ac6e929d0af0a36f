"""Edits in pairs: those that must reach the page, and those that must run nothing."""

import importlib.util
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from chilpan.store.entries import MAX_UNUSED_ENTRIES
from tests.gates import GATED, gate_for
from tests.sites import ENVIRONMENT, WINDOWS, Site

LIBC, PREFIX = ("msvcrt", "_") if WINDOWS else (None, "")
# Reads a file where Python's audit hooks cannot see it, as tf.io does.
NATIVE = f"""
import ctypes
def native(path):
    libc = ctypes.CDLL({LIBC!r})
    file, buffer = libc.{PREFIX}open(str(path).encode(), 0), ctypes.create_string_buffer(99)
    libc.{PREFIX}read(file, buffer, 98)
    libc.{PREFIX}close(file)
    return buffer.value.decode()
"""
# Prints an expression in a child process, to which the shell passes one argument.
SHELL = """import subprocess, sys
def answer(): return subprocess.getoutput(f'"{{sys.executable}}" -c "import sys; print({})" {}')"""
VARIABLE = "%LESSON_NUMBER%" if WINDOWS else "$LESSON_NUMBER"
# Each lesson's `answer()` gives 111 until every 111 in the project becomes 222. @ is its name.
CODE = {
    "helper": "def one(): return 111\ndef answer(): return one()",
    "constant": "A = 111\nB = A\ndef answer(): return B",
    "default": "def answer(x=111): return x",
    "decorator": "def fixed(f): return lambda: 111\n@fixed\ndef answer(): pass",
    "base": "class A:\n x = 111\nclass B(A): pass\ndef answer(): return B.x",
    "field": "import dataclasses\n@dataclasses.dataclass\nclass A:\n x: int = 111\n"
    "def answer(): return A().x",
    "table": "def one(): return 111\nT = {'a': one}\ndef answer(): return T['a']()",
    "registry": "T = []\ndef add(f): T.append(f)\n@add\ndef one(): return 111\n"
    "def answer(): return T[0]()",
    "subclass": "T = []\nclass A:\n def __init_subclass__(c): T.append(c)\nclass B(A):\n x = 111\n"
    "def answer(): return T[0].x",
    "mutated": "T = {}\n_ = T.update(a=111)\ndef answer(): return T['a']",
    "by_name": "def one(): return 111\ndef answer(): return globals()['o' + 'ne']()",
    "own_module": "import sys\ndef one(): return 111\n"
    "def answer(): return sys.modules[__name__].one()",
    "docstring": "def one():\n '111'\ndef answer(): return one.__doc__",
    "comment": "import inspect\ndef one(): pass # 111\ndef answer(): return inspect.getsource(one)",
    "imported": "from lessons.far import one\ndef answer(): return one()",
    "relative": "from . import far as f\ndef answer(): return f.one()",
    "dotted": "import lessons.far\ndef answer(): return lessons.far.one()",
    "star": "from lessons.far import *\ndef answer(): return one()",
    "late": "def answer():\n from lessons.far import one\n return one()",
    "get": "from lessons import far\ndef answer(): return getattr(far, 'o' + 'ne')()",
    "dynamic": "import importlib as i\ndef answer(): return i.import_module('lessons.far').one()",
    "stray": "import sys\nsys.path.insert(0, 'lib')\nimport loose\ndef answer(): return loose.X",
    "script": "import runpy\ndef answer(): return runpy.run_path('lib/loose.py')['X']",
    "nested": "import functools\n@functools.cache\ndef one(): return open('a.txt').read()\n"
    "def answer(): return one()",
    "argument": "import functools\n@functools.cache\ndef call(f): return f()\n"
    "def one(): return 111\ndef answer(): return call(one)",
    "patched": "from lessons import far\nfar.RATE = 111\ndef answer(): return far.rate()",
    "opened": "def answer(): return open(''.join(reversed('txt.a'))).read()",
    "outside": "def answer(): return open('../outside.txt').read()",
    "unseen": NATIVE + "def answer(): return native('a.txt')",
    "unseen_outside": NATIVE + "def answer(): return native('../outside.txt')",
    "unseen_pattern": NATIVE + "def answer(): return native(f'{chr(97)}.txt')",
    "unseen_folder": NATIVE + "import pathlib\nD = pathlib.Path(__file__).parent / 'data'\n"
    "def answer(): return native(D / chr(98))",
    "manifest": NATIVE + "def answer(): return native(open('list').read())",
    "child": SHELL.format("open(sys.argv[1]).read()", "a.txt"),
    "database": "import sqlite3\n"
    "def answer(): return sqlite3.connect(chr(100)).execute('select * from t').fetchall()",
    "globbed": "import glob\ndef answer(): return max(glob.glob(chr(103) + '/*'))",
    "exists": "import os\ndef answer(): return 111 * (1 + os.path.exists(chr(101)))",
    "variable": "import os\ndef answer(): return os.getenv('LESSON_' + 'NUMBER')",
    "variable_at_import": "import os\nX = os.environ['LESSON_NUMBER']\ndef answer(): return X",
    "forked": "import multiprocessing as mp\n"
    "def read(_): return open(chr(97) + chr(46) + 'txt').read()\n"
    "def answer():\n with mp.get_context('fork').Pool(1) as pool: return pool.map(read, [0])",
    "spawned": "import multiprocessing as mp\n"
    "def read(_): return open(chr(97) + chr(46) + 'txt').read()\n"
    "def answer():\n with mp.get_context('spawn').Pool(1) as pool: return pool.map(read, [0])",
    "joblib": "from joblib import Parallel, delayed\n"
    "def read(): return open(chr(97) + chr(46) + 'txt').read()\n"
    "def answer(): return Parallel(2)([delayed(read)()])",
    "appears_at_home": "from pathlib import Path\nFULL = Path.home() / '.course' / chr(102)\n"
    "def answer(): return FULL.read_text() if FULL.exists() else 111",
    "opened_at_home": "from pathlib import Path\ndef answer():\n"
    " try: return (Path.home() / '.course' / chr(102)).read_text()\n except OSError: return 111",
    "module_appears": "try: from settings import X\nexcept ImportError: X = 111\n"
    "def answer(): return X",
    "setting": "import decimal, functools\n@functools.cache\n"
    "def one(): return decimal.getcontext().prec\n"
    "def answer():\n decimal.getcontext().prec = 111\n return one()",
    "query": NATIVE + "Q = \"select v from 'q/scores.csv' where v > 0\"\n"
    "def answer(): return native(Q.split(chr(39))[1])",
    "query_outside": NATIVE + "def answer(): return native('read ../outside.txt now'.split()[1])",
    "address": "import sqlite3\ndef answer():\n"
    " return sqlite3.connect('file:d?mode=ro', uri=True).execute('select * from t').fetchall()",
    "built_path": NATIVE + "from pathlib import Path\n"
    "def answer(): return native(Path(__file__).parent.parent.parent / 'sets' / 'ts.h5')",
    "joined_path": NATIVE + "import os\nUP = os.path.join(os.path.dirname(__file__), '..', '..')\n"
    "def answer(): return native(os.path.join(UP, 'sets', 'ts.h5'))",
    "timed": "import timeit\nSEEN = []\ndef f(): SEEN.append(111)\n"
    "def answer(): return timeit.timeit('f()', 'from lessons.timed import f', number=1) and SEEN",
    "formula": "import pandas as pd\nRATE = 111\ndef answer(): return pd.eval('RATE * 1')",
    "variable_expanded": "import os\ndef answer(): return os.path.expandvars('$HOME' + 'WORK')",
    "01_numbered": "def answer(): return 111",
    "variable_in_child": SHELL.format("sys.argv[1]", VARIABLE),
}
if WINDOWS:
    del CODE["forked"]  # no fork there
if not importlib.util.find_spec("joblib"):
    del CODE["joblib"]
WITHOUT_EDIT = ("exists", "appears_at_home", "opened_at_home", "module_appears")
FILES = {
    "lessons/far.py": "import functools\nRATE = 0\ndef one(): return 111\n"
    "@functools.cache\ndef rate(): return RATE",
    "lib/loose.py": "X = 111",
    "a.txt": "111",
    "../outside.txt": "111",
    "lessons/data/b": "111",
    "q/scores.csv": "111",
    "../sets/ts.h5": "111",
    "list": "images/c.png",
    "images/c.png": "111",
}


def store_in_database(site, number):
    with sqlite3.connect(site.root / "d") as database:
        database.executescript(f"drop table if exists t; create table t as select {number}")
    database.close()


@pytest.fixture(scope="module")
def before_and_after(tmp_path_factory, chosen):
    """One kind of input changes at a time, so that none can hide behind another."""
    site = Site(tmp_path_factory.mktemp("stale") / "course")
    cases = chosen(CODE, "before_and_after")
    for name, code in cases.items():
        site.lesson(code, "[`{value} answer()`]", name)
    for name, text in {**FILES, "g/111": ""}.items():
        site.write(name, text)
    store_in_database(site, 111)
    home = dict.fromkeys(["HOME", "USERPROFILE"], str(site.root.parent))
    site.build(LESSON_NUMBER="111", HOMEWORK="111", **home)
    before = {name: site.text(name) for name in cases}
    for name in [*FILES, *(f"lessons/{name}.py" for name in cases if name not in WITHOUT_EDIT)]:
        if "111" in (site.root / name).read_text("utf-8"):
            site.edit(name, "111", "222")
    store_in_database(site, 222)
    site.write("g/222", "")
    site.write("e", "")
    site.write("../.course/f", "222")
    site.write("settings.py", "X = 222")
    site.build(LESSON_NUMBER="111", HOMEWORK="111", **home)
    after = {name: site.text(name) for name in cases}
    site.build(LESSON_NUMBER="222", HOMEWORK="222", **home)
    after |= {name: site.text(name) for name in cases if name.startswith("variable")}
    assert site.build(LESSON_NUMBER="222", HOMEWORK="222", **home).count == 0
    return before, after


@pytest.mark.parametrize("name", CODE)
def test_a_change_reaches_the_page(before_and_after, name):
    before, after = before_and_after
    assert "111" in before[name]
    assert after[name] == before[name].replace("111", "222")


@pytest.fixture
def trained(site, tmp_path):
    site.write("lessons/other.py", "def used(): return 1\ndef unused(): return 2")
    site.write("data/a.csv", "5")
    site.write("data/b.csv", "6")
    site.lesson(
        """
        import functools
        from lessons.other import used

        @functools.cache
        def train():
            '''Takes long.'''
            plot = used() + int(open("data/a.csv").read())
            print("trained", file=open("runs.log", "a"))
            return plot

        STYLE = dict(title="Title")

        def plot(run):
            return f"{STYLE['title']} {run}"

        if __name__ == "__main__":
            plot(train())
        """,
        "Prose `{value} plot(train())` `{value} train()`\n\n`{source} train`",
    )
    site.build()
    site.trainings = lambda: (site.root / "runs.log").read_text("utf-8").count("trained")
    return site


def test_edits_that_change_no_result_run_nothing(trained):
    trained.edit("docs/index.md", "Prose", "Verse")
    trained.edit("mkdocs.yml", "site_name: Test", "site_name: Test\nnav: [index.md]")
    trained.edit("lessons/lesson.py", "    return plot\n", "\n    return plot  # why\n")
    trained.edit("lessons/other.py", "def unused(): ", "def unused():  # never\n    ")
    trained.edit("data/b.csv", "6", "7")
    trained.write("README.md", "new")
    os.utime(trained.root / "data/a.csv")
    assert trained.build(UNRELATED="1", NO_MKDOCS_2_WARNING="true").count == 0
    assert "# why" in trained.text()


@pytest.mark.parametrize(
    "module, old, new",
    [("lesson", "Title", "Label"), ("lesson", "Takes long", "Is slow"), ("other", "n 2", "n 3")],
)
def test_any_edit_to_an_imported_module_runs_the_whole_page(trained, module, old, new):
    trained.edit(f"lessons/{module}.py", old, new)
    ran = trained.build("--verbose")
    assert (ran.count, trained.trainings()) == (1, 2)
    assert f"a page of lessons.lesson, as lessons.{module} changed" in ran.log


def test_a_moved_project_runs_nothing(trained, tmp_path):
    trained.root = shutil.move(trained.root, tmp_path / "deeper" / "moved")
    assert trained.build().count == 0


def test_an_unused_line_that_breaks_the_import_fails_as_a_cold_build_would(trained):
    trained.edit("lessons/other.py", "def unused()", "def unused(x=missing)")
    assert "lessons/other.py:2" in trained.fail()


def test_a_damaged_cache_gives_a_right_site(trained):
    good = trained.files()
    for index, path in enumerate((trained.root / ".cache/chilpan").glob("*/*")):
        data = path.read_bytes()
        path.write_bytes(data[: len(data) // 2] if index % 2 else data[:-9] + b"\xff" * 9)
    trained.build()
    assert trained.files() == good


def test_a_cache_that_cannot_be_written_is_still_read(trained):
    (trained.root / ".cache/chilpan/.gitignore").unlink()  # permissions would not stop root
    (trained.root / ".cache/chilpan/.gitignore").symlink_to("nowhere/at/all")
    assert trained.build().count == 0
    trained.edit("data/a.csv", "5", "8")
    trained.build()
    assert "Title 9" in trained.text()


def test_two_builds_at_once_are_both_right(trained, tmp_path):
    trained.edit("data/a.csv", "5", "8")
    command = [sys.executable, "-m", "mkdocs", "build", "-q", "-d"]
    builds = [
        subprocess.Popen([*command, tmp_path / name], cwd=trained.root, env=ENVIRONMENT)
        for name in "ab"
    ]
    assert [build.wait() for build in builds] == [0, 0]
    assert all("Title 9" in (tmp_path / name / "index.html").read_text("utf-8") for name in "ab")


def test_the_cache_is_bounded(trained):
    entries = trained.root / ".cache/chilpan/entries"
    for number in range(3 * MAX_UNUSED_ENTRIES):
        (entries / f"old{number}").write_text("")
    trained.build()
    assert len(list(entries.glob("old*"))) == MAX_UNUSED_ENTRIES
    assert trained.build().count == 0


def test_a_page_that_made_a_file_makes_it_again(site):
    site.lesson(
        """
        import functools, pathlib
        @functools.cache
        def save():
            path = pathlib.Path(__file__).with_name("model.txt")
            path.write_text("weights")
            return path
        """,
        "`{value} save().read_text()`",
    ).build()
    assert site.build().count == 0
    (site.root / "lessons/model.txt").unlink()
    site.build()
    assert "weights" in site.text()


def test_a_checkpoint_spares_the_training_after_an_edit(site):
    """As the changelog and the manual advise."""
    site.lesson(
        """
        from pathlib import Path
        def trained(checkpoint=Path("model-1.txt")):
            if not checkpoint.exists():
                print("trained", file=open("runs.log", "a"))
                checkpoint.write_text("weights")
            return checkpoint.read_text()
        def plot():
            open("docs/result.csv", "w").write("1")
            return "Title", trained()
        """,
        "`{value} plot()` [data](result.csv)",
    ).build()
    site.edit("lessons/lesson.py", "Title", "Label")
    site.build()
    (site.root / "docs/result.csv").unlink()
    site.build()
    assert (site.root / "runs.log").read_text("utf-8") == "trained\n"
    assert "('Label', 'weights')" in site.text() and "result.csv" in site.files()


def test_a_module_that_the_page_writes_is_imported_as_written(site):
    code = "open('made.py', 'w').write('X = 111')\nimport made"
    site.lesson(code, "`{value} made.X`").build()
    site.edit("lessons/lesson.py", "111", "222")
    site.build()
    assert "222" in site.text()


def test_a_file_saved_during_two_builds_is_still_an_input(site):
    """The lesson's child process stands in for the author's editor."""
    site.write("a.h5", "0")
    code = """
        import os
        def read():
            text = open("a.h5").read()
            if text.strip() in "01":
                os.system(f"echo {int(text) + 1} > a.h5")
            return text
    """
    site.lesson(code, "[`{value} read().strip()`]")
    for right in "012":
        site.build()
        assert f"[{right}]" in site.text()
    site.write("a.h5", "7")
    site.build()
    assert "[7]" in site.text()


def test_a_module_saved_during_a_build_shows_in_one_version(site):
    code = f"{GATED}def answer():\n    wait()\n    from lessons.helper import one\n    return one()"
    site.write("lessons/helper.py", "def one(): return 111")
    site.lesson(code, "`{value} answer()`\n\n`{source} lessons.helper.one`")
    with ThreadPoolExecutor() as beside, gate_for(site) as gate:
        building = beside.submit(site.build)
        while not (gate.waiting or building.done()):
            time.sleep(0.02)
        site.edit("lessons/helper.py", "111", "222")
        gate.open()
        building.result()
        assert re.findall(r"\d{3}", site.text()) == ["111", "111"]
        site.build()
        assert re.findall(r"\d{3}", site.text()) == ["222", "222"]
