"""Under `serve`, rebuilds when something that the last build looked at has changed."""

import os
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from chilpan.course.course import Course
from chilpan.keep.files import stamp, walk
from chilpan.keep.inputs import Inputs
from chilpan.keep.project import EVERYTHING
from chilpan.model import Probe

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

    def __init__(self, course: Course, docs: Path) -> None:
        self.course, self.docs = course, docs
        self._lock = threading.Lock()
        self._armed = False

    def build_started(self) -> None:
        with self._lock:
            self._armed = False
            self._pages = _docs(self.docs)

    def build_settled(self) -> None:
        inputs = self.course.inputs
        now = Inputs(inputs.folders, inputs.environ)
        answers: dict[Probe, str] = {}
        for request, result in self.course.results.settled.items():
            answers |= result.inputs or now.of_code(request.module, EVERYTHING)  # after a crash
        for kind, name in list(answers):
            if kind == "code":  # the modules' text is watched instead
                del answers[kind, name]
            # What the lesson itself may have changed counts from now, or builds would never end.
            elif kind in ("folder", "exists", "made") or (kind == "file" and now.output_mark(name)):
                answers[kind, name] = now.answer((kind, name))
        with self._lock:
            self._answers, self._modules = answers, dict(inputs.project.found)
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
        inputs = self.course.inputs
        now = Inputs(inputs.folders, inputs.environ)
        saved = {path for path, _ in _docs(self.docs).items() ^ self._pages.items()}
        if not all(now.is_output(os.path.relpath(path, now.folders.root)) for path in saved):
            return True
        read = (
            str(now.folders.root / name)
            for kind, name in self._answers
            if kind in ("file", "folder", "exists")
        )
        files = stamps([*walk(now.folders.root, {str(now.folders.site), str(self.docs)}), *read])
        if files == self._files:
            return False
        self._files = files
        texts = ((now.project.module(name), was) for name, was in self._modules.items())
        return any(getattr(a, "text", None) != getattr(b, "text", None) for a, b in texts) or bool(
            now.changed(self._answers)
        )
