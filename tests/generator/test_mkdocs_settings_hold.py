"""MkDocs's own rules and settings mean the same in every language."""

import pytest

from tests.sites import Site


@pytest.mark.parametrize(
    "languages, index, readme",
    [
        ([], "index", "README"),
        (["en", "ko"], "en/index", "en/README"),
        (["en", "ko"], "en/index", "README"),
        (["en", "ko"], "en/index", "ko/README"),
        (["en", "ko"], "index", "README"),
    ],
)
def test_a_readme_never_replaces_the_home_page(tmp_path, languages, index, readme):
    site = Site(tmp_path, languages)
    site.write(f"docs/{index}.md", "# Welcome")
    site.write(f"docs/{readme}.md", "# For contributors")
    ran = site.run("mkdocs", "build")
    assert ran.status == 0 and ran.log.count("conflicts with") <= 1, ran.log
    for home in ["", *languages[1:]]:
        assert "Welcome" in site.text(home)
    assert not [name for name, data in site.files().items() if b"For contributors" in data]


def test_a_readme_alone_is_the_home_page(bilingual):
    bilingual.write("docs/en/README.md", "# Welcome")
    bilingual.write("docs/ko/README.md", "# 환영")
    bilingual.build()
    assert "Welcome" in bilingual.text() and "환영" in bilingual.text("ko")


@pytest.mark.parametrize("languages", [[], ["en", "ko"]])
def test_patterns_exclude_and_include_again(tmp_path, languages):
    patterns = "!/templates/\n!.well-known\n!*.yml\n*.csv\n!/en/open.csv\n!/open.csv\n/README.md"
    site, folder = Site(tmp_path, languages, exclude_docs=patterns), "en/" * bool(languages)
    shown = {"templates/a.txt", ".well-known/b.txt", "open.csv"}
    for name in [*shown, ".env", "marks.csv", "labels.yml", "index.md", "README.md"]:
        site.write(f"docs/{folder}{name}", "")
    site.write("docs/translations.yml", "format: 1")
    site.write("site/.well-known/mine.txt", "")
    site.build()
    expected = shown | {f"ko/{name}" for name in shown if languages} | {".well-known/mine.txt"}
    endings = (".txt", ".csv", ".yml", ".env")
    assert {n for n in site.files() if n.endswith(endings) and "assets/" not in n} == expected


def test_patterns_may_name_the_languages_folder(tmp_path):
    patterns = "*.txt\n!/en/a.txt\n/*/b.csv\n**/ko/c.csv\n!ko/.d.csv"
    site = Site(tmp_path, ["en", "ko"], exclude_docs=patterns)
    for name in ("en/index.md", "en/a.txt", "en/z.txt", "en/b.csv", "ko/c.csv", "ko/.d.csv"):
        site.write(f"docs/{name}", "")
    site.build()
    found = {n for n in site.files() if n.endswith((".txt", ".csv")) and "assets/" not in n}
    assert found == {"a.txt", "ko/a.txt", ".d.csv", "ko/.d.csv"}


def test_the_command_line_applies_to_every_language(bilingual):
    bilingual.write("docs/en/page.md", "# Page")
    bilingual.build("-t", "readthedocs", "--no-directory-urls", "-d", "out")
    for page in ("out/page.html", "out/ko/page.html"):
        assert "wy-nav-side" in (bilingual.root / page).read_text("utf-8")


def test_a_setting_from_a_parent_file_reaches_a_served_page(tmp_path):
    site = Site(tmp_path, INHERIT="parent.yml")
    site.write("parent.yml", "copyright: First owner")
    site.write("docs/index.md", "# Home")
    site.write("docs/other.md", "# Other\n\nwalrus")
    with site.serving() as server:
        server.shows("First owner")
        site.write("parent.yml", "copyright: Second owner")
        site.edit("docs/other.md", "walrus", "seal")
        server.shows("seal", "other/")
        assert "Second owner" in server.get()
