"""A real IPython shell for a notebook's cells, which shows its values as a lesson's are shown."""

import os
import re
import sys
from pathlib import Path
from typing import Any

from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import CapturingDisplayPublisher, DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.process import system
from traitlets.config import Config

from chilpan.code.ipython import INSTALLS
from chilpan.worker.display import bundles, plots
from chilpan.worker.display.timeline import timeline
from chilpan.worker.display.values import display


class _Compiler(CachingCompiler):
    notebook = ""
    cells_taken = 0  # unlike IPython's own count, this holds within a cell magic

    def get_code_name(self, raw_code: str, transformed_code: str, number: int) -> str:
        return f"{self.notebook}, In[{self.cells_taken}]"


class _Hook(DisplayHook):
    """Holds a cell's last value back, as the figures that are still open must come after it."""

    value: Any = None

    def __call__(self, result: Any = None) -> None:
        self.check_for_underscore()
        if result is not None and not self.quiet():
            if self.value is not None and not plots.is_plot(self.value):
                display(self.value)
            self.update_user_ns(result)
            self.fill_exec_result(result)
            self.value = result


class _Publisher(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *args: Any, **options: Any) -> None:
        display(data, metadata=metadata, raw=True, **options)

    def clear_output(self, wait: bool = False) -> None:
        timeline.clear(wait)


class ZMQInteractiveShell(InteractiveShell):
    """Named as a kernel's is, since that is how pandas and others tell that they are in one."""

    error: BaseException | None = None

    def take_cell(self, code: str) -> Any:
        """Run it, and return its last value. Raises what it raised."""
        hook: Any = self.displayhook
        hook.value = self.error = None
        _Compiler.cells_taken += 1
        result = self.run_cell(code, store_history=True)
        if error := result.error_before_exec or result.error_in_exec or self.error:
            raise error
        return hook.value

    def run_cell(self, *args: Any, **kwargs: Any) -> Any:
        if not isinstance(self.display_pub, CapturingDisplayPublisher):
            return super().run_cell(*args, **kwargs)
        audience, timeline.audience = timeline.audience, "nobody"  # within %%capture
        try:
            return super().run_cell(*args, **kwargs)
        finally:
            plots.end_step()
            timeline.audience = audience

    def showtraceback(self, exc_tuple: Any = None, *args: Any, **kwargs: Any) -> None:
        self.error = (exc_tuple or sys.exc_info())[1]

    def showsyntaxerror(self, *args: Any, **kwargs: Any) -> None:
        self.showtraceback()

    def system(self, cmd: str) -> None:
        if not _is_skipped(command := self.var_expand(cmd, depth=1)):
            self.user_ns["_exit_code"] = system(command)

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        return [] if _is_skipped(cmd) else super().getoutput(cmd, split, depth + 1)

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
        if magic_name in ("bash", "sh", "script"):
            commands = re.split(r"(?<!\\)\n", cell)  # a backslash continues one
            cell = "\n".join("true" if _is_skipped(each) else each for each in commands)
        return super().run_cell_magic(magic_name, line, cell)

    def enable_matplotlib(self, gui: str | None = None) -> tuple[None, str]:
        return None, "inline"  # our own backend stays

    def enable_gui(self, gui: str | None = None) -> None:
        pass

    def init_virtualenv(self) -> None:
        pass

    def init_display_formatter(self) -> None:
        self.display_formatter = bundles.formatter()
        self.configurables.append(self.display_formatter)


def _is_skipped(command: str) -> bool:
    """Whether it installs packages. Of any other, the observer is told."""
    if INSTALLS.search(command):
        timeline.notes.append("installs packages, which a build leaves to you")
        return True
    sys.audit("os.system", command)
    os.listdir()  # as `ls` would
    return False


def adopt(name: str, library: Any) -> None:
    """Called once a library has loaded, be that before the shell started or after."""
    if name == "pandas":
        library.set_option("display.max_columns", 20)  # as it chooses when it finds a kernel


def start_shell(notebook: Path, scratch: Path) -> ZMQInteractiveShell:
    """As a kernel starts: in the notebook's folder, and with that first on the import path."""
    os.chdir(notebook.parent)
    sys.path.insert(0, "")
    _Compiler.notebook, timeline.has_shell = str(notebook), True
    shell = ZMQInteractiveShell.instance(
        config=Config(HistoryManager={"enabled": False}),
        ipython_dir=str(scratch),  # so that no profile of the author's is read
        compiler_class=_Compiler,
        displayhook_class=_Hook,
        display_pub_class=_Publisher,
        colors="nocolor",
    )
    shell.set_hook("show_in_pager", lambda *args, **kwargs: None)  # `name?` has no output
    for name in ("pip", "conda", "mamba", "micromamba", "uv"):
        run = f"{sys.executable} -m pip" if name == "pip" else name
        shell.register_magic_function(
            lambda line, run=run: shell.system(f"{run} {line}"), "line", name
        )
    shell.register_magic_function(lambda line: None, "line", "autosave")
    return shell
