"""Where a notebook's links and images lead from its page."""

import base64
import mimetypes
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from chilpan.importing.code import Report
from chilpan.importing.names import page_name, slug, unique
from chilpan.importing.notebook import Cell


class Links:
    def __init__(self, source: Path, page: Path, directory_urls: bool) -> None:
        self.source, self.page = source, page
        self.is_own_folder = directory_urls and page.stem != "index"
        self.images: dict[Path, bytes] = {}  # to write in a folder named after the page
        self.anchors: set[str] = set()  # the ids in the notebook's HTML
        self.headings: set[str] = set()  # the slugs of its headings

    def address(self, url: str, cell: Cell, report: Report, in_html: bool = False) -> str | None:
        """The address to write, or None if nothing would be there."""
        if url.startswith("attachment:"):
            name = unquote(url.removeprefix("attachment:"))
            for kind, data in cell.attachments.get(name, {}).items():
                is_text = data.lstrip().startswith("<")
                try:
                    content = data.encode() if is_text else base64.b64decode(data)
                except ValueError:
                    break
                suffix = mimetypes.guess_extension(kind) or Path(name).suffix
                return self._image(Path(name).stem, suffix, content, in_html)
        elif url.startswith("#"):
            if (fragment := unquote(url[1:])) in self.anchors or not fragment:
                return f"#{fragment}"
            if slug(fragment) in self.headings:
                return f"#{slug(fragment)}"
        elif "//" in url[:12] or urlsplit(url).scheme in ("data", "mailto", "tel"):
            return url
        else:
            file = self.source.parent / unquote(urlsplit(url).path)
            kind = mimetypes.guess_type(file.name)[0] or ""
            if kind.startswith(("image/", "audio/", "video/")) and file.is_file():
                return self._image(file.stem, file.suffix, file.read_bytes(), in_html)
            other = self.page.with_name(f"{page_name(file.stem)}.md")
            if file.suffix in (".ipynb", ".py") and other.is_file() and not in_html:
                return other.name
        report(f"{unquote(url)[:80]} is not in the site, so only the text of its link is kept")
        return None

    def _image(self, stem: str, suffix: str, content: bytes, in_html: bool) -> str:
        file = next((path for path, held in self.images.items() if held == content), None)
        if file is None:
            name = unique(slug(stem) or "image", {path.stem for path in self.images})
            self.images[file := self.page.with_suffix("") / f"{name}{suffix.lower()}"] = content
        # MkDocs adjusts an address in Markdown to the page's own, and leaves one in HTML alone.
        if in_html:
            return quote(file.name if self.is_own_folder else f"{self.page.stem}/{file.name}")
        return f"{self.page.stem}/{file.name}"
