"""Who is behind a call that the observer sees: the author, a library, or Python itself."""

import itertools
import os
import sys
from collections.abc import Iterator
from types import FrameType

from chilpan.store.files import CHILPAN_FOLDER, is_installed

# Frames that only pass a call on to the observer.
_PLUMBING = (
    *("<frozen os>", "<frozen _collections_abc>", os.__file__, __file__),
    *(os.path.join(os.path.dirname(__file__), name) for name in ("observe.py", "loading.py")),
)


def _frames() -> Iterator[FrameType]:
    frame: FrameType | None = sys._getframe()
    while frame:
        yield frame
        frame = frame.f_back


def _is_pythons_own(filename: str) -> bool:
    is_standard = is_installed(filename) and "-packages" not in filename
    return filename in _PLUMBING or (is_standard and not filename.startswith(CHILPAN_FOLDER))


def caller() -> FrameType:
    return next(frame for frame in _frames() if frame.f_code.co_filename not in _PLUMBING)


def caller_beyond_python() -> str:
    """The file of the nearest frame that is not the standard library's."""
    files = (frame.f_code.co_filename for frame in _frames())
    return next((file for file in files if not _is_pythons_own(file)), __file__)


def is_within_pathlib() -> bool:
    files = itertools.takewhile(_is_pythons_own, (f.f_code.co_filename for f in _frames()))
    return any("pathlib" in filename for filename in files)


def is_copying_environment() -> bool:
    nearest = (frame.f_code for frame in itertools.islice(_frames(), 8))
    return any(c.co_name in ("copy", "__iter__") and c.co_filename in _PLUMBING for c in nearest)


def library_is_loading() -> bool:
    for frame in _frames():
        if not is_installed(name := frame.f_code.co_filename) and not name.startswith("<"):
            return False
        if frame.f_code.co_name == "<module>" and frame.f_globals.get("__name__") != "__main__":
            return is_installed(name)
    return False
