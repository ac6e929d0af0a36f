"""Whatever Python runs is built, however long its chains are."""

from tests.sites import Site

CHAIN = "def f0(): return 1\n" + "".join(f"def f{n + 1}(): return f{n}()\n" for n in range(600))
BRANCHES = "def pick(n):\n    if n < 0: return 0\n" + "".join(
    f"    elif n == {n}: return {n}\n" for n in range(400)
)
SUM = "x = 1\nTOTAL = " + " + ".join(["x"] * 500) + "\n"
EXERCISE = """
def answer():
    '''
    >>> answer()
    900
    '''
    return f600() + pick(399) + TOTAL
"""


def test_long_chains_reach_the_page_its_notebook_and_its_exercise(tmp_path):
    site = Site(tmp_path, options={"share": ["lessons/"], "pyodide": "http://127.0.0.1/unasked/"})
    code = CHAIN + BRANCHES + SUM + EXERCISE
    site.lesson(code, "`{show} answer()`\n\n`{source} pick, TOTAL`\n\n`{exercise} answer`")
    site.lesson(f"# %% all\n{code}answer()", "`{cell} all`", "cells")
    site.lesson("def down(n): return down(n + 1)", "`{raises} down(0)`", "endless")
    site.build()
    assert [site.article(url).samp.get_text() for url in ("", "cells")] == ["900", "900"]
    assert site.article().select("form") and "downloads/cells.ipynb" in site.files()
    assert "RecursionError" in site.text("endless")


def test_code_that_is_too_deep_for_python_names_its_file(site):
    log = site.lesson("x = " + " + ".join(["1"] * 200_000), "`{show} x`").fail()
    assert "docs/index.md:2" in log and "lessons/lesson.py" in log
