"""`chilpan init`: which files become pages, in what order, and that the site then builds."""

import pytest
import yaml
from click.testing import CliRunner

from chilpan.build.layout import find_chapters
from chilpan.commands.main import main
from tests.notebooks_to_import import code, notebook, text

LAB = notebook(text("# Lab"), code("6 * 7"))


def init(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(content, encoding="utf-8")
    return CliRunner().invoke(main, ["init", str(root)], catch_exceptions=False)


def config(root):
    return yaml.safe_load((root / "mkdocs.yml").read_text(encoding="utf-8"))


def pages(root):
    patterns = config(root)["plugins"][1]["chilpan"]["notebooks"]
    return {
        path.relative_to(root).as_posix() for path in find_chapters(root, patterns, root / "site")
    }


def test_files_are_in_natural_order_and_only_chapters_count(tmp_path):
    chapters = {"Index.ipynb": LAB, "w2/a [1].py": "# %%\n1", "w2/b.ipynb": LAB, "w10/a.md": "# A"}
    others = ["w2/_build/b.ipynb", "w2/.ipynb_checkpoints/b.ipynb", "env/a.ipynb", "env/pyvenv.cfg"]
    others += ["README.md", "LICENSE.md", "w2/helper.py", "w2/b.md"]
    others += ["submitted/kim/ps1/b.ipynb", "w2/autograded/kim/ps1/b.ipynb"]
    init(tmp_path, chapters | dict.fromkeys(others, ""))
    assert config(tmp_path)["nav"] == [
        "Index.ipynb",
        {"w2": ["w2/a [1].py", "w2/b.ipynb"]},
        {"w10": ["w10/a.md"]},
    ]
    assert pages(tmp_path) == set(chapters)
    assert "share" not in config(tmp_path)["plugins"][1]["chilpan"]


def test_what_git_ignores_is_no_page(tmp_path):
    files = dict.fromkeys(["lab.ipynb", "lab_answers.ipynb", "exams/final.ipynb"], LAB)
    said = init(tmp_path, files | {".gitignore": "*_answers.ipynb\nexams/\n"}).output
    assert pages(tmp_path) == {"lab.ipynb"}
    assert "lab_answers.ipynb is left out, as .gitignore lists it" in said


JUPYTER_BOOK = """
root: intro
parts:
  - caption: Tea
    chapters:
      - file: lab
        sections: [{glob: more/*}]
      - {url: "https://example.org", title: Shop}
      - file: gone
"""
MYST = """
project:
  title: Brewing
  toc:
    - file: intro.md
    - title: Tea
      children:
        - {file: lab.ipynb, children: [{pattern: more/*.md}]}
        - {url: "https://example.org", title: Shop}
        - file: gone.md
"""
QUARTO = """
book:
  title: Brewing
  chapters:
    - intro.md
    - part: Tea
      chapters:
        - {part: lab.ipynb, chapters: [more/2.md, more/10.md]}
        - {href: "https://example.org", text: Shop}
        - gone.qmd
"""


@pytest.mark.parametrize(
    "tables",
    [
        {"_toc.yml": JUPYTER_BOOK, "_config.yml": "title: Brewing"},
        {"myst.yml": MYST},
        {"_quarto.yml": QUARTO},
    ],
)
def test_a_table_of_contents_gives_the_pages_and_the_title(tmp_path, tables):
    chapters = {"intro.md": "# Hello", "lab.ipynb": LAB, "more/10.md": "", "more/2.md": ""}
    files = chapters | tables | {"draft.md": "", "answers.ipynb": LAB}
    ran = init(tmp_path, {f"b/{name}": content for name, content in files.items()})
    lab = {"Lab": ["b/lab.ipynb", "b/more/2.md", "b/more/10.md"]}
    assert config(tmp_path)["nav"] == [
        "b/intro.md",
        {"Tea": [lab, {"Shop": "https://example.org"}]},
    ]
    assert pages(tmp_path) == {f"b/{name}" for name in chapters}
    assert config(tmp_path)["site_name"] == "Brewing" and "gone" in ran.output


@pytest.mark.parametrize(
    ("files", "language"),
    [
        ({"a.ipynb": notebook(text("# 평균\nNumPy로 평균을 구합니다."))}, "ko"),
        ({"a.ipynb": LAB}, "en"),
        ({"a.ipynb": LAB, "_quarto.yml": "lang: de-CH"}, "de"),
    ],
)
def test_the_language_is_the_books_or_its_proses(tmp_path, files, language):
    init(tmp_path, files)
    assert config(tmp_path)["theme"]["language"] == language


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.ipynb": LAB, "mkdocs.yml": "mine"}, "mkdocs.yml exists"),
        ({"helper.py": "1"}, "holds no notebook"),
        ({"a.ipynb": LAB, "_toc.yml": "root: a\nb: c: d"}, "_toc.yml:2: the table of contents"),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, files, message):
    ran = init(tmp_path, files)
    assert ran.exit_code == 1 and message in ran.output
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_the_site_builds_has_a_root_and_leaves_the_authors_folders_alone(site):
    site.root /= "course"
    mine = {"docs/marks.csv": "private", "site/notes.txt": "mine"}
    init(site.root, {"docs/1장 실습.ipynb": LAB, "docs/2.md": "# Two", **mine})
    site.build()
    built = site.root / config(site.root)["site_dir"]
    assert "42" in (built / "docs/1장 실습/index.html").read_text(encoding="utf-8")
    assert "url=docs/1%EC%9E%A5%20%EC%8B%A4%EC%8A%B5/" in (built / "index.html").read_text()
    assert not list(built.rglob("marks.csv")) and (site.root / "site/notes.txt").exists()


def test_what_a_build_writes_is_kept_out_of_git(tmp_path):
    said = init(tmp_path / "new", {"lab.ipynb": LAB, "site/mine.txt": ""}).output
    lines = (tmp_path / "new/.gitignore").read_text().splitlines()
    assert {"/.cache/", "/mkdocs-site/"} <= set(lines) and "/site/" not in lines
    assert "mkdocs gh-deploy" in said and said.endswith("upload mkdocs-site/.\n")

    said = init(tmp_path / "old", {"lab.ipynb": LAB, ".gitignore": ".cache"}).output
    assert (tmp_path / "old/.gitignore").read_text() == ".cache"
    assert ".gitignore: /site/" in said and ".cache" not in said
