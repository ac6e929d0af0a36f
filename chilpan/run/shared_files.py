"""Pages run side by side and in no fixed order, so one may trip over the files of another."""

from collections.abc import Mapping

from chilpan.run.job import Run, Task
from chilpan.store.inputs import Inputs


def disturbed(runs: Mapping[Task, Run], fresh: Mapping[Task, Run], now: Inputs) -> list[Task]:
    """The tasks that used a file while, or before, another of the `fresh` ones wrote it."""
    written = {path for run in fresh.values() for path in run.trace.written}

    def changed_files(run: Run) -> set[str]:
        changed = now.changed(run.trace.inputs)
        files = {path for probe in changed for path in now.files_behind(probe, written)}
        return files - {p.name for p in changed if p.kind == "file" and p.name in run.trace.made}

    changed = {task: changed_files(run) for task, run in runs.items()}
    writers: dict[str, set[Task]] = {}
    for task, run in fresh.items():
        # Where nobody was seen to write a file, native code in any of its users may have.
        for path in run.trace.written | (changed[task] - written):
            writers.setdefault(path, set()).add(task)
    return [
        task
        for task, run in runs.items()
        for used in [changed[task] | (run.trace.read_back if task in fresh else set())]
        if any(writers.get(path, set()) - {task} for path in used)
    ]
