import unicodedata
from pathlib import Path

import pytest

from tests.sites import EXTENSIONS, WINDOWS, Site

NASTY = "<script>alert(1)</script> ``` *stars* $x$ `{show} 1` {: .a } &amp;"
LESSON = f'''
import ctypes, functools, os, subprocess, sys, warnings
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

NASTY = {NASTY!r}
RATE = 0.5  # per step
d = {{"a:b": [1, 2.5]}}

# Twice over.
@functools.cache
def double(x):
    """
    >>> double(2)
    doubling
    4
    """
    print("doubling")
    return 2 * x

def layered():
    print("one")
    os.write(1, b"two\\n")
    ctypes.CDLL({"ucrtbase" if WINDOWS else None!r}).puts(b"three")
    subprocess.run([sys.executable, "-c", "print('four')"])
    print("five", file=sys.stderr)

def shows_twice():
    for _ in range(2):
        plt.plot([1, 2])
        plt.show()

def axes(title=""):
    return plt.subplots()[1].set_title(title).axes

def old():
    warnings.warn("old", DeprecationWarning)

class Rich:
    def _repr_html_(self):
        return "<b>rich</b>"
'''
PAGES = {
    "source": "`{source} RATE, double`\n\n`{source} import`\n\n`{source} lessons.other.helper`",
    "exercise": "`{exercise} double`",
    "layered": "`{output} layered()`",
    "progress": r"`{output} print('10%\r\x1b[32m99%\x1b[0m\b\b\b100%')`",
    "long": r"`{output} print(*range(10_000), sep='\n')`",
    "nasty": "`{output} print(NASTY)`\n\n`{output} pd.DataFrame({NASTY: [NASTY]})`\n\n"
    "`{output} axes(NASTY.replace('$', ''))`\n\n`{output} NASTY`\n\nsay *`{value} NASTY`*",
    "twice": "`{output} shows_twice()`",
    "axes": "`{output} axes()`\n/// caption\nRate `{value} RATE`\n///\n\n`{output} axes().figure`",
    "crowd": "`{output} plt.scatter(*np.random.rand(2, 50_000))`",
    "returned": "`{show} Rich()`\n\n`{show} None`\n\n`{show} 12345 + 1;`\n\n`{raises} 1 / 0`",
    "kept": "`{output} double(3)`\n\n`{output} double(3) + 1`",
    "values": '`{value} np.float64(0.5):.0%`|`{value} d["a:b"][1:][0]:.2f`|`{value} "a"!r:>4`|'
    "`{value} RATE=`|`{value} 1 != 2`|`{value} RATE:.{1 + 2}f`|`{value} (lambda: 3)()`"
    " `{check} np.float32(1) > 0`",
    "places": """
        # Rate `{value} RATE`

        - `{value} 101`

        | a |
        |---|
        | `{value} 102 | 0` |

        !!! note
            `{show} 100 + 3`

        === "Tab"
            Text, then
            `{output} 104`

        > `{value} 100 +
        > 5`
    """,
    "quoted": """
        ````markdown
        ```
        `{show} no()`
        ```
        ````

        `` `{show} no()` `` and `{name} x` and `{show}` <!-- `{show} no()` -->

        <!--
        `{show} no()`
        -->

            `{show} no()`
    """,
    "math": r"""
        $a_{{i}} * b_j * c$, then `{value} 7`($d$) and $p = `{value} RATE:.0%`$

        $$
        q = `{value} 1234:,` < `{value} 'a_b'`
        $$

        **96%**의
    """,
    "power": "$2^`{value} 12`$",
    "pair": "`{output} axes(), 0.97`",
    "styled": "`{output} pd.DataFrame([NASTY]).style`",
    "titled": "# A `{value} '</title><b>x</b>'`",
    "near": "`{output} print(os.getcwd() + '2/x', 'stored at 0xDEADBEEF')`",
    "warns": "`{output} old()`",
    "paths": "`{output} print(__file__, np.__file__, object())`",
    "slider": "`{slider} axes(f'at {x}') for x in [0.1, 1e-7, 3.0]`",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    extensions = [*EXTENSIONS, "pymdownx.inlinehilite"]
    site = Site(tmp_path_factory.mktemp("shown"), markdown_extensions=extensions)
    site.write("lessons/lesson.py", LESSON)
    site.write("lessons/other.py", "def helper():\n    return 'far'")
    for name, body in PAGES.items():
        site.page(name, body)
    site.first = site.build()
    return site


def outputs(built, name):
    return [block.get_text() for block in built.article(name).select(".chilpan-text")]


def test_source_is_as_written(built):
    own, imports, other = (code.get_text() for code in built.article("source").select(".copy code"))
    assert own.startswith("RATE = 0.5  # per step\n\n\n# Twice over.\n@functools.cache\ndef double")
    assert imports.strip() == LESSON.strip().partition("\n\n")[0]
    assert "return 'far'" in other


def test_an_exercise_hides_its_body_in_the_solution(built):
    blank, solution = built.article("exercise").select("code")
    assert ">>> double(2)" in blank.get_text() and "2 * x" not in blank.get_text()
    assert "2 * x" in solution.get_text() and solution.find_parent("details")


def test_output_of_every_kind_is_in_order(built):
    assert outputs(built, "layered") == ["one\ntwo\nthree\nfour\nfive"]


def test_a_progress_bar_shows_its_end(built):
    assert outputs(built, "progress") == ["100%"]


def test_long_output_is_folded_whole(built):
    start, middle, end = outputs(built, "long")
    assert "\n".join([start, middle, end]).split() == list(map(str, range(10_000)))
    assert built.article("long").details.pre.get_text() == middle


def test_text_stays_text(built):
    article = built.article("nasty")
    assert not article.select("script, math, .a")
    assert outputs(built, "nasty") == [NASTY, repr(NASTY)]
    assert article.tbody.td.get_text()[:40] == NASTY[:40]
    assert NASTY.replace("$", "") in article.svg.get_text()
    assert [em.get_text() for em in article.select("em")] == [NASTY]


def test_every_figure_appears_once_with_ids_of_its_own(built):
    for name in ("twice", "axes"):
        article = built.article(name)
        assert len(article.select("figure > svg")) == 2 and not outputs(built, name)
        ids = [element["id"] for element in article.select("svg [id]")]
        assert len(ids) == len(set(ids)) > 0
    assert "Rate 0.5" in article.figcaption.get_text()
    assert "currentColor" in str(article.svg) and "#000000" not in str(article.svg)


def test_a_crowded_plot_is_rasterized(built):
    svg = built.article("crowd").svg
    assert svg.image and len(svg.select("use")) < 100


def test_returned_values_show_as_in_a_notebook(built):
    assert built.article("returned").b.get_text() == "rich"
    assert outputs(built, "returned") == ["ZeroDivisionError: division by zero"]


def test_a_cached_call_prints_only_the_first_time(built):
    assert outputs(built, "kept") == ["doubling", "6", "7"]


def test_values_follow_f_string_rules(built):
    assert "50%|2.50| 'a'|RATE=0.5|True|0.500|3 \n" in built.text("values")


def test_directives_work_wherever_markdown_has_code(built):
    article = built.article("places")
    places = ["li", "td", ".admonition samp", ".tabbed-block samp", "blockquote"]
    found = [article.select_one(place).get_text().strip() for place in places]
    assert found == ["101", "102", "103", "104", "105"]
    assert (article.h1.get_text(), article.h1["id"]) == ("Rate 0.5", "rate")
    assert not article.select("p div")


def test_quoted_directives_are_shown_and_not_run(built):
    assert built.text("quoted").count("`{show} no()`") == 3


def test_formulas_are_typeset_with_their_values(built):
    article = built.article("math")
    formulas = [math.get_text() for math in article.select("math")]
    assert formulas == ["ai∗bj∗c", "d", "p=50%", "q=1,234<a_b"]
    assert "then 7(" in article.get_text() and article.strong.get_text() == "96%"


def test_no_path_or_address_of_this_machine_is_shown(built):
    assert outputs(built, "paths") == ["lessons/lesson.py numpy/__init__.py <object object>"]


def test_output_is_not_bent_on_its_way(built):
    assert built.article("power").select_one("msup > :nth-child(2)").get_text() == "12"
    assert "0.97" in outputs(built, "pair")[0] and built.article("pair").svg
    assert not built.article("styled").select("script") + built.soup("titled").select("b")
    root, home = built.root, Path.home()  # which holds the temporary folder on Windows
    shown = "~" / root.relative_to(home) if home in root.parents[:-1] else root
    assert outputs(built, "near") == [f"{shown}2/x stored at 0xDEADBEEF"]


def test_a_slider_starts_in_the_middle(built):
    article = built.article("slider")
    assert article.select_one(".chilpan-control")["data-ticks"] == '["0.1", "1e-07", "3"]'
    assert ["at 1e-07" in svg.get_text() for svg in article.select("svg")] == [True]


def test_a_warning_keeps_its_line_on_cached_builds(built):
    line = LESSON.lstrip().split("\n").index('    warnings.warn("old", DeprecationWarning)') + 1
    assert f"lessons/lesson.py:{line}: DeprecationWarning: old" in built.first.log
    built.edit("lessons/lesson.py", "def old", "# Moved down.\ndef old")
    again = built.build()
    assert f"lessons/lesson.py:{line + 1}: DeprecationWarning: old" in again.log
    assert again.count == 1  # the page that starts another Python, which may read any module


def test_the_same_sources_give_the_same_bytes(built):
    built.build()
    first = built.files()
    assert built.run("chilpan", "clean").status == 0
    assert built.build().count == built.first.count
    assert built.files() == first


def test_files_as_people_save_them_give_the_same_site(tmp_path):
    built = []
    for folder, mark, newline, variables in [
        ("plain", "", "\n", {}),
        ("내 강의", "\ufeff", "\r\n", {"LC_ALL": "C", "PYTHONIOENCODING": ""}),
    ]:
        site = Site(tmp_path / folder)
        site.write("lessons/lesson.py", "def greet():\n    print('안녕')\n")
        site.page("첫 장", "# 제목\n\n`{source} greet`\n\n`{show} greet()`")
        for path in (site.root / "lessons/lesson.py", site.root / "docs/첫 장.md"):
            path.write_text(mark + path.read_text("utf-8"), "utf-8", newline=newline)
        page = site.root / "docs/첫 장.md"
        page.write_bytes(
            unicodedata.normalize("NFD" if mark else "NFC", page.read_bytes().decode()).encode()
        )
        site.build(**variables)
        built.append(site.files())
    assert built[0] == built[1] and site.article("첫 장").samp.get_text() == "안녕"
