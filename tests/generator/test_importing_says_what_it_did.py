"""`chilpan import`, short of a build: its conversions, its reports and its refusals."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor

import markdown
import pytest
from click.testing import CliRunner

from chilpan.commands.main import main
from chilpan.importing.lesson import Destination, convert
from tests.notebooks_to_import import code, notebook, text
from tests.sites import Site, parse


@pytest.fixture
def converted(tmp_path):
    def convert_cells(*cells, name="old"):
        (file := tmp_path / f"{name}.ipynb").write_text(notebook(*cells), encoding="utf-8")
        return convert(file, Destination(tmp_path / "course", tmp_path / "course/docs"))

    return convert_cells


def imports(site, name, content, *options):
    (file := site.root.parent / name).write_text(content, encoding="utf-8")
    arguments = ["import", str(file), "-f", str(site.root / "mkdocs.yml"), *options]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def contents(site):
    return {path: path.is_file() and path.read_bytes() for path in site.root.rglob("*")}


@pytest.mark.parametrize(
    ("source", "x", "note"),
    [
        ("%%time\n!ls\nx = 1", 1, "code below it is kept"),
        ("%time x = 2", 2, "%time is taken out"),
        ("x = %time 1 + 2", 3, "%time is taken out"),
        ("x = !ls", [], "x = !ls is commented out"),
        ("x = 1\n%timeit -n 2 -r 1 x = 2", 1, "is now Python"),
        ("y = 'a'\nx = !echo {y} $y", ["a a"], "is now Python"),
        ("x = %timeit -o 1", None, "`notebooks:`"),
        ("%run other.ipynb", None, "`notebooks:`"),
        ("def f():\n    return Out[1]", None, "only IPython has Out"),
        ("if True:\n    !pip install \\\n      tea\nx = 7 \\\n% 4", 3, "!pip install"),
        ("x = '''\n!kept\n# %% kept'''\nlen?", "\n!kept\n# %% kept", "len? is commented out"),
        ("pip install tea", None, "%pip install tea is commented out"),
        ("%%bash\nx=1", None, "with the rest of its cell"),
        ("#@title Tea\n%%time\nx = 4", 4, "%%time"),
        ("get_ipython().run_line_magic('cd', '/a')\nx = 5", 5, "%cd /a is commented out"),
        ("from google.colab import drive\ndrive.mount('/d')\nx = 6", 6, "drive.mount"),
        ("import asyncio\nx = await asyncio.sleep(0, '''a\nb''')", "a\nb", "awaits"),
        ("from __future__ import annotations\nx: Unknown = 8", 8, "__future__"),
        ("try:\n    import google.colab\nexcept ImportError:\n    x = 9\n%time !ls", 9, "!ls"),
        ("global x\nx = 10", 10, "global x is commented out"),
        ("x = ", None, "not valid Python"),
        ("def f():\n    open('/content/a.csv')", None, "/content/a.csv was not found"),
    ],
)
def test_ipythons_dialect_becomes_python_and_is_reported(converted, source, x, note):
    lesson = converted(code("x = None"), code(source))
    with ThreadPoolExecutor() as elsewhere:  # Playwright may be running an event loop here
        elsewhere.submit(exec, lesson.code, names := {}).result()
    assert names["x"] == x
    assert any("old.ipynb, cell 2" in line and note in line for line in lesson.notes)


def test_an_error_that_will_not_come_again_is_not_expected(converted):
    cells = code("x = 1", error="KeyboardInterrupt"), code("%cd /a", error="OSError")
    assert "raises-exception" not in converted(*cells).code


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("#tag a_b *c* \\*d\\*", "<p>#tag a_b <em>c</em> *d*</p>"),
        ("1) a\n2) b", "<ol><li>a</li><li>b</li></ol>"),
        ("~~a~~ `` `b` ``", "<p><del>a</del> <code>`b`</code></p>"),
        ("    a = '$x$'", "<pre><code>a = '$x$'</code></pre>"),
        ("(https://a.org/b_c)", '<p>(<a href="https://a.org/b_c">https://a.org/b_c</a>)</p>'),
        ("[a][1]\n\n[1]: https://a.org", '<p><a href="https://a.org">a</a></p>'),
        ("[next](02.ipynb) ![gone](gone.png) [up](#nowhere)", "<p>next gone up</p>"),
        ("<div>\n\n*a*", "<div><p><em>a</em></p></div>"),
        (
            "<table><tr><td>$a<b$</td><td>c</td></tr></table>",
            '<table><tr><td><span class="arithmatex">\\(a&lt; b\\)</span></td>'
            "<td>c</td></tr></table>",
        ),
        ("[a](https://a.org/$b$)", '<p><a href="https://a.org/$b$">a</a></p>'),
        ("<style>p {color: red}</style>\n\na", "<p>a</p>"),
        ("!!! a\n{b}", "<p>!!! a{b}</p>"),
        ("`{cell} a_b_` `{value}f()`", "<p><code>{cell} a_b_</code> <code>{value}f()</code></p>"),
        ("2$\\times$3", '<p>2<span class="arithmatex">\\(\\times\\)</span>3</p>'),
        ("> $$x\n> + y$$", '<blockquote><div class="arithmatex">\\[x+ y\\]</div></blockquote>'),
    ],
)  # fmt: skip
def test_markdown_reads_as_it_does_in_jupyter(converted, source, html):
    lesson = converted(text("# T"), text(source), text("End"))
    page = markdown.markdown(
        lesson.text.partition("# T")[2],
        extensions=["admonition", "attr_list", "fenced_code", *lesson.extensions],
        extension_configs={"pymdownx.arithmatex": {"generic": True}},
    )
    assert str(parse(page)).replace("\n", "") == f"{html}<p>End</p>"
    assert "`{" not in lesson.text


@pytest.mark.parametrize("tex", [r"$\nope$", r"\begin{align}a\nope\end{align}", r"$\eqref{gone}$"])
def test_a_formula_that_would_fail_the_build_is_shown_as_code(site, tex):
    assert imports(site, "a.ipynb", notebook(text(f"# A\n\n$x$\n\n{tex}"))).exit_code == 0
    site.build()
    assert len(site.article("a").select("math")) == 1
    assert tex.strip("$") in site.article("a").code.get_text()


@pytest.mark.parametrize(
    ("name", "module"),
    [("class", "lesson_class"), ("numpy", "lesson_numpy"), ("(1) 평균.v2", "lesson_1_평균_v2")],
)
def test_a_module_can_be_imported_and_hides_no_library(converted, name, module):
    assert converted(code("1"), name=name).module.name == f"{module}.py"


def test_only_the_files_that_the_code_names_are_copied(converted, tmp_path):
    for name in ("data/a.csv", "data/private.csv", "pics/b.png", "helper.py", ".env"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    lesson = converted(code("import helper\nDIR = 'data'"), code("DIR, 'a.csv', 'pics/*', '.env'"))
    names = {path.relative_to(tmp_path / "course").as_posix() for path in lesson.data}
    assert names == {"data/a.csv", "pics/b.png", "helper.py"}


def test_two_files_never_become_one(tmp_path):
    (file := tmp_path / "week/a.py").parent.mkdir()
    file.write_text("open('a.csv'), open('../a.csv')")
    to = Destination(tmp_path / "course", tmp_path / "course/docs")
    for folder in (tmp_path, file.parent):
        (folder / "a.csv").write_text("the same")
    assert len(convert(file, to).data) == 1
    (tmp_path / "a.csv").write_text("another")
    assert "open('a.csv'), open('a-files/a.csv')" in convert(file, to).code


def test_only_missing_settings_are_asked_for(tmp_path):
    site = Site(tmp_path / "course", nav=["a.md"], markdown_extensions=["attr_list"])
    (tmp_path / "a.csv").touch()
    content = notebook(text("# A\n[a](#A) $x$"), code("open('a.csv')"))
    first = imports(site, "a.ipynb", content).output
    assert "Wrote docs/a.md" in first and 'share: ["a.csv"]' in first and "arithmatex" in first
    assert "nav" not in first.partition("Add to")[2] and "attr_list" not in first
    assert "nav:\n    - b.md" in imports(site, "a.ipynb", content, "--name", "b").output


GOOD = notebook(code("open('a.csv')"))
IN_R = notebook(code("x <- 1"), kernelspec={"name": "ir", "display_name": "R"})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.ipynb",
            GOOD.replace("\n", "\n<<<<<<< HEAD\n", 1),
            "a.ipynb:2: the notebook is damaged",
        ),
        ("a.ipynb", "[]", "a.ipynb:1: this is JSON but no notebook"),
        ("a.ipynb", GOOD.replace('"source"', '"src"'), "cell 1: the notebook is damaged"),
        ("a.ipynb", json.dumps({"nbformat": 9}), "version 9"),
        ("a.ipynb", IN_R, "a.ipynb:17: this notebook is in R"),
        ("a.ipynb", GOOD.replace('"code"', '"Code"'), "'Code' is no cell_type"),
        ("a.py", "# %%\n1\n# %%\n2\0", "a.py:4: the cell is damaged"),
        ("a.R", "x <- 1", "only an .ipynb notebook, a .py script"),
        ("a.py", "\n", "no cell to import"),
        ("taken.ipynb", GOOD, "--name"),
        ("a.ipynb", GOOD, "differs from"),
    ],
    ids=range(11),
)
def test_a_refusal_names_its_cause_and_writes_nothing(site, name, content, message):
    site.write("docs/taken.md", "Mine")
    site.write("a.csv", "mine")
    site.write("a-files/a.csv", "mine too")
    site.write("../a.csv", "theirs")
    before = contents(site)
    ran = imports(site, name, content)
    assert ran.exit_code == 1 and message in ran.output
    assert contents(site) == before


def test_a_failed_write_is_undone(site, monkeypatch):
    def full(*_):
        raise OSError("the disk is full")

    site.write("../data/a.csv", "1")
    monkeypatch.setattr(shutil, "copyfile", full)
    before = contents(site)
    assert "disk is full" in imports(site, "a.py", "open('data/a.csv')").output
    assert contents(site) == before
