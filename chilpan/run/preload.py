"""Which imports a server may do ahead of a lesson without changing what the lesson computes."""

import ast
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from chilpan.keep.project import Project
from chilpan.keep.statements import Module, Statement

# Importing one of these changes nothing for a lesson that does not use it.
_GOOD_NEIGHBOURS = re.compile(
    r"(numpy|pandas|scipy|sklearn(?!\.experimental)|matplotlib|tensorflow|keras)\b"
)
_SETS_VARIABLE = re.compile(r"os\.environ(\['\w+'\] = '[^']*'|\.setdefault\('\w+', '[^']*'\))")
_TOUCHES_ENVIRONMENT = {"environ", "putenv", "load_dotenv"}


@dataclass(frozen=True)
class Preload:
    statements: tuple[str, ...]
    shared: bool  # whether other lessons' imports may stand beside these


def plan_preload(project: Project, lesson: str) -> Preload:
    modules = project.loaded(lesson)
    words = {word for module in modules for each in module.statements for word in each.words}
    careful = bool(words & _TOUCHES_ENVIRONMENT)
    steps: list[str] = []
    shared, leading = not careful, True
    for statement in _in_running_order(project, tuple(lesson.split(".")), []):
        libraries = [
            ".".join(found.loads)
            for found in statement.imports
            if found.loads
            and found.loads[0] not in sys.stdlib_module_names
            and not project.is_local(found.loads[0])
        ]
        if isinstance(statement.node, ast.Import | ast.ImportFrom):
            shared &= all(leading and _GOOD_NEIGHBOURS.match(name) for name in libraries)
            steps += libraries if leading else []
        elif statement.acts_on_import and leading:
            if _SETS_VARIABLE.fullmatch(source := ast.unparse(statement.node)):
                steps.append(source)
            else:
                leading = not careful and bool(statement.binds) and not statement.imports
    return Preload(tuple(dict.fromkeys(steps)), shared)


def _in_running_order(
    project: Project, path: tuple[str, ...], seen: list[Module]
) -> Iterator[Statement]:
    for length in range(1, len(path) + 1):
        module = project.module(".".join(path[:length]))
        if module and module not in seen:
            seen.append(module)
            for statement in module.statements:
                if isinstance(statement.node, ast.Import | ast.ImportFrom):
                    for found in statement.imports:
                        yield from _in_running_order(project, found.loads, seen)
                yield statement
