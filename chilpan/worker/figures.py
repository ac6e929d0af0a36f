"""Figures as SVG whose text the browser draws and whose ink follows the page's theme."""

import contextlib
import io
import pickle
import re
import warnings
import zlib
from collections.abc import Iterator, Mapping
from typing import Any

import cloudpickle
import matplotlib.figure
from matplotlib.cbook import is_math_text
from matplotlib.collections import Collection, QuadMesh
from matplotlib.colors import same_color
from matplotlib.font_manager import findfont, get_font
from matplotlib.lines import Line2D
from matplotlib.text import Text

from chilpan.run.outcomes import Figure

MAX_VECTOR_MARKS = 3000
Change = tuple[Any, str, object]  # an artist, one of its properties, and a new value
_PAPER, _PINNED_INK = "#fffffe", "#000001"  # stand-ins that no author would choose
_FIRST_STAND_IN = 0x2600  # a run of symbols about as wide as a Hangul syllable
_SVG_SETTINGS: Any = {"svg.fonttype": "none", "svg.hashsalt": "chilpan", "svg.image_inline": True}


def draw(figure: Any) -> Figure:
    settings = {key: value for key, value in dict.items(matplotlib.rcParams) if key != "backend"}
    try:
        # Before drawing: a layout starts from the last one, and every language must start alike.
        pickled = zlib.compress(cloudpickle.dumps((figure, settings)), 1)
    except Exception:
        pickled = b""
    svg, texts = _to_svg(figure, {})
    return Figure(svg, texts, pickled)


def redraw(pickled: bytes, wording: Mapping[str, str]) -> Figure:
    figure, settings = pickle.loads(zlib.decompress(pickled))
    with matplotlib.rc_context(settings):
        return Figure(*_to_svg(figure, wording))


def warm_up() -> None:
    """Load what drawing loads, so that each worker need not."""
    figure = matplotlib.figure.Figure(layout="constrained")
    axes = figure.add_subplot(title="Title", xlabel="x", ylabel="y")
    axes.plot([0, 1], label="Line")
    axes.scatter([0], [1])
    axes.legend()
    draw(figure)


def _to_svg(figure: Any, wording: Mapping[str, str]) -> tuple[str, tuple[str, ...]]:
    themed = same_color(figure.get_facecolor(), "white") or figure.get_facecolor()[3] == 0
    changes = [*(_paper_and_ink(figure) if themed else ()), *_crowds(figure)]
    buffer, texts, stand_ins = io.StringIO(), dict[str, None](), dict[str, str]()
    with (
        matplotlib.rc_context(_SVG_SETTINGS),
        warnings.catch_warnings(),
        _worded(wording, texts, stand_ins),
        _changed(changes),
    ):
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        tight = None if figure.get_layout_engine() else "tight"
        figure.savefig(buffer, format="svg", dpi=200, metadata={"Date": None}, bbox_inches=tight)
    svg = buffer.getvalue().translate({ord(shape): real for real, shape in stand_ins.items()})
    return _for_inlining(svg, themed), tuple(texts)


@contextlib.contextmanager
def _changed(changes: list[Change]) -> Iterator[None]:
    """The page may use its figure again, so what is changed for drawing is changed back."""
    with contextlib.ExitStack() as undo:
        for artist, name, value in changes:
            undo.callback(artist.set, **{name: getattr(artist, f"get_{name}")()})
            artist.set(**{name: value})
        yield


@contextlib.contextmanager
def _worded(
    wording: Mapping[str, str], texts: dict[str, None], stand_ins: dict[str, str]
) -> Iterator[None]:
    """Translate text as it is measured and drawn, since ticks are made anew at each draw."""
    patched: Any = Text
    originals = {name: getattr(Text, name) for name in ("draw", "_get_layout")}
    busy: set[int] = set()

    def wrap(name: str) -> Any:
        def worded(artist: Any, *args: Any, **kwargs: Any) -> Any:
            if id(artist) in busy:
                return originals[name](artist, *args, **kwargs)
            english = artist._text
            if name == "draw" and english and artist.get_visible():
                texts[english] = None
            busy.add(id(artist))
            artist._text = _typesettable(wording.get(english, english), stand_ins)
            try:
                return originals[name](artist, *args, **kwargs)
            finally:
                artist._text = english
                busy.discard(id(artist))

        return worded

    for name in originals:
        setattr(patched, name, wrap(name))
    try:
        yield
    finally:
        for name, original in originals.items():
            setattr(patched, name, original)


def _typesettable(text: str, stand_ins: dict[str, str]) -> str:
    """The text with a stand-in symbol for each letter that Matplotlib's font lacks.

    In text with a formula, Matplotlib would draw a box for such a letter. It lays the stand-ins
    out, and the real letters then take their places in the SVG.
    """
    if not is_math_text(text):
        return text
    font = get_font(findfont("DejaVu Sans"))
    for character in text:
        if character.isalpha() and not font.get_char_index(ord(character)):
            stand_ins.setdefault(character, chr(_FIRST_STAND_IN + len(stand_ins)))
    return text.translate(str.maketrans(stand_ins))


def _paper_and_ink(figure: Any) -> Iterator[Change]:
    """White grounds become the page's, and black ink its text colour, except on a fixed ground."""
    legends = [*figure.legends, *filter(None, (axes.get_legend() for axes in figure.axes))]
    grounds = [
        figure.patch,
        *(axes.patch for axes in figure.axes),
        *(each.get_frame() for each in legends),
    ]
    for axes in figure.axes:
        painted = axes.images or any(isinstance(each, QuadMesh) for each in axes.collections)
        own_ground = not same_color(axes.get_facecolor()[:3], "white")
        for text in axes.texts:
            box = text.get_bbox_patch()
            if box and same_color(box.get_facecolor()[:3], "white"):
                grounds.append(box)
            elif (painted or own_ground or box) and same_color(text.get_color(), "black"):
                yield text, "color", _PINNED_INK
    for ground in grounds:
        *colour, alpha = ground.get_facecolor()
        if same_color(tuple(colour), "white") and alpha:
            yield ground, "facecolor", _PAPER


def _crowds(figure: Any) -> Iterator[Change]:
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
    if isinstance(artist, Line2D) and artist.get_marker() not in ("None", "", " ", None):
        return len(artist.get_xydata())  # type: ignore[arg-type]
    return 1


def _for_inlining(svg: str, themed: bool) -> str:
    """The SVG with short ids and coordinates, and with the page's own font and colours."""
    svg = svg[svg.index("<svg") :]
    svg = re.sub(r"<metadata>.*?</metadata>|<style.*?</style>|<!--.*?-->", "", svg, flags=re.DOTALL)
    used = set(re.findall(r'(?:href="|url\()#([^")]+)', svg))
    names = {
        name: f"m{index}"
        for index, name in enumerate(n for n in re.findall(r' id="([^"]+)"', svg) if n in used)
    }

    def tidy(tag: re.Match[str]) -> str:
        text = re.sub(
            r' id="([^"]+)"', lambda m: f' id="{names[m[1]]}"' if m[1] in names else "", tag[0]
        )
        text = re.sub(r'(href="|url\()#([^")]+)', lambda m: f"{m[1]}#{names.get(m[2], '')}", text)
        text = re.sub(r' (?:d|x|y)="[^"]*"', lambda m: re.sub(r"(\.\d\d)\d+", r"\1", m[0]), text)
        text = re.sub(r"font-family: '?DejaVu Sans'?,[^;\"]*;? ?", "", text)
        if themed:
            text = text.replace("#000000", "currentColor").replace(
                _PAPER, "var(--chilpan-paper, #fff)"
            )
        return re.sub(r"\s+", " ", text)

    svg = re.sub(r">\s*\n\s*<", "><", re.sub(r"<[^>]+>", tidy, svg)).strip()
    ink = "currentColor" if themed else "#000"
    defaults = f'fill="{ink}" stroke-linejoin="round" font-family="sans-serif"'
    return svg.replace("<svg ", f"<svg {defaults} ", 1)
