"""Which of Matplotlib's figures and animations a step shows, and when."""

import functools
import itertools
import numbers
import sys
import weakref
from collections.abc import Callable
from typing import Any

from chilpan.run.outcomes import Block
from chilpan.worker.display.bundles import html_block
from chilpan.worker.display.scalars import as_number
from chilpan.worker.display.timeline import timeline

ENDLESS_FRAMES = 100  # of an animation that was given no `frames`
_waiting: list[Any] = []  # figures whose own `show` was called
_shown: set[Any] = set()  # those that this step has drawn
_animations: weakref.WeakKeyDictionary[Any, Callable[[], Any]] = weakref.WeakKeyDictionary()


def adopt(name: str, library: Any) -> None:
    """Called once a library has loaded. A figure does not know its animation, so this notes it."""
    if name == "matplotlib.animation":
        original = library.Animation.__init__

        @functools.wraps(original)
        def noted(self: Any, fig: Any, *args: Any, **kwargs: Any) -> None:
            original(self, fig, *args, **kwargs)
            _animations[fig] = weakref.ref(self)

        library.Animation.__init__ = noted


def show_later(figure: Any) -> None:
    _waiting.append(figure)


def show_open() -> None:
    figures = _take_open()
    if figures and timeline.is_shown:
        timeline.add([_drawn(figure) for figure in figures if _has_content(figure)])


def remaining(value: Any) -> list[Block]:
    """The open figures and those behind a value, but for any that was shown just as it is."""
    figures = dict.fromkeys([*_take_open(), *_figures_in(value)])
    blocks = [_drawn(f) for f in figures if _has_content(f) and (f.stale or f not in _shown)]
    _shown.clear()
    return blocks


def end_step() -> None:
    _take_open()
    _shown.clear()


def block_of(value: Any) -> Block | None:
    """A figure or an animation itself, drawn now."""
    if _is(value, "matplotlib.figure", "Figure"):
        return _drawn(value)
    return _played(value) if _is(value, "matplotlib.animation", "Animation") else None


def is_plot(value: Any) -> bool:
    """Whether the value is only a figure's handle. A tuple with a number or text is more."""
    parts = value if isinstance(value, tuple) else ()
    has_more = any(isinstance(as_number(part), numbers.Number | str) for part in parts)
    return bool(_figures_in(value)) and not has_more


def figure_suffix(value: Any) -> str | None:
    """What to add to an expression to get its figure, if an earlier step drew that."""
    if _open() or _shown or not (figures := _figures_in(value)):
        return None
    if value is figures[0]:
        return ""
    return ".figure" if hasattr(value, "figure") else "[0].figure"


def _open() -> list[Any]:
    helpers = sys.modules.get("matplotlib._pylab_helpers")
    managers = sorted(helpers.Gcf.figs.items()) if helpers else []
    return [*_waiting, *(manager.canvas.figure for _, manager in managers)]


def _take_open() -> list[Any]:
    if figures := list(dict.fromkeys(_open())):
        sys.modules["matplotlib._pylab_helpers"].Gcf.destroy_all()
        _waiting.clear()
    return figures


def _has_content(figure: Any) -> bool:
    return len(figure.get_children()) > 1


def _drawn(figure: Any) -> Block:
    from chilpan.worker.display.figures import draw  # Matplotlib loads only for lessons that use it

    animation = _animations[figure]() if figure in _animations else None
    if animation and not animation._draw_was_started:
        return _played(animation)
    block = draw(figure)
    _note_shown(figure)
    return block


def _played(animation: Any) -> Block:
    if getattr(animation, "_iter_gen", None) is itertools.count and not animation._save_count:
        animation._save_count = ENDLESS_FRAMES
    block = html_block(animation.to_jshtml())
    _note_shown(animation._fig)
    return block


def _note_shown(figure: Any) -> None:
    figure.stale = False
    _shown.add(figure)


def _is(value: Any, module: str, name: str) -> bool:
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def _figures_in(value: Any, depth: int = 0) -> list[Any]:
    """The figures behind the plotting objects in a value."""
    library = sys.modules.get("matplotlib.figure")
    if library is None or isinstance(value, type) or depth > 3:
        return []
    if isinstance(value, library.Figure):
        return [value]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple) or getattr(type(value), "__name__", "") == "ndarray":
        parts = list(value.flat[:100]) if hasattr(value, "flat") else value[:100]
        return [figure for part in parts for figure in _figures_in(part, depth + 1)]
    owners = (getattr(value, name, None) for name in ("figure", "figure_"))
    return [f for owner in owners if isinstance(owner, library.FigureBase) for f in [owner.figure]]
