"""A page as a Jupyter notebook, made from the outcomes that the page shows."""

import ast
import html
import itertools
import json
import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from chilpan.keep.inputs import Inputs, Probe
from chilpan.keep.project import as_statement
from chilpan.keep.source import Definition, find_definition, find_module, joined
from chilpan.model import AuthorError
from chilpan.read.directives import CODE_SPAN, DEFINITION_VERBS, INLINE_VERBS
from chilpan.read.page import Use, includes_files
from chilpan.read.steps import Raises, Slider
from chilpan.render import bundle
from chilpan.render.cells import Script
from chilpan.render.math import as_tex
from chilpan.render.prose import Locate, folded, for_jupyter
from chilpan.render.setup import CAPTURE, setup_cell, template
from chilpan.render.stored import stored
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import Block, Frames, Inline, Output, Text, figures_of
from chilpan.run.preload import plan_preload
from chilpan.translate import words
from chilpan.translate.korean import choose_particles
from chilpan.translate.labels import FILLED

Cell = dict[str, Any]
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_RAISES = (
    'try:\n    {}\nexcept Exception as error:\n    print(f"{{type(error).__name__}}: {{error}}")'
)


class Notebook:
    def __init__(self, filled: FilledPage, label: Callable[[str], str], inputs: Inputs) -> None:
        self.page, self.results, self.label, self.inputs = (
            filled.page,
            filled.results,
            label,
            inputs,
        )
        self.module = find_module(inputs.project, self.page.lesson)
        self.script = Script(self.module)
        self.cells: list[Cell] = []
        self._ahead = iter(self.results)  # the uses whose turn to run has not come yet
        self._unseen: list[str] = []  # steps that have no cell, and that a later one could notice
        self._probes: set[Probe] = set(filled.import_probes)
        steps = [u.directive.step for u in self.results if u.directive.verb not in DEFINITION_VERBS]
        self._ran: list[str] = []  # the code of the steps and exercises that have cells
        self._shown_lines: set[int] = set()  # of the lesson's statements that the page shows
        self.carried: set[str] = set()  # the project's files that it publishes, in whole or part
        others = "\n".join(step.source for step in steps if not isinstance(step, Slider))
        self._assigned = as_statement(others).binds

    def write(self, name: str, address: Locate, share: Sequence[str]) -> list[Cell]:
        if includes_files(self.page.text):
            raise AuthorError("a notebook cannot show what the page includes from other files")
        text = for_jupyter(self._with_values(), name, address, self.label(words.SOLUTION))
        prose = re.split("\ue021(\\d+)\ue021", text)
        self._open()
        for index, following in zip(prose[1::2], prose[2::2], strict=True):
            self._directive(self.page.uses[int(index)])
            self._markdown(following)
        body, self.cells = self.cells, []
        self._markdown(prose[0])
        self._set_up([cell["source"] for cell in body if "outputs" in cell], share)
        return self.cells + body

    def _with_values(self) -> str:
        """The page's text with its values filled in, and a numbered mark for each block."""
        text, position, pieces = self.page.text, self.page.body_start, []
        formulas = "\n".join(formula.tex for formula in self.page.formulas)
        for index, use in enumerate(self.page.uses):
            if use.offset < position or not (span := CODE_SPAN.match(text, use.offset)):
                continue
            outcome = self.results[use].outcome
            if not isinstance(outcome, Inline):
                filling = f"\ue021{index}\ue021"
            elif span[0] in formulas and _is_in_formula(text[: use.offset]):
                filling = as_tex(outcome.text) + FILLED
            else:
                value = html.escape(outcome.text, quote=False)
                plain = re.sub(r"[\\`*_\[\]|{~]", lambda sign: f"&#{ord(sign[0])};", value)
                filling = plain.replace("$", "<span>$</span>") + FILLED
            pieces += [text[position : span.start()], filling]
            position = span.end()
        return re.sub(r"[ \t]+\n(?=\n)", "\n", choose_particles("".join(pieces) + text[position:]))

    def _set_up(self, cells: list[str], share: Sequence[str]) -> None:
        lesson, inputs, start = self.page.lesson, self.inputs, len(self.cells)
        root, code = inputs.folders.root, "\n".join(self._ran)
        # A package with nothing in it works as well when it is left out.
        modules = {
            m
            for m in bundle.needed_modules(self.module, code, self._probes, inputs)
            if m.statements or not m.path.endswith("__init__.py")
        }
        found = (path for pattern in self.page.notebook_files for path in root.glob(pattern))
        listed = {path.relative_to(root).as_posix() for path in found if path.is_file()}
        listed = {path for path in listed if "/." not in f"/{path}"}
        files = {module.path for module in modules} | bundle.needed_data(self._probes, inputs)
        files |= listed - {self.module.path}
        unshown = {self.module.path} if self._has_unshown_code() else set()
        bundle.refuse_unshared(files | unshown, listed, share, root)
        self.carried = files | unshown

        statements = [
            as_statement(code),
            *(s for m in (self.module, *modules) for s in m.statements),
        ]
        libraries = {n.split(".")[0] for each in statements for n in inputs.project.libraries(each)}
        if needs := sorted({inputs.packages.get(name, [name])[0] for name in libraries}):
            self._markdown(f"{self.label(words.NEEDS)} `pip install {' '.join(needs)}`")
        self._markdown(
            f"{self.label(words.SETUP)} {', '.join(f'`{file}`' for file in sorted(files))}"
        )
        preload, archive = plan_preload(inputs.project, lesson), bundle.archive(files, inputs)
        self._code(setup_cell(self.module, archive, preload, libraries, cells), hidden=True)
        for cell in self.cells[start:]:
            cell["metadata"]["tags"] = ["setup"]

    def _has_unshown_code(self) -> bool:
        """Whether the cells hold more of the lesson than the page shows, imports aside."""
        nodes = (statement.node for statement in self.script.given)
        lines = {n.lineno for n in nodes if not isinstance(n, ast.Import | ast.ImportFrom)}
        return not lines <= self._shown_lines

    def _open(self) -> None:
        directives = [use.directive for use in self.page.uses]
        shown = {name for each in directives if each.verb == "source" for name in each.names}
        self._code(self.script.opening(shown))
        if any(each.verb == "exercise" for each in directives):
            unsolved, solved = (repr(self.label(text)) for text in (words.UNSOLVED, words.SOLVED))
            checker = template("check_cell").substitute(unsolved=unsolved, solved=solved)
            self._code(checker, hidden=True)

    def _directive(self, use: Use) -> None:
        if use.directive.verb in DEFINITION_VERBS:
            project, lesson = self.inputs.project, self.page.lesson
            found = [find_definition(project, lesson, name) for name in use.directive.names]
            self._shown_lines |= {
                n.lineno for d in found if d.module is self.module for n in d.nodes
            }
            return (
                self._exercise(found[0], self.results[use].probes)
                if use.directive.verb == "exercise"
                else self._shown(found)
            )
        for earlier in itertools.takewhile(lambda each: each != use, self._ahead):
            if earlier.directive.verb in INLINE_VERBS and self.results[earlier].has_effects:
                self._unseen.append(earlier.directive.step.source)
                self._probes |= self.results[earlier].probes
        step, result = use.directive.step, self.results[use]
        self._probes |= result.probes
        if isinstance(step, Slider) and isinstance(result.outcome, Frames):
            return self._slider(step, result.outcome, result.has_effects)
        code = _RAISES.format(step.source) if isinstance(step, Raises) else step.source
        return self._step(code, result.outcome if isinstance(result.outcome, Output) else Output())

    def _slider(self, step: Slider, frames: Frames, has_effects: bool) -> None:
        """The middle frame. If frames leave anything behind, the others run unseen around it."""
        middle, values = len(frames.ticks) // 2, f"list({step.values})"
        if has_effects:
            self._unseen.append(f"_values = {values}")
            self._unseen.append(Slider(step.expression, step.name, f"_values[:{middle}]").source)
            values = "_values"
        code = f"{step.name} = {values}[{middle}]\n{step.expression}"
        taken = {*self.module.bindings, *(found.alias for found in self.module.imports)}
        if step.name in taken | self._assigned:  # leave that variable alone
            code = f"(lambda {step.name}: {step.expression})({values}[{middle}])"
        self._step(code, frames.outputs[middle])
        if has_effects:
            self._unseen.append(
                Slider(step.expression, step.name, f"_values[{middle + 1}:]").source
            )

    def _step(self, code: str, output: Output) -> None:
        unseen, self._unseen = "\n".join(self._unseen), []
        self._ran.append(f"{unseen}\n{code}")
        self._helpers(self.script.before_running(self._ran[-1]))
        if unseen:
            self._code(f"{CAPTURE}# {self.label(words.UNSEEN)}\n{unseen}", hidden=True)
        if output.way_to_figure is not None:
            code += output.way_to_figure
        elif figures_of(output) and not output.has_value and not code.endswith(";"):
            code += ";"  # or Jupyter prints the Axes too
        self._code(code, output.blocks)

    def _shown(self, definitions: list[Definition]) -> None:
        own = [d for d in definitions if d.module is self.module and "." not in d.name]
        cells, spent = self.script.showing([d for d in own if d.name != "import"])
        if prose := [*(d.text for d in definitions if d not in own), *spent]:
            self._markdown(
                f"````python\n{joined(prose)}\n````"
            )  # running them would do harm or nothing
        for is_shown, code in cells:
            self._code(code) if is_shown else self._helpers(code)

    def _exercise(self, definition: Definition, probes: frozenset[Probe]) -> None:
        self._helpers(helpers := self.script.before_exercise(definition))
        examples = "".join(example.source for example in definition.examples)
        self._ran.append(
            examples + definition.name if definition.module is self.module else helpers
        )
        self._probes |= probes
        self._code(definition.blank)
        name = definition.name.rpartition(".")[2]
        self._code(f"check_exercise({name})", [Text(self.label(words.UNSOLVED))])
        self._markdown(folded(self.label(words.SOLUTION), f"````python\n{definition.text}\n````"))

    def _helpers(self, code: str) -> None:
        if code:
            self._code(f"# {self.label(words.HELPERS)}\n{code}")

    def _markdown(self, text: str) -> None:
        if text := textwrap.dedent(text).strip():
            self.cells.append({"cell_type": "markdown", "metadata": {}, "source": text})

    def _code(self, source: str, blocks: Iterable[Block] = (), hidden: bool = False) -> None:
        if source:
            self.cells.append(
                {
                    "cell_type": "code",
                    "metadata": {"jupyter": {"source_hidden": True}} if hidden else {},
                    "source": source.strip(),
                    "execution_count": None,
                    "outputs": [stored(block) for block in blocks],
                }
            )


def _is_in_formula(before: str) -> bool:
    paragraph = CODE_SPAN.sub("", before[before.rfind("\n\n") + 1 :])
    return len(re.findall(r"(?<!\\)\$+|\\[()\[\]]", paragraph)) % 2 == 1


def as_file(cells: list[Cell]) -> bytes:
    numbered = [{**cell, "id": f"cell-{number}"} for number, cell in enumerate(cells)]
    notebook = {"cells": numbered, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False, indent=1).encode()
