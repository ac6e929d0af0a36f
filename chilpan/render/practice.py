"""An exercise as the page's worker gets it: its examples, and the code and data that they reach."""

import ast
import base64
import copy
import hashlib
import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from chilpan.code.cells import cells_of
from chilpan.code.project import Project
from chilpan.code.reach import Reach
from chilpan.code.source import Definition, find_definition, find_module
from chilpan.code.statements import Module, Statement, as_statement
from chilpan.model import AuthorError
from chilpan.read.directives import DEFINITION_VERBS
from chilpan.read.page import Page, Use
from chilpan.render import sharing
from chilpan.render.history import History, Point
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import SETTINGS, Exercise, VariableName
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
    """An exercise."""

    key: str  # under which a learner's draft is stored, so it must stay as it is
    asset: Asset
    carried: tuple[str, ...]  # the project's files of which it has more than the page shows
    others: tuple[str, ...]  # keys of withheld exercises that it calls; the learner's stand in
    version: str  # of its examples. It is stored with a solved answer, so it must stay as it is.
    values: Asset | None = None  # those of the whole page


@dataclass(frozen=True)
class SentExample:
    """A `{show}` or a cell. Its fields are as an exercise's."""

    key: str
    asset: Asset
    carried: tuple[str, ...]
    values: Asset | None = None


@dataclass(frozen=True)
class Unrunnable:
    libraries: tuple[str, ...]  # that the runtime lacks


Practice = SentExercise | SentExample | Unrunnable


def key_of(definition: Definition) -> str:
    return f"{definition.module.name}:{definition.name}"


def _excerpt(project: Project, definition: Definition) -> Reach:
    """The least that its examples need."""
    excerpt = Reach(project, is_minimal=True)
    for code in (definition.name.split(".")[0], *(each.source for each in definition.examples)):
        excerpt.add_code(definition.module, code)
    return excerpt


def encoded(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: base64.b64encode(files[name]).decode() for name in sorted(files)}


def text_of(
    module: Module,
    statements: Iterable[Statement],
    excerpt: Reach,
    in_place_of: Mapping[Statement, str],
) -> str:
    """The excerpt's part of these statements, with no comment or docstring."""
    lines = ["from __future__ import annotations"]
    for statement in statements:
        if isinstance(statement.node, ast.Import | ast.ImportFrom):
            node = copy.copy(statement.node)
            pairs = zip(node.names, statement.imports, strict=True)
            node.names = [name for name, found in pairs if (module, found) in excerpt.imports]
            lines += [ast.unparse(node)] if node.names else []
        elif statement in in_place_of:
            lines.append(in_place_of[statement])
        elif (module, statement) in excerpt.statements:
            lines.append(statement.text)
    return "\n".join(lines)


def _lines_in_shown_cells(page: Page, project: Project) -> set[tuple[Module, int]]:
    if not (placed := {use.directive.text for use in page.uses if use.directive.verb == "cell"}):
        return set()
    module = find_module(project, page.lesson)
    codes = (cell.code for cell in cells_of(module) if cell.name in placed and cell.is_code_shown)
    return {(module, n.lineno) for code in codes for n in module.tree.body[code.first : code.end]}


class PagePractice:
    """Packs a page's exercises for the browser.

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
        self.history, self.share, self.libraries = history, share, libraries
        page = filled.page
        hidden = page.uses_in_solutions if filled.withholds_solutions else frozenset()
        self._shown = {
            use: [find_definition(published, page.lesson, name) for name in use.directive.names]
            for use in page.uses
            if use.directive.verb in DEFINITION_VERBS and use not in hidden
        }
        self.shown_lines = {
            (each.module, node.lineno)
            for found in self._shown.values()
            for each in found
            for node in each.nodes
        } | _lines_in_shown_cells(page, published)
        self._listed = sharing.listed_files(page, published.root)

    def of(self, use: Use, exercise: Exercise) -> Practice:
        """Raises AuthorError if it needs what may not be published."""
        definition, real = self._shown[use][0], self.inputs.project
        solved = find_definition(real, self.filled.page.lesson, use.directive.names[0])
        needs = (solution := _excerpt(real, solved)).libraries
        if self.libraries is not None and (lacking := needs - set(self.libraries)):
            return Unrunnable(tuple(sorted(lacking)))
        excerpt = _excerpt(self.published, definition)
        probes, made = self.filled.results[use].probes, self.filled.trace.made
        data = sharing.needed_data(probes, solution, made, self.inputs)
        self.refuse_unshared(data | self._unshown(excerpt))
        point, lesson = self.history.points[use], self.history.lesson
        values = self.made_above(point) if definition.module is lesson else []
        classes = [
            n
            for key in values
            for (home, n), _ in point.variables[key].classes
            if home == lesson.name
        ]
        excerpt = self._with_what_a_learner_may_use(
            excerpt, definition.module, needs | {"numpy"}, classes
        )
        # The excerpt has these as they were before the page changed them.
        stale = (key for key in point.changed - set(values) if key[0] == definition.module.name)
        bound = {
            name
            for each in excerpt.within(definition.module)
            if not each.is_definition
            for name in each.binds
        }

        others = self._withheld_within(excerpt, definition)
        answers = _answers([definition, *others])
        files = {
            m.path: text_of(m, m.statements, excerpt, answers).encode() for m in excerpt.modules
        }
        files |= sharing.contents(data, self.published)
        content = {
            "key": key_of(definition),
            "module": definition.module.name,
            "examples": exercise.examples,
            "others": list(map(key_of, others)),
            "absent": sorted(name for _, name in stale if name in bound),
            "files": encoded(files),
            **self.common_fields(point, values, needs | excerpt.libraries),
        }
        carried = tuple(sorted(data | self._unshown(excerpt)))
        asset = Asset.of("exercises", json.dumps(content).encode())
        asked = json.dumps([example[:2] for example in exercise.examples])
        version = hashlib.sha256(asked.encode()).hexdigest()[:12]
        return SentExercise(key_of(definition), asset, carried, tuple(map(key_of, others)), version)

    def made_above(self, point: Point) -> list[VariableName]:
        """The variables that the page has made, changed or named, and that readers can have."""
        lesson, has_numpy = self.history.lesson.name, "numpy" in (self.libraries or ["numpy"])
        return [
            key
            for key, variable in sorted(point.variables.items())
            if key[0] == lesson and (key in point.changed or key[1] in self._words_in_view)
            if variable.json and (has_numpy or not variable.needs_numpy)
        ]

    def common_fields(
        self, point: Point, values: Iterable[VariableName], libraries: set[str]
    ) -> dict[str, Any]:
        """What an exercise and an example are both sent: the values, and what it takes to run."""
        lesson, script = self.history.lesson, self.history.script
        variables = {key: point.variables[key] for key in sorted(values)}
        needs_numpy = any(each.needs_numpy for each in variables.values())
        tensors = [name for (_, name), each in variables.items() if each.has_tensor]
        variables |= {k: v for k, v in point.variables.items() if k[0] == SETTINGS and v.json}
        places: dict[str, dict[str, int]] = {}
        for (module, name), variable in variables.items():
            home = script.name if module == lesson.name else module
            places.setdefault(home, {})[name] = self.history.index_of(variable)
        return {
            "values": places,
            "tensors": tensors,
            "libraries": sorted(libraries | ({"numpy"} if needs_numpy else set())),
            "folder": self.filled.page.folder,
        }

    def names_in_view(self, module: Module) -> list[str]:
        """Those that the page shows or imports, or that its examples use."""
        names = [each.name.split(".")[0] for found in self._shown.values() for each in found]
        names += [
            found.alias for found in module.imports if not self.published.is_local(found.loads[0])
        ]
        names += sorted(self._words_in_view & module.names)
        return [name for name in dict.fromkeys(names) if name.isidentifier()]

    @cached_property
    def _words_in_view(self) -> set[str]:
        results, hidden = self.filled.results, self.filled.page.uses_in_solutions
        shown = (as_statement(each.code) for use, each in results.items() if use not in hidden)
        return {chain[0] for each in shown for chain in each.uses}

    def _unshown(self, excerpt: Reach) -> set[str]:
        shown = self.shown_lines
        own = ((m, each) for m, each in excerpt.statements if each in m.places)
        return {m.path for m, each in own if (m, each.node.lineno) not in shown}

    def refuse_unshared(self, files: Iterable[str]) -> None:
        sharing.refuse_unshared(files, self._listed, self.share, self.published.root)

    def _with_what_a_learner_may_use(
        self, excerpt: Reach, module: Module, libraries: set[str], classes: list[str]
    ) -> Reach:
        """The excerpt, plus the names that the page shows or imports and the lesson's settings.

        An answer may use what the solution does not. Only what can run in the page is added.
        """
        if self.libraries is not None:
            libraries &= set(self.libraries)
        settings = [
            each
            for each in module.statements
            if _is_setting(each) and not each.words & module.bindings.keys()
        ]
        additions: list[str | Statement] = [
            *self.names_in_view(module),
            *filter(str.isidentifier, classes),
        ]
        for addition in [*additions, *settings]:
            more = excerpt.copy()
            if isinstance(addition, str):
                more.add_code(module, addition)
            else:
                more.add(module, addition)
            # A variable that is computed on import may need data, or much time.
            added = (each for m, each in more.statements - excerpt.statements if each in m.places)
            is_cheap = not any(each.acts_on_import and each not in settings for each in added)
            if is_cheap and more.libraries <= libraries and self._is_shared(more):
                excerpt = more
        return excerpt

    def _is_shared(self, excerpt: Reach) -> bool:
        try:
            self.refuse_unshared(self._unshown(excerpt))
        except AuthorError:
            return False
        return True

    def _withheld_within(self, excerpt: Reach, own: Definition) -> list[Definition]:
        found = (find_definition(self.published, *each) for each in sorted(self.withheld.exercises))
        return [d for d in found if d != own and (d.module, _statement_of(d)) in excerpt.statements]


def _is_setting(statement: Statement) -> bool:
    """Such as `np.random.seed(0)` or `np.set_printoptions(precision=3)`."""
    match statement.node:
        case ast.Expr(ast.Call(ast.Attribute(attr=name))):
            return name.startswith(("seed", "set"))
    return False


def _statement_of(definition: Definition) -> Statement:
    statement = definition.module.statement_at(definition.defs[-1].lineno)
    assert statement
    return statement


def _answers(exercises: Iterable[Definition]) -> dict[Statement, str]:
    """For the statement of each, code that puts the learner's answer in its place."""
    found: dict[Statement, str] = {}
    for each in exercises:
        statement = _statement_of(each)
        holder = ast.unparse(statement.node) if "." in each.name else "pass"
        call = f"__answer__({key_of(each)!r}, {each.blank!r}, globals())"
        found[statement] = f"{found.get(statement, holder)}\n{call}"
    return found
