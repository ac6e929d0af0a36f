"""The files beside a notebook that its code names, and their places in the project.

A notebook runs in its own folder and a lesson in that of mkdocs.yml, so each file is copied to the
same relative path from there. A path that leads upwards loses its `../`, in the code too. Where
another file has that place, the copy goes into a folder of the lesson's own.
"""

import ast
import filecmp
import glob
import os
import posixpath
import re
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from chilpan.code.statements import parse
from chilpan.importing.cell import Report
from chilpan.importing.code import plain_python
from chilpan.importing.magics import AS_A_PAGE
from chilpan.model import AuthorError, read_text

_UPWARDS = re.compile(r"\A(?:\.\.(?:/|\Z))+")
_READER = re.compile(r"read_\w+|load|loadtxt|genfromtxt|imread|open|run_path")
_SHELL = "subprocess.getoutput("


def imported(code: str) -> set[str]:
    """The top-level names of the modules that the code imports."""
    names = set()
    for node in ast.walk(parse(code)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
    return {name.partition(".")[0] for name in names}


class Data:
    """Collects the files that a notebook's cells need, cell by cell.

    A file's name here is its path from the notebook's folder.
    """

    def __init__(self, folder: Path, root: Path, own: str, taken: Mapping[Path, Path]) -> None:
        """`own` names the lesson's own folder. `taken` has the files of earlier lessons."""
        self.folder, self.root, self.own_folder, self.taken = folder, root, own, taken
        self.files: dict[Path, Path] = {}  # from the place in the project to the original
        self.edited: dict[Path, bytes] = {}  # the copies that differ from their originals
        self.strings: set[str] = set()  # in the cells so far
        self.cwd = "."  # where the notebook is working by now
        self.has_moved = False  # whether the lesson changes its working folder
        self.notebook_path = ["."]  # its sys.path: the folders that it imports from
        self.lesson_path = {"."}  # the lesson's sys.path, from the project's root

    def relocate(self, code: str, report: Report) -> str:
        """Notes the files that the code needs, and gives it the paths of their copies."""
        lines, parts, start = code.split("\n"), list[str](), 0
        for node in parse(code).body:
            call = ast.unparse(node) if isinstance(node, ast.Expr) else ""
            found = re.fullmatch(r"os\.chdir\('([\w.][^'\\:]*)'\)", call)
            if found and re.fullmatch(r"os\.chdir\([^;]*", lines[node.lineno - 1]):
                before = lines[start : node.lineno - 1]
                parts += [self._relocate_part("\n".join(before), report)] if before else []
                parts.append(self._change_folder(found[1], report))
                start = node.end_lineno or 0
        parts += [self._relocate_part("\n".join(lines[start:]), report)] if lines[start:] else []
        return "\n".join(parts)

    def _change_folder(self, target: str, report: Report) -> str:
        before, self.cwd = self.cwd, self._name(target)
        way = _relative(_in_project(self.cwd), _in_project(before))
        if way != posixpath.normpath(target):
            report(f"a lesson cannot leave the project for {target}, so it works among copies")
        self.has_moved |= way != "."
        return f"os.makedirs({way!r}, exist_ok=True)\nos.chdir({way!r})"

    def _relocate_part(self, code: str, report: Report) -> str:
        """`relocate`, for code that does not change the working folder."""
        nodes = list(ast.walk(parse(code)))
        texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
        commands = [line for line in code.split("\n") if _SHELL in line]
        texts += re.findall(r"(?<= )[\w./-]+\.\w+", "\n".join(commands).replace(_SHELL, ""))
        on_path = [self._name(each) for each in _import_folders(nodes)]
        self.notebook_path += on_path
        strings = [text for text in texts if isinstance(text, str) and _could_be_path(text)]
        strings = [text for text in strings if self._name(text) not in on_path]
        earlier, self.strings = self.strings, self.strings | set(strings)
        for text in dict.fromkeys([*strings, *sorted(earlier)]):
            if found := self._named_by(text):
                code = self._take_named(text, found, text in strings, code, report)
            elif text not in earlier and strings.count(text) == 1 and text in _read_in(nodes):
                report(f"{text} was not found; give its path from the folder of mkdocs.yml")
        scripts = (self._name(text) for text in _read_in(nodes) if text.endswith(".py"))
        needed = [imported(self._python(name, report)) for name in scripts if "run_path" in code]
        folders = self._take_modules(imported(code).union(*needed), report)
        if not folders:
            return code
        report(f"{', '.join(folders)} is added to sys.path, as the modules' copies are there")
        ways = (_relative(folder, _in_project(self.cwd)) for folder in folders)
        return "".join(["import sys\n\n", *(f"sys.path.insert(0, {w!r})\n" for w in ways), code])

    def _take_named(
        self, text: str, names: list[str], is_in_code: bool, code: str, report: Report
    ) -> str:
        """Copies the files that this string names. Returns the code, with the string to match."""
        folder = self.own_folder if self._is_taken(names) else "."
        if folder != "." and "/" not in text and not PurePosixPath(text).suffix:
            raise AuthorError(
                f"nothing was written: {self.folder / text} differs from the project's {text}, "
                f'and "{text}" in the code may be no path. Rename it, or {AS_A_PAGE}'
            )
        self._add(names, folder, report)
        moved = _relative(
            posixpath.join(folder, _in_project(self._name(text))), _in_project(self.cwd)
        )
        if not is_in_code or moved == posixpath.normpath(text):
            return code
        moved += "/" * text.endswith("/")
        report(f"the path {text} is now {moved}")
        written = re.escape(text) + r"(?=[\"' {])"
        return "\n".join(
            re.sub(rf"(?<=[\"'{' ' * (_SHELL in line)}]){written}", lambda _: moved, line)
            for line in code.split("\n")
        )

    def _take_modules(self, modules: set[str], report: Report) -> list[str]:
        """Copy those that are the author's, and theirs. Returns new folders to import from."""
        waiting, names = sorted(modules), dict[str, list[str]]()  # by the folder that has them
        for module in waiting:
            for folder in (self.cwd, *self.notebook_path):
                within = f"{glob.escape(folder)}/{module}"
                if found := self._glob(f"{within}.py") or self._package(within, folder, module):
                    names.setdefault(folder, []).extend(found)
                    theirs = set().union(*(imported(self._python(n, report)) for n in found))
                    waiting += sorted(theirs - set(waiting))
                    break
        new = []
        for folder, found in names.items():
            home = self.own_folder if self._is_taken(found) else "."
            self._add(found, home, report)
            searched = posixpath.normpath(posixpath.join(home, _in_project(folder)))
            is_added_already = searched == folder and folder in self.notebook_path
            new += [] if is_added_already or searched in self.lesson_path else [searched]
            self.lesson_path.add(searched)
        return new

    def _package(self, pattern: str, folder: str, module: str) -> list[str]:
        is_package = (self.folder / folder / module / "__init__.py").is_file()
        return self._glob(f"{pattern}/**/*.py") if is_package else []

    def _python(self, name: str, report: Report) -> str:
        """A helper's code, less its calls of magics. Nothing if it cannot be read."""
        file = self.folder / name
        try:
            parse(code := read_text(file, name))
        except (AuthorError, OSError, SyntaxError, ValueError):
            return ""  # the build tells of it
        if "get_ipython" in code:
            code = plain_python(code, lambda message: report(f"in the copy of {name}, {message}"))
            self.edited[Path(os.path.normpath(file))] = code.encode()
            if any(getattr(node, "id", "") == "get_ipython" for node in ast.walk(parse(code))):
                report(f"{name} calls get_ipython(), which gives a lesson no shell; {AS_A_PAGE}")
        return code

    def _name(self, text: str) -> str:
        return posixpath.normpath(posixpath.join(self.cwd, text))

    def _named_by(self, text: str) -> list[str]:
        if PurePosixPath(text).is_absolute() or Path(text).anchor:
            return []
        name = self._name(text)
        if not os.path.isdir(self.folder / name):
            is_pattern = "*" in text and re.search(r"\w", text) and "**" not in text
            return self._glob(name if is_pattern else glob.escape(name))
        if "/" in text:
            return self._glob(f"{glob.escape(name)}/**")
        # A bare word may as well be a column's name, so only what is joined to it counts.
        parts = sorted(part for part in self.strings if not part.startswith((".", "/")))
        return [each for part in parts for each in self._glob(f"{glob.escape(name)}/{part}")]

    def _glob(self, pattern: str) -> list[str]:
        names = map(os.path.normpath, glob.glob(pattern, root_dir=self.folder, recursive=True))
        return sorted(Path(name).as_posix() for name in names if (self.folder / name).is_file())

    def _is_taken(self, names: Iterable[str]) -> bool:
        return any(self._differs(self.root / _in_project(name), name) for name in names)

    def _differs(self, place: Path, name: str) -> bool:
        """Whether another file than this one has the place."""
        file = Path(os.path.normpath(self.folder / name))
        if first := self.files.get(place) or self.taken.get(place):
            return not filecmp.cmp(first, file, shallow=False)
        if not place.is_file():
            return os.path.lexists(place)
        is_same = file in self.edited and place.read_bytes() == self.edited[file]
        return not (is_same or filecmp.cmp(place, file, shallow=False))

    def _add(self, names: list[str], folder: str, report: Report) -> None:
        for name in names:
            if any(part.startswith(".") for part in _in_project(name).split("/")):  # such as .env
                report(f"{name} is hidden and was not copied; put it beside mkdocs.yml if needed")
            elif self._differs(place := self.root / folder / _in_project(name), name):
                raise AuthorError(
                    f"nothing was written: {self.folder / name} differs from {place}. "
                    "Choose another name with --name"
                )
            else:
                self.files.setdefault(place, Path(os.path.normpath(self.folder / name)))


def _in_project(name: str) -> str:
    """Where a file's copy goes: at its name from the project's root, less any leading `../`."""
    return _UPWARDS.sub("", name) or "."


def _relative(path: str, start: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{start}")


def _could_be_path(text: str) -> bool:
    return len(text) < 200 and text.isprintable() and "://" not in text and bool(text.strip("./ "))


def _import_folders(nodes: list[ast.AST]) -> list[str]:
    """What the code adds to `sys.path`, where it spells that out."""
    folders = []
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(ast.Attribute(ast.Name("sys"), "path")), [*_, added]):
                written = ast.unparse(added)
                parts = ["..", *[".."] * (written.count(".parent") - 1)] * (".parent" in written)
                parts += re.findall(r"'([^']*)'", written.replace("os.pardir", "'..'"))
                if parts and not posixpath.isabs(folder := posixpath.join(*parts)):
                    folders.append(folder)
    return folders


def _read_in(nodes: list[ast.AST]) -> set[str]:
    """The names of files that are given straight to a function that reads them."""
    names = set()
    for node in nodes:
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(str(text))]):
                if _READER.fullmatch(name) and PurePosixPath(text).suffix:
                    names.add(text)
    return names
