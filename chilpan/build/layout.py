"""What a site's settings and the names of its files decide, whatever its pages say."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from chilpan.characters import composed
from chilpan.model import CHAPTER_SUFFIXES, LABELS_FILE
from chilpan.render.sharing import spec_of
from chilpan.store.files import walk
from chilpan.translate.record import RECORD_FILE


@dataclass(frozen=True)
class Extensions:
    """The site's Markdown extensions."""

    listed: Sequence[Any] = ()
    configs: Mapping[str, Any] = field(default_factory=dict)
    digest: str = ""
    is_pure: bool = True  # whether a page's HTML follows from its text alone


@dataclass(frozen=True)
class LanguageFiles:
    folder: Path
    pages: dict[str, Path]  # by name: the path within the folder
    borrowed: dict[str, str] = field(default_factory=dict)  # the language that lends each file


@dataclass(frozen=True)
class Layout:
    root: Path
    docs: Path
    site_dir: Path
    languages: dict[str, LanguageFiles]  # by code, the first language first
    extensions: Extensions = Extensions()
    unpublished: Sequence[tuple[str, Path]] = ()  # drafts and excluded pages, each after its name
    own_notebooks: Sequence[Path] = ()  # the author's, which are published as they are
    chapters: Collection[Path] = ()  # the pages' files that are notebooks
    nav: Sequence[str] = ()  # the names of the pages that the navigation lists, in its order
    directory_urls: bool = True
    # The plugin's options.
    notebooks: Sequence[str] = ()
    share: Sequence[str] = ()
    slides: bool = False
    solutions: bool = True
    macros: Mapping[str, str] = field(default_factory=dict)
    timeout: float = 300
    pyodide: str = ""  # the folder or address of Python for the browser, if the site has one

    @property
    def texts(self) -> set[str]:
        """The paths of the files whose text is read, and which are not published as they are."""
        pages = (path for each in self.languages.values() for path in each.pages.values())
        labels = (each.folder / LABELS_FILE for each in self.languages.values())
        return set(map(str, [*pages, *labels, self.docs / RECORD_FILE]))

    def shown_as(self, path: Path) -> str:
        return (path.relative_to(self.root) if path.is_relative_to(self.root) else path).as_posix()


def find_chapters(root: Path, patterns: Sequence[str], site_dir: Path) -> list[Path]:
    """The notebooks that these gitignore patterns match."""
    return chapters_among(walk(root, skip={str(site_dir)}) if patterns else (), root, patterns)


def chapters_among(files: Iterable[str], root: Path, patterns: Sequence[str]) -> list[Path]:
    spec = spec_of(patterns, publishes=True)
    found = (Path(file) for file in files if file.lower().endswith(CHAPTER_SUFFIXES))
    return [path for path in found if spec.match_file(composed(path.relative_to(root).as_posix()))]
