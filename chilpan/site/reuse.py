"""Under `serve`, spares MkDocs the pages that a change did not touch.

The build stays an ordinary, whole one, so navigation, links and search are right. Only three pure
steps are remembered: Markdown to HTML, HTML to search entries, and the theme's template.
"""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from chilpan.keep.files import walk
from chilpan.keep.store import Store
from chilpan.site.search import entries_for

# Any other plugin or hook may put anything in a page, so with one of those nothing is reused.
_PREDICTABLE = {"ChilpanPlugin", "SearchPlugin", "MkDocsQuizPlugin", "mkdocs_jupyter.plugin"}
_RENDERED = ("content", "toc", "_title_from_render", "present_anchor_ids")


def is_predictable(config: MkDocsConfig) -> bool:
    kinds = [type(plugin) for plugin in config.plugins.values()]
    return not config.theme.custom_dir and all(
        {kind.__name__, kind.__module__} & _PREDICTABLE for kind in kinds
    )


def keep_compiled_templates(config: MkDocsConfig, store: Store) -> None:
    """Under `build` too: compiling the theme is a third of a small site's build."""
    get_env = config.theme.get_env

    class Compiled:
        def get(self, key: str) -> Any:
            return store.load(key)

        def set(self, key: str, value: bytes, timeout: int | None = None) -> None:
            store.save(key, value)

    def visible() -> list[str]:
        return sorted(
            {
                Path(path[len(folder) + 1 :]).as_posix()
                for folder in config.theme.dirs
                for path in walk(Path(folder))
            }
        )

    def cached() -> jinja2.Environment:
        env = get_env()
        env.bytecode_cache = jinja2.MemcachedBytecodeCache(Compiled(), prefix="template-")
        # MkDocs would list Material's 14,000 icons, only to leave them out.
        vars(env)["list_templates"] = lambda filter_func: list(filter(filter_func, visible()))
        return env

    config.theme.get_env = cached  # type: ignore[method-assign]


class _Alarm(logging.Handler):
    rang = False

    def emit(self, record: logging.LogRecord) -> None:
        self.rang = True


class Reuse:
    def __init__(self) -> None:
        self._slots: dict[tuple[str, ...], tuple[object, Any]] = {}

    def remember(self, slot: tuple[str, ...], key: object, make: Callable[[], Any]) -> Any:
        """One value per slot, so memory follows the pages and not the edits."""
        if slot in self._slots and self._slots[slot][0] == key:
            return self._slots[slot][1]
        alarm, log = _Alarm(logging.INFO), logging.getLogger("mkdocs")
        log.addHandler(alarm)
        try:
            value = make()
        finally:
            log.removeHandler(alarm)
        if not alarm.rang:  # a page with a broken link says so at every build
            self._slots[slot] = key, value
        return value

    def markdown(self, page: Page, language: str, key: object, assets: dict[str, bytes]) -> None:
        render = page.render

        def make(config: MkDocsConfig, files: Files) -> Any:
            render(config, files)
            links = {file.src_uri: ids for file, ids in (page.links_to_anchors or {}).items()}
            return {name: getattr(page, name) for name in _RENDERED}, links, dict(assets)

        def reused(config: MkDocsConfig, files: Files) -> None:
            slot = ("markdown", language, page.file.src_uri)
            attributes, links, kept = self.remember(
                slot, (key, page.markdown), lambda: make(config, files)
            )
            vars(page).update(attributes)
            page.links_to_anchors = {files.src_uris[uri]: ids for uri, ids in links.items()}
            assets.update(kept)

        page.render = reused  # type: ignore[method-assign]

    def template(self, env: jinja2.Environment, language: str, key: object) -> None:
        template = env.get_template("main.html")
        render = template.render

        def reused(context: Any) -> str:
            page = context["page"]
            own = (key, page.content, page.meta, page.title, page.file.abs_src_path)
            return self.remember(("template", language, page.url), own, lambda: render(context))

        template.render = reused  # type: ignore[method-assign]

    def search(self, index: Any, language: str) -> None:
        add = index.add_entry_from_context

        def reused(page: Page) -> None:
            slot, key = ("search", language, page.url), (page.content, page.meta, page.title)
            entries = self.remember(slot, key, lambda: entries_for(page, index, add))
            index.entries += entries

        index.add_entry_from_context = reused
