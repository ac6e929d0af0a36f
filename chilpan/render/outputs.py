"""What code printed, drew and returned, as HTML."""

import base64
import posixpath
import re
from collections.abc import Iterable
from urllib.parse import quote

from chilpan.model import AuthorError, digest
from chilpan.render import markup
from chilpan.render.charts import scripts_for
from chilpan.render.templates import templates
from chilpan.run.outcomes import (
    BOKEH,
    PLOTLY,
    SVG,
    Block,
    Figure,
    Frames,
    Html,
    Media,
    Raised,
    Text,
)
from chilpan.translate import words
from chilpan.translate.edition import Label

FOLD_ABOVE_LINES, LINES_IN_VIEW = 60, 15
DESCRIBING_TEXTS = 12  # of a figure, for a screen reader
SHARED_FOLDER = "assets/shared"


class Outputs:
    """Renders one page's output blocks and sliders as HTML.

    A page that `is_offline` cannot fetch files, as on file://, and holds its sliders' frames.
    """

    def __init__(
        self, label: Label, site_root: str, is_offline: bool = False, folder: str = ""
    ) -> None:
        self.folder = folder  # within the project, where the outputs' relative addresses start
        self.label, self.site_root, self.is_offline = label, site_root, is_offline
        self.assets: dict[str, bytes] = {}  # files that the page will ask for
        self.named_files: set[str] = set()  # the project's, which it expects in SHARED_FOLDER
        self._figures = self._scopes = 0

    def slider(self, outcome: Frames) -> str:
        frames = ["".join(self.blocks(output.blocks)) for output in outcome.outputs]
        urls, start = [self._frame_url(frame) for frame in frames], outcome.middle
        messages = self.label(words.LOADING), self.label(words.NOT_LOADED)
        return templates().slider(
            outcome.name, outcome.ticks, urls, start, frames[start], *messages
        )

    def _frame_url(self, frame: str) -> str:
        if self.is_offline:
            return f"data:text/plain;base64,{base64.b64encode(frame.encode()).decode()}"
        path = f"assets/frames/{digest(frame)[:16]}.txt"
        self.assets[path] = frame.encode()
        return self.site_root + path

    def blocks(self, blocks: Iterable[Block]) -> list[str]:
        self._scopes += 1  # one block's <style> may be meant for the next
        return [str(self._block(block)) for block in blocks]

    def _block(self, block: Block) -> str:
        if isinstance(block, Raised):
            return templates().text(block.content, "chilpan-raised")
        if isinstance(block, Media):
            return self._media(block)
        if isinstance(block, Html):
            self._figures += 1  # each process numbers scikit-learn's diagrams from 1
            html = re.sub(r"\bsk-\w+-id-", rf"\g<0>{self._figures}-", block.content)
            if (fitted := self._fitted(html, f'[data-output="{self._scopes}"]')) is None:
                return self._block(Text(block.content))
            return templates().own_html(fitted, self._scopes)
        if isinstance(block, Figure):
            self._figures += 1
            svg = with_own_ids(block.content, self._figures)
            wording = [
                text for text in block.texts if re.search(r"[^\W\d]", text) and "$" not in text
            ]
            return templates().figure(
                svg, f"{self.label(words.FIGURE)}: {', '.join(wording[:DESCRIBING_TEXTS])}"
            )
        lines = block.content.split("\n")
        if len(lines) <= FOLD_ABOVE_LINES:
            return templates().text(block.content, "chilpan-line" * (len(lines) == 1))
        start, middle, end = (
            lines[:LINES_IN_VIEW],
            lines[LINES_IN_VIEW:-LINES_IN_VIEW],
            lines[-LINES_IN_VIEW:],
        )
        summary = self.label(words.MORE_LINES.format(count=f"{len(middle):,}"))
        return templates().folded(*map("\n".join, (start, middle, end)), summary)

    def _fitted(self, html: str, scope: str | None) -> str | None:
        from chilpan.render.fragments import fitted  # its parsers load slowly

        return fitted(html, scope, self._locate)

    def _locate(self, path: str) -> str | None:
        self.named_files.add(path := posixpath.normpath(posixpath.join(self.folder, path)))
        return None if path.startswith("../") else f"{self.site_root}{SHARED_FOLDER}/{quote(path)}"

    def _media(self, block: Media) -> str:
        if block.kind in (PLOTLY, BOKEH):
            scripts = scripts_for(block)
            self.assets |= {f"assets/chilpan/{name}": code for name, code in scripts.items()}
            library = "plotly" if block.kind == PLOTLY else "bokeh"
            html = templates().chart(library, list(scripts), block.content, block.plain)
        elif block.kind == "text/markdown":
            html = self._fitted(markup.markdown(block.content), None)
        elif block.kind == "text/latex":
            try:
                html = templates().formula(markup.latex(block.content))
            except AuthorError:
                return self._block(Text(block.plain))
        elif block.kind == "application/javascript":
            html = templates().script(block.content)
        else:  # within an <img>, an SVG's ids, styles and scripts cannot reach the page
            data = block.content
            data = base64.b64encode(data.encode()).decode() if block.kind == SVG else data
            attributes = {"alt": self.label(words.FIGURE), **dict(block.attributes)}
            html = templates().picture(block.kind, data, attributes)
        return templates().rich(html, block.kind)


def with_own_ids(svg: str, number: int) -> str:
    """All the figures of a page share one namespace of ids."""
    return re.sub(r'( id="|href="#|url\(#)(?=m\d+[")])', rf"\1figure{number}-", svg)
