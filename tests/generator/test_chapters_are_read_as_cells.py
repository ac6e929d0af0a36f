"""The one reader: MyST and Quarto chapters, Quarto's options and Colab's forms."""

import pytest
from nbformat.v4 import new_raw_cell

from chilpan.importing.notebook import read_cells
from chilpan.model import AuthorError
from tests.notebooks_to_import import code, notebook, text

MYST = """\
---
title: Tea
kernelspec: {name: python3, language: python}
---

Boil the water.

```{code-cell} ipython3
:tags: [hide_input]
:caption: Step 1: boil

degrees = 100
```
+++ {"tags": ["remove-cell"]}
For me only.
+++
````md
```{code-cell}
quoted
```
````
:::{code-cell}
---
tags: [raises-exception]
---
1 / 0
:::
<!--
```{code-cell}
given_up
```
-->
"""


@pytest.fixture
def read(tmp_path):
    def cells(name, content):
        (tmp_path / name).write_bytes(content.encode())
        found = read_cells(tmp_path / name, name)
        return [
            (cell.place.removeprefix(name), cell.kind, cell.source, *cell.tags) for cell in found
        ]

    return cells


@pytest.mark.parametrize("saved", [MYST, "\ufeff" + MYST.replace("\n", "\r\n"), MYST.rstrip()])
def test_a_myst_chapter_gives_its_cells_with_their_lines(read, saved):
    assert read("a.md", saved) == [
        (":1", "markdown", "# Tea"),
        (":6", "markdown", "Boil the water."),
        (":12", "code", "degrees = 100", "hide-input"),
        (":15", "markdown", "For me only.", "remove-cell"),
        (":17", "markdown", "````md\n```{code-cell}\nquoted\n```\n````"),
        (":26", "code", "1 / 0", "raises-exception"),
        (":28", "markdown", "<!--\n```{code-cell}\ngiven_up\n```\n-->"),
    ]


@pytest.mark.parametrize("prose", ["# Tea\n\n```python\nshown\n```", "---\nTea\n\n---\nMilk"])
def test_plain_markdown_is_one_stretch(read, prose):
    assert read("a.md", prose) == [(":1", "markdown", prose)]


def test_a_cell_in_a_list_loses_only_the_lists_indent(read):
    cells = read("a.md", "1. Boil\n\n   ```{code-cell}\n   if hot:\n       pour()\n   ```")
    assert cells[1] == (":4", "code", "if hot:\n    pour()")


def test_a_cell_loads_its_code_from_a_file(read, tmp_path):
    (tmp_path / "brew.py").write_text("minutes = 3\n")
    assert read("a.md", "```{code-cell}\n:load: brew.py\n```") == [(":2", "code", "minutes = 3")]
    assert read_cells(tmp_path / "a.md")[0].loaded == "brew.py"


def test_a_cell_within_a_box_runs_and_leaves_no_stray_fence(read):
    cells = read("a.md", "````{note}\nBefore\n```{code-cell}\n1\n```\nAfter\n````\nEnd")
    assert [each[2] for each in cells] == ["````{note}\nBefore\n````", "1", "After\n\nEnd"]


@pytest.mark.parametrize(
    ("option", "tags"),
    [
        ("include: false", ["remove-cell"]),
        ("eval: false", ["skip-execution"]),
        ("echo: false", ["remove-input"]),
        ("output: false", ["remove-output"]),
        ("error: true", ["raises-exception"]),
        ("code-fold: true", ["hide-input"]),
        ("echo: true", []),
    ],
)
def test_quartos_options_become_tags(read, option, tags):
    source = f"#| {option}\n\nx = 1"
    assert read("a.qmd", f"```{{python}}\n{source}\n```") == [(":4", "code", "x = 1", *tags)]
    assert read("a.ipynb", notebook(code(source))) == [(", cell 1", "code", "x = 1", *tags)]


def test_a_quarto_notebook_has_a_title_defaults_labels_and_captions(read, tmp_path):
    header = new_raw_cell("---\ntitle: Tea\nexecute:\n  echo: false\n---")
    shown = code("#| echo: true\n#| label: fig-cup\n#| fig-cap: A cup\n2")
    assert [each[2:] for each in read("a.ipynb", notebook(header, code("1"), shown))] == [
        ("# Tea",),
        ("1", "remove-input"),
        ("2",),
        ("A cup",),
    ]
    assert read_cells(tmp_path / "a.ipynb")[2].title == "fig-cup"
    assert [each[2] for each in read("a.ipynb", notebook(header, text("# Own")))] == ["# Own"]


def test_a_colab_form_keeps_its_words(read):
    form = '#@title Brew { display-mode: "form" }\n#@markdown How *long*?\nminutes = 3  #@param'
    assert [each[1:] for each in read("a.ipynb", notebook(code(form)))] == [
        ("markdown", "**Brew**\n\nHow *long*?"),
        ("code", "minutes = 3  #@param", "hide-input"),
    ]
    answer = "### BEGIN SOLUTION\n#@markdown It is three.\n### END SOLUTION"
    assert [each[1] for each in read("a.ipynb", notebook(code(answer)))] == ["code"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.md", "A\n```{code-cell}\n1", "a.md:2: this cell is never closed"),
        ("a.md", "```{code-cell}\n1\n\n```{code-cell}\n2\n```", "a.md:1: this cell is never"),
        ("a.md", "---\na: 1\nb: c: d\n---\n", "a.md:3: the front matter cannot be read"),
        ("a.md", "```{code-cell}\n:tags: [a\n1\n```", "a.md:2: the cell's options cannot be"),
        ("a.md", "```{code-cell}\n:tags: [1]\n1\n```", "a.md:2: the cell is damaged"),
        ("a.md", "```{code-cell}\n:load: gone.py\n```", "a.md:2: the cell loads gone.py"),
        ("a.md", "A\n+++ {tags}", "a.md:2: what follows"),
        ("a.md", MYST.replace("python}", "R}"), "a.md:3: this notebook is in R"),
        ("a.qmd", "A\n```{r}\n1\n```", "a.qmd:2: this cell is in R"),
        ("a.ipynb", notebook(text("A"), code("#| echo: [\n1")), "a.ipynb, cell 2: the cell's op"),
    ],
    ids=range(10),
)
def test_damage_is_named_with_its_place(read, name, content, message):
    with pytest.raises(AuthorError, match=message):
        read(name, content)


@pytest.mark.parametrize(
    "files",
    [
        {"a.md": "---\ndraft: true\nsolutions: false\n---\n# A"},
        {"a.ipynb": notebook(text("# A"), draft=True, solutions="false")},
        {"a.ipynb": notebook(text("---\ndraft: yes\nsolutions: no\n---\n# A"))},
        {"a.py": "# ---\n# draft: true\n# solutions: false\n# ---\n\n# %%\n1"},
        {"a.py": "# ---\n# jupyter:\n#   draft: true\n#   solutions: false\n# ---\n\n# %%\n1"},
        {"a.qmd": "# A", "_metadata.yml": "draft: true", "_quarto.yml": "solutions: false"},
    ],
    ids=range(6),
)
def test_a_notebook_holds_itself_back_wherever_it_says_so(tmp_path, files):
    from chilpan.importing.drafts import is_draft
    from chilpan.importing.notebook import read_notebook

    for name, content in files.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    file = tmp_path / next(iter(files))
    assert is_draft(file) and read_notebook(file).withholds_solutions
    (own := tmp_path / "b.qmd").write_text("---\ndraft: false\n---\nA first draft")
    assert not is_draft(own)
