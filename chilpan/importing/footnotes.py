"""Names for a notebook's footnotes, which must hold for its whole page."""

import re
from collections import defaultdict
from collections.abc import Sequence

from chilpan.importing.names import slug, unique


class Footnotes:
    """A note may stand in a later cell than its mark, and several cells may each have a note 1."""

    def __init__(self, sources: Sequence[str]) -> None:
        self._names = defaultdict[str, dict[int, str]](dict)  # by label, and by the cell's index
        taken = set[str]()
        for index, source in enumerate(sources):
            for label in re.findall(r"^[ >]*\[\^([^\]\s]+)\]:", source, re.M):
                taken.add(name := unique(slug(label) or "note", taken))
                self._names[label][index] = name

    def name(self, label: str, index: int) -> str:
        """Of the note that this label means in the cell at this index; empty if there is none."""
        names = self._names[label]
        nearest = min((each for each in names if each >= index), default=max(names, default=0))
        return names.get(nearest, "")
