"""As much of LaTeX's syntax as numbering and macros need. math-core reports what is malformed."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from chilpan.read.directives import CODE_SPAN

TEXT = "text|mbox|hbox"
_COMMAND = re.compile(r"\\[A-Za-z]+")
_COMMENT = re.compile(rf"{CODE_SPAN.pattern}|\\.|(?P<comment>%[^\n]*)", re.S)
_NAME = r"\s*\{?\s*(\\[A-Za-z]+)\s*\}?\s*"
_DEFINER = (
    rf"(?:(?:re)?newcommand|providecommand|DeclareMathOperator)\*?{_NAME}(?:\[\d\])?"
    r"|g?def\s*\\[A-Za-z]+[^{}]*"
)
_LET = re.compile(r"\\let\s*(\\[A-Za-z]+)\s*=?\s*\\[A-Za-z]+")


@dataclass(frozen=True)
class Macro:
    name: str  # with its backslash
    tex: str


def macro(name: str, body: str, arguments: int = 0) -> Macro:
    r"""As a `\def`, since `\newcommand` refuses a name that is built in, such as `\R`."""
    name = "\\" + name.removeprefix("\\")
    count = max([arguments, *map(int, re.findall(r"(?<![\\#])#(\d)", body))])
    parameters = "".join(f"#{number + 1}" for number in range(count))
    return Macro(name, f"\\def{name}{parameters}{{{body}}}")


def take_definitions(tex: str) -> tuple[str, tuple[Macro, ...]]:
    """The formula without its definitions, and those."""
    definitions = [Macro(found[1], f"{found[0]} ") for found in _LET.finditer(tex)]
    tex, taken = take(_LET.sub("", tex), _DEFINER)
    for head, body in taken:
        definer, name = _COMMAND.findall(head)[:2]
        if definer.endswith("def"):
            definitions.append(Macro(name, f"{head}{{{body}}}"))
        elif definer == "\\DeclareMathOperator":
            definitions.append(macro(name, f"\\operatorname{'*' * ('*' in head)}{{{body}}}"))
        else:
            definitions.append(macro(name, body, int(re.sub(r"\D", "", head) or 0)))
    return tex, tuple(definitions)


def preamble(tex: str, definitions: Sequence[Macro]) -> str:
    """The definitions that the formula uses, itself or through others."""
    names, used = set(_COMMAND.findall(tex)), list[str]()
    while (found := [each.tex for each in definitions if each.name in names]) != used:
        used = found
        names.update(_COMMAND.findall("".join(used)))
    return "".join(used)


def without_comments(tex: str) -> str:
    return _COMMENT.sub(lambda found: "" if found["comment"] else found[0], tex)


def replace(tex: str, commands: str, change: Callable[[str, str], str]) -> str:
    """Puts `change(command, argument)` in the place of each command that matches the pattern."""
    pattern, pieces, position = re.compile(rf"(\\(?:{commands}))\s*\{{"), [], 0
    while (found := pattern.search(tex, position)) and (end := _closing(tex, found.end())):
        pieces += [tex[position : found.start()], change(found[1], tex[found.end() : end])]
        position = end + 1
    return "".join(pieces) + tex[position:]


def take(tex: str, commands: str) -> tuple[str, list[tuple[str, str]]]:
    """The formula without these commands, and each of them with its argument."""
    taken = []

    def note(command: str, argument: str) -> str:
        taken.append((command, argument))
        return ""

    return replace(tex, commands, note), taken


def rows(body: str) -> list[str]:
    """An environment's own rows: those of a matrix within it stay together."""
    depth, start, found = 0, 0, []
    for token in re.finditer(r"\\(?:begin|end)\b|\\.|[{}]", body):
        depth += (token[0] in ("{", "\\begin")) - (token[0] in ("}", "\\end"))
        if token[0] == "\\\\" and not depth:
            found.append(body[start : token.start()])
            start = token.end()
    return [*found, body[start:]]


def _closing(tex: str, start: int) -> int | None:
    """Where the group that is open at `start` closes."""
    depth = 1
    for token in re.compile(r"\\.|[{}]").finditer(tex, start):
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth:
            return token.start()
    return None
