import ast

import pytest

from chilpan.translate.code import translate_code
from tests.kernels import read_notebook
from tests.sites import Site, hosted

LESSON = '''
import pandas as pd

def half(x):
    """Half of x.

    It may be
    any number.

    >>> half(4)  # Half of x.
    2.0
    """
    # Divide
    # by two.
    name = "# Half of x."  # a string
    return x / 2

def scores():
    """Left in English."""
    return pd.DataFrame({"score": ["score"], "row_count": [1]}, index=["first"])
'''
LABELS = """
Half of x.: x의 절반.
It may be any number.: 어떤 수든 됩니다.
Divide by two.: 2로 나눕니다.
a string: 문자열
score: <점수>
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    theme = {"name": "material", "font": False, "features": ["content.code.copy"]}
    site = Site(
        tmp_path_factory.mktemp("code"), ["en", "ko"], options={"share": ["*"]}, theme=theme
    )
    site.write("lessons/lesson.py", LESSON)
    site.write("docs/ko/labels.yml", LABELS)
    for code in ("en", "ko"):
        site.page(f"{code}/index", '`{source} half hl_lines="13"`\n\n`{show} scores()`')
    site.build()
    return site


def test_a_source_shows_its_summary_and_folds_its_examples(built):
    source = built.article("ko").select_one(".chilpan-source")
    assert source.code.get_text() == (
        'def half(x):\n    """x의 절반."""\n    # 2로 나눕니다.\n'
        '    name = "# Half of x."  # 문자열\n    return x / 2\n'
    )
    assert source.details.code.get_text() == "어떤 수든 됩니다.\n\n>>> half(4)  # Half of x.\n2.0\n"
    assert source.select_one(".hll").get_text().strip() == "return x / 2"


def test_copying_gives_the_whole_function(built, tab):
    tab.context.grant_permissions(["clipboard-read", "clipboard-write"])
    with hosted(built.root / "site") as url:
        tab.goto(url)
        tab.locator(".chilpan-source [data-clipboard-target]").first.click()
        copied = tab.evaluate("navigator.clipboard.readText()")
    assert copied.replace("\r", "") == LESSON[LESSON.index("def") : LESSON.index("\n\ndef scores")]


def test_headers_are_translated_and_data_is_not(built):
    table = built.article("ko").table
    assert [cell.get_text() for cell in table.select("th")] == ["<점수>", "row_count", "first"]
    assert table.tbody.td.get_text() == "score"


def test_a_notebook_is_translated_and_says_what_running_it_gives(built):
    korean, english = (
        "\n".join(cell.source for cell in read_notebook(built.root / path).cells)
        for path in ("site/ko/downloads/index.ipynb", "site/downloads/index.ipynb")
    )
    assert '"""x의 절반.\n\n    어떤 수든 됩니다.\n\n    >>> half(4)' in korean
    assert "영어로 나옵니다" in korean and "come out in English" not in english


def test_missing_entries_count_only_when_asked_for(built):
    assert "Left in English" not in built.run("chilpan", "translations").log
    listed = built.run("chilpan", "translations", "--code").log
    assert '"first": ""\n"Left in English.": ""\n' in listed
    assert "Half of x" not in listed and "row_count" not in listed


@pytest.mark.parametrize("text", ['say """ and "', "back\\slash\\", "two\nimport os", "긴 " * 80])
def test_a_translation_cannot_change_the_code(text):
    translated = translate_code(
        'def f():\n\t"One."\n\t# Two.\n\treturn 1  # Three.', lambda _: text
    )
    function, *others = ast.parse(translated).body
    assert not others and ast.unparse(function.body[1:]) == "return 1"
    assert ast.get_docstring(function).split() == text.split()
