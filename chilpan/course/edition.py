"""The course in one language."""

from dataclasses import dataclass, field

from chilpan.model import Outcome, Probe
from chilpan.read.directives import Directive
from chilpan.read.labels import Labels
from chilpan.read.page import Page
from chilpan.render.korean import choose_particles


@dataclass
class Edition:
    code: str
    labels: Labels
    pages: dict[str, Page]  # by path within the language's folder, borrowed ones included
    borrowed: dict[str, str]  # a file that this language lacks, to the language that lends it
    behind: dict[str, str] = field(default_factory=dict)  # a page, to the language that is ahead
    outcomes: dict[str, dict[Directive, Outcome]] = field(default_factory=dict)
    errors: dict[str, list[str]] = field(default_factory=dict)  # those that no directive shows
    inputs: dict[str, dict[Probe, str]] = field(default_factory=dict)  # of a page's visible code
    untranslated: dict[str, None] = field(default_factory=dict)

    def has_own(self, name: str) -> bool:
        return name in self.pages and name not in self.borrowed

    def label(self, text: str) -> str:
        translation = self.labels.translate(text)
        if translation is None:
            self.untranslated[text] = None
        return text if translation is None else choose_particles(translation)
