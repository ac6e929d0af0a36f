"""In the builder: what a finished worker left behind, as one result."""

import pickle
import signal
from dataclasses import replace

from chilpan.model import MAX_OUTPUT_BYTES, TOO_MUCH_OUTPUT, Result, Text
from chilpan.run.job import Job
from chilpan.run.report import as_on_a_terminal, describe_stack, without_private_paths

MAX_RETURNED_BYTES = 5_000_000


def collect(job: Job, status: int, stopped_for: str) -> Result:
    output = b""
    if job.output.exists():
        with job.output.open("rb") as file:
            output = file.read(MAX_OUTPUT_BYTES + 1)
    if len(output) > MAX_OUTPUT_BYTES:
        output = output[:1000]
        stopped_for = stopped_for or TOO_MUCH_OUTPUT
    if job.result.exists() and not stopped_for:
        result: Result = pickle.loads(job.result.read_bytes())
    else:
        stack = job.stack.read_text(errors="replace") if job.stack.exists() else ""
        result = Result(failure=(stopped_for or _how_it_ended(status)) + describe_stack(stack))
    for path in (job.path, job.output, job.stack, job.result):
        path.unlink(missing_ok=True)

    def public(text: str) -> str:
        return without_private_paths(text, job.folders.root)

    printed = as_on_a_terminal(output)
    blocks = (Text(printed), *result.blocks) if printed else result.blocks
    shown = [*(block.content for block in result.blocks), *result.values]
    if sum(map(len, shown)) > MAX_RETURNED_BYTES:
        return Result(failure=f"its result is over the limit of {MAX_RETURNED_BYTES:,} bytes")
    return replace(
        result,
        blocks=tuple(replace(block, content=public(block.content)) for block in blocks),
        values=tuple(map(public, result.values)),
        failure=public(result.failure),
    )


def _how_it_ended(status: int) -> str:
    if status >= 0:
        return f"the lesson's process ended with exit status {status}"
    name = signal.Signals(-status).name
    hint = ", perhaps for lack of memory" if name == "SIGKILL" else ""
    return f"the lesson's process was ended by signal {name}{hint}"
