"""Reads every language's pages, labels and record."""

import functools
import logging
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from markdown.extensions.toc import slugify_unicode
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import InclusionLevel

from chilpan.keep.inputs import Probe
from chilpan.model import AuthorError, Problem, digest, read_text
from chilpan.read.page import Page, includes_files, read_page
from chilpan.render.math import bad_formulas
from chilpan.run.fill import FilledPage
from chilpan.run.runs import Runs
from chilpan.run.withheld import Withheld, withhold
from chilpan.run.workspace import Workspace
from chilpan.site.languages import Languages
from chilpan.site.options import Options
from chilpan.site.reuse import Reuse
from chilpan.site.runtime import Runtime, find_runtime
from chilpan.translate import words
from chilpan.translate.edition import Edition, versions
from chilpan.translate.labels import LABELS_FILE, Labels, read_labels
from chilpan.translate.record import RECORD_FILE, Record, Standing, read_record, standing
from chilpan.translate.sections import drift

log = logging.getLogger("mkdocs.plugins.chilpan")
Read = TypeVar("Read")
_KNOWN_PACKAGES = "markdown|pymdownx|material"
RIGHT_TO_LEFT = {"ar", "fa", "he", "ku-IQ", "ur"}  # of the languages that Material has


@dataclass(frozen=True)
class Markup:
    """The site's Markdown extensions."""

    extensions: Sequence[Any]
    configs: Mapping[str, Any]
    digest: str
    is_pure: bool  # whether a page's HTML follows from its text alone


@dataclass(frozen=True)
class Site:
    """The sources as one build reads them."""

    workspace: Workspace
    runs: Runs
    reuse: Reuse
    languages: Languages
    editions: dict[str, Edition]
    record: Record
    broken_files: list[str]
    drift: list[Problem]
    standings: dict[str, Standing]  # of each page that exists in several languages
    share: list[str]
    withheld: Withheld
    runtime: Runtime | None  # if exercises run in the page
    _told: set[str] = field(default_factory=set)

    def publishable(self, filled: FilledPage) -> str:
        """A digest of the page, and of all else that its notebook or exercises are made from."""
        inputs, published = self.runs.inputs, self.withheld.project
        probes = filled.import_probes.union(*(each.probes for each in filled.results.values()))
        imported = {probe.name.partition(":")[0] for probe in probes if probe.kind == "code"}
        code = {
            (module.path, module.text)
            for name in imported.union(filled.modules)
            for project in (inputs.project, published)
            for module in project.loaded(name)
        }
        answers = [(probe, inputs.answer(probe)) for probe in sorted(probes)]
        withheld = sorted(self.withheld.exercises)
        return digest(filled.digest, answers, sorted(code), self.share, withheld)

    def tell_once(self, message: str) -> None:
        """In the log, and not again for each language."""
        if message not in self._told:
            self._told.add(message)
            log.info("chilpan: %s", message)


def project_root(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path or "mkdocs.yml").resolve().parent


def stable_repr(*settings: object) -> str:
    """Text that is the same whenever the same settings are loaded."""
    return re.sub(r" at 0x\w+", "", repr(settings))


def prepare_markup(config: MkDocsConfig, languages: Languages) -> Markup:
    """Configure arithmatex and toc, and return the site's own extensions.

    Those that plugins add later are left out, as they expect to see each page only once.
    """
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
    settings = stable_repr(config.markdown_extensions, configs)
    is_pure = all(map(_is_pure_extension, config.markdown_extensions)) and _is_pure_setting(configs)
    # Previews only mark links, and work only within MkDocs's own rendering.
    extensions = [e for e in config.markdown_extensions if e != "material.extensions.preview"]
    return Markup(extensions, configs, digest(settings), is_pure)


def _is_pure_extension(name: object) -> bool:
    is_known = re.match(rf"({_KNOWN_PACKAGES})\.|[a-z_]+$", str(name))
    return bool(is_known) and not re.search("include|b64", str(name))


def _is_pure_setting(value: object) -> bool:
    """False if it names files to read, or a function of the author's: those can change unseen."""
    if isinstance(value, dict):
        reads_files = value.get("auto_append") or value.get("custom_icons")
        return not reads_files and all(map(_is_pure_setting, value.values()))
    if isinstance(value, list | tuple):
        return all(map(_is_pure_setting, value))
    module = getattr(getattr(value, "func", value), "__module__", "")
    return not callable(value) or bool(re.match(rf"({_KNOWN_PACKAGES})\.", module))


def read_site(workspace: Workspace, options: Options, config: MkDocsConfig, drafts: bool) -> Site:
    runs = workspace.begin_build(Path(config.site_dir), options.timeout)
    languages, broken = Languages(options.languages, config), dict[str, None]()
    markup = prepare_markup(config, languages)

    def stored_page(code: str, path: Path, name: str) -> Page:
        text, packages = read_text(path, name), runs.inputs.answer(Probe("packages"))
        macros, is_right_to_left = dict(options.macros), code in RIGHT_TO_LEFT
        key = digest("page", name, text, markup.digest, packages, macros, is_right_to_left)
        page = runs.store.load(key) if markup.is_pure and not includes_files(text) else None
        if page is None:
            page = read_page(name, text, markup.extensions, markup.configs)
            page = replace(page, macros=macros, is_right_to_left=is_right_to_left)
            runs.store.save(key, page)
        return page

    def read(reader: Callable[[Path, str], Read], path: Path, otherwise: Read) -> Read:
        """One build names every broken file."""
        try:
            return reader(path, workspace.shown_as(path))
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
                empty = Page(workspace.shown_as(path), "", {})
                edition.pages[name] = read(functools.partial(stored_page, code), path, empty)

    record: Record = (
        read(read_record, languages.docs / RECORD_FILE, {}) if languages.has_folders else {}
    )
    paired = {} if broken else versions(list(editions.values()))
    drifted = [
        problem
        for first, *others in (pages.values() for pages in paired.values())
        for other in others
        for problem in drift(first, other)
    ]
    standings = {name: standing(pages, record.get(name, {})) for name, pages in paired.items()}
    return Site(
        workspace,
        runs,
        Reuse(runs.store, runs.inputs),
        languages,
        editions,
        record,
        list(broken),
        drifted,
        standings,
        options.share,
        withhold(list(editions.values()), runs.inputs.project, not options.solutions),
        _runtime(options, config),
    )


def is_offline(config: MkDocsConfig) -> bool:
    """Whether the site is read from file://, where a page can fetch nothing."""
    offline = config.plugins.get("material/offline")
    return bool(offline and offline.config["enabled"])


def _runtime(options: Options, config: MkDocsConfig) -> Runtime | None:
    if not options.pyodide or is_offline(config):
        return None
    if (runtime := find_runtime(options.pyodide, project_root(config))) is None:
        log.info(
            "chilpan: exercises will not run in the page, as there is no Pyodide in %s; "
            "to fetch it, run: chilpan pyodide",
            options.pyodide,
        )
    return runtime


def page_errors(filled: FilledPage) -> list[Problem]:
    """Those that no directive shows."""
    return [*filter(None, [filled.lesson_failure]), *bad_formulas(filled.page)]


def errors(pages: Iterable[FilledPage]) -> list[str]:
    """The same failure in another language, or on another page, is only pointed to."""
    by_message: dict[str, list[Problem]] = {}
    problems = {each for page in pages for each in [*page_errors(page), *page.failures.values()]}
    for problem in sorted(problems, key=lambda problem: (problem.path, problem.line, str(problem))):
        by_message.setdefault(problem.message, []).append(problem)
    return [
        str(first) + "".join(f"\n(also at {other.path}:{other.line})" for other in others)
        for first, *others in by_message.values()
    ]
