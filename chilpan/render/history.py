"""A page's code in the order in which it ran, and its variables at each point."""

import ast
import re
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from chilpan.code.cells import ModuleCell, Placing, cells_of, first_cell_line
from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.reach import Reach
from chilpan.code.source import find_module
from chilpan.code.statements import Statement, as_statement, parse
from chilpan.read.directives import DEFINITION_VERBS, INLINE_VERBS
from chilpan.read.page import Use
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import UNSENT, Changes, StepChanges, Variable, VariableName

# What these give belongs to the author's machine, and no notebook would carry it.
_PRIVATE_WORDS = {
    *("environ", "environb", "getenv", "expandvars", "dotenv_values", "getpass", "keyring"),
    *("getlogin", "gethostname", "get_ipython"),
}
_UNFILLED_ARRAY = re.compile(r"(np|numpy|torch)\.empty")
_ONLY_SETS_UP = re.compile(r"((os\.)?environ\b|get_ipython\(\)).*")


@dataclass(frozen=True)
class Point:
    """The page just above one of its uses."""

    line: int  # where the use's own code starts in the script
    end: int  # and the line after it
    moment: int  # how many changes of variables lie above it


class Version(NamedTuple):
    moment: int  # the first at which it holds
    variable: Variable | None  # UNSENT if readers may not have it, and None if it is gone


class History:
    """`script` is the published lesson, followed by the code of the page's blocks.

    Once the page has run anything that readers may not have, no later change is given out, since
    the source cannot tell where its results have gone. Without `gives_values`, none ever is.
    """

    def __init__(
        self, filled: FilledPage, real: Project, published: Project, gives_values: bool
    ) -> None:
        self._filled, self._real, self._published = filled, real, published
        self.lesson = lesson = find_module(published, filled.page.lesson)
        self._real_lesson = find_module(real, filled.page.lesson)
        self._secret = Reach(real)  # grows, so each statement is looked at once
        self._withholds_values = not gives_values
        self._moment = self._moment_of_import = 0
        self.versions: dict[VariableName, list[Version]] = {}
        self._blank_lines: set[int] = set()  # of the script: cells that are withheld
        self.points: dict[Use, Point] = {}
        self.hidden_lines: set[int] = set()  # of the script: cells that the page does not show

        end = first_cell_line(lesson) - 1 if filled.page.has_cells else None
        self._lines = [] if lesson.is_notebook else lesson.lines[:end]
        self.first_page_line = len(self._lines) + 1
        self._follow()
        name, path = (
            ("__page__", "__page__.py") if lesson.is_notebook else (lesson.name, lesson.path)
        )
        self.script = Module(name, path, "\n".join(self._lines))

    def variable(self, key: VariableName, point: Point) -> Variable | None:
        return self._version(key, point.moment).variable

    def has_changed(self, key: VariableName, point: Point) -> bool:
        """Whether the page's code above this point has made, changed or deleted it."""
        return self._version(key, point.moment).moment > self._moment_of_import

    def has_changed_below(self, line: int, key: VariableName, point: Point) -> bool:
        """Whether it has changed between the use at this line of the script and the point."""
        later = bisect(self._in_order, line, key=lambda each: each.line)
        since = self._in_order[later : later + 1]
        return any(self._version(key, point.moment).moment > each.moment for each in since)

    @cached_property
    def _in_order(self) -> list[Point]:
        return list(self.points.values())

    def _version(self, key: VariableName, moment: int) -> Version:
        versions = self.versions.get(key, [])
        count = bisect(versions, moment, key=lambda each: each.moment)
        return versions[count - 1] if count else Version(0, None)

    def is_withheld(self, module: Module, statement: Statement) -> bool:
        """Whether a published statement is only the blank for another."""
        if module is self.script:
            if statement.node.lineno >= self.first_page_line:
                return statement.node.lineno in self._blank_lines
            module = self.lesson
        real = self._real.module(module.name)
        return not real or (real.text != module.text and statement.digest not in real.digests)

    @cached_property
    def removed_names(self) -> frozenset[str]:
        """Those that only the unpublished part of the lesson defines."""
        return self._real_lesson.names - self.lesson.names

    def _follow(self) -> None:
        """Go down the page, adding to the script, the versions and the points."""
        page = self._filled.page
        placing = Placing(self._real_lesson)
        for use, result in self._filled.results.items():
            recorded, verb = result.variables or StepChanges(), use.directive.verb
            if recorded.imported:
                self._withholds_values |= self._is_import_secret()
                self._apply(recorded.imported)
                self._moment_of_import = self._moment
            if verb == "cell":
                *left_out, placed = placing.place(use.directive.text)
                for cell in left_out:
                    self._add_cell(cell, is_shown=False)
            self._apply(recorded.before)
            line, moment = len(self._lines) + 1, self._moment
            if verb == "cell":
                self._add_cell(placed, is_shown=bool(result.code))
            elif verb not in DEFINITION_VERBS:
                source, is_solution = use.directive.step.source, use in page.uses_in_solutions
                if self._may_leave_traces(verb, source, recorded):
                    self._withholds_values |= is_solution or self._is_secret(as_statement(source))
                if verb in ("show", "output") and not is_solution:
                    self._lines += ast.unparse(parse(source.strip())).split("\n")
            self.points[use] = Point(line, len(self._lines) + 1, moment)
            self._apply(recorded.after)

    def _may_leave_traces(self, verb: str, source: str, recorded: StepChanges) -> bool:
        """Whether it changed a variable, or may have changed one that could not be recorded."""
        step = as_statement(source)
        if (
            recorded.after
            or self._filled.trace.written
            or (step.binds and verb not in INLINE_VERBS)
        ):
            return True
        names = Reach(self._real).add(self._real_lesson, step).names if step.may_act else ()
        keys = ((module.name, chain[0]) for module, chain in names)
        return any(self._version(key, self._moment).variable == UNSENT for key in keys)

    def _apply(self, changes: Changes) -> None:
        for key, variable in changes:
            self._moment += 1
            given = UNSENT if variable and self._withholds_values else variable
            self.versions.setdefault(key, []).append(Version(self._moment, given))

    def _add_cell(self, real: ModuleCell, is_shown: bool) -> None:
        public = self._public_cells[real.code.first, real.line]
        is_blank = public.code.source != real.code.source
        self._withholds_values |= any(
            self._is_secret(each.head) for each in self._statements_of(real)
        )
        lines = public.code.source.split("\n")
        numbers = range(len(self._lines) + 1, len(self._lines) + len(lines) + 1)
        self._lines += lines
        self._blank_lines.update(numbers if is_blank else ())
        self.hidden_lines.update(() if is_shown else numbers)

    def _statements_of(self, cell: ModuleCell) -> list[Statement]:
        nodes = self._real_lesson.tree.body[cell.code.first : cell.code.end]
        statements = self._real_lesson.statements
        lines = cell.line, nodes[-1].lineno if nodes else 0
        first, end = (bisect(statements, line, key=lambda s: s.node.lineno) for line in lines)
        return statements[first:end]

    @cached_property
    def _public_cells(self) -> dict[tuple[int, int], ModuleCell]:
        pairs = zip(cells_of(self._real_lesson), cells_of(self.lesson), strict=True)
        return {(real.code.first, real.line): public for real, public in pairs}

    def _is_import_secret(self) -> bool:
        return any(self._is_secret(each, module) for module, each in self._run_on_import())

    def _run_on_import(self) -> Iterator[tuple[Module, Statement]]:
        page = self._filled.page
        blocks = (use for use in page.uses if use.directive.verb in ("show", "output"))
        code = "\n".join(use.directive.text for use in blocks)
        for module in self._real.loaded_by(page.lesson, code):
            end = first_cell_line(module) if page.has_cells and module is self._real_lesson else 0
            for each in module.statements:
                if not (each.is_import or 0 < end < each.node.lineno):
                    yield module, each.head

    def _is_secret(self, statement: Statement, module: Module | None = None) -> bool:
        """Whether running it reaches what is withheld, or what is private to this machine."""
        if self._withholds_values:
            return True
        for home, each in self._secret.add(module or self._real_lesson, statement).followed:
            public = self._published.module(home.name)
            is_altered = each in home.places and not (public and each.digest in public.digests)
            if is_altered or _takes_from_the_machine(each):
                return True
        return False


def _takes_from_the_machine(statement: Statement) -> bool:
    """Whether it may put a private setting, or whatever lay in memory before, into a variable."""
    if any(_UNFILLED_ARRAY.match(".".join(chain)) for chain in statement.uses):
        return True
    if not statement.words & _PRIVATE_WORDS:
        return False
    return bool(statement.binds) or not _ONLY_SETS_UP.fullmatch(ast.unparse(statement.node))
