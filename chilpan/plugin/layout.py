"""What a site's settings and the names of its files decide, whatever its pages say."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import InclusionLevel

from chilpan.build.workspace import Workspace
from chilpan.plugin.extensions import Extensions, configure_extensions
from chilpan.plugin.languages import Languages
from chilpan.plugin.options import Options
from chilpan.plugin.sources import all_files_in
from chilpan.translate.labels import LABELS_FILE
from chilpan.translate.record import RECORD_FILE


class PageFile(NamedTuple):
    path: Path
    shown_as: str


@dataclass(frozen=True)
class Layout:
    workspace: Workspace
    options: Options
    site_dir: Path
    is_offline: bool  # whether the site is read from file://, where a page can fetch nothing
    languages: Languages
    extensions: Extensions
    # These two by language, and then by the path within its folder.
    pages: dict[str, dict[str, PageFile]]
    borrowed: dict[str, dict[str, str]]  # the language that lends each file
    unpublished: list[tuple[str, PageFile]]  # drafts and excluded pages, each after its name
    notebooks: set[PageFile]  # the author's own, which are published as they are

    @property
    def pyodide(self) -> str:
        """The folder or address of Python for the browser, or "" if the site is to have none."""
        return "" if self.is_offline else self.options.pyodide or ""

    @property
    def texts(self) -> set[str]:
        """The paths of the files whose text is read, and which are not published as they are."""
        languages = self.languages
        pages = (file.path for each in self.pages.values() for file in each.values())
        labels = (languages.folder(code) / LABELS_FILE for code in languages.codes)
        return set(map(str, [*pages, *labels, languages.docs / RECORD_FILE]))


def project_root(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path or "mkdocs.yml").resolve().parent


def lay_out(workspace: Workspace, options: Options, config: MkDocsConfig, drafts: bool) -> Layout:
    languages = Languages(options.languages, config)
    pages: dict[str, dict[str, PageFile]] = {code: {} for code in languages.codes}
    borrowed: dict[str, dict[str, str]] = {code: {} for code in languages.codes}
    notebooks = set()
    for code in languages.codes:
        for name, (file, owner) in languages.files(code, config).items():
            if owner != code:
                borrowed[code][name] = owner
            if file.inclusion == InclusionLevel.DRAFT and not drafts:
                continue
            path = Path(file.abs_src_path or "")
            if file.is_documentation_page():
                pages[code][name] = PageFile(path, workspace.shown_as(path))
            elif path.suffix == ".ipynb" and file.inclusion != InclusionLevel.DRAFT:
                notebooks.add(PageFile(path, workspace.shown_as(path)))
    published, unpublished = {file.path for each in pages.values() for file in each.values()}, []
    for file in all_files_in(languages.docs, {}, config):
        if (
            file.is_documentation_page()
            and (path := Path(file.abs_src_path or "")) not in published
        ):
            folder, _, within = file.src_uri.partition("/")
            name = within if folder in options.languages else file.src_uri
            unpublished.append((name, PageFile(path, workspace.shown_as(path))))
    offline = config.plugins.get("material/offline")
    is_offline = bool(offline and offline.config["enabled"])
    extensions, site_dir = configure_extensions(config, languages), Path(config.site_dir)
    return Layout(
        workspace,
        options,
        site_dir,
        is_offline,
        languages,
        extensions,
        pages,
        borrowed,
        unpublished,
        notebooks,
    )
