"""What `solutions: false` keeps out of the site."""

import contextlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from chilpan.keep.project import Project
from chilpan.keep.source import Definition, find_definition, with_blanks
from chilpan.keep.statements import Module
from chilpan.model import AuthorError
from chilpan.read.page import Page
from chilpan.translate.edition import Edition


@dataclass(frozen=True)
class Withheld:
    project: Project  # with a blank for each withheld solution; all published code comes from it
    pages: frozenset[str]  # the names of those whose `/// solution` blocks are left out
    exercises: frozenset[tuple[str, str]] = frozenset()  # the module and name of each


def withhold(editions: Sequence[Edition], project: Project, by_default: bool) -> Withheld:
    """A solution that one page withholds, in one language, is withheld everywhere."""
    versions = defaultdict[str, list[Page]](list)
    for edition in editions:
        for name, page in edition.pages.items():
            versions[name].append(page)
    withheld_pages = set()
    for name, pages in versions.items():
        stated = [page.meta["solutions"] for page in pages if "solutions" in page.meta]
        is_withheld = (False in stated) if stated else by_default
        if is_withheld:
            withheld_pages.add(name)
    if not withheld_pages:
        return Withheld(project, frozenset())

    exercises = {name: _exercises(pages, project) for name, pages in versions.items()}
    hidden = {definition for name in withheld_pages for definition in exercises[name]}
    by_module = defaultdict[Module, list[Definition]](list)
    for definition in hidden:
        by_module[definition.module].append(definition)
    texts = {module.path: with_blanks(module, each) for module, each in by_module.items()}
    withheld_pages |= {name for name, found in exercises.items() if found & hidden}
    return Withheld(
        Project(project.root, texts, project),
        frozenset(withheld_pages),
        frozenset((each.module.name, each.name) for each in hidden),
    )


def _exercises(pages: Sequence[Page], project: Project) -> set[Definition]:
    found = set()
    for page in pages:
        for directive in (use.directive for use in page.uses if use.directive.verb == "exercise"):
            with contextlib.suppress(AuthorError):  # which the page's plan reports
                found |= {find_definition(project, page.lesson, n) for n in directive.names}
    return found
