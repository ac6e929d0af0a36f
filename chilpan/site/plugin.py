"""The MkDocs plugin: which stage is called at which event."""

import logging
import time
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.commands.build import build
from mkdocs.config import base
from mkdocs.config import config_options as option
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, write_file

from chilpan.course.course import Course
from chilpan.course.edition import Edition
from chilpan.keep.files import content
from chilpan.model import suggestion
from chilpan.read.extension import Directives
from chilpan.read.labels import LABELS_FILE
from chilpan.read.page import includes_files
from chilpan.render.html import PageContent
from chilpan.site import notebooks, search, views
from chilpan.site.editions import grouped, prepare_markup, read_editions
from chilpan.site.languages import Languages, translate_config
from chilpan.site.pages import framed, with_links
from chilpan.site.reuse import Reuse, is_predictable, keep_compiled_templates
from chilpan.site.watch import Watcher

log = logging.getLogger("mkdocs.plugins.chilpan")
ASSETS = Path(__file__).with_name("assets")


class Options(base.Config):
    languages = option.ListOfItems(option.Type(str), default=[])
    timeout = option.Type((int, float), default=300)

    def validate(self) -> Any:
        errors: list[Any] = super().validate()[0]
        for name in sorted(self.keys() - {"languages", "timeout"}):
            errors.append(
                (name, f"there is no such option.{suggestion(name, ['languages', 'timeout'])}")
            )
        if not errors and self.timeout <= 0:
            errors.append(("timeout", "it must be more than 0 seconds"))
        if not errors and len(set(self.languages)) < len(self.languages):
            errors.append(("languages", "a language is listed twice"))
        return errors, []


class ChilpanPlugin(BasePlugin[Options]):
    """MkDocs keeps one instance for a whole command, so the later languages' builds share it."""

    serving = False
    later_language = ""  # set while one is built from within the first
    course: Course
    content: PageContent | None = None
    watcher: Watcher | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"
        if dirty:
            raise PluginError(
                "--dirty would leave old results in pages, and Chilpan is quick without it"
            )

    def on_shutdown(self) -> None:
        if hasattr(self, "course"):
            self.course.close()
            del self.course

    @property
    def edition(self) -> Edition:
        return self.settled.editions[self.later_language or self.languages.codes[0]]

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        if not self.later_language:
            self.read(config)
        else:
            prepare_markup(config, self.languages)
        config.markdown_extensions.append(Directives(lambda: self.content))  # type: ignore[arg-type]
        config.extra_css.insert(0, "assets/chilpan/chilpan.css")
        config.extra_javascript.insert(0, "assets/chilpan/chilpan.js")
        self.languages.configure(self.edition.code, config)
        translate_config(config, self.edition.label)
        search.configure(config)
        keep_compiled_templates(config, self.course)
        self.contents: dict[str, PageContent] = {}

    def read(self, config: MkDocsConfig) -> None:
        self.started = time.monotonic()
        root = Path(config.config_file_path or "mkdocs.yml").resolve().parent
        self.languages = Languages(self.config.languages, config)
        for folder in map(self.languages.folder, self.languages.codes):
            if not folder.is_dir():
                raise PluginError(
                    f"chilpan: `languages` lists {folder.name}, but there is no folder {folder}"
                )
        if not hasattr(self, "course") or self.course.root != root:
            self.course, self.reuse = Course(root), Reuse()
        if self.serving:
            self.watcher = self.watcher or Watcher(self.course, self.languages.docs)
            self.watcher.build_started()
        self.course.begin(self.languages.site)
        self.settled = read_editions(self.course, self.languages, config, drafts=self.serving)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """MkDocs empties the site folder next, so whatever can fail must fail here."""
        if self.later_language:
            return
        course, settled = self.course, self.settled
        editions = list(settled.editions.values())
        settled.failures = course.settle(editions, self.config.timeout)
        if self.watcher:
            lessons = {page.lesson for edition in editions for page in edition.pages.values()}
            course.pool.warm_up(sorted(lessons - {""}), course.inputs)
            self.watcher.build_settled()
        else:
            course.pool.close()
        for note in course.results.notes:
            log.info("chilpan: %s", note)
        for problem in settled.drift:
            log.warning("chilpan: %s", problem)
        errors = [*settled.broken_files, *grouped(settled.failures)]
        for error in errors:
            log.error("%s", error)
        if errors and not self.serving:
            self._summarize()
            raise PluginError(f"chilpan: {len(errors)} to mend, so the site is left as it was")

    @event_priority(100)
    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        edition = self.edition
        if labels := files.src_uris.get(LABELS_FILE):
            files.remove(labels)
        for ours, owner in self.settled.files[edition.code].values():
            file = files.src_uris.get(ours.src_uri)
            if file is None or file.src_dir != ours.src_dir:
                if file:
                    files.remove(file)
                file = File(ours.src_uri, ours.src_dir, config.site_dir, config.use_directory_urls)
                files.append(file)
            if self.languages.has_folders and owner:
                file.edit_uri = f"{owner}/{file.src_uri}"
            if page := edition.pages.get(file.src_uri):
                file._content = page.text  # the text that was settled, whatever was saved since
        for asset in sorted(ASSETS.iterdir()):
            files.append(
                File.generated(config, f"assets/chilpan/{asset.name}", abs_src_path=str(asset))
            )
        search.add_files(files, config, edition.code)
        self.offers = notebooks.offers(edition, self.course, self._published_at(config), self.reuse)
        if converter := views.converter(config):
            converter.config["cache"] = False  # views.py keeps what is made of its output
            if not self.serving:
                notebooks.add_views(self.offers, files, config, self.course)
        # All that a page's HTML can depend on, besides the page and its outcomes.
        self.surroundings = (
            content(Path(config.config_file_path or "")),
            repr(config.extra),
            edition.labels.entries,
            list(files.src_uris),
        )

    def _published_at(self, config: MkDocsConfig) -> str:
        return (config.site_url or "") if config.use_directory_urls else ""

    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> None:
        items = [] if config.nav else list(nav.items)
        for item in items:  # folders, which name the sections where there is no `nav`
            if item.children:
                item.title = self.edition.label(item.title or "")
                items += item.children
        self.nav = nav

    @event_priority(100)
    def on_page_markdown(
        self, markdown: str, *, page: Page, config: MkDocsConfig, files: Files
    ) -> None:
        edition, name = self.edition, page.file.src_uri
        outcomes = edition.outcomes.get(name, {})
        site_root = get_relative_url(".", page.url).rstrip("/") + "/"
        self.content = self.contents[name] = PageContent(outcomes, edition.label, site_root)
        borrowed = self.settled.lender(edition.code, name)
        if borrowed or name.startswith(f"{notebooks.FOLDER}/"):
            page.meta["search"] = {"exclude": True}  # a search finds its own language, and once
        if (
            "render" in vars(page)
            and (converter := views.converter(config))
            and converter.should_include(page.file)
        ):
            views.lighten(page, config, self.course, self.content.assets)
        elif (
            self.serving
            and is_predictable(config)
            and name in edition.pages
            and not includes_files(markdown)
        ):
            self.reuse.markdown(
                page, edition.code, (self.surroundings, outcomes), self.content.assets
            )

    @event_priority(-50)
    def on_page_content(self, html: str, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        self.content = None
        if offer := notebooks.offer_for(page.file.src_uri, self.offers):
            self.contents[page.file.src_uri].assets[f"downloads/{offer.path}"] = offer.download
            html = with_links(html, offer.links(page.url, self.edition, files))
        return framed(html, page.file.src_uri, page.url, self.edition, self.settled, self.languages)

    def on_env(self, env: jinja2.Environment, *, config: MkDocsConfig, files: Files) -> None:
        if index := search.index_of(config):
            self.reuse.search(index, self.edition.code)
        if self.serving and is_predictable(config):
            titles = [(page.url, page.title, page.meta) for page in self.nav.pages]
            self.reuse.template(env, self.edition.code, (self.surroundings, titles))

    def on_post_page(self, output: str, *, page: Page, config: MkDocsConfig) -> str:
        name, editions = page.file.src_uri, self.settled.editions.values()
        for path, data in self.contents[name].assets.items():
            write_file(data, str(Path(config.site_dir, path)))
        having = [e.code for e in editions if name in e.pages and name not in e.borrowed]
        code = self.edition.code
        shared = name in self.settled.files[code] or name.startswith(f"{notebooks.FOLDER}/")
        return search.with_worker(
            self.languages.with_switch(output, code, page.url, shared, having), code
        )

    def on_post_template(self, output: str, *, template_name: str, config: MkDocsConfig) -> str:
        code = self.edition.code
        return search.with_worker(self.languages.with_switch(output, code, None, False, []), code)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.later_language:
            return
        try:
            for code in self.languages.codes[1:]:
                self.later_language = code
                later = self.languages.config_for(code, config)
                build(later, serve_url=later.site_url if self.serving else None)
        finally:
            self.later_language = ""
        if not self.settled.failures:
            self.course.prune()
        self._summarize()

    def _summarize(self) -> None:
        results = self.course.results
        kept, seconds = len(results.settled) - results.ran, time.monotonic() - self.started
        log.info("chilpan: ran %d, kept %d, in %.1f s", results.ran, kept, seconds)

    def on_serve(self, server: Any, *, config: MkDocsConfig, builder: Any) -> None:
        if self.watcher:
            self.watcher.attach(server, config.docs_dir)
