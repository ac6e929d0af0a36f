"""Outcomes as HTML."""

import html
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
import pygments
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from chilpan.keep.source import joined
from chilpan.model import AuthorError, Block, Figure, Html, Outcome, digest
from chilpan.read.directives import VERBS, Directive, recognize
from chilpan.read.labels import FILLED
from chilpan.render import words
from chilpan.render.korean import choose_particles
from chilpan.render.math import typeset

FOLD_ABOVE_LINES, LINES_IN_VIEW = 60, 15
_NOT_TEXT = re.compile(f"[\x00-\x08\x0b-\x1f{FILLED}]")  # Markdown's own marks are among these


@cache
def macros() -> Any:
    source = Path(__file__).with_name("blocks.html").read_text(encoding="utf-8")
    return jinja2.Environment(autoescape=True).from_string(source).module


class PageContent:
    """Fills in one page, for the Markdown extension."""

    def __init__(
        self, outcomes: Mapping[Directive, Outcome], label: Callable[[str], str], site_root: str
    ) -> None:
        self.outcomes, self.label, self.site_root = outcomes, label, site_root
        self.assets: dict[str, bytes] = {}  # files that the page will ask for
        self.unsettled: list[Directive] = []  # put in by another plugin, too late to be run
        self._figures = 0

    def span(self, code: str) -> str | None:
        directive = recognize(code)
        if directive is None:
            return None
        if directive not in self.outcomes:
            self.unsettled += [directive] * (directive.verb in VERBS)
            return None
        outcome = self.outcomes[directive]
        if outcome.error:
            return str(macros().error(_NOT_TEXT.sub("", outcome.error)))
        if directive.verb == "check":
            return ""
        if directive.verb == "value":
            return html.escape(_NOT_TEXT.sub("", outcome.text)) + FILLED
        return _NOT_TEXT.sub(
            "", str(macros().block(directive.verb, self._parts(directive, outcome)))
        )

    def formula(self, tex: str, display: bool) -> str:
        failed = [
            o.error for d, o in self.outcomes.items() if o.error and d.text in tex and "`" in tex
        ]
        try:
            if failed:
                raise AuthorError(failed[0])
            return typeset(tex, display, self.outcomes) + FILLED
        except AuthorError as error:
            return str(macros().error(str(error)))

    def finish(self, page: str) -> str:
        # A browser would break the line between a formula and its particle.
        return re.sub(r"(</math>)(</span>)([가-힣]+)", r"\1\3\2", choose_particles(page))

    def _parts(self, directive: Directive, outcome: Outcome) -> list[str]:
        match directive.verb:
            case "source":
                return [_code(joined(outcome.code))]
            case "exercise":
                blank, solution = map(_code, outcome.code)
                return [blank, macros().solution(self.label(words.SOLUTION), solution)]
            case "slider":
                return [self._slider(outcome)]
            case "output":
                return self._blocks(outcome.blocks)
        parts = [_code(directive.text), *self._blocks(outcome.blocks)]
        return [*parts, macros().text(outcome.text, "chilpan-raised")] if outcome.text else parts

    def _slider(self, outcome: Outcome) -> str:
        frames = ["".join(self._blocks(blocks)) for _, blocks in outcome.frames]
        paths = [f"assets/frames/{digest(frame)[:16]}.txt" for frame in frames]
        self.assets |= {path: frame.encode() for path, frame in zip(paths, frames, strict=True)}
        ticks, start = [tick for tick, _ in outcome.frames], len(frames) // 2
        urls = [self.site_root + path for path in paths]
        return macros().slider(outcome.text, ticks, urls, start, frames[start])

    def _blocks(self, blocks: Iterable[Block]) -> list[str]:
        return [str(self._block(block)) for block in blocks]

    def _block(self, block: Block) -> str:
        if isinstance(block, Html):
            self._figures += 1  # each process numbers scikit-learn's diagrams from 1
            return macros().rich(re.sub(r"\bsk-\w+-id-", rf"\g<0>{self._figures}-", block.content))
        if isinstance(block, Figure):
            self._figures += 1
            svg = with_own_ids(block.content, self._figures)
            wording = [
                text for text in block.texts if re.search(r"[^\W\d]", text) and "$" not in text
            ]
            return macros().figure(svg, f"{self.label(words.FIGURE)}: {', '.join(wording[:12])}")
        lines = block.content.split("\n")
        if len(lines) <= FOLD_ABOVE_LINES:
            return macros().text(block.content, "chilpan-line" * (len(lines) == 1))
        start, middle, end = (
            lines[:LINES_IN_VIEW],
            lines[LINES_IN_VIEW:-LINES_IN_VIEW],
            lines[-LINES_IN_VIEW:],
        )
        summary = self.label(words.MORE_LINES.format(count=f"{len(middle):,}"))
        return macros().folded(*map("\n".join, (start, middle, end)), summary)


def with_own_ids(svg: str, number: int) -> str:
    """All the figures of a page share one namespace of ids."""
    return re.sub(r'( id="|href="#|url\(#)(?=m\d+[")])', rf"\1figure{number}-", svg)


@lru_cache(maxsize=2048)
def _code(source: str) -> str:
    return macros().code(pygments.highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)))
