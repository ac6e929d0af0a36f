"""The headings of a notebook, as anchors and a table of contents."""

import html
from typing import Any

from markdown.extensions.toc import nest_toc_tokens, slugify_unicode, unique


class Outline:
    def __init__(self) -> None:
        self._headings: list[Any] = []
        self._anchors: set[str] = set()

    def add(self, level: int, title: str) -> str:
        """Returns the heading's anchor."""
        anchor = unique(slugify_unicode(title, "-"), self._anchors)
        self._headings.append({"level": level, "id": anchor, "name": html.escape(title)})
        return anchor

    @property
    def title(self) -> str:
        """The first heading as HTML, if it is of the first level."""
        return "".join(each["name"] for each in self._headings[:1] if each["level"] == 1)

    @property
    def toc(self) -> list[Any]:
        """As Markdown's toc extension gives it."""
        return nest_toc_tokens([each.copy() for each in self._headings])
