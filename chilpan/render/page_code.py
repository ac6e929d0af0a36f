"""The code and the variables that a page's examples have in common, which are sent only once.

learner/page_code.py takes from them what lies above one example.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Any

from chilpan.code.modules import Module
from chilpan.code.reach import Reach
from chilpan.code.statements import Statement, as_statement
from chilpan.learner.page_code import ABSENT, FROM_CODE
from chilpan.render.excerpts import CannotRun, Excerpts
from chilpan.render.history import Point
from chilpan.render.practice import PagePractice
from chilpan.run.outcomes import SETTINGS, VariableName

Json = dict[str, Any]


class PageCode:
    """What the examples need, and what else a learner may use in them and a browser can have.

    `examples` has the place of each and what it reaches, from the top of the page.
    """

    def __init__(
        self, page: PagePractice, excerpts: Excerpts, examples: Sequence[tuple[Point, Reach]]
    ) -> None:
        self._page, self._excerpts, self._script = page, excerpts, page.history.script
        self._points = [point for point, _ in examples]
        self._offered: dict[tuple[Module, Statement], bool] = {}
        self.reach = excerpts.code_for(self._script)
        self.needs_numpy = False
        for _, reach in examples:
            self.reach.modules |= reach.modules
        for module, chain in {each for _, reach in examples for each in reach.names}:
            self.reach.add_code(module, ".".join(chain))
        for name in page.names_in_view(self._script):
            self._offer(self._script, as_statement(name))

        self._states: dict[VariableName, list[tuple[int, int | str]]] = {}
        due = set(filter(self._is_of_the_page, page.history.versions)) | self._newly_named()
        while due:  # a value may bring its class along, and that may name more variables
            self._states |= {key: self._states_of(key) for key in sorted(due)}
            due = self._newly_named()
        self.needs_numpy |= "numpy" in self.reach.libraries

    @property
    def json(self) -> Json:
        others = sorted(self.reach.modules - {self._script}, key=lambda each: each.name)
        modules = {
            each.name: {"path": each.path, "statements": list(self._statements_of(each))}
            for each in [*others, self._script]
        }
        states: dict[str, Json] = {}
        for (module, name), found in self._states.items():
            is_own = module == self._page.history.lesson.name
            states.setdefault(self._script.name if is_own else module, {})[name] = found
        return {"modules": modules, "states": states}

    def _is_of_the_page(self, key: VariableName) -> bool:
        """Whether it is a setting or a variable that the page changes or names, and has a value."""
        history = self._page.history
        if not any(each.variable and each.variable.json for each in history.versions[key]):
            return False  # then even its name may be withheld
        is_met = key[1] in self._page.names_in_examples or history.has_changed(
            key, self._points[-1]
        )
        return key[0] == SETTINGS or (key[0] == history.lesson.name and is_met)

    def _newly_named(self) -> set[VariableName]:
        """The variables that the code names, and that have no states yet."""
        keys = self._excerpts.keys_in(self.reach) - self._states.keys()
        return keys & self._page.history.versions.keys()

    def _offer(self, module: Module, statement: Statement) -> bool:
        """Add it and what it needs, and return True, unless a browser cannot have that."""
        if (module, statement) not in self._offered:
            try:
                self._excerpts.refuse_unrunnable(self._excerpts.code_for(module, statement))
            except CannotRun:
                self._offered[module, statement] = False
            else:
                self._offered[module, statement] = True
                self.reach.add(module, statement)
        return self._offered[module, statement]

    def _states_of(self, key: VariableName) -> list[tuple[int, int | str]]:
        """Its state from the line of each example on, above which that may have changed."""
        points, module = self._points, self._excerpts.module_of(key)
        moments = (each.moment for each in self._page.history.versions[key])
        due = {bisect_left(points, moment, key=lambda point: point.moment) for moment in moments}
        # A change to a value that is not sent shows only in the source.
        for each in self._script.providers.get(key[1], []) if module is self._script else ():
            due.add(bisect_right(points, each.node.lineno, key=lambda point: point.line))
        due.discard(len(points))
        return [(points[n].line, self._state(module, key, points[n])) for n in sorted(due)]

    def _state(self, module: Module | None, key: VariableName, point: Point) -> int | str:
        """The index of its value, FROM_CODE or ABSENT."""
        if (variable := self._page.variable(key, point)) is None:
            return FROM_CODE
        if variable.json:
            self.needs_numpy |= variable.needs_numpy and key[0] != SETTINGS
            for its_class, _ in variable.classes:
                if (home := self._excerpts.module_of(its_class)) and its_class[1].isidentifier():
                    self._offer(home, as_statement(its_class[1]))
            return self._page.index_of(variable)
        if module is None:
            return ABSENT
        try:
            makers = self._excerpts.makers(module, key[1], point)
        except CannotRun:
            return ABSENT
        return FROM_CODE if all(self._offer(module, each) for each in makers) else ABSENT

    def _statements_of(self, module: Module) -> Iterator[Json]:
        for statement in module.statements:
            line = statement.node.lineno if module is self._script else 0
            if line < self._points[-1].line:
                yield from ({"line": line, **part} for part in self._parts_of(module, statement))

    def _parts_of(self, module: Module, statement: Statement) -> Iterator[Json]:
        """The names that each binds; and, if it is sent, its code and the libraries for that."""
        names = sorted(statement.binds)
        if statement.is_import:
            for found, code in statement.imports_alone.items():
                if (module, found) in self.reach.imports:
                    needs = sorted(self.reach.libraries & set(found.loads[:1]))
                    yield {"names": [found.alias], "code": code, "needs": needs}
        elif (module, statement) in self.reach.statements:
            # What a function's body needs counts only once it is called.
            needs = sorted(self._excerpts.code_for(module, statement.head).libraries)
            yield {"names": names, "code": statement.text, "needs": needs}
        elif variables := [n for n in names if self._excerpts.key_of(module, n) in self._states]:
            yield {"names": variables}
