"""What each kind of step does with a lesson's namespace."""

import ast
import itertools
import numbers
import traceback
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from chilpan.code.project import Project
from chilpan.code.source import find_module
from chilpan.model import AuthorError
from chilpan.read.steps import Cells, Check, Doctest, Raises, Redraw, Show, Slider, Step, Value
from chilpan.run.job import MAX_FRAMES
from chilpan.run.outcomes import Block, Figure, Frames, Inline, Media, Outcome, Output, Raised
from chilpan.run.printed import without_private_paths
from chilpan.worker.cells import compiled, run_cell, run_statements
from chilpan.worker.display import plots
from chilpan.worker.display.plots import figure_suffix
from chilpan.worker.display.scalars import as_number
from chilpan.worker.display.timeline import refuse_too_much, timeline
from chilpan.worker.display.values import final_blocks
from chilpan.worker.doctests import run_doctest
from chilpan.worker.errors import is_misspelling
from chilpan.worker.observe import DIRECTIVE_FILE
from chilpan.worker.printing import Printing


@dataclass(frozen=True)
class Evaluator:
    namespace: dict[str, Any]
    project: Project
    lesson: str
    printing: Printing
    restart_clock: Callable[[], None]
    before_last_cell: Callable[[], None]

    def take(self, step: Step) -> Outcome:
        if not isinstance(step, Value | Check):
            timeline.audience = "doctest" if isinstance(step, Doctest) else "page"
        match step:
            case Show(source):
                return self._shown(self._run(source))
            case Cells():
                return self._cells(step)
            case Raises(source):
                return self._raises(source)
            case Value():
                return self._value(step)
            case Check(source):
                return self._check(source)
            case Slider():
                return self._slider(step)
            case Doctest():
                return run_doctest(step, self.namespace)
            case Redraw():
                return self._redraw(step)

    def _run(self, source: str) -> Any:
        """The value of a last expression, unless a semicolon hides it."""
        body = ast.parse(source.strip()).body
        return run_statements(body, DIRECTIVE_FILE, self.namespace, source.endswith(";"))

    def _output(self, *blocks: Block) -> Output:
        """What has been printed and displayed since the last output, and then `blocks`."""
        shown = timeline.take(self.printing.take(), *blocks)
        return Output(
            tuple(map(self._public_block, shown)),
            has_value=not all(isinstance(block, Figure) for block in blocks),
        )

    def _public(self, text: str) -> str:
        return without_private_paths(text, self.project.root)

    def _public_block(self, block: Block) -> Block:
        if isinstance(block, Figure):
            block = replace(block, texts=tuple(map(self._public, block.texts)))
        elif isinstance(block, Media):
            attributes = tuple((name, self._public(value)) for name, value in block.attributes)
            block = replace(block, plain=self._public(block.plain), attributes=attributes)
        return replace(block, content=self._public(block.content))

    def _redraw(self, step: Redraw) -> Output:
        from chilpan.worker.display.figures import redraw  # Matplotlib loads only where it is used

        wording = dict(step.wording)  # by the texts as the page has them, with no private path
        return self._output(redraw(step.pickled, lambda t: wording.get(self._public(t), t)))

    def _shown(self, value: Any) -> Output:
        suffix = figure_suffix(value)  # first, as `final_blocks` closes the open figures
        return replace(self._output(*final_blocks(value)), figure_suffix=suffix)

    def _cells(self, step: Cells) -> Output:
        module = find_module(self.project, self.lesson)
        for code in step.codes:
            self.restart_clock()
            timeline.take(self.printing.take())  # what the cell before left is not shown
            plots.end_step()
            if code is step.codes[-1] and len(step.codes) > 1:
                self.before_last_cell()
            try:
                value = run_cell(code, module, self.namespace)
            except Exception as error:
                if not code.may_raise:
                    raise
                if code is step.codes[-1]:
                    return self._raised(error)
        return self._shown(value)

    def _raised(self, error: Exception) -> Output:
        message = "".join(traceback.format_exception_only(error)).strip()
        return self._output(Raised(message), *final_blocks(None))

    def _raises(self, source: str) -> Output:
        try:
            self._run(source)
        except Exception as error:
            if is_misspelling(error):
                raise
            return self._raised(error)
        raise AuthorError("it raised nothing")

    def _value(self, step: Value) -> Inline:
        value = as_number(self._run(step.expression))
        if step.conversion:
            value = f"{{!{step.conversion}}}".format(value)
        text = format(value, self._run(f"f{step.spec!r}"))
        refuse_too_much(len(text))
        return Inline(self._public(step.prefix + text))

    def _check(self, source: str) -> Inline:
        value, compared = self._compare(ast.parse(source.strip(), mode="eval").body)
        single = as_number(value)
        if getattr(single, "shape", None) == ():
            single = single.item()
        if not isinstance(single, bool):
            raise AuthorError(f"a check must be one boolean, but this is {repr(value)[:200]}")
        if single:
            return Inline()
        sides = " and ".join(str(as_number(side))[:80] for side in compared)
        sides = sides and f" (it compares {sides})"
        raise AuthorError(f"this is false{sides}, so the sentence beside it may be too")

    def _compare(self, node: ast.expr) -> tuple[Any, list[Any]]:
        """An expression's value and, of a comparison, its sides. Each is evaluated only once."""

        def value_of(part: ast.expr, names: dict[str, Any] = self.namespace) -> Any:
            return eval(compiled(ast.Expression(part), DIRECTIVE_FILE), names)

        if not isinstance(node, ast.Compare):
            return value_of(node), []
        sides, value = [value_of(node.left)], True
        for operator, side in zip(node.ops, node.comparators, strict=True):
            if not value:  # as in Python, a chain ends at its first false link
                break
            sides.append(value_of(side))
            link = ast.Compare(ast.Name("a", ast.Load()), [operator], [ast.Name("b", ast.Load())])
            value = value_of(ast.fix_missing_locations(link), {"a": sides[-2], "b": sides[-1]})
        return value, sides

    def _slider(self, step: Slider) -> Frames:
        values = list(itertools.islice(self._run(f"({step.values})"), MAX_FRAMES + 1))
        if not 0 < len(values) <= MAX_FRAMES:
            raise AuthorError(f"a slider takes from 1 to {MAX_FRAMES} values")
        if step.only_middle:
            values = [values[len(values) // 2]]
        frame, outputs = self._run(f"lambda {step.name}: ({step.expression})"), []
        ticks = tuple(self._public(_tick(value)) for value in values)
        for value in values:
            self.restart_clock()
            outputs.append(self._output(*final_blocks(frame(value))))
        return Frames(step.name, ticks, tuple(outputs))


def _tick(value: Any) -> str:
    value = as_number(value)
    is_float = isinstance(value, numbers.Real) and not isinstance(value, numbers.Integral)
    return format(value, "g") if is_float else getattr(value, "__name__", str(value))
