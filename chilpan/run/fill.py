"""A page with its results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from chilpan.model import Problem, checksum_of
from chilpan.read.page import Page, Use
from chilpan.read.solutions import for_markdown
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import Failure, Result, Waiting
from chilpan.run.plan import Plan
from chilpan.store.inputs import Probe
from chilpan.store.trace import Trace


@dataclass(frozen=True)
class FilledPage:
    """A page in one language, with its results."""

    page: Page
    results: dict[Use, Result]  # in the order in which they ran
    withholds_solutions: bool = False
    import_probes: frozenset[Probe] = field(default=frozenset(), repr=False)
    trace: Trace = field(default_factory=Trace, repr=False, compare=False)  # of all its runs
    lesson_failure: Problem | None = None
    is_waiting: bool = False  # whether some step or doctest has no result yet
    is_real: bool = field(default=True, repr=False, compare=False)  # or else nothing is stored
    in_english: "FilledPage | None" = field(default=None, repr=False)  # if labels changed a result

    @cached_property
    def digest(self) -> str:
        """A digest of the page, its results and their probes, sorted as a set's order varies."""
        probes = [sorted(each.probes) for each in self.results.values()]
        return checksum_of(repr((self, sorted(self.import_probes), probes, bool(self.in_english))))

    @property
    def has_run_well(self) -> bool:
        return not (self.failures or self.lesson_failure or self.is_waiting)

    @property
    def markdown(self) -> str:
        return for_markdown(self.page.marked_text, self.withholds_solutions)

    @property
    def failures(self) -> dict[Use, Problem]:
        return {
            use: Problem(self.page.path, use.line, f"`{use.directive}`: {result.outcome.message}")
            for use, result in self.results.items()
            if isinstance(result.outcome, Failure)
        }


def fill_page(
    page: Page, plan: Plan, uses: Sequence[Use], runs: Mapping[Task, Run], withholds: bool
) -> FilledPage:
    """With figures and tables still in English. `uses` are the page's, in the order of the plan."""
    own, trace = [runs[task] for task in plan.tasks], Trace()
    is_real = all(run.is_real for run in own)
    if failure := plan.lesson_failure(runs):
        problem = Problem(page.path, page.lesson_line, failure)
        return FilledPage(page, {}, withholds, lesson_failure=problem, is_real=is_real)
    for run in own:
        trace.inputs |= run.trace.inputs
        trace.made |= run.trace.made
        trace.written |= run.trace.written
    return FilledPage(
        page=page,
        results=dict(zip(uses, plan.results(runs), strict=True)),
        withholds_solutions=withholds,
        import_probes=runs[plan.task].imported.probes if plan.task else frozenset(),
        trace=trace,
        is_waiting=any(isinstance(each.outcome, Waiting) for run in own for each in run.results),
        is_real=is_real,
    )
