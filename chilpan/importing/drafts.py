"""Notebooks that say `draft: true`, which are kept back as if `draft_docs` listed them."""

import contextlib
from collections.abc import Collection
from pathlib import Path
from typing import Any

from chilpan.importing.front_matter import quarto_files
from chilpan.importing.notebook import read_notebook
from chilpan.model import AuthorError


def is_draft(file: Path) -> bool:
    """False for a damaged file, so that whatever reads it next reports the damage."""
    with contextlib.suppress(AuthorError, OSError, RecursionError):
        # Every build asks this of every notebook, so one that lacks the word is not parsed.
        if any(f.is_file() and b"draft" in f.read_bytes() for f in [file, *quarto_files(file)]):
            return "draft" in read_notebook(file).switches
    return False


def nav_without(nav: Any, drafts: Collection[str]) -> Any:
    """MkDocs's `nav`, less these pages and the sections that then are empty."""
    if isinstance(nav, dict):
        kept = {title: nav_without(item, drafts) for title, item in nav.items()}
        return {title: item for title, item in kept.items() if item or not nav[title]}
    if isinstance(nav, list):
        return list(filter(None, (nav_without(item, drafts) for item in nav)))
    return None if nav in drafts else nav
