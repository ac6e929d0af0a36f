import psutil
import pytest

from tests.sites import WINDOWS, Site

SEGFAULT = "exit status 0xC0000005" if WINDOWS else "SIGSEGV"
# A lesson's step, which stands on line 3, and what the build must say of it.
STEPS = {
    "raises": ("print('so far'); raise ValueError('no good')", "ValueError: no good", "so far"),
    "exits": ("sys.exit(3)", "exit status 3"),
    "exits_cleanly": ("sys.exit()", "exit status 0"),
    "leaves": ("os._exit(4)", "exit status 4"),
    "crashes": ("ctypes.c_int.from_address(8).value", SEGFAULT),
    "asks": ("input('name?')", "input()"),
    "floods": ("while True: print('x' * 1000)", "limit of 1,000,000 bytes"),
    "misses": ("import no_such_package", "No module named 'no_such_package'"),
}
DIRECTIVES = {
    "`{show} stpe()`": "Did you mean step?",
    "`{raises} stpe()`": "Did you mean step?",
    "`{source} stpe`": "Did you mean step?",
    "`{shwo} step()`": "Did you mean {show}?",
    "`{raises} step()`": "it raised nothing",
    "`{check} step() > 2`": "it compares 1 and 2",
    "`{check} step()`": "one boolean",
    "`{check} [True]`": "one boolean",
    "`{show} step(`": "not a Python expression",
    "`{value} step():q`": "Unknown format code",
    "`{slider} step()`": "for name in values",
    "`{slider} n for n in range(10**12)`": "from 1 to 50 values",
    "`{source} wrong`": "lessons/good.py:6: this example is wrong",
    "`{exercise} step`": "a function or a class with a doctest",
    "`{exercise} idle`": "passes with the body left blank",
    r"$\frac{1}{\oops}$": "bad LaTeX",
}
GOOD = '''
def step():
    return 1

def wrong():
    """
    >>> wrong()
    2
    """
    return 1

def idle():
    """
    >>> 1
    1
    """
'''


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("broken"))
    for name, (step, *_) in STEPS.items():
        site.lesson(f"import ctypes, os, sys\ndef step():\n    {step}", "`{show} step()`", name)
    site.lesson("import os\ndef step():\n    os.kill(os.getpid(), 9)", "`{show} step()`", "killed")
    site.lesson("x = 1\ndef step(:\n", "`{show} step()`", "syntax")
    site.lesson(GOOD, "\n\n".join(DIRECTIVES), "good")
    site.page("misnamed", "`{show} step()`", lesson="goood")
    site.write("docs/plain.md", "---\nleson: lessons.good\n---\n`{show} step()`")
    site.write("docs/front.md", "---\ntitle: a\nlesson: a: b\n---\n")
    site.write("docs/date.md", "---\ndate: 2024-02-30\n---\n")
    site.write("docs/packs.md", "---\nlesson: lessons.good\nnotebook: [/a.csv]\n---\n")
    (site.root / "docs/korean.md").write_bytes("one\n한글".encode("cp949"))
    return site.fail()


def message(log, place):
    return next(entry for entry in log.split("ERROR") if f"docs/{place}" in entry)


@pytest.mark.parametrize("name", STEPS)
def test_a_failing_step_names_page_lesson_and_cause(log, name):
    told = message(log, f"{name}.md:4")
    for part in (f"lessons/{name}.py:3", *STEPS[name][1:]):
        assert part in told
    assert "chilpan/" not in told and "chilpan\\" not in told


@pytest.mark.parametrize("index, directive", list(enumerate(DIRECTIVES)))
def test_a_bad_directive_names_its_line(log, index, directive):
    assert DIRECTIVES[directive] in message(log, f"good.md:{4 + 2 * index}:")


@pytest.mark.parametrize(
    "place, cause",
    [
        pytest.param(
            "killed.md:4", "SIGKILL", marks=pytest.mark.skipif(WINDOWS, reason="no SIGKILL")
        ),
        ("syntax.md:2", "lessons/syntax.py:2"),
        ("misnamed.md:2", "Did you mean lessons.good?"),
        ("plain.md:4", "`leson:`"),
        ("front.md:3", "bad front matter"),
        ("date.md:2", "bad front matter"),
        ("packs.md:3", "within the project"),
        ("korean.md:2", "not UTF-8"),
    ],
)
def test_other_faults_name_their_place(log, place, cause):
    assert cause in message(log, place)


def test_an_endless_step_is_ended_once_with_its_children(tmp_path):
    site = Site(tmp_path / "course", options={"timeout": 3}).lesson(
        f"""
        import functools, subprocess, sys; WAIT = "import time; time.sleep(600)"
        @functools.cache
        def step():
            child = subprocess.Popen([sys.executable, "-c", WAIT], start_new_session=True)
            print(child.pid, file=open({str(tmp_path / "pids")!r}, "a"), flush=True)
            while True: pass
        """,
        "`{value} step()` `{value} step() + 1` `{value} step() + 2`",
    )
    log = site.fail()
    assert "time limit of 3 s" in log and "lessons/lesson.py:6" in log
    (pid,) = map(int, (tmp_path / "pids").read_text("utf-8").split())
    assert not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


def test_a_failure_leaves_the_last_good_site_and_its_fix_is_shown(bilingual):
    bilingual.write("lessons/lesson.py", "def step(): return 1")
    bilingual.page("en/index", "`{value} step()`")
    bilingual.page("ko/index", "`{value} step()` $x$")
    bilingual.build()
    good = bilingual.files()
    bilingual.edit("docs/ko/index.md", "$x$", r"$\oops$")
    assert "docs/ko/index.md:4" in bilingual.fail()
    bilingual.edit("docs/ko/index.md", r"$\oops$", "$x$")
    bilingual.edit("lessons/lesson.py", "1", "1 / 0")
    assert "ZeroDivisionError" in bilingual.fail()
    assert bilingual.files() == good
    bilingual.edit("lessons/lesson.py", "1 / 0", "1 / 4")
    bilingual.build()
    assert "0.25" in bilingual.text("ko")


def test_a_wrong_option_is_named(tmp_path):
    log = Site(tmp_path, options={"timout": 3}).fail()
    assert "timout" in log and "Did you mean timeout?" in log


def test_every_page_that_a_failing_cached_call_reaches_shows_its_cause(site):
    site.write("lessons/lesson.py", "import functools\n@functools.cache\ndef train():\n    1 / 0")
    site.page("a", "`{value} train()` `{value} train() + 1`")
    site.page("b", "`{value} train() + 2`")
    errors = site.fail().split("ERROR")[1:-1]
    assert len(errors) == 3
    assert all("ZeroDivisionError" in each and "lessons/lesson.py:4" in each for each in errors)
