"""Runs the lessons, and fills each language's pages with the results."""

from chilpan.build.course import Site
from chilpan.build.translated import translate_pages
from chilpan.run.fill import fill_pages
from chilpan.serve.watch import Watcher


def run_lessons(site: Site, watcher: Watcher | None) -> None:
    """Fill the site's pages. Raises Cancelled if, under `serve`, an edit outdates a run."""
    editions = list(site.editions.values())
    if watcher:
        watcher.guard(site.runs, {page for each in editions for page in each.pages.values()})
    site.filled.update(fill_pages(editions, site.runs, site.withheld))
    if watcher:
        watcher.lessons_ran(site.runs)


def translate_results(site: Site, codes: list[str]) -> None:
    editions = [site.editions[code] for code in codes]
    site.filled.update(translate_pages(editions, site.filled, site.runs))
