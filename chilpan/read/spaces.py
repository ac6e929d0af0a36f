"""No-break and ideographic spaces, read as plain ones where Markdown or YAML wants a space.

Each is replaced by one character, so offsets hold. Those within prose, code and values stay.
"""

import re

_ODD = "\u00a0\u202f\u3000"
PLAIN_SPACES = str.maketrans(_ODD, " " * len(_ODD))
_S = f"[ \t{_ODD}]"
_QUOTED = r""" "(?:[^"\\]|\\.)*" | '(?:[^']|'')*' """
# In these patterns, all that matches is syntax, except for groups whose names start with "text".
_MARKDOWN = re.compile(
    rf"""
    ^[ >]* (?P<fence>`{{3,}}|~{{3,}}) {_S}* (?P<text_of_code>[^`\n]*\n(?s:.*?))
        ^[ >]* (?P=fence) {_S}*
    # An admonition, a tab or a block, and its title.
    | ^[ \t>]* (?:!!!|\?\?\?|===|///) [^"|\n]* (?:["|] {_S}* (?P<text_of_title>.*?) {_S}* $)?
    # The markers of lists, tasks, definitions, footnotes, headings and a line's last quote.
    | ^[ \t>]* (?:(?:[-*+:] | \d+[.)] | \[[ xX]\] | \[\^\w+\]: | \#+ | >(?!{_S}+[>`])) {_S}+)+
    # An id or a class that ends a line.
    | (?<!{_S}) {_S}* \{{ :? {_S}* [\#.] [^{{}}"\n]* \}} {_S}* $
    """,
    re.MULTILINE | re.VERBOSE,
)
_YAML_LINE = re.compile(
    rf"""
    ^(?P<indent>{_S}*) (?:-{_S}+)*
    (?:(?P<text_of_key>{_QUOTED} | [^\s"'\#\[].*?) {_S}* : (?:{_S}+|$))?
    (?:
        (?P<list>\[.*\])
        | (?P<text_of_value>{_QUOTED} | [|>].* (?:\n+(?P=indent)[ ].*)* | .*?)
    )
    (?:{_S}+ (?:\#{_S}.*)?)? $
    """,
    re.MULTILINE | re.VERBOSE,
)
_YAML_ITEM = re.compile(
    rf"[\[,] {_S}* (?P<text>{_QUOTED} | [^,]*?) {_S}* (?=[,\]])", re.MULTILINE | re.VERBOSE
)


def respace_markdown(text: str) -> str:
    """Plain spaces after the markers that start a line, and around a closing `{#id}`."""
    return _MARKDOWN.sub(_respaced, text) if _has_odd_space(text) else text


def respace_yaml(text: str) -> str:
    """Plain spaces around keys, values and the items of lists."""
    return _YAML_LINE.sub(_respaced, text) if _has_odd_space(text) else text


def _has_odd_space(text: str) -> bool:
    return any(space in text for space in _ODD)


def _respaced(found: re.Match[str]) -> str:
    """The match with plain spaces, except in its text."""
    characters = list(found[0].translate(PLAIN_SPACES))
    for name, part in found.groupdict().items():
        if part and name.startswith(("text", "list")):
            start = found.start(name) - found.start()
            kept = _YAML_ITEM.sub(_respaced, part) if name == "list" else part
            characters[start : start + len(part)] = kept
    return "".join(characters)
