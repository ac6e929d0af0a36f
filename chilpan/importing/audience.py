"""Which of a notebook's cells, and which parts of them, are for readers."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from chilpan.importing.cell import Cell, Report
from chilpan.model import AuthorError
from chilpan.read.grading import CellMarks, Unpaired, without_marked

_PROSE_MAGIC = re.compile(r"%%(?:html|HTML|markdown|latex) *\n")


def for_readers(
    cells: Iterable[Cell], report_for: Callable[[Cell], Report] = lambda cell: lambda message: None
) -> list[Cell]:
    """The code cells, each with its grader's mark, and the Markdown that readers may see."""
    marks, kept = CellMarks(), list[Cell]()
    for cell in cells:
        with errors_at(cell.place):
            if shown := _as_code_or_markdown(cell, marks, report_for(cell)):
                kept.append(shown)
    return kept


def hiding(cell: Cell, part: str) -> str:
    """What the tags do to its "input" or "output": "remove", "fold" or nothing."""
    tags = {tag.replace("hide-", "fold-") for tag in cell.tags}  # Jupyter's "hide" only folds
    verbs = (verb for verb in ("remove", "fold") if {f"{verb}-{part}", f"{verb}-cell"} & tags)
    return next(verbs, "")


def public_code(cell: Cell) -> str:
    """A code cell's source, without what a grader has marked."""
    return "" if cell.mark else without_marked(cell.source, is_code=True)


def within_marks(cell: Cell, code: str) -> str:
    """The cell's code for a module, where only delimiters can mark all of it."""
    return f"### BEGIN {cell.mark}\n{code}\n### END {cell.mark}" if cell.mark else code


@contextlib.contextmanager
def errors_at(place: str) -> Iterator[None]:
    try:
        yield
    except (RecursionError, MemoryError):  # Python's parser raises either
        raise AuthorError(f"{place}: this is nested too deeply to be imported") from None
    except Unpaired as error:
        raise AuthorError(f"{place}: {error} (line {error.line} of the cell)") from None


def _as_code_or_markdown(cell: Cell, marks: CellMarks, report: Report) -> Cell | None:
    if cell.kind == "code" and (magic := _PROSE_MAGIC.match(cell.source)):
        report(f"this {magic[0].strip()} cell is now part of the page's text")
        verb = hiding(cell, "output")  # the text is its output
        tags = frozenset([f"{verb}-cell"] if verb else [])
        cell = replace(cell, kind="markdown", source=cell.source[magic.end() :], tags=tags)
    if cell.kind == "code":
        return replace(cell, mark=marks.code(cell.source, cell.metadata))
    if cell.kind == "raw":
        marks.raw(cell.source)
        report("this raw cell is left out")
        return None
    if (text := marks.prose(cell.source, cell.metadata)) != cell.source:
        report("the text that is marked as not for students is left out")
    if hiding(cell, "input") == "remove":
        report("this text is removed by a tag or from the slides, and is left out")
        return None
    if hiding(cell, "input") and text.strip():
        text = f"<details><summary>…</summary>\n\n{text}\n\n</details>"
    return replace(cell, source=text)
