"""Reads the cells of an .ipynb file, a script, or a chapter in MyST or Quarto Markdown."""

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from chilpan.code.statements import parse
from chilpan.importing.cell import Cell, setting, tags_of
from chilpan.importing.fenced_cells import FencedCells
from chilpan.importing.front_matter import front_matter, quarto_defaults, switches_in
from chilpan.importing.options import with_options_applied
from chilpan.importing.rest import rest_to_markdown
from chilpan.model import CHAPTER_SUFFIXES, AuthorError, read_text

_DOCSTRING = re.compile(r"""(?:\s*#.*\n)*\s*([rRuU]?("{3}|'{3})(?s:.*?)\2)[ \t]*$""", re.M)
_UNDERLINE = re.compile(r"^(={3,}|-{3,}|#{3,}) *$", re.M)
_PRIVATE = ("notes", "skip")  # of the slide types


@dataclass(frozen=True)
class Original:
    """A notebook as its author wrote it."""

    cells: list[Cell]  # those that are not empty
    switches: dict[str, bool]  # for its page's front matter

    @property
    def withholds_solutions(self) -> bool:
        return self.switches.get("solutions") is False

    @property
    def front_lines(self) -> list[str]:
        return [f"{name}: {json.dumps(value)}" for name, value in self.switches.items()]


def read_cells(file: Path, shown_as: str = "") -> list[Cell]:
    return read_notebook(file, shown_as).cells


def read_notebook(file: Path, shown_as: str = "") -> Original:
    """Raises AuthorError if the file is damaged or not Python."""
    name, suffix = shown_as or str(file), file.suffix.lower()
    if suffix not in CHAPTER_SUFFIXES:
        raise AuthorError(
            f"{name}:1: only an .ipynb notebook, a .py script or a .md or .qmd chapter is read"
        )
    text = read_text(file, name)
    if suffix == ".ipynb":
        metadata, cells = _read_ipynb(name, text)
    elif suffix == ".py":
        metadata, cells = _read_script(name, text)
    else:
        metadata, cells = {}, list(FencedCells(file, name, text))
    for cell in cells:
        if "\0" in cell.source:
            raise AuthorError(f"{cell.place}: the cell is damaged: it holds a null character")
        if not isinstance(cell.metadata.get("nbgrader", {}), dict):
            raise AuthorError(
                f"{cell.place}: the cell is damaged: its nbgrader metadata is no object"
            )
    settings, cells = front_matter(cells)
    cells = [
        replace(cell, tags=cell.tags | {"remove-cell"}) if cell.slide_type in _PRIVATE else cell
        for cell in cells
    ]
    if any(cell.kind == "code" for cell in cells):
        _require_python(name, text, settings)
    project = quarto_defaults(file)
    cells = [each for cell in cells for each in with_options_applied(cell, [*project, settings])]
    cells = [cell for cell in cells if cell.source.strip() or "nbgrader" in cell.metadata]
    return Original(cells, switches_in([*project, metadata, settings]))


def _read_ipynb(file: str, text: str) -> tuple[dict[str, Any], list[Cell]]:
    """Its metadata and its cells."""
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        cause = re.sub(r"( starting)? at$", "", error.msg)
        raise AuthorError(f"{file}:{error.lineno}: the notebook is damaged: {cause}") from None
    if not isinstance(content, dict) or "nbformat" not in content:
        raise AuthorError(f'{file}:1: this is JSON but no notebook, as it has no "nbformat"')
    place, cells = f"{file}:1", []
    try:
        notebook = content if content["nbformat"] == 4 else in_format_4(text)
        _require_python(file, text, metadata := dict(notebook["metadata"] or {}))
        for number, node in enumerate(notebook["cells"], 1):
            cell = _cell(node, place := cell_place(file, number))
            cells.append(replace(cell, id=str(node.get("id", "")) if notebook is content else ""))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        cause = f"it has no {error.args[0]}" if isinstance(error, KeyError) else str(error)
        raise AuthorError(f"{place}: the notebook is damaged: {cause}") from None
    return metadata, cells


def cell_place(file: str, number: int) -> str:
    """What messages call a cell of an .ipynb file. The first is number 1."""
    return f"{file}, cell {number}"


def in_format_4(text: str) -> Any:
    """An .ipynb file of any age, as nbformat reads it."""
    import nbformat  # beside Jupyter it takes seconds to load, so today's format is read without it

    try:
        return nbformat.convert(nbformat.reader.reads(text), 4)
    except nbformat.ValidationError as error:
        raise ValueError(error) from None


def _require_python(file: str, text: str, metadata: Any) -> None:
    kernel = str(setting(metadata, "kernelspec", "name"))  # all that Colab says
    language = setting(metadata, "kernelspec", "language")
    language = language or setting(metadata, "language_info", "name")
    language = str(language or {"ir": "R"}.get(kernel, "python"))
    if "python" not in language.lower():
        line = text.count("\n", 0, max(text.rfind("kernelspec"), 0)) + 1
        raise AuthorError(f"{file}:{line}: this notebook is in {language}; lessons are in Python")


def _cell(node: Any, place: str) -> Cell:
    kind, metadata = node["cell_type"], node.get("metadata", {})
    if kind not in ("code", "markdown", "raw"):
        raise AuthorError(f"{place}: the notebook is damaged: {kind!r} is no cell_type")
    tags = set(tags_of(metadata.get("tags"), place))
    if setting(metadata, "jupyter", "source_hidden") or metadata.get("cellView") == "form":
        tags.add("hide-input")
    errors = [output["ename"] for output in node.get("outputs", []) if "ename" in output]
    # A text may be stored whole, or as a list of its lines.
    attachments = {
        name: {mime_type: "".join(data) for mime_type, data in bundle.items()}
        for name, bundle in node.get("attachments", {}).items()
    }
    return Cell(
        kind,
        re.sub(r"\r\n?", "\n", "".join(node["source"])).strip("\n").rstrip(),
        place,
        str(metadata.get("title", "")),
        frozenset(tags),
        attachments,
        errors[0] if errors and errors[0] != "KeyboardInterrupt" else "",
        metadata,
    )


def _read_script(file: str, text: str) -> tuple[dict[str, Any], list[Cell]]:
    """Its metadata and its cells."""
    import jupytext

    docstring = _DOCSTRING.match(text)
    is_gallery = bool(docstring and _UNDERLINE.search(docstring[1])) and "[markdown]" not in text
    if is_gallery:
        text = re.sub(r"^# ?#{19,} *$", "# %%", text, flags=re.M)
    # In a script that Jupytext did not write, "# copy the rows" is a comment and no shell line.
    style = "py:percent" if re.search(r"^# +jupytext:", text, re.M) else "py:hydrogen"
    try:
        notebook = jupytext.reads(text, style)
    except Exception as error:  # from YAML, JSON or Jupytext's own checks
        raise AuthorError(f"{file}:1: its header or a cell's marker is damaged: {error}") from None
    _require_python(file, text, notebook.metadata)
    return notebook.metadata, list(_script_cells(file, text, notebook.cells, is_gallery))


def _script_cells(file: str, text: str, nodes: list[Any], is_gallery: bool) -> Iterator[Cell]:
    """Jupytext's cells with their lines. A docstring, or a gallery's comments, become prose."""
    offset, underlines = 0, list[str]()
    for index, node in enumerate(nodes):
        offset = max(text.find(node.source.strip().partition("\n")[0], offset), offset)
        line = text.count("\n", 0, offset) + 1
        cell, prose = _cell(node, f"{file}:{line}"), ""
        if index == 0 and cell.kind == "code" and (found := _DOCSTRING.match(cell.source)):
            prose, rest = _string(found[1], cell.place), cell.source[found.end() :]
        elif is_gallery and (found := re.match(r"(?:#.*\n?)+", cell.source)):
            prose, rest = re.sub(r"^# ?", "", found[0], flags=re.M), cell.source[found.end() :]
        if prose:
            markdown = rest_to_markdown(prose, underlines) if is_gallery else prose
            yield Cell("markdown", markdown, cell.place)
            line += cell.source.count("\n") - rest.lstrip("\n").count("\n")
            cell = replace(cell, source=rest, place=f"{file}:{line}")
        source = re.sub(r"^ *# *sphinx_gallery_\w+.*\n?", "", cell.source, flags=re.M)
        yield replace(cell, source=source.strip("\n"))


def _string(literal: str, place: str) -> str:
    try:
        return ast.get_docstring(parse(literal)) or ""
    except SyntaxError as error:
        raise AuthorError(f"{place}: the docstring is damaged: {error.msg}") from None
