"""Which Markdown a notebook is written in, and the parser for each.

Markup that plain prose could be mistaken for counts only in the dialect that has it.
"""

import enum
import re
from collections.abc import Iterable
from functools import cache

from markdown_it import MarkdownIt
from mdit_py_plugins.attrs import attrs_block_plugin, attrs_plugin
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.myst_blocks import myst_block_plugin
from mdit_py_plugins.myst_role import myst_role_plugin

from chilpan.model import digest
from chilpan.read.fences import without_code, without_fences

# CommonMark ends no emphasis between a sign and a letter, as in **96%**의. So this rare sign stands
# before the particle while the text is parsed.
BEFORE_PARTICLE = "\u2e43"
_EMPHASIS = re.compile(
    r"(?<![A-Za-z0-9*)\]\\])(\*{1,3}|~~)(?=[^\s*])(?:(?!\n\n|~~)[^*])*[^\w\s*]\1(?=[가-힣])"
)
_MYST = re.compile(
    r"^\([A-Za-z가-힣][\w:.-]+\)= *$|^:{3,} ?\{[a-z]|(?<!`)\{(?:ref|doc|eq|numref)\}`", re.M
)
_QUARTO = re.compile(r"^:{3,} *\{[.#]|(?:\{#|(?<![\w.])@)(?:sec|fig|eq|tbl)-\w", re.M)
_COLONS = re.compile(r"^([ >]*):{3,}[ \t]*(.*)$", re.M)
_OPENS = re.compile(r"\{.*\}|[\w-]+[ :]*$")
_LONGEST_FENCE = 40


class Dialect(enum.Enum):
    JUPYTER = enum.auto()
    MYST = enum.auto()
    QUARTO = enum.auto()


def dialect_of(suffix: str, texts: Iterable[str]) -> Dialect:
    """By the file's suffix, or else by markup that only one of them has."""
    if known := {".md": Dialect.MYST, ".qmd": Dialect.QUARTO}.get(suffix.lower()):
        return known
    text = "\n\n".join(texts)
    if _MYST.search(without_fences(text)):
        return Dialect.MYST
    return Dialect.QUARTO if _QUARTO.search(without_code(text)) else Dialect.JUPYTER


@cache
def parser_for(dialect: Dialect) -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.use(colon_fence_plugin).use(myst_role_plugin)
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    if dialect is Dialect.JUPYTER:
        return parser.use(attrs_plugin, after=("image",))
    parser.use(attrs_plugin, spans=True).use(deflist_plugin)
    if dialect is Dialect.MYST:
        parser.use(myst_block_plugin).use(attrs_block_plugin)
    return parser


def for_parser(text: str, dialect: Dialect) -> str:
    """The text with what markdown-it would misread spelt in a way that it does not."""
    if dialect is Dialect.QUARTO:
        text = _in_prose(r"^\{\{< *include +(\S+) *>\}\} *$", r"```{include} \1\n```", text)
        title = r"^(:{3,} *\{[^{}\n]*\.callout[^{}\n]*)\} *\n+#+ ([^\n\"]*)$"
        text = _in_prose(title, r'\1 title="\2"}', text)
        text = _with_named_footnotes(text)
    text = _in_prose(r"\b(width|height)=([\d.]+\w*%?)(?=[^{}\n<>]*\})", r'\1="\2"', text)
    return _EMPHASIS.sub(rf"\g<0>{BEFORE_PARTICLE}", _with_paired_colons(text, dialect))


def _in_prose(pattern: str, template: str, text: str) -> str:
    """Replaces each match that starts outside code."""
    if not re.search(pattern, text, re.M):
        return text
    prose = without_code(text)

    def replaced(found: re.Match[str]) -> str:
        return found[0] if prose[found.start()] == " " else found.expand(template)

    return re.sub(pattern, replaced, text, flags=re.M)


def _with_named_footnotes(text: str) -> str:
    """Each ^[note] as a reference, and its definition at the end."""
    notes = re.finditer(r"\^\[((?:[^\[\]]|\[[^\[\]]*\])+)\]", without_code(text))
    for found in reversed(list(notes)):
        note = " ".join(text[slice(*found.span(1))].split())
        name = f"[^{digest(note, found.start())[:6]}]"
        text = f"{text[: found.start()]}{name}{text[found.end() :]}\n\n{name}: {note}"
    return text


def _with_paired_colons(text: str, dialect: Dialect) -> str:
    """Gives an outer `:::` more colons than an inner one, which Quarto does not ask for.

    A pair may have code cells between its halves. Each half is then a directive of its own.
    """
    opened, unpaired = list[re.Match[str]](), list[re.Match[str]]()
    changes: list[tuple[re.Match[str], str]] = []
    for found in _COLONS.finditer(without_fences(text)):
        if _OPENS.match(found[2]):
            opened.append(found)
        elif opened and not found[2]:
            start, colons = opened.pop(), ":" * max(_LONGEST_FENCE - len(opened), 3)
            changes += [(start, colons + start[2]), (found, colons)]
        else:
            unpaired.append(found)
    for found in opened + unpaired:
        if dialect is Dialect.JUPYTER or (found[2] and found not in opened):
            changes.append((found, "\\" + found[0].removeprefix(found[1])))  # it is only text
        else:
            half = f"{{start}} {found[2]}" if found[2] else "{end}"
            changes.append((found, f"~~~{half}\n~~~"))
    for found, line in sorted(changes, key=lambda change: -change[0].start()):
        lines = "\n".join(found[1] + each for each in line.split("\n"))
        text = text[: found.start()] + lines + text[found.end() :]
    return text
