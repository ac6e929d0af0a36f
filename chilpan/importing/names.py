"""Names for the module, the page and the cells, and the pattern for a file's name."""

import itertools
import keyword
import re
import site
import sys
import unicodedata
from collections.abc import Collection
from importlib.machinery import PathFinder

from chilpan.characters import composed

_RESERVED = ("conftest", "setup", "aux", "con", "nul", "prn")  # by pytest, and by Windows


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", text).lower()))


def page_name(stem: str) -> str:
    return slug(stem) or "lesson"


def module_name(stem: str, imported: Collection[str]) -> str:
    """One that can be imported, and that hides no library when the module is run as a script."""
    name = page_name(stem).replace("-", "_")
    is_taken = (
        keyword.iskeyword(name)
        or name in (*_RESERVED, *sys.stdlib_module_names, *imported)
        or PathFinder.find_spec(name, site.getsitepackages())
    )
    return f"lesson_{name}" if is_taken or not name.isidentifier() else name


def unique(name: str, taken: Collection[str], separator: str = "-") -> str:
    """The name, or else the first of name-2, name-3 and so on that is not taken."""
    numbered = (f"{name}{separator}{number}" for number in itertools.count(2))
    return next(each for each in itertools.chain([name], numbered) if each not in taken)


def literal_pattern(path: str) -> str:
    """The gitignore pattern that matches this path and no other."""
    return "/" + re.sub(r"[\\*?\[\]]", r"\\\g<0>", composed(path))
