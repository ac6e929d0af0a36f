"""The places in a page that a link can lead to, and the links that ask for one by its label."""

import html
import re
from dataclasses import dataclass

from chilpan.read.marks import DIGITS, NUMBER_END

# A label of MyST's or Quarto's gets this prefix, so that its id is never a heading's.
LABEL = "label-"
EQUATION = "equation-"
_ID = re.compile(r"""<[^<>]*\s(?:id|name)=["']([^"'<>]+)""")
_TITLED = re.compile(
    r'<(?:(h[1-6]|summary)\b[^<>]*|p class="admonition-title")>.*?</(?(1)\1|p)>', re.S
)
_NOT_WORDS = re.compile(rf'<a class="headerlink".*?</a>|<[^<>]*>|[{DIGITS}]')


@dataclass(frozen=True)
class Anchor:
    id: str
    title: str  # of the heading or box that it marks, if it does


@dataclass(frozen=True)
class Reference:
    """A link to `#something`, or one with no text."""

    address: str
    has_text: bool
    line: int


@dataclass(frozen=True)
class Target:
    """Where a reference leads."""

    address: str  # as a Markdown link on the referring page has it; empty if there is no such place
    name: str
    is_numbered: bool = False  # as "Figure 2" is, which each language has words of its own for
    page_title: str = ""  # if the number is another page's, since each page counts from 1

    def after_title(self, name: str) -> str:
        """The name, after the other page's title if there is one: "Trees, Figure 2"."""
        separator = " " if name.startswith("(") else ", "
        return f"{self.page_title}{separator}{name}" if self.page_title else name


def equation_anchor(label: str) -> str:
    return EQUATION + "-".join(label.split())


def anchors_in(page: str) -> tuple[Anchor, ...]:
    """The ids in a page's HTML, in their order."""
    titles = {
        name: html.unescape(_NOT_WORDS.sub("", titled[0])).replace(NUMBER_END, "…").strip()
        for titled in _TITLED.finditer(page)
        for name in _ID.findall(titled[0])
    }
    return tuple(Anchor(html.unescape(name), titles.get(name, "")) for name in _ID.findall(page))
