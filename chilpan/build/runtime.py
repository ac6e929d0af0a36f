"""Python for the browser: the `pyodide` option, and the command that fills its folder."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from mkdocs.config import load_config

from chilpan.model import AuthorError
from chilpan.plugin.options import options_of

PYODIDE_VERSION, NUMPY_VERSION = "314.0.8", "2.6.0"
LOCK_FILE = "pyodide-lock.json"
_URL = re.compile("https?://")
_CORE_FILES = ("pyodide.mjs", "pyodide.asm.*", "python_stdlib.zip", LOCK_FILE)


@dataclass(frozen=True)
class Runtime:
    url: str = ""  # of one that another host serves
    files: tuple[Path, ...] = ()  # of one that the site publishes
    libraries: frozenset[str] | None = None  # unknown until a page asks that host


def find_runtime(option: str, root: Path) -> Runtime | None:
    """None if the folder has not been filled."""
    if _URL.match(option):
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
    files = [path for pattern in _CORE_FILES for path in sorted(folder.glob(pattern))]
    files += [folder / Path(each["file_name"]).name for each in present]
    return Runtime("", tuple(files), libraries)


def folder_to_fill(config_file: Path) -> Path:
    option = options_of(load_config(str(config_file))).pyodide
    if not option or _URL.match(option):
        raise AuthorError(f"{config_file}: first give chilpan the option `pyodide: .cache/pyodide`")
    return config_file.parent / option


def is_fetched(folder: Path) -> bool:
    return f'"chilpan": "{PYODIDE_VERSION} {NUMPY_VERSION}"' in _lock_text(folder)


def _lock_text(folder: Path) -> str:
    lock = folder / LOCK_FILE
    return lock.read_text("utf-8") if lock.is_file() else ""


def fetch(folder: Path) -> None:
    """Pyodide with npm, and NumPy with pip, so that both use the author's own registries."""
    if (lock_text := _lock_text(folder)) and '"chilpan"' not in lock_text:
        raise AuthorError(f"{folder} holds a Pyodide from elsewhere, so it is left as it is")
    if not (npm := shutil.which("npm")):
        raise AuthorError("npm is missing; it comes with Node.js")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        _run(npm, "pack", f"pyodide@{PYODIDE_VERSION}", "--pack-destination", name)
        with tarfile.open(next(scratch.glob("*.tgz"))) as archive:
            files = {
                Path(member.name).name: file.read()
                for member in archive
                if any(map(Path(member.name).match, _CORE_FILES))
                and (file := archive.extractfile(member))
            }
        lock = json.loads(files.pop(LOCK_FILE))
        _run(
            *(sys.executable, "-m", "pip", "download", f"numpy=={NUMPY_VERSION}", "--dest", name),
            *("--platform", f"pyemscripten_{lock['info']['abi_version']}_wasm32", "--no-deps"),
            *("--python-version", lock["info"]["python"], "--only-binary", ":all:"),
        )
        wheel = next(scratch.glob("*.whl"))
        files[wheel.name] = wheel.read_bytes()
    # The lock lists the whole distribution, of which npm has no package.
    ours = {"file_name": wheel.name, "sha256": hashlib.sha256(files[wheel.name]).hexdigest()}
    lock["packages"] = {"numpy": lock["packages"]["numpy"] | ours}
    lock["chilpan"] = f"{PYODIDE_VERSION} {NUMPY_VERSION}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in {**files, LOCK_FILE: json.dumps(lock).encode()}.items():  # the lock last
        (folder / name).write_bytes(content)


def _run(*command: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise AuthorError(f"`{' '.join(command)}` failed:\n{done.stderr.strip()}")
