"""`chilpan import`, through one real site that is built once."""

import re
import urllib.parse

import jupytext
import nbformat
import pytest
from click.testing import CliRunner

from chilpan.commands.main import main
from tests import notebook_outputs
from tests.generator.test_the_manual_is_true import fences
from tests.notebook_outputs import Output, code_cells, of_block, of_cell
from tests.notebooks_to_import import FILES, png
from tests.sites import Site

PAGES = {
    "book/01 Cooling Tea.ipynb": "01-cooling-tea",
    "book/3장 평균.ipynb": "3장-평균",
    "scripts/random.py": "random",
    "gallery/plot_wave.py": "plot-wave",
}


def chilpan(*arguments):
    ran = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert ran.exit_code == 0, ran.output


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """The starter, with the four samples and the manual's example in its first and last state."""
    site = Site(tmp_path_factory.mktemp("imported"))
    old, site.root = site.root / "old", site.root / "course"
    config = site.root / "mkdocs.yml"
    chilpan("new", site.root)
    for name, content in FILES.items():
        (old / name).parent.mkdir(parents=True, exist_ok=True)
        (old / name).write_bytes(content)
    for name in PAGES:
        chilpan("import", old / name, "-f", config)
    site.edit("mkdocs.yml", "  - attr_list\n", "  - attr_list\n  - md_in_html\n  - sane_lists\n")

    script, *later = (step for step in fences("en", "importing.md") if step[0])
    site.write(*script)
    chilpan("import", site.root / script[0], "-f", config, "--name", "as imported")
    for name, text in later:
        site.write(name, text)
    chilpan("translations", "--accept", "heights.md", "-f", config)
    site.build()
    return site


@pytest.mark.parametrize("name", PAGES)
def test_a_page_shows_what_a_kernel_gives_for_the_original(course, name, tmp_path):
    file = course.root.parent / "old" / name
    if file.suffix == ".py":
        original = jupytext.reads(re.sub("#{20,}", "# %%", FILES[name].decode()), "py:hydrogen")
    else:
        original = nbformat.read(file, 4)
    for cell in code_cells(original):
        if cell.outputs:
            cell.metadata.tags = ["raises-exception"]
        if cell.source.startswith('"""'):  # a script does not show its docstring
            cell.source = f"r{cell.source}\npass"
    original.cells.insert(0, nbformat.v4.new_code_cell(f"os.chdir({str(file.parent)!r})"))
    fresh = notebook_outputs.run(original, tmp_path / "kernel")
    shown = [c for c in code_cells(fresh) if "remove-output" not in c.metadata.get("tags", [])]
    for output in (each for cell in shown for each in cell.outputs if "ename" in each):
        output.text = f"{output.ename}: {output.evalue}"
    expected = [output for output in map(of_cell, shown) if output != Output()]
    assert len(expected) > 1
    for language in ("", "ko/"):
        blocks = course.article(language + PAGES[name]).select("div.chilpan")
        assert [output for output in map(of_block, blocks) if output != Output()] == expected


def test_a_textbooks_markdown_keeps_its_shape(course):
    page = course.article("01-cooling-tea")
    assert [li.get_text()[:5] for li in page.select("ul ul li")] == ["every", "with "]
    first, second = page.select("ol > li")
    assert first.pre.get_text().strip() == "k = 0.1" and second.select("math[display=block]")
    assert len(page.select("math[display=block]")) == 2
    assert [bool(cell.math) for cell in page.select("td")] == [True, False]
    assert page.select_one(".alert strong").string == "per minute" and page.select(".alert math")
    assert "costs $5 and a cup $2" in page.get_text() and "would run {show} k" in page.get_text()
    assert "newpage" not in page.get_text()


@pytest.mark.parametrize("language", ["", "ko/"])
def test_images_and_anchors_lead_somewhere(course, language):
    folder = course.root / "site" / language / "01-cooling-tea"
    images = course.article(f"{language}01-cooling-tea").select("img")
    assert [(folder / image["src"]).read_bytes() for image in images] == [
        png(colour) for colour in ("teal", "purple", "orange")
    ]
    for name, words, title in [
        ("01-cooling-tea", "the law", "Newton's law"),
        ("3장-평균", "결과 보기", "결과 확인"),
    ]:
        page = course.article(language + name)
        anchor = urllib.parse.unquote(page.find("a", string=words)["href"][1:])
        assert page.find("h2", id=anchor).get_text() == title


def test_colabs_and_sphinxs_prose_keeps_its_shape(course):
    colab, gallery = course.article("3장-평균"), course.article("plot-wave")
    assert colab.strong.string == "96%" and "설정" in colab.get_text()
    assert [each.get("start") for each in colab.select("ol")] == [None, "2"]
    titles = [f"{h.name} {h.get_text()}" for h in gallery.select("h1, h2")]
    assert titles == ["h1 Drawing a wave", "h2 Sampling", "h2 Drawing"]
    assert gallery.select(".admonition.note math") and gallery.select("math[display=block]")
    assert gallery.find("a", string="the guide")["href"] == "https://example.org/guide"
    assert "# Rounded" in gallery.get_text() and "sphinx_gallery" not in gallery.get_text()


def test_the_manuals_example_works(course):
    assert fences("en", "importing.md") == fences("ko", "importing.md")
    assert "165.0" in course.text("as-imported")
    assert "평균은 165 cm" in course.text("ko/heights")
