"""A course's chapters in their order: that of its table of contents, or else of its files."""

import glob
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from chilpan.characters import composed
from chilpan.importing.cell import setting, settings_in
from chilpan.importing.front_matter import titles
from chilpan.importing.notebook import read_cells
from chilpan.model import CHAPTER_SUFFIXES, AuthorError, read_text
from chilpan.render.sharing import spec_of
from chilpan.store.files import walk

CONTENTS_FILES = ("_toc.yml", "myst.yml", "_quarto.yml")
BUILT = (
    *("_build", "_book", "_site", "_freeze", "_extensions"),  # by Jupyter Book and Quarto
    *("submitted", "autograded"),  # by nbgrader, of students' work
)
_ABOUT_THE_REPOSITORY = re.compile(
    r"(?i)(licen[cs]e|copying|contributing|contributors|change(log|s)|code.of.conduct|authors)\b"
    r".*\.md|(SECURITY|AGENTS|CLAUDE|TODO)\.md|_.*\.q?md"
)
_FILE_KEYS = ("root", "file", "href", "url", "part")
_TITLE_KEYS = ("title", "caption", "text", "part", "section")
_CHILDREN_KEYS = (
    *("parts", "chapters", "appendices", "sections"),
    *("subtrees", "entries", "children", "contents"),
)


@dataclass(frozen=True)
class Entry:
    title: str = ""
    target: Path | str = ""  # a chapter, an address, or nothing
    children: Sequence["Entry"] = ()


@dataclass(frozen=True)
class Book:
    entries: Sequence[Entry]
    contents: Path | None = None  # the file that gave the order
    title: str = ""
    language: str = ""
    notes: Sequence[str] = ()  # of what is left out

    @property
    def chapters(self) -> list[Path]:
        return list(dict.fromkeys(_chapters(self.entries)))

    def without(self, reasons: Mapping[Path, str]) -> "Book":
        """The book less these chapters, with a note of why each is left out."""

        def kept(entry: Entry) -> list[Entry]:
            target = "" if entry.target in reasons else entry.target
            return _entry(entry.title, target, [k for each in entry.children for k in kept(each)])

        notes = [f"{file} is left out, as {reason}" for file, reason in reasons.items()]
        entries = [k for each in self.entries for k in kept(each)]
        return replace(self, entries=entries, notes=[*self.notes, *notes])


def read_book(path: Path) -> Book:
    """`path` is a folder, or a table of contents."""
    folder = path if path.is_dir() else path.parent
    files = [file for file in map(Path, walk(folder)) if not _is_built(file.relative_to(folder))]
    tables = [file for file in files if file.name in CONTENTS_FILES] if path.is_dir() else [path]
    tables.sort(key=lambda file: (len(file.parts), file.name != "_toc.yml"))
    if len({file.parent for file in tables if len(file.parts) == len(tables[0].parts)}) > 1:
        tables = []  # several books side by side, of which none speaks for the folder
    contents = [_Contents(table) for table in tables if table.parent == tables[0].parent]
    if listing := next((each for each in contents if each.entries), None):
        return Book(listing.entries, listing.file, listing.title, listing.language, listing.notes)
    chapters = [file for file in files if _is_chapter(file)]
    ignored = dict.fromkeys(ignored_by_git(chapters, folder))  # as exams and answers often are
    if len(ignored) == len(chapters):  # then Git's choice tells nothing about what is private
        ignored = {}
    entries = _by_folder([file for file in chapters if file not in ignored], folder)
    notes = [f"{file} is left out, as .gitignore lists it" for file in ignored]
    if contents:
        about = contents[0]
        return Book(entries, None, about.title, about.language, [*about.notes, *notes])
    return Book(entries, notes=notes)


def ignored_by_git(files: Sequence[Path], folder: Path) -> list[Path]:
    """Those that the folder's own .gitignore lists."""
    if not (listing := folder / ".gitignore").is_file():
        return []
    try:
        spec = spec_of(listing.read_text("utf-8-sig", "replace").splitlines(), publishes=False)
    except ValueError:  # a pattern that Git would pass over
        return []
    return [f for f in files if spec.match_file(composed(f.relative_to(folder).as_posix()))]


def navigation(entries: Sequence[Entry], name_of: Callable[[Path], str]) -> list[Any]:
    """As MkDocs's `nav`, where a section is no page: so a chapter is the first of its section."""
    items: list[Any] = []
    for entry in entries:
        target = entry.target
        link = name_of(target) if isinstance(target, Path) else target
        if entry.children:
            title = entry.title or (title_of(target) if isinstance(target, Path) else target)
            own = navigation([Entry(entry.title, target)], name_of) if link else []
            items.append({title: own + navigation(entry.children, name_of)})
        else:
            items.append({entry.title: link} if entry.title else link)
    return items


def title_of(chapter: Path) -> str:
    """As plain text. A damaged chapter is left for the build to tell of."""
    try:
        title = "".join(titles(read_cells(chapter))[:1])
    except AuthorError:
        title = ""
    title = re.sub(
        r"\{[\w:-]+\}(?=`)| *</?[A-Za-z][^>]*>|[`*]| *\{[#.].*\}$|\]\(.*?\)|\[(?=.*\]\()", "", title
    )
    return title.strip() or composed(chapter.stem).replace("_", " ")


class _Contents:
    """Jupyter Book's, MyST's and Quarto's tables differ in little but the names of their keys."""

    def __init__(self, file: Path) -> None:
        self.file, self.notes, self.seen = file, list[str](), set[Path]()
        text = read_text(file, str(file))
        if re.search(r"\A(?:(?:#.*|---|\s*)\n)*- ", text):  # the first Jupyter Book's is a list
            text = "chapters:\n" + re.sub(r"(?m)^---$", "", text)
        table = settings_in(text, f"{file}:1", "the table of contents")
        about: Any = table
        listed: Any
        if file.name not in ("myst.yml", "_quarto.yml"):
            listed, about = table, {}
            if (config := file.with_name("_config.yml")).is_file():
                about = settings_in(read_text(config, str(config)), f"{config}:1", "the settings")
        elif not (listed := setting(table, "project", "toc") or table.get("book")):
            bars = (("navbar", "left"), ("sidebar",), ("navbar", "right"))
            listed = [setting(table, "website", *bar) for bar in bars]
        if isinstance(listed, dict):  # whose title is the book's, and no section's
            listed = [listed.get("root"), *(listed.get(key) for key in _CHILDREN_KEYS)]
        self.entries = self._entries(listed)
        if not list(_chapters(self.entries)):
            self.entries = []
        holders = (about, *(about.get(key) for key in ("project", "book", "website", "site")))
        self.title = str(next(filter(None, (setting(each, "title") for each in holders)), ""))
        language = setting(about, "sphinx", "config", "language")
        self.language = str(language or about.get("language") or about.get("lang") or "")

    def _entries(self, item: Any) -> list[Entry]:
        if isinstance(item, list):
            return [entry for each in item for entry in self._entries(each)]
        if not isinstance(item, dict):
            return self._named(str(item)) if item is not None else []
        if pattern := item.get("glob") or item.get("pattern") or item.get("auto"):
            return self._matching("**" if pattern is True else str(pattern))
        name = next((str(item[key]) for key in _FILE_KEYS if key in item), "")
        title = next((str(item[key]) for key in _TITLE_KEYS if key in item), "")
        if name == title and "part" in item:  # which is either a file or a caption
            name, title = (name, "") if name.endswith(CHAPTER_SUFFIXES) else ("", title)
        target = next((entry.target for entry in self._named(name)), "")
        return _entry(title, target, self._entries([item.get(key) for key in _CHILDREN_KEYS]))

    def _named(self, name: str) -> list[Entry]:
        if re.match(r"\w+://|mailto:", name):
            return [Entry(name, name)]
        if "*" in name or name == "auto":
            return self._matching("**" if name == "auto" else name)
        if not name.strip("-"):  # Quarto's line between entries
            return []
        path = os.path.normpath(self.file.parent / re.sub(r"^/|\.html$", "", name.strip()))
        files = (Path(path + suffix) for suffix in ("", *CHAPTER_SUFFIXES))
        if file := next((f for f in files if f.suffix in CHAPTER_SUFFIXES and f.is_file()), None):
            self.seen.add(file)
            return [Entry(target=file)]
        if os.path.isdir(path):
            return self._matching(f"{glob.escape(name)}/**")
        self.notes.append(
            f"{self.file}: {name} is left out, as no such notebook or chapter is there"
        )
        return []

    def _matching(self, pattern: str) -> list[Entry]:
        """The chapters that are not listed yet. A pattern may leave out their suffix."""
        folder = self.file.parent
        patterns = (pattern.lstrip("/") + suffix for suffix in ("", *CHAPTER_SUFFIXES))
        names = {
            name for each in patterns for name in glob.glob(each, root_dir=folder, recursive=True)
        }
        found = {folder / name for name in names if not _is_built(Path(name))}
        files = [file for file in map(Path, walk(folder)) if file in found and _is_chapter(file)]
        new = [file for file in _in_order(files) if file not in self.seen]
        self.seen.update(new)
        return [Entry(target=file) for file in new]


def _entry(title: str, target: Path | str, children: list[Entry]) -> list[Entry]:
    """One entry, or only its children if it would be neither a link nor a section."""
    return [Entry(title, target, children)] if target or (title and children) else children


def _chapters(entries: Sequence[Entry]) -> Iterator[Path]:
    for entry in entries:
        if isinstance(entry.target, Path):
            yield entry.target
        yield from _chapters(entry.children)


def _is_built(path: Path) -> bool:
    return any(part in BUILT for part in path.parts)


def _is_chapter(file: Path) -> bool:
    if file.suffix not in CHAPTER_SUFFIXES or not file.is_file():
        return False
    if file.suffix == ".py":
        return bool(re.search(rb"(?m)^(\xef\xbb\xbf)?# ?%%(\s|$)", file.read_bytes()))
    return not _ABOUT_THE_REPOSITORY.fullmatch(file.name)


def _is_index(file: Path) -> bool:
    return file.stem.lower() in ("index", "readme")


def _in_order(files: Sequence[Path]) -> list[Path]:
    """One for each address, with a folder's index first, and 2 before 10."""

    def natural(file: Path) -> list[list[Any]]:
        names = [*file.parent.parts, "" if _is_index(file) else file.stem]
        pieces = (re.split(r"(\d+)", composed(name).lower()) for name in names)
        return [[int(part) if n % 2 else part for n, part in enumerate(each)] for each in pieces]

    by_address: dict[Path, Path] = {}
    for file in sorted(
        files, key=lambda f: (f.stem.lower() == "readme", CHAPTER_SUFFIXES.index(f.suffix))
    ):
        by_address.setdefault(file.parent / ("index" if _is_index(file) else file.stem), file)
    return sorted(by_address.values(), key=natural)


def _by_folder(files: Sequence[Path], folder: Path) -> list[Entry]:
    groups: dict[str, list[Path]] = {}
    for file in _in_order(files):
        groups.setdefault(file.relative_to(folder).parts[0], []).append(file)
    entries = []
    for name, group in groups.items():
        if group == [folder / name]:
            entries.append(Entry(target=group[0]))
        elif all(file.name == "README.md" for file in group):  # of a folder of data or tools
            continue
        elif len(groups) == 1:  # a section that holds everything says nothing
            entries += _by_folder(group, folder / name)
        else:
            title = composed(name).replace("_", " ")
            entries.append(Entry(title, children=_by_folder(group, folder / name)))
    return entries
