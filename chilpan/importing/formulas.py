"""Formulas are put aside before Markdown is parsed, as Jupyter does, so that it cannot cut them."""

import re
from dataclasses import dataclass

from chilpan.read.fences import FENCE
from chilpan.read.formulas import NUMBERED
from chilpan.read.marks import PUT_ASIDE, set_aside

_WITHIN_PARAGRAPH = r"(?:(?!\n[ >]*\n)(?:\\.|[^\\$`]))"
_FORMULA = re.compile(
    rf"""
    (?-x:{FENCE})
    | (?<!`)(?P<ticks>`+)(?!`)(?:(?!\n\n).)+?(?<!`)(?P=ticks)(?!`)
    | \$\$(?P<display>[^`]+?)\$\$
      (?:\s*\{{\#(?P<quarto_label>eq-[^\s{{}}]+)\}}
        | (?P<tail>[ ]*\((?P<label>[^\W\d][\w:.-]*)\)[ ]*$))?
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


def put_aside(text: str, formulas: list[Formula], has_labels: bool = False) -> str:
    """The text with a placeholder for each formula, which is added to the list.

    `has_labels` says whether a word in parentheses after `$$…$$` is its label, as in MyST.
    """

    def placeholder(found: re.Match[str]) -> str:
        display = found["display"] or found["bracketed"] or found["environment"]
        if not (tex := (display or found["inline"] or found["parenthesized"] or "").strip()):
            return found[0]
        is_quoted = text[: found.start()].rpartition("\n")[2].lstrip().startswith(">")
        lines = (line.lstrip("> " * is_quoted).strip() for line in tex.split("\n"))
        label = found["quarto_label"] or (found["label"] if has_labels else "")
        tex, tail = labelled("\n".join(filter(None, lines)), label), found["tail"] or ""
        tail = "" if label else tail
        return set_aside(Formula(found[0].removesuffix(tail), tex, bool(display)), formulas) + tail

    return _FORMULA.sub(placeholder, text)


def labelled(tex: str, label: str) -> str:
    """The formula with this label, if there is one, where LaTeX wants it."""
    if not label:
        return tex
    end = re.search(rf"\\end\{{(?:{NUMBERED})\*?\}}", tex)
    cut = end.start() if end else len(tex)
    return f"{tex[:cut].rstrip()}\n\\label{{{label}}}{tex[cut:]}"


def as_written(text: str, formulas: list[Formula]) -> str:
    return PUT_ASIDE.sub(lambda found: formulas[int(found[1])].written, text)
