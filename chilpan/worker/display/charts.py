"""Plotly, Bokeh and Altair, which would otherwise open a browser or need another host."""

import importlib.util
import io
import json
import re
import sys
from collections.abc import Sequence
from typing import Any

from chilpan.run.outcomes import BOKEH, PLOTLY, SVG, Block, Media, Text
from chilpan.worker.display.timeline import timeline


def adopt(name: str, library: Any) -> None:
    """Called once a library has loaded."""
    if name == "plotly.io._renderers":
        library.show = _show_plotly
        # `init_notebook_mode` would display the whole of plotly.js.
        library.renderers._activate_pending_renderers = _do_nothing
    elif name == "bokeh.io.showing":
        library._show_with_state = _show_bokeh
    elif name == "bokeh.io.output":
        library.run_notebook_hook = _do_nothing  # or `output_notebook` loads Bokeh from its CDN


def block_of(value: Any) -> Block | None:
    for module, name, convert in (
        ("plotly.basedatatypes", "BaseFigure", _plotly),
        ("bokeh.models", "UIElement", _bokeh),
        ("altair", "TopLevelMixin", _altair),
    ):
        if isinstance(value, getattr(sys.modules.get(module), name, ())):
            return convert(value)
    return None


def _do_nothing(*args: Any, **kwargs: Any) -> None:
    pass


def _show_plotly(fig: Any, renderer: Any = None, validate: bool = True, **options: Any) -> None:
    if timeline.is_shown:
        timeline.add([_plotly(fig, validate, options)])


def _plotly(figure: Any, validate: bool = True, options: dict[str, Any] | None = None) -> Block:
    import plotly.io

    chart, options = json.loads(plotly.io.to_json(figure, validate)), options or {}
    size = {name: options[name] for name in ("width", "height") if options.get(name)}
    chart |= {"layout": chart.get("layout", {}) | size, "config": options.get("config") or {}}
    return Media(PLOTLY, _compact(chart), f"Plotly {plotly.__version__} figure")


def _show_bokeh(shown: Any, state: Any, *args: Any, **kwargs: Any) -> None:
    if state.file:  # the lesson asked for it, with `output_file`
        sys.modules["bokeh.io"].save(shown, state=state)
    if timeline.is_shown:
        timeline.add([_bokeh(each) for each in (shown if isinstance(shown, Sequence) else [shown])])


def _bokeh(model: Any) -> Block:
    import bokeh.embed.bundle
    import bokeh.resources

    item = bokeh.embed.json_item(model)
    needs = bokeh.embed.bundle.bundle_for_objs_and_resources([model], bokeh.resources.CDN)
    ids: dict[str, int] = {}  # Bokeh's own count runs on through the process
    content = re.sub(
        r'("(?:root_)?id":")(p\d+|[0-9a-f-]{36})(?=")',
        lambda found: f"{found[1]}p{ids.setdefault(found[2], len(ids))}",
        _compact({"item": item, "urls": list(map(str, needs.js_files))}),
    )
    return Media(BOKEH, content, f"Bokeh {bokeh.__version__} figure")


def _altair(chart: Any) -> Block:
    if importlib.util.find_spec("vl_convert") is None:
        timeline.notes.append("is an Altair chart; to draw it, run: pip install vl-convert-python")
        return Text(repr(chart))
    chart.save(picture := io.StringIO(), format="svg")
    return Media(SVG, picture.getvalue())


def _compact(chart: Any) -> str:
    return json.dumps(chart, separators=(",", ":"))
