"""A formula as one line of text with subscripts and superscripts, which a search hit can show."""

import html
import re
import unicodedata

from turbohtml import Element, Node, Text, parse_fragment

from chilpan.read.spelling import HIDDEN

_SPACED = set("=≠≈∼≡<>≤≥∈∝←→⇒+−×")
_ACCENTS = {
    "^": "\u0302",
    "ˆ": "\u0302",
    "~": "\u0303",
    "˜": "\u0303",
    "¯": "\u0304",
    "_": "\u0304",
}
_STYLED_LETTER = re.compile("[\U0001d400-\U0001d7ff]")  # which few text fonts have
_APPLIED_WITHOUT_BRACKETS = re.compile("\u2061(?![(\\[])")  # as in ln p
_INVISIBLE = re.compile("[\u2061-\u2064\ufe00\ufe01]")


def as_line(mathml: str) -> str:
    """HTML with no tags but `sub` and `sup`."""
    line = _written(parse_fragment(mathml))
    line = _INVISIBLE.sub("", _APPLIED_WITHOUT_BRACKETS.sub(" ", line))
    line = _STYLED_LETTER.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), line)
    return " ".join(line.split())


def _written(node: Node) -> str:
    if not isinstance(node, Element):
        return html.escape(node.text, quote=False) if isinstance(node, Text) else ""
    children = [c for c in node if node.tag == "mtext" or isinstance(c, Element) or c.text.strip()]
    text = "".join(parts := list(map(_written, children)))
    match node.tag, parts:
        case "mtext", _ if node.attr("style") == HIDDEN:  # a heading's own spelling of the formula
            return ""
        case "mo", _ if node.attr("lspace") != "0" and node.text in _SPACED:
            return f" {text} "
        case "mo", [","]:
            return ", "
        case "mover", [base, mark] if len(mark) == 1 and unicodedata.combining(mark):
            return base + mark
        case "mover", [base, mark] if mark in _ACCENTS:
            return base + _ACCENTS[mark]
        case "munder", [base, "_"]:
            return base
        case "msub" | "munder", [base, below]:
            return f"{base}<sub>{below}</sub>"
        case "msup" | "mover", [base, above]:
            return f"{base}<sup>{above}</sup>"
        case "msubsup" | "munderover", [base, below, above]:
            return f"{base}<sub>{below}</sub><sup>{above}</sup>"
        case "mfrac", rows if node.attr("linethickness") == "0":  # a binomial
            return "; ".join(rows)
        case "mfrac", [above, below]:
            return f" {_grouped(above)}/{_grouped(below)} "
        case "msqrt", _:
            return f"√{_grouped(text)}"
        case "mroot", [base, degree]:
            return f"<sup>{degree}</sup>√{_grouped(base)}"
        case "mtable", rows:
            return "; ".join(map(str.strip, rows))
        case "mspace" | "mtd", _:
            return f"{text} "
        case "mphantom" | "annotation" | "annotation-xml", _:
            return ""
    return text


def _grouped(text: str) -> str:
    """In brackets, unless it is one number or one letter with its scripts."""
    bare = re.sub(r"<(su[bp])>.*?</\1>", "", text := text.strip())
    return text if re.fullmatch(r"[\d.]+|.", bare) else f"({text})"
