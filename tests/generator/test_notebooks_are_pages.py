"""With `notebooks`, a notebook is a page where it lies. A kernel is its oracle."""

import os
import re
import shutil
import sys
from pathlib import Path

import nbformat
import pytest

from tests import notebook_outputs
from tests.books import Book, code, notebook, prose
from tests.gates import GATED, gate_for
from tests.kernels import read_notebook, run_in_a_kernel
from tests.notebook_outputs import Output, code_cells, of_block, of_cell

FILES = {
    "common.py": "GREETING = 'from above'",
    "w1/data.csv": "n\n1\n2",
    "w2/data.csv": "n\n30\n40",
    "w2/settings.py": "RATE = 0.5\nprint('set')",
    "w2/helper.py": "from IPython import get_ipython\nSHELL = type(get_ipython()).__name__",
    "w2/deep/note.txt": "deep down",
}
WEEK_1 = [
    prose("# Week one\n\nA paragraph about zebrafish."),
    "import pandas as pd\nint(pd.read_csv('data.csv').n.sum())",
    "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.xlabel('Hours');",
]
WEEK_2 = [
    prose("# Week two"),
    "print(open('data.csv').read().split())",
    "import sys\nsys.path.append('..')\nimport common\ncommon.GREETING",
    "import helper\nhelper.SHELL",
    "%run settings.py",
    "RATE * 4",
    "_ + 1",
    "Out[6], len(In) > 3",
    "%env COLOUR=teal",
    "import os\nos.environ['COLOUR']",
    "!echo rate {RATE}",
    "said = !echo one\nsaid",
    "__builtins__.len('abc')",
    "ls, cat, dog = 7, 5, 3",
    "ls",
    "cat - dog",
    "%%capture kept\nprint('hushed')",
    "kept.stdout",
    "import asyncio\nawait asyncio.sleep(0, 'awaited')",
    "%precision 2\n3.14159",
    "%precision %r\n'plain';",
    "%%writefile made.txt\nwritten by a cell",
    "open('made.txt').read()",
    "os.remove('made.txt')",
    "from IPython.display import HTML, Markdown\ndisplay(HTML('<b>bold</b>'), 5)\nprint('after')",
    "import pandas as pd\npd.DataFrame([range(30)])",
    "%cd -q deep",
    "open('note.txt').read()",
    "__name__, '__file__' in globals()",
]
SCRIPT = """
    # %% [markdown]
    # # A script

    # %%
    x = 21

    # %% [markdown]
    # Its double is `{value} x * 2`.
"""


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book = Book(
        tmp_path_factory.mktemp("book"),
        ["en", "ko"],
        ["*.ipynb", "scripts/*.py"],
        share=["w1/data.csv"],
        nav=["index.md", "w1/lab", {"Second": "w2/lab.ipynb"}, "more", "scripts/plain"],
    )
    for name, text in FILES.items():
        book.write(name, text)
    book.save("w1/lab.ipynb", *WEEK_1)
    book.save("w2/lab.ipynb", *WEEK_2)
    book.save(
        "more.ipynb",
        prose("# More"),
        "%pip install no-such-package\n!pip install no-such-package\nprint('went on')",
        "%%bash\npip install \\\n  no-such-package\necho bash went on",
        "%config InlineBackend.figure_format = 'retina'\n%load_ext autoreload\n%autoreload 2",
        "%timeit -n1 -r1 1 + 1",
        "%pylab inline\nfloat(sqrt(16))",
        code("print('folded ' + 'code')", "hide-input"),
        code("print('folded ' + 'whole')", "hide-cell"),
        code("print('removed ' + 'whole')", "remove-cell"),
        code("1 / 0", "raises-exception"),
        "from tqdm.notebook import tqdm\nfor _ in tqdm(range(7)):\n    pass",
        "for _ in tqdm(range(9), leave=False):\n    pass",
        """
        from ipywidgets import interact
        print("before")
        @interact(n=(0, 10), kind=["odd", "even"])
        def show(n, kind):
            print(kind, n * n)
            plot([n, 1])
        """,
        prose("The answer is `{value} 6 * 7`."),
    )
    book.write("scripts/plain.py", SCRIPT)
    book.write("docs/ko/labels.yml", "Hours: 시간")
    assert book.run("chilpan", "translations", "--start", "ko", "w1/lab.ipynb").status == 0
    book.edit("docs/ko/w1/lab.md", "A paragraph about zebrafish.", "물고기 이야기.")
    book.before = {path: path.read_bytes() for path in book.root.rglob("*.ipynb")}
    book.ran = book.build()
    return book


def test_a_page_shows_what_a_kernel_gives_in_the_notebooks_folder(book, tmp_path):
    shutil.copytree(book.root / "w2", tmp_path / "w2")
    shutil.copy(book.root / "common.py", tmp_path)
    ran = notebook(*WEEK_2)
    run_in_a_kernel(ran, tmp_path / "w2")
    blocks = map(of_block, book.article("w2/lab").select("div.chilpan"))
    assert list(blocks) == [of_cell(cell) for cell in code_cells(ran)]
    assert book.outputs("w1/lab") == ["3"]


def test_a_notebook_is_neither_changed_nor_published_as_it_is(book):
    assert {path: path.read_bytes() for path in book.before} == book.before
    published = book.files()
    assert not [name for name in published if name.endswith((".csv", ".py", "note.txt"))]
    assert all("downloads/" in name for name in published if name.endswith(".ipynb"))


def test_magics_run_and_only_installs_are_skipped(book):
    outputs = book.outputs("more")
    assert outputs[:2] == ["went on", "bash went on"]
    assert "more.ipynb, cell 2: this cell installs packages" in book.ran.log
    assert "per loop" in outputs[2]
    assert "4.0" in outputs
    assert "ZeroDivisionError: division by zero" in book.text("more")


def test_hidden_parts_are_folded_and_removed_ones_are_nowhere(book):
    first, second = book.article("more").select("details")
    assert "'folded '" in first.get_text() and "folded code" not in first.get_text()
    assert "folded code" in book.text("more")
    assert "'whole'" in second.get_text() and "folded whole" in second.get_text()
    assert not [name for name, held in book.files().items() if b"removed whole" in held]


def test_widgets_are_shown_as_they_stand_at_the_end_of_their_cell(book):
    bar, closed, controls = book.article("more").select("div.chilpan")[-3:]
    assert re.fullmatch(r"100% █+ 7/7\s\[.*\]", of_block(bar).text)
    assert of_block(closed) == Output()
    assert of_block(controls).text == "before\nn: 5\nkind: odd\nodd 25"
    assert of_block(controls).places == (4,)


def test_directives_work_in_markdown_cells_and_scripts_are_pages(book):
    assert "The answer is 42." in book.text("more")
    assert "Its double is 42." in book.text("scripts/plain")


def test_nav_and_search_know_the_pages(book):
    links = book.soup().select(".md-nav--primary a.md-nav__link[href]")
    found = {link["href"]: link.get_text(strip=True) for link in links}
    assert (found["w1/lab/"], found["w2/lab/"]) == ("Week one", "Second")
    assert b"zebrafish" in book.files()["search/search_index.json"]


def test_a_translation_shares_the_run_and_holds_no_code(book):
    started = (book.root / "docs/ko/w1/lab.md").read_text(encoding="utf-8")
    assert 'lesson: "w1/lab.ipynb"' in started and started.count("{cell}") == 2
    assert "read_csv" not in started and "\n\n\n" not in started
    assert "물고기 이야기." in book.text("ko/w1/lab")
    assert book.outputs("ko/w1/lab") == ["3"]
    assert "시간" in book.text("ko/w1/lab") and "Week two" in book.text("ko/w2/lab")
    assert book.ran.count == 4 + 1  # the notebooks, and the figure in Korean


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ko", "w1/lab"], "nothing was written, as w1/lab.md exists in ko"),
        (["fr", "more"], "`languages: [en, ko, fr]`"),
        (["ko", "mroe.md"], "mroe.md is no page of this site. Did you mean"),
    ],
)
def test_a_translation_that_cannot_be_started_is_refused(book, arguments, message):
    ran = book.run("chilpan", "translations", "--start", *arguments)
    assert ran.status == 1 and message in ran.log
    assert "물고기" in (book.root / "docs/ko/w1/lab.md").read_text(encoding="utf-8")


def test_the_download_runs_alone_if_its_data_is_shared(book, tmp_path):
    download = read_notebook(book.root / "site/downloads/w1/lab.ipynb")
    fresh = notebook_outputs.run(download, tmp_path / "alone")
    notebook_outputs.assert_gives_its_stored_outputs(download, fresh)
    assert "downloads/w2/lab.ipynb" not in book.files()
    assert re.search(r"w2/lab.md offers no notebook.*common.py.*w2/data.csv", book.ran.log)


def test_results_follow_helpers_and_data_and_nothing_else(tmp_path):
    book = Book(tmp_path)
    book.write("common.py", "A = 1")
    book.write("w/settings.py", "B = 10")
    book.write("w/data.txt", "100")
    cells = ["import sys; sys.path.append('..')\nfrom common import A", "%run settings.py"]
    saved = book.save("w/lab.ipynb", *cells, "A + B + int(open('data.txt').read())")
    book.build()
    edits = [("common.py", "1", "112"), ("w/settings.py", "1", "122"), ("w/data.txt", "1", "222")]
    for name, old, total in edits:
        book.edit(name, old, "2")
        book.build()
        assert book.outputs("w/lab") == [total]
    saved.cells[2].outputs = [nbformat.v4.new_output("stream", text="saved by Jupyter")]
    saved.cells[2].execution_count = 9
    saved.cells.insert(0, prose("# A new title"))
    book.write("w/lab.ipynb", nbformat.writes(saved))
    assert book.build().count == 0
    assert "A new title" in book.text("w/lab") and book.outputs("w/lab") == ["222"]


def test_a_page_follows_the_files_that_its_cells_and_options_come_from(tmp_path):
    book = Book(tmp_path, patterns=["w/*.md", "w/*.qmd"])
    book.write("w/myst.md", "# MyST\n\n```{code-cell} python\n:load: code.py\n```")
    book.write("w/code.py", "print(111)")
    book.write("w/quarto.qmd", "# Quarto\n\n```{python}\nprint(6 * 7)\n```")
    book.build()
    assert book.outputs("w/myst") == ["111"] and "6 * 7" in book.text("w/quarto")
    book.edit("w/code.py", "111", "222")
    book.build()
    assert book.outputs("w/myst") == ["222"]
    book.write("_quarto.yml", "execute:\n  echo: false")
    book.build()
    assert book.outputs("w/quarto") == ["42"] and "6 * 7" not in book.text("w/quarto")


def test_withheld_boxes_and_their_cells_reach_neither_page_nor_download(tmp_path):
    book = Book(tmp_path, patterns=["w/*"], solutions=False)
    myst = """
        # MyST
        ```{solution} one
        SECRET in a box
        ```
        ```{solution-start} two
        ```
        SECRET in prose
        ```{code-cell} python
        print("SECRET in a cell")
        ```
        ```{solution-end}
        ```
        ```{code-cell} python
        print("open")
        ```
    """
    quarto = """
        # Quarto
        ::: {.content-visible when-profile="teacher"}
        ```{python}
        print("SECRET in a cell")
        ```
        SECRET below it
        :::
        ```{python}
        print("open")
        ```
    """
    book.write("w/myst.md", myst)
    book.write("w/quarto.qmd", quarto)
    book.build()
    assert book.outputs("w/myst") == book.outputs("w/quarto") == ["open"]
    assert {"downloads/w/myst.ipynb", "downloads/w/quarto.ipynb"} <= book.files().keys()
    assert not [name for name, held in book.files().items() if b"SECRET in" in held]
    assert "SECRET" not in book.text("w/quarto")


def test_failures_name_their_cell(tmp_path):
    book = Book(tmp_path)
    book.save("raises.ipynb", prose("# A"), "def f():\n    return {}['k']", "x = 1\nf()")
    book.save("typo.ipynb", "1", "def (", "%nonsense")
    book.save("claims.ipynb", "x = 1", prose("It is two. `{check} x == 2`"))
    book.save("damaged.ipynb", "1", "2")
    book.edit("damaged.ipynb", '"cell_type": "code"', '"cell_type": "cod"')
    log = book.fail()
    assert re.search(r"raises.ipynb, cell 3: KeyError: 'k'", log)
    assert "raises.ipynb, cell 2, line 2: return {}['k']" in log
    assert re.search(r"typo.ipynb, cell 2: .*SyntaxError", log)
    assert re.search(r"typo.ipynb, cell 3: .*`%nonsense` not found", log)
    assert re.search(r"claims.ipynb, cell 2: .*this is false", log)
    assert "damaged.ipynb, cell 1: the notebook is damaged" in log


def test_under_serve_a_save_shows_without_training_again(tmp_path):
    book = Book(tmp_path)
    trains = f"import sys; sys.path.insert(0, '..')\n{GATED}wait()\nweight = 6"
    saved = book.save("w/lab.ipynb", prose("# Lab"), trains, "%time print('got', weight * 7)")
    book.save("other.ipynb", "print('other', 1 + 1)")
    with gate_for(book) as gate, book.serving("Serving on") as server:
        gate.open()
        server.shows("got 42", "w/lab/")
        server.wait_for(lambda: server.builds)
        gate.close()
        saved.cells[1].outputs = [nbformat.v4.new_output("stream", text="autosaved")]
        saved.cells[0].source = "# Renamed"
        book.write("w/lab.ipynb", nbformat.writes(saved))
        server.shows("Renamed", "w/lab/")
        assert server.status("w/lab/") == "" and len(gate.waiting) == 1

        saved.cells[2].source = "%time print('got', weight * 8)"
        book.write("w/lab.ipynb", nbformat.writes(saved))
        server.shows("got 48", "w/lab/")
        assert "Preview" in server.status("w/lab/")
        gate.open()
        server.wait_for(lambda: server.status("w/lab/") == "")

        book.write("w/lab.ipynb", '{"cells": [')
        server.shows("w/lab.ipynb:1: the notebook is damaged", "w/lab/")
        assert "got 48" in server.get("w/lab/") and "other 2" in server.get("other/")
        book.save("w/new.ipynb", "print('new', 2 + 2)")
        server.wait_for(lambda: "w/new/" in server.get())
        server.shows("new 4", "w/new/")


def graded(grade_id, **roles):
    known = {"grade": False, "solution": False, "locked": False, "task": False}
    return {"nbgrader": known | {"schema_version": 3, "grade_id": grade_id} | roles}


@pytest.mark.skipif(sys.platform == "win32", reason="nbgrader sets the files' Unix permissions")
def test_nbgrader_grades_our_download_of_its_source_notebook(tmp_path):
    from nbgrader.api import Gradebook

    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"  # it calls `alembic`
    book = Book(tmp_path, patterns=["source/**/*.ipynb"])
    solution = "def {}(x):\n    ### BEGIN SOLUTION\n    return {}\n    ### END SOLUTION"
    hidden = "### BEGIN HIDDEN TESTS\nassert triple(111) == 333\n### END HIDDEN TESTS"
    test = {"grade": True, "locked": True}
    book.save(
        "source/ps1/sums.ipynb",
        prose("# Sums", **graded("title", locked=True)),
        code(solution.format("double", "x + x"), **graded("double", solution=True)),
        code("assert double(2) == 4", **graded("doubles", points=2, **test)),
        code(solution.format("triple", "x + x + x"), **graded("triple", solution=True)),
        code(f"assert triple(1) == 3\n{hidden}", **graded("triples", points=5, **test)),
        prose("Since sums commute.", **graded("why", solution=True, grade=True, points=1)),
    )
    book.build()
    secrets = re.compile(rb"x \+ x|333\b.*triple|triple\(111|commute")
    assert not [n for n, held in book.files().items() if "assets" not in n and secrets.search(held)]

    released = book.run("nbgrader", "generate_assignment", "ps1", PATH=path)
    assert released.status == 0, released.log
    for student, triple in (("right", "3 * x"), ("partly", "3")):
        work = read_notebook(book.root / "site/downloads/source/ps1/sums.ipynb")
        cells = {c.metadata.get("nbgrader", {}).get("grade_id"): c for c in work.cells}
        assert cells.keys() >= {"title", "double", "doubles", "triple", "triples", "why"}
        for name, answer in (("double", "2 * x"), ("triple", triple)):
            blank = cells[name].source
            cells[name].source = blank.replace("...  # YOUR CODE HERE", f"return {answer}")
        book.write(f"submitted/{student}/ps1/sums.ipynb", nbformat.writes(work))
    ran = book.run("nbgrader", "autograde", "ps1", PATH=path)
    assert ran.status == 0, ran.log
    with Gradebook(f"sqlite:///{book.root / 'gradebook.db'}") as grades:
        assert [grades.find_submission("ps1", each).score for each in ("right", "partly")] == [7, 2]
