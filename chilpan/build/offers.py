"""Each lesson page's notebook: the download, and perhaps a view of it."""

import functools
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, replace

from chilpan.build.course import Course, wants_notebook
from chilpan.build.pages import BuiltPage
from chilpan.model import AuthorError, digest
from chilpan.notebook.download import Notebook
from chilpan.notebook.ipynb import as_file
from chilpan.notebook.prose import Locate
from chilpan.notebook.view import View, ViewSite, view_of
from chilpan.run.fill import FilledPage
from chilpan.translate.edition import Label, NotedLabels

FOLDER = "lesson-notebooks"


@dataclass(frozen=True)
class Offer:
    lesson: str  # the name of its page
    path: str  # of the download, within the site
    download: bytes
    view: View | None
    carried: frozenset[str]  # the project's files that it publishes, in whole or in part

    @property
    def view_name(self) -> str:
        return f"{FOLDER}/{self.lesson}"


def offers(
    course: Course,
    code: str,
    pages: Mapping[str, BuiltPage],
    address: Locate,
    views: Mapping[str, ViewSite],
) -> tuple[dict[str, Offer], list[str]]:
    """The notebooks of these pages, and a note on each page that can offer none.

    The pages named in `views` get a view too.
    """
    found, notes, links_key = {}, [], digest(address)
    for name, filled in ((name, page.filled) for name, page in pages.items()):
        if not wants_notebook(course, name, filled):
            continue
        labels, reuse = NotedLabels(course.editions[code]), course.reuse_for(filled)
        make = functools.partial(_offer, filled, labels, name, course, address, views.get(name))
        key = "notebook", name, course.publishable(filled), links_key, views.get(name)
        lists_files = bool(filled.page.notebook_files)  # which the key does not cover
        try:
            if name in course.frozen:
                course.frozen[name].refuse_to_lack_data()
            found[name] = make() if lists_files else reuse.remember(key, make, labels)
        except AuthorError as error:
            notes.append(f"{name} offers no notebook: {error}")
    return found, notes


def _offer(
    filled: FilledPage,
    label: Label,
    name: str,
    course: Course,
    address: Locate,
    place: ViewSite | None,
) -> Offer:
    chapter = course.chapters.get(filled.page.lesson)
    metadata = dict(zip(chapter.starts, chapter.metadata, strict=True)) if chapter else {}
    inputs = course.inputs
    if name in course.frozen:
        inputs = replace(inputs, packages=inputs.packages | course.frozen[name].packages)
    notebook = Notebook(filled, label, inputs, course.withheld.project, metadata)
    cells = notebook.build(name, address, course.layout.share)
    path = f"downloads/{posixpath.splitext(name)[0]}.ipynb"
    view = view_of(cells, label, filled.page.folder, place) if place else None
    return Offer(name, path, as_file(cells), view, frozenset(notebook.carried))


def is_view(name: str) -> bool:
    return name.startswith(f"{FOLDER}/")
