"""A two-language site under /course/, in a real browser."""

import re
from urllib.parse import urljoin

import pytest

from chilpan.plugin.plain_math import as_line
from chilpan.render.math import typeset
from tests.searching import Search
from tests.sites import Site, hosted

FILLER = "\n\ntext" * 60
KOREAN = {
    "norm": "입력의 정규화를 배웁니다.",
    "descent": "경사하강법으로 내려갑니다.",
    "spaced": "경사 하강법을 씁니다.",
    "matrix": "혼동 행렬을 읽습니다.",
    "threshold": "임곗값이 중요합니다. `one_hot`",
    "other": "결과와 결정은 상관없습니다.",
    "final": "데이터셋은 드롭아웃과 무관합니다. ROC 곡선을 그립니다.",
    "halves": "혼동하기 쉬운 곡선, 로지스틱.",
    "layer": "**층** 하나가 로짓을 냅니다.",
    "fit": "과대적합을 봅니다.",
    "folds": "교차 검증으로 자료의 누수를 막습니다. Two hidden layers.",
    "joined": "교차검증은 자료 누수와 다릅니다. One hidden layer.",
    "apart": "교차 엔트로피를 검증 자료로 잽니다. 누수는 없습니다. A layer is hidden.",
    "formula": r"기울기 $\hat y_i = \frac{1}{1 + e^{-z}} < \sqrt{2}$에서 $z$를 구합니다.",
}
MENTIONS = """
# Mentions

## Imports {#imports}

```python
from steps import one_hot, sigmoid, GradientTape
```

## A sigmoid again, and more cross-entropy {#again}

The sigmoid of a logit, a sigmoid, a logit, `one_hot`, `one_hot`, cross-entropy, an epoch, an epoch.

## Cross-validation {#half}

Cross, cross, cross.
"""
EXPLAINS = """
# Steps

## Bend the line {#bend}

The **sigmoid** takes a **logit**.

## Labels {#labels}

`{source} one_hot`

## Cross-entropy {#cost}

It is the cost.

## Record {#record}

Use `tf.GradientTape`.

## Once through {#pass}

That is an epoch.

## Recap {#recap}

Remember the **sigmoid**, for the sigmoid matters.
"""
GLOSSARY = "# Glossary\n\n| Term | Meaning |\n|---|---|\n| **{}**<br>{} | [See]({}) |"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    with hosted(folder / "site", "/course/") as url:
        palette = [
            {"scheme": scheme, "toggle": {"icon": "material/brightness-6", "name": f"Not {scheme}"}}
            for scheme in ("default", "slate")
        ]
        theme = {"name": "material", "font": False, "palette": palette}
        site = Site(folder, languages=["en", "ko"], site_url=url, theme=theme)
        site.write(
            "lessons/lesson.py",
            "import matplotlib.pyplot as plt\n"
            "def one_hot(label): return [label == 0, label == 1]\n"
            "def plot(n): plt.figure(figsize=(4, 1 + n)).gca().set_title(f'Frame {n}')",
        )
        site.write("docs/ko/labels.yml", "'Frame {n}': '장면 {n}'\nsize: 크기")
        slider = "`{slider} plot(size) for size in [1, 2, 3]`\n\nBelow"
        for code, titles in (("en", "ABC"), ("ko", "가나다")):
            site.write(f"docs/{code}/index.md", "# Home")
            site.page(
                f"{code}/deep/long",
                f"# {titles[0]}\n\n{slider}"
                + "".join(f"{FILLER}\n\n## {t}" for t in titles[1:])
                + FILLER,
            )
        names = ["핵", "상피 세포 크기", "iiiiiiii", "WWWWWWWW", "a long value " * 6]
        site.page("en/names", f"# Names\n\n`{{slider}} 'Shows ' + name for name in {names[:4]}`")
        site.page("en/longer", f"# Names\n\n`{{slider}} 'Shows ' + name for name in {names}`")
        for name, text in KOREAN.items():
            site.write(f"docs/ko/{name}.md", f"# 쪽\n\n{text}")
            site.write(f"docs/en/{name}.md", "# Page\n\nEnglish on `one_hot`.")
        site.write("docs/en/other.md", "# Page\n\nEnglish on 정규화를.")
        site.write("docs/en/mentions.md", MENTIONS)
        site.page("en/steps", EXPLAINS)
        site.write("docs/en/glossary.md", GLOSSARY.format("epoch", "sweep", "steps.md#pass"))
        site.write("docs/ko/glossary.md", GLOSSARY.format("과대적합", "과적합, 오버피팅", "fit.md"))
        site.build()
        yield url


@pytest.fixture(scope="module")
def search(course, browser):
    with browser.new_context() as context:
        yield {
            "en": Search(context.new_page(), course),
            "ko": Search(context.new_page(), f"{course}ko/"),
        }


@pytest.mark.parametrize(
    "query, pages",
    [
        ("정규화가", {"norm"}),
        ("하강법", {"descent", "spaced"}),
        ("혼동행렬", {"matrix"}),
        ("혼동행렬은", {"matrix"}),
        ("경사하강법", {"descent", "spaced"}),
        ("임계값", {"threshold"}),
        ("결과", {"other"}),
        ("one_hot", {"threshold"}),
        ("one_hot을", {"threshold"}),
        ("ROC곡선", {"final"}),
        ("데이터셋을", {"final"}),
        ("드롭아웃을", {"final"}),
        ("층", {"layer"}),
        ("층에서", {"layer"}),
        ("로짓", {"layer"}),
        ("혼동곡예", set()),
        ("뷁", set()),
        ("교차 검증", {"folds", "joined"}),
        ("교차검증을", {"folds", "joined"}),
        ("자료 누수", {"folds", "joined"}),
        ("자료의 누수가", {"folds", "joined"}),
        ("what are hidden layers", {"folds", "joined"}),
        ("엔트로피 누수", {"folds", "joined", "apart"}),  # no page has these as one term
    ],
)
def test_korean_search(search, query, pages):
    assert set(search["ko"].hits(query)) == {f"{page}/" for page in pages}


@pytest.mark.parametrize(
    "language, query, first",
    [
        ("en", "sigmoid", "steps/#bend"),
        ("en", "what is a logit", "steps/#bend"),
        ("en", "one_hot", "steps/#labels"),
        ("en", "cross-entropy", "steps/#cost"),
        ("en", "Cross entropy", "steps/#cost"),
        ("en", "GradientTape", "steps/#record"),
        ("en", "epoch", "steps/#pass"),
        ("en", "sweep", "steps/#pass"),
        ("en", "+sigmoid -logit -remember", "mentions/#imports"),
        ("ko", "과적합", "fit/"),
        ("ko", "오버피팅이란", "fit/"),
    ],
)
def test_the_explanation_comes_first(search, language, query, first):
    assert search[language].hits(query)[0] == first


def test_a_compound_needs_every_part(search):
    assert search["en"].hits("cross-entropy") == ["steps/#cost", "mentions/#again"]


def test_a_hit_shows_its_formulas(search):
    assert search["ko"].hits("기울기") == ["formula/"]
    hit = search["ko"].tab.locator(".md-search-result__article p")
    assert hit.text_content() == "기울기 y\u0302i = 1/(1+e−z) < √2에서 z를 구합니다."
    assert hit.locator("sub, sup").all_text_contents() == ["i", "−z"]


@pytest.mark.parametrize(
    "tex, line",
    [
        (r"-y \ln p + \ln(x)", "−y ln p + ln(x)"),
        (r"\binom{n}{k} \mathbf{w}", "(n; k)w"),
        (r"\text{<b>}", "&lt;b&gt;"),
    ],
)
def test_a_formula_keeps_its_meaning_in_one_line(tex, line):
    assert as_line(typeset(tex, False)) == line


def test_english_search_finds_only_english(search):
    assert search["en"].hits("정규화") == ["other/"]


@pytest.mark.parametrize(
    "prefix, wrong, title, link",
    [
        ("", "kochi/no", "There is no page at this address", "Go to the home page"),
        ("ko/", "deep/no/?a=1#b", "페이지를 찾을 수 없습니다", "첫 페이지로 가기"),
    ],
)
def test_a_wrong_address_is_answered_in_its_language(course, tab, prefix, wrong, title, link):
    tab.goto(course + prefix + wrong, wait_until="commit")
    tab.get_by_role("heading", name=title).wait_for()
    assert tab.evaluate("location.href") == course + prefix + wrong
    tab.get_by_role("link", name=link).click()
    tab.wait_for_url(course + prefix)


def test_the_switch_keeps_the_theme(course, tab):
    tab.goto(f"{course}deep/long/")
    for language, prefix, old, new in [
        ("ko", "ko/", "default", "slate"),
        ("en", "", "slate", "default"),
    ]:
        tab.get_by_title(f"Not {old}").click()
        tab.hover(".md-select button")
        tab.click(f".md-select__link[hreflang={language}]")
        tab.wait_for_url(f"{course}{prefix}deep/long/*")
        assert tab.get_attribute("body", "data-md-color-scheme") == new


def test_the_switch_keeps_page_and_section(course, tab):
    def switch(language):
        tab.hover(".md-select button")
        tab.click(f".md-select__link[hreflang={language}]")
        tab.wait_for_function(f"document.documentElement.lang == '{language}'")
        return tab.evaluate("decodeURI(location.href)")

    tab.goto(f"{course}deep/long/#b")
    assert switch("ko") == f"{course}ko/deep/long/#나"
    tab.wait_for_load_state()
    tab.evaluate("document.getElementById('다').scrollIntoView(); scrollBy(0, 300)")
    assert switch("en") == f"{course}deep/long/#c"


def test_a_slider_moves_by_key_and_touch_and_the_page_stays(course, browser):
    with browser.new_context(has_touch=True, viewport={"width": 360, "height": 700}) as phone:
        tab, asked = phone.new_page(), []
        tab.on("request", lambda request: asked.append(request.url))
        tab.goto(f"{course}ko/deep/long/", wait_until="networkidle")
        assert not [url for url in asked if "/frames/" in url]
        slider, below = tab.get_by_role("slider", name="크기"), tab.get_by_text("Below")
        place = below.bounding_box()["y"]
        slider.press("ArrowRight")
        tab.get_by_text("장면 3").wait_for()
        assert tab.inner_text(".chilpan-tick") == slider.get_attribute("aria-valuetext") == "3"
        slider.tap(position={"x": 3, "y": 20})
        tab.get_by_text("장면 1").wait_for()
        assert below.bounding_box()["y"] == pytest.approx(place, abs=1)


@pytest.mark.parametrize("page, count", [("names", 4), ("longer", 5)])
@pytest.mark.parametrize("width", [320, 1200])
def test_a_sliders_track_stays_under_the_finger(course, tab, page, count, width):
    tab.set_viewport_size({"width": width, "height": 700})
    tab.goto(f"{course}{page}/")
    slider, tracks = tab.get_by_role("slider"), set()
    for index in range(count):
        slider.fill(str(index))
        tab.locator(".chilpan-stage").get_by_text(slider.get_attribute("aria-valuetext")).wait_for()
        box = slider.bounding_box()
        tracks.add((box["x"], box["width"]))
    assert len(tracks) == 1 and box["width"] > 80
    assert tab.evaluate("document.documentElement.scrollWidth") <= width


def test_a_slider_says_that_it_is_loading_or_could_not(course, tab):
    held = []
    tab.route("**/frames/*", lambda route: held.append(route))
    tab.goto(f"{course}ko/deep/long/")
    slider, status = tab.get_by_role("slider"), tab.locator(".chilpan-waiting")

    def move():
        with tab.expect_request("**/frames/*"):
            slider.press("ArrowRight")
        status.get_by_text("불러오고 있습니다").wait_for()
        assert shown() == ("2", "장면 2")
        return held.pop()

    def shown():
        return tab.inner_text(".chilpan-tick"), tab.get_by_text("장면").text_content()

    move().abort()
    status.get_by_text("불러오지 못했습니다").wait_for()
    assert shown() == ("2", "장면 2") and slider.get_attribute("aria-valuetext") == "2"
    move().continue_()
    tab.get_by_text("장면 3").wait_for()
    assert shown() == ("3", "장면 3") and not status.inner_text()


@pytest.mark.parametrize("before, after", [(360, 740), (1200, 360)])
def test_a_slider_shows_the_whole_figure_at_a_new_width(course, tab, before, after):
    is_whole = """() => {
        const stage = document.querySelector(".chilpan-stage");
        const { width, height } = stage.querySelector("svg").getBoundingClientRect();
        return stage.scrollHeight <= stage.clientHeight && height > 0.9 * width;
    }"""
    tab.set_viewport_size({"width": before, "height": 700})
    tab.goto(f"{course}deep/long/")
    tab.get_by_role("slider").press("ArrowRight")
    tab.get_by_text("Frame 3").wait_for()
    tab.set_viewport_size({"width": after, "height": 700})
    tab.wait_for_function(is_whole, timeout=10_000)


def test_a_slider_and_the_switch_need_no_javascript(course, browser):
    with browser.new_context(java_script_enabled=False) as plain:
        tab = plain.new_page()
        tab.goto(f"{course}deep/long/")
        assert tab.get_by_text("Frame 2").is_visible() and tab.get_by_role("slider").is_disabled()
        for language, prefix in (("ko", "ko/"), ("en", "")):
            tab.hover(".md-select button")
            tab.click(f".md-select__link[hreflang={language}]")
            tab.wait_for_url(f"{course}{prefix}deep/long/")


@pytest.mark.parametrize("prefix, language", [("", "en"), ("ko/", "ko")])
def test_every_address_resolves_under_a_sub_path(course, tab, prefix, language):
    listed = re.findall("<loc>(.*?)</loc>", tab.request.get(f"{course}{prefix}sitemap.xml").text())
    assert len(listed) == len(KOREAN) + 7
    failed = []
    tab.on("response", lambda reply: reply.status < 400 or failed.append(reply.url))
    for page in ("404.html", "", "deep/long/"):
        tab.goto(course + prefix + page, wait_until="networkidle")
        listed += tab.eval_on_selector_all("a[href], link[href]", "all => all.map(a => a.href)")
    ours = {urljoin(url, "#").rstrip("#") for url in listed if "squidfunk" not in url}
    assert not failed + [
        url for url in ours if not (url.startswith(course) and tab.request.get(url).ok)
    ]
    assert tab.get_attribute("html", "lang") == language
    versions = tab.eval_on_selector_all(
        "link[hreflang]", "all => all.map(a => [a.hreflang, a.href])"
    )
    assert versions == [["en", f"{course}deep/long/"], ["ko", f"{course}ko/deep/long/"]]


def test_a_formula_in_a_heading_reads_like_any_other():
    from chilpan.read.spelling import spelled_out

    formula = typeset(r"\frac{1}{2} \sqrt{x^2+1}", False)
    assert as_line(spelled_out(formula)) == as_line(formula) == "1/2 √(x<sup>2</sup> + 1)"
