"""Intervals, folds and leaks behave as the lesson says."""

import numpy as np
import pytest
from scipy.stats import binomtest

from lessons import uncertainty as lesson
from lessons.cancer_data import FEATURES, clean, complete_rows, load

TABLE, IDS = clean(load()), complete_rows(load())["id"].to_numpy()


@pytest.mark.parametrize(("right", "rows"), [(0, 10), (50, 100), (132, 137), (137, 137)])
def test_wilson_equals_scipy(right, rows):
    expected = binomtest(right, rows).proportion_ci(method="wilson")
    interval = lesson.wilson(right / rows, rows)
    assert (interval.low, interval.high) == pytest.approx(tuple(expected), abs=1e-4)


def test_accuracies_over_splits_lie_in_the_known_ranges():
    medians = lesson.many_splits(8).median()
    assert 0.95 < medians["Network"] < 0.99
    assert 0.95 < medians["Logistic regression"] < 0.99
    assert 0.569 < medians["Always benign"] < 0.723


def test_cross_validation_equals_sklearn():
    folds = lesson.deal(len(TABLE))
    ours = lesson.cross_validate(lesson.LogisticRegression(), TABLE, folds)
    np.testing.assert_array_equal(ours, lesson.by_sklearn(TABLE, folds))


@pytest.mark.parametrize("keys", [TABLE[FEATURES].to_numpy(), IDS], ids=["scores", "ids"])
def test_twins_match_a_plain_search_and_groups_remove_them(keys):
    rows, folds = keys.reshape(len(keys), -1), lesson.deal(len(keys))
    same = (rows[:, None] == rows).all(axis=2)
    expected = (same & (folds[:, None] != folds)).any(axis=1)
    assert expected.any()
    np.testing.assert_array_equal(lesson.has_twin(keys, folds), expected)
    assert not lesson.has_twin(keys, lesson.deal_groups(keys)).any()


def test_copying_first_finds_skill_even_in_random_labels():
    table = TABLE.drop_duplicates(FEATURES).copy()
    table["malignant"] = (np.random.default_rng(0).random(len(table)) < 0.3).astype(int)
    assert lesson.copy_then_deal(table, seed=0) > 0.7
    assert lesson.deal_then_copy(table, seed=0) < 0.5
