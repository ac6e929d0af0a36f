"""A quiz as HTML, with the keys under which a browser keeps a learner's answer to it."""

import hashlib
import html
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from chilpan.read.marks import BLANK
from chilpan.read.page import MARK
from chilpan.read.quizzes import Quiz, quizzes_in
from chilpan.render.templates import templates
from chilpan.translate import words
from chilpan.translate.edition import Label

_BLANK = re.compile(f"{BLANK}(.*?){BLANK}", re.DOTALL)


@dataclass(frozen=True)
class QuizKeys:
    """Made from the wording, so that an answer follows its quiz and its choice when they move."""

    quiz: str
    choices: tuple[str, ...]


@dataclass(frozen=True)
class QuizPlace:
    """What a page's quizzes need to know of the site."""

    page: str = ""  # its name, which is the same in every language
    site: str = ""  # the site's path, or else the way to it from quiz.js
    originals: Mapping[QuizKeys, QuizKeys] = field(default_factory=dict)  # of translated quizzes


def original_keys(page: str, text: str, original: str) -> dict[QuizKeys, QuizKeys]:
    """Pairs a translation's quizzes with the first language's, where their answers agree."""
    if text == original:
        return {}
    own, first = ([quiz for _, quiz in quizzes_in(each)] for each in (text, original))
    pairs = zip(own, first, strict=True) if len(own) == len(first) else ()
    return {
        _keys(page, one): _keys(page, other)
        for one, other in pairs
        if _right_answers(one) == _right_answers(other)
    }


def quiz_html(quiz: Quiz, number: int, parts: list[str], place: QuizPlace, label: Label) -> str:
    question, *of_choices, explanation = parts
    said = {key: label(text) for key, text in words.QUIZ.items()}
    keys = _keys(place.page, quiz)
    keys = place.originals.get(keys, keys)
    choices = [
        {"key": key, "is_right": choice.is_right, "text": _inline(text), "feedback": _inline(why)}
        for choice, key, text, why in zip(
            quiz.choices, keys.choices, of_choices[::2], of_choices[1::2], strict=True
        )
    ]
    answers: list[str] = []

    def blank(found: re.Match[str]) -> str:
        answers.append(html.unescape(re.sub("<[^>]*>", "", found[1])))
        name = said["blank"].replace("{number}", str(len(answers)))
        return str(templates().quiz_blank(answers[-1], name))

    question = _BLANK.sub(blank, question)
    answers += [f"({n})" for n, choice in enumerate(quiz.choices, 1) if choice.is_right]
    made = templates().quiz(
        f"quiz-{number}", keys.quiz, place.site, question, choices, answers, explanation, said
    )
    return str(made)


def _right_answers(quiz: Quiz) -> list[str] | list[bool]:
    return quiz.blanks or [choice.is_right for choice in quiz.choices]


def _keys(page: str, quiz: Quiz) -> QuizKeys:
    choices = tuple(_key(choice.text) for choice in quiz.choices)
    question = quiz.question_with(lambda _: "[[]]")
    return QuizKeys(_key(" ".join([page, question, *sorted(choices)])), choices)


def _key(text: str) -> str:
    """Browsers have stored these, so what this gives must never change."""
    return hashlib.sha256(" ".join(MARK.sub("", text).split()).encode()).hexdigest()[:12]


def _inline(part: str) -> str:
    """A single paragraph without its tags."""
    return part[3:-4] if re.fullmatch(r"(?s)<p>((?!<p>).)*</p>", part) else part
