import compileall
import gc
import os
import re
import shutil
import sys

import pytest

from tests.sites import NO_SPINNING, REPOSITORY, Site

# The first has no windows of its own to start, and so is the quickest.
CHROMIUM = ("chromium-headless-shell", "chromium", "chromium-browser")
# Neither Chromium's own traffic nor a page's may leave the machine.
QUIET = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# With no graphics card, Chromium would imitate one. And most pages here are gone too soon for
# frequent collections, or for code that is compiled a second time, to be of use.
THRIFTY = [
    *("--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu"),
    "--enable-features=NetworkServiceInProcess2",
    "--js-flags=--min-semi-space-size=64 --liftoff-only --no-maglev --no-turbofan",
]
LONGEST_FILES = (
    *("test_site_in_a_browser", "test_downloads_run", "test_decks_fit_the_screen"),
    *("test_a_retouch_equals_a_whole_build", "test_random_lessons_match_python"),
    *("test_tensorflow_lessons", "test_lessons_keep_their_shape", "test_digits", "test_nan_loss"),
    *("test_examples_give_the_pages_results", "test_convolutions", "test_search"),
)

os.environ.update(NO_SPINNING)  # before a test imports NumPy


def pytest_sessionstart():
    # Hundreds of processes import it, and PYTHONDONTWRITEBYTECODE would have each compile it.
    compileall.compile_dir(REPOSITORY / "chilpan", quiet=2, rx=re.compile("starter"))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Long files start first, so that none ends alone while the other cores are idle."""

    def rank(test):
        place = [*LONGEST_FILES, test.path.stem].index(test.path.stem)
        builds_sites = test.path.parent.name == "generator"
        return place, not builds_sites, -test.path.stat().st_size, test.path

    items.sort(key=rank)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    gc.disable()  # importing TensorFlow makes millions of objects and next to no garbage
    try:
        return (yield)
    finally:
        gc.freeze()  # or each full collection would go through them all
        gc.enable()


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "course")


@pytest.fixture
def bilingual(tmp_path):
    return Site(tmp_path / "course", languages=["en", "ko"])


@pytest.fixture(scope="module")
def chosen(request):
    """Cuts a fixture's cases down to those that the selected tests take as `name`.

    A test of that fixture that takes no name needs them all.
    """

    def choose(cases, fixture):
        tests = [t for t in request.session.items if t.path == request.path]
        specs = [getattr(t, "callspec", None) for t in tests if fixture in t.fixturenames]
        names = {spec and spec.params.get("name") for spec in specs}
        return {name: case for name, case in cases.items() if name in names or None in names}

    return choose


@pytest.fixture(scope="session")
def browser():
    chromium = next(filter(None, map(shutil.which, CHROMIUM)), None)
    if chromium is None and sys.platform == "linux":
        assert not os.environ.get("CI"), "CI must install Chromium"
        pytest.skip("browser tests need Chromium on PATH")
    api = pytest.importorskip("playwright.sync_api", reason="browser tests need the dev extra")
    with api.sync_playwright() as playwright:
        # Windows and macOS keep browsers off PATH, but Playwright finds Google Chrome there.
        which = {"executable_path": chromium} if chromium else {"channel": "chrome"}
        yield playwright.chromium.launch(args=QUIET + THRIFTY, **which)


@pytest.fixture(scope="session")
def pyodide():
    folder = REPOSITORY / ".cache/pyodide"
    if not folder.is_dir():
        assert not os.environ.get("CI"), "CI must fetch Pyodide"
        pytest.skip("exercises in the page need `chilpan pyodide`, and that needs npm")
    return folder


@pytest.fixture
def tab(browser):
    with browser.new_context() as context:
        yield context.new_page()
