"""One ordinary MkDocs build per language."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.utils import get_relative_url

from chilpan.keep.files import walk
from chilpan.model import AuthorError
from chilpan.translate.labels import LABELS_FILE
from chilpan.translate.record import RECORD_FILE


class Languages:
    """Where each language is written and published. With none, there is one, straight in docs/."""

    def __init__(self, codes: Sequence[str], config: MkDocsConfig) -> None:
        self.codes = list(codes) or [str(config.theme.get("language") or "en")]
        self.has_folders = bool(codes)
        self.docs, self.site = Path(config.docs_dir), Path(config.site_dir)
        self.site_url = config.site_url or ""
        words = [Path(folder, "partials/languages") for folder in config.theme.dirs]
        known = {file.stem for folder in words for file in folder.glob("*.html")} if codes else ()
        for code in codes:
            if not self.folder(code).is_dir():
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

    def folder(self, code: str) -> Path:
        return self.docs / code if self.has_folders else self.docs

    def prefix(self, code: str) -> str:
        return "" if code == self.codes[0] else f"{code}/"

    def link(self, from_code: str, from_url: str, to_code: str, to_url: str) -> str:
        link = get_relative_url(self.prefix(to_code) + to_url, self.prefix(from_code) + from_url)
        return f"{link}/" if link.endswith(".") else link

    def files(self, code: str, config: MkDocsConfig) -> dict[str, tuple[File, str]]:
        """Each file of a language's site, with the language that supplies it, if any does."""
        sources = [(self.folder(each), each) for each in dict.fromkeys([code, *self.codes])]
        found: dict[str, tuple[File, str]] = {}
        for folder, owner in [*sources, (self.docs, "")] if self.has_folders else sources:
            for path in walk(folder, skip=set() if owner else {str(each) for each, _ in sources}):
                name = Path(path[len(str(folder)) + 1 :]).as_posix()
                inclusion = self._inclusion(name, owner, config)
                if name not in found and inclusion != InclusionLevel.EXCLUDED:
                    file = File(
                        name,
                        str(folder),
                        config.site_dir,
                        config.use_directory_urls,
                        inclusion=inclusion,
                    )
                    found[name] = file, owner
        return found

    def _inclusion(self, name: str, owner: str, config: MkDocsConfig) -> InclusionLevel:
        """A pattern in mkdocs.yml may name the language's folder or leave it out."""
        names = [name, f"{owner}/{name}"] if self.has_folders and owner else [name]
        if name in (LABELS_FILE, RECORD_FILE) or name.startswith("templates/"):
            return InclusionLevel.EXCLUDED
        for spec, level in [
            (config.exclude_docs, InclusionLevel.EXCLUDED),
            (config.draft_docs, InclusionLevel.DRAFT),
            (config.not_in_nav, InclusionLevel.NOT_IN_NAV),
        ]:
            if spec and any(map(spec.match_file, names)):
                return level
        return InclusionLevel.INCLUDED

    def arrange(self, files: Files, code: str, config: MkDocsConfig) -> None:
        """To the files that MkDocs found in a language's folder, add those that it borrows."""
        for file in list(files):
            if (
                file.src_dir == config.docs_dir
                and self._inclusion(file.src_uri, code, config) == InclusionLevel.EXCLUDED
            ):
                files.remove(file)
        for name, (ours, owner) in self.files(code, config).items():
            if name in files.src_uris and files.src_uris[name].src_dir != ours.src_dir:
                files.remove(files.src_uris[name])  # the theme's
            if name not in files.src_uris:
                files.append(ours)
            file = files.src_uris[name]
            file.inclusion = ours.inclusion
            if self.has_folders and owner:
                file.edit_uri = f"{owner}/{name}"

    def configure(self, code: str, config: MkDocsConfig) -> None:
        if not self.has_folders:
            return
        config.docs_dir = str(self.folder(code))
        config.theme["language"] = code
        if len(self.codes) > 1:
            # MkDocs cannot link above a site's root, so `with_switch` fills these in.
            config.extra["alternate"] = [
                {"name": _own_name(each), "lang": each, "link": _SWITCH + each}
                for each in self.codes
            ]

    def config_for(self, code: str, first: MkDocsConfig) -> MkDocsConfig:
        config = load_config(
            first.config_file_path,
            site_dir=str(self.site / code),
            use_directory_urls=first.use_directory_urls,
            strict=False,  # the first build counts the warnings of all
        )
        if self.site_url:
            config.site_url = f"{self.site_url.rstrip('/')}/{code}/"
        return config

    def with_switch(
        self, output: str, code: str, url: str | None, shared: bool, having: Sequence[str]
    ) -> str:
        """Point the switch at this page in each language, and search engines at its real versions.

        A page with no `url`, such as the 404 page, is shown at any address.
        """
        if len(self.codes) == 1:
            return output

        def target(found: re.Match[str]) -> str:
            if url is None:
                return f"{urlsplit(self.site_url).path.rstrip('/')}/{self.prefix(found[1])}"
            return self.link(code, url, found[1], url if shared else "")

        links = "".join(
            f'<link rel="alternate" hreflang="{each}" href="{address}">'
            for each, address in ((each, self._address(code, url or "", each)) for each in having)
        )
        output = re.sub(rf'<link rel="alternate" href="{_SWITCH}[^>]*>', "", output)
        output = re.sub(rf"{_SWITCH}([\w-]+)", target, output)
        return output.replace("</head>", f"{links}<script>{_ALTERNATES_SCRIPT}</script></head>", 1)

    def _address(self, code: str, url: str, other: str) -> str:
        if self.site_url:
            return f"{self.site_url.rstrip('/')}/{self.prefix(other)}{url.removeprefix('./')}"
        return self.link(code, url, other, url)


_SWITCH = "/chilpan-switch/"
_ALTERNATES_SCRIPT = Path(__file__).with_name("alternates.js").read_text(encoding="utf-8")


def _own_name(code: str) -> str:
    from babel import Locale, UnknownLocaleError  # only a site with a switch needs it

    try:
        name = Locale.parse(code, sep="-").display_name or code
    except (ValueError, UnknownLocaleError):
        return code
    return name[0].upper() + name[1:]


def translate_config(config: MkDocsConfig, label: Callable[[str], str]) -> None:
    for key in ("site_name", "site_description", "copyright"):
        if config[key]:
            config[key] = label(config[key])
    palettes = config.theme.get("palette") or []
    for palette in palettes if isinstance(palettes, list) else [palettes]:
        if name := palette.get("toggle", {}).get("name"):
            palette["toggle"]["name"] = label(name)
    config.nav = translate_nav(config.nav, label)


def translate_nav(nav: Any, label: Callable[[str], str]) -> Any:
    if isinstance(nav, dict):
        return {label(str(title)): translate_nav(item, label) for title, item in nav.items()}
    return [translate_nav(item, label) for item in nav] if isinstance(nav, list) else nav
