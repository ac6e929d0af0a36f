"""Characters that mark places in a text while it is converted.

They are Unicode's noncharacters, which are set aside for this. An author's text may well hold
characters of private use, such as icons.
"""

import re
from typing import Any

DIGITS = "".join(map(chr, range(0xFDD0, 0xFDDA)))  # 0 to 9, in a form that no anchor keeps
NUMBER_END = "\ufdda"
FILLED = "\ufddb"  # follows computed text, so that the particle after it can be chosen
OPENS, CLOSES = "\ufddc", "\ufddd"  # stand for the two fences of a `/// solution` block
CODE_OPENS, CODE_CLOSES = "\ufdde", "\ufddf"  # surround the HTML of an exercise's solution
SOLVED_CODE = "\ufde0"  # in a notebook, where a `/// solution` block takes its exercise's code
USE_MARK = "\ufde1"  # surrounds the number of a use that will become a notebook's cell
_ASIDE = "\ufde2"  # surrounds the number of a piece that has been put aside
NOTEBOOK_CELL = "\ufde3"  # in a notebook's module, tells a cell's marker from a comment
CELL_START = "\ufde4"  # in a download, surrounds the line at which a notebook's own cell starts
QUIZ, QUIZ_PART = "\ufded", "\ufdee"  # surround a quiz, and divide it
BLANK = "\ufdef"  # surrounds the answer to a quiz's blank
# In a notebook's page, by slide type. These are comments, as they must reach web/slides/outline.js.
SLIDE_MARKS = {kind: f"<!-- {kind} -->" for kind in ("slide", "subslide", "fragment")}
PUT_ASIDE = re.compile(rf"{_ASIDE}(\d+){_ASIDE}")


def set_aside(piece: Any, pieces: list[Any]) -> str:
    """Add the piece to the list, and return the mark that stands for it."""
    pieces.append(piece)
    return f"{_ASIDE}{len(pieces) - 1}{_ASIDE}"


def put_back(text: str, pieces: list[str]) -> str:
    """The text with each such mark replaced by its piece."""
    return PUT_ASIDE.sub(lambda mark: pieces[int(mark[1])], text)
