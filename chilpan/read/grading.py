"""What nbgrader and Otter mark as not for students, in plain text and in cell metadata."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from chilpan.model import AuthorError
from chilpan.read.directives import CODE_SPAN

# A line's mark is one of these, or "". A teacher may release a solution, but nothing hidden.
SOLUTION, HIDDEN = "SOLUTION", "HIDDEN TESTS"
_ONE_LINE, _PROMPT = "one line of a solution", "a quote around Otter's prompt"
# Text in which this finds nothing has no marks.
MARKING_WORDS = ("solution", "hidden", "mark scheme", "ignore", "prompt")  # each mark has one

_DELIMITER = re.compile(r"(BEGIN|END) (SOLUTION|HIDDEN TESTS|MARK SCHEME|IGNORE)")
_ASSIGNED = re.compile(r"\s*[\w.]+(?:, *[\w.]+)* *=(?!=)")
_OTTER_FENCE = re.compile(r"^ *```otter *\n(.*?)^ *``` *$", re.M | re.S)
_OTTER_BOUNDARY = re.compile(r"\s*#\s+(begin|end)\s+(solution|tests)", re.I)
_HIDDEN_TEST = re.compile(r"\A.*\bhidden\b|^\s*hidden: *(?:true|yes|on)\b", re.I | re.M)
_HIDDEN_CELL = re.compile(r"##\s*(?:hidden test|ignore)\s*##", re.I)


class Unpaired(Exception):
    """A delimiter without its partner, so that it is unknown how much is to be withheld."""

    def __init__(self, line: int, side: str, name: str) -> None:
        super().__init__(f"{side} {name} has no {'END' if side == 'BEGIN' else 'BEGIN'} {name}")
        self.line = line


def line_marks(lines: Sequence[str], is_code: bool) -> list[str]:
    """The mark of each line. Raises Unpaired. In prose, a code span may quote a delimiter."""
    marks, opened = [], list[tuple[str, int]]()
    for number, line in enumerate(lines, 1):
        within = {name for name, _ in opened}
        for side, name in _DELIMITER.findall(line if is_code else CODE_SPAN.sub("", line)):
            within.add(name)
            if side == "BEGIN":
                opened.append((name, number))
            elif not opened or opened.pop()[0] != name:
                raise Unpaired(number, side, name)
        if within:
            marks.append(SOLUTION if within == {SOLUTION} else HIDDEN)
        elif is_code and re.search(r"# ?SOLUTION", line):
            marks.append(_ONE_LINE)
        else:
            marks.append(_PROMPT if is_code and re.search(r"# (BEGIN|END) PROMPT", line) else "")
    if opened:
        raise Unpaired(opened[0][1], "BEGIN", opened[0][0])
    return marks


def for_students(lines: Sequence[str], marks: Sequence[str], is_code: bool) -> list[str | None]:
    """What stands in place of each line: itself, a stub or nothing."""
    kept: list[str | None] = [
        None if mark else line for line, mark in zip(lines, marks, strict=True)
    ]
    for mark, group in groupby(range(len(lines)), marks.__getitem__):
        run = list(group)
        first = next((n for n in run if re.match(r"\s*[^\s#]", lines[n])), run[0])
        if mark == SOLUTION:
            stub = _indent(lines[first]) + "...  # YOUR CODE HERE"
            kept[first] = stub if is_code else "YOUR ANSWER HERE"
        elif mark == HIDDEN and is_code and run[0] and lines[run[0] - 1].endswith(":"):
            kept[first] = _indent(lines[first]) + "pass"
        elif mark == _ONE_LINE:
            for n in (n for n in run if "SOLUTION NO PROMPT" not in lines[n]):
                target = _ASSIGNED.match(lines[n])
                kept[n] = f"{target[0]} ..." if target else _indent(lines[n]) + "..."
    return kept


def without_marked(text: str, is_code: bool) -> str:
    """The text that students get. Raises Unpaired."""
    lines = text.split("\n")
    kept = for_students(lines, line_marks(lines, is_code), is_code)
    return "\n".join(line for line in kept if line is not None)


def refuse_marked_notebook(path: Path, name: str) -> None:
    """Raises AuthorError if this notebook, which would be published as it is, has a mark."""
    for number, line in enumerate(path.read_text("utf-8", "replace").split("\n"), 1):
        if "BEGIN " in line and (found := _DELIMITER.search(CODE_SPAN.sub("", line))):
            raise AuthorError(
                f"{name}:{number}: what follows {found[0]} would be published; "
                "move the notebook out of the docs folder, and run `chilpan import` on it"
            )


class CellMarks:
    """Judges a notebook's cells, which must come in order, since Otter's blocks span several."""

    def __init__(self) -> None:
        self._block = ""

    def raw(self, source: str) -> None:
        if boundary := _OTTER_BOUNDARY.match(source):
            self._block = boundary[2].lower() if boundary[1].lower() == "begin" else ""

    def code(self, source: str, metadata: Mapping[str, Any]) -> str:
        """The mark of the whole cell, or "" if only its lines' own marks count."""
        if _HIDDEN_CELL.match(source) or (self._block == "tests" and _HIDDEN_TEST.search(source)):
            return HIDDEN
        is_answer = self._block == "solution" or metadata.get("nbgrader", {}).get("solution")
        return SOLUTION if is_answer and not re.search(r"(BEGIN |# ?)SOLUTION", source) else ""

    def prose(self, source: str, metadata: Mapping[str, Any]) -> str:
        """The text that students get. Raises Unpaired."""
        if metadata.get("nbgrader", {}).get("solution") and "BEGIN SOLUTION" not in source:
            return "YOUR ANSWER HERE"
        kept = []
        for index, part in enumerate(_OTTER_FENCE.split(source)):
            if index % 2:  # a fence stands for a raw cell
                self.raw(part)
            elif self._block != "solution" or "otter_include" in metadata.get("tags", ()):
                kept.append(part)
        return "" if _HIDDEN_CELL.match(source) else without_marked("".join(kept), is_code=False)


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]
