"""From a directive to the requests that it needs, and from their results to its outcome."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from chilpan.keep.project import Project
from chilpan.keep.source import Definition, find_definition, find_module
from chilpan.model import (
    AuthorError,
    Block,
    Figure,
    Outcome,
    Request,
    Result,
    Text,
    digest,
)
from chilpan.read.directives import VERBS, Directive, unknown_verb
from chilpan.read.page import Page, no_lesson

Blocks = tuple[Block, ...]


class Pending(Exception):
    """A result is not there yet. Ask again after the next round of work."""


@dataclass(frozen=True)
class Resolver:
    project: Project
    label: Callable[[str], str]
    ask: Callable[[Request, bytes], Result | None]

    def check_lesson(self, page: Page) -> None:
        find_module(self.project, page.lesson)
        if page.uses:
            self._one(Request(page.lesson, "import"))

    def outcome(self, page: Page, directive: Directive) -> Outcome:
        if directive.verb not in VERBS:
            raise unknown_verb(directive)
        if directive.verb in ("source", "exercise"):
            return self._definitions(page, directive)
        if not page.lesson:
            raise no_lesson(page)
        match directive.verb:
            case "value":
                code, *details = directive.field
                result = self._one(Request(page.lesson, "value", code, tuple(details)))
                return Outcome(text=result.values[0])
            case "slider":
                return self._slider(page.lesson, *directive.sweep)
        action = "output" if directive.verb == "show" else directive.verb
        result = self._one(Request(page.lesson, action, directive.expression))
        if action == "check":
            return Outcome()
        return Outcome(self._translated(page.lesson, [result.blocks])[0], "".join(result.values))

    def _definitions(self, page: Page, directive: Directive) -> Outcome:
        found = [find_definition(self.project, page.lesson, name) for name in directive.names]
        is_exercise = directive.verb == "exercise"
        if is_exercise and len(found) != 1:
            raise AuthorError("an exercise is one function")
        tested = [definition for definition in found if definition.examples or is_exercise]
        results = self._gather({_doctest(definition, is_exercise): b"" for definition in tested})
        for definition, result in zip(tested, results, strict=False):
            if result.failure and result.values:
                line = definition.examples[int(result.values[0])].lineno
                report = result.blocks[-1].content
                raise AuthorError(f"{definition.module.path}:{line}: {result.failure}\n{report}")
            _unless_failed(result)
        if is_exercise:
            return Outcome(code=(found[0].blank, found[0].text))
        return Outcome(code=tuple(definition.text for definition in found))

    def _slider(self, lesson: str, code: str, name: str, values: str) -> Outcome:
        ticks = self._one(Request(lesson, "values", values)).values
        frames = (
            Request(lesson, "output", code, (name, values, str(n))) for n in range(len(ticks))
        )
        results = [_unless_failed(result) for result in self._gather(dict.fromkeys(frames, b""))]
        blocks = self._translated(lesson, [result.blocks for result in results])
        frames_shown = tuple(zip(map(self.label, ticks), blocks, strict=True))
        return Outcome(text=self.label(name), frames=frames_shown)

    def _translated(self, lesson: str, groups: Sequence[Blocks]) -> list[Blocks]:
        """Figures are drawn again in their new words, so that legends and margins fit them."""
        requests = {}
        for figure in (block for blocks in groups for block in blocks if isinstance(block, Figure)):
            pairs = [(text, label) for text in figure.texts if (label := self.label(text)) != text]
            if pairs and not figure.pickled:
                raise AuthorError("its figure cannot be translated, since pickle cannot save it")
            if pairs:
                wording = tuple(text for pair in pairs for text in pair)
                requests[figure] = Request(lesson, "redraw", digest(figure.content), wording)
        work = {request: figure.pickled for figure, request in requests.items()}
        drawn = dict(zip(work, self._gather(work), strict=True))
        if failure := next((result.failure for result in drawn.values() if result.failure), ""):
            raise AuthorError(f"its figure cannot be drawn with labels.yml's words: {failure}")

        def shown(block: Block) -> Block:
            if not isinstance(block, Figure):
                return block
            redrawn = drawn[requests[block]].blocks[-1] if block in requests else block
            return Figure(redrawn.content, tuple(map(self.label, block.texts)))

        return [tuple(map(shown, blocks)) for blocks in groups]

    def _one(self, request: Request) -> Result:
        return _unless_failed(self._gather({request: b""})[0])

    def _gather(self, requests: dict[Request, bytes]) -> list[Result]:
        results = [self.ask(request, figure) for request, figure in requests.items()]
        if None in results:
            raise Pending
        return [result for result in results if result]


def _doctest(definition: Definition, is_exercise: bool) -> Request:
    examples = [(e.source, e.want, e.exc_msg, e.options) for e in definition.examples]
    code = "".join(example[0] for example in examples) + definition.name
    details = (definition.name, json.dumps(examples), definition.blank if is_exercise else "")
    return Request(definition.module.name, "exercise" if is_exercise else "doctest", code, details)


def _unless_failed(result: Result) -> Result:
    if not result.failure:
        return result
    printed = next((block.content for block in result.blocks if isinstance(block, Text)), "")
    printed = re.sub(
        r"\A((?:.*\n){10})(?s:.+)\n((?:.*\n){19}.*)\Z", r"\1[…]\n\2", printed[-20_000:]
    )
    raise AuthorError(result.failure + (f"\nIt printed first:\n{printed}" if printed else ""))
