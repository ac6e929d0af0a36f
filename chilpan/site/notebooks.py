"""Each lesson page's notebook: the download, and the view where mkdocs-jupyter is on."""

import functools
import logging
import posixpath
from dataclasses import dataclass

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url
from pathspec import GitIgnoreSpec

from chilpan.course.course import Course
from chilpan.course.edition import Edition
from chilpan.keep.store import write_atomically
from chilpan.model import AuthorError
from chilpan.render import words
from chilpan.render.notebook import Cell, Notebook, as_file
from chilpan.site.reuse import Reuse
from chilpan.site.views import converter

log = logging.getLogger("mkdocs.plugins.chilpan")
FOLDER = "lesson-notebooks"


@dataclass(frozen=True)
class Offer:
    path: str
    download: bytes
    cells: list[Cell]

    def links(self, url: str, edition: Edition, files: Files) -> list[tuple[str, str]]:
        links = [(edition.label(words.DOWNLOAD), get_relative_url(f"downloads/{self.path}", url))]
        if (view := files.src_uris.get(f"{FOLDER}/{self.path}")) and view.url != url:
            links.append((edition.label(words.VIEW), get_relative_url(view.url, url)))
        return links


def offer_for(name: str, found: dict[str, Offer]) -> Offer | None:
    """A lesson's page and its view offer the same download."""
    views = (offer for offer in found.values() if name == f"{FOLDER}/{offer.path}")
    return found.get(name) or next(views, None)


def offers(edition: Edition, course: Course, site_url: str, reuse: Reuse) -> dict[str, Offer]:
    found = {}
    for name, page in edition.pages.items():
        outcomes, inputs = edition.outcomes[name], edition.inputs.get(name, {})
        failed = name in edition.errors or any(outcome.error for outcome in outcomes.values())
        if failed or not page.offers_notebook:
            continue
        make = functools.partial(_offer, edition, name, course, site_url)
        modules = course.inputs.project.loaded(page.lesson)
        key = page, outcomes, inputs, modules, edition.labels.entries, site_url
        try:
            slot = ("notebook", edition.code, name)
            found[name] = make() if page.notebook_files else reuse.remember(slot, key, make)
        except AuthorError as error:
            log.info("chilpan: %s offers no notebook: %s", page.path, error)
    return found


def _offer(edition: Edition, name: str, course: Course, site_url: str) -> Offer:
    notebook = Notebook(edition.pages[name], edition.outcomes[name], edition.label, course.inputs)
    cells = notebook.write(name, site_url, edition.inputs.get(name, {}))
    return Offer(f"{posixpath.splitext(name)[0]}.ipynb", as_file(cells), cells)


def is_view(name: str) -> bool:
    return name.startswith(f"{FOLDER}/")


def add_views(found: dict[str, Offer], files: Files, config: MkDocsConfig, course: Course) -> None:
    """mkdocs-jupyter converts only files that are really on disk."""
    folder = course.scratch / "views"
    unlisted = GitIgnoreSpec.from_lines([f"/{FOLDER}/"])
    config.not_in_nav = config.not_in_nav + unlisted if config.not_in_nav else unlisted
    options = converter(config).config
    options["execute_ignore"] = [
        *options["execute_ignore"],
        *(str(folder / FOLDER / o.path) for o in found.values()),
    ]
    for offer in found.values():
        name = f"{FOLDER}/{offer.path}"
        # Cells that have metadata only set a download up, and would puzzle a reader.
        write_atomically(
            folder / name, as_file([cell for cell in offer.cells if not cell["metadata"]])
        )
        file = File(name, str(folder), config.site_dir, config.use_directory_urls)
        file.edit_uri = None
        if converter(config).should_include(file):
            files.append(file)
