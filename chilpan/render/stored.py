"""Outputs as a notebook stores them, and their way through the converter of its view."""

import base64
import json
import re
from typing import Any

from chilpan.render.macros import macros
from chilpan.render.outputs import Outputs
from chilpan.run.outcomes import BOKEH, SVG, Block, Figure, Html, Media

Json = dict[str, Any]
_SEAL = "chilpan-sealed-output:"


def stored(block: Block) -> Json:
    if isinstance(block, Figure | Html):
        return _display({SVG if isinstance(block, Figure) else "text/html": block.content})
    if not isinstance(block, Media):
        return {"output_type": "stream", "name": "stdout", "text": f"{block.content}\n"}
    data = {block.kind: json.loads(block.content) if _is_json(block.kind) else block.content}
    if block.kind == BOKEH:  # Jupyter knows no such kind
        data["text/html"] = str(macros().stored_bokeh(block.content))
    if block.plain:
        data["text/plain"] = block.plain
    attributes = {name: int(text) if text.isdecimal() else text for name, text in block.attributes}
    return _display(data, {block.kind: attributes})


def sealed(cell: Json) -> Json:
    """The cell with its rich outputs as opaque text, which `unsealed` turns into the page's HTML.

    The converter would drop a chart, or fetch its scripts from another host.
    """

    def seal(output: Json) -> Json:
        if "data" not in output or (SVG in output["data"] and not output["metadata"]):
            return output  # text or a figure
        return _display(
            {"text/html": _SEAL + base64.b64encode(json.dumps(output).encode()).decode()}
        )

    return cell | {"outputs": list(map(seal, cell["outputs"]))} if "outputs" in cell else cell


def unsealed(html: str, outputs: Outputs) -> str:
    def shown(found: re.Match[str]) -> str:
        return outputs.blocks([_block(json.loads(base64.b64decode(found[1])))])[0]

    return re.sub(rf"(?<=>)\s*{_SEAL}([\w+/=]+)", shown, html)


def _block(output: Json) -> Block:
    data = output["data"]
    for kind, attributes in output["metadata"].items():
        content = json.dumps(data[kind]) if _is_json(kind) else data[kind]
        return Media(kind, content, data.get("text/plain", ""), tuple(attributes.items()))
    return Html(data["text/html"])


def _display(data: Json, metadata: Json | None = None) -> Json:
    return {"output_type": "display_data", "metadata": metadata or {}, "data": data}


def _is_json(kind: str) -> bool:
    return kind.endswith("+json")
