"""The same notebooks as a site of each tool. A notebook is given as the list of its code cells."""

import nbformat

from tests.benchmark import settings
from tests.benchmark.tool import MKDOCS, SPHINX, Tool, write
from tests.benchmark.workload import PROSE, gallery_script
from tests.books import notebook


def small(number):
    """A table, a figure and a number, with next to nothing to compute."""
    return [
        "import matplotlib.pyplot as plt\nimport numpy as np\nimport pandas as pd",
        f"table = pd.DataFrame(dict(x=np.arange(50), y=np.arange(50) + {number}))\ntable.head()",
        'plt.figure()\nplt.plot(table.x, table.y**2)\nplt.title("Squares")\nplt.show()',
        'print(f"Total {table.y.sum()}.")',
    ]


def small_result(number):
    return f"Total {sum(range(number, number + 50))}."


def saved(notebooks, folder=""):
    def text(number, cells):
        prose = nbformat.v4.new_markdown_cell(f"# Lesson {number}\n\n{PROSE}")
        return nbformat.writes(notebook(prose, *cells))

    return {f"{folder}n{n}.ipynb": text(n, cells) for n, cells in enumerate(notebooks)}


def chilpan(root, notebooks):
    config = settings.material({"chilpan": {"notebooks": ["*.ipynb"]}})
    write(root, saved(notebooks) | config | {"docs/index.md": "# Course\n"})
    return Tool("Chilpan", root, [MKDOCS], "site/n{n}/index.html", ("n0.ipynb",))


def mkdocs_jupyter(root, notebooks):
    config = settings.material({"mkdocs-jupyter": {"execute": True, "cache": True}})
    write(root, saved(notebooks, "docs/") | config | {"docs/index.md": "# Course\n"})
    return Tool("mkdocs-jupyter", root, [MKDOCS], "site/n{n}/index.html", ("docs/n0.ipynb",))


def myst_nb(root, notebooks):
    files = saved(notebooks, "docs/course/")
    write(root, files | settings.myst_nb(root))
    return Tool("MyST-NB", root, [settings.MYST_NB], "site/course/n{n}.html", tuple(files)[:1])


def quarto(root, notebooks):
    write(root, saved(notebooks) | settings.quarto())
    return Tool("Quarto", root, [settings.QUARTO], "_site/n{n}.html", ("n0.ipynb",))


def sphinx_gallery(root, notebooks):
    """It reads no notebook, so the cells become scripts."""
    files = {f"examples/plot_{n}.py": gallery_script(n, cells) for n, cells in enumerate(notebooks)}
    write(root, files | settings.sphinx_gallery())
    return Tool("sphinx-gallery", root, [[*SPHINX, "docs", "site"]], "site/gallery/plot_{n}.html")


def markdown_exec(root, notebooks):
    """It reads no notebook and shows only what is printed, so the cells print their HTML."""
    svg = "import io\nplt.savefig(out := io.StringIO(), format='svg')\nprint(out.getvalue())"

    def page(number, cells):
        kind = f'python exec="on" html="on" source="above" session="{number}"'
        text = "\n\n".join([f"# Lesson {number}", PROSE, *(f"```{kind}\n{c}\n```" for c in cells)])
        text = text.replace("table.head()", "print(table.head().to_html())")
        return text.replace("plt.show()", f"{svg}\nplt.close()")

    files = {f"docs/n{n}.md": page(n, cells) for n, cells in enumerate(notebooks)}
    write(root, files | settings.material("markdown-exec"))
    return Tool("markdown-exec", root, [MKDOCS], "site/n{n}/index.html")
