"""A value to its MIME bundle, by IPython's formatters, and a bundle to the block that shows it."""

import base64
import contextlib
import itertools
import json
import re
import sys
from functools import cache
from types import SimpleNamespace
from typing import Any

from chilpan.run.outcomes import BITMAPS, PLOTLY, SVG, Block, Html, Media, Text
from chilpan.worker.display import escaping
from chilpan.worker.display.timeline import timeline

Bundle = dict[str, Any]
# In JupyterLab's order of preference.
_KINDS = (
    *(PLOTLY, "text/html", "text/markdown", "text/latex", SVG, *BITMAPS),
    *("application/javascript", "application/json", "text/plain"),
)
_LINE_WIDTH = 79  # IPython's
_SCALARS = (type(None), bool, int, float, complex, str, bytes)
# Their reprs are all that IPython would show. Subclasses may have more.
_ARRAYS = re.compile(
    r"numpy\.(ndarray|bool|u?int\d+|float\d+)|pandas\.(.*\.)?Series|tensorflow\..*\.EagerTensor"
)
_BARE_OBJECT = re.compile(r"<[^<>]*( object| at 0x[0-9a-fA-F]+)>|<generator object .*>")
_RANDOM_ID = re.compile(
    r"""\bid=["'](?:T_([0-9a-f]{5})\b|[^"']*?([0-9a-f]{8}(?:-?[0-9a-f]{4}){4}[0-9a-f]{8})(?![0-9a-f]))"""
)
_MAY_NAME_FILE = re.compile(r"(?i)(src|srcset|href|poster|data)\s*=|url\(|@import|\][(:]")
_id_numbers = itertools.count(1)  # a page has one process, so these are unique within it


def bundle_of(value: Any, include: Any = None, exclude: Any = None) -> tuple[Bundle, Bundle]:
    """The data and the metadata. The commonest values are spared the import of IPython."""
    if not timeline.has_shell and _is_plain(value):  # a shell's formatters may have been set up
        return {"text/plain": repr(value)}, {}
    is_table = type(value) is getattr(sys.modules.get("pandas"), "DataFrame", None)
    if is_table and not (include or exclude) and (html := value._repr_html_()):
        return {"text/html": html}, {}
    return formatter().format(value, include, exclude)


def blocks_in(data: Bundle, metadata: Bundle) -> list[Block]:
    """The richest kind that a page can show, if there is any."""
    kind = next((kind for kind in _KINDS if kind in data), None)
    if kind is None:
        return []
    content, plain = data[kind], data.get("text/plain", "")
    if kind == "text/plain":
        if _BARE_OBJECT.fullmatch(plain) and not timeline.has_shell:
            shown = re.sub(r" at 0x\w+", "", plain)
            timeline.notes.append(
                f"can only be shown as {shown}; show a part of it, or hide it with a final `;`"
            )
        return [Text(plain)] if plain else []
    if kind in ("text/html", "text/markdown"):
        _open_files(kind, content)
    if kind == "text/html":
        return [html_block(content)]
    if kind == "application/json":
        return [Text(json.dumps(content, indent=2, ensure_ascii=False, default=str))]
    if kind == PLOTLY:
        return [Media(kind, json.dumps(content), "Plotly figure")]
    if kind.startswith("image/"):
        return [_picture(kind, content, metadata | metadata.get(kind, {}))]
    is_telling = plain and not _BARE_OBJECT.fullmatch(plain)
    return [Media(kind, content, plain if is_telling and kind == "text/latex" else content)]


def count_ids_anew() -> None:
    """For a process that takes more than one page."""
    global _id_numbers
    _id_numbers = itertools.count(1)


def html_block(html: str) -> Html:
    """With counted ids for random ones."""
    for styler, uuid in dict.fromkeys(_RANDOM_ID.findall(html)):
        counted = f"output{next(_id_numbers)}x"
        html = (
            html.replace(f"T_{styler}", f"T_{counted}") if styler else html.replace(uuid, counted)
        )
    return Html(html)


def _open_files(kind: str, content: str) -> None:
    """Makes the files that an output names inputs of the run.

    So `serve` watches them, and the page's notebook carries them.
    """
    if _MAY_NAME_FILE.search(content):
        from chilpan.render import fragments, markup

        html = markup.markdown(content) if kind == "text/markdown" else content
        for path in fragments.files_named_in(html):
            if timeline.has_shell or not path.startswith("../"):
                with contextlib.suppress(OSError, ValueError):  # the builder tells of a missing one
                    open(path, "rb").close()


def _picture(kind: str, content: str | bytes, metadata: Bundle) -> Media:
    if isinstance(content, bytes):
        content = (content if kind == SVG else base64.b64encode(content)).decode()
    if kind == SVG and not re.search(r"<svg[^>]*\sxmlns=", content):  # an <img> needs it
        content = content.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    names = (name for name in ("width", "height", "alt") if metadata.get(name))
    return Media(kind, content.strip(), attributes=tuple((n, str(metadata[n])) for n in names))


def _is_plain(value: Any, depth: int = 0) -> bool:
    """Whether IPython would show just the value's repr."""
    kind = type(value)
    if kind in (list, tuple, dict):
        if len(value) > _LINE_WIDTH or depth > 2:
            return False
        parts = [*value, *value.values()] if kind is dict else value
        if not all(_is_plain(part, depth + 1) for part in parts):
            return False
        return len(text := repr(value)) < _LINE_WIDTH and "\n" not in text
    return kind in _SCALARS or bool(_ARRAYS.fullmatch(f"{kind.__module__}.{kind.__name__}"))


@cache
def formatter() -> Any:
    from IPython.core import formatters

    def fail(error: Any) -> None:
        raise error[1]

    # A formatter hands an error to the shell, or else prints it, which would publish a traceback.
    vars(formatters)["get_ipython"] = lambda: SimpleNamespace(showtraceback=fail)
    made = formatters.DisplayFormatter()
    escaping.register(made.formatters["text/html"])
    return made
