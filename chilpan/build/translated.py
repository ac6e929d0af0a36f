"""Puts the figures, sliders and tables of filled pages into their languages' words."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from chilpan.build.course import Course
from chilpan.model import LABELS_FILE, AuthorError
from chilpan.read.steps import Redraw, Step
from chilpan.run.fill import FilledPage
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
    Waiting,
    figures_of,
)
from chilpan.run.pool import Pool, cores
from chilpan.run.rewording import drawn_as, reworded
from chilpan.run.runner import Runner, save
from chilpan.store.entries import Store
from chilpan.translate.code import translate_headers
from chilpan.translate.edition import Edition, Label


class Translation:
    """Pages on their way into an edition's words. Their figures begin to be drawn at once."""

    def __init__(
        self, english: Mapping[str, FilledPage], edition: Edition, course: Course, pool: Pool
    ) -> None:
        self._english, self._edition, self._course = english, edition, course
        self._tasks = {name: _redrawings(filled, edition) for name, filled in english.items()}
        self._drawn, self._missing = dict[Task, Run](), list[tuple[list[Task], Store]]()
        for name, filled in english.items():
            store = course.reuse_for(filled).store
            for task in self._tasks[name]:
                run = course.reuse.store.load(task.key) or store.load(task.key)
                if run and not course.inputs.why_stale(run.trace.inputs):
                    self._drawn[task] = run
            if lacking := [task for task in self._tasks[name] if task not in self._drawn]:
                self._missing.append((lacking, store))
        batches = _batches([lacking for lacking, _ in self._missing])
        self._runner = Runner(pool)
        self._runner.want(batches, course.inputs, Store(), course.layout.timeout)
        self._runner.start_queued()

    def finish(self) -> dict[str, tuple[FilledPage, list[str]]]:
        """Each page in the edition's words, with the notes from drawing its figures."""
        edition, drawn = self._edition, self._drawn | _by_figure(self._runner.finish())
        if not edition.labels.entries:
            return {name: (filled, []) for name, filled in self._english.items()}
        for lacking, store in self._missing:
            for task in lacking:
                save(store, task, drawn[task])
        found = {}
        for name, filled in self._english.items():
            notes, advice = _notes(self._tasks[name], drawn), ""
            if frozen := self._course.frozen.get(name):
                advice = f"; run: {frozen.command}"
                if _has_new_words(filled, edition.label):
                    notes.append(
                        f"{name} is frozen, so new labels in {edition.code} keep their figures' "
                        f"old layout. If they do not fit, run: {frozen.command}"
                    )
            found[name] = _translated(filled, edition.label, drawn, advice), notes
        return found


def _figures_in(filled: FilledPage) -> list[Figure]:
    return [figure for result in filled.results.values() for figure in figures_of(result.outcome)]


def _has_new_words(filled: FilledPage, label: Label) -> bool:
    figures = _figures_in(filled)
    return not all(drawn_as(figure, tuple(map(label, figure.texts))) for figure in figures)


def drawn_texts(filled: FilledPage) -> list[str]:
    """The words of a page's figures and sliders."""
    texts: list[str] = []
    for outcome in (result.outcome for result in filled.results.values()):
        texts += [outcome.name, *outcome.ticks] if isinstance(outcome, Frames) else []
        texts += [text for figure in figures_of(outcome) for text in figure.texts]
    return texts


def _redrawing(figure: Figure, lesson: str, label: Label) -> Task | None:
    """The task that draws a figure with translated text, or None if no text changes.

    A figure is drawn again in its new words, so that legends and margins fit them.
    """
    wording = tuple((text, label(text)) for text in figure.texts if label(text) != text)
    if not wording:
        return None
    step = Redraw(figure.checksum, wording, figure.pickled)
    return Task(lesson if figure.has_authors_code else "", (step,))


def _redrawings(filled: FilledPage, edition: Edition) -> list[Task]:
    figures = _figures_in(filled) if edition.labels.entries else []
    lesson = filled.page.lesson
    tasks = (_redrawing(figure, lesson, edition.label) for figure in figures if figure.pickled)
    return list(dict.fromkeys(filter(None, tasks)))


def _batches(by_page: list[list[Task]]) -> list[Task]:
    """Figures are drawn in a few processes, as those start slowly.

    Only a figure that holds its lesson's code needs a process that no other lesson uses.
    """
    steps = defaultdict[tuple[str, int], list[Step]](list)
    processes = min(cores(), len(by_page))
    for number, task in enumerate(dict.fromkeys(task for tasks in by_page for task in tasks)):
        steps[task.lesson, 0 if task.lesson else number % processes] += task.steps
    return [Task(lesson, tuple(each)) for (lesson, _), each in steps.items()]


def _by_figure(batches: Mapping[Task, Run]) -> dict[Task, Run]:
    drawn = {}
    for batch, run in batches.items():
        results = run.results or [run.imported] * len(batch.steps)
        for step, result in zip(batch.steps, results, strict=True):
            if isinstance(result.outcome, Waiting):
                result = Result(Failure("the process crashed at another figure"))
            drawn[Task(batch.lesson, (step,))] = Run((result,), run.trace)
    return drawn


def _notes(tasks: list[Task], drawn: Mapping[Task, Run]) -> list[str]:
    found = []
    for task in tasks:
        step = task.steps[0]
        assert isinstance(step, Redraw)
        words = ", ".join(repr(text[:30]) for _, text in step.wording[:3])
        notes = drawn[task].results[0].notes
        found += [f"{LABELS_FILE}:1: in the figure with {words}: {n.message}" for n in notes]
    return found


def _translated(
    filled: FilledPage, label: Label, runs: Mapping[Task, Run], advice: str
) -> FilledPage:
    """`advice` ends the message of a figure that cannot be translated."""

    def figure_in_words(figure: Figure) -> Figure:
        if figure.frozen_translations is not None:
            return reworded(figure, tuple(map(label, figure.texts)))
        if (task := _redrawing(figure, filled.page.lesson, label)) is None:
            return figure
        if not figure.pickled:
            raise AuthorError("its figure cannot be translated, since pickle cannot save it")
        drawn = runs[task].results[0].outcome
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
            return Failure(f"{error}{advice}")

    results = {use: replace(r, outcome=in_words(r.outcome)) for use, r in filled.results.items()}
    is_translated = any(
        each.outcome != filled.results[use].outcome for use, each in results.items()
    )
    return replace(filled, results=results, in_english=filled if is_translated else None)
