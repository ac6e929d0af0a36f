"""Each lesson page's notebook: the download, and the view where mkdocs-jupyter is on."""

import functools
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url
from pathspec import GitIgnoreSpec

from chilpan.keep.store import write_atomically
from chilpan.model import AuthorError
from chilpan.render.notebook import Cell, Notebook, as_file
from chilpan.render.prose import Locate
from chilpan.render.stored import sealed
from chilpan.run.fill import FilledPage
from chilpan.site.reading import Site
from chilpan.site.reuse import Reuse
from chilpan.site.views import converter
from chilpan.translate import words
from chilpan.translate.edition import Edition

FOLDER = "lesson-notebooks"


@dataclass(frozen=True)
class Offer:
    lesson: str  # the name of its page
    path: str
    download: bytes
    cells: list[Cell]
    carried: frozenset[str]  # the project's files that it publishes, in whole or in part

    def links(self, url: str, edition: Edition, files: Files) -> list[tuple[str, str]]:
        links = [(edition.label(words.DOWNLOAD), get_relative_url(f"downloads/{self.path}", url))]
        view = files.src_uris.get(f"{FOLDER}/{self.path}")
        if view and view.url == url:
            lesson = files.src_uris[self.lesson]
            links.append((edition.label(words.BACK), get_relative_url(lesson.url, url)))
        elif view:
            links.append((edition.label(words.VIEW), get_relative_url(view.url, url)))
        return links


def offer_for(name: str, found: dict[str, Offer]) -> Offer | None:
    """A lesson's page and its view offer the same download."""
    views = (offer for offer in found.values() if name == f"{FOLDER}/{offer.path}")
    return found.get(name) or next(views, None)


def offers(
    edition: Edition,
    pages: Mapping[tuple[str, str], FilledPage],
    site: Site,
    address: Locate,
    reuse: Reuse,
) -> dict[str, Offer]:
    found, inputs = {}, site.runs.inputs
    published = site.withheld.project
    for name, page in edition.pages.items():
        filled = pages[edition.code, name]
        versions = (each.pages[name] for each in site.editions.values() if name in each.pages)
        is_refused = any(version.meta.get("notebook") is False for version in versions)
        if filled.failures or filled.lesson_failure or is_refused or not page.offers_notebook:
            continue
        make = functools.partial(_offer, filled, edition, name, site, address)
        probes = filled.import_probes.union(*(result.probes for result in filled.results.values()))
        answers = {probe: inputs.answer(probe) for probe in probes}
        modules = published.loaded(page.lesson)
        key = filled, answers, modules, edition.labels.entries, address, site.share
        try:
            slot = ("notebook", edition.code, name)
            found[name] = make() if page.notebook_files else reuse.remember(slot, key, make)
        except AuthorError as error:
            site.tell_once(f"{name} offers no notebook: {error}")
    if carried := sorted(frozenset().union(*(offer.carried for offer in found.values()))):
        site.tell_once(f"the notebooks publish {', '.join(carried)}")
    return found


def _offer(filled: FilledPage, edition: Edition, name: str, site: Site, address: Locate) -> Offer:
    notebook = Notebook(filled, edition.label, site.runs.inputs, site.withheld.project)
    cells = notebook.write(name, address, site.share)
    path = f"{posixpath.splitext(name)[0]}.ipynb"
    return Offer(name, path, as_file(cells), cells, frozenset(notebook.carried))


def is_view(name: str) -> bool:
    return name.startswith(f"{FOLDER}/")


def add_views(found: dict[str, Offer], files: Files, config: MkDocsConfig, scratch: Path) -> None:
    """mkdocs-jupyter converts only files that are really on disk."""
    folder = scratch / "views"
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
            folder / name, as_file([sealed(cell) for cell in offer.cells if not cell["metadata"]])
        )
        file = File(name, str(folder), config.site_dir, config.use_directory_urls)
        file.edit_uri = None
        if converter(config).should_include(file):
            files.append(file)
