"""The pieces of HTML in blocks.html, as functions."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

_MACRO = re.compile(r"(\{% macro (\w+).*?endmacro %\})", re.DOTALL)


class Templates:
    """Each macro is compiled at its first use, as most builds need only a few."""

    def __init__(self) -> None:
        text = Path(__file__).with_name("blocks.html").read_text(encoding="utf-8")
        loader = jinja2.DictLoader({name: source for source, name in _MACRO.findall(text)})
        self._environment = jinja2.Environment(loader=loader, autoescape=True)
        self._environment.globals["templates"] = self

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, macro := getattr(self._environment.get_template(name).module, name))
        return macro


@cache
def templates() -> Templates:
    return Templates()
