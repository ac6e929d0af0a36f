"""The same small course in each tool's own format, with that tool's cache on."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

STEPS = 1000  # one to three seconds of eager training, by the machine
BIN = Path(sys.executable).parent
LANGUAGES = ("en", "ko")
PROSE = "Prose 0. " + "A sentence that explains the step below. " * 40
HELPER = """
from pathlib import Path
import pandas as pd

SCALE = 1.0

def load():
    return pd.read_csv(Path(__file__).parent / "data.csv") * SCALE
"""
LESSON = """
import functools
import matplotlib.pyplot as plt
import tensorflow as tf
from lessons.helper import load

@functools.cache
def train():
    x, y = (tf.constant(load()[name], tf.float32) for name in "xy")
    weight, bias, losses = tf.Variable(0.0), tf.Variable(0.0), []
    for _ in range({steps}):
        with tf.GradientTape() as tape:
            loss = tf.reduce_mean((weight * x + bias - y - {number}) ** 2)
        for variable, slope in zip([weight, bias], tape.gradient(loss, [weight, bias])):
            variable.assign_sub(0.1 * slope)
        losses.append(float(loss))
    return float(bias), losses

def plot_loss():
    plt.figure()
    plt.plot(train()[1])
    plt.title("Title 0")

def plot_data():
    plt.figure()
    plt.scatter(load().x, load().y + {number})
    plt.title("Data")
"""
CELLS = ['print(f"Bias {train()[0]:.2f}")', "load().head()", "plot_loss()", "plot_data()"]
X = np.linspace(-1, 1, 100)
Y = 2 * X + 0.25 + np.random.default_rng(0).normal(0, 0.1, 100)


def expected(number, scale):
    """What training must converge to."""
    return f"Bias {np.polyfit(X * scale, Y * scale + number, 1)[1]:.2f}"


@dataclass
class Tool:
    name: str
    root: Path
    lessons: int
    commands: list
    code: list  # the files that hold the first lesson's code
    prose: str  # the file that holds its English prose
    page: str  # where a lesson's page is built

    def edit(self, names, old, new):
        for path in (self.root / name for name in names):
            assert old in path.read_text(), path
            path.write_text(path.read_text().replace(old, new))

    def html(self, language, number):
        at_root = self.name == "Chilpan" and language == LANGUAGES[0]
        return (
            self.root / self.page.format(language="." if at_root else language, n=number)
        ).read_text()

    def is_right(self, scale):
        return all(
            expected(n, scale) in self.html(code, n)
            for code in LANGUAGES
            for n in range(self.lessons)
        )


def write(root, files):
    shutil.rmtree(root, ignore_errors=True)
    data = "x,y\n" + "".join(f"{x},{y}\n" for x, y in zip(X, Y, strict=True))
    shared = {"lessons/__init__.py": "", "lessons/helper.py": HELPER, "lessons/data.csv": data}
    for name, text in (shared | files).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def code(number):
    return LESSON.format(steps=STEPS, number=number)


def material(*plugins):
    config = {"site_name": "Course", "theme": {"name": "material", "font": False}}
    return yaml.dump(
        config | {"plugins": ["search", *plugins], "markdown_extensions": ["pymdownx.superfences"]}
    )


def pages(lessons, body, folder="docs"):
    return {
        f"{folder}/{language}/l{n}.md": body(n) for language in LANGUAGES for n in range(lessons)
    }


def chilpan(root, lessons):
    shows = "\n\n".join(f"`{{show}} {cell}`" for cell in CELLS)
    body = "---\nlesson: lessons.l{0}\n---\n# Lesson {0}\n\n{1}\n\n"
    body += "`{{source}} import, train, plot_loss, plot_data`\n\n{2}\n"
    files = pages(lessons, lambda n: body.format(n, PROSE, shows))
    files |= {f"lessons/l{n}.py": code(n) for n in range(lessons)}
    files["docs/ko/labels.yml"] = '"Title {n}": "제목 {n}"\nData: 데이터\n'
    options = {"languages": list(LANGUAGES), "share": ["lessons/"]}
    write(root, files | {"mkdocs.yml": material({"chilpan": options})})
    return Tool(
        "Chilpan",
        root,
        lessons,
        [[BIN / "mkdocs", "build", "-q"]],
        ["lessons/l0.py"],
        "docs/en/l0.md",
        "site/{language}/l{n}/index.html",
    )


def plain_material(root, lessons):
    write(root, pages(lessons, lambda n: f"# Lesson {n}\n\n{PROSE}\n") | {"mkdocs.yml": material()})
    return Tool("plain Material", root, lessons, [], [], "docs/en/l0.md", "")


BARE = """
import importlib, multiprocessing, pathlib, sys
import matplotlib.pyplot as plt, pandas, tensorflow

def run(number):
    lesson = vars(importlib.import_module(f"lessons.l{{number}}"))
    sys.stdout = open(f"l{{number}}.txt", "w", buffering=1)
    for cell in {cells}:
        exec(cell, lesson)
    for figure in map(plt.figure, plt.get_fignums()):
        for language in {languages}:
            figure.savefig(f"l{{number}}-{{figure.number}}-{{language}}.svg", bbox_inches="tight")

plt.switch_backend("agg")
with multiprocessing.get_context("fork").Pool({cores}, maxtasksperchild=1) as pool:
    pool.map(run, range({lessons}), chunksize=1)
"""


def bare_python(root, lessons, cores):
    """No tool and no site: one import, a fork per lesson, and each figure saved per language."""
    script = BARE.format(cells=CELLS, languages=LANGUAGES, cores=cores, lessons=lessons)
    write(root, {f"lessons/l{n}.py": code(n) for n in range(lessons)} | {"bare.py": script})
    return Tool("bare Python", root, lessons, [[sys.executable, "bare.py"]], [], "", "l{n}.txt")


def markdown_exec(root, lessons):
    svg = "\nimport io\nplt.savefig(out := io.StringIO(), format='svg')\nprint(out.getvalue())"

    def body(n):
        cells = [code(n), CELLS[0], f"print({CELLS[1]}.to_html())", CELLS[2] + svg, CELLS[3] + svg]
        fences = (
            f'```python exec="on" html="on" source="above" session="{n}"\n{cell}\n```'
            for cell in cells
        )
        return "\n\n".join([f"# Lesson {n}", PROSE, *fences])

    write(root, pages(lessons, body) | {"mkdocs.yml": material("markdown-exec")})
    sources = [f"docs/{language}/l0.md" for language in LANGUAGES]
    command = [sys.executable, "-m", "mkdocs", "build", "-q"]
    return Tool(
        "markdown-exec",
        root,
        lessons,
        [command],
        sources,
        sources[0],
        "site/{language}/l{n}/index.html",
    )


def myst_nb(root, lessons):
    def body(n):
        front = "---\nfile_format: mystnb\nkernelspec: {name: python3}\n---"
        cells = (f"```{{code-cell}}\n{cell}\n```" for cell in [code(n), *CELLS])
        return "\n\n".join([front, f"# Lesson {n}", PROSE, *cells])

    files = pages(lessons, body)
    files["docs/index.md"] = "# Course\n\n```{toctree}\n:glob:\n*/*\n```\n"
    files["docs/conf.py"] = (
        f"import os\nos.environ['PYTHONPATH'] = {str(root)!r}\nextensions = ['myst_nb']\n"
        "nb_execution_mode = 'cache'\nnb_execution_timeout = 300\n"
    )
    write(root, files)
    sources = [f"docs/{language}/l0.md" for language in LANGUAGES]
    command = [BIN / "sphinx-build", "-q", "docs", "site"]
    return Tool(
        "MyST-NB", root, lessons, [command], sources, sources[0], "site/{language}/l{n}.html"
    )


def sphinx_gallery(root, lessons, parallel=False):
    """Its scripts run once; the second language is a second pass over their results."""
    script = '"""\nLesson {0}\n=========\n\n{1}\n"""\n{2}' + "".join(
        f"\n# %%\n{cell}\n".replace("{", "{{").replace("}", "}}") for cell in CELLS
    )
    files = {f"examples/plot_{n}.py": script.format(n, PROSE, code(n)) for n in range(lessons)}
    files["examples/GALLERY_HEADER.rst"] = "Lessons\n=======\n"
    files["docs/index.rst"] = "Course\n======\n\n.. toctree::\n\n   gallery/index\n"
    options = {"examples_dirs": "../examples", "gallery_dirs": "gallery", "parallel": parallel}
    files["docs/conf.py"] = (
        f"extensions = ['sphinx_gallery.gen_gallery']\nsphinx_gallery_conf = {options}\n"
    )
    write(root, files)
    commands = [
        [
            sys.executable,
            "-m",
            "sphinx",
            "-q",
            "-D",
            f"language={language}",
            "docs",
            f"site/{language}",
        ]
        for language in LANGUAGES
    ]
    name = "sphinx-gallery" + ", parallel" * bool(parallel)
    return Tool(
        name,
        root,
        lessons,
        commands,
        ["examples/plot_0.py"],
        "examples/plot_0.py",
        "site/{language}/gallery/plot_{n}.html",
    )
