"""Takes quizzes through Markdown as part of their page, so that all its markup works in them."""

import re
import textwrap
from collections.abc import Callable

from markdown import Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from chilpan.model import AuthorError
from chilpan.read.directives import CODE_SPAN
from chilpan.read.marks import BLANK, QUIZ, QUIZ_PART
from chilpan.read.quizzes import Quiz, quiz_mistakes, quizzes_in

# From a quiz, its place among the page's, and the HTML of its parts: the question, with each
# blank's answer between two BLANK marks; each choice and its feedback; the explanation.
RenderQuiz = Callable[[Quiz, int, list[str]], str]

_CONVERTED = re.compile(
    rf"(?:<p>)?{QUIZ}(\d+){QUIZ_PART}(?:</p>)?(.*?)(?:<p>)?{QUIZ}(?:</p>)?", re.DOTALL
)


def add_quizzes(md: Markdown, render: RenderQuiz) -> None:
    quizzes: list[Quiz] = []
    # After files are included, at 32, and before fences are taken out, at 25.
    md.preprocessors.register(_TakeApart(md, quizzes), "chilpan-quizzes", 29)
    md.postprocessors.register(_PutTogether(md, quizzes, render), "chilpan-quizzes", 0.5)


class _TakeApart(Preprocessor):
    """Makes each part of a quiz ordinary Markdown, between paragraphs that hold only a mark."""

    def __init__(self, md: Markdown, quizzes: list[Quiz]) -> None:
        super().__init__(md)
        self.quizzes = quizzes

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        for _, mistake in quiz_mistakes(text):  # the page's own were told with their lines
            raise AuthorError(f"in included text, {mistake}")
        found = quizzes_in(text)
        self.quizzes[:] = [quiz for _, quiz in found]
        for number, (span, quiz) in reversed(list(enumerate(found))):
            before = text[text.rfind("\n", 0, span.start) + 1 : span.start]
            indent = " " * (len(before) - len(before.lstrip()))
            marked = textwrap.indent(_marked(quiz, number), indent)
            above = text[: span.start].rstrip(" ")
            text = f"{above}\n\n{marked}\n\n{indent}{text[span.stop :].lstrip(' ')}"
        return re.sub(r"(?m)^ +$", "", text).split("\n") if found else lines


def _marked(quiz: Quiz, number: int) -> str:
    question = quiz.question_with(lambda answer: BLANK + _literal(answer) + BLANK)
    choices = [part for choice in quiz.choices for part in (choice.text, choice.feedback)]
    parts = f"\n\n{QUIZ_PART}\n\n".join([question, *choices, quiz.explanation])
    return f"{QUIZ}{number}{QUIZ_PART}\n\n{parts}\n\n{QUIZ}"


def _literal(answer: str) -> str:
    """An answer such as __init__ is no Markdown, but a code span in it may be a directive."""
    signs = rf"{CODE_SPAN.pattern}|(?P<sign>[!-/:-@\[-`{{-~])"
    return re.sub(signs, lambda found: f"&#{ord(found[0])};" if found["sign"] else found[0], answer)


class _PutTogether(Postprocessor):
    def __init__(self, md: Markdown, quizzes: list[Quiz], render: RenderQuiz) -> None:
        super().__init__(md)
        self.quizzes, self.render = quizzes, render

    def run(self, text: str) -> str:
        return _CONVERTED.sub(self._quiz, text) if QUIZ in text else text

    def _quiz(self, found: re.Match[str]) -> str:
        parts = re.split(f"(?:<p>)?{QUIZ_PART}(?:</p>)?", found[2])
        number = int(found[1])
        return self.render(self.quizzes[number], number, [part.strip() for part in parts])
