"""The files beside a notebook that its code names, and their places in the project.

A notebook runs in its own folder and a lesson in that of mkdocs.yml, so each file is copied to the
same relative path from there. A path that leads upwards loses its `../`, in the code too.
"""

import ast
import filecmp
import glob
import os
import re
from pathlib import Path, PurePosixPath

from chilpan.code.statements import parse
from chilpan.importing.code import Report
from chilpan.model import AuthorError

_UPWARDS = re.compile(r"\A(?:\.\./)+")
_READER = re.compile(r"read_\w+|load|loadtxt|genfromtxt|imread|open")


def imported(code: str) -> set[str]:
    names = set()
    for node in ast.walk(parse(code)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return {name.partition(".")[0] for name in names}


class Data:
    def __init__(self, folder: Path, root: Path) -> None:
        self.folder, self.root = folder, root
        self.files: dict[Path, Path] = {}  # from the place in the project to the original
        self.strings: set[str] = set()  # in the cells so far

    def relocate(self, code: str, report: Report) -> str:
        """Notes the files that the code needs, and gives it the paths of their copies."""
        nodes = list(ast.walk(parse(code)))
        texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
        strings = [text for text in texts if isinstance(text, str) and _could_be_path(text)]
        earlier, self.strings = self.strings, self.strings | set(strings)
        for text in dict.fromkeys([*strings, *sorted(earlier)]):
            if found := self._named_by(text):
                self._add(found, report)
                if text in strings and (moved := _UPWARDS.sub("", text)) != text:
                    code = re.sub(f"(?<=[\"']){re.escape(text)}", moved.replace("\\", r"\\"), code)
                    report(f"the path {text} is now {moved}")
            elif text not in earlier and strings.count(text) == 1 and text in _read_in(nodes):
                report(f"{text} was not found; give its path from the folder of mkdocs.yml")
        for name in sorted(imported(code)):
            is_package = (self.folder / name / "__init__.py").is_file()
            self._add(self._glob(f"{name}/**/*.py" if is_package else f"{name}.py"), report)
        return code

    def _named_by(self, text: str) -> list[str]:
        if PurePosixPath(text).is_absolute() or Path(text).anchor:
            return []
        if not os.path.isdir(self.folder / text):
            is_pattern = "*" in text and re.search(r"\w", text) and "**" not in text
            return self._glob(text if is_pattern else glob.escape(text))
        if "/" in text:
            return self._glob(f"{glob.escape(text)}/**")
        # A bare word may as well be a column's name, so only what is joined to it counts.
        parts = sorted(part for part in self.strings if not part.startswith((".", "/")))
        return [name for part in parts for name in self._glob(f"{glob.escape(text)}/{part}")]

    def _glob(self, pattern: str) -> list[str]:
        names = glob.glob(pattern, root_dir=self.folder, recursive=True)
        return sorted(Path(name).as_posix() for name in names if (self.folder / name).is_file())

    def _add(self, names: list[str], report: Report) -> None:
        for name in names:
            inner = PurePosixPath(_UPWARDS.sub("", name))
            if any(part.startswith(".") for part in inner.parts):  # such as .env
                report(f"{name} is hidden and was not copied; put it beside mkdocs.yml if needed")
                continue
            file = self.folder / name
            first = self.files.setdefault(self.root / inner, file)
            if first != file and not filecmp.cmp(first, file, shallow=False):
                raise AuthorError(f"{first} and {file} would both become {inner}; rename one")


def _could_be_path(text: str) -> bool:
    return len(text) < 200 and text.isprintable() and "://" not in text and bool(text.strip("./ "))


def _read_in(nodes: list[ast.AST]) -> set[str]:
    """The names of files that are given straight to a function that reads them."""
    names = set()
    for node in nodes:
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(str(text))]):
                if _READER.fullmatch(name) and PurePosixPath(text).suffix:
                    names.add(text)
    return names
