"""A worker's raw text, made fit for a page or an error message."""

import os
import re
import sys
from pathlib import Path

# What TensorFlow says as it starts.
_CHATTER = re.compile(
    r"^(WARNING: All log messages before absl::InitializeLog"
    r"|[IWE]\d{4} [\d:.]+ +\d+ \S+:\d+\]"
    r"|\d{4}-\d\d-\d\d [\d:.]+: [IWE] \S+:\d+\]"
    r"|WARNING:tensorflow:\d+ out of the last \d+ calls).*\n?",
    re.MULTILINE,
)


def as_on_a_terminal(printed: bytes) -> str:
    """What a terminal would end up showing, once progress bars and colours have played out."""
    text = _CHATTER.sub("", printed.decode(errors="replace").replace("\r\n", "\n"))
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
    """Text with no path of the build machine, and no memory address that differs by the run."""
    if not re.search(r"[/\\]| at 0x", text):  # as with the many short texts of a figure
        return text
    start, end = r"(?:(?<![\w.:/+-])|(?<=file://))", r"(?![\w.-])"
    rest = r"/|(\\+[\w.-]*)*" if os.name == "nt" else "/?"
    library = r"""(/|[A-Z]:)[^\s"'<>]*[/\\](site|dist)-packages"""
    # Each pattern is slow on a long text, such as a figure, so its last word is looked for first.
    for folder, word in ((_any_slashes(root), root.name), (library, "-packages")):
        if word in text:
            text = re.sub(rf"{start}{folder}{end}(?P<rest>{rest})", _relative, text)
    for folder in (sys.prefix, sys.base_prefix, os.path.expanduser("~")):
        is_private = len(Path(folder).parts) > 2 or folder == os.path.expanduser("~") != os.sep
        if is_private and Path(folder).name in text:
            text = re.sub(rf"{start}{_any_slashes(Path(folder))}(?=[/\\])", "~", text)
    return re.sub(r" at 0x[0-9a-fA-F]{6,}(?=>|&gt;)", "", text)


def _relative(found: re.Match[str]) -> str:
    """With forward slashes, so that every system builds the same page."""
    return re.sub(r"\\+", "/", found["rest"])[1:] if found["rest"] else "."


def _any_slashes(path: Path) -> str:
    """A pattern for a path. On Windows it may be printed with /, \\ or, in a repr, two of those."""
    return r"(?:/|\\+)".join(map(re.escape, path.as_posix().split("/")))


def with_printing(message: str, printed: str) -> str:
    """A failure's message, followed by the start and end of what was printed before it."""
    lines = printed[-20_000:].split("\n")
    shortened = lines if len(lines) <= 30 else [*lines[:10], "[…]", *lines[-20:]]
    return "\n".join([message, "It printed first:", *shortened]) if printed else message
