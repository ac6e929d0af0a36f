"""A figure's text: translated as it is drawn, and left to the browser wherever it has the font."""

import contextlib
import html
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any

from matplotlib.cbook import is_math_text
from matplotlib.colors import to_hex
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.path import Path
from matplotlib.patheffects import Stroke
from matplotlib.text import Text
from matplotlib.textpath import TextPath

from chilpan.worker.display.theme_colours import FIXED

_FONT = "DejaVu Sans"  # Matplotlib's own
# Its tetragrams and hexagrams are as wide as Hangul syllables, and no lesson uses them. Braille
# follows, for a text that needs more.
_STAND_INS = [*range(0x1D300, 0x1D357), *range(0x4DC0, 0x4E00), *range(0x2800, 0x2900)]
_MATH_GLYPH = re.compile(
    r'<tspan x="(?P<x>[^"]+)" y="(?P<y>[^"]+)" style="(?P<style>[^"]*'
    r"'(?P<family>STIX\w+|cm[a-z]+10|DejaVu \w+ Display"
    r"|DejaVu \w+(?='[^>]*>√))"  # another font's root sign would not meet the bar
    r"'[^\"]*)\">(?P<glyph>[^<]+)</tspan>"
)
_COMMANDS = {Path.MOVETO: "M", Path.LINETO: "L", Path.CURVE3: "Q", Path.CURVE4: "C"}


class TextTranslator:
    """Translates and collects a figure's text during one drawing."""

    def __init__(self, translate: Callable[[str], str]) -> None:
        self.translate = translate
        self.texts: dict[str, None] = {}  # as the lesson wrote them, in the order of drawing
        self._letters: list[dict[int, str]] = []  # for each text with stand-ins, the real letters
        self._busy: set[int] = set()

    @contextlib.contextmanager
    def applied(self) -> Iterator[None]:
        """Translates text as it is measured and drawn, since ticks are made anew at each draw."""
        patched: Any = Text
        draw, get_layout = patched.draw, patched._get_layout

        def worded_draw(artist: Any, renderer: Any) -> None:
            if artist._text and artist.get_visible():
                self.texts[artist._text] = None
            with self._with_effects(artist, renderer), self._worded(artist) as stand_ins:
                if stand_ins:  # an empty group tells `finish` whose stand-ins follow
                    self._letters.append({ord(shape): real for real, shape in stand_ins.items()})
                    renderer.open_group("letters", f"letters {len(self._letters) - 1}")
                    renderer.close_group("letters")
                draw(artist, renderer)

        def worded_layout(artist: Any, renderer: Any) -> Any:
            with self._worded(artist):
                return get_layout(artist, renderer)

        patched.draw, patched._get_layout = worded_draw, worded_layout
        try:
            yield
        finally:
            patched.draw, patched._get_layout = draw, get_layout

    def finish(self, svg: str) -> str:
        """The SVG with real letters for stand-ins, and outlines for Matplotlib's own symbols."""
        svg, *parts = re.split(r'<g id="letters (\d+)"/>', svg)
        for number, part in zip(parts[::2], parts[1::2], strict=True):
            svg += part.translate(self._letters[int(number)])
        svg = re.sub(
            r'id="halo (\S+) (\S+)"', r'paint-order="stroke" stroke="\1" stroke-width="\2"', svg
        )
        return re.sub(r"<text>.*?</text>", lambda text: _outlined(text[0]), svg, flags=re.S)

    @contextlib.contextmanager
    def _worded(self, artist: Any) -> Iterator[dict[str, str]]:
        """Gives the artist its translated text for a while. Yields the stand-ins in that text."""
        if id(artist) in self._busy:
            yield {}
            return
        english, own_font = artist._text, artist.get_fontproperties()
        self._busy.add(id(artist))
        stand_ins = _stand_ins(translated := self.translate(english))
        artist._text = translated.translate(str.maketrans(stand_ins))
        if stand_ins:  # which another font would lack
            font = own_font.copy()
            font.set_file(None)
            font.set_family(_FONT)
            artist.set_fontproperties(font)
        try:
            yield stand_ins
        finally:
            artist._text = english
            if stand_ins:
                artist.set_fontproperties(own_font)
            self._busy.discard(id(artist))

    @contextlib.contextmanager
    def _with_effects(self, artist: Any, renderer: Any) -> Iterator[None]:
        """Path effects draw outlines, or boxes for letters that the font lacks.

        Such text stays text, and the browser draws its halo.
        """
        if not (effects := artist.get_path_effects()):
            yield
            return
        halos: list[Any] = [effect for effect in effects if isinstance(effect, Stroke)]
        groups = [FIXED] if halos else []  # the halo is the text's ground
        if _lacking(self.translate(artist._text)):
            artist.set_path_effects([])
            for stroke in (halo._gc for halo in halos[:1]):
                colour = to_hex(stroke.get("foreground", artist.get_color()))
                groups.append(f"halo {colour} {stroke.get('linewidth', 1)}")
        for group in groups:
            renderer.open_group("effect", group)
        try:
            yield
        finally:
            artist.set_path_effects(effects)
            for _ in groups:
                renderer.close_group("effect")


def _stand_ins(text: str) -> dict[str, str]:
    """A stand-in symbol for each letter that Matplotlib's font lacks, if the text has a formula.

    There Matplotlib would draw a box for such a letter. It lays the stand-ins out, and the real
    letters then take their places in the SVG.
    """
    letters = dict.fromkeys(_lacking(text) if is_math_text(text) else ())
    return dict(zip(letters, map(chr, _STAND_INS), strict=False))


def _lacking(text: str) -> list[str]:
    font = get_font(findfont(_FONT))
    return [each for each in text if each.isalpha() and not font.get_char_index(ord(each))]


def _outlined(text: str) -> str:
    """A formula's <text>, with paths for glyphs from the fonts that only Matplotlib has."""
    paths = []

    def take(found: re.Match[str]) -> str:
        outline = _outline(html.unescape(found["glyph"]), found["family"], found["style"])
        if not outline:
            return found[0]
        paths.append(f'<path transform="translate({found["x"]} {found["y"]})" d="{outline}"/>')
        return ""

    return _MATH_GLYPH.sub(take, text) + "".join(paths)


@lru_cache(maxsize=1024)
def _outline(glyph: str, family: str, style: str) -> str:
    """Empty if the font lacks the glyph, as it does a letter that had a stand-in."""
    font = FontProperties(
        family=[family],
        style="italic" if "italic" in style else "normal",
        weight="bold" if re.search(r"\b700\b(?![.p])", style) else "normal",
        size=float(re.findall(r"([\d.]+)px", style)[0]),
    )
    if glyph.isspace() or not get_font(findfont(font)).get_char_index(ord(glyph)):
        return ""
    return "".join(
        _COMMANDS[code] + " ".join(f"{x:.2f} {-y:.2f}" for x, y in points.reshape(-1, 2))
        for points, code in TextPath((0, 0), glyph, prop=font).iter_segments(simplify=False)
        if code in _COMMANDS
    )
