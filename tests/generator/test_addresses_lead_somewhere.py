"""Links in pages and notebooks, wherever the site is put and whatever moves its pages."""

import http.client
import importlib.util
import json
import os
import re
import shutil
import subprocess
import sysconfig
from urllib.parse import urldefrag, urljoin, urlsplit

import pytest

from tests.sites import Site, hosted, parse

URL = "https://example.org/c/"
LESSON = "def double(n): return 2 * n"
STEPS = "`{source} double`\n\n`{slider} print('Twice:', double(n)) for n in [1, 2, 3]`"
POST = "---\ndate: 2024-01-02\ncategories: [{0}]\n---\n# {0}\n"


def prose(data):
    cells = json.loads(data)["cells"]
    return "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "markdown")


def alternates(soup, selector="link[hreflang]"):
    return {link["hreflang"]: link["href"] for link in soup.select(selector)}


def course(root, links="", **config):
    site = Site(root, ["en", "ko"], **config)
    site.write("lessons/lesson.py", LESSON)
    site.write("docs/week 1/a (1).png", "")
    for code in ("en", "ko"):
        site.write(f"docs/{code}/index.md", "# Home")
        site.write(f"docs/{code}/week 1/notes.md.md", "# Notes {#top}")
        site.page(f"{code}/week 1/Lesson", f"# Lesson\n\n{links.replace('STEPS', STEPS)}")
    return site


LINKS = """[home](../index.md) [titled](notes.md.md?q=1#top 'A "title"') [here](#lesson)
[![nested](<a (1).png>)](../week%201/notes.md.md) ![spaced](a (1).png "Title")
[full][The  Notes], [the notes][] and [the notes]; [out][web] [not a link] `[code](a.md)`
[rooted](/index.md) <a href="UP../">raw</a> <img alt="raw" src='UPa%20(1).png'>

STEPS

[the notes]: notes.md.md#top "Defined"
[web]: https://example.com/a_(b)
"""


@pytest.mark.parametrize("directories, absolute", [(True, "info"), (False, "relative_to_docs")])
def test_a_notebook_links_where_its_page_does(tmp_path, directories, absolute):
    mistune = pytest.importorskip("mistune", reason="nbconvert's Markdown stands for Jupyter's")
    site = course(
        tmp_path,
        LINKS.replace("UP", "../" * directories),
        site_url=URL,
        use_directory_urls=directories,
        validation={"absolute_links": absolute},
    )
    site.build()

    def targets(soup, base=""):
        return [
            (urljoin(base, tag.get("href") or tag["src"]).replace(" ", "%20"), tag.get("title"))
            for tag in soup.select("a, img")
            if "chilpan-links" not in tag.parent.get("class", "")
        ]

    for prefix in ("", "ko/"):
        files, page = site.files(), "Lesson/index.html" if directories else "Lesson.html"
        article = parse(files[f"{prefix}week 1/{page}"]).article
        expected = targets(article, f"{URL}{prefix}week%201/{page.removesuffix('index.html')}")
        text = prose(files[f"{prefix}downloads/week 1/Lesson.ipynb"])
        assert targets(parse(mistune.html(text))) == expected and len(expected) == 13
        assert "[not a link] `[code](a.md)`" in text


def test_without_a_site_url_a_notebook_keeps_only_the_words(tmp_path):
    site = course(tmp_path, LINKS.replace("UP", "../"))
    site.build()
    text = prose(site.files()["downloads/week 1/Lesson.ipynb"])
    assert "home titled here\nnested spaced\nfull, the notes and the notes; [out](https:" in text
    assert 'rooted <a>raw</a> <img alt="raw">' in text


def test_a_served_notebook_follows_a_page_that_moves(tmp_path):
    site = Site(tmp_path, plugins=["blog"])
    site.lesson(LESSON, f"[post](blog/posts/a.md)\n\n{STEPS}")
    site.write("docs/blog/index.md", "# Blog")
    site.write("docs/blog/posts/a.md", POST.format("Walrus"))
    with site.serving() as server:
        assert f"({server.url}blog/2024/01/02/walrus/)" in server.get("downloads/index.ipynb")
        site.edit("docs/blog/posts/a.md", "# Walrus", "# Seal")
        server.shows("Seal", "blog/")
        assert f"({server.url}blog/2024/01/02/seal/)" in server.get("downloads/index.ipynb")


@pytest.mark.skipif(
    not (importlib.util.find_spec("mike") and shutil.which("git")), reason="it needs mike and Git"
)
def test_mike_puts_the_version_before_the_language(tmp_path):
    def git(*arguments):
        return subprocess.check_output(["git", *arguments], cwd=tmp_path, encoding="utf-8")

    site = course(tmp_path, "[home](../index.md)\n\nSTEPS", site_url=URL)
    git("init", "-q")
    git("config", "user.name", "Author")
    git("config", "user.email", "author@example.org")
    git("commit", "-q", "--allow-empty", "-m", "Start")
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    mike = "import sys, mike.driver; sys.exit(mike.driver.main())"
    ran = site.run("python", "-c", mike, "deploy", "1.0", PATH=path)
    assert ran.status == 0, ran.log
    for code, prefix in (("en", "1.0/"), ("ko", "1.0/ko/")):
        home = parse(git("show", f"gh-pages:{prefix}index.html"))
        assert home.select_one("link[rel=canonical]")["href"] == URL + prefix
        assert alternates(home) == {"en": f"{URL}1.0/", "ko": f"{URL}1.0/ko/"}
        notebook = git("show", f"gh-pages:{prefix}downloads/week 1/Lesson.ipynb")
        assert f"[home]({URL}{prefix})" in notebook
        lost = parse(git("show", f"gh-pages:{prefix}404.html"))
        assert alternates(lost, "a[hreflang]")[code] == f"/c/{prefix}"
    assert "staging" not in git("ls-tree", "-r", "--name-only", "gh-pages")


@pytest.fixture(scope="module")
def on_pages(tmp_path_factory):
    """A course with a blog, whose posts take their addresses from their titles."""
    root = tmp_path_factory.mktemp("pages")
    views = ["mkdocs-jupyter"] * bool(importlib.util.find_spec("mkdocs_jupyter"))
    with hosted(root / "site", "/Course/") as url:
        links = "[post](../blog/posts/a.md) ![figure](<a (1).png>)\n\nSTEPS"
        site = course(root, links, site_url=url, plugins=["blog", *views])
        for code, title in (("en", "Hello"), ("ko", "안녕")):
            site.write(f"docs/{code}/blog/index.md", "# Blog")
            site.write(f"docs/{code}/blog/posts/a.md", POST.format(title))
            draft = "---\ndraft: true\n" if code == "ko" else "---\n"
            site.write(f"docs/{code}/blog/posts/b.md", draft + POST.format("Soon")[4:])
        site.build()
        yield site, url


def get(url):
    """Without following redirects."""
    parts = urlsplit(url)
    connection = http.client.HTTPConnection(parts.netloc)
    connection.request("GET", parts.path.replace(" ", "%20"))
    with connection.getresponse() as reply:
        return reply.status, reply.read()


def test_the_server_behaves_as_github_pages_does(on_pages):
    site, url = on_pages
    statuses = {"ko/": 200, "ko": 301, "ko/index": 200, "KO/": 404, "assets/": 404, "ko/no": 404}
    assert {path: get(url + path)[0] for path in statuses} == statuses
    assert get(f"{url}ko/no")[1] == site.files()["404.html"]
    assert get(url.lower())[0] == 404


def test_everything_resolves_under_a_sub_path(on_pages):
    _, root = on_pages
    reached, ahead = set(), {root + name for name in ("404.html", "sitemap.xml", "ko/sitemap.xml")}
    while ahead:
        reached.add(url := ahead.pop())
        status, body = get(url)
        assert status == 200 and url.startswith(root), url
        links = []
        if url.endswith(".xml"):
            links = re.findall("<loc>(.*?)</loc>", body.decode())
        elif url.endswith(".ipynb"):
            links = re.findall(r"\]\((\S+)\)", prose(body))
        elif url.endswith(".css"):
            links = re.findall(r"""url\(["']?([\w./-]+)["']?\)""", body.decode())
        elif url.endswith(("/", ".html")):
            for tag in parse(body).find_all():
                links += filter(None, [tag.get("href"), tag.get("src")])
                links += json.loads(tag.get("data-frames", "[]"))
                links += json.loads(tag.get("data-chilpan-pages", "{}")).values()
        found = {urldefrag(urljoin(url, link)).url for link in links}
        ahead |= {each for each in found if urlsplit(each)[1] == urlsplit(root)[1]} - reached
    assert len([url for url in reached if "/frames/" in url]) == 6
    assert len([url for url in reached if url.endswith(".ipynb")]) == 2


def test_the_switch_reaches_a_post_by_its_translated_title(on_pages):
    site, url = on_pages
    posts = {"en": "blog/2024/01/02/hello/", "ko": "ko/blog/2024/01/02/%EC%95%88%EB%85%95/"}
    expected = {code: url + path for code, path in posts.items()}
    for address in expected.values():
        page = parse(get(address)[1])
        assert alternates(page) == expected
        switch = alternates(page, "a[hreflang]")
        assert {code: urljoin(address, link) for code, link in switch.items()} == expected
    only_english = site.soup("blog/2024/01/02/soon")
    assert list(alternates(only_english)) == ["en"]
    assert alternates(only_english, "a[hreflang]")["ko"] == "../../../../../ko/"


@pytest.mark.parametrize(
    "plugin", ["offline", {"group": {"enabled": True, "plugins": ["offline"]}}]
)
def test_an_offline_site_works_from_files(tmp_path, tab, plugin):
    site = course(tmp_path, "STEPS", plugins=[plugin], extra={"polyfills": ["iframe-worker.js"]})
    # In place of the script that the plugin would take from another host.
    site.write("docs/iframe-worker.js", "Worker = class extends EventTarget { postMessage() {} }")
    site.edit("docs/ko/week 1/Lesson.md", "# Lesson", "# 수업")
    site.write("docs/ko/labels.yml", "'Twice: {n}': '두 배: {n}'")
    site.build()
    root = (tmp_path / "site").as_uri()
    tab.goto(f"{root}/week%201/Lesson.html")
    for language, prefix in (("ko", "ko/"), ("en", "")):
        tab.hover(".md-select button")
        tab.click(f".md-select__link[hreflang={language}]")
        tab.wait_for_url(re.compile(re.escape(f"{root}/{prefix}week%201/Lesson.html")))
        tab.get_by_role("slider").press("ArrowRight")
        tab.locator(".chilpan-stage", has_text=": 6").wait_for()
