"""Spares MkDocs the pages that a change did not touch.

The build stays an ordinary, whole one, so navigation, links and search are right. Two things are
stored of a page, each under a digest of all that it is made from: its *body*, which Markdown and
the plugins make of its text, and its *output*, which is the body within the theme, with its search
entries. Where one of them is stored, MkDocs is handed an empty page for that part of its work.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from chilpan.build.reuse import Entry, Reuse
from chilpan.model import checksum_of
from chilpan.render.html import PageContent
from chilpan.translate.edition import NotedLabels

# Any other plugin, hook or theme may put anything in a page, and then no page is stored.
_PREDICTABLE = {"chilpan.plugin.events", "material.plugins.search.plugin", "mkdocs_jupyter.plugin"}
_OPTIONS_THAT_NAME_FILES = ("jieba_dict", "jieba_dict_user")
_RENDERED = ("toc", "_title_from_render", "present_anchor_ids")
_EMPTY_TEMPLATE = "chilpan-empty.html"


def is_predictable(config: MkDocsConfig) -> bool:
    """Whether the theme and the plugins make a page of nothing but what its digests cover."""
    if config.theme.name != "material" or config.theme.custom_dir or config.extra_templates:
        return False
    return all(
        type(plugin).__module__ in _PREDICTABLE
        and not any(plugin.config.get(option) for option in _OPTIONS_THAT_NAME_FILES)
        for plugin in config.plugins.values()
    )


@dataclass(frozen=True)
class _Body:
    html: str
    attributes: dict[str, Any]  # that rendering gives MkDocs's page
    links: dict[str, dict[str, str]]  # the anchors that it links to, by file
    assets: dict[str, bytes]
    named_files: set[str]  # only their names, as every build reads them anew


@dataclass(frozen=True)
class _Output:
    html: str
    search_entries: list[Any]


class StoredPages:
    """The stored bodies and outputs of one language's pages.

    A page that no `begin` method was called for passes through unchanged.
    """

    def __init__(self, reuse: Reuse) -> None:
        self._reuse = reuse
        self._body: Entry | None = None  # of the page being read
        self._outputs: dict[str, Entry] = {}
        self._search_entries: list[Any] = []  # of the search index
        self._indexed = 0  # how many of them belong to finished pages

    def begin_body(self, page: Page, key: object, labels: NotedLabels) -> bool:
        """Whether it is stored. If so, MkDocs is told to do nothing."""
        own = page.file.src_uri, checksum_of(page.markdown or ""), page.meta
        entry = self._body = self._reuse.entry(("body", own, key), labels)
        if entry.value:
            page.render = lambda config, files: setattr(page, "content", "")  # type: ignore[method-assign]
        return bool(entry.value)

    def end_body(self, html: str, page: Page, files: Files, content: PageContent) -> str:
        """The stored body; or the one that was just made, which is then stored."""
        if self._body is None:
            return html
        entry, self._body = self._body, None
        if body := entry.value:
            vars(page).update(body.attributes)
            page.links_to_anchors = {files.src_uris[uri]: ids for uri, ids in body.links.items()}
            content.assets.update(body.assets)
            content.named_files.update(body.named_files)
            return body.html
        links = {file.src_uri: ids for file, ids in (page.links_to_anchors or {}).items()}
        attributes = {name: getattr(page, name) for name in _RENDERED}
        entry.save(_Body(html, attributes, links, dict(content.assets), set(content.named_files)))
        return html

    def begin_outputs(
        self, pages: list[Page], env: jinja2.Environment, index: Any, key: str
    ) -> None:
        """Called once all pages have their bodies, since each shows the others' titles."""
        empty = jinja2.DictLoader({_EMPTY_TEMPLATE: ""})
        env.loader = jinja2.ChoiceLoader([empty, *filter(None, [env.loader])])
        self._search_entries = index.entries if index else []
        for page in pages:
            own = page.url, page.title, page.meta, str(page.toc), page.file.abs_src_path
            entry = self._reuse.entry(("output", own, checksum_of(page.content or ""), key))
            self._outputs[page.file.src_uri] = entry
            if entry.value:
                page.content = ""
                page.meta = {**page.meta, "template": _EMPTY_TEMPLATE, "search": {"exclude": True}}

    def end_output(self, page: Page, finish: Callable[[], str]) -> str:
        """The stored output; or the one that `finish` gives, which is then stored."""
        entry = self._outputs.get(page.file.src_uri)
        if output := entry and entry.value:
            self._search_entries += output.search_entries
        else:
            output = _Output(finish(), self._search_entries[self._indexed :])
            if entry:
                entry.save(output)
        self._indexed = len(self._search_entries)
        return output.html
