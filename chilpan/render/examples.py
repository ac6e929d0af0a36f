"""An example as the page's worker gets it: the code and the values that it meets in the page."""

import ast
import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from chilpan.code.ipython import SHELLS_NAME
from chilpan.code.reach import Reach
from chilpan.code.statements import Module, Statement, as_statement
from chilpan.learner.checker import MAX_PRINTED_CHARACTERS
from chilpan.model import AuthorError, checksum_of
from chilpan.read.page import Use
from chilpan.render import sharing
from chilpan.render.history import Point
from chilpan.render.practice import Asset, PagePractice, SentExample, encoded, text_of
from chilpan.run.outcomes import SETTINGS, Output, Raised, Text, VariableName

# What a full distribution on another host is taken to have.
_USUAL_LIBRARIES = frozenset({"numpy", "pandas", "scipy", "sklearn"})
# The parts of Python that a browser lacks, or that tell of the machine.
_NOT_IN_A_BROWSER = {
    *("asyncio", "concurrent", "ctypes", "getpass", "http", "inspect", "multiprocessing"),
    *("platform", "socket", "sqlite3", "ssl", "subprocess", "threading", "tkinter", "urllib"),
}


class _CannotRun(Exception):
    pass


@dataclass
class _Excerpt:
    reach: Reach
    values: set[VariableName] = field(default_factory=set)


class PageExamples:
    """Packs the `{show}`s and cells that can give in a browser what they gave in the page.

    Functions and classes go as code. Variables go as the values that they had at that point, so
    what made them need not run again.
    """

    def __init__(self, practice: PagePractice) -> None:
        self._practice, self._history = practice, practice.history
        self._filled, self._script = practice.filled, practice.history.script
        self._libraries = set(
            _USUAL_LIBRARIES if practice.libraries is None else practice.libraries
        )
        project = practice.published
        modules = {self._script, *project.loaded_by(self._history.lesson.name, self._script.text)}
        self._assignments = {
            (module, each)
            for module in modules
            for each in module.statements
            if not (each.is_definition or each.imports)
        }
        self._names_in_view = practice.names_in_view(self._script)
        self._reaches: dict[object, Reach | None] = {}
        self._seen_code = Counter[str]()

    def of(self, use: Use) -> SentExample | None:
        result, point = self._filled.results[use], self._history.points[use]
        if (expected := self._text_shown(use)) is None or self._script.broken:
            return None
        own = [s for s in self._script.statements if point.line <= s.node.lineno < point.end]
        try:
            excerpt = self._for(own, point, as_statement(result.code).set_first)
            data = self._data(use, excerpt)
            files = sharing.contents(data, self._practice.published)
        except (_CannotRun, AuthorError):
            return None
        self._add_what_a_learner_may_use(excerpt, point)
        files |= {m.path: self._text(m, excerpt, point).encode() for m in excerpt.reach.modules}
        others = sorted(m.name for m in excerpt.reach.modules - {self._script})
        content = {
            "modules": [self._script.name, *others],
            "expected": expected,
            "files": encoded(files),
            **self._practice.common_fields(point, excerpt.values, excerpt.reach.libraries),
        }
        # A draft stays with its code, wherever the author moves that.
        code = checksum_of(ast.dump(ast.parse(result.code)))[:12]
        self._seen_code[code] += 1
        key = f"example:{self._history.lesson.name}:{code}:{self._seen_code[code]}"
        carried = tuple(sorted(data | self._unshown(excerpt.reach)))
        return SentExample(key, Asset.of("examples", json.dumps(content).encode()), carried)

    def _text_shown(self, use: Use) -> str | None:
        """None unless the page shows plain Python, and all that it gave, and that is text."""
        result = self._filled.results[use]
        if use.directive.verb not in ("show", "cell") or not isinstance(result.outcome, Output):
            return None
        if use in self._filled.page.uses_in_solutions or not result.variables:
            return None
        if not (getattr(as_statement(result.code).node, "body", []) and _is_python(result.code)):
            return None
        if result.hides_output or not all(type(b) in (Text, Raised) for b in result.outcome.blocks):
            return None
        text = "\n".join(block.content for block in result.outcome.blocks)
        return text if len(text) < MAX_PRINTED_CHARACTERS else None

    def _for(self, own: list[Statement], point: Point, set_first: Iterable[str]) -> _Excerpt:
        excerpt = _Excerpt(Reach(self._practice.published, modules={self._script}))
        skipped = {self._key(self._script, name) for name in set_first}
        for each in own:
            self._add(excerpt, self._reach(self._script, each), point, skipped)
        words = {word for _, each in excerpt.reach.statements for word in each.words}
        if not own or any(each.is_opaque for _, each in excerpt.reach.statements):
            raise _CannotRun
        if any(SHELLS_NAME.fullmatch(name) for name in self._reads(own) - set(set_first)):
            raise _CannotRun
        paths = [found.loads for _, found in excerpt.reach.imports]
        if "random" in words.union(*paths):
            generators = (point.variables.get((SETTINGS, n)) for n in ("random", "numpy.random"))
            if any(each and not each.json for each in generators):
                raise _CannotRun
        for key in sorted(excerpt.values):
            variable = point.variables[key]
            if variable.has_tensor:  # an array prints otherwise, and has other methods
                raise _CannotRun
            for its_class, methods in variable.classes:
                if not self._try_to_add(excerpt, its_class, point) and words & set(methods):
                    raise _CannotRun
        return excerpt

    def _reads(self, own: list[Statement]) -> set[str]:
        names = {chain[0] for each in own for chain in each.uses}
        return names - {name for each in own for name in each.binds}

    def _add_what_a_learner_may_use(self, excerpt: _Excerpt, point: Point) -> None:
        lesson = self._history.lesson.name
        for name in self._names_in_view:
            self._try_to_add(excerpt, (lesson, name), point)
        for key in self._practice.made_above(point):
            excerpt.values.add(key)
            for its_class, _ in point.variables[key].classes:
                self._try_to_add(excerpt, its_class, point)

    def _try_to_add(self, excerpt: _Excerpt, key: VariableName, point: Point) -> bool:
        is_own = key[0] == self._history.lesson.name
        module = self._script if is_own else self._practice.published.module(key[0])
        if not (module and key[1].isidentifier()):
            return False
        more = _Excerpt(Reach(self._practice.published))
        try:
            self._add(more, self._reach(module, as_statement(key[1])), point, set())
        except (_CannotRun, AuthorError):
            return False
        if not more.reach.libraries <= excerpt.reach.libraries | {"numpy"}:  # a long download
            return False
        _merge(excerpt.reach, more.reach)
        excerpt.values |= more.values
        return True

    def _reach(self, module: Module, statement: Statement) -> Reach:
        """The code that it needs, up to the variables. Raises if readers cannot run that."""
        if (module, statement) not in self._reaches:
            self._reaches[module, statement] = None  # which stays, if it is refused
            self._reaches[module, statement] = self._runnable_reach(module, statement)
        if not (found := self._reaches[module, statement]):
            raise _CannotRun
        return found

    def _runnable_reach(self, module: Module, statement: Statement) -> Reach:
        found = Reach(self._practice.published, True, set(self._assignments))
        found.statements = set(found.add(module, statement).followed)
        imports = [each for _, each in found.imports]
        imports += [each for _, holder in found.statements for each in holder.imports]
        if (
            not found.libraries <= self._libraries
            or any(each.loads and each.loads[0] in _NOT_IN_A_BROWSER for each in imports)
            or any(self._history.is_withheld(m, s) for m, s in found.statements if s in m.places)
            or any(chain[0] in self._history.removed_names for _, chain in found.names)
            or any(m is not self._script and m.path == self._script.path for m in found.modules)
        ):
            raise _CannotRun
        self._practice.refuse_unshared(self._unshown(found))
        return found

    def _add(self, excerpt: _Excerpt, reach: Reach, point: Point, done: set[VariableName]) -> None:
        """Add this code, and a value or else the source for each variable that it names."""
        _merge(excerpt.reach, reach)
        for module, chain in reach.names:
            key = self._key(module, name := chain[0])
            if key in done or not (variable := point.variables.get(key)):
                continue
            done.add(key)
            makers = [
                each
                for each in module.providers.get(name, [])
                if self._is_above(module, each, point)
                and (name in each.binds or name not in module.aliases)
            ]
            if not makers and module.aliases & {name, "*"} and key not in point.changed:
                continue  # the module that it comes from has it
            if variable.json:
                excerpt.values.add(key)
            elif makers and (_is_lambda(makers[-1]) or key not in point.changed):
                for each in makers[-1:] if _is_lambda(makers[-1]) else makers:
                    if each.is_definition or each.acts_on_import:
                        raise _CannotRun
                    self._add(excerpt, self._reach(module, each), point, done)
            else:
                raise _CannotRun

    def _key(self, module: Module, name: str) -> VariableName:
        return (self._history.lesson if module is self._script else module).name, name

    def _is_above(self, module: Module, statement: Statement, point: Point) -> bool:
        return module is not self._script or statement.node.lineno < point.line

    def _data(self, use: Use, excerpt: _Excerpt) -> set[str]:
        probes, trace = self._filled.results[use].probes, self._filled.trace
        data = sharing.needed_data(probes, excerpt.reach, set(), self._practice.inputs)
        if data & {*trace.made, *trace.written}:  # the file may have been otherwise at this point
            raise _CannotRun
        self._practice.refuse_unshared(data)
        return data

    def _unshown(self, reach: Reach) -> set[str]:
        history, found = self._history, set()
        for module, each in ((m, s) for m, s in reach.statements if s in m.places):
            line, home = each.node.lineno, history.lesson if module is self._script else module
            if module is self._script and line >= history.first_page_line:
                is_shown = line not in history.hidden_lines
            else:
                is_shown = (home, line) in self._practice.shown_lines
            if not (is_shown or each.is_import):
                found.add(home.path)
        return found

    def _text(self, module: Module, excerpt: _Excerpt, point: Point) -> str:
        """A value is put where its variable was made, as a default argument may need it."""
        above = [each for each in module.statements if self._is_above(module, each, point)]
        restored = {
            each: f"__restore__(globals(), {names!r})"
            for each in above
            if (module, each) in self._assignments
            and (names := sorted(n for n in each.binds if self._key(module, n) in excerpt.values))
        }
        return text_of(module, above, excerpt.reach, restored)


def _merge(reach: Reach, more: Reach) -> None:
    reach.statements |= more.statements
    reach.imports |= more.imports
    reach.modules |= more.modules
    reach.libraries |= more.libraries


def _is_lambda(statement: Statement) -> bool:
    return isinstance(statement.node, ast.Assign) and isinstance(statement.node.value, ast.Lambda)


def _is_python(code: str) -> bool:
    try:
        compile(code, "", "exec", dont_inherit=True)
    except SyntaxError:  # a magic, or an `await`
        return False
    return True
