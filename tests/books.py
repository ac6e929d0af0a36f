"""Notebooks written as Jupyter saves them, and sites whose pages they are."""

import textwrap

import nbformat

from tests.sites import Site


def code(source, *tags, **metadata):
    metadata |= {"tags": list(tags)} if tags else {}
    return nbformat.v4.new_code_cell(textwrap.dedent(source).strip("\n"), metadata=metadata)


def prose(source, **metadata):
    return nbformat.v4.new_markdown_cell(textwrap.dedent(source).strip("\n"), metadata=metadata)


def notebook(*cells):
    """A string is a code cell."""
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [code(cell) if isinstance(cell, str) else cell for cell in cells]
    return nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})


class Book(Site):
    def __init__(
        self, root, languages=(), patterns=("*.ipynb",), share=(), solutions=True, **config
    ):
        options = {"notebooks": list(patterns), "share": list(share), "solutions": solutions}
        super().__init__(root, languages, options=options, **config)
        self.write(f"docs/{languages[0] if languages else ''}/index.md", "# Home")

    def save(self, name, *cells):
        self.write(name, nbformat.writes(saved := notebook(*cells)))
        return saved

    def outputs(self, url):
        return [each.get_text() for each in self.article(url).select("div.chilpan samp")]
