"""Settles every page of every language, before anything is written."""

import shutil
import tempfile
import weakref
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from chilpan.course.edition import Edition
from chilpan.course.outcomes import Pending, Resolver
from chilpan.course.results import Results
from chilpan.keep.inputs import Folders, Inputs
from chilpan.keep.store import Store, writable_cache
from chilpan.model import AuthorError, Outcome, Problem, Request, Result, digest, read_text
from chilpan.read.page import Page, includes_files, read_page
from chilpan.render.math import typeset
from chilpan.run.job import worker_environment
from chilpan.run.pool import Pool


@dataclass(frozen=True)
class Markup:
    """The site's Markdown extensions."""

    extensions: Sequence[Any]
    configs: Mapping[str, Any]
    digest: str
    is_pure: bool  # whether a page's HTML follows from its text alone


class Course:
    """Lives as long as the command does, so under `serve` it stays warm between builds."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.scratch = Path(tempfile.mkdtemp(prefix="chilpan-"))
        self.pool = Pool(self.scratch)
        self.close = weakref.finalize(self, _close, self.pool, self.scratch)
        self._pages: dict[str, Page] = {}
        self._pages_before: dict[str, Page] = {}
        self._remembered: dict[Request, Result] = {}

    def begin(self, site: Path) -> None:
        folders = Folders(self.root, site, writable_cache(self.root, self.scratch / "cache"))
        self.inputs = Inputs(folders, worker_environment())
        self.store = Store(folders.cache)
        self.results = Results(self.inputs, self._remembered)
        self._pages, self._pages_before = {}, self._pages
        self.other_keys: set[str] = set()

    def shown_as(self, path: Path) -> str:
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()

    def page(self, path: Path, markup: Markup) -> Page:
        name = self.shown_as(path)
        text = read_text(path, name)
        key = digest("page", name, text, markup.digest, self.inputs.answer(("packages", "")))
        if key not in self._pages:
            is_pure = markup.is_pure and not includes_files(text)
            page = (self._pages_before.get(key) or self.store.load(key)) if is_pure else None
            if page is None:
                page = read_page(name, text, markup.extensions, markup.configs)
                self.store.save(key, page)
            self._pages[key] = page
        return self._pages[key]

    def settle(self, editions: Sequence[Edition], timeout: float) -> list[Problem]:
        self.pool.retire_stale_servers(self.inputs)
        problems: list[Problem] = []
        waiting = [(edition, name) for edition in editions for name in edition.pages]
        with tempfile.TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as folder:
            # Imports come first, then expressions, a slider's frames, and figures in other words.
            while waiting := [each for each in waiting if not self._settle_page(*each, problems)]:
                self.results.compute(self.pool, Path(folder), timeout)
        self._remembered = self.results.settled
        self.results.remembered = {}
        return sorted(set(problems), key=lambda problem: (problem.path, problem.line))

    def _settle_page(self, edition: Edition, name: str, problems: list[Problem]) -> bool:
        page = edition.pages[name]

        def ask(request: Request, figure: bytes) -> Result | None:
            result = self.results.ask(request, figure)
            if result and request.action not in ("value", "check", "doctest", "redraw"):
                edition.inputs.setdefault(name, {}).update(result.inputs)
            return result

        def report(line: int, message: str) -> str:
            problems.append(Problem(page.path, line, message))
            return str(problems[-1])

        resolver = Resolver(self.inputs.project, edition.label, ask)
        outcomes = edition.outcomes.setdefault(name, {})
        try:
            if page.lesson:
                resolver.check_lesson(page)
        except Pending:
            return False
        except AuthorError as error:
            edition.errors[name] = [report(page.lesson_line, str(error))]
            outcomes.update({use.directive: Outcome(error="…") for use in page.uses})
            return True
        for use in (use for use in page.uses if use.directive not in outcomes):
            try:
                outcomes[use.directive] = resolver.outcome(page, use.directive)
            except Pending:
                continue
            except AuthorError as error:
                outcomes[use.directive] = Outcome(
                    error=report(use.line, f"`{use.directive}`: {error}")
                )
        if any(use.directive not in outcomes for use in page.uses):
            return False
        for formula in page.formulas:
            try:
                typeset(formula.tex, formula.display, outcomes)
            except AuthorError as error:
                edition.errors.setdefault(name, []).append(report(formula.line, str(error)))
        return True

    def prune(self) -> None:
        self.store.prune(self.results.keys | self._pages.keys() | self.other_keys)


def _close(pool: Pool, scratch: Path) -> None:
    pool.close()
    shutil.rmtree(scratch, ignore_errors=True)
