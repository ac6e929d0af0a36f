"""However a build fails, the last good site stays whole."""

import os
import shutil
import subprocess

import pytest

from tests.sites import Site

HOOK = """
import errno, os
from mkdocs.plugins import event_priority

FAULT, rename = os.environ.get("FAULT"), os.rename

def fail(place):
    if FAULT == place:
        raise RuntimeError(place)

def on_config(config): fail("config")
def on_nav(nav, **_): fail("nav")

def on_post_page(output, config, **_):
    if config.theme["language"] == "ko":
        if FAULT == "full disk": raise OSError(errno.ENOSPC, "No space left on device")
        if FAULT == "ctrl-c": raise KeyboardInterrupt
        if FAULT == "kill": os._exit(9)

@event_priority(-1000)
def on_post_build(config):
    fail(f"post_build {config.theme['language']}")

def faulty_rename(source, target):
    folder, name = os.path.split(source)
    if FAULT == f"open file {os.path.basename(folder)}/{name}":
        raise PermissionError(errno.EACCES, "It is used by another process", str(source))
    if FAULT == f"kill {os.path.basename(folder)}/{name}":
        os._exit(9)
    rename(source, target)

os.rename = faulty_rename
"""


def everything(site):
    folder = site.root / "site"
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def make(root):
    site = Site(root, ["en", "ko"], hooks=["hook.py"])
    site.write("hook.py", HOOK)
    for name in ("en/index", "ko/index", "en/gone"):
        site.write(f"docs/{name}.md", "# First")
    return site


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    site = make(tmp_path_factory.mktemp("published"))
    site.build()
    site.write("site/.git/HEAD", "mine")
    return site


@pytest.fixture
def edited(published, tmp_path):
    site = make(tmp_path)
    shutil.copytree(published.root, tmp_path, dirs_exist_ok=True)
    (tmp_path / "docs/en/gone.md").unlink()
    for name in ("en/index", "ko/index", "en/added"):
        site.write(f"docs/{name}.md", "# Second")
    return site


@pytest.mark.parametrize(
    "fault",
    [
        *("config", "nav", "post_build en", "post_build ko", "full disk", "ctrl-c"),
        *("open file site/ko", "open file new/ko"),
    ],
)
def test_a_fault_changes_nothing(published, edited, fault):
    assert edited.run("mkdocs", "build", FAULT=fault).status != 0
    assert everything(edited) == everything(published)


@pytest.mark.parametrize("page", ["---\ntemplate: none.html\n---\n# Second", "# Second [a](no.md)"])
def test_a_bad_korean_page_changes_nothing(published, edited, page):
    edited.write("docs/ko/index.md", page)
    assert edited.run("mkdocs", "build", "--strict").status != 0
    assert everything(edited) == everything(published)


def test_a_killed_build_is_cleared_away_by_the_next(published, edited):
    assert edited.run("mkdocs", "build", FAULT="kill").status == 9
    assert everything(published).items() <= everything(edited).items()
    edited.write("docs/ko/index.md", "# Second [a](no.md)")  # without --strict, only a warning
    assert edited.run("mkdocs", "build").status == 0
    after = everything(edited)
    assert {name for name in after if name[0] == "."} == {".git", ".git/HEAD"}
    assert "added" in after and "gone" not in after and "Second" in edited.text("ko")


def test_a_kill_amid_the_renames_is_undone_by_the_next_build(published, edited):
    assert edited.run("mkdocs", "build", FAULT="kill new/ko").status == 9
    assert edited.run("mkdocs", "build", FAULT="nav").status != 0
    assert everything(published).items() <= everything(edited).items()


def test_a_first_build_that_fails_makes_no_folder(tmp_path):
    assert make(tmp_path).run("mkdocs", "build", FAULT="post_build en").status != 0
    assert not (tmp_path / "site").exists()


@pytest.mark.skipif(not shutil.which("git"), reason="gh-deploy needs Git")
def test_gh_deploy_pushes_the_new_site_and_nothing_else(tmp_path):
    def git(*arguments):
        return subprocess.check_output(["git", *arguments], cwd=site.root, text=True)

    site = make(tmp_path / "course")
    git("init", "-q")
    git("init", "-q", "--bare", "../remote")
    git("remote", "add", "origin", os.fspath(tmp_path / "remote"))
    git("config", "user.name", "Author")
    git("config", "user.email", "author@example.org")
    site.write("site/.chilpan-staging/new/left.html", "")
    ran = site.run("mkdocs", "gh-deploy", "--strict")
    assert ran.status == 0, ran.log
    pushed = git("-C", "../remote", "ls-tree", "-r", "--name-only", "gh-pages").split()
    assert {"index.html", "ko/index.html"} <= set(pushed)
    assert [name for name in pushed if name[0] == "." or "left" in name] == [".nojekyll"]
