"""Under `serve`, rebuilds when something that the last build looked at has changed."""

import os
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from chilpan.keep.files import stamp, walk
from chilpan.keep.inputs import Inputs, Probe
from chilpan.keep.project import EVERYTHING, Project
from chilpan.run.runs import Runs

POLL_SECONDS = 0.05
Stamps = dict[str, tuple[int, ...]]


def stamps(paths: Iterable[str]) -> Stamps:
    found: Stamps = {}
    for path in paths:
        try:
            found[path] = stamp(os.stat(path))
        except OSError:
            continue  # as for an editor that saves by renaming
    return found


def _docs(folder: Path) -> Stamps:
    """Without the swap and backup files that editors leave."""
    litter = ("~", "#", ".swp", ".swx", ".tmp", ".bak", "___jb_tmp___", "___jb_old___", "4913")
    return stamps(path for path in walk(folder) if not path.endswith(litter))


class Watcher:
    """MkDocs's own watcher looks twice a second, and fires for a lesson's own output."""

    def __init__(self, docs: Path) -> None:
        self.docs = docs
        self._lock = threading.Lock()
        self._armed = False
        self._changed_meanwhile: set[str] = set()

    def build_started(self) -> None:
        with self._lock:
            self._armed = False
            self._pages = _docs(self.docs)

    def build_settled(self, runs: Runs) -> None:
        inputs, answers, own = runs.inputs, dict[Probe, str](), set[str]()
        now = inputs.afresh()
        for task, run in runs.by_task.items():
            after_crash = () if run.trace.inputs else inputs.of_code(task.lesson, EVERYTHING)
            answers |= run.trace.inputs | {probe: now.answer(probe) for probe in after_crash}
            own |= run.trace.written
        # The modules' text is watched in place of the code that is reached.
        answers = {probe: answer for probe, answer in answers.items() if probe.kind != "code"}
        # What the lesson changed itself counts from now, or builds would never end. Native code
        # writes unseen, so a change during two builds in a row starts no third.
        changed = now.changed(answers)
        for probe in changed:
            if probe.name in self._changed_meanwhile | own or probe.kind == "folder":
                answers[probe] = now.answer(probe)
        with self._lock:
            self._inputs, self._answers = inputs, answers
            self._changed_meanwhile = {probe.name for probe in changed}
            self._modules = dict(inputs.project.found)
            written = {str(inputs.folders.root / path) for path in own}
            self._pages = {path: was for path, was in self._pages.items() if path not in written}
            self._pages |= {path: it for path, it in _docs(self.docs).items() if path in written}
            self._files: Stamps = {}
            self._armed = True

    def attach(self, server: Any, watched: str) -> None:
        server.unwatch(watched)
        server.build_delay = 0.03
        threading.Thread(target=self._watch, args=[server], daemon=True).start()

    def _watch(self, server: Any) -> None:
        while not server._shutdown:
            started = time.monotonic()
            with self._lock:
                if self._armed and self._changed():
                    self._armed = False
                    with server._rebuild_cond:
                        server._want_rebuild = True
                        server._rebuild_cond.notify_all()
            time.sleep(max(POLL_SECONDS, 3 * (time.monotonic() - started)))

    def _changed(self) -> bool:
        if _docs(self.docs) != self._pages:
            return True
        folders = self._inputs.folders
        now = Inputs(folders, self._inputs.environ, Project(folders.root))
        kinds = ("file", "folder", "exists")
        read = (str(folders.root / probe.name) for probe in self._answers if probe.kind in kinds)
        files = stamps([*walk(now.folders.root, {str(now.folders.site), str(self.docs)}), *read])
        if files == self._files:
            return False
        self._files = files
        texts = ((now.project.module(name), was) for name, was in self._modules.items())
        return any(getattr(a, "text", None) != getattr(b, "text", None) for a, b in texts) or bool(
            now.why_stale(self._answers)
        )
