"""From a page to the tasks that it needs, and from their runs back to a result for each use."""

from collections.abc import Mapping
from dataclasses import dataclass

from chilpan.keep.project import Project
from chilpan.keep.source import Definition, find_definition, find_module, joined
from chilpan.model import AuthorError
from chilpan.read.directives import DEFINITION_VERBS
from chilpan.read.page import Page, Use, no_lesson
from chilpan.read.steps import Doctest, Example, Step
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import Exercise, Failure, Outcome, Result, Source

Tested = list[tuple[Definition, Doctest]]


@dataclass(frozen=True)
class _Shown:
    """Code that a {source} or {exercise} shows, once its doctests have passed."""

    outcome: Outcome
    tested: Tested


class Plan:
    def __init__(self, page: Page, project: Project) -> None:
        self.page, self.project = page, project
        self._wants = {use: self._want(use) for use in page.uses}
        self._steps = {use: want for use, want in self._wants.items() if isinstance(want, Step)}
        self._no_module = ""
        try:
            has_module = page.lesson and find_module(project, page.lesson)
        except AuthorError as error:
            has_module, self._no_module = "", str(error)
        steps = tuple(self._steps.values())
        self.task = Task(page.lesson, steps) if has_module and page.uses else None

        doctests: dict[str, set[Doctest]] = {}
        for want in self._wants.values():
            for definition, doctest in want.tested if isinstance(want, _Shown) else ():
                doctests.setdefault(definition.module.name, set()).add(doctest)
        self.doctest_tasks = {  # in pytest's order
            module: Task(module, tuple(sorted(tests, key=lambda test: (test.name, test.blank))))
            for module, tests in doctests.items()
        }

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
                probes = (self._doctest_result(*pair, runs).probes for pair in want.tested)
                found.append(Result(outcome, frozenset().union(*probes)))
            else:
                found.append(Result(want) if isinstance(want, Failure) else ran[use])
        return found

    def _want(self, use: Use) -> Step | _Shown | Failure:
        directive, lesson = use.directive, self.page.lesson
        try:
            if directive.verb not in DEFINITION_VERBS:
                if not lesson:
                    raise no_lesson(self.page)
                return directive.step
            found = [find_definition(self.project, lesson, name) for name in directive.names]
            if directive.verb == "source":
                code = joined(definition.text for definition in found)
                return _Shown(Source(code), [(d, _doctest(d)) for d in found if d.examples])
            if len(found) != 1:
                raise AuthorError("an exercise is one function")
            exercise = Exercise(found[0].blank, found[0].text)
            return _Shown(exercise, [(found[0], _doctest(found[0], exercise.blank))])
        except AuthorError as error:
            return Failure(str(error))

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


def _doctest(definition: Definition, blank: str = "") -> Doctest:
    examples = (
        Example(each.source, each.want, each.exc_msg, tuple(each.options.items()))
        for each in definition.examples
    )
    return Doctest(definition.name, tuple(examples), blank)
