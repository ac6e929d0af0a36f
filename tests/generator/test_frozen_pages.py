"""A frozen page builds anywhere, and is never out of date without the build saying so."""

import base64
import json
import re
import shutil
import unicodedata
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from chilpan.code.fingerprint import of_code
from chilpan.model import AuthorError
from chilpan.run.outcomes import Figure
from chilpan.run.rewording import reworded
from chilpan.store import frozen
from tests.sites import Site

FORMAT_1 = Path(__file__).with_name("frozen-format-1.zip")
ENTRY = "frozen/index/results.json"
PIXEL = "R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw=="
LESSON = '''
    import os
    from pathlib import Path

    import heavy
    from matplotlib.figure import Figure

    from lessons.helper import RATE

    os.environ.get("API_TOKEN")
    Path("settings.toml").exists()

    def total():
        return sum(int(n) for f in Path("data").glob("*.csv") for n in f.read_text().split())

    def twice(x):
        """
        >>> twice(2)
        4
        """
        return 2 * x

    def plot():
        figure = Figure()
        figure.add_subplot(title="Loss", xlabel="Rate $x$", xticks=[], yticks=[])
        return figure
'''
PAGE = """
    Total `{value} total() * RATE`. `{check} total() > 0`

    `{show} plot()`

    `{slider} twice(n) for n in [10, 20]`

    `{raises} 1 / 0`

    `{exercise} twice`
"""


def freeze(site, *arguments, **variables):
    ran = site.run("chilpan", "freeze", *arguments, **variables)
    assert ran.status == 0, ran.log
    return ran.log


def refusal(site, *arguments):
    ran = site.run("chilpan", "freeze", *arguments)
    assert ran.status == 1 and "Traceback" not in ran.log, ran.log
    return ran.log


def frozen_files(site):
    files = (path for path in (site.root / "frozen").rglob("*") if path.is_file())
    return {path.relative_to(site.root).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def teacher(tmp_path_factory):
    """Only the teacher's machine has the library `heavy`."""
    folder = tmp_path_factory.mktemp("teacher")
    options = {"share": ["lessons/", "data/"], "pyodide": "https://pyodide.invalid/"}
    site = Site(folder / "course", ["en", "ko"], options=options)
    site.write("../site-packages/heavy.py", "")
    site.write("lessons/lesson.py", LESSON)
    site.write("lessons/helper.py", "RATE = 2\n")
    site.write("data/a.csv", "1\n20\n")
    site.write("docs/ko/labels.yml", "Loss: 손실\nRate $x$: 비율 $x$\n")
    for code in ("en", "ko"):
        site.page(f"{code}/index", PAGE)
    site.variables = {"PYTHONPATH": str(folder / "site-packages")}
    site.build(**site.variables)
    site.live = site.files()
    freeze(site, "docs/ko/index.md", **site.variables, API_TOKEN="first")
    return site


@pytest.fixture
def clone(teacher, tmp_path):
    site = Site(tmp_path)
    left_out = shutil.ignore_patterns(".cache", "site")
    shutil.copytree(teacher.root, tmp_path, ignore=left_out, dirs_exist_ok=True)
    return site


def without_values(files):
    """An entry holds no variables, so a frozen page sends none, and its examples do not run."""
    return {
        name: re.sub(rb' data-(example|url|values)="[^"]*"', b"", content)
        for name, content in files.items()
        if not re.search("assets/(examples|exercises|values)/", name)
    }


def test_a_windows_checkout_without_the_library_builds_the_same_site(teacher, clone):
    for name in [*frozen_files(clone), "data/a.csv", "lessons/lesson.py"]:
        (clone.root / name).write_bytes((clone.root / name).read_bytes().replace(b"\n", b"\r\n"))
    assert clone.build().count == 0
    assert any(name.startswith("assets/exercises/") for name in clone.files())
    assert not any(
        name.startswith(("assets/examples/", "assets/values/")) for name in clone.files()
    )
    built, live = without_values(clone.files()), without_values(teacher.live)
    assert built.keys() == live.keys()
    # A download carries the data file as it lies on this machine.
    different = {name for name in built if built[name] != live[name]}
    assert different == {"downloads/index.ipynb", "ko/downloads/index.ipynb"}
    assert "Total 42" in clone.text() and "손실" in clone.text("ko")


def test_freezing_again_gives_the_same_bytes_whatever_the_machine(teacher, clone):
    shutil.rmtree(clone.root / "frozen")
    clone.edit("mkdocs.yml", "languages:", "timeout: 0.001\n    languages:")
    freeze(clone, "index", **teacher.variables, API_TOKEN="second")
    assert frozen_files(clone) == frozen_files(teacher)


def test_prose_comments_and_labels_can_be_edited_without_the_data(clone):
    shutil.rmtree(clone.root / "data")
    clone.edit("docs/en/index.md", "Total `{value} total() * RATE`", "Sum `{value} total()*RATE`")
    clone.edit("docs/ko/index.md", "total() * RATE", "total()*RATE")
    clone.edit("lessons/helper.py", "RATE = 2", "# Chosen by hand.\nRATE = (2)")
    clone.edit("docs/ko/labels.yml", "손실", "오차 & 손해")
    log = clone.build().log
    assert "Sum 42" in clone.text()
    assert "오차 & 손해" in clone.article("ko").select_one("svg[font-family]").get_text()
    assert "If they do not fit, run: chilpan freeze docs/en/index.md" in log
    assert "offers no notebook: it needs data/a.csv, which is not on this machine" in log


def test_a_label_that_needs_a_new_drawing_fails_the_build(clone):
    clone.edit("docs/ko/labels.yml", "비율", "속도")
    assert "can give it '속도 $x$'; run: chilpan freeze docs/en/index.md" in clone.fail()


def test_two_texts_that_shared_a_translation_can_part():
    drawn = Figure("<text>가</text><text>가</text>", ("가", "가"))
    figure = Figure("<text>A</text><text>B</text>", ("A", "B"), frozen_translations=(drawn,))
    assert reworded(figure, ("가", "나")).content == "<text>가</text><text>나</text>"


def test_serve_runs_nothing_and_notices_every_change(clone):
    entry = (clone.root / ENTRY).read_text(encoding="utf-8")
    changes = [
        ("lessons/helper.py", "2", "3", "lessons/helper.py has changed"),
        ("data/a.csv", "20", "30", "data/a.csv has changed"),
        ("docs/en/index.md", "1 / 0", "2 / 0", "index.md:10: this page is frozen, but its code"),
        (ENTRY, '"format": 1', '"format": 2', f"{ENTRY}:1: it is in format 2"),
        (ENTRY, ' "code": {', '<<<<<<< HEAD\n "code": {', f"{ENTRY}:3: it holds the marks"),
        (ENTRY, '"value": "42"', '"value": 42', f"{ENTRY}:1: it is damaged"),
        (ENTRY, '"data/a.csv": ', '"../a.csv": ', "../a.csv is no file of the project"),
        (ENTRY, '"file": "', '"file": "../../', "is no picture"),
    ]
    with clone.serving() as server:
        for name, old, new, message in changes:
            server.shows("Total 42")
            clone.edit(name, old, new)
            server.shows(message)
            assert "chilpan freeze docs/en/index.md" in server.get()
            clone.edit(name, new, old)
        server.shows("Total 42")
        for name in ("data/b.csv", "settings.toml"):
            clone.write(name, "5")
            server.shows(f"{name} is new")
            (clone.root / name).unlink()
        assert "chilpan: running" not in server.log
        (clone.root / ENTRY).unlink()
        server.shows("No module named")
        clone.write(ENTRY, entry)
        server.shows("Total 42")


def test_a_failed_freeze_leaves_the_old_entry(teacher, clone):
    assert "No module named 'heavy'" in refusal(clone, "en/index.md")
    assert "Did you mean index.md?" in refusal(clone, "indx.md")
    assert frozen_files(clone) == frozen_files(teacher)


def test_an_interrupted_write_leaves_the_old_entry_whole(tmp_path, monkeypatch):
    entry, write = frozen.FrozenEntry(tmp_path, "a.md"), frozen.write_atomically
    old, new = (frozen.picture_name(content, ".png") for content in (b"old", b"new"))
    entry.write({"file": old}, {old: b"old"})

    def interrupted(path, data):
        if path.suffix == ".json":
            raise KeyboardInterrupt
        write(path, data)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(frozen, "write_atomically", interrupted)
        entry.write({"file": new}, {new: b"new"})
    assert entry.picture(entry.read()["file"]) == b"old"
    entry.write({"file": new}, {new: b"new"})
    with pytest.raises(AuthorError, match="is missing"):
        entry.picture(old)


def test_an_entry_holds_nothing_that_is_withheld(tmp_path):
    site = Site(tmp_path, options={"solutions": False})
    site.write(".env", "TOKEN=1234")
    site.lesson(
        '''
        open(".env").read()

        def twice(x):
            """
            >>> twice(2)
            4

            ### BEGIN HIDDEN TESTS
            >>> twice(len("MARKER"))
            12

            ### END HIDDEN TESTS
            """
            return 2 * x

        # %% removed tags=["remove-input", "remove-output"]
        print("marker".upper())
        __import__("os").path.exists("MARKER.txt")
        # %% shown
        print("in view", __file__)
        ''',
        """
        `{exercise} twice`

        /// solution
        `{output} "marker".upper()`
        ///

        `{cell} removed`

        `{cell} shown`
        """,
    )
    assert "No build will notice a change to .env" in freeze(site, "index.md")
    text = frozen_files(site)[ENTRY].decode()
    assert "in view lessons/lesson.py" in text and "twice(2)" in text
    assert not re.search(rf"MARKER|2 \* x|\.env|{tmp_path.name}", text)
    site.build()
    site.edit("docs/index.md", "lesson:", "solutions: true\nlesson:")
    assert "docs/index.md:8: this page is frozen, but this output was withheld" in site.fail()


def notebook_site(root, counts=(1, 2, 3, 4, 5)):
    warning = "/opt/lib/fit.py:3: UserWarning: MARKER\n  warn(\n"
    outputs = {
        "!pip install heavy": [new_output("stream", text="MARKER")],
        "import heavy, helper\nheavy.fit('rows.csv')": [
            new_output("stream", text="10%\r\x1b[1m100%\x1b[0m in /home/MARKER/data\n"),
            new_output("stream", name="stderr", text=warning),
            new_output("execute_result", {"text/plain": "[<matplotlib.lines.Line2D MARKER>]"}),
            new_output("display_data", {"image/gif": PIXEL}, metadata={"token": "MARKER"}),
            new_output("display_data", {"text/html": "<b>bold</b>", "text/plain": "MARKER"}),
        ],
        "heavy.secret()": [new_output("stream", text="MARKER")],
        "%time heavy.answer()": [new_output("stream", text="forty-two")],
        "heavy.fail()": [new_output("error", ename="OSError", evalue="no", traceback=["MARKER"])],
    }
    cells = [
        new_code_cell(source, execution_count=count, outputs=outputs[source])
        for source, count in zip(outputs, counts, strict=True)
    ]
    cells[2].metadata["tags"] = ["remove-cell"]
    site = Site(root, options={"notebooks": ["week/*.ipynb"], "share": ["week/"]})
    site.write("docs/index.md", "# Home")
    site.write("week/helper.py", "RATE = 1\n")
    site.write("week/rows.csv", "1\n")
    notebook = new_notebook(cells=[new_markdown_cell("# Training"), *cells])
    site.write("week/train.ipynb", nbformat.writes(notebook))
    return site


def test_saved_outputs_follow_the_rules_of_live_ones(tmp_path):
    site = notebook_site(tmp_path)
    freeze(site, "--as-saved", "week/train.ipynb")
    files = frozen_files(site)
    assert base64.b64decode(PIXEL) in files.values()
    assert b"MARKER" not in b"".join(files.values())
    site.edit("week/train.ipynb", "# Training", "# Fitting")
    site.edit("week/train.ipynb", "heavy.answer()", "heavy.answer()\\n# It takes a while.")
    assert site.build().count == 0
    article = site.article("week/train")
    assert all(text in article.text for text in ("100% in ~/data", "forty-two", "OSError: no"))
    assert article.b.text == "bold" and PIXEL in article.img["src"]
    assert "week/helper.py" in site.files()["downloads/week/train.ipynb"].decode()

    (tmp_path / "week/rows.csv").unlink()
    assert "offers no notebook: it needs week/rows.csv" in site.build().log
    site.edit("week/helper.py", "1", "2")
    assert "week/helper.py has changed" in site.fail()
    site.edit("week/train.ipynb", "heavy.secret()", "heavy.secret(1)")
    log = site.fail()
    assert "week/train.ipynb, cell 5: this page is frozen, but its code has changed" in log
    assert "chilpan freeze --as-saved week/train.ipynb" in log


@pytest.mark.parametrize(
    ("counts", "message"),
    [
        ((1, 2, 4, 5, 6), "cell 4: it ran as [4], where [3] was due"),
        ((1, 2, 3, None, 4), "cell 5: it was not run"),
    ],
)
def test_saved_outputs_must_be_of_one_run_in_order(tmp_path, counts, message):
    site = notebook_site(tmp_path, counts)
    assert f"week/train.ipynb, {message}" in refusal(site, "--as-saved", "week/train")
    assert not (tmp_path / "frozen").exists()


def test_data_that_was_frozen_on_a_mac_is_found(clone):
    clone.edit(ENTRY, "data/a.csv", unicodedata.normalize("NFD", "자료.txt"))
    clone.write("자료.txt", "other numbers")
    assert "자료.txt has changed" in clone.fail()


def test_format_1_still_builds(tmp_path):
    """Never write this entry anew: it stands for those that users have committed."""
    site = Site(tmp_path)
    shutil.unpack_archive(FORMAT_1, tmp_path)
    assert json.loads((tmp_path / ENTRY).read_bytes())["format"] == 1
    assert site.build().count == 0
    assert all(text in site.text() for text in ("Total 42", "ZeroDivisionError", "40", "Loss"))
    assert "손실" in site.text("ko")
    saved = site.article("week/train")
    assert saved.b.text == "bold" and PIXEL in saved.img["src"] and "forty-two" in saved.text

    (tmp_path / "frozen/index").rename(tmp_path / "frozen/old")
    assert "frozen/old/results.json belongs to no page" in site.fail()


def test_the_digest_of_code_is_the_same_on_every_python():
    code = """
class A(B, metaclass=C):
    async def f(self, a, /, *b, c=1.5, **d) -> None:
        match {**d, None: b"x"}:
            case {None: [*_]} | None: return u"é" f"{a=} {c!r:>{a}} {{" "x" f"{b:}"
"""
    assert of_code(code) == "cd7f618432916934fda77fa31caeb76a"


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("f(x)", "f(x);"),
        ("x = 1", "x = 1.0"),
        ("x[1:]", "x[:1]"),
        ("if a:\n  b\nc", "if a:\n  b\n  c"),
        ("%config A.b = 1", "%config A.b = 2"),
        ("%%writefile a\n# one", "%%writefile a\n# two"),
    ],
)
def test_other_code_has_another_digest(one, other):
    assert of_code(one, True) != of_code(other, True)
