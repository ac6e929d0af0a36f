"""A quiz says what is true of the answer on the screen, and keeps that answer."""

import json
import re
import shutil

import pytest

from chilpan.model import AuthorError
from chilpan.read.page import read_page
from tests.sites import Site, hosted, parse

COLOUR = """<quiz>
Which is a colour?
- [ ] Dog
> It barks.
- [x] Red
- [ ] Seven

Roses have it.
</quiz>
"""
REORDERED = COLOUR.replace("- [x] Red\n", "").replace("- [ ] Dog", "- [x] Red\n- [ ] Dog")
OTHERS = """
!!! note
    <quiz>
    Which equal `{value} half(8)`?

    ```python
    np.array([[1, 2]])
    ```

    - [x] $2^2$
    - [ ] `half(4)`
    * [X] `{value} half(8)`, as it
      stands
    </quiz>

<quiz>
Half of 8 is [[`{value} half(8)`]], and [[__init__]] sets up an object.

---
Eight is twice four.
</quiz>
"""
KOREAN = COLOUR.replace("Which is a colour?", "색깔은?").replace("Red", "빨강")
LESSON = 'def half(x):\n    """\n    >>> half(2)\n    1\n    """\n    return x // 2\n'
RIGHT, WRONG = "That is right.", "That is not right. Try again."
# The entry that the starter once had, with the plugin's own default for the rest.
LISTED = {"mkdocs_quiz": {"auto_submit": False, "embed_source": False, "confetti": False}}


def course(root, **settings):
    site = Site(root, ["en", "ko"], **settings)
    site.write("lessons/lesson.py", LESSON)
    for code, first in (("en", COLOUR), ("ko", KOREAN)):
        site.page(f"{code}/index", "# Home\n\n[Go](one.md)\n\n`{exercise} half`")
        site.page(f"{code}/one", f"# One\n\n{first}{OTHERS}")
    return site


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """It has neither `pyodide` nor `site_url`. site/ is as first built, and edited/ reordered."""
    site = course(tmp_path_factory.mktemp("quizzes"), plugins=[LISTED])
    site.build()
    site.page("en/one", f"# One\n\n{OTHERS}\n{REORDERED}")
    site.build("-d", "edited")
    return site


@pytest.fixture(scope="module")
def host(built):
    with hosted(built.root / "site", "/c/") as url:
        yield url


@pytest.fixture(params=["desktop", "phone"])
def device(browser, request):
    phone = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
    with browser.new_context(**phone if request.param == "phone" else {}) as context:
        yield context.new_page()


def quiz_at(tab, url, number=0):
    tab.goto(url)
    return tab.locator(".chilpan-quiz").nth(number)


def answer(quiz, *choices):
    for choice in choices:
        quiz.locator("label").nth(choice).click()
    quiz.locator("[type=submit]").click()
    return status(quiz)


def status(quiz):
    return quiz.get_by_role("status", include_hidden=True).text_content()


def chosen(quiz):
    return quiz.locator("label:has(:checked) > span").all_inner_texts()


def test_checking_nothing_asks_for_a_choice(host, device):
    quiz = quiz_at(device, f"{host}one/")
    assert answer(quiz) == "Choose an answer first."
    assert not quiz.locator("details").is_visible()
    assert device.evaluate("localStorage.getItem('chilpan:1:/c/::quizzes')") is None


def test_a_wrong_answer_gives_nothing_away_until_asked(host, device):
    quiz = quiz_at(device, f"{host}one/")
    assert answer(quiz, 0) == f"{WRONG}(1) It barks."
    assert "Roses" not in quiz.inner_text()
    look = "label => [getComputedStyle(label).color, getComputedStyle(label).background]"
    assert len({str(quiz.locator("label").nth(n).evaluate(look)) for n in (1, 2)}) == 1
    quiz.locator("summary").click()
    assert quiz.locator("details p").all_inner_texts() == ["(2)", "Roses have it."]
    assert device.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_changing_a_choice_is_a_new_try(host, device):
    quiz = quiz_at(device, f"{host}one/")
    assert answer(quiz, 1) == RIGHT and "Roses" in quiz.inner_text()
    quiz.locator("label").nth(2).click()
    assert status(quiz) == "" and "Roses" not in quiz.inner_text()
    device.reload()
    assert (chosen(quiz), status(quiz)) == (["Seven"], "")
    assert answer(quiz) == WRONG
    quiz.locator("[type=reset]").click()
    device.reload()
    assert (chosen(quiz), status(quiz)) == ([], "")


def test_several_right_answers_are_all_needed(host, tab):
    quiz = quiz_at(tab, f"{host}one/", 1)
    assert [answer(quiz, 0), answer(quiz, 2), answer(quiz, 1)] == [WRONG, RIGHT, WRONG]


def test_blanks_are_judged_as_typed(host, tab):
    quiz = quiz_at(tab, f"{host}one/", 2)
    quiz.get_by_label("Blank 1").fill(" 4 ")
    assert answer(quiz) == "Fill in every blank first."
    quiz.get_by_label("Blank 2").fill("init")
    assert answer(quiz) == WRONG
    assert quiz.locator("[aria-invalid=true]").input_value() == "init"
    quiz.get_by_label("Blank 2").fill("__INIT__")
    assert answer(quiz) == RIGHT


def test_an_answer_follows_a_reordered_quiz_and_is_judged_anew(built, tab, tmp_path):
    shutil.copytree(built.root / "site", tmp_path / "site")
    with hosted(tmp_path / "site") as url:
        assert answer(quiz_at(tab, f"{url}one/"), 1) == RIGHT
        shutil.copy(built.root / "edited/one/index.html", tmp_path / "site/one")
        quiz = quiz_at(tab, f"{url}one/?again", 2)
        assert (chosen(quiz), status(quiz)) == (["Red"], RIGHT)
        assert tab.locator(".chilpan-quiz :checked").count() == 1
        page = tmp_path / "site/one/index.html"
        page.write_bytes(page.read_bytes().replace(b'data-right="true"', b'data-right="false"'))
        assert status(quiz_at(tab, f"{url}one/?mended", 2)) == WRONG


def test_a_translation_that_is_behind_shares_no_answer(built):
    def keys(folder):
        page = (built.root / folder / "one/index.html").read_text("utf-8")
        return [form["data-key"] for form in parse(page).select(".chilpan-quiz")]

    assert keys("site") == keys("site/ko")
    assert keys("edited/ko")[0] not in keys("edited")  # though its own page was not edited


def test_an_answer_is_kept_in_another_language_and_tab(host, device):
    other = device.context.new_page()
    korean = quiz_at(other, f"{host}ko/one/")
    answer(quiz_at(device, f"{host}one/"), 1)
    korean.get_by_text("정답입니다.").wait_for()
    other.reload()
    assert (chosen(korean), status(korean)) == (["빨강"], "정답입니다.")


def test_the_stored_format_still_opens(host, tab):
    tab.goto(host)
    kept = {"89508056ec91": {"given": ["ba19e9c3d5f4"], "isChecked": True}}
    tab.evaluate("text => localStorage['chilpan:1:/c/::quizzes'] = text", json.dumps(kept))
    quiz = quiz_at(tab, f"{host}one/")
    assert (chosen(quiz), status(quiz)) == (["Red"], RIGHT)


def save_as_mkdocs_quiz(tab, path, *answers):
    kept = {
        f"quiz-{number}": {"answered": True, "correct": True, "selectedValues": values}
        for number, values in enumerate(answers)
    }
    tab.evaluate("([k, v]) => localStorage[k] = v", [f"quiz_progress_{path}", json.dumps(kept)])


def test_answers_from_mkdocs_quiz_are_taken_over_and_judged_anew(host, tab):
    tab.goto(host)
    save_as_mkdocs_quiz(tab, "/c/one/", ["2"], ["0", "2"], ["4", "__init__"])
    quiz = quiz_at(tab, f"{host}one/")
    assert list(map(status, tab.locator(".chilpan-quiz").all())) == [WRONG, RIGHT, RIGHT]
    assert chosen(quiz_at(tab, f"{host}ko/one/")) == ["Seven"]
    quiz.locator("[type=reset]").click()
    assert chosen(quiz_at(tab, f"{host}one/")) == []


def test_a_screen_reader_is_told_and_the_focus_stays(host, tab):
    from axe_playwright_python.base import AXE_SCRIPT

    quiz = quiz_at(tab, f"{host}one/")
    region = quiz.locator("[role=status]").element_handle()  # it must be there before it speaks
    group = quiz.get_by_role("radiogroup", name="Which is a colour?")
    group.get_by_role("radio", name="Dog").press("ArrowDown")
    assert region.text_content() == ""
    tab.keyboard.press("Tab")
    tab.keyboard.press("Space")
    assert region.inner_text() == RIGHT
    assert tab.evaluate("document.activeElement.textContent") == "Check the answer"
    tab.evaluate(AXE_SCRIPT)
    assert tab.evaluate("async () => (await axe.run('.chilpan-quiz')).violations") == []


def test_paper_has_the_question_without_buttons_or_answer(host, tab):
    quiz = quiz_at(tab, f"{host}one/")
    answer(quiz, 2)
    tab.emulate_media(media="print")
    assert quiz.get_by_text("Seven").is_visible()
    assert not quiz.locator("button:visible, details:visible").count()


def test_it_reads_without_javascript(host, browser):
    with browser.new_context(java_script_enabled=False) as context:
        quiz = quiz_at(context.new_page(), f"{host}one/")
        assert "Roses" not in quiz.inner_text() and not quiz.locator("button:visible").count()
        quiz.locator("summary").click()
        assert "Roses" in quiz.inner_text()


def test_it_works_from_a_file(built, tab):
    assert answer(quiz_at(tab, (built.root / "site/one/index.html").as_uri()), 1) == RIGHT


def test_directives_formulas_and_code_work_within(built):
    quiz = built.article("one").select_one(".admonition .chilpan-quiz")
    assert "Which equal 4?" in quiz.text and quiz.pre.text.strip() == "np.array([[1, 2]])"
    formula, code, value = quiz.select("label > span")
    assert formula.math and code.code.text == "half(4)" and value.text == "4, as it\nstands"
    assert "mkdocsQuiz" not in str(built.soup("one"))


def test_search_finds_the_question_and_not_the_answer(built):
    index = built.files()["search/search_index.json"].decode()
    assert "Which is a colour?" in index and "Seven" in index and "sets up an object" in index
    assert not [text for text in ("Roses", "barks", "__init__", "Check the") if text in index]


def test_a_download_folds_the_answers_away(built):
    link = built.article("one").select_one("a[download]")["href"]
    cells = json.loads((built.root / "site/one" / link).resolve().read_text("utf-8"))["cells"]
    prose = "".join("".join(c["source"]) for c in cells if c["cell_type"] == "markdown")
    shown = re.sub(r"(?s)<details>.*?</details>", "", prose)
    assert "2. Red" in shown and "Half of 8 is \\_" in shown
    for secret in ("Roses", "barks", "init", "twice four"):
        assert secret in prose and secret not in shown


def test_starting_afresh_clears_answers_under_instant_navigation(tmp_path, pyodide, tab):
    theme = {"name": "material", "font": False, "features": ["navigation.instant"]}
    with hosted(tmp_path / "site", "/c/") as url:
        course(tmp_path, options={"pyodide": str(pyodide)}, theme=theme, site_url=url).build()
        tab.goto(url, wait_until="networkidle")  # Material must have the sitemap
        afresh = tab.get_by_role("button", name="Start afresh")
        assert not afresh.is_visible()
        tab.evaluate("window.isSameDocument = true")
        tab.locator("article").get_by_role("link", name="Go").click()
        assert answer(tab.locator(".chilpan-quiz").first, 1) == RIGHT
        assert tab.evaluate("window.isSameDocument")
        save_as_mkdocs_quiz(tab, "/c/ko/one/", ["1"])
        tab.go_back()
        tab.locator("h1 + .chilpan-progress").wait_for()  # where a learner who returns sees it
        tab.once("dialog", lambda dialog: dialog.accept())
        afresh.click()
        assert not afresh.is_visible()
        assert [chosen(quiz_at(tab, url + page)) for page in ("one/", "ko/one/")] == [[], []]


@pytest.mark.parametrize(
    "body, told",
    [
        ("Q?\n- [ ] A", "no right answer"),
        ("Q `[[1]]`?", "no right answer"),
        ("- [x] A", "no question"),
        ("Q?\n- [x] A\n- [o] B", r"marked `\[o\]`"),
        ("Q?\n- [x] A\nwrapped\n- [ ] B", "text between its choices"),
    ],
)
def test_a_mistake_is_told_with_its_line(body, told):
    with pytest.raises(AuthorError, match=f"one.md:3: this quiz .*{told}"):
        read_page("one.md", f"# One\n\n<quiz>\n{body}\n</quiz>", [], {})


def test_the_home_pages_progress_stays_out_of_a_lesson_that_is_swapped_in(tmp_path, pyodide, tab):
    theme = {"name": "material", "font": False, "features": ["navigation.instant"]}
    with hosted(tmp_path / "site", "/c/") as url:
        course(tmp_path, options={"pyodide": str(pyodide)}, theme=theme, site_url=url).build()
        tab.goto(url, wait_until="networkidle")
        tab.locator("article").get_by_role("link", name="Go").click()
        assert answer(tab.locator(".chilpan-quiz").first, 1) == RIGHT
        assert not tab.locator("h1 + .chilpan-progress").count()
