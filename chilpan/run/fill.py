"""Gives every page of every language its results, before anything is written."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from chilpan.keep.inputs import Probe
from chilpan.model import AuthorError, Problem, digest
from chilpan.read.page import Page, Use
from chilpan.read.solutions import for_markdown
from chilpan.read.steps import Redraw
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import (
    Block,
    Failure,
    Figure,
    Frames,
    Html,
    Outcome,
    Output,
    Result,
    figures_of,
)
from chilpan.run.plan import Plan
from chilpan.run.runs import Runs
from chilpan.run.withheld import Withheld
from chilpan.translate.code import translate_headers
from chilpan.translate.edition import Edition
from chilpan.translate.sections import matched_uses

Label = Callable[[str], str]


@dataclass(frozen=True)
class FilledPage:
    """A page in one language, with its results."""

    page: Page
    results: dict[Use, Result]  # in the order in which they ran
    texts: tuple[str, ...] = ()  # the English of its figures and sliders
    import_probes: frozenset[Probe] = field(default=frozenset(), repr=False)
    modules: tuple[str, ...] = ()  # of the project, that its code may import
    lesson_failure: Problem | None = None
    withholds_solutions: bool = False
    in_english: "FilledPage | None" = field(default=None, repr=False)  # if labels changed a result

    @cached_property
    def digest(self) -> str:
        """Of all that it shows. Probes are left out of `repr`, as a set's order changes."""
        return digest(self, bool(self.in_english))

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
    """By language and page. A translation shares the run of the first language that has it."""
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

    english = {}
    for (edition, name), (plan, uses) in sharing.items():
        page = edition.pages[name]
        if failure := plan.lesson_failure(runs.by_task):
            problem = Problem(page.path, page.lesson_line, failure)
            english[edition, name] = FilledPage(page, {}, lesson_failure=problem)
        else:
            results = dict(zip(uses, plan.results(runs.by_task), strict=True))
            probes = runs.by_task[plan.task].imported.probes if plan.task else frozenset()
            texts = _texts(results.values())
            english[edition, name] = FilledPage(page, results, texts, probes, plan.modules)
    _redraw_figures([(filled, edition.label) for (edition, _), filled in english.items()], runs)
    return {
        (edition.code, name): replace(
            _translated(filled, edition.label, runs), withholds_solutions=name in withheld.pages
        )
        for (edition, name), filled in english.items()
    }


def _texts(results: Iterable[Result]) -> tuple[str, ...]:
    texts: list[str] = []
    for outcome in (result.outcome for result in results):
        texts += [outcome.name, *outcome.ticks] if isinstance(outcome, Frames) else []
        texts += [text for figure in figures_of(outcome) for text in figure.texts]
    return tuple(texts)


def _redrawing(figure: Figure, lesson: str, label: Label) -> Task | None:
    """The task that draws a figure with translated text, or None if no text changes.

    A figure is drawn again in its new words, so that legends and margins fit them.
    """
    wording = tuple((text, label(text)) for text in figure.texts if label(text) != text)
    return Task(lesson, (Redraw(figure.checksum, wording, figure.pickled),)) if wording else None


def _redraw_figures(pages: Sequence[tuple[FilledPage, Label]], runs: Runs) -> None:
    """Each figure is stored alone, but those of a page are drawn in one process."""
    batches = []
    for filled, label in pages:
        figures = (f for result in filled.results.values() for f in figures_of(result.outcome))
        tasks = dict.fromkeys(
            _redrawing(f, filled.page.lesson, label) for f in figures if f.pickled
        )
        if steps := tuple(task.steps[0] for task in tasks if task and not runs.load(task)):
            batches.append(Task(filled.page.lesson, steps))
    for batch, run in runs.compute(list(dict.fromkeys(batches))).items():
        results = run.results or [run.imported] * len(batch.steps)
        for step, result in zip(batch.steps, results, strict=True):
            runs.save(Task(batch.lesson, (step,)), Run((result,), run.trace))


def _translated(filled: FilledPage, label: Label, runs: Runs) -> FilledPage:
    def figure_in_words(figure: Figure) -> Figure:
        if (task := _redrawing(figure, filled.page.lesson, label)) is None:
            return figure
        if not figure.pickled:
            raise AuthorError("its figure cannot be translated, since pickle cannot save it")
        drawn = runs.by_task[task].results[0].outcome
        if isinstance(drawn, Failure):
            raise AuthorError(f"its figure cannot be drawn in labels.yml's words: {drawn.message}")
        return Figure(figures_of(drawn)[0].content, tuple(map(label, figure.texts)))

    def block_in_words(block: Block) -> Block:
        if isinstance(block, Html):
            return replace(block, content=translate_headers(block.content, label))
        return figure_in_words(block) if isinstance(block, Figure) else block

    def output_in_words(output: Output) -> Output:
        return replace(output, blocks=tuple(map(block_in_words, output.blocks)))

    def in_words(outcome: Outcome) -> Outcome:
        try:
            if isinstance(outcome, Frames):
                outputs = tuple(map(output_in_words, outcome.outputs))
                return Frames(label(outcome.name), tuple(map(label, outcome.ticks)), outputs)
            return output_in_words(outcome) if isinstance(outcome, Output) else outcome
        except AuthorError as error:
            return Failure(str(error))

    results = {use: replace(r, outcome=in_words(r.outcome)) for use, r in filled.results.items()}
    is_translated = any(
        each.outcome != filled.results[use].outcome for use, each in results.items()
    )
    return replace(filled, results=results, in_english=filled if is_translated else None)
