"""Each lesson page's notebook: the download, and the view where mkdocs-jupyter is on."""

import functools
import importlib.metadata
import logging
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url
from pathspec import GitIgnoreSpec

from chilpan.keep.inputs import Probe
from chilpan.keep.store import write_atomically
from chilpan.model import AuthorError, digest
from chilpan.render.notebook import Cell, Notebook, as_file
from chilpan.render.prose import Locate
from chilpan.run.fill import FilledPage
from chilpan.run.runs import Runs
from chilpan.site.reuse import Reuse
from chilpan.site.views import converter
from chilpan.translate import words
from chilpan.translate.edition import Edition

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


def offers(
    edition: Edition,
    pages: Mapping[tuple[str, str], FilledPage],
    runs: Runs,
    address: Locate,
    reuse: Reuse,
) -> dict[str, Offer]:
    found = {}
    for name, page in edition.pages.items():
        filled = pages[edition.code, name]
        if filled.failures or filled.lesson_failure or not page.offers_notebook:
            continue
        make = functools.partial(_offer, filled, edition, name, runs, address)
        probes = filled.import_probes.union(*(result.probes for result in filled.results.values()))
        answers = {probe: runs.inputs.answer(probe) for probe in probes}
        modules = runs.inputs.project.loaded(page.lesson)
        key = filled, answers, modules, edition.labels.entries, address
        try:
            slot = ("notebook", edition.code, name)
            found[name] = make() if page.notebook_files else reuse.remember(slot, key, make)
        except AuthorError as error:
            log.info("chilpan: %s offers no notebook: %s", page.path, error)
    return found


def _offer(filled: FilledPage, edition: Edition, name: str, runs: Runs, address: Locate) -> Offer:
    key = digest("pip names", runs.inputs.answer(Probe("packages")))
    if (pip_names := runs.store.load(key)) is None:  # reading them takes a third of a second
        runs.store.save(key, pip_names := importlib.metadata.packages_distributions())
    cells = Notebook(filled, edition.label, runs.inputs).write(name, address, pip_names)
    return Offer(f"{posixpath.splitext(name)[0]}.ipynb", as_file(cells), cells)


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
            folder / name, as_file([cell for cell in offer.cells if not cell["metadata"]])
        )
        file = File(name, str(folder), config.site_dir, config.use_directory_urls)
        file.edit_uri = None
        if converter(config).should_include(file):
            files.append(file)
