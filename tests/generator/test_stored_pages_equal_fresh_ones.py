"""A build reuses the HTML and notebooks of earlier ones, and no reader can tell."""

import shutil

import pytest

from tests.sites import Site

LESSON = '''
from lessons.helper import one

def two():
    """Twice one."""
    return 2 * one()
'''
PAGE = "# Home\n\n`{source} two`\n\n`{show} two()`\n\n`{show} import lessons.late`\n\n[On](z.md)"
OWN_EXTENSION = """
import markdown
class makeExtension(markdown.Extension):
    def extendMarkdown(self, md): md.treeprocessors.register(self, "own", 0)
    def run(self, root): root[0].tag = {!r}
"""
EDITS = [
    ("lessons/helper.py", "# first", "# second"),  # no result depends on it, but a notebook does
    ("lessons/late.py", "# first", "# second"),
    ("lessons/lesson.py", "Twice one.", "One and one."),
    ("docs/ko/labels.yml", "하나", "일"),
    ("docs/ko/labels.yml", "부록", "덧붙임"),  # the title of a folder, on every page
    ("docs/en/z.md", "# Last", "# Final"),
    ("mkdocs.yml", "- lessons/", "- lessons/lesson.py"),
]


def test_after_each_edit_a_build_equals_one_with_no_cache(tmp_path):
    site = Site(tmp_path / "course", ["en", "ko"], options={"share": ["lessons/"]})
    site.write("lessons/lesson.py", LESSON)
    site.write("lessons/helper.py", "def one(): return 1  # first")
    site.write("lessons/late.py", "X = 1  # first")
    site.write("docs/ko/labels.yml", "One and one.: 하나 더하기 하나\nMore: 부록")
    site.write("docs/en/more/a.md", "# A")
    site.write("docs/en/z.md", "# Last")
    for code in ("en", "ko"):
        site.page(f"{code}/index", PAGE)
    site.build()
    for edit in EDITS:
        before = site.files()
        site.edit(*edit)
        site.build()
        assert (reused := site.files()) != before, edit
        shutil.rmtree(site.root / ".cache")
        site.build()
        assert site.files() == reused, edit


def test_a_quiet_build_does_not_silence_the_next(site):
    site.write("docs/index.md", "[Gone](gone.md)")
    assert site.run("mkdocs", "build", "--quiet").status == 0
    for _ in range(2):
        assert "gone.md" in site.fail("--strict")


@pytest.mark.parametrize(
    "extension, page, file, versions",
    [
        ("pymdownx.snippets", '-8<- "part.txt"', "part.txt", ["one", "two"]),
        ("pymdownx.b64", "![](a.png)", "a.png", ["one", "two"]),
        (
            "pymdownx.superfences:\n"
            "    custom_fences: [{name: own, class: own, format: !!python/name:fences.own ''}]",
            "```own\ntext\n```",
            "fences.py",
            [f"def own(*_, **__): return '<p>{word}</p>'" for word in ("one", "three")],
        ),
        ("own", "text", "own.py", [OWN_EXTENSION.format(tag) for tag in ("b", "div")]),
    ],
    ids=["a snippet", "an embedded file", "a function of the author's", "an extension of theirs"],
)
def test_what_an_extension_reads_is_read_again(site, extension, page, file, versions):
    settings = (
        f"site_name: Test\ntheme: material\nplugins: [chilpan]\nmarkdown_extensions:\n- {extension}"
    )
    site.write("mkdocs.yml", settings)
    site.write("docs/index.md", page)
    pages = set()
    for text in versions:
        site.write(file, text)
        assert site.run("mkdocs", "build", PYTHONPATH=str(site.root)).status == 0
        pages.add(str(site.soup().article))
    assert len(pages) == 2


def test_an_extra_template_always_sees_whole_pages(tmp_path):
    site = Site(tmp_path, extra_templates=["all.txt"])
    site.write("docs/all.txt", "{% for page in nav.pages %}{{ page.content }}{% endfor %}")
    site.write("docs/index.md", "walrus")
    for _ in range(2):
        site.build()
        assert b"walrus" in site.files()["all.txt"]


def test_instant_previews_mark_links_in_every_build(tmp_path):
    previews = {"material.extensions.preview": {"targets": {"include": ["z.md"]}}}
    site = Site(tmp_path, markdown_extensions=[previews])
    site.write("docs/index.md", "[On](z.md)")
    site.write("docs/z.md", "# Last")
    for _ in range(2):
        site.build()
        assert site.article().select("a[data-preview]")
