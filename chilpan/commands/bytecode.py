"""Runs within Pyodide, as only that Python can make its own bytecode. `bytecode.mjs` starts it."""

import importlib
import io
import py_compile
import sys
import zipfile
from pathlib import Path

# With what they import, the modules that every Check and Run needs.
_NEEDED = ("doctest", "json", "numpy.linalg", "numpy.random", "tempfile")
_WITHOUT_SOURCE = py_compile.PycInvalidationMode.UNCHECKED_HASH


def compiled_library() -> bytes:
    """The standard library's zip file, with bytecode in the place of each module that is needed.

    Compiling those took half of Python's start in every page. Bytecode is larger than source, so
    the other modules stay as they are.
    """
    for name in _NEEDED:
        importlib.import_module(name)
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(library) as old, zipfile.ZipFile(buffer := io.BytesIO(), "w") as new:
        for member in old.infolist():
            content = old.read(member)
            if (path := f"{library}/{member.filename}") in loaded:
                Path("module.py").write_bytes(content)
                py_compile.compile("module.py", "module.pyc", path, True, 0, _WITHOUT_SOURCE)
                member.filename, content = f"{member.filename}c", Path("module.pyc").read_bytes()
            new.writestr(member, content, compresslevel=9)
    return buffer.getvalue()
