"""Whatever Jupyter shows, a page shows too, and so do its notebook and the notebook's view."""

import contextlib
import io
import re
import shutil

import matplotlib.figure
import pytest

from chilpan.worker.display import figures
from tests import notebook_outputs as outputs
from tests.kernels import read_notebook
from tests.sites import Site, hosted

SITE_URL = "http://127.0.0.1/course/"
NASTY = "</script><img src=x onerror=window.hacked=1>"
KINDS = f"""
import functools
import matplotlib.pyplot as plt
import pandas as pd
import PIL.Image
import sympy
from IPython.display import HTML, Image, Markdown, Math, clear_output

NASTY = {NASTY!r}
df = pd.DataFrame({{"a": [1, 2]}})
picture = PIL.Image.new("RGB", (60, 30), "teal")

class Drawing:
    def _repr_svg_(self):
        return '<svg width="90" height="30"><text id="t" y="20">drawn</text></svg>'

class Bare:
    pass

def in_turn():
    for n in range(2):
        print("before", n)
        plt.figure(figsize=(3, 1)).text(0.5, 0.5, f"figure {{n}}")
        plt.gca().axis("off")
        plt.show()
    display(df)
    print("after")

def progress():
    for n in range(3):
        clear_output(wait=True)
        print("epoch", n)
    handle = display("waiting", display_id=True)
    print("between")
    handle.update("done")
    clear_output(wait=True)

@functools.cache
def report():
    display(df)
    return 5
"""
KINDS_PAGE = r"""
    `{show} in_turn()`

    `{show} progress()`

    `{show} picture`

    `{show} Image(picture._repr_png_(), width=120, alt="Teal")`

    `{show} Drawing()`

    `{show} sympy.sqrt(sympy.Symbol("x")) / 2`

    `{show} Math(r"\frac{a}{b}")`

    `{show} Markdown("**bold** $x^2$ \x60{value} 1 / 0\x60 <u>under</u>\n- " + NASTY)`

    `{show} display({3, 10, 200}, int, list(range(10**9, 10**9 + 7)), [1, "a"], df.a)`

    `{show} df.style.highlight_max()`

    `{show} df.style.highlight_min()`

    `{show} plt.axis("off"); report()`
"""
CHARTS = f"""
import sys
import altair as alt
import bokeh.io
import bokeh.plotting
import plotly.graph_objects as go

NASTY = {NASTY!r}

def bars(n):
    return go.Figure(go.Bar(x=[NASTY, "b"], y=[1, n]), {{"title": f"Bars {{n}}", "height": 300}})

def line():
    figure = bokeh.plotting.figure(title=NASTY, height=200)
    figure.line([0, 1], [0, 1])
    return figure

def points():
    return alt.Chart(alt.Data(values=[{{"x": 1}}, {{"x": 2}}])).mark_point().encode(x="x:Q")
"""
CHARTS_PAGE = """
    [Plain](plain.md)

    `{show} bars(1).show(renderer="browser")`

    `{show} bars(2)`

    `{show} bokeh.io.output_notebook(); bokeh.io.show(line())`

    `{show} bokeh.io.reset_output(); bokeh.io.show(line())`

    `{show} points()`

    `{show} sys.modules["vl_convert"] = None; points()`

    `{slider} bars(n) for n in [3, 4, 5]`
"""
MORE = """
import sys
import graphviz
import matplotlib.pyplot as plt
from IPython.display import HTML, Math
from matplotlib.animation import FuncAnimation
from statsmodels.regression.linear_model import OLS

def moving():
    figure, axes = plt.subplots(figsize=(2, 1))
    return FuncAnimation(figure, lambda n: axes.plot([n, 1]), frames=3, interval=50)

def scripted(n):
    return HTML(f"<b></b><script>document.currentScript.previousSibling.append({n})</script>")
"""
MORE_PAGE = r"""
    [Plain](plain.md)

    `{show} moving()`

    `{show} animation = moving(); plt.show()`

    `{show} OLS([1, 3, 2, 5, 4, 7, 6, 9], [[1, n] for n in range(8)]).fit().summary()`

    `{show} Math(r"\nonsense{1}")`

    `{show} (n for n in [])`

    `{slider} scripted(n) for n in [1, 2, 3]`
"""
PLAIN_PAGE = """
    [Charts](charts.md) [More](more.md)

    `{show} display(1.5, "a", [1, (2, 3)], pd.DataFrame([1]), pd.Series([1]).values)`

    IPython: `{value} "IPython" in sys.modules`
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = Site(
        tmp_path_factory.mktemp("outputs"),
        languages=["en", "ko"],
        options={"share": ["*"]},
        plugins=[{"mkdocs-jupyter": {"include": ["*.ipynb"], "ignore": ["*.md"]}}],
        theme={"name": "material", "font": False, "features": ["navigation.instant"]}
        | {"palette": {"scheme": "default"}},
        site_url=SITE_URL,
    )
    graph = '\n    `{show} graphviz.Source("digraph { a -> b }")`' * bool(shutil.which("dot"))
    for name, code, page in [
        ("kinds", KINDS, KINDS_PAGE),
        ("charts", CHARTS, CHARTS_PAGE),
        ("more", MORE, MORE_PAGE + graph),
        ("plain", "import sys\nimport pandas as pd", PLAIN_PAGE),
    ]:
        site.write(f"lessons/{name}.py", code)
        site.page(f"en/{name}", page, name)
    site.first = site.build()
    return site


@contextlib.contextmanager
def visiting(built, tab, path):
    """Gives the addresses that were asked for. None is another host's, and no script fails."""
    asked, errors = [], []
    with hosted(built.root / "site", "/course/") as home:

        def answer(route):
            asked.append(url := route.request.url)
            if not url.startswith(home):
                route.abort()
            elif url.endswith("sitemap.xml"):  # instant navigation needs the real port in it
                text = route.fetch().text()
                route.fulfill(body=text.replace(SITE_URL, home))
            else:
                route.continue_()

        tab.route("**/*", answer)
        tab.on("pageerror", lambda error: errors.append(error.message))
        tab.goto(home + path)
        yield asked
        assert not tab.evaluate("window.hacked")
        tab.unroute_all(behavior="ignoreErrors")
    assert not errors + [url for url in asked if not url.startswith((home, SITE_URL))]


def go_dark(tab):
    tab.evaluate("document.body.dataset.mdColorScheme = 'slate'")


def shown(built, url):
    return [outputs.of_block(block) for block in built.article(url).select("div.chilpan")]


def test_a_page_and_its_notebook_show_what_a_kernel_shows(built, tmp_path):
    notebook = read_notebook(built.root / "site/downloads/kinds.ipynb")
    outputs.assert_stores_the_pages_outputs(notebook, built.article("kinds"))
    outputs.assert_gives_its_stored_outputs(notebook, outputs.run(notebook, tmp_path / "empty"))


def test_outputs_come_in_turn_and_can_be_cleared_and_updated(built):
    in_turn, progress, *_ = shown(built, "kinds")
    assert in_turn.figures == (("figure 0",), ("figure 1",)) and in_turn.places == (1, 2)
    assert in_turn.text.startswith("before 0\nbefore 1\n") and in_turn.text.endswith("2\nafter")
    assert progress.text == "epoch 2\n'done'\nbetween"


@pytest.mark.parametrize("url", ["kinds", "lesson-notebooks/kinds"])
def test_markup_is_typeset_and_data_stays_text(built, url):
    article = built.article(url)
    prose = article.select_one('[data-kind="text/markdown"]')
    assert prose.strong and prose.msup and prose.u and not prose.img
    assert prose.code.get_text() == "{value} 1 / 0" and NASTY in prose.li.get_text()
    assert len(article.select('[data-kind="text/latex"] mfrac')) == 2
    assert article.select_one('img[alt="Teal"]')["width"] == "120"


def test_latex_that_cannot_be_typeset_is_shown_as_text(built):
    assert r"\nonsense{1}" in built.article("more").select_one(".chilpan-text").get_text()


def test_plain_values_do_not_load_ipython(built):
    assert "IPython: False" in built.text("plain")


def test_stylers_mark_their_own_cells_readably(built, tab):
    with visiting(built, tab, "kinds/"):
        go_dark(tab)
        styles = tab.eval_on_selector_all(
            "table[id] td", "cells => cells.map(getComputedStyle).map(s => [s.background, s.color])"
        )
        marked = [ground.startswith("rgb(255, 255, 0)") for ground, _ in styles]
        assert marked == [False, True, True, False] and styles[1][1] == "rgb(0, 0, 0)"
        widths = tab.eval_on_selector_all(".chilpan-picture", "all => all.map(i => i.naturalWidth)")
        assert widths == [60, 60, 90]


@pytest.mark.parametrize("url", ["ko/charts/", "lesson-notebooks/charts/"])
def test_charts_are_drawn_with_the_sites_own_scripts(built, tab, url):
    with visiting(built, tab, url) as asked:
        tab.wait_for_function("document.querySelectorAll('.gtitle').length == 3")
        tab.wait_for_function("window.Bokeh?.documents.filter(d => d.is_idle).length == 2")
        assert "<img src=x" in tab.locator(".xtick").first.text_content()
        assert tab.eval_on_selector(".chilpan-picture", "image => image.naturalWidth") > 200
        ground = "getComputedStyle(document.querySelector('.main-svg')).backgroundColor"
        assert tab.evaluate(ground) == "rgb(255, 255, 255)"
        go_dark(tab)
        tab.wait_for_function(f"{ground} == getComputedStyle(document.body).backgroundColor")
        assert tab.evaluate(ground) != "rgb(255, 255, 255)"
        on_paper = f"dispatchEvent(new Event('beforeprint')), {ground}"  # a browser does not wait
        assert tab.evaluate(on_paper) == "rgb(255, 255, 255)"
        tab.evaluate("dispatchEvent(new Event('afterprint'))")
        tab.wait_for_function(f"{ground} != 'rgb(255, 255, 255)'")
    assert sorted(re.findall(r"/(plotly|bokeh)[\w-]*\.js", " ".join(asked))) == ["bokeh", "plotly"]


def test_outputs_work_after_instant_navigation_and_in_sliders(built, tab):
    with visiting(built, tab, "plain/") as asked:
        tab.wait_for_load_state("networkidle")
        assert not re.search("plotly|bokeh|charts.js", " ".join(asked))
        tab.evaluate("window.stayed = true")
        tab.click("article a:text('More')")
        tab.wait_for_function("document.querySelector('.anim-slider')?.value > 0")
        assert tab.locator(".animation").count() == 2 and not tab.locator(".chilpan-figure").count()
        assert tab.eval_on_selector(".simpletable td", "c => getComputedStyle(c).padding") != "0px"
        tab.locator(".chilpan-control input").fill("2")
        tab.wait_for_selector(".chilpan-stage b:text('3')")
        tab.click("article a:text('Plain')")
        tab.click("article a:text('Charts')")
        tab.wait_for_selector(".chilpan-stage .gtitle:text('Bars 4')")
        tab.locator(".chilpan-control input").fill("0")
        tab.wait_for_selector(".chilpan-stage .gtitle:text('Bars 3')")
        assert tab.evaluate("window.stayed")


def test_a_notebook_holds_its_charts(built, tab):
    cells = outputs.code_cells(read_notebook(built.root / "site/downloads/charts.ipynb"))
    data = [output.get("data") for cell in cells for output in cell.outputs]
    assert data[0]["application/vnd.plotly.v1+json"]["data"][0]["x"][0] == NASTY
    (script,) = (built.root / "site/assets/chilpan").glob("bokeh-*.js")
    tab.route("**/*", lambda route: route.fulfill(path=script))  # in place of Bokeh's host
    tab.set_content(data[2]["text/html"] + data[3]["text/html"])
    tab.wait_for_function("window.Bokeh?.documents.filter(d => d.is_idle).length == 2")
    assert tab.locator(".bk-Figure").count() == 2 and not tab.evaluate("window.hacked")


def test_too_many_displays_and_a_broken_repr_fail_the_build(site):
    code = "class Broken:\n    def _repr_html_(self):\n        return 1 / 0"
    log = site.lesson(code, "`{show} while True: display('x' * 10**5)`\n\n`{show} Broken()`").fail()
    assert "over the limit of 5,000,000 bytes" in log
    assert "ZeroDivisionError" in log and "lesson.py:3" in log


def test_a_later_build_gives_the_same_bytes_and_notes(built):
    first = built.files()
    for name in ("kinds", "charts"):
        built.edit(f"lessons/{name}.py", "NASTY =", "assert True\nNASTY =")
    again = built.build()
    assert again.count == 2
    second = built.files()
    assert all(second[name] == first[name] for name in ["kinds/index.html", "charts/index.html"])
    for log in (built.first.log, again.log):
        assert log.count("pip install vl-convert-python") == 1
        assert log.count("can only be shown as") == 1
        assert "`(n for n in [])` can only be shown as <generator object <genexpr>>" in log
    ids = [element["id"] for element in built.article("more").select("[id]")]
    assert len(ids) == len(set(ids)) and not re.search("[0-9a-f]{32}", " ".join(ids))


@pytest.mark.parametrize("projection", [None, "3d"])
def test_a_figure_that_is_drawn_once_is_what_savefig_gives(projection):
    def crowded():
        figure = matplotlib.figure.Figure(layout="constrained", dpi=90)
        left, right = figure.add_subplot(121), figure.add_subplot(122, projection=projection)
        figure.colorbar(left.imshow([[0, 1], [2, 3]]))
        right.plot([0, 1], [0, 1], label="Line", animated=True)
        right.scatter([0, 1], [1, 0], rasterized=True)
        figure.legend(loc="outside upper center")
        return figure

    figure, saved = crowded(), io.StringIO()
    canvas = figure.canvas
    with matplotlib.rc_context({"svg.hashsalt": "same"}):
        crowded().savefig(saved, format="svg", dpi=200, metadata={"Date": None})
        assert figures.as_saved(figure) == saved.getvalue()
    assert figure.canvas is canvas and figure.dpi == 90
