"""Writes an imported lesson's files: all of them or none, and over nothing."""

import contextlib
import filecmp
import shutil
from pathlib import Path

from chilpan.importing.lesson import Lesson
from chilpan.model import AuthorError


def write(lesson: Lesson) -> list[Path]:
    """Returns the new files. A data file that the project already has is used as it is."""
    files: dict[Path, bytes | Path] = {lesson.module: lesson.code.encode()}
    files |= {lesson.page: lesson.text.encode(), **lesson.images}
    if not any(lesson.module.parent.glob("*.py")):
        files[lesson.module.with_name("__init__.py")] = b""
    # The page's address may be taken by a folder's index.
    indexes = [lesson.page.with_suffix("") / name for name in ("index.md", "README.md")]
    if taken := [path for path in [*files, *indexes] if path.exists() or path.is_symlink()]:
        raise AuthorError(
            f"nothing was written, as these exist: {', '.join(map(str, taken))}. "
            "Choose another name with --name"
        )
    for path, original in lesson.data.items():
        if not (path.exists() or path.is_symlink()):
            files[path] = original
        elif not filecmp.cmp(path, original, shallow=False):
            raise AuthorError(
                f"nothing was written: the lesson would read {path}, which differs from {original}"
            )
    with contextlib.ExitStack() as undo:
        for path, content in files.items():
            for folder in reversed(path.parents):
                if not folder.is_dir():
                    folder.mkdir()
                    undo.callback(folder.rmdir)
            path.touch(exist_ok=False)
            undo.callback(path.unlink)
            if isinstance(content, Path):
                shutil.copyfile(content, path)
            else:
                path.write_bytes(content)
        undo.pop_all()
    return list(files)
