"""One ordinary MkDocs build per language."""

import warnings
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, set_exclusions

from chilpan.build.layout import find_chapters
from chilpan.characters import composed
from chilpan.importing.drafts import is_draft, nav_without
from chilpan.importing.names import literal_pattern
from chilpan.model import CHAPTER_SUFFIXES, LABELS_FILE, AuthorError
from chilpan.plugin.options import Options, project_root
from chilpan.plugin.sources import Patterns, files_in, match_composed_names, patterns_within
from chilpan.render.sharing import spec_of
from chilpan.translate.edition import Label


class Languages:
    """Where each language is written and published. With none, there is one, straight in docs/."""

    def __init__(self, options: Options, config: MkDocsConfig) -> None:
        codes = options.languages
        self.codes = list(codes) or [str(config.theme.get("language") or "en")]
        self.has_folders = bool(codes)
        self.docs = Path(config.docs_dir)
        self.site_url = ""  # known once every plugin has set up the first language
        # Before a plugin adds a version to it, so that it stays the same in every edition.
        self.own_path = urlsplit(config.site_url or "").path
        self._patterns = {code: patterns_within(code, config) for code in ["", *codes]}
        words = [Path(folder, "partials/languages") for folder in config.theme.dirs]
        known = {file.stem for folder in words for file in folder.glob("*.html")} if codes else ()
        for code in codes:
            # Git keeps no empty folder, and notebooks may be all that the first language has.
            if not self.folder(code).is_dir() and not (options.notebooks and code == codes[0]):
                raise AuthorError(
                    f"`languages` lists {code}, but there is no folder {self.docs.name}/{code}"
                )
            if known and code not in known:
                raise AuthorError(
                    f"`languages` lists {code}, which the theme does not know. It knows "
                    f"{', '.join(sorted(known))}; add others to its partials/languages/"
                )
        for folder in map(self.folder, self.codes):
            if (folder / "labels.yaml").exists():
                raise AuthorError(f"{folder.name}/labels.yaml must be named {LABELS_FILE}")
        self.chapters: dict[str, Path] = {}  # the notebooks that are pages, by the pages' names
        self.chapter_files: set[Path] = set()  # those and their pairs, with links followed
        root = project_root(config)
        self._add_chapters(find_chapters(root, options.notebooks, Path(config.site_dir)), root)
        self._drafts = sorted(name for name, path in self.chapters.items() if is_draft(path))
        for patterns in self._patterns.values():  # so that their translations are drafts too
            patterns["draft_docs"] += spec_of(map(literal_pattern, self._drafts), publishes=False)

    def _add_chapters(self, found: list[Path], root: Path) -> None:
        first, *later = (self.folder(code).resolve() for code in self.codes)
        matched = set(found)
        for path in found:
            shown = path.relative_to(root).as_posix()
            if any(map(path.is_relative_to, later)):
                if path.suffix == ".md":
                    continue  # a translation's page
                raise AuthorError(
                    f"{shown} matches `notebooks`, whose pages are of the first language; "
                    "move it, or leave it out with a `!` pattern"
                )
            top = next(filter(path.is_relative_to, [first, self.docs.resolve(), root]))
            name = path.relative_to(top).with_suffix(".md").as_posix()
            for other in (self.chapters.get(name, path), first / name):
                if other.exists() and not (other.parent == path.parent and other in matched):
                    raise AuthorError(f"{shown} and {other} would be the same page")
            # Of a notebook and the script that Jupytext pairs with it, the notebook counts.
            if name not in self.chapters or path.suffix == ".ipynb":
                self.chapters[name] = path
            self.chapter_files.add(path.resolve())

    def folder(self, code: str) -> Path:
        return self.docs / code if self.has_folders else self.docs

    def prefix(self, code: str) -> str:
        return "" if code == self.codes[0] else f"{code}/"

    def url(self, code: str) -> str:
        """The address of a language's home page, or "" if the site has none."""
        return self.site_url and f"{self.site_url.rstrip('/')}/{self.prefix(code)}"

    def home(self, code: str) -> str:
        """The path of a language's home page, from the root of the host."""
        return urlsplit(self.url(code) or f"/{self.prefix(code)}").path

    def published_folder(self, code: str) -> str:
        """A language's folder among the published files: its prefix, after any version's."""
        return self.home(code).removeprefix(self.own_path).lstrip("/")

    def files(self, code: str, config: MkDocsConfig) -> dict[str, tuple[File, str]]:
        """Each file of a language's site, with the language that supplies it, or "" if shared.

        Of several folders' files for one address, the first counts: the language's own, another
        language's, a shared one. But a README.md gives way to an index.md from any folder.
        """
        offered = []
        for owner in dict.fromkeys([code, *self.codes, ""] if self.has_folders else [code]):
            patterns = self._patterns[owner if self.has_folders else ""]
            if owner == self.codes[0]:
                pages = (_empty_page(*each, patterns, config) for each in self.chapters.items())
                offered += [(f, owner) for f in pages if f.inclusion != InclusionLevel.EXCLUDED]
            offered += [
                (file, owner)
                for file in files_in(self.folder(owner), patterns, config)
                if (owner or file.src_uri.partition("/")[0] not in self.codes)
                and not self._is_chapter(file)
            ]
        owners: dict[tuple[str, bool], str] = {}
        found = {}
        for file, owner in sorted(offered, key=lambda each: Path(each[0].src_uri).stem == "README"):
            if owners.setdefault((file.dest_uri, file.is_documentation_page()), owner) == owner:
                found[file.src_uri] = file, owner
        return {file.src_uri: found[file.src_uri] for file, _ in offered if file.src_uri in found}

    def arrange(self, files: Files, code: str, config: MkDocsConfig) -> None:
        """To the files that MkDocs found in a language's folder, add those that it borrows."""
        match_composed_names((file for file in files if file.src_dir == config.docs_dir), config)
        if not (self.has_folders or self.chapters):
            return
        found = self.files(code, config)
        for file in [each for each in files if self._is_chapter(each)]:
            files.remove(file)  # or it would be published as it is too
        for file in files.documentation_pages():
            if file.src_dir == config.docs_dir and file.src_uri not in found:
                files.remove(file)  # a README.md that gave way
        for name, (file, owner) in found.items():
            if owner != code and name in files.src_uris:
                files.remove(files.src_uris[name])  # the theme's, or an excluded one
            if name not in files.src_uris:
                files.append(file)
            if owner and self.has_folders and file.abs_src_path:
                files.src_uris[name].edit_uri = f"{owner}/{name}"

    def _is_chapter(self, file: File) -> bool:
        may_be = self.chapters and file.src_uri.endswith(CHAPTER_SUFFIXES) and file.abs_src_path
        return bool(may_be) and Path(file.abs_src_path or "").resolve() in self.chapter_files

    def configure(self, code: str, config: MkDocsConfig) -> None:
        config.update(self._patterns[code if self.has_folders else ""])
        config.nav = nav_without(self.with_page_names(config.nav), self._drafts)
        if self.has_folders:
            config.docs_dir = str(self.folder(code))
            config.theme["language"] = code

    def with_page_names(self, nav: Any) -> Any:
        """`nav` may name a notebook by its path, with its suffix or without."""
        if isinstance(nav, dict):
            return {title: self.with_page_names(item) for title, item in nav.items()}
        if isinstance(nav, list):
            return list(map(self.with_page_names, nav))
        stem = str(nav).rpartition(".")[0] if str(nav).lower().endswith(CHAPTER_SUFFIXES) else nav
        names = (f"{each}.md" for each in (nav, stem))
        return next((name for name in names if name in self.chapters), nav)

    def config_for(self, code: str, first: MkDocsConfig) -> MkDocsConfig:
        """The settings read afresh, with whatever the command line gave the first language."""
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            given = first.user_configs[-1]  # MkDocs keeps them nowhere else
        # The first build counts the warnings of all.
        ours = {"site_dir": str(Path(first.site_dir, code)), "strict": False}
        config = load_config(first.config_file_path, **{**given, **ours})
        config.site_url = self.url(code) or None
        return config

    def settle_url(self, code: str, config: MkDocsConfig) -> None:
        """A plugin may change `site_url`, as mike adds a version. The language goes after that."""
        if code == self.codes[0]:
            self.site_url = config.site_url or ""
        else:
            config.site_url = self.url(code) or None


def _empty_page(name: str, notebook: Path, patterns: Patterns, config: MkDocsConfig) -> File:
    """Its text is set once the notebook has been read. A pattern may name it with either suffix."""
    file = File(name, None, config.site_dir, config.use_directory_urls)
    file.content_string, file.edit_uri = "", None
    names = name, name.removesuffix(".md") + notebook.suffix
    forms = [File(composed(each), None, "", False) for each in names]
    settings: Any = patterns
    set_exclusions(forms, settings)
    file.inclusion = min((form.inclusion for form in forms), key=lambda level: level.value)
    return file


def translate_config(config: MkDocsConfig, label: Label) -> None:
    for key in ("site_name", "site_description", "copyright"):
        if config[key]:
            config[key] = label(config[key])
    palettes = config.theme.get("palette") or []
    for palette in palettes if isinstance(palettes, list) else [palettes]:
        if name := palette.get("toggle", {}).get("name"):
            palette["toggle"]["name"] = label(name)
    config.nav = translate_nav(config.nav, label)


def translate_nav(nav: Any, label: Label) -> Any:
    if isinstance(nav, dict):
        return {label(str(title)): translate_nav(item, label) for title, item in nav.items()}
    return [translate_nav(item, label) for item in nav] if isinstance(nav, list) else nav
