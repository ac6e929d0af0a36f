"""The MkDocs plugin: which stage is called at which event."""

import gc
import math
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from chilpan.build import last_look, report
from chilpan.build.course import Site, read_site
from chilpan.build.results import run_lessons, translate_results
from chilpan.build.workspace import Workspace
from chilpan.model import AuthorError
from chilpan.plugin import missing
from chilpan.plugin.layout import lay_out, project_root
from chilpan.plugin.options import Options
from chilpan.plugin.staging import Staging
from chilpan.plugin.switch import Switch
from chilpan.plugin.writer import Writer
from chilpan.serve.serving import Serving
from chilpan.serve.watch import Watcher

FIRST = event_priority(149)  # but for Material's `group`, which loads other plugins at 150
LAST = event_priority(-math.inf)


class ChilpanPlugin(BasePlugin[Options]):
    """MkDocs keeps one instance for a whole command, so the later languages' builds share it."""

    is_served = False
    later_language = ""  # set while one is built from within the first
    workspace: Workspace | None = None
    serving: Serving | None = None
    staging: Staging | None = None
    # Each build sets these anew.
    site: Site
    switch: Switch
    writers: list[Writer]  # of the languages so far
    writer: Writer  # of the language that MkDocs's events are for
    error_count: int

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.is_served = command == "serve"
        if dirty:
            raise PluginError("--dirty would leave old results in pages; build without it")
        # What is loaded by now stays for good, and syntax trees are many small objects: by default
        # the collector would spend a tenth of a build on looking through both.
        gc.freeze()
        gc.set_threshold(50_000)

    def on_shutdown(self) -> None:
        self._close_staging()
        if self.workspace:
            self.workspace.close()
        self.workspace = self.serving = None
        gc.freeze()  # or Python would look through it all once more as it exits

    @FIRST
    def _begin(self, config: MkDocsConfig) -> None:
        if not self.later_language:
            self._read(config)
            self.switch, self.writers = Switch(self.site.languages), []
            if not self.is_served:
                self.staging = Staging(config, self.site.runs.inputs.folders.cache)
        code = self.later_language or self.site.languages.codes[0]
        self.writer = Writer(self.site, code, config, self.switch, self.is_served)
        self.writers.append(self.writer)

    def _read(self, config: MkDocsConfig) -> None:
        if self.workspace is None or self.workspace.root != project_root(config):
            self.workspace = Workspace(project_root(config))
        if self.is_served and not self.serving:
            watcher = Watcher(Path(config.docs_dir), Path(config.config_file_path))
            watcher.build_started()  # later builds are started by `Serving`
            self.serving = Serving(watcher, lambda writer: setattr(self, "writer", writer))
        try:
            self.site = read_site(lay_out(self.workspace, self.config, config, self.is_served))
        except AuthorError as error:
            raise PluginError(f"chilpan: {error}") from None

    @LAST
    def _settle_url(self, config: MkDocsConfig) -> None:
        self.site.languages.settle_url(self.writer.edition.code, config)

    on_config = CombinedEvent(_begin, _settle_url)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if self.later_language:
            return
        site = self.site
        run_lessons(site, self.serving.watcher if self.serving else None)
        translate_results(site, site.languages.codes)
        if self.serving:
            site.runs.warm_up()
        else:
            site.runs.pool.close()
        self.error_count = report.tell_problems(site)
        if self.error_count and not self.serving:
            report.summarize(site)
            raise PluginError(f"chilpan: {self.error_count} to mend, so the site is left as it was")

    @event_priority(100)
    def _add_files(self, files: Files, *, config: MkDocsConfig) -> None:
        self.writer.add_files(files)

    @LAST
    def _add_last_files(self, files: Files, *, config: MkDocsConfig) -> None:
        self.writer.add_last_files(files)

    on_files = CombinedEvent(_add_files, _add_last_files)

    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> None:
        self.writer.take_navigation(nav, files)

    @event_priority(100)
    def on_page_markdown(self, markdown: str, *, page: Page, **_: Any) -> str:
        return "" if self.writer.begin_page(page) else markdown

    @event_priority(-50)
    def on_page_content(self, html: str, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        return self.writer.finish_body(html, page)

    def on_env(self, env: jinja2.Environment, *, config: MkDocsConfig, files: Files) -> None:
        self.writer.prepare_templates(env)

    def on_post_page(self, output: str, *, page: Page, config: MkDocsConfig) -> str:
        return self.writer.finish_page(output, page)

    def on_template_context(self, context: Any, *, template_name: str, **_: Any) -> None:
        if template_name == missing.TEMPLATE and self.later_language:
            # Without a `site_url`, MkDocs would link the first language's pages.
            context["base_url"] = self.site.languages.home(self.later_language)

    def on_post_template(self, output: str, *, template_name: str, config: MkDocsConfig) -> str:
        return self.writer.finish_template(output, template_name)

    @LAST
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.later_language:
            return
        try:
            for code in self.site.languages.codes[1:]:
                self.later_language = code
                later = self.site.languages.config_for(code, config)
                build(later, serve_url=later.site_url if self.is_served else None)
        finally:
            self.later_language = ""
        self.switch.correct()
        if not self.error_count:
            self.site.runs.prune()
        report.summarize(self.site)
        if self.serving:
            self.serving.whole_build_ended(self.site, self.writers)
        if self.staging:
            last_look.refuse_leaks(self.site, Path(config.site_dir))
            self.staging.publish()
        self._close_staging()

    def on_build_error(self, *, error: Exception) -> None:
        self._close_staging()

    def on_serve(self, server: Any, *, config: MkDocsConfig, builder: Any) -> None:
        if self.serving:
            self.serving.attach(server, config.docs_dir)

    def _close_staging(self) -> None:
        if self.staging:
            self.staging.close()
        self.staging = None
