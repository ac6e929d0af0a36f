"""The 404 page: in the reader's language, with a way home."""

import json
from collections.abc import Mapping

from chilpan.model import WEB
from chilpan.plugin.languages import Languages
from chilpan.render.templates import templates
from chilpan.translate import words
from chilpan.translate.edition import Edition

TEMPLATE = "404.html"
_THEMES_OWN = "<h1>404 - Not found</h1>"
_SCRIPT = (WEB / "missing.js").read_text(encoding="utf-8")


def wording(editions: Mapping[str, Edition]) -> dict[str, tuple[str, str]]:
    """Each language's title, and its words for the link home."""
    return {
        code: (edition.label(words.NOT_FOUND), edition.label(words.GO_HOME))
        for code, edition in editions.items()
    }


def fill(output: str, code: str, editions: Mapping[str, Edition], languages: Languages) -> str:
    """An author's own 404 page keeps its text, and gets only the script that picks the language."""
    homes = {each: languages.home(each) for each in dict.fromkeys([code, *languages.codes])}
    said = wording(editions)
    links = [(each, said[each][1], home) for each, home in homes.items()]
    output = output.replace(_THEMES_OWN, str(templates().missing(said[code][0], links)), 1)
    if len(homes) == 1:
        return output
    script = templates().missing_script(json.dumps(list(homes.values())), _SCRIPT)
    return output.replace("</head>", f"{script}</head>", 1)
