"""A page's notebook as a page of its own, to read without Jupyter."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from chilpan.notebook.ipynb import PLAIN_DOLLAR, Cell
from chilpan.notebook.outline import Outline
from chilpan.render import markup
from chilpan.render.listings import as_written
from chilpan.render.outputs import Outputs
from chilpan.render.templates import templates
from chilpan.translate.edition import Label


@dataclass(frozen=True)
class ViewSite:
    """Where a view is published."""

    site_root: str  # as a link from the view
    is_offline: bool


@dataclass(frozen=True)
class View:
    html: str
    outline: Outline
    assets: dict[str, bytes]  # files that the page will ask for
    named_files: set[str]  # of the project, by its outputs


def view_of(cells: Iterable[Cell], label: Label, folder: str, place: ViewSite) -> View:
    """The cells that only set a download up are left out, as they would puzzle a reader."""
    parser, outputs = (
        markup.new_parser(allows_digits=True),
        Outputs(label, place.site_root, place.is_offline, folder),
    )
    parser.add_render_rule("fence", lambda _, tokens, index, *rest: _fence(tokens[index]))
    parts, outline = [], Outline()
    for cell in (each for each in cells if not (each.is_folded or each.is_setup)):
        if cell.is_code:
            code, frames = cell.slider or (cell.source, None)
            results = [outputs.slider(frames)] if frames else outputs.blocks(cell.blocks)
            shown = [as_written(code), *results]
            parts.append(str(templates().block("cell", shown)))
            continue
        # A value's dollar sign is wrapped for Jupyter's sake, but would open a formula here.
        tokens = parser.parse(cell.source.replace(PLAIN_DOLLAR, "&#36;"))
        for token, inline in zip(tokens, tokens[1:], strict=False):
            if token.type == "heading_open":
                title = "".join(t.content for t in inline.children if t.type != "html_inline")
                token.attrs["id"] = outline.add(int(token.tag[1]), title)
        parts.append(parser.renderer.render(tokens, parser.options, {}))
    return View(str(templates().view(parts)), outline, outputs.assets, outputs.named_files)


def _fence(token: Any) -> str:
    is_python = token.info.strip() in ("python", "py")
    return as_written(token.content) if is_python else str(templates().text(token.content.rstrip()))
