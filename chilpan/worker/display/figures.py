"""Figures as SVG whose text the browser draws and whose ink follows the page's theme."""

import ast
import contextlib
import io
import itertools
import pickle
import re
import sys
import warnings
import zlib
from collections.abc import Callable, Iterator
from typing import Any

import cloudpickle
import matplotlib.figure
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.collections import Collection, QuadMesh
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.lines import Line2D

from chilpan.run.outcomes import Figure
from chilpan.store.files import is_authors
from chilpan.worker.display.figure_text import TextTranslator
from chilpan.worker.display.fonts import without_font_notes
from chilpan.worker.display.theme_colours import (
    Change,
    has_markers,
    is_themed,
    paper_and_ink,
    themed_tag,
)

MAX_VECTOR_MARKS = 3000
_DPI = 200  # of what is drawn as pixels
_SVG_SETTINGS: Any = {"svg.fonttype": "none", "svg.hashsalt": "chilpan", "svg.image_inline": True}
_SAVING_SETTINGS: Any = (
    "savefig.bbox",
    "savefig.facecolor",
    "savefig.edgecolor",
    "savefig.transparent",
)
_ID = re.compile(r' id="([^"]+)"')
_REFERENCE = re.compile(r'(href="|url\()#([^")]+)')
_COORDINATES = re.compile(r' [dxy]="[^"]*"')
_BEYOND_HUNDREDTHS = re.compile(r"(?<=\.\d\d)\d+")
_SPACES = re.compile(r"\s{2,}|[^\S ]")


class _Pickler(cloudpickle.Pickler):
    """Notes whether it meets a function or class of the author's."""

    has_authors_code = False

    def reducer_override(self, value: Any) -> Any:
        if type(value) is itertools.count:  # an axis of categories has one, which 3.14 refuses
            return itertools.count, ast.literal_eval(repr(value)[len("count(") : -1] + ",")
        if callable(value):
            file = getattr(sys.modules.get(getattr(value, "__module__", "")), "__file__", None)
            self.has_authors_code |= is_authors(file or "")
        return super().reducer_override(value)


def draw(figure: Any) -> Figure:
    settings = {key: value for key, value in dict.items(matplotlib.rcParams) if key != "backend"}
    pickler = _Pickler(file := io.BytesIO())
    try:
        # Before drawing: a layout starts from the last one, and every language must start alike.
        pickler.dump((figure, settings))
        pickled = zlib.compress(file.getvalue(), 1)
    except Exception:
        pickled = b""
    svg, texts = _to_svg(figure, lambda text: text)
    return Figure(svg, texts, pickled, pickler.has_authors_code)


def redraw(pickled: bytes, translate: Callable[[str], str]) -> Figure:
    figure, settings = pickle.loads(zlib.decompress(pickled))
    with matplotlib.rc_context(settings), without_font_notes():  # the first drawing gave them
        return Figure(*_to_svg(figure, translate))


def warm_up() -> None:
    """Load what drawing loads, so that each worker need not."""
    figure = matplotlib.figure.Figure(layout="constrained")
    axes = figure.add_subplot(title="Title", xlabel="x", ylabel="y")
    axes.plot([0, 1], label="Line")
    axes.scatter([0], [1])
    axes.legend()
    draw(figure)


def _to_svg(figure: Any, translate: Callable[[str], str]) -> tuple[str, tuple[str, ...]]:
    themed, to_pixels = is_themed(figure), list(_changes_to_pixels(figure))
    translator = TextTranslator(translate)
    with matplotlib.rc_context(_SVG_SETTINGS), warnings.catch_warnings(), translator.applied():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        colours = paper_and_ink(figure, {artist for artist, _, _ in to_pixels}) if themed else ()
        with _changed([*colours, *to_pixels]):
            svg = as_saved(figure)
    return _for_inlining(translator.finish(svg), themed), tuple(translator.texts)


class _SavingCanvas(FigureCanvasSVG):
    """As within `savefig`, where animated artists are drawn too."""

    def is_saving(self) -> bool:
        return True


def as_saved(figure: Any) -> str:
    """The SVG that `savefig` gives."""
    buffer, metadata, canvas = io.StringIO(), {"Date": None}, figure.canvas
    is_constrained = isinstance(figure.get_layout_engine(), ConstrainedLayoutEngine)
    if is_constrained and _is_ordinary(figure):
        # `savefig` would draw it twice, the first time only to lay it out.
        try:
            with _changed([(figure, "dpi", _DPI)]):
                _SavingCanvas(figure).print_svg(buffer, metadata=metadata)
        finally:
            figure.set_canvas(canvas)
    else:
        # Any other layout may leave a legend beyond the figure's edge.
        tight = None if is_constrained else "tight"
        figure.savefig(buffer, format="svg", dpi=_DPI, metadata=metadata, bbox_inches=tight)
    return buffer.getvalue()


def _is_ordinary(figure: Any) -> bool:
    """Whether one drawing is enough. Other kinds of axes, such as 3D, settle only at a second."""
    kinds = {type(each) for axes in figure.axes for each in [axes, *axes.child_axes]}
    now, defaults = matplotlib.rcParams, matplotlib.rcParamsDefault
    return kinds == {Axes} and all(now[key] == defaults[key] for key in _SAVING_SETTINGS)


@contextlib.contextmanager
def _changed(changes: list[Change]) -> Iterator[None]:
    """The page may use its figure again, so what is changed for drawing is changed back."""
    with contextlib.ExitStack() as undo:
        for artist, name, value in changes:
            change = getattr(artist, f"set_{name}")
            undo.callback(change, getattr(artist, f"get_{name}")())
            change(value)
        yield


def _changes_to_pixels(figure: Any) -> Iterator[Change]:
    """Thousands of marks are smaller and quicker as pixels."""
    for axes in figure.axes:
        marks = {
            artist: _marks(artist) for artist in [*axes.collections, *axes.lines, *axes.patches]
        }
        crowded = sum(marks.values()) > MAX_VECTOR_MARKS
        for artist, count in marks.items():
            if isinstance(artist, QuadMesh) or (crowded and (count > 100 or len(marks) > 300)):
                yield artist, "rasterized", True


def _marks(artist: Any) -> int:
    if isinstance(artist, QuadMesh):
        return 0
    if isinstance(artist, Collection):
        return max(len(artist.get_offsets()), len(artist.get_paths()))  # type: ignore[arg-type]
    if isinstance(artist, Line2D) and has_markers(artist):
        return len(artist.get_xydata())  # type: ignore[arg-type]
    return 1


def _for_inlining(svg: str, themed: bool) -> str:
    """The SVG with short ids and coordinates, and with the page's own font and colours."""
    svg = svg[svg.index("<svg") :]
    svg = re.sub(r"<metadata>.*?</metadata>|<style.*?</style>|<!--.*?-->", "", svg, flags=re.DOTALL)
    used = {name for _, name in _REFERENCE.findall(svg)}
    names = {name: f"m{i}" for i, name in enumerate(n for n in _ID.findall(svg) if n in used)}

    def tidy(tag: re.Match[str]) -> str:
        text = themed_tag(tag[0]) if themed else tag[0]
        text = _ID.sub(lambda m: f' id="{names[m[1]]}"' if m[1] in names else "", text)
        if "#" in text:
            text = _REFERENCE.sub(lambda m: f"{m[1]}#{names.get(m[2], '')}", text)
        text = _COORDINATES.sub(lambda m: _BEYOND_HUNDREDTHS.sub("", m[0]), text)
        if "font-family" in text:
            text = re.sub(r"font-family: '?DejaVu Sans'?,[^;\"]*;? ?", "", text)
            # A reader may lack the author's font too.
            text = re.sub(r"(font-family: [^;\"]*')(?=[;\"])", r"\1, sans-serif", text)
        return _SPACES.sub(" ", text)

    svg = re.sub(r">\s*\n\s*<", "><", re.sub(r"<[^>]+>", tidy, svg)).strip()
    ink = "currentColor" if themed else "#000"
    defaults = f'fill="{ink}" stroke-linejoin="round" font-family="sans-serif" direction="ltr"'
    return svg.replace("<svg ", f"<svg {defaults} ", 1)
