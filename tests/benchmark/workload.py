"""The same TensorFlow lessons, in two languages, in each tool's own format."""

import sys

import numpy as np

from tests.benchmark import settings
from tests.benchmark.tool import BIN, SPHINX, Tool, write

STEPS = 1000  # one to three seconds of eager training, by the machine
LANGUAGES = ("en", "ko")
PROSE = "Prose 0. " + "A sentence that explains the step below. " * 40
HELPER = """
from pathlib import Path
import pandas as pd

def load():
    return pd.read_csv(Path(__file__).parent / "data.csv")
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
    print(plt.gca().get_title().upper())

def plot_data():
    plt.figure()
    plt.scatter(load().x, load().y + {number})
    plt.title("Data")
"""
CELLS = ['print(f"Bias {train()[0]:.2f}")', "load().head()", "plot_loss()", "plot_data()"]
X = np.linspace(-1, 1, 100)
Y = 2 * X + 0.25 + np.random.default_rng(0).normal(0, 0.1, 100)


def expected(number):
    """What training must converge to."""
    return f"Bias {np.polyfit(X, Y + number, 1)[1]:.2f}"


def helper():
    data = "x,y\n" + "".join(f"{x},{y}\n" for x, y in zip(X, Y, strict=True))
    return {"lessons/__init__.py": "", "lessons/helper.py": HELPER, "lessons/data.csv": data}


def code(number):
    return LESSON.format(steps=STEPS, number=number)


def pages(lessons, body, name="docs/{language}/l{n}.md"):
    return {
        name.format(language=language, n=n): body(n)
        for language in LANGUAGES
        for n in range(lessons)
    }


def fenced(number, kind, cells):
    fences = (f"```{kind}\n{cell}\n```" for cell in [code(number), *cells])
    return "\n\n".join([f"# Lesson {number}", PROSE, *fences]) + "\n"


def chilpan(root, lessons):
    shows = "\n\n".join(f"`{{show}} {cell}`" for cell in CELLS)
    body = "---\nlesson: lessons.l{0}\n---\n# Lesson {0}\n\n{1}\n\n"
    body += "`{{source}} import, train, plot_loss, plot_data`\n\n{2}\n"
    files = pages(lessons, lambda n: body.format(n, PROSE, shows))
    files |= {f"lessons/l{n}.py": code(n) for n in range(lessons)}
    files["docs/ko/labels.yml"] = '"Title {n}": "제목 {n}"\nData: 데이터\n'
    options = {"languages": list(LANGUAGES), "share": ["lessons/"]}
    write(root, files | helper() | settings.material({"chilpan": options}))
    command, page = [BIN / "mkdocs", "build", "-q"], "site/{language}/l{n}/index.html"
    return Tool("Chilpan", root, [command], page, ("lessons/l0.py",), "docs/en/l0.md")


def markdown_exec(root, lessons):
    svg = "\nimport io\nplt.savefig(out := io.StringIO(), format='svg')\nprint(out.getvalue())"
    cells = [CELLS[0], f"print({CELLS[1]}.to_html())", CELLS[2] + svg, CELLS[3] + svg]
    kind = 'python exec="on" html="on" source="above" session="{}"'
    files = pages(lessons, lambda n: fenced(n, kind.format(n), cells))
    write(root, files | helper() | settings.material("markdown-exec"))
    command = [sys.executable, "-m", "mkdocs", "build", "-q"]  # -m finds the helper
    return Tool("markdown-exec", root, [command], "site/{language}/l{n}/index.html")


def myst_nb(root, lessons):
    """A lesson's two pages sort together, so the second finds the first's run in the cache."""
    front = "---\nfile_format: mystnb\nkernelspec: {name: python3}\n---\n"
    name = "docs/course/l{n}-{language}.md"
    files = pages(lessons, lambda n: front + fenced(n, "{code-cell}", CELLS), name)
    write(root, files | helper() | settings.myst_nb(root))
    first, page = tuple(pages(1, str, name)), "site/course/l{n}-{language}.html"
    return Tool("MyST-NB", root, [settings.MYST_NB], page, first, first[0])


def quarto(root, lessons):
    """A lesson's two pages are in one folder, so they share a cache."""
    name = "l{n}-{language}.qmd"
    files = pages(lessons, lambda n: fenced(n, "{python}", CELLS), name)
    write(root, files | helper() | settings.quarto())
    first, page = tuple(pages(1, str, name)), "_site/l{n}-{language}.html"
    return Tool("Quarto", root, [settings.QUARTO], page, first, first[0], settings.QUARTO)


def gallery_script(number, cells):
    header = f'"""\nLesson {number}\n=========\n\n{PROSE}\n"""\n'
    return header + "".join(f"\n# %%\n{cell}\n" for cell in cells)


def sphinx_gallery(root, lessons):
    """Its scripts run once; the second language is a second pass over their results."""
    files = {f"examples/plot_{n}.py": gallery_script(n, [code(n), *CELLS]) for n in range(lessons)}
    write(root, files | helper() | settings.sphinx_gallery())
    commands = [[*SPHINX, "-D", f"language={each}", "docs", f"site/{each}"] for each in LANGUAGES]
    first, page = "examples/plot_0.py", "site/{language}/gallery/plot_{n}.html"
    return Tool("sphinx-gallery", root, commands, page, (first,), first)
