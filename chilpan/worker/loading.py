"""Imports the author's code from the very text that the build read, and tells of each import."""

import linecache
import re
import sys
import traceback
from collections.abc import Callable
from functools import lru_cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from chilpan.code.depth import deep_recursion
from chilpan.code.modules import Module, parse_module
from chilpan.store.files import CHILPAN_FOLDER, is_installed
from chilpan.store.inputs import Probe, guessed_from
from chilpan.store.packages import PLUGINS, normalized
from chilpan.worker import stack
from chilpan.worker.cells import above_the_cells, compiled
from chilpan.worker.observe import Observer

# TensorFlow reads a function's source only to compile it, and Chilpan to quote a failure.
_READS_NO_COMMENTS = re.compile(rf"{re.escape(CHILPAN_FOLDER)}|.*-packages.(tensorflow|keras)\b")


class Loader:
    """An import hook that runs the text the build read, and notes each import."""

    def __init__(self, observer: Observer) -> None:
        self.observer = observer
        self.lesson_in_cells = ""  # whose import stops at its first cell
        self.on_import: list[Callable[[str, Any], None]] = [observer.watch_savers]
        self.loaded: dict[str, Module] = {}  # by file name
        get_code, exec_module = SourceFileLoader.get_code, SourceFileLoader.exec_module
        read_lines = linecache.updatecache

        def code(loader: SourceFileLoader, name: str) -> CodeType | None:
            # A .pyc is trusted by size and whole seconds, which a quick edit leaves unchanged.
            return get_code(loader, name) if is_installed(loader.path) else self._code(loader, name)

        def execute(loader: SourceFileLoader, module: ModuleType) -> None:
            exec_module(loader, module)
            for listener in self.on_import:
                listener(loader.name, sys.modules.get(loader.name))

        def lines(filename: str, module_globals: Any = None) -> list[str]:
            """Tracebacks and `inspect` get the text that ran, and then its comments count too."""
            if (module := self.loaded.get(filename)) is None:
                return read_lines(filename, module_globals)
            if not _READS_NO_COMMENTS.match(stack.caller_beyond_python()):
                observer.depend_on(Probe("text", module.name))
            return [f"{line}\n" for line in module.text.split("\n")]

        patched: Any = SourceFileLoader
        patched.get_code, patched.exec_module, linecache.updatecache = code, execute, lines
        sys.meta_path.insert(0, self)
        tops = {name.partition(".")[0] for name in sys.modules} - sys.stdlib_module_names
        observer.depend_on(*(Probe("packages", name) for name in sorted(tops)))

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Records each attempted import, as a missing module or package may yet appear."""
        top = name.partition(".")[0]
        with self.observer.paused(), deep_recursion():
            if name == top or self.observer.inputs.project.is_local(top):
                self.observer.depend_on(Probe("module", name))
            if name == top and top not in sys.stdlib_module_names:
                self.observer.depend_on(Probe("packages", top))

    def find_distributions(self, context: Any) -> tuple[()]:
        """The same for `importlib.metadata`."""
        callers = {frame.f_code.co_name for frame, _ in traceback.walk_stack(sys._getframe())}
        name = PLUGINS if "entry_points" in callers else normalized(context.name or "")
        self.observer.depend_on(Probe("packages", name))
        return ()

    def _code(self, loader: SourceFileLoader, name: str) -> CodeType:
        observer, root = self.observer, self.observer.inputs.folders.root
        with observer.paused(), deep_recursion():
            module = observer.inputs.project.module(name)
            is_found = module and not module.broken and root / module.path == Path(loader.path)
        if module and is_found and module.path not in observer.trace.written:
            self.loaded[loader.path] = module
            is_in_cells = name == self.lesson_in_cells
            with deep_recursion():
                observer.depend_on(Probe("module", name))
                observer.may_depend_on(*guessed_from(module.strings))
                return (above_the_cells if is_in_cells else code_of)(module, loader.path)
        source = loader.get_data(loader.path)  # observed, as any file is
        try:
            code = compile(source, loader.path, "exec", dont_inherit=True)
        except (RecursionError, MemoryError):  # which name no file
            raise SyntaxError("too deeply nested for Python", (loader.path, 1, 1, "")) from None
        if Path(loader.path).is_relative_to(root):
            with deep_recursion():
                stray = parse_module(name, loader.path, source.decode("utf-8-sig", "replace"))
                observer.depend_on(*guessed_from(stray.strings))
        return code


@lru_cache(maxsize=256)
def code_of(module: Module, filename: str) -> CodeType:
    return compiled(module.tree, filename)
