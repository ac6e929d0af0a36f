"""What a page's exercises and examples are sent as, and what the packing of both needs to know."""

import base64
import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from chilpan.code.cells import cells_of
from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.source import find_definition, find_module
from chilpan.code.statements import as_statement
from chilpan.read.directives import DEFINITION_VERBS
from chilpan.read.page import Page
from chilpan.render import sharing
from chilpan.render.history import History, Point
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import UNSENT, Variable, VariableName
from chilpan.run.withheld import Withheld
from chilpan.store.inputs import Inputs


@dataclass(frozen=True)
class Asset:
    """JSON for learner/runner.py, under a name that its content decides."""

    path: str
    content: bytes = field(repr=False, compare=False)

    @classmethod
    def of(cls, folder: str, content: bytes) -> "Asset":
        return cls(f"assets/{folder}/{hashlib.sha256(content).hexdigest()[:16]}.json", content)


@dataclass(frozen=True)
class SentExercise:
    """An exercise that can be checked in the page."""

    key: str  # under which a learner's draft is stored, so it must stay as it is
    asset: Asset
    carried: tuple[str, ...]  # the project's files of which it has more than the page shows
    others: tuple[str, ...]  # keys of withheld exercises that it calls; the learner's stand in
    version: str  # of its examples. It is stored with a solved answer, so it must stay as it is.
    values: Asset | None = None  # what the whole page has in common


@dataclass(frozen=True)
class SentExample:
    """A `{show}` or a cell. Its fields are as an exercise's."""

    key: str
    asset: Asset
    carried: tuple[str, ...]
    values: Asset | None = None


@dataclass(frozen=True)
class Unrunnable:
    """An exercise that only the notebook can check."""

    libraries: tuple[str, ...]  # that the runtime lacks


Practice = SentExercise | SentExample | Unrunnable


def encoded(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: base64.b64encode(files[name]).decode() for name in sorted(files)}


class PagePractice:
    """What a page shows and shares, and the values that have been packed for it so far.

    `libraries` are those that the runtime has, if that is known.
    """

    def __init__(
        self,
        filled: FilledPage,
        history: History,
        inputs: Inputs,
        withheld: Withheld,
        share: Sequence[str],
        libraries: Collection[str] | None,
    ) -> None:
        self.filled, self.inputs, self.withheld = filled, inputs, withheld
        self.published = published = withheld.project
        self.history, self._share, self.libraries = history, share, libraries
        page = filled.page
        hidden = page.uses_in_solutions if filled.withholds_solutions else frozenset()
        self.definitions = {
            use: [find_definition(published, page.lesson, name) for name in use.directive.names]
            for use in page.uses
            if use.directive.verb in DEFINITION_VERBS and use not in hidden
        }
        self.shown_lines = {
            (each.module, node.lineno)
            for found in self.definitions.values()
            for each in found
            for node in each.nodes
        } | _lines_in_shown_cells(page, published)
        self._listed = sharing.listed_files(page, published.root)
        self._values: dict[Variable, int] = {}

    def variable(self, key: VariableName, point: Point) -> Variable | None:
        """As the history has it, but UNSENT if the runtime could not make it."""
        found = self.history.variable(key, point)
        lacks_numpy = self.libraries is not None and "numpy" not in self.libraries
        return UNSENT if found and found.needs_numpy and lacks_numpy else found

    def index_of(self, variable: Variable) -> int:
        """Its place among the page's values, which it joins if it is new."""
        return self._values.setdefault(variable, len(self._values))

    def common_asset(self, page_code: Mapping[str, Any]) -> Asset | None:
        """The values that have been asked for, with the code that the examples have in common."""
        if not (self._values or page_code):
            return None
        tensors = [index for each, index in self._values.items() if each.has_tensor]
        values = ",".join(each.json for each in self._values)
        rest = json.dumps({"tensors": tensors, **page_code}, separators=(",", ":"))
        return Asset.of("values", f'{{"values":[{values}],{rest[1:]}'.encode())

    def names_in_view(self, module: Module) -> list[str]:
        """Those that the page shows or imports, or that its examples use."""
        names = [each.name.split(".")[0] for found in self.definitions.values() for each in found]
        names += [
            found.alias for found in module.imports if not self.published.is_local(found.loads[0])
        ]
        names += sorted(self.names_in_examples & module.names)
        return [name for name in dict.fromkeys(names) if name.isidentifier()]

    @cached_property
    def names_in_examples(self) -> set[str]:
        results, hidden = self.filled.results, self.filled.page.uses_in_solutions
        shown = (as_statement(each.code) for use, each in results.items() if use not in hidden)
        return {chain[0] for each in shown for chain in each.uses}

    def refuse_unshared(self, files: Collection[str]) -> None:
        sharing.refuse_unshared(files, self._listed, self._share, self.published.root)


def _lines_in_shown_cells(page: Page, project: Project) -> set[tuple[Module, int]]:
    if not (placed := {use.directive.text for use in page.uses if use.directive.verb == "cell"}):
        return set()
    module = find_module(project, page.lesson)
    codes = (cell.code for cell in cells_of(module) if cell.name in placed and cell.is_code_shown)
    return {(module, n.lineno) for code in codes for n in module.tree.body[code.first : code.end]}
