"""What runs depend on. A run records the answers to its probes, and is valid while they hold."""

import os
import posixpath
import re
import sys
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from chilpan.code.project import Project
from chilpan.model import digest
from chilpan.store.files import MISSING, DataFiles, file_digest, possible_names
from chilpan.store.packages import Packages
from chilpan.store.settings import settings_digest

# These differ from one terminal to the next, and libraries read them for no result's sake.
SESSION_VARIABLE = re.compile(
    r"PATH|HOME|(OLD)?PWD|SHLVL|_|TMP(DIR)?|TEMP|USER(NAME|PROFILE)?|LOGNAME|LANG(UAGE)?|DISPLAY"
    r"|MFLAGS|COLORTERM|SHELL|HOSTNAME|PROMPT|SESSIONNAME|UV|NBCONVERT_DISABLE_CONFIG_EXPORTERS"
    r"|(TERM|LC_|XDG_|SSH_|WAYLAND|VIRTUAL_ENV|UV_|MAKE|PYTEST_|GITHUB_|RUNNER_|TMUX|WT_).*"
)
# Native code reads these where Python cannot see it.
_NATIVE_VARIABLES = ("TF_", "XLA_", "CUDA_", "OMP_", "MKL_", "OPENBLAS_", "TZ", "PYTHONOPTIMIZE")
# Chilpan's own files that can change what a run gives.
_CODE_OF_RUNS = (
    "model.py",
    "read/*.py",
    "code/*.py",
    "store/*.py",
    "run/*.py",
    "worker/**/*.py",
    "learner/checker.py",
    "render/fragments.py",
)


class Probe(NamedTuple):
    """A question about the world, such as "what is in data/a.csv?". `Inputs` answers it.

    A "module" is a module's syntax tree, and "text" the same as written. "named" is a guess: all
    the files that a string could be naming.
    """

    kind: Literal[
        "module", "text", "file", "exists", "folder", "named", "settings", "env", "packages"
    ]
    name: str = ""
    without: tuple[str, ...] = ()  # for "named": files to ignore, as the lesson wrote them


PYTHON = Probe("packages", "Python or Chilpan")
ALL_PACKAGES, ALL_VARIABLES = Probe("packages"), Probe("env", "*")


@dataclass(frozen=True)
class Folders:
    root: Path
    site: Path
    cache: Path


@dataclass(frozen=True)
class Inputs:
    """The answers as of now. Each is looked up once; `afresh` looks again."""

    folders: Folders
    environ: Mapping[str, str]
    packages: Packages
    project: Project
    answers: dict[Probe, str] = field(default_factory=dict)

    @cached_property
    def files(self) -> DataFiles:
        return DataFiles.now(self.folders.root, self.folders.site)

    def afresh(self) -> "Inputs":
        """Files are read again. Modules are not: a build sees one version of each."""
        return replace(self, answers={})

    def with_modules_afresh(self) -> "Inputs":
        return replace(self, answers={}, project=Project(self.project.root))

    def answer(self, probe: Probe) -> str:
        if probe not in self.answers:
            self.answers[probe] = self._look(probe)
        return self.answers[probe]

    def changed(self, recorded: Mapping[Probe, str]) -> list[Probe]:
        if recorded.items() <= self.answers.items():  # runs ask much the same, so this is common
            return []
        return [probe for probe, answer in recorded.items() if self.answer(probe) != answer]

    def why_stale(self, recorded: Mapping[Probe, str]) -> str:
        """The first recorded answer that no longer holds, in words, or nothing."""
        if not (changed := self.changed(recorded)):
            return ""
        kind, name, _ = changed[0]
        subject = {
            "packages": f"{name or 'a package'} as installed",
            "env": f"the environment variable {name}",
            "named": f"a file named by {name!r}",
        }.get(kind, name)
        return f"{subject} changed"

    def files_behind(self, probe: Probe, written: Collection[str]) -> set[str]:
        """The files that could have changed its answer. Of a folder's, only the `written` ones."""
        match probe.kind:
            case "named":
                return set(self.files.named_by(probe.name)) - set(probe.without)
            case "folder":
                return {path for path in written if (posixpath.dirname(path) or ".") == probe.name}
        return {probe.name} if probe.kind in ("file", "exists") else set()

    def _look(self, probe: Probe) -> str:
        name, root = probe.name, self.folders.root
        match probe.kind:
            case "module" | "text" if module := self.project.module(name):
                return module.digest if probe.kind == "module" else module.checksum
            case "file":
                return file_digest(root / name)
            case "exists":
                path = root / name
                size = os.path.isfile(path) and path.suffix != ".py" and path.stat().st_size
                return digest(os.path.isdir(path), os.path.exists(path), size)
            case "folder" if os.path.isdir(root / name):
                ours = {"__pycache__", ".cache", self.folders.site.name}
                return digest(sorted(set(os.listdir(root / name)) - ours))
            case "named":
                files = sorted(self.files_behind(probe, ()))
                return digest([(file, self.answer(Probe("file", file))) for file in files])
            case "settings":
                return settings_digest(name)
            case "env" if probe == ALL_VARIABLES:
                items = self.environ.items()
                return digest(sorted(i for i in items if not SESSION_VARIABLE.fullmatch(i[0])))
            case "env":
                return digest(self.environ.get(name.upper() if os.name == "nt" else name))
            case "packages" if probe == PYTHON:
                native = (
                    item for item in self.environ.items() if item[0].startswith(_NATIVE_VARIABLES)
                )
                return digest(sys.version, own_code(*_CODE_OF_RUNS), sorted(native))
            case "packages" if name:
                return digest(self.packages.get(name))
            case "packages":  # all of them
                return digest(
                    self.answer(PYTHON), sorted({each[1:] for each in self.packages.values()})
                )
        return MISSING


def guessed_from(strings: Collection[str]) -> list[Probe]:
    """The files and variables that these strings could name, for native code to read unseen."""
    names = {name for text in strings for name in possible_names(text)}
    variables = re.findall(r"(?m)(?:^(?=\w+$)|[$%]\{?)([A-Z][A-Z0-9_]{2,})", "\n".join(strings))
    return [
        *(Probe("named", name) for name in sorted(names)),
        *(Probe("env", name) for name in sorted(variables)),
    ]


@cache
def own_code(*patterns: str) -> str:
    """A digest of Chilpan's own files that match these patterns."""
    package = Path(__file__).parent.parent
    return digest([file_digest(path) for each in patterns for path in sorted(package.glob(each))])
