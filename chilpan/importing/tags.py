"""The HTML in a cell, made to behave in a page as it does in Jupyter."""

import re
from collections.abc import Callable

from markdown.util import BLOCK_LEVEL_ELEMENTS

from chilpan.notebook.prose import with_addresses

_TAG = re.compile(r"""<!--.*?-->|<(/?)([A-Za-z][\w-]*)((?:"[^"]*"|'[^']*'|[^"'<>])*)>""", re.S)
_ID = re.compile(r"""<[^<>]*\s(?:id|name)\s*=\s*["']?([^"'<>]+)""", re.I)
_VOID = ("area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr")
ACTIVE = re.compile(r"<(script|style)\b.*?(?:</\1\s*>|\Z)", re.I | re.S)


def ids(text: str) -> list[str]:
    return _ID.findall(text)


class Tags:
    """Follows the tags of one cell or paragraph, at whose end Jupyter closes those left open."""

    def __init__(self, address: Callable[[str], str | None]) -> None:
        self.address = address
        self.open: list[str] = []

    def rewrite(self, text: str) -> str:
        return _TAG.sub(self._tag, text)

    def close(self, depth: int = 0) -> str:
        closed, self.open = self.open[depth:], self.open[:depth]
        return "".join(f"</{name}>" for name in reversed(closed))

    def _tag(self, found: re.Match[str]) -> str:
        if not (name := (found[2] or "").lower()):
            return found[0]
        if found[1]:
            depths = [depth for depth, each in enumerate(self.open) if each == name]
            return self.close(depths[-1]) if depths else "<br>" * (name == "br")
        tag = f"<{name}{with_addresses(found[3], self.address)}>"
        if name in _VOID:
            return tag
        if found[3].endswith("/"):
            return f"{tag[:-2]}></{name}>"
        self.open.append(name)
        return tag


def open_to_markdown(text: str) -> str:
    """Marks block elements so that md_in_html reads what is in them."""

    def marked(found: re.Match[str]) -> str:
        is_block = found[2] in BLOCK_LEVEL_ELEMENTS and found[2] not in ("pre", *_VOID)
        return f'\n{found[0][:-1]} markdown="1">' if is_block and not found[1] else found[0]

    # Each such tag must start a line, and an indented line would become code.
    text = _TAG.sub(marked, text).strip()
    return text if "<pre" in text else re.sub(r"\n\s+", "\n", text)
