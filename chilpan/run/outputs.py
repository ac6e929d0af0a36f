"""Inside a worker: the files that a lesson writes."""

from chilpan.keep.files import content
from chilpan.keep.inputs import ALWAYS_WRITTEN, Inputs
from chilpan.keep.store import write_atomically
from chilpan.model import Probe
from chilpan.run.job import Job
from chilpan.run.observe import Observer


def products(job: Job, observer: Observer, earlier: set[str], kind: str) -> dict[Probe, str]:
    """Probes for the files made since `earlier`: if one goes, its maker must run again."""
    now = Inputs(job.folders, job.environ)
    made = (
        (name, job.folders.root / name) for name in (observer.written - earlier) & observer.replaced
    )
    return {
        (kind, name): now.answer((kind, name))
        for name, path in made
        if path.is_file() and path.stat().st_size
    }


def mark_outputs(
    job: Job, observer: Observer, answers: dict[Probe, str], marked: set[str]
) -> dict[Probe, str]:
    """Mark the files that the lesson wrote, so that it is not run again for their sake.

    A file that changed unseen was written by native code or edited by the author meanwhile. It is
    taken for an edit the first time, and for an output the second.
    """
    before, root = observer.inputs, job.folders.root
    after = Inputs(job.folders, job.environ)
    named = [probe for probe in answers if probe[0] == "named"]
    touched = {
        file
        for _, text in named
        for file in after.files.named_by(text)
        if (root / file).exists() and (root / file).stat().st_ctime >= job.path.stat().st_ctime
    }
    suspects = set()
    for file in touched | observer.written:
        marker = before.output_marker(file)
        if before.output_mark(file) == ALWAYS_WRITTEN:
            continue
        is_output = file in observer.written or marker.name in marked
        write_atomically(marker, (content(root / file) if is_output else "suspect").encode())
        suspects |= set() if is_output else {file}
    settled = [
        p
        for p in named
        if (files := set(after.files.named_by(p[1]))) & touched and not files & suspects
    ]
    return answers | {probe: after.answer(probe) for probe in settled}
