"""Jupyter's widgets, which need a live kernel. A page shows them as they stand when a step ends."""

import contextlib
import html
import io
import itertools
import re
import sys
import weakref
from collections.abc import Iterator
from typing import Any

from chilpan.run.outcomes import Block, Text
from chilpan.run.printed import as_on_a_terminal
from chilpan.worker.display import bundles, plots
from chilpan.worker.display.timeline import timeline

_BAR_WIDTH = 20


class _Area(io.TextIOBase):
    """What is printed and displayed within `with output:`."""

    def __init__(self) -> None:
        self.parts: list[Any] = []  # strings and blocks
        self.entered: list[contextlib.AbstractContextManager[None]] = []

    def write(self, text: str) -> int:
        self.parts.append(text)
        return len(text)

    @contextlib.contextmanager
    def collecting(self) -> Iterator[None]:
        plots.show_open()
        with timeline.diverted_to(self.parts), contextlib.redirect_stdout(self):
            yield
            plots.show_open()


_areas: weakref.WeakKeyDictionary[Any, _Area] = weakref.WeakKeyDictionary()


def adopt(name: str, library: Any) -> None:
    """Called once a library has loaded."""

    def enter(widget: Any) -> None:
        area = _areas.setdefault(widget, _Area())
        area.entered.append(area.collecting())
        area.entered[-1].__enter__()

    def leave(widget: Any, *error: Any) -> None:
        _areas[widget].entered.pop().__exit__(None, None, None)

    if name == "ipywidgets.widgets.widget_output":
        library.Output.__enter__, library.Output.__exit__ = enter, leave


def is_widget(value: Any) -> bool:
    return isinstance(value, getattr(sys.modules.get("ipywidgets"), "Widget", ()))


def blocks_of(widget: Any) -> list[Block]:
    blocks: list[Block] = []
    for is_text, parts in itertools.groupby(_parts(widget), lambda part: isinstance(part, str)):
        if not is_text:
            blocks += parts
        elif text := as_on_a_terminal("".join(parts).encode()):
            blocks.append(Text(text))
    return blocks


def _parts(widget: Any) -> list[Any]:
    import ipywidgets

    if widget.comm is None:  # it has been closed
        return []
    if isinstance(widget, ipywidgets.Output):
        appended = (
            [each["text"]] if "text" in each else bundles.blocks_in(each["data"], each["metadata"])
            for each in widget.outputs
        )
        return [*_areas.get(widget, _Area()).parts, *itertools.chain(*appended)]
    if isinstance(widget, ipywidgets.Box):
        parts = [part for child in widget.children for part in _parts(child)]
        is_row = isinstance(widget, ipywidgets.HBox) and all(isinstance(p, str) for p in parts)
        return [" ".join(filter(None, map(str.strip, parts))) + "\n"] if is_row else parts
    if isinstance(widget, ipywidgets.Image):
        kind = f"image/{widget.format.replace('jpg', 'jpeg')}"
        return bundles.blocks_in({kind: bytes(widget.value)}, {})
    if isinstance(widget, ipywidgets.IntProgress | ipywidgets.FloatProgress):
        done = (widget.value - widget.min) / (widget.max - widget.min or 1)
        state = ("█" * round(done * _BAR_WIDTH)).ljust(_BAR_WIDTH, "░")
    elif isinstance(widget, ipywidgets.HTML):
        state = html.unescape(re.sub(r"<[^>]*>", "", widget.value))
    elif isinstance(widget, ipywidgets.Password):
        state = "•••"
    else:
        state = str(getattr(widget, "label", getattr(widget, "value", "")))
    return [": ".join(filter(None, [getattr(widget, "description", ""), state])) + "\n"]
