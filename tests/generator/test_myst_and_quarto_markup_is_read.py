"""A notebook's MyST and Quarto markup becomes the site's, and plain prose is left alone."""

import json

import pytest

from tests.chapters import Book, write_notebook

MYST, QUARTO = "(top)=\n# Tea", "# Tea {#sec-tea}"


@pytest.fixture
def read(tmp_path):
    def read(*cells, warns=()):
        book = Book(tmp_path, {"a.ipynb": list(cells), "p.png": "picture", "part.md": "*Part*"})
        assert len(book.warnings) == len(warns) and not book.problems, book.warnings
        assert all(words in told for words, told in zip(warns, book.warnings, strict=True))
        return book.html("a.md")

    return read


def words(element):
    return " ".join(element.get_text(" ").split())


@pytest.mark.parametrize(
    ("title", "source", "selector", "text"),
    [
        (MYST, ":::{tip}\nWarm *it*.\n:::", ".admonition.tip", "Tip Warm it ."),
        (MYST, "```{seealso} Cups\nand pots\n```", ".info", "See also Cups and pots"),
        (MYST, '```{admonition} A "b" $x$\n:class: tip\nc\n```', ".tip", 'A "b" x c'),
        (MYST, "```{note}\n---\nclass: dropdown\n---\na\n```", "details.note", "Note a"),
        (MYST, "::::{dropdown} Why\n:open:\n:::{hint}\na\n:::\n::::", "[open] .tip", "Hint a"),
        (MYST, "- ```{note}\n  a\n  ```", "li .note", "Note a"),
        (MYST, "```{code-block} python\n:lineno-start: 3\nx = '$a$'\n```", "pre", None),
        (MYST, "```{epigraph}\nSip.\n\n-- Lu Yu\n```", "blockquote", "Sip. — Lu Yu"),
        (MYST, "```{figure} /p.png\n:name: pot\n*Pot*\n```", "figure:has(img)", "Figure 1. Pot"),
        (MYST, "```{image} p.png\n:width: 50%\n```", "img[style='width: 50%']", ""),
        (MYST, "```{list-table}\n:header-rows: 1\n* - a\n  - b\n* - c\n  - d\n```", "tbody", "c d"),
        (MYST, "```{raw} html\n<p id='x'>a</p>\n```\n```{raw} latex\nb\n```", "#x", "a"),
        (MYST, "```{only} html\na\n```\n```{only} latex\nb\n```", "p:last-child", "a"),
        (MYST, "a\n% b\n```{index} single: c\n```\n```{tableofcontents}\n```", "p:last-child", "a"),
        (MYST, "{index}`Leaves <single: x>` {kbd}`C` {func}`~a.b`", "p", "Leaves C b"),
        (MYST, "```{include} part.md\n```", "em", "Part"),
        (MYST, "Pot\n: Holds tea", "dl", "Pot Holds tea"),
        (MYST, "{ref}`Top` {ref}`up <top>`", "p", "Tea up"),
        (MYST, "{eq}`b`\n\n```{math}\n:label: a\nx &= 1\n```\n\n$$y$$ (b)", "a", "(2)"),
        (QUARTO, "::: {.callout-tip}\n## Heat\na\n:::", ".tip", "Heat a"),
        (QUARTO, '::: {.callout-note collapse="true"}\na\n:::', "details", "Note a"),
        (QUARTO, "::: callout-tip\n::: {.x}\na\n:::\nb\n:::\nc", ".tip", "Tip a b"),
        (QUARTO, '::: {.content-hidden when-format="html"}\nb\n:::\na', "p", "a"),
        (QUARTO, "@fig-p, @Sec-tea.\n\n![A pot](p.png){#fig-p width=50%}", "p", "Figure 1 , Tea ."),
        (QUARTO, "@eq-a를\n\n$$\nx\n$$ {#eq-a}", "p", "(1) 를"),
        (QUARTO, "| a |\n|---|\n| b |\n\n: Cups {#tbl-c}", "figcaption", "Table 1. Cups"),
        (QUARTO, "@sec-tea---so", "p", "Tea —so"),
        (QUARTO, "```{sh}\nx = '$a$'\n```", "pre", None),
        (QUARTO, "a^[Hot *tea*]", ".footnote em", "tea"),
    ],
)  # fmt: skip
def test_markup_becomes_the_sites(read, title, source, selector, text):
    found = read(title, source).select_one(selector)
    assert found.get_text().strip() == "x = '$a$'" if text is None else words(found) == text


@pytest.mark.parametrize(
    "source",
    [
        "%timeit is a magic,\n% of them are",
        "Write to kim@sec-office.org or @figaro.",
        "(a + b)=",
        "Rate\n: how far a step goes",
        "The class [^abc] and x^[2]",
        "(a+b)*가중치 + (c+d)*편향",
        "a\n\n:::\n\n+++",
    ],
)
def test_plain_prose_that_looks_like_markup_is_kept(read, source):
    assert words(read("# Tea", source)) == " ".join(["Tea", *source.split()])


def test_words_after_a_formula_are_no_label_in_plain_prose(read):
    assert words(read("# Tea", "$$x$$ (why)")) == "Tea x (why)"


def test_an_exercise_and_its_solution_span_cells(read):
    page = read(
        "```{exercise-start}\n:label: brew\n```\nBrew.",
        ">>> brew = 1",
        "```{exercise-end}\n```\n```{solution-start} brew\n:class: dropdown\n```\n- So",
        ">>> brew = 2",
        "Done.\n```{solution-end}\n```\nAfter {ref}`brew`.",
    )
    assert words(page.select_one(".question")) == "Exercise 1 Brew. …"
    assert words(page.details) == "Solution to Exercise 1 So … Done."
    assert words(page.find_all("p", recursive=False)[-1]) == "After Exercise 1 ."


def test_a_download_has_the_text_of_such_a_box_as_prose(site):
    site.edit("mkdocs.yml", "languages: []", "notebooks: ['*.ipynb']\n    share: ['*.ipynb']")
    start = "# Tea\n```{solution-start}\n:class: dropdown\n:label: so\n```\nSo:"
    write_notebook(site.root / "a.ipynb", start, ">>> 1", "Done.\n```{solution-end}\n```\nAfter.")
    site.build()
    cells = json.loads(site.files()["downloads/a.ipynb"])["cells"]
    sources = ["".join(cell["source"]) for cell in cells]
    assert sources[0] == "# Tea\n\n**Solution**\n\nSo:" and sources[-2:] == ["1", "Done.\n\nAfter."]


def test_a_callout_spans_cells_and_a_cell_has_a_caption(read):
    code = '>>> #| label: fig-heat\n#| fig-cap: "Heat, by *time*"\n1'
    page = read(QUARTO, "::: {.callout-note}\nSee @fig-heat.", code, ":::\nAfter.")
    assert words(page.select_one(".note")) == "Note See Figure 1 . … Figure 1. Heat, by time"


def test_footnotes_reach_across_cells_and_keep_apart(read):
    page = read("a[^1] b[^far]\n\n[^1]: First", ">>> 1", "c[^1]\n\n[^1]: Second\n\n[^far]: Far")
    notes = [page.find(id=mark["href"][1:]) for mark in page.select(".footnote-ref")]
    assert [words(note).split()[0] for note in notes] == ["First", "Far", "Second"]


def test_what_is_not_supported_is_named_and_never_raw(read):
    page = read(
        MYST,
        "```{sparkle} x\n:much: 2\n*Shiny*\n```",
        "{glow}`warm` {cite}`lu760`",
        warns=["a.ipynb, cell 2: the sparkle directive", "cell 3: the glow role", "the cite role"],
    )
    assert words(page) == "Tea Shiny warm [lu760]"
    page = read(QUARTO, "[@lu760] {{< var pot >}}", warns=["citation [@lu760]", "var shortcode"])
    assert words(page) == "Tea [lu760]"


@pytest.mark.parametrize(
    ("source", "selector", "text"),
    [
        ("*학습률(lr)*이 크다", "em", "학습률(lr)"),
        ("**`fit()`**을 부른다", "strong code", "fit()"),
        ("**[문서](https://a.org)**를 본다", "strong a", "문서"),
        ("<center>**표 1**</center>", "strong", "표 1"),
        ("**96%**의 `**a)**의`", "strong + code", "**a)**의"),
    ],
)
def test_emphasis_ends_before_a_particle(read, source, selector, text):
    assert read(source).select_one(selector).string == text


def test_a_warning_names_its_line_in_a_text_file(tmp_path):
    book = Book(tmp_path, {"a.qmd": "# Tea\n\n$$\nx\n$$\n\n[@lu760]\n"})
    assert [each.partition(": ")[0] for each in book.warnings] == ["a.qmd:7"]


def test_a_div_that_is_not_for_the_web_hides_its_cells_and_pictures(tmp_path):
    cells = ['::: {.content-visible when-format="pdf"}\n![](p.png)', ">>> 1", "a\n:::\nAfter"]
    book = Book(tmp_path, {"a.ipynb": [QUARTO, *cells], "p.png": "picture"})
    assert words(book.html("a.md")) == "Tea After" and not book.chapters["a.ipynb"].pictures


def test_a_title_below_other_text_is_the_pages(tmp_path):
    book = Book(tmp_path, {"a.ipynb": ["*From a book*", "# Tea: `hot`"]})
    assert book.pages["a.md"].meta["title"] == "Tea: hot"
