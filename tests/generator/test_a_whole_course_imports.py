"""`chilpan import` on a folder: its weeks stay apart, and IPython's dialect keeps its values."""

import pytest
from click.testing import CliRunner

from chilpan.commands.main import main
from tests.notebooks_to_import import code, notebook, png, text
from tests.sites import Site

CONTENTS = "root: Index\nchapters:\n- file: w2/lab\n- file: w1/lab\n- file: dialect\n"
DIALECT = {
    "%run settings.py  # the rate\nRATE": "0.25",
    "%env CUP=large\nimport os\nos.environ['CUP']": "env: CUP=large 'large'",
    "n = 3\n!echo cups {n}": "cups 3",
    "max(6, 7)": "7",
    "[].sort()": "",
    "_ * 2": "14",
    "__builtins__.len('ab')": "2",
    "ls, cat, dog = 1, 5, 2": "",
    "ls": "1",
    "cat - dog": "3",
    "%pylab inline\nint(arange(4).sum())": "6",
    "%cd w1\nopen('data.csv').read()": "'one'",
}


def lab(other):
    return notebook(
        text(f"# Lab\n[other](../{other}/lab.ipynb#Result) [up](../Index.ipynb) ![](cup.png)"),
        text("## Result"),
        code("import sys\nsys.path.append('..')\nimport common, week", "hide-cell"),
        code("print(open('data.csv').read(), week.NAME, common.UNIT)"),
    )


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("whole") / "course")
    site.write("docs/index.md", "# Home")
    files = {
        "_toc.yml": CONTENTS,
        "Index.ipynb": notebook(text("# Contents")),
        "dialect.md": "".join(f"```{{code-cell}}\n{source}\n```\n" for source in DIALECT),
        "settings.py": "RATE = 0.25",
        "common.py": "get_ipython().run_line_magic('matplotlib', 'inline')\nfrom units import UNIT",
        "units.py": "UNIT = 'ml'",
    }
    for week, other, name in [("w1", "w2", "one"), ("w2", "w1", "two")]:
        files |= {f"{week}/lab.ipynb": lab(other), f"{week}/week.py": f"NAME = {name!r}"}
        files[f"{week}/data.csv"] = name
    for name, content in files.items():
        site.write(f"../old/{name}", content)
    for week in ("w1", "w2"):
        (site.root / f"../old/{week}/cup.png").write_bytes(png("teal"))
    arguments = ["import", str(site.root.parent / "old"), "-f", str(site.root / "mkdocs.yml")]
    site.told = CliRunner().invoke(main, arguments, catch_exceptions=False).output
    with (site.root / "lessons/w1_lab.py").open("a") as module:
        module.write("# %% [markdown]\n# New words\n# %%\nprint('new')\n")
    site.log = site.build().log
    return site


def outputs(article):
    texts = (block.select("samp") for block in article.select("div.chilpan"))
    return [" ".join(each.get_text().strip() for each in text) for text in texts]


@pytest.mark.parametrize(("week", "other", "name"), [("w1", "w2", "one"), ("w2", "w1", "two")])
def test_each_week_keeps_its_data_its_helper_and_its_links(course, week, other, name):
    page = course.article(f"{week}/lab")
    assert outputs(page)[-1] == f"{name} {name} ml"
    assert page.find("a", string="other")["href"] == f"../../{other}/lab/#result"
    assert page.find("a", string="up")["href"] == "../../contents/"
    assert (course.root / "site" / week / "lab" / page.img["src"]).is_file()
    assert "import common" in page.select_one("details:not([open])").get_text()


def test_the_hints_come_once_and_in_the_books_order(course):
    pages = ("contents", "w2/lab", "w1/lab", "dialect")
    assert "  nav:\n" + "".join(f"    - {page}.md\n" for page in pages) in course.told
    assert course.told.count("share:") == 1


def test_ipythons_dialect_gives_a_kernels_values(course):
    assert outputs(course.article("dialect")) == list(DIALECT.values())


def test_a_cell_that_was_added_and_shows_nowhere_is_told_of(course):
    text, cell = (line for line in course.log.splitlines() if "shows nowhere" in line)
    assert "lessons/w1_lab.py:" in text and "prose belongs in docs/w1/lab.md" in text
    assert "put `{cell} NAME` in docs/w1/lab.md" in cell


def test_pages_translations_and_drafts_are_no_chapters(tmp_path):
    site = Site(tmp_path, ["en", "ko"], options={"notebooks": ["*.ipynb"]})
    site.write("lab.ipynb", notebook(text("# Lab"), code("1")))
    site.write("next/exam.ipynb", notebook(text("# Exam"), draft=True))
    site.write("notes.md", "---\nlesson: 3\nsolutions: false\n---\n```{solution} a\nSECRET\n```")
    site.write("docs/ko/about.md", "# 소개")
    for folder in ("docs/ko", "old"):
        site.write(f"{folder}/lab.md", '---\nlesson: "lab.ipynb"\n---\n# 실습')
    before = set(tmp_path.rglob("*.md"))

    def imports(source):
        arguments = ["import", str(source), "--name", "new", "-f", str(tmp_path / "mkdocs.yml")]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    refused = imports(tmp_path / "docs/ko/lab.md")
    assert refused.exit_code == 1 and "it is a translation of lab.ipynb" in refused.output
    assert imports(tmp_path).output.count(".md is left out, as") == 3
    lab, notes = sorted(set(tmp_path.rglob("*.md")) - before)
    assert (lab, notes) == (tmp_path / "docs/en/new/lab.md", tmp_path / "docs/en/new/notes.md")
    assert "solutions: false" in notes.read_text() and "SECRET" not in notes.read_text()
