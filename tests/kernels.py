"""Runs a downloaded notebook as a learner would: alone in a folder, offline, with no Chilpan."""

import functools
import os

import nbformat
from jupyter_client.provisioning import LocalProvisioner
from nbclient import NotebookClient

from tests.preloaded import FORKS, Python
from tests.sites import NO_SPINNING, REPOSITORY

VARIABLES = {"TF_CPP_MIN_LOG_LEVEL": "3", "TF_ENABLE_ONEDNN_OPTS": "0", **NO_SPINNING}
ALONE = f"""
import os, socket, sys
sys.modules["chilpan"] = None
sys.path[:] = [folder for folder in sys.path if folder != {str(REPOSITORY)!r}]
socket.socket.connect = None
os.environ.update({VARIABLES})
"""
# A kernel would set the backend itself, but only after the libraries have been preloaded.
_ENVIRONMENT = {
    **os.environ,
    **VARIABLES,
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
}


@functools.cache
def _python(preload):
    preload = f"import ipykernel.debugger, ipykernel.kernelapp\n{preload}"
    return Python(preload, _ENVIRONMENT, options=[])  # with -P, a cell could import no neighbour


class _Forking(LocalProvisioner):
    preload = ""

    async def launch_kernel(self, cmd, cwd, **_):
        arguments = cmd[cmd.index("-m") :]
        with open(2, "wb", closefd=False) as errors:
            self.process = _python(self.preload).start(arguments, cwd, _ENVIRONMENT, errors)
        return self.connection_info


def run_in_a_kernel(notebook, folder, preload=""):
    """Fills in its outputs. Where kernels are forks, their parent has run the code `preload`."""
    client = NotebookClient(notebook, timeout=300, resources={"metadata": {"path": folder}})
    if FORKS:
        manager = client.create_kernel_manager()
        manager.provisioner = _Forking(kernel_spec=manager.kernel_spec, parent=manager)
        manager.provisioner.preload = preload
    client.execute()


def read_notebook(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    return notebook


def executed(notebook, folder, preload=""):
    folder.mkdir()
    copy = nbformat.reads(nbformat.writes(notebook), as_version=4)
    copy.cells.insert(0, nbformat.v4.new_code_cell(ALONE))
    run_in_a_kernel(copy, folder, preload)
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
