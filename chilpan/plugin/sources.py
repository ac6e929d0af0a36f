"""One folder's files, as MkDocs finds and excludes them."""

import logging
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, InclusionLevel, get_files, set_exclusions
from pathspec import GitIgnoreSpec

from chilpan.characters import composed
from chilpan.model import LABELS_FILE
from chilpan.render.sharing import spec_of
from chilpan.translate.record import RECORD_FILE

Patterns = dict[str, GitIgnoreSpec]  # by the name of the setting
# What Python and editors leave beside a lesson in docs/ would give its withheld solutions away.
_COPIES_OF_CODE = ("__pycache__/", "*.py~", "*.py.bak", "*.py.orig", r"\#*.py#")


def patterns_within(code: str, config: MkDocsConfig) -> Patterns:
    """The settings that choose files, as they apply in a language's folder, or with "" in docs/."""
    lines: dict[str, list[str]] = {}
    for setting in ("exclude_docs", "draft_docs", "not_in_nav"):
        written = config[setting].patterns if config[setting] else ()
        lines[setting] = [line for each in written for line in _forms(each.pattern, code)]
    lines["exclude_docs"] += [f"/{LABELS_FILE}", f"/{RECORD_FILE}", *_COPIES_OF_CODE]
    return {setting: spec_of(each, publishes=False) for setting, each in lines.items()}


def _forms(pattern: str, code: str) -> list[str]:
    """A pattern may name the language's folder or leave it out: `/en/a.md` is also `/a.md`."""
    sign = "!" * pattern.startswith("!")
    first, _, rest = pattern.removeprefix(sign).removeprefix("**/").strip("/ ").partition("/")
    if code and (first == code or rest and fnmatchcase(code, first)):
        return [pattern, f"{sign}/{rest or '*'}"]
    return [pattern]


def match_composed_names(files: Iterable[File], settings: Any) -> None:
    """Have MkDocs judge each file whose name is decomposed again, by the name as it is typed."""
    for file in files:
        if (name := composed(file.src_uri)) != file.src_uri:
            set_exclusions([typed := File(name, None, "", False)], settings)
            file.inclusion = typed.inclusion


def files_in(folder: Path, patterns: Patterns, config: MkDocsConfig) -> list[File]:
    """Those that are not excluded."""
    found = all_files_in(folder, patterns, config)
    return [file for file in found if file.inclusion != InclusionLevel.EXCLUDED]


def all_files_in(folder: Path, patterns: Patterns, config: MkDocsConfig) -> list[File]:
    """MkDocs's warnings are left to its own search of the folder."""
    settings: Any = {**config, **patterns, "docs_dir": str(folder)}
    log = logging.getLogger(get_files.__module__)
    was_disabled, log.disabled = log.disabled, True
    try:
        match_composed_names(files := list(get_files(settings)), settings)
        return files
    finally:
        log.disabled = was_disabled
