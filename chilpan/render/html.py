"""Outcomes as HTML."""

import html
import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from chilpan.model import AuthorError
from chilpan.read.anchors import equation_anchor
from chilpan.read.directives import VERBS, Directive, recognize
from chilpan.read.formulas import REFERENCE
from chilpan.read.marks import FILLED
from chilpan.read.page import MARK, Use, UseFinder
from chilpan.read.quizzes import Quiz
from chilpan.render.folds import to_fold, with_folds
from chilpan.render.listings import listing, source_listing
from chilpan.render.math import equations_of, typeset, with_values
from chilpan.render.outputs import Outputs
from chilpan.render.practice import Asset, Practice, SentExample, SentExercise, Unrunnable
from chilpan.render.quizzes import QuizPlace, quiz_html
from chilpan.render.templates import templates
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import (
    Exercise,
    Frames,
    Inline,
    Outcome,
    Output,
    Source,
    Text,
    Waiting,
    blocks_of,
)
from chilpan.translate import words
from chilpan.translate.edition import Label
from chilpan.translate.korean import choose_particles

_NOT_TEXT = re.compile(f"[\x00-\x08\x0b-\x1f{FILLED}]")  # Markdown's own marks are among these


class PageContent:
    """Fills in one page, for the Markdown extension."""

    def __init__(
        self,
        filled: FilledPage,
        label: Label,
        site_root: str,
        practice: Mapping[Use, Practice],
        is_offline: bool = False,
        describe: Callable[[object], str] = str,
        quiz_place: QuizPlace | None = None,
    ) -> None:
        self._quiz_place = quiz_place or QuizPlace()
        self.site_root, self.practice, self.describe = site_root, practice, describe
        self.filled, self.label = filled, label
        self.not_run: list[Directive] = []  # put in by another plugin, too late to be run
        self._finder, self._failures = UseFinder(filled.page.uses), filled.failures
        self._equations = equations_of(filled.page)
        self._outputs = Outputs(label, site_root, is_offline, filled.page.folder)
        self.assets, self.named_files = self._outputs.assets, self._outputs.named_files

    def span(self, code: str) -> str | None:
        if (use := self._finder.find(code)) is None:
            if (directive := recognize(code)) and directive.verb in VERBS:
                self.not_run.append(directive)
            return None
        if use in self._failures or use not in self.filled.results:
            return str(
                templates().error(_NOT_TEXT.sub("", self.describe(self._failures.get(use, "…"))))
            )
        outcome = self._outcome(use)
        if isinstance(outcome, Inline):
            value = self.filled.page.isolated(_NOT_TEXT.sub("", outcome.text))
            return html.escape(value) + FILLED * bool(value)
        result = self.filled.results[use]
        shown = [listing(result.code, self.label)] if result.code else []
        output = self._parts(outcome, use)
        if result.folded == "cell":
            shown, output = shown + output, []
        if result.folded == "output" and output:
            output = [templates().fold(self.label(words.OUTPUT), output)]
        elif result.folded in ("input", "cell") and shown:
            shown = [templates().fold(self.label(words.CODE), shown)]
        example = self.practice.get(use)
        data = (
            {"data-example": example.key, **self._urls(example)}
            if isinstance(example, SentExample)
            else {}
        )
        return _NOT_TEXT.sub("", str(templates().block(use.directive.verb, shown + output, data)))

    def formula(self, tex: str, display: bool) -> str:
        def value_of(code: str) -> str | None:
            if (use := self._finder.find(code)) in self._failures:
                raise AuthorError(str(self._failures[use]))
            outcome = self._outcome(use) if use and use in self.filled.results else None
            return outcome.text if isinstance(outcome, Inline) else None

        try:
            if not display and (reference := REFERENCE.fullmatch(tex)):
                return self._link(reference) + FILLED
            formula = self._equations.standalone(tex, display, MARK.sub("", tex))
            mathml = formula.tex and typeset(with_values(formula.tex, value_of), display) + FILLED
        except AuthorError as error:
            return str(templates().error(str(error)))
        anchors = (str(templates().anchor(equation_anchor(label))) for label in formula.labels)
        return "".join(anchors) + mathml

    def caption(self, anchor: str, name: str) -> str:
        return html.escape(self.label(name))

    def reference(self, address: str, has_text: bool) -> tuple[str, str] | None:
        if not (target := self.filled.page.targets.get(address)):
            return None
        name = self.label(target.name) if target.is_numbered and not has_text else target.name
        return target.address, html.escape(target.after_title(name)) + FILLED

    def cited_page(self, tex: str) -> str:
        reference = REFERENCE.fullmatch(tex)
        target = self.filled.page.cited.get(reference["label"].strip()) if reference else None
        return target.address if target else ""

    def quiz(self, quiz: Quiz, number: int, parts: list[str]) -> str:
        return quiz_html(quiz, number, parts, self._quiz_place, self.label)

    def _outcome(self, use: Use) -> Outcome:
        if not isinstance(outcome := self.filled.results[use].outcome, Waiting):
            return outcome
        inline = {"value": Inline("…"), "check": Inline()}
        return inline.get(use.directive.verb) or Output((Text("…"),))

    def _link(self, reference: re.Match[str]) -> str:
        text = self._equations.cite(reference)
        shown = (
            typeset(f"\\text{{{text}}}", False) if re.search(r"[$\\]", text) else html.escape(text)
        )
        if target := self.filled.page.cited.get(reference["label"].strip()):
            return replace(target, page_title=html.escape(target.page_title)).after_title(shown)
        return str(templates().reference(equation_anchor(reference["label"]), shown))

    def finish(self, page: str) -> str:
        page = choose_particles(with_folds(MARK.sub("", page), self.label(words.SOLUTION)))
        # A browser would break the line between a formula and its particle.
        return re.sub(r"(</math>)(</span>)([가-힣]+)", r"\1\3\2", page)

    def _urls(self, sent: SentExercise | SentExample) -> dict[str, str | None]:
        def url(asset: Asset) -> str:
            self.assets[asset.path] = asset.content
            return self.site_root + asset.path

        return {
            "data-url": url(sent.asset),
            "data-values": url(sent.values) if sent.values else None,
        }

    def _answer_form(self, use: Use) -> str:
        said = {key: self.label(text) for key, text in words.PRACTICE.items()}
        match self.practice.get(use):
            case SentExercise(key, others=others) as exercise:
                name, urls = key.partition(":")[2], self._urls(exercise)
                return str(templates().answer(key, others, name, urls, use.line, said))
            case Unrunnable(libraries):
                message = said["lacking"].replace("{libraries}", ", ".join(libraries))
                return str(templates().unrunnable(message))
        return ""

    def _parts(self, outcome: Outcome, use: Use) -> list[str]:
        match outcome:
            case Source(code, marked_lines):
                return source_listing(code, marked_lines, self.label)
            case Exercise(blank, solution):
                fold = to_fold(listing(solution, self.label)) if solution else ""
                return [listing(blank, self.label), self._answer_form(use), fold]
            case Frames():
                return [self._outputs.slider(outcome)]
        return self._outputs.blocks(blocks_of(outcome))
