import pytest

from tests.sites import Site, hosted

pytest.importorskip("mkdocs_jupyter", reason="needs the course extra")

LESSON = """
import pandas as pd

def table(columns): return pd.DataFrame({f"heading_{n}": [0.12345] for n in range(columns)})
"""
# The span is wider than a phone in any font.
PAGE = f"""
# Tables

Call `{"a_long_name." * 12}`, as in {"https://example.org/" + "x" * 90}.

- `{"another_name_" * 12}`

`{{show}} table(2)`

`{{show}} table(12)`

{"| heading " * 12}|
{"|---" * 12}|
{"| 0.12345 " * 12}|
"""
# For each table: whether it is too wide, and whether a reader can see that and reach its end.
TABLES = """all => all.map((table) => {
  const last = table.querySelector("td:last-child");
  const isCut = () => last.getBoundingClientRect().right > innerWidth;
  if (!isCut()) return "whole";
  let box = last;
  while (box && !box.scrollLeft) {
    box = box.parentElement;
    box?.scrollTo(9999, 0);
  }
  return !isCut() && getComputedStyle(box).backgroundImage !== "none" ? "scrolls" : "cut";
})"""


@pytest.fixture(scope="module")
def view(tmp_path_factory, browser):
    plugins = [{"mkdocs-jupyter": {"include": ["*.ipynb"], "no_prompt": True}}]
    site = Site(tmp_path_factory.mktemp("views"), plugins=plugins, options={"share": ["lessons/"]})
    site.lesson(LESSON, PAGE, "tables").build()
    phone = {"width": 360, "height": 740}
    with hosted(site.root / "site", "/c/") as url, browser.new_context(viewport=phone) as context:
        tab = context.new_page()
        tab.goto(f"{url}lesson-notebooks/tables/")
        yield tab


def test_a_table_is_whole_or_shows_that_it_scrolls(view):
    assert view.eval_on_selector_all("article table", TABLES) == ["whole", "scrolls", "scrolls"]


def test_long_words_wrap(view):
    spills = "all => all.map((each) => each.scrollWidth > each.clientWidth)"
    prose = "html, .chilpan-view, .chilpan-view :is(p, li)"
    assert set(view.eval_on_selector_all(prose, spills)) == {False}


def test_a_view_links_back_to_its_lesson(view):
    link = view.get_by_role("link", name="Back to the lesson")
    assert link.evaluate("link => link.pathname") == "/c/tables/"
