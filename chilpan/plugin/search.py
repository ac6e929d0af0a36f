"""Material's search, taught to split identifiers, to read Korean and to put explanations first."""

import contextlib
import functools
import re
from collections.abc import Callable, Iterator
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from chilpan.model import WEB
from chilpan.plugin import terms

SEPARATOR = r"""[\s\-,:!=\[\]()"/.]+"""
_WORKERS = "assets/javascripts/workers"
_SCRIPTS = WEB / "searching"
_FIGURE = re.compile(r'<svg role="img".*?</svg>', re.DOTALL)
_FORMULA = re.compile(r"<math.*?</math>", re.DOTALL)
_COLOURED = re.compile(r'<span class="[a-z][a-z1]?">([^<]*)</span>')


def _plugin(config: MkDocsConfig) -> Any:
    return config.plugins.get("material/search")


def configure(config: MkDocsConfig) -> None:
    has_its_own = config.theme.get("language", "")[:2] in ("ja", "zh", "th")
    if (plugin := _plugin(config)) and not plugin.config.separator and not has_its_own:
        plugin.config.separator = SEPARATOR


def index_of(config: MkDocsConfig) -> Any:
    plugin = _plugin(config)
    return plugin.search_index if plugin and plugin.config.enabled else None


def adapt(index: Any) -> None:
    """Have Material's index take each page as `_add_entries` gives it."""
    index.add_entry_from_context = functools.partial(
        _add_entries, index=index, add=index.add_entry_from_context
    )


def _add_entries(page: Page, index: Any, add: Callable[[Page], None]) -> None:
    """Add the entries that Material's `add` makes for a page, with the terms that each explains.

    Figures and the colours of code are left out, as they would only slow the search.
    """
    start, whole = len(index.entries), page.content
    content = _FORMULA.sub(_as_line, _FIGURE.sub("", whole or ""))
    is_glossary = page.meta.get("glossary", page.file.name == "glossary")
    page.content = re.sub(r"<br ?/?>", " ", _COLOURED.sub(r"\1", content))
    if is_glossary:  # a result shows the paragraphs that match, and would show a table whole
        page.content = re.sub(r"<(/?)tr>", r"<\1p>", page.content)
    add(page)
    entries, page.content = index.entries[start:], whole
    if is_glossary:
        listed = terms.glossary(content, page.url)
        for entry in entries:  # each is marked as the glossary's, and the first carries the terms
            entry["glossary"] = list(listed) if entry is entries[0] else []
    else:
        _note_definitions(entries, terms.defined(content))


def _as_line(formula: re.Match[str]) -> str:
    from chilpan.plugin.plain_math import as_line  # only a formula needs its HTML parser

    return as_line(formula[0])


def _note_definitions(entries: list[dict[str, Any]], defined: dict[str, list[str]]) -> None:
    anchors = {entry["location"].partition("#")[2] for entry in entries}
    # The entry for the top of a page has no anchor, though its heading has.
    defined[""] = [
        term for anchor, found in defined.items() if anchor not in anchors - {""} for term in found
    ]
    for entry in entries:
        found = defined.get(entry["location"].partition("#")[2], [])
        if indexed := [term for term in dict.fromkeys(found) if term in entry["text"]]:
            entry["defines"] = indexed


@contextlib.contextmanager
def renewing(
    config: MkDocsConfig, index: Any, pages: list[Page], due: list[Page]
) -> Iterator[None]:
    """Within this block the `due` pages are indexed again; then the whole index is written."""
    if not index:
        yield
        return
    plugin, places = _plugin(config), {page.url: place for place, page in enumerate(pages)}
    gone = {page.url for page in due}
    plugin.search_index = index  # all languages share the plugin
    index.entries = [entry for entry in index.entries if _url_of(entry) not in gone]
    yield
    index.entries.sort(key=lambda entry: places[_url_of(entry)])
    plugin.on_post_build(config=config)


def _url_of(entry: dict[str, Any]) -> str:
    return entry["location"].partition("#")[0]


def add_files(files: Files, config: MkDocsConfig) -> None:
    for script in sorted(_SCRIPTS.glob("*.js")) if index_of(config) else ():
        files.append(File.generated(config, f"{_WORKERS}/{script.name}", abs_src_path=str(script)))


def with_worker(output: str, config: MkDocsConfig) -> str:
    """The page with its search worker replaced by ours, which is given the name of Material's."""
    if not index_of(config):
        return output
    return re.sub(rf'("search": "[^"]*{_WORKERS}/)(search[^"]*")', r"\1worker.js?\2", output)
