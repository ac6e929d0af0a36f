"""From a page to the tasks that it needs, and from their runs back to a result for each use."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from chilpan.code.cells import OUTPUT_WITHHELD, ModuleCell, Placing, cells_of
from chilpan.code.project import Project
from chilpan.code.source import Definition, find_definition, find_module, joined
from chilpan.model import AuthorError
from chilpan.read.directives import DEFINITION_VERBS, Directive
from chilpan.read.page import Page, Use, no_lesson
from chilpan.read.steps import Cells, Doctest, Example, Step
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import Exercise, Failure, Outcome, Output, Passed, Result, Source

Tested = list[tuple[Definition, Doctest]]


@dataclass(frozen=True)
class _Shown:
    """Code that a {source} or {exercise} shows, once its doctests have passed."""

    outcome: Outcome
    tested: Tested
    hidden_examples: frozenset[str] = frozenset()  # the code of those that are marked


class Plan:
    """One page's tasks, and the way from their runs to its results.

    `project` is what runs. `published` is what is shown: the same, less withheld solutions.
    """

    def __init__(
        self, page: Page, project: Project, published: Project, records_variables: bool = False
    ) -> None:
        self.page, self.project, self.published = page, project, published
        self._no_module, self._placing = "", None
        try:
            if page.lesson:
                self._placing = Placing(find_module(project, page.lesson))
        except AuthorError as error:
            self._no_module = str(error)
        self._wants = {use: self._want(use) for use in page.uses}
        self._steps = {use: want for use, want in self._wants.items() if isinstance(want, Step)}
        self._uses = dict(enumerate(self._steps, 1))
        task = Task(page.lesson, tuple(self._steps.values()), page.has_cells, records_variables)
        self.task = task if self._placing and page.uses else None

        by_module: dict[str, Tested] = {}
        for want in self._wants.values():
            for pair in want.tested if isinstance(want, _Shown) else ():
                by_module.setdefault(pair[0].module.name, []).append(pair)
        self.doctest_tasks = {name: self._testing(name, each) for name, each in by_module.items()}

    def _testing(self, module: str, tested: Tested) -> Task:
        """The task that runs these doctests of one module, in pytest's order.

        A page's cells run first, up to the last of these definitions.
        """
        tests = sorted({test for _, test in tested}, key=lambda test: (test.name, test.blank))
        if module != self.page.lesson or not (self.page.has_cells and self._placing):
            return Task(module, tuple(tests))
        last_line = max(definition.nodes[-1].lineno for definition, _ in tested)
        codes = tuple(cell.code for cell in self._placing.cells if cell.line < last_line)
        return Task(module, (Cells(codes), *tests) if codes else tuple(tests), has_cells=True)

    @property
    def tasks(self) -> list[Task]:
        return [*filter(None, [self.task]), *self.doctest_tasks.values()]

    @property
    def hidden_examples(self) -> set[str]:
        """The code of its exercises' examples that are marked as not for students."""
        shown = (want for want in self._wants.values() if isinstance(want, _Shown))
        return {code for want in shown for code in want.hidden_examples}

    def use_at(self, step_number: int) -> Use | None:
        """The use that is this step of the page's task, counted from 1."""
        return self._uses.get(step_number)

    def lesson_failure(self, runs: Mapping[Task, Run]) -> str:
        """Why the lesson cannot be imported, or nothing."""
        return runs[self.task].import_failure if self.task else self._no_module

    def results(self, runs: Mapping[Task, Run]) -> list[Result]:
        """One for each use of the page. Only for a lesson that can be imported."""
        ran = dict(zip(self._steps, runs[self.task].results, strict=True)) if self.task else {}
        found = []
        for use, want in self._wants.items():
            if isinstance(want, _Shown):
                failures = (self._doctest_failure(*pair, runs) for pair in want.tested)
                outcome = next(filter(None, failures), want.outcome)
                tests = [self._doctest_result(*pair, runs) for pair in want.tested]
                if isinstance(outcome, Exercise) and isinstance(tests[0].outcome, Passed):
                    examples = tests[0].outcome.examples
                    public = (each for each in examples if each[0] not in want.hidden_examples)
                    outcome = replace(outcome, examples=tuple(public))
                found.append(Result(outcome, frozenset().union(*(test.probes for test in tests))))
            elif isinstance(want, Failure):
                found.append(Result(want))
            else:
                found.append(self._as_shown(ran[use], use.directive))
        return found

    def _as_shown(self, result: Result, directive: Directive) -> Result:
        if directive.verb != "cell":
            return replace(
                result, code=directive.text if directive.verb in ("show", "raises") else ""
            )
        cell = self._published_cells[directive.text]
        if not self.shows_output(directive) and isinstance(result.outcome, Output):
            result = replace(result, outcome=Output(), hides_output=True)
        return replace(result, code=cell.text if cell.is_code_shown else "", folded=cell.folded)

    def shows_output(self, directive: Directive) -> bool:
        if directive.verb != "cell":
            return True
        cell = self._published_cells[directive.text]
        return cell.is_output_shown and OUTPUT_WITHHELD not in cell.metadata

    @cached_property
    def _published_cells(self) -> dict[str, ModuleCell]:
        cells = cells_of(find_module(self.published, self.page.lesson))
        return {cell.name: cell for cell in reversed(cells)}

    def _want(self, use: Use) -> Step | _Shown | Failure:
        directive = use.directive
        try:
            if directive.verb in DEFINITION_VERBS:
                return self._definitions(directive)
            if self._placing is None:
                raise no_lesson(self.page)
            if directive.verb == "cell":
                if use in self.page.uses_in_solutions:
                    raise AuthorError("a cell cannot be part of a solution; use {show} there")
                return Cells(tuple(cell.code for cell in self._placing.place(directive.text)))
            return directive.step
        except AuthorError as error:
            return Failure(str(error))

    def _definitions(self, directive: Directive) -> _Shown:
        found, shown = (
            [find_definition(project, self.page.lesson, name) for name in directive.names]
            for project in (self.project, self.published)
        )
        code, shown_code = (joined(each.text for each in side) for side in (found, shown))
        if directive.verb == "source":
            marked = directive.marked_lines(code) if code == shown_code else ()
            tested = [(each, doctest_of(each)) for each in found if each.examples]
            return _Shown(Source(shown_code, marked), tested)
        if len(found) != 1:
            raise AuthorError("an exercise is one function, method or class")
        tested = [(found[0], doctest_of(found[0], found[0].blank))]
        is_withheld = shown_code != code and shown[0].blank in shown_code
        exercise = Exercise(shown[0].blank, "" if is_withheld else shown_code, found[0].name)
        real, public = ({each.source for each in side[0].examples} for side in (found, shown))
        return _Shown(exercise, tested, frozenset(real - public))

    def _doctest_result(
        self, definition: Definition, doctest: Doctest, runs: Mapping[Task, Run]
    ) -> Result:
        run = runs[task := self.doctest_tasks[definition.module.name]]
        return run.imported if run.import_failure else run.results[task.steps.index(doctest)]

    def _doctest_failure(
        self, definition: Definition, doctest: Doctest, runs: Mapping[Task, Run]
    ) -> Failure | None:
        outcome = self._doctest_result(definition, doctest, runs).outcome
        if isinstance(outcome, Failure) and outcome.example is not None:
            line = definition.examples[outcome.example].lineno
            return Failure(f"{definition.module.path}:{line}: {outcome.message}")
        return outcome if isinstance(outcome, Failure) else None


def doctest_of(definition: Definition, blank: str = "") -> Doctest:
    examples = (
        Example(each.source, each.want, each.exc_msg, tuple(each.options.items()))
        for each in definition.examples
    )
    return Doctest(definition.name, tuple(examples), blank)
