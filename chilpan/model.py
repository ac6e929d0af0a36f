"""The values that pass between the stages."""

import difflib
import hashlib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

MAX_OUTPUT_BYTES = 1_000_000
TOO_MUCH_OUTPUT = f"it printed more than the limit of {MAX_OUTPUT_BYTES:,} bytes"
MAX_FRAMES = 50

# A question about the world, such as ("file", "data/a.csv"). See keep/inputs.py.
Probe = tuple[str, str]


class AuthorError(Exception):
    """A mistake that the author can mend, told without a traceback."""


@dataclass(frozen=True)
class Request:
    """One piece of work for a worker."""

    module: str
    action: str  # import, output, raises, value, check, doctest, exercise, values or redraw
    code: str = ""
    details: tuple[str, ...] = ()  # what else the action needs; see run/actions.py


@dataclass(frozen=True)
class Text:
    content: str


@dataclass(frozen=True)
class Html:
    content: str


@dataclass(frozen=True)
class Figure:
    content: str  # SVG
    texts: tuple[str, ...]
    pickled: bytes = field(default=b"", repr=False)  # to draw it again in another language


Block = Text | Html | Figure


@dataclass(frozen=True)
class Note:
    """Something that the author should know, though the result is right."""

    message: str
    module: str = ""
    anchor: tuple[str, int] = ("", 0)  # a place in the module that survives edits to comments


@dataclass(frozen=True)
class Result:
    blocks: tuple[Block, ...] = ()
    values: tuple[str, ...] = ()
    failure: str = ""
    notes: tuple[Note, ...] = ()
    inputs: dict[Probe, str] = field(default_factory=dict)  # valid while these answers hold
    kept: frozenset[str] = frozenset()  # keys of the kept calls that it used
    computed: tuple[str, ...] = ()  # the kept calls that it had to run, and why


@dataclass(frozen=True)
class Outcome:
    """All that one directive puts in a page of one language."""

    blocks: tuple[Block, ...] = ()
    text: str = ""  # a value, a raised error or a slider's name
    code: tuple[str, ...] = ()  # definitions, or an exercise's blank and solution
    frames: tuple[tuple[str, tuple[Block, ...]], ...] = ()
    error: str = ""


@dataclass(frozen=True)
class Problem:
    path: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def suggestion(word: str, known: Iterable[str]) -> str:
    near = difflib.get_close_matches(word, sorted(known), n=1)
    return f" Did you mean {near[0]}?" if near else ""


def read_text(path: Path, shown_as: str) -> str:
    try:
        # Some editors save Hangul as separate letters, which no search or particle would match.
        return unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise AuthorError(f"{shown_as}:{line}: this is not UTF-8; save the file as UTF-8") from None
