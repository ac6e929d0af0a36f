"""What a step displays, in order with what it prints."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from chilpan.model import AuthorError
from chilpan.run.job import MAX_RETURNED_BYTES
from chilpan.run.outcomes import Block, Text
from chilpan.run.printed import as_on_a_terminal
from chilpan.worker import printing


@dataclass
class _Display:
    position: int  # how many bytes had been printed before it
    display_id: str | None
    blocks: list[Block]
    at_the_end: Callable[[], list[Block]] = list  # gives those of a widget, which may still change


@dataclass
class Timeline:
    """Plays the part of a notebook's output area."""

    audience: Literal["page", "doctest", "nobody"] = "nobody"
    has_shell: bool = False  # whether the cells run under IPython
    notes: list[str] = field(default_factory=list)  # for the author, about this step
    _displays: list[_Display] = field(default_factory=list)
    _size: int = 0  # of their blocks
    _start: int = 0  # what was printed before this position has been cleared
    _clears_at: int | None = None  # the position of a clearing that waits for the next output
    _area: list[Any] | None = None  # a widget's own, while it takes the output

    @property
    def is_shown(self) -> bool:
        return self.audience == "page"

    def add(self, blocks: list[Block], display_id: str | None = None, update: bool = False) -> None:
        if self._area is not None:
            self._area += blocks
            return
        earlier = [d for d in self._displays if d.display_id == display_id] if display_id else []
        for each in earlier:
            self._size += size_of(blocks) - size_of(each.blocks)
            each.blocks = blocks
        if not (update and earlier):
            self._finish_clearing()
            self._displays.append(_Display(printing.size(), display_id, blocks))
            self._size += size_of(blocks)
        refuse_too_much(self._size)

    def add_widget(self, blocks: Callable[[], list[Block]]) -> None:
        if self._area is None:
            self.add([])
            self._displays[-1].at_the_end = blocks
        else:
            self.add(blocks())

    @contextlib.contextmanager
    def diverted_to(self, area: list[Any]) -> Iterator[None]:
        outer, self._area = self._area, area
        try:
            yield
        finally:
            self._area = outer

    def clear(self, wait: bool = False) -> None:
        if self._area is not None:
            self._area.clear()
            return
        if self._clears_at not in (None, printing.size()):  # text has come since the last one
            self._finish_clearing()
        self._clears_at = printing.size()
        if not wait:
            self._finish_clearing()

    def take(self, printed: bytes, *last: Block) -> list[Block]:
        """The displays so far, set among the text that was printed meanwhile, and then `last`."""
        if last or len(printed) != self._clears_at:
            self._finish_clearing()
        for each in self._displays:
            each.blocks = [*each.blocks, *each.at_the_end()]
        refuse_too_much(sum(size_of(each.blocks) for each in self._displays) + size_of(last))
        blocks: list[Block] = []
        position = self._start
        for each in [*self._displays, _Display(len(printed), None, [*last])]:
            text = as_on_a_terminal(printed[position : each.position])
            blocks += [Text(text), *each.blocks] if text else each.blocks
            position = each.position
        self._empty(0)
        return blocks

    def end_step(self) -> list[str]:
        """Drops what the step left untaken, and gives its notes."""
        self._empty(0)
        notes, self.notes, self.audience = self.notes, [], "nobody"
        return notes

    def _finish_clearing(self) -> None:
        if self._clears_at is not None:
            self._empty(self._clears_at)

    def _empty(self, start: int) -> None:
        self._displays, self._size, self._start, self._clears_at = [], 0, start, None


def size_of(blocks: Iterable[Block]) -> int:
    return sum(len(block.content) for block in blocks)


def refuse_too_much(size: int) -> None:
    if size > MAX_RETURNED_BYTES:
        raise AuthorError(f"its result is over the limit of {MAX_RETURNED_BYTES:,} bytes")


timeline = Timeline()  # one for the process, as its standard output is
