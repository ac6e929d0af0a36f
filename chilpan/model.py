"""What every stage shares: errors for the author, digests, and reading a text file."""

import difflib
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import xxhash

from chilpan.characters import composed

WEB = Path(__file__).with_name("web")  # all JavaScript and CSS
LABELS_FILE = "labels.yml"
# Of notebooks that share a name, the one with the earliest of these counts.
CHAPTER_SUFFIXES = (".ipynb", ".md", ".qmd", ".py")
FROZEN_FOLDER = "frozen"


class AuthorError(Exception):
    """A mistake that the author can mend, told without a traceback."""


@dataclass(frozen=True)
class Problem:
    """Something to tell the author, and where."""

    path: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.message}"


def digest(*parts: object) -> str:
    """A short SHA-256 of the parts' repr. It may differ between versions of Python."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


def checksum_of(text: str) -> str:
    """A quick checksum, to give to `digest` in place of a long text."""
    return xxhash.xxh3_128_hexdigest(text.encode(errors="surrogatepass"))


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or nothing."""
    near = difflib.get_close_matches(word, sorted(known), n=1)
    return f" Did you mean {near[0]}?" if near else ""


def read_text(path: Path, shown_as: str) -> str:
    """The text in NFC, without a byte-order mark. `shown_as` names the file in a message."""
    try:
        return composed(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise AuthorError(f"{shown_as}:{line}: this is not UTF-8; save the file as UTF-8") from None
