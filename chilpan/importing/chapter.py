"""A notebook that is a page where it lies: the page's text, and its cells as a module's.

Each cell takes the same lines in both, so one table leads from a line back to its cell.
"""

import json
import os
import re
from bisect import bisect
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from chilpan.importing.audience import errors_at, for_readers, hiding, public_code, within_marks
from chilpan.importing.cell import RAISES, Cell, Report, with_magic_first
from chilpan.importing.chapter_links import ChapterLinks, Site
from chilpan.importing.front_matter import quarto_files
from chilpan.importing.names import slug, unique
from chilpan.importing.notebook import read_notebook
from chilpan.importing.prose import Prose, bad_tex_in
from chilpan.notebook.prose import fenced
from chilpan.read.directives import VERBS
from chilpan.read.marks import NOTEBOOK_CELL, SLIDE_MARKS

_DIRECTIVE = re.compile(rf"` ?\{{({'|'.join(VERBS)})\}}\s")


@dataclass(frozen=True)
class Chapter:
    text: str
    module: str
    starts: tuple[int, ...]  # the first line of each cell
    places: tuple[str, ...]  # what to call each cell in a message
    metadata: tuple[Mapping[str, Any], ...]  # of each cell, for the download
    pictures: Mapping[str, bytes]  # that its text shows, by their paths within the site
    looked_at: tuple[str, ...]  # the other files that its text came from, be they there or not
    warnings: tuple[str, ...]
    shared: tuple[str, ...] = ()  # the paths of the project's other files that it links to
    sought: tuple[str, ...] = ()  # the paths at which its links looked for a page

    def place_of(self, line: int) -> str:
        return self.places[max(bisect(self.starts, line) - 1, 0)] if self.places else ""


def read_chapter(path: str, site: Site) -> Chapter:
    """`path` starts at the project's root. Raises AuthorError if the notebook is damaged."""
    with errors_at(f"{path}:1"):
        settings, cells = read_notebook(site.root / path, path)
        cells = for_readers(cells)
        slides = settings.get("slides")  # other tools give this name other values
        front = [f"slides: {json.dumps(slides)}"] if isinstance(slides, bool) else []
        assembly = _Assembly(path, site, cells, front, bad_tex=())
        if bad_tex := bad_tex_in(
            assembly.chapter.text, assembly.prose.extensions, cites_others=True
        ):
            assembly = _Assembly(path, site, cells, front, bad_tex)
        return assembly.chapter


def _within(root: Path, files: list[Path]) -> list[str]:
    """From the root, those that are in the project or that exist."""
    found = (each for each in files if each.is_relative_to(root) or each.is_file())
    return [Path(os.path.relpath(each, root)).as_posix() for each in found]


class _Assembly:
    def __init__(
        self, path: str, site: Site, cells: list[Cell], front: list[str], bad_tex: Collection[str]
    ) -> None:
        links = ChapterLinks(path, site)
        self.prose = Prose(cells, links, bad_tex, runs_directives=True)
        self.prose.blocks.withholds_solutions = not site.solutions
        self.names, self.warnings = set[str](), list[str]()
        title = "" if self.prose.has_title else f"# {Path(path).stem.replace('_', ' ')}"
        text = [
            "---",
            f"lesson: {json.dumps(path, ensure_ascii=False)}",
            "",
            *front,
            "---",
            title,
            "",
        ]
        module, starts, body_start = [""] * len(text), [], len(text) - 2
        waiting: tuple[int, str] | None = None  # a removed cell's line and directive
        for cell in cells:
            # Not on top, where MkDocs looks for the title.
            mark = SLIDE_MARKS.get(cell.slide_type)
            if mark and any(text[body_start:]) and not self.prose.blocks.open:
                text += [mark, ""]
                module += ["", ""]
            starts.append(len(text) + 1)
            if cell.kind == "code" and None in self.prose.blocks.open:  # within an unseen box
                cell = replace(cell, tags=cell.tags | {"remove-cell"})
            with errors_at(cell.place):
                shown, code = self._both_forms(cell)
                if code and hiding(cell, "input") == hiding(cell, "output") == "remove":
                    indent = "".join(filter(None, self.prose.blocks.open))
                    waiting, shown = (len(text), indent + shown), ""
                elif cell.kind == "code":
                    shown = self.prose.around_code(shown, cell, self._report_for(cell))
                    waiting = None if code else waiting
            # A removed cell runs with the next one that shows, which is too late for a directive.
            if waiting and cell.kind == "markdown" and _DIRECTIVE.search(shown):
                text[waiting[0]], waiting = waiting[1], None
            in_page, in_module = shown.split("\n"), code.split("\n")
            height = max(len(in_page), len(in_module)) + 1
            text += in_page + [""] * (height - len(in_page))
            module += in_module + [""] * (height - len(in_module))
        text[2] = self.prose.title_line("\n".join(text[body_start:]))
        file = site.root / path
        loaded = [*quarto_files(file), *(file.parent / c.loaded for c in cells if c.loaded)]
        self.chapter = Chapter(
            text="\n".join(text),
            module="\n".join(module),
            starts=tuple(starts),
            places=tuple(cell.place for cell in cells),
            metadata=tuple(json.loads(json.dumps(cell.metadata, default=str)) for cell in cells),
            pictures={file.as_posix(): content for file, content in links.images.items()},
            looked_at=tuple(sorted({*links.looked_at, *_within(site.root, loaded)})),
            warnings=tuple(dict.fromkeys(self.warnings)),
            shared=tuple(sorted(links.shared)),
            sought=tuple(sorted(links.sought)),
        )

    def _report_for(self, cell: Cell) -> Report:
        return lambda message: self.warnings.append(f"{cell.place}: {message}")

    def _both_forms(self, cell: Cell) -> tuple[str, str]:
        """The cell in the page, and in the module."""
        if cell.kind == "markdown":
            return self.prose.convert(cell, self._report_for), ""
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
        body = within_marks(cell, with_magic_first(cell.source))
        marker = f"# %% {name} tags={json.dumps(tags)}{NOTEBOOK_CELL}"
        return f"`{{cell}} {name}`", f"{marker}\n{body}"
