"""labels.yml: English text to one language's."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from chilpan.model import AuthorError
from chilpan.read.marks import FILLED
from chilpan.translate.mapping import read_mapping

NUMBER = r"[-+−]?(?:\d+(?:[.,]\d+)*|\.\d+)(?:e[-+−]?\d+)?%?"
_TICK = re.compile(r"−?[\d.]+")  # most of a figure's text
_HOLE = re.compile(r"\{([A-Za-z_]\w*)\}")
_MATH = re.compile(r"\$[^$]+\$")


@dataclass(frozen=True, eq=False)
class Labels:
    entries: dict[str, str]

    def translate(self, text: str) -> str | None:
        """The text in this language, or None if it needs an entry and has none."""
        if text in self.entries or _TICK.fullmatch(text):
            return self.entries.get(text, text)
        for key, own_text in self._with_holes:
            # Looking for its own text first spares compiling most patterns.
            if own_text in text and (found := re.fullmatch(self._pattern(key, text), text)):
                return self._fill(self.entries[key], found)
        words = re.sub(rf"\b{NUMBER}", "", _MATH.sub("", text))
        return None if re.search("[A-Za-z]{2}", words) else text

    def _fill(self, template: str, found: re.Match[str]) -> str:
        fills = {name: self.entries.get(part, part) for name, part in found.groupdict().items()}
        return _HOLE.sub(
            lambda hole: fills[hole[1]] + FILLED if hole[1] in fills else hole[0], template
        )

    @cached_property
    def _with_holes(self) -> list[tuple[str, str]]:
        """Each key that has holes, with its longest piece between them. The most exact is first."""
        keys = (key for key in self.entries if any(_holes(key)))
        in_order = sorted(keys, key=lambda key: -len(_HOLE.sub("", key)))
        return [(key, max(_HOLE.split(key)[::2], key=len)) for key in in_order]

    def _pattern(self, key: str, text: str) -> str:
        """A hole may hold a number, or another entry that occurs in the text."""
        entries = (re.escape(entry) for entry in self.entries if entry in text)
        filler = "|".join([NUMBER, "nan", "-?inf", *entries])
        source, position, named = "", 0, set()
        for hole in _holes(key):
            group = f"(?P={hole[1]})" if hole[1] in named else f"(?P<{hole[1]}>{filler})"
            source += re.escape(key[position : hole.start()]) + group
            position = hole.end()
            named.add(hole[1])
        return source + re.escape(key[position:])


@lru_cache(maxsize=64)
def labels_of(*entries: tuple[str, str]) -> Labels:
    """The same object for the same entries, so that what it has worked out lasts."""
    return Labels(dict(entries))


def read_labels(path: Path, shown_as: str) -> dict[str, str]:
    entries = {}
    for key, (value, line) in read_mapping(path, shown_as).items():
        if unknown := {hole[1] for hole in _holes(value)} - {hole[1] for hole in _holes(key)}:
            raise AuthorError(f"{shown_as}:{line}: {{{min(unknown)}}} is no hole in {key!r}")
        if value:  # an empty one was pasted and is not yet filled in
            entries[key] = value
    return entries


def with_holes(text: str) -> str:
    """The key to offer for a missing label: its numbers may change."""
    if _MATH.search(text):
        return text
    names = (f"{{n{count if count > 1 else ''}}}" for count in range(1, len(text) + 1))
    return re.sub(rf"(?<![\w.]){NUMBER}(?!\w)", lambda _: next(names), text)


def _holes(text: str) -> Iterator[re.Match[str]]:
    """Braces within $…$ belong to the formula."""
    return _HOLE.finditer(_MATH.sub(lambda math: " " * len(math[0]), text))
