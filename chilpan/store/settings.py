"""The files in which a user sets a library up, outside the project."""

import contextlib
import json
import os
from pathlib import Path

from chilpan.model import digest
from chilpan.store.files import file_digest

SETTINGS_FILES = ("keras.json", "matplotlibrc", ".mplstyle")
# Keras writes these where it finds no file, so a new machine is like one that has run Keras before.
_KERAS_DEFAULTS = {
    "floatx": "float32",
    "epsilon": 1e-7,
    "backend": "tensorflow",
    "image_data_format": "channels_last",
}


def from_home(path: Path) -> str:
    """The path with ~ for the home folder, which differs from one machine to the next."""
    home = os.path.expanduser("~")
    return ("~" / path.relative_to(home) if path.is_relative_to(home) else path).as_posix()


def settings_digest(name: str) -> str:
    path = Path(os.path.expanduser(name))
    if path.name != "keras.json":
        return file_digest(path)
    settings = dict(_KERAS_DEFAULTS)
    with contextlib.suppress(OSError, TypeError, ValueError):  # Keras, too, passes over a bad file
        settings |= json.loads(path.read_bytes())
    return digest(sorted(settings.items()))
