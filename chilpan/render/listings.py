"""Code as highlighted HTML, with its remarks in the page's language."""

import re
from functools import lru_cache

import pygments
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonConsoleLexer, PythonLexer

from chilpan.read.remarks import Remark, code_lines, rewritten
from chilpan.render.templates import templates
from chilpan.translate import words
from chilpan.translate.code import translate_code
from chilpan.translate.edition import Label

_UNMARKED = HtmlFormatter(nowrap=True)  # making one takes longer than highlighting a cell


def listing(code: str, label: Label) -> str:
    return as_written(translate_code(code, label))


def as_written(code: str) -> str:
    return str(templates().code(_highlighted(code)))


def source_listing(written: str, marked_lines: tuple[int, ...], label: Label) -> list[str]:
    """A docstring that has examples shows only its summary; the rest is folded beneath."""
    whole, folded = translate_code(written, label), list[str]()

    def summary(remark: Remark) -> str:
        cut = re.search(r"\n\n|^ *>>>", remark.text, re.MULTILINE)
        if remark.owner is None or not cut or not re.search(r"^ *>>>", remark.text, re.M):
            return remark.text
        folded.insert(0, remark.text[cut.start() :].strip())
        return remark.text[: cut.start()].strip()

    shown = rewritten(whole, summary)
    moved = dict(zip(code_lines(written), code_lines(shown), strict=False))
    marked = tuple(moved[number] for number in marked_lines if number in moved)
    if not folded:
        return [templates().code(_highlighted(shown, marked))]
    examples = _highlighted("\n\n".join(folded), language="pycon")
    return [
        templates().code(_highlighted(shown, marked), whole),
        templates().examples(label(words.EXAMPLES), examples),
    ]


@lru_cache(maxsize=2048)
def _highlighted(code: str, marked_lines: tuple[int, ...] = (), language: str = "python") -> str:
    lexer = PythonLexer() if language == "python" else PythonConsoleLexer()
    formatter = HtmlFormatter(nowrap=True, hl_lines=marked_lines) if marked_lines else _UNMARKED
    return pygments.highlight(code, lexer, formatter)
