"""A two-language site under /course/, in a real browser."""

import re
from urllib.parse import urljoin

import pytest

from tests.sites import Site, hosted

FILLER = "\n\ntext" * 60
KOREAN = {
    "norm": "입력의 정규화를 배웁니다.",
    "descent": "경사하강법으로 내려갑니다.",
    "spaced": "경사 하강법을 씁니다.",
    "matrix": "혼동 행렬을 읽습니다.",
    "threshold": "임곗값이 중요합니다. `one_hot`",
    "other": "결과와 결정은 상관없습니다.",
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosted")
    with hosted(folder / "site", "/course/") as url:
        site = Site(folder, languages=["en", "ko"], site_url=url)
        site.write(
            "lessons/lesson.py",
            "import matplotlib.pyplot as plt\n"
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
        for name, text in KOREAN.items():
            site.write(f"docs/ko/{name}.md", f"# 쪽\n\n{text}")
            site.write(f"docs/en/{name}.md", "# Page\n\nEnglish on 정규화를 and `one_hot`.")
        site.build()
        yield url


def search(tab, url, query):
    tab.goto(url)
    tab.fill(".md-search__input", query)
    tab.press(".md-search__input", "End")  # Material searches when a key comes up
    tab.locator(".md-search-result__link").first.wait_for()
    return tab.eval_on_selector_all(".md-search-result__link", "all => all.map(a => a.pathname)")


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
    ],
)
def test_korean_search(course, tab, query, pages):
    links = search(tab, f"{course}ko/", query)
    assert set(links) == {f"/course/ko/{page}/" for page in pages}


def test_english_search_finds_only_english(course, tab):
    links = search(tab, course, "one_hot")
    assert not [link for link in links if "/ko/" in link]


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
    assert len(listed) == len(KOREAN) + 2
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
