import base64
import importlib.util
import io
import re
import zipfile

import nbformat
import pytest

from tests.kernels import executed, figures, read_notebook, shown
from tests.notebook_outputs import solved
from tests.sites import Site

HAS_VIEWS = bool(importlib.util.find_spec("mkdocs_jupyter"))
LESSON = '''
import functools
from pathlib import Path

import matplotlib.pyplot as plt

from .helper import bonus

DATA = Path(__file__).parent / "data"
RATE = 2

def hidden(): return int((DATA / "n.txt").read_text())

@functools.cache
def total(): return RATE * hidden() + bonus()

def half(x):
    """
    >>> half(total() * 0 + 4)
    2.0
    """
    return x / 2

def plot(x): return plt.subplots()[1].set_title(f"At {x}").axes
'''
PAGE = """
# 합계 {#sum}

`{source} RATE, total`

!!! note "메모"
    값은 **`{value} total():d`%**의 `{value} total()`(으)로,
    $t = `{value} total()`$, `{value} "*a*"`.

    `{show} total()`

`{raises} half("a")`

`{exercise} half`

`{show} half(total())`

`{slider} plot(x) for x in [1, 2, 3]`
/// caption
[처음](index.md#sum)
///

<quiz>
질문?
- [ ] 아니요
- [x] 예

까닭.
</quiz>
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = Site(
        tmp_path_factory.mktemp("notebooks"),
        languages=["en", "ko"],
        plugins=["mkdocs-jupyter"] * HAS_VIEWS,
        options={"share": ["lessons/"]},
        site_url="https://example.org/c/",
    )
    site.write("lessons/lesson.py", LESSON)
    site.write("lessons/helper.py", "def bonus(): return 3")
    site.write("lessons/data/n.txt", "10")
    site.write("lessons/data/answers.txt", "private")
    for code in ("en", "ko"):
        site.page(f"{code}/index", PAGE)
    own = nbformat.v4.new_notebook(metadata={"language_info": {"name": "python"}})
    own.cells.append(nbformat.v4.new_markdown_cell("# 내 노트북\n\n$a_1$ costs $5 and $6, `$x$`"))
    site.write("docs/ko/own.ipynb", nbformat.writes(own))
    site.build()
    return site


@pytest.fixture
def notebook(built):
    link = built.article("ko").select_one("a[download]")
    assert link.get_text() == "노트북 내려받기"
    return read_notebook(built.root / "site/ko" / link["href"])


def cell(notebook, start):
    return next(each for each in notebook.cells if each.source.startswith(start))


def test_prose_is_plain_markdown_with_its_values(notebook):
    prose = "\n".join(each.source for each in notebook.cells if each.cell_type == "markdown")
    assert "값은 <strong>23%</strong>의 23으로,\n$t = {23}$, &#42;a&#42;." in prose
    assert "[처음](https://example.org/c/ko/#sum)" in prose and "2. 예" in prose
    assert "pip install matplotlib" in prose
    assert not re.search(r"!!!|///|\{#|<quiz>|\[x\]|\{value\}", prose)


def test_a_download_runs_alone_and_gives_the_pages_results(notebook, tmp_path):
    run = executed(solved(notebook), tmp_path / "empty")
    for start in ("total()", "try:", "half(total())"):
        assert shown(cell(run, start)).strip() == shown(cell(notebook, start)).strip() != ""
    assert figures(cell(run, "x = ")) == figures(cell(notebook, "x = ")) == 1
    assert not list((tmp_path / "empty").iterdir())


def test_edits_change_the_results_below(notebook, tmp_path):
    blank = cell(notebook, "def half")
    blank.source = blank.source.replace("raise NotImplementedError", "return x * 0.5")
    notebook.cells.append(nbformat.v4.new_code_cell("RATE = 5\ntotal()"))
    run = executed(notebook, tmp_path / "empty")
    assert (shown(run.cells[-1]), shown(cell(run, "check_exercise("))) == (
        "53",
        "정답입니다\n",
    )


def test_a_download_carries_only_what_its_cells_read(notebook):
    packed = re.search(r'b64decode\("(.*?)"', cell(notebook, "# @title 준비").source)[1]
    names = zipfile.ZipFile(io.BytesIO(base64.b64decode(packed))).namelist()
    assert names == ["lessons/__init__.py", "lessons/data/n.txt", "lessons/helper.py"]


@pytest.mark.skipif(not HAS_VIEWS, reason="needs the course extra")
def test_views_are_light_typeset_local_and_unsearched(built):
    url = built.article("ko").select(".chilpan-links a")[1]["href"]
    view, own = built.article(f"ko/{url}"), built.article("ko/own")
    assert view.math.get_text() == "t=23" and view.select(".chilpan-figure svg")
    assert [math.get_text() for math in own.select("math")] == ["a1"] and own.h1[
        "id"
    ] == "내-노트북"
    assert not view.select("script, style") + own.select("script, style")
    assert (
        len([name for name in built.files() if name.startswith("ko/assets/chilpan/notebook")]) == 1
    )
    assert b"lesson-notebooks" not in built.files()["ko/search/search_index.json"]
    assert not built.soup("ko").select(".md-nav a[href*=lesson-notebooks]")
    assert "내 노트북" in built.text("own")
    first = built.files()
    assert "Converting notebook" not in built.build().log and built.files() == first


def test_serving_offers_the_download_and_no_dead_link(built):
    with built.serving() as server:
        assert "lesson-notebooks" not in server.get("c/ko/")
        assert "nbformat" in server.get("c/ko/downloads/index.ipynb")


def test_less_usual_lessons_make_working_notebooks(tmp_path):
    site = Site(tmp_path / "course", options={"share": ["*"]})
    site.write("private/grades.csv", "private")
    site.write("data/a.csv", "1")
    site.write(
        "lessons/far.py",
        'K = 7\ndef step():\n    """\n    >>> step() == K\n    True\n    """\n    return K',
    )
    site.lesson(
        """
        import functools, pathlib
        from lessons.far import step
        STEPS = [1]
        STEPS.append(2)
        @functools.lru_cache(
            maxsize=8
        )
        def train(): return sum(STEPS)
        RUN = train()
        @functools.cache
        def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
        def read(): return [path.read_text() for path in pathlib.Path("data").glob("*.csv")]
        """,
        "`{source} STEPS, train`\n\n`{exercise} step`\n\n`{show} RUN, step(), fib(50), read()`",
    ).build()
    notebook = read_notebook(site.root / "site/downloads/index.ipynb")
    assert "data/a.csv" in str(notebook) and "grades" not in str(notebook)
    steps = cell(notebook, "STEPS")
    steps.source = steps.source.replace("[1]", "[10]")
    assert (
        shown(executed(solved(notebook), tmp_path / "empty").cells[-1])
        == "(12, 7, 12586269025, ['1'])"
    )


def test_comments_strings_and_quoted_markdown_stay_as_written(site, tmp_path):
    script = '''
        import matplotlib.pyplot as plt
        # %% draw
        plt.plot([1, 2])  # 곡선
        # %% wrong tags=["raises-exception"]
        int("""a
        b""")
    '''
    quoted = "```markdown\n!!! note\n    Text\n=== results\n```"
    site.lesson(script, f"Title\n===\n\n{quoted}\n\n`{{cell}} draw`\n\n`{{cell}} wrong`").build()
    notebook = read_notebook(site.root / "site/downloads/index.ipynb")
    assert cell(notebook, "Title").source == f"Title\n===\n\n{quoted}"
    assert cell(notebook, "plt.plot").source == "plt.plot([1, 2]);  # 곡선"
    assert r"'a\nb'" in shown(executed(notebook, tmp_path / "empty").cells[-1])


@pytest.mark.skipif(not HAS_VIEWS, reason="needs the course extra")
def test_computed_text_stays_text_in_a_view(tmp_path):
    site = Site(tmp_path, plugins=["mkdocs-jupyter"], options={"share": ["lessons/"]})
    code = """TAG, QUOTE = '</title><i id=live>', 'x" id="live'"""
    starts = ["# big", "- item", "1. first", "$5 or 6$"]
    body = '# A `{value} TAG`\n\n2$y = `{value} TAG`$\n\n<b title="`{value} QUOTE`">b</b>\n\n'
    site.lesson(code, body + "\n\n".join(f"`{{value}} {each!r}`" for each in starts)).build()
    view = site.soup("lesson-notebooks")
    assert not view.select("#live") and "id=live" in view.title.text
    assert len(view.select("math")) == 1
    assert [each.text for each in view.select(".chilpan-view > p")[-4:]] == starts


def test_private_use_characters_are_text_like_any_other(site):
    signs = "\ue020 \ue020\ue0200\ue020 \ue0210\ue021 \ue022"
    site.lesson("", f"Icons {signs} and `code`.\n\n`{{show}} 1`").build()
    cells = read_notebook(site.root / "site/downloads/index.ipynb").cells
    assert cells[0].source == f"Icons {signs} and `code`."
