"""The Markdown extension that finds directives and formulas, wherever Markdown finds code."""

import html
import re
from collections.abc import Callable
from typing import Any, Protocol
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import HTML_PLACEHOLDER_RE

from chilpan.read.formulas import CODE_OR_COMMENT, add_jupyter_formulas, has_code
from chilpan.read.quiz_markdown import add_quizzes
from chilpan.read.quizzes import Quiz
from chilpan.read.spelling import spelled_out

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_Replacement = tuple[Any, Any, Any]  # a node, and the start and end of the text that it replaces


class Content(Protocol):
    """Decides what stands in the page: the reader takes notes, the renderer fills in results."""

    def span(self, code: str) -> str | None:
        """HTML for a code span, or None if it is no directive."""

    def formula(self, tex: str, display: bool) -> str:
        """HTML for a formula; none if it shows nothing."""

    def caption(self, anchor: str, name: str) -> str:
        """HTML for the name of a numbered figure or table, such as "Figure 2"."""

    def reference(self, address: str, has_text: bool) -> tuple[str, str] | None:
        """Where a link to a label leads, if anywhere, and HTML for its text if it has none.

        None leaves the link as it is.
        """

    def cited_page(self, tex: str) -> str:
        r"""The address of the equation, if the formula is an `\eqref` to another page's."""

    def quiz(self, quiz: Quiz, number: int, parts: list[str]) -> str:
        """HTML for a quiz, from that of its parts."""

    def finish(self, page: str) -> str:
        """The whole page's HTML, after a last change."""


class Directives(Extension):
    """`content` is asked as each page starts. If it gives None, the page is left alone."""

    def __init__(self, content: Callable[[], Content | None]) -> None:
        super().__init__()
        self.content = content

    def extendMarkdown(self, md: Markdown) -> None:
        if (content := self.content()) is None:
            return
        add_jupyter_formulas(md)
        add_quizzes(md, content.quiz)
        # Both come before code spans, at 190.
        if "arithmatex-inline" in md.inlinePatterns:
            md.inlinePatterns.register(_InlineFormulas(md), "chilpan-formulas", 192)
        md.inlinePatterns.register(_Spans(md, content), "chilpan-spans", 191)
        # After attr_list, at 8, and before toc, at 5.
        md.treeprocessors.register(_Tidy(md, content), "chilpan", 5.5)
        # After pymdownx.blocks.caption has numbered them, at 4.
        md.treeprocessors.register(_CaptionsAndLinks(md, content), "chilpan-captions", 3.95)
        md.postprocessors.register(_Finish(md, content), "chilpan", 1)


class _Spans(InlineProcessor):
    def __init__(self, md: Markdown, content: Content) -> None:
        super().__init__(CODE_OR_COMMENT, md)
        self.stash, self.content = md.htmlStash, content

    def handleMatch(self, m: re.Match[str], data: str) -> _Replacement:  # type: ignore[override]
        if m["code"] is None or (filled := self.content.span(m["code"])) is None:
            return None, None, None
        return self.stash.store(filled), m.start(), m.end()


class _InlineFormulas(InlineProcessor):
    """Lets arithmatex go first, or a {value} would cut its formula in two."""

    def __init__(self, md: Markdown) -> None:
        self.arithmatex: Any = md.inlinePatterns["arithmatex-inline"]
        super().__init__(self.arithmatex.pattern, md)

    def handleMatch(self, m: re.Match[str], data: str) -> _Replacement:  # type: ignore[override]
        quoted = re.finditer(CODE_OR_COMMENT, data, re.DOTALL)
        if not any(span.start() <= m.start() < span.end() for span in quoted):
            node, start, end = self.arithmatex.handleMatch(m, data)
            if node is not None and not has_code(data[start:end]):
                return node, start, end
        return None, None, None


class _Tidy(Treeprocessor):
    """Typesets formulas, and fits paragraphs and headings to the results within them."""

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
                    self._spell_formulas(element)

    def _typeset(self, element: Element) -> None:
        wrapped = html.unescape(element.text or "")  # in \( \) or \[ \]
        display = wrapped.startswith("\\[")
        markup = self.content.formula(tex := wrapped[2:-2].strip(), display)
        element.set("class", "chilpan-math")
        if not display and (address := self.content.cited_page(tex)):
            element.tag = "a"  # in the tree, where MkDocs turns a page's path into its address
            element.set("href", address)
        if not markup:
            element.set("hidden", "hidden")
        elif display:
            element.set("class", "chilpan-math chilpan-displayed")
            element.set("tabindex", "0")  # it may scroll
        element.text = self.md.htmlStash.store(markup)

    def _fit_paragraph(self, paragraph: Element, parent: Element) -> None:
        """Make a paragraph that holds a block a div, and remove one that held only checks."""
        text = "".join(paragraph.itertext())
        stashed = [_stashed(self.md, found) for found in HTML_PLACEHOLDER_RE.finditer(text)]
        if any(part.startswith('<div class="chilpan') for part in stashed):
            paragraph.tag = "div"
        elif stashed and not len(paragraph) and not _unstashed(self.md, text).strip():
            parent.remove(paragraph)

    def _name_heading(self, heading: Element) -> None:
        """Give a heading an id that leaves out computed values, so that links to it last."""
        text = "".join(heading.itertext())
        if "id" not in heading.attrib and "toc" in self.md.treeprocessors:
            found = HTML_PLACEHOLDER_RE.finditer(text)
            if any(not _stashed(self.md, part).startswith(("<code", "&")) for part in found):
                toc: Any = self.md.treeprocessors["toc"]
                slug = toc.slugify(HTML_PLACEHOLDER_RE.sub("", text), toc.sep).strip(toc.sep)
                if slug:
                    heading.set("id", slug)

    def _spell_formulas(self, heading: Element) -> None:
        for found in HTML_PLACEHOLDER_RE.finditer("".join(heading.itertext())):
            if (markup := _stashed(self.md, found)).startswith("<math"):
                self.md.htmlStash.rawHtmlBlocks[int(found[1])] = spelled_out(markup)


def _stashed(md: Markdown, placeholder: re.Match[str]) -> str:
    return str(md.htmlStash.rawHtmlBlocks[int(placeholder[1])])


def _unstashed(md: Markdown, text: str) -> str:
    return HTML_PLACEHOLDER_RE.sub(lambda found: _stashed(md, found), text)


class _CaptionsAndLinks(Treeprocessor):
    """Names the numbered figures and tables, and completes the links to labels."""

    def __init__(self, md: Markdown, content: Content) -> None:
        super().__init__(md)
        self.content = content

    def run(self, root: Element) -> None:
        stash = self.md.htmlStash
        figures = {part: figure for figure in root.iter("figure") for part in figure}
        for caption in root.iter("figcaption"):
            prefix = caption.find("p/span[@class='caption-prefix']")
            if prefix is not None and caption in figures:
                text = _unstashed(self.md, prefix.text or "")
                name = text.rstrip(".: ")
                shown = self.content.caption(figures[caption].get("id", ""), name)
                prefix.text = stash.store(shown + text[len(name) :])
        for link in root.iter("a"):
            address, has_text = unquote(link.get("href", "")), bool(link.text or len(link))
            is_reference = re.match("#." if has_text else r"#.|[^:]+\.md(#|$)", address)
            if is_reference and not link.get("class", "").startswith(("headerlink", "footnote")):
                self._refer(link, address, has_text)

    def _refer(self, link: Element, address: str, has_text: bool) -> None:
        if found := self.content.reference(address, has_text):
            link.set("href", found[0])
            if not found[0]:
                link.tag, link.attrib = "span", {}
            if not has_text:
                link.text = self.md.htmlStash.store(found[1])


class _Finish(Postprocessor):
    def __init__(self, md: Markdown, content: Content) -> None:
        super().__init__(md)
        self.content = content

    def run(self, text: str) -> str:
        return self.content.finish(text)
