"""Exercises of every shape, with their solutions withheld and then released."""

import re

import pytest

from tests import notebook_outputs as outputs
from tests.generator.test_nothing_is_published_unasked import markers
from tests.kernels import executed, read_notebook, shown
from tests.sites import EXTENSIONS, Site

LESSON = '''
import asyncio
import dateutil

# MARKER-above
def double(x):
    """
    >>> double(2)
    4
    """
    return 2 * x  # MARKER-double

    # MARKER-below

class Base:
    def size(self): return 1

class Box(Base):
    def size(self):
        """
        >>> Box().size()
        2
        """
        return super().size() + 1  # MARKER-method

    def name(self): return "box"

class Stack:
    """
    >>> Stack().top
    7
    """
    def __init__(self): self._top = 7  # MARKER-init

    @property
    def top(
        self,
    ):
        # MARKER-property
        return self._top

async def later(): return 3
'''
PAGE = """
`{exercise} double`

??? tip "Hint"
    Twice.

/// solution
MARKER-prose `{value} double(21)`

`{show} double(len("MARKER-directive"))`
/// caption
MARKER-caption
///
///

`{show} double(5)`

`{exercise} Box.size`

`{exercise} Stack`

`{source} Base, double hl_lines="1" hl_text="return 1"`

`{show} Box().size(), Stack().top, asyncio.run(later())`
"""
CELLS = '''
# %% define
def triple(x):
    """
    >>> triple(1)
    3
    """
    return 3 * x  # MARKER-cell
# %% use
triple(2)
'''
ALL = {
    *[
        "above",
        "double",
        "below",
        "method",
        "init",
        "property",
        "prose",
        "directive",
        "caption",
        "cell",
    ]
}


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    """In a src/ layout. It gives the site, and the markers that it published while withholding."""
    site = Site(
        tmp_path_factory.mktemp("term"),
        ["en", "ko"],
        markdown_extensions=[*EXTENSIONS, "pymdownx.details"],
        options={"share": ["src/"], "solutions": False},
    )
    site.write("src/mycourse/__init__.py", "")
    pages = {
        "one": (LESSON, PAGE),
        "two": ("from . import one", "`{source} one.Box`\n\n`{show} one.double(4)`"),
        "three": (CELLS, "`{exercise} triple`\n\n`{cell} use`"),
    }
    for name, (code, body) in pages.items():
        site.write(f"src/mycourse/{name}.py", code)
        site.write(f"docs/en/{name}.md", f"---\nlesson: mycourse.{name}\n---\n{body}\n")
    site.build()
    withheld = markers(site), site.article("one"), set(site.files())
    site.edit("mkdocs.yml", "solutions: false", "solutions: true")
    assert site.build().count == 0
    return site, withheld


def notebook(site, name):
    return read_notebook(site.root / f"site/downloads/{name}.ipynb")


def test_withheld_solutions_are_in_no_published_file(term):
    site, (found, article, files) = term
    assert found == set() and markers(site) == ALL
    assert {f"downloads/{name}.ipynb" for name in ("one", "two", "three")} <= files
    assert not article.select("details.success")
    assert [each.get_text() for each in article.select("samp")] == ["10", "(2, 7, 3)"]


def test_solution_prose_is_folded_with_its_code(term):
    fold = term[0].article("one").select_one("details.tip ~ .chilpan-solution details")
    assert all(text in fold.get_text() for text in ("2 * x", "MARKER-prose 42", "MARKER-caption"))
    prose = next(cell.source for cell in notebook(term[0], "one").cells if "Twice" in cell.source)
    assert re.match(r"(?s)<details>.*Twice.\s*</details>.*2 \* x.*MARKER-prose 42", prose)
    assert "Twice" not in fold.get_text() and "///" not in term[0].text("one")


def test_the_blank_of_a_class_keeps_its_signatures(term):
    blank = term[0].article("one").select(".chilpan-exercise > .highlight")[2].get_text()
    assert blank.endswith(
        "    def __init__(self): raise NotImplementedError\n\n"
        "    @property\n    def top(\n        self,\n    ):\n        raise NotImplementedError\n"
    )


def test_source_marks_the_lines_that_were_asked_for(term):
    marked = [line.get_text().strip() for line in term[0].article("one").select(".hll")]
    assert marked == ["class Base:", "def size(self): return 1"]


@pytest.mark.parametrize("name", ["one", "two"])
def test_a_solved_notebook_gives_its_page(term, tmp_path, name):
    site, _ = term
    download = notebook(site, name)
    assert "`pip install python-dateutil`" in str(download)
    outputs.assert_stores_the_pages_outputs(download, site.article(name))
    outputs.assert_gives_its_stored_outputs(download, outputs.run(download, tmp_path / "empty"))


@pytest.mark.parametrize("name, call", [("one", "double(5)"), ("three", "triple(2)")])
def test_later_cells_call_the_learners_function(term, tmp_path, name, call):
    download = outputs.solved(notebook(term[0], name))
    mine = next(cell for cell in download.cells if f"def {call[:6]}" in cell.source)
    mine.source = mine.source.replace("* x", "* x + 100")
    ran = outputs.code_cells(executed(download, tmp_path / "empty"))
    cells = {cell.source: shown(cell) for cell in ran}
    assert int(cells[call]) > 100 and "Not solved" in cells[f"check_exercise({call[:6]!r})"]


@pytest.mark.parametrize("plugins", [[], ["mkdocs-jupyter"]], ids=["alone", "with mkdocs-jupyter"])
def test_front_matter_wins_and_holds_for_every_language(tmp_path, plugins):
    site = Site(tmp_path, ["en", "ko"], plugins, options={"share": ["*"]})
    for name in ("code.py", "code.py~", "code.py.bak", "__pycache__/code.cpython-311.pyc"):
        site.write(f"docs/en/{name}", CELLS)
    front = "---\nlesson: docs.en.code\n{}---\n`{{exercise}} triple`\n"
    site.write("docs/en/index.md", front.format(""))
    site.write("docs/ko/index.md", front.format("solutions: false\n"))
    site.build()
    assert "code.py" in site.files() and not markers(site)


def test_faults_name_their_line(site):
    site.lesson(CELLS, "`{exercise} triple`\n\n/// solution\nNever closed", "open")
    site.lesson(CELLS, '`{source} triple hl_text="gone"`', "marks")
    site.write("docs/word.md", "---\nsolutions: 'no'\n---\n")
    log = site.fail()
    assert "open.md:6: this `/// solution` has no closing" in log
    assert "marks.md:4:" in log and 'hl_text="gone" is not within its 6 lines' in log
    assert "word.md:2: `solutions` must be true or false" in log
