"""A notebook's folded cells: the set-up of its kernel, the checker of answers, and sliders."""

import posixpath
import textwrap
import zlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from string import Template

from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.learner import checker
from chilpan.notebook.ipynb import Cell, folded_cell
from chilpan.notebook.requirements import Requirements
from chilpan.read.steps import Slider
from chilpan.render import sharing
from chilpan.run.job import SEEDING
from chilpan.run.outcomes import Frames, figures_of
from chilpan.run.preload import plan_preload
from chilpan.translate import words
from chilpan.translate.edition import Label

CAPTURE = "%%capture\n"


def cell_template(name: str) -> Template:
    return Template(Path(__file__).with_name(f"{name}.py.txt").read_text(encoding="utf-8"))


def check_cell(exercises: Mapping[str, object], label: Label) -> str:
    """`exercises` has the examples of each."""
    said = {key: label(words.PRACTICE[key]) for key in words.OF_THE_CHECKER}
    source = Path(checker.__file__).read_text(encoding="utf-8")
    return cell_template("check_cell").substitute(
        checker=repr(source), exercises=exercises, words=said
    )


def slider_cell(step: Slider, values: str, frames: Frames, label: Label) -> str:
    """`values` is the code for the list of them."""
    output = frames.outputs[frames.middle]
    return cell_template("slider_cell").substitute(
        name=repr(frames.name),
        variable=step.name,
        values=values,
        expression=step.expression,
        shows_value=output.has_value or not figures_of(output),
        without_widgets=repr(label(words.NO_WIDGETS)),
    )


def setup_cells(
    lesson: Module,
    project: Project,
    needs: Requirements,
    below: list[str],
    label: Label,
    is_translated: bool,
) -> list[Cell]:
    """`below` is the code of the cells that follow. `is_translated` tells if their outputs are."""
    notes = [f"{label(words.SETUP)} {', '.join(f'`{file}`' for file in sorted(needs.files))}"]
    if needs.packages:
        notes.insert(0, f"{label(words.NEEDS)} `pip install {' '.join(needs.packages)}`")
    if is_translated:
        notes.append(label(words.IN_ENGLISH))
    codes = [_setup_code(lesson, project, needs, below)]
    if needs.uses_asyncio:
        codes.append(cell_template("asyncio_cell").template)
    cells = [Cell(note.strip()) for note in notes]
    cells += [folded_cell(label(words.SETUP_TITLE), code) for code in codes]
    return [replace(cell, is_setup=True) for cell in cells]


def _setup_code(lesson: Module, project: Project, needs: Requirements, cells: list[str]) -> str:
    libraries = needs.libraries
    files = dict.fromkeys(needs.empty_files, b"") | sharing.contents(needs.files, project)
    seeded = {
        "random",
        *libraries,
        *["numpy"] * bool(libraries),
        *["tensorflow"] * ("keras" in libraries),
    }
    lines = [*plan_preload(project, lesson.name).statements]
    for name in (name for name in SEEDING if name in seeded):
        guard = f'if importlib.util.find_spec("{name}"): ' * (name not in {"random", *libraries})
        lines.append(guard + SEEDING[name])
    # A kernel shows neither of these unless it is told to.
    if "bokeh" in libraries:
        lines.append("import bokeh.io; bokeh.io.output_notebook(hide_banner=True)")
    if "matplotlib" in libraries and any("Animation" in cell for cell in cells):
        lines.append('import matplotlib; matplotlib.rcParams["animation.html"] = "jshtml"')
    # The magic runs its body as a cell of its own.
    sources = [each for cell in cells for each in dict.fromkeys([cell, cell.removeprefix(CAPTURE)])]
    return cell_template("setup_cell").substitute(
        archive=sharing.archive(files),
        path=repr(lesson.path),
        folder=repr(folder := posixpath.dirname(lesson.path) if lesson.is_notebook else ""),
        import_folders=[folder] * bool(folder) + project.import_folders,
        package=repr("" if lesson.is_notebook else ".".join(lesson.package)),
        seeding=textwrap.indent("\n".join(lines), "    "),
        checksums=[zlib.crc32(source.strip().encode()) for source in sources],
    )
