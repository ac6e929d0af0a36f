"""Where a page's text is only quoted: in a code fence, a code span or a comment."""

import re

from chilpan.read.directives import CODE_SPAN

# For re.MULTILINE. A fence may stand in a quote, or open a list's item.
FENCE = (
    r"^(?P<before>[ \t>]*(?:[-*+] +)?)(?P<fence>`{3,}|~{3,})(?P<info>[^`\n]*)\n"
    r"(?P<fenced>(?s:.*?))^[ \t>]*(?P=fence)[`~]*"
)
_FENCE_OR_COMMENT = re.compile(rf"{FENCE}|<!--(?s:.*?)-->", re.MULTILINE)


def without_fences(text: str) -> str:
    """The text with spaces for its fences and comments, so that offsets hold."""
    return _FENCE_OR_COMMENT.sub(_blank, text)


def without_code(text: str) -> str:
    """The same, with spaces for its code spans too."""
    return "\n\n".join(CODE_SPAN.sub(_blank, part) for part in without_fences(text).split("\n\n"))


def _blank(found: re.Match[str]) -> str:
    return re.sub(r"[^\n]", " ", found[0])
