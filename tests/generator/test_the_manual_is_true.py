import re

import pytest

from chilpan.read.directives import VERBS
from chilpan.render.sharing import MAX_SHARED_BYTES
from chilpan.run.job import MAX_FRAMES, MAX_PRINTED_BYTES, MAX_RETURNED_BYTES
from chilpan.store.entries import MAX_UNUSED_ENTRIES
from chilpan.worker.display.figures import MAX_VECTOR_MARKS
from tests.sites import REPOSITORY


def fences(language, page):
    text = (REPOSITORY / "docs" / language / "guide" / page).read_text("utf-8")
    return re.findall(r'^```\w+(?: title="(.*?)")?\n(.*?)^```', text, re.MULTILINE | re.DOTALL)


def test_the_tutorial_works_word_for_word(site):
    steps = fences("en", "first-lesson.md")
    assert steps == fences("ko", "first-lesson.md")
    site.run("chilpan", "new", "../my-course")
    site.root = site.root.parent / "my-course"
    for name, text in steps[1:-1]:
        with (site.root / name).open("a", encoding="utf-8") as file:
            file.write(text)
    for command in steps[-1][1].splitlines():
        ran = site.run(*command.split())
        assert ran.status == 0, ran.log
    assert re.search(r"3\.\d\d으?로, 기댓값", site.text("ko/dice")) and "주사위 눈" in site.text(
        "ko/dice"
    )
    site.edit("lessons/dice.py", "1, 7", "1, 9")
    assert "this is false" in site.fail()


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_reference_has_every_verb_and_limit(language):
    text = (REPOSITORY / "docs" / language / "guide/reference.md").read_text("utf-8")
    assert all(f"| `` `{{{verb}}} " in text for verb in VERBS)
    stated = re.findall(r"\d[\d,]*\d", text.partition("{#limits}")[2])
    limits = MAX_PRINTED_BYTES, MAX_RETURNED_BYTES, MAX_FRAMES, MAX_VECTOR_MARKS, MAX_SHARED_BYTES
    assert {f"{limit:,}" for limit in (*limits, MAX_UNUSED_ENTRIES)} <= set(stated)
