"""Search and the glossary lead to the section that explains a term."""

import re

import pytest

from tests.searching import Search
from tests.sites import REPOSITORY, hosted

FIRST_HITS = [
    ("sigmoid", "시그모이드", "probability/#sigmoid"),
    ("logit", "로짓을", "probability/#sigmoid"),
    ("dataset", "데이터셋을", "linear-regression/#data"),
    ("cross-entropy", "교차엔트로피", "probability/#cost"),
    ("likelihood", "가능도", "probability/#cost"),
    ("GradientTape", "자동미분", "gradients/#tape"),
    ("gradient descent", "경사하강법", "gradients/#descent"),
    ("learning rate", "학습률이", "gradients/#descent"),
    ("one_hot", "원핫", "iris/#hypothesis"),
    ("confusion matrix", "혼동행렬", "iris/#optimizers"),
    ("softmax", "소프트맥스", "softmax/#softmax"),
    ("epochs", "에폭", "optimizers/#batches"),
    ("hidden layer", "층", "hidden-layers/#network"),
    ("what is ReLU", "ReLU란", "hidden-layers/#relu"),
    ("chain rule", "연쇄 법칙", "backpropagation/#chain-rule"),
    ("threshold", "임계치", "breast-cancer/#outcomes"),
    ("recall", "재현율", "breast-cancer/#f1"),
    ("ROC curve", "ROC곡선", "beyond-accuracy/#roc"),
    ("cross-validation", "교차검증", "uncertainty/#cross-validation"),
    ("overfitting", "과적합", "overfitting/#overfitting"),
    ("underfit", "오버피팅", "overfitting/#overfitting"),
    # The glossary lacks these.
    ("moving average", "이동평균", "optimizers/#rmsprop"),
    ("eager execution", "즉시 실행", "iris/#tf-function"),
    ("decision regions", "결정영역", "iris/#regions"),
]


@pytest.fixture(scope="module")
def search(course_site, browser):
    with hosted(course_site) as url, browser.new_context() as context:
        yield {"en": Search(context.new_page(), url), "ko": Search(context.new_page(), f"{url}ko/")}


@pytest.mark.parametrize("english, korean, section", FIRST_HITS, ids=[row[0] for row in FIRST_HITS])
def test_the_first_hit_explains_the_term(search, english, korean, section):
    assert [search["en"].hits(english)[0], search["ko"].hits(korean)[0]] == [section, section]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_glossary_link_names_its_lesson_and_leads_to_a_section(language):
    docs = REPOSITORY / "docs" / language
    rows = re.findall(r"^\| \*\*.*", (docs / "glossary.md").read_text("utf-8"), re.MULTILINE)
    assert len(rows) > 50
    for row in rows:
        label, name, anchor = re.search(r"\[(.*?)\]\((.*?\.md)#?(.*?)\)", row).groups()
        page = (docs / name).read_text("utf-8")
        assert re.search(rf"^##+ .*{{#{anchor}}}$", page, re.MULTILINE), row
        assert re.findall(r"\d+", label) == re.findall(r"\A.*?^# (\d+)\.", page, re.M | re.S), row
