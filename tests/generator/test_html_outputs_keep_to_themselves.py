"""Data stays text, and an output's HTML neither changes the page nor is changed by the theme."""

import pandas as pd
import pytest
from markupsafe import Markup
from statsmodels.formula.api import ols

from chilpan.worker.display.bundles import bundle_of
from tests.sites import Site, hosted, parse

TAG = "<s>R&D"
BREAKERS = [
    '<iframe src="about:blank" />',
    *("<div><b><table><tr><td>open", "</section></div></article></main>stray", "<!-- open"),
    *("<plaintext><i>", "<textarea>", "<select><option>", "<svg><g>", "<template>", "<noscript>"),
    *("<script>1", "<script><!--<script>", "<style>p {", '<a href="#', "<xmp><i>", "<title>"),
    '<base href="/elsewhere/"><meta http-equiv="refresh" content="0; url=/elsewhere/">',
    '<link rel="stylesheet" href="data:text/css,.md-main .md-typeset {font-size: 1px}">',
    '<body hidden><div style="position: fixed; inset: 0; background: white">over</div>',
    "<style>} p, a { color: red } @media screen { html body, * { visibility: hidden } }</style>",
]
OWN = """<style>:root { --ink: rgb(1, 2, 3) } body { color: var(--ink) } p { margin: 7px }</style>
<p id="own">a</p><ul><li>b</li></ul><details><summary>c</summary></details><h2>d</h2>
<blockquote><code>e</code><kbd>f</kbd></blockquote><iframe width="120" height="40"></iframe>"""
LESSON = f"""
import pandas as pd
import xarray as xr
from IPython.display import HTML, Markdown
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

BREAKERS, OWN = {BREAKERS!r}, {OWN!r}
df = pd.DataFrame({{"a": ["R&D"]}})
dataset = xr.Dataset({{"heat": ("x", [1.5, 2.5], {{"unit": "K"}})}}, {{"x": [1, 2]}})
model = make_pipeline(StandardScaler(), Ridge()).fit([[0], [1]], [0, 1])
"""


def cells(value):
    soup = parse(bundle_of(value)[0]["text/html"])
    assert not soup.select("s, script")
    return [cell.get_text().strip() for cell in soup.select("th, td")], soup


def test_a_stylers_labels_and_cells_stay_text():
    labels = pd.Index([TAG], name="<s>name")
    frame = pd.DataFrame({"<unk>": ["<script>1</script>"], "b": [[TAG]]}, labels)
    expected = {TAG, "<s>name", "<unk>", "<script>1</script>", repr([TAG])}
    for styler in (frame.style, frame.style.format(precision=1), frame.style.concat(frame.style)):
        assert expected <= set(cells(styler)[0])
        assert TAG in styler.to_string()


@pytest.mark.parametrize(
    ("value", "options", "text", "is_bold"),
    [
        (TAG, {"formatter": "<b>{}</b>"}, TAG, True),
        ("<", {"formatter": "<b>{}</b>"}, "<", True),
        ('"><s>', {"formatter": '<b title="{0}">{0}</b>'}, '"><s>', True),
        (TAG, {"formatter": "<b>{}</b>", "escape": "html"}, TAG, True),
        (TAG, {"formatter": str.upper}, TAG.upper(), False),
        (TAG, {"formatter": {TAG: "<s>start"}.__getitem__}, "<s>start", False),
        ([TAG, "b"], {"formatter": " ".join}, f"{TAG} b", False),
        (1.5, {"formatter": lambda number: f"<b>{number:.2f}</b>"}, "1.50", True),
        (Markup("<b>meant</b>"), {}, "meant", True),
    ],
)
def test_a_formatters_html_is_told_from_the_data(value, options, text, is_bold):
    texts, soup = cells(pd.DataFrame({"a": [value]}, dtype=object).style.format(**options))
    assert (texts[-1], bool(soup.b)) == (text, is_bold)


def test_a_category_in_a_regressions_summary_stays_text():
    data = pd.DataFrame({"y": [1, 3, 2, 5, 4, 7, 6, 9], "word": ["<a>", TAG] * 4})
    fit = ols("y ~ word", data).fit()
    for summary in (fit.summary(), fit.summary2(), fit.summary().tables[1]):
        assert f"word[T.{TAG}]" in cells(summary)[0] and TAG in str(summary)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("html"))
    breakers = "".join(f"`{{output}} HTML(BREAKERS[{n}])`\n\n" for n in range(len(BREAKERS)))
    prose = '`{output} Markdown("</div></div><details><table>")`\n\n'
    site.lesson(LESSON, f"{breakers}{prose}`{{output}} HTML(OWN)`\n\nThe end.\n{{#end}}")
    shown = ["dataset", "model", "df", "print(df.style.to_string(), df.style.to_latex())"]
    site.page("libraries", "\n\n".join(f"`{{output}} {each}`" for each in shown))
    site.build()
    with hosted(site.root / "site") as site.home:
        yield site


def style(tab, selector, name):
    return tab.eval_on_selector(selector, f"element => getComputedStyle(element).{name}")


def test_a_stylers_text_forms_are_plain_pythons(built):
    assert built.article("libraries").select_one(".chilpan-text").text.count("R&D") == 2


def test_no_output_reaches_the_rest_of_the_page(built, tab):
    tab.goto(built.home)
    assert tab.evaluate("Boolean(window.document$) && document.baseURI") == built.home
    assert tab.locator("article > div > .chilpan").count() == len(BREAKERS) + 2
    tab.click("article > p#end", timeout=2000)  # so it is visible, and nothing lies over it
    assert style(tab, "#end", "color") == style(tab, "article", "color")
    assert style(tab, "#end", "marginTop") == style(tab, "#end", "fontSize") == "16px"


def test_an_output_is_laid_out_as_on_a_blank_page(built, tab):
    look = """() => [...document.querySelectorAll("#own, #own ~ *, #own ~ * *")].map((element) => {
        const style = getComputedStyle(element), icon = getComputedStyle(element, "::before");
        return [style.display, style.color, style.margin, style.padding, style.border,
            style.backgroundColor, style.fontWeight, icon.content, element.width && style.height];
    })"""
    tab.goto(built.home)
    in_page = tab.evaluate(look)
    tab.set_content(f'<!doctype html><div style="font-size: 14px">{OWN}</div>')
    assert in_page == tab.evaluate(look) and len(in_page) == 10


@pytest.mark.parametrize("scheme", ["default", "slate"])
def test_xarray_and_scikit_learn_open_and_follow_the_theme(built, tab, scheme):
    tab.goto(f"{built.home}libraries/")
    palette = next((built.root / "site/assets/stylesheets").glob("palette*.css"))
    tab.add_style_tag(path=palette)
    tab.evaluate(f"document.body.dataset.mdColorScheme = '{scheme}'")
    assert style(tab, ".xr-sections", "display") == "grid"
    assert not tab.is_visible(".xr-text-repr-fallback")
    tab.click(".xr-var-item:has-text('heat') label[title*='attributes']")
    assert tab.is_visible("dt:has-text('unit')")
    tab.click("label:has-text('Ridge')")
    tab.click(".sk-estimator:has-text('Ridge') summary:has-text('Parameters')")
    assert tab.is_visible("td.param:has-text('alpha')")
    assert style(tab, ".xr-obj-type", "color") == style(tab, "h1", "color")
    paper = style(tab, "body", "backgroundColor")
    assert style(tab, ".sk-dashed-wrapped", "backgroundColor") == paper
    assert tab.locator(".md-typeset__table td").last.text_content() == "R&D"  # the site's look


def test_a_build_with_no_html_output_loads_no_parser(site):
    log = site.lesson("", "`{show} 1`").build(PYTHONPROFILEIMPORTTIME="1").log
    assert "chilpan.render.outputs" in log and "turbohtml" not in log and "tinycss2" not in log
