"""The outputs that a notebook was saved with, as a run of its page."""

import base64
import itertools
import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from chilpan.build.course import Course
from chilpan.build.frozen import Versions
from chilpan.code.cells import cells_of
from chilpan.code.ipython import INSTALLS
from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.source import find_module
from chilpan.importing.notebook import cell_place, in_format_4
from chilpan.model import AuthorError, read_text
from chilpan.run.job import MAX_PRINTED_BYTES, PRINTED_TOO_MUCH, Run, Task
from chilpan.run.outcomes import BITMAPS, Block, Media, Output, Raised, Result, Text
from chilpan.run.printed import as_on_a_terminal, without_private_paths
from chilpan.store.inputs import Inputs, Probe, guessed_from
from chilpan.store.trace import Trace
from chilpan.worker.display import bundles
from chilpan.worker.display.timeline import refuse_too_much, size_of

# A live run shows neither warnings nor the handles of plots in the page.
_WARNING = re.compile(r"^\S.*:\d+: \w*Warning: (?:.*\n(?:(?:\S.*)?\n)*?(?: +\S.*\n?)+|.*\n?)", re.M)
_PLOT = re.compile(r"[\[(]?(<(matplotlib\.|seaborn\.|Axes)|Text\()|array\(\[+<Axes")
# The notebook may have run on any machine.
_HOME = re.compile(r"""(?<![\w.:/-])(/home/|/Users/|[A-Z]:[\\/]+Users[\\/]+)[^\s/\\"'<>]+""")


def saved_run(course: Course, versions: Versions) -> dict[Task, Run]:
    """Raises AuthorError unless the saved outputs are those of one run from top to bottom."""
    path, inputs = versions.page.lesson, course.inputs
    if path not in course.chapters or not path.lower().endswith(".ipynb"):
        raise AuthorError(f"{versions.page.path}:1: only an .ipynb notebook has saved outputs")
    module, saved = find_module(inputs.project, path), _code_cells(course.layout.root, path)
    places = {cell.name: course.chapters[path].place_of(cell.line) for cell in cells_of(module)}
    _refuse_other_orders(saved, must_run=set(places.values()))
    helpers = frozenset(_helpers(module, inputs))
    trace = Trace({p: inputs.answer(p) for p in (*helpers, *guessed_from(module.strings))})
    runs = {}
    for task, plan in versions.plans.items():
        bundles.count_ids_anew()
        results = []
        for number in range(1, len(task.steps) + 1):
            use = plan.use_at(number) if task == plan.task else None
            if not use or use.directive.verb != "cell":
                what = f"{use.line}: `{use.directive}`" if use else "1: a doctest"
                raise AuthorError(
                    f"{plan.page.path}:{what} has no saved output; freeze without --as-saved"
                )
            place = places[use.directive.text]
            results.append(Result(_output(saved[place], place, course.layout.root)))
        runs[task] = Run(tuple(results), trace, Result(Output(), helpers))
    return runs


def _code_cells(root: Path, path: str) -> dict[str, Any]:
    """With their outputs, which a chapter does not keep. By their places, as it names them."""
    cells = enumerate(in_format_4(read_text(root / path, path)).cells, 1)
    return {cell_place(path, n): cell for n, cell in cells if cell.cell_type == "code"}


def _refuse_other_orders(cells: dict[str, Any], must_run: set[str]) -> None:
    """A count that skips a number means that code ran which the notebook no longer shows."""
    advice, turn = "restart the kernel, run all cells and save", 1
    for place, cell in cells.items():
        count = cell.get("execution_count")
        has_code = re.search(r"^\s*[^\s#]", cell.source, re.MULTILINE)
        if count is None and place in must_run and has_code:
            raise AuthorError(f"{place}: it was not run; {advice}")
        if count not in (None, turn):
            raise AuthorError(f"{place}: it ran as [{count}], where [{turn}] was due; {advice}")
        if any(each.get("ename") == "KeyboardInterrupt" for each in cell.get("outputs", ())):
            raise AuthorError(f"{place}: it was interrupted; {advice}")
        turn += count is not None


def _helpers(notebook: Module, inputs: Inputs) -> Iterator[Probe]:
    """The modules that its text imports, from its own folder or from the project's."""
    folder, wanted = posixpath.dirname(notebook.path), tuple(i.loads for i in notebook.imports)
    for module in Project(inputs.folders.root / folder).loaded("", wanted) if folder else ():
        yield Probe("file", f"{folder}/{module.path}")
    yield from (Probe("module", module.name) for module in inputs.project.loaded(notebook.name))


def _output(cell: Any, place: str, root: Path) -> Output:
    def public(text: str) -> str:
        return _HOME.sub("~", without_private_paths(text, root))

    lines = [line.strip() for line in cell.source.split("\n")]
    if all(line[0] in "!%" and INSTALLS.search(line) for line in lines if line and line[0] != "#"):
        return Output()
    try:
        blocks = [
            replace(block, plain=public(block.plain)) if isinstance(block, Media) else block
            for block in _blocks(cell.get("outputs", ()))
        ]
        refuse_too_much(size_of(blocks))
    except AuthorError as error:
        raise AuthorError(f"{place}: {error}") from None
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise AuthorError(f"{place}: its saved output is damaged: {error}") from None
    return Output(tuple(replace(block, content=public(block.content)) for block in blocks))


def _blocks(outputs: Iterable[Any]) -> Iterator[Block]:
    for kind, group in itertools.groupby(outputs, lambda output: output.output_type):
        if kind == "stream":
            texts = (_WARNING.sub("", o.text) if o.name == "stderr" else o.text for o in group)
            if len(printed := "".join(texts).encode(errors="replace")) > MAX_PRINTED_BYTES:
                raise AuthorError(PRINTED_TOO_MUCH)
            yield from [Text(text)] if (text := as_on_a_terminal(printed)) else []
        elif kind == "error":  # its traceback would quote code that may be withheld
            messages = (f"{each.ename}: {each.evalue}".removesuffix(": ") for each in group)
            yield from (Raised(as_on_a_terminal(each.encode())) for each in messages)
        else:
            for output in group:
                yield from _displayed(output)


def _displayed(output: Any) -> Iterator[Block]:
    for block in bundles.blocks_in(output.data, output.get("metadata", {})):
        if isinstance(block, Media) and block.kind in BITMAPS:
            base64.b64decode("".join(block.content.split()), validate=True)
        if not (isinstance(block, Text) and _PLOT.match(block.content)):
            yield block
