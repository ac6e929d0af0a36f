"""A notebook's code, which decides if readers may have it, and which no edit to prose changes."""

from collections.abc import Callable
from dataclasses import replace

from chilpan.build.course import Course
from chilpan.build.reuse import Value
from chilpan.code.cells import cells_of
from chilpan.code.modules import Module
from chilpan.code.source import find_module
from chilpan.model import AuthorError, checksum_of
from chilpan.notebook.code_cells import CodeCells, code_cells
from chilpan.notebook.download import Metadata
from chilpan.read.page import includes_files
from chilpan.run.fill import FilledPage
from chilpan.translate.edition import NotedLabels


def notebook_code(course: Course, name: str, filled: FilledPage, labels: NotedLabels) -> CodeCells:
    """Raises AuthorError if the page can offer no notebook."""
    if includes_files(filled.page.text):
        raise AuthorError("a notebook cannot show what the page includes from other files")
    inputs, by_line = course.inputs, cell_metadata(course, filled)
    frozen_packages = course.frozen[name].packages if name in course.frozen else {}
    cells = cells_of(find_module(inputs.project, filled.page.lesson))
    metadata = {cell.name: by_line.get(cell.line, {}) for cell in cells}

    def make() -> CodeCells:
        with_frozen = replace(inputs, packages=inputs.packages | frozen_packages)
        published, share = course.withheld.project, course.layout.share
        return code_cells(filled, labels, with_frozen, published, share, metadata)

    key = "code cells", code_digest(course, filled), metadata, frozen_packages
    return remember_notebook(course, filled, key, make, labels)


def remember_notebook(
    course: Course,
    filled: FilledPage,
    key: tuple[object, ...],
    make: Callable[[], Value],
    labels: NotedLabels,
) -> Value:
    """The stored value or a new one. Always new if `notebook:` lists files: no key has those."""
    if filled.page.notebook_files:
        return make()
    return course.reuse_for(filled).remember(key, make, labels)


def cell_metadata(course: Course, filled: FilledPage) -> Metadata:
    chapter = course.chapters.get(filled.page.lesson)
    return dict(zip(chapter.starts, chapter.metadata, strict=True)) if chapter else {}


def code_digest(course: Course, filled: FilledPage) -> str:
    """Of a page less its prose, and of all else that its notebook and exercises are made from."""
    page, trace, probes = filled.page, filled.trace, sorted(filled.trace.inputs)
    numbers = {use: number for number, use in enumerate(page.uses)}
    results = [
        (numbers[use], use.directive, use in page.uses_in_solutions, result, sorted(result.probes))
        for use, result in filled.results.items()
    ]
    names = {page.lesson, *(probe.name for probe in probes if probe.kind == "module")}
    names = set(filter(course.inputs.project.module, names))  # most are those of libraries
    projects = course.inputs.project, course.withheld.project
    modules = {module for name in names for each in projects for module in each.loaded(name)}
    parts = (
        (page.lesson, results, filled.withholds_solutions, bool(filled.in_english)),
        (sorted(filled.import_probes), sorted(trace.made), sorted(trace.written)),
        "".join(map(course.inputs.answer, probes)),
        sorted((module.path, _code_checksum(module)) for module in modules),
        (course.layout.share, sorted(course.withheld.exercises)),
    )
    return checksum_of(repr(parts))


def _code_checksum(module: Module) -> str:
    """A chapter's module has a blank line for each line of its prose, and those do not count."""
    if not module.is_notebook:
        return module.checksum
    return checksum_of(repr([(cell.name, cell.metadata, cell.text) for cell in cells_of(module)]))
