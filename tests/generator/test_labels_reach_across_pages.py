"""A reference finds its section, equation or figure in any page of its language."""

import json

from tests.chapters import Book, write_notebook
from tests.sites import Site

LOSS = """# Loss

## Squares {#squares}

$$L = e^2 \\label{loss}$$

A plot.
/// figure-caption
    attrs: {id: bowl}
A bowl.
///
"""
REFERENCES = "[](#squares), [there](#squares), [](#bowl), \\eqref{loss}, $a \\ref{loss}$."


def test_notebooks_and_ordinary_pages_share_their_labels(tmp_path):
    notebook = ["(First_Steps)=\n# Steps\n## Squares", "{numref}`bowl` {eq}`loss`"]
    other = "[](#First_Steps) [](loss.md#squares) [](loss.md)"
    book = Book(tmp_path, {"w/a.ipynb": notebook, "docs/loss.md": LOSS, "docs/b.md": other})
    assert book.links("w/a.md") == [
        ("Loss, Figure 1", "../loss.md#bowl"),
        ("Loss (1)", "../loss.md#equation-loss"),
    ]
    assert book.links("b.md") == [
        ("Steps", "w/a.md#label-first-steps"),
        ("Squares", "loss.md#squares"),
        ("Loss", "loss.md"),
    ]


def test_a_label_is_not_taken_for_a_heading_of_that_name(tmp_path):
    files = {"a.ipynb": ["## Loops\n{ref}`loops`"], "b.ipynb": ["(loops)=\n# All about loops"]}
    assert Book(tmp_path, files).links("a.md") == [("All about loops", "b.md#label-loops")]


def test_a_pages_own_label_comes_first(tmp_path):
    book = Book(tmp_path, {"docs/a.md": LOSS, "docs/b.md": LOSS + REFERENCES})
    assert [text for text, _ in book.links("b.md")] == ["Squares", "there", "Figure 1", "(1)"]
    assert all(href.startswith("#") for _, href in book.links("b.md")) and not book.problems


def test_unknown_and_doubled_labels_name_their_places(tmp_path):
    wrong = (
        "[](#bowk)\n\n\\eqref{los}\n\n[](#bowl)\n\n\\eqref{loss}\n\n[](#x)\n\n# A {#x}\n# B {#x}"
    )
    book = Book(tmp_path, {"docs/a.md": LOSS, "docs/b.md": LOSS, "docs/c.md": wrong})
    assert sorted(book.problems) == [
        "docs/c.md:12: the label x is also at docs/c.md:11",
        "docs/c.md:1: #bowk is no label on any page. Did you mean bowl?",
        "docs/c.md:3: there is no \\label{los} on any page. Did you mean loss?",
        "docs/c.md:5: #bowl is on more than one page, at docs/a.md:9 and docs/b.md:9; rename one",
        "docs/c.md:7: \\label{loss} is on more than one page, at docs/a.md:5 and docs/b.md:5; "
        "rename one",
    ]


def test_each_language_has_its_own_and_no_stored_page_is_stale(tmp_path):
    site = Site(tmp_path, ["en", "ko"], site_url="https://a.org/", validation={"anchors": "warn"})
    site.write("lessons/lesson.py", "")
    site.write("docs/en/loss.md", LOSS)
    site.write("docs/ko/loss.md", LOSS.replace("Loss", "손실").replace("Squares", "제곱"))
    for code in ("en", "ko"):
        site.page(f"{code}/index", f"# A\n\n{REFERENCES} `{{value}} 1`")
    site.build()
    assert "제곱, there, 손실, 그림 1, 손실 (1), a1." in site.text("ko")
    assert site.article("ko").select_one("a.chilpan-math")["href"] == "loss/#equation-loss"
    for code in ("en", "ko"):
        site.edit(f"docs/{code}/loss.md", "$$L", "$$e \\label{error}$$\n\n$$L")
    site.build()
    assert "Squares, there, Loss, Figure 1, Loss (2), a2." in site.text()
    cells = json.loads(site.files()["downloads/index.ipynb"])["cells"]
    assert "[Loss, Figure 1](https://a.org/loss/#bowl), Loss (2)" in str(cells)
    site.edit("docs/ko/loss.md", "id: bowl", "id: dish")
    assert "docs/ko/index.md:6: #bowl is no label" in site.fail()


def test_a_wrong_label_in_a_notebook_is_only_a_warning(site):
    site.edit("mkdocs.yml", "languages: []", "notebooks: ['*.ipynb']")
    write_notebook(site.root / "a.ipynb", "# A", "See {ref}`this <gone>` and {eq}`lost`.")
    site.write("docs/b.md", "---\nimported_from: b.ipynb\n---\n[](#gone)")
    ran = site.run("mkdocs", "build")
    assert ran.status == 0 and "a.ipynb, cell 2: #gone is no label" in ran.log
    assert "docs/b.md:4: #gone" in ran.log and "See this and (lost)." in site.text("a")


def test_a_served_page_follows_another_pages_edit(site):
    site.write("docs/loss.md", LOSS)
    site.write("docs/index.md", f"# A\n\n{REFERENCES}")
    with site.serving() as server:
        server.shows("Loss (1)")
        site.edit("docs/loss.md", "$$L", "$$e \\label{error}$$\n\n$$L")
        server.shows("Loss (2)")
