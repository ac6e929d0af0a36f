"""Where the links and pictures of a notebook lead, when it is a page where it lies."""

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from chilpan.importing.code import Report
from chilpan.importing.links import Links
from chilpan.importing.names import slug
from chilpan.importing.notebook import Cell


@dataclass(frozen=True)
class Site:
    """What a notebook's links may lead to."""

    root: Path
    pages: Mapping[str, str]  # the name of each page, by the path of its file from the root
    directory_urls: bool = True


class ChapterLinks(Links):
    def __init__(self, path: str, site: Site) -> None:
        super().__init__(site.root / path, Path(site.pages[path]), site.directory_urls)
        self.path, self.site = path, site
        self.looked_at: set[str] = set()

    def address(self, url: str, cell: Cell, report: Report, in_html: bool = False) -> str | None:
        link = urlsplit(url)
        target = posixpath.normpath(
            posixpath.join(posixpath.dirname(self.path), unquote(link.path))
        )
        if link.scheme or link.netloc or not link.path or target not in self.site.pages:
            self.looked_at |= {target} if link.path and not (link.scheme or link.netloc) else set()
            return super().address(url, cell, report, in_html)
        name = posixpath.relpath(self.site.pages[target], self.page.parent.as_posix())
        return quote(name) + (f"#{slug(unquote(link.fragment))}" if link.fragment else "")
