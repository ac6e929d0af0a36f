"""Puts a notebook's cells together as a chapter, with each on the same lines in both its texts."""

import json
import os
import re
from collections.abc import Collection
from pathlib import Path

from chilpan.importing.audience import errors_at, for_readers, hiding, public_code, within_marks
from chilpan.importing.cell import RAISES, Cell, Report, with_magic_first
from chilpan.importing.chapter import Chapter, Site
from chilpan.importing.chapter_links import ChapterLinks
from chilpan.importing.front_matter import quarto_files
from chilpan.importing.names import slug, unique
from chilpan.importing.notebook import Original, read_notebook
from chilpan.importing.prose import Prose
from chilpan.notebook.prose import fenced
from chilpan.read.directives import VERBS
from chilpan.read.marks import NOTEBOOK_CELL, SLIDE_MARKS

_DIRECTIVE = re.compile(rf"` ?\{{({'|'.join(VERBS)})\}}\s")
_TITLE_LINE = 2  # its index; it stays blank unless the front matter needs a title


def assemble(path: str, site: Site) -> Chapter:
    """If some formulas cannot be typeset, it is done again, to show those as code."""
    with errors_at(f"{path}:1"):
        original = read_notebook(site.root / path, path)
        chapter = (first := _Assembly(path, site, original, bad_tex=())).chapter()
        if bad_tex := first.prose.failing_tex():
            return _Assembly(path, site, original, bad_tex).chapter()
        return chapter


class _Assembly:
    def __init__(self, path: str, site: Site, original: Original, bad_tex: Collection[str]) -> None:
        self.path, self.root, self.links = path, site.root, ChapterLinks(path, site)
        self.cells = for_readers(original.cells)
        withholds = original.withholds_solutions or not site.solutions
        self.prose = Prose(self.cells, self.links, bad_tex, withholds, runs_directives=True)
        self.names, self.warnings = set[str](), list[str]()
        lesson = f"lesson: {json.dumps(path, ensure_ascii=False)}"
        self.text = ["---", lesson, "", *original.front_lines, "---"]  # the page's lines
        self.module = [""] * len(self.text)
        self.body_start, self.starts = len(self.text), list[int]()
        self.last_removed: tuple[int, str] | None = None  # its line's index, and its directive

    def chapter(self) -> Chapter:
        self._append("" if self.prose.has_title else f"# {Path(self.path).stem.replace('_', ' ')}")
        for cell in self.cells:
            with errors_at(cell.place):
                self._add(self.prose.blocks.with_boxes_applied(cell))
        self.text[_TITLE_LINE] = self.prose.title_line("\n".join(self.text[self.body_start :]))
        cells, links, file = self.cells, self.links, self.root / self.path
        loaded = [*quarto_files(file), *(file.parent / c.loaded for c in cells if c.loaded)]
        return Chapter(
            text="\n".join(self.text),
            module="\n".join(self.module),
            starts=tuple(self.starts),
            places=tuple(cell.place for cell in cells),
            metadata=tuple(json.loads(json.dumps(cell.metadata, default=str)) for cell in cells),
            pictures={file.as_posix(): content for file, content in links.images.items()},
            looked_at=tuple(sorted({*links.looked_at, *_within(self.root, loaded)})),
            warnings=tuple(dict.fromkeys(self.warnings)),
            shared=tuple(sorted(links.shared)),
            sought=tuple(sorted(links.sought)),
            withholds_solutions=self.prose.blocks.withholds_solutions,
        )

    def _add(self, cell: Cell) -> None:
        mark = SLIDE_MARKS.get(cell.slide_type)
        # Not on top, where MkDocs looks for the title.
        if mark and any(self.text[self.body_start :]) and not self.prose.blocks.open:
            self._append(mark)
        self.starts.append(len(self.text) + 1)
        if cell.kind == "markdown":
            self._add_prose(cell)
        else:
            self._add_code(cell)

    def _add_prose(self, cell: Cell) -> None:
        shown = self.prose.convert(cell, self._report_for)
        # A removed cell runs with the next one that shows, which is too late for a directive.
        if self.last_removed and _DIRECTIVE.search(shown):
            index, directive = self.last_removed
            self.text[index], self.last_removed = directive, None
        self._append(shown)

    def _add_code(self, cell: Cell) -> None:
        shown, code = self._both_forms(cell)
        if code and hiding(cell, "input") == hiding(cell, "output") == "remove":
            indent = "".join(filter(None, self.prose.blocks.open))
            self.last_removed = len(self.text), indent + shown
            self._append("", code)
            return
        if code:
            self.last_removed = None
        self._append(self.prose.around_code(shown, cell, self._report_for(cell)), code)

    def _append(self, shown: str, code: str = "") -> None:
        """Adds to the page and to the module, and pads both to one length with a blank line."""
        self.text += shown.split("\n")
        self.module += code.split("\n")
        length = max(len(self.text), len(self.module)) + 1
        for lines in (self.text, self.module):
            lines += [""] * (length - len(lines))

    def _report_for(self, cell: Cell) -> Report:
        return lambda message: self.warnings.append(f"{cell.place}: {message}")

    def _both_forms(self, cell: Cell) -> tuple[str, str]:
        """A code cell in the page, and in the module."""
        hidden = {part: hiding(cell, part) for part in ("input", "output")}
        public = public_code(cell)
        if "skip-execution" in cell.tags:
            return fenced(public, "python") if public and hidden["input"] != "remove" else "", ""
        # An id stays as it is when cells are added above, and so suits a translation best.
        name = unique(slug(cell.title) or slug(cell.id) or self.prose.cell_name, self.names)
        self.names.add(name)
        tags = [f"{verb}-{part}" for part, verb in hidden.items() if verb]
        if RAISES in cell.tags or cell.saved_error:
            tags.append(RAISES)
        marker = f"# %% {name} tags={json.dumps(tags)}{NOTEBOOK_CELL}"
        return (
            f"`{{cell}} {name}`",
            f"{marker}\n{within_marks(cell, with_magic_first(cell.source))}",
        )


def _within(root: Path, files: list[Path]) -> list[str]:
    """The paths from the root of those files that are in the project, or that exist."""
    found = (each for each in files if each.is_relative_to(root) or each.is_file())
    return [Path(os.path.relpath(each, root)).as_posix() for each in found]
