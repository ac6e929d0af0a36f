"""Imports the author's code from the very text that the build read, and tells of each import."""

import linecache
import sys
import traceback
from collections.abc import Callable
from functools import lru_cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from chilpan.code.project import EVERYTHING
from chilpan.code.statements import Module, parse_module
from chilpan.store.files import is_installed
from chilpan.store.inputs import Probe
from chilpan.store.packages import PLUGINS, normalized
from chilpan.worker.cells import above_the_cells, compiled
from chilpan.worker.observe import Observer


class Loader:
    """An import hook that runs the text the build read, and notes each import."""

    def __init__(self, observer: Observer) -> None:
        self.observer = observer
        self.lesson = ""
        self.expected: tuple[Module, ...] = ()  # what the syntax tree said would be imported
        self.on_import: list[Callable[[str, Any], None]] = []
        self._lines: dict[str, list[str]] = {}
        get_code, exec_module = SourceFileLoader.get_code, SourceFileLoader.exec_module

        def code(loader: SourceFileLoader, name: str) -> CodeType | None:
            # A .pyc is trusted by size and whole seconds, which a quick edit leaves unchanged.
            return get_code(loader, name) if is_installed(loader.path) else self._code(loader, name)

        def execute(loader: SourceFileLoader, module: ModuleType) -> None:
            observer.importing += 1
            try:
                exec_module(loader, module)
            finally:
                observer.importing -= 1
            for listener in self.on_import:
                listener(loader.name, sys.modules.get(loader.name))

        patched: Any = SourceFileLoader
        patched.get_code, patched.exec_module = code, execute
        sys.meta_path.insert(0, self)
        for name in list(sys.modules):
            self.find_spec(name)
        # Tracebacks and tf.function read source again. They get the text that ran, from memory.
        update = linecache.updatecache
        linecache.updatecache = lambda filename, module_globals=None: (
            self._lines.get(filename) or update(filename, module_globals)
        )

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Finds nothing, but learns what is looked for, be it there or not."""
        top, observer = name.partition(".")[0], self.observer
        if top == self.lesson.partition(".")[0]:
            with observer.paused():
                if observer.inputs.project.module(name) is None:  # the author may yet write it
                    observer.depend_on_code(name, EVERYTHING)
        elif name == top and top not in sys.stdlib_module_names:
            observer.depend_on(Probe("packages", top), is_import=True)

    def find_distributions(self, context: Any) -> tuple[()]:
        """The same for `importlib.metadata`."""
        callers = {frame.f_code.co_name for frame, _ in traceback.walk_stack(sys._getframe())}
        name = PLUGINS if "entry_points" in callers else normalized(context.name or "")
        self.observer.depend_on(Probe("packages", name))
        return ()

    def _code(self, loader: SourceFileLoader, name: str) -> CodeType:
        observer, root = self.observer, self.observer.inputs.folders.root
        with observer.paused():
            module = observer.inputs.project.module(name)
        if module is None or module.broken or root / module.path != Path(loader.path):
            source = loader.get_data(loader.path)  # observed, as any file is
            try:
                code = compile(source, loader.path, "exec", dont_inherit=True)
            except (RecursionError, MemoryError):  # which name no file
                raise SyntaxError("too deeply nested for Python", (loader.path, 1, 1, "")) from None
            if Path(loader.path).is_relative_to(root):
                observer.depend_on_code(self.lesson, EVERYTHING)
                stray = parse_module(name, loader.path, source.decode("utf-8-sig", "replace"))
                for text in {text for each in stray.statements for text in each.strings}:
                    observer.depend_on_names(text)
            return code
        if module not in self.expected:
            observer.depend_on_code(name, EVERYTHING)
        self._lines[loader.path] = [f"{line}\n" for line in module.text.split("\n")]
        if name == observer.inputs.project.main:
            return above_the_cells(module, loader.path)
        return code_of(module, loader.path)


@lru_cache(maxsize=256)
def code_of(module: Module, filename: str) -> CodeType:
    return compiled(module.tree, filename)
