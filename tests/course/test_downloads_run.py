import ast
import doctest

import pytest

from tests import notebook_outputs as outputs
from tests.course.test_site_in_a_browser import LESSONS
from tests.kernels import read_notebook
from tests.sites import parse


def download(site, lesson):
    return read_notebook(site / "downloads" / f"{lesson}.ipynb")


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
    outputs.assert_gives_its_stored_outputs(notebook, outputs.run(notebook, tmp_path / "empty"))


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
