"""What of a page runs in the reader's browser: its exercises and examples, and their values."""

from dataclasses import replace

from chilpan.build.course import Course, wants_notebook
from chilpan.model import AuthorError, checksum_of
from chilpan.notebook.download import Notebook
from chilpan.read.page import Use
from chilpan.render.examples import PageExamples
from chilpan.render.history import History
from chilpan.render.practice import Asset, PagePractice, Practice, Unrunnable
from chilpan.render.sharing import listed_files
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import Exercise

Offered = tuple[dict[Use, Practice], list[tuple[Use, str]]]


def practice_of(course: Course, name: str, filled: FilledPage) -> Offered:
    """What is offered in the page, and the reason for each exercise that is not."""
    verbs = {use.directive.verb for use in filled.results}
    if not (course.runtime and verbs & {"exercise", "show", "cell"} and filled.has_run_well):
        return {}, []
    if not filled.is_real:  # a preview's variables are a mixture of two runs
        results = {use: replace(each, variables=None) for use, each in filled.results.items()}
        filled = replace(filled, results=results)
    libraries, wants = course.runtime.libraries, wants_notebook(course, name, filled)
    recorded = checksum_of(repr([each.variables for each in filled.results.values()]))
    listed = sorted(listed_files(filled.page, course.inputs.project.root))
    key = "practice", course.publishable(filled), libraries and sorted(libraries)
    return course.reuse_for(filled).remember(
        (*key, wants, recorded, listed), lambda: _pack(course, name, filled)
    )


def _pack(course: Course, name: str, filled: FilledPage) -> Offered:
    assert course.runtime
    is_recorded = any(each.variables for each in filled.results.values())
    gives_values = is_recorded and _has_notebook(course, name, filled)
    history = History(filled, course.inputs.project, course.withheld.project, gives_values)
    share, libraries = course.layout.share, course.runtime.libraries
    page = PagePractice(filled, history, course.inputs, course.withheld, share, libraries)
    examples = PageExamples(page) if is_recorded else None
    found, refusals = dict[Use, Practice](), []
    for use, result in filled.results.items():
        if isinstance(result.outcome, Exercise):
            try:
                if frozen := course.frozen.get(name):
                    frozen.refuse_to_lack_data(result.probes)
                found[use] = page.of(use, result.outcome)
            except AuthorError as error:
                refusals.append((use, str(error)))
        elif examples and (example := examples.of(use)):
            found[use] = example
    values = Asset.of("values", history.values) if history.values else None
    return {
        use: each if isinstance(each, Unrunnable) else replace(each, values=values)
        for use, each in found.items()
    }, refusals


def _has_notebook(course: Course, name: str, filled: FilledPage) -> bool:
    """Whether readers get a notebook, with which they could make the page's values themselves."""
    if not wants_notebook(course, name, filled):
        return False
    try:
        notebook = Notebook(filled, str, course.inputs, course.withheld.project)
        notebook.build(name, lambda *_: None, course.layout.share)
    except AuthorError:
        return False
    return True
