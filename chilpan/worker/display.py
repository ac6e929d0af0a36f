"""A returned value, as a notebook would show it."""

import importlib
import numbers
import re
import sys
from typing import Any

from chilpan.model import digest
from chilpan.run.outcomes import Block, Html, Text


def display(value: Any) -> tuple[Block, ...]:
    """The figures that were drawn, each once, and then the value."""
    owners = _figures_in(value)
    figures = dict.fromkeys([*take_figures(), *owners])
    blocks: list[Block] = []
    if drawn := [figure for figure in figures if len(figure.get_children()) > 1]:
        from chilpan.worker.figures import draw  # Matplotlib loads only for lessons that use it

        blocks += map(draw, drawn)
    if value is not None and not (owners and _is_plot(value)):
        blocks.append(_rich(value) or Text(repr(value)))
    return tuple(blocks)


def _backend() -> Any:
    return (
        importlib.import_module("chilpan.worker.backend")
        if "matplotlib.figure" in sys.modules
        else None
    )


def take_figures() -> list[Any]:
    return backend.take_figures() if (backend := _backend()) else []


def open_figures() -> list[Any]:
    return backend.all_figures() if (backend := _backend()) else []


def way_to_figure(value: Any) -> str | None:
    """What to add to an expression to get its figure, if pyplot no longer has that open."""
    if open_figures() or not (figures := _figures_in(value)):
        return None
    if value is figures[0]:
        return ""
    return ".figure" if hasattr(value, "figure") else "[0].figure"


def _is_plot(value: Any) -> bool:
    """A number that is returned beside a figure is still shown."""
    parts = value if isinstance(value, tuple) else ()
    return not any(isinstance(as_number(part), numbers.Number | str) for part in parts)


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


def _rich(value: Any) -> Html | None:
    if isinstance(value, type) or not callable(getattr(value, "_repr_html_", None)):
        return None
    styler = sys.modules.get("pandas.io.formats.style")
    if styler and isinstance(value, styler.Styler):
        value.set_uuid(digest(value.data.to_csv())[:8])  # or it is random
    html = value._repr_html_()
    if html and 'class="dataframe"' in html:  # the theme styles tables that have no class
        html = re.sub(r"<style scoped>.*?</style>", "", html, flags=re.DOTALL)
        html = html.replace(' border="1" class="dataframe"', "").replace("<th></th>", "<td></td>")
    return Html(html) if html else None


def as_number(value: Any) -> Any:
    """A scalar tensor as its number, so that it formats as one."""
    if hasattr(value, "numpy") and tuple(getattr(value, "shape", (0,))) == ():
        return getattr(value, "detach", lambda: value)().numpy()[()]
    return value
