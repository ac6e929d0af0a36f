"""Under `serve`, writes again just the pages that an edit changed, within the last whole build.

What pages share, such as the navigation, is left as it is. An edit that may change it needs a whole
build, and so does any edit where a plugin or template of the author's could tie pages together.
"""

from pathlib import Path
from typing import Any, NamedTuple

from mkdocs.commands.build import get_context
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from chilpan.build.course import Site
from chilpan.plugin import missing, own_notebooks, search
from chilpan.plugin.writer import Writer


def can_retouch(writer: Writer) -> bool:
    converter = own_notebooks.converter(writer.config)
    reads_more = converter and (converter.config["execute"] or converter.config["data_files"])
    return writer.may_reuse and not reads_more


class SiteWide(NamedTuple):
    """What a reading of the site decides for more than its own pages."""

    tools: str
    not_found: dict[str, tuple[str, str]]  # each 404 page has every language's words
    withheld: frozenset[tuple[str, str]]  # a lesson in docs/ is published with blanks for these

    @classmethod
    def of(cls, site: Site) -> "SiteWide":
        return cls(site.reuse.tools, missing.wording(site.editions), site.withheld.exercises)


class Written:
    """One language's site, with the objects that MkDocs built it from."""

    def __init__(self, writer: Writer) -> None:
        self.writer, self.config, self.files = writer, writer.config, writer.files
        self._pages = [
            file.page for file in self.files if file.page and file.src_uri in writer.contents
        ]
        self._made_from = [writer.made_from(page) for page in self._pages]

    def retouch(self, site: Site) -> bool:
        """Bring it up to date. False if only a whole build can."""
        writer = self.writer
        runtime, offers, assets = writer.exercises.runtime, writer.offers, self._assets()
        if not writer.site_labels.are_same_in(site.editions[writer.edition.code]):
            return False
        writer.begin_retouch(site)
        made_from = [writer.made_from(page) for page in self._pages]
        compared = zip(self._pages, self._made_from, made_from, strict=True)
        due = [page for page, before, now in compared if before != now or self._is_reworded(page)]
        has_draft = any(page.file.inclusion.is_excluded() for page in due)  # MkDocs marks those
        if has_draft or writer.exercises.runtime != runtime:
            return False
        # The navigation shows a page's title, and some of its front matter.
        listed = [(page.title, writer.unrendered[page.file.src_uri]["meta"]) for page in due]
        for page in due:
            self._render(page)
        if [(page.title, page.meta) for page in due] != listed:
            return False
        if due:
            self._write(due)
        for offer in (new for name, new in writer.offers.items() if new != offers.get(name)):
            writer.write_download(offer)
        for path in assets - self._assets():
            Path(self.config.site_dir, path).unlink()
        self._made_from = made_from
        return True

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
        config, nav, files = self.config, self.writer.nav, [page.file for page in self._pages]
        with search.renewing(config, self.writer.index, self._pages, due):
            for page in due:
                page.active = True
                context = get_context(nav, files, config, page)
                context = config.plugins.on_page_context(context, page=page, config=config, nav=nav)
                template = self.writer.env.get_template(page.meta.get("template", "main.html"))
                html = template.render(context)
                html = config.plugins.on_post_page(html, page=page, config=config)
                write_file(html.encode(errors="xmlcharrefreplace"), page.file.abs_dest_path)
                page.active = False
        for page in self._pages:
            page.validate_anchor_links(files=self.files, log_level=config.validation.links.anchors)
        self.writer.switch.correct()
