"""One pass through a lesson in a second browser engine. Playwright cannot drive a stock Firefox."""

import gc
import os
import shutil
import sys

import pytest

from tests.sites import Site, hosted

LESSON = '''
import matplotlib.pyplot as plt

def plot(n): plt.figure(figsize=(4, 2)).gca().set_title(f"Frame {n}")

def double(x):
    """
    >>> double(4)
    8
    """
    return 2 * x
'''
PAGE = r"""
# Lesson

$$
\frac{a}{b}
$$

`{slider} plot(n) for n in [1, 2, 3]`

`{exercise} double`
"""
RIGHT, COMMAND = "\ue014", "\ue03d" if sys.platform == "darwin" else "\ue009"  # WebDriver's keys
# Marionette turns off updates and telemetry. With no name resolved, nothing else gets out either.
QUIET = {"network.dns.disabled": True, "network.proxy.type": 0}


@pytest.fixture(scope="module")
def firefox(tmp_path_factory, pyodide):
    """With the lesson open."""
    binary = shutil.which("firefox-esr") or shutil.which("firefox")
    if binary is None:
        assert not (os.environ.get("CI") and sys.platform == "linux"), "CI must install Firefox"
        pytest.skip("needs Firefox on PATH")
    client = pytest.importorskip("marionette_driver.marionette", reason="needs the dev extra")
    folder = tmp_path_factory.mktemp("firefox")
    site = Site(folder / "course", options={"share": ["lessons/"], "pyodide": str(pyodide)})
    site.lesson(LESSON, PAGE).build()
    files = {"workspace": str(folder), "gecko_log": str(folder)}
    firefox = client.Marionette(
        bin=binary, app="fxdesktop", port=0, headless=True, prefs=QUIET, **files
    )
    try:
        firefox.start_session({"timeouts": {"implicit": 120_000}})
        with hosted(site.root / "site", "/c/") as url:
            firefox.navigate(url)
            yield firefox
    finally:
        firefox.cleanup()
        firefox.instance = None
        gc.collect()  # the client's profiles complain if they last until Python exits


def find(firefox, selector):
    """Waits for the element, as long as the session's implicit timeout."""
    return firefox.find_element("css selector", selector)


def test_a_fraction_is_stacked(firefox):
    above, below = (find(firefox, f"mfrac > :nth-child({n})").rect for n in (1, 2))
    assert 0 < above["height"] < below["y"] - above["y"]


def test_a_slider_changes_its_figure(firefox):
    find(firefox, ".chilpan-control input:enabled").send_keys(RIGHT)
    assert find(firefox, ".chilpan-stage svg[aria-label*='Frame 3']").rect["height"] > 100
    assert find(firefox, ".chilpan-tick").text == "3"


def test_an_exercise_is_checked(firefox):
    find(firefox, ".chilpan-exercise").click()  # the editor loads once it is in view
    for body, state, said in [("x + 1234", "unsolved", "1238"), ("x + x", "solved", "Solved")]:
        find(firefox, ".chilpan-exercise [role=textbox]").click()
        keys = firefox.actions.sequence("key", "keyboard")
        keys.key_down(COMMAND).send_keys("a").key_up(COMMAND)
        keys.send_keys(f"def double(x): return {body}").perform()
        find(firefox, ".chilpan-exercise button.md-button--primary").click()
        assert said in find(firefox, f".chilpan-exercise [data-state={state}]").text
