"""translations.yml: which versions of each section were last accepted as saying the same.

A page's rows are in the order of its sections. A language is away while its version of the page
is missing or a draft. If the page is accepted then, that language has no digest in the rows that
changed, and its own digests of them stay in rows whose names end in " (old)".
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import permutations, zip_longest
from pathlib import Path

from chilpan.model import AuthorError, Problem
from chilpan.read.page import Heading, Page
from chilpan.translate import words
from chilpan.translate.mapping import read_mapping
from chilpan.translate.sections import sections

RECORD_FILE = "translations.yml"
FORMAT = "1"
_OLD = " (old)"
Rows = dict[str, dict[str, str]]  # a section's anchor, to each language's digest of its prose
Record = dict[str, Rows]


@dataclass(frozen=True)
class Notice:
    """Tells a page's readers that another language has changes which theirs may lack."""

    message: str
    link_text: str
    language: str


@dataclass(frozen=True)
class Comparison:
    """How the versions of a page compare with those that were last accepted."""

    problems: tuple[Problem, ...]
    is_tracked: bool  # false while some version has never been accepted
    newer: dict[str, list[str]]  # a language, to those that have changes which it may lack

    def notice(self, code: str) -> Notice | None:
        if not self.newer.get(code):
            return None
        other = self.newer[code][0]
        if code in self.newer[other]:
            return Notice(words.MAY_DIFFER, words.READ_OTHER, other)
        return Notice(words.BEHIND, words.READ_NEWER, other)


def read_record(path: Path, shown_as: str) -> Record:
    entries = read_mapping(path, shown_as)
    version, line = entries.pop("format", ("" if entries else FORMAT, 1))
    if version != FORMAT:
        raise AuthorError(
            f"{shown_as}:{line}: this release reads `format: {FORMAT}`, not {version or 'none'}"
        )
    record: Record = {}
    for key, (value, line) in entries.items():
        if "#" not in key or not re.fullmatch(r"([\w-]+=([0-9a-f]{10})? ?)+", value):
            raise AuthorError(f'{shown_as}:{line}: expected "page.md#section": language=digest ...')
        page, _, anchor = key.rpartition("#")
        record.setdefault(page, {})[anchor] = dict(part.split("=") for part in value.split())
    return record


def record_text(record: Record) -> str:
    """Sorted, with a blank line between rows: git then merges changes to neighbouring ones."""
    rows = [
        f"{json.dumps(f'{page}#{anchor}', ensure_ascii=False)}: "
        + " ".join(f"{language}={prose}" for language, prose in row.items())
        for page in sorted(record)
        for anchor, row in record[page].items()
    ]
    header = f"# Written by `chilpan translations --accept`. Commit it.\nformat: {FORMAT}"
    return "\n\n".join([header, *rows]) + "\n"


def accepted(versions: Mapping[str, Page], before: Rows) -> Rows:
    """The rows that record these versions as in step. Their headings must agree.

    What `before` holds of any other language is kept.
    """
    before = _without_aliases(before, versions)
    now: Rows = {}
    for index, cut in enumerate(zip(*map(sections, versions.values()), strict=True)):
        if any(section.prose for section in cut):
            anchor = cut[0].heading.anchor
            name = f"{anchor} {index}" if anchor in now else anchor
            now[name] = {code: section.prose for code, section in zip(versions, cut, strict=True)}
    now = now or {"": dict.fromkeys(versions, "")}  # a page with no prose is accepted too

    current = {name: row for name, row in before.items() if not name.endswith(_OLD)}
    compared = [code for code in versions if all(code in row for row in current.values())]
    old, new = (
        {name: " ".join(row[code] for code in compared) for name, row in each.items()}
        for each in (current if compared else {}, now)
    )
    rows: Rows = {}
    for was, name in _paired(dict.fromkeys(before, _OLD) | old, new):
        if was is not None and name is not None and old.get(was) == new[name]:
            rows[name] = before[was] | now[name]
            continue
        if was is not None and (away := [code for code in before[was] if code not in versions]):
            kept = was.removesuffix(_OLD) + _OLD
            while kept in rows:
                kept += _OLD
            rows[kept] = {code: before[was][code] for code in away}
        if name is not None:
            rows[name] = now[name]
    return rows


def compare(versions: Mapping[str, Page], rows: Rows) -> Comparison:
    """Compares each version with the rows, and so with the other versions."""
    rows = _without_aliases(rows, versions)
    tracked = [code for code in versions if any(code in row for row in rows.values())]
    untracked = [page.path for code, page in versions.items() if code not in tracked]
    problems = []
    if untracked:  # once for the page is enough
        problems.append(Problem(untracked[-1], 1, "it has not been accepted as in step yet"))
    edits, places = {}, {}
    for code in tracked:
        edits[code], places[code] = _edits(versions[code], code, rows)
    newer: dict[str, list[str]] = {code: [] for code in tracked}
    for code, other in permutations(tracked, 2):
        ours, theirs = versions[code].path, versions[other].path
        missed = [name.partition(_OLD)[0] for name in _missed(code, other, rows)]
        for name in dict.fromkeys([*edits[other], *missed]):
            here = places[code].get(name) or places[code].get(name + _OLD)
            if name in edits[code] and name in edits[other]:
                where, heading = ours, here
                message = f"has changed here and in {theirs}, and is not accepted yet"
            elif here:
                where, heading, message = ours, here, f"is behind {theirs}, where it has changed"
            else:
                where, heading = theirs, places[other].get(name)
                message = f"is new or has moved, and {ours} is behind"
            if heading:
                problems.append(
                    Problem(where, heading.line, f"section '{heading.title}' {message}")
                )
        if edits[other] or missed:
            newer[code].append(other)
    return Comparison(tuple(problems), len(tracked) == len(versions), newer)


def _without_aliases(rows: Rows, versions: Mapping[str, Page]) -> Rows:
    """The rows with each section's own digest in place of any of its aliases."""
    own = {
        alias: section.prose
        for page in versions.values()
        for section in sections(page)
        for alias in section.aliases
    }
    return {
        name: {code: own.get(prose, prose) for code, prose in row.items()}
        for name, row in rows.items()
    }


def _edits(page: Page, code: str, rows: Rows) -> tuple[list[str], dict[str, Heading]]:
    """The rows that this version no longer matches, and the heading of each row.

    A new section has no row, and is named after the row that it follows.
    """
    written = {str(index): s for index, s in enumerate(sections(page)) if s.prose}
    old = {name: row[code] for name, row in rows.items() if row.get(code)}
    edits, places, name = [], {}, ""
    for was, index in _paired(old, {index: s.prose for index, s in written.items()}):
        name = f"{name}+" if was is None else was
        section = written.get(index or "")
        places[name] = section.heading if section else Heading(0, name, name, 1)
        if not section or section.prose != old.get(name):
            edits.append(name)
    return edits, places


def _missed(code: str, other: str, rows: Rows) -> list[str]:
    """The rows in which a change to `other` was accepted while `code` was away."""
    return [
        name
        for name, row in rows.items()
        if (code in row, other in row) == ((True, False) if name.endswith(_OLD) else (False, True))
    ]


def _paired(old: dict[str, str], new: dict[str, str]) -> Iterator[tuple[str | None, str | None]]:
    """The keys of two lists of digests side by side, as a diff aligns them."""
    left, right = list(old), list(new)
    diff = SequenceMatcher(None, list(old.values()), list(new.values()), autojunk=False)
    for _, start, end, new_start, new_end in diff.get_opcodes():
        yield from zip_longest(left[start:end], right[new_start:new_end])
