"""`chilpan pyodide`: fills the folder that the `pyodide` option names."""

import hashlib
import io
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from mkdocs.config import load_config

from chilpan.build.runtime import CORE_FILES, LIBRARY_FILE, LOCK_FILE, URL
from chilpan.model import AuthorError
from chilpan.plugin.options import options_of

PYODIDE_VERSION, NUMPY_VERSION = "314.0.8", "2.6.0"
_BUILD = "1"  # in the trimmed wheel's name, so that no browser takes another one from its cache
_STAMP = f"{PYODIDE_VERSION} {NUMPY_VERSION}-{_BUILD} bytecode"
_NEVER_IMPORTED = re.compile(r"numpy/(.*/)?(tests/.*|.*\.(pyi|h|a))")


def folder_to_fill(config_file: Path) -> Path:
    option = options_of(load_config(str(config_file))).pyodide
    if not option or URL.match(option):
        raise AuthorError(f"{config_file}: first give chilpan the option `pyodide: .cache/pyodide`")
    return config_file.parent / option


def is_fetched(folder: Path) -> bool:
    return f'"chilpan": "{_STAMP}"' in _lock_text(folder)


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
                if any(map(Path(member.name).match, CORE_FILES))
                and (file := archive.extractfile(member))
            }
        lock = json.loads(files.pop(LOCK_FILE))
        _run(
            *(sys.executable, "-m", "pip", "download", f"numpy=={NUMPY_VERSION}", "--dest", name),
            *("--platform", f"pyemscripten_{lock['info']['abi_version']}_wasm32", "--no-deps"),
            *("--python-version", lock["info"]["python"], "--only-binary", ":all:"),
        )
        wheel = next(scratch.glob("*.whl"))
        wheel_name = wheel.name.replace(NUMPY_VERSION, f"{NUMPY_VERSION}-{_BUILD}", 1)
        files[wheel_name] = trimmed(wheel)
    # The lock lists the whole distribution, of which npm has no package.
    ours = {"file_name": wheel_name, "sha256": hashlib.sha256(files[wheel_name]).hexdigest()}
    lock["packages"] = {"numpy": lock["packages"]["numpy"] | ours}
    lock["chilpan"] = _STAMP
    files[LOCK_FILE] = json.dumps(lock).encode()  # last, as it says that the folder is whole
    files[LIBRARY_FILE] = _with_bytecode(files)
    folder.mkdir(parents=True, exist_ok=True)
    _write(files, folder)


def _write(files: dict[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _with_bytecode(files: dict[str, bytes]) -> bytes:
    """The standard library of these files, made quicker to start."""
    with tempfile.TemporaryDirectory() as scratch:
        _write(files, Path(scratch))
        try:
            _run("node", str(Path(__file__).with_name("bytecode.mjs")), scratch)
        except (AuthorError, OSError):  # an old Node.js cannot run Pyodide, though browsers can
            return files[LIBRARY_FILE]
        return Path(scratch, LIBRARY_FILE).read_bytes()


def trimmed(wheel: Path) -> bytes:
    """Without NumPy's own tests, type stubs and C headers, which are two fifths of the download."""
    with zipfile.ZipFile(wheel) as whole, zipfile.ZipFile(buffer := io.BytesIO(), "w") as kept:
        for member in whole.infolist():
            if not _NEVER_IMPORTED.fullmatch(member.filename):
                content = whole.read(member)
                if member.filename.endswith(".dist-info/RECORD"):
                    rows = content.decode().splitlines(keepends=True)
                    listed = (r for r in rows if not _NEVER_IMPORTED.fullmatch(r.split(",")[0]))
                    content = "".join(listed).encode()
                kept.writestr(member, content)
    return buffer.getvalue()


def _run(*command: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise AuthorError(f"`{' '.join(command)}` failed:\n{done.stderr.strip()}")
