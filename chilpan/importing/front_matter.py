"""What a notebook says of itself as a whole: in its first cell, or in its Quarto project."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from chilpan.importing.cell import Cell, below, settings_in, without_opening
from chilpan.model import read_text
from chilpan.read.fences import without_fences

# Stricter than a page's, which MkDocs defines: a notebook may well start with a horizontal rule.
FRONT_MATTER = re.compile(
    r"""\A---[ \t]*\n(?=(?:#.*\n)*["']?[\w-]+["']?:|---)"""
    r"(?P<yaml>(?s:.*?))^(?:---|\.\.\.)[ \t]*$\n?",
    re.MULTILINE,
)
_KNOWN_KEY = re.compile(r"^(?:title|draft|solutions):", re.MULTILINE)
_TITLE = re.compile(r"^# +(.*)|^(.+)\n===+ *$|<h1\b[^>]*>(.*?)(?:</h1>|$)", re.MULTILINE)


def front_matter(cells: list[Cell]) -> tuple[dict[str, Any], list[Cell]]:
    """The settings in the first cell, and the cells without them but with their title."""
    found = FRONT_MATTER.match(cells[0].source) if cells and cells[0].kind != "code" else None
    # In a Markdown cell, a line between two rules may as well be a heading.
    if not found or (cells[0].kind == "markdown" and not _KNOWN_KEY.search(found[0])):
        return {}, cells
    first = cells[0]
    settings = settings_in(found["yaml"], below(first.place, 1), "the front matter")
    cells = [without_opening(first, found[0]), *cells[1:]]
    title, own = " ".join(str(settings.get("title") or "").split()), titles(cells)
    # Several headings of the first level are sections, as they are for Quarto.
    if title and len(own) != 1 and own[:1] != [title]:
        cells.insert(0, Cell("markdown", f"# {title}", first.place))
    return settings, cells


def switches_in(settings: Sequence[dict[str, Any]]) -> dict[str, bool]:
    """What of these settings goes into its page's front matter. A later one wins.

    Other tools give the same names other meanings, so no value releases what the site withholds.
    """
    merged = {name: value for each in settings for name, value in each.items()}
    switches = {"slides": merged["slides"]} if isinstance(merged.get("slides"), bool) else {}
    if str(merged.get("draft")).lower() in ("true", "yes", "on", "1"):
        switches["draft"] = True
    if str(merged.get("solutions")).lower() in ("false", "no", "off", "0"):
        switches["solutions"] = False
    return switches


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
