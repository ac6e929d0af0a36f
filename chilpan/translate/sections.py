"""A page cut at its headings, to be compared with the same page in another language."""

import hashlib
import re
from bisect import bisect
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, zip_longest

from chilpan.characters import composed, quoted, versions_for
from chilpan.model import Problem
from chilpan.read.directives import CODE_SPAN, INLINE_VERBS, recognize
from chilpan.read.marks import SLIDE_MARKS
from chilpan.read.page import Heading, Page, Use


@dataclass(frozen=True)
class Section:
    """A heading and what follows it, up to the next heading of any level."""

    heading: Heading
    prose: str  # a digest that wrapping does not change
    aliases: tuple[str, ...]  # the digests that earlier releases wrote on Python 3.12 and 3.13
    required: tuple[tuple[str, int], ...]  # what every language must have, and on which line


@lru_cache(maxsize=4096)
def sections(page: Page) -> list[Section]:
    """The text above the first heading, and then a section for each heading."""
    lines, starts = page.text.split("\n"), [heading.line for heading in page.headings]
    if page.runs_notebook:  # where its slides start is nothing to translate
        lines = ["" if line in SLIDE_MARKS.values() else line for line in lines]
    top = Heading(0, "(top of the page)", "", page.line_at(page.body_start))
    end = Heading(0, "", "", len(lines) + 1)
    required = [(f"`{use.directive}`", use.line) for use in page.uses]
    required += [(f"$${f.tex}$$", f.line) for f in page.formulas if f.display]
    within = defaultdict(list)
    for item in required:
        if item[1] >= top.line:  # what another file brings in has no line here
            within[bisect(starts, item[1])].append(item)
    found = []
    for index, (heading, following) in enumerate(pairwise([top, *page.headings, end])):
        text = "\n".join(lines[heading.line - 1 : following.line - 1])
        if heading is top:
            text += "".join(str(page.meta.get(key, "")) for key in ("title", "description"))
        prose, *aliases = (_digest(text, version) for version in versions_for(text))
        found.append(Section(heading, prose, tuple(aliases), tuple(within[index])))
    return found


def _digest(text: str, unicode_version: str) -> str:
    """The digest that translations.yml records. Changing it would need a new format."""
    text = composed(text, unicode_version)
    text = CODE_SPAN.sub(lambda span: "" if recognize(span["code"]) else span[0], text)
    text = "".join(re.sub(r"(?ms)^[ >]+|\$\$.*?\$\$", "", text).split())
    hashed = hashlib.sha256(f"({quoted(text, unicode_version)},)".encode())
    return hashed.hexdigest()[:10] if text else ""


@lru_cache(maxsize=4096)
def matched_uses(first: Page, second: Page) -> list[Use] | None:
    """For each use of `first`, the same one in `second`; None if they cannot share a run.

    Within a section, values and checks may change places, as word order demands.
    """
    ours, theirs = _by_place(first), _by_place(second)
    blocks = [
        [use.directive for use in page.uses if use.directive.verb not in INLINE_VERBS]
        for page in (first, second)
    ]
    if first.lesson != second.lesson or ours.keys() != theirs.keys() or blocks[0] != blocks[1]:
        return None
    return [theirs[place] for place in ours]


def _by_place(page: Page) -> dict[object, Use]:
    """Each use, under its section, its directive and its count among the equal ones there."""
    lines, counts = [heading.line for heading in page.headings], Counter[object]()
    found: dict[object, Use] = {}
    for use in page.uses:
        counts[place := (bisect(lines, use.line), use.directive)] += 1
        found[place, counts[place]] = use
    return found


@lru_cache(maxsize=4096)
def drift(first: Page, second: Page) -> list[Problem]:
    """Where two versions of a page no longer teach the same steps."""
    if first.lesson != second.lesson:
        message = f"its `lesson:` differs from that of {first.path}:{first.lesson_line}"
        return [Problem(second.path, second.lesson_line, message)]
    if [h.level for h in first.headings] != [h.level for h in second.headings]:
        return [_first_unlike_heading(first, second)]
    problems = []
    for ours, theirs in zip(sections(first), sections(second), strict=True):
        only_ours, only_theirs = _unmatched(ours, theirs), _unmatched(theirs, ours)
        for one, other in zip_longest(only_ours, only_theirs):
            if one and other:
                message = (
                    f"{_short(one[0])} differs from {_short(other[0])} at {second.path}:{other[1]}"
                )
                problems.append(Problem(first.path, one[1], message))
            else:
                has, lacks, section = (first, second, theirs) if one else (second, first, ours)
                text, line = one or other
                message = f"{_short(text)} is missing from {lacks.path}:{section.heading.line}"
                problems.append(Problem(has.path, line, message))
    return problems


def _first_unlike_heading(first: Page, second: Page) -> Problem:
    anchors = {h.anchor for h in first.headings} & {h.anchor for h in second.headings}
    one, other = next(
        (one, other)
        for one, other in zip_longest(first.headings, second.headings)
        if not (one and other)
        or one.level != other.level
        or (one.anchor != other.anchor and anchors & {one.anchor, other.anchor})
    )
    lines = [
        h.line if h else p.text.rstrip().count("\n") + 1 for h, p in ((one, first), (other, second))
    ]
    titles = [f"'{'#' * h.level} {h.title}'" if h else "no heading" for h in (one, other)]
    message = f"the headings differ: {titles[0]} here, {titles[1]} at {second.path}:{lines[1]}"
    return Problem(first.path, lines[0], message)


def _unmatched(section: Section, other: Section) -> list[tuple[str, int]]:
    available = Counter(_comparable(text) for text, _ in other.required)
    unmatched = []
    for text, line in section.required:
        available[_comparable(text)] -= 1
        if available[_comparable(text)] < 0:
            unmatched.append((text, line))
    return unmatched


def _comparable(text: str) -> str:
    """The text to compare across languages: a formula loses its spaces and words."""
    return re.sub(r"\\(?:text|mbox)\{[^{}]*\}|\s", "", text) if text.startswith("$$") else text


def _short(text: str) -> str:
    return " ".join(text.split())[:120]
