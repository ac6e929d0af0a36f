"""Reads from a page's HTML which terms it explains, for the search to rank by."""

import html
import re
from collections.abc import Iterator
from urllib.parse import unquote, urljoin, urlsplit

_HEADING = re.compile(r'<h[1-6][^>]* id="([^"]*)"')
# Bold words, but not a bold sentence; and the name after `def` or `class`, as Pygments marks it.
_DEFINED = re.compile(
    r"<(?:strong|dfn|dt)>(?:<code>)?([^<]{1,40})(?<![.:?!])</"
    r'|<span class="n[fc]">(\w+)</span>'
)
_GLOSSARY_ENTRY = re.compile(
    r"<tr>\s*<td[^>]*>(.*?)</td>(.*?)</tr>|<dt[^>]*>(.*?)</dt>(.*?)</dd>", re.DOTALL
)


def defined(content: str) -> dict[str, list[str]]:
    """The terms that a page introduces, under the id of the heading where each first appears."""
    pieces = ["", *_HEADING.split(content)]
    by_heading, seen = dict[str, list[str]](), set[str]()
    for anchor, section in zip(pieces[::2], pieces[1::2], strict=True):
        for bold, name in _DEFINED.findall(section):
            if (mark := name or f"**{bold.lower()}") not in seen:
                seen.add(mark)
                by_heading.setdefault(anchor, []).append(bold or name)
    return by_heading


def glossary(content: str, url: str) -> Iterator[list[str]]:
    """For each entry of the glossary at `url`: where its first link leads, then the term's names.

    An entry is a row of a table, or an item of a definition list. Names stay escaped for HTML.
    """
    for found in _GLOSSARY_ENTRY.finditer(content):
        term = found[1] or found[3] or ""
        links = map(html.unescape, re.findall(r'<a [^>]*?href="([^"]*)"', found[0]))
        if link := next((each for each in links if not urlsplit(each).netloc), None):
            text = re.sub(r"<[^>]*>", "", re.sub(r"<br ?/?>", ",", term))
            names = filter(None, map(str.strip, re.split(r"[,()]", text)))
            page, mark, anchor = urljoin(f"/{url}", link)[1:].partition("#")
            yield [page + mark + unquote(anchor), *dict.fromkeys(names)]
