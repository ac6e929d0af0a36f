"""The code that a reader copies from the first pages runs, with only what those pages name."""

import re
import subprocess
import sys
import textwrap
import tomllib
from itertools import takewhile

import matplotlib.pyplot as plt
import numpy as np
import pytest
from sklearn.preprocessing import normalize

from chilpan.code.project import Project
from chilpan.code.source import find_definition
from lessons import getting_started as lesson
from tests.sites import REPOSITORY

BLOCK = r"^`\{(source|show|raises)\} ([^`]+)`$|^```python\n(.*?)^```$"


def text_of(page, language="en"):
    return (REPOSITORY / f"docs/{language}/{page}.md").read_text("utf-8")


def blocks_of(page, language="en"):
    """The page's Python in order, each block with whether it is shown to fail."""
    text, project = text_of(page, language), Project(REPOSITORY)
    module = re.search("lesson: (.*)", text)[1]
    for verb, code, fenced in re.findall(BLOCK, text, re.MULTILINE | re.DOTALL):
        if verb == "source":
            names = code.split(", ")
            code = "\n".join(find_definition(project, module, name).text for name in names)
        yield code or fenced, verb == "raises"


def paste(blocks, namespace):
    for code, must_fail in blocks:
        assert "lessons" not in code, "only a clone has that package"
        if must_fail:
            with pytest.raises((TypeError, ValueError)):
                exec(code, namespace)
        else:
            exec(code, namespace)
    return namespace


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_first_code_runs_in_a_python_with_nothing_installed(tmp_path, language):
    definition, call, *_ = (code for code, _ in blocks_of("getting-started", language))
    command = [sys.executable, "-I", "-S", "-c", f"{definition}\n{call}"]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "7\n"


def test_the_rest_runs_in_order_and_only_the_clones_example_needs_a_clone(capsys):
    blocks = list(blocks_of("getting-started"))
    [in_a_clone] = [block for block in blocks if "lessons" in block[0]]
    exec(in_a_clone[0], {})
    assert capsys.readouterr().out == "7\n"
    blocks.remove(in_a_clone)
    assert paste(blocks, {})["table"].shape == (3, 2)


@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
@pytest.mark.parametrize("language", ["en", "ko"])
def test_lesson_1_runs_as_it_is_copied(language):
    plt.switch_backend("agg")
    names = paste(blocks_of("linear-regression", language), {})
    plt.close("all")
    assert names["model"].coef_ == pytest.approx([names["w"]])


@pytest.mark.parametrize("language", ["en", "ko"])
def test_lesson_2_runs_as_it_is_copied(language):
    names = paste(blocks_of("probability", language), {})
    assert names["library_fit"]() == pytest.approx((names["w"], names["b"]), abs=0.1)


def test_the_numpy_part_of_lesson_3_runs_as_it_is_copied_after_lesson_2():
    names = paste(blocks_of("probability"), {})
    numpy_part = takewhile(
        lambda block: not re.search("tensorflow|keras", block[0]), blocks_of("gradients")
    )
    paste(numpy_part, names)
    slopes = names["gradient"](np.array(names["library_fit"]()), names["x"], names["y"])
    assert slopes == pytest.approx([0, 0], abs=1e-4)


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_clone_is_set_up_as_the_readme_says(language):
    clone = text_of("getting-started", language).split("{#clone}")[1]
    commands = textwrap.dedent(re.search("```bat\n(.*?) *```", clone, re.DOTALL)[1])
    assert commands in (REPOSITORY / "README.md").read_text("utf-8")


def test_row_shares_equal_scikit_learns():
    table = np.random.default_rng(0).random((4, 4))
    assert lesson.row_shares(table) == pytest.approx(normalize(table, norm="l1"))


@pytest.mark.parametrize("language", ["en", "ko"])
def test_tensorflow_is_always_installed_with_the_numpy_that_it_needs(language):
    course = tomllib.loads((REPOSITORY / "pyproject.toml").read_text("utf-8"))["project"]
    [cap] = re.findall(r"numpy\S*(<[\d.]+)", " ".join(course["optional-dependencies"]["course"]))
    pages = "".join(path.read_text("utf-8") for path in REPOSITORY.glob(f"docs/{language}/*.md"))
    lines = re.findall(r"pip install [^`\n]*tensorflow[^`\n]*", pages)
    assert lines and all(f'"numpy{cap}"' in line for line in lines)
