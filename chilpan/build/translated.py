"""Puts the figures, sliders and tables of filled pages into their languages' words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from chilpan.model import AuthorError
from chilpan.read.steps import Redraw, Step
from chilpan.run.fill import FilledPage
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import Block, Failure, Figure, Frames, Html, Outcome, Output, figures_of
from chilpan.run.pool import cores
from chilpan.run.runs import Runs
from chilpan.translate.code import translate_headers
from chilpan.translate.edition import Edition, Label


def translate_pages(
    editions: Iterable[Edition], english: Mapping[tuple[str, str], FilledPage], runs: Runs
) -> dict[tuple[str, str], FilledPage]:
    """The pages of those of these editions that have labels, by language and page."""
    pages = {
        (edition.code, name): (english[edition.code, name], edition.label)
        for edition in editions
        for name in (edition.pages if edition.labels.entries else ())
    }
    _redraw_figures(list(pages.values()), runs)
    return {key: _translated(filled, label, runs) for key, (filled, label) in pages.items()}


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


def _missing_by_page(pages: Sequence[tuple[FilledPage, Label]], runs: Runs) -> Iterator[list[Task]]:
    """The redrawings that are not stored, for each page that has any. Each comes only once."""
    seen: set[Task] = set()
    for filled, label in pages:
        figures = (f for result in filled.results.values() for f in figures_of(result.outcome))
        tasks = dict.fromkeys(
            _redrawing(f, filled.page.lesson, label) for f in figures if f.pickled
        )
        if missing := [t for t in tasks if t and t not in seen and not runs.load(t)]:
            seen.update(missing)
            yield missing


def _redraw_figures(pages: Sequence[tuple[FilledPage, Label]], runs: Runs) -> None:
    """Each figure is stored alone, but they are drawn in a few processes, as those start slowly.

    Only a figure that holds its lesson's code needs a process that no other lesson uses.
    """
    steps = defaultdict[tuple[str, int], list[Step]](list)
    for number, tasks in enumerate(_missing_by_page(pages, runs)):
        for task in tasks:
            steps[task.lesson, number % cores()] += task.steps
    batches = [Task(lesson, tuple(each)) for (lesson, _), each in steps.items()]
    for batch, run in runs.compute(batches).items():
        results = run.results or [run.imported] * len(batch.steps)
        for step, result in zip(batch.steps, results, strict=True):
            trace = replace(run.trace, notes=dict.fromkeys(result.notes))
            runs.save(Task(batch.lesson, (step,)), Run((result,), trace))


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
