import pytest

from tests.preloaded import Python
from tests.sites import ENVIRONMENT, Site

PRELOAD = """
import psutil, mkdocs.commands.serve, mkdocs.config.defaults, material.plugins.search.plugin
import chilpan.commands.main, chilpan.plugin.events
import pymdownx.arithmatex, pymdownx.blocks.caption, pymdownx.superfences, pymdownx.tabbed

# These keep what they compile or find, and none of it depends on the site.
import chilpan.render.templates, markdown, pygments.lexers.python, tokenize
chilpan.render.templates.templates()
markdown.Markdown(extensions=["admonition", "attr_list", "fenced_code", "tables", "toc"])
mkdocs.utils.get_themes()
pygments.lexers.python.PythonLexer()
list(tokenize.generate_tokens(iter(["1"]).__next__))
"""


@pytest.fixture(scope="session", autouse=True)
def _forked_commands():
    Site.python = Python(PRELOAD, ENVIRONMENT, parents=3)


@pytest.fixture(scope="session", autouse=True)
def _shared_first_build(_forked_commands, tmp_path_factory):
    """Each tiny site starts with the cache of an empty one: the compiled theme, for one."""
    empty = Site(tmp_path_factory.mktemp("empty"))
    empty.write("docs/index.md", "")
    empty.build()
    Site.first_cache = empty.root / ".cache"
