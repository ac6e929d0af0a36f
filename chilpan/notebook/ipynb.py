"""A notebook's cells, and the .ipynb file that stores them."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from chilpan.render.templates import templates
from chilpan.run.outcomes import BOKEH, SVG, Block, Figure, Frames, Html, Media

Json = dict[str, Any]
PLAIN_DOLLAR = "<span>$</span>"  # in Markdown, one that Jupyter does not take for a formula's
# Of a notebook's own cells. The rest may be private, as Colab's names of those who ran them are.
_KEPT_METADATA = ("nbgrader", "tags", "slideshow", "editable", "deletable", "jupyter", "cellView")
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


@dataclass(frozen=True)
class Cell:
    source: str
    is_code: bool = False  # or else Markdown
    blocks: tuple[Block, ...] = ()  # what the code gave
    is_folded: bool = False
    is_setup: bool = False
    metadata: Mapping[str, Any] = field(default_factory=dict)  # of a notebook's own cell
    slider: tuple[str, Frames] | None = None  # the expression and frames that a view shows instead


def folded_cell(title: str, code: str, magic: str = "") -> Cell:
    """One that Jupyter and Colab show closed. A `magic` line must come first."""
    source = f"{magic}# @title {' '.join(title.split())}\n{code}"
    return Cell(source.strip(), is_code=True, is_folded=True)


def as_file(cells: Iterable[Cell]) -> bytes:
    numbered = [{**_cell(cell), "id": f"cell-{number}"} for number, cell in enumerate(cells)]
    notebook = {"cells": numbered, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False).encode()


def _cell(cell: Cell) -> Json:
    metadata: Json = {key: cell.metadata[key] for key in _KEPT_METADATA if key in cell.metadata}
    if cell.is_folded:
        metadata["jupyter"] = {"source_hidden": True}
        metadata["cellView"] = "form"  # Colab then shows only the cell's `# @title`
    if cell.is_setup:
        metadata["tags"] = ["setup"]
    common = {"metadata": metadata, "source": cell.source}
    if not cell.is_code:
        return {"cell_type": "markdown", **common}
    outputs = [_output(block) for block in cell.blocks]
    return {"cell_type": "code", **common, "execution_count": None, "outputs": outputs}


def _output(block: Block) -> Json:
    if isinstance(block, Figure | Html):
        return _display({SVG if isinstance(block, Figure) else "text/html": block.content})
    if not isinstance(block, Media):
        return {"output_type": "stream", "name": "stdout", "text": f"{block.content}\n"}
    is_json = block.kind.endswith("+json")
    data = {block.kind: json.loads(block.content) if is_json else block.content}
    if block.kind == BOKEH:  # Jupyter knows no such kind
        data["text/html"] = str(templates().stored_bokeh(block.content))
    if block.plain:
        data["text/plain"] = block.plain
    attributes = {name: int(text) if text.isdecimal() else text for name, text in block.attributes}
    return _display(data, {block.kind: attributes})


def _display(data: Json, metadata: Json | None = None) -> Json:
    return {"output_type": "display_data", "metadata": metadata or {}, "data": data}
