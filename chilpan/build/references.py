"""Finds where each page's references lead, among the pages of one language.

What is found becomes part of the referring page. So whatever is stored or served of that page is
made anew when a number, a title or a label changes in another.
"""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from urllib.parse import quote

from chilpan.importing.names import slug
from chilpan.model import AuthorError, Problem, suggestion
from chilpan.read.anchors import EQUATION, LABEL, Reference, Target, equation_anchor
from chilpan.read.page import Page
from chilpan.render.math import cited_labels, equations_of

Pairs = tuple[tuple[str, Target], ...]


def with_targets(pages: Mapping[str, Page]) -> dict[str, Page]:
    """The same pages, by name, each with its references' targets and problems."""
    labels = _Labels(pages)
    return {name: labels.linked(name) for name in pages}


class _Labels:
    def __init__(self, pages: Mapping[str, Page]) -> None:
        self.pages = pages
        self.owners = defaultdict[str, list[str]](list)  # the pages that have each id
        for name, page in pages.items():
            for anchor in _places(page):
                self.owners[anchor].append(name)

    def linked(self, name: str) -> Page:
        page = self.pages[name]
        targets, cited, problems = {}, {}, list(_doubled(page))
        for reference in page.references:
            try:
                if target := self._target(name, reference):
                    targets[reference.address] = target
            except AuthorError as error:
                problems.append(Problem(page.path, reference.line, str(error)))
                label = reference.address.removeprefix("#").removeprefix(LABEL)
                targets[reference.address] = Target("", label)
        for label, line in cited_labels(page):
            if label not in _equation_tags(page):
                try:
                    cited[label] = self._equation(name, label)
                except AuthorError as error:
                    problems.append(Problem(page.path, line, str(error)))
                    cited[label] = Target("", slug(label))
        return _linked(page, tuple(targets.items()), tuple(cited.items()), tuple(problems))

    def _target(self, name: str, reference: Reference) -> Target | None:
        """None if the link is an ordinary one, which is for MkDocs to check."""
        path, _, anchor = reference.address.partition("#")
        label = anchor.removeprefix(LABEL)
        spellings = [anchor, LABEL + slug(label), label, equation_anchor(label)]
        if path:
            owner = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            if owner not in self.pages:
                return None
            if not anchor:
                return Target(quote(path), _title(self.pages[owner], owner))
            found = [(each, [owner]) for each in spellings if each in _places(self.pages[owner])]
        else:
            found = [(each, self.owners[each]) for each in spellings if each in self.owners]
        if reference.has_text and not anchor.startswith(LABEL):
            is_plain = not found or anchor in ("top", *_places(self.pages[name]))
            if is_plain or (len(found[0][1]) > 1 and name not in found[0][1]):
                return None
        if not found:
            known = (each.removeprefix(LABEL) for each in self.owners)
            where = path or "any page"
            raise AuthorError(f"#{label} is no label on {where}.{suggestion(label, known)}")
        anchor, owners = found[0]
        owner = self._only(name, owners, anchor, f"#{label}")
        return self._from(name, owner, _places(self.pages[owner])[anchor])

    def _equation(self, name: str, label: str) -> Target:
        tags = {owner: _equation_tags(page) for owner, page in self.pages.items()}
        if not (owners := [owner for owner in tags if label in tags[owner]]):
            near = suggestion(label, (each for own in tags.values() for each in own))
            raise AuthorError(f"there is no \\label{{{label}}} on any page.{near}")
        owner = self._only(name, owners, equation_anchor(label), f"\\label{{{label}}}")
        own = Target(f"#{equation_anchor(label)}", tags[owner][label], is_numbered=True)
        return self._from(name, owner, own)

    def _only(self, name: str, owners: list[str], anchor: str, written: str) -> str:
        """The page that is meant. A page's own label comes first."""
        if name not in owners and len(owners) > 1:
            pages = (self.pages[owner] for owner in owners)
            places = " and ".join(f"{page.path}:{_lines_of(page, anchor)[0]}" for page in pages)
            raise AuthorError(f"{written} is on more than one page, at {places}; rename one")
        return name if name in owners else owners[0]

    def _from(self, name: str, owner: str, target: Target) -> Target:
        """The target as seen from the page of this name."""
        title = _title(self.pages[owner], owner)
        target = replace(target, name=target.name or title)
        if owner == name:
            return target
        path = quote(posixpath.relpath(f"/{owner}", posixpath.dirname(f"/{name}")))
        return replace(target, address=path + target.address, page_title=title * target.is_numbered)


@lru_cache(maxsize=4096)
def _linked(page: Page, targets: Pairs, cited: Pairs, problems: tuple[Problem, ...]) -> Page:
    """The same object while nothing has changed, which is how `serve` tells."""
    if (page.targets, page.cited, page.problems) == (dict(targets), dict(cited), problems):
        return page
    return replace(page, targets=dict(targets), cited=dict(cited), problems=problems)


@lru_cache(maxsize=4096)
def _equation_tags(page: Page) -> dict[str, str]:
    has_labels = any("\\label" in formula.tex for formula in page.formulas)
    return equations_of(page).tags if has_labels else {}


@lru_cache(maxsize=4096)
def _places(page: Page) -> dict[str, Target]:
    """All that a link can lead to in the page, by id."""
    places = {each.id: Target(f"#{each.id}", each.title) for each in reversed(page.anchors)}
    places |= {anchor: Target(f"#{anchor}", name, True) for anchor, name in page.captions}
    for label, tag in _equation_tags(page).items():
        target = Target(f"#{equation_anchor(label)}", f"({tag})", True)
        places |= {equation_anchor(label): target, equation_anchor(slug(label)): target}
    return places


def _doubled(page: Page) -> Iterator[Problem]:
    """The labels that stand twice in the page. `Equations` tells of its own."""
    referred = {each.address[1:] for each in page.references if not each.has_text}
    for anchor, count in Counter(each.id for each in page.anchors).items():
        if count > 1 and (anchor.startswith(LABEL) or anchor in referred):
            lines = _lines_of(page, anchor)
            message = f"the label {anchor.removeprefix(LABEL)} is also at {page.path}:{lines[0]}"
            yield Problem(page.path, lines[-1], message)


def _lines_of(page: Page, anchor: str) -> list[int]:
    """Where the page's text gives this id."""
    name = re.escape(anchor.removeprefix(EQUATION))
    written = re.finditer(rf"""(?:\{{:? *#|\bid[:=] *["']?|\\label\{{){name}(?![\w-])""", page.text)
    headings = [heading.line for heading in page.headings if heading.anchor == anchor]
    return [page.line_at(found.start()) for found in written] or headings or [1]


def _title(page: Page, name: str) -> str:
    titles = (heading.title for heading in page.headings if heading.level == 1)
    return str(page.meta.get("title") or next(titles, posixpath.splitext(name)[0]))
