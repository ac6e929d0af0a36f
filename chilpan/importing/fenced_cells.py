"""Cuts a chapter in MyST or Quarto Markdown into stretches of prose and the cells between them."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from chilpan.importing.cell import Cell, below, settings_in, tags_of
from chilpan.importing.front_matter import FRONT_MATTER
from chilpan.model import AuthorError, read_text

_FENCE = re.compile(r"(?P<indent>[ \t]*)(?P<marks>`{3,}(?!.*`)|~{3,}|:{3,})\s*(?P<info>.*?)\s*")
_MYST_CELL = re.compile(r"\{(?P<kind>code|raw)-cell\}.*")
_QUARTO_CELL = re.compile(r"\{(?P<kind>python|r|julia)(?P<options>[ ,].*)?\}")
_BOX = re.compile(r"\{(?!(?:code|code-block|sourcecode|raw|eval-rst)\})[\w:-]+\}")
_OPTIONS = re.compile(r"---\s*\n(?P<yaml>(?s:.*?))^---[ \t]*$\n?|(?::[\w-]+:.*\n?)+", re.M)


@dataclass(frozen=True)
class _Box:
    """A directive that is still open."""

    closing: str
    is_cut: bool = False  # whether a cell within it has ended it early


class FencedCells:
    """A box, such as a note, ends before a cell within it, as each stretch must be whole."""

    def __init__(self, file: Path, name: str, text: str) -> None:
        self.file, self.name, self.text, self.lines = file, name, text, text.split("\n")
        self.cell_fence = _QUARTO_CELL if file.suffix.lower() == ".qmd" else _MYST_CELL
        self.boxes: list[_Box] = []
        self.start = 0  # the index of the current stretch's first line
        self.metadata: dict[str, Any] = {}  # of the current stretch

    def __iter__(self) -> Iterator[Cell]:
        if header := FRONT_MATTER.match(self.text):
            yield Cell("raw", header[0].rstrip(), f"{self.name}:1")
            self.start = header[0].rstrip().count("\n") + 1
        index = self.start
        while index < len(self.lines):
            line, fence = self.lines[index], _FENCE.fullmatch(self.lines[index])
            if fence and (cell := self.cell_fence.fullmatch(fence["info"])):
                yield self._stretch(index)
                end = self._closing(index, fence)
                yield self._cell(index, end, cell)
                index, self.start, self.metadata = end, end + 1, {}
            elif fence:
                index = self._pass_fence(index, fence)
            elif re.fullmatch(r"\+\+\+\s*(\{.*)?", line) and not self.boxes:
                yield self._stretch(index)
                self.start, self.metadata = index + 1, self._break_metadata(index)
            elif line.lstrip().startswith("<!--"):
                ends = (n for n in range(index, len(self.lines)) if "-->" in self.lines[n])
                index = next(ends, index)
            index += 1
        yield self._stretch(len(self.lines))

    def _place(self, index: int) -> str:
        return f"{self.name}:{index + 1}"

    def _closing(self, index: int, fence: re.Match[str]) -> int:
        """The index of the line that closes this fence, or one past the last."""
        marks, deepest = fence["marks"], len(fence["indent"]) + 3
        closing = re.compile(rf"[ \t]{{0,{deepest}}}{marks}{marks[0]}*\s*")
        ends = (n for n in range(index + 1, len(self.lines)) if closing.fullmatch(self.lines[n]))
        return next(ends, len(self.lines))

    def _pass_fence(self, index: int, fence: re.Match[str]) -> int:
        """Open or close a box, or pass over quoted code. Returns the last line that it took."""
        marks, info = fence["marks"], fence["info"]
        if not info and self.boxes and marks.startswith(self.boxes[-1].closing.strip()):
            if self.boxes.pop().is_cut:
                self.lines[index] = ""
            return index
        is_div = marks[0] == ":" and self.cell_fence is _QUARTO_CELL
        if is_div or (marks[0] == ":" and not info):  # `Prose` follows a div from cell to cell
            return index
        end = self._closing(index, fence)
        if _BOX.match(info) and any(map(self.cell_fence.search, self.lines[index + 1 : end])):
            self.boxes.append(_Box(fence["indent"] + marks))
            return index
        return end

    def _stretch(self, end: int) -> Cell:
        closings = [box.closing for box in reversed(self.boxes) if not box.is_cut]
        self.boxes = [replace(box, is_cut=True) for box in self.boxes]
        cell = _trimmed(
            "markdown", [*self.lines[self.start : end], *closings], self._place(self.start)
        )
        tags = tags_of(self.metadata.get("tags"), cell.place)
        return replace(cell, tags=tags, metadata=self.metadata)

    def _break_metadata(self, index: int) -> dict[str, Any]:
        try:
            return dict(json.loads(self.lines[index][3:].strip() or "{}"))
        except ValueError:
            raise AuthorError(f"{self._place(index)}: what follows +++ must be JSON") from None

    def _cell(self, index: int, end: int, info: re.Match[str]) -> Cell:
        place, lines = self._place(index), self.lines[index + 1 : end]
        inner = (_FENCE.fullmatch(line) for line in lines)
        opening = self.lines[index].partition("{")[0].rstrip()
        if end == len(self.lines) or any(
            fence and fence["indent"] + fence["marks"] == opening and fence["info"][:1] == "{"
            for fence in inner
        ):
            raise AuthorError(f"{place}: this cell is never closed")
        indent = opening.rstrip("`~:")  # as within a list's item
        body = "\n".join(line.removeprefix(indent) for line in lines)
        if info.re is _MYST_CELL:
            return self._myst_cell(info["kind"], body, below(place, 1))
        if info["kind"] != "python":
            language = info["kind"].title()
            raise AuthorError(f"{place}: this cell is in {language}; lessons are in Python")
        # The older way to give options, as in {python echo=FALSE}.
        given = re.findall(r"([\w-]+) *= *(\w+)", info["options"] or "")
        options = [f"#| {name}: {value}" for name, value in given]
        return _trimmed("code", [*options, *body.split("\n")], below(place, 1 - len(options)))

    def _myst_cell(self, kind: str, body: str, place: str) -> Cell:
        options, written = dict[str, Any](), ""
        if found := _OPTIONS.match(body):
            written, text = found[0], found["yaml"]
            # After a name between colons, only a list or a mapping is YAML.
            pairs = re.findall(r"^:([\w-]+):[ \t]*(.*?) *$", written, re.M)
            plain = (f"{k}: {v if v[:1] in '[{' else json.dumps(v)}" for k, v in pairs)
            start, text = (place, "\n".join(plain)) if text is None else (below(place, 1), text)
            options = settings_in(text, start, "the cell's options")
        code = body.removeprefix(written).split("\n")
        cell = _trimmed(kind, code, below(place, written.count("\n")))
        if loaded := str(options.pop("load", None) or ""):
            if not (file := self.file.parent / loaded).is_file():
                raise AuthorError(f"{place}: the cell loads {loaded}, which was not found")
            cell = replace(cell, source=read_text(file, loaded).rstrip(), place=place)
        return replace(
            cell,
            title=str(options.get("label") or options.get("name") or ""),
            tags=tags_of(options.get("tags"), place),
            metadata=options,
            loaded=loaded,
        )


def _trimmed(kind: str, lines: list[str], place: str) -> Cell:
    blank = next((index for index, line in enumerate(lines) if line.strip()), 0)
    return Cell(kind, "\n".join(lines[blank:]).rstrip(), below(place, blank))
