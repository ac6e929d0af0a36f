"""One build's results: kept ones where they hold, computed ones where they do not."""

import logging
import time
from pathlib import Path

from chilpan.keep.inputs import Inputs
from chilpan.keep.store import Store
from chilpan.model import Problem, Request, Result, digest
from chilpan.run.pool import Pool

log = logging.getLogger("mkdocs.plugins.chilpan")
PROGRESS_SECONDS = 5


class Results:
    def __init__(self, inputs: Inputs, remembered: dict[Request, Result]) -> None:
        self.inputs, self.store = inputs, Store(inputs.folders.cache)
        self.remembered = remembered  # the last build's, to spare a server the disk
        self.settled: dict[Request, Result] = {}
        self.wanted: dict[Request, bytes] = {}
        self.ran = 0

    def ask(self, request: Request, figure: bytes) -> Result | None:
        if request not in self.settled and request not in self.wanted:
            result = self.remembered.get(request)
            if result is None or result.failure:
                result = self.store.load(digest(request))
            if why := self.inputs.changed(result.inputs) if result else "it is new":
                log.debug("chilpan: running %s, as %s", _short(request), why)
                self.wanted[request] = figure
            elif result:
                self.settled[request] = result
        return self.settled.get(request)

    def compute(self, pool: Pool, folder: Path, timeout: float) -> None:
        wanted, self.wanted = self.wanted, {}
        lessons = list(dict.fromkeys(request.module for request in wanted))
        if not self.ran:
            log.info("chilpan: running %s", ", ".join(lessons[:5]) + ", …" * (len(lessons) > 5))
        reported = time.monotonic()
        for done, (request, result) in enumerate(pool.run(wanted, self.inputs, folder, timeout), 1):
            self.ran += 1
            self.settled[request] = result
            for call in result.computed:
                log.debug("chilpan: computed %s", call)
            if not result.failure:
                self.store.save(digest(request), result)
            if time.monotonic() - reported > PROGRESS_SECONDS:
                reported = time.monotonic()
                log.info("chilpan: %d of %d, %s", done, len(wanted), _short(request))

    @property
    def keys(self) -> set[str]:
        return {key for request, r in self.settled.items() for key in (digest(request), *r.kept)}

    @property
    def notes(self) -> list[Problem]:
        found = []
        for request, result in self.settled.items():
            for note in result.notes:
                if module := self.inputs.project.module(note.module or request.module):
                    found.append(Problem(module.path, module.line(note.anchor) or 1, note.message))
        return list(dict.fromkeys(found))


def _short(request: Request) -> str:
    subject = request.details[0] if request.action in ("doctest", "exercise") else request.code
    return f"{request.module}: {request.action} {subject}".strip()[:100]
