"""What a downloaded notebook must carry, and what it must find installed."""

import base64
import io
import zipfile
from collections.abc import Iterable
from pathlib import PurePosixPath

from chilpan.keep.inputs import Inputs, Probe
from chilpan.keep.project import as_statement
from chilpan.model import AuthorError

MAX_BUNDLE_BYTES = 10_000_000


def bundled_files(
    lesson: str, probes: Iterable[Probe], extra: Iterable[str], inputs: Inputs
) -> list[str]:
    """The helper modules and the data that the cells read. Never a guess, never a hidden file."""
    project, root = inputs.project, inputs.folders.root
    files = {name for kind, name, _ in probes if kind == "file"}
    read = {PurePosixPath(name).name for name in files}
    package = PurePosixPath(lesson.replace(".", "/")).parent
    modules = list(project.loaded(lesson))
    for kind, name, _ in probes:
        if kind == "code":
            modules += project.loaded(name.partition(":")[0])
        elif kind == "named" and PurePosixPath(name).name not in read:
            # Native code reads unseen. Take a whole path, or a file's name within the lessons.
            named = map(PurePosixPath, inputs.files.named_by(name))
            files |= {
                str(f)
                for f in named
                if f == PurePosixPath(name)
                or (package in f.parents[:-1] and f.as_posix().endswith(f"/{name}"))
            }
    files |= {path.relative_to(root).as_posix() for pattern in extra for path in root.glob(pattern)}
    files |= {module.path for module in modules if module.name != lesson}
    public = (
        name for name in files if not any(part[0] in "./" for part in PurePosixPath(name).parts)
    )
    return sorted(name for name in public if (root / name).is_file())


def archive(files: list[str], inputs: Inputs) -> str:
    paths = {name: inputs.folders.root / name for name in files}
    if sum(path.stat().st_size for path in paths.values()) > MAX_BUNDLE_BYTES:
        raise AuthorError(
            f"its data is over the {MAX_BUNDLE_BYTES:,} bytes that a notebook carries"
        )
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as bundle:
        for name, path in paths.items():
            bundle.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return base64.b64encode(buffer.getvalue()).decode()


def libraries(lesson: str, code: str, inputs: Inputs) -> set[str]:
    """The top-level names that the lesson and its page's code import."""
    modules = inputs.project.reach(lesson, code).modules
    statements = [as_statement(code), *(each for module in modules for each in module.statements)]
    return {name.split(".")[0] for each in statements for name in inputs.project.libraries(each)}
