import http.server
import shutil

import pytest

from tests.practice import Exercise
from tests.sites import Site, hosted

LESSON = '''
import numpy as np

def total(xs):
    """
    >>> total([1, 2])
    3
    """
    return int(np.sum(xs))
'''
ANSWER = "def total(xs): return int(np.sum(xs))"


@pytest.fixture(scope="module")
def built(tmp_path_factory, pyodide):
    site = Site(tmp_path_factory.mktemp("hosts"), options={"pyodide": str(pyodide)})
    site.lesson(LESSON, "`{exercise} total`").build()
    return site.root / "site"


@pytest.mark.parametrize("suffix", [".mjs", ".wasm"])
def test_a_host_need_not_know_a_files_type(built, tab, monkeypatch, suffix):
    types = http.server.SimpleHTTPRequestHandler.extensions_map
    monkeypatch.setitem(types, suffix, "application/octet-stream")
    with hosted(built) as url:
        tab.goto(url)
        assert Exercise(tab, "total").check(ANSWER).startswith("Solved")


def test_a_page_in_place_of_the_webassembly_fails_aloud(built, tab, tmp_path):
    """Some hosts answer for a file that they lack with the home page."""
    copy = shutil.copytree(built, tmp_path / "site")
    shutil.copy(copy / "index.html", copy / "assets/pyodide/pyodide.asm.wasm")
    with hosted(copy) as url:
        tab.goto(url)
        assert "Check your connection" in Exercise(tab, "total").check(ANSWER)
