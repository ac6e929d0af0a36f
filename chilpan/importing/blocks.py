"""Markup that stands as a block: MyST's directives and Quarto's divs, as the site's Markdown."""

import contextlib
import csv
import html
import re
import shlex
import textwrap
from collections import Counter
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import yaml
from pygments.lexers import get_all_lexers

from chilpan.importing.cell import Cell
from chilpan.importing.formulas import labelled
from chilpan.importing.outline import label_id
from chilpan.importing.rest import aligned, rest_to_markdown
from chilpan.notebook.prose import fenced

if TYPE_CHECKING:
    from chilpan.importing.prose import Prose

# Each admonition, with the kind of Material's box that looks most like it.
_BOXES = {name: name for name in ("note", "tip", "warning", "danger")} | {
    **{"attention": "warning", "caution": "warning", "error": "failure", "hint": "tip"},
    **{"important": "info", "seealso": "info", "todo": "info"},
}
_TITLED_BOXES = {
    *("admonition", "dropdown", "toggle", "topic", "sidebar", "margin", "aside", "card"),
    *("grid-item-card", "tab-item", "tabbed", "versionadded", "versionchanged", "deprecated"),
}
_NUMBERED_BOXES = {
    **{"exr": "exercise", "exm": "example", "thm": "theorem", "lem": "lemma"},
    **{"cor": "corollary", "prp": "proposition", "def": "definition"},
}
_WRAPPERS = {"div", "container", "tab-set", "grid", "grid-item", "glossary", "compound", "rubric"}
# The site's navigation and search do what these would.
_NEEDLESS = {"index", "tableofcontents", "toctree", "contents", "meta", "currentmodule"}
_CODE = {"code", "code-block", "sourcecode", "code-cell"}
_LANGUAGES = {"ipython3": "python", "ipython": "python", "none": ""}  # from Sphinx's names
_DRAWINGS = {"mermaid", "graphviz", "dot", "tikz"}


@dataclass(frozen=True)
class Block:
    name: str
    argument: str
    options: dict[str, str]
    body: str

    @property
    def label(self) -> str:
        return self.options.get("label") or self.options.get("name", "")


def read_block(info: str, content: str) -> Block:
    """`info` is the rest of the line that opens a fence, and `content` what the fence holds."""
    if found := re.fullmatch(r"\{([A-Za-z][\w:-]*)\}\s*(.*)", info.strip()):
        options, body = _options(content)
        return Block(found[1].lower(), found[2], options, body)
    options = attributes(info if "{" in info else f".{info.strip(' :')}")
    classes, label = options.get("class", "").split(), options.pop("id", "")
    options |= {"label": label}
    title, kind = options.pop("title", "") or options.pop("name", ""), label.partition("-")[0]
    if callouts := [each.partition("-")[2] for each in classes if each.startswith("callout")]:
        folding = {"true": "dropdown", "false": "dropdown open"}.get(options.get("collapse", ""))
        options |= {"class": f"{callouts[0]} {folding or ''}"}
        return Block("admonition", title or callouts[0].title() or "Note", options, content)
    if kind in ("fig", "tbl"):  # its last paragraph is the caption
        body, _, last = content.strip().rpartition("\n\n")
        return Block("captioned", last * bool(body), options | {"kind": kind}, body or last)
    if {"content-visible", "content-hidden", "hidden", "notes"} & set(classes):
        return Block("only", "html" * _is_visible(classes, options), options, content)
    named = [each for each in classes if each in (*_BOXES, "solution", "proof")]
    return Block(_NUMBERED_BOXES.get(kind) or next(iter(named), "div"), title, options, content)


def _is_visible(classes: list[str], options: dict[str, str]) -> bool:
    """Whether Quarto shows such a div in a web page. No profile is taken to be active."""
    holds = all(
        value.startswith("html") == key.startswith("when")
        for key, value in options.items()
        if key.startswith(("when-", "unless-"))
    )
    return holds if "content-visible" in classes else "content-hidden" in classes and not holds


def attributes(text: str) -> dict[str, str]:
    """The attributes that `{#id .class key="value"}` gives."""
    found, inner = dict[str, str](), text.strip().strip("{}")
    try:
        words = shlex.split(inner)
    except ValueError:  # a quote that is not closed
        words = inner.split()
    for word in words:
        if word.startswith("."):
            found["class"] = f"{found.get('class', '')} {word[1:]}"
        elif word.startswith("#"):
            found["id"] = word[1:]
        else:
            key, _, value = word.partition("=")
            found[key] = value
    return found


def _options(content: str) -> tuple[dict[str, str], str]:
    """A directive's options, in either of MyST's forms, and the rest of its content."""
    if found := re.match(r"-{3,}\n(.*?)\n-{3,}(?:\n|$)", content, re.S):
        with contextlib.suppress(yaml.YAMLError):
            if isinstance(options := yaml.load(found[1], yaml.BaseLoader), dict):
                return {key: str(value) for key, value in options.items()}, content[found.end() :]
    lines = re.match(r"(?: *:[\w-]+:(?: .*)?(?:\n|$))*", content)
    head = lines[0] if lines else ""
    pairs = re.findall(r":([\w-]+):(.*)", head)
    return {key: value.strip().strip("\"'") for key, value in pairs}, content[len(head) :]


def anchor(label: str) -> str:
    return f'<span id="{label_id(label)}"></span>' if label else ""


def caption(kind: str, label: str, text: str) -> str:
    """To stand below a figure or a table. One with a label is numbered."""
    if not label:
        return f"/// caption\n{text}\n///" if text else ""
    return f"/// {kind}-caption\n    attrs: {{id: {label_id(label)}}}\n{text}\n///"


def size_of(options: dict[str, str]) -> str:
    """The attributes that give a picture the width that these options ask for."""
    found = re.fullmatch(r"([\d.]+) *(%|px|em|in|cm|pt|)", options.get("width", ""))
    return f'{{.sized style="width: {found[1]}{found[2] or "px"}"}}' if found else ""


class Blocks:
    """Converts the blocks of one page, whose boxes it numbers."""

    def __init__(self, prose: "Prose", withholds_solutions: bool) -> None:
        self.prose, self.withholds_solutions = prose, withholds_solutions
        # For each block that has started and not ended, what it indents by; None if it is unseen.
        self.open: list[str | None] = []
        self._counts = Counter[str]()
        self._names: dict[str, str] = {}  # such as "Exercise 2", by the id of its label

    def convert(self, block: Block) -> str:
        if block.name == "end" or block.name.endswith("-end"):
            del self.open[-1:]
            return ""
        if block.name == "start":
            return self._start(read_block(block.argument, ""))
        if block.name.endswith("-start"):
            return self._start(replace(block, name=block.name.removesuffix("-start")))
        if self._is_withheld(block):
            return anchor(block.label)
        if block.name in _BOXES and block.argument:  # its text may start on the first line
            block = replace(block, argument="", body=f"{block.argument}\n{block.body}")
        if opening := self._opening(block):
            return f"{opening}\n\n{textwrap.indent(self.prose.nested(block.body), '    ')}"
        return self._other(block)

    def with_boxes_applied(self, cell: Cell) -> Cell:
        """The next cell, which counts as removed if it is code within a box that is not shown."""
        is_unseen = cell.kind == "code" and None in self.open
        return replace(cell, tags=cell.tags | {"remove-cell"}) if is_unseen else cell

    def _is_withheld(self, block: Block) -> bool:
        return block.name == "solution" and self.withholds_solutions

    def _start(self, block: Block) -> str:
        """A block that ends in a later cell."""
        if self._is_withheld(block):
            self.open.append(None)
            return anchor(block.label)
        opening = self._opening(block)
        body = self.prose.nested(block.body)
        if opening:
            self.open.append("    ")
            return f"{opening}\n\n{textwrap.indent(body, '    ')}".rstrip()
        self.open.append(None if block.name == "only" and not _is_for_web(block.argument) else "")
        return f"{anchor(block.label)}\n\n{body}".strip()

    def _opening(self, block: Block) -> str:
        """The first line of a box, if the block is one."""
        name, classes = block.name.removeprefix("prf:"), block.options.get("class", "").split()
        kind = next((_BOXES[each] for each in (name, *classes) if each in _BOXES), "note")
        if name in _BOXES or name == "proof":
            title = "See also" if name == "seealso" else name.title()
        elif name in _TITLED_BOXES:
            title = self.prose.line(block.argument)
        elif name == "solution":
            exercise = self._names.get(label_id(block.argument))
            kind, title = "success", f"Solution to {exercise}" if exercise else "Solution"
        elif name in _NUMBERED_BOXES.values() or block.name.startswith("prf:"):
            kind = "question" if name == "exercise" else "abstract"
            title = self._number(name, block)
        else:
            return ""
        folds = name in ("dropdown", "toggle") or {"dropdown", "toggle"} & set(classes)
        marker = "!!!" if not folds else "???+" if "open" in (*classes, *block.options) else "???"
        self.prose.extensions.add("pymdownx.details" if folds else "admonition")
        return f'{marker} {kind} "{anchor(block.label)}{title or "Details" * bool(folds)}"'

    def _number(self, kind: str, block: Block) -> str:
        name = kind.title()
        if "nonumber" not in block.options:
            self._counts[kind] += 1
            name = self._names[label_id(block.label)] = f"{name} {self._counts[kind]}"
        self._names.pop(label_id(""), None)
        return f"{name} ({self.prose.line(block.argument)})" if block.argument else name

    def _other(self, block: Block) -> str:
        """A block that is no box."""
        prose, name = self.prose, block.name
        match name:
            case "math":
                parts = re.split(r"\n\s*\n", f"{block.argument}\n{block.body}".strip())
                tex = aligned(" \\\\\n".join(parts))
                return prose.formula(labelled(tex, block.label), display=True).strip()
            case "figure" | "image":
                alt = prose.plain(block.options.get("alt", ""))
                picture = prose.link(alt, block.argument, size=size_of(block.options))
                return self._captioned(picture, "figure", block.label, block.body)
            case "table" | "list-table" | "csv-table":
                table = prose.nested(block.body if name == "table" else _as_table(block))
                return self._captioned(table, "table", block.label, block.argument)
            case "captioned":
                kind = "figure" if block.options["kind"] == "fig" else "table"
                return self._captioned(prose.nested(block.body), kind, block.label, block.argument)
            case "epigraph" | "pull-quote" | "highlights":
                quote = re.sub(r"^-- ", "\n— ", block.body, flags=re.M)
                return prose.nested(textwrap.indent(quote, "> ", lambda line: True))
            case "raw":
                return prose.html(block.body.strip()) if "html" in block.argument.split() else ""
            case "only":
                return prose.nested(block.body) if _is_for_web(block.argument) else ""
            case "eval-rst":
                return prose.nested(rest_to_markdown(block.body, []))
            case "include":
                return prose.nested(prose.links.included(block.argument, prose.report))
            case "youtube":
                url = f"https://www.youtube.com/watch?v={block.argument}"
                return prose.link(html.escape(url), url)
        return anchor(block.label) if name in _NEEDLESS else self._code_or_text(block)

    def _code_or_text(self, block: Block) -> str:
        """A listing, or else just the content of a block that the site has no form for."""
        prose, name = self.prose, block.name
        if name not in _CODE | _DRAWINGS and not block.argument and _is_language(name):
            block, name = replace(block, argument=name), "code"  # as in ```{bash}
        if name in _DRAWINGS:
            prose.report(f"the {name} directive is not supported, so its source is shown")
        elif name not in _CODE | _WRAPPERS:
            prose.report(f"the {name} directive is not supported, so only its text is shown")
        title = block.argument if name == "rubric" else block.options.get("caption", "")
        if name in _CODE | _DRAWINGS:
            prose.extensions.add("pymdownx.superfences")
            language = "".join(re.findall(r"^[\w+#.-]+", block.argument))
            body = fenced(block.body.strip("\n"), _LANGUAGES.get(language, language))
        else:
            body = prose.nested(block.body)
        lead = anchor(block.label) + (title and f"**{prose.line(title)}**")
        return f"{lead}\n\n{body}".strip()

    def _captioned(self, shown: str, kind: str, label: str, text: str) -> str:
        if not shown:  # a caption would take the block above it for its figure
            return f"{anchor(label)}\n\n{self.prose.nested(text)}".strip()
        return f"{shown}\n\n{self.prose.caption(kind, label, self.prose.nested(text))}".strip()


def _is_language(name: str) -> bool:
    return any(name in aliases for _, aliases, _, _ in get_all_lexers(plugins=False))


def _is_for_web(condition: str) -> bool:
    """Whether the condition of an {only} holds for HTML."""

    def holds(term: str) -> bool:
        return ("html" in term) != ("not" in term.split())

    return any(all(map(holds, part.split(" and "))) for part in condition.split(" or "))


def _as_table(block: Block) -> str:
    """A list-table or a csv-table as Markdown's."""
    if block.name == "csv-table":
        lines = [block.options.get("header", ""), *block.body.splitlines()]
        rows = list(csv.reader(filter(str.strip, lines), skipinitialspace=True))
    else:
        items = re.split(r"^[*-] ", textwrap.dedent(block.body), flags=re.M)[1:]
        rows = [re.split(r"^ {0,3}[*-](?: |$)", item, flags=re.M)[1:] for item in items]
    width = max(map(len, rows), default=0)
    if not {"header", "header-rows"} & block.options.keys():
        rows.insert(0, [])
    rows.insert(1, ["---"] * width)
    cells = ([" ".join(cell.split()).replace("|", "\\|") for cell in row] for row in rows)
    return "\n".join(f"| {' | '.join(row + [''] * (width - len(row)))} |" for row in cells)
