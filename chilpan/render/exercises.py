"""An exercise as the page's worker gets it: its examples, and the code and data that they reach."""

import ast
import contextlib
import hashlib
import json
from collections.abc import Iterable, Mapping

from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.reach import Reach
from chilpan.code.source import Definition, find_definition
from chilpan.code.statements import Statement, as_statement
from chilpan.model import AuthorError
from chilpan.read.page import Use
from chilpan.render import sharing
from chilpan.render.history import Point
from chilpan.render.practice import Asset, PagePractice, SentExercise, Unrunnable, encoded
from chilpan.run.outcomes import SETTINGS, Exercise, Variable, VariableName


def pack_exercise(page: PagePractice, use: Use, exercise: Exercise) -> SentExercise | Unrunnable:
    """Raises AuthorError if it needs what may not be published."""
    definition, real, history = page.definitions[use][0], page.inputs.project, page.history
    module, point = definition.module, history.points[use]
    solved = find_definition(real, page.filled.page.lesson, use.directive.names[0])
    needs = (solution := _excerpt(real, solved)).libraries
    if page.libraries is not None and (lacking := needs - set(page.libraries)):
        return Unrunnable(tuple(sorted(lacking)))
    excerpt = _excerpt(page.published, definition)
    probes, made = page.filled.results[use].probes, page.filled.trace.made
    data = sharing.needed_data(probes, solution, made, page.inputs)
    page.refuse_unshared(data | _unshown(page, excerpt))

    values = _values_for(page, module, point)
    classes = [
        name for v in values.values() for (home, name), _ in v.classes if home == module.name
    ]
    excerpt = _with_what_a_learner_may_use(page, excerpt, module, needs | {"numpy"}, classes)
    # The excerpt has these as they were before the page changed them.
    assignments = (each for each in excerpt.within(module) if not each.is_definition)
    bound = {(module.name, name) for each in assignments for name in each.binds}
    absent = [key[1] for key in sorted(bound - values.keys()) if history.has_changed(key, point)]
    places: dict[str, dict[str, int]] = {}
    for (home, name), variable in values.items():
        places.setdefault(home, {})[name] = page.index_of(variable)
    needs_numpy = any(each.needs_numpy for (home, _), each in values.items() if home != SETTINGS)

    others = _withheld_within(page, excerpt, definition)
    answers = _answers([definition, *others])
    files = {each.path: _text_of(each, excerpt, answers).encode() for each in excerpt.modules}
    content = {
        "key": _key_of(definition),
        "module": module.name,
        "examples": exercise.examples,
        "others": list(map(_key_of, others)),
        "absent": absent,
        "files": encoded(files | sharing.contents(data, page.published)),
        "values": places,
        "libraries": sorted(needs | excerpt.libraries | ({"numpy"} if needs_numpy else set())),
        "folder": page.filled.page.folder,
    }
    asked = json.dumps([example[:2] for example in exercise.examples])
    return SentExercise(
        key=_key_of(definition),
        asset=Asset.of("exercises", json.dumps(content).encode()),
        carried=tuple(sorted(data | _unshown(page, excerpt))),
        others=tuple(map(_key_of, others)),
        version=hashlib.sha256(asked.encode()).hexdigest()[:12],
    )


def _key_of(definition: Definition) -> str:
    return f"{definition.module.name}:{definition.name}"


def _excerpt(project: Project, definition: Definition) -> Reach:
    """The least that its examples need."""
    excerpt = Reach(project, is_minimal=True)
    for code in (definition.name.split(".")[0], *(each.source for each in definition.examples)):
        excerpt.add_code(definition.module, code)
    return excerpt


def _values_for(page: PagePractice, module: Module, point: Point) -> dict[VariableName, Variable]:
    """The settings and, in the page's own lesson, the variables that the page changed or names."""
    history, found = page.history, {}
    for key in sorted(history.versions):
        is_own = module is history.lesson and key[0] == module.name
        is_known = is_own and (history.has_changed(key, point) or key[1] in page.names_in_examples)
        variable = page.variable(key, point) if is_known or key[0] == SETTINGS else None
        if variable and variable.json:
            found[key] = variable
    return found


def _unshown(page: PagePractice, excerpt: Reach) -> set[str]:
    """The files of which the excerpt has more than the page shows."""
    own = ((m, each) for m, each in excerpt.statements if each in m.places)
    return {m.path for m, each in own if (m, each.node.lineno) not in page.shown_lines}


def _with_what_a_learner_may_use(
    page: PagePractice, excerpt: Reach, module: Module, libraries: set[str], classes: list[str]
) -> Reach:
    """The excerpt, plus the names that the page shows or imports and the lesson's settings.

    An answer may use what the solution does not. Only what can run in the page is added.
    """
    if page.libraries is not None:
        libraries &= set(page.libraries)
    settings = [
        each
        for each in module.statements
        if _is_setting(each) and not each.words & module.bindings.keys()
    ]
    names = [*page.names_in_view(module), *filter(str.isidentifier, classes)]
    for addition in [*map(as_statement, names), *settings]:
        more = excerpt.copy().add(module, addition)
        # A variable that is computed on import may need data, or much time.
        added = (each for m, each in more.statements - excerpt.statements if each in m.places)
        is_cheap = not any(each.acts_on_import and each not in settings for each in added)
        if is_cheap and more.libraries <= libraries:
            with contextlib.suppress(AuthorError):
                page.refuse_unshared(_unshown(page, more))
                excerpt = more
    return excerpt


def _withheld_within(page: PagePractice, excerpt: Reach, own: Definition) -> list[Definition]:
    found = (find_definition(page.published, *each) for each in sorted(page.withheld.exercises))
    return [d for d in found if d != own and (d.module, _statement_of(d)) in excerpt.statements]


def _text_of(module: Module, excerpt: Reach, in_place_of: Mapping[Statement, str]) -> str:
    """The excerpt's part of the module, with no comment or docstring."""
    lines = ["from __future__ import annotations"]
    for statement in module.statements:
        if statement.is_import:
            alone = statement.imports_alone.items()
            lines += [text for found, text in alone if (module, found) in excerpt.imports]
        elif statement in in_place_of:
            lines.append(in_place_of[statement])
        elif (module, statement) in excerpt.statements:
            lines.append(statement.text)
    return "\n".join(lines)


def _is_setting(statement: Statement) -> bool:
    """Such as `np.random.seed(0)` or `np.set_printoptions(precision=3)`."""
    match statement.node:
        case ast.Expr(ast.Call(ast.Attribute(attr=name))):
            return name.startswith(("seed", "set"))
    return False


def _statement_of(definition: Definition) -> Statement:
    statement = definition.module.statement_at(definition.defs[-1].lineno)
    assert statement
    return statement


def _answers(exercises: Iterable[Definition]) -> dict[Statement, str]:
    """For the statement of each, code that puts the learner's answer in its place."""
    found: dict[Statement, str] = {}
    for each in exercises:
        statement = _statement_of(each)
        holder = ast.unparse(statement.node) if "." in each.name else "pass"
        call = f"__answer__({_key_of(each)!r}, {each.blank!r}, globals())"
        found[statement] = f"{found.get(statement, holder)}\n{call}"
    return found
