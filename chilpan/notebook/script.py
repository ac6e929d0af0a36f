"""A lesson's code, handed to a notebook piece by piece, to the same effect as importing it."""

import ast
import math
import re
from collections.abc import Iterable
from itertools import groupby

from chilpan.code.cells import first_cell_line
from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.reach import Reach
from chilpan.code.source import Definition, joined, with_method_blanked, written
from chilpan.code.statements import Function, Statement, as_statement
from chilpan.notebook.needs import Needs


class Script:
    """Knows which statements earlier cells have run, and gives the rest as they are needed.

    A definition can wait until it is shown or used. *Ordered* statements cannot: they run in the
    module's order, and all before the page's first step. On a page that has cells, it hands out
    only what stands above them.
    """

    def __init__(self, project: Project, module: Module, has_cells: bool = False) -> None:
        self.project, self.module = project, module
        first_cell = first_cell_line(module) if has_cells else math.inf
        self._in_cells = {each for each in module.statements if each.node.lineno > first_cell}
        self._exercises: set[Statement] = set()  # those so far, which nothing may overwrite
        self.given: set[Statement] = set()  # all that have been handed out
        self._done: set[Statement] = set()  # those that have run, and need not run again
        self._ordered = [
            statement
            for statement in module.statements
            if statement not in self._in_cells
            and (
                statement.acts_on_import
                or statement.is_import
                or any(len(module.bindings[name]) > 1 for name in statement.binds)
            )
        ]
        self._is_ordered = set(self._ordered)
        self._before_any_step = self._ordered  # until the first step has had them
        self._needs_of_steps, self._needs_of_taken = self._new_needs(), self._new_needs()
        self._at_line: dict[int, list[Statement]] = {}
        # The statements that read a name as they run, by that name and by whether they are
        # definitions. Those that a step has called for are taken out.
        self._made_from: dict[tuple[str, bool], list[Statement]] = {}
        for each in module.statements:
            self._at_line.setdefault(each.node.lineno, []).append(each)
            for word in each.head.words:
                self._made_from.setdefault((word, each.is_definition), []).append(each)

    def opening(self, shown: set[str]) -> str:
        """The ordered statements, up to the first that must wait for code that the page shows."""
        ready, reach = [], Reach(self.project)
        awaited = {(self.module, each) for each in self.module.statements if each.binds & shown}
        for statement in self._ordered:
            if not awaited.isdisjoint(reach.add(self.module, statement).followed):
                break
            ready.append(statement)
        return self._text(self._take(ready))

    def before_running(self, code: str) -> str:
        """What a step's code needs, beyond what has been handed out."""
        step = as_statement(code)
        needs = self._needs_of_steps.more_for([*self._before_any_step, step])
        self._before_any_step = []
        # The step may change a variable, so what the import made from it must exist by then.
        variables = {name for needed in needs if not needed.is_definition for name in needed.binds}
        keys = [(name, False) for name in variables | step.binds]
        keys += [(name, True) for name in step.binds]
        made_from = [each for key in keys for each in self._made_from.pop(key, [])]
        return self._text(self._take([*needs, *made_from]))

    def has_run(self, nodes: Iterable[ast.stmt]) -> None:
        """A cell has run these statements."""
        run = {each for node in nodes for each in self._at_line.get(node.lineno, [])}
        self._done |= run & self._in_cells

    def showing(self, definitions: list[Definition]) -> tuple[list[tuple[bool, str]], list[str]]:
        """The cells that define these, each with whether the page shows it; and the code to quote
        without running.
        """
        lines = {node.lineno for definition in definitions for node in definition.nodes}
        own = [each for each in self.module.statements if each.node.lineno in lines]
        self._done -= {each for each in own if _can_run_again(each)} - self._exercises
        quoted = [self._text([each]) for each in own if each in self._done | self._in_cells]
        groups = groupby(self._take(own), own.__contains__)
        return [(is_own, self._text(group)) for is_own, group in groups], quoted

    def before_exercise(self, definition: Definition) -> str:
        """What its examples need. From here on, cells call what the learner wrote."""
        home, name = definition.module, definition.name.partition(".")[0]
        own, is_method = self._statements_binding(name), "." in definition.name
        if home is self.module:
            imported = self._take(self._ordered)
            self._done.update(() if is_method else own)
            examples = "".join(example.source for example in definition.examples)
            needs = self._new_needs().more_for([as_statement(examples + name)])
            # Running a cell's variables early would change what the cells between give.
            early = {each for each in self._in_cells if not each.is_definition and not each.imports}
            code = self._text([*imported, *self._take(needs, leave=early)])
        else:
            names = sorted(home.names & {*re.findall(r"\w+", definition.text), name})
            names = [name for name in names if not self._statements_binding(name)]
            code = self.before_running(name)
            code += f"\nfrom {home.name} import {', '.join(names)}" if names else ""
        self._exercises.update(own)
        # A method's class comes along, but not with the answer.
        return (with_method_blanked(code, definition.name) if is_method else code).strip()

    def _statements_binding(self, name: str) -> list[Statement]:
        providers = self.module.providers.get(name, [])
        return [each for each in providers if name in each.binds or each.imports]

    def _new_needs(self) -> Needs:
        return Needs(self.project, self.module, self._ordered)

    def _take(
        self, statements: Iterable[Statement], leave: set[Statement] | None = None
    ) -> list[Statement]:
        """Mark these and what they need as run, and return those that were not, in order.

        The statements in `leave`, by default those in cells, are left out.
        """
        new = set(statements) - self._done
        needs = self._needs_of_taken if leave is None else self._new_needs()
        # Defining a function needs only what its `def` line names.
        heads = [each if each in self._is_ordered else each.head for each in new]
        new |= needs.more_for(heads) - self._done
        new = new - (self._in_cells if leave is None else leave)
        self._done |= new
        self.given |= new
        return sorted(new, key=self.module.places.__getitem__)

    def _text(self, statements: Iterable[Statement]) -> str:
        """Imports come without their comments, as they need no permission to be published."""
        return joined(
            ast.unparse(each.node) if each.is_import else written(self.module, each.node)
            for each in statements
        )


def _can_run_again(statement: Statement) -> bool:
    """A plain function can. A class, a cache or a variable would lose what the page gave it."""
    node = statement.node
    return (
        isinstance(node, Function)
        and not node.decorator_list
        and all(isinstance(default, ast.Constant | ast.Name) for default in node.args.defaults)
    )
