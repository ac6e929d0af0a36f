"""What authors write in cells for their tools: front matter, Quarto's options, Colab's forms."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from chilpan.importing.cell import Cell, below, setting, settings_in, tags_of
from chilpan.model import read_text
from chilpan.read.fences import without_fences

FRONT_MATTER = re.compile(
    r"""---[ \t]*\n(?=(?:#.*\n)*["']?[\w-]+["']?:|---)"""
    r"(?P<yaml>(?s:.*?))^(?:---|\.\.\.)[ \t]*$\n?",
    re.MULTILINE,
)
_TITLE = re.compile(r"^# +(.*)|^(.+)\n===+ *$|<h1\b[^>]*>(.*?)(?:</h1>|$)", re.MULTILINE)
_OPTION_LINES = re.compile(r"# ?\| ?[\w.-]+:.*\n?(?:# ?\|(?: ?[\w.-]+:|  | ?- ).*\n?)*")
_OPTION_TAGS = {
    ("include", False): "remove-cell",
    ("echo", False): "remove-input",
    ("output", False): "remove-output",
    ("eval", False): "skip-execution",
    ("error", True): "raises-exception",
    ("code-fold", True): "hide-input",
}
_FORM_LINE = re.compile(r"^# ?@(title|markdown)\b ?(.*)\n?", re.MULTILINE)
_FORM_SETTINGS = re.compile(r"""\{\s*["']?[\w-]+["']?\s*:.*\}\s*$""")


def front_matter(cells: list[Cell]) -> tuple[dict[str, Any], list[Cell]]:
    """The settings in the first cell, and the cells without them but with their title."""
    found = FRONT_MATTER.match(cells[0].source) if cells and cells[0].kind != "code" else None
    # In a Markdown cell, a line between two rules may as well be a heading.
    if not found or (cells[0].kind == "markdown" and not re.search(r"(?m)^title:", found[0])):
        return {}, cells
    first = cells[0]
    settings = settings_in(found["yaml"], below(first.place, 1), "the front matter")
    cells = [_without_opening(first, found[0]), *cells[1:]]
    title, own = " ".join(str(settings.get("title") or "").split()), titles(cells)
    # Several headings of the first level are sections, as they are for Quarto.
    if title and len(own) != 1 and own[:1] != [title]:
        cells.insert(0, Cell("markdown", f"# {title}", first.place))
    return settings, cells


def titles(cells: list[Cell]) -> list[str]:
    """The headings of the first level, as they are written."""
    prose = (without_fences(cell.source) for cell in cells if cell.kind == "markdown")
    return ["".join(found).strip() for text in prose for found in _TITLE.findall(text)]


def quarto_files(file: Path) -> list[Path]:
    """Where Quarto looks for defaults for this file, the farthest first."""
    found = []
    for folder in file.absolute().parents:
        found += [folder / "_metadata.yml", folder / "_quarto.yml"]
        if found[-1].is_file():
            break
    return found[::-1]


def quarto_defaults(file: Path) -> list[dict[str, Any]]:
    """The settings of the Quarto project that it is in, if any."""
    files = quarto_files(file)
    found = [each for each in files if each.is_file()] if files[0].is_file() else []
    return [settings_in(read_text(f, f.name), f"{f.name}:1", "the settings") for f in found]


def with_options_applied(cell: Cell, settings: list[dict[str, Any]]) -> Iterator[Cell]:
    """A code cell with its options as tags, between the prose of its form and its caption.

    Of the `settings`, which hold its defaults, a later one wins.
    """
    if cell.kind != "code":
        yield cell
        return
    places = ((), ("format", "html"), ("execute",))
    defaults = (setting(each, *names) for each in settings for names in places)
    options = {k: v for each in defaults if isinstance(each, dict) for k, v in each.items()}
    own = dict[str, Any]()
    if found := _OPTION_LINES.match(cell.source):
        own = settings_in(re.sub(r"(?m)^# ?\| ?", "", found[0]), cell.place, "the cell's options")
        cell = _without_opening(cell, found[0])
    tags = {
        tag for (name, value), tag in _OPTION_TAGS.items() if (options | own).get(name) is value
    }
    cell = replace(
        cell,
        title=str(own.get("label") or cell.title),
        tags=cell.tags | tags | tags_of(own.get("tags"), cell.place),
    )
    yield from _form(cell)
    caption = own.get("fig-cap") or own.get("tbl-cap")
    if caption and not cell.tags & {"remove-cell", "remove-output", "skip-execution"}:
        captions = caption if isinstance(caption, list) else [caption]
        yield Cell("markdown", "\n\n".join(map(str, captions)), cell.place)


def _form(cell: Cell) -> Iterator[Cell]:
    """A Colab form's title and text, and then its code."""
    lines = _FORM_LINE.findall(cell.source)
    # What a grader withholds must stay within its marks.
    is_graded = "nbgrader" in cell.metadata or re.search(r"(?i)#.*\b(BEGIN|HIDDEN) ", cell.source)
    if not lines or is_graded or cell.source.startswith(("%%writefile", "%%file")):
        yield cell
        return
    text, tags = [], cell.tags
    for kind, line in lines:
        if kind == "markdown":
            text.append(line)
        elif title := _FORM_SETTINGS.sub("", line).strip():
            text.append(f"{title}\n" if re.match(r"#|.*\*", title) else f"**{title}**\n")
        if kind == "title" and re.search(r"display-mode\W+form", line):
            tags |= {"hide-input"}
    yield Cell("markdown", "\n".join(text).strip(), cell.place, tags=tags & {"remove-cell"})
    opening = re.match(rf"(?:{_FORM_LINE.pattern})*", cell.source, re.MULTILINE)
    cell = _without_opening(cell, opening[0] if opening else "")
    yield replace(cell, source=_FORM_LINE.sub("", cell.source).rstrip(), tags=tags)


def _without_opening(cell: Cell, opening: str) -> Cell:
    rest = cell.source.removeprefix(opening).lstrip("\n")
    return replace(
        cell, source=rest, place=below(cell.place, cell.source.count("\n") - rest.count("\n"))
    )
