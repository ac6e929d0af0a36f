"""Values as a notebook shows them: a step's last one, and those that it passes to `display`.

IPython's formatters decide what a value looks like, but only a notebook has a shell. In a lesson
`get_ipython()` stays None, and libraries keep to the text that they print in a terminal.
"""

import functools
import itertools
from typing import Any

from chilpan.run.outcomes import Block
from chilpan.worker.display import bundles, charts, plots, widgets
from chilpan.worker.display.timeline import timeline

_display_ids = (f"display-{number}" for number in itertools.count())


def final_blocks(value: Any) -> tuple[Block, ...]:
    """The end of a step's output: its value, and then the figures that are still to be shown."""
    shown = [] if value is None or plots.is_plot(value) else _blocks(value)
    return (*shown, *plots.remaining(value))


def display(
    *objects: Any,
    include: Any = None,
    exclude: Any = None,
    metadata: Any = None,
    transient: Any = None,
    display_id: Any = None,
    raw: bool = False,
    clear: bool = False,
    update: bool = False,
    **_: Any,
) -> Any:
    """Stands in for IPython's `display`."""
    name = next(_display_ids) if display_id is True else display_id
    name = name or (transient or {}).get("display_id")
    if clear:
        timeline.clear(wait=True)
    if timeline.is_shown:
        if name and not objects:
            timeline.add([], name, update)
        for each in objects:
            if raw:
                timeline.add(bundles.blocks_in(each, metadata or {}), name, update)
            elif widgets.is_widget(each):
                timeline.add_widget(functools.partial(widgets.blocks_of, each))
            else:
                timeline.add(_blocks(each, include, exclude, metadata), name, update)
    elif timeline.audience == "doctest":
        print(*objects)  # as IPython's does under pytest
    if not display_id:
        return None
    from IPython.display import DisplayHandle

    return DisplayHandle(name)


def adopt(name: str, library: Any) -> None:
    """Called once a library has loaded. The rest of IPython's display module calls these three."""
    if name == "IPython.core.display_functions":
        library.display = display
        library.publish_display_data = _publish_data
        library.clear_output = _clear_output


def _publish_data(data: Any, metadata: Any = None, **options: Any) -> None:
    display(data, metadata=metadata, raw=True, **options)


def _clear_output(wait: bool = False) -> None:
    timeline.clear(wait)


def _blocks(
    value: Any, include: Any = None, exclude: Any = None, metadata: Any = None
) -> list[Block]:
    if block := plots.block_of(value) or charts.block_of(value):
        return [block]
    if widgets.is_widget(value):
        return widgets.blocks_of(value)
    data, own = bundles.bundle_of(value, include, exclude)
    return bundles.blocks_in(data, own | (metadata or {}))
