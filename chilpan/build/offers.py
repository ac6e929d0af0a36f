"""Each lesson page's notebook: the download, and perhaps a view of it."""

import functools
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass

from chilpan.build.course import Course, wants_notebook
from chilpan.build.notebook_code import cell_metadata, code_digest, notebook_code, remember_notebook
from chilpan.build.pages import BuiltPage
from chilpan.model import AuthorError, digest
from chilpan.notebook.download import notebook_cells
from chilpan.notebook.ipynb import as_file
from chilpan.notebook.prose import Locate
from chilpan.notebook.view import View, ViewSite, view_of
from chilpan.run.fill import FilledPage
from chilpan.translate.edition import NotedLabels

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
    for name, page in pages.items():
        filled = page.filled
        if not wants_notebook(course, name, filled):
            continue
        labels, place = NotedLabels(course.editions[code]), views.get(name)
        make = functools.partial(_offer, course, name, filled, labels, address, place)
        made_from = filled.digest, code_digest(course, filled), cell_metadata(course, filled)
        key = "notebook", name, made_from, links_key, place
        try:
            if name in course.frozen:
                course.frozen[name].refuse_to_lack_data()
            found[name] = remember_notebook(course, filled, key, make, labels)
        except AuthorError as error:
            notes.append(f"{name} offers no notebook: {error}")
    return found, notes


def _offer(
    course: Course,
    name: str,
    filled: FilledPage,
    labels: NotedLabels,
    address: Locate,
    place: ViewSite | None,
) -> Offer:
    code = notebook_code(course, name, filled, labels)
    cells = notebook_cells(filled, code, labels, name, address, cell_metadata(course, filled))
    path = f"downloads/{posixpath.splitext(name)[0]}.ipynb"
    view = view_of(cells, labels, filled.page.folder, place) if place else None
    return Offer(name, path, as_file(cells), view, code.carried)


def is_view(name: str) -> bool:
    return name.startswith(f"{FOLDER}/")
