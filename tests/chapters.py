"""Notebooks and ordinary pages, converted and linked in this process, with no lesson run."""

import textwrap

import nbformat
from markdown import Markdown
from markdown.extensions.toc import slugify_unicode

from chilpan.build.references import with_targets
from chilpan.importing.chapter import read_chapter
from chilpan.importing.chapter_links import Site
from chilpan.plugin.extensions import FOR_CHAPTERS
from chilpan.read.extension import Directives
from chilpan.read.page import read_page
from chilpan.render.html import PageContent
from chilpan.run.fill import FilledPage
from tests.sites import parse

EXTENSIONS = ["toc", "tables", *FOR_CHAPTERS]
CONFIGS = {"pymdownx.arithmatex": {"generic": True}, "toc": {"slugify": slugify_unicode}}


def write_notebook(file, *cells):
    """A cell that starts with ">>> " is code."""
    made = [
        nbformat.v4.new_code_cell(cell[4:])
        if cell.startswith(">>> ")
        else nbformat.v4.new_markdown_cell(textwrap.dedent(cell))
        for cell in cells
    ]
    file.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=made), file)


class Book:
    """Of files by their paths: a list of cells for a notebook, or else the text."""

    def __init__(self, root, files, share=()):
        for path, content in files.items():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, list):
                write_notebook(root / path, *content)
            else:
                (root / path).write_text(content, encoding="utf-8")
        ordinary = {path: path[5:] for path in files if path.startswith("docs/")}
        notebooks = {
            path: f"{path.rpartition('.')[0]}.md"
            for path in files
            if path.endswith((".ipynb", ".qmd"))
        }
        site = Site(root, ordinary | notebooks, share=share, ordinary=ordinary)
        self.chapters = {path: read_chapter(path, site) for path in notebooks}
        texts = files | {path: chapter.text for path, chapter in self.chapters.items()}
        self.pages = with_targets(
            {name: read_page(p, texts[p], EXTENSIONS, CONFIGS) for p, name in site.pages.items()}
        )
        self.warnings = [each for chapter in self.chapters.values() for each in chapter.warnings]
        self.problems = [str(each) for page in self.pages.values() for each in page.problems]

    def html(self, name):
        page = self.pages[name]
        content = PageContent(FilledPage(page, {}), str, "", {})
        md = Markdown(
            extensions=[*EXTENSIONS, Directives(lambda: content)], extension_configs=CONFIGS
        )
        return parse(md.convert(page.text[page.body_start :]))

    def links(self, name):
        return [(link.get_text(), link.get("href")) for link in self.html(name).select("a")]
