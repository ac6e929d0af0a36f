import subprocess
import sysconfig

import pytest

from chilpan.read.directives import VERBS
from tests.sites import EXTENSIONS, WINDOWS, Site


@pytest.fixture
def starter(site):
    site.root = site.root.parent / "new"
    site.root.mkdir()
    assert site.run("chilpan", "new", ".").status == 0
    return site


def test_a_new_course_works_at_once(starter):
    starter.build()
    assert "비용은" in starter.article("ko").svg.get_text()
    page = (starter.root / "docs/en/index.md").read_text("utf-8")
    assert all(f"`{{{verb}}} " in page for verb in set(VERBS) - {"cell"})
    assert starter.article("ko").select(".chilpan-quiz input") and "[x]" not in starter.text("ko")
    assert "2 passed" in starter.run("pytest").log
    assert starter.run("chilpan", "translations").status == 0


def test_new_overwrites_nothing(site):
    before = sorted(site.root.rglob("*")), (site.root / "mkdocs.yml").read_text("utf-8")
    ran = site.run("chilpan", "new", ".")
    assert ran.status == 1 and "mkdocs.yml" in ran.log
    assert (sorted(site.root.rglob("*")), (site.root / "mkdocs.yml").read_text("utf-8")) == before


@pytest.mark.parametrize("command", ["new", "translations", "clean"])
def test_every_command_has_help(site, command):
    assert f"Usage: chilpan {command}" in site.run("chilpan", command, "--help").log


@pytest.mark.skipif(WINDOWS, reason="an install for Wine has no scripts")
def test_the_installed_script_works():
    script = f"{sysconfig.get_path('scripts')}/chilpan"
    assert b"Usage: chilpan" in subprocess.check_output([script, "--help"])


def test_gh_deploy_publishes_both_languages_and_nothing_private(starter, tmp_path):
    def git(*arguments):
        done = subprocess.run(["git", *arguments], cwd=starter.root, capture_output=True)
        assert done.returncode == 0 or arguments[0] == "grep", done.stderr
        return done.stdout.decode()

    git("init", "--bare", tmp_path / "remote.git")
    git("init")
    git("config", "user.name", "Test")
    git("config", "user.email", "test@example.org")
    git("remote", "add", "origin", tmp_path / "remote.git")
    git("add", ".")
    git("commit", "-m", "Start")
    assert starter.run("mkdocs", "gh-deploy", "--strict").status == 0
    published = git(
        "--git-dir", tmp_path / "remote.git", "ls-tree", "-r", "--name-only", "gh-pages"
    ).split()
    assert {"index.html", "ko/index.html", "ko/downloads/index.ipynb"} <= set(published)
    assert not [name for name in published if name.endswith((".py", ".yml")) or "cache" in name]
    assert "index.html" in git("grep", "-l", "best_slope", "gh-pages")
    assert not git("grep", "-lF", str(tmp_path), "gh-pages")


def test_it_joins_an_existing_material_site(tmp_path):
    usual = "betterem caret details emoji highlight inlinehilite keys mark smartsymbols snippets"
    extensions = [*EXTENSIONS, "footnotes", "md_in_html", *(f"pymdownx.{n}" for n in usual.split())]
    site = Site(
        tmp_path, plugins=["mkdocstrings"], markdown_extensions=extensions, use_directory_urls=False
    )
    site.write("part.md", "Included `{value} step() + 1`")
    site.write("docs/old.md", "# Old\n\nUse `{values} here` and `#!python x = 1`.")
    site.lesson(
        'def step():\n    """Gives $x^2$."""\n    return 41',
        '::: lessons.lesson.step\n\n--8<-- "part.md"\n\n'
        "See [it][lessons.lesson.step][^1]\n\n[^1]: `{value} step()`",
    ).build()
    article = site.article()
    assert (
        "Included 42" in article.get_text() and "41" in article.select_one(".footnote").get_text()
    )
    assert article.select_one(".doc-contents math") and article.select_one("a.autorefs")
    assert b"{values} here" in site.files()["old.html"]
