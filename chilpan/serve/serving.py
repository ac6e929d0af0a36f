"""What `serve` does after an edit: a retouch where that is enough, and else a whole build."""

import contextlib
import functools
import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from chilpan.build import report
from chilpan.build.course import Site, read_site
from chilpan.build.results import run_lessons, translate_results
from chilpan.plugin.layout import Layout
from chilpan.plugin.writer import Writer
from chilpan.serve.retouch import SiteWide, Written, can_retouch
from chilpan.serve.turns import Turns
from chilpan.serve.watch import Cancelled, Watcher
from chilpan.store.files import Stamps

log = logging.getLogger("mkdocs.plugins.chilpan")


@dataclass(frozen=True)
class _WholeBuild:
    """The last whole build, and what must stay unchanged for a retouch of it."""

    layout: Layout
    written: dict[str, Written]  # by language
    site_wide: SiteWide
    texts: set[str]  # the paths of the files that may be edited
    stamps: Stamps
    stored_keys: set[str]  # which a retouch does not use, but the next whole build will


class Serving:
    """Stands between MkDocs's server and its builds.

    `select` tells the plugin which language's writer MkDocs's page events are for.
    """

    def __init__(self, watcher: Watcher, select: Callable[[Writer], None]) -> None:
        self.watcher, self._select, self._turns = watcher, select, Turns()
        self._whole: _WholeBuild | None = None  # None if the next build must be whole
        self._codes: list[str] = []
        self._told: set[tuple[int, str]] = set()  # since the last whole build began

    def whole_build_ended(self, site: Site, writers: list[Writer]) -> None:
        self._codes, self._told, texts = site.languages.codes, site.told, site.layout.texts
        if all(map(can_retouch, writers)):
            self._whole = _WholeBuild(
                layout=site.layout,
                written={writer.edition.code: Written(writer) for writer in writers},
                site_wide=SiteWide.of(site),
                texts=texts,
                stamps=self.watcher.stamps_besides(texts),
                stored_keys=set(site.runs.store.used),
            )
        self.watcher.build_ended(site.runs)

    def attach(self, server: Any, watched: str) -> None:
        def answer(environ: dict[str, Any], start_response: Any) -> Any:
            path = environ["PATH_INFO"]
            if path.startswith("/livereload/"):
                return server.serve_request(environ, start_response)
            folder = path.removeprefix(server.mount_path).partition("/")[0]
            code = folder if folder in self._codes[1:] else self._codes[0]
            with self._turns.request(code, is_page=path.endswith(("/", ".html"))):
                return server.serve_request(environ, start_response)

        server.builder = functools.partial(self._rebuild, server.builder)
        server.set_app(answer)
        self.watcher.attach(server, watched)

    def _rebuild(self, build_whole: Callable[[], None]) -> None:
        # MkDocs's own watcher asks too: for mkdocs.yml, the theme and the paths under `watch`.
        may_retouch = self.watcher.wants_build
        while True:
            with contextlib.suppress(Cancelled):
                self.watcher.build_started()
                if not (may_retouch and self._try_retouch(self._before_reload)):
                    self._build_whole(build_whole)
                return

    def _build_whole(self, build_whole: Callable[[], None]) -> None:
        self._whole = None
        self._turns.release(self._codes)  # MkDocs holds every request until a build has ended
        self.watcher.build_started()  # anew, as a retouch may have run the lessons
        try:
            build_whole()
        except Exception:
            self.watcher.build_failed()
            raise

    def _try_retouch(self, part: Callable[[_WholeBuild], bool]) -> bool:
        """Whether this part of a retouch was done. If not, the next build is a whole one."""
        try:
            if self._whole and part(self._whole):
                return True
        except Exception as error:  # the whole build names its page
            log.info("chilpan: building the whole site, after %s", type(error).__name__)
            log.debug("chilpan: the retouch failed", exc_info=True)
        self._whole = None
        return False

    def _before_reload(self, whole: _WholeBuild) -> bool:
        """Run the lessons, and write the languages that are being read."""
        if self.watcher.stamps_besides(whole.texts) != whole.stamps:
            return False
        site = read_site(whole.layout)
        if SiteWide.of(site) != whole.site_wide:
            return False
        # A note is told once. Our warnings and errors are told for as long as they last.
        site.told.update(each for each in self._told if each[0] == logging.INFO)
        self._told = site.told
        run_lessons(site, self.watcher)
        if self.watcher.stamps_besides(whole.texts) != whole.stamps:  # a lesson wrote in docs/
            return False
        self._turns.hold(self._codes)
        if not self._write(site, whole, self._turns.being_read()):
            return False
        rest = functools.partial(self._after_reload, site)
        self.watcher.build_ended(site.runs, functools.partial(self._try_retouch, rest))
        return True

    def _after_reload(self, site: Site, whole: _WholeBuild) -> bool:
        """All that the reader need not wait for. The watcher's thread does it."""
        if not self._write(site, whole, self._turns.behind):
            return False
        site.runs.warm_up()
        if not report.tell_problems(site):
            site.runs.prune(whole.stored_keys)
        report.summarize(site)
        return True

    def _write(self, site: Site, whole: _WholeBuild, codes: list[str]) -> bool:
        translate_results(site, codes)
        for written in (whole.written[code] for code in codes):
            self._select(written.writer)
            if not written.retouch(site):
                return False
        self._turns.release(codes)
        return True
