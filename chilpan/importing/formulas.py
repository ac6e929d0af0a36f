"""Formulas are put aside before Markdown is parsed, as Jupyter does, so that it cannot cut them."""

import re
from dataclasses import dataclass

from chilpan.read.fences import FENCE
from chilpan.read.marks import PUT_ASIDE, set_aside

_WITHIN_PARAGRAPH = r"(?:(?!\n[ >]*\n)(?:\\.|[^\\$`]))"
_FORMULA = re.compile(
    rf"""
    (?-x:{FENCE})
    | (?<!`)(?P<ticks>`+)(?!`)(?:(?!\n\n).)+?(?<!`)(?P=ticks)(?!`)
    | \$\$(?P<display>[^`]+?)\$\$
    | \\\\\[(?P<bracketed>.+?)\\\\\]
    | (?P<environment>\\begin\{{(?P<name>[a-z]+\*?)\}}.+?\\end\{{(?P=name)\}})
    | \\\\\((?P<parenthesized>.+?)\\\\\)
    | \$(?=\d[^$\\^_=]*(?:\$\d|\s\$))  # a price, with another to follow
    | \$(?P<inline>{_WITHIN_PARAGRAPH}+)\$
    | \\. | https?://[^\s<>()"]+
    """,
    re.M | re.S | re.X,
)


@dataclass(frozen=True)
class Formula:
    written: str
    tex: str
    display: bool


def put_aside(text: str, formulas: list[Formula]) -> str:
    """The text with a placeholder for each formula, which is added to the list."""

    def placeholder(found: re.Match[str]) -> str:
        display = found["display"] or found["bracketed"] or found["environment"]
        if not (tex := (display or found["inline"] or found["parenthesized"] or "").strip()):
            return found[0]
        is_quoted = text[: found.start()].rpartition("\n")[2].lstrip().startswith(">")
        lines = (line.lstrip("> " * is_quoted).strip() for line in tex.split("\n"))
        formula = Formula(found[0], "\n".join(filter(None, lines)), bool(display))
        return set_aside(formula, formulas)

    return _FORMULA.sub(placeholder, text)


def as_written(text: str, formulas: list[Formula]) -> str:
    return PUT_ASIDE.sub(lambda found: formulas[int(found[1])].written, text)
