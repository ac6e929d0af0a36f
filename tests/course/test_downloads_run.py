import ast
import doctest
import re

import pytest
from nbformat.v4 import new_code_cell

from tests import notebook_outputs as outputs
from tests.course.test_site_in_a_browser import LESSONS
from tests.kernels import read_notebook
from tests.sites import parse

# Every lesson imports these. Within a kernel, pandas would choose this many columns as it loads.
LIBRARIES = "import matplotlib.pyplot, pandas, sklearn; pandas.options.display.max_columns = 20"
# These import their libraries themselves, as a fault may turn on the order of imports.
FROM_A_BARE_KERNEL = ("getting-started", "gradients")
# Most of a kernel's drawing is thrown away: each figure's bitmap, and all that `%%capture` hides.
DRAW_ONLY_WHAT_IS_SHOWN = """
def _draw_only_what_is_shown(shell, format):
    from IPython.core.displaypub import CapturingDisplayPublisher
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    def unless_hidden(value, **options):
        is_hidden = isinstance(shell.display_pub, CapturingDisplayPublisher)
        return ({}, {}) if is_hidden and isinstance(value, Figure) else format(value, **options)

    shell.display_formatter.format = unless_hidden
    FigureCanvasAgg.draw_idle = lambda canvas: None

_draw_only_what_is_shown(get_ipython(), get_ipython().display_formatter.format)
"""


def download(site, lesson):
    return read_notebook(site / "downloads" / f"{lesson}.ipynb")


def preload_for(notebook):
    code = "\n".join(cell.source for cell in outputs.code_cells(notebook))
    has_tensorflow = re.search(r"^ *(import|from) (keras|tensorflow)\b", code, re.MULTILINE)
    return f"{LIBRARIES}; import keras" if has_tensorflow else LIBRARIES


def without_remarks(notebook):
    """The cells that set things up hold translated messages, and are left out."""
    cells = (
        cell
        for cell in outputs.code_cells(notebook)
        if "%%" in cell.source[:2] or not cell.metadata
    )
    trees = [ast.parse(cell.source.removeprefix("%%capture")) for cell in cells]
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and (text := ast.get_docstring(node)):
            examples = doctest.DocTestParser().get_examples(text)
            node.body[0].value.value = [(each.source, each.want) for each in examples]
    return list(map(ast.dump, trees))


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_notebook_runs_alone_and_gives_its_stored_outputs(course_site, tmp_path, lesson):
    notebook = download(course_site, lesson)
    stored = [outputs.of_cell(cell) for cell in outputs.code_cells(notebook)]
    assert sum(each != outputs.Output() for each in stored) > 8
    assert any(texts for each in stored for texts in each.figures)
    notebook.cells.insert(0, new_code_cell(DRAW_ONLY_WHAT_IS_SHOWN))
    preload = "" if lesson in FROM_A_BARE_KERNEL else preload_for(notebook)
    fresh = outputs.run(notebook, tmp_path / "empty", preload)
    outputs.assert_gives_its_stored_outputs(notebook, fresh)


@pytest.mark.parametrize("language", ["", "ko"], ids=["en", "ko"])
@pytest.mark.parametrize("lesson", LESSONS)
def test_a_notebook_stores_its_pages_outputs(course_site, lesson, language):
    page = (course_site / language / lesson / "index.html").read_text(encoding="utf-8")
    notebook = download(course_site / language, lesson)
    outputs.assert_stores_the_pages_outputs(notebook, parse(page).article)


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_korean_notebook_runs_the_english_code(course_site, lesson):
    english, korean = (download(course_site / language, lesson) for language in ("", "ko"))
    assert without_remarks(korean) == without_remarks(english)
