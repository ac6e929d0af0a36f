"""Curves and thresholds agree with scikit-learn, with tied scores too."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.calibration import calibration_curve

from lessons import beyond_accuracy as lesson
from lessons.breast_cancer import trained_model


def on_validation():
    return lesson.predict(trained_model(), lesson.prepare().validation)


@pytest.fixture(params=["network", "ties"])
def predictions(request):
    if request.param == "network":
        return on_validation()
    generator = np.random.default_rng(0)
    labels = generator.integers(0, 2, 200)
    return lesson.Predictions(labels, (0.3 * labels + 0.7 * generator.random(200)).round(1))


def test_the_sweep_is_the_roc_curve(predictions):
    fp_rate, recall, _ = metrics.roc_curve(
        predictions.labels, predictions.probabilities, drop_intermediate=False
    )
    curve = lesson.sweep(predictions)
    np.testing.assert_allclose(curve["FPR"], fp_rate, atol=1e-6)
    np.testing.assert_allclose(curve["Recall"], recall, atol=1e-6)


def test_the_summaries_equal_sklearn(predictions):
    pair = predictions.labels, predictions.probabilities
    table = lesson.against_sklearn(predictions)
    np.testing.assert_allclose(table["Ours"], table["scikit-learn"], atol=2e-4)
    assert lesson.auc_by_pairs(*pair) == pytest.approx(metrics.roc_auc_score(*pair))
    expected = metrics.average_precision_score(*pair)
    assert lesson.average_precision(*pair) == pytest.approx(expected, abs=1e-5)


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
    labels = on_validation().labels
    always = metrics.f1_score(labels, np.ones_like(labels))
    assert lesson.keras_f1(on_validation(), None) == pytest.approx(always, abs=1e-3)


def test_the_threshold_is_chosen_without_the_test_set():
    validation = on_validation()
    real = lesson.final_report(validation, lesson.predict(trained_model(), lesson.prepare().test))
    other = lesson.final_report(validation, lesson.toy())
    assert real["Threshold"].equals(other["Threshold"])


def test_calibration_equals_sklearn():
    generator = np.random.default_rng(0)
    p = generator.choice([0.025, 0.3, 0.7, 0.95], 500) + generator.uniform(-0.02, 0.02, 500)
    labels = (generator.random(500) < p**2).astype(int)
    share, mean = calibration_curve(labels, p, n_bins=5)
    table = lesson.calibration(lesson.Predictions(labels, p))
    np.testing.assert_allclose(table["Share malignant"], share)
    np.testing.assert_allclose(table["Mean probability"], mean)


def test_each_repeated_run_starts_afresh(monkeypatch):
    data = lesson.prepare()
    monkeypatch.setattr(lesson, "prepare", lambda seed=0: data)
    last, _ = lesson.twenty_runs.__wrapped__(splits=2)[-1]
    np.testing.assert_allclose(last.probabilities, on_validation().probabilities, atol=1e-3)
