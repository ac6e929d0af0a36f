"""The Markdown extension that finds directives and formulas, wherever Markdown finds code."""

import html
import re
from collections.abc import Callable
from typing import Any, Protocol
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE

from chilpan.read.directives import CODE_SPAN

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
Match = tuple[Any, Any, Any]


class Content(Protocol):
    """Decides what stands in the page: the reader takes notes, the renderer fills in results."""

    def span(self, code: str) -> str | None:
        """HTML for a code span, or None if it is no directive."""

    def formula(self, tex: str, display: bool) -> str: ...

    def finish(self, page: str) -> str: ...


class Directives(Extension):
    def __init__(self, content: Callable[[], Content | None]) -> None:
        super().__init__()
        self.content = content

    def extendMarkdown(self, md: Markdown) -> None:
        if (content := self.content()) is None:
            return
        # Both come before code spans, at 190.
        if "arithmatex-inline" in md.inlinePatterns:
            md.inlinePatterns.register(_InlineFormulas(md), "chilpan-formulas", 192)
        md.inlinePatterns.register(_Spans(md, content), "chilpan-spans", 191)
        # After attr_list, at 8, and before toc, at 5.
        md.treeprocessors.register(_Tidy(md, content), "chilpan", 5.5)
        md.postprocessors.register(_Finish(md, content), "chilpan", 1)


class _Spans(InlineProcessor):
    def __init__(self, md: Markdown, content: Content) -> None:
        super().__init__(f"{CODE_SPAN.pattern}|<!--.*?-->", md)
        self.stash, self.content = md.htmlStash, content

    def handleMatch(self, m: re.Match[str], data: str) -> Match:  # type: ignore[override]
        if m["code"] is None or (filled := self.content.span(m["code"])) is None:
            return None, None, None
        return self.stash.store(filled), m.start(), m.end()


class _InlineFormulas(InlineProcessor):
    """Lets arithmatex go first, or a {value} would cut its formula in two."""

    def __init__(self, md: Markdown) -> None:
        self.arithmatex: Any = md.inlinePatterns["arithmatex-inline"]
        super().__init__(self.arithmatex.pattern, md)

    def handleMatch(self, m: re.Match[str], data: str) -> Match:  # type: ignore[override]
        quoted = re.finditer(f"{CODE_SPAN.pattern}|<!--.*?-->", data, re.DOTALL)
        if not any(span.start() <= m.start() < span.end() for span in quoted):
            node, start, end = self.arithmatex.handleMatch(m, data)
            if node is not None and "`" not in re.sub(r"`\{value\}[^`]+`", "", data[start:end]):
                return node, start, end
        return None, None, None


class _Tidy(Treeprocessor):
    def __init__(self, md: Markdown, content: Content) -> None:
        super().__init__(md)
        self.content = content

    def run(self, root: Element) -> None:
        for element in list(root.iter()):
            if "arithmatex" in element.get("class", "").split():
                self._typeset(element)
        for parent in list(root.iter()):
            for element in list(parent):
                if element.tag == "p":
                    self._fit_paragraph(element, parent)
                elif element.tag in HEADINGS:
                    self._name_heading(element)

    def _typeset(self, element: Element) -> None:
        display = element.tag != "span"
        tex = html.unescape(element.text or "")[2:-2].strip()  # within \( \) or \[ \]
        element.set("class", "chilpan-math")
        if display:
            element.set("tabindex", "0")  # it may scroll
        element.text = self.md.htmlStash.store(self.content.formula(tex, display))

    def _fit_paragraph(self, paragraph: Element, parent: Element) -> None:
        """A paragraph cannot hold a block, and one that held only checks is no paragraph."""
        text = "".join(paragraph.itertext())
        stashed = [self._stashed(found) for found in HTML_PLACEHOLDER_RE.finditer(text)]
        if any(part.startswith('<div class="chilpan') for part in stashed):
            paragraph.tag = "div"
        elif stashed and not len(paragraph) and not self._unstash(text).strip():
            parent.remove(paragraph)

    def _name_heading(self, heading: Element) -> None:
        """An anchor leaves out what is computed, so links to it last."""
        text = "".join(heading.itertext())
        if "id" not in heading.attrib and "toc" in self.md.treeprocessors:
            found = HTML_PLACEHOLDER_RE.finditer(text)
            if any(not self._stashed(part).startswith(("<code", "&")) for part in found):
                toc: Any = self.md.treeprocessors["toc"]
                slug = toc.slugify(HTML_PLACEHOLDER_RE.sub("", text), toc.sep).strip(toc.sep)
                if slug:
                    heading.set("id", slug)

    def _stashed(self, placeholder: re.Match[str]) -> str:
        return str(self.md.htmlStash.rawHtmlBlocks[int(placeholder[1])])

    def _unstash(self, text: str) -> str:
        return HTML_PLACEHOLDER_RE.sub(self._stashed, text)


class _Finish(Postprocessor):
    def __init__(self, md: Markdown, content: Content) -> None:
        super().__init__(md)
        self.content = content

    def run(self, text: str) -> str:
        return self.content.finish(text)
