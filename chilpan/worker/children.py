"""Has each Python that a lesson starts, such as a worker of joblib, observed as the lesson is."""

import os
import pickle
from pathlib import Path

from chilpan.code.project import Project
from chilpan.store.inputs import Inputs
from chilpan.store.trace import Journal
from chilpan.worker.loading import Loader
from chilpan.worker.observe import Observer

_VARIABLE = "CHILPAN_OBSERVE"


def observe_children(inputs: Inputs, folder: Path) -> None:
    """They will write to the journal in this folder. A forked child inherits the observer."""
    (file := folder / "inputs").write_bytes(
        pickle.dumps((inputs.folders, inputs.environ, inputs.packages))
    )
    search_path = [str(Path(__file__).with_name("startup")), os.environ.get("PYTHONPATH", "")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, search_path))
    os.environ[_VARIABLE] = str(file)


def observe_this_child() -> None:
    file = Path(os.environ[_VARIABLE])
    folders, environ, packages = pickle.loads(file.read_bytes())
    inputs = Inputs(folders, environ, packages, Project(folders.root))
    observer = Observer(inputs, file.parent.parent)
    observer.journal = Journal(file.parent)
    Loader(observer)
