"""Python runs this as it starts, in each child process of a lesson. See worker/children.py."""

import contextlib
import importlib.machinery
import importlib.util
import os
import sys

sys.path.remove(os.path.dirname(__file__))
if hidden := importlib.machinery.PathFinder.find_spec("sitecustomize"):  # the installation's own
    assert hidden.loader
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
with contextlib.suppress(Exception):  # another Python may not have Chilpan
    importlib.import_module("chilpan.worker.children").observe_this_child()
