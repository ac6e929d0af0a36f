"""Gives every page of every language its results, before anything is written."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from chilpan.model import Problem, checksum_of
from chilpan.read.page import Page, Use
from chilpan.read.solutions import for_markdown
from chilpan.run.outcomes import Failure, Result
from chilpan.run.plan import Plan
from chilpan.run.runs import Runs
from chilpan.run.withheld import Withheld
from chilpan.store.inputs import Probe
from chilpan.translate.edition import Edition
from chilpan.translate.sections import matched_uses


@dataclass(frozen=True)
class FilledPage:
    """A page in one language, with its results."""

    page: Page
    results: dict[Use, Result]  # in the order in which they ran
    withholds_solutions: bool = False
    import_probes: frozenset[Probe] = field(default=frozenset(), repr=False)
    modules: tuple[str, ...] = ()  # of the project, that its code may import
    lesson_failure: Problem | None = None
    in_english: "FilledPage | None" = field(default=None, repr=False)  # if labels changed a result

    @cached_property
    def probes(self) -> list[Probe]:
        """All that its code asked."""
        return sorted(self.import_probes.union(*(each.probes for each in self.results.values())))

    @cached_property
    def digest(self) -> str:
        """A digest of the page, its results and its probes, sorted as a set's order varies."""
        return checksum_of(repr((self, self.probes, bool(self.in_english))))

    def is_same_as(self, other: "FilledPage") -> bool:
        """Equal, and run in the same order."""
        return self == other and list(self.results) == list(other.results)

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


def fill_pages(
    editions: Sequence[Edition], runs: Runs, withheld: Withheld
) -> dict[tuple[str, str], FilledPage]:
    """By language and page, with figures and tables still in English.

    A translation shares the run of the first language that has the page.
    """
    plans: dict[Page, Plan] = {}
    sharing: dict[tuple[Edition, str], tuple[Plan, tuple[Use, ...]]] = {}
    for edition in editions:
        for name, page in edition.pages.items():
            first = next((each.pages[name] for each in editions if each.has_own(name)), page)
            matched = matched_uses(first, page)
            leader, uses = (page, page.uses) if matched is None else (first, tuple(matched))
            plans[leader] = plans.get(leader) or Plan(leader, runs.inputs.project, withheld.project)
            sharing[edition, name] = plans[leader], uses
    tasks = [plan.task for plan in plans.values() if plan.task]
    runs.settle(tasks + [task for plan in plans.values() for task in plan.doctest_tasks.values()])

    filled = {}
    for (edition, name), (plan, uses) in sharing.items():
        page, withholds = edition.pages[name], name in withheld.pages
        if failure := plan.lesson_failure(runs.by_task):
            problem = Problem(page.path, page.lesson_line, failure)
            found = FilledPage(page, {}, withholds, lesson_failure=problem)
        else:
            results = dict(zip(uses, plan.results(runs.by_task), strict=True))
            probes = runs.by_task[plan.task].imported.probes if plan.task else frozenset()
            modules = plan.modules(runs.by_task)
            found = FilledPage(page, results, withholds, probes, modules)
        filled[edition.code, name] = found
    return filled
