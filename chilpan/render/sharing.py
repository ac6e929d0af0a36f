"""The project's files that a notebook or an exercise needs, and whether readers may have them."""

import base64
import io
import itertools
import mimetypes
import re
import shutil
import unicodedata
import zipfile
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path, PurePosixPath

from pathspec import GitIgnoreSpec

from chilpan.characters import composed
from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.reach import Reach
from chilpan.code.statements import as_statement
from chilpan.model import AuthorError
from chilpan.read.page import Page
from chilpan.store.inputs import Inputs, Probe, guessed_from

MAX_SHARED_BYTES = 10_000_000


def run_by(lesson: Module, code: str, project: Project) -> Reach:
    """All that importing the lesson and then running this code may run."""
    reach = Reach(project).add_code(lesson, code)
    for module in project.loaded_by(lesson.name, code):
        reach.add(module, *(each for each in module.statements if each.acts_on_import))
    return reach


def needed_modules(
    lesson: Module, code: str, run: Reach, probes: Iterable[Probe], project: Project
) -> set[Module]:
    """Those that this code imports, itself or through the functions that it may `run`."""
    reached = {statement for _, statement in run.statements}
    foreseen = {module.name for module in project.loaded_by(lesson.name, code)}
    seen = (name for kind, name, _ in probes if kind == "module" and project.module(name))
    wanted = [tuple(name.split(".")) for name in seen if name not in foreseen]
    wanted += [found.loads for found in as_statement(code).imports]
    needed, waiting = set[Module](), [lesson]
    while waiting or wanted:
        for statement in waiting.pop().statements if waiting else ():
            if statement in reached or not statement.is_definition:
                wanted += [found.loads for found in statement.imports]
        new, wanted = {each for path in wanted for each in project.modules_along(path)} - needed, []
        needed |= new
        waiting += new
    return {module for module in needed if not module.is_notebook}


def needed_data(probes: Iterable[Probe], reach: Reach, made: set[str], inputs: Inputs) -> set[str]:
    """The files that were read, and those that native code may have been given the name of.

    What the page has `made` is left out, as its notebook makes that again.
    """
    probes = [*probes, *guessed_from(reach.strings)]
    read = {probe.name for probe in probes if probe.kind == "file"}
    names = {probe.name for probe in probes if probe.kind == "named"}
    read_as, endings = ({PurePosixPath(each).name for each in found} for found in (read, names))
    # Of the files outside the project, those that the code does not name are a library's own.
    files = {p for p in read if not _is_outside(p) or PurePosixPath(p).name in endings}
    for name in names:
        last = PurePosixPath(name.replace("\\", "/")).name
        if last not in read_as:
            named = set(inputs.files.named_by(name)) - made
            files |= {path for path in named if PurePosixPath(path).name == last}
    programs = {path for path in files if _is_outside(path) and shutil.which(path)}
    return {path for path in files - programs if (inputs.folders.root / path).is_file()}


def listed_files(page: Page, root: Path) -> set[str]:
    """Those that the page's `notebook:` list matches, hidden ones aside."""
    patterns = (each for pattern in page.notebook_files for each in _spellings(pattern))
    found = (path for pattern in patterns for path in root.glob(pattern))
    paths = sorted(path.relative_to(root).as_posix() for path in found if path.is_file())
    once = {composed(path): path for path in paths}.values()  # a Mac finds it by either spelling
    return {path for path in once if not _is_hidden(path) and "__pycache__" not in path}


def is_media(path: str) -> bool:
    """Whether it is a picture or a clip that is not hidden."""
    kind = mimetypes.guess_type(path)[0] or ""
    return kind.startswith(("image/", "audio/", "video/")) and not _is_hidden(path)


def _spellings(pattern: str) -> Iterable[str]:
    parts = ({composed(part), unicodedata.normalize("NFD", part)} for part in pattern.split("/"))
    return map("/".join, itertools.product(*parts))


def spec_of(patterns: Iterable[str], publishes: bool) -> GitIgnoreSpec:
    """To match composed names with. `publishes` tells what a pattern without `!` does.

    One that keeps a file back ignores case, as Windows and macOS do when they open the file.
    """

    def in_any_case(found: re.Match[str]) -> str:
        cases = found[0].lower() + found[0].upper()
        return f"[{cases}]" if len(cases) == len(set(cases)) == 2 else found[0]

    return GitIgnoreSpec.from_lines(
        re.sub(r"\[.*?\]|\\.|\w", in_any_case, line) if line.startswith("!") == publishes else line
        for line in map(composed, patterns)
    )


def excluded(files: Iterable[str], share: Sequence[str]) -> set[str]:
    """Those that a `!` pattern keeps back, even from a page's own list."""
    spec = spec_of(share, publishes=True)
    return {name for name in files if spec.check_file(composed(name)).include is False}


def refuse_unshared(
    files: Collection[str], listed: set[str], share: Sequence[str], root: Path
) -> None:
    """Raise AuthorError unless `share` or the page's `notebook:` allows each file to be published.

    A link is judged by its target, and a hidden file only by patterns for hidden files.
    """
    if not files:
        return
    shared = spec_of(share, publishes=True)
    hidden = spec_of((line for line in share if _is_hidden(line) or line[:1] == "!"), True)
    missing, listed = [], set(map(composed, listed))
    for name in sorted(files):
        if name != (readable := name.encode(errors="replace").decode()):
            raise AuthorError(f"it needs {readable}, whose name is not UTF-8; rename the file")
        if not (target := (root / name).resolve()).is_relative_to(root):
            raise AuthorError(f"it needs {name}, which lies outside the project")
        path = composed(target.relative_to(root).as_posix())
        if kept_back := excluded([name, path], share):
            raise AuthorError(f"it needs {min(kept_back)}, which `share` excludes")
        if _is_outside(name) or not (
            path in listed or (hidden if _is_hidden(path) else shared).match_file(path)
        ):
            missing.append(path)
    if missing:
        globs = {f"{path.parent}/*{path.suffix}" for path in map(PurePosixPath, missing)}
        patterns = missing if len(missing) < 6 else {re.sub(r"^\./", "/", each) for each in globs}
        raise AuthorError(
            f"to publish what it needs, add to `share`: [{', '.join(sorted(patterns))}]"
        )


def contents(files: Collection[str], project: Project) -> dict[str, bytes]:
    if sum((project.root / name).stat().st_size for name in files) > MAX_SHARED_BYTES:
        raise AuthorError(f"its data is over the limit of {MAX_SHARED_BYTES:,} bytes")
    return {name: project.read_bytes(name) for name in files}


def archive(files: Mapping[str, bytes]) -> str:
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as bundle:
        for name in sorted(files):
            bundle.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return base64.b64encode(buffer.getvalue()).decode()


def _is_outside(path: str) -> bool:
    return path.startswith("../") or bool(Path(path).anchor)


def _is_hidden(path: str) -> bool:
    return "/." in f"/{path}"
