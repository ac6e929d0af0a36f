"""Puts a notebook's cells together as a module and a page."""

import ast
import functools
import json
import os
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from chilpan.code.statements import parse
from chilpan.importing.audience import errors_at, for_readers, hiding, public_code, within_marks
from chilpan.importing.cell import RAISES, Cell, Report
from chilpan.importing.chapter import Site
from chilpan.importing.chapter_links import ChapterLinks
from chilpan.importing.code import commented, plain_python
from chilpan.importing.data import Data, imported
from chilpan.importing.links import Links, origin_line
from chilpan.importing.names import module_name, page_name, slug, unique
from chilpan.importing.namespace import Namespace, keeping_its_value
from chilpan.importing.notebook import Original, read_notebook
from chilpan.importing.prose import Prose, joined
from chilpan.model import AuthorError
from chilpan.notebook.prose import fenced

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
    code: str  # nothing if the page has no cells
    page: Path
    text: str
    images: dict[Path, bytes]
    data: dict[Path, Path]  # from the place in the project to the original
    edited: dict[Path, bytes]  # by the original, where its copy is to differ
    extensions: frozenset[str]  # of Markdown, that the page needs
    notes: tuple[str, ...]
    upsets_pytest: bool  # whether importing the whole module raises, or changes the folder


@dataclass(frozen=True)
class _Names:
    """What a lesson is called, and what the others that are imported with it have taken."""

    title: str
    page: Path
    module: str  # before it is made a name that can be imported
    earlier: Sequence[Lesson] = ()


def convert(file: Path, to: Destination, name: str = "") -> Lesson:
    """Writes nothing. Raises AuthorError if the file cannot be imported."""
    with errors_at(f"{file}:1"):
        if not (original := read_notebook(file)).cells:
            raise AuthorError(f"{file}:1: there is no cell to import")
    name = name or file.stem
    names = _Names(name, to.pages / f"{page_name(name)}.md", name)
    return _converted(file, original, to, names, lambda: Links(file, names.page, to.directory_urls))


def convert_all(
    files: Sequence[Path], course: Path, to: Destination, folder: str = ""
) -> list[Lesson]:
    """The chapters of a course's folder, which keep their subfolders and their links."""
    places = {file: file.parent.resolve() / file.name for file in files}
    top = Path(os.path.commonpath([place.parent for place in places.values()]))
    root = Path(os.path.commonpath([top, course.resolve()]))  # its pictures may lie above the top
    paths = {file: place.relative_to(root) for file, place in places.items()}
    stems: dict[str, str] = {}
    for path in paths.values():
        parts = (root / path).relative_to(top).with_suffix("").parts
        stem = "/".join(map(page_name, [folder, *parts] if folder else parts))
        if stem == "index" and (to.pages / "index.md").exists():
            stem = "contents"  # as the site has a home page already
        stems[path.as_posix()] = unique(stem, stems.values())
    site = Site(root, {path: f"{stem}.md" for path, stem in stems.items()}, to.directory_urls)
    lessons: list[Lesson] = []
    for file, path in paths.items():
        stem = stems[path.as_posix()]
        names = _Names(file.stem, to.pages / f"{stem}.md", stem, tuple(lessons))
        with errors_at(f"{file}:1"):
            original = read_notebook(file)
        links = functools.partial(ChapterLinks, path.as_posix(), site)
        lessons.append(_converted(file, original, to, names, links))
    return lessons


def _converted(
    file: Path, original: Original, to: Destination, names: _Names, links: Callable[[], Links]
) -> Lesson:
    """If some formulas cannot be typeset, it is done again, to show those as code."""
    with errors_at(f"{file}:1"):
        lesson = (first := _Assembly(to, names, original, links(), bad_tex=())).lesson()
        if bad_tex := first.prose.failing_tex():
            return _Assembly(to, names, original, links(), bad_tex).lesson()
        return lesson


class _Assembly:
    def __init__(
        self,
        to: Destination,
        names: _Names,
        original: Original,
        links: Links,
        bad_tex: Collection[str],
    ) -> None:
        self.to, self.names, self.links, self.notes = to, names, links, list[str]()
        self.original, self.cells = original, for_readers(original.cells, self._report_for)
        self.prose = Prose(self.cells, links, bad_tex, original.withholds_solutions)
        taken = {place: file for each in names.earlier for place, file in each.data.items()}
        self.data = Data(links.source.parent, to.root, f"{page_name(names.module)}-files", taken)
        self.namespace = Namespace()
        self.code: dict[str, str] = {}  # each cell with its marker, by name
        self.futures: list[str] = []
        self.raises = False

    def lesson(self) -> Lesson:
        blocks, page = list(map(self._block, self.cells)), self.names.page
        if not self.prose.has_title:
            blocks.insert(0, f"# {self.names.title.replace('_', ' ')}")
        if self.original.withholds_solutions:
            self.notes.append(
                f"{self.links.source}: it says `solutions: false`, so any solution box is left out"
            )
        for name in self.namespace.kept:
            self.code[name] = keeping_its_value(self.code[name])
        opening = [f'"""The cells of the page {page.name}."""', *self.futures]
        opening = list(dict.fromkeys(opening + self.namespace.opening))
        code = "\n\n".join([*opening, *self.code.values()]) + "\n" if self.code else ""
        taken = {each.module.stem for each in self.names.earlier}
        module = unique(module_name(self.names.module, imported(code)), taken, separator="_")
        body, origin = joined(blocks), origin_line(self.links.source, page)
        front = [f"lesson: lessons.{module}" * bool(code), self.prose.title_line(body), origin]
        front_matter = "\n".join(filter(None, front + self.original.front_lines))
        return Lesson(
            module=self.to.root / "lessons" / f"{module}.py",
            code=code,
            page=page,
            text=f"---\n{front_matter}\n---\n{body}\n",
            images={self.to.pages / path: content for path, content in self.links.images.items()},
            data=self.data.files,
            edited=self.data.edited,
            extensions=frozenset(self.prose.extensions),
            notes=tuple(dict.fromkeys(self.notes)),
            upsets_pytest=self.raises or self.data.has_moved,
        )

    def _block(self, cell: Cell) -> str:
        with errors_at(cell.place):
            if cell.kind == "code":
                cell = self.prose.blocks.with_boxes_applied(cell)
                return self.prose.around_code(self._add_code(cell), cell, self._report_for(cell))
            return self.prose.convert(cell, self._report_for)

    def _report_for(self, cell: Cell, name: str = "") -> Report:
        place = f"{cell.place} ({name})" if name else cell.place
        return lambda message: self.notes.append(f"{place}: {message}")

    def _add_code(self, cell: Cell) -> str:
        """Adds the cell to the module, and returns what stands for it in the page."""
        name = unique(slug(cell.title) or self.prose.cell_name, self.code)
        report = self._report_for(cell, name)
        verbs = {part: hiding(cell, part) for part in ("input", "output")}
        if cell.source.startswith("%%capture") and verbs["output"] != "remove":
            verbs["output"] = "hide"  # in a module, this does not show the output at all
        hides_input, hides_output = (verb in ("remove", "hide") for verb in verbs.values())
        public = public_code(cell)
        if public != cell.source:
            report("what is marked as not for students will be withheld, with the cell's output")
        code = self._runnable(cell, report)
        tags = [RAISES] if code and _raises(cell, code, report) else []
        if tags and hides_output:
            report("it is commented out, as its error is not to be shown")
            code, tags = None, []
        self.raises |= bool(tags)
        is_unseen = hides_input and hides_output
        tags += [f"{verb}-{part}" for part, verb in verbs.items() if verb]
        marker = f"# %% {name}" + f" tags={json.dumps(tags)}" * bool(tags)
        if code:
            self.namespace.take(name, code, report)
        self.code[name] = f"{marker}\n{within_marks(cell, code or commented(cell.source))}"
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
            code = plain_python(cell.source, report, self.namespace.variables)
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
    if not cell.saved_error:
        return False
    report(
        f"its saved output is an error ({cell.saved_error}), so it is tagged {RAISES}; "
        "take the tag off if it should run"
    )
    return True
