"""A page's `<quiz>` blocks, each taken apart into its question, answers and explanation."""

import re
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from chilpan.read.fences import without_code, without_fences

_QUIZ = re.compile(r"<quiz>(?P<body>.*?)(?:(?P<end></quiz>)|(?=<quiz>)|\Z)", re.DOTALL)
_CHOICE = re.compile(
    r"^[-*] \[(?P<mark>.?)\] +(?P<text>.*(?:\n +[^\s>].*)*)(?P<feedback>(?:\n *>.*)*)(?:\n *$)*\n?",
    re.MULTILINE,
)
_BLANK = re.compile(r"\[\[([^\]]+)\]\]")
_RULE = re.compile(r"^ *--- *$", re.MULTILINE)


@dataclass(frozen=True)
class Choice:
    text: str
    mark: str  # what stands between its brackets
    feedback: str

    @property
    def is_right(self) -> bool:
        return self.mark in ("x", "X")


@dataclass(frozen=True)
class Quiz:
    """Its texts are Markdown. It has choices, or else blanks in its question."""

    question: str
    choices: tuple[Choice, ...]
    explanation: str

    @property
    def blanks(self) -> list[str]:
        """The right answer of each blank."""
        return [self.question[slice(*found.span(1))].strip() for found in self._found_blanks()]

    def question_with(self, replacement: Callable[[str], str]) -> str:
        """The question, with each blank replaced by what is made of its answer."""
        text = self.question
        for found, answer in reversed(list(zip(self._found_blanks(), self.blanks, strict=True))):
            text = text[: found.start()] + replacement(answer) + text[found.end() :]
        return text

    def _found_blanks(self) -> list[re.Match[str]]:
        return [] if self.choices else list(_BLANK.finditer(without_code(self.question)))


def parse_quiz(body: str) -> Quiz:
    """`body` is the text between `<quiz>` and `</quiz>`."""
    text = textwrap.dedent(body).strip("\n")
    unquoted = without_fences(text)
    if not (first := _CHOICE.search(unquoted)):
        rule = _RULE.search(unquoted)
        start, end = rule.span() if rule else (len(text), len(text))
        return Quiz(text[:start].strip(), (), text[end:].strip())
    choices, position = [], first.start()
    while found := _CHOICE.match(text, position):
        feedback = re.sub(r"(?m)^ *> ?", "", found["feedback"]).strip()
        choices.append(Choice(re.sub(r"\n +", "\n", found["text"]), found["mark"], feedback))
        position = found.end()
    return Quiz(text[: first.start()].strip(), tuple(choices), text[position:].strip())


def quizzes_in(text: str) -> list[tuple[range, Quiz]]:
    """Each quiz that has its `</quiz>`, after its offsets in the text, tags included."""
    return [
        (range(*found.span()), parse_quiz(text[slice(*found.span("body"))]))
        for found in _found_quizzes(text)
        if found["end"]
    ]


def quiz_mistakes(text: str) -> Iterator[tuple[int, str]]:
    """The offset of each faulty quiz, and what is wrong with it."""
    for found in _found_quizzes(text):
        quiz = parse_quiz(text[slice(*found.span("body"))])
        if mistake := _mistake_in(quiz) if found["end"] else "this <quiz> has no </quiz>":
            yield found.start(), mistake


def _found_quizzes(text: str) -> list[re.Match[str]]:
    return list(_QUIZ.finditer(without_code(text))) if "<quiz>" in text else []


def _mistake_in(quiz: Quiz) -> str:
    for choice in quiz.choices:
        if choice.mark.strip() and not choice.is_right:
            return f"this quiz has a choice marked `[{choice.mark}]`; write `[x]` or `[ ]`"
    if quiz.choices and _CHOICE.search(without_fences(quiz.explanation).partition("\n\n")[0]):
        return "this quiz has text between its choices; indent it, right below its choice"
    if not (quiz.blanks or any(choice.is_right for choice in quiz.choices)):
        return "this quiz has no right answer; mark one with `- [x]`"
    return "" if quiz.question else "this quiz has no question above its choices"
