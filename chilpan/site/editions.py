"""Reads every language's pages, labels and record, and settles them."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from markdown.extensions.toc import slugify_unicode
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel
from mkdocs.utils import dirname_to_title

from chilpan.course.course import Course, Markup
from chilpan.course.edition import Edition
from chilpan.course.translations import drifted, mark_pages_behind, versions
from chilpan.model import AuthorError, Problem, digest
from chilpan.read.labels import LABELS_FILE, Labels, read_labels
from chilpan.read.page import Page
from chilpan.read.record import RECORD_FILE, Record, read_record
from chilpan.render import words
from chilpan.site.languages import Languages


@dataclass
class Settled:
    editions: dict[str, Edition] = field(default_factory=dict)
    files: dict[str, dict[str, tuple[File, str]]] = field(default_factory=dict)
    record: Record = field(default_factory=dict)
    broken_files: list[str] = field(default_factory=list)
    failures: list[Problem] = field(default_factory=list)
    drift: list[Problem] = field(default_factory=list)
    out_of_step: list[Problem] = field(default_factory=list)

    def lender(self, language: str, name: str) -> str:
        """The language whose file stands in for one that this language lacks."""
        owner = self.files[language][name][1] if name in self.files[language] else ""
        return "" if owner == language else owner


def prepare_markup(config: MkDocsConfig, languages: Languages) -> Markup:
    """Taken before other plugins add extensions, which expect to see each page only once."""
    if "pymdownx.arithmatex" in config.markdown_extensions:
        wraps = {"tex_inline_wrap": ["\\(", "\\)"], "tex_block_wrap": ["\\[", "\\]"]}
        config.mdx_configs["pymdownx.arithmatex"] = {
            **config.mdx_configs.get("pymdownx.arithmatex", {}),
            **{"generic": True, "inline_tag": "span", "block_tag": "div", **wraps},
        }
    if not all(code.startswith("en") for code in languages.codes):
        # By default an anchor keeps only ASCII, which leaves a Korean one empty.
        config.mdx_configs["toc"] = {
            "slugify": slugify_unicode,
            **config.mdx_configs.get("toc", {}),
        }
    configs = {name: dict(options) for name, options in config.mdx_configs.items()}
    described = re.sub(r" at 0x\w+", "", repr((config.markdown_extensions, configs)))
    return Markup(list(config.markdown_extensions), configs, digest(described))


def read_editions(
    course: Course, languages: Languages, config: MkDocsConfig, drafts: bool
) -> Settled:
    settled, markup = Settled(), prepare_markup(config, languages)
    for code in languages.codes:
        settled.files[code] = languages.files(code, config)
        edition = Edition(code, _labels(course, languages.folder(code), code, settled), {}, {})
        for file, owner in settled.files[code].values():
            if file.is_documentation_page() and (drafts or file.inclusion != InclusionLevel.DRAFT):
                path = Path(file.abs_src_path or "")
                try:
                    page = course.page(path, markup)
                except (AuthorError, OSError) as error:
                    page = Page(course.shown_as(path), "", {})
                    settled.broken_files.append(str(error))
                edition.pages[file.src_uri] = page
                if owner != code:
                    edition.borrowed[file.src_uri] = owner
        for text in [*words.ALL, *_folder_titles(edition, config)]:
            edition.label(text)  # so that what is missing is known without a build
        settled.editions[code] = edition

    editions, path = list(settled.editions.values()), languages.docs / RECORD_FILE
    try:
        settled.record = read_record(path, course.shown_as(path)) if languages.has_folders else {}
    except AuthorError as error:
        settled.broken_files.append(str(error))
    if not settled.broken_files:
        settled.drift = [each for pages in versions(editions).values() for each in drifted(pages)]
        settled.out_of_step = mark_pages_behind(editions, settled.record)
    settled.broken_files = list(dict.fromkeys(settled.broken_files))
    return settled


def _labels(course: Course, folder: Path, code: str, settled: Settled) -> Labels:
    entries = words.built_in_labels(code)
    try:
        entries |= read_labels(folder / LABELS_FILE, course.shown_as(folder / LABELS_FILE))
    except AuthorError as error:
        settled.broken_files.append(str(error))
    return Labels(entries)


def _folder_titles(edition: Edition, config: MkDocsConfig) -> list[str]:
    folders = (folder for name in edition.pages for folder in name.split("/")[:-1])
    return [] if config.nav else [dirname_to_title(folder) for folder in folders]


def grouped(problems: list[Problem]) -> list[str]:
    """The same failure in another language, or on another page, is only pointed to."""
    by_message: dict[str, list[Problem]] = {}
    for problem in problems:
        by_message.setdefault(problem.message, []).append(problem)
    return [
        str(first) + "".join(f"\n(also at {other.path}:{other.line})" for other in others)
        for first, *others in by_message.values()
    ]
