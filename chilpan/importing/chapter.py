"""A notebook that is a page where it lies: the page's text, and its cells as a module's.

Each cell takes the same lines in both, so one table leads from a line back to its cell.
"""

from bisect import bisect
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from chilpan.characters import composed


@dataclass(frozen=True)
class Site:
    """What a notebook's links may lead to."""

    root: Path
    pages: Mapping[str, str]  # the name of each page, by the path of its file from the root
    directory_urls: bool = True
    share: Sequence[str] | None = None  # None for an import, which publishes no other file
    ordinary: Collection[str] = ()  # the paths of the pages that are no notebooks
    solutions: bool = True  # the plugin's option

    def pages_at(self, path: str) -> list[tuple[str, str, bool]]:
        """The path and name of each page at this path, and whether it is an ordinary one.

        It is found whether or not the Hangul in either path is decomposed.
        """
        return [(p, self.pages[p], p in self.ordinary) for p in self._paths.get(composed(path), ())]

    @cached_property
    def _paths(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in self.pages:
            found.setdefault(composed(path), []).append(path)
        return found


@dataclass(frozen=True)
class Chapter:
    text: str
    module: str
    starts: tuple[int, ...]  # the first line of each cell
    places: tuple[str, ...]  # what to call each cell in a message
    metadata: tuple[Mapping[str, Any], ...]  # of each cell, for the download
    pictures: Mapping[str, bytes]  # that its text shows, by their paths within the site
    looked_at: tuple[str, ...]  # the other files that its text came from, be they there or not
    warnings: tuple[str, ...]
    shared: tuple[str, ...]  # the paths of the project's other files that it links to
    sought: tuple[str, ...]  # the paths at which its links looked for a page
    withholds_solutions: bool  # by the plugin's option, or by its own `solutions: false`

    def place_of(self, line: int) -> str:
        return self.places[max(bisect(self.starts, line) - 1, 0)] if self.places else ""


def read_chapter(path: str, site: Site) -> Chapter:
    """`path` starts at the project's root. Raises AuthorError if the notebook is damaged."""
    # The parsers load slowly, and a build needs them only for a notebook that has changed.
    from chilpan.importing.chapter_assembly import assemble

    return assemble(path, site)
