"""Spares each build the compiling of the theme's templates."""

from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config.defaults import MkDocsConfig

from chilpan.store.entries import Store
from chilpan.store.files import walk


def keep_compiled_templates(config: MkDocsConfig, store: Store) -> None:
    """Store the theme's compiled templates: compiling them is a third of a small site's build."""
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
