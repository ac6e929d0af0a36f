import functools
import gzip
import re
from urllib.parse import unquote, urldefrag

import pytest

from tests.sites import REPOSITORY, parse

DOCS = REPOSITORY / "docs/en"
PAGES = sorted(
    re.sub(r"(index)?\.md$", "", p.relative_to(DOCS).as_posix()) for p in DOCS.rglob("*.md")
)
LESSONS = sorted(path.stem for path in DOCS.glob("*.md") if "<quiz>" in path.read_text("utf-8"))
VIEWS = [f"lesson-notebooks/{lesson}" for lesson in LESSONS]
# Beyond the usual three: exercises that draw a plot or train a Keras model.
FOR_THE_NOTEBOOK = {"linear-regression": 1, "breast-cancer": 2, "digits": 1}
MAX_FIRST_LOAD_BYTES = 400_000
WITHOUT_REPEATS = (REPOSITORY / "tests/course/without_repeats.js").read_text("utf-8")
QUICKER_AXE = (REPOSITORY / "tests/course/quicker_axe.js").read_text("utf-8")
WIDE_CODE_TAKES_FOCUS = """() => [...document.querySelectorAll("pre > code:not([tabindex])")]
  .every((code) => !code.checkVisibility() || code.scrollWidth <= code.clientWidth + 1)"""


@pytest.fixture(scope="module")
def phone(browser):
    """One for all pages, as starting a tab takes as long as loading a page."""
    from axe_playwright_python.base import AXE_SCRIPT

    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        context.add_init_script("localStorage.clear()")  # the last page chose the dark theme
        # Sent and compiled once, but run only after a page's own scripts.
        context.add_init_script(f"window.loadAxe = function () {{ {AXE_SCRIPT}\n}}")
        tab = context.new_page()
        tab.errors, tab.asked = [], []
        tab.on("console", lambda said: said.type == "error" and tab.errors.append(said.text))
        tab.on("pageerror", lambda error: tab.errors.append(str(error)))
        tab.on("request", lambda request: tab.asked.append(request.url))
        yield tab


@functools.cache
def compressed_size(path):
    return len(gzip.compress(path.read_bytes()))


def serious_findings(tab, **options):
    run = "async options => (await runAxe(options)).violations"
    found = tab.evaluate(run, {"resultTypes": ["violations"], **options})
    serious = (each for each in found if each["impact"] in ("serious", "critical"))
    return [
        (each["id"], node["html"][:120], node["failureSummary"][:200])
        for each in serious
        for node in each["nodes"][:3]
    ]


@pytest.mark.parametrize("language", ["", "ko/"])
@pytest.mark.parametrize("page", PAGES + VIEWS)
def test_a_page_is_sound_on_a_phone_in_both_themes(host, course_site, phone, language, page):
    tab = phone
    errors, asked = tab.errors, tab.asked = [], []
    tab.goto(
        host + language + page + "/" * (page in VIEWS or (DOCS / f"{page}.md").exists()),
        wait_until="networkidle",
    )
    assert not errors and all(url.startswith(host) for url in asked)
    assert tab.evaluate("document.documentElement.scrollWidth") <= 360

    def file(url):
        path = course_site / unquote(urldefrag(url).url.removeprefix(host).partition("?")[0])
        return path / "index.html" if path.is_dir() else path

    links = tab.evaluate("[...document.querySelectorAll('a[href]')].map(a => a.href)")
    assert not [url for url in links if url.startswith(host) and not file(url).exists()]
    if page in LESSONS:
        assert any(url.endswith(".css") for url in asked)
        sizes = {url: compressed_size(file(url)) for url in asked}
        assert sum(sizes.values()) <= MAX_FIRST_LOAD_BYTES, sizes
    tab.evaluate(WITHOUT_REPEATS)
    tab.wait_for_function(WIDE_CODE_TAKES_FOCUS)  # which Material sees to a few frames later
    tab.wait_for_function("document.body.dataset.mdColorScheme === 'default'")
    tab.evaluate("loadAxe()")
    tab.evaluate(QUICKER_AXE)
    assert serious_findings(tab) == []
    tab.add_style_tag(content="* { transition: none !important }")
    tab.evaluate("document.querySelector('[data-md-color-scheme=slate]').click()")
    tab.wait_for_function("document.body.dataset.mdColorScheme === 'slate'")
    assert serious_findings(tab, runOnly=["color-contrast", "link-in-text-block"]) == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_its_parts(course_site, lesson):
    page = parse((course_site / "ko" / lesson / "index.html").read_text("utf-8"))
    assert len(page.select(".chilpan-exercise")) == 3 + FOR_THE_NOTEBOOK.get(lesson, 0)
    assert len(page.select(".chilpan-quiz")) in (2, 3)
    assert page.select(".md-footer__link--prev") and page.select(".md-footer__link--next")
    drawn = page.select(".chilpan-figure")
    assert len(drawn) >= 4 and all(each.find_parent("figure").figcaption for each in drawn)


def test_there_are_eighteen_lessons_and_no_private_path(course_site):
    assert len(LESSONS) == 18
    files = [path for path in course_site.rglob("*") if path.is_file()]
    assert not [path for path in files if f"{REPOSITORY}/".encode() in path.read_bytes()]
