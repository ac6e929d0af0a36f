"""A withheld solution takes no side route into the site, and an honest site still builds."""

import base64
import gzip
import html
import json
import unicodedata

import pytest

from chilpan.build.leaks import find_leaks
from chilpan.model import AuthorError
from chilpan.read.page import read_page
from chilpan.render.listings import as_written
from chilpan.render.sharing import archive, refuse_unshared
from chilpan.run.withheld import Secret
from tests.generator.test_nothing_is_published_unasked import MEAN, markers, notebooks
from tests.sites import EXTENSIONS, Site

HOMEWORK = '''
def spread(values):
    """
    >>> spread([1, 3])
    2
    """
    ordered = sorted(values, key=lambda value: (value < 0, "값"))  # MARKER-spread
    return ordered[-1] - ordered[0]

def same(x):
    """
    >>> same(1)
    1
    """
    return x
'''
LINE = 'ordered = sorted(values, key=lambda value: (value < 0, "값"))'
EXERCISES = "`{exercise} spread`\n\n`{exercise} same`\n\n"
WHY = "Sort the values, and take the first from the last."


def decomposed(name):
    return unicodedata.normalize("NFD", name)


def test_every_side_route_fails_the_build_and_an_honest_site_does_not(tmp_path):
    site = Site(
        tmp_path,
        ["en", "ko"],
        ["mkdocstrings"],
        {"solutions": False, "share": ["lessons/"]},
        markdown_extensions=[*EXTENSIONS, "pymdownx.snippets"],
    )
    site.write("lessons/lesson.py", HOMEWORK)
    site.page("en/index", f"{EXERCISES}/// solution\n{WHY}\n///")
    site.write("lessons/open.py", f"def order(values):\n    {LINE}\n    return x")
    site.page("en/open", "`{source} order`", "open")
    site.write("demo/other.py", "def last(ordered):\n    return ordered[-1] - ordered[0]")
    site.write("docs/en/demo.md", '```python\n--8<-- "demo/other.py"\n```')
    site.build()
    before = site.files()

    trace = "`{output} exec('import traceback\\ntry: spread([])\\nexcept Exception: %s')`"
    routes = {
        "snippet": '```python\n--8<-- "lessons/lesson.py"\n```',
        "api": "::: lessons.lesson.spread",
        "source": "`{output} import inspect; print(inspect.getsource(spread))`",
        "traceback": trace % "print(traceback.format_exc())",
        "short": "`{output} import inspect; print(inspect.getsource(same))`",
        "prose": '```\n--8<-- "docs/en/index.md"\n```',
    }
    for name, body in routes.items():
        site.page(f"ko/{name}", body)
    site.write("docs/en/copy.py", HOMEWORK)
    log = site.fail()
    files = [f"ko/{name}/index.html" for name in routes]
    for name in [*files, "copy.py", "ko/search/search_index.json", "ko/downloads/source.ipynb"]:
        assert f"the site's {name} would" in log
    assert "lessons/lesson.py:6: the solution of the exercise spread of docs/en/index.md:4" in log
    assert "open/index.html" not in log and "demo/index.html" not in log
    assert site.files() == before


@pytest.mark.parametrize(
    "published",
    [
        as_written(LINE),
        json.dumps(as_written(LINE)),
        json.dumps({"cells": [{"source": f"x\n{LINE}\n"}]}),
        f'<a data-code="{html.escape(LINE)}">',
        json.dumps({"files": {"a.py": base64.b64encode(LINE.encode()).decode()}}),
        json.dumps(f'b64decode("{archive({"a.py": LINE.encode()})}")'),
        LINE.replace("sorted", "\x1b[31msorted\x1b[0m"),
        gzip.compress(LINE.encode()),
    ],
    ids=range(8),
)
def test_a_line_is_found_however_it_is_written(tmp_path, published):
    (tmp_path / "a").write_bytes(published.encode() if isinstance(published, str) else published)
    secrets = [Secret("it", "a.py", HOMEWORK, range(1, 16))]
    assert [leak[:7] for leak in find_leaks(tmp_path, ["a"], secrets, [], [])] == ["a.py:7:"]
    assert not find_leaks(tmp_path, ["a"], secrets, [LINE], [])


def test_what_withheld_code_prints_is_no_leak(tmp_path):
    heading, row = "# The temperature of the tea, minute by minute", "[90.0, 83.3, 77.3, 71.9],"
    code = f'print("""\n{heading}\n""", [\n{row}\n])'
    (tmp_path / "a").write_text(f"{heading}\n{row}")
    assert not find_leaks(tmp_path, ["a"], [Secret("it", "a.py", code, range(1, 6))], [], [])


def test_a_page_that_is_not_published_still_withholds(tmp_path):
    pages = {"draft": "", "excluded": "", "broken": "/// solution\n", "slip": ""}
    site = Site(
        tmp_path,
        ["en", "ko"],
        options={"share": ["lessons/"]},
        draft_docs="draft.md\nbroken.md\nslip.md",
        exclude_docs="excluded.md",
    )
    for name, rest in pages.items():
        site.write(f"lessons/{name}.py", HOMEWORK.replace("-spread", f"-{name}"))
        site.page(f"ko/{name}", EXERCISES + rest, name)
        key = "solution" if name == "slip" else "solutions"
        site.edit(f"docs/ko/{name}.md", "lesson:", f"{key}: false\nlesson:")
    site.write("lessons/lesson.py", f"from lessons import {', '.join(pages)}")
    site.page("en/index", "`{show} draft.spread([1, 5])`")
    site.build()
    assert "index" in notebooks(site) and not markers(site)


@pytest.mark.parametrize(
    "line",
    [
        "solution: false",
        "Solutions: no",
        "soluitons: false",
        "show_solutions: false",
        "  solutions: false",
        "notebooks: false",
        "notebook: 'false'",
    ],
)
def test_a_slip_in_a_switch_is_an_error(line):
    with pytest.raises(AuthorError, match=f"a.md:4: `{line.strip()}` has no effect"):
        read_page("a.md", f"---\nlesson: a\nextra:\n{line}\n---\n", [], {})


def test_other_front_matter_is_no_slip():
    front = "lesson: a\nresolution: 300\ncomments: true\n# solutions: false\nnotebook: [on.csv]"
    assert read_page("a.md", f"---\n{front}\n---\n", [], {}).lesson == "a"


@pytest.mark.parametrize(
    ("name", "pattern"),
    [(decomposed("성적"), "성적"), ("성적", decomposed("성적")), ("Grades", "grades"), ("é", "É")],
)
def test_an_exclusion_holds_however_the_name_is_spelt(tmp_path, name, pattern):
    files = {f"data/{name}.csv"}
    refuse_unshared(files, set(), [f"data/{name}.csv"], tmp_path)
    for listed in (set(), files):
        with pytest.raises(AuthorError, match="`share` excludes"):
            refuse_unshared(files, listed, ["data/", f"!data/{pattern}.csv"], tmp_path)


@pytest.mark.parametrize("languages", [[], ["en", "ko"]])
def test_patterns_match_decomposed_names(tmp_path, languages):
    site = Site(
        tmp_path,
        languages,
        options={"share": ["data/", "!data/성적.csv"]},
        exclude_docs=f"정답*\n!정답지.txt\n{decomposed('비밀')}.md\nkey.md",
        draft_docs="초안/",
    )
    docs = f"docs/{'en/' * bool(languages)}"
    for name in ("정답.md", "정답.csv", "초안/a.md", "Key.md"):
        site.write(decomposed(docs + name), "MARKER-docs")
    site.write(f"{docs}비밀.md", "MARKER-composed")
    site.write(decomposed(f"{docs}정답지.txt"), "MARKER-form")
    site.write(decomposed("data/성적.csv"), "MARKER-grades")
    site.write(f"자료/{decomposed('키')}.csv", "MARKER-listed")
    site.write("lessons/lesson.py", f"import glob\n{MEAN}")
    front = "---\nlesson: lessons.lesson\n{}---\n`{{source}} mean`\n\n`{{show}} {}`"
    site.write(f"{docs}reads.md", front.format("", "mean(*glob.glob('data/*'))"))
    site.write(f"{docs}lists.md", front.format("notebook: [자료/키.csv, data/*]\n", "1"))
    assert "it needs data/" in site.build().log
    assert markers(site) == {"form", "listed"}
