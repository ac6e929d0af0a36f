"""Outcomes as HTML."""

import html
import re
from collections.abc import Callable
from functools import lru_cache

import pygments
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from chilpan.model import AuthorError
from chilpan.read.directives import VERBS, Directive, recognize
from chilpan.read.page import MARK, UseFinder
from chilpan.read.solutions import CLOSES, OPENS
from chilpan.render.macros import macros
from chilpan.render.math import typeset, with_values
from chilpan.render.outputs import Outputs
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import (
    Exercise,
    Frames,
    Inline,
    Outcome,
    Output,
    Source,
)
from chilpan.translate import words
from chilpan.translate.korean import choose_particles
from chilpan.translate.labels import FILLED

_NOT_TEXT = re.compile(f"[\x00-\x08\x0b-\x1f{FILLED}]")  # Markdown's own marks are among these
_END_OF_FOLD = "\ue042"
_SOLUTION_BLOCK = re.compile(f"(?:<p>)?{OPENS}(?:</p>)?(.*?)(?:<p>)?{CLOSES}(?:</p>)?", re.DOTALL)


class PageContent:
    """Fills in one page, for the Markdown extension."""

    def __init__(
        self, filled: FilledPage, label: Callable[[str], str], site_root: str | None
    ) -> None:
        self.filled, self.label = filled, label
        self.assets: dict[str, bytes] = {}  # files that the page will ask for
        self.not_run: list[Directive] = []  # put in by another plugin, too late to be run
        self._finder, self._failures = UseFinder(filled.page.uses), filled.failures
        self._outputs = Outputs(label, site_root, self.assets)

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
        parts = [_code(shown)] if (shown := self.filled.results[use].code) else []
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
        page = choose_particles(self._with_solutions_folded(MARK.sub("", page)))
        # A browser would break the line between a formula and its particle.
        return re.sub(r"(</math>)(</span>)([가-힣]+)", r"\1\3\2", page)

    def _fold(self, body: str) -> str:
        return str(macros().solution(self.label(words.SOLUTION), body))

    def _with_solutions_folded(self, page: str) -> str:
        """Each `/// solution` block joins the fold of the exercise above it, or gets its own."""
        while block := _SOLUTION_BLOCK.search(page):
            above, end, between = page[: block.start()].rpartition(_END_OF_FOLD)
            if end and not re.search("<h[1-6]", between):
                page = above + block[1] + between + page[block.end() :]
            else:
                page = page[: block.start()] + self._fold(block[1]) + page[block.end() :]
        return page.replace(_END_OF_FOLD, "")

    def _parts(self, outcome: Outcome) -> list[str]:
        match outcome:
            case Source(code, marked_lines):
                return [_code(code, marked_lines)]
            case Exercise(blank, ""):
                return [_code(blank)]
            case Exercise(blank, solution):
                return [_code(blank), self._fold(_code(solution) + _END_OF_FOLD)]
            case Frames():
                return [self._outputs.slider(outcome)]
        return self._outputs.blocks(outcome.blocks if isinstance(outcome, Output) else ())


@lru_cache(maxsize=2048)
def _code(source: str, marked_lines: tuple[int, ...] = ()) -> str:
    formatter = HtmlFormatter(nowrap=True, hl_lines=marked_lines)
    return str(macros().code(pygments.highlight(source, PythonLexer(), formatter)))
