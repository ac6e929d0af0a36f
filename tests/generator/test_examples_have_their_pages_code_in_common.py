"""A page's code is packed once, each example meets what lies above it, and prose changes none."""

import json

import pytest

from chilpan.build import notebook_code, practice
from chilpan.build.course import read_course, run_lessons
from chilpan.build.offers import offers
from chilpan.build.pages import PageBuilder
from chilpan.build.workspace import Workspace
from chilpan.code.reach import Reach
from chilpan.learner.runner import run
from tests.benchmark.growth import chapter
from tests.books import Book, code, prose
from tests.generator.test_a_large_book_repeats_no_work import layout_of, spy

CELLS = [
    "import functools, math\nsize = 2",
    "def area(side=size): return side * side\nhalf = lambda x: x / 2",
    "@functools.cache\ndef once(): print('working')",
    "def shape(): return 'first'",
    "area(), half(4), shape()",
    "import scipy.special",
    "def shape(kind=scipy.special.erf): return 'second'\nsize = 3\nonce()",
    "half = iter([size])\ndef late(): return math.floor(size)",
    code("def secret(): return 'MARKER'\nMARKER = 1", "hide-output", "remove-input"),
    "late()",
    "1 + 1",
]


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book = Book(tmp_path_factory.mktemp("common"))
    book.write("short.ipynb", chapter(0, 15, 0))
    book.write("long.ipynb", chapter(0, 60, 0))
    book.save("mixed.ipynb", prose("# Mixed\n\nFirst words."), *CELLS)
    book.workspace = Workspace(book.root)
    yield book
    book.workspace.close()


def built(book, name):
    """The page, and the text of its download."""
    layout = layout_of(book, pyodide="https://example.org/pyodide/")
    course = read_course(layout, book.workspace)
    runs = run_lessons(course, book.workspace)
    pages = PageBuilder(course, "en", runs, book.workspace.pool, [name]).pages
    found, notes = offers(course, "en", pages, "".format, {})
    assert not notes
    return pages[name], found[name].download.decode()


def test_bytes_and_work_grow_no_faster_than_the_cells(book, monkeypatch):
    followed, costs = spy(monkeypatch, Reach, "_follow"), []
    for name, cells in (("short.md", 15), ("long.md", 60)):
        followed.clear()
        examples = built(book, name)[0].sent
        assets = {asset for each in examples for asset in (each.asset, each.values)}
        assert len(examples) == cells
        costs.append((sum(len(each.content) for each in assets) / cells, len(followed) / cells))
    assert all(long < 1.1 * short for short, long in zip(*costs, strict=True))


@pytest.mark.parametrize(
    "cell, typed, result",
    [
        (4, "area(), half(4), shape(), math.floor(2.5)", "(4, 2.0, 'first', 2)"),
        (4, "late", "NameError"),  # it lies below
        (-1, "late(), size", "(3, 3)"),
        (-1, "shape()", "NameError"),  # this example does not load SciPy, and 'first' is outdated
        (-1, "half(4)", "NameError"),  # it has become a value that is not sent
        (-1, "once()", "NameError"),  # the page has filled its cache
        (-1, "secret()", "NameError"),
    ],
)
def test_an_example_meets_a_name_as_it_is_there_or_not_at_all(book, cell, typed, result):
    example = built(book, "mixed.md")[0].sent[cell]
    assert b"MARKER" not in example.values.content
    verdict = json.loads(run(example.asset.content, typed, example.values.content))
    assert verdict.get("error", verdict["printed"]).startswith(result)


def test_an_edit_to_prose_makes_no_code_again(book, monkeypatch):
    before = built(book, "mixed.md")[0].sent
    made = spy(monkeypatch, notebook_code, "code_cells"), spy(monkeypatch, practice, "History")
    book.edit("mixed.ipynb", "First words.", "Other words,\\n\\nand more lines.")
    page, download = built(book, "mixed.md")
    assert page.sent == before and "and more lines." in download and made == ([], [])
    book.edit("mixed.ipynb", "size = 2", "size = 2  # metres")
    assert "metres" in built(book, "mixed.md")[1] and list(map(len, made)) == [1, 1]
