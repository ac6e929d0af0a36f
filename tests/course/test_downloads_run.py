import re

import pytest

from tests.course.test_site_in_a_browser import LESSONS
from tests.kernels import executed, figures, read_notebook, shown


def numbers(cell):
    text = re.sub(
        r"<style.*?</style>|<[a-zA-Z/][^>]*>|\x1b\[[\d;]*m", " ", shown(cell), flags=re.DOTALL
    )
    return " ".join(re.findall(r"-?\d+(?:\.\d+)?(?:e[-+]?\d+)?|nan", text))


def code(notebook):
    """Apart from the translated comment and messages, the same in every language."""
    cells = (cell for cell in notebook.cells if cell.cell_type == "code" and not cell.metadata)
    return [re.sub(r"\A#.*\n", "", cell.source) for cell in cells]


@pytest.mark.parametrize("index, lesson", list(enumerate(LESSONS)))
def test_a_notebook_runs_alone_and_gives_the_pages_numbers(course_site, tmp_path, index, lesson):
    both = [
        read_notebook(course_site / code / "downloads" / f"{lesson}.ipynb") for code in ("", "ko")
    ]
    assert code(both[0]) == code(both[1]) and "@functools.cache" not in "".join(code(both[0]))
    notebook = both[index % 2]
    run = executed(notebook, tmp_path / "empty")
    pairs = [pair for pair in zip(notebook.cells, run.cells, strict=True) if pair[0].get("outputs")]
    assert len(pairs) > 8
    for page, fresh in pairs:
        # A notebook also shows what nested training prints, which the page leaves out.
        assert numbers(page) in numbers(fresh), page.source
        assert figures(page) == figures(fresh), page.source
        if page.source.startswith("check_exercise"):
            assert shown(page) == shown(fresh)
