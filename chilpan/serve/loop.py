"""What `serve` does after an edit or a run: a retouch where that is enough, else a whole build."""

import contextlib
import logging
import shutil
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import mkdocs
from mkdocs.config.defaults import MkDocsConfig

from chilpan.build.course import Course, read_course
from chilpan.build.layout import Layout
from chilpan.build.pages import PageBuilder
from chilpan.build.report import tell_problems
from chilpan.build.workspace import Workspace
from chilpan.plugin.writer import Writer
from chilpan.run.job import Run, Task
from chilpan.serve.front import Front
from chilpan.serve.lessons import Lessons, PageKey
from chilpan.serve.retouch import SiteWide, Written, can_retouch
from chilpan.serve.watch import Data, Sources
from chilpan.store.files import Stamps

log = logging.getLogger("mkdocs.plugins.chilpan")
POLL_SECONDS = 0.03


@dataclass(frozen=True)
class _WholeBuild:
    """The last whole build, and what must stay unchanged for a retouch of it."""

    folder: Path
    pages: dict[str, PageKey]  # by their files within the folder
    writers: list[Writer]
    written: dict[str, Written] | None  # by language; None if it cannot be retouched
    site_wide: SiteWide
    stamps: Stamps
    stored_keys: set[str]  # which a retouch does not use, but the next whole build will


class Serving:
    """Takes the place of the loop in which MkDocs's server rebuilds. Only `Front` has threads.

    `select` tells the plugin which language's writer MkDocs's page events are for.
    """

    front: Front
    _sources: Sources
    _whole: _WholeBuild  # that is being served
    _newest: _WholeBuild  # which takes its place if MkDocs, too, is content with it

    def __init__(
        self, config: MkDocsConfig, workspace: Workspace, select: Callable[[Writer], None]
    ) -> None:
        self.workspace, self.lessons, self._select = workspace, Lessons(workspace), select
        self._data, self._folders = Data(), Path(config.site_dir)
        self._course: Course | None = None
        self._open_page: PageKey | None = None
        self._are_totals_due = True  # they are logged once every page has its real run
        self._is_warm_up_due = True

    def begin_whole_build(self, layout: Layout, config: MkDocsConfig) -> Course:
        """It is written to a new folder, so the last one is served until it is whole."""
        config.site_dir = tempfile.mkdtemp(dir=self._folders)
        if self._course is None:
            self._sources = Sources(layout, Path(config.config_file_path))
        self._sources.layout = layout
        return self._read(layout)

    def runs_for(self, course: Course) -> dict[Task, Run]:
        self.lessons.follow(course)
        runs = self.lessons.newest_runs()
        self.lessons.start_waiting()
        return runs

    def end_whole_build(self, writers: list[Writer]) -> None:
        course, folder = writers[0].course, Path(writers[0].config.site_dir)
        is_retouchable = all(map(can_retouch, writers))
        pages: dict[str, PageKey] = {}
        for writer in writers:
            for file in writer.files.documentation_pages():
                path = Path(file.abs_dest_path).relative_to(folder).as_posix()
                pages[path] = writer.edition.code, file.src_uri
        self._newest = _WholeBuild(
            folder=folder,
            pages=pages,
            writers=writers,
            written={w.edition.code: Written(w) for w in writers} if is_retouchable else None,
            site_wide=SiteWide.of(course),
            stamps=self._stamps_besides_texts(course.layout),
            stored_keys=set(self.workspace.store.used),
        )

    def attach(self, server: Any, config: MkDocsConfig) -> None:
        self.front, self._build = Front(server), server.builder
        for path in (config.docs_dir, config.config_file_path):
            server.unwatch(path)
        self._sources.follow(self.lessons.course)
        server._build_loop = lambda: self._loop(server)
        self._show_newest()

    def _loop(self, server: Any) -> None:
        def interrupt(*_: object) -> None:
            server._shutdown = True  # Python drops an exception that is raised within a finalizer
            raise KeyboardInterrupt

        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, interrupt)
        while not server._shutdown:
            started = time.monotonic()
            # MkDocs's own watcher still asks for the theme and the paths under `watch`.
            is_asked, server._want_rebuild = server._want_rebuild, False
            is_edited = self._sources.have_changed() or is_asked
            is_outdated = not is_edited and self._has_outdated_runs()
            looked = time.monotonic() - started
            if (is_edited or is_outdated) and not self.lessons.is_waiting:
                self.workspace.since = started
            has_results = not is_edited and any([self._note_opened(), self.lessons.advance()])
            if is_edited or ((is_outdated or has_results) and not self.front.failure):
                self._update(is_edited, must_be_whole=is_asked or bool(self.front.failure))
            else:
                self._tell_statuses()
                self._once_all_has_run()
                self.workspace.pool.wait(min(max(POLL_SECONDS, 3 * looked), 0.5))

    def _has_outdated_runs(self) -> bool:
        lessons = self.lessons
        has_changed = self._data.has_changed(lessons.traces.values(), lessons.course.inputs)
        return has_changed and lessons.drop_outdated()

    def _note_opened(self) -> bool:
        """Whether a page that was just opened may get a preview."""
        may_preview = False
        while not self.front.opened.empty():
            if key := self._whole.pages.get(self.front.opened.get()):
                self._open_page, self._is_warm_up_due = key, True
                may_preview |= self.lessons.open(key)
        return may_preview

    def _update(self, is_edited: bool, must_be_whole: bool) -> None:
        self._note_opened()
        try:
            is_done = not must_be_whole and self._retouch(is_edited)
        except Exception:  # the whole build will name the page and the cause
            log.debug("chilpan: the retouch failed", exc_info=True)
            is_done = False
        if not is_done:
            self._build_whole()
        self._are_totals_due |= self.lessons.is_waiting
        self._is_warm_up_due = True
        self._sources.follow(self.lessons.course)
        self._tell_statuses()

    def _retouch(self, is_edited: bool) -> bool:
        """Write the open page, then its language, then the others. False if that is not enough."""
        whole, layout = self._whole, self._whole.writers[0].course.layout
        if not whole.written or self._stamps_besides_texts(layout) != whole.stamps:
            return False
        course = self._read(layout)
        if is_edited:
            whole.writers[0].log.repeat_problems()
        elif self._sources.have_changed():  # so it may have read half a save
            return self._retouch(is_edited=True)
        if SiteWide.of(course) != whole.site_wide:
            return False
        self.lessons.follow(course)
        language, name = self._open_page or ("", "")
        rounds: list[tuple[str, list[str] | None]] = [(code, None) for code in whole.written]
        rounds.sort(key=lambda each: each[0] != language)
        if (language, name) in course.plans:
            rounds.insert(0, (language, [name]))
        for code, names in rounds:
            self._select(whole.written[code].writer)
            runs = self.lessons.newest_runs(is_glimpse_enough=names is not None)
            built = PageBuilder(course, code, runs, self.workspace.pool, names).pages
            if (changed := whole.written[code].retouch(course, built, self.front.writing)) is None:
                return False
            self._are_totals_due |= bool(changed)
            self._tell_statuses()
            self.lessons.start_waiting()
        pages = [page for writer in whole.writers for page in writer.pages.values()]
        tell_problems(course, pages, whole.writers[0].log)
        return True

    def _build_whole(self) -> None:
        with _logged_errors() as errors:
            try:
                self._build()
            except (Exception, SystemExit) as error:  # MkDocs aborts with one that is both
                log.debug("chilpan: the build failed", exc_info=True)
                cause = str(error).strip() or type(error).__name__
                if not any(cause in each for each in errors):
                    log.error("%s", cause)
                self.front.failure = "\n".join(errors)
            else:
                self.front.failure = ""
                self._show_newest()
        for folder in set(self._folders.iterdir()) - {self._whole.folder}:
            shutil.rmtree(folder, ignore_errors=True)

    def _show_newest(self) -> None:
        self._whole, self._are_totals_due = self._newest, True
        self.front.show(self._whole.folder)
        self._tell_statuses()

    def _tell_statuses(self) -> None:
        by_page = dict(self.lessons.statuses())
        statuses = {file: by_page[key] for file, key in self._whole.pages.items() if key in by_page}
        self.front.statuses = statuses
        self.front.tell_browsers()

    def _once_all_has_run(self) -> None:
        if self.lessons.is_waiting or self.front.failure:
            return
        if self._are_totals_due:
            self.workspace.store.prune(self._whole.stored_keys)
            self.workspace.tell_totals()
            self._are_totals_due = False
        if self._is_warm_up_due and not self.lessons.runner.is_busy:
            self.lessons.warm_up()
            self._is_warm_up_due = False

    def _read(self, layout: Layout) -> Course:
        self._course = read_course(layout, self.workspace, earlier=self._course)
        return self._course

    def _stamps_besides_texts(self, layout: Layout) -> Stamps:
        """Those of docs/ and the settings, with blanks for the files that a retouch reads anew."""
        stamps = self._sources.of_mkdocs
        return stamps | dict.fromkeys(layout.texts & stamps.keys(), ())


@contextlib.contextmanager
def _logged_errors() -> Iterator[list[str]]:
    """What MkDocs and its plugins log as errors within the block."""
    errors: list[str] = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(record.getMessage())  # type: ignore[method-assign]
    loggers = {logging.getLogger(name) for name in ("mkdocs", mkdocs.__name__)}
    for logger in loggers:
        logger.addHandler(handler)
    try:
        yield errors
    finally:
        for logger in loggers:
            logger.removeHandler(handler)
