"""A notebook's cells as Python that can be read, though not run. Each line stays where it is."""

import re

from chilpan.code.statements import parse
from chilpan.read.marks import NOTEBOOK_CELL

# Within a command, what makes it one that installs packages.
INSTALLS = re.compile(r"\b(pip3?|conda|(micro)?mamba|apt(-get)?|brew)( +-\S+)* +(un)?install\b")
# What a shell gives a notebook: itself, and the history of its cells.
SHELLS_NAME = re.compile(r"get_ipython|In|Out|_+|_i+|_i?\d+|_[iod]h|_exit_code")
_MAGIC = re.compile(
    r"^(?P<indent>[ \t]*)(?P<target>[\w., ]+= *)?"
    r"(?:%time +(?P<timed>.*)|(?P<magic>[%!?].*(?:(?<=\\)\n.*)*|[\w.*]+\?\??$))",
    re.MULTILINE,
)
_BODY_IS_NO_PYTHON = re.compile(r"\s*%%(?!(time|timeit|capture|prun)\b)")
_CHANGES_NO_IMPORT = re.compile(r"%(matplotlib|config|load_ext|autoreload)\b")


def readable(module_text: str) -> str:
    """A magic becomes a call with its text, whose strings may name files."""
    parts = re.split(f"(?m)(^.*{NOTEBOOK_CELL}.*\n)", module_text)
    return "".join(part if index % 2 else _cell(part) for index, part in enumerate(parts))


def _cell(code: str) -> str:
    if not _BODY_IS_NO_PYTHON.match(code):
        for attempt in (code, _MAGIC.sub(_as_call, code)):
            if _is_python(attempt):
                return attempt
    return f"get_ipython({code.strip()!r})" + "\n" * code.count("\n")


def _as_call(found: re.Match[str]) -> str:
    start, magic = found["indent"] + (found["target"] or ""), found["magic"] or ""
    call = "pass" if _CHANGES_NO_IMPORT.match(magic) else f"get_ipython({magic!r})"
    return start + (found["timed"] or call) + "\n" * magic.count("\n")


def _is_python(code: str) -> bool:
    try:
        parse(code)
    except (SyntaxError, ValueError):
        return False
    return True
