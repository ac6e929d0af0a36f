"""The first cell of a notebook, which makes its kernel like the process that the page ran in."""

import textwrap
import zlib
from collections.abc import Iterable
from pathlib import Path
from string import Template

from chilpan.keep.statements import Module
from chilpan.run.job import SEED
from chilpan.run.preload import Preload

CAPTURE = "%%capture\n"
_SEEDS = {
    "random": "random.seed({})",
    "numpy": "import numpy; numpy.random.seed({})",
    "tensorflow": "import tensorflow; tensorflow.random.set_seed({})",
    "torch": "import torch; torch.manual_seed({})",
}


def template(name: str) -> Template:
    return Template(Path(__file__).with_name(f"{name}.py.txt").read_text(encoding="utf-8"))


def setup_cell(
    lesson: Module, archive: str, preload: Preload, libraries: set[str], cells: Iterable[str]
) -> str:
    """`cells` are the code cells below it."""
    seeded = {
        "random",
        *libraries,
        *["numpy"] * bool(libraries),
        *["tensorflow"] * ("keras" in libraries),
    }
    lines = [*preload.statements]
    for name in (name for name in _SEEDS if name in seeded):
        guard = f'if importlib.util.find_spec("{name}"): ' * (name not in {"random", *libraries})
        lines.append(guard + _SEEDS[name].format(SEED))
    cells = list(cells)
    # A kernel shows neither of these unless it is told to.
    if "bokeh" in libraries:
        lines.append("import bokeh.io; bokeh.io.output_notebook(hide_banner=True)")
    if "matplotlib" in libraries and any("Animation" in cell for cell in cells):
        lines.append('import matplotlib; matplotlib.rcParams["animation.html"] = "jshtml"')
    # The magic runs its body as a cell of its own.
    sources = [each for cell in cells for each in dict.fromkeys([cell, cell.removeprefix(CAPTURE)])]
    return template("setup_cell").substitute(
        archive=archive,
        path=repr(lesson.path),
        package=repr(lesson.path.rpartition("/")[0].replace("/", ".")),
        seeding=textwrap.indent("\n".join(lines), "    "),
        checksums=[zlib.crc32(source.strip().encode()) for source in sources],
    )
