"""Each lesson page's notebook: the download, and the view where mkdocs-jupyter is on."""

import functools
import posixpath
from dataclasses import dataclass
from urllib.parse import quote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.utils import get_relative_url

from chilpan.build.course import Site
from chilpan.model import AuthorError, digest
from chilpan.notebook.download import Notebook
from chilpan.notebook.ipynb import as_file
from chilpan.notebook.prose import Locate
from chilpan.notebook.view import View, view_of
from chilpan.run.fill import FilledPage
from chilpan.translate import words
from chilpan.translate.edition import Edition, Label, NotedLabels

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

    def links(self, url: str, label: Label, files: Files) -> list[tuple[str, str]]:
        links = [(label(words.DOWNLOAD), get_relative_url(quote(self.path), url))]
        view = files.src_uris.get(self.view_name)
        if view and view.url == url:
            lesson = files.src_uris[self.lesson]
            links.append((label(words.BACK), get_relative_url(lesson.url, url)))
        elif view:
            links.append((label(words.VIEW), get_relative_url(view.url, url)))
        return links


def offer_for(name: str, found: dict[str, Offer]) -> Offer | None:
    """A lesson's page and its view offer the same download."""
    return found.get(name) or found.get(name.removeprefix(f"{FOLDER}/"))


def wants_notebook(site: Site, code: str, name: str) -> bool:
    """Whether this lesson's page has run well, and no language's version refuses a notebook."""
    filled = site.filled[code, name]
    versions = (each.pages[name] for each in site.editions.values() if name in each.pages)
    is_refused = any(version.meta.get("notebook") is False for version in versions)
    has_failed = filled.failures or filled.lesson_failure
    return bool(filled.page.lesson and filled.page.uses) and not (is_refused or has_failed)


def offers(edition: Edition, site: Site, address: Locate, with_views: bool) -> dict[str, Offer]:
    found = {}
    links_key = digest(address, with_views)
    for name in (name for name in edition.pages if wants_notebook(site, edition.code, name)):
        filled = site.filled[edition.code, name]
        labels = NotedLabels(edition)
        make = functools.partial(_offer, filled, labels, name, site, address, with_views)
        key = "notebook", name, site.publishable(filled), links_key
        lists_files = bool(filled.page.notebook_files)  # which the key does not cover
        try:
            found[name] = make() if lists_files else site.reuse.remember(key, make, labels)
        except AuthorError as error:
            site.tell_once(f"{name} offers no notebook: {error}")
    if carried := sorted(frozenset().union(*(offer.carried for offer in found.values()))):
        site.tell_once(f"the notebooks publish {', '.join(carried)}")
    return found


def _offer(
    filled: FilledPage, label: Label, name: str, site: Site, address: Locate, with_view: bool
) -> Offer:
    notebook = Notebook(filled, label, site.runs.inputs, site.withheld.project)
    cells = notebook.build(name, address, site.share)
    path = f"downloads/{posixpath.splitext(name)[0]}.ipynb"
    view = view_of(cells, label) if with_view else None
    return Offer(name, path, as_file(cells), view, frozenset(notebook.carried))


def is_view(name: str) -> bool:
    return name.startswith(f"{FOLDER}/")


def add_views(found: dict[str, Offer], files: Files, config: MkDocsConfig) -> None:
    """An empty page for each, which `Writer` fills."""
    for offer in (each for each in found.values() if each.view):
        unlisted = InclusionLevel.NOT_IN_NAV
        files.append(File.generated(config, offer.view_name, content="", inclusion=unlisted))
