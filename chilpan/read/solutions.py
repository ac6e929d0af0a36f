"""A page's `/// solution` blocks: prose that is folded, or withheld, with an exercise's code."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from chilpan.read.fences import FENCE
from chilpan.read.marks import CLOSES, OPENS

_CODE_OR_FENCE = re.compile(
    rf"{FENCE}|^(?P<indent>[ \t>]*)/{{3,}}[ \t]*(?P<name>[\w-]*).*", re.MULTILINE
)


@dataclass(frozen=True)
class SolutionBlock:
    span: range  # of its offsets in the page's text, fences included
    indent: str
    body: str
    is_closed: bool = True


def solution_blocks(text: str) -> list[SolutionBlock]:
    """A block that is never closed takes the rest of the page, so that none of it slips out."""
    blocks, opener, depth = [], None, 0
    for fence in (found for found in _CODE_OR_FENCE.finditer(text) if not found["fence"]):
        if opener is None and fence["name"].lower() == "solution":
            opener, depth = fence, 1
        elif opener and not (depth := depth + (1 if fence["name"] else -1)):
            span, body = range(opener.start(), fence.end()), text[opener.end() : fence.start()]
            blocks.append(SolutionBlock(span, opener["indent"], body))
            opener = None
    if opener:
        rest = range(opener.start(), len(text))
        blocks.append(SolutionBlock(rest, opener["indent"], text[opener.end() :], is_closed=False))
    return blocks


def replace_blocks(text: str, replacement: Callable[[SolutionBlock], str]) -> str:
    for block in reversed(solution_blocks(text)):
        text = text[: block.span.start] + replacement(block) + text[block.span.stop :]
    return text


def for_markdown(text: str, is_withheld: bool) -> str:
    """Each block gone, or between two paragraphs that hold only OPENS and CLOSES."""

    def marked(block: SolutionBlock) -> str:
        def paragraph(sign: str) -> str:
            return "\n".join(block.indent + line for line in ("", sign, ""))

        return "\n".join([paragraph(OPENS), block.body, paragraph(CLOSES)])

    return replace_blocks(text, lambda block: block.indent if is_withheld else marked(block))
