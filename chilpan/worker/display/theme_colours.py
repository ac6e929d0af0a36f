"""Which of a figure's colours follow the page's theme: its paper and ink do, its data do not.

Black is written as `currentColor`. An artist that must keep it is drawn in a named group, which
sets that colour back to black.
"""

import re
from collections.abc import Iterator
from typing import Any

from matplotlib.collections import Collection, PathCollection, QuadMesh
from matplotlib.colors import same_color, to_rgba_array
from matplotlib.lines import Line2D

Change = tuple[Any, str, object]  # an artist, one of its properties, and a new value
FIXED, _MARKERS, _FRAME = "chilpan-fixed", "chilpan-markers", "chilpan-frame"
_GROUPS = {
    FIXED: f'class="{FIXED}" color="#000"',
    _MARKERS: 'fill="#000"',  # their edges are ink, which outlines them on a dark page
    _FRAME: f'class="{_FRAME}"',
}
_PAPER = "#fffffe"  # a stand-in that no author would choose
_NEAR_BLACK_STROKE = re.compile(r"(?<=stroke: )#([01][0-9a-f])\1\1")  # seaborn's "k" is one
_DARK_GREY = re.compile(r"(?<=: )#([0-6][0-9a-f])\1\1")


def is_themed(figure: Any) -> bool:
    """A figure with a ground of its own is left as it is."""
    return same_color(figure.get_facecolor(), "white") or figure.get_facecolor()[3] == 0


def themed_tag(tag: str) -> str:
    """An SVG tag in the page's colours. figures.css says where a style's grey counts as ink."""
    tag = re.sub(r'id="(chilpan-\w+)"', lambda found: _GROUPS.get(found[1], found[0]), tag)
    tag = tag.replace("#000000", "currentColor").replace(_PAPER, "var(--chilpan-paper, #fff)")
    tag = _NEAR_BLACK_STROKE.sub(r"var(--chilpan-black, \g<0>)", tag)
    return _DARK_GREY.sub(r"var(--chilpan-ink, \g<0>)", tag)


def paper_and_ink(figure: Any, rasterized: set[Any]) -> Iterator[Change]:
    # By position, since twin axes lie on one ground.
    grounded = {_place(axes) for axes in figure.axes if _keeps_ground(axes, rasterized)}
    yield from _paper(figure.patch)
    for legend in figure.legends:
        yield from _legend(legend, None)
    for axes in figure.axes:
        is_grounded = _place(axes) in grounded
        if not is_grounded:
            yield from _paper(axes.patch)
        for part in (axes.xaxis, axes.yaxis, *axes.spines.values()):
            yield part, "gid", _FRAME
        for artist in (*axes.lines, *axes.collections, *axes.patches):
            if is_grounded or _is_mapped(artist):
                yield artist, "gid", FIXED
            elif has_markers(artist):
                yield artist, "gid", _MARKERS
        yield from _texts(axes, is_grounded)
        if legend := axes.get_legend():
            yield from _legend(legend, axes if is_grounded else None)


def _keeps_ground(axes: Any, rasterized: set[Any]) -> bool:
    """Whether the axes are tinted, or hold black data that a dark page would hide."""
    if not axes.axison:
        return False
    if axes.patch.get_visible() and axes.get_facecolor()[3] and not _is_white(axes.patch):
        return True
    marks = (each for each in (*axes.lines, *axes.collections) if not isinstance(each, QuadMesh))
    return any(_has_black(each) for each in marks if _is_mapped(each) or each in rasterized)


def _has_black(artist: Any) -> bool:
    if _is_mapped(artist):
        colours = artist.get_cmap()([0.0, 1.0])
    else:
        colours = artist.get_color() if isinstance(artist, Line2D) else artist.get_facecolor()
    return bool((to_rgba_array(colours)[:, :3].max(axis=1) < 0.15).any())


def _texts(axes: Any, is_grounded: bool) -> Iterator[Change]:
    is_painted = axes.images or any(isinstance(each, QuadMesh) for each in axes.collections)
    for text in axes.texts:
        box = text.get_bbox_patch()
        if box and _is_white(box):
            yield from _paper(box)
        elif box or is_painted or (is_grounded and _lies_on(text, axes)):
            yield text, "gid", FIXED
        if is_grounded and (arrow := getattr(text, "arrow_patch", None)):
            yield arrow, "gid", FIXED


def _legend(legend: Any, grounded_axes: Any) -> Iterator[Change]:
    frame = legend.get_frame()
    if legend.get_frame_on() and frame.get_facecolor()[3]:
        is_fixed = grounded_axes or not _is_white(frame)
    else:
        is_fixed = grounded_axes and _lies_on(legend, grounded_axes)
    if is_fixed:
        yield legend, "gid", FIXED
    else:
        yield from _paper(frame)
        yield from ((each, "gid", _MARKERS) for each in legend.findobj(has_markers))


def _paper(ground: Any) -> Iterator[Change]:
    if _is_white(ground) and ground.get_facecolor()[3]:
        yield ground, "facecolor", _PAPER


def _is_white(patch: Any) -> bool:
    return same_color(patch.get_facecolor()[:3], "white")


def _is_mapped(artist: Any) -> bool:
    """Whether a colour map gives its colours. Contours of one colour have a map of that alone."""
    if not isinstance(artist, Collection) or artist.get_array() is None:
        return False
    return len({*map(tuple, artist.get_cmap()([0.0, 0.5, 1.0]))}) > 1


def has_markers(artist: Any) -> bool:
    if isinstance(artist, Line2D):
        return artist.get_marker() not in ("None", "none", "", " ", None)
    return isinstance(artist, PathCollection)


def _lies_on(artist: Any, axes: Any) -> bool:
    return bool(axes.bbox.contains(*artist.get_window_extent().get_points().mean(axis=0)))


def _place(axes: Any) -> tuple[float, ...]:
    return tuple(axes.get_position(original=True).bounds)
