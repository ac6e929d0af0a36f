"""A page as a Jupyter notebook: its prose, between the cells that hold its code."""

import html
import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from chilpan.notebook.code_cells import CodeCells
from chilpan.notebook.ipynb import PLAIN_DOLLAR, Cell
from chilpan.notebook.prose import Locate, folded, for_jupyter, quoted
from chilpan.read.directives import CODE_SPAN
from chilpan.read.marks import CELL_START, FILLED, SOLVED_CODE, USE_MARK
from chilpan.read.page import Page
from chilpan.read.solutions import SolutionBlock, replace_blocks
from chilpan.render.math import as_tex
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import Exercise, Inline, Outcome, Source
from chilpan.translate import words
from chilpan.translate.edition import Label
from chilpan.translate.korean import choose_particles

Metadata = Mapping[int, Mapping[str, Any]]  # of a chapter's cells, by their first lines
_BLOCK = re.compile(rf"{USE_MARK}(\d+){USE_MARK}")


def notebook_cells(
    filled: FilledPage,
    code: CodeCells,
    label: Label,
    name: str,
    address: Locate,
    metadata: Metadata,
) -> list[Cell]:
    page = filled.page
    text = _with_values(filled, metadata if page.path == page.lesson else {})
    text = replace_blocks(text, lambda block: _solution_block(block, filled, label))
    first, *rest = _BLOCK.split(for_jupyter(text, page, name, address, label))
    cells, given = [*_markdown_cells(first, metadata), *code.opening], 0
    for number, prose in zip(map(int, rest[::2]), rest[1::2], strict=True):
        # The code keeps its order, even where a quiz moves the prose around it.
        cells += (cell for of_use in code.of_uses[given : number + 1] for cell in of_use)
        given = max(given, number + 1)
        outcome = filled.results[page.uses[number]].outcome
        cells += _markdown_cells(_with_solution(outcome, prose, label), metadata)
    return cells + [cell for of_use in code.of_uses[given:] for cell in of_use]


def _markdown_cells(text: str, metadata: Metadata) -> Iterator[Cell]:
    parts = ["0", *text.replace(SOLVED_CODE, "").split(CELL_START)]
    for line, part in zip(parts[::2], parts[1::2], strict=True):
        if part := textwrap.dedent(part).strip():
            yield Cell(part, metadata=metadata.get(int(line), {}))


def _solution_block(block: SolutionBlock, filled: FilledPage, label: Label) -> str:
    """Folded prose, in which code is only quoted."""

    def code_of(mark: re.Match[str]) -> str:
        result = filled.results[filled.page.uses[int(mark[1])]]
        code = result.outcome.code if isinstance(result.outcome, Source) else result.code
        return quoted(code, label) if code else ""

    body = _BLOCK.sub(code_of, textwrap.dedent(block.body))
    fold = folded(label(words.SOLUTION), f"{SOLVED_CODE}\n\n{body.strip()}")
    return "" if filled.withholds_solutions else textwrap.indent(fold, block.indent)


def _with_solution(outcome: Outcome, prose: str, label: Label) -> str:
    """The prose below a directive. An exercise's code joins the first solution block there."""
    if not (isinstance(outcome, Exercise) and outcome.solution):
        return prose
    if SOLVED_CODE not in prose:
        prose = f"{folded(label(words.SOLUTION), SOLVED_CODE)}\n\n{textwrap.dedent(prose)}"
    return prose.replace(SOLVED_CODE, quoted(outcome.solution, label), 1)


def _with_values(filled: FilledPage, metadata: Metadata) -> str:
    """The page's text with its values filled in, and a numbered mark for each block."""
    page = filled.page
    text, position, pieces = page.text, page.body_start, []
    formulas = "\n".join(formula.tex for formula in page.formulas)
    for index, use in enumerate(page.uses):
        if use.offset < position or not (span := CODE_SPAN.match(text, use.offset)):
            continue
        outcome = filled.results[use].outcome
        if not isinstance(outcome, Inline):
            filling = f"{USE_MARK}{index}{USE_MARK}"
        elif span[0] in formulas and _is_in_formula(text[: use.offset]):
            # If a viewer misses the formula, a zero-width space keeps < from opening a tag.
            filling = as_tex(outcome.text).replace("<", "<\u200b") + FILLED
        else:
            filling = _as_markdown(page.isolated(outcome.text)) + FILLED
        pieces += [_with_cell_starts(page, metadata, position, span.start()), filling]
        position = span.end()
    pieces.append(_with_cell_starts(page, metadata, position, len(text)))
    return re.sub(r"[ \t]+\n(?=\n)", "\n", choose_particles("".join(pieces)))


def _with_cell_starts(page: Page, metadata: Metadata, start: int, end: int) -> str:
    """This part of the page's text, with a mark where each cell of its own notebook starts."""
    lines = page.text[start:end].split("\n")
    for index, number in enumerate(range(page.line_at(start), page.line_at(end) + 1)):
        if index and number in metadata:
            lines[index] = f"{CELL_START}{number}{CELL_START}\n\n{lines[index]}"
    return "\n".join(lines)


def _as_markdown(value: str) -> str:
    """Text that Markdown shows as it is, wherever in a line it stands."""
    signs = r"[\\`*_\[\]|{~\n]|^[#+=]|^-(?!\d)|(?<=\d)[.)](?= |$)"
    plain = re.sub(signs, lambda sign: f"&#{ord(sign[0])};", html.escape(value))
    return plain.replace("$", PLAIN_DOLLAR)


def _is_in_formula(before: str) -> bool:
    paragraph = CODE_SPAN.sub("", before[before.rfind("\n\n") + 1 :])
    if paragraph.count("\\begin{") > paragraph.count("\\end{"):
        return True
    return len(re.findall(r"(?<!\\)\$+|\\[()\[\]]", paragraph)) % 2 == 1
