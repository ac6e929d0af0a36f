"""`chilpan import`: where a lesson goes in this site, and what mkdocs.yml lacks for it."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from chilpan.importing.lesson import Destination, Lesson, convert
from chilpan.importing.writing import write
from chilpan.plugin.languages import Languages
from chilpan.plugin.options import options_of, project_root
from chilpan.render.sharing import composed, excluded, spec_of

_IN_EXTRA = {"attr_list", "md_in_html"}


def import_file(file: Path, config_file: Path, name: str) -> list[str]:
    """Writes the lesson, and returns the lines to tell the author."""
    config = load_config(str(config_file))
    options = options_of(config)
    languages, root = Languages(options, config), project_root(config)
    pages = languages.folder(languages.codes[0])
    lesson = convert(file, Destination(root, pages, config.use_directory_urls), name)
    lines = [
        f"Copied {lesson.data[path]} to {_within(root, path)}"
        if path in lesson.data
        else f"Wrote {_within(root, path)}"
        for path in write(lesson)
    ]
    if lesson.notes:
        lines += ["", *lesson.notes]
    if missing := list(_missing_settings(lesson, config, options.share)):
        lines += ["", f"Add to {config_file}:", *missing]
    if lesson.raises:
        lines += [
            "",
            "pytest imports the whole module, and would stop at the cell that raises. "
            f"Add to its addopts: --ignore={_within(root, lesson.module)}",
        ]
    return lines


def _missing_settings(lesson: Lesson, config: MkDocsConfig, share: list[str]) -> Iterator[str]:
    if config.nav and lesson.page.name not in _pages(config.nav):
        yield from ("  nav:", f"    - {lesson.page.name}")
    present = {
        str(name).removeprefix("markdown.extensions.") for name in config.markdown_extensions
    }
    if present & {"extra", "pymdownx.extra"}:
        present |= _IN_EXTRA
    if extensions := sorted(lesson.extensions - present):
        yield "  markdown_extensions:"
        yield from (f"    - {name}" for name in extensions)
    shared, root = spec_of(share, publishes=True), project_root(config)
    needed = [composed(_within(root, path)) for path in lesson.data]
    if unshared := [
        name for name in needed if not (shared.match_file(name) or excluded([name], share))
    ]:
        if len(unshared) > 5:
            unshared = sorted(
                {f"{name.partition('/')[0]}{'/' * ('/' in name)}" for name in unshared}
            )
        yield "  # Under chilpan, if readers may have these files. The page's notebook needs them."
        yield f"  share: {json.dumps([*share, *unshared], ensure_ascii=False)}"


def _pages(nav: Any) -> list[str]:
    items = list(nav.values()) if isinstance(nav, dict) else nav
    return [page for item in items for page in _pages(item)] if isinstance(items, list) else [nav]


def _within(root: Path, path: Path) -> str:
    return Path(os.path.relpath(path, root)).as_posix()
