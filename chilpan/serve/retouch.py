"""Under `serve`, writes again just the pages that an edit changed, within the last whole build.

What pages share, such as the navigation, is left as it is. An edit that may change it needs a whole
build, and so does any edit where a plugin or template of the author's could tie pages together.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from mkdocs.commands.build import get_context
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from chilpan.build.course import Course
from chilpan.build.pages import BuiltPage
from chilpan.build.runtime import Runtime
from chilpan.plugin import missing, own_notebooks, search
from chilpan.plugin.stored_pages import StoredPages
from chilpan.plugin.writer import Writer
from chilpan.store.inputs import Probe


def can_retouch(writer: Writer) -> bool:
    converter = own_notebooks.converter(writer.config)
    reads_more = converter and (converter.config["execute"] or converter.config["data_files"])
    return writer.may_reuse and not reads_more


class SiteWide(NamedTuple):
    """What a reading of the site decides for more than its own pages."""

    tools: str
    not_found: dict[str, tuple[str, str]]  # each 404 page has every language's words
    withheld: frozenset[tuple[str, str]]  # a lesson in docs/ is published with blanks for these
    runtime: Runtime | None
    pictures: list[Mapping[str, bytes]]  # of the notebooks, which are files of the site

    @classmethod
    def of(cls, course: Course) -> "SiteWide":
        not_found = missing.wording(course.editions)
        pictures = [chapter.pictures for chapter in course.chapters.values()]
        withheld = course.withheld.exercises
        return cls(course.reuse.tools, not_found, withheld, course.runtime, pictures)


class Written:
    """One language's site, with the objects that MkDocs built it from."""

    def __init__(self, writer: Writer) -> None:
        self.writer, self.config, self.files = writer, writer.config, writer.files
        pages = (file.page for file in self.files if file.src_uri in writer.contents)
        self._pages = {page.file.src_uri: page for page in pages if page}
        self._made_from = {name: self._sources_of(name) for name in self._pages}
        # A page that is written again has just changed, so the store is not asked for it.
        writer.may_reuse, writer.stored = False, StoredPages(writer.course.reuse)

    def retouch(self, course: Course, built: dict[str, BuiltPage], lock: Any) -> list[str] | None:
        """Bring these pages up to date, and return those that changed.

        None if only a whole build can do it. The `lock` is held while a file is half written.
        """
        writer, edition = self.writer, course.editions[self.writer.edition.code]
        offers, assets = dict(writer.offers), self._assets()
        if not writer.site_labels.are_same_in(edition):
            return None
        writer.course, writer.edition = course, edition
        writer.pages = writer.pages | built
        writer.offers = {n: each for n, each in offers.items() if n not in built}
        writer.offers |= writer.offers_of(built)
        names = self._pages.keys() & built if len(built) < len(writer.pages) else self._pages
        made_from = {name: self._sources_of(name) for name in names}
        due = [
            self._pages[name]
            for name in names
            if made_from[name] != self._made_from[name] or self._is_reworded(self._pages[name])
        ]
        if any(page.file.inclusion.is_excluded() for page in due):  # MkDocs marks a draft
            return None
        # The navigation shows a page's title, and some of its front matter.
        listed = [(page.title, writer.unrendered[page.file.src_uri]["meta"]) for page in due]
        for page in due:
            self._render(page)
        if [(page.title, page.meta) for page in due] != listed:
            return None
        downloads = [new for name, new in writer.offers.items() if new != offers.get(name)]
        with lock:
            if due:
                self._write(due)
            for offer in downloads:
                writer.write_download(offer)
            for path in assets - self._assets():
                Path(self.config.site_dir, path).unlink()
        self._made_from |= {page.file.src_uri: self._sources_of(page.file.src_uri) for page in due}
        return [page.file.src_uri for page in due] + [offer.path for offer in downloads]

    def _sources_of(self, name: str) -> object:
        """All that this page's body is made from, besides the settings and the labels."""
        writer, built = self.writer, self.writer.pages.get(name)
        own = built and (built.filled, list(built.filled.results), built.practice)
        named = sorted(writer.contents[name].named_files)
        files = [writer.course.inputs.answer(Probe("file", path)) for path in named]
        around = writer.around(self._pages[name])
        return own, files, name in writer.offers, around, writer.quiz_place(name)

    def _is_reworded(self, page: Page) -> bool:
        return not self.writer.page_labels[page.file.src_uri].are_same_in(self.writer.edition)

    def _assets(self) -> set[str]:
        downloads = (offer.path for offer in self.writer.offers.values())
        return {
            *downloads,
            *(path for each in self.writer.contents.values() for path in each.assets),
        }

    def _render(self, page: Page) -> None:
        """The steps that MkDocs takes from a page's Markdown to its body."""
        name, plugins = page.file.src_uri, self.config.plugins
        given: dict[str, Any] = {"config": self.config, "files": self.files}
        page.__dict__ = dict(self.writer.unrendered[name])  # or its old title would stay
        self.writer.set_text(page.file)
        plugins.on_pre_page(page, **given)
        page.read_source(self.config)
        page.markdown = plugins.on_page_markdown(page.markdown or "", page=page, **given)
        page.render(self.config, self.files)
        page.content = plugins.on_page_content(page.content or "", page=page, **given)

    def _write(self, due: list[Page]) -> None:
        """The steps that MkDocs takes from these pages' bodies to the end of a build."""
        config, nav, pages = self.config, self.writer.nav, list(self._pages.values())
        files = [page.file for page in pages]
        with search.renewing(config, self.writer.index, pages, due):
            for page in due:
                page.active = True
                context = get_context(nav, files, config, page)
                context = config.plugins.on_page_context(context, page=page, config=config, nav=nav)
                template = self.writer.env.get_template(page.meta.get("template", "main.html"))
                html = template.render(context)
                html = config.plugins.on_post_page(html, page=page, config=config)
                write_file(html.encode(errors="xmlcharrefreplace"), page.file.abs_dest_path)
                page.active = False
        for page in pages:
            page.validate_anchor_links(files=self.files, log_level=config.validation.links.anchors)
        self.writer.switch.correct()
