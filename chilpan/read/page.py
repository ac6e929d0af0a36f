"""A page's directives, formulas and headings, each with its line."""

import html
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml
from markdown import Markdown

from chilpan.model import AuthorError, suggestion
from chilpan.read.directives import CODE_SPAN, VERBS, Directive, recognize
from chilpan.read.extension import Directives

FRONT_MATTER = re.compile(r"\A-{3}[ \t]*\n(.*?\n)(?:\.{3}|-{3})[ \t]*\n", re.DOTALL)
# Markdown forgets where text came from, so each candidate carries its offset through it.
_CANDIDATE = re.compile(r"(`+\s*\{[A-Za-z]+\})(?=\s)")
_OFFSET = re.compile("[\ue010-\ue019]+")  # in digits of private use, which no anchor keeps
_HIDDEN_DIGITS = {ord("0") + digit: 0xE010 + digit for digit in range(10)}
_PLAIN_DIGITS = {hidden: plain for plain, hidden in _HIDDEN_DIGITS.items()}


@dataclass(frozen=True)
class Use:
    directive: Directive
    line: int
    offset: int  # of the opening backtick in Page.text; -1 if it comes from an included file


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
    uses: tuple[Use, ...] = ()
    formulas: tuple[Formula, ...] = ()
    headings: tuple[Heading, ...] = ()

    @property
    def lesson(self) -> str:
        return str(self.meta.get("lesson") or "")

    @property
    def lesson_line(self) -> int:
        return _line(self.text, max(self.text.find("lesson:"), 0))

    @property
    def offers_notebook(self) -> bool:
        return bool(self.lesson and self.uses) and self.meta.get("notebook") is not False

    @property
    def notebook_files(self) -> list[str]:
        listed = self.meta.get("notebook")
        return (
            []
            if listed is None or isinstance(listed, bool)
            else list(map(str, listed if isinstance(listed, list) else [listed]))
        )

    @property
    def body_start(self) -> int:
        front = FRONT_MATTER.match(self.text)
        return front.end() if front and self.meta else 0


def includes_files(text: str) -> bool:
    """Whether the page's own text may not be all that it says."""
    return "--8<--" in text or "{!" in text


def read_page(path: str, text: str, extensions: Sequence[Any], configs: Mapping[str, Any]) -> Page:
    bare = Page(path, text, _front_matter(path, text))
    for pattern in bare.notebook_files if bare.lesson else ():
        if re.search(r"^[/.]|^$|[^/]\*\*|\*\*[^/]", pattern):
            line = _line(text, text.find("notebook"))
            raise AuthorError(
                f"{path}:{line}: {pattern!r} is no path or pattern within the project"
            )
    start = bare.body_start
    notes = _Notes(bare)
    md = Markdown(extensions=[*extensions, Directives(lambda: notes)], extension_configs=configs)
    try:
        md.convert(
            _CANDIDATE.sub(
                lambda m: m[1] + str(start + m.start()).translate(_HIDDEN_DIGITS), text[start:]
            )
        )
    except Exception as error:  # an extension may raise anything, for a missing snippet say
        raise AuthorError(f"{path}:1: {error}") from None
    return Page(
        path,
        text,
        bare.meta,
        tuple(sorted(set(notes.uses), key=lambda use: (use.offset, str(use.directive)))),
        tuple(sorted(notes.formulas, key=lambda formula: formula.line)),
        _headings(bare, getattr(md, "toc_tokens", [])),
    )


def _front_matter(path: str, text: str) -> dict[str, Any]:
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
    misspelt = [key for key in page.meta if suggestion(str(key), ["lesson"])]
    hint = f" Did you mean that by `{misspelt[0]}:`?" if misspelt else ""
    return AuthorError(f"the page's front matter has no `lesson:` module.{hint}")


class _Notes:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.uses: list[Use] = []
        self.formulas: list[Formula] = []
        self.search_from: dict[tuple[str, bool], int] = {}

    def span(self, code: str) -> str | None:
        directive = recognize(_OFFSET.sub("", code))
        if directive is None or (directive.verb not in VERBS and not self.page.lesson):
            return None
        offset = int(found[0].translate(_PLAIN_DIGITS)) if (found := _OFFSET.search(code)) else -1
        self.uses.append(Use(directive, _line(self.page.text, max(offset, 0)), offset))
        return "…"

    def formula(self, tex: str, display: bool) -> str:
        for span in CODE_SPAN.finditer(tex):
            self.span(span["code"])
        tex = _OFFSET.sub("", tex)
        opener = r"(?:\$\$|\\\[|(?=\\begin))" if display else r"(?:\$|\\\()"
        pattern = re.compile(opener + r"[\s>]*" + r"[\s>]+".join(map(re.escape, tex.split())))
        found = pattern.search(self.page.text, self.search_from.get((tex, display), 0))
        if found:
            self.search_from[tex, display] = found.end()
        line = _line(self.page.text, found.start()) if found else 1
        self.formulas.append(Formula(tex, display, line))
        return "…"

    def finish(self, page: str) -> str:
        return page


def _headings(page: Page, tokens: list[dict[str, Any]]) -> tuple[Heading, ...]:
    """Markdown says which headings there are; the source says where."""
    hidden = re.compile(r"^[ >]*(`{3,}|~{3,})[^`\n]*\n.*?^[ >]*\1|<!--.*?-->", re.M | re.S)
    text = hidden.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), page.text)
    written = re.compile(r"^[ >]*(#{1,6})(?!#)(.*)|^(\S.*)\n(=+|-+) *$", re.M)
    candidates = list(written.finditer(text, page.body_start))
    headings: list[Heading] = []
    for token in _flatten(tokens):
        title = html.unescape(_OFFSET.sub("", token["name"]))
        first_word = "".join(re.findall(r"[^\W_]+", title)[:1])
        line = headings[-1].line if headings else 1
        for index, found in enumerate(candidates):
            if first_word in found[0]:
                line, candidates = _line(text, found.start()), candidates[index + 1 :]
                break
        headings.append(Heading(token["level"], title, token["id"], line))
    return tuple(headings)


def _flatten(tokens: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [each for token in tokens for each in (token, *_flatten(token["children"]))]


def _line(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
