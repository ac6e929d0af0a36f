"""What nbgrader, Otter, a tag or a slide keeps from students is in no published file."""

import re

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from chilpan.code.handout import handout
from chilpan.code.modules import Module
from tests.generator.test_importing_says_what_it_did import imports
from tests.generator.test_nothing_is_published_unasked import markers, notebooks
from tests.kernels import read_notebook
from tests.notebooks_to_import import code, notebook, text
from tests.sites import Site

ANSWER = {"nbgrader": {"solution": True}}
NBGRADER = notebook(
    text("# Homework\n\nWrite where it says `BEGIN SOLUTION`."),
    code(
        "def twice(x):\n    'MARKER-open.task'\n"
        "    ### BEGIN SOLUTION\n    return 2 * x  # MARKER-region\n    ### END SOLUTION"
    ),
    code(
        "assert twice(1) == 2, 'MARKER-open.test'\n"
        "### BEGIN HIDDEN TESTS\nprint('MARKER-hidden', twice(7))\n### END HIDDEN TESTS"
    ),
    new_code_cell("%%time\nprint('MARKER-whole')", metadata=ANSWER),
    new_code_cell("%%markdown\nMARKER-magic", metadata=ANSWER),
    new_markdown_cell("MARKER-essay", metadata=ANSWER),
    text("MARKER-open.why\n\n=== BEGIN MARK SCHEME ===\nMARKER-scheme\n=== END MARK SCHEME ==="),
    code("this is no Python\n### BEGIN SOLUTION\nMARKER-invalid\n### END SOLUTION"),
    code("twice(21)"),
)
OTTER = notebook(
    new_raw_cell("# BEGIN QUESTION\nname: MARKER-config"),
    new_raw_cell("# BEGIN SOLUTION"),
    code("name = 'MARKER-line' # SOLUTION\nfor _ in 'MARKER-head': # SOLUTION\n    pass\nname"),
    code(
        "size = len('MARKER-unprompted') # SOLUTION NO PROMPT\n"
        "''' # BEGIN PROMPT\nsize = ...  # MARKER-open.prompt\n'''; # END PROMPT"
    ),
    text("MARKER-answer"),
    new_raw_cell("# END SOLUTION"),
    new_raw_cell("# BEGIN TESTS"),
    code("name != 'MARKER-open.check'"),
    code("# HIDDEN\nname == 'MARKER-test'"),
    code("''' # BEGIN TEST CONFIG\nhidden: true\n''' # END TEST CONFIG\n'MARKER-configured'"),
    new_raw_cell("# END TESTS"),
    text(
        "```otter\n# BEGIN SOLUTION\n```\nMARKER-fenced\n```otter\n# END SOLUTION\n```\n"
        "MARKER-open.after"
    ),
)
TAGGED = notebook(
    code("import math; KEY = 'MARKER-key'", "remove-cell"),
    code("print('shown', len('MARKER-input'))", "remove_input"),
    code("print('MARKER' + '-output')", "remove-output"),
    new_raw_cell("MARKER-raw"),
    *(
        new(source, metadata={"slideshow": {"slide_type": kind}})
        for new, source in [(new_code_cell, "'MARKER-code'"), (new_markdown_cell, "MARKER-slide")]
        for kind in ("notes", "skip")
    ),
    code("math.floor(2.5)"),
)
NEEDY = notebook(code("KEY = 'MARKER-needed'", "remove-cell"), code("len(KEY)"))
BY_HAND = '''
from lessons import helper, tagged

def half(x):
    """
    >>> half(helper.four())
    2.0

    ### BEGIN HIDDEN TESTS
    >>> half(len("MARKER-example"))
    7.0

    ### END HIDDEN TESTS
    """
    ### BEGIN SOLUTION
    return x / 2  # MARKER-hand
    ### END SOLUTION

# %% answer nbgrader={"solution": true}
"MARKER-metadata"
'''
PAGE = """
`{exercise} half`

/// solution
MARKER-block
///

=== BEGIN SOLUTION ===
MARKER-page
=== END SOLUTION ===

`{cell} answer`
"""
OPEN = {f"open.{name}" for name in ("task", "test", "why", "prompt", "check", "after")}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    runtime = "https://example.org/pyodide/"  # only named in the pages
    options = {"share": ["lessons/*.py"], "pyodide": runtime}
    site = Site(tmp_path_factory.mktemp("graded") / "course", options=options)
    for name, content in {"hw": NBGRADER, "lab": OTTER, "tagged": TAGGED, "needy": NEEDY}.items():
        assert imports(site, f"{name}.ipynb", content).exit_code == 0
    site.write("lessons/helper.py", "def four():\n    return len('MARKER-helper') - 9 # SOLUTION")
    site.lesson(BY_HAND, PAGE, "hand")
    return site, site.build().log


def test_only_what_students_may_see_is_published(course):
    site, _ = course
    assert markers(site) == OPEN
    assert notebooks(site) == {"hw", "lab", "tagged", "hand"}
    assert any("/exercises/" in name for name in site.files())


def test_what_is_withheld_still_runs_and_leaves_a_blank(course):
    site, _ = course
    assert "...  # YOUR CODE HERE" in site.text("hw") and "42" in site.text("hw")
    assert "name = ..." in site.text("lab") and "shown 12" in site.text("tagged")
    cells = read_notebook(site.root / "site/downloads/tagged.ipynb").cells
    assert any("import math" in cell.source for cell in cells)


def test_a_notebook_that_would_fail_without_a_removed_cell_is_not_offered(course):
    assert "it needs KEY from the removed cell at lessons/needy.py:3" in course[1]


def test_a_page_releases_its_solutions_but_no_hidden_test(site):
    site.write("lessons/helper.py", "def four(): return 4")
    site.lesson(BY_HAND.replace(", tagged", ""), PAGE)
    site.edit("docs/index.md", "lesson:", "solutions: true\nlesson:")
    site.build()
    assert markers(site) == {"hand", "metadata", "block", "page"}


@pytest.mark.parametrize("side", ["BEGIN", "END"])
def test_an_unpaired_delimiter_names_its_place_and_releases_nothing(site, side):
    source = f"a = 'MARKER'\n### {side} SOLUTION\nb = 'MARKER'"
    assert f"a.ipynb, cell 1: {side} SOLUTION has no" in (
        imports(site, "a.ipynb", notebook(code(source))).output
    )
    public = handout(Module("a", "a.py", source), False)
    assert public.error.startswith(f"a.py:2: {side} SOLUTION") and "MARKER" not in public.text


def test_what_cannot_be_blanked_fails_the_build(site):
    site.write("docs/teacher.ipynb", NBGRADER)
    site.lesson("a = 1\n### BEGIN SOLUTION\n# %% b\nb = 2", "`{cell} b`")
    log = site.fail()
    assert "lessons/lesson.py:2: BEGIN SOLUTION has no END SOLUTION" in log
    assert re.search(r"docs/teacher.ipynb:\d+: what follows BEGIN SOLUTION would be published", log)


@pytest.mark.parametrize(
    ("content", "place"),
    [
        ("[" * 100_000, "a.ipynb:1"),
        (NEEDY.replace('"remove-cell"', "[" * 900 + "]" * 900), "a.ipynb, cell 1"),
        (notebook(code("+".join("1" * 5000))), "a.ipynb, cell 1"),
    ],
    ids=range(3),
)
def test_a_deeply_nested_notebook_is_refused_by_name(site, content, place):
    ran = imports(site, "a.ipynb", content)
    assert ran.exit_code == 1 and f"{place}: " in ran.output
