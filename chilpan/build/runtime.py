"""Python for the browser, as the `pyodide` option gives it."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from chilpan.model import AuthorError

LOCK_FILE = "pyodide-lock.json"
LIBRARY_FILE = "python_stdlib.zip"
URL = re.compile("https?://")
CORE_FILES = ("pyodide.mjs", "pyodide.asm.*", LIBRARY_FILE, LOCK_FILE)


@dataclass(frozen=True)
class Runtime:
    url: str = ""  # of one that another host serves
    files: tuple[Path, ...] = ()  # of one that the site publishes
    libraries: frozenset[str] | None = None  # unknown until a page asks that host


def find_runtime(option: str, root: Path) -> Runtime | None:
    """None if the folder has not been filled."""
    if URL.match(option):
        return Runtime(url=option.removesuffix("pyodide.mjs").rstrip("/") + "/")
    folder = root / option
    if not (folder / LOCK_FILE).is_file():
        return None
    try:
        packages = json.loads((folder / LOCK_FILE).read_bytes())["packages"].values()
        present = [each for each in packages if (folder / each["file_name"]).is_file()]
        libraries = frozenset(name for each in present for name in each["imports"])
    except (ValueError, KeyError) as error:
        remedy = f"delete {option}, and run: chilpan pyodide"
        raise AuthorError(f"{option}/{LOCK_FILE} is damaged ({error}); {remedy}") from None
    files = [path for pattern in CORE_FILES for path in sorted(folder.glob(pattern))]
    files += [folder / Path(each["file_name"]).name for each in present]
    return Runtime("", tuple(files), libraries)
