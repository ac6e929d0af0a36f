"""Exceptions and warnings, put as their author needs to read them."""

import builtins
import sys
import traceback
import warnings
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from chilpan.code.project import Project
from chilpan.model import AuthorError, suggestion
from chilpan.run.outcomes import Note
from chilpan.store.files import is_authors
from chilpan.worker.display.fonts import note_missing_fonts
from chilpan.worker.observe import DIRECTIVE_FILE


def is_misspelling(error: BaseException) -> bool:
    frames = traceback.extract_tb(error.__traceback__)
    return isinstance(error, NameError) and frames[-1].filename == DIRECTIVE_FILE


def describe_error(error: BaseException, names: Collection[str], unset: Collection[str]) -> str:
    """`names` are the lesson's; `unset` are those that failed steps would have given it."""
    if isinstance(error, AuthorError):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    places = [(f.filename, f.lineno or 0, f.line or "") for f in frames if is_authors(f.filename)]
    cause = "".join(traceback.format_exception_only(error)).strip()
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1, (error.text or "").strip()))
        cause = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, SystemExit):
        cause = f"the lesson called sys.exit(), with exit status {error.code or 0}"
    elif isinstance(error, EOFError) and "when reading a line" in cause:
        cause = "EOFError: the lesson asked for input(), and a build has nobody to answer"
    elif isinstance(error, NameError) and error.name in unset:
        cause = f"it needs {error.name}, which a failed directive above did not set"
    elif isinstance(error, NameError):
        name = error.name or ""
        cause += "." + (suggestion(name, names) or suggestion(name, dir(builtins)))
    elif isinstance(error, AttributeError) and error.name:
        cause += "." + suggestion(error.name, dir(error.obj))
    lines = [f"{file}:{line}: {code}" for file, line, code in dict.fromkeys(places)]
    return "\n".join([cause, *lines[-8:]])


def note_warnings(project: Project, lesson: str, add: Callable[[Note], None]) -> None:
    """From now on a warning becomes a note, at the author's line that led to it."""

    def note(message: Any, category: type, filename: str, lineno: int, *_: Any) -> None:
        text = f"{category.__name__}: {message}"
        modules = {
            project.root / module.path: module for module in project.found.values() if module
        }
        stack = ((f.f_code.co_filename, line) for f, line in traceback.walk_stack(sys._getframe()))
        ours = ((modules.get(Path(file)), line) for file, line in [(filename, lineno), *stack])
        notes = (Note(text, module.name, module.place_of(line)) for module, line in ours if module)
        add(next(notes, Note(text)))

    warnings.showwarning = note  # type: ignore[assignment]
    note_missing_fonts()
    tops = "|".join({"__main__", *(m.name.partition(".")[0] for m in project.loaded(lesson))})
    warnings.filterwarnings("default", category=DeprecationWarning, module=rf"({tops})(\.|$)")
    warnings.filterwarnings("ignore", "FigureCanvas.* is non-interactive")
    warnings.filterwarnings("ignore", "This process .* is multi-threaded")  # the watchdog's thread
