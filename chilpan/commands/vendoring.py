"""This copy of Chilpan as a wheel within a course, since no package index offers Chilpan."""

import base64
import hashlib
import io
import zipfile
from importlib import metadata
from pathlib import Path

FOLDER = "vendor"
_PACKAGE = Path(__file__).parent.parent
_WHEEL = "Wheel-Version: 1.0\nGenerator: chilpan\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def files_in(folder: Path) -> list[Path]:
    """The files of a folder of the package, without Python's bytecode."""
    paths = sorted(folder.rglob("*"), key=Path.as_posix)
    return [path for path in paths if path.is_file() and "__pycache__" not in path.parts]


def wheel_path(course: Path) -> Path:
    return course / FOLDER / f"chilpan-{metadata.version('chilpan')}-py3-none-any.whl"


def wheels_in(course: Path) -> list[Path]:
    """Chilpan's wheels of any version."""
    return sorted((course / FOLDER).glob("chilpan-*.whl"))


def write_wheel(course: Path) -> Path:
    """Write the wheel, and remove those of other versions. The same copy gives the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in _contents().items():
            entry = zipfile.ZipInfo(name)  # which has a fixed date
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    path = wheel_path(course)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(buffer.getvalue())
    for other in set(wheels_in(course)) - {path}:
        other.unlink()
    return path


def _contents() -> dict[str, bytes]:
    """What the installer noted is left out: direct_url.json may hold a local path or a password."""
    installed = metadata.distribution("chilpan")
    info = f"chilpan-{installed.version}.dist-info"
    contents = {
        path.relative_to(_PACKAGE.parent).as_posix(): path.read_bytes()
        for path in files_in(_PACKAGE)
    }
    for name in ("METADATA", "entry_points.txt"):
        contents[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    contents[f"{info}/WHEEL"] = _WHEEL.encode()
    rows = [f"{name},{_hash(content)},{len(content)}\n" for name, content in contents.items()]
    return contents | {f"{info}/RECORD": "".join([*rows, f"{info}/RECORD,,\n"]).encode()}


def _hash(content: bytes) -> str:
    encoded = base64.urlsafe_b64encode(hashlib.sha256(content).digest())
    return f"sha256={encoded.decode().rstrip('=')}"
