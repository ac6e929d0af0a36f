"""An author's notebooks in docs/. mkdocs-jupyter converts them; this makes them light and local."""

import base64
import logging
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from mkdocs.utils import get_relative_url

from chilpan.build.reuse import Reuse
from chilpan.model import AuthorError, digest
from chilpan.notebook.outline import Outline
from chilpan.read.marks import put_back, set_aside
from chilpan.render.markup import MATH, typeset_match
from chilpan.render.outputs import with_own_ids
from chilpan.render.templates import templates
from chilpan.store.files import file_digest

log = logging.getLogger("mkdocs.plugins.chilpan")
# Or nbconvert would load every exporter as mkdocs-jupyter imports it, only to word its own help.
os.environ.setdefault("NBCONVERT_DISABLE_CONFIG_EXPORTERS", "1")


@dataclass(frozen=True)
class _View:
    html: str
    css: str
    outline: Outline
    warnings: tuple[str, ...]


def converter(config: MkDocsConfig) -> Any:
    return config.plugins.get("mkdocs-jupyter")


def lighten(page: Page, config: MkDocsConfig, reuse: Reuse, assets: dict[str, bytes]) -> None:
    """Wraps the render method that mkdocs-jupyter gave the page."""
    render, options = page.render, converter(config).config
    source = Path(page.file.abs_src_path or "")
    executes = options["execute"] and not any(map(source.match, options["execute_ignore"]))

    def lightened(config: MkDocsConfig, files: Files) -> None:
        def convert() -> _View:
            render(config, files)
            return _mend(page.content or "")

        key = "own notebook", file_digest(source), dict(options)
        view = convert() if executes else reuse.remember(key, convert)
        for warning in view.warnings:
            log.warning("chilpan: %s: %s", page.file.src_uri, warning)
        stylesheet = f"assets/chilpan/notebook-{digest(view.css)[:8]}.css"
        assets[stylesheet] = view.css.encode()
        link = templates().stylesheet(get_relative_url(stylesheet, page.url))
        page.content = str(link) + view.html
        page.toc = get_toc(view.outline.toc)
        if view.outline.title and not options["ignore_h1_titles"]:
            page.title = view.outline.title

    page.render = lightened  # type: ignore[method-assign]


def _mend(converted: str) -> _View:
    from bs4 import BeautifulSoup  # it comes with mkdocs-jupyter

    start = converted.index('<div class="jupyter-wrapper">')
    # Above the wrapper are the styles, and scripts from other hosts that nothing here needs.
    css = "\n".join(re.findall(r"<style[^>]*>(.*?)</style>", converted[:start], re.S))
    soup = BeautifulSoup(converted[start:], "html.parser")
    copy_buttons = ".zeroclipboard-container, .clipboard-copy-txt"
    for unwanted in soup.select(
        f"{copy_buttons}, .anchor-link, .jp-Collapser, .jupyter-wrapper ~ style"
    ):
        unwanted.decompose()
    for scrolling in soup.select(".highlight-ipynb, .highlight-ipynb pre, .jp-OutputArea-output"):
        scrolling["tabindex"] = "0"
    inserts: list[str] = []
    warnings: list[str] = []

    def formula(found: re.Match[str]) -> str:
        try:
            return set_aside(typeset_match(found), inserts)
        except AuthorError as error:
            warnings.append(str(error))
            return found[0]

    outline = Outline()
    for heading in soup.select(".jp-RenderedMarkdown :is(h1, h2, h3, h4, h5, h6)"):
        heading["id"] = outline.add(int(heading.name[1]), heading.get_text().strip())
    for cell in soup.select(".jp-RenderedMarkdown, .jp-RenderedLatex"):
        for text in cell.find_all(string=MATH):
            if not text.find_parent(["code", "pre"]):
                text.replace_with(MATH.sub(formula, str(text)))
    for number, image in enumerate(soup.select('img[src^="data:image/svg+xml;base64,"]')):
        svg = base64.b64decode(str(image["src"]).partition(",")[2]).decode(errors="replace")
        if svg.startswith('<svg fill="currentColor"'):  # ours, which follows the theme only inline
            figure = templates().bare_figure(with_own_ids(svg, number))
            image.replace_with(set_aside(str(figure), inserts))
    return _View(put_back(str(soup), inserts), css, outline, tuple(warnings))
