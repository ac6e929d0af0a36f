"""A notebook's links lead where they did in Jupyter, and its pictures are published with it."""

import unicodedata
from urllib.parse import unquote

import pytest

from chilpan.importing.lesson import Destination, convert
from chilpan.importing.writing import write
from tests.chapters import Book, write_notebook

HEADINGS = ["# Lab", "## ``*args`` and ``**kw``: Any", "## 결과: 확인", "## Newton's law", "## Lab"]


@pytest.mark.parametrize(
    ("fragment", "title"),
    [
        ("*args-and-**kw:-Any", "*args and **kw: Any"),
        ("결과:-확인", "결과: 확인"),
        ("%EA%B2%B0%EA%B3%BC:-%ED%99%95%EC%9D%B8", "결과: 확인"),
        ("newtons-law", "Newton's law"),
        ("lab-1", "Lab"),
        ("My_Spot", "here"),
    ],
)
def test_a_link_keeps_its_anchor(tmp_path, fragment, title):
    url = f"../w2/lab.ipynb#{fragment}"
    files = {"w1/lab.ipynb": [f'[a]({url}) <a href="{url}">b</a>']}
    book = Book(tmp_path, files | {"w2/lab.ipynb": [*HEADINGS, '<b id="My_Spot">here</b>']})
    (page, anchor), in_html = (href.split("#") for _, href in book.links("w1/lab.md"))
    assert page == "../w2/lab.md" and in_html == ["../../w2/lab/", anchor]
    found = book.html("w2/lab.md").find(id=unquote(anchor))
    assert found.get_text() == title and found.name != "h1"


def test_a_page_is_found_by_any_of_its_names(tmp_path):
    links = "[1](b.html) [2](b.md) [3](b) {doc}`b` [5](docs/help.md#Ask-Us) [6](docs/help.md#why)"
    files = {"a.ipynb": [links], "b.ipynb": ["# Bee"], "docs/help.md": "## Ask Us {#ask}\n## Why"}
    assert Book(tmp_path, files).links("a.md") == [
        *((text, "b.md") for text in ("1", "2", "3", "Bee")),
        *(("5", "help.md#ask"), ("6", "help.md#why")),
    ]


def test_pictures_are_published_unless_they_are_private(tmp_path):
    (root := tmp_path / "course").mkdir()
    (tmp_path / "out.png").write_text("outside")
    files = {unicodedata.normalize("NFD", "그림.png"): "shown", ".keep/a.png": "x", "no.png": "y"}
    files["a.ipynb"] = ['![](그림.png) ![](../out.png) <img src=".keep/a.png"> ![](no.png)']
    book = Book(root, files, share=["!no.png"])
    assert book.chapters["a.ipynb"].pictures == {"a/그림.png": b"shown"}
    assert len(book.warnings) == 3


def test_another_file_is_published_only_if_it_is_shared(site):
    site.edit("mkdocs.yml", "languages: []", "notebooks: ['*.ipynb']")
    site.write("w/tea.csv", "cups")
    write_notebook(site.root / "w/a.ipynb", "[the *data*](tea.csv)")
    assert "w/a.ipynb, cell 1: only the text" in (log := site.fail("--strict"))
    assert "`share`: [w/tea.csv]" in log
    site.edit("mkdocs.yml", "notebooks:", "share: [w/tea.csv]\n    notebooks:")
    site.build()
    link = site.article("w/a").find("em", string="data").parent
    assert (site.root / "site/w/a" / link["href"]).read_text() == "cups"


def test_an_import_links_only_to_the_page_of_that_very_notebook(tmp_path):
    to, links = (
        Destination(tmp_path, tmp_path / "docs"),
        "[a](../w2/lab.ipynb#Lab-1) [b](Index.ipynb)",
    )
    to.pages.mkdir()
    (to.pages / "index.md").write_text("# Home")
    for path in ("w1/lab", "w2/lab", "w1/Index"):
        write_notebook(tmp_path / f"{path}.ipynb", *HEADINGS)
    write_notebook(notes := tmp_path / "w1/notes.ipynb", links)
    write([convert(tmp_path / "w1/lab.ipynb", to)])
    assert convert(notes, to).text.endswith("\na b\n")
    write([second := convert(tmp_path / "w2/lab.ipynb", to, "second")])
    assert convert(notes, to).text.endswith("\n[a](second.md#lab-2) b\n")
    assert "## Lab {#lab-2}" in second.text
