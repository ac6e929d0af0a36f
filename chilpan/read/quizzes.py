"""Mistakes in a page's quizzes, of which the quiz plugin would tell without their lines."""

import re
from collections.abc import Iterator

from chilpan.read.fences import without_code

_QUIZ = re.compile(r"<quiz>(?P<body>.*?)(?:(?P<end></quiz>)|(?=<quiz>)|\Z)", re.DOTALL)
_RIGHT_ANSWER = re.compile(r"^[ \t>]*[-*] *\[[xX]\]|\[\[.+\]\]", re.MULTILINE)


def quiz_mistakes(text: str) -> Iterator[tuple[int, str]]:
    """The offset of each, and what is wrong."""
    for quiz in _QUIZ.finditer(without_code(text)) if "<quiz>" in text else ():
        if not quiz["end"]:
            yield quiz.start(), "this <quiz> has no </quiz>"
        elif not _RIGHT_ANSWER.search(text, *quiz.span("body")):
            yield quiz.start(), "this quiz has no right answer; mark one with `- [x]`"
