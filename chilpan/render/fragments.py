"""An output's HTML, made fit to stand within a page. Import this late, as its parsers load slowly.

It is parsed on its own, as Jupyter does, so whatever it leaves open ends with it. Its style rules
are confined to it, and its addresses lead to the published copies of the project's files. Scripts
stay as they are, and find their elements in the document, which a shadow tree would prevent.
"""

import itertools
import posixpath
import re
from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import unquote

import tinycss2
from turbohtml import Element, Text, parse_fragment

# The theme styles these by their tags or classes. Others are left unmarked, since the reset of a
# marked element would also undo the rules that a chart's script adds for its <div>.
_THEMED = (
    ":not(div, span, table, caption, thead, tbody, tfoot, tr, th, td, style, script, svg *, math,"
    " math *), .grid, .admonition"
)
_PAGE_WIDE = "base, meta, title:not(svg *)"
_ROOT = re.compile(r"(?:(?:(?:html|:root)[\s>]+)?body|html|:root)(?![\w-])", re.IGNORECASE)
_GROUPS_OF_RULES = ("media", "supports", "container", "layer", "scope", "starting-style")
_RELATIVE = re.compile(r"(?![a-zA-Z][\w+.-]*:|/)[^?#]+")
_PLAYER_ICONS = {
    **{"minus": "−", "plus": "+", "pause": "❙❙", "play": "►", "play fa-flip-horizontal": "◄"},
    **{"step-backward": "‹", "step-forward": "›", "fast-backward": "«", "fast-forward": "»"},
}


def fitted(html: str, scope: str | None, locate: Callable[[str], str | None]) -> str | None:
    """The HTML for a page, or None if no end tag could close it.

    `scope` is a selector for the element that will hold it; with none, the theme styles it.
    `locate` gives the address of one of the project's files, or None to leave it as written.
    """
    root = parse_fragment(html, scripting=True)
    for element in root.select("plaintext, xmp"):  # the first has no end tag
        element.tag = "pre"
    for element in root.select("iframe"):  # what follows `<iframe/>` is its content, never shown
        element.clear()
    root.remove(_PAGE_WIDE)
    files = _files(root)

    def published(address: str) -> str | None:
        url = locate(files[address]) if address in files else None
        return url and _RELATIVE.sub(lambda _: url, address, count=1)

    root.rewrite_links(published)
    _adapt_tables(root)
    _adapt_player(root)
    if scope:
        _isolate(root, scope)
    # Within a script, an unclosed `<!--<script>` hides the end tag from a browser.
    html = root.inner_html
    return html if parse_fragment(f"{html}<hr>", scripting=True)[-1].html == "<hr>" else None


def files_named_in(html: str) -> set[str]:
    return set(_files(parse_fragment(html, scripting=True)).values())


def _files(root: Element) -> dict[str, str]:
    """The path from the project's folder for each relative address, links to pages aside."""
    files = {}
    for link in root.links():
        if found := _RELATIVE.match(link.url):
            path = posixpath.normpath(unquote(found[0]).replace("\\", "/"))
            is_like_page = posixpath.splitext(path)[1] in ("", ".html", ".md")
            if not (is_like_page and link.element.tag in ("a", "area", "form")):
                files[link.url] = path
    return files


def _adapt_tables(root: Element) -> None:
    """The theme styles the tables that have no class, which should be just the DataFrames."""
    for table in root.select("table:not([class])"):
        table.add_class("chilpan-table")
    for table in root.select('table[class="dataframe"]'):
        root.remove("style[scoped]")
        del table.attrs["class"]
        table.attrs.pop("border", None)
        for corner in table.select("th:empty"):  # a screen reader expects a header to have text
            corner.tag = "td"


def _adapt_player(root: Element) -> None:
    """Matplotlib's player takes its icons from another host."""
    for icon in root.select(".anim-buttons i.fa"):
        root.remove('link[href*="font-awesome"]')
        name = (icon.attr("class") or "").removeprefix("fa fa-")
        icon.replace_with(Text(_PLAYER_ICONS.get(name, "?")))
    for image in root.select('img[id^="_anim_img"]'):
        image.attrs["alt"] = ""


def _isolate(root: Element, scope: str) -> None:
    """Confine its rules to it, and mark the elements that outputs.css shields from the theme."""
    for link in root.select('link[rel~="stylesheet" i][href]'):
        link.tag = "style"
        link.text = f'@import "{tinycss2.serializer.serialize_string_value(link.attr("href"))}";'
    for style in root.select("style"):
        style.text = _confined(tinycss2.parse_stylesheet(style.text, True, True), scope)
    for element in root.select(_THEMED):
        element.attrs["data-own"] = ""


def _confined(rules: Iterable[Any], scope: str) -> str:
    parts = []
    for rule in rules:
        name = getattr(rule, "lower_at_keyword", "")
        if rule.type == "qualified-rule":
            runs = itertools.groupby(rule.prelude, lambda token: token == ",")
            selectors = (tinycss2.serialize(run).strip() for is_comma, run in runs if not is_comma)
            within = ",".join(_within(scope, selector) for selector in selectors)
            parts.append(f"{within}{{{tinycss2.serialize(rule.content)}}}")
        elif name in _GROUPS_OF_RULES and rule.content:
            inner = _confined(tinycss2.parse_rule_list(rule.content, True, True), scope)
            parts.append(f"@{name}{tinycss2.serialize(rule.prelude)}{{{inner}}}")
        elif name == "import":  # its rules are out of reach, but in a layer they yield to the theme
            words = [token.serialize() for token in rule.prelude if token.type != "whitespace"]
            parts.append(" ".join(["@import", *words[:1], "layer", *words[1:], ";"]))
        elif name not in ("", "page"):
            parts.append(rule.serialize())
    return "\n".join(parts)


def _within(scope: str, selector: str) -> str:
    """The output stands for the whole document. `:not(#_)` weighs as much as the reset does."""
    root = _ROOT.match(selector)
    return f"{scope}:not(#_)" + (selector[root.end() :] if root else f" {selector}")
