"""Formulas in headings, which the contents and the page's title show with their tags stripped."""

import html
import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

HIDDEN = "display: none"  # the style of each sign that is added
# What is written before each child, on one line.
_SIGNS = {
    "mfrac": ("", "/"),
    "msup": ("", "^"),
    "msub": ("", "_"),
    "msubsup": ("", "_", "^"),
    "munder": ("", "_"),
    "munderover": ("", "_", "^"),
}


def spelled_out(markup: str) -> str:
    """The same HTML with hidden signs in its formulas, so that a half reads 1/2 and not 12."""
    return re.sub(r"<math.*?</math>", lambda found: _formula(found[0]), markup, flags=re.S)


def _formula(mathml: str) -> str:
    xml = re.sub(r"&\w+;", lambda entity: html.escape(html.unescape(entity[0])), mathml)
    root = ElementTree.fromstring(xml)
    for element in reversed(list(root.iter())):
        if element.tag == "msqrt":
            element[:] = [_signed("√", list(element))]
        elif element.tag in _SIGNS:
            signs = ("", ", ") if element.get("linethickness") == "0" else _SIGNS[element.tag]
            for index, sign in enumerate(signs):
                if sign or element.tag == "mfrac":
                    element[index] = _signed(sign, [element[index]])
    return ElementTree.tostring(root, encoding="unicode", short_empty_elements=False)


def _signed(sign: str, parts: list[Element]) -> Element:
    text = "".join(text for part in parts for text in part.itertext())
    opening, closing = ("", "") if re.fullmatch(r"[\w.]+|.", text) else ("(", ")")
    row = Element("mrow")
    row.extend([_hidden(sign + opening), *parts, _hidden(closing)])
    return row


def _hidden(text: str) -> Element:
    element = Element("mtext", style=HIDDEN)
    element.text = text
    return element
