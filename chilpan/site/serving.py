"""What `serve` does after an edit: a retouch where that is enough, and else a whole build."""

import contextlib
import logging
from collections.abc import Callable
from typing import Any

from chilpan.run.fill import fill_pages
from chilpan.run.wording import translate_pages
from chilpan.site import report
from chilpan.site.reading import Site, read_site
from chilpan.site.retouch import Written, can_retouch, shared_by_pages
from chilpan.site.turns import Turns
from chilpan.site.watch import Cancelled, Watcher
from chilpan.site.writer import Writer

log = logging.getLogger("mkdocs.plugins.chilpan")


def run_lessons(site: Site, watcher: Watcher | None) -> None:
    """Fill the site's pages. Raises Cancelled if, under `serve`, an edit outdates a run."""
    editions = list(site.editions.values())
    if watcher:
        watcher.guard(site.runs, {page for each in editions for page in each.pages.values()})
    site.filled.update(fill_pages(editions, site.runs, site.withheld))
    if watcher:
        watcher.build_settled(site.runs)


def translate_results(site: Site, codes: list[str]) -> None:
    editions = [site.editions[code] for code in codes]
    site.filled.update(translate_pages(editions, site.filled, site.runs))


class Serving:
    """Stands between MkDocs's server and its builds.

    `select` tells the plugin which language's writer MkDocs's page events are for.
    """

    def __init__(self, watcher: Watcher, select: Callable[[Writer], None]) -> None:
        self.watcher, self._select, self._turns = watcher, select, Turns()
        self._written: dict[str, Written] = {}  # empty if the next build must be whole

    def whole_build_ended(self, site: Site, writers: list[Writer]) -> None:
        self._layout, self._shared = site.layout, shared_by_pages(site)
        self._notes = site.told
        self._stored_keys = set(site.runs.store.used)
        if all(map(can_retouch, writers)):
            self._written = {writer.edition.code: Written(writer) for writer in writers}
        self.watcher.whole_build_ended(site.runs)

    def attach(self, server: Any, watched: str) -> None:
        build_whole = server.builder

        def rebuild() -> None:
            while True:
                with contextlib.suppress(Cancelled):
                    if not self._may_fail(self._retouch):
                        self._turns.release(self._turns.behind)  # MkDocs now holds every request
                        build_whole()
                    return

        def answer(environ: dict[str, Any], start_response: Any) -> Any:
            path = environ["PATH_INFO"]
            if path.startswith("/livereload/"):
                return server.serve_request(environ, start_response)
            folder = path.removeprefix(server.mount_path).partition("/")[0]
            codes = self._layout.languages.codes
            code = folder if folder in codes[1:] else codes[0]
            with self._turns.request(code, is_page=path.endswith(("/", ".html"))):
                return server.serve_request(environ, start_response)

        server.builder = rebuild
        server.set_app(answer)
        self.watcher.attach(server, watched)

    def _may_fail(self, step: Callable[[], bool]) -> bool:
        """Whether the step succeeded. If not, a whole build follows, and reports any error."""
        try:
            if step():
                return True
        except Exception:
            log.debug("chilpan: the site could not be retouched", exc_info=True)
        self._written = {}
        return False

    def _retouch(self) -> bool:
        watcher = self.watcher
        if not (self._written and watcher.has_asked):  # or else MkDocs's own watcher did
            return False
        watcher.build_started()
        if not watcher.only_text_changed():
            return False
        site = read_site(self._layout)
        if shared_by_pages(site) != self._shared:
            return False
        # Warnings and errors are told again for as long as they last, but notes only once.
        site.told.update(each for each in self._notes if each[0] == logging.INFO)
        self._notes = site.told
        run_lessons(site, watcher)
        # A lesson may have saved a file in docs/.
        if not (watcher.only_text_changed() and self._write(site, self._turns.hold(site.editions))):
            return False
        watcher.build_ended(site.runs, then=lambda: self._may_fail(lambda: self._finish(site)))
        return True

    def _write(self, site: Site, codes: list[str]) -> bool:
        translate_results(site, codes)
        for written in (self._written[code] for code in codes):
            self._select(written.writer)
            if not written.retouch(site):
                return False
        self._turns.release(codes)
        return True

    def _finish(self, site: Site) -> bool:
        """All that the reader need not wait for."""
        if not self._write(site, self._turns.behind):
            return False
        site.runs.warm_up()
        if not report.tell_problems(site):
            site.runs.prune(self._stored_keys)
        report.summarize(site)
        return True
