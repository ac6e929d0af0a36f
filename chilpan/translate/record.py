"""translations.yml: which versions of each section were last accepted as saying the same."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from chilpan.model import AuthorError, Problem
from chilpan.read.page import Page
from chilpan.translate.mapping import read_mapping
from chilpan.translate.sections import sections

RECORD_FILE = "translations.yml"
FORMAT = "1"
Rows = dict[str, dict[str, str]]  # a section's anchor, to each language's digest of its prose
Record = dict[str, Rows]


@dataclass(frozen=True)
class Standing:
    problems: tuple[Problem, ...]
    behind: dict[str, str]  # a language, to the one that is ahead of it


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


def accepted(versions: Mapping[str, Page]) -> Rows:
    """The rows for versions whose headings agree."""
    rows: Rows = {}
    for index, row in enumerate(zip(*map(sections, versions.values()), strict=True)):
        if any(section.prose for section in row):
            anchor = row[0].heading.anchor
            name = f"{anchor} {index}" if anchor in rows else anchor
            rows[name] = {code: section.prose for code, section in zip(versions, row, strict=True)}
    return rows


def standing(versions: Mapping[str, Page], rows: Rows) -> Standing:
    """Sections are known by their prose, so adding or moving one does not disturb the others."""
    now = {code: {s.prose: s.heading for s in sections(page)} for code, page in versions.items()}
    known = {code: {row[code] for row in rows.values() if code in row} for code in versions}
    if unrecorded := [code for code in versions if not known[code]]:
        message = "it has not been accepted as in step yet"
        return Standing((Problem(versions[unrecorded[-1]].path, 1, message),), {})

    new = {
        code: [h for prose, h in now[code].items() if prose and prose not in known[code]]
        for code in versions
    }
    problems, behind = [], {}
    edited = dict.fromkeys(versions, 0)
    for row in rows.values():
        changed = [code for code in versions if code in row and row[code] not in now[code]]
        for code in changed:
            edited[code] += bool(row[code])
        for code in (code for code in versions if changed and code in row and code not in changed):
            heading, ahead = now[code][row[code]], versions[changed[0]]
            message = f"section '{heading.title}' is behind {ahead.path}, where it has changed"
            problems.append(Problem(versions[code].path, heading.line, message))
            behind[code] = changed[0]
    added = {code: len(new[code]) - edited[code] for code in versions}
    leader = max(added, key=added.__getitem__)
    for code in (
        code for code in versions if added[code] < added[leader] > 0 and code not in behind
    ):
        heading = new[leader][-1]
        message = f"section '{heading.title}' is new, and {versions[code].path} is behind"
        problems.append(Problem(versions[leader].path, heading.line, message))
        behind[code] = leader
    if not problems:
        message = "section '{}' has changed in every language, and is not accepted yet"
        problems = [
            Problem(versions[leader].path, h.line, message.format(h.title)) for h in new[leader]
        ]
    return Standing(tuple(problems), behind)
