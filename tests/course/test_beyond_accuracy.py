"""Curves and thresholds agree with scikit-learn, with tied scores too."""

import numpy as np
import pytest
from sklearn import metrics

from lessons import beyond_accuracy as lesson


@pytest.fixture(params=["network", "ties"])
def predictions(request):
    if request.param == "network":
        return lesson.on_validation()
    generator = np.random.default_rng(0)
    labels = generator.integers(0, 2, 200)
    return lesson.Predictions(labels, (0.3 * labels + 0.7 * generator.random(200)).round(1))


def test_the_sweep_is_the_roc_curve(predictions):
    fp_rate, recall, _ = metrics.roc_curve(
        predictions.labels, predictions.probabilities, drop_intermediate=False
    )
    curve = lesson.sweep(predictions)
    np.testing.assert_allclose(curve["fp_rate"], fp_rate, atol=1e-6)
    np.testing.assert_allclose(curve["recall"], recall, atol=1e-6)


def test_the_summaries_equal_sklearn(predictions):
    pair = predictions.labels, predictions.probabilities
    table = lesson.against_sklearn(predictions)
    np.testing.assert_allclose(table["ours"], table["scikit-learn"], atol=2e-4)
    assert lesson.auc_by_pairs(predictions) == pytest.approx(metrics.roc_auc_score(*pair))
    expected = metrics.average_precision_score(*pair)
    assert lesson.average_precision(predictions) == pytest.approx(expected, abs=1e-5)


def test_precision_at_the_sets_own_prevalence_is_its_precision(predictions):
    counts = lesson.counts_at(predictions, 0.5)
    expected = metrics.precision_score(predictions.labels, predictions.probabilities > 0.5)
    assert lesson.precision_at(predictions.labels.mean(), counts) == pytest.approx(expected, 1e-5)


def test_the_search_finds_the_formula_for_a_calibrated_model():
    generator = np.random.default_rng(0)
    probabilities = generator.random(50_000)
    labels = (generator.random(50_000) < probabilities).astype(int)
    threshold = lesson.cheapest_threshold(lesson.Predictions(labels, probabilities), 4)
    assert threshold == pytest.approx(1 / 5, abs=0.04)


def test_keras_without_a_threshold_calls_everything_malignant():
    labels = lesson.on_validation().labels
    always = metrics.f1_score(labels, np.ones_like(labels))
    assert lesson.keras_f1(lesson.on_validation(), None) == pytest.approx(always, abs=1e-3)


def test_the_threshold_is_chosen_without_the_test_set():
    validation = lesson.on_validation()
    real = lesson.final_report(validation, lesson.on_test(), 10)
    other = lesson.final_report(validation, lesson.toy(), 10)
    assert real["threshold"].equals(other["threshold"])
