"""Runs a downloaded notebook as a learner would: alone in a folder, offline, with no Chilpan."""

import nbformat
from nbclient import NotebookClient

from tests.sites import NO_SPINNING, REPOSITORY

ALONE = f"""
import os, socket, sys
sys.modules["chilpan"] = None
sys.path[:] = [folder for folder in sys.path if folder != {str(REPOSITORY)!r}]
socket.socket.connect = None
os.environ.update(TF_CPP_MIN_LOG_LEVEL="3", TF_ENABLE_ONEDNN_OPTS="0")
os.environ.update({NO_SPINNING})
"""


def read_notebook(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    return notebook


def executed(notebook, folder):
    folder.mkdir()
    copy = nbformat.reads(nbformat.writes(notebook), as_version=4)
    copy.cells.insert(0, nbformat.v4.new_code_cell(ALONE))
    NotebookClient(copy, timeout=300, resources={"metadata": {"path": folder}}).execute()
    del copy.cells[0]
    return copy


def shown(cell):
    """What a cell printed and returned, as text."""
    parts = (
        o.get("text") or o.data.get("text/html") or o.data.get("text/plain", "")
        for o in cell.outputs
    )
    return "\n".join(parts)


def figures(cell):
    return sum(any(kind.startswith("image/") for kind in o.get("data", {})) for o in cell.outputs)
