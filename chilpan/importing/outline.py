"""A notebook's prose, parsed, and the places in it that a link can lead to."""

import html
import re
from collections.abc import Sequence
from typing import Any

from markdown_it.tree import SyntaxTreeNode as Node

from chilpan.importing.cell import Cell
from chilpan.importing.dialect import BEFORE_PARTICLE, Dialect, dialect_of, for_parser, parser_for
from chilpan.importing.formulas import Formula, as_written, put_aside
from chilpan.importing.names import slug, unique
from chilpan.importing.tags import ids
from chilpan.read.anchors import LABEL

# As in `## Title {#sec-title .unnumbered}`.
ATTRIBUTES = re.compile(r"\s*\{\s*(?:-|[#.][^\W\d][^{}]*)\}\s*$")
_LABELS = re.compile(r"^[ >]*(?:\((.+)\)= *$|:(?:name|label): *(.+))|\{[^{}\n]*?#([\w:.-]+)", re.M)
_TITLE = re.compile(r"<h1\b[^<>]*>(.*?)</h1>", re.S)


class Outline:
    def __init__(self, cells: Sequence[Cell], suffix: str) -> None:
        """`suffix` is that of the cells' file."""
        sources = [cell.source for cell in cells if cell.kind == "markdown"]
        self.dialect = dialect_of(suffix, sources)
        self.formulas: list[Formula] = []
        self._link_definitions: dict[str, Any] = {}
        if self.dialect is not Dialect.JUPYTER:  # where they hold for the whole page
            for source in (each for each in sources if "]:" in each):
                parser_for(self.dialect).parse(source, {"references": self._link_definitions})
        self.sources = list(map(self._prepared, sources))
        self.trees = list(map(self._tree, self.sources))
        self.html_ids = {name for source in sources for name in ids(source)}
        found = (match for source in sources for match in _LABELS.findall(source))
        self.labels = {label_id("".join(match)) for match in found}
        self.labels |= {label_id(c.title) for c in cells if c.title.startswith(("fig-", "tbl-"))}
        self.headings = [n for tree in self.trees for n in tree.walk() if n.type == "heading"]
        self._heading_ids: dict[str, str] = {}  # by `_key` of each way to spell it
        self._name_headings()
        titles = [self.words(node) for node in self.headings if node.tag == "h1"]
        in_html = (re.sub("<.*?>", "", each) for text in sources for each in _TITLE.findall(text))
        self.title = " ".join(next(iter(titles or map(html.unescape, in_html)), "").split())
        self.has_many_titles = len(titles) > 1

    def parse(self, text: str) -> Node:
        return self._tree(self._prepared(text))

    def line_of(self, block: Node, index: int) -> int:
        """How many lines stand above this block, in the cell at this index."""
        above = self.sources[index].split("\n")[: block.map[0] if block.map else 0]
        return len(above) + as_written("".join(above), self.formulas).count("\n")

    def words(self, heading: Node) -> str:
        """The heading as plain text."""
        words = (
            re.sub(r"\s*<[^<>]*>$", "", node.content) if node.type == "myst_role" else node.content
            for node in heading.walk()
            if node.type in ("text", "code_inline", "myst_role")
        )
        text = as_written(ATTRIBUTES.sub("", "".join(words)), self.formulas)
        return text.replace(BEFORE_PARTICLE, "").strip()

    def anchor_for(self, fragment: str) -> str | None:
        """The id in the page of what a link's fragment means, if it means anything."""
        if fragment in self.html_ids:
            return fragment
        if label_id(fragment) in self.labels:
            return label_id(fragment)
        return self._heading_ids.get(slug(fragment)) or self._heading_ids.get(_key(fragment))

    def _prepared(self, text: str) -> str:
        has_labels = self.dialect is Dialect.MYST
        return put_aside(for_parser(text, self.dialect), self.formulas, has_labels)

    def _tree(self, prepared: str) -> Node:
        environment = {"references": dict(self._link_definitions)}
        return Node(parser_for(self.dialect).parse(prepared, environment))

    def _name_headings(self) -> None:
        taken = set(self.html_ids)
        for node in self.headings:
            name = slug(self.words(node))
            # No heading may pass for a label.
            stem = name.replace("-", "_", 1) if name.startswith(LABEL) else name or "section"
            taken.add(anchor := unique(stem, taken))
            node.meta["id"] = anchor
            repeats = anchor.removeprefix(stem).lstrip("-")
            # GitHub calls the second heading of a name "name-1".
            spelling = f"{name}-{int(repeats) - 1}" if repeats else name
            for key in (name, _key(name), spelling):
                self._heading_ids.setdefault(key, anchor)


def label_id(label: str) -> str:
    return LABEL + slug(label)


def _key(fragment: str) -> str:
    """Jupyter, GitHub and Sphinx differ in the signs that they keep of a heading."""
    return slug(fragment).replace("-", "")
