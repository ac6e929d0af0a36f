"""Compares a page, the outputs stored in its notebook, and what a kernel gives for that notebook.

Only colour codes, space at the end of a line or an output, and the markup of tables may differ.
Of a bitmap, a chart, Markdown or LaTeX, only the kind and the place are compared.
"""

import base64
import itertools
import re
import textwrap
from dataclasses import dataclass

import nbformat

from tests.kernels import executed
from tests.sites import parse

# Only the texts are compared, so no figure is drawn a second time to crop it.
READABLE_FIGURES = """\
%config InlineBackend.figure_formats = ["svg"]
%config InlineBackend.rc = {"svg.fonttype": "none"}
%config InlineBackend.print_figure_kwargs = {"bbox_inches": None}
"""
WIDGET = "application/vnd.jupyter.widget-view+json"  # a slider, which is empty until it is moved
KINDS = [
    *("application/vnd.plotly.v1+json", "application/vnd.chilpan.bokeh+json", "text/html"),
    *("text/markdown", "text/latex", "image/svg+xml", "image/png", "image/jpeg", "text/plain"),
]


@dataclass(frozen=True)
class Output:
    text: str = ""
    figures: tuple[tuple[str, ...], ...] = ()  # the texts of each
    places: tuple[int, ...] = ()  # how many lines of the text come before each


def solved(notebook):
    """A copy in which each exercise's folded solution has been pasted over its blank."""
    copy = nbformat.reads(nbformat.writes(notebook), as_version=4)
    for blank, check, fold in zip(copy.cells, copy.cells[1:], copy.cells[2:], strict=False):
        if check.source.startswith("check_exercise("):
            head = re.match(r"(@adds_to.*\n.*\n)?", blank.source)[0]
            solution = re.search(r"(```+)python\n(.*?)\n\1", fold.source, re.DOTALL)[2]
            blank.source = head + textwrap.indent(solution, "    " * bool(head))
    return copy


def run(notebook, folder, preload=""):
    copy = solved(notebook)
    copy.cells.insert(0, nbformat.v4.new_code_cell(READABLE_FIGURES))
    done = executed(copy, folder, preload)
    del done.cells[0]
    return done


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def of_cell(cell):
    parts = []
    for is_stream, outputs in itertools.groupby(cell.outputs, lambda output: "text" in output):
        if is_stream:  # a kernel cuts a stream wherever it likes
            parts.append("".join(output.text for output in outputs))
            continue
        for data in (output.data for output in outputs if WIDGET not in output.data):
            kind = next(kind for kind in KINDS if kind in data)
            if kind == "image/svg+xml":
                parts.append(parse(data[kind][data[kind].index("<svg") :]))
            elif kind == "text/html":
                parts.append(_without_markup(data[kind]))
            else:
                parts.append(data[kind] if kind == "text/plain" else f"[{kind}]")
    return _output(parts)


def of_block(block):
    """A slider's block holds the frame that the page opens on."""
    parts = []
    for part in block.select(
        ".chilpan-folded, .chilpan-rich, .chilpan-figure, :not(.chilpan-folded *).chilpan-text"
    ):
        kind = part.get("data-kind")
        if "chilpan-figure" in part["class"]:
            parts.append(part)
        elif kind == "image/svg+xml":
            parts.append(parse(base64.b64decode(part.img["src"].partition(",")[2]).decode()))
        elif kind:
            parts.append(_without_markup(str(part)) if kind == "text/html" else f"[{kind}]")
        else:
            parts.append("\n".join(lines.get_text() for lines in part.select("samp")))
    return _output(parts)


def assert_stores_the_pages_outputs(notebook, article):
    cells = code_cells(notebook)
    assert not any(cell.outputs for cell in cells if cell.metadata)
    # An exercise's check is the notebook's own, and stands nowhere in the page.
    stored = [of_cell(cell) for cell in cells if not cell.source.startswith("check_exercise(")]
    shown = [
        of_block(block)
        for block in article.select("div.chilpan:not(.chilpan-solution, .chilpan-solution *)")
    ]
    stored, shown = ([each for each in side if each != Output()] for side in (stored, shown))
    _assert_same(
        (f"output {n}", *pair) for n, pair in enumerate(itertools.zip_longest(shown, stored))
    )


def assert_gives_its_stored_outputs(notebook, fresh):
    pairs = zip(code_cells(notebook), code_cells(fresh), strict=True)
    steps = []
    for stored, ran in pairs:
        if stored.source.startswith("check_exercise("):
            assert of_cell(ran).text in ("Solved", "정답입니다"), of_cell(ran).text
        else:
            steps.append((stored.source[:300], of_cell(stored), of_cell(ran)))
    _assert_same(steps)


def _assert_same(comparisons):
    unlike = [
        f"{place}\n  expected {expected}\n  got      {got}"
        for place, expected, got in comparisons
        if expected != got
    ]
    assert not unlike, "\n\n".join(unlike)


def _without_markup(html):
    soup = parse(html)
    for unseen in soup.select("style, script"):
        unseen.decompose()
    if not soup.table:  # such as Keras's summary, which a kernel shows as preformatted HTML
        return soup.get_text()
    for row in soup.select("tr"):
        row.string = " | ".join(cell.get_text().strip() for cell in row.select("th, td")) + "\n"
    return "\n".join(filter(None, map(str.strip, soup.get_text().splitlines())))


def _output(parts):
    """Each part is a text or a parsed SVG."""
    lines, figures, places = [], [], []
    for part in parts:
        if isinstance(part, str):
            plain = re.sub(r"\x1b\[[\d;]*m", "", part)
            trimmed = re.sub(r"[ \t\r]+$", "", plain, flags=re.MULTILINE).rstrip("\n")
            lines += trimmed.split("\n") if trimmed else []
        else:
            figures.append(_texts(part))
            places.append(len(lines))
    return Output("\n".join(lines), tuple(figures), tuple(places))


def _texts(figure):
    """A formula is a run of spans, and the space between those is only layout."""
    return tuple(text.get_text(strip=True) for text in figure.select("text"))
