"""The cells of a module in the percent format, where a line `# %% name` starts each one."""

import ast
import re
from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache

from chilpan.code.modules import Module
from chilpan.model import AuthorError, suggestion
from chilpan.read.marks import NOTEBOOK_CELL
from chilpan.read.steps import CellCode

# After the name, Jupytext may put the cell's kind and its metadata.
_MARKER = re.compile(r"# *%%+(?:\s+|$)(?P<name>.*?)\s*(?P<rest>(?:\[\w+\]|[\w.]+=|\{\").*)?")
OUTPUT_WITHHELD = "withheld=true"  # added to the marker of a cell that is published only in part


@dataclass(frozen=True)
class ModuleCell:
    name: str
    line: int  # of its marker
    text: str  # as written, without the marker
    code: CellCode
    metadata: str  # what follows the name in its marker

    @property
    def is_code_shown(self) -> bool:
        return not re.search(r"(hide|remove)[-_](input|cell)", self.metadata)

    @property
    def is_output_shown(self) -> bool:
        return not re.search(r"(hide|remove)[-_](output|cell)", self.metadata)

    @property
    def folded(self) -> str:
        """What a reader must open to see: "input", "output", "cell" or nothing."""
        parts = re.findall(r"fold[-_](input|output|cell)", self.metadata)
        return "cell" if len(parts) > 1 else "".join(parts)

    @property
    def is_removed(self) -> bool:
        """Whether its code is kept out of notebooks and shared files too."""
        return bool(re.search(r"remove[-_](input|cell)", self.metadata))


@lru_cache(maxsize=256)
def cells_of(module: Module) -> list[ModuleCell]:
    lines, body = module.lines, [] if module.broken else module.tree.body
    within = {n for node in body for n in range(node.lineno, node.end_lineno or 0)}
    markers = [
        (number, found)
        for number, line in enumerate(lines, 1)
        if (NOTEBOOK_CELL in line if module.is_notebook else number not in within)
        and (found := _MARKER.fullmatch(line.replace(NOTEBOOK_CELL, "").rstrip()))
    ]
    cells, starts = [], [node.lineno for node in body]
    ends = [number for number, _ in markers[1:]] + [len(lines) + 1]
    for (line, marker), end in zip(markers, ends, strict=False):
        first, last = bisect_left(starts, line), bisect_left(starts, end)
        nodes, text = body[first:last], "\n".join(lines[line : end - 1]).strip("\n").rstrip()
        source = "\n".join(map(ast.unparse, nodes))
        if nodes and not module.is_notebook and _is_followed_by_semicolon(nodes[-1], lines):
            source += ";"
        tags = marker["rest"] or ""
        code = CellCode(source, first, last, "raises-exception" in tags, text * module.is_notebook)
        cells.append(ModuleCell(marker["name"], line, text, code, tags))
    return cells


def _is_followed_by_semicolon(node: ast.stmt, lines: list[str]) -> bool:
    last_line = lines[(node.end_lineno or 0) - 1].encode()  # the tree's columns count bytes
    return last_line[node.end_col_offset :].strip().startswith(b";")


def first_cell_line(module: Module) -> int:
    """The line of the first `# %%`, or a line past the end if there is none."""
    cells = cells_of(module)
    return cells[0].line if cells else len(module.lines) + 1


class Placing:
    """Tracks which of a lesson's cells a page has placed, and enforces their order."""

    def __init__(self, module: Module) -> None:
        self.module, self.cells = module, cells_of(module)
        self._next = 0
        self._indices: dict[str, list[int]] = {}
        for index, cell in enumerate(self.cells):
            self._indices.setdefault(cell.name, []).append(index)

    def place(self, name: str) -> list[ModuleCell]:
        """The cells that the page has left out so far, and last the one of this name."""
        path = self.module.path
        if not (found := self._indices.get(name)):
            near = suggestion(name, (cell.name for cell in self.cells))
            raise AuthorError(f"{path} has no line `# %% {name}`.{near}")
        lines = [self.cells[index].line for index in found]
        if len(found) > 1:
            raise AuthorError(f"{path}:{lines[1]}: the cell at line {lines[0]} has this name too")
        if found[0] < self._next:
            raise AuthorError(
                f"{path}:{lines[0]}: this cell has run already; "
                "a page places each cell once, in the module's order"
            )
        left_out = self.cells[self._next : found[0]]
        left_out = [cell for cell in left_out if cell.code.source or self.module.is_notebook]
        self._next = found[0] + 1
        return [*left_out, self.cells[found[0]]]
