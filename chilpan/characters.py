"""`repr` and NFC as a given version of Unicode has them, whichever version this Python has."""

import tomllib
import unicodedata
from bisect import bisect
from functools import cache
from itertools import groupby
from pathlib import Path

UNICODE_VERSIONS = ("14.0.0", "15.0.0", "15.1.0")  # those of Python 3.11, 3.12 and 3.13


def quoted(text: str, version: str) -> str:
    """`repr(text)`, which escapes every character that its Unicode version does not know."""
    quote = ascii(text)[0]
    escaped = [each for each in set(text) if each == "\\" or not _is_printable(each, version)]
    escapes = {ord(each): ascii(each)[1:-1] for each in escaped} | {ord(quote): f"\\{quote}"}
    return quote + text.translate(escapes) + quote


def composed(text: str, version: str = UNICODE_VERSIONS[0]) -> str:
    """The text in NFC, except that characters which are newer than `version` stay as they are.

    A Mac may store Hangul as separate letters, in a file or its name, which nothing typed matches.
    """
    if unicodedata.is_normalized("NFC", text):
        return text
    runs = groupby(text, lambda each: each.isspace() or _is_printable(each, version))
    return "".join(
        unicodedata.normalize("NFC", "".join(run)) if is_known else "".join(run)
        for is_known, run in runs
    )


def versions_for(text: str) -> tuple[str, ...]:
    """The first version, and the others too if they know more of this text's characters."""
    first, last = UNICODE_VERSIONS[0], UNICODE_VERSIONS[-1]
    is_alike = all(_is_printable(each, first) == _is_printable(each, last) for each in set(text))
    return (first,) if is_alike else UNICODE_VERSIONS


@cache
def _is_printable(character: str, version: str) -> bool:
    return bisect(_edges(version), ord(character)) % 2 == 1


@cache
def _edges(version: str) -> list[int]:
    """In order, the first code point of each printable range and the first one after it."""
    added = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    versions = UNICODE_VERSIONS[: UNICODE_VERSIONS.index(version) + 1]
    ranges = (span.split("-") for each in versions for span in added[each].split())
    return sorted(edge for first, last in ranges for edge in (int(first, 16), int(last, 16) + 1))
