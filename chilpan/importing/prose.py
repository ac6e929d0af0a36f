"""A notebook's Markdown, be it Jupyter's, MyST's or Quarto's, written again as the site's."""

import html
import json
import re
import textwrap
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode as Node

from chilpan.importing.blocks import Block, Blocks, anchor, attributes, caption, read_block, size_of
from chilpan.importing.cell import Cell, Report, below
from chilpan.importing.dialect import BEFORE_PARTICLE, Dialect
from chilpan.importing.footnotes import Footnotes
from chilpan.importing.formulas import Formula, as_written
from chilpan.importing.links import Links
from chilpan.importing.names import slug
from chilpan.importing.outline import ATTRIBUTES, Outline, label_id
from chilpan.importing.roles import QUARTO_MARKUP, quarto_markup, role
from chilpan.importing.tags import ACTIVE, Tags, open_to_markdown
from chilpan.notebook.prose import fenced
from chilpan.read.anchors import Target
from chilpan.read.directives import VERBS, missing_space, recognize
from chilpan.read.marks import PUT_ASIDE, set_aside
from chilpan.read.page import Formula as PageFormula
from chilpan.read.page import Page
from chilpan.render.math import bad_formulas, cited_labels

_Boxes = list[str | None]  # as in `Blocks.open`
_LISTS = ("bullet_list", "ordered_list")
_LIST_ITEM = r"(?:-|\d+\.) "
_RULES = {"": "---", "left": ":--", "center": ":-:", "right": "--:"}
_SPECIAL = re.compile(
    r"""(?P<url>https?://[!#-;=?-~]*[A-Za-z0-9/])
    | [\\`*$] | (?<![^\W_])_ | _(?![^\W_]) | \](?=[(\[:]) | \A\{ | \}\Z
    | (?P<entity> <(?=\S) | &(?=\#?\w+;) | \xa0 )""",
    re.X,
)


class Prose:
    """Converts a notebook's Markdown cells, in their order.

    The formulas in `bad_tex` are shown as code, and so are directives, unless `runs_directives`.
    """

    def __init__(
        self,
        cells: Sequence[Cell],
        links: Links,
        bad_tex: Collection[str],
        withholds_solutions: bool,
        runs_directives: bool = False,
    ) -> None:
        self.links, self.bad_tex, self.runs_directives = links, bad_tex, runs_directives
        self.extensions: set[str] = set()  # those that the converted text needs
        self.cell_name = "cell"  # for a code cell with no title: the latest heading's first words
        self.outline = links.outline = Outline(cells, links.source.suffix)
        self.cells = [cell for cell in cells if cell.kind == "markdown"]
        self.formulas = self.outline.formulas
        self.written: dict[PageFormula, str] = {}  # each as the build will read it, to its text
        self.blocks = Blocks(self, withholds_solutions)
        self.footnotes = Footnotes(self.outline.sources)
        self.has_title = bool(self.outline.title) or any("<h1" in c.source for c in self.cells)
        self.is_past_title = False
        self.caption_cell: Cell | None = None  # the latest that a code cell has taken
        self.index = -1  # of the latest cell
        found = (re.findall(r"\\label\{(.*?)\}", formula.tex) for formula in self.formulas)
        self.equation_labels = self.outline.labels | {label_id(x) for each in found for x in each}
        self.waiting_labels: list[str] = []  # for the block that comes next

    def convert(self, cell: Cell, report_for: Callable[[Cell], Report]) -> str:
        self.cell, self.report_for, self.report = cell, report_for, report_for(cell)
        self.index = self.cells.index(cell, self.index + 1)
        if cell is self.caption_cell:
            return ""
        self.tags = self._new_tags()
        text = self._blocks(self.outline.trees[self.index], is_cell=True)
        return joined([text, self.tags.close()]).replace(BEFORE_PARTICLE, "")

    def around_code(self, shown: str, cell: Cell, report: Report) -> str:
        """What shows a code cell, with its caption and within the boxes that are open."""
        self.cell, self.report = cell, report
        if shown and (kind := {"fig-": "figure", "tbl-": "table"}.get(cell.title[:4])):
            shown += f"\n\n{self.caption(kind, cell.title, self._caption_of(cell))}"
        if self.blocks.open and shown.startswith("```"):
            self.extensions.add("pymdownx.superfences")
        return _within(self.blocks.open, shown)

    def _caption_of(self, code: Cell) -> str:
        """A code cell's caption is read as a cell of prose, next to it and at the same place."""
        following = self.cells[self.index + 1 : self.index + 2]
        if following and following[0].place == code.place:
            self.caption_cell = following[0]
            return self.line(following[0].source)
        return self.line(str(code.metadata.get("caption", "")))

    def title_line(self, text: str) -> str:
        """Front matter for the converted text, if MkDocs would miss a title that is not on top."""
        if not self.outline.title or text.lstrip().startswith("# "):
            return ""
        title = html.escape(self.outline.title, quote=False)
        return f"title: {json.dumps(title, ensure_ascii=False)}"

    def failing_tex(self) -> set[str]:
        """The formulas so far that would fail the build. They share macros, so each needs the rest.

        A reference to what may be another page's label is left for the build to judge.
        """
        page = Page("", "", {}, formulas=tuple(self.written))
        if self.links.reaches_other_pages:
            page = replace(page, cited={label: Target("", "1") for label, _ in cited_labels(page)})
        return {self.written[formula] for formula in bad_formulas(page)}

    # What blocks.py and roles.py write their markup with.

    def nested(self, source: str) -> str:
        """Markdown that stands within a directive."""
        return self._blocks(self.outline.parse(source))

    def line(self, source: str) -> str:
        """Markdown that is one line of text, such as a title."""
        nodes = self.outline.parse(f"# {' '.join(source.split())}").children[0].children
        return self._inline(nodes[0]).replace(BEFORE_PARTICLE, "")

    def plain(self, text: str) -> str:
        """Text that is to be read as it is, with Markdown's signs escaped."""
        return self._text(text, in_link=True)

    def code(self, code: str) -> str:
        if self.runs_directives and self.outline.dialect is Dialect.QUARTO:
            code = re.sub(r"^\{python\} ", "{value} ", code)
        return _code_span(code, self.runs_directives)

    def formula(self, tex: str, display: bool) -> str:
        tex = "\n".join(filter(None, map(str.strip, tex.split("\n"))))
        mark = set_aside(Formula(tex, tex, display), self.formulas)
        return self._with_formulas(mark, may_split=True)

    def caption(self, kind: str, label: str, text: str) -> str:
        if written := caption(kind, label, text):
            self.extensions.add("pymdownx.blocks.caption")
        return written

    def reference(self, label: str, text: str) -> str:
        """A link to a label. With no text, the build gives it the name of what is labelled."""
        if self.links.reaches_other_pages or label_id(label) in self.outline.labels:
            return f"[{text}](#{label_id(label)})"
        self.report(f"the label {label} is not in this notebook, so only its text is kept")
        return text or self.plain(label)

    def link(self, text: str, written: str, title: str = "", size: str | None = None) -> str:
        """A link, or a picture if it has a `size`, even an empty one."""
        if (url := self.links.address(written, self.cell, self.report)) is None:
            return text or self.plain(unquote(written).lstrip("#")) * (size is None)
        if self.links.is_published_apart(url):
            return f'<a href="{html.escape(url)}">{text or self.plain(unquote(written))}</a>'
        if size:
            self.extensions.add("attr_list")
        url = f"<{url}>" if re.search(r"[ ()]", url) else url
        title = title and f' "{html.escape(title)}"'
        return f"[{text}]({url}{title})" if size is None else f"![{text}]({url}{title}){size}"

    def _new_tags(self) -> Tags:
        return Tags(lambda url: self.links.address(url, self.cell, self.report, in_html=True))

    def _blocks(self, parent: Node, is_cell: bool = False) -> str:
        """A box that starts among a cell's own blocks stays open for the cells that follow."""
        depth, runs = 0 if is_cell else len(self.blocks.open), list[tuple[_Boxes, list[str]]]()
        for node in parent.children:
            boxes = self.blocks.open[depth:]
            if not runs or runs[-1][0] != boxes:
                runs.append((boxes, []))
            if None in boxes and not re.match(r"\{(\w+-)?(start|end)\}", node.info):
                continue  # or its pictures would be published
            if is_cell:
                line = self.outline.line_of(node, self.index)
                self.report = self.report_for(
                    replace(self.cell, place=below(self.cell.place, line))
                )
            runs[-1][1].append(self._labelled_block(node))
        if not is_cell:
            del self.blocks.open[depth:]
        return joined([_within(boxes, joined(blocks)) for boxes, blocks in runs])

    def _labelled_block(self, node: Node) -> str:
        if label := str(node.attrs.get("id", "")):
            self.waiting_labels.append(label)
        if node.type == "myst_target":
            self.waiting_labels.append(node.content)
        following = node.next_sibling if node.type == "myst_target" else node
        if following and following.type in ("heading", "myst_target"):
            return self._block(node)
        return joined([self._anchors(), self._block(node)])

    def _anchors(self) -> str:
        labels, self.waiting_labels = self.waiting_labels, []
        return "".join(map(anchor, labels))

    def _block(self, node: Node) -> str:
        match node.type:
            case "paragraph":
                return self._paragraph(node)
            case "heading":
                return self._heading(node)
            case "bullet_list" | "ordered_list":
                return self._list(node)
            case "blockquote":
                return "\n".join(f"> {line}".rstrip() for line in self._blocks(node).split("\n"))
            case "fence" | "code_block" | "colon_fence":
                return self._fence(node)
            case "table":
                return self._table(node)
            case "html_block":
                return self.html(node.content.strip())
            case "dl":
                self.extensions.add("def_list")
                return self._blocks(node)
            case "dt":
                return self._inline(node.children[0])
            case "dd":
                return f":   {_hanging(self._blocks(node))}"
            case "footnote_reference":
                self.extensions.add("footnotes")
                name = self.footnotes.name(node.meta["label"], self.index)
                return f"[^{name}]: {_hanging(self._blocks(node))}"
        return "***" if node.type == "hr" else ""  # MyST's comments, targets and breaks

    def _paragraph(self, node: Node) -> str:
        inline, above = node.children[0], node.previous_sibling
        is_quarto, parts = self.outline.dialect is Dialect.QUARTO, inline.children
        if is_quarto and above and above.type == "table" and inline.content.startswith(": "):
            label = self._take_label(inline)
            return self.caption("table", label, self._inline(inline).removeprefix(": "))
        text = self._inline(inline, may_split=True)
        if text.startswith("![") and len([p for p in parts if p.content or p.type != "text"]) == 1:
            label = str(parts[0].attrs.get("id", ""))
            title = self._inline(parts[0]) if is_quarto or label else ""
            return joined([text, self.caption("figure", label, title)])
        return joined([p if p[:3] in ("$$\n", "```") else _unmarked(p) for p in text.split("\n\n")])

    def _take_label(self, inline: Node) -> str:
        """Removes the `{#label}` that ends this text, and returns the label."""
        last = inline.children[-1].token if inline.children else None
        if not (last and last.type == "text" and (found := ATTRIBUTES.search(last.content))):
            return ""
        last.content = last.content[: found.start()]
        return attributes(found[0]).get("id", "")

    def _heading(self, node: Node) -> str:
        """The table of contents follows one title only, so any others move down a level."""
        level = int(node.tag[1]) + (self.outline.has_many_titles and self.is_past_title)
        self.is_past_title |= level == 1
        own_slug, name = slug(self.outline.words(node)), node.meta.get("id")
        self.cell_name = "-".join(own_slug.split("-")[:4]) or "cell"
        self.waiting_labels.append(self._take_label(node.children[0]))
        text = re.sub(r"#$", r"\#", self._inline(node.children[0]).replace("\n", " "))
        text = self._anchors() + text
        # Markdown's own id is the same for a plain heading, in a page that the author will edit.
        is_plain = name == own_slug and re.fullmatch("[A-Za-z0-9 ]+", text)
        if name and (self.links.reaches_other_pages or not is_plain):
            self.extensions.add("attr_list")
            text += f" {{#{name}}}"
        return f"{'#' * min(level, 6)} {text}"

    def _list(self, node: Node) -> str:
        start, items = int(node.attrs.get("start", 1)), []
        if start != 1:
            self.extensions.add("sane_lists")
        for number, item in enumerate(node.children, start):
            text = self._blocks(item)
            kinds = [child.type for child in item.children]
            if len(kinds) == 2 and kinds[0] == "paragraph" and kinds[1] in _LISTS:
                text = text.replace("\n\n", "\n") if text.count("\n\n") == 1 else text
            if text.startswith(("```", "$$\n", "!!! ", "???")):  # these must start a line
                text = f"&nbsp;\n\n{text}"
            text = re.sub(r"\A\[([ xX])\] ", lambda box: "☐ " if box[1] == " " else "☑ ", text)
            marker = f"{number}." if node.type == "ordered_list" else "-"
            items.append(f"{marker} {_hanging(text)}")
        return ("\n\n" if any("\n\n" in item for item in items) else "\n").join(items)

    def _fence(self, node: Node) -> str:
        code = as_written(node.content, self.formulas)
        info = as_written(node.info, self.formulas).strip()
        if raw := re.fullmatch(r"\{=(\w+)\}", info):
            return self.blocks.convert(Block("raw", raw[1], {}, code))
        if node.type == "colon_fence" or re.match(r"\{[A-Za-z][\w:-]*\}", info):
            return self.blocks.convert(read_block(info, code))
        if self.blocks.open or node.parent is not self.outline.trees[self.index]:
            self.extensions.add("pymdownx.superfences")
        return fenced(code, "".join(re.findall(r"^(?:\{\.)?([\w+#.-]+)", info)))

    def _table(self, node: Node) -> str:
        rows = [row.children for part in node.children for row in part.children]
        lines = [[self._inline(cell.children[0], in_table=True) for cell in row] for row in rows]
        sides = (str(cell.attrs.get("style", "")).partition(":")[2] for cell in rows[0])
        lines.insert(1, [_RULES[side] for side in sides])
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def html(self, text: str) -> str:
        if ACTIVE.search(text):
            self.report("a <script> or <style> is left out, as it would act on the whole page")
        text = self.tags.rewrite(ACTIVE.sub("", text)).replace("`", "&#96;")
        if text.startswith(("<!--", "<pre")):
            return as_written(text, self.formulas)
        if self.tags.open or PUT_ASIDE.search(text) or re.search(r">\*\*[^*<>]+\*\*<", text):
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
                return self._with_quarto_markup(node.content, in_link)
            case "myst_role":
                return role(self, node.meta["name"], as_written(node.content, self.formulas))
            case "span":
                return anchor(str(node.attrs.get("id", ""))) + inner
            case "footnote_ref":
                name = self.footnotes.name(node.meta["label"], self.index)
                return f"[^{name}]" if name else self.plain(f"[^{node.meta['label']}]")
            case "code_inline":
                return self.code(as_written(node.content, self.formulas))
            case "html_inline" if node.content == "</quiz>" and "quiz" in self.tags.open:
                return self.tags.rewrite(node.content)  # it was opened above this paragraph
            case "html_inline":
                return tags.rewrite(as_written(node.content, self.formulas))
            case "em" | "strong":
                return f"{node.markup}{inner}{node.markup}"
            case "s":
                return f"<del>{inner}</del>"
            case "link" | "image":
                written = str(node.attrs.get("href") or node.attrs.get("src", ""))
                options = {key: str(value) for key, value in node.attrs.items()}
                size = size_of(options) if node.type == "image" else None
                return self.link(inner, written, options.get("title", ""), size)
        return "<br>\n" if node.type == "hardbreak" else "\n"

    def _with_quarto_markup(self, text: str, in_link: bool) -> str:
        written, start = "", 0
        if self.outline.dialect is Dialect.QUARTO and not in_link:
            text = re.sub(r"(?<!-)---(?!-)", "—", text)
            for found in QUARTO_MARKUP.finditer(text):
                written += self._text(text[start : found.start()], in_link)
                written, start = written + quarto_markup(self, found), found.end()
        return written + self._text(text[start:], in_link)

    def _text(self, text: str, in_link: bool) -> str:
        def escaped(found: re.Match[str]) -> str:
            if found["url"]:
                return found[0] if in_link else f"<{found[0]}>"
            if found["entity"]:
                return "&nbsp;" if found[0] == "\xa0" else html.escape(found[0])
            return "&#36;" if found[0] == "$" else f"\\{found[0]}"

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
            # Within a line, Markdown decodes an entity such as &lt;.
            read = tex if is_block else re.sub(r"&#?\w+;", lambda e: html.unescape(e[0]), tex)
            self.written[PageFormula(read, is_block, line=len(self.written) + 1)] = tex
            return f"\n\n$$\n{tex}\n$$\n\n" if is_block else f"${tex}$"

        return PUT_ASIDE.sub(written, text)


def joined(blocks: Sequence[str]) -> str:
    """The blocks as one text. A comment parts two lists, or Python-Markdown would merge them."""
    text = last = ""
    for block in filter(str.strip, blocks):
        if re.match(_LIST_ITEM, block) and re.match(_LIST_ITEM, last):
            text += "<!-- -->\n\n"
        text += f"{block}\n\n"
        last = "".join(re.findall(r"(?:\A|\n\n)(\S.*)", block)[-1:])
    return text.rstrip("\n")


def _within(boxes: _Boxes, text: str) -> str:
    return "" if None in boxes else textwrap.indent(text, "".join(filter(None, boxes)))


def _hanging(text: str) -> str:
    return textwrap.indent(text, "    ").lstrip()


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
    return re.sub(r"^(?=///|\?\?\?|===|: )(.)", lambda m: f"&#{ord(m[1])};", paragraph, flags=re.M)
