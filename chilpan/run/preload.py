"""Which imports a server may do ahead of a lesson without changing what the lesson computes."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.statements import Statement, as_statement

# Importing one of these changes nothing for code that does not use it.
_SAFE_TO_SHARE = re.compile(
    r"(numpy|pandas|scipy|sklearn(?!\.experimental)|matplotlib|tensorflow|keras)\b"
)
_SETS_VARIABLE = re.compile(r"os\.environ(\['\w+'\] = '[^']*'|\.setdefault\('\w+', '[^']*'\))")
_TOUCHES_ENVIRONMENT = {"environ", "putenv", "load_dotenv"}


@dataclass(frozen=True)
class Preload:
    statements: tuple[str, ...]  # the lesson's leading imports of libraries, as Python
    shared: bool  # whether other lessons' imports may stand beside these


def plan_preload(project: Project, lesson: str, page_code: str = "") -> Preload:
    statements = list(_in_running_order(project, tuple(lesson.split(".")), []))
    touches_environ = any(statement.words & _TOUCHES_ENVIRONMENT for statement in statements)
    ahead: list[str] = []
    early, late, leading = set[str](), set[str](), True  # libraries, by when they are imported
    for statement in [*statements, as_statement(page_code)]:
        libraries = [n for n in project.libraries(statement) if not _is_beside(n, lesson, project)]
        is_ahead = leading and statement.is_import
        (early if is_ahead else late).update(libraries)
        if is_ahead:
            ahead += [_import_of(name, statement) for name in libraries]
        elif statement.acts_on_import and leading:
            if _SETS_VARIABLE.fullmatch(source := ast.unparse(statement.node)):
                ahead.append(f"import os; {source}")
            else:
                leading = not touches_environ and bool(statement.binds) and not statement.imports
    # A library may draw random numbers as it loads, so a late import must really load it.
    loads_late = any(not any(f"{each}.".startswith(f"{name}.") for each in early) for name in late)
    shared = not (touches_environ or loads_late) and all(map(_SAFE_TO_SHARE.match, early))
    return Preload(tuple(dict.fromkeys(ahead)), shared)


def _is_beside(library: str, lesson: str, project: Project) -> bool:
    """Whether a notebook has a neighbour of this name, which hides the library from it."""
    path = (project.root / lesson).with_name(library.split(".")[0])
    return lesson in project.notebooks and (path.is_dir() or path.with_suffix(".py").exists())


def _import_of(name: str, statement: Statement) -> str:
    package, _, last = name.rpartition(".")
    is_from = package and isinstance(statement.node, ast.ImportFrom)
    return f"from {package} import {last}" if is_from else f"import {name}"


def _in_running_order(
    project: Project, path: tuple[str, ...], seen: list[Module]
) -> Iterator[Statement]:
    for module in project.modules_along(path):
        if module not in seen:
            seen.append(module)
            for statement in module.statements:
                if statement.is_import:
                    for found in statement.imports:
                        yield from _in_running_order(project, found.loads, seen)
                yield statement
