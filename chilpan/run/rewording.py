"""A frozen figure in a language's words. It cannot be drawn again, but its text is still text."""

import html
import re

from chilpan.model import AuthorError
from chilpan.run.outcomes import Figure

_PLAIN_TEXT = re.compile(r"(<text\b[^>]*>)([^<]*)(?=</text>)")
_FORMULA = re.compile(r"(?<!\\)\$.*(?<!\\)\$", re.DOTALL)


def drawn_as(figure: Figure, texts: tuple[str, ...]) -> Figure | None:
    """The drawing that was frozen with just these texts, if there is one."""
    return next((each for each in _drawings(figure) if each.texts == texts), None)


def reworded(figure: Figure, texts: tuple[str, ...]) -> Figure:
    """That drawing, or else the nearest one with these texts in the places of its own."""
    if exact := drawn_as(figure, texts):
        return exact

    def changed(drawing: Figure) -> list[str]:
        return [new for old, new in zip(drawing.texts, texts, strict=True) if old != new]

    drawings = sorted(_drawings(figure), key=lambda each: len(changed(each)))
    for drawing in drawings:
        if svg := _with_texts(drawing, texts):
            return Figure(svg, texts)
    wanted = ", ".join(map(repr, changed(drawings[0])))
    raise AuthorError(f"its figure is frozen, and only drawing it again can give it {wanted}")


def _drawings(figure: Figure) -> list[Figure]:
    return [*(figure.frozen_translations or ()), figure]


def _with_texts(drawing: Figure, texts: tuple[str, ...]) -> str | None:
    """None if a formula, an outline or the number of lines would have to change."""
    present = {html.unescape(found[2]) for found in _PLAIN_TEXT.finditer(drawing.content)}
    lines: dict[str, str] = {}
    for old, new in zip(drawing.texts, texts, strict=True):
        if old.count("\n") != new.count("\n") or (old != new and _FORMULA.search(new)):
            return None
        for before, after in zip(old.split("\n"), new.split("\n"), strict=True):
            if lines.setdefault(before, after) != after or (
                before != after and before not in present
            ):
                return None

    def in_words(found: re.Match[str]) -> str:
        old = html.unescape(found[2])
        return found[1] + html.escape(lines.get(old, old), quote=False)

    return _PLAIN_TEXT.sub(in_words, drawing.content)
