"""What of a page runs in the reader's browser: its exercises and examples, and their values."""

from dataclasses import replace

from chilpan.build.course import Course, wants_notebook
from chilpan.build.notebook_code import code_digest, notebook_code
from chilpan.model import AuthorError, checksum_of
from chilpan.read.page import Use, includes_files
from chilpan.render.examples import pack_examples
from chilpan.render.exercises import pack_exercise
from chilpan.render.history import History
from chilpan.render.practice import PagePractice, Practice, Unrunnable
from chilpan.render.sharing import listed_files
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import Exercise
from chilpan.store.inputs import Probe
from chilpan.translate.edition import Edition, NotedLabels


def practice_of(
    course: Course, edition: Edition, name: str, filled: FilledPage
) -> tuple[dict[Use, Practice], dict[Use, str]]:
    """What is offered in the page, and the reason for each exercise that is not."""
    verbs = {use.directive.verb for use in filled.results}
    if not (course.runtime and verbs & {"exercise", "show", "cell"} and filled.has_run_well):
        return {}, {}
    english = filled.in_english or filled  # so that the languages share one entry
    if not filled.is_real:  # a preview's variables are a mixture of two runs
        results = {use: replace(each, variables=None) for use, each in english.results.items()}
        english = replace(english, results=results)
    variables = [each.variables for each in english.results.values()]
    may_give_values = (
        any(variables)
        and wants_notebook(course, name, filled)
        and not includes_files(filled.page.text)
    )

    def pack() -> list[Practice | str | None]:
        gives_values = may_give_values and _has_notebook(course, edition, name, filled)
        return _pack(course, name, english, gives_values)

    listed = sorted(listed_files(filled.page, course.inputs.project.root))
    key = (
        code_digest(course, english),
        (may_give_values, checksum_of(repr(variables))),  # which that digest leaves out
        [(path, course.inputs.answer(Probe("file", path))) for path in listed],
        course.runtime.libraries and sorted(course.runtime.libraries),
        name in course.frozen and name,  # only a frozen page's name decides anything
    )
    packed = course.reuse_for(filled).remember(("practice", key), pack)
    by_use = dict(zip(filled.results, packed, strict=True))
    offered = {use: each for use, each in by_use.items() if isinstance(each, Practice)}
    return offered, {use: each for use, each in by_use.items() if isinstance(each, str)}


def _has_notebook(course: Course, edition: Edition, name: str, filled: FilledPage) -> bool:
    """Whether readers get a notebook, with which they could make the page's values themselves."""
    try:
        notebook_code(course, name, filled, NotedLabels(edition))
    except AuthorError:
        return False
    return True


def _pack(
    course: Course, name: str, filled: FilledPage, gives_values: bool
) -> list[Practice | str | None]:
    """For each result: what runs in the page, or why its exercise does not, or nothing."""
    assert course.runtime
    history = History(filled, course.inputs.project, course.withheld.project, gives_values)
    share, libraries = course.layout.share, course.runtime.libraries
    page = PagePractice(filled, history, course.inputs, course.withheld, share, libraries)
    examples, page_code = pack_examples(page)
    found = dict[Use, Practice | str](examples)
    for use, result in filled.results.items():
        if isinstance(result.outcome, Exercise):
            try:
                if frozen := course.frozen.get(name):
                    frozen.refuse_to_lack_data(result.probes)
                found[use] = pack_exercise(page, use, result.outcome)
            except AuthorError as error:
                found[use] = str(error)
    values = page.common_asset(page_code)
    return [
        each if isinstance(each, Unrunnable | str | None) else replace(each, values=values)
        for each in map(found.get, filled.results)
    ]
