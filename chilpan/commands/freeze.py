"""`chilpan freeze`: runs pages, and writes their results to be committed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mkdocs.config import load_config

from chilpan.build.course import Course
from chilpan.build.freezing import Freezing
from chilpan.build.frozen import Versions
from chilpan.build.pages import PageBuilder
from chilpan.build.report import errors
from chilpan.build.workspace import Workspace
from chilpan.commands.saved_outputs import saved_run
from chilpan.commands.sources import pages_named, read_sources
from chilpan.model import AuthorError
from chilpan.plugin.options import project_root
from chilpan.run.job import Run, Task

NO_TIME_LIMIT = 40 * 24 * 3600  # about the longest that Windows can wait


def freeze_pages(config_file: Path, pages: Sequence[str], as_saved: bool) -> Iterator[str]:
    """Yields what to tell the author. A page that fails keeps its entry, and stops no other."""
    config = load_config(str(config_file))
    course = read_sources(config, workspace := Workspace(project_root(config)), drafts=True)
    course = replace(course, layout=replace(course.layout, timeout=NO_TIME_LIMIT), frozen={})
    chosen, failures = [course.versions_of(name) for name in pages_named(pages, course)], []
    for versions in chosen:
        if not (versions.plans or any(page.uses and page.lesson for page, _, _ in versions.each)):
            raise AuthorError(f"{versions.page.path} runs no code, so there is nothing to freeze")
    for versions in chosen:
        try:
            if as_saved:
                runs = saved_run(course, versions)
            else:
                workspace.runner.want(versions.plans, course.inputs, workspace.store, NO_TIME_LIMIT)
                runs = workspace.runner.finish()
            yield from _write(course, versions, runs, workspace, as_saved)
        except AuthorError as error:
            failures += [course.in_authors_terms(error), f"{versions.page.path} was not frozen."]
    workspace.close()
    if failures:
        raise AuthorError("\n".join(failures))


def _write(
    course: Course,
    versions: Versions,
    runs: Mapping[Task, Run],
    workspace: Workspace,
    as_saved: bool,
) -> Iterator[str]:
    name = versions.name
    codes = (code for code, edition in course.editions.items() if name in edition.pages)
    built = [PageBuilder(course, code, runs, workspace.pool, [name]).pages[name] for code in codes]
    yield from dict.fromkeys(course.in_authors_terms(note) for page in built for note in page.notes)
    if found := errors(page.filled for page in built):
        raise AuthorError("\n".join(found))
    freezing = Freezing(course, versions, runs, (page.filled for page in built))
    freezing.write(as_saved)
    for path in freezing.unrecorded:
        yield f"No build will notice a change to {path}, as it is hidden or outside the project."
    yield f"Froze {versions.page.path} in {freezing.entry.folder}/. Commit that folder."
