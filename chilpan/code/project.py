"""The project's Python modules."""

import importlib.util
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from chilpan.code.modules import Module, parse_module
from chilpan.code.statements import Chain, Statement, as_statement


class Project:
    """The project's modules, each read once, so that a build sees one version of it.

    With a `base`, it is a copy of that project in which `texts` replace the files at some paths.
    """

    def __init__(
        self, root: Path, texts: Mapping[str, str] = {}, base: "Project | None" = None
    ) -> None:
        self.root, self._base = root, base
        self._texts = {(root / path).resolve(): text for path, text in texts.items()}
        # The folders that modules are imported from. A src/ that is no package is one of them.
        has_src = (root / "src").is_dir() and not (root / "src/__init__.py").exists()
        self.import_folders = ["", "src/"] if has_src else [""]
        self.found: dict[str, Module | None] = {}
        self.sources: dict[str, bytes] = {}  # of the modules found, by path
        # The cells of each notebook that is a page, as a module's text, by the notebook's path.
        self.notebooks: dict[str, str] = base.notebooks if base else {}
        self._is_local: dict[str, bool] = {}
        self._loaded: dict[tuple[str, tuple[Chain, ...]], tuple[Module, ...]] = {}

    def module(self, name: str) -> Module | None:
        if name not in self.found:
            self.found[name] = self._read(name)
        return self.found[name]

    def replaced(self, path: Path) -> bytes | None:
        """The text that stands in for this file, if any does."""
        text = self._texts.get(path.resolve()) if self._texts else None
        return None if text is None else text.encode()

    def read_bytes(self, path: str) -> bytes:
        """A file's bytes. For a module, those that this build first read."""
        cells = self.notebooks[path].encode() if path in self.notebooks else None
        known = self.replaced(self.root / path) or cells or self.sources.get(path)
        return known or (
            self._base.read_bytes(path) if self._base else (self.root / path).read_bytes()
        )

    def paths_for(self, name: str) -> list[str]:
        """Where a module of this name would be, in the order in which Python looks."""
        folder, endings = name.replace(".", "/"), ("/__init__.py", ".py")
        return [top + folder + end for top in self.import_folders for end in endings]

    def _read(self, name: str) -> Module | None:
        if name in self.notebooks:
            return parse_module(name, name, self.read_bytes(name).decode())
        # Chilpan is no part of a project, even of the one whose folder holds it.
        if not re.fullmatch(r"(?!chilpan(\.|$))[\w-]+(\.[\w-]+)*", name):
            return None
        for path in self.paths_for(name):
            if not (self.root / path).is_file():
                continue
            try:
                source = self.sources[path] = self.read_bytes(path)
                return parse_module(name, path, importlib.util.decode_source(source))
            except FileNotFoundError:  # an editor is saving it by renaming
                return None
            except (SyntaxError, UnicodeDecodeError):
                return parse_module(name, path, f"\0{source!r}")  # the import will say why
        return None

    def libraries(self, statement: Statement) -> list[str]:
        """The dotted names that it imports from outside the project and the standard library."""
        paths = (found.loads for found in statement.imports if found.loads)
        foreign = (path for path in paths if path[0] not in sys.stdlib_module_names)
        return [".".join(path) for path in foreign if not self.is_local(path[0])]

    def is_local(self, top: str) -> bool:
        if top not in self._is_local:
            # A folder with no Python in it does not hide a library of the same name.
            folders = (self.root / folder / top for folder in self.import_folders)
            self._is_local[top] = bool(self.module(top)) or any(
                any(folder.glob("**/*.py")) for folder in folders
            )
        return self._is_local[top]

    def modules_along(self, path: Chain) -> list[Module]:
        """Those that importing this dotted name runs: a, a.b, a.b.c."""
        if (whole := self.module(".".join(path))) and whole.is_notebook:
            return [whole]
        names = (".".join(path[:length]) for length in range(1, len(path) + 1))
        return list(filter(None, map(self.module, names)))

    def loaded(self, name: str, also: tuple[Chain, ...] = ()) -> tuple[Module, ...]:
        """The module and all that it may import from the project, in order."""
        if (name, also) not in self._loaded:
            modules: list[Module] = []

            def load(path: Chain) -> None:
                for module in self.modules_along(path):
                    if module not in modules:
                        modules.append(module)
                        for found in module.imports:
                            load(found.loads)

            for path in (tuple(name.split(".")), *also):
                load(path)
            self._loaded[name, also] = tuple(modules)
        return self._loaded[name, also]

    def loaded_by(self, name: str, code: str) -> tuple[Module, ...]:
        """The modules that running this code in that module may import."""
        return self.loaded(name, tuple(found.loads for found in as_statement(code).imports))
