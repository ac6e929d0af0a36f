"""Material's search, taught to split identifiers and to read Korean."""

import re
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

SEPARATOR = r"""[\s\-,:!=\[\]()"/.]+"""
_WORKERS = "assets/javascripts/workers"


def _plugin(config: MkDocsConfig) -> Any:
    return config.plugins.get("material/search")


def configure(config: MkDocsConfig) -> None:
    has_its_own = config.theme.get("language", "")[:2] in ("ja", "zh", "th")
    if (plugin := _plugin(config)) and not plugin.config.separator and not has_its_own:
        plugin.config.separator = SEPARATOR


def index_of(config: MkDocsConfig) -> Any:
    plugin = _plugin(config)
    return plugin.search_index if plugin and plugin.config.enabled else None


def add_files(files: Files, config: MkDocsConfig, language: str) -> None:
    if language == "ko":
        source = str(Path(__file__).with_name("korean-search.js"))
        files.append(File.generated(config, f"{_WORKERS}/korean.js", abs_src_path=source))


def with_worker(output: str, language: str) -> str:
    """Ours stands in front of Material's, whose name it is told."""
    if language != "ko":
        return output
    return re.sub(rf'("search": "[^"]*{_WORKERS}/)(search[^"]*")', r"\1korean.js?\2", output)
