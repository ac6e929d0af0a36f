"""Output and failures, put as their author needs to read them."""

import builtins
import os
import re
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path

from chilpan.model import AuthorError, suggestion
from chilpan.run.observe import is_installed

EXPRESSION = "<directive>"
_CHATTER = re.compile(
    r"^(WARNING: All log messages before absl::InitializeLog"
    r"|[IWE]\d{4} [\d:.]+ +\d+ \S+:\d+\]"
    r"|\d{4}-\d\d-\d\d [\d:.]+: [IWE] \S+:\d+\]"
    r"|WARNING:tensorflow:\d+ out of the last \d+ calls).*\n?",
    re.MULTILINE,
)


def as_on_a_terminal(output: bytes) -> str:
    text = _CHATTER.sub("", output.decode(errors="replace").replace("\r\n", "\n"))
    if re.search(r"[\r\b\x1b]", text):
        import pyte  # only progress bars and colours need it

        screen = pyte.Screen(
            len(text) * 8 + 1 if len(text) < 1000 else 8000,
            text.count("\n") + len(text) // 8000 + 1,
        )
        screen.set_mode(pyte.modes.LNM)
        pyte.Stream(screen).feed(text)
        rows = (screen.buffer[y] for y in range(max(screen.buffer, default=-1) + 1))
        lines = ("".join(row[x].data for x in range(max(row, default=-1) + 1)) for row in rows)
        text = "\n".join(line.rstrip() for line in lines)
    return text.strip("\n").rstrip()


def without_private_paths(text: str, root: Path) -> str:
    """Also drops memory addresses, which differ from build to build."""
    start, end = r"(?:(?<![\w.:/+-])|(?<=file://))", r"(?![\w.-])"
    text = re.sub(
        rf"{start}{re.escape(str(root))}{end}([/\\]?)", lambda found: "" if found[1] else ".", text
    )
    text = re.sub(rf"{start}/[^\s\"'<>]*/(site|dist)-packages/", "", text)
    for folder in (sys.prefix, sys.base_prefix, os.path.expanduser("~")):
        if len(Path(folder).parts) > 2 or folder == os.path.expanduser("~") != os.sep:
            text = re.sub(rf"{start}{re.escape(folder)}(?=[/\\])", "~", text)
    return re.sub(r" at 0x[0-9a-fA-F]{6,}(?=>|&gt;)", "", text)


def is_authors(filename: str) -> bool:
    return os.path.isabs(filename) and not is_installed(filename) and "__autograph_" not in filename


def is_misspelling(error: BaseException) -> bool:
    frames = traceback.extract_tb(error.__traceback__)
    return isinstance(error, NameError) and frames[-1].filename == EXPRESSION


def describe_error(error: BaseException, names: Iterable[str]) -> str:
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
    elif isinstance(error, NameError):
        name = error.name or ""
        cause += "." + (suggestion(name, names) or suggestion(name, dir(builtins)))
    elif isinstance(error, AttributeError) and error.name:
        cause += "." + suggestion(error.name, dir(error.obj))
    lines = [f"{file}:{line}: {code}" for file, line, code in dict.fromkeys(places)]
    return "\n".join([cause, *lines[-8:]])


def describe_stack(dump: str) -> str:
    """The author's lines in what `faulthandler` wrote, outermost first."""
    frames = re.findall(r'File "(.+)", line (\d+) in (.+)', dump)
    readable = (
        (file.encode().decode("unicode_escape") if os.name == "posix" else file, line, name)
        for file, line, name in frames
    )
    lines = [f"{file}:{line}: in {name}" for file, line, name in readable if is_authors(file)]
    return "".join(f"\n{line}" for line in reversed(list(dict.fromkeys(lines))[:8]))
