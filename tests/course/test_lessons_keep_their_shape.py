"""Each lesson's budget of code, its parts, and its exercises in a real browser."""

import functools

import pytest

from tests.course.test_site_in_a_browser import LESSONS
from tests.sites import hosted, parse

MAX_LINES, MAX_LINES_IN_A_BLOCK = 160, 25
# Through the page's own worker, but with one start of Python for the whole course.
CHECK = """async ([urls, key, code]) => {
  const { Python } = await import("/assets/chilpan/practice/python.js");
  window.python ??= new Python(`${location.origin}/assets/pyodide/`);
  return python.run(urls, { code, answers: { [key]: code } }, () => {});
}"""


@functools.cache
def article(site, lesson):
    return parse((site / lesson / "index.html").read_text("utf-8")).article


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_keeps_its_budget_of_code(course_site, lesson):
    shown = ":is(.chilpan-source, .chilpan-show, .chilpan-raises):not(details *) > .highlight code"
    blocks = [code.get_text().splitlines() for code in article(course_site, lesson).select(shown)]
    lengths = [sum(map(bool, lines)) for lines in blocks]
    assert 20 < sum(lengths) <= MAX_LINES and max(lengths) <= MAX_LINES_IN_A_BLOCK


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_exercise_has_a_hint_and_an_explained_solution(course_site, lesson, pyodide):
    page = article(course_site, lesson)
    for exercise in page.select(".chilpan-exercise"):
        hint, solution = exercise.find_all_next("details")[:2]
        assert hint.summary.text == "Hint" and solution.select(":scope.success > .highlight ~ p")
    assert len(page.select(".chilpan-answer")) >= 2


def test_the_course_has_twelve_sliders(course_site):
    assert sum(len(article(course_site, each).select(".chilpan-slider")) for each in LESSONS) >= 12


def test_in_the_browser_every_solution_passes_and_every_blank_fails(course_site, pyodide, tab):
    wrong = []
    with hosted(course_site) as url:
        tab.goto(url)
        for lesson in [f"ko/{each}" for each in ("getting-started", *LESSONS)]:
            for form in article(course_site, lesson).select(".chilpan-answer"):
                blank, solution = (
                    box.code.get_text() for box in (form.parent, form.find_next(class_="success"))
                )
                urls = {
                    name: f"{url}{lesson}/{form[f'data-{name}']}"
                    for name in ("url", "values")
                    if form.has_attr(f"data-{name}")
                }
                for code in (blank, solution):
                    said = tab.evaluate(CHECK, [urls, form["data-key"], code])
                    if said.get("verdict", {}).get("isSolved") != (code is solution):
                        wrong.append((form["data-key"], said))
    assert not wrong
