"""`chilpan translations`: what a translator has left to do."""

import contextlib
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import dirname_to_title

from chilpan.build.course import Course, run_lessons, wants_notebook
from chilpan.build.pages import PageBuilder
from chilpan.build.report import errors
from chilpan.build.translated import drawn_texts
from chilpan.build.workspace import Workspace
from chilpan.commands.sources import pages_named, read_sources
from chilpan.model import LABELS_FILE, AuthorError
from chilpan.notebook.code_cells import code_cells
from chilpan.notebook.download import notebook_cells
from chilpan.plugin.languages import translate_config
from chilpan.plugin.options import project_root
from chilpan.read.quizzes import quizzes_in
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import Exercise, Html, Source, blocks_of
from chilpan.store.entries import write_atomically
from chilpan.translate import words
from chilpan.translate.code import translate_code, translate_headers
from chilpan.translate.edition import Edition, Label, versions
from chilpan.translate.labels import with_holes
from chilpan.translate.record import RECORD_FILE, accepted, record_text


def left_to_do(config_file: Path, with_code: bool) -> list[str]:
    """Runs whatever is not stored, since only a drawn figure knows its text."""
    config = load_config(str(config_file))
    course = read_sources(config, workspace := Workspace(project_root(config)))
    editions, layout, runs = course.editions.values(), course.layout, run_lessons(course, workspace)
    built = {
        code: PageBuilder(course, code, runs, workspace.pool).pages for code in course.editions
    }
    out_of_step = [problem for each in course.comparisons.values() for problem in each.problems]
    lines = errors(page.filled for pages in built.values() for page in pages.values())
    lines = list(map(course.in_authors_terms, [*lines, *course.drift, *out_of_step]))
    if out_of_step:
        lines.append(
            "Once a page says the same in every language: chilpan translations --accept PAGE"
        )
    for edition in editions:
        folder = layout.languages[edition.code].folder
        for name in (name for name in edition.pages if edition.borrowed.get(name)):
            shown = edition.pages[name].path
            lines.append(f"{layout.shown_as(folder / name)}: missing; {shown} is shown")
    for edition in (each for each in editions if not each.code.startswith("en")):
        pages = {name: p.filled.in_english or p.filled for name, p in built[edition.code].items()}
        missing = _missing_labels(edition, pages.values(), config, bool(course.runtime))
        if with_code:
            texts = (
                text
                for name, page in pages.items()
                for text in _texts_in_code(page, course, wants_notebook(course, name, page))
            )
            lacking = [text for text in texts if edition.labels.translate(text) is None]
            missing = list(dict.fromkeys(missing + lacking))
        if missing:
            labels_file = layout.languages[edition.code].folder / LABELS_FILE
            lines.append(f"# Missing from {layout.shown_as(labels_file)}:")
            lines += [f'{json.dumps(key, ensure_ascii=False)}: ""' for key in missing]
    return lines


def _collector(texts: list[str]) -> Label:
    """A label that translates nothing, and adds each text to the list."""

    def collect(text: str) -> str:
        texts.append(text)
        return text

    return collect


def _texts_in_code(filled: FilledPage, course: Course, with_notebook: bool) -> list[str]:
    """The remarks in the code of a page and its notebook, and the headers of its tables."""
    collect = _collector(texts := list[str]())
    for result in filled.results.values():
        outcome = result.outcome
        translate_code(outcome.code if isinstance(outcome, Source) else result.code, collect)
        if isinstance(outcome, Exercise):
            translate_code(outcome.solution or outcome.blank, collect)
        for block in blocks_of(outcome):
            if isinstance(block, Html):
                translate_headers(block.content, collect)
    if with_notebook:
        published, share = course.withheld.project, course.layout.share
        with contextlib.suppress(AuthorError):
            code = code_cells(filled, collect, course.inputs, published, share)
            notebook_cells(filled, code, collect, "", lambda *_: None, {})
    return texts


def _missing_labels(
    edition: Edition, pages: Iterable[FilledPage], config: MkDocsConfig, has_practice: bool
) -> list[str]:
    texts = [*words.ALL, *(words.PRACTICE.values() if has_practice else ())]
    if any(quizzes_in(page.text) for page in edition.pages.values()):
        texts += words.QUIZ.values()
    texts += [text for page in pages for text in drawn_texts(page)]
    if not config.nav:  # then folders name the sections
        texts += [dirname_to_title(part) for name in edition.pages for part in name.split("/")[:-1]]
    translate_config(config, _collector(texts))
    return list(
        {with_holes(text): None for text in texts if edition.labels.translate(text) is None}
    )


def accept_pages(config_file: Path, pages: Sequence[str]) -> list[str]:
    """Record these pages, or all if none is named, as in step. Other pages' rows stay."""
    config = load_config(str(config_file))
    course = read_sources(config, Workspace(project_root(config)))
    paired = versions(list(course.editions.values()))
    chosen = pages_named(pages, course, paired, "page that exists in two languages") or list(paired)
    record = dict(course.record)
    for name in chosen:
        paths = {page.path for page in paired[name].values()}
        if drift := [course.in_authors_terms(each) for each in course.drift if each.path in paths]:
            raise AuthorError("\n".join([*drift, f"{name} cannot be in step until this is mended"]))
        record[name] = accepted(paired[name], record.get(name, {}))
    if chosen:
        write_atomically(course.layout.docs / RECORD_FILE, record_text(record).encode())
    return chosen
