"""The 404 page: in the reader's language, with a way home."""

import json
from collections.abc import Mapping
from pathlib import Path

from chilpan.render.templates import templates
from chilpan.site.languages import Languages
from chilpan.translate import words
from chilpan.translate.edition import Edition

TEMPLATE = "404.html"
_THEMES_OWN = "<h1>404 - Not found</h1>"
_SCRIPT = Path(__file__).with_name("missing.js").read_text(encoding="utf-8")


def fill(output: str, code: str, editions: Mapping[str, Edition], languages: Languages) -> str:
    """An author's own 404 page keeps its text, and gets only the script that picks the language."""
    homes = {each: languages.home(each) for each in dict.fromkeys([code, *languages.codes])}
    links = [(each, editions[each].label(words.GO_HOME), home) for each, home in homes.items()]
    title = editions[code].label(words.NOT_FOUND)
    output = output.replace(_THEMES_OWN, str(templates().missing(title, links)), 1)
    if len(homes) == 1:
        return output
    script = templates().missing_script(json.dumps(list(homes.values())), _SCRIPT)
    return output.replace("</head>", f"{script}</head>", 1)
