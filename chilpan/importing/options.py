"""What authors write in a code cell for their tools: Quarto's options and Colab's forms."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from chilpan.importing.cell import Cell, setting, settings_in, tags_of, without_opening

_OPTION_LINES = re.compile(r"# ?\| ?[\w.-]+:.*\n?(?:# ?\|(?: ?[\w.-]+:|  | ?- ).*\n?)*")
_OPTION_TAGS = {
    ("include", False): "remove-cell",
    ("echo", False): "remove-input",
    ("output", False): "remove-output",
    ("eval", False): "skip-execution",
    ("error", True): "raises-exception",
    ("code-fold", True): "hide-input",
}
_FORM_LINE = re.compile(r"^# ?@(title|markdown)\b ?(.*)\n?", re.MULTILINE)
_FORM_SETTINGS = re.compile(r"""\{\s*["']?[\w-]+["']?\s*:.*\}\s*$""")


def with_options_applied(cell: Cell, settings: list[dict[str, Any]]) -> Iterator[Cell]:
    """A code cell with its options as tags, between the prose of its form and its caption.

    Of the `settings`, which hold its defaults, a later one wins.
    """
    if cell.kind != "code":
        yield cell
        return
    places = ((), ("format", "html"), ("execute",))
    defaults = (setting(each, *names) for each in settings for names in places)
    options = {k: v for each in defaults if isinstance(each, dict) for k, v in each.items()}
    own = dict[str, Any]()
    if found := _OPTION_LINES.match(cell.source):
        own = settings_in(re.sub(r"(?m)^# ?\| ?", "", found[0]), cell.place, "the cell's options")
        cell = without_opening(cell, found[0])
    tags = {
        tag for (name, value), tag in _OPTION_TAGS.items() if (options | own).get(name) is value
    }
    cell = replace(
        cell,
        title=str(own.get("label") or cell.title),
        tags=cell.tags | tags | tags_of(own.get("tags"), cell.place),
    )
    yield from _form(cell)
    caption = own.get("fig-cap") or own.get("tbl-cap")
    if caption and not cell.tags & {"remove-cell", "remove-output", "skip-execution"}:
        captions = caption if isinstance(caption, list) else [caption]
        yield Cell("markdown", "\n\n".join(map(str, captions)), cell.place)


def _form(cell: Cell) -> Iterator[Cell]:
    """A Colab form's title and text, and then its code."""
    lines = _FORM_LINE.findall(cell.source)
    # What a grader withholds must stay within its marks.
    is_graded = "nbgrader" in cell.metadata or re.search(r"(?i)#.*\b(BEGIN|HIDDEN) ", cell.source)
    if not lines or is_graded or cell.source.startswith(("%%writefile", "%%file")):
        yield cell
        return
    text, tags = [], cell.tags
    for kind, line in lines:
        if kind == "markdown":
            text.append(line)
        elif title := _FORM_SETTINGS.sub("", line).strip():
            text.append(f"{title}\n" if re.match(r"#|.*\*", title) else f"**{title}**\n")
        if kind == "title" and re.search(r"display-mode\W+form", line):
            tags |= {"hide-input"}
    yield Cell("markdown", "\n".join(text).strip(), cell.place, tags=tags & {"remove-cell"})
    opening = re.match(rf"(?:{_FORM_LINE.pattern})*", cell.source, re.MULTILINE)
    cell = without_opening(cell, opening[0] if opening else "")
    yield replace(cell, source=_FORM_LINE.sub("", cell.source).rstrip(), tags=tags)
