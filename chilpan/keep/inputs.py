"""What results depend on. A result records answers to probes, and is valid while they hold."""

import os
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from chilpan.keep.files import MISSING, DataFiles, content, may_name_files
from chilpan.keep.project import Project
from chilpan.model import Probe, digest

# These differ from one terminal to the next, and libraries read them for no result's sake.
SESSION_VARIABLES = (
    *("PATH", "HOME", "PWD", "OLDPWD", "SHLVL", "_", "TMP", "TEMP", "TERM", "USER", "LOGNAME"),
    *("LANG", "LC_", "XDG_", "SSH_", "DISPLAY", "WAYLAND", "VIRTUAL_ENV", "UV", "MAKE", "MFLAGS"),
    *("PYTEST_", "GITHUB_", "RUNNER_", "COLORTERM", "SHELL", "TMUX", "HOSTNAME", "PYTHONUTF8"),
)
# Native code reads these where Python cannot see it.
_NATIVE_VARIABLES = ("TF_", "XLA_", "CUDA_", "OMP_", "MKL_", "OPENBLAS_", "TZ", "PYTHONOPTIMIZE")
ALWAYS_WRITTEN = "log"


@dataclass(frozen=True)
class Folders:
    root: Path
    site: Path
    cache: Path


class Inputs:
    """The answers as of now. Each is looked up once: make another to look again."""

    def __init__(self, folders: Folders, environ: Mapping[str, str]) -> None:
        self.folders, self.environ = folders, environ
        self.project = Project(folders.root)
        self.files = DataFiles(folders.root, folders.site)
        self._answers: dict[Probe, str] = {}

    def answer(self, probe: Probe) -> str:
        if probe not in self._answers:
            self._answers[probe] = self._look(*probe)
        return self._answers[probe]

    def changed(self, recorded: Mapping[Probe, str]) -> str:
        """Why the recorded answers no longer hold, or nothing."""
        for probe, answer in recorded.items():
            if self.answer(probe) != answer:
                kind, name = probe
                subject = {
                    "code": "code that it reaches",
                    "packages": "Python or an installed package",
                    "env": f"the environment variable {name}",
                    "named": f"a file named by {name!r}",
                }.get(kind, name)
                return f"{subject} changed"
        return ""

    def of_code(self, module: str, code: str) -> dict[Probe, str]:
        """All that can be told without running the code."""
        strings = sorted(filter(may_name_files, self.project.reach(module, code).strings))
        probes = [("packages", ""), ("code", f"{module}:{code}"), *(("named", s) for s in strings)]
        # Native code and spawned processes read variables unseen, as they do files.
        probes += [("env", text) for text in strings if re.fullmatch(r"[A-Z][A-Z0-9_]{2,}", text)]
        return {probe: self.answer(probe) for probe in probes}

    def _look(self, kind: str, name: str) -> str:
        path = self.folders.root / name
        match kind:
            case "code":
                return self.project.reach(*name.split(":", 1)).digest
            case "file":
                return content(path)
            case "made":
                return str(path.exists())
            case "exists":
                sized = os.path.isfile(path) and path.suffix != ".py"
                return digest(
                    os.path.isdir(path), os.path.exists(path), sized and path.stat().st_size
                )
            case "folder":
                ours = {"__pycache__", ".cache", self.folders.site.name}
                return digest(sorted(set(os.listdir(path)) - ours)) if path.is_dir() else MISSING
            case "named":
                files = [file for file in self.files.named_by(name) if not self.is_output(file)]
                return (
                    digest([(file, self.answer(("file", file))) for file in files]) if files else ""
                )
            case "env" if name == "*":
                return digest(
                    sorted(
                        i for i in self.environ.items() if not i[0].startswith(SESSION_VARIABLES)
                    )
                )
            case "env":
                return digest(self.environ.get(name))
        native = sorted(
            item for item in self.environ.items() if item[0].startswith(_NATIVE_VARIABLES)
        )
        return digest(sys.version, _generator(), _installed(self.folders.root), native)

    def is_output(self, file: str) -> bool:
        """Whether a file is as a lesson left it. Naming one's own output is no reason to rerun."""
        mark = self.output_mark(file)
        return bool(mark) and mark in (ALWAYS_WRITTEN, content(self.folders.root / file))

    def output_mark(self, file: str) -> str:
        try:
            return self.output_marker(file).read_text(errors="replace")
        except OSError:
            return ""

    def output_marker(self, file: str) -> Path:
        return self.folders.cache / "outputs" / digest(os.path.normpath(file))


def _installed(root: Path) -> list[str]:
    folders = [folder for folder in sys.path if os.path.isdir(folder) and Path(folder) != root]
    names = (name for folder in folders for name in os.listdir(folder))
    return sorted({name for name in names if name.endswith((".dist-info", ".egg-info"))})


@cache
def _generator() -> str:
    package = Path(__file__).parent.parent
    stages = ("model.py", "read/*.py", "keep/*.py", "run/*.py")  # what later stages keep, they key
    return digest([content(path) for stage in stages for path in sorted(package.glob(stage))])
