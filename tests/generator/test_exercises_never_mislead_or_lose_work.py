import json

import pytest

from tests.practice import Exercise
from tests.sites import Site, hosted

LESSON = '''
import numpy as np
import pandas as pd

def logit(bits):
    """
    >>> round(logit(53), 2)
    36.74
    >>> int((np.arange(2000) ** 2).sum()) + round(logit(0))
    2664667000
    """
    return float(bits * np.log(2))
'''
PAGE = "# Title\n\n`{show} w = pd.Series([3]).sum()`\n\n`{exercise} logit`\n\n`{show} w = 0`"
RIGHT = "def logit(bits):\n    return bits * np.log(2)\n"
KEY = "chilpan:1:/:lessons.lesson:logit"


@pytest.fixture(scope="module")
def course(tmp_path_factory, pyodide):
    options = {"share": ["lessons/"], "pyodide": str(pyodide)}
    site = Site(tmp_path_factory.mktemp("learner"), ["en", "ko"], options=options)
    site.write("lessons/lesson.py", LESSON)
    for code in ("en", "ko"):
        site.write(f"docs/{code}/index.md", "# Home\n\n1. [One](one.md)")
        site.page(f"{code}/one", PAGE)
    site.build()
    with hosted(site.root / "site") as site.url:
        yield site


@pytest.fixture(scope="module")
def logit(course, browser):
    """On a phone, in Korean. The tests share its Python."""
    with browser.new_context(viewport={"width": 360, "height": 740}, has_touch=True) as context:
        (tab := context.new_page()).goto(f"{course.url}ko/one/")
        yield Exercise(tab, "logit")


def is_done(exercise):
    return exercise.box.locator(".chilpan-mark").is_visible()


def test_an_experiment_sees_the_values_above_and_cannot_spoil_the_verdict(logit):
    said = logit.check(f"{RIGHT}print(w + 1)")
    assert said.startswith("정답입니다") and said.split()[-1] == "4"
    for experiment, error in {
        "v": "노트북 내려받기",
        "print(": "SyntaxError",
        "1 / 0": "Zero",
    }.items():
        said = logit.check(RIGHT + experiment)
        assert said.startswith("정답입니다") and error in said
    below = "def logit(bits): return bits * half()\ndef half(): return LOG\nLOG = np.log(2)"
    assert logit.check(below) == "정답입니다"


def test_integers_are_as_wide_as_on_a_desktop_or_else_the_cause_is_given(logit):
    assert logit.check("def logit(bits): return np.log(np.power(2, bits))") == "정답입니다"
    assert "32비트" in logit.check("def logit(bits): return np.array(2.0).astype(int) ** bits")


@pytest.mark.parametrize(
    "code, message",
    [
        ("def logit(bits): return input()", "입력을 받을 수 없습니다"),
        ("def logit(bits): return “a”", "곧은 따옴표"),
        ("from functools import cache\n@cache\ndef logit(n): return logit(n + 1)", "자기 자신을"),
    ],
)
def test_a_common_slip_is_explained_in_the_pages_language(logit, code, message):
    assert message in logit.check(code)


def test_what_was_printed_shows_though_the_code_is_unfinished_or_endless(logit):
    said = logit.check("def logit(bits):\n    print(bits + 1)\n    raise NotImplementedError")
    assert said.split()[-1] == "54"
    said = logit.check(f"{RIGHT}while True: print('again')")
    assert said.startswith("정답입니다") and "5초" in said and "again\nagain" in said


def test_a_reset_can_be_undone_on_a_phone_even_after_a_reload(logit):
    logit.write("mine = 1")
    check, reset = (logit.box.locator("button").nth(index) for index in (0, 1))
    assert reset.bounding_box()["x"] - sum(map(check.bounding_box().get, ("x", "width"))) > 48
    reset.tap()
    reset.tap()
    logit.tab.reload()
    assert "NotImplementedError" in Exercise(logit.tab, "logit").editor.inner_text()
    logit.box.get_by_role("button", name="내 코드 되살리기").tap()
    assert logit.editor.inner_text() == "mine = 1"


def test_a_second_tab_does_not_drop_what_the_first_set_aside(course, tab):
    tabs, exercises = (tab, tab.context.new_page()), []
    for each in tabs:
        each.goto(f"{course.url}one/")
        exercises.append(Exercise(each, "logit"))
    first, second = exercises
    first.write("mine = 1")
    second.editor.get_by_text("mine").wait_for()
    second.box.get_by_role("button", name="Reset").click()
    first.editor.get_by_text("NotImplementedError").wait_for()
    first.box.get_by_role("button", name="Reset").click()
    first.box.get_by_role("button", name="Bring back my code").click()
    assert first.editor.inner_text() == "mine = 1"


def test_a_stalled_download_is_tried_again_and_a_reset_meanwhile_wins(course, tab):
    held = []
    tab.clock.install()
    tab.context.route("**/pyodide-lock.json", lambda route: held.append(route))
    tab.goto(f"{course.url}one/")
    logit = Exercise(tab, "logit")
    logit.write(RIGHT)
    with tab.context.expect_event("request", lambda request: "pyodide-lock" in request.url):
        logit.box.get_by_role("button", name="Check").click()
    while logit.status.get_attribute("data-state") != "unsolved":
        tab.clock.fast_forward(60_000)
    assert "could not be loaded" in logit.verdict()

    tab.context.unroute_all(behavior="ignoreErrors")
    tab.evaluate("""() => {
      const [check, reset] = document.querySelectorAll(".chilpan-exercise form button");
      check.click();
      reset.click();
    }""")
    assert "in place of the line" in logit.check() and not is_done(logit)
    assert logit.check(RIGHT) == "Solved" and is_done(logit)
    logit.write("def logit(bits): return 0")
    assert not is_done(logit)
    logit.write(RIGHT)
    assert is_done(logit)


def test_work_of_format_1_stays_solved_until_the_author_adds_an_example(course, tab):
    tab.goto(course.url)
    stored = json.dumps({"code": RIGHT, "isSolved": True})
    tab.evaluate("([key, text]) => localStorage[key] = text", [KEY, stored])
    tab.goto(f"{course.url}one/")
    logit = Exercise(tab, "logit")
    assert is_done(logit) and logit.editor.inner_text().strip() == RIGHT.strip()
    course.edit("lessons/lesson.py", "    >>> round", "    >>> logit(0)\n    0.0\n    >>> round")
    course.build()
    tab.goto(f"{course.url}?anew")
    tab.get_by_text("Exercises solved: 0 of 1").wait_for()
    assert json.loads(tab.evaluate("key => localStorage[key]", KEY))["code"] == RIGHT
