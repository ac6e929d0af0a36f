"""A page's directives, formulas and headings, each with its line."""

import difflib
import html
import posixpath
import re
from bisect import bisect
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import yaml
from markdown import Markdown

from chilpan.model import AuthorError, Problem, suggestion
from chilpan.read import grading
from chilpan.read.anchors import Anchor, Reference, Target, anchors_in
from chilpan.read.directives import CODE_SPAN, VERBS, Directive, missing_space, recognize
from chilpan.read.extension import Directives
from chilpan.read.fences import without_fences
from chilpan.read.marks import DIGITS, NUMBER_END
from chilpan.read.quizzes import Quiz, quiz_mistakes
from chilpan.read.solutions import for_markdown, solution_blocks
from chilpan.read.spaces import PLAIN_SPACES, respace_markdown, respace_yaml

# As MkDocs has it.
FRONT_MATTER = re.compile(r"\A-{3}[ \t]*\n(.*?\n)(?:\.{3}|-{3})[ \t]*\n", re.DOTALL)
# Markdown forgets where text came from, so a directive carries a number through it: its mark.
_VERB = re.compile(r"(`+\s*\{[A-Za-z]+\})(?=[\s\w])")
MARK = re.compile(f"[{DIGITS}]+")
_HIDDEN_DIGITS = str.maketrans("0123456789", DIGITS)
_PLAIN_DIGITS = {hidden: plain for plain, hidden in _HIDDEN_DIGITS.items()}
_INCLUDE = re.compile(r"""^[ \t>]*-+8<-+(?:[ \t]+["']|\s*$)|\{![^{}\n]+!(?:lines=.*)?\}""", re.M)
_SWITCH = re.compile(r"""^\W*?(\w[\w -]*?)["' ]*[:=]["' ]*(?i:true|false|yes|no|on|off)\b""")


@dataclass(frozen=True)
class Use:
    """A directive at one place in a page."""

    directive: Directive
    line: int
    # The index of its opening backtick in Page.text; -1, -2... for the uses in included files.
    offset: int


@dataclass(frozen=True)
class Formula:
    tex: str
    display: bool
    line: int


@dataclass(frozen=True)
class Heading:
    level: int
    title: str
    anchor: str
    line: int


@dataclass(frozen=True, eq=False)
class Page:
    path: str
    text: str
    meta: dict[str, Any]
    uses: tuple[Use, ...] = ()  # from top to bottom
    formulas: tuple[Formula, ...] = ()
    headings: tuple[Heading, ...] = ()
    captions: tuple[tuple[str, str], ...] = ()  # the numbered ones: an anchor, and "Figure 2"
    anchors: tuple[Anchor, ...] = ()
    references: tuple[Reference, ...] = ()
    macros: Mapping[str, str] = field(default_factory=dict)  # the site's, for its formulas
    is_right_to_left: bool = False
    runs_notebook: bool = False  # whether its `lesson` is the path of a notebook
    # Known once the other pages of its language have been read.
    targets: Mapping[str, Target] = field(default_factory=dict)  # by a reference's address
    cited: Mapping[str, Target] = field(default_factory=dict)  # other pages' equations, by label
    problems: tuple[Problem, ...] = ()  # with its labels and references

    def isolated(self, value: str) -> str:
        """A value to put in a sentence. Among Arabic words, -1.5 would be drawn as 1.5-."""
        return f"\u2068{value}\u2069" if value and self.is_right_to_left else value

    @property
    def lesson(self) -> str:
        return str(self.meta.get("lesson") or "")

    @property
    def is_from_notebook(self) -> bool:
        """Whether its prose was written for another tool, which only warns of a wrong label."""
        return self.runs_notebook or "imported_from" in self.meta

    @property
    def folder(self) -> str:
        """Where its code runs, within the project."""
        return posixpath.dirname(self.lesson) if self.runs_notebook else ""

    @property
    def lesson_line(self) -> int:
        return self.line_at(self.text.find("lesson:"))

    def line_at(self, offset: int) -> int:
        """The number of the line that holds this offset; 1 for a negative one."""
        return bisect(self._line_starts, offset) + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [found.end() for found in re.finditer("\n", self.text)]

    @property
    def has_cells(self) -> bool:
        return self.runs_notebook or any(use.directive.verb == "cell" for use in self.uses)

    @cached_property
    def uses_in_solutions(self) -> frozenset[Use]:
        spans = [block.span for block in solution_blocks(self.text)]
        return frozenset(use for use in self.uses if any(use.offset in span for span in spans))

    @property
    def notebook_files(self) -> list[str]:
        """The paths and patterns that its `notebook:` lists."""
        listed = self.meta.get("notebook")
        if listed is None or isinstance(listed, bool):
            return []
        return list(map(str, listed if isinstance(listed, list) else [listed]))

    @property
    def body_start(self) -> int:
        """The offset of what follows the front matter."""
        front = FRONT_MATTER.match(self.text)
        return front.end() if front and self.meta else 0

    @cached_property
    def marked_text(self) -> str:
        """The text to render, in which the uses of a repeated directive can be told apart."""
        counts = Counter(use.directive for use in self.uses)
        repeated = {use.offset for use in self.uses if counts[use.directive] > 1}
        return _VERB.sub(lambda m: m[1] + _mark(m.start()) * (m.start() in repeated), self.text)


class UseFinder:
    """Says which use a code span is, as Markdown meets the spans of `Page.marked_text`."""

    def __init__(self, uses: Sequence[Use]) -> None:
        self._by_place = {(use.directive, use.offset): use for use in uses}
        self._by_directive = {use.directive: use for use in uses}
        self._met = Counter[Directive]()

    def find(self, code: str) -> Use | None:
        directive = recognize(MARK.sub("", code))
        if directive is None or directive not in self._by_directive:
            return None
        if (offset := _marked_offset(code)) is None:
            self._met[directive] += 1
            offset = -self._met[directive]
        return self._by_place.get((directive, offset)) or self._by_directive[directive]


def _mark(number: int) -> str:
    return str(number).translate(_HIDDEN_DIGITS)


def _marked_offset(code: str) -> int | None:
    return int(found[0].translate(_PLAIN_DIGITS)) if (found := MARK.search(code)) else None


def includes_files(text: str) -> bool:
    """Whether the page may include other files, through snippets or markdown-include."""
    return ("8<" in text or "{!" in text) and bool(_INCLUDE.search(text))


def skim_page(path: str, text: str) -> Page:
    """The lesson and directives of a page that `read_page` refuses, to learn what it withholds.

    Any mention of solutions in its front matter counts as `solutions: false`.
    """
    front = "".join(FRONT_MATTER.findall(text))
    meta: dict[str, Any] = {"solutions": False} if "solu" in front.lower() else {}
    meta["lesson"] = "".join(re.findall(r"^lesson\W+([\w.-]+)", front, re.M)[:1])
    bare, spans = Page(path, text, meta), CODE_SPAN.finditer(text)
    found = ((recognize(span["code"]), span.start()) for span in spans)
    return replace(bare, uses=tuple(Use(each, bare.line_at(at), at) for each, at in found if each))


def read_page(path: str, text: str, extensions: Sequence[Any], configs: Mapping[str, Any]) -> Page:
    """Converts the text once with the site's extensions, to find what Markdown finds in it."""
    front = FRONT_MATTER.match(text.translate(PLAIN_SPACES))
    cut = front.end() if front else 0
    text = respace_yaml(text[:cut]) + respace_markdown(text[cut:])
    bare = Page(path, text, front_matter_of(path, text))
    _refuse_bad_settings(bare)
    _refuse_bad_blocks(bare)
    text = _without_marked_prose(bare)
    bare = replace(bare, text=text)
    start = bare.body_start
    marked = _VERB.sub(lambda m: m[1] + _mark(start + m.start()), text[start:])
    survey = _Survey(bare)
    md = Markdown(extensions=[*extensions, Directives(lambda: survey)], extension_configs=configs)
    try:
        converted = md.convert(for_markdown(marked, is_withheld=False))
    except Exception as error:  # an extension may raise anything, for a missing snippet say
        raise AuthorError(f"{path}:1: {error}") from None
    if re.search(r"(?:<p>|<li>|\n)/{3,} *solution", re.sub(r"(?s)<code.*?</code>", "", converted)):
        raise AuthorError(f"{path}:1: `/// solution` must start a line of the page's own file")
    if survey.problems:
        raise AuthorError("\n".join(map(str, sorted(survey.problems, key=lambda p: p.line))))
    return replace(
        bare,
        uses=survey.uses_in_order(converted),
        formulas=tuple(sorted(survey.formulas, key=lambda formula: formula.line)),
        headings=_headings(bare, getattr(md, "toc_tokens", [])),
        captions=tuple(survey.captions),
        anchors=anchors_in(converted),
        references=tuple(dict.fromkeys(survey.references)),
    )


def _without_marked_prose(page: Page) -> str:
    """The text without what a grader's delimiters enclose, and with each line where it was."""
    lines = page.text.split("\n")
    try:
        marks = grading.line_marks(lines, is_code=False)
    except grading.Unpaired as error:
        raise AuthorError(f"{page.path}:{error.line}: {error}") from None
    if page.meta.get("solutions"):
        marks = [mark if mark == grading.HIDDEN else "" for mark in marks]
    return "\n".join(line or "" for line in grading.for_students(lines, marks, is_code=False))


def _refuse_bad_settings(page: Page) -> None:
    for pattern in page.notebook_files if page.lesson else ():
        if re.search(r"^[/.]|^$|[^/]\*\*|\*\*[^/]", pattern):
            message = f"{pattern!r} is no path or pattern within the project"
            raise _error_at(page, page.text.find("notebook"), message)
    for name in ("solutions", "slides"):
        if not isinstance(page.meta.get(name, True), bool):
            raise _error_at(page, page.text.find(name), f"`{name}` must be true or false")
    # A switch that is misspelt, indented or quoted would publish what it was to keep back.
    switches = ["solutions", *["notebook"] * bool(page.lesson)]
    for number, line in enumerate("".join(FRONT_MATTER.findall(page.text)).split("\n"), 2):
        key = found[1] if (found := _SWITCH.match(line)) and "#" not in found[0] else ""
        for meant in difflib.get_close_matches(key.lower(), switches, n=1, cutoff=0.75):
            if key != meant or not isinstance(page.meta.get(key), bool):
                raise AuthorError(
                    f"{page.path}:{number}: `{line.strip()}` has no effect; "
                    f"write `{meant}: false` or `{meant}: true`, at the start of a line"
                )


def _refuse_bad_blocks(page: Page) -> None:
    for offset, mistake in quiz_mistakes(page.text):
        raise _error_at(page, offset, mistake)
    for block in solution_blocks(page.text):
        if not block.is_closed:
            raise _error_at(page, block.span.start, "this `/// solution` has no closing `///`")


def _error_at(page: Page, offset: int, message: str) -> AuthorError:
    return AuthorError(f"{page.path}:{page.line_at(offset)}: {message}")


def front_matter_of(path: str, text: str) -> dict[str, Any]:
    """The settings at the top of a page. `path` is for messages."""
    front = FRONT_MATTER.match(text)
    if not front:
        return {}
    try:
        meta = yaml.safe_load(front[1])
    except yaml.MarkedYAMLError as error:
        if "lesson" not in front[1]:
            return {}  # as MkDocs has it: a rule, some prose and another rule
        line = error.problem_mark.line + 2 if error.problem_mark else 1
        raise AuthorError(f"{path}:{line}: bad front matter: {error.problem}") from None
    except (ValueError, yaml.YAMLError) as error:  # such as a date that does not exist
        raise AuthorError(f"{path}:2: bad front matter: {error}") from None
    return meta if isinstance(meta, dict) else {}


def no_lesson(page: Page) -> AuthorError:
    """The error for a directive in a page that names no lesson."""
    misspelt = [key for key in page.meta if suggestion(str(key), ["lesson"])]
    hint = f" Did you mean that by `{misspelt[0]}:`?" if misspelt else ""
    return AuthorError(f"the page's front matter has no `lesson:` module.{hint}")


class _Survey:
    """A `Content` that fills nothing in, and notes each thing that the page asks for."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.uses: list[Use] = []
        self.problems: list[Problem] = []
        self.included = Counter[Directive]()
        self.formulas: list[Formula] = []
        self.captions: list[tuple[str, str]] = []
        self.references: list[Reference] = []
        self.last_formula_end = 0

    def span(self, code: str) -> str | None:
        written, offset = MARK.sub("", code), _marked_offset(code)
        if self.page.lesson and (message := missing_space(written)):
            self.problems.append(Problem(self.page.path, self.page.line_at(offset or 0), message))
        directive = recognize(written)
        if directive is None or (directive.verb not in VERBS and not self.page.lesson):
            return None
        if offset is None:
            self.included[directive] += 1
            offset = -self.included[directive]
        self.uses.append(Use(directive, self.page.line_at(offset), offset))
        return _mark(len(self.uses) - 1) + NUMBER_END

    def uses_in_order(self, converted: str) -> tuple[Use, ...]:
        """Included text has no offsets, so there only the HTML can tell the order."""
        if not self.included:
            return tuple(sorted(set(self.uses), key=lambda use: use.offset))
        marks = re.findall(f"({MARK.pattern}){NUMBER_END}", converted)
        placed = [self.uses[int(mark.translate(_PLAIN_DIGITS))] for mark in marks]
        return tuple(dict.fromkeys(placed + self.uses))

    def formula(self, tex: str, display: bool) -> str:
        marks = [self.span(span["code"]) or "" for span in CODE_SPAN.finditer(tex)]
        tex = MARK.sub("", tex)
        opener = (
            r"(?:\$\$|\\\[|(?=\\begin))" if display else r"(?:\$(?!\s*\n)|\\\(|(?=\\(?:eq)?ref))"
        )
        pattern = re.compile(opener + r"[\s>]*" + r"[\s>]+".join(map(re.escape, tex.split())))
        # Formulas come in the order of the text, except for those in footnotes.
        text = self.page.text
        if found := pattern.search(text, self.last_formula_end) or pattern.search(text):
            self.last_formula_end = found.end()
        # One from an included file keeps its place, after the formula before it.
        line = self.page.line_at(found.start() if found else self.last_formula_end)
        self.formulas.append(Formula(tex, display, line))
        return "…" + "".join(marks)

    def caption(self, anchor: str, name: str) -> str:
        self.captions.append((anchor, name))
        return name

    def reference(self, address: str, has_text: bool) -> tuple[str, str]:
        written = rf"{'' if has_text else re.escape('[')}\]\(<?{re.escape(address)}[>) ]"
        found = re.search(written, self.page.text)
        line = self.page.line_at(found.start() if found else self.page.text.find(address))
        self.references.append(Reference(address, has_text, line))
        return address, ""

    def cited_page(self, tex: str) -> str:
        return ""

    def quiz(self, quiz: Quiz, number: int, parts: list[str]) -> str:
        return "".join(parts)

    def finish(self, page: str) -> str:
        return page


def _headings(page: Page, tokens: list[dict[str, Any]]) -> tuple[Heading, ...]:
    """The headings that Markdown found, each with its line in the source."""
    text = without_fences(page.text)
    written = re.compile(r"^[ >]*(#{1,6})(?!#)(.*)|^(\S.*)\n(=+|-+) *$", re.M)
    candidates = list(written.finditer(text, page.body_start))
    headings: list[Heading] = []
    line, passed = 1, 0
    for token in _flatten(tokens):
        title = html.unescape(MARK.sub("", token["name"]).replace(NUMBER_END, "…"))
        first_word = "".join(re.findall(r"[^\W_]+", title)[:1])
        for index in range(passed, len(candidates)):
            if first_word in re.sub("[`*]", "", candidates[index][0]):
                line, passed = page.line_at(candidates[index].start()), index + 1
                break
        headings.append(Heading(token["level"], title, token["id"], line))
    return tuple(headings)


def _flatten(tokens: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [each for token in tokens for each in (token, *_flatten(token["children"]))]
