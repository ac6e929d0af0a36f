"""From MkDocs's settings to the layout that a pass starts from."""

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel

from chilpan.build.layout import LanguageFiles, Layout
from chilpan.importing.names import literal_pattern
from chilpan.plugin.extensions import configure_extensions
from chilpan.plugin.languages import Languages
from chilpan.plugin.options import Options, project_root
from chilpan.plugin.sources import all_files_in


def is_offline(config: MkDocsConfig) -> bool:
    """Whether the site is read from file://, where a page can fetch nothing."""
    offline = config.plugins.get("material/offline")
    return bool(offline and offline.config["enabled"])


def lay_out(options: Options, languages: Languages, config: MkDocsConfig, drafts: bool) -> Layout:
    by_code, notebooks = {}, set()
    for code in languages.codes:
        found = languages.files(code, config)
        borrowed = {name: owner for name, (_, owner) in found.items() if owner != code}
        files = {name: file for name, (file, _) in found.items()}
        final = {name for name, file in files.items() if file.inclusion != InclusionLevel.DRAFT}
        pages = {
            name: _path(file) if file.abs_src_path else languages.chapters[name]
            for name, file in files.items()
            if file.is_documentation_page() and (drafts or name in final)
        }
        notebooks |= {_path(files[name]) for name in final if name.endswith(".ipynb")}
        by_code[code] = LanguageFiles(languages.folder(code), pages, borrowed)
    published, unpublished = {path for each in by_code.values() for path in each.pages.values()}, []
    for file in all_files_in(languages.docs, {}, config):
        if file.is_documentation_page() and _path(file) not in published:
            folder, _, within = file.src_uri.partition("/")
            unpublished.append(
                (within if folder in options.languages else file.src_uri, _path(file))
            )
    return Layout(
        root=project_root(config),
        docs=languages.docs,
        site_dir=Path(config.site_dir),
        languages=by_code,
        extensions=configure_extensions(config, languages),
        unpublished=unpublished,
        own_notebooks=sorted(notebooks),
        chapters=dict.fromkeys(p for p in languages.chapters.values() if p in published),
        nav=pages_in(languages.with_page_names(config.nav or [])),
        directory_urls=config.use_directory_urls,
        notebooks=options.notebooks,
        share=[*options.share, *_not_shared(languages, published, project_root(config))],
        slides=options.slides,
        solutions=options.solutions,
        macros=options.macros,
        timeout=options.timeout,
        pyodide="" if is_offline(config) else options.pyodide or "",
    )


def pages_in(nav: Any) -> list[str]:
    """What MkDocs's `nav` lists, in its order."""
    items = list(nav.values()) if isinstance(nav, dict) else nav
    return [page for item in items for page in pages_in(item)] if isinstance(items, list) else [nav]


def _not_shared(languages: Languages, published: set[Path], root: Path) -> list[str]:
    """Patterns that keep a draft or excluded notebook from being published as another's file."""
    names = {path.resolve().with_suffix("") for path in published}  # a Jupytext pair has one
    held_back = (path for path in languages.chapter_files if path.with_suffix("") not in names)
    within = sorted(path.relative_to(root) for path in held_back if path.is_relative_to(root))
    return [f"!{literal_pattern(path.as_posix())}" for path in within]


def _path(file: File) -> Path:
    return Path(file.abs_src_path or "")
