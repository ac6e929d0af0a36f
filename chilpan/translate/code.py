"""Puts the prose within code, and the headers of tables, through labels.yml."""

import html
import re
import unicodedata

from chilpan.read.remarks import Remark, rewritten
from chilpan.translate.edition import Label

LINE_WIDTH = 64  # in columns, of which a Hangul syllable takes two
# A paragraph, up to a blank line or an example; or an example with its result.
_PARAGRAPH = re.compile(
    r"^ *>>>.*(?:\n.*\S.*)*|(?P<prose>\S.*(?:\n(?! *>>>).*\S.*)*)", re.MULTILINE
)
_HEADER = re.compile(r"(<th\b[^<>]*>)([^<>]+)(?=</th>)")


def translate_code(code: str, label: Label) -> str:
    """Each paragraph of a docstring or a comment is one label. Examples stay as they are."""

    def in_words(remark: Remark) -> str:
        def paragraph(found: re.Match[str]) -> str:
            english = " ".join(found[0].split())
            if not found["prose"] or (translation := label(english)) == english:
                return found[0]
            return translation if remark.is_after_code else _wrapped(translation)

        return _PARAGRAPH.sub(paragraph, remark.text)

    return rewritten(code, in_words)


def translate_headers(table: str, label: Label) -> str:
    def header(found: re.Match[str]) -> str:
        english = html.unescape(found[2]).strip()
        is_identifier = re.fullmatch(r"\w*_\w*", english)
        if is_identifier or (translation := label(english)) == english:
            return found[0]
        return found[1] + html.escape(translation)

    return _HEADER.sub(header, table)


def _wrapped(text: str) -> str:
    lines = []
    for given in text.strip().splitlines():
        lines.append("")
        for word in given.split(" "):
            if lines[-1].strip() and _width(lines[-1] + word) > LINE_WIDTH:
                lines.append("")
            lines[-1] += f"{word} "
    return "\n".join(line.rstrip() for line in lines)


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)
