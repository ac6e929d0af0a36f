"""Jupyter's Markdown, which is CommonMark with formulas, written again as the site's."""

import html
import re
import textwrap
from collections.abc import Collection, Sequence
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from chilpan.importing.code import Report
from chilpan.importing.formulas import Formula, as_written, put_aside
from chilpan.importing.links import Links
from chilpan.importing.names import slug
from chilpan.importing.notebook import Cell
from chilpan.importing.rest import BOXES
from chilpan.importing.tags import ACTIVE, Tags, ids, open_to_markdown
from chilpan.notebook.prose import fenced
from chilpan.read.directives import VERBS, missing_space, recognize
from chilpan.read.marks import PUT_ASIDE
from chilpan.read.page import read_page
from chilpan.render.math import bad_formulas

_PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_LISTS = ("bullet_list", "ordered_list")
_LIST_ITEM = r"(?:-|\d+\.) "
_RULES = {"": "---", "left": ":--", "center": ":-:", "right": "--:"}
_SPECIAL = re.compile(
    r"""(?P<url>https?://[!#-;=?-~]*[A-Za-z0-9/])
    | (?P<bold>\*\*[^*\s][^*]*\*\*(?=[가-힣]))  # as in **96%**의, which CommonMark misses
    | [\\`*$] | (?<![^\W_])_ | _(?![^\W_]) | \](?=[(\[:]) | \A\{ | \}\Z
    | (?P<entity> <(?=\S) | &(?=\#?\w+;) | \xa0 )""",
    re.X,
)


class Prose:
    """Converts a notebook's Markdown cells, in their order."""

    def __init__(
        self,
        cells: Sequence[Cell],
        links: Links,
        bad_tex: Collection[str],
        runs_directives: bool = False,
    ) -> None:
        self.links, self.bad_tex, self.runs_directives = links, bad_tex, runs_directives
        self.extensions: set[str] = set()  # those that the converted text needs
        self.heading = ""  # the slug of the latest
        self.formulas: list[Formula] = []
        nodes = [node for cell in cells for node in self._parse(cell.source).walk()]
        headings = [node for node in nodes if node.type == "heading"]
        titles = sum(node.tag == "h1" for node in headings)
        self.has_title = bool(titles) or any("<h1" in cell.source for cell in cells)
        self.has_many_titles, self.is_past_title = titles > 1, False
        links.headings = {self._slug(node) for node in headings}
        links.anchors = {name for cell in cells for name in ids(cell.source)}
        pattern = r"""(?:\]\(<?|\]: *|href=["'])#([^\s"'>]+)"""
        linked = (name for cell in cells for name in re.findall(pattern, cell.source))
        self.linked = {slug(unquote(name).partition(")](")[0]) for name in linked}
        self.linked |= {
            slug(unquote(str(node.attrs["href"]))) for node in nodes if node.type == "link"
        }

    def convert(self, cell: Cell, report: Report) -> str:
        self.cell, self.report = cell, report
        self.tags = self._new_tags()
        return joined([self._blocks(self._parse(cell.source)), self.tags.close()])

    def _parse(self, text: str) -> Node:
        return Node(_PARSER.parse(put_aside(text, self.formulas)))

    def _new_tags(self) -> Tags:
        return Tags(lambda url: self.links.address(url, self.cell, self.report, in_html=True))

    def _slug(self, heading: Node) -> str:
        words = (node.content for node in heading.walk() if node.type in ("text", "code_inline"))
        return slug(as_written("".join(words), self.formulas))

    def _blocks(self, parent: Node) -> str:
        return joined([self._block(node) for node in parent.children])

    def _block(self, node: Node) -> str:
        match node.type:
            case "paragraph":
                parts = self._inline(node.children[0], may_split=True).split("\n\n")
                return joined([p if p[:3] in ("$$\n", "```") else _unmarked(p) for p in parts])
            case "heading":
                return self._heading(node)
            case "bullet_list" | "ordered_list":
                return self._list(node)
            case "blockquote":
                return "\n".join(f"> {line}".rstrip() for line in self._blocks(node).split("\n"))
            case "fence" | "code_block":
                return self._fence(node)
            case "table":
                return self._table(node)
            case "html_block":
                return self._html(node.content.strip())
        return "***"

    def _heading(self, node: Node) -> str:
        """The table of contents follows one title only, so any others move down a level."""
        level = int(node.tag[1]) + (self.has_many_titles and self.is_past_title)
        self.is_past_title |= level == 1
        self.heading = self._slug(node)
        text = re.sub(r"#$", r"\#", self._inline(node.children[0]).replace("\n", " "))
        if self.heading in self.linked - self.links.anchors - {""}:
            self.linked.remove(self.heading)
            self.extensions.add("attr_list")
            text += f" {{#{self.heading}}}"
        return f"{'#' * min(level, 6)} {text}"

    def _list(self, node: Node) -> str:
        start, items = int(node.attrs.get("start", 1)), []
        if start != 1:
            self.extensions.add("sane_lists")
        for number, item in enumerate(node.children, start):
            blocks = [self._block(child) for child in item.children]
            text = joined(blocks)
            kinds = [child.type for child in item.children]
            if len(kinds) == 2 and kinds[0] == "paragraph" and kinds[1] in _LISTS:
                text = text.replace("\n\n", "\n") if text.count("\n\n") == 1 else text
            if text.startswith(("```", "$$\n")):  # these must start a line
                text = f"&nbsp;\n\n{text}"
            text = re.sub(r"\A\[([ xX])\] ", lambda box: "☐ " if box[1] == " " else "☑ ", text)
            marker = f"{number}." if node.type == "ordered_list" else "-"
            items.append(f"{marker} {textwrap.indent(text, '    ').lstrip()}")
        return ("\n\n" if any("\n\n" in item for item in items) else "\n").join(items)

    def _fence(self, node: Node) -> str:
        code = as_written(node.content, self.formulas)
        if directive := re.match(r"\{([\w-]+)\} *(.*)", node.info):  # MyST's, as in Jupyter Book
            name, title = directive.groups()
            if name in (*BOXES, "admonition"):
                self.extensions.add("admonition")
                opening = f'!!! note "{title}"' if name == "admonition" else f"!!! {name}"
                body = self._parse(code if name == "admonition" else f"{title}\n{code}")
                return f"{opening}\n\n{textwrap.indent(self._blocks(body), '    ')}"
            self.report(f"the {name} directive has no counterpart, so it is shown as text")
            code = f"{node.info}\n{code}"
        if node.parent and not node.parent.is_root:
            self.extensions.add("pymdownx.superfences")
        return fenced(code, "".join(re.findall(r"^[\w+#.-]+", node.info.strip())))

    def _table(self, node: Node) -> str:
        rows = [row.children for part in node.children for row in part.children]
        lines = [[self._inline(cell.children[0], in_table=True) for cell in row] for row in rows]
        sides = (str(cell.attrs.get("style", "")).partition(":")[2] for cell in rows[0])
        lines.insert(1, [_RULES[side] for side in sides])
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def _html(self, text: str) -> str:
        if ACTIVE.search(text):
            self.report("a <script> or <style> is left out, as it would act on the whole page")
        text = self.tags.rewrite(ACTIVE.sub("", text)).replace("`", "&#96;")
        if text.startswith(("<!--", "<pre")):
            return as_written(text, self.formulas)
        if self.tags.open or PUT_ASIDE.search(text):
            self.extensions.add("md_in_html")
            text = open_to_markdown(text)
        return self._with_formulas(text, may_split="<td" not in text)

    def _inline(self, node: Node, may_split: bool = False, in_table: bool = False) -> str:
        tags, text = self._new_tags(), ""
        for child in node.children:
            span = self._span(child, tags)
            if in_table and child.type != "code_inline":
                span = span.replace("|", "\\|")
            is_outermost = may_split and child.type == "text" and not tags.open
            text += self._with_formulas(span, is_outermost, in_table)
        return re.sub(r"\s*\n\n\s*", "\n\n", text + tags.close()).strip()

    def _span(self, node: Node, tags: Tags, in_link: bool = False) -> str:
        in_link |= node.type in ("link", "image") or "a" in tags.open
        inner = "".join(self._span(child, tags, in_link) for child in node.children)
        match node.type:
            case "text":
                return self._text(node.content, in_link)
            case "code_inline":
                return _code_span(as_written(node.content, self.formulas), self.runs_directives)
            case "html_inline":
                return tags.rewrite(as_written(node.content, self.formulas))
            case "em" | "strong":
                return f"{node.markup}{inner}{node.markup}"
            case "s":
                return f"<del>{inner}</del>"
            case "link" | "image":
                written = str(node.attrs.get("href") or node.attrs.get("src", ""))
                if (url := self.links.address(written, self.cell, self.report)) is None:
                    return inner
                url = f"<{url}>" if re.search(r"[ ()]", url) else url
                title = html.escape(str(node.attrs.get("title", "")))
                title = title and f' "{title}"'
                return f"{'!' * (node.type == 'image')}[{inner}]({url}{title})"
        return "<br>\n" if node.type == "hardbreak" else "\n"

    def _text(self, text: str, in_link: bool) -> str:
        def escaped(found: re.Match[str]) -> str:
            if found["url"]:
                return found[0] if in_link else f"<{found[0]}>"
            if found["entity"]:
                return "&nbsp;" if found[0] == "\xa0" else html.escape(found[0])
            return found["bold"] or ("&#36;" if found[0] == "$" else f"\\{found[0]}")

        return _SPECIAL.sub(escaped, text)

    def _with_formulas(self, text: str, may_split: bool, in_table: bool = False) -> str:
        def written(found: re.Match[str]) -> str:
            formula = self.formulas[int(found[1])]
            is_block = formula.display and may_split
            whole = re.sub(r"<(?=[A-Za-z/])", "< ", formula.tex)  # or it would start a tag
            line = " ".join(re.sub(r"(?<!\\)%.*", "", whole).split())
            line = "\\displaystyle " * formula.display + line + "{}" * line.endswith("\\")
            if in_table:  # where a bar would end the cell
                line = line.replace("\\|", "\\Vert ").replace("|", "\\vert ").strip()
            if (tex := whole if is_block else line) in self.bad_tex:
                self.report(f"${line[:60]}$ cannot be typeset, so it is shown as code")
                return f"\n\n{fenced(tex, 'latex')}\n\n" if is_block else _code_span(tex)
            self.extensions.add("pymdownx.arithmatex")
            return f"\n\n$$\n{tex}\n$$\n\n" if is_block else f"${tex}$"

        return PUT_ASIDE.sub(written, text)


def joined(blocks: Sequence[str]) -> str:
    """Python-Markdown would make one list of two that meet, so a comment stands between them."""
    text = last = ""
    for block in filter(str.strip, blocks):
        if re.match(_LIST_ITEM, block) and re.match(_LIST_ITEM, last):
            text += "<!-- -->\n\n"
        text += f"{block}\n\n"
        last = "".join(re.findall(r"(?:\A|\n\n)(\S.*)", block)[-1:])
    return text.rstrip("\n")


def _code_span(code: str, may_run: bool = False) -> str:
    directive = recognize(code)
    runs = may_run and directive and directive.verb in VERBS
    if (directive or missing_space(code)) and not runs:  # it is to be read
        plain = re.sub(r"[\\`*_\[$|]", lambda sign: f"&#{ord(sign[0])};", html.escape(code, False))
        return f"<code>{plain}</code>"
    ticks = "`" * max([1, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{ticks} {code} {ticks}" if "`" in code else f"`{code}`"


def _unmarked(paragraph: str) -> str:
    """Escapes what would start a heading, a list, a quote or a box at the start of a line."""
    paragraph = re.sub(r"^(\d+)\. ", r"\1\\. ", paragraph, flags=re.M)
    paragraph = re.sub(r"^(?=[#>]|[-+] |-+$|!!!)", r"\\", paragraph, flags=re.M)
    return re.sub(r"^(?=///|\?\?\?|===)(.)", lambda m: f"&#{ord(m[1])};", paragraph, flags=re.M)


def bad_tex_in(text: str, extensions: Collection[str]) -> set[str]:
    """The formulas that would fail the build. Only a whole page tells, as they share macros."""
    listed = sorted({"tables", "pymdownx.superfences", *extensions})
    page = read_page("", text, listed, {"pymdownx.arithmatex": {"generic": True}})
    return {formula.tex for formula in bad_formulas(page)}
