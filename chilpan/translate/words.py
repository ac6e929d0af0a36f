"""The generator's own words. translated/ holds other languages; a labels.yml overrides them."""

from pathlib import Path

from chilpan.translate.labels import read_labels

SOLUTION = "Solution"
MORE_LINES = "{count} more lines"
PERMALINK = "Permanent link"
FIGURE = "Figure"
NUMBERED_FIGURE = "Figure {number}"
NUMBERED_TABLE = "Table {number}"
NOT_TRANSLATED = "This page has not been translated yet, so it is shown in another language."
BEHIND = "Another language has a newer version of this page."
READ_NEWER = "Read the newer version"
MAY_DIFFER = "This page was edited in more than one language, so the versions may differ."
READ_OTHER = "Read the other version"
DOWNLOAD = "Download the notebook"
VIEW = "View the notebook"
NEEDS = "Run the cells from top to bottom. They need these libraries:"
SETUP = "The first cell unpacks the lesson's data and helper code into a temporary folder."
HELPERS = "Code that the lesson uses without showing it"
UNSEEN = "The page also ran this, and the results below may depend on it"
UNSOLVED = "Not solved yet"
SOLVED = "Solved"

ALL = [text for name, text in list(vars().items()) if name.isupper()]


def built_in_labels(language: str) -> dict[str, str]:
    name = f"{language.partition('-')[0]}.yml"
    return read_labels(Path(__file__).with_name("translated") / name, name)
