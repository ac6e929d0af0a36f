"""A worker's raw text, made fit for a page or an error message."""

import os
import re
import sys
from pathlib import Path

# What TensorFlow's C++ code says as it starts. Python code may log in the same form.
_CHATTER = re.compile(
    r"^(WARNING: All log messages before absl::InitializeLog"
    r"|([IWE]\d{4} [\d:.]+ +\d+|\d{4}-\d\d-\d\d [\d:.]+: [IWE]) \S+\.(cc|h):\d+\]"
    r"|WARNING:tensorflow:\d+ out of the last \d+ calls).*\n?",
    re.MULTILINE,
)


def as_on_a_terminal(printed: bytes) -> str:
    """What a terminal would end up showing, once progress bars and colours have played out."""
    text = _CHATTER.sub("", printed.decode(errors="replace").replace("\r\n", "\n"))
    if re.search(r"[\r\b\x1b]", text):
        from chilpan.run.terminal import played  # only progress bars and colours need it

        text = played(text)
    return text.strip("\n").rstrip()


def without_private_paths(text: str, root: Path) -> str:
    """Text with no path of the build machine, and no memory address that differs by the run."""
    if not re.search(r"[/\\]| at 0x", text):  # as with the many short texts of a figure
        return text
    start, end = r"(?:(?<![\w.:/+-])|(?<=file://))", r"(?![\w.-])"
    rest = r"/|(\\+[\w.-]*)*" if os.name == "nt" else "/?"
    library = r"""(/|[A-Z]:)[^\s"'<>]*[/\\](site|dist)-packages"""
    # Each pattern is slow on a long text, such as a figure, so its last word is looked for first.
    for folder, word in ((_pattern_for(root), root.name), (library, "-packages")):
        if word in text:
            text = re.sub(rf"{start}{folder}{end}(?P<rest>{rest})", _relative, text)
    for private in (Path(sys.prefix), Path(sys.base_prefix), home := Path(os.path.expanduser("~"))):
        if private.name and private.name in text and (len(private.parts) > 2 or private == home):
            text = re.sub(rf"{start}{_pattern_for(private)}(?=[/\\])", "~", text)
    return re.sub(r" at 0x[0-9a-fA-F]{6,}(?=>|&gt;)", "", text)


def _relative(found: re.Match[str]) -> str:
    """With forward slashes, so that every system builds the same page."""
    return re.sub(r"\\+", "/", found["rest"])[1:] if found["rest"] else "."


def _pattern_for(folder: Path) -> str:
    """On Windows a path may be printed with /, \\ or, in a repr, two of those.

    A short one, such as /root or /app, is also ordinary text, so what follows must really be in it.
    """
    slash = r"(?:/|\\+)"
    pattern = slash.join(map(re.escape, folder.as_posix().split("/")))
    if len(folder.parts) > 2:
        return pattern
    entries = "|".join(re.escape(entry.name) for entry in folder.glob("*"))
    return rf"{pattern}(?!{slash}(?!(?:{entries})(?![\w.-])))"


def with_printing(message: str, printed: str) -> str:
    """A failure's message, followed by the start and end of what was printed before it."""
    lines = printed[-20_000:].split("\n")
    shortened = lines if len(lines) <= 30 else [*lines[:10], "[…]", *lines[-20:]]
    return "\n".join([message, "It printed first:", *shortened]) if printed else message
