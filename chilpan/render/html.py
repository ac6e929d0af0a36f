"""Outcomes as HTML."""

import base64
import html
import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
import pygments
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from chilpan.model import AuthorError, digest
from chilpan.read.directives import VERBS, Directive, recognize
from chilpan.read.page import MARK, UseFinder
from chilpan.render.math import typeset, with_values
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import (
    Block,
    Exercise,
    Figure,
    Frames,
    Html,
    Inline,
    Outcome,
    Output,
    Raised,
    Source,
)
from chilpan.translate import words
from chilpan.translate.korean import choose_particles
from chilpan.translate.labels import FILLED

FOLD_ABOVE_LINES, LINES_IN_VIEW = 60, 15
_NOT_TEXT = re.compile(f"[\x00-\x08\x0b-\x1f{FILLED}]")  # Markdown's own marks are among these


@cache
def macros() -> Any:
    source = Path(__file__).with_name("blocks.html").read_text(encoding="utf-8")
    return jinja2.Environment(autoescape=True).from_string(source).module


class PageContent:
    """Fills in one page, for the Markdown extension.

    With no `site_root` the page cannot fetch files, as on file://, and holds its sliders' frames.
    """

    def __init__(
        self, filled: FilledPage, label: Callable[[str], str], site_root: str | None
    ) -> None:
        self.filled, self.label, self.site_root = filled, label, site_root
        self.assets: dict[str, bytes] = {}  # files that the page will ask for
        self.not_run: list[Directive] = []  # put in by another plugin, too late to be run
        self._finder, self._failures = UseFinder(filled.page.uses), filled.failures
        self._figures = 0

    def span(self, code: str) -> str | None:
        if (use := self._finder.find(code)) is None:
            if (directive := recognize(code)) and directive.verb in VERBS:
                self.not_run.append(directive)
            return None
        if use in self._failures or use not in self.filled.results:
            return str(macros().error(_NOT_TEXT.sub("", str(self._failures.get(use, "…")))))
        outcome = self.filled.results[use].outcome
        if isinstance(outcome, Inline):
            return html.escape(_NOT_TEXT.sub("", outcome.text)) + FILLED * bool(outcome.text)
        parts = [_code(use.directive.text)] if use.directive.verb in ("show", "raises") else []
        return _NOT_TEXT.sub(
            "", str(macros().block(use.directive.verb, parts + self._parts(outcome)))
        )

    def formula(self, tex: str, display: bool) -> str:
        def value_of(code: str) -> str | None:
            if (use := self._finder.find(code)) in self._failures:
                raise AuthorError(str(self._failures[use]))
            result = self.filled.results.get(use) if use else None
            return result.outcome.text if result and isinstance(result.outcome, Inline) else None

        try:
            return typeset(with_values(tex, value_of), display) + FILLED
        except AuthorError as error:
            return str(macros().error(str(error)))

    def finish(self, page: str) -> str:
        page = choose_particles(MARK.sub("", page))
        # A browser would break the line between a formula and its particle.
        return re.sub(r"(</math>)(</span>)([가-힣]+)", r"\1\3\2", page)

    def _parts(self, outcome: Outcome) -> list[str]:
        match outcome:
            case Source(code):
                return [_code(code)]
            case Exercise(blank, solution):
                return [
                    _code(blank),
                    macros().solution(self.label(words.SOLUTION), _code(solution)),
                ]
            case Frames():
                return [self._slider(outcome)]
        return self._blocks(outcome.blocks if isinstance(outcome, Output) else ())

    def _slider(self, outcome: Frames) -> str:
        frames = ["".join(self._blocks(output.blocks)) for output in outcome.outputs]
        urls, start = [self._frame_url(frame) for frame in frames], len(frames) // 2
        return macros().slider(outcome.name, outcome.ticks, urls, start, frames[start])

    def _frame_url(self, frame: str) -> str:
        if self.site_root is None:
            return f"data:text/plain;base64,{base64.b64encode(frame.encode()).decode()}"
        path = f"assets/frames/{digest(frame)[:16]}.txt"
        self.assets[path] = frame.encode()
        return self.site_root + path

    def _blocks(self, blocks: Iterable[Block]) -> list[str]:
        return [str(self._block(block)) for block in blocks]

    def _block(self, block: Block) -> str:
        if isinstance(block, Raised):
            return macros().text(block.content, "chilpan-raised")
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
