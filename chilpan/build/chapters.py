"""The notebooks that are pages, as a pass reads them."""

import functools
import re
from collections.abc import Mapping

from chilpan.build.layout import Layout
from chilpan.build.reuse import Reuse
from chilpan.importing.chapter import Chapter, Site, read_chapter
from chilpan.model import AuthorError, digest
from chilpan.read.marks import NOTEBOOK_CELL
from chilpan.store.files import file_digest


def site_of(layout: Layout) -> Site:
    """What their links may lead to: the pages of the first language."""
    first = next(iter(layout.languages.values()))
    pages = {layout.shown_as(path): name for name, path in first.pages.items()}
    ordinary = pages.keys() - map(layout.shown_as, layout.chapters)
    share = tuple(layout.share)
    return Site(layout.root, pages, layout.directory_urls, share, ordinary, layout.solutions)


def stored_chapter(path: str, site: Site, reuse: Reuse) -> Chapter:
    """Converting one takes long, so it is stored while the files and pages it sought hold."""
    settings = site.pages.get(path), site.directory_urls, site.share, site.solutions
    entry = reuse.entry(("chapter", path, file_digest(site.root / path), settings))
    if entry.value and entry.value[1] == _state_of(entry.value[0], site):
        return entry.value[0]
    chapter = read_chapter(path, site)
    entry.save((chapter, _state_of(chapter, site)))
    return chapter


def refuse_translated_solution(text: str, path: str) -> None:
    """A translation starts with its notebook's solution boxes, which are plain boxes there."""
    if found := re.search(r"(?m)^ *(!!!|\?\?\?\+?) success\b", text):
        line = text.count("\n", 0, found.start()) + 1
        raise AuthorError(
            f"{path}:{line}: `solutions: false` withholds the notebook's solution boxes, but this "
            "one would be published; delete it, or if it is no solution, change `success` to `tip`"
        )


def _state_of(chapter: Chapter, site: Site) -> str:
    files = [file_digest(site.root / path) for path in chapter.looked_at]
    return digest(files, [site.pages_at(path) for path in chapter.sought])


def with_cells_for_lines(message: str, chapters: Mapping[str, Chapter]) -> str:
    """The lines of a notebook's page mean nothing to its author, so its cells are named instead."""
    for path in (each for each in chapters if each in message):
        places = rf"(?<![\w/]){re.escape(path)}(?:, In\[(\d+)\])?:(\d+)(?:: `{{cell}} [^`]*`(?=:))?"
        message = re.sub(places, functools.partial(_cell_at, chapters[path]), message)
    return message


def _cell_at(chapter: Chapter, found: re.Match[str]) -> str:
    """`found` has a line of the page, or else the number of a code cell and a line of that."""
    if not found[1]:
        return chapter.place_of(int(found[2])) or found[0]
    markers = [n for n, line in enumerate(chapter.module.split("\n"), 1) if NOTEBOOK_CELL in line]
    cells = markers[int(found[1]) - 1 :]
    return f"{chapter.place_of(cells[0])}, line {found[2]}" if cells else found[0]
