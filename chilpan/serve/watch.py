"""Notices saved files by polling their stamps. MkDocs's own watcher takes up to half a second."""

import contextlib
import itertools
import math
import os
import time
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

import yaml

from chilpan.build.course import Course
from chilpan.build.layout import Layout, chapters_among
from chilpan.build.runtime import LOCK_FILE
from chilpan.store.files import TICK_SECONDS, Stamps, stamps, walk, walk_folders
from chilpan.store.frozen import FrozenEntry
from chilpan.store.inputs import Inputs, Probe
from chilpan.store.trace import Trace

FILES_PER_LOOK = 2000  # so that many data files do not delay a look at the pages and lessons
SETTLING_SECONDS = 0.015  # an editor may write a file in parts
EMPTIED_SECONDS = 0.3  # and may first empty it
_EDITORS_LITTER = ("~", "#", ".swp", ".swx", ".tmp", ".bak", "___jb_tmp___", "___jb_old___", "4913")


class Sources:
    """The files that a pass reads: docs/, the notebooks, the settings and the project's modules."""

    def __init__(self, layout: Layout, config_file: Path) -> None:
        self.layout, self.config_file = layout, config_file
        self._chapters = _Chapters()
        self.of_mkdocs = self._look()  # as the latest pass found docs/ and the settings
        self._others: Stamps = {}

    def follow(self, course: Course) -> None:
        """A file that is new here counts as changed, since the pass may have missed a save."""
        project, lessons = course.inputs.project, {p.page.lesson for p, _ in course.plans.values()}
        paths = [path for name in lessons if name for path in project.paths_for(name)]
        paths += [*project.sources, os.path.join(course.layout.pyodide, LOCK_FILE)]
        paths += [path for chapter in course.chapters.values() for path in chapter.looked_at]
        paths += [FrozenEntry(project.root, name).path for _, name in course.plans]
        paths += [path for frozen in course.frozen.values() for path in frozen.looked_at]
        watched = (str(course.layout.root / path) for path in paths)
        self._others = {path: self._others.get(path, (0,)) for path in watched}

    def have_changed(self) -> bool:
        """Since the last call. It returns once the files are at rest."""
        seen = before = self.of_mkdocs, self._others
        while (now := (self._look(), stamps(self._others))) != seen:
            news = (now[0] | now[1]).items() - (seen[0] | seen[1]).items()
            is_emptied = any(stamp[1:2] == (0,) for _, stamp in news)  # its size
            time.sleep(EMPTIED_SECONDS if is_emptied else SETTLING_SECONDS)
            if seen is not before:  # a lesson may write here without a pause
                break
            seen = now
        self.of_mkdocs, self._others = now
        return now != before

    def _look(self) -> Stamps:
        paths = [*self._chapters.now(self.layout), *walk(self.layout.docs)]
        paths += [str(self.config_file), *_inherited(self.config_file)]
        return stamps(path for path in paths if not path.endswith(_EDITORS_LITTER))


class _Chapters:
    """Finding them takes a walk through all the data, so that waits until a folder changes."""

    def __init__(self) -> None:
        self._settings: object = None
        self._folders: Stamps = {}
        self._paths: list[str] = []
        self._recheck_at = math.inf  # a stamp misses a second change within its tick

    def now(self, layout: Layout) -> list[str]:
        if not layout.notebooks:
            return []
        settings = layout.root, layout.notebooks, layout.site_dir
        if settings != self._settings or stamps(self._folders) != self._folders:
            self._walk(layout)
            self._settings, self._recheck_at = settings, time.monotonic() + TICK_SECONDS
        elif time.monotonic() > self._recheck_at:
            before, self._recheck_at = self._folders, math.inf
            self._walk(layout)
            if self._folders != before:  # one changed during this very walk
                self._recheck_at = time.monotonic() + TICK_SECONDS
        return self._paths

    def _walk(self, layout: Layout) -> None:
        listing = dict(walk_folders(layout.root, skip={str(layout.site_dir)}))
        files = itertools.chain.from_iterable(listing.values())
        self._paths = [*map(str, chapters_among(files, layout.root, layout.notebooks))]
        self._folders = stamps(listing)


class Data:
    """The files that runs have consulted, and the project's folders, which tell of new files."""

    def __init__(self) -> None:
        self._sizes: list[tuple[Trace, int]] = []
        self._seen: Stamps = {}
        self._in_turn: Iterator[str] = iter([])

    def has_changed(self, traces: Collection[Trace], inputs: Inputs) -> bool:
        """Since the last call. A new or longer trace counts, as its files were not watched yet."""
        sizes = [(trace, len(trace.inputs)) for trace in traces]
        batch = itertools.islice(self._in_turn, min(FILES_PER_LOOK, len(self._seen)))
        if sizes == self._sizes and stamps(batch).items() <= self._seen.items():
            return False
        probes = set[Probe]().union(*(trace.inputs for trace in traces))
        self._sizes, self._seen = sizes, stamps(_paths(probes, inputs.afresh()))
        self._in_turn = itertools.cycle(self._seen)
        return True


def _paths(probes: Iterable[Probe], inputs: Inputs) -> Iterator[str]:
    yield from inputs.files.folders
    for probe in probes:
        names = inputs.files_behind(probe, ())
        if probe.kind in ("folder", "settings"):
            names = {os.path.expanduser(probe.name)}
        elif probe.kind == "module" and (module := inputs.project.module(probe.name)):
            names = {module.path}
        yield from (str(inputs.folders.root / name) for name in names)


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
