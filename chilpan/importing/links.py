"""Where a notebook's links and images lead from its page."""

import base64
import json
import mimetypes
import os
import re
import unicodedata
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from chilpan.characters import composed
from chilpan.importing.audience import for_readers
from chilpan.importing.cell import Cell, Report
from chilpan.importing.dialect import Dialect
from chilpan.importing.front_matter import FRONT_MATTER
from chilpan.importing.names import slug, unique
from chilpan.importing.notebook import read_cells
from chilpan.importing.outline import Outline, label_id
from chilpan.model import CHAPTER_SUFFIXES, AuthorError, read_text
from chilpan.render.sharing import is_media

# A link may name a chapter by what another tool makes of it.
_OUTPUT_SUFFIXES = (".html", ".md")


def origin_line(notebook: Path, page: Path) -> str:
    """The line of front matter by which a later import knows the page of this notebook."""
    try:
        path = os.path.relpath(notebook.resolve(), page.parent.resolve())
    except ValueError:  # it is on another drive
        path = str(notebook.resolve())
    return f"imported_from: {json.dumps(Path(path).as_posix(), ensure_ascii=False)}"


class Links:
    """The links of a notebook that is imported alone. `ChapterLinks` is for one among others."""

    reaches_other_pages = False  # whether a label that the notebook lacks may be another page's
    outline: Outline  # of the notebook itself, once its prose has been parsed

    def __init__(self, source: Path, page: Path, directory_urls: bool) -> None:
        self.source, self.page, self.directory_urls = source, page, directory_urls
        self.is_own_folder = directory_urls and page.stem not in ("index", "README")
        self.images: dict[Path, bytes] = {}  # to write in a folder named after the page
        self._outlines: dict[Path, Outline] = {}

    def address(self, url: str, cell: Cell, report: Report, in_html: bool = False) -> str | None:
        """The address to write, or None if nothing would be there."""
        try:
            if url.startswith("attachment:"):
                return self._attached(unquote(url.removeprefix("attachment:")), cell, in_html)
            link = urlsplit(url)
            if "//" in url[:12] or link.scheme in ("data", "mailto", "tel"):
                return url
            if not link.path:
                return self._within_page(unquote(link.fragment), in_html)
            return self._to_file(unquote(link.path), unquote(link.fragment), report, in_html)
        except AuthorError as error:
            why = str(error)
        except (OSError, ValueError):  # such as a name that no file can have
            why = "it is not in the site"
        report(f"only the text of the link to {unquote(url)[:80]} is kept: {why}")
        return None

    def is_published_apart(self, address: str) -> bool:
        """Whether it leads to a file that MkDocs does not know, and so must stand in HTML."""
        return False

    def included(self, path: str, report: Report) -> str:
        """The text of a Markdown file that the notebook includes."""
        file = self._found(path)
        if file and file.suffix in (".md", ".qmd", ".txt") and self._may_read(file):
            return FRONT_MATTER.sub("", read_text(file, path))
        report(f"{path} is not included, as it is no Markdown file of the course")
        return ""

    def _within_page(self, fragment: str, in_html: bool) -> str:
        if not fragment or (anchor := self.outline.anchor_for(fragment)):
            return f"#{fragment and anchor}"
        if fragment == "top":  # which a browser knows
            return "#"
        if self.reaches_other_pages and self.outline.dialect is not Dialect.JUPYTER and not in_html:
            return f"#{label_id(fragment)}"
        raise AuthorError("it is not in the page")

    def _to_file(self, path: str, fragment: str, report: Report, in_html: bool) -> str:
        stem = path.removesuffix(Path(path).suffix) if path.endswith(_OUTPUT_SUFFIXES) else path
        stems = [stem.rstrip("/"), f"{stem.rstrip('/')}/index", f"{stem.rstrip('/')}/README"]
        for name in [path, *(each + suffix for each in stems for suffix in CHAPTER_SUFFIXES)]:
            if (file := self._found(name)) and (page := self._page_of(file)):
                anchor = self._anchor_in(file, fragment) if fragment else ""
                if anchor is None:
                    report(f"{path} has no #{fragment}, so the link leads to its top")
                return self._to_page(page, in_html) + (f"#{anchor}" if anchor else "")
        if not (file := self._found(path)):
            is_bare = self.outline.dialect is Dialect.MYST and not re.search("[./]", path)
            if is_bare and not fragment:  # MyST lets one link to a label without the #
                return self._within_page(path, in_html)
            raise AuthorError("there is no such file")
        if is_media(file.name):
            self._refuse_private(file)
            return self._image(file.stem, file.suffix, file.read_bytes(), in_html)
        return self._to_other_file(file, in_html) + (f"#{fragment}" if fragment else "")

    def _found(self, path: str) -> Path | None:
        """The file at this path, whether or not the Hangul in either is decomposed."""
        for folder in self._folders(path):
            file = folder
            for part in filter(None, path.split("/")):
                forms = [part, *(unicodedata.normalize(form, part) for form in ("NFC", "NFD"))]
                file = next((file / each for each in forms if (file / each).exists()), file / part)
            if self._is_there(file := Path(os.path.normpath(file))):
                return file
        return None

    def _folders(self, path: str) -> list[Path]:
        """Where the path may start. A leading slash means a book's folder, whichever that is."""
        folder = self.source.parent.absolute()
        return [folder, *folder.parents[:-1]] if path.startswith("/") else [folder]

    def _is_there(self, file: Path) -> bool:
        return file.is_file()

    def _may_read(self, file: Path) -> bool:
        parts = Path(os.path.relpath(file.resolve(), self.source.parent.resolve())).parts
        return not any(part.startswith(".") and part != ".." for part in parts)

    def _refuse_private(self, picture: Path) -> None:
        if not self._may_read(picture):
            raise AuthorError("it lies in a hidden folder")

    def _page_of(self, file: Path) -> Path | None:
        """The page that was imported from this very file. One of the same name may be another's."""
        if file.resolve() == self.source.resolve():
            return self.page
        origin, pages = origin_line(file, self.page), sorted(self.page.parent.glob("*.md"))
        lines = {page: page.read_text("utf-8-sig", "replace").splitlines() for page in pages}
        return next((page for page in pages if origin in lines[page]), None)

    def _anchor_in(self, file: Path, fragment: str) -> str | None:
        if file not in self._outlines:
            try:
                cells = for_readers(read_cells(file))
            except AuthorError:  # which is told where the file itself is read
                return slug(fragment)
            self._outlines[file] = Outline(cells, file.suffix)
        return self._outlines[file].anchor_for(fragment)

    def _to_other_file(self, file: Path, in_html: bool) -> str:
        if file.suffix in CHAPTER_SUFFIXES:
            raise AuthorError("it has not been imported yet")
        raise AuthorError("it is not in the site")

    def _to_page(self, page: Path, in_html: bool) -> str:
        if not in_html:
            return self._relative(page, self.page.parent)
        is_index = page.stem in ("index", "README")
        if not self.directory_urls:
            return self._from_address(
                page.with_name("index.html" if is_index else f"{page.stem}.html")
            )
        return self._from_address(page.parent if is_index else page.with_suffix("")) + "/"

    def _from_address(self, path: Path) -> str:
        """MkDocs adjusts an address in Markdown to the page's own, and leaves one in HTML alone."""
        own = self.page.with_suffix("") if self.is_own_folder else self.page.parent
        return self._relative(path, own)

    def _relative(self, path: Path, start: Path) -> str:
        return quote(Path(os.path.relpath(path, start)).as_posix())

    def _attached(self, name: str, cell: Cell, in_html: bool) -> str:
        attachments = {composed(key): bundle for key, bundle in cell.attachments.items()}
        for kind, data in attachments.get(composed(name), {}).items():
            content = data.encode() if data.lstrip().startswith("<") else base64.b64decode(data)
            suffix = mimetypes.guess_extension(kind) or Path(name).suffix
            return self._image(Path(name).stem, suffix, content, in_html)
        raise AuthorError("the cell has no such attachment")

    def _image(self, stem: str, suffix: str, content: bytes, in_html: bool) -> str:
        file = next((path for path, held in self.images.items() if held == content), None)
        if file is None:
            name = unique(slug(stem) or "image", {path.stem for path in self.images})
            self.images[file := self.page.with_suffix("") / f"{name}{suffix.lower()}"] = content
        return self._from_address(file) if in_html else f"{self.page.stem}/{file.name}"
