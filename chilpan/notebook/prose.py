"""Material's Markdown as the plainer kind that Jupyter reads."""

import functools
import html
import re
import textwrap
from collections.abc import Callable
from urllib.parse import unquote

from markdown.blockprocessors import ReferenceProcessor

from chilpan.read.directives import CODE_SPAN
from chilpan.read.fences import FENCE
from chilpan.read.formulas import DISPLAYED, REFERENCE
from chilpan.read.marks import CELL_START, FILLED, USE_MARK, put_back, set_aside
from chilpan.read.page import Page
from chilpan.read.quizzes import parse_quiz
from chilpan.render.equations import Equations
from chilpan.translate import words
from chilpan.translate.code import translate_code
from chilpan.translate.edition import Label
from chilpan.translate.korean import choose_particles

# From a page's name, a link on it and whether that is in HTML, to a full address if there is one.
Locate = Callable[[str, str, bool], str | None]

_BOX = re.compile(
    r'^( *)(?:!!!|\?\?\?\+?|===\+?(?= +")) *([\w -]*?) *(?:"(.*)")? *\n((?:\1 {4}.*\n?| *\n)*)',
    re.M,
)
_FORMULA = re.compile(
    rf"{DISPLAYED}|(?<!\\)\$(?!\s)(?P<inline>(?:\\.|[^\\$])+)(?<!\s)\$|{REFERENCE.pattern}", re.S
)
_ANCHOR = re.compile(r'<span id="[^"]*"></span>')
# With the indent of what follows, which it needs in order to stay within a box.
_CELL_START = re.compile(
    rf"^({CELL_START}.*)(?=(?:\n(?: *|{CELL_START}.*))*?\n( *)[^\s{CELL_START}])", re.M
)
_CAPTION = re.compile(r"^( *)/{3,} *[\w-]+-caption\b.*\n(?:\1 {4}.*\n)*\s*", re.M)
_LINK = re.compile(
    r"""(?<!\\) (?P<image>!?) \[ (?P<text> (?: [^\[\]] | \[[^\[\]]*\] )* ) \]
    (?: \( \s* (?P<target> <[^<>]*> | (?: [^()] | \([^()]*\) )*? )
           (?: \s+ (?P<quote>["']) (?P<title>.*?) (?P=quote) )? \s* \)
      | \s? \[ (?P<id>[^\[\]]*) \] (?![(\[])
    )?""",
    re.X,
)
_TAG = re.compile(r"<(?:a|img|audio|video|source|iframe)\s[^<>]*>", re.I)
_ADDRESS = re.compile(r"""\s(href|src|poster)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)


def for_jupyter(text: str, page: Page, page_name: str, address: Locate, label: Label) -> str:
    solution = label(words.SOLUTION)
    text = _without_boxes(_CELL_START.sub(r"\2\1", text))
    verbatim: list[str] = []

    def put_aside(found: re.Match[str]) -> str:
        return set_aside(found[0], verbatim)

    text = re.sub(FENCE, put_aside, text, flags=re.M)
    text = CODE_SPAN.sub(put_aside, text)
    text = re.sub(r"<!--.*?-->", "", text, flags=re.S)
    text = re.sub(r"\\\((.+?)\\\)", r"$\1$", text)
    text = re.sub(r"^ *\\\[(.+?)\\\] *$", r"$$\1$$", text, flags=re.M | re.S)
    text = _FORMULA.sub(put_aside, _with_standalone_formulas(text, page))
    text = _with_captions(text, [label(name) for _, name in page.captions])
    text = _with_references(text, page, label)
    text = re.sub(r"<quiz>(.*?)</quiz>", lambda quiz: _quiz(quiz[1], solution), text, flags=re.S)
    text = re.sub(r"^ */{3,}.*$| *\{:? *[#.][^{}\n]*\}", "", text, flags=re.M)
    text = _with_full_links(text, functools.partial(address, page_name))
    # CommonMark does not end bold between a sign and a letter, as in **96%**의.
    text = re.sub(
        r"\*\*([^*\n]+)\*\*(\w?)",
        lambda b: f"<strong>{b[1]}</strong>{b[2]}" if b[2] else b[0],
        text,
    )
    text = re.sub(r"\n\s*\n", "\n\n", text)
    for _ in range(3):  # a formula may hold a code span, and that a fence
        text = put_back(text, verbatim)
    return choose_particles(text)


def _with_standalone_formulas(text: str, page: Page) -> str:
    def parts(found: re.Match[str]) -> tuple[str, bool]:
        displayed = found["dollars"] or found["bare"]
        return displayed or found["inline"] or found[0], bool(displayed)

    def rewritten(found: re.Match[str]) -> str:
        tex, display = parts(found)
        if not display and (reference := REFERENCE.fullmatch(tex)):
            number, target = equations.cite(reference), page.cited.get(reference["label"].strip())
            return (target.after_title(number) if target else number).replace("*", "\\*") + FILLED
        tex = re.sub(r"\n\s*\n", "\n", equations.standalone(tex, display).tex)
        return tex and (f"$${tex}$$" if display else f"${tex.strip()}$")

    equations = Equations(map(parts, _FORMULA.finditer(text)), page.macros, page.cited)
    return _FORMULA.sub(rewritten, text)


def _with_captions(text: str, names: list[str]) -> str:
    """Each numbered caption starts with its name."""
    prefixes = (f"**{name}.** " for name in names)
    return _CAPTION.sub(lambda found: f"\n{found[1]}{next(prefixes, '')}", text)


def _with_references(text: str, page: Page, label: Label) -> str:
    """Each link to a label leads to its page, and has a text. One to a number here is just that."""

    def link(found: re.Match[str]) -> str:
        target = page.targets.get(unquote((found["target"] or "").strip("<>")))
        if found["image"] or not target:
            return found[0]
        name = target.after_title(label(target.name) if target.is_numbered else target.name)
        shown = found["text"] or re.sub(r"[\\`*_\[\]$<]", lambda sign: f"&#{ord(sign[0])};", name)
        is_here = target.is_numbered and not target.page_title and not found["text"]
        linked = shown if is_here or not target.address else f"[{shown}]({target.address})"
        return linked + FILLED * (not found["text"])

    return _LINK.sub(link, text)


def _without_boxes(text: str) -> str:
    """Admonitions and tabs as plain Markdown, at any depth. Fenced code is left alone."""
    fences = [range(*found.span()) for found in re.finditer(FENCE, text, re.M)]

    def opened(box: re.Match[str]) -> str:
        return box[0] if any(box.start() in fence for fence in fences) else _unboxed(box)

    plainer = _BOX.sub(opened, text)
    return text if plainer == text else _without_boxes(plainer)


def _unboxed(box: re.Match[str]) -> str:
    """An admonition or a tab as a bold title and its body, or as `<details>` if it is closed and
    holds no cell.
    """
    indent, kind, title, body = box.groups()
    title = kind.title() if title is None else _ANCHOR.sub("", title)
    if box[0].lstrip().startswith("??? ") and not {USE_MARK, CELL_START} & set(body):
        fold = folded(html.escape(title), textwrap.dedent(body).strip())
        return textwrap.indent(fold, indent) + "\n\n"
    heading = f"**{title}**\n\n" if title else ""
    return textwrap.indent(heading + textwrap.dedent(body), indent)


def _quiz(text: str, solution: str) -> str:
    quiz = parse_quiz(text)
    choices = list(enumerate(quiz.choices, 1))
    question = quiz.question_with(lambda _: r"\_" * 6)
    numbered = "".join(f"{number}. {choice.text}\n" for number, choice in choices)
    right = ", ".join(str(number) for number, choice in choices if choice.is_right)
    typed = ", ".join(re.sub(r"[\\*_<]", r"\\\g<0>", answer) for answer in quiz.blanks)
    why = [f"**({right or typed})**", quiz.explanation]
    why += [f"({number}) {choice.feedback}" for number, choice in choices if choice.feedback]
    fold = folded(solution, "\n\n".join(filter(None, why)))
    return f"\n{question}\n\n{numbered}\n{fold}\n"


def fenced(code: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{code.rstrip()}\n{fence}"


def quoted(code: str, label: Label) -> str:
    """Python that is only to be read, with its remarks translated."""
    return fenced(translate_code(code, label), "python")


def folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def _with_full_links(text: str, locate: Callable[[str, bool], str | None]) -> str:
    """A download has no neighbours: its links lead to the published site, or nowhere.

    Each cell is rendered alone, so a reference-style link is written out where it is used.
    """
    defined: dict[str, tuple[str, str | None]] = {}

    def define(found: re.Match[str]) -> str:
        if found[1].startswith("^"):  # a footnote
            return found[0]
        defined[_id(found[1])] = found[2], found[5] or found[6]
        return ""

    def link(found: re.Match[str]) -> str:
        inner, target, title = _LINK.sub(link, found["text"]), found["target"], found["title"]
        if target is None:
            if (name := _id(found["id"] or found["text"])) not in defined:
                return found[0].replace(found["text"], inner, 1)
            target, title = defined[name]
        if (url := locate(target.strip("<>"), False)) is None:
            return inner
        title = ' "{}"'.format(title.replace('"', "&quot;")) if title else ""
        return f"{found['image']}[{inner}]({url.replace(' ', '%20')}{title})"

    text = ReferenceProcessor.RE.sub(define, text)
    return _LINK.sub(
        link, _TAG.sub(lambda tag: with_addresses(tag[0], lambda url: locate(url, True)), text)
    )


def with_addresses(tag: str, locate: Callable[[str], str | None]) -> str:
    """The tag with each href, src and poster replaced, or removed where `locate` gives None."""

    def attribute(found: re.Match[str]) -> str:
        url = locate(html.unescape(found[2] or found[3] or found[4] or ""))
        return "" if url is None else f' {found[1]}="{html.escape(url)}"'

    return _ADDRESS.sub(attribute, tag)


def _id(reference: str) -> str:
    return " ".join(reference.lower().split())
