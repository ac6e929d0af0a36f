"""Under `serve`, rebuilds when something that the last build looked at has changed."""

import contextlib
import functools
import itertools
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from chilpan.keep.files import Stamps, stamps, walk_folders
from chilpan.keep.inputs import Inputs, Probe
from chilpan.keep.project import EVERYTHING, Project
from chilpan.read.page import Page
from chilpan.run.outdated import is_outdated
from chilpan.run.preview import LastBuild
from chilpan.run.runs import Runs
from chilpan.run.supervisor import CANCELLED
from chilpan.translate.labels import LABELS_FILE
from chilpan.translate.record import RECORD_FILE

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
            named = (
                files.named_by(name)
                if kind == "named"
                else [name] * (kind not in ("env", "packages"))
            )
            yield from (str(root / path) for path in named)


class Watcher:
    """Polls a build's inputs and asks for a rebuild.

    It replaces MkDocs's watcher, which is slower and fires for a lesson's own output.
    """

    def __init__(self, docs: Path, config_file: Path) -> None:
        self.docs, self.config_file = docs, config_file
        self._built: _Built | None = None  # None while a build is under way or wanted
        self._last_build: LastBuild | None = None
        self._afterwards: Callable[[], bool] | None = None
        self._changed_meanwhile: set[str] = set()
        self._lock = threading.RLock()
        self._server: Any = None
        self._pause = POLL_SECONDS  # longer where there is much to look at

    @property
    def has_asked(self) -> bool:
        """For the build that is about to start."""
        return self._built is None

    def build_started(self) -> None:
        with self._lock:
            self._built, self._afterwards, self._sources = None, None, self._source_stamps()
            self._config = stamps([str(self.config_file)])

    def guard(self, runs: Runs, pages: Iterable[Page]) -> None:
        """Have these runs give previews, and end when an edit outdates them."""
        runs.is_outdated = functools.partial(is_outdated, runs.inputs.project, pages)
        runs.last_build = self._last_build

    def only_text_changed(self) -> bool:
        """Whether, since the last whole build, docs/ had only edits to pages and translations."""
        return self._besides_text() == self._at_whole_build

    def _besides_text(self) -> Stamps:
        texts = (".md", LABELS_FILE, RECORD_FILE)
        sources = {path: () if path.endswith(texts) else it for path, it in self._sources.items()}
        return sources | self._config

    def whole_build_ended(self, runs: Runs) -> None:
        self._at_whole_build = self._besides_text()
        self.build_ended(runs, then=lambda: True)

    def build_ended(self, runs: Runs, then: Callable[[], bool]) -> None:
        """`then` is called unless another edit comes first. If it gives False, a build follows."""
        self._last_build = LastBuild(runs.inputs.project, runs.by_task)
        self._afterwards = lambda: then() and self._confirm(runs)

    def build_settled(self, runs: Runs) -> None:
        if self._server and any(run is CANCELLED for run in runs.by_task.values()):
            raise Cancelled
        inputs, answers, own = runs.inputs, dict[Probe, str](), set[str]()
        for task, run in runs.by_task.items():
            after_crash = () if run.trace.inputs else inputs.of_code(task.lesson, EVERYTHING)
            answers |= run.trace.inputs | {probe: inputs.answer(probe) for probe in after_crash}
            own |= run.trace.written
        # The modules' text is watched in place of the code that is reached.
        answers = {probe: answer for probe, answer in answers.items() if probe.kind != "code"}
        if written := {str(inputs.folders.root / path) for path in own}:
            others = {path: was for path, was in self._sources.items() if path not in written}
            self._sources = others | {
                p: it for p, it in self._source_stamps().items() if p in written
            }
        built = _Built(inputs, self._sources, answers)
        seen = stamps(built.paths())
        # What the lesson changed itself counts from now, or builds would never end. Native code
        # writes unseen, so a change during two builds in a row starts no third.
        changed = (now := inputs.afresh()).changed(answers)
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
        started = time.monotonic()
        if self._has_changed(built):
            return True
        self._pause = max(POLL_SECONDS, min(0.5, 3 * (time.monotonic() - started)))
        if afterwards := self._afterwards:
            self._afterwards = None
            return not afterwards()
        return False

    def _confirm(self, runs: Runs) -> bool:
        """Whether the last build's previews were right, and no other edit came meanwhile."""
        server, built = self._server, self._built
        if not (runs.unconfirmed and server and built):
            return True
        if not runs.confirm(
            lambda: server._shutdown or server._want_rebuild or self._is_saved(built)
        ):
            return False
        self.build_settled(runs)
        return True

    def _is_saved(self, built: _Built) -> bool:
        """As `_is_edited`, but cheap enough to ask often while lessons run."""
        return not stamps(self._often).items() <= self._seen.items() and self._is_edited(built)

    def _has_changed(self, built: _Built) -> bool:
        count = min(DATA_FILES_PER_POLL, len(self._seen) - len(self._often))
        now = stamps([*self._often, *itertools.islice(self._in_turn, count)])
        if self._is_due or now.items() <= self._seen.items():
            return self._is_due
        self._seen |= now
        return self._is_edited(built) or bool(built.inputs.afresh().why_stale(built.answers))

    def _is_edited(self, built: _Built) -> bool:
        now, then = Project(built.inputs.folders.root), built.inputs.project
        return self._source_stamps() != built.sources or any(
            now.text_of(name) != then.text_of(name) for name in list(then.found)
        )

    def _source_stamps(self) -> Stamps:
        paths = [path for _, paths in walk_folders(self.docs) for path in paths]
        file = self.config_file  # which MkDocs watches, but not those that it inherits from
        with contextlib.suppress(OSError, KeyError, TypeError, yaml.YAMLError):
            while str(file := file.parent / _parent_of(file.read_bytes())) not in paths:
                paths.append(str(file))
        return stamps(path for path in paths if not path.endswith(_EDITORS_LITTER))


def _parent_of(config: bytes) -> str:
    settings = yaml.load(config, yaml.BaseLoader) if b"INHERIT" in config else {}
    return settings["INHERIT"]
