"""`chilpan translations --start`: a translation's first draft, which is the original's text."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from chilpan.build.workspace import Workspace
from chilpan.commands.sources import pages_named, read_sources
from chilpan.model import AuthorError, suggestion
from chilpan.plugin.options import options_of, project_root
from chilpan.read.fences import FENCE

_FENCE_OR_PADDING = re.compile(rf"({FENCE})|\n{{3,}}", re.MULTILINE)


def start_translations(config_file: Path, code: str, pages: Sequence[str]) -> Iterator[str]:
    """Yields the path of each new page. Overwrites nothing."""
    config = load_config(str(config_file))
    _require_language(code, config)
    Path(config.docs_dir, code).mkdir(exist_ok=True)
    course = read_sources(config, Workspace(project_root(config)))
    edition, folder = course.editions[code], course.layout.languages[code].folder
    names = pages_named(pages, course, edition.pages)
    for name in names:
        if edition.has_own(name) or (folder / name).exists():
            raise AuthorError(f"nothing was written, as {name} exists in {code}")
    for name in names:
        original, file = edition.pages[name], folder / name
        text = original.text
        if original.path in course.chapters:  # whose page is padded, to keep its cells' lines
            text = _FENCE_OR_PADDING.sub(lambda found: found[1] or "\n\n", text)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text.rstrip("\n") + "\n", encoding="utf-8", newline="\n")
        yield course.layout.shown_as(file)


def _require_language(code: str, config: MkDocsConfig) -> None:
    if code in (codes := options_of(config).languages):
        return
    present = codes or [str(config.theme.get("language") or "en")]
    wanted = ", ".join(dict.fromkeys([*present, code]))
    advice = f"give the plugin `languages: [{wanted}]` in {Path(config.config_file_path).name}"
    if not codes:
        advice += f", and keep any Markdown pages in {Path(config.docs_dir).name}/{present[0]}/"
    raise AuthorError(
        f"{code} is no language of this site.{suggestion(code, codes)} To add it, {advice}"
    )
