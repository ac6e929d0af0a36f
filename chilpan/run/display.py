"""A returned value, as a notebook would show it."""

import re
import sys
from typing import Any

from chilpan.model import Figure, Html, Text, digest


def display(value: Any, hidden: bool) -> tuple[Text | Html | Figure, ...]:
    """The figures that were drawn, each once, and then the value."""
    owners = _figures_in(value)
    blocks: list[Text | Html | Figure] = []
    if "matplotlib.figure" in sys.modules:
        from chilpan.run import backend, figures  # Matplotlib loads only for lessons that use it

        drawn = dict.fromkeys([*backend.take_figures(), *([] if hidden else owners)])
        blocks += [figures.draw(figure) for figure in drawn if len(figure.get_children()) > 1]
    if value is not None and not hidden and not owners:
        blocks.append(_rich(value) or Text(repr(value)))
    return tuple(blocks)


def _figures_in(value: Any, depth: int = 0) -> list[Any]:
    """The figures behind a value that is nothing but plotting objects."""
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
