"""The MkDocs plugin: which stage is called at which event."""

import functools
import gc
import logging
import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import jinja2
import mkdocs
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from chilpan.build import reuse
from chilpan.build.course import Course, read_course, run_lessons
from chilpan.build.last_look import leaks_in
from chilpan.build.pages import BuiltPage, PageBuilder
from chilpan.build.report import Log, errors, tell_problems
from chilpan.build.workspace import Workspace
from chilpan.model import AuthorError
from chilpan.plugin import home, missing
from chilpan.plugin.configure import configure
from chilpan.plugin.languages import Languages
from chilpan.plugin.layout import lay_out
from chilpan.plugin.options import Options, project_root
from chilpan.plugin.staging import Staging
from chilpan.plugin.switch import Switch
from chilpan.plugin.writer import Writer
from chilpan.translate.edition import NotedLabels

if TYPE_CHECKING:
    from chilpan.serve.loop import Serving

FIRST = event_priority(149)  # but for Material's `group`, which loads other plugins at 150
LAST = event_priority(-math.inf)


class ChilpanPlugin(BasePlugin[Options]):
    """MkDocs keeps one instance for a whole command, so the later languages' builds share it."""

    is_served = False
    later_language = ""  # set while one is built from within the first
    workspace: Workspace | None = None
    serving: "Serving | None" = None
    staging: Staging | None = None
    # Each build sets these anew.
    course: Course
    builder_for: Callable[[str], PageBuilder]  # a language; it begins when first asked for
    switch: Switch
    log: Log
    error_count: int
    writers: list[Writer]  # of the languages so far
    # Of the language that MkDocs's events are for.
    site_labels: NotedLabels
    writer: Writer

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.is_served = command == "serve"
        if dirty:
            raise PluginError("--dirty would leave old results in pages; build without it")
        gc.freeze()  # what is loaded by now stays for good

    def on_shutdown(self) -> None:
        self._close_staging()
        if self.workspace:
            self.workspace.close()
        self.workspace = self.serving = None
        gc.freeze()  # or Python would look through it all once more as it exits

    @FIRST
    def _begin(self, config: MkDocsConfig) -> None:
        if not self.later_language:
            try:
                self._read(config)
            except AuthorError as error:
                raise PluginError(f"chilpan: {error}") from None
        self.site_labels = configure(
            config,
            self.course,
            self.later_language or self.switch.languages.codes[0],
            self.switch,
            lambda: self.writer.current if self.writers else None,
        )

    def _read(self, config: MkDocsConfig) -> None:
        # Under ProperDocs, this module and its logger have that name.
        reuse.messages.listen_to(logging.getLogger(mkdocs.__name__))
        if self.workspace is None or self.workspace.root != project_root(config):
            self.workspace = Workspace(project_root(config))
        if self.is_served and not self.serving and _reloads_live():
            from chilpan.serve.loop import Serving  # which a build need not load

            self.serving = Serving(config, self.workspace, lambda w: setattr(self, "writer", w))
        languages = Languages(self.config, config)
        self.switch, self.log, self.writers = Switch(languages), Log(), []
        layout = lay_out(self.config, languages, config, drafts=self.is_served)
        if self.serving:
            self.course = self.serving.begin_whole_build(layout, config)
        else:
            self.course = read_course(layout, self.workspace)
        if not self.is_served:
            self.staging = Staging(config, self.course.inputs.folders.cache)

    @LAST
    def _settle_url(self, config: MkDocsConfig) -> None:
        self.switch.languages.settle_url(self.site_labels.edition.code, config)

    on_config = CombinedEvent(_begin, _settle_url)

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        if not self.later_language:
            self._run_lessons()
        labels = self.site_labels
        pages = self._pages_in(labels.edition.code)
        self.writer = Writer(
            self.course, pages, labels, config, self.switch, self.log, self.is_served
        )
        self.writers.append(self.writer)

    def _run_lessons(self) -> None:
        course, workspace = self.course, self.workspace
        assert workspace
        runs = self.serving.runs_for(course) if self.serving else run_lessons(course, workspace)
        self.builder_for = functools.cache(
            lambda code: PageBuilder(course, code, runs, workspace.pool)
        )

    def _pages_in(self, code: str) -> dict[str, BuiltPage]:
        """While these are written, the next language's figures are drawn."""
        codes = list(self.course.editions)
        own, *ahead = map(self.builder_for, codes[codes.index(code) :][:2])
        if (
            self.is_served
            or not ahead
            or self.course.broken_files
            or errors(each.filled for each in own.pages.values())
        ):
            self._judge_all_languages()
        return own.pages

    def _judge_all_languages(self) -> None:
        course, workspace = self.course, self.workspace
        assert workspace
        pages = [page for code in course.editions for page in self.builder_for(code).pages.values()]
        if not self.serving:
            workspace.pool.close()
        self.error_count = tell_problems(course, pages, self.log)
        if self.error_count and not self.is_served:
            workspace.tell_totals()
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
        if self.course.layout.chapters:
            home.lead_to_first_page(nav, files, config)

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
            context["base_url"] = self.switch.languages.home(self.later_language)

    def on_post_template(self, output: str, *, template_name: str, config: MkDocsConfig) -> str:
        return self.writer.finish_template(output, template_name)

    @LAST
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.later_language:
            return
        try:
            for code in self.switch.languages.codes[1:]:
                self.later_language = code
                later = self.switch.languages.config_for(code, config)
                build(later, serve_url=later.site_url if self.is_served else None)
        finally:
            self.later_language = ""
        self.switch.correct()
        if self.serving:
            self.serving.end_whole_build(self.writers)
            return
        assert self.workspace
        if not self.error_count:
            self.workspace.store.prune()
        self.workspace.tell_totals()
        if self.staging:
            if leaks := leaks_in(Path(config.site_dir), self.course):
                raise PluginError("\n".join([*leaks, "chilpan: so the site is left as it was"]))
            self.staging.publish()
        self._close_staging()

    def on_build_error(self, *, error: Exception) -> None:
        self._close_staging()

    def on_serve(self, server: Any, *, config: MkDocsConfig, builder: Any) -> None:
        if self.serving:
            self.serving.attach(server, config)

    def _close_staging(self) -> None:
        if self.staging:
            self.staging.close()
        self.staging = None


def _reloads_live() -> bool:
    """With `--no-livereload` nothing happens after the first build, so that one must wait."""
    command = click.get_current_context(silent=True)
    return command is None or command.params.get("livereload") is not False
