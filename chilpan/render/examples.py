"""The `{show}`s and cells that can give in a browser what they gave in the page."""

import ast
import contextlib
import json
import warnings
from bisect import bisect_left
from collections import Counter
from typing import Any

from chilpan.code.ipython import SHELLS_NAME
from chilpan.code.reach import Reach
from chilpan.code.statements import as_statement, parse
from chilpan.learner.checker import MAX_PRINTED_CHARACTERS
from chilpan.model import AuthorError, checksum_of
from chilpan.read.page import Use
from chilpan.render import sharing
from chilpan.render.excerpts import CannotRun, Excerpts
from chilpan.render.history import Point
from chilpan.render.page_code import PageCode
from chilpan.render.practice import Asset, PagePractice, SentExample, encoded
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import SETTINGS, UNSENT, Output, Raised, Text, VariableName, blocks_of


def pack_examples(page: PagePractice) -> tuple[dict[Use, SentExample], dict[str, Any]]:
    """Each that can run, and the JSON of the code that they have in common."""
    filled, history, excerpts = page.filled, page.history, Excerpts(page)
    runnable: dict[Use, tuple[Reach, dict[str, bytes]]] = {}
    for use in filled.results:
        if _is_plain(filled, use) and not history.script.broken:
            with contextlib.suppress(CannotRun, AuthorError):
                reach = _reach_of(page, excerpts, use)
                runnable[use] = reach, _data_of(page, use, reach)
    if not runnable:
        return {}, {}
    common = PageCode(page, excerpts, [(history.points[use], runnable[use][0]) for use in runnable])
    found, seen_code, unshown = {}, Counter[str](), excerpts.unshown(common.reach)
    for use, (reach, data) in runnable.items():
        content = {
            "line": history.points[use].line,
            "expected": _text_shown(filled, use),
            "files": encoded(data),
            "libraries": sorted(reach.libraries | ({"numpy"} if common.needs_numpy else set())),
            "folder": filled.page.folder,
        }
        # A draft stays with its code, wherever the author moves that.
        code = checksum_of(ast.dump(parse(filled.results[use].code)))[:12]
        seen_code[code] += 1
        key = f"example:{history.lesson.name}:{code}:{seen_code[code]}"
        asset = Asset.of("examples", json.dumps(content).encode())
        found[use] = SentExample(key, asset, tuple(sorted(data.keys() | unshown)))
    return found, common.json


def _is_plain(filled: FilledPage, use: Use) -> bool:
    """Whether the page shows plain Python, and all that it gave, and that is text."""
    result = filled.results[use]
    return (
        use.directive.verb in ("show", "cell")
        and use not in filled.page.uses_in_solutions
        and isinstance(result.outcome, Output)
        and all(type(block) in (Text, Raised) for block in result.outcome.blocks)
        and len(_text_shown(filled, use)) < MAX_PRINTED_CHARACTERS
        and result.variables is not None
        and not result.hides_output
        and _is_python(result.code)
    )


def _text_shown(filled: FilledPage, use: Use) -> str:
    return "\n".join(block.content for block in blocks_of(filled.results[use].outcome))


def _is_python(code: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):  # the run has given them, with their lines
            compile(code, "", "exec", dont_inherit=True)
    except SyntaxError:  # a magic, or an `await`
        return False
    return bool(getattr(as_statement(code).node, "body", []))


def _reach_of(page: PagePractice, excerpts: Excerpts, use: Use) -> Reach:
    """Raises CannotRun unless a browser would give the page's result."""
    script, point = page.history.script, page.history.points[use]
    first, end = (
        bisect_left(script.statements, line, key=lambda each: each.node.lineno)
        for line in (point.line, point.end)
    )
    own, set_first = (
        script.statements[first:end],
        as_statement(page.filled.results[use].code).set_first,
    )
    excerpt = excerpts.of(script, own, point, set_first)
    reach = excerpt.reach
    if not own or any(each.is_opaque for _, each in reach.statements):
        raise CannotRun
    bound = set_first.union(*(each.binds for each in own))
    if any(SHELLS_NAME.fullmatch(c[0]) for each in own for c in each.uses if c[0] not in bound):
        raise CannotRun
    words = {word for _, each in reach.statements for word in each.words}
    generators = (page.history.variable((SETTINGS, n), point) for n in ("random", "numpy.random"))
    if "random" in words.union(*(each.loads for _, each in reach.imports)) and UNSENT in generators:
        raise CannotRun
    for variable in excerpt.values:
        if variable.has_tensor:  # an array prints otherwise, and has other methods
            raise CannotRun
        for its_class, methods in variable.classes:
            try:
                _add_class(excerpts, reach, its_class, point)
            except CannotRun:  # then the object has only its fields
                if words & set(methods):
                    raise
    return reach


def _add_class(excerpts: Excerpts, reach: Reach, key: VariableName, point: Point) -> None:
    """Raises CannotRun if it cannot run, or needs the long download of another library."""
    if not ((module := excerpts.module_of(key)) and key[1].isidentifier()):
        raise CannotRun
    needs = excerpts.of(module, [as_statement(key[1])], point).reach.libraries
    if not needs <= reach.libraries | {"numpy"}:
        raise CannotRun
    reach.add_code(module, key[1])


def _data_of(page: PagePractice, use: Use, reach: Reach) -> dict[str, bytes]:
    probes, trace = page.filled.results[use].probes, page.filled.trace
    data = sharing.needed_data(probes, reach, set(), page.inputs)
    if any(path in trace.made or path in trace.written for path in data):
        raise CannotRun  # the file may have been otherwise at this point
    page.refuse_unshared(data)
    return sharing.contents(data, page.published)
