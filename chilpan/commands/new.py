"""`chilpan new`: a copy of the starter course."""

import shutil
from pathlib import Path

from chilpan.commands import vendoring
from chilpan.model import AuthorError

STARTER = Path(__file__).parent.with_name("starter")


def write_course(folder: Path) -> None:
    """Writes nothing if any of its files exists."""
    sources = vendoring.files_in(STARTER)
    targets = [folder / source.relative_to(STARTER) for source in sources]
    wanted = [*targets, *(vendoring.wheels_in(folder) or [vendoring.wheel_path(folder)])]
    taken = [path for path in wanted if path.exists() or path.is_symlink()]
    taken += {parent for path in wanted for parent in path.parents if parent.is_file()}
    if taken:
        raise AuthorError(f"nothing was written, as these exist: {', '.join(map(str, taken))}")
    for source, target in zip(sources, targets, strict=True):
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    vendoring.write_wheel(folder)
