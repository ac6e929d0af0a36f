"""A file that an output names is published if it is shared, and follows its edits."""

import json
from urllib.parse import unquote, urljoin

import pytest

from tests.sites import Site, parse

LESSON = """
from pathlib import Path
from IPython.display import HTML, FileLink, Markdown, Video

def picture(number):
    return HTML(f'<img src="media/그림 {number}.svg?v=1">')
"""
PAGE = """
    `{show} Video(Path("media/clip.mp4").resolve())`

    `{show} FileLink("media/table.csv")`

    `{show} Markdown("![](media/prose.svg)")`

    `{slider} picture(n) for n in [1, 2, 3]`
"""
REFUSED = """
    `{show} Video("private.mp4", embed=False)`

    `{show} HTML('<img src="media/gone.png"><img src="../outside.png"><a href="../">Home</a>')`

    `{show} HTML('<img src="../logo.svg"><img src="data:,"><a href="other.html#top">Other</a>')`
"""
FILES = ["clip.mp4", "table.csv", "prose.svg", "그림 1.svg", "그림 2.svg", "그림 3.svg"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = Site(
        tmp_path_factory.mktemp("files") / "course",
        languages=["en", "ko"],
        options={"share": ["media/", "lessons/"]},
        plugins=[{"mkdocs-jupyter": {"include": ["*.ipynb"], "ignore": ["*.md"]}}],
    )
    for name in FILES:
        site.write(f"media/{name}", f"first {name}")
    for name in ("private.mp4", "../outside.png"):
        site.write(name, "not for readers")
    site.write("docs/en/logo.svg", "")
    site.write("lessons/lesson.py", LESSON)
    site.page("en/unit/shown", PAGE)
    site.page("en/refused", REFUSED)
    site.first = site.build()
    return site


def fetched(files, url):
    """What is at the addresses in a page's outputs, and in its slider's frames."""

    def get(address):
        return files[unquote(urljoin(url, address).partition("?")[0])].decode()

    article = parse(get("index.html")).article
    frames = [
        parse(get(address))
        for control in article.select("[data-frames]")
        for address in json.loads(control["data-frames"])
    ]
    found = (each for part in [article, *frames] for each in part.select(".chilpan-rich *"))
    return {get(address) for each in found if (address := each.get("src") or each.get("href"))}


def assert_shows(built, version):
    files, expected = built.files(), {f"{version} {name}" for name in FILES}
    for language in ("", "ko/"):
        assert fetched(files, f"{language}unit/shown/") == expected
        assert fetched(files, f"{language}lesson-notebooks/unit/shown/") == expected


def test_shared_files_show_and_follow_their_edits(built):
    assert_shows(built, "first")
    assert built.build().count == 0  # the pages are stored ones
    assert_shows(built, "first")
    for name in FILES:
        built.edit(f"media/{name}", "first", "later")
    built.build()
    assert_shows(built, "later")


def test_the_notebook_carries_them(built):
    (line,) = (line for line in built.first.log.splitlines() if "the notebooks publish" in line)
    assert all(f"media/{name}" in line for name in ("clip.mp4", "prose.svg", "그림 2.svg"))


def test_other_files_are_not_published_and_every_build_says_why(built):
    for log in (built.first.log, built.build().log):
        told = [line.partition(" lacks ")[2] for line in log.splitlines() if " lacks " in line]
        outside, gone, private = told
        assert outside.startswith("../outside.png") and "outside the project" in outside
        assert gone.startswith("media/gone.png: there is no such file")
        assert private.endswith("add to `share`: [private.mp4]")
    assert not any(b"not for readers" in data for data in built.files().values())


def test_serve_follows_a_file_that_no_code_names(tmp_path):
    site = Site(tmp_path, options={"share": ["*.svg"]})
    site.write("a.svg", "first")
    site.lesson("from IPython.display import HTML", "`{show} HTML(f'<img src={chr(97)}.svg>')`")
    with site.serving() as server:
        server.shows("first", "assets/shared/a.svg")
        site.edit("a.svg", "first", "later")
        server.shows("later", "assets/shared/a.svg")
