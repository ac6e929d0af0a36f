"""What a page sends for an exercise, judged by the page's own runner in a plain Python."""

import json

import pytest

from tests.generator.test_nothing_is_published_unasked import markers
from tests.kernels import read_notebook
from tests.sites import Site

LESSON = '''
from __future__ import annotations
import functools
from typing import TYPE_CHECKING
from math import *
if TYPE_CHECKING:
    from tensorflow import Tensor
try:
    import cupy as xp
except ImportError:
    import numpy as xp
print("chatter")
TABLE = {}
for k in range(3):
    TABLE[k] = 2 * k

@functools.lru_cache(8)
def look(k: Tensor):
    """
    >>> for k in (1, 2): look(k)
    2
    4
    """
    if k < 0:
        print("negative")
    return int(xp.abs(TABLE[k]))
look.cache_clear()

class Tabbed:
\tdef one(self):
\t\t"""
\t\t>>> Tabbed().one()
\t\t1
\t\t"""
\t\treturn 1  # the answer
'''
HIDDEN = '''
class Outer:
    """
    >>> Outer.Inner().seven()
    7
    """
    class Inner:
        def seven(self): return 7  # MARKER-nested
'''
CALLER = '''
from lessons.hidden import Outer
def eight():
    """
    >>> eight() - Outer.Inner().seven()
    1
    """
    return 8
'''
CHECK = """
import sys
from chilpan.learner.runner import check
sys.path[:] = [folder for folder in sys.path if "lib" in folder.lower()]  # no other `lessons`
print(check(*sys.argv[1:]))
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    options = {"share": ["lessons/"], "pyodide": "http://127.0.0.1/never-asked/"}
    site = Site(tmp_path_factory.mktemp("teachers"), options=options)
    site.lesson(LESSON, "`{exercise} look`\n\n`{exercise} Tabbed.one`")
    site.lesson(HIDDEN, "`{exercise} Outer`", "hidden").lesson(
        CALLER, "`{exercise} eight`", "caller"
    )
    site.edit("docs/hidden.md", "lesson:", "solutions: false\nlesson:")
    site.build()
    return site


@pytest.fixture(scope="module")
def judge(built):
    sent = [json.loads(data) for name, data in built.files().items() if "/exercises/" in name]

    def verdict(name, code, **others):
        exercise = next(each for each in sent if each["key"].endswith(f":{name}"))
        assert set(exercise["libraries"]) <= {"numpy"}
        answers = {exercise["key"]: code} | dict(
            zip(exercise["others"], others.values(), strict=False)
        )
        ran = built.run("python", "-P", "-c", CHECK, json.dumps(exercise), json.dumps(answers))
        return json.loads(ran.log)

    return verdict


def test_the_excerpt_has_what_fills_a_table_and_nothing_that_chatters(judge):
    assert judge("look", "def look(k): return TABLE[k]") == {"isSolved": True, "printed": ""}
    assert judge("look", "def look(k): print('why'); return 2 * k")["isSolved"]
    assert not judge("look", "def look(k): print(2 * k)")["isSolved"]


def test_a_method_is_not_solved_by_leaving_it_out(judge, built):
    assert judge("Tabbed.one", "def one(self): return 1")["isSolved"]
    assert not judge("Tabbed.one", "def won(self): return 1")["isSolved"]
    cells = read_notebook(built.root / "site/downloads/index.ipynb").cells
    assert [cell.cell_type for cell in cells if "the answer" in cell.source] == ["markdown"]


def test_a_withheld_exercise_of_another_page_is_the_learners_own(judge, built):
    mine, theirs = "def eight(): return 8", "class Outer:\n class Inner:\n  def seven(s): return 7"
    assert not markers(built)
    assert judge("eight", mine, outer=theirs)["isSolved"]
    assert judge("eight", mine, outer="class (")["error"] == "NotImplementedError (seven)"


def test_a_file_goes_with_an_exercise_only_while_the_page_lists_it(tmp_path):
    site = Site(tmp_path, options={"pyodide": "https://example.org/pyodide/"})
    site.write("n.txt", "abc")
    code = 'def size():\n """\n >>> size()\n 3\n """\n return len(open("n.txt").read())'
    site.lesson(code, "`{exercise} size`")
    site.edit("docs/index.md", "lesson:", "notebook: [n.txt]\nlesson:")
    assert "publish all or part of n.txt" in site.build().log and site.article().form
    site.edit("docs/index.md", "notebook: [n.txt]", "notebook: []")
    assert "add to `share`: [n.txt]" in site.build().log and not site.article().form
