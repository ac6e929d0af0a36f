"""Outcomes as a frozen page's JSON has them, and back. docs/en/guide/freezing.md states the format.

Every later release must read what this one writes, so each key is spelt out here.
"""

import base64
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from chilpan.learner import checker
from chilpan.run.outcomes import (
    BITMAPS,
    BOKEH,
    PLOTLY,
    SVG,
    Block,
    Figure,
    Frames,
    Html,
    Inline,
    Media,
    Outcome,
    Output,
    Passed,
    Raised,
    Text,
)
from chilpan.store.frozen import picture_name

Json = dict[str, Any]
_TEXT_KINDS = ("text/markdown", "text/latex", "application/javascript", PLOTLY, BOKEH)


class Damaged(Exception):
    """A part of an entry that is not as the format has it."""

    def __init__(self, wanted: str, found: object) -> None:
        text = str(found)
        super().__init__(f"{text[:60]}{'…' * (len(text) > 60)} is no {wanted}")


class OutcomeWriter:
    """Collects the pictures. `translations` has each figure as it was drawn in other words."""

    def __init__(self, translations: Mapping[Figure, Sequence[Figure]]) -> None:
        self.translations = translations
        self.pictures: dict[str, bytes] = {}

    def outcome(self, outcome: Outcome) -> Json:
        match outcome:
            case Inline(text):
                return {"value": text}
            case Frames(name, ticks, outputs):
                pairs = zip(ticks, outputs, strict=True)
                frames = [{"tick": tick, **self.outcome(output)} for tick, output in pairs]
                return {"slider": name, "frames": frames}
            case Passed(examples):
                keys = "source", "expected", "error", "prints"
                return {"examples": [dict(zip(keys, each, strict=True)) for each in examples]}
        assert isinstance(outcome, Output)
        found: Json = {"outputs": list(map(self._block, outcome.blocks))}
        found |= {"has_value": True} if outcome.has_value else {}
        suffix = outcome.figure_suffix
        return found if suffix is None else found | {"figure_suffix": suffix}

    def _block(self, block: Block) -> Json:
        if isinstance(block, Figure):
            others = [self._drawing(each) for each in self.translations.get(block, ())]
            return {"type": "figure", **self._drawing(block), "translations": others}
        if not isinstance(block, Media):
            kind = {Text: "text", Raised: "error", Html: "html"}[type(block)]
            return {"type": kind, "lines": block.content.split("\n")}
        if block.kind in _TEXT_KINDS:
            lines, plain = block.content.split("\n"), block.plain.split("\n")
            return {"type": block.kind, "lines": lines, "plain": plain}
        if block.kind == SVG:
            file = self._picture(block.content.encode(), ".svg")
        else:
            file = self._picture(base64.b64decode(block.content), "." + block.kind.split("/")[1])
        return {"type": block.kind, "file": file, **dict(block.attributes)}

    def _drawing(self, figure: Figure) -> Json:
        return {"file": self._picture(figure.content.encode(), ".svg"), "texts": list(figure.texts)}

    def _picture(self, content: bytes, suffix: str) -> str:
        self.pictures[name := picture_name(content, suffix)] = content
        return name


class OutcomeReader:
    """Raises Damaged. `picture` gives the content of one of the entry's files."""

    def __init__(self, picture: Callable[[str], bytes]) -> None:
        self.picture = picture

    def outcome(self, verb: str, step: Json) -> Outcome:
        match verb, step:
            case "value" | "check", {"value": str(text)}:
                return Inline(text)
            case "slider", {"slider": str(name), "frames": [_, *_] as frames}:
                outputs = tuple(map(self._output, frames))
                return Frames(name, strings([each.get("tick") for each in frames]), outputs)
            case "doctest" | "exercise", {"examples": list(examples)}:
                return Passed(tuple(map(_example, examples)))
            case "show" | "raises" | "cell", _:
                return self._output(step)
        raise Damaged(f"result of a {verb}", step)

    def _output(self, found: Any) -> Output:
        match found:
            case {"outputs": list(blocks)} if isinstance(found.get("figure_suffix", ""), str):
                suffix, has_value = found.get("figure_suffix"), bool(found.get("has_value"))
                return Output(tuple(map(self._block, blocks)), suffix, has_value)
        raise Damaged("list of outputs", found)

    def _block(self, found: Any) -> Block:
        match found:
            case {"type": "text", "lines": lines}:
                return Text(_text(lines))
            case {"type": "error", "lines": lines}:
                return Raised(_text(lines))
            case {"type": "html", "lines": lines}:
                return Html(_text(lines))
            case {"type": "figure", "translations": list(translations)}:
                own, *others = map(self._drawing, [found, *translations])
                if all(len(other.texts) == len(own.texts) for other in others):
                    return Figure(own.content, own.texts, frozen_translations=tuple(others))
            case {"type": kind, "lines": lines, "plain": plain} if kind in _TEXT_KINDS:
                return Media(kind, _text(lines), _text(plain))
            case {"type": kind, "file": str(file)} if kind in (SVG, *BITMAPS):
                content = self.picture(file)
                content = content if kind == SVG else base64.b64encode(content)
                names = (name for name in ("width", "height", "alt") if name in found)
                attributes = tuple((name, str(found[name])) for name in names)
                return Media(kind, content.decode(errors="replace"), attributes=attributes)
        raise Damaged("output", found)

    def _drawing(self, found: Any) -> Figure:
        match found:
            case {"file": str(file), "texts": texts} if file.endswith(".svg"):
                return Figure(self.picture(file).decode(errors="replace"), strings(texts))
        raise Damaged("figure", found)


def strings(found: Any) -> tuple[str, ...]:
    if not isinstance(found, list) or not all(isinstance(each, str) for each in found):
        raise Damaged("list of strings", found)
    return tuple(found)


def _text(lines: Any) -> str:
    return "\n".join(strings(lines))


def _example(found: Any) -> checker.Example:
    match found:
        case {"source": str(code), "expected": str(want), "error": str(error), "prints": prints}:
            return code, want, error, bool(prints)
    raise Damaged("example", found)
