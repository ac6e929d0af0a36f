"""A lesson's notebook in Jupyter, in Colab and as a view, and the ways between the pages."""

import subprocess
from urllib.parse import unquote

import nbformat
import pytest

from tests.kernels import executed, read_notebook, shown
from tests.sites import Site, hosted

pytest.importorskip("mkdocs_jupyter")
pytest.importorskip("ipywidgets")

COLAB = "https://colab.research.google.com/github/kim/ml.course/blob/"
LESSON = """
import matplotlib.pyplot as plt

drawn = []

def plot(size):
    drawn.append(size)
    return plt.subplots(figsize=(4, 2))[1].set_title(f"Frame {size}").axes
"""
PAGE = """
# Lab

`{slider} plot(size) for size in [1, 2, 3]`

`{slider} word * 2 for word in ("a", "b", "c")`

`{show} drawn`
"""
MOVE = """
import gc, ipywidgets
for each in gc.get_objects():
    if type(each) is ipywidgets.SelectionSlider:
        each.index = 0
drawn
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("readers")
    with hosted(folder / "site", "/course/") as url:
        site = Site(
            folder,
            languages=["en", "ko"],
            plugins=["mkdocs-jupyter"],
            options={"share": ["lessons/"], "colab": "kim/ml.course"},
            site_url=url,
            theme={"name": "material", "font": False, "features": ["navigation.instant"]},
        )
        site.write("lessons/lesson.py", LESSON)
        for code in ("en", "ko"):
            site.write(f"docs/{code}/index.md", "# Home\n\n[To unit](unit/index.md)")
            site.write(f"docs/{code}/unit/index.md", "# Unit\n\n[To other](../other.md)")
            site.write(f"docs/{code}/other.md", "# Other\n\n[To lab](unit/one.md)")
            site.page(f"{code}/unit/one", PAGE)
            site.page(f"{code}/실습 #1", "# Odd\n\n`{show} drawn`")
        site.build()
        site.url = url
        yield site


@pytest.fixture
def notebook(course):
    return read_notebook(course.root / "site/downloads/unit/one.ipynb")


def test_a_downloads_slider_draws_when_it_is_moved(notebook, tmp_path):
    notebook.cells.append(nbformat.v4.new_code_cell(MOVE))
    run = executed(notebook, tmp_path / "empty")
    assert [shown(cell) for cell in run.cells[-2:]] == ["[1, 2, 3]", "[1, 2, 3, 1]"]
    (widgets,) = run.metadata.widgets.values()
    stages = [w["state"] for w in widgets["state"].values() if w["model_name"] == "OutputModel"]
    (figure,), (word,) = (stage["outputs"] for stage in stages)
    assert "image/png" in figure["data"] and word["data"] == {"text/plain": "'aa'"}


def test_without_ipywidgets_a_download_runs_and_says_what_to_do(notebook, tmp_path):
    notebook.cells.insert(0, nbformat.v4.new_code_cell('sys.modules["ipywidgets"] = None'))
    run = executed(notebook, tmp_path / "empty")
    said = [shown(cell) for cell in run.cells if "_slider(" in cell.source]
    assert len(said) == 2 and all("change the index" in each for each in said)
    assert shown(run.cells[-1]) == "[1, 2, 3]"


def test_a_views_slider_moves_on_a_phone(course, browser):
    with browser.new_context(has_touch=True, viewport={"width": 360, "height": 700}) as phone:
        tab = phone.new_page()
        tab.goto(f"{course.url}ko/lesson-notebooks/unit/one/")
        tab.get_by_text("Frame 2").wait_for()
        tab.get_by_role("slider", name="size").tap(position={"x": 3, "y": 20})
        tab.get_by_text("Frame 1").wait_for()


def test_folded_cells_are_folded_for_colab_too(notebook):
    folded = [cell for cell in notebook.cells if "jupyter" in cell.metadata]
    assert "b64decode" in folded[0].source
    for cell in folded:
        assert cell.metadata.cellView == "form"
        assert cell.source.removeprefix("%%capture\n").startswith("# @title ")


def test_colab_links_name_the_files_that_the_manuals_command_pushes(course, tmp_path):
    def git(*arguments):
        done = subprocess.run(["git", *arguments], cwd=course.root, capture_output=True, check=True)
        return done.stdout

    git("init", "--bare", remote := str(tmp_path / "remote"))
    git("init")
    git("remote", "add", "origin", remote)
    ran = course.run("mkdocs", "gh-deploy", "--strict", "--no-history")
    assert ran.status == 0, ran.log
    for prefix, label in (("", "Open in Colab"), ("ko/", "Colab에서 열기")):
        for page, name in (
            ("unit/one",) * 2,
            ("실습 #1",) * 2,
            ("lesson-notebooks/unit/one", "unit/one"),
        ):
            link = course.article(prefix + page).find("a", string=label)
            assert link["href"].startswith(COLAB) and not link.has_attr("download")
            branch, _, path = link["href"].removeprefix(COLAB).partition("#")[0].partition("/")
            pushed = git("--git-dir", remote, "show", f"{branch}:{unquote(path)}")
            assert pushed == course.files()[f"{prefix}downloads/{name}.ipynb"]


@pytest.mark.parametrize("value", ["course", "https://github.com/kim/course", "kim/course.git"])
def test_colab_takes_only_a_repositorys_name(tmp_path, value):
    log = Site(tmp_path, options={"colab": value}).fail()
    assert "colab" in log and "owner/repository" in log and value in log


@pytest.mark.parametrize("prefix, other", [("", "ko"), ("ko/", "en")])
def test_instant_navigation_goes_where_links_lead(course, tab, prefix, other):
    home, sitemaps = course.url + prefix, set()
    tab.on("request", lambda asked: asked.url.endswith("sitemap.xml") and sitemaps.add(asked.url))
    tab.goto(home, wait_until="networkidle")
    tab.evaluate("window.pages = 0; document$.subscribe(() => pages++); 0")
    for count, link in enumerate(["To unit", "To other", "To lab"], 2):
        tab.get_by_role("link", name=link).click()
        tab.wait_for_function(f"window.pages === {count}")
    assert tab.url == f"{home}unit/one/" and sitemaps == {f"{home}sitemap.xml"}
    versions = tab.eval_on_selector_all("link[hreflang]", "all => all.map(link => link.href)")
    assert versions == [f"{course.url}unit/one/", f"{course.url}ko/unit/one/"]
    tab.click(".chilpan-links a[href*=lesson-notebooks]")
    tab.locator(".chilpan-view").wait_for()
    tab.hover(".md-select button")
    tab.click(f".md-select__link[hreflang={other}]")
    tab.wait_for_url(f"{course.url}{'' if prefix else 'ko/'}lesson-notebooks/unit/one/")


def test_a_colab_link_keeps_the_version_that_a_plugin_adds(tmp_path):
    settings = {"site_url": "https://kim.example/ml", "hooks": ["version.py"]}
    site = Site(tmp_path, ["en", "ko"], options={"colab": "kim/ml.course"}, **settings)
    site.write("version.py", "def on_config(config): config.site_url += '1.0/'")
    site.write("lessons/lesson.py", "")
    site.page("en/index", "# Home\n\n`{show} 1`")
    site.build()
    link = site.article("ko").select_one("a[href*=colab]")
    assert link["href"] == f"{COLAB}gh-pages/1.0/ko/downloads/index.ipynb"
