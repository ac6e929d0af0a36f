"""Where the links and pictures of a notebook lead, when it is a page where it lies."""

import re
from pathlib import Path

from markdown.extensions.toc import slugify_unicode

from chilpan.characters import composed
from chilpan.importing.chapter import Site
from chilpan.importing.links import Links
from chilpan.importing.names import slug
from chilpan.model import AuthorError
from chilpan.read.fences import without_fences
from chilpan.render.outputs import SHARED_FOLDER
from chilpan.render.sharing import is_media, refuse_unshared

_HEADING = re.compile(r"^#+ +(.*?)(?: *\{:? *#([^\s{}]+).*\})? *$", re.M)


class ChapterLinks(Links):
    reaches_other_pages = True

    def __init__(self, path: str, site: Site) -> None:
        super().__init__(site.root / path, Path(site.pages[path]), site.directory_urls)
        self.site = site
        self.looked_at: set[str] = set()  # the paths whose files decide something, there or not
        self.sought: set[str] = set()  # the paths at which it looked for a page
        self.shared: set[str] = set()  # the paths of the other files that it links to

    def is_published_apart(self, address: str) -> bool:
        return any(address.startswith(self._shared_address(path)) for path in self.shared)

    def _folders(self, path: str) -> list[Path]:
        return [each for each in super()._folders(path) if each.is_relative_to(self.site.root)]

    def _is_there(self, file: Path) -> bool:
        if file.is_relative_to(self.site.root):
            self.sought.add(path := self._path(file))
            if path not in self.site.pages:
                self.looked_at |= {path, composed(path)}
        return file.is_file()

    def _may_read(self, file: Path) -> bool:
        if not (real := file.resolve()).is_relative_to(self.site.root):
            return False
        self.looked_at.add(self._path(real))
        return "/." not in f"/{self._path(real)}"

    def _refuse_private(self, picture: Path) -> None:
        real = picture.resolve()
        if not (picture.is_relative_to(self.site.root) and real.is_relative_to(self.site.root)):
            raise AuthorError("it lies outside the project")
        shown = set(filter(is_media, [self._path(real)]))
        refuse_unshared([self._path(picture)], shown, self.site.share or (), self.site.root)

    def _page_of(self, file: Path) -> Path | None:
        name = file.is_relative_to(self.site.root) and self.site.pages.get(self._path(file))
        return Path(name) if name else None

    def _anchor_in(self, file: Path, fragment: str) -> str | None:
        self.looked_at.add(self._path(file))
        if self._path(file) not in self.site.ordinary:
            return super()._anchor_in(file, fragment)
        headings = _HEADING.findall(without_fences(file.read_text("utf-8-sig", "replace")))
        ids = {slug(title): name or slugify_unicode(title, "-") for title, name in headings[::-1]}
        return fragment if fragment in ids.values() else ids.get(slug(fragment), fragment)

    def _to_other_file(self, file: Path, in_html: bool) -> str:
        if self.site.share is None:
            raise AuthorError("it is not in the site")
        if not file.is_relative_to(self.site.root):
            raise AuthorError("it lies outside the project")
        refuse_unshared([self._path(file)], set(), self.site.share, self.site.root)
        self.shared.add(self._path(file))
        return self._shared_address(self._path(file))

    def _shared_address(self, path: str) -> str:
        return self._from_address(Path(SHARED_FOLDER, path))

    def _path(self, file: Path) -> str:
        return file.relative_to(self.site.root).as_posix()
