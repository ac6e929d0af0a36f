"""Under `serve`, rebuilds when something that the last build looked at has changed."""

import contextlib
import functools
import itertools
import logging
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from chilpan.code.project import EVERYTHING, Project
from chilpan.read.page import Page
from chilpan.run.outdated import is_outdated
from chilpan.run.preview import LastBuild
from chilpan.run.runs import Runs
from chilpan.run.supervisor import CANCELLED
from chilpan.store.files import Stamps, stamps, walk_folders
from chilpan.store.inputs import Inputs, Probe

log = logging.getLogger("mkdocs.plugins.chilpan")
POLL_SECONDS = 0.05
DATA_FILES_PER_POLL = 2000  # so that many of them do not delay a look at the pages and lessons
_EDITORS_LITTER = ("~", "#", ".swp", ".swx", ".tmp", ".bak", "___jb_tmp___", "___jb_old___", "4913")


class Cancelled(BaseException):
    """Ends a build whose work an edit has outdated. MkDocs would report an Exception."""


@dataclass(frozen=True)
class _Built:
    """What a build saw."""

    inputs: Inputs
    sources: Stamps  # the files of docs/ and of the configuration
    answers: dict[Probe, str]

    def paths(self) -> Iterator[str]:
        """All whose change could matter, folders included, as they tell of new files."""
        root, files = self.inputs.folders.root, self.inputs.afresh().files
        yield from (*self.sources, *files.folders)
        yield from (str(root / path) for path in self.inputs.project.sources)
        for kind, name, _ in self.answers:
            if kind == "named":
                yield from (str(root / path) for path in files.named_by(name))
            elif kind not in ("env", "packages"):
                yield str(root / os.path.expanduser(name))


class Watcher:
    """Polls a build's inputs and asks for a rebuild.

    It replaces MkDocs's watcher, which is slower and fires for a lesson's own output.
    """

    def __init__(self, docs: Path, config_file: Path) -> None:
        self.docs, self.config_file = docs, config_file
        self._built: _Built | None = None  # None while a build is under way or wanted
        self._sources: Stamps = {}  # as the latest build found them
        self._config: Stamps = {}
        self._runs: Runs | None = None  # of the latest build that came as far as running lessons
        self._has_run = False  # whether that is the build under way
        self._last_build: LastBuild | None = None
        self._after_reload: Callable[[], bool] | None = None
        self._is_due = False  # whether something changed during the build itself
        self._changed_meanwhile: set[str] = set()  # the names of probes that did, last time
        self._seen: Stamps = {}  # of all that is watched
        self._often: list[str] = []  # the paths that every poll looks at
        self._in_turn: Iterator[str] = iter([])  # the others, a share of them for each poll
        self._lock = threading.RLock()
        self._server: Any = None
        self._pause = POLL_SECONDS  # longer where there is much to look at

    @property
    def wants_build(self) -> bool:
        return self._built is None

    def stamps_besides(self, texts: set[str]) -> Stamps:
        """The stamps of mkdocs.yml and docs/ as this build began.

        Those of `texts` are blank, so that editing one changes nothing here.
        """
        blanks: Stamps = dict.fromkeys(texts & self._sources.keys(), ())
        return self._sources | blanks | self._config

    def build_started(self) -> None:
        with self._lock:
            self._built, self._after_reload, self._has_run = None, None, False
            self._sources, self._config = self._source_stamps(), stamps([str(self.config_file)])

    def guard(self, runs: Runs, pages: Iterable[Page]) -> None:
        """Have these runs give previews, and end when an edit outdates them."""
        self._runs, self._has_run = runs, True
        runs.is_outdated = functools.partial(is_outdated, runs.inputs.project, pages)
        runs.last_build = self._last_build

    def lessons_ran(self, runs: Runs) -> None:
        """Watch all that they looked at. Raises Cancelled if an edit ended one of them."""
        if self._server and any(run is CANCELLED for run in runs.by_task.values()):
            raise Cancelled
        inputs, answers, own = runs.inputs, dict[Probe, str](), set[str]()
        for task, run in runs.by_task.items():
            after_crash = () if run.trace.inputs else inputs.of_code(task.lesson, EVERYTHING)
            answers |= run.trace.inputs | {probe: inputs.answer(probe) for probe in after_crash}
            own |= run.trace.written
        # The modules' text is watched in place of the code that is reached.
        answers = {probe: answer for probe, answer in answers.items() if probe.kind != "code"}
        self._accept_written({str(inputs.folders.root / path) for path in own})
        self._watch_from_now(_Built(inputs, self._sources, answers), own)

    def build_ended(self, runs: Runs, after_reload: Callable[[], bool] | None = None) -> None:
        """Unless another edit comes first, the watcher's thread then calls `after_reload`.

        No build starts meanwhile, and one follows if it returns False.
        """
        self._last_build = LastBuild(runs.inputs.project, runs.by_task)
        self._after_reload = after_reload or (lambda: True)

    def build_failed(self) -> None:
        """Go on watching, so that saving a fix builds again."""
        if self._runs and self._has_run:
            self.lessons_ran(self._runs)
        elif self._runs:  # then the fault lies in the settings or in docs/
            inputs = replace(self._runs.inputs, project=Project(self._runs.inputs.folders.root))
            self._watch_from_now(_Built(inputs, self._sources, {}), set())

    def _accept_written(self, paths: set[str]) -> None:
        """What a lesson saved in docs/ is no edit."""
        now = self._source_stamps() if paths else {}
        others = {path: was for path, was in self._sources.items() if path not in paths}
        self._sources = others | {path: now[path] for path in paths & now.keys()}

    def _watch_from_now(self, built: _Built, own: set[str]) -> None:
        seen, answers, now = stamps(built.paths()), built.answers, built.inputs.afresh()
        # What the lesson changed itself counts from now, or builds would never end. Native code
        # writes unseen, so a change during two builds in a row starts no third.
        changed = now.changed(answers)
        for probe in changed:
            if probe.name in self._changed_meanwhile | own or probe.kind == "folder":
                answers[probe] = now.answer(probe)
        self._changed_meanwhile = {probe.name for probe in changed}
        with self._lock:
            self._built, self._seen = built, seen
            self._is_due = bool(now.why_stale(answers)) or self._is_edited(built)
            self._often = [
                p for p in seen if p.endswith((".md", ".py", ".yml")) or p in now.files.folders
            ]
            self._in_turn = itertools.cycle(seen.keys() - set(self._often))

    def attach(self, server: Any, watched: str) -> None:
        self._server, server.build_delay = server, 0.03
        server.unwatch(watched)
        threading.Thread(target=self._watch, args=[server], daemon=True).start()

    def _watch(self, server: Any) -> None:
        while not server._shutdown:
            with self._lock:
                if self._built and self._needs_build(self._built):
                    self._built = None
                    with server._rebuild_cond:
                        server._want_rebuild = True
                        server._rebuild_cond.notify_all()
            time.sleep(self._pause)

    def _needs_build(self, built: _Built) -> bool:
        try:
            started = time.monotonic()
            if self._has_changed(built):
                return True
            self._pause = max(POLL_SECONDS, min(0.5, 3 * (time.monotonic() - started)))
            after_reload, self._after_reload = self._after_reload, None
            return bool(after_reload and not (after_reload() and self._confirm_previews(built)))
        except (Exception, Cancelled):  # this thread must live on; a build reports what lasts
            log.debug("chilpan: the watcher met an error", exc_info=True)
            return True

    def _confirm_previews(self, built: _Built) -> bool:
        """Whether the last build's previews were right, and no other edit came meanwhile."""

        def is_unwanted() -> bool:
            if self._server._shutdown or self._server._want_rebuild:
                return True
            # The stamps come first, as they cost far less.
            is_touched = not stamps(self._often).items() <= self._seen.items()
            return is_touched and self._is_edited(built)

        if (runs := self._runs) and runs.unconfirmed:
            if not runs.confirm(is_unwanted):
                return False
            self.lessons_ran(runs)
        return True

    def _has_changed(self, built: _Built) -> bool:
        count = min(DATA_FILES_PER_POLL, len(self._seen) - len(self._often))
        now = stamps([*self._often, *itertools.islice(self._in_turn, count)])
        if self._is_due or now.items() <= self._seen.items():
            return self._is_due
        self._seen |= now
        return self._is_edited(built) or bool(built.inputs.afresh().why_stale(built.answers))

    def _is_edited(self, built: _Built) -> bool:
        now, then = Project(built.inputs.folders.root), built.inputs.project
        try:
            return self._source_stamps() != built.sources or any(
                now.text_of(name) != then.text_of(name) for name in list(then.found)
            )
        except OSError:  # a module is being saved
            return True

    def _source_stamps(self) -> Stamps:
        paths = [path for _, paths in walk_folders(self.docs) for path in paths]
        paths += _inherited(self.config_file)
        return stamps(path for path in paths if not path.endswith(_EDITORS_LITTER))


def _inherited(file: Path) -> list[str]:
    """The files that mkdocs.yml inherits from, which MkDocs does not watch."""
    found: list[str] = []
    with contextlib.suppress(OSError, KeyError, TypeError, yaml.YAMLError):  # a build reports these
        while b"INHERIT" in (text := file.read_bytes()):
            file = file.parent / yaml.load(text, yaml.BaseLoader)["INHERIT"]
            if str(file) in found:
                break
            found.append(str(file))
    return found
