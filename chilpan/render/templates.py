"""The pieces of HTML in blocks.html, as functions."""

from functools import cache
from pathlib import Path
from typing import Any

import jinja2


@cache
def templates() -> Any:
    source = Path(__file__).with_name("blocks.html").read_text(encoding="utf-8")
    return jinja2.Environment(autoescape=True).from_string(source).module
