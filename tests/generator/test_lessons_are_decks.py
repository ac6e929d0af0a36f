"""With `slides`, a page is also a deck, which holds nothing that the page does not."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.sites import Site, hosted, parse
from tests.slides import SCREEN, open_deck, printed_pages, survey

LINES = [f"    step_{number} = {number}" for number in range(50)]
LESSON = '''
def double(x):
    """
    >>> double(2)
    4
    """
    return x + x

def secret(x):
    """
    >>> secret(1)
    15
    """
    return len("MARKER-withheld")

class Rich(str):
    def _repr_html_(self):
        return f"<b>{self}</b>"

def long():
''' + "\n".join(LINES)
ROWS = "\n".join(f"| row {number} |" for number in range(30))
TALK = f"""
# Talk

<details><summary>An aside</summary>Folded.</details>

The opening.

## Sums

Spoken words.

$$a + b$$

`{{show}} Rich(20 + 22)`

`{{slider}} Rich(f"frame {{n}}") for n in range(3)`

## Long

`{{source}} long hl_text="step_3"`

| Head |
|---|
{ROWS}

## Only words

Nothing else is here.

## Quiz

<quiz>
Which?
- [ ] Wrong
- [x] Right

That is why.
</quiz>

## Try

Double it.

`{{exercise}} double`

/// solution
Add it to itself.
///
"""
EXAM = """---
lesson: lessons.lesson
solutions: false
---
# Exam

`{exercise} secret`

/// solution
MARKER-prose
///
"""
MARKED = [
    (new_markdown_cell, "slide", "# Marked"),
    (new_markdown_cell, "slide", "## First\n\nShown words."),
    (new_code_cell, "fragment", "6 * 7"),
    (new_markdown_cell, "notes", "MARKER-notes"),
    (new_code_cell, "skip", "'MARKER-skip'"),
    (new_markdown_cell, "-", "### Within\n\nStill the first."),
    (new_markdown_cell, "subslide", "Below it."),
]
MYST = """# MyST

+++ {"slideshow": {"slide_type": "notes"}}

MARKER-myst

+++ {"slideshow": {"slide_type": "slide"}}

```{code-cell}
1 + 1
```
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    options = {"slides": True, "notebooks": ["book/*"], "pyodide": "http://127.0.0.1/never-asked/"}
    theme = {"name": "material", "font": False, "features": ["navigation.instant"]}
    root = tmp_path_factory.mktemp("decks")
    site = Site(root, ["en", "ko"], options=options, theme=theme, use_directory_urls=False)
    site.write("lessons/lesson.py", LESSON)
    site.page("en/talk", TALK)
    site.write("docs/en/exam.md", EXAM)
    site.write("docs/en/index.md", "# Home")
    site.write("docs/en/asked.md", "---\nslides: true\n---\n# Asked")
    site.write("docs/en/refused.md", "---\nlesson: lessons.lesson\nslides: false\n---\n# No")
    site.page("ko/refused", "# 없음")
    cells = [new(text, metadata={"slideshow": {"slide_type": kind}}) for new, kind, text in MARKED]
    site.write("book/marked.ipynb", nbformat.writes(new_notebook(cells=cells)))
    site.write("book/myst.md", MYST)
    site.write("book/refused.md", f"---\nslides: false\n---\n{MYST}")
    site.build()
    return site


@pytest.fixture(scope="module")
def host(course):
    with hosted(course.root / "site", "/below/") as url:
        yield url


@pytest.fixture
def screen(browser):
    with browser.new_context(viewport=SCREEN) as context:
        yield context.new_page()


def go_to(tab, text):
    find = "text => Reveal.getSlides().findIndex(s => s.firstChild.textContent.includes(text))"
    tab.evaluate("index => Reveal.slide(index, 0, -1)", tab.evaluate(find, text))
    return tab.locator("section.present")


def test_lessons_and_notebooks_have_a_link_unless_front_matter_says_otherwise(course):
    pages = {name: parse(data) for name, data in course.files().items() if name.endswith(".html")}
    links = {name: page.select_one(".chilpan-slides-link") for name, page in pages.items()}
    assert {name: link.text for name, link in links.items() if link} == {
        f"{folder}{name}.html": label
        for folder, label in [("", "Slides"), ("ko/", "슬라이드")]
        for name in ["talk", "exam", "asked", "book/marked", "book/myst"]
    }


def test_what_is_withheld_or_private_is_in_no_file(course):
    assert [name for name, data in course.files().items() if b"MARKER" in data] == []


def test_search_knows_nothing_of_decks(course):
    index = course.files()["search/search_index.json"]
    assert b"Spoken words" in index and b"slides" not in index.lower()


def test_the_link_opens_the_deck_and_only_then_loads_it_from_the_site(screen, host):
    asked = []
    screen.on("request", lambda request: asked.append(request.url))
    screen.goto(f"{host}ko/talk.html")
    assert [url for url in asked if "/slides/" in url] == [
        f"{host}ko/assets/chilpan/slides/start.js"
    ]
    screen.click(".chilpan-slides-link")
    screen.wait_for_selector(".reveal.ready")
    assert all(url.startswith(host) for url in asked)
    screen.click(".chilpan-slides-exit")
    screen.wait_for_url(f"{host}ko/talk.html")


def test_prose_is_spoken_and_the_rest_is_shown_whole(screen, host):
    open_deck(screen, f"{host}talk.html")
    title, sums, *others = slides = survey(screen)
    assert (title["heading"], title["text"]) == ("Talk", "The opening.")
    assert "Spoken words." in sums["notes"] and "Spoken" not in sums["text"]
    assert "20 + 22" in sums["text"] and "42" in sums["text"]
    assert {each["heading"]: each["text"] for each in others}["Only words"].startswith("Nothing")
    long = [each["text"] for each in others if each["heading"] == "Long"]
    shown = [line.strip() for text in long for line in text.split("\n")]
    assert [line for line in shown if "step_" in line] == [line.strip() for line in LINES]
    assert [line for line in shown if "row" in line] == [f"row {n}" for n in range(30)]
    assert all("Head" in text for text in long if "row" in text)
    assert not any(each["overflows"] or each["smallest"] < 18 for each in slides)
    assert printed_pages(screen) == [(960, 540)] * len(slides)


def test_a_slider_is_live_and_then_leaves_the_keys_to_the_deck(screen, host):
    open_deck(screen, f"{host}talk.html")
    slide = go_to(screen, "frame")
    slider = slide.locator("input")
    slider.click(position={"x": slider.bounding_box()["width"] - 5, "y": 20})
    slide.get_by_text("frame 2").wait_for()
    screen.wait_for_function("document.activeElement === document.body")
    screen.keyboard.press("ArrowRight")
    assert slide.locator("h2").inner_text() == "Long"


def test_answers_wait_for_a_key_even_if_the_teacher_has_given_them(screen, host):
    screen.goto(f"{host}talk.html")
    screen.get_by_label("Right").check()
    screen.click(".chilpan-quiz [type=submit]")
    screen.locator(".chilpan-exercise").scroll_into_view_if_needed()
    screen.locator(".cm-content").fill("my own answer")
    open_deck(screen, f"{host}talk.html")
    slide = go_to(screen, "Which?")
    assert slide.inner_text().split() == ["Quiz", "Which?", "Wrong", "Right"]
    screen.keyboard.press("ArrowRight")
    slide.get_by_text("That is why.").wait_for()
    screen.keyboard.press("ArrowRight")
    exercise = slide.inner_text()
    assert "Double it." in exercise and "NotImplementedError" in exercise
    assert "x + x" not in slide.text_content() and "my own" not in slide.text_content()
    screen.keyboard.press("ArrowRight")
    assert "def double(x):\n    return x + x" in slide.inner_text()
    assert "Add it to itself." in slide.inner_text()


def test_the_speaker_view_shows_the_notes_and_the_slide(screen, host):
    open_deck(screen, f"{host}talk.html")
    with screen.expect_popup() as opened:
        screen.keyboard.press("s")
    speaker = opened.value
    speaker.frame_locator("#current-slide iframe").locator(".reveal.ready").wait_for()
    screen.keyboard.press("n")
    speaker.locator(".speaker-controls-notes").get_by_text("Spoken words.").wait_for()
    current = speaker.frame_locator("#current-slide iframe").locator("section.present")
    current.get_by_text("Sums").wait_for()


def test_a_notebooks_own_marks_make_its_slides(screen, host):
    open_deck(screen, f"{host}book/marked.html")
    assert [(each["heading"], " ".join(each["text"].split())) for each in survey(screen)] == [
        ("Marked", ""),
        ("First", "Shown words. 6 * 7 42 Within Still the first."),
        ("First", "Below it."),
    ]
    assert go_to(screen, "Shown").inner_text().split() == ["First", "Shown", "words."]


def test_marking_slides_puts_no_translation_behind(tmp_path):
    site = Site(tmp_path, ["en", "ko"], options={"notebooks": ["*.ipynb"]})
    cells = [new_markdown_cell("# Talk"), new_markdown_cell("Words.")]
    site.write("talk.ipynb", nbformat.writes(new_notebook(cells=cells)))
    site.write("docs/ko/talk.md", "---\nlesson: talk.ipynb\n---\n# 강의\n\n말.")
    assert site.run("chilpan", "translations", "--accept").status == 0
    for cell in cells:
        cell.metadata["slideshow"] = {"slide_type": "slide"}
    site.write("talk.ipynb", nbformat.writes(new_notebook(cells=cells)))
    site.build()
    assert "말." in site.text("ko/talk") and not site.soup("ko/talk").select(".chilpan-notice")


def test_a_served_deck_follows_an_edit_and_keeps_its_place(screen, tmp_path):
    site = Site(tmp_path, options={"slides": True})
    site.lesson("", "# Talk\n\nHello.\n\n## Recap\n\n- Before")
    with site.serving() as server:
        open_deck(screen, server.url)
        screen.keyboard.press("ArrowRight")
        screen.wait_for_url("**/?slides#/1")
        site.edit("docs/index.md", "Before", "After")
        screen.locator("section.present").get_by_text("After").wait_for()


def test_front_matter_that_is_no_switch_is_refused(site):
    site.write("docs/index.md", "---\nslides: maybe\n---\n# Home")
    assert "index.md:2: `slides` must be true or false" in site.fail()
