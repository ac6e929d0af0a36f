"""`chilpan translations --start`: a translation's first draft, which is the original's text."""

import re
from pathlib import Path

from mkdocs.config import load_config

from chilpan.build.workspace import Workspace
from chilpan.commands.translations import page_named, read_sources
from chilpan.model import AuthorError, suggestion
from chilpan.plugin.options import options_of, project_root
from chilpan.read.fences import FENCE


def start_translation(config_file: Path, code: str, page: str) -> str:
    """Returns the path of the new page. Overwrites nothing."""
    config = load_config(str(config_file))
    if code not in (codes := options_of(config).languages):
        first = [] if codes else [str(config.theme.get("language") or "en")]
        wanted = ", ".join(dict.fromkeys([*first, *codes, code]))
        move = (
            f", and keep any Markdown pages in {Path(config.docs_dir).name}/{first[0]}/"
            if first
            else ""
        )
        raise AuthorError(
            f"{code} is no language of this site.{suggestion(code, codes)} "
            f"To add it, give the plugin `languages: [{wanted}]` in {config_file.name}{move}"
        )
    Path(config.docs_dir, code).mkdir(exist_ok=True)
    course = read_sources(config, Workspace(project_root(config)))
    edition, layout = course.editions[code], course.layout
    name = page_named(page, course, list(edition.pages), "no page of this site")
    original, file = edition.pages[name], layout.languages[code].folder / name
    if edition.has_own(name) or file.exists():
        raise AuthorError(f"nothing was written, as {name} exists in {code}")
    text = original.text
    if original.path in course.chapters:  # whose page is padded, to keep its cells' lines
        text = re.sub(rf"({FENCE})|\n{{3,}}", lambda found: found[1] or "\n\n", text, flags=re.M)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text.rstrip("\n") + "\n", encoding="utf-8", newline="\n")
    return layout.shown_as(file)
