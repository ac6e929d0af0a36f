import pytest

from chilpan.code.cells import cells_of
from chilpan.code.modules import parse_module
from tests import notebook_outputs as outputs
from tests.kernels import read_notebook
from tests.sites import Site

SCRIPT = '''
from __future__ import annotations
import functools
xs = [0]

# %% [markdown]
# Prose.

# %% 첫 셀
xs.append(1)  # a comment
TEXT = """
# %% not a marker
"""
class Point:
    x: NotYetDefined
xs, Point.__module__

# %% left out
print("unseen")
xs.append(2)

# %% train
@functools.cache
def train():
    return sum(xs) * 10
train()

# %% again
@functools.cache
def rate(): return 1
first = rate()
@functools.cache
def rate(): return 2
first, rate()

# %% quiet
len(xs);  # hidden

# %% wrong tags=["raises-exception"]
xs[9]

# %% label tags=["hide-input"]
if __name__ == "__main__":
    print("Title A", xs)

# %% never placed
raise SystemExit
'''
NAMES = ["첫 셀", "train", "again", "quiet", "wrong", "label"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("cells"), options={"share": ["lessons/"]})
    body = "\n\n".join(["`{show} xs`", *(f"`{{cell}} {name}`" for name in NAMES)])
    site.lesson(SCRIPT, body)
    site.lesson("x = 1\n# %% a\nx = 2", "`{show} x`", "whole")
    site.build()
    return site


def test_cells_run_in_order_after_the_part_above_them(built):
    assert [outputs.of_block(block).text for block in built.article().select("div.chilpan")] == [
        *("[0]", "([0, 1], '__main__')", "30", "(1, 2)", ""),
        *("IndexError: list index out of range", "Title A [0, 1, 2]"),
    ]
    code = [each.get_text() for each in built.article().select(".chilpan-cell code")]
    assert code[0].startswith("xs.append(1)  # a comment\n") and code[-1] == "xs[9]\n"


def test_a_page_without_cells_imports_the_whole_module(built):
    assert built.article("whole").samp.get_text() == "2"


def test_the_notebook_gives_what_the_page_shows(built, tmp_path):
    notebook = read_notebook(built.root / "site/downloads/index.ipynb")
    outputs.assert_stores_the_pages_outputs(notebook, built.article())
    outputs.assert_gives_its_stored_outputs(notebook, outputs.run(notebook, tmp_path / "empty"))


def test_a_comment_runs_nothing_and_an_edit_runs_its_page(built):
    built.edit("lessons/lesson.py", "# a comment", "# another\n")
    assert built.build().count == 0 and "# another" in built.text()
    built.edit("lessons/lesson.py", "Title A", "Title B")
    assert built.build().count == 1 and "Title B" in built.text()
    built.edit("lessons/lesson.py", "xs.append(2)", "xs.append(3)")
    assert built.build().count == 1 and "40" in built.text()


def test_a_misplaced_or_failing_cell_names_its_line(site):
    code = "# %% one\nx = 1\n# %% bad\n1 / 0\n# %% two\nx\n# %% twice\n# %% twice\n"
    site.lesson(code, "`{cell} onee`\n\n`{cell} two`\n\n`{cell} one`\n\n`{cell} twice`")
    log = site.fail()
    assert "index.md:4: `{cell} onee`: lessons/lesson.py has no line `# %% onee`. Did you" in log
    assert "ZeroDivisionError" in log and "lessons/lesson.py:4: 1 / 0" in log
    assert "index.md:8: `{cell} one`: lessons/lesson.py:1: this cell has run already" in log
    assert "lessons/lesson.py:8: the cell at line 7 has this name too" in log


@pytest.mark.parametrize(
    "marker, name",
    [("#%% a", "a"), ("# %%", ""), ("# %%% a b ", "a b"), ('# %% a [markdown] id="x"', "a")],
)
def test_markers_are_read_as_editors_write_them(marker, name):
    module = parse_module("m", "m.py", f"{marker}\n# %%time\nx = 1\n")
    assert [(cell.name, cell.text) for cell in cells_of(module)] == [(name, "# %%time\nx = 1")]
