"""A page's notebook, run in a real kernel, gives the page's outputs however they hang together."""

import pytest
from nbformat import v4

from tests import notebook_outputs as outputs
from tests.kernels import read_notebook
from tests.oracle import Case
from tests.sites import Site, parse

CASES = {
    "unseeded_draws": """
        def draw(): return round(random.random(), 4), round(np.random.rand(), 4)
        {show} draw() => (0.8444, 0.5488)
        {output} draw() => (0.758, 0.7152)
        {show} mine = draw()
        {show} mine => (0.4206, 0.6028)
        """,
    "a_figure_is_used_again": """
        import matplotlib.pyplot as plt
        {show} figure, axes = plt.subplots() => [figure]
        {show} axes.set_title("Titled") => [figure]
        {show} axes.plot([1, 2]) => [figure]
        {show} figure => [figure]
        """,
    "inline_directives_between_two_cells": """
        import matplotlib.pyplot as plt
        xs = []
        def draw(): return round(np.random.rand(), 4)
        def loud():
            print("loud")
            plt.plot([1])
            xs.append(len(xs))
            return True
        {show} draw() => 0.5488
        {value} draw() => 0.7152
        {show} draw() => 0.6028
        {check} draw() < 1
        {show} draw() => 0.4237
        {value} loud() => True
        {check} loud()
        {value} (name := "kept") => kept
        {show} xs, name => ([0, 1], 'kept')
        """,
    "sliders_between_two_cells": """
        xs, n = [], "the lesson's"
        def add(n):
            xs.append(n)
            return sum(xs)
        {show} xs => []
        {slider} add(n) for n in [1, 2, 3] => 1 | 3 | 6
        {show} xs, n => ([1, 2, 3], "the lesson's")
        {slider} round(np.random.rand(), k) for k in [1, 2, 3] => 0.5 | 0.72 | 0.603
        {show} round(np.random.rand(), 4) => 0.5449
        """,
    "the_source_of_what_was_changed": """
        RATE = 1
        xs = [1]
        @cache
        def draw(): return round(random.random(), 2)
        {show} RATE = 5; xs.append(2); draw() => 0.84
        {source} RATE, xs, draw
        {show} RATE, xs, draw() => (5, [1, 2], 0.84)
        """,
    "draws_of_the_import_shown_late": """
        rng = np.random.default_rng(0)
        FIRST = np.random.rand()
        UNUSED = np.random.rand() + rng.random()
        LAST = np.random.rand()
        OWN = rng.random()
        {show} round(np.random.rand(), 4), round(rng.random(), 4) => (0.5449, 0.041)
        {source} LAST, OWN
        {show} round(LAST, 4), round(OWN, 4) => (0.6028, 0.2698)
        {source} FIRST
        {show} round(FIRST, 4), round(np.random.rand(), 4) => (0.5488, 0.4237)
        """,
    "a_cached_function_that_prints": r"""
        @cache
        def train(n):
            print("training", n)
            return [n]
        def score(n): return sum(train(n))
        {source} train
        {show} score(1) => training 1\n1
        {show} train(1) => [1]
        {value} score(2) => 2
        {show} train(2).append(5)
        {show} score(2) => 7
        """,
    "errors_files_and_figures": r"""
        import matplotlib.pyplot as plt
        xs = [1, 2]
        def plot(): plt.subplots()[1].set_title(f"{len(xs)} left")
        {raises} xs.pop() / 0 => ZeroDivisionError: division by zero
        {show} print("drawn"); plot() => drawn\n[figure]
        {value} Path("note.txt").write_bytes(b"saved") => 5
        {show} Path("note.txt").read_bytes() => b'saved'
        """,
}


def site_with_notebooks(root):
    return Site(root, options={"share": ["*"]})


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = site_with_notebooks(tmp_path_factory.mktemp("notebooks"))
    for name, text in CASES.items():
        Case(name, text).write(site)
    site.build()
    return site


@pytest.mark.parametrize("name", CASES)
def test_a_notebook_gives_what_its_page_and_python_give(built, tmp_path, name):
    case = Case(name, CASES[name])
    if name != "a_figure_is_used_again":  # plain Python shows a figure only once
        assert case.in_python(built) == case.right
    assert case.on_pages(built) == case.right
    notebook = read_notebook(built.root / "site/downloads" / f"{name}.ipynb")
    outputs.assert_stores_the_pages_outputs(notebook, built.article(name))
    outputs.assert_gives_its_stored_outputs(notebook, outputs.run(notebook, tmp_path / "empty"))


def printed(text):
    return v4.new_output("stream", name="stdout", text=text)


def displayed(kind, content):
    return v4.new_output("display_data", data={kind: content})


def table(*cells):
    return displayed("text/html", f"<table><tr><td>{'</td><td>'.join(cells)}</td></tr></table>")


def figure(title):
    return displayed("image/svg+xml", f"<svg><text>{title}</text></svg>")


def one_cell(given):
    return v4.new_notebook(cells=[v4.new_code_cell("step()", outputs=given)])


@pytest.mark.parametrize(
    "one, other",
    [
        ([printed("0.9")], [printed("10.95")]),
        ([], [printed("something")]),
        ([printed("loss 1")], [printed("gain 1")]),
        ([printed("1\n")], [printed("epoch\n1\n")]),
        ([table("1", "23")], [table("12", "3")]),
        ([figure("At 1")], [figure("At 2")]),
        ([figure("At 1")], [figure("At 1"), figure("At 1")]),
    ],
)
def test_the_comparison_tells_outputs_apart(one, other):
    for stored, fresh in ((one, other), (other, one)):
        with pytest.raises(AssertionError, match="expected"):
            outputs.assert_gives_its_stored_outputs(one_cell(stored), one_cell(fresh))


def test_the_comparison_tells_a_page_from_another_notebook():
    page = parse('<div class="chilpan"><pre class="chilpan-text"><samp>0.9</samp></pre></div>')
    outputs.assert_stores_the_pages_outputs(one_cell([printed("0.9\n")]), page)
    for stored in ([], [printed("10.95\n")]):
        with pytest.raises(AssertionError, match="expected"):
            outputs.assert_stores_the_pages_outputs(one_cell(stored), page)


def test_the_comparison_allows_for_colour_trailing_space_and_table_markup():
    styled = (
        '<style>td {}</style><table class="dataframe">\n<tr>\n<th>a</th>\n<td>1</td></tr></table>'
    )
    fresh = [printed("\x1b[1mlo"), printed("ss\x1b[0m  \n"), displayed("text/html", styled)]
    stored = [printed("loss\n"), table("a", "1")]
    outputs.assert_gives_its_stored_outputs(one_cell(stored), one_cell(fresh))
