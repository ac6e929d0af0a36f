"""Markdown and LaTeX that code displayed, as HTML. No directive in them is looked at."""

import html
import re
from functools import cache
from typing import Any

from chilpan.model import AuthorError
from chilpan.render.math import typeset
from chilpan.render.templates import templates

MATH = re.compile(
    r"\$\$(?P<displayed>.+?)\$\$"
    r"|(?P<environment>\\begin\{(?P<name>\w+\*?)\}.+?\\end\{(?P=name)\})"
    r"|\$(?!\s)(?P<inline>[^$]+?)(?<!\s)\$(?!\d)",
    re.S,
)
# Jupyter, too, lets through only HTML that can do nothing.
_HARMLESS_TAG = re.compile(
    r"(</?(?:b|i|u|s|em|strong|sub|sup|br|hr|p|div|span|font|center|small|mark|kbd|code|pre|h[1-6]"
    r"|ul|ol|li|table|thead|tbody|tr|th|td|details|summary|blockquote)"
    r"""(?:\s+(?:style|color|size|align|colspan|rowspan)=(?:"[^"<>\\(]*"|'[^'<>\\(]*'|[\w#]+))*"""
    r"\s*/?>)",
    re.IGNORECASE,
)


def typeset_match(found: re.Match[str]) -> str:
    """The formula that `MATH` has found."""
    tex = found["displayed"] or found["environment"] or found["inline"]
    return typeset(tex, not found["inline"])


def latex(text: str) -> str:
    """Formulas between their delimiters, and the words around them. Raises AuthorError."""
    text = text.strip()
    if whole := re.fullmatch(r"\$([^$]+)\$|\\\[(.+)\\\]", text, re.DOTALL):
        return typeset(whole[1] or whole[2], True)
    parts, position = [], 0
    for found in MATH.finditer(text):
        parts += [html.escape(text[position : found.start()]), typeset_match(found)]
        position = found.end()
    return "".join(parts) + html.escape(text[position:])


def markdown(text: str) -> str:
    """By Jupyter's rules, which are GitHub's, and not by the page's."""
    return _harmless_parser().render(text)


def new_parser(allows_digits: bool) -> Any:
    """One that reads Markdown as Jupyter does, and lets HTML through.

    `allows_digits` says whether a $ that touches a digit can still mark a formula.
    """
    from markdown_it import MarkdownIt  # few sites need it
    from mdit_py_plugins.amsmath import amsmath_plugin
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=allows_digits, double_inline=True)
    parser.use(amsmath_plugin)
    for rule in ("math_inline", "math_inline_double", "math_block", "math_block_label", "amsmath"):
        parser.add_render_rule(rule, _formula)
    return parser


@cache
def _harmless_parser() -> Any:
    parser = new_parser(allows_digits=False)
    for rule in ("html_inline", "html_block"):
        parser.add_render_rule(rule, _harmless)
    return parser


def _formula(renderer: Any, tokens: Any, index: int, *_: Any) -> str:
    token = tokens[index]
    try:
        mathml = typeset(token.content, token.type != "math_inline")
    except AuthorError:
        return html.escape(f"{token.markup}{token.content}{token.markup}")
    return str(templates().formula(mathml)) if token.block else mathml


def _harmless(renderer: Any, tokens: Any, index: int, *_: Any) -> str:
    parts = _HARMLESS_TAG.split(tokens[index].content)
    return "".join(part if n % 2 else part.replace("<", "&lt;") for n, part in enumerate(parts))
