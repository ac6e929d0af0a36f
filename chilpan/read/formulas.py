"""The ways to write a formula that Jupyter knows and arithmatex does not."""

import html
import re
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

from chilpan.read.directives import CODE_SPAN

CODE_OR_COMMENT = f"{CODE_SPAN.pattern}|<!--.*?-->"
NUMBERED = "equation|align|gather|multline"
REFERENCE = re.compile(r"(?<!\\)\\(?P<brackets>eq)?ref\{(?P<label>[^{}]*)\}")
DISPLAYED = (
    r"(?<!\\)\$\$(?P<dollars>(?:\\.|[^\\])+?)\$\$"
    rf"|(?P<bare>\\begin\{{(?P<name>(?:{NUMBERED})\*?)\}}.+?\\end\{{(?P=name)\}})"
)
# Matches at the start of a paragraph, unless that holds more than one displayed formula.
_NOT_SEVERAL = (
    r"(?!\$\$.*?\$\$.*\$\$"
    rf"|\\begin\{{(?P<first>(?:{NUMBERED})\*?)\}}.*?\\end\{{(?P=first)\}}.)"
)


def add_jupyter_formulas(md: Markdown) -> None:
    if "arithmatex-block" in md.parser.blockprocessors:
        # It would take a paragraph that starts and ends with a formula for one formula.
        block: Any = md.parser.blockprocessors["arithmatex-block"]
        block.pattern = re.compile(_NOT_SEVERAL + block.pattern.pattern.removeprefix("(?s)"), re.S)
        md.inlinePatterns.register(_Displayed(md), "chilpan-displayed", 193)
        # After code spans, at 190, and inline formulas.
        md.inlinePatterns.register(_References(REFERENCE.pattern, md), "chilpan-references", 189)


class _Displayed(InlineProcessor):
    """A displayed formula within a paragraph."""

    def __init__(self, md: Markdown) -> None:
        super().__init__(f"{CODE_OR_COMMENT}|{DISPLAYED}", md)

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        tex = m["dollars"] or m["bare"]
        if not tex or has_code(tex):
            return None, None, None
        return _as_arithmatex(f"\\[{tex}\\]"), m.start(), m.end()


class _References(InlineProcessor):
    """A reference in prose, with no dollar signs around it."""

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        return _as_arithmatex(f"\\({m[0]}\\)"), m.start(), m.end()


def has_code(tex: str) -> bool:
    """Whether it holds a code span other than a {value}, and so is no formula."""
    return "`" in re.sub(r"`\{value\}[^`]+`", "", tex)


def _as_arithmatex(wrapped: str) -> Element:
    element = Element("span", {"class": "arithmatex"})
    element.text = AtomicString(html.escape(wrapped, quote=False))
    return element
