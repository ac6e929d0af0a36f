"""answers/PAGE.yml has, for each exercise of a page, the bodies of right and wrong answers."""

import importlib
import re
import textwrap
from pathlib import Path

import pytest
import yaml

from chilpan.code.project import Project
from chilpan.code.source import find_definition
from chilpan.learner.checker import first_failure
from chilpan.run.plan import doctest_of
from chilpan.worker.doctests import for_the_checker
from tests.sites import REPOSITORY

PROJECT = Project(REPOSITORY)
EXERCISES = [
    pytest.param(path.stem, re.search("lesson: (.*)", text)[1], name, id=f"{path.stem}:{name}")
    for path in sorted(REPOSITORY.glob("docs/en/*.md"))
    for text in [path.read_text("utf-8")]
    for name in re.findall(r"`\{exercise\} (\w+)`", text)
]


def failure_of(body, definition):
    namespace = dict(vars(importlib.import_module(definition.module.name)))
    examples = for_the_checker(doctest_of(definition).examples, namespace)
    exec(
        definition.blank.replace("    raise NotImplementedError", textwrap.indent(body, "    ")),
        namespace,
    )
    return first_failure(examples, namespace)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("page, lesson, name", EXERCISES)
def test_another_right_answer_passes_and_two_wrong_ones_fail(page, lesson, name):
    answers = yaml.safe_load((Path(__file__).parent / f"answers/{page}.yml").read_bytes())[name]
    definition = find_definition(PROJECT, lesson, name)
    assert "".join(answers["right"].split()) not in "".join(definition.text.split())
    assert failure_of(answers["right"], definition) is None
    assert len(set(answers["wrong"])) >= 2
    for body in answers["wrong"]:
        failure = failure_of(body, definition)
        assert failure, body
        assert not isinstance(failure["error"], NameError), f"{body} fails only by a slip"
