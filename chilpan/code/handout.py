"""A module as students get it: without its marked solutions, hidden tests and removed cells."""

import ast
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from chilpan.code.cells import OUTPUT_WITHHELD, ModuleCell, cells_of
from chilpan.code.modules import Module
from chilpan.code.statements import first_line, parse
from chilpan.read import grading


@dataclass(frozen=True)
class Handout:
    text: str
    withheld: tuple[int, ...] = ()  # the numbers of the module's lines that it lacks
    error: str = ""  # if there is one, it has no code at all


@lru_cache(maxsize=256)
def handout(module: Module, with_solutions: bool) -> Handout:
    lines, cells, error = module.lines, cells_of(module), ""
    try:
        marks = grading.line_marks(lines, is_code=True)
    except grading.Unpaired as unpaired:
        marks, error = [grading.HIDDEN] * len(lines), f"{module.path}:{unpaired.line}: {unpaired}"
    starts = [cell.line for cell in cells] + [len(lines) + 1]
    spans = [range(start, end - 1) for start, end in pairwise(starts)]
    cell_marks = grading.CellMarks()
    for cell, span in zip(cells, spans, strict=True):
        marks[cell.line - 1] = ""
        if whole := _whole_mark(cell, cell_marks):
            marks[span.start : span.stop] = [whole] * len(span)
    marks = [mark if mark == grading.HIDDEN or not with_solutions else "" for mark in marks]
    kept = grading.for_students(lines, marks, is_code=True)
    if not module.is_notebook:
        _comment_out_what_broke(module, kept, marks)
    for cell, span in zip(cells, spans, strict=True):
        if any(marks[span.start : span.stop]):
            kept[cell.line - 1] = f"{lines[cell.line - 1]} {OUTPUT_WITHHELD}"
        if cell.is_removed and span:
            # Later cells need its imports, which are published without asking anywhere else too.
            nodes = module.tree.body[cell.code.first : cell.code.end] if cell.code.source else []
            imports = (n for n in nodes if isinstance(n, ast.Import | ast.ImportFrom))
            unmarked = (ast.unparse(node) for node in imports if not marks[node.lineno - 1])
            stub = "\n".join(["# This code is not published.", *unmarked, ""])
            kept[span.start : span.stop] = [stub, *[None] * (len(span) - 1)]
    withheld = (n + 1 for n, line in enumerate(lines) if kept[n] != line and n + 1 not in starts)
    text = "\n".join(line for line in kept if line is not None)
    return Handout(text, () if error else tuple(withheld), error)


def _whole_mark(cell: ModuleCell, cell_marks: grading.CellMarks) -> str:
    """The grader's mark that covers the whole cell, if one does."""
    if "[raw]" in cell.metadata:
        cell_marks.raw(cell.text.removeprefix("#"))
        return ""
    is_solution = re.search(r"""["']solution["']: *true""", cell.metadata, re.I)
    return cell_marks.code(cell.text, {"nbgrader": {"solution": is_solution}})


def _comment_out_what_broke(module: Module, kept: list[str | None], marks: list[str]) -> None:
    """A stub within a statement may leave no valid Python, and the rest must still be read."""
    starts = [] if module.broken else [first_line(node) - 1 for node in module.tree.body[1:]]
    for start, end in pairwise([0, *starts, len(kept)]):
        try:
            if any(marks[start:end]):
                parse("\n".join(filter(None, kept[start:end])))
        except SyntaxError:
            kept[start:end] = [each and re.sub(r"^(?!#)", "# ", each) for each in kept[start:end]]
