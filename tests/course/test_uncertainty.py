"""Intervals, folds and leaks behave as the lesson says."""

import numpy as np
import pytest
from scipy.stats import binomtest
from sklearn import metrics

from lessons import uncertainty as lesson
from lessons.cancer_data import FEATURES, clean, load, prepare

TABLE = clean(load())


@pytest.mark.parametrize(("right", "rows"), [(0, 10), (50, 100), (132, 137), (137, 137)])
def test_wilson_equals_scipy(right, rows):
    expected = binomtest(right, rows).proportion_ci(method="wilson")
    interval = lesson.wilson(right / rows, rows)
    assert (interval.low, interval.high) == pytest.approx(tuple(expected), abs=1e-4)


def test_accuracies_and_errors_over_splits_equal_sklearn():
    splits = [prepare(seed) for seed in range(3)]
    labels = np.array([data.test.labels.ravel() for data in splits])
    p = lesson.many_splits(lesson.NETWORK, splits)
    expected = list(map(metrics.accuracy_score, labels, p > 0.5))
    np.testing.assert_allclose(lesson.accuracies(p, labels), expected)
    assert min(expected) > 0.92
    table = lesson.mean_errors(p, p, labels)["Network"]
    for name, threshold in (("0.5", 0.5), ("1/11", 1 / 11)):
        counts = metrics.confusion_matrix(labels.ravel(), p.ravel() > threshold) / len(splits)
        assert table[f"Missed at {name}"] == pytest.approx(counts[1, 0], abs=0.01)
        assert table[f"False alarms at {name}"] == pytest.approx(counts[0, 1], abs=0.01)


def test_cross_validation_equals_sklearn():
    folds = lesson.deal(len(TABLE))
    ours = lesson.cross_validate(lesson.LogisticRegression(), TABLE, folds)
    np.testing.assert_array_equal(ours, lesson.by_sklearn(TABLE, folds))


def test_copying_first_finds_skill_even_in_random_labels():
    table = TABLE.drop_duplicates(FEATURES).copy()
    table["malignant"] = (np.random.default_rng(0).random(len(table)) < 0.3).astype(int)
    assert lesson.copy_then_deal(table, seed=0) > 0.7
    assert lesson.deal_then_copy(table, seed=0) < 0.5
