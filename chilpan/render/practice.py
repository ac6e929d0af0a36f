"""An exercise as the page's worker gets it: its examples, and the code and data that they reach."""

import ast
import base64
import copy
import json
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from chilpan.code.cells import cells_of
from chilpan.code.project import Project
from chilpan.code.reach import Reach
from chilpan.code.source import Definition, find_definition, find_module
from chilpan.code.statements import Module, Statement
from chilpan.model import AuthorError
from chilpan.read.directives import DEFINITION_VERBS
from chilpan.read.page import Page, Use
from chilpan.render import sharing
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import Exercise
from chilpan.run.withheld import Withheld
from chilpan.store.inputs import Inputs


@dataclass(frozen=True)
class Runnable:
    key: str  # under which a learner's draft is stored, so it must stay as it is
    content: bytes  # JSON, for learner/runner.py
    carried: tuple[str, ...]  # the project's files of which it has more than the page shows
    others: tuple[str, ...]  # keys of withheld exercises that it calls; the learner's stand in


@dataclass(frozen=True)
class Unrunnable:
    libraries: tuple[str, ...]  # that the runtime lacks


Practice = Runnable | Unrunnable


def key_of(definition: Definition) -> str:
    return f"{definition.module.name}:{definition.name}"


def _excerpt(project: Project, definition: Definition) -> Reach:
    """The least that its examples need."""
    excerpt = Reach(project, is_minimal=True)
    for code in (definition.name.split(".")[0], *(each.source for each in definition.examples)):
        excerpt.add_code(definition.module, code)
    return excerpt


def _text_of(module: Module, excerpt: Reach, in_place_of: dict[Statement, str]) -> str:
    """The excerpt's part of a module, with no comment or docstring."""
    lines = ["from __future__ import annotations"]
    for statement in module.statements:
        if isinstance(statement.node, ast.Import | ast.ImportFrom):
            node = copy.copy(statement.node)
            pairs = zip(node.names, statement.imports, strict=True)
            node.names = [name for name, found in pairs if (module, found) in excerpt.imports]
            lines += [ast.unparse(node)] if node.names else []
        elif (module, statement) in excerpt.statements:
            lines.append(in_place_of.get(statement) or ast.unparse(statement.node))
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
        inputs: Inputs,
        withheld: Withheld,
        share: Sequence[str],
        libraries: Collection[str] | None,
    ) -> None:
        self.filled, self.inputs, self.withheld = filled, inputs, withheld
        self.published = published = withheld.project
        self.share, self.libraries = share, libraries
        page = filled.page
        hidden = page.uses_in_solutions if filled.withholds_solutions else frozenset()
        self._shown = {
            use: [find_definition(published, page.lesson, name) for name in use.directive.names]
            for use in page.uses
            if use.directive.verb in DEFINITION_VERBS and use not in hidden
        }
        self._shown_lines = {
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
        self._refuse_unshared(data | self._unshown(excerpt))
        excerpt = self._with_what_a_learner_may_use(excerpt, definition.module, needs | {"numpy"})

        others = self._withheld_within(excerpt, definition)
        answers = _answers([definition, *others])
        files = {m.path: _text_of(m, excerpt, answers).encode() for m in excerpt.modules}
        files |= sharing.contents(data, self.published)
        content = {
            "key": key_of(definition),
            "module": definition.module.name,
            "examples": exercise.examples,
            "others": list(map(key_of, others)),
            "libraries": sorted(needs | excerpt.libraries),
            "files": {name: base64.b64encode(files[name]).decode() for name in sorted(files)},
        }
        carried = tuple(sorted(data | self._unshown(excerpt)))
        return Runnable(
            key_of(definition), json.dumps(content).encode(), carried, tuple(map(key_of, others))
        )

    def _unshown(self, excerpt: Reach) -> set[str]:
        shown = self._shown_lines
        own = ((m, each) for m, each in excerpt.statements if each in m.places)
        return {m.path for m, each in own if (m, each.node.lineno) not in shown}

    def _refuse_unshared(self, files: Iterable[str]) -> None:
        sharing.refuse_unshared(files, self._listed, self.share, self.published.root)

    def _with_what_a_learner_may_use(
        self, excerpt: Reach, module: Module, libraries: set[str]
    ) -> Reach:
        """The excerpt, plus the names that the page shows or imports and the lesson's settings.

        An answer may use what the solution does not. Only what can run in the page is added.
        """
        if self.libraries is not None:
            libraries &= set(self.libraries)
        names = [each.name.split(".")[0] for found in self._shown.values() for each in found]
        names += [
            found.alias for found in module.imports if not self.published.is_local(found.loads[0])
        ]
        settings = [
            each
            for each in module.statements
            if _is_setting(each) and not each.words & module.bindings.keys()
        ]
        additions: list[str | Statement] = [n for n in dict.fromkeys(names) if n.isidentifier()]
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
            self._refuse_unshared(self._unshown(excerpt))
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
