"""Looks through a built site for withheld text, whatever route it took there.

It sees through markup, entities, escapes, base64, zip and gzip. It cannot see a picture of the
text, the text reworded, or one short line away from its surroundings.
"""

import ast
import base64
import contextlib
import gzip
import html
import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from chilpan.code.modules import parse_module
from chilpan.code.statements import Function
from chilpan.run.withheld import Secret

_BASE64 = re.compile(r"(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{32,}")
_DRAWING = re.compile(r"<(?:path|use)\s[^<>]*>")  # most of a figure's bytes
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_ESCAPE = re.compile(r"\\+(?:u([0-9a-fA-F]{4})|[nrt])")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
# Quoting and wrapping change these, so they are not compared.
_LAYOUT = str.maketrans("", "", " \t\r\n\xa0\\'\",")
_CONTEXT = 30  # characters that are enough to tell one text from another


@dataclass(frozen=True)
class _Clue:
    secret: Secret
    number: int
    line: str
    before: str = ""  # what must stand before the line for it to count

    @property
    def text(self) -> str:
        return self.before + self.line


def find_leaks(
    folder: Path,
    files: Iterable[str],
    secrets: Sequence[Secret],
    shown: Iterable[str],
    other_code: Iterable[str],
) -> list[str]:
    """A message for each secret in each of the folder's `files`.

    What the `shown` texts have too proves nothing. Nor does a lone line that `other_code` has,
    unless that is a copy of the secret; it is read only if something is found.
    """
    public = "\0".join(map(_squeezed, shown))
    clues = [clue for secret in secrets for clue in _clues(secret) if clue.text not in public]
    lines, found = {clue.line for clue in clues}, list[tuple[str, _Clue]]()
    for name in files if clues else ():
        text = "\0".join(_readings((folder / name).read_bytes()))
        present = {line for line in lines if line in text}
        found += [(name, clue) for clue in clues if clue.line in present and clue.text in text]
    for code in map(_squeezed, other_code if found else ()):
        if not any(clue.before and clue.text in code for clue in clues):
            found = [(name, clue) for name, clue in found if clue.text not in code]
    first = {(name, clue.secret.name, clue.secret.path): clue for name, clue in reversed(found)}
    return [
        f"{path}:{clue.number}: {secret} is withheld, but the site's {name} would publish this line"
        for (name, secret, path), clue in sorted(first.items())
    ]


def _clues(secret: Secret) -> Iterator[_Clue]:
    """Only statements count in code, as a line of data or of a string may be an honest output."""
    lines, nodes = secret.text.split("\n"), list[ast.AST]()
    module = parse_module("", secret.path, secret.text)
    if (is_code := secret.path.endswith(".py") or module.is_notebook) and not module.broken:
        nodes = list(ast.walk(module.tree))
    statements = {
        node.lineno for node in nodes if _does_something(node) and hasattr(node, "lineno")
    }
    functions = [node for node in nodes if isinstance(node, Function)]
    strings = (node for node in nodes if isinstance(node, ast.Constant | ast.JoinedStr))
    in_strings = {n + 1 for node in strings for n in range(node.lineno, node.end_lineno or 0)}
    for number in (number for number in secret.lines if number not in in_strings):
        written = lines[number - 1]
        if not is_code or written.lstrip().startswith("#"):
            if len(line := _squeezed(written)) >= _CONTEXT:
                yield _Clue(secret, number, line)
        elif line := _squeezed(written.partition(" #")[0]):
            around = [f for f in functions if f.lineno < number <= (f.end_lineno or 0)]
            for function in around:
                yield _Clue(secret, number, line, f"in{function.name}")  # as in a traceback
            if number in statements:
                start = around[0].lineno - 1 if around else max(number - 20, 0)
                above = _squeezed("\n".join(lines[start : number - 1]))
                if around or len(above) >= _CONTEXT:
                    yield _Clue(secret, number, line, above[-_CONTEXT:])
                if len(line) >= 20 or len(line) >= 12 and len(re.findall(r"\w+|\S", written)) > 5:
                    yield _Clue(secret, number, line)


def _does_something(node: ast.AST) -> bool:
    match node:
        case ast.Import() | ast.ImportFrom() | ast.Expr(ast.Constant()):
            return False
    return isinstance(node, ast.stmt)


def _readings(data: bytes) -> Iterator[str]:
    """The texts in a file, each squeezed with its markup and without."""
    # What only starts like an archive is read as any other file.
    with contextlib.suppress(zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError):
        if data.startswith(b"PK\3\4"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                for member in archive.infolist():
                    yield from _readings(archive.read(member))
        elif data.startswith(b"\x1f\x8b"):
            yield from _readings(gzip.decompress(data))
    if b"\0" in data[:1000]:  # a picture or a font
        return
    text = _DRAWING.sub("", _unescaped(data.decode(errors="ignore")))
    for packed in set(_BASE64.findall(text)):
        yield from _readings(
            base64.b64decode(packed[: -1 if len(packed) % 4 == 1 else None] + "==")
        )
    yield _squeezed(text)
    if "<" in text:
        yield _squeezed(_TAG.sub("", text))


def _unescaped(text: str) -> str:
    return _COLOUR.sub("", _ESCAPE.sub(lambda m: chr(int(m[1], 16)) if m[1] else " ", text))


def _squeezed(text: str) -> str:
    plain = html.unescape(html.unescape(_unescaped(text)))  # an output's HTML may be escaped again
    return unicodedata.normalize("NFC", plain).translate(_LAYOUT)
