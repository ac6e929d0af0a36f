"""A page as a Jupyter notebook, made from the outcomes that the page shows."""

import html
import itertools
import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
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
from chilpan.notebook.ipynb import PLAIN_DOLLAR, Cell
from chilpan.notebook.prose import Locate, fenced, folded, for_jupyter
from chilpan.notebook.script import Script
from chilpan.notebook.setup import CAPTURE, cell_template, check_cell, setup_cell, slider_cell
from chilpan.read.directives import CODE_SPAN, DEFINITION_VERBS, INLINE_VERBS
from chilpan.read.marks import CELL_START, FILLED, SOLVED_CODE, USE_MARK
from chilpan.read.page import Use, includes_files
from chilpan.read.solutions import SolutionBlock, replace_blocks
from chilpan.read.steps import Raises, Slider
from chilpan.render import sharing
from chilpan.render.math import as_tex
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import (
    Block,
    Exercise,
    Frames,
    Inline,
    Outcome,
    Output,
    Source,
    Text,
    figures_of,
)
from chilpan.store.inputs import Inputs, Probe
from chilpan.translate import words
from chilpan.translate.code import translate_code
from chilpan.translate.edition import Label
from chilpan.translate.korean import choose_particles

_RAISES = 'try:\n{}\nexcept Exception as error:\n    print(f"{{type(error).__name__}}: {{error}}")'
_BLOCK = re.compile(rf"{USE_MARK}(\d+){USE_MARK}")


class Notebook:
    """Builds the cells of one page's notebook.

    `project` is the published one, where a withheld solution is a blank. If the page's lesson is
    a notebook, `metadata` has that of its cells, by their first lines.
    """

    def __init__(
        self,
        filled: FilledPage,
        label: Label,
        inputs: Inputs,
        project: Project,
        metadata: Mapping[int, Mapping[str, Any]] = {},
    ) -> None:
        self.metadata = metadata
        self.page, self.results, self.label = filled.page, filled.results, label
        self.inputs, self.project = inputs, project
        self.withholds_solutions, self.in_english = filled.withholds_solutions, filled.in_english
        self.module = find_module(project, self.page.lesson)
        self.script, self.placing = (
            Script(project, self.module, self.page.has_cells),
            Placing(self.module),
        )
        self.cells: list[Cell] = []
        # The uses whose turn to run has not come yet. A solution's would need the solution.
        self._ahead = (use for use in self.results if use not in self.page.uses_in_solutions)
        self._exercises: list[Definition] = []  # those so far
        self._has_unshown_cells = False
        self._unseen: list[str] = []  # steps that have no cell, and that a later one could notice
        self._probes: set[Probe] = set(filled.import_probes)
        self._made, self._writes_files = filled.trace.made, bool(filled.trace.written)
        directives = (use.directive for use in self.results)
        steps = [each.step for each in directives if each.verb not in (*DEFINITION_VERBS, "cell")]
        self._ran: list[str] = []  # the code of the steps and exercises that have cells
        self._shown_lines: set[int] = set()  # of the lesson's statements that the page shows
        self.carried: set[str] = set()  # the project's files that it publishes, in whole or part
        others = "\n".join(step.source for step in steps if not isinstance(step, Slider))
        self._assigned = as_statement(others).binds

    def build(self, name: str, address: Locate, share: Sequence[str]) -> list[Cell]:
        if includes_files(self.page.text):
            raise AuthorError("a notebook cannot show what the page includes from other files")
        text = replace_blocks(self._with_values(), self._solution_block)
        prose = _BLOCK.split(for_jupyter(text, self.page, name, address, self.label))
        self._open()
        for index, following in zip(prose[1::2], prose[2::2], strict=True):
            self._add_directive(use := self.page.uses[int(index)])
            self._add_markdown(self._with_solution(self.results[use].outcome, following))
        # The set-up cells come first, but depend on what the body has run.
        body, self.cells = self.cells, []
        self._add_markdown(prose[0].replace(SOLVED_CODE, ""))
        self._set_up([cell.source for cell in body if cell.is_code], share)
        return self.cells + body

    def _solution_block(self, block: SolutionBlock) -> str:
        """Folded prose, in which code is only quoted."""

        def quoted(mark: re.Match[str]) -> str:
            result = self.results[self.page.uses[int(mark[1])]]
            code = result.outcome.code if isinstance(result.outcome, Source) else result.code
            return self._quoted(code) if code else ""

        body = _BLOCK.sub(quoted, textwrap.dedent(block.body))
        fold = folded(self.label(words.SOLUTION), f"{SOLVED_CODE}\n\n{body.strip()}")
        return "" if self.withholds_solutions else textwrap.indent(fold, block.indent)

    def _with_values(self) -> str:
        """The page's text with its values filled in, and a numbered mark for each block."""
        text, position, pieces = self.page.text, self.page.body_start, []
        formulas = "\n".join(formula.tex for formula in self.page.formulas)
        for index, use in enumerate(self.page.uses):
            if use.offset < position or not (span := CODE_SPAN.match(text, use.offset)):
                continue
            outcome = self.results[use].outcome
            if not isinstance(outcome, Inline):
                filling = f"{USE_MARK}{index}{USE_MARK}"
            elif span[0] in formulas and _is_in_formula(text[: use.offset]):
                # If a viewer misses the formula, a zero-width space keeps < from opening a tag.
                filling = as_tex(outcome.text).replace("<", "<\u200b") + FILLED
            else:
                filling = _as_markdown(self.page.isolated(outcome.text)) + FILLED
            pieces += [self._with_cell_starts(position, span.start()), filling]
            position = span.end()
        pieces.append(self._with_cell_starts(position, len(text)))
        return re.sub(r"[ \t]+\n(?=\n)", "\n", choose_particles("".join(pieces)))

    def _with_cell_starts(self, start: int, end: int) -> str:
        """This part of the page's text, with a mark where each cell of its own notebook starts."""
        lines = self.page.text[start:end].split("\n")
        for index, number in enumerate(range(self.page.line_at(start), self.page.line_at(end) + 1)):
            if index and number in self.metadata and self.page.path == self.module.path:
                lines[index] = f"{CELL_START}{number}{CELL_START}\n\n{lines[index]}"
        return "\n".join(lines)

    def _set_up(self, cells: list[str], share: Sequence[str]) -> None:
        inputs, project, start = self.inputs, self.project, len(self.cells)
        root, code = inputs.folders.root, "\n".join(self._ran)
        modules = sharing.needed_modules(self.module, code, self._probes, project)
        bare = {m for m in modules if not m.statements and m.path.endswith("__init__.py")}
        modules -= bare  # these are packed empty, and so need no sharing
        listed = sharing.listed_files(self.page, root)
        reach = sharing.run_by(self.module, code, project)
        files = sharing.needed_data(self._probes, reach, self._made, inputs)
        files |= {module.path for module in modules}
        files |= listed - {self.module.path} - sharing.excluded(listed, share)
        unshown = {self.module.path} if self._has_unshown_code() else set()
        sharing.refuse_unshared(files | unshown, listed, share, root)
        self.carried = files | unshown

        statements = [
            as_statement(code),
            *(s for m in (self.module, *modules) for s in m.statements),
        ]
        libraries = {n.split(".")[0] for each in statements for n in project.libraries(each)}
        helpers = (Path(file).with_suffix("") for file in files if file.endswith(".py"))
        libraries -= {part for path in helpers for part in path.parts} - inputs.packages.keys()
        self._refuse_to_need_removed_code({chain[0] for s in statements for chain in s.uses})
        texts = [code, *(module.text for module in (self.module, *modules))]
        installed = libraries | {_keras_backend(texts)} if "keras" in libraries else libraries
        if needs := sorted({inputs.packages.get(name, [name])[0] for name in installed}):
            if "tensorflow" in installed:  # whose release 2.22 does not import beside NumPy 2.6
                needs = [*(each for each in needs if each != "numpy"), '"numpy<2.6"']
            self._add_markdown(f"{self.label(words.NEEDS)} `pip install {' '.join(needs)}`")
        self._add_markdown(
            f"{self.label(words.SETUP)} {', '.join(f'`{file}`' for file in sorted(files))}"
        )
        if self.in_english:
            self._add_markdown(self.label(words.IN_ENGLISH))
        archive = sharing.archive({m.path: b"" for m in bare} | sharing.contents(files, project))
        self._add_folded(
            words.SETUP_TITLE, setup_cell(self.module, project, archive, libraries, cells)
        )
        if any(found.loads[:1] == ("asyncio",) for each in statements for found in each.imports):
            self._add_folded(words.SETUP_TITLE, cell_template("asyncio_cell").template)
        self.cells[start:] = [replace(cell, is_setup=True) for cell in self.cells[start:]]

    def _refuse_to_need_removed_code(self, used: set[str]) -> None:
        real = find_module(self.inputs.project, self.page.lesson)
        for cell in (cell for cell in cells_of(real) if cell.is_removed):
            if lost := as_statement(cell.code.source).binds & used - self.module.names:
                raise AuthorError(
                    f"it needs {min(lost)} from the removed cell at {real.path}:{cell.line}; "
                    "if readers may have that code, change `remove` in its tag to `hide`"
                )

    def _has_unshown_code(self) -> bool:
        """Whether the cells hold more of the lesson than the page shows, imports aside."""
        lines = {each.node.lineno for each in self.script.given if not each.is_import}
        return self._has_unshown_cells or not lines <= self._shown_lines

    def _open(self) -> None:
        directives = [use.directive for use in self.page.uses]
        shown = {name for each in directives if each.verb == "source" for name in each.names}
        self._add_code(self.script.opening(shown))
        outcomes = (result.outcome for result in self.results.values())
        exercises = {each.name: each.examples for each in outcomes if isinstance(each, Exercise)}
        if exercises:
            self._add_folded(words.CHECKER_TITLE, check_cell(exercises, self.label))

    def _add_directive(self, use: Use) -> None:
        if use.directive.verb in DEFINITION_VERBS:
            found = [
                find_definition(self.project, self.page.lesson, name)
                for name in use.directive.names
            ]
            self._shown_lines |= {
                n.lineno for d in found if d.module is self.module for n in d.nodes
            }
            if isinstance(outcome := self.results[use].outcome, Exercise):
                return self._add_exercise(found[0], outcome, self.results[use].probes)
            return self._add_definitions(found)
        for earlier in itertools.takewhile(lambda each: each != use, self._ahead):
            if earlier.directive.verb in INLINE_VERBS and self._must_run(
                earlier.directive.step.source
            ):
                self._unseen.append(earlier.directive.step.source)
                self._probes |= self.results[earlier].probes
        result = self.results[use]
        self._probes |= result.probes
        output = result.outcome if isinstance(result.outcome, Output) else Output()
        if use.directive.verb == "cell":
            *left_out, placed = self.placing.place(use.directive.text)
            self._unseen += map(self._cell_code, left_out)
            unshown = [*left_out, *[placed] * (not placed.is_code_shown)]
            self._has_unshown_cells |= not all(cell.is_removed for cell in unshown)
            if self.module.is_notebook and placed.is_removed and not placed.is_output_shown:
                return self._unseen.append(self._cell_code(placed))
            if self.module.is_notebook:
                return self._add_own_cell(placed, output)
            silencer = "" if placed.is_output_shown else CAPTURE
            return self._add_step(self._cell_code(placed), output, silencer)
        step = use.directive.step
        if isinstance(step, Slider) and isinstance(result.outcome, Frames):
            return self._add_slider(step, result.outcome)
        return self._add_step(
            _caught(step.source) if isinstance(step, Raises) else step.source, output
        )

    def _add_own_cell(self, cell: ModuleCell, output: Output) -> None:
        """As its notebook has it, so that the tools that grade it know it again."""
        code = self._cell_code(cell)
        self._add_unseen(cell.code.source)
        real = cells_of(find_module(self.inputs.project, self.module.name))
        metadata = dict(self.metadata.get(next(c.line for c in real if c.name == cell.name), {}))
        if cell.code.may_raise:
            metadata["tags"] = sorted({*metadata.get("tags", ()), "raises-exception"})
        if code or "nbgrader" in metadata:
            self.cells.append(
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
        real = self.inputs.project
        blanks = {(d.module, d.module.statement_at(d.defs[-1].lineno)) for d in self._exercises}
        blanks |= {
            (module, each)
            for module, each in reached
            if each in module.places and each.digest not in find_module(real, module.name).digests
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
        self.cells[-1] = replace(self.cells[-1], slider=(step.expression, frames))
        self._add_folded(words.SLIDER_TITLE, slider_cell(step, values, frames, self.label))
        if has_effects:
            self._unseen.append(
                Slider(step.expression, step.name, f"{values}[{middle + 1}:]").source
            )

    def _add_unseen(self, code: str) -> None:
        """What must run before this code, and has no cell of its own."""
        unseen, self._unseen = "\n".join(self._unseen), []
        self._ran.append(f"{readable(unseen) if self.module.is_notebook else unseen}\n{code}")
        self._add_helpers(self.script.before_running(self._ran[-1]))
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
        cells, quoted = self.script.showing([d for d in own if d.name != "import"])
        if prose := [*(d.text for d in definitions if d not in own), *quoted]:
            self._add_markdown(self._quoted(joined(prose)))  # running them would do harm or nothing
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
        self._ran.append(
            examples + definition.name if definition.module is self.module else helpers
        )
        self._probes |= probes
        code, (owner, _, _) = exercise.blank, definition.name.rpartition(".")
        if owner:
            method = textwrap.indent(code, "    ")
            code = f"@adds_to({owner})\nclass {owner.rpartition('.')[2]}:\n{method}"
        self._add_code(code)
        self._add_code(f"check_exercise({definition.name!r})", [Text(self.label(words.UNSOLVED))])

    def _with_solution(self, outcome: Outcome, prose: str) -> str:
        """The prose below a directive. An exercise's code joins the first solution block there."""
        if isinstance(outcome, Exercise) and outcome.solution:
            if SOLVED_CODE not in prose:
                own = folded(self.label(words.SOLUTION), SOLVED_CODE)
                prose = f"{own}\n\n{textwrap.dedent(prose)}"
            prose = prose.replace(SOLVED_CODE, self._quoted(outcome.solution), 1)
        return prose.replace(SOLVED_CODE, "")

    def _quoted(self, code: str) -> str:
        return fenced(translate_code(code, self.label), "python")

    def _add_helpers(self, code: str) -> None:
        if code:
            # As a comment, it is translated with the rest of the code.
            self._add_code(f"# {words.HELPERS}\n\n{code}")

    def _add_markdown(self, text: str) -> None:
        parts = ["0", *text.split(CELL_START)]
        for line, part in zip(parts[::2], parts[1::2], strict=True):
            if part := textwrap.dedent(part).strip():
                self.cells.append(Cell(part, metadata=self.metadata.get(int(line), {})))

    def _add_code(self, source: str, blocks: Iterable[Block] = ()) -> None:
        if source:
            self.cells.append(Cell(translate_code(source, self.label).strip(), True, tuple(blocks)))

    def _add_folded(self, title: str, code: str, magic: str = "") -> None:
        title = " ".join(self.label(title).split())
        self.cells.append(Cell(f"{magic}# @title {title}\n{code}".strip(), True, is_folded=True))


def _keras_backend(code: Iterable[str]) -> str:
    """Keras installs none of its own."""
    chosen = re.search(r"KERAS_BACKEND\W+(jax|torch|tensorflow)", "\n".join(code))
    return chosen[1] if chosen else "tensorflow"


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
