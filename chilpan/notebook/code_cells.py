"""The cells that hold a page's code in its notebook. Nothing here depends on the page's prose."""

import itertools
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from chilpan.code.cells import ModuleCell, Placing, cells_of
from chilpan.code.ipython import readable
from chilpan.code.project import Project
from chilpan.code.reach import Reach
from chilpan.code.source import (
    Definition,
    find_definition,
    find_module,
    indented,
    joined,
    without_definitions,
)
from chilpan.code.statements import as_statement, parse
from chilpan.model import AuthorError
from chilpan.notebook.effects import may_have_effects
from chilpan.notebook.ipynb import Cell, folded_cell
from chilpan.notebook.prose import quoted
from chilpan.notebook.requirements import requirements_of
from chilpan.notebook.script import Script
from chilpan.notebook.setup import CAPTURE, check_cell, setup_cells, slider_cell
from chilpan.read.directives import DEFINITION_VERBS, INLINE_VERBS
from chilpan.read.page import Use
from chilpan.read.steps import Raises, Slider
from chilpan.render import sharing
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import Block, Exercise, Frames, Output, Text, figures_of
from chilpan.store.inputs import Inputs, Probe
from chilpan.translate import words
from chilpan.translate.code import translate_code
from chilpan.translate.edition import Label

_RAISES = 'try:\n{}\nexcept Exception as error:\n    print(f"{{type(error).__name__}}: {{error}}")'


@dataclass(frozen=True)
class CodeCells:
    opening: tuple[Cell, ...]  # the set-up, and what else comes before the first directive
    of_uses: tuple[tuple[Cell, ...], ...]  # for each of the page's uses
    carried: frozenset[str]  # the project's files that they publish, in whole or in part


def code_cells(
    filled: FilledPage,
    label: Label,
    inputs: Inputs,
    published: Project,
    share: Sequence[str],
    metadata: Mapping[str, Mapping[str, Any]] = {},
) -> CodeCells:
    """Raises AuthorError if readers may not have what they need.

    If the page's lesson is a notebook, `metadata` has that of its cells, by their names.
    """
    body = _Body(filled, label, inputs.project, published, metadata)
    opening, of_uses = body.opening(), tuple(map(body.cells_for, filled.page.uses))
    needs = requirements_of(filled, "\n".join(body.ran), body.probes, inputs, published, share)
    carried = needs.files | ({body.module.path} if body.has_unshown_code else set())
    listed = sharing.listed_files(filled.page, published.root)
    sharing.refuse_unshared(carried, listed, share, published.root)
    _refuse_to_need_removed_code(
        needs.names - body.module.names, filled.page.lesson, inputs.project
    )
    sources = [cell.source for cell in itertools.chain(opening, *of_uses) if cell.is_code]
    setup = setup_cells(body.module, published, needs, sources, label, bool(filled.in_english))
    return CodeCells((*setup, *opening), of_uses, carried)


def _refuse_to_need_removed_code(undefined: frozenset[str], lesson: str, real: Project) -> None:
    module = find_module(real, lesson)
    for cell in (cell for cell in cells_of(module) if cell.is_removed):
        if lost := as_statement(cell.code.source).binds & undefined:
            raise AuthorError(
                f"it needs {min(lost)} from the removed cell at {module.path}:{cell.line}; "
                "if readers may have that code, change `remove` in its tag to `hide`"
            )


class _Body:
    """Makes the cells from the top of the page, and notes what they run.

    `project` is the published one, where a withheld solution is a blank.
    """

    def __init__(
        self,
        filled: FilledPage,
        label: Label,
        real: Project,
        project: Project,
        metadata: Mapping[str, Mapping[str, Any]],
    ) -> None:
        self.page, self.results, self.label = filled.page, filled.results, label
        self.real, self.project, self.metadata = real, project, metadata
        self.module = find_module(project, self.page.lesson)
        self.script = Script(project, self.module, self.page.has_cells)
        self.placing = Placing(self.module)
        self.ran: list[str] = []  # the code of the steps and exercises that have cells
        self.probes: set[Probe] = set(filled.import_probes)
        self._cells: list[Cell] = []  # of the use under way
        # The uses whose turn to run has not come yet. A solution's would need the solution.
        self._ahead = (use for use in self.results if use not in self.page.uses_in_solutions)
        self._exercises: list[Definition] = []  # those so far
        self._has_unshown_cells = False
        self._shown_lines: set[int] = set()  # of the lesson's statements that the page shows
        self._unseen: list[str] = []  # steps that have no cell, and that a later one could notice
        self._writes_files = bool(filled.trace.written)
        directives = (use.directive for use in self.results)
        steps = [each.step for each in directives if each.verb not in (*DEFINITION_VERBS, "cell")]
        others = "\n".join(step.source for step in steps if not isinstance(step, Slider))
        self._assigned = as_statement(others).binds

    @property
    def has_unshown_code(self) -> bool:
        """Whether the cells hold more of the lesson than the page shows, imports aside."""
        lines = {each.node.lineno for each in self.script.given if not each.is_import}
        return self._has_unshown_cells or not lines <= self._shown_lines

    def opening(self) -> tuple[Cell, ...]:
        directives = [use.directive for use in self.page.uses]
        shown = {name for each in directives if each.verb == "source" for name in each.names}
        self._add_code(self.script.opening(shown))
        outcomes = (result.outcome for result in self.results.values())
        exercises = {each.name: each.examples for each in outcomes if isinstance(each, Exercise)}
        if exercises:
            self._add_folded(words.CHECKER_TITLE, check_cell(exercises, self.label))
        return tuple(self._cells)

    def cells_for(self, use: Use) -> tuple[Cell, ...]:
        self._cells = []
        verb = use.directive.verb
        if verb in INLINE_VERBS or use in self.page.uses_in_solutions:
            return ()
        if verb in DEFINITION_VERBS:
            self._add_shown_code(use)
        else:
            self._catch_up_with(use)
            self._add_run(use)
        return tuple(self._cells)

    def _add_shown_code(self, use: Use) -> None:
        names, result = use.directive.names, self.results[use]
        found = [find_definition(self.project, self.page.lesson, name) for name in names]
        self._shown_lines |= {n.lineno for d in found if d.module is self.module for n in d.nodes}
        if isinstance(result.outcome, Exercise):
            self._add_exercise(found[0], result.outcome, result.probes)
        else:
            self._add_definitions(found)

    def _catch_up_with(self, use: Use) -> None:
        """Note the values and checks above it that a later cell could notice."""
        for earlier in itertools.takewhile(lambda each: each != use, self._ahead):
            directive = earlier.directive
            if directive.verb in INLINE_VERBS and self._must_run(directive.step.source):
                self._unseen.append(directive.step.source)
                self.probes |= self.results[earlier].probes

    def _add_run(self, use: Use) -> None:
        result = self.results[use]
        self.probes |= result.probes
        output = result.outcome if isinstance(result.outcome, Output) else Output()
        if use.directive.verb == "cell":
            self._add_cell(use.directive.text, output)
        elif isinstance(step := use.directive.step, Slider) and isinstance(result.outcome, Frames):
            self._add_slider(step, result.outcome)
        else:
            self._add_step(
                _caught(step.source) if isinstance(step, Raises) else step.source, output
            )

    def _add_cell(self, name: str, output: Output) -> None:
        *left_out, placed = self.placing.place(name)
        self._unseen += map(self._cell_code, left_out)
        unshown = left_out if placed.is_code_shown else [*left_out, placed]
        self._has_unshown_cells |= not all(cell.is_removed for cell in unshown)
        if not self.module.is_notebook:
            silencer = "" if placed.is_output_shown else CAPTURE
            self._add_step(self._cell_code(placed), output, silencer)
        elif placed.is_removed and not placed.is_output_shown:
            self._unseen.append(self._cell_code(placed))
        else:
            self._add_own_cell(placed, output)

    def _add_own_cell(self, cell: ModuleCell, output: Output) -> None:
        """As its notebook has it, so that the tools that grade it know it again."""
        code = self._cell_code(cell)
        self._add_unseen(cell.code.source)
        metadata = dict(self.metadata.get(cell.name, {}))
        if cell.code.may_raise:
            metadata["tags"] = sorted({*metadata.get("tags", ()), "raises-exception"})
        if code or "nbgrader" in metadata:
            self._cells.append(
                Cell(translate_code(code, self.label), True, output.blocks, metadata=metadata)
            )

    def _cell_code(self, cell: ModuleCell) -> str:
        self.script.has_run(self.module.tree.body[cell.code.first : cell.code.end])
        if self.module.is_notebook:
            return cell.text
        # What the learner wrote stays.
        code = without_definitions(cell.text, {each.name.split(".")[0] for each in self._exercises})
        return _caught(code) if cell.code.may_raise and cell.code.source else code.strip()

    def _must_run(self, code: str) -> bool:
        """Whether a later cell could notice code that has none, and the notebook can run it."""
        reached = Reach(self.project).add_code(self.module, code).statements
        blanks = {(d.module, d.module.statement_at(d.defs[-1].lineno)) for d in self._exercises}
        blanks |= {
            (module, each)
            for module, each in reached
            if each in module.places
            and each.digest not in find_module(self.real, module.name).digests
        }
        return not reached & blanks and self._may_have_effects(code)

    def _may_have_effects(self, code: str) -> bool:
        return may_have_effects(self.project, self.module, code, self._writes_files)

    def _add_slider(self, step: Slider, frames: Frames) -> None:
        """The middle frame, and a control for the others.

        If frames may leave anything behind, the others run around the middle one.
        """
        middle, values = frames.middle, f"list({step.values})"
        if has_effects := self._must_run(step.source):
            if self._may_have_effects(step.values):
                self._unseen.append(f"_values = {values}")
                values = "_values"
            self._unseen.append(Slider(step.expression, step.name, f"{values}[:{middle}]").source)
        code = f"{step.name} = {values}[{middle}]\n{step.expression}"
        if step.name in self.module.names | self._assigned:  # leave that variable alone
            code = f"(lambda {step.name}: {step.expression})({values}[{middle}])"
        self._add_step(code, frames.outputs[middle])
        self._cells[-1] = replace(self._cells[-1], slider=(step.expression, frames))
        self._add_folded(words.SLIDER_TITLE, slider_cell(step, values, frames, self.label))
        if has_effects:
            self._unseen.append(
                Slider(step.expression, step.name, f"{values}[{middle + 1}:]").source
            )

    def _add_unseen(self, code: str) -> None:
        """What must run before this code, and has no cell of its own."""
        unseen, self._unseen = "\n".join(self._unseen), []
        self.ran.append(f"{readable(unseen) if self.module.is_notebook else unseen}\n{code}")
        self._add_helpers(self.script.before_running(self.ran[-1]))
        if unseen:
            self._add_folded(words.UNSEEN, unseen, CAPTURE)

    def _add_step(self, code: str, output: Output, first_line: str = "") -> None:
        self._add_unseen(code)
        if output.figure_suffix is not None:
            code = _with_suffix(code, output.figure_suffix)
        elif figures_of(output) and not output.has_value:
            code = _with_suffix(code, ";")  # or Jupyter prints the Axes too
        self._add_code(first_line + code, output.blocks)

    def _add_definitions(self, definitions: list[Definition]) -> None:
        own = [d for d in definitions if d.module is self.module and "." not in d.name]
        cells, only_quoted = self.script.showing([d for d in own if d.name != "import"])
        if prose := [*(d.text for d in definitions if d not in own), *only_quoted]:
            # Running these would do harm, or nothing.
            self._cells.append(Cell(quoted(joined(prose), self.label)))
        for is_shown, code in cells:
            if is_shown:
                self._add_code(code)
            else:
                self._add_helpers(code)

    def _add_exercise(
        self, definition: Definition, exercise: Exercise, probes: frozenset[Probe]
    ) -> None:
        self._exercises.append(definition)
        self._add_helpers(helpers := self.script.before_exercise(definition))
        examples = "".join(example.source for example in definition.examples)
        self.ran.append(examples + definition.name if definition.module is self.module else helpers)
        self.probes |= probes
        code, (owner, _, _) = exercise.blank, definition.name.rpartition(".")
        if owner:
            method = textwrap.indent(code, "    ")
            code = f"@adds_to({owner})\nclass {owner.rpartition('.')[2]}:\n{method}"
        self._add_code(code)
        self._add_code(f"check_exercise({definition.name!r})", [Text(self.label(words.UNSOLVED))])

    def _add_helpers(self, code: str) -> None:
        if code:
            # As a comment, it is translated with the rest of the code.
            self._add_code(f"# {words.HELPERS}\n\n{code}")

    def _add_code(self, source: str, blocks: Iterable[Block] = ()) -> None:
        if source:
            self._cells.append(
                Cell(translate_code(source, self.label).strip(), True, tuple(blocks))
            )

    def _add_folded(self, title: str, code: str, magic: str = "") -> None:
        self._cells.append(folded_cell(self.label(title), code, magic))


def _caught(code: str) -> str:
    return _RAISES.format(indented(code))


def _with_suffix(code: str, suffix: str) -> str:
    """The code with this text after its last statement, and so before any comment there."""
    lines = code.encode().split(b"\n")  # the tree's columns count bytes
    for last in parse(code).body[-1:]:
        row, column = (last.end_lineno or 1) - 1, last.end_col_offset
        before, after = lines[row][:column], lines[row][column:]
        if not (suffix == ";" and after.lstrip().startswith(b";")):
            lines[row] = before + suffix.encode() + after
    return b"\n".join(lines).decode()
