"""Spares MkDocs the pages that a change did not touch.

The build stays an ordinary, whole one, so navigation, links and search are right. Only three of its
steps are stored, each under a digest of all that it reads: Markdown to HTML, HTML to search
entries, and the theme's template.
"""

import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from xxhash import xxh3_128_hexdigest

from chilpan.keep.files import walk
from chilpan.keep.inputs import Inputs, Probe, own_code
from chilpan.keep.store import Store
from chilpan.model import digest
from chilpan.site.search import entries_for

Value = TypeVar("Value")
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
    """One build's way to what earlier builds have written."""

    def __init__(self, store: Store, inputs: Inputs) -> None:
        self._store, self._log = store, logging.getLogger("mkdocs")
        code = own_code("*/*.py", "render/*.html", "render/*.txt")
        # A quiet build hears no warnings, so what it stores must not silence the next one.
        self._tools = digest(code, inputs.answer(Probe("packages")), self._log.getEffectiveLevel())

    def remember(self, key: tuple[object, ...], make: Callable[[], Value]) -> Value:
        """The stored value, or else a new one. The `repr` of `key` must tell all that it reads."""
        name = digest(self._tools, key)
        if (value := self._store.load(name)) is None:
            self._log.addHandler(alarm := _Alarm(logging.INFO))
            try:
                value = make()
            finally:
                self._log.removeHandler(alarm)
            if not alarm.rang:  # a page with a broken link says so at every build
                self._store.save(name, value)
        return value

    def markdown(self, page: Page, key: object, assets: dict[str, bytes]) -> None:
        render = page.render

        def make(config: MkDocsConfig, files: Files) -> Any:
            render(config, files)
            links = {file.src_uri: ids for file, ids in (page.links_to_anchors or {}).items()}
            return {name: getattr(page, name) for name in _RENDERED}, links, dict(assets)

        def reused(config: MkDocsConfig, files: Files) -> None:
            attributes, links, kept = self.remember(
                ("markdown", page.file.src_uri, page.markdown, key), lambda: make(config, files)
            )
            vars(page).update(attributes)
            page.links_to_anchors = {files.src_uris[uri]: ids for uri, ids in links.items()}
            assets.update(kept)

        page.render = reused  # type: ignore[method-assign]

    def template(self, env: jinja2.Environment, key: str) -> None:
        template = env.get_template("main.html")
        render = template.render

        def reused(context: Any) -> str:
            page = context["page"]
            own = _described(page), page.file.abs_src_path
            return self.remember(("template", own, key), lambda: render(context))

        template.render = reused  # type: ignore[method-assign]

    def search(self, index: Any, key: str) -> None:
        add = index.add_entry_from_context

        def reused(page: Page) -> None:
            own = "search", _described(page), key
            entries = self.remember(own, lambda: entries_for(page, index, add))
            index.entries += entries

        index.add_entry_from_context = reused


def _described(page: Page) -> tuple[object, ...]:
    content = xxh3_128_hexdigest((page.content or "").encode())
    return page.url, page.title, page.meta, str(page.toc), content
