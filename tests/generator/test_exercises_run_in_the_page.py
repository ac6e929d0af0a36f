import json
import shutil

import pytest

from tests.generator.test_nothing_is_published_unasked import markers
from tests.practice import Exercise
from tests.sites import Site, hosted

LESSON = '''
import numpy as np
import pandas as pd

from . import far

SCALES = {}
SCALES["one"] = 1  # MARKER-comment
UNUSED = "MARKER-unused"

def square(x): return x * x

def total(xs: pd.Series) -> float:
    """
    >>> total([1, 2])
    3.0
    >>> xs = np.arange(4)
    >>> total(xs)
    6.0
    """
    return float(sum(xs)) * SCALES["one"] * far.one()

class Base:
    def size(self): return len(open("data/n.txt").read())

class Box(Base):
    def size(self):
        """
        >>> Box().size()
        4
        """
        return super().size() + 1

def table():
    """
    >>> table()
    1
    """
    return len(pd.Series([1]))

def private():
    """
    >>> private() > 1
    True
    """
    return len(open("private.txt").read())
'''
PAGE = "# Title\n\n`{source} square`\n\n" + "".join(
    f"`{{exercise}} {name}`\n\n" for name in ("total", "Box.size", "table", "private")
)
RIGHT = "def total(xs):\n    print('<b>hi</b>')\n    return np.sqrt(square(np.sum(xs)))"


@pytest.fixture(scope="module")
def course(tmp_path_factory, pyodide):
    options = {"share": ["lessons/", "data/"], "pyodide": str(pyodide)}
    site = Site(tmp_path_factory.mktemp("practice"), ["en", "ko"], options=options)
    site.write("lessons/lesson.py", LESSON)
    site.write("lessons/far.py", "import pandas\nKEY = 'MARKER-far'\ndef one(): return 1")
    site.write("data/n.txt", "abc")
    site.write("private.txt", "MARKER-private")
    for code in ("en", "ko"):
        site.write(f"docs/{code}/index.md", "# Home\n\n1. [One](one.md)")
        site.page(f"{code}/one", PAGE)
    site.log = site.build().log
    with hosted(site.root / "site", "/c/") as site.url:
        yield site


def test_only_code_that_is_reached_and_shared_is_sent(course):
    assert not markers(course)
    sent = [json.loads(data) for name, data in course.files().items() if "/exercises/" in name]
    assert {each["key"] for each in sent} == {"lessons.lesson:total", "lessons.lesson:Box.size"}
    assert "`{exercise} private` does not run in one.md" in course.log
    assert "add to `share`: [private.txt]" in course.log
    assert "needs pandas" in course.article("one").select_one(".chilpan-unrunnable").get_text()


def test_a_learner_is_told_what_is_wrong_until_it_is_solved(course, tab):
    asked = []
    tab.context.on("request", lambda request: asked.append(request.url))
    tab.goto(f"{course.url}one/")
    total = Exercise(tab, "total")
    assert total.editor.get_attribute("aria-label") == "Your code for total"
    assert not [url for url in asked if "pyodide" in url]
    assert "in place of the line" in total.check()

    wrong = total.check("def total(xs): return xs[0] + xs[1]")
    assert wrong.split() == [
        "Not",
        "solved",
        "yet",
        "Example",
        "xs",
        "=",
        "np.arange(4)",
        "total(xs)",
        "Expected",
        "6.0",
        "Your",
        "code",
        "gave",
        "np.int64(1)",
    ]
    error = total.check("def total(xs):\n    print('first')\n    return xs / 0")
    assert (
        "Error on your line 3\nreturn xs / 0\nTypeError" in error and error.split()[-1] == "first"
    )
    assert "line 1\ndef total(xs)\nSyntaxError" in total.check("def total(xs)")
    assert "stopped after 5 seconds" in total.check("while True: print('on')")

    total.write(RIGHT)
    total.editor.press("ControlOrMeta+Enter")
    assert total.verdict().split()[:5] == ["Solved", "Your", "code", "printed", "<b>hi</b>"]
    method = "ONE = 1\ndef size(self): return ONE + super().size()"
    assert Exercise(tab, "Box.size").check(method) == "Solved"
    assert all(url.startswith(course.url) for url in asked)

    tab.goto(f"{course.url}ko/one/")
    total = Exercise(tab, "total")
    assert total.editor.inner_text() == RIGHT and total.box.get_by_text("완료").is_visible()
    tab.goto(f"{course.url}ko/")
    tab.get_by_text("연습 문제 2개 가운데 2개를 풀었습니다").wait_for()
    assert tab.inner_text("article li") == "One2/2"
    tab.once("dialog", lambda dialog: dialog.accept())
    tab.get_by_role("button", name="처음부터").click()
    tab.goto(f"{course.url}one/")
    assert "raise NotImplementedError" in Exercise(tab, "total").editor.inner_text()


def test_a_draft_of_format_1_opens_and_keys_stay_in_the_editor(course, tab):
    tab.goto(f"{course.url}one/")
    stored = '{"code": "def total(old): pass", "isSolved": true}'
    tab.evaluate("text => localStorage['chilpan:1:/c/:lessons.lesson:total'] = text", stored)
    tab.reload()
    total = Exercise(tab, "total")
    total.editor.press("ControlOrMeta+End")
    tab.keyboard.type(" # s n p /")  # Material's shortcuts
    assert total.editor.inner_text() == "def total(old): pass # s n p /"
    tab.keyboard.press("Escape")
    tab.keyboard.press("Tab")
    assert tab.evaluate("document.activeElement.ariaLabel") == "Check: total"
    total.box.get_by_role("button", name="Reset").click()
    assert "NotImplementedError" in total.editor.inner_text()
    total.editor.press("ControlOrMeta+z")
    assert total.editor.inner_text().startswith("def total(old)")


def test_a_runtime_on_another_host_fails_aloud_and_is_tried_again(course, pyodide, tab, tmp_path):
    shutil.copytree(pyodide, tmp_path / "runtime", ignore=shutil.ignore_patterns("*.wasm"))
    with hosted(tmp_path / "runtime") as runtime:
        course.edit("mkdocs.yml", str(pyodide), runtime)
        course.edit("docs/en/one.md", "lesson:", "solutions: false\nlesson:")
        course.build("-d", str(tmp_path / "site"))
        assert not (tmp_path / "site/assets/pyodide").exists()
        with hosted(tmp_path / "site") as url:
            tab.goto(f"{url}ko/one/")
            assert "pandas 라이브러리가 필요" in Exercise(tab, "table").check()
            total = Exercise(tab, "total")
            assert "불러오지 못했습니다" in total.check(RIGHT)
            shutil.copy(pyodide / "pyodide.asm.wasm", tmp_path / "runtime")
            assert total.check().startswith("정답입니다")


def test_a_site_builds_before_its_runtime_is_fetched(tmp_path):
    site = Site(tmp_path, options={"pyodide": ".cache/pyodide"})
    site.lesson('def one():\n """\n >>> one()\n 1\n """\n return 1', "`{exercise} one`")
    assert "run: chilpan pyodide" in site.build().log and not site.article().form
    refused = site.run("chilpan", "pyodide", PATH="")
    assert refused.status == 1 and "npm is missing" in refused.log


@pytest.mark.parametrize("lock", ['{"packages": {"nu', '{"packages": {"a": {"file_name": "a"}}}'])
def test_a_damaged_runtime_is_named_with_its_remedy(tmp_path, lock):
    site = Site(tmp_path, options={"pyodide": "runtime"})
    site.write("runtime/pyodide-lock.json", lock)
    site.write("runtime/a", "")
    assert "delete runtime, and run: chilpan pyodide" in site.fail()
