import contextlib
import os
import sys

import pytest

from tests.preloaded import Forks
from tests.sites import ENVIRONMENT, Site


@pytest.fixture(scope="session", autouse=True)
def _forked_commands():
    """Where Chilpan itself does not fork, every command starts afresh, as it does for users."""
    if sys.platform != "linux" or os.environ.get("CHILPAN_NO_FORK"):
        yield
        return
    with contextlib.closing(Forks(ENVIRONMENT)) as Site.forks:
        yield


@pytest.fixture(scope="session", autouse=True)
def _shared_first_build(tmp_path_factory):
    """Each tiny site starts with the cache of an empty one: the compiled theme, for one."""
    empty = Site(tmp_path_factory.mktemp("empty"))
    empty.write("docs/index.md", "")
    empty.build()
    Site.first_cache = empty.root / ".cache"
