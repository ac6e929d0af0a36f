import pytest

from tests.sites import Site


@pytest.fixture(scope="session", autouse=True)
def _shared_first_build(tmp_path_factory):
    """Each tiny site starts with the cache of an empty one: the compiled theme, for one."""
    empty = Site(tmp_path_factory.mktemp("empty"))
    empty.write("docs/index.md", "")
    empty.build()
    Site.first_cache = empty.root / ".cache"
