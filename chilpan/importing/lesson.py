"""Puts a notebook's cells together as a module and a page."""

import ast
import contextlib
import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from chilpan.code.source import parse
from chilpan.importing.code import Report, commented, plain_python
from chilpan.importing.data import Data, imported
from chilpan.importing.links import Links
from chilpan.importing.names import module_name, page_name, slug, unique
from chilpan.importing.notebook import Cell, read_cells
from chilpan.importing.prose import Prose, joined
from chilpan.model import AuthorError
from chilpan.notebook.prose import fenced
from chilpan.read.grading import CellMarks, Unpaired, without_marked
from chilpan.read.page import read_page
from chilpan.render.math import bad_formulas

RAISES = "raises-exception"
_PROSE_MAGIC = re.compile(r"%%(?:html|HTML|markdown|latex) *\n")
_FUTURE = re.compile(r"^from __future__ import [\w, ]+(?:#.*)?$", re.M)


@dataclass(frozen=True)
class Destination:
    root: Path  # the folder of mkdocs.yml
    pages: Path  # the first language's folder
    directory_urls: bool = True


@dataclass(frozen=True)
class Lesson:
    """What an import is to write, and to tell the author."""

    module: Path
    code: str
    page: Path
    text: str
    images: dict[Path, bytes]
    data: dict[Path, Path]  # from the place in the project to the original
    extensions: frozenset[str]  # of Markdown, that the page needs
    notes: tuple[str, ...]
    raises: bool  # whether importing the whole module does


def convert(file: Path, to: Destination, name: str = "") -> Lesson:
    """Writes nothing. Raises AuthorError if the file cannot be imported."""
    with _errors_at(f"{file}:1"):
        cells, name = read_cells(file), name or file.stem
        lesson = _Assembly(file, to, name, cells, bad_tex=()).lesson()
        if bad_tex := _bad_tex(lesson):
            return _Assembly(file, to, name, cells, bad_tex).lesson()
        return lesson


@contextlib.contextmanager
def _errors_at(place: str) -> Iterator[None]:
    try:
        yield
    except (RecursionError, MemoryError):  # Python's parser raises either
        raise AuthorError(f"{place}: this is nested too deeply to be imported") from None
    except Unpaired as error:
        raise AuthorError(f"{place}: {error} (line {error.line} of the cell)") from None


def _bad_tex(lesson: Lesson) -> set[str]:
    """The formulas that would fail the build. Only a whole page tells, as they share macros."""
    extensions = sorted({"tables", "pymdownx.superfences", *lesson.extensions})
    configs = {"pymdownx.arithmatex": {"generic": True}}
    page = read_page(str(lesson.page), lesson.text, extensions, configs)
    return {formula.tex for formula in bad_formulas(page)}


class _Assembly:
    def __init__(
        self, file: Path, to: Destination, name: str, cells: list[Cell], bad_tex: Collection[str]
    ) -> None:
        self.to, self.name, self.notes = to, name, list[str]()
        self.page = to.pages / f"{page_name(name)}.md"
        self.marks, self.cells = CellMarks(), list[Cell]()
        for cell in cells:
            with _errors_at(cell.place):
                self.cells += filter(None, [self._as_code_or_markdown(cell)])
        self.links = Links(file, self.page, to.directory_urls)
        self.prose = Prose([c for c in self.cells if c.kind == "markdown"], self.links, bad_tex)
        self.data = Data(file.parent, to.root)
        self.code: dict[str, str] = {}  # each cell with its marker, by name
        self.futures: list[str] = []
        self.raises = False

    def lesson(self) -> Lesson:
        blocks = list(map(self._block, self.cells))
        if not self.prose.has_title:
            blocks.insert(0, f"# {self.name.replace('_', ' ')}")
        opening = [f'"""The cells of the page {self.page.name}."""', *dict.fromkeys(self.futures)]
        code = "\n\n".join([*opening, *self.code.values()]) + "\n"
        module = module_name(self.name, imported(code))
        return Lesson(
            self.to.root / "lessons" / f"{module}.py",
            code,
            self.page,
            f"---\nlesson: lessons.{module}\n---\n{joined(blocks)}\n",
            self.links.images,
            self.data.files,
            frozenset(self.prose.extensions),
            tuple(dict.fromkeys(self.notes)),
            self.raises,
        )

    def _block(self, cell: Cell) -> str:
        with _errors_at(cell.place):
            if cell.kind == "code":
                return self._place(cell)
            return self.prose.convert(cell, self._report_for(cell))

    def _report_for(self, cell: Cell, name: str = "") -> Report:
        place = f"{cell.place} ({name})" if name else cell.place
        return lambda message: self.notes.append(f"{place}: {message}")

    def _as_code_or_markdown(self, cell: Cell) -> Cell | None:
        """The cell as code or as Markdown, or None if readers are not to see it."""
        report = self._report_for(cell)
        if cell.kind == "code" and (magic := _PROSE_MAGIC.match(cell.source)):
            report(f"this {magic[0].strip()} cell is now part of the page's text")
            tags = cell.tags | {"remove-cell"} if _verb(cell, "output") else cell.tags
            cell = replace(cell, kind="markdown", source=cell.source[magic.end() :], tags=tags)
        if cell.kind == "code":
            return replace(cell, mark=self.marks.code(cell.source, cell.metadata))
        if cell.kind == "raw":
            self.marks.raw(cell.source)
            report("this raw cell is left out")
            return None
        if (text := self.marks.prose(cell.source, cell.metadata)) != cell.source:
            report("the text that is marked as not for students is left out")
        if _verb(cell, "input"):
            report("this text is hidden by a tag or from the slides, and is left out")
            return None
        return replace(cell, source=text)

    def _place(self, cell: Cell) -> str:
        """Adds the cell to the module, and returns what stands for it in the page."""
        stem = slug(cell.title) or "-".join(self.prose.heading.split("-")[:4]) or "cell"
        name = unique(stem, self.code)
        report = self._report_for(cell, name)
        hides_input = _verb(cell, "input")
        hides_output = _verb(cell, "output") or "hide" * cell.source.startswith("%%capture")
        public = "" if cell.mark else without_marked(cell.source, is_code=True)
        if public != cell.source:
            report("what is marked as not for students will be withheld, with the cell's output")
        code = self._runnable(cell, report)
        tags = [RAISES] if code and _raises(cell, code, report) else []
        if tags and hides_output:
            report("it is commented out, as its error is not to be shown")
            code, tags = None, []
        self.raises |= bool(tags)
        is_unseen = hides_input and hides_output
        verbs = {"input": hides_input, "output": hides_output}
        tags += [f"{verb}-{part}" for part, verb in verbs.items() if verb]
        marker = f"# %% {name}" + f" tags={json.dumps(tags)}" * bool(tags)
        body = code or commented(cell.source)
        if cell.mark:
            body = f"### BEGIN {cell.mark}\n{body}\n### END {cell.mark}"
        self.code[name] = f"{marker}\n{body}"
        if code and hides_input:
            report("it runs unseen" if is_unseen else "only its output is shown")
        elif code and hides_output:
            report("only its code is shown")
        if code and not is_unseen:
            return f"`{{cell}} {name}`"
        return "" if hides_input or not public else fenced(public, "python")

    def _runnable(self, cell: Cell, report: Report) -> str | None:
        if "skip-execution" in cell.tags:
            report("it is tagged skip-execution, so it is shown but not run")
            return None
        try:
            code = plain_python(cell.source, report)
        except SyntaxError as error:
            line = (error.text or "").strip()[:60]
            report(f"it is shown but not run, as it is not valid Python: {error.msg}: {line}")
            return None
        if futures := _FUTURE.findall(code):
            report("its import from __future__ has moved to the top of the module")
            self.futures += futures
            code = _FUTURE.sub(r"# \g<0>", code)
        return self.data.relocate(code, report)


def _verb(cell: Cell, part: str) -> str:
    """What the tags do to its "input" or "output": "remove", "hide" or nothing."""
    verbs = (verb for verb in ("remove", "hide") if {f"{verb}-{part}", f"{verb}-cell"} & cell.tags)
    return next(verbs, "")


def _raises(cell: Cell, code: str, report: Report) -> bool:
    """Whether the cell is expected to raise, by its tag or its saved output.

    The error of a line that is now a comment, or of an interruption, will not come again.
    """
    if all(isinstance(node, ast.Pass) for node in parse(code).body):
        return False
    if RAISES in cell.tags:
        report(f"it is tagged {RAISES}, so the page shows its error")
        return True
    if cell.stored_error in ("", "KeyboardInterrupt"):
        return False
    report(
        f"its saved output is an error ({cell.stored_error}), so it is tagged {RAISES}; "
        "take the tag off if it should run"
    )
    return True
