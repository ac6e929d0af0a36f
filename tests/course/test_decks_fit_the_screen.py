import pytest

from tests.sites import REPOSITORY
from tests.slides import SCREEN, open_deck, printed_pages, survey

PAGES = {path.stem: path.read_text("utf-8") for path in (REPOSITORY / "docs/en").glob("*.md")}
LESSONS = sorted(name for name, text in PAGES.items() if "{exercise}" in text)
SMALLEST_TEXT_PX = 18


@pytest.fixture(scope="module")
def screen(browser, host):
    with browser.new_context(viewport=SCREEN) as context:
        tab = context.new_page()
        tab.host, tab.errors = host, []
        tab.on("pageerror", lambda error: tab.errors.append(str(error)))
        yield tab


@pytest.mark.parametrize("language", ["", "ko/"])
@pytest.mark.parametrize("lesson", LESSONS)
def test_every_slide_fits_and_can_be_read_from_the_back(screen, language, lesson):
    screen.errors.clear()
    open_deck(screen, f"{screen.host}{language}{lesson}/")
    slides = survey(screen)
    for number, slide in enumerate(slides, 1):
        assert slide["heading"] and (slide["text"] or slide["pictures"]), number
        assert not slide["overflows"], (number, slide)
        assert slide["smallest"] >= SMALLEST_TEXT_PX, (number, slide)
    assert screen.locator(".slides .chilpan-question").count() == PAGES[lesson].count("<quiz>")
    assert screen.locator(".slides .chilpan-control").count() == PAGES[lesson].count("`{slider}")
    assert not screen.errors


def test_a_deck_prints_one_page_a_slide(screen):
    open_deck(screen, f"{screen.host}ko/iris/")
    assert printed_pages(screen) == [(960, 540)] * len(survey(screen))
