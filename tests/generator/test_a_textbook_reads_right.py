"""Numbered equations and figures, macros, figures in both themes, and paper."""

import json
import re

import pytest
from markdown import Markdown

from chilpan.read.extension import Directives
from chilpan.read.page import read_page
from chilpan.render.html import PageContent
from chilpan.render.math import bad_formulas, typeset
from chilpan.run.fill import FilledPage
from tests.sites import Site, hosted, parse

LESSON = r"""
import matplotlib.pyplot as plt
from matplotlib.patheffects import withStroke

def styled():
    with plt.style.context("ggplot"):
        _, axes = plt.subplots(figsize=(5, 2.5))
        axes.plot([0, 1], color="k", linewidth=7, label="Line")
        axes.set_xlabel("Epoch")
        axes.legend()

def data():
    figure, (left, right) = plt.subplots(1, 2, figsize=(5, 2.5))
    left.scatter([0, 1, 2], [0, 1, 2], c=[0, 1, 2], cmap="gray")
    left.text(0.5, 1.5, "한글", path_effects=[withStroke(linewidth=3, foreground="w")])
    left.set_title(r"$\mathcal{L}$, $\mathbb{E}\left[\sum_i \frac{a}{b}\right]$")
    right.plot([0, 1], color="k", linewidth=5)
    right.plot([1, 0], color="0.1", linewidth=4)
    right.plot([0.5], [0.2], "ko", label="Far outside")
    figure.tight_layout()
    right.legend(loc="upper left", bbox_to_anchor=(1, 1))

class Wide:
    def _repr_html_(self):
        return "<table>" + ("<tr>" + "<td>0.123456</td>" * 16 + "</tr>") * 2 + "</table>"
"""
PAGE = r"""
# A $\frac{1}{2}$ step

Ahead: \eqref{second}을(를), $\eqref{first}$, \ref{star}; [](#data)을(를). قيمة `{value} -1.5` هنا

$$\newcommand{\half}[1]{\frac{#1}{2}} \DeclareMathOperator*{\argmax}{arg\,max}$$

\begin{equation}
\begin{split} a &= \half{x} \label{first} \\ &= `{value} 0.5:.0%` \end{split}
\end{equation}

## Roots $\sqrt{x+1}$ and $x^2$

$$\argmax_{x \in \R} \norm{x} \label{second}$$
and with no blank line
$$\cancel{2} \boxed{x} \mbox{ if $x$ is as in \eqref{first}} \tag{$\star$} \label{star}$$

`{output} styled()`
/// figure-caption
Styled.
///

`{output} data()`
/// figure-caption
    attrs: {id: data}
Data.
///

`{show} print("word " * 40, -1.5, "\n" + "x" * 200)`

`{output} Wide()`

`{slider} n * 2 for n in range(3)`
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = Site(
        tmp_path_factory.mktemp("textbook"),
        languages=["ko", "ar"],
        options={
            "share": ["lessons/*.py"],
            "macros": {"R": r"\mathbb{R}", "norm": r"\lVert #1 \rVert"},
        },
        theme={
            "name": "material",
            "font": False,
            "features": ["content.code.copy"],
            "palette": {"scheme": "slate"},
        },
    )
    site.write("lessons/lesson.py", LESSON)
    site.page("ko/index", PAGE)
    site.page("ar/index", PAGE)
    site.build()
    return site


@pytest.fixture
def visit(built, tab):
    with hosted(built.root / "site") as url:
        yield lambda path="": tab.goto(url + path) and tab


def read(text):
    return read_page(
        "a.md", text, ["toc", "pymdownx.arithmatex", "pymdownx.blocks.caption"], GENERIC
    )


GENERIC = {"pymdownx.arithmatex": {"generic": True}}


def rendered(text):
    content = PageContent(FilledPage(read(text), {}), str, "", {})
    extensions = ["pymdownx.arithmatex", Directives(lambda: content)]
    return parse(Markdown(extensions=extensions, extension_configs=GENERIC).convert(text))


def tags(soup):
    cells = soup.select("math > mtable > mtr > mtd:last-child")
    return [cell.get_text() for cell in cells]


def test_references_lead_to_their_equations_and_figures(built):
    article = built.article()
    assert tags(article) == ["(1)", "(2)", "(⋆)"]
    assert "Ahead: (2)를, (1), ⋆; 그림 2를." in article.get_text()
    links = article.find(string=re.compile("Ahead")).parent.select("a")
    targets = [article.find(id=link["href"][1:]) for link in links]
    assert [tags(each.parent) for each in targets[:3]] == [["(2)"], ["(1)"], ["(⋆)"]]
    assert targets[3].figcaption.get_text().strip() == "그림 2. Data."


def test_words_and_lines_in_a_formula_are_drawn_whole(site, tab):
    site.write("docs/index.md", r"$$\text{MSE} + \overline{xyz} + \underline{xyz}$$")
    site.build()
    tab.goto((site.root / "site/index.html").as_uri())
    tab.evaluate("document.fonts.ready")
    assert tab.eval_on_selector("mtext", "word => getComputedStyle(word).whiteSpace") == "nowrap"
    for accented in ("mover", "munder"):
        base, line = (each.bounding_box() for each in tab.locator(f"{accented} > *").all())
        base_middle, line_middle = (box["x"] + box["width"] / 2 for box in (base, line))
        assert line["width"] > 0 and abs(line_middle - base_middle) < 3


def test_the_contents_spell_formulas_out(built):
    soup = built.soup()
    entries = {entry.get_text().strip() for entry in soup.select(".md-nav__link")}
    assert {"A 1/2 step", "Roots √(x+1) and x^2"} <= entries


def test_a_notebook_needs_no_numbering_or_macros_from_its_viewer(built):
    cells = json.loads((built.root / "site/downloads/index.ipynb").read_bytes())["cells"]
    prose = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")
    assert "Ahead: (2)를, (1), $\\star$; 그림 2를." in prose
    assert "**그림 2.** Data." in prose and "attrs" not in prose
    alone = parse("".join(typeset(tex, True) for tex in re.findall(r"(?s)\$\$(.+?)\$\$", prose)))
    assert [each.get_text() for each in alone.select("math")] == [
        each.get_text() for each in built.article().select("math[display]")
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "\\begin{equation}a\\end{equation}\nso\n\\begin{equation}a\\end{equation}",
            ["(1)", "(2)"],
        ),
        (
            r"$$\begin{align}a\\b\notag\\c\tag{식 A'}\\d\end{align}$$",
            ["(1)", "", "(식\xa0A’)", "(2)"],
        ),
        (r"$$\begin{gather}\begin{matrix}a\\b\end{matrix}\\c\end{gather}$$", ["(1)", "(2)"]),
        ("- a\n  $$b \\tag*{X} % \\tag{Y}\n  $$\n- `$$` c $$d \\label{d}$$", ["X", "(1)"]),
    ],
)
def test_equations_are_numbered_as_in_latex(text, expected):
    assert tags(rendered(text)) == expected


def test_a_macro_holds_from_its_definition_to_its_next():
    text = r"$\def\a{x}\newcommand\b[1]{\a#1}$ $\b1$ $\renewcommand{\a}{y}\b2$ $\b3$"
    assert [each.get_text() for each in rendered(text).select("math")] == ["x1", "y2", "y3"]


def test_wrong_references_name_their_lines():
    page = read(
        "$$a \\label{cost}$$\n\n\\eqref{cots}\n\n$$b\\label{b}$$\n\n$$c\\label{b}$$\n\n$\\x$"
    )
    problems = list(bad_formulas(page).values())
    assert [problem.line for problem in problems] == [3, 5, 7, 9]
    assert "cost" in problems[0].message and "more than one" in problems[1].message


def test_ink_follows_the_dark_theme_and_data_do_not(visit):
    tab = visit()
    ink = tab.evaluate("getComputedStyle(document.querySelector('article')).color")
    black = "rgb(0, 0, 0)"

    def colour(selector, part):
        return tab.locator(selector).first.evaluate(f"e => getComputedStyle(e).{part}")

    assert colour("text:text-is('Epoch')", "fill") == ink != black
    assert colour("text:text-is('Line')", "fill") == black
    assert colour("path[style*='stroke-width: 7']", "stroke") == black  # on ggplot's grey
    assert colour("path[style*='stroke-width: 5']", "stroke") == ink
    assert colour("path[style*='stroke-width: 4']", "stroke") == ink  # seaborn's black
    assert colour("#data .chilpan-fixed [clip-path]", "fill") == black
    assert colour("#data [fill='#000'] use", "fill") == black


def test_figures_show_their_letters_and_legends_whole(visit):
    figure = visit().locator("#data svg")
    assert not re.search("[\ue000-\uf8ff\ufdd0-\ufdef]", figure.text_content())
    halo = figure.locator("text:text-is('한글')").evaluate("e => getComputedStyle(e).stroke")
    assert halo == "rgb(255, 255, 255)"
    whole, legend = figure.bounding_box(), figure.get_by_text("Far outside").bounding_box()
    assert legend["x"] + legend["width"] <= whole["x"] + whole["width"]


def test_strokes_and_boxes_are_drawn(visit):
    tab = visit()
    stroke = tab.locator(".menclose-updiagonalstrike")
    assert stroke.bounding_box() == stroke.locator("..").bounding_box()
    box = tab.locator("menclose[notation=box]")
    assert box.evaluate("e => getComputedStyle(e).borderTopStyle") == "solid"


def test_numbers_and_figures_stay_left_to_right(visit):
    tab = visit("ar/")
    minus, five = tab.locator("p", has_text="Ahead").evaluate(
        """p => ["-", "5"].map(sign => {
            const text = p.lastChild, at = text.data.indexOf(sign), range = new Range();
            range.setStart(text, at);
            range.setEnd(text, at + 1);
            return range.getBoundingClientRect().x;
        })"""
    )
    assert minus < five
    directions = tab.locator("#data text, .chilpan samp, .chilpan td").evaluate_all(
        "all => all.map(e => getComputedStyle(e).direction)"
    )
    assert set(directions) == {"ltr"}


def test_paper_has_dark_ink_no_controls_and_nothing_clipped(visit):
    tab = visit()
    tab.set_viewport_size({"width": 718, "height": 1000})  # A4 within its margins
    tab.emulate_media(media="print")
    assert not tab.locator("article :is(input, button):visible").count()
    fill = tab.locator("text:text-is('Epoch')").evaluate("e => getComputedStyle(e).fill")
    assert fill == "rgb(85, 85, 85)"
    clipped = tab.locator("article :is(pre, pre > code, .chilpan-rich)").evaluate_all(
        "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.className)"
    )
    assert not clipped
