import os
import shutil
import sys

import pytest

from tests.sites import Site

# Chromium's own traffic has no place in a test.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "course")


@pytest.fixture
def bilingual(tmp_path):
    return Site(tmp_path / "course", languages=["en", "ko"])


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None and sys.platform == "linux":
        assert not os.environ.get("CI"), "CI must install Chromium"
        pytest.skip("browser tests need Chromium on PATH")
    api = pytest.importorskip("playwright.sync_api", reason="browser tests need the dev extra")
    with api.sync_playwright() as playwright:
        # Windows and macOS keep browsers off PATH, but Playwright finds Google Chrome there.
        which = {"executable_path": chromium} if chromium else {"channel": "chrome"}
        yield playwright.chromium.launch(args=QUIET, **which)


@pytest.fixture
def tab(browser):
    with browser.new_context() as context:
        yield context.new_page()
