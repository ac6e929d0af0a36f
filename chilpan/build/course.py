"""Reads every language's pages, labels and record."""

import contextlib
import functools
import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeVar

from chilpan.build.reuse import Reuse
from chilpan.build.runtime import Runtime, find_runtime
from chilpan.model import AuthorError, Problem, checksum_of, digest, read_text
from chilpan.plugin.languages import Languages
from chilpan.plugin.layout import Layout
from chilpan.read.grading import refuse_marked_notebook
from chilpan.read.page import Page, includes_files, read_page, skim_page
from chilpan.run.fill import FilledPage
from chilpan.run.runs import Runs
from chilpan.run.withheld import Withheld, withhold
from chilpan.translate import words
from chilpan.translate.edition import Edition, versions
from chilpan.translate.labels import LABELS_FILE, labels_of, read_labels
from chilpan.translate.record import RECORD_FILE, Record, Standing, read_record, standing
from chilpan.translate.sections import drift

log = logging.getLogger("mkdocs.plugins.chilpan")
Read = TypeVar("Read")
RIGHT_TO_LEFT = {"ar", "fa", "he", "ku-IQ", "ur"}  # of the languages that Material has


@dataclass(frozen=True)
class Site:
    """The sources as one build reads them."""

    layout: Layout
    runs: Runs
    reuse: Reuse
    editions: dict[str, Edition]
    record: Record
    broken_files: list[str]
    drift: list[Problem]
    standings: dict[str, Standing]  # of each page that exists in several languages
    withheld: Withheld
    runtime: Runtime | None  # if exercises run in the page
    # By language and page, once the lessons have run.
    filled: dict[tuple[str, str], FilledPage] = field(default_factory=dict)
    told: set[tuple[int, str]] = field(default_factory=set)  # each message, after its level

    @property
    def languages(self) -> Languages:
        return self.layout.languages

    @property
    def share(self) -> list[str]:
        return self.layout.options.share

    def publishable(self, filled: FilledPage) -> str:
        """A digest of the page, and of all else that its notebook or exercises are made from."""
        inputs, published = self.runs.inputs, self.withheld.project
        code = {
            (module.path, module.checksum)
            for name in filled.modules
            for project in (inputs.project, published)
            for module in project.loaded(name)
        }
        # The answers about code follow from the modules' text.
        answers = "".join(inputs.answer(each) for each in filled.probes if each.kind != "code")
        withheld = sorted(self.withheld.exercises)
        return digest(filled.digest, checksum_of(answers), sorted(code), self.share, withheld)

    def tell_once(self, message: str, level: int = logging.INFO) -> None:
        """In the log, and not again for each language. An error starts with its file."""
        if (level, message) not in self.told:
            self.told.add((level, message))
            log.log(level, "%s" if level == logging.ERROR else "chilpan: %s", message)


def read_site(layout: Layout) -> Site:
    workspace, options, languages = layout.workspace, layout.options, layout.languages
    runs = workspace.begin_build(layout.site_dir, options.timeout)
    reuse, broken = Reuse(runs.store, runs.inputs), dict[str, None]()

    def read(reader: Callable[[Path, str], Read], path: Path, name: str) -> Read | None:
        """One build names every broken file."""
        try:
            return reader(path, name)
        except (AuthorError, OSError) as error:
            broken[str(error)] = None
            return None

    editions = {}
    for code in languages.codes:
        path = languages.folder(code) / LABELS_FILE
        labels = read(read_labels, path, workspace.shown_as(path)) or {}
        stored_page = functools.partial(_stored_page, layout, reuse, code in RIGHT_TO_LEFT)
        pages = {
            name: read(stored_page, *file) or Page(file.shown_as, "", {})
            for name, file in layout.pages[code].items()
        }
        in_words = labels_of(*words.built_in_labels(code).items(), *labels.items())
        editions[code] = Edition(code, in_words, pages, layout.borrowed[code])

    for notebook in sorted(layout.notebooks):
        read(refuse_marked_notebook, *notebook)
    path = languages.docs / RECORD_FILE
    stored = read(read_record, path, workspace.shown_as(path)) if languages.has_folders else None
    record = stored or {}
    paired = {} if broken else versions(list(editions.values()))
    drifted = [
        problem
        for first, *others in (pages.values() for pages in paired.values())
        for other in others
        for problem in drift(first, other)
    ]
    standings = {name: standing(pages, record.get(name, {})) for name, pages in paired.items()}
    unpublished, project = list(_unpublished_pages(layout, reuse)), runs.inputs.project
    withheld = withhold(list(editions.values()), unpublished, project, not options.solutions)
    return Site(
        layout=layout,
        runs=runs,
        reuse=reuse,
        editions=editions,
        record=record,
        broken_files=[*broken, *withheld.errors],
        drift=drifted,
        standings=standings,
        withheld=withheld,
        runtime=find_runtime(layout.pyodide, workspace.root) if layout.pyodide else None,
    )


def _unpublished_pages(layout: Layout, reuse: Reuse) -> Iterator[tuple[str, Page]]:
    """Those that may withhold something. A mistake in one fails no build, and releases nothing."""
    for name, (path, shown_as) in layout.unpublished:
        with contextlib.suppress(OSError):  # such as an editor's lock, a link to nowhere
            text = path.read_text(encoding="utf-8-sig", errors="replace")
            try:
                if any(word in text for word in ("lesson", "solution", "exercise")):
                    yield name, _stored_page(layout, reuse, False, path, shown_as)
            except AuthorError:
                yield name, skim_page(shown_as, text)


def _stored_page(
    layout: Layout, reuse: Reuse, is_right_to_left: bool, path: Path, name: str
) -> Page:
    text, extensions, macros = read_text(path, name), layout.extensions, dict(layout.options.macros)

    def make() -> Page:
        page = read_page(name, text, extensions.listed, extensions.configs)
        return replace(page, macros=macros, is_right_to_left=is_right_to_left)

    key = "page", name, checksum_of(text), extensions.digest, macros, is_right_to_left
    return reuse.remember(key, make) if extensions.is_pure and not includes_files(text) else make()
