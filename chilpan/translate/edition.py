"""The course in one language."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from chilpan.read.page import Page
from chilpan.translate.korean import choose_particles
from chilpan.translate.labels import Labels

Label = Callable[[str], str]  # from English to one language


@dataclass(frozen=True, eq=False)
class Edition:
    code: str
    labels: Labels
    pages: dict[str, Page]  # by path within the language's folder, borrowed ones included
    borrowed: dict[str, str]  # a file that this language lacks, to the language that lends it

    def has_own(self, name: str) -> bool:
        return name in self.pages and name not in self.borrowed

    def label(self, text: str) -> str:
        """The text in this language, or as it is where labels.yml has no entry."""
        return _in_words(self.labels, text)


@lru_cache(maxsize=20_000)
def _in_words(labels: Labels, text: str) -> str:
    translation = labels.translate(text)
    return text if translation is None else choose_particles(translation)


@dataclass
class NotedLabels:
    """A `Label` that records what it gives, so that an edit redoes only what used a label."""

    edition: Edition
    given: dict[str, str] = field(default_factory=dict)

    def __call__(self, text: str) -> str:
        return self.given.setdefault(text, self.edition.label(text))

    def are_same_in(self, edition: Edition) -> bool:
        """Whether that edition gives the same for every text that was asked."""
        return all(edition.label(text) == label for text, label in self.given.items())

    def adopt_if_current(self, given: dict[str, str]) -> bool:
        """Whether the labels that an earlier build used still hold. If so, they count as used."""
        if is_current := NotedLabels(self.edition, given).are_same_in(self.edition):
            self.given |= given
        return is_current


def versions(editions: Sequence[Edition]) -> dict[str, dict[str, Page]]:
    """Each page that exists in more than one language, and its version in each."""
    found = {
        name: {edition.code: edition.pages[name] for edition in editions if edition.has_own(name)}
        for name in editions[0].pages
    }
    return {name: pages for name, pages in found.items() if len(pages) > 1}
