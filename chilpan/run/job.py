"""What the builder hands to a server, and the files through which a worker answers."""

import os
from dataclasses import dataclass
from pathlib import Path

from chilpan.keep.inputs import Folders
from chilpan.model import Request

_DEFAULTS = {"TF_CPP_MIN_LOG_LEVEL": "3", "TF_ENABLE_ONEDNN_OPTS": "0"}
# Output must not depend on the terminal or the locale that the build was started from.
_FIXED = {
    "COLUMNS": "80",
    "LINES": "24",
    "MPLBACKEND": "module://chilpan.run.backend",
    "PYTHONHASHSEED": "0",
    "PYTHONIOENCODING": "utf-8",
    "PYTHONUNBUFFERED": "1",
    "PYTHONUTF8": "1",
}


def worker_environment() -> dict[str, str]:
    return {**_DEFAULTS, **os.environ, **_FIXED}


@dataclass(frozen=True)
class Job:
    request: Request | None  # None only warms the server up
    preload: tuple[str, ...]
    folders: Folders
    environ: dict[str, str]
    path: Path  # in a folder that the jobs of one build share
    figure: bytes = b""

    @property
    def output(self) -> Path:
        return self.path.with_suffix(".output")

    @property
    def stack(self) -> Path:
        return self.path.with_suffix(".stack")

    @property
    def result(self) -> Path:
        return self.path.with_suffix(".result")
