"""Reads every language's pages, labels and record."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from markdown.extensions.toc import slugify_unicode
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import InclusionLevel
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

Read = TypeVar("Read")


@dataclass(frozen=True)
class Site:
    course: Course
    languages: Languages
    editions: dict[str, Edition]
    record: Record
    broken_files: list[str]
    drift: list[Problem]
    out_of_step: list[Problem]


def project_root(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path or "mkdocs.yml").resolve().parent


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
    names = [str(name) for name in config.markdown_extensions]
    is_pure = all(
        re.match(r"(markdown|pymdownx|material)\.|[a-z_]+$", name) and "include" not in name
        for name in names
    )
    appends = any(options.get("auto_append") for options in configs.values())
    return Markup(
        list(config.markdown_extensions), configs, digest(described), is_pure and not appends
    )


def read_site(course: Course, codes: list[str], config: MkDocsConfig, drafts: bool) -> Site:
    course.begin(Path(config.site_dir))
    languages, broken = Languages(codes, config), dict[str, None]()
    markup = prepare_markup(config, languages)

    def read(reader: Callable[[Path, str], Read], path: Path, otherwise: Read) -> Read:
        """One build names every broken file."""
        try:
            return reader(path, course.shown_as(path))
        except (AuthorError, OSError) as error:
            broken[str(error)] = None
            return otherwise

    editions = {}
    for code in languages.codes:
        labels = words.built_in_labels(code) | read(
            read_labels, languages.folder(code) / LABELS_FILE, dict[str, str]()
        )
        edition = editions[code] = Edition(code, Labels(labels), {}, {})
        for name, (file, owner) in languages.files(code, config).items():
            if owner != code:
                edition.borrowed[name] = owner
            if file.is_documentation_page() and (drafts or file.inclusion != InclusionLevel.DRAFT):
                path = Path(file.abs_src_path or "")
                empty = Page(course.shown_as(path), "", {})
                edition.pages[name] = read(lambda path, _: course.page(path, markup), path, empty)
        for text in [*words.ALL, *_folder_titles(edition, config)]:
            edition.label(text)  # so that what is missing is known without a build

    record: Record = (
        read(read_record, languages.docs / RECORD_FILE, {}) if languages.has_folders else {}
    )
    if broken:
        return Site(course, languages, editions, record, list(broken), [], [])
    listed = list(editions.values())
    drift = [problem for pages in versions(listed).values() for problem in drifted(pages)]
    return Site(course, languages, editions, record, [], drift, mark_pages_behind(listed, record))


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
