import json
import os
import subprocess
import sys

import pytest
from filelock import FileLock

from tests.sites import ENVIRONMENT, REPOSITORY, hosted


@pytest.fixture(scope="session")
def course_site(tmp_path_factory):
    """The real course, built once however many processes run the tests."""
    base = tmp_path_factory.getbasetemp()
    site = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "course-site"
    with FileLock(site.with_suffix(".lock")):
        if not (site / "ko/index.html").exists():
            command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", site]
            subprocess.run(command, cwd=REPOSITORY, env=ENVIRONMENT, check=True)
    return site


@pytest.fixture(scope="session")
def host(course_site):
    """For tests that load many pages and search in none, as each would index the whole site."""
    short = {}
    for path in course_site.glob("**/search_index.json"):
        index = json.loads(path.read_bytes())
        short[path] = json.dumps(index | {"docs": index["docs"][:3]}).encode()
    with hosted(course_site, instead=short, may_be_kept=True) as url:
        yield url
