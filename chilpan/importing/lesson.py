"""Puts a notebook's cells together as a module and a page."""

import ast
import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from chilpan.code.statements import parse
from chilpan.importing.audience import RAISES, errors_at, for_readers, hiding
from chilpan.importing.code import Report, commented, plain_python
from chilpan.importing.data import Data, imported
from chilpan.importing.links import Links
from chilpan.importing.names import module_name, page_name, slug, unique
from chilpan.importing.notebook import Cell, read_cells
from chilpan.importing.prose import Prose, bad_tex_in, joined
from chilpan.model import AuthorError
from chilpan.notebook.prose import fenced
from chilpan.read.grading import without_marked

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
    with errors_at(f"{file}:1"):
        cells, name = read_cells(file), name or file.stem
        if not cells:
            raise AuthorError(f"{file}:1: there is no cell to import")
        lesson = _Assembly(file, to, name, cells, bad_tex=()).lesson()
        if bad_tex := bad_tex_in(lesson.text, lesson.extensions):
            return _Assembly(file, to, name, cells, bad_tex).lesson()
        return lesson


class _Assembly:
    def __init__(
        self, file: Path, to: Destination, name: str, cells: list[Cell], bad_tex: Collection[str]
    ) -> None:
        self.to, self.name, self.notes = to, name, list[str]()
        self.page = to.pages / f"{page_name(name)}.md"
        self.cells = for_readers(cells, self._report_for)
        self.links = Links(file, self.page, to.directory_urls)
        self.prose = Prose(self.cells, self.links, bad_tex)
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
        body = joined(blocks)
        front = [self.prose.title_line(body), self.links.origin_of(self.links.source)]
        front_matter = "\n".join(filter(None, [f"lesson: lessons.{module}", *front]))
        return Lesson(
            self.to.root / "lessons" / f"{module}.py",
            code,
            self.page,
            f"---\n{front_matter}\n---\n{body}\n",
            self.links.images,
            self.data.files,
            frozenset(self.prose.extensions),
            tuple(dict.fromkeys(self.notes)),
            self.raises,
        )

    def _block(self, cell: Cell) -> str:
        with errors_at(cell.place):
            if cell.kind == "code":
                return self.prose.around_code(self._place(cell), cell, self._report_for(cell))
            return self.prose.convert(cell, self._report_for(cell))

    def _report_for(self, cell: Cell, name: str = "") -> Report:
        place = f"{cell.place} ({name})" if name else cell.place
        return lambda message: self.notes.append(f"{place}: {message}")

    def _place(self, cell: Cell) -> str:
        """Adds the cell to the module, and returns what stands for it in the page."""
        stem = slug(cell.title) or "-".join(self.prose.heading.split("-")[:4]) or "cell"
        name = unique(stem, self.code)
        report = self._report_for(cell, name)
        hides_input = hiding(cell, "input")
        hides_output = hiding(cell, "output") or "hide" * cell.source.startswith("%%capture")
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
