"""A page's notebook as a page of its own, to read without Jupyter."""

import html
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from markdown.extensions.toc import nest_toc_tokens, slugify_unicode, unique

from chilpan.render import markup
from chilpan.render.ipynb import Cell
from chilpan.render.listings import as_written
from chilpan.render.outputs import Outputs
from chilpan.render.templates import templates


@dataclass(frozen=True)
class View:
    html: str
    toc: list[Any]  # as Markdown's toc extension gives it
    assets: dict[str, bytes]  # files that the page will ask for


def view_of(cells: Iterable[Cell], label: Callable[[str], str]) -> View:
    """The cells that only set a download up are left out, as they would puzzle a reader."""
    parser, outputs = markup.new_parser(allows_digits=True), Outputs(label, None, {})
    parser.add_render_rule("fence", lambda _, tokens, index, *rest: _fence(tokens[index]))
    parts, headings, anchors = [], list[Any](), set[str]()
    for cell in (each for each in cells if not (each.is_folded or each.is_setup)):
        if cell.is_code:
            shown = [as_written(cell.source), *outputs.blocks(cell.blocks)]
            parts.append(str(templates().block("cell", shown)))
            continue
        # A value's dollar sign is wrapped for Jupyter's sake, but would open a formula here.
        tokens = parser.parse(cell.source.replace("<span>$</span>", "&#36;"))
        for token, inline in zip(tokens, tokens[1:], strict=False):
            if token.type == "heading_open":
                title = "".join(t.content for t in inline.children if t.type != "html_inline")
                token.attrs["id"] = anchor = unique(slugify_unicode(title, "-"), anchors)
                level = int(token.tag[1])
                headings.append({"level": level, "id": anchor, "name": html.escape(title)})
        parts.append(parser.renderer.render(tokens, parser.options, {}))
    return View(str(templates().view(parts)), nest_toc_tokens(headings), outputs.assets)


def _fence(token: Any) -> str:
    is_python = token.info.strip() in ("python", "py")
    return as_written(token.content) if is_python else str(templates().text(token.content.rstrip()))
