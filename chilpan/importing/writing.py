"""Writes imported lessons' files: all of them or none, and over nothing."""

import contextlib
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from chilpan.importing.lesson import Lesson
from chilpan.model import AuthorError


def write(lessons: Sequence[Lesson]) -> list[Path]:
    """Returns the new files. A data file that the project already has is used as it is."""
    files, indexes = dict[Path, bytes | Path](), list[Path]()
    for lesson in lessons:
        files |= {lesson.module: lesson.code.encode()} if lesson.code else {}
        files |= {lesson.page: lesson.text.encode(), **lesson.images}
        if lesson.code and not any(lesson.module.parent.glob("*.py")):
            files[lesson.module.with_name("__init__.py")] = b""
        # The page's address may be taken by a folder's index.
        indexes += [lesson.page.with_suffix("") / name for name in ("index.md", "README.md")]
    if taken := [path for path in [*files, *indexes] if os.path.lexists(path)]:
        raise AuthorError(
            f"nothing was written, as these exist: {', '.join(map(str, taken))}. "
            "Choose another name with --name"
        )
    for lesson in lessons:
        new = {path: file for path, file in lesson.data.items() if not os.path.lexists(path)}
        files |= {path: lesson.edited.get(file, file) for path, file in new.items()}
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
