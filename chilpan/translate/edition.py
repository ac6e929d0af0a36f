"""The course in one language."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from chilpan.read.page import Page
from chilpan.translate.korean import choose_particles
from chilpan.translate.labels import Labels


@dataclass(frozen=True, eq=False)
class Edition:
    code: str
    labels: Labels
    pages: dict[str, Page]  # by path within the language's folder, borrowed ones included
    borrowed: dict[str, str]  # a file that this language lacks, to the language that lends it
    _said: dict[str, str] = field(default_factory=dict)

    def has_own(self, name: str) -> bool:
        return name in self.pages and name not in self.borrowed

    def label(self, text: str) -> str:
        """The text in this language, or as it is where labels.yml has no entry."""
        if text not in self._said:
            translation = self.labels.translate(text)
            self._said[text] = text if translation is None else choose_particles(translation)
        return self._said[text]


def versions(editions: Sequence[Edition]) -> dict[str, dict[str, Page]]:
    """Each page that exists in more than one language, and its version in each."""
    found = {
        name: {edition.code: edition.pages[name] for edition in editions if edition.has_own(name)}
        for name in editions[0].pages
    }
    return {name: pages for name, pages in found.items() if len(pages) > 1}
