"""The particle that follows a computed value, which depends on how the value is read aloud."""

import html
import re

from hangeul.josa import get_josa

from chilpan.read.marks import FILLED

_PAIRS = {
    **dict.fromkeys(["이(가)", "가(이)"], "이/가"),
    **dict.fromkeys(["은(는)", "는(은)"], "은/는"),
    **dict.fromkeys(["을(를)", "를(을)"], "을/를"),
    **dict.fromkeys(["와(과)", "과(와)"], "와/과"),
    "(으)로": "로/으로",
}
# A unit, a counter or closing marks may stand between the value and its particle.
_PARTICLE = re.compile(
    rf"{FILLED}((?:</\w+>|[^\s<{FILLED}]){{0,8}}?)({'|'.join(map(re.escape, _PAIRS))})"
)
# Each ending, and a syllable that ends in the same sound.
_ENDINGS = {
    r"(?<![.\d])\d*[1-9]\d{0,3}0{12}$": "조",
    r"\d(c|m|k)?m$|%p?$|°C?$": "터",
    r"(?i)\dk?g$|[a-z]{2}me?$": "램",
    r"(?i)[a-z]le?$|[a-z]l$": "엘",
    r"[a-z]ne?$|ng$|(?<![a-z])NaN$|[aeiou]c?k$|[aeiou]p$": "엔",
}


def choose_particles(text: str) -> str:
    """Also removes the marks that say where the values end."""

    def choose(found: re.Match[str]) -> str:
        before = text[max(found.start() - 300, 0) : found.start()] + found[1]
        word = html.unescape(re.sub(r"<[^<>]*>", "", before))
        return found[1] + get_josa(_as_spoken(word), _PAIRS[found[2]])

    return _PARTICLE.sub(choose, text).replace(FILLED, "") if FILLED in text else text


def _as_spoken(word: str) -> str:
    word = re.sub(r"(?<=\d),(?=\d{3})|[^\w%°]+$", "", word)[-40:]
    return next(
        (sound for ending, sound in _ENDINGS.items() if re.search(ending, word)), word or "가"
    )
