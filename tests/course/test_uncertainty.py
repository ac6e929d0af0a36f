"""Intervals, folds and leaks behave as the lesson says."""

import numpy as np
import pytest
from scipy.stats import binomtest

from lessons import uncertainty as lesson


@pytest.mark.parametrize(("right", "rows"), [(0, 10), (50, 100), (132, 137), (137, 137)])
def test_wilson_equals_scipy(right, rows):
    expected = binomtest(right, rows).proportion_ci(method="wilson")
    interval = lesson.wilson(right / rows, rows)
    assert (interval.low, interval.high) == pytest.approx(tuple(expected), abs=1e-4)


def test_a_second_fit_remembers_nothing_of_the_first():
    network, data, other = lesson.Network(), lesson.prepare(0), lesson.prepare(1)
    lesson.is_right(network, data.training, data.test)
    first = network.model.get_weights()
    lesson.is_right(network, other.training, other.test)
    lesson.is_right(network, data.training, data.test)
    for before, after in zip(first, network.model.get_weights(), strict=True):
        np.testing.assert_allclose(before, after, atol=1e-5)


def test_accuracies_over_splits_lie_in_the_known_ranges():
    medians = lesson.many_splits(8).median()
    assert 0.95 < medians["network"] < 0.99
    assert 0.95 < medians["logistic"] < 0.99
    assert 0.569 < medians["always benign"] < 0.723


def test_cross_validation_equals_sklearn():
    errors = lesson.against_sklearn(lesson.samples())
    assert errors["ours"] == errors["scikit-learn"]


def test_twins_match_a_plain_search_and_groups_remove_them():
    table = lesson.samples()
    rows, folds = table.to_numpy(), lesson.deal(len(table))
    same = (rows[:, None] == rows).all(axis=2)
    expected = (same & (folds[:, None] != folds)).any(axis=1)
    np.testing.assert_array_equal(lesson.has_twin(table, folds), expected)
    assert not lesson.has_twin(table, lesson.deal_groups(table)).any()


def test_copying_first_finds_skill_even_in_random_labels():
    table = lesson.samples().drop_duplicates(lesson.FEATURES)
    table["malignant"] = (np.random.default_rng(0).random(len(table)) < 0.3).astype(int)
    assert lesson.copy_then_deal(table) > 0.7
    assert lesson.deal_then_copy(table) < 0.5
