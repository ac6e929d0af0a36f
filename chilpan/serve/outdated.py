"""Which runs a change has outdated, be they finished or under way.

A lesson may change its own inputs, and must not then run for ever. Where Python saw the writing,
the change is the lesson's. Where nobody did, it is taken for the author's a few times in a row.
"""

import logging
from collections import Counter
from collections.abc import Collection, Mapping

from chilpan.run.job import Task
from chilpan.store.inputs import Inputs, Probe
from chilpan.store.trace import Trace

log = logging.getLogger("mkdocs.plugins.chilpan")
_MAX_RESTARTS = 5
_EDITED_BY_HAND = (".csv", ".tsv", ".txt", ".json", ".xlsx", ".yml", ".yaml")


class Outdated:
    def __init__(self) -> None:
        self._accepted: dict[Task, dict[Probe, str]] = {}  # answers that a lesson brought about
        self.restarts = Counter[Task]()  # in a row, for changes that a lesson may have made

    def among(
        self, traces: Mapping[Task, Trace], active: Collection[Task], now: Inputs
    ) -> list[Task]:
        """The `active` tasks are those that have been running since the last call."""
        self._accepted = {task: self._accepted.get(task, {}) for task in traces}
        written = {path for task in active for path in traces[task].written}
        in_use = {probe[:2] for task in active for probe in traces[task].inputs}
        found = []
        for task, trace in traces.items():
            accepted, own = self._accepted[task], trace.written & written
            changed = [p for p in now.changed(trace.inputs) if accepted.get(p) != now.answer(p)]
            others = [probe for probe in changed if not now.files_behind(probe, own) & own]
            doubtful = [probe for probe in others if probe[:2] in in_use and _is_on_disk(probe)]
            if others != doubtful or any(self.restarts[task] < _max_restarts(p) for p in doubtful):
                self.restarts[task] = self.restarts[task] + 1 if others == doubtful else 0
                log.debug("chilpan: running %s again, as %s changed", task, others[0].name)
                del self._accepted[task]
                found.append(task)
                continue
            for probe in (each for each in doubtful if each not in accepted):
                log.info(
                    "chilpan: %s changes whenever %s runs, so it runs no more", probe.name, task
                )
            accepted |= {probe: now.answer(probe) for probe in changed}
        return found


def _is_on_disk(probe: Probe) -> bool:
    return probe.kind in ("file", "exists", "folder", "named")


def _max_restarts(probe: Probe) -> int:
    """A checkpoint or a folder of logs that only a string names is most likely the lesson's."""
    return _MAX_RESTARTS if probe.kind == "file" or probe.name.endswith(_EDITED_BY_HAND) else 1
