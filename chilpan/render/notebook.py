"""A page as a Jupyter notebook, made from the outcomes that the page shows."""

import html
import json
import re
import textwrap
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from string import Template
from typing import Any

from chilpan.keep.inputs import Inputs
from chilpan.keep.source import Definition, find_definition, find_module, joined
from chilpan.model import AuthorError, Block, Figure, Outcome, Probe, Text
from chilpan.read.directives import CODE_SPAN, INLINE_VERBS, Directive
from chilpan.read.labels import FILLED
from chilpan.read.page import Page, includes_files
from chilpan.render import bundle, words
from chilpan.render.cells import Script, uncached
from chilpan.render.korean import choose_particles
from chilpan.render.math import with_values
from chilpan.render.prose import folded, for_jupyter

Cell = dict[str, Any]
SETUP_TAG = "setup"
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
_RAISES = (
    'try:\n    {}\nexcept Exception as error:\n    print(f"{{type(error).__name__}}: {{error}}")'
)


class Notebook:
    def __init__(
        self,
        page: Page,
        outcomes: Mapping[Directive, Outcome],
        label: Callable[[str], str],
        inputs: Inputs,
    ) -> None:
        self.page, self.outcomes, self.label, self.inputs = page, outcomes, label, inputs
        self.module = find_module(inputs.project, page.lesson)
        self.script = Script(self.module)
        self.cells: list[Cell] = []

    def write(self, name: str, site_url: str, probes: Iterable[Probe]) -> list[Cell]:
        if includes_files(self.page.text):
            raise AuthorError("a notebook cannot show what the page includes from other files")
        text = for_jupyter(self._with_values(), name, site_url, self.label(words.SOLUTION))
        prose = re.split("\ue021(\\d+)\ue021", text)
        self._markdown(prose[0])
        self._open(probes)
        for index, following in zip(prose[1::2], prose[2::2], strict=True):
            self._directive(self.page.uses[int(index)].directive)
            self._markdown(following)
        return self.cells

    def _with_values(self) -> str:
        """The page's text with its values filled in, and a numbered mark for each block."""
        text = self.page.text
        formulas = "\n".join(formula.tex for formula in self.page.formulas)
        for index, use in reversed(list(enumerate(self.page.uses))):
            if use.offset < 0 or not (span := CODE_SPAN.match(text, use.offset)):
                continue
            before = re.split(r"\n\s*\n", CODE_SPAN.sub("", text[: use.offset]))[-1]
            if use.directive.verb not in INLINE_VERBS:
                filling = f"\ue021{index}\ue021"
            elif span[0] in formulas and len(re.findall(r"(?<!\\)\$+|\\[()\[\]]", before)) % 2:
                filling = with_values(span[0], self.outcomes) + FILLED
            else:
                value = html.escape(self.outcomes[use.directive].text, quote=False)
                plain = re.sub(r"[\\`*_\[\]|{~]", lambda sign: f"&#{ord(sign[0])};", value)
                filling = plain.replace("$", "<span>$</span>") + FILLED
            text = text[: span.start()] + filling + text[span.end() :]
        return re.sub(r"[ \t]+\n(?=\n)", "\n", choose_particles(text[self.page.body_start :]))

    def _open(self, probes: Iterable[Probe]) -> None:
        lesson, start = self.page.lesson, len(self.cells)
        files = bundle.bundled_files(lesson, probes, self.page.notebook_files, self.inputs)
        if libraries := bundle.libraries(lesson, self.inputs):
            self._markdown(f"{self.label(words.NEEDS)} `pip install {' '.join(libraries)}`")
        self._markdown(
            " ".join([self.label(words.SETUP), ", ".join(f"`{file}`" for file in files)])
        )
        setup = _template("setup_cell").substitute(
            archive=bundle.archive(files, self.inputs),
            path=repr(self.module.path),
            package=repr(self.module.path.rpartition("/")[0].replace("/", ".")),
        )
        self._code(setup, hidden=True)
        for cell in self.cells[start:]:
            cell["metadata"]["tags"] = [SETUP_TAG]
        shown = {
            name
            for use in self.page.uses
            if use.directive.verb == "source"
            for name in use.directive.names
        }
        self._code(self.script.opening(shown))
        if any(use.directive.verb == "exercise" for use in self.page.uses):
            unsolved, solved = (repr(self.label(text)) for text in (words.UNSOLVED, words.SOLVED))
            self._code(
                _template("check_cell").substitute(unsolved=unsolved, solved=solved), hidden=True
            )

    def _directive(self, directive: Directive) -> None:
        outcome, code = self.outcomes[directive], directive.text
        if directive.verb in ("source", "exercise"):
            found = [
                find_definition(self.inputs.project, self.page.lesson, n) for n in directive.names
            ]
            return self._exercise(found[0]) if directive.verb == "exercise" else self._source(found)
        blocks = outcome.blocks
        if directive.verb == "slider":
            code, name, values = directive.sweep
            middle = len(outcome.frames) // 2
            code = f"{name} = list({values})[{middle}]\n{code}"
            blocks = outcome.frames[middle][1]
        elif directive.verb == "raises":
            code, blocks = _RAISES.format(code), (*blocks, Text(outcome.text))
        self._helpers(self.script.before_running(code))
        if directive.verb == "slider" and name in self.module.bindings:  # leave the lesson's alone
            code = "(lambda {1}: {0})(list({2})[{3}])".format(*directive.sweep, middle)
        if blocks and isinstance(blocks[-1], Figure) and not code.endswith(";"):
            code += ";"  # or Jupyter prints the Axes too
        return self._code(code, blocks)

    def _source(self, definitions: list[Definition]) -> None:
        own = [d for d in definitions if d.module is self.module and "." not in d.name]
        if others := [d.text for d in definitions if d not in own]:  # editing them would do nothing
            self._markdown(f"````python\n{joined(others)}\n````")
        own = [d for d in own if d.name != "import"]
        self._helpers(self.script.before_defining(own))
        own.sort(key=lambda definition: definition.nodes[0].lineno)
        self._code(uncached(joined(definition.text for definition in own)))

    def _exercise(self, definition: Definition) -> None:
        name = definition.nodes[-1].name  # type: ignore[attr-defined]
        examples = "".join(example.source for example in definition.examples)
        self._helpers(self.script.before_exercise(definition, examples))
        self._code(uncached(definition.blank))
        self._code(f"check_exercise({name})", [Text(self.label(words.UNSOLVED))])
        self._markdown(
            folded(self.label(words.SOLUTION), f"````python\n{uncached(definition.text)}\n````")
        )
        self.script.forget(definition.name)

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
                    "outputs": [_output(block) for block in blocks],
                }
            )


def _output(block: Block) -> dict[str, Any]:
    if isinstance(block, Text):
        return {"output_type": "stream", "name": "stdout", "text": f"{block.content}\n"}
    data = (
        {"image/svg+xml": block.content}
        if isinstance(block, Figure)
        else {"text/html": block.content}
    )
    return {"output_type": "display_data", "metadata": {}, "data": data}


def _template(name: str) -> Template:
    return Template(Path(__file__).with_name(f"{name}.py.txt").read_text(encoding="utf-8"))


def as_file(cells: list[Cell]) -> bytes:
    numbered = [{**cell, "id": f"cell-{number}"} for number, cell in enumerate(cells)]
    notebook = {"cells": numbered, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False, indent=1).encode()
