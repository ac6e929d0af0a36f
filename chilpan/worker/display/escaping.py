"""HTML for the tables whose libraries leave data unescaped: a Styler, and statsmodels' summaries.

Each works on a copy, so the lesson's own object goes on giving what it gives in plain Python.
"""

import copy
import functools
import html
from collections import defaultdict
from collections.abc import Callable
from typing import Any

Formatter = Callable[[Any], Any]
_MARKUP, _LOOKALIKES = "<>&\"'", "＜＞＆＂＇"
_DISGUISE = str.maketrans(_MARKUP, _LOOKALIKES)


def register(html_formatter: Any) -> None:
    """With IPython's formatter, by name, so that no library is imported."""
    for module, name, convert in (
        ("pandas.io.formats.style", "Styler", _escaped_styler),
        ("statsmodels.iolib.table", "SimpleTable", _escaped_table),
        ("statsmodels.iolib.summary", "Summary", _escaped_summary),
        ("statsmodels.iolib.summary2", "Summary", _escaped_summary),
    ):
        html_formatter.for_type_by_name(module, name, lambda v, f=convert: f(v)._repr_html_())


def _escaped_styler(styler: Any) -> Any:
    escaped = object.__new__(type(styler))  # `copy` would call a subclass's constructor
    vars(escaped).update(vars(styler), concatenated=[*map(_escaped_styler, styler.concatenated)])
    for name, formatters in vars(styler).items():
        if name.startswith("_display_funcs"):  # of the cells, the labels and the labels' names
            setattr(escaped, name, _escaping(formatters))
    if not hasattr(styler, "format_index_names"):  # pandas 2 has no formatters for the names
        escaped.data = styler.data.rename_axis(index=_text, columns=_text)
    return escaped


def _escaping(formatters: Any) -> dict[Any, Formatter]:
    given = {place: functools.partial(_formatted, each) for place, each in formatters.items()}
    return defaultdict(lambda: functools.partial(_formatted, formatters.default_factory()), given)


def _formatted(formatter: Formatter, value: Any) -> Any:
    """The formatter's result, with the markup that it added left live and the value's escaped.

    To tell them apart, it formats the value once more, with lookalikes for the value's markup.
    """
    shown, text = formatter(value), str(value)
    if hasattr(value, "__html__") or (disguised := text.translate(_DISGUISE)) == text:
        return shown
    shown = str(shown)
    try:
        traced = str(formatter(disguised))
    except Exception:  # it looks the value up, or takes no text
        traced = ""
    if traced.translate(_DISGUISE) == shown.translate(_DISGUISE):
        return "".join(c if c == t else html.escape(c) for c, t in zip(shown, traced, strict=True))
    adds_no_tag = "<" not in text or shown.count("<") <= traced.count("<")
    return shown if adds_no_tag else html.escape(shown)


def _escaped_summary(summary: Any) -> Any:
    escaped, notes = copy.copy(summary), summary.extra_txt
    escaped.tables = [_escaped_table(table) for table in summary.tables]
    escaped.extra_txt = [*map(_text, notes)] if isinstance(notes, list) else _text(notes)
    return escaped


def _escaped_table(table: Any) -> Any:
    if not isinstance(table, list):  # `summary2` holds DataFrames
        return table.map(_text).rename(index=_text, columns=_text)
    table = copy.deepcopy(table)
    table.title = _text(table.title)
    for cell in (cell for row in table for cell in row):
        cell.data = _text(cell.data)
    return table


def _text(value: Any) -> Any:
    return html.escape(value, quote=False) if isinstance(value, str) else value
