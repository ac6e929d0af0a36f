"""A notebook's cell, whatever kind of file it came from."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from chilpan.model import AuthorError

Report = Callable[[str], None]  # tells the author something about one cell
RAISES = "raises-exception"


@dataclass(frozen=True)
class Cell:
    kind: str  # "code", "markdown" or "raw"
    source: str
    place: str  # the file and the cell's number or line, for messages
    title: str = ""
    tags: frozenset[str] = frozenset()
    attachments: dict[str, dict[str, str]] = field(default_factory=dict)
    saved_error: str = ""  # the name of the exception among its outputs, unless it was interrupted
    metadata: dict[str, Any] = field(default_factory=dict)
    mark: str = ""  # a grader's, if it holds for the whole cell
    id: str = ""  # in an .ipynb file that has them
    loaded: str = ""  # the file that its code came from, by its path from the notebook's folder

    @property
    def slide_type(self) -> str:
        return str(setting(self.metadata, "slideshow", "slide_type") or "")


def with_magic_first(source: str) -> str:
    """Colab lets comments, such as a form's title, stand above a cell magic. IPython does not."""
    return re.sub(r"\A((?:#.*\n)+)(%%.*\n)", r"\2\1", source)


def below(place: str, lines: int) -> str:
    """The place so many lines further down. One that is a cell's number stays as it is."""
    return re.sub(r"(?<=:)\d+$", lambda line: str(int(line[0]) + lines), place)


def without_opening(cell: Cell, opening: str) -> Cell:
    """The cell without this start of its source, and with its place moved down to match."""
    rest = cell.source.removeprefix(opening).lstrip("\n")
    lines = cell.source.count("\n") - rest.count("\n")
    return replace(cell, source=rest, place=below(cell.place, lines))


def tags_of(written: Any, place: str) -> frozenset[str]:
    """From a list, or from words with commas between them."""
    tags = re.findall(r"[^\s,]+", written) if isinstance(written, str) else written or []
    if not isinstance(tags, list) or not all(isinstance(tag, str) for tag in tags):
        raise AuthorError(f"{place}: the cell is damaged: its tags are no list of words")
    return frozenset(tag.replace("_", "-") for tag in tags)


def settings_in(text: str, place: str, what: str) -> dict[str, Any]:
    """The YAML mapping that starts at `place`."""
    try:
        settings = yaml.safe_load(text) or {}
    except (yaml.YAMLError, ValueError) as error:  # the second is for a date that cannot be
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
        line = min(mark.line, text.rstrip().count("\n")) if mark else 0
        raise AuthorError(f"{below(place, line)}: {what} cannot be read: {problem}") from None
    if not isinstance(settings, dict):
        raise AuthorError(f"{place}: {what} must be written as `name: value`")
    return settings


def setting(settings: Any, *names: str) -> Any:
    """The value below these nested names, or None."""
    for name in names:
        settings = settings.get(name) if isinstance(settings, dict) else None
    return settings
