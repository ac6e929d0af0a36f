"""The loops train alike, and measure as scikit-learn does."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from sklearn import metrics

from lessons import breast_cancer as lesson


def test_shuffling_changes_by_epoch_but_not_with_the_global_seed():
    rows = lesson.Rows(np.zeros((64, 9)), np.arange(64))

    def two_epochs(global_seed):
        tf.random.set_seed(global_seed)
        dataset = lesson.batches(rows, seed=0)
        return [np.concatenate([y for _, y in dataset]).tolist() for _ in range(2)]

    first, second = two_epochs(1)
    assert first != second
    assert two_epochs(2) == [first, second]


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("wrap", [lambda f: f, tf.function], ids=["eager", "graph"])
def test_f1_over_batches_equals_sklearn(weighted, wrap):
    generator = np.random.default_rng(0)
    labels = generator.integers(0, 2, (70, 1)).astype("float32")
    probabilities = generator.random((70, 1), dtype="float32")
    weights = generator.random(70) if weighted else None
    metric = lesson.F1Metric()
    update = wrap(metric.update_state)
    for part in (slice(0, 64), slice(64, 70)):
        update(labels[part], probabilities[part], weights[part] if weighted else None)
    expected = metrics.f1_score(labels, probabilities > 0.5, sample_weight=weights)
    assert float(metric.result()) == pytest.approx(expected, abs=1e-6)


def test_f1_resets_and_is_zero_without_a_true_positive():
    metric = lesson.F1Metric()
    metric.update_state([1], [0.9])
    metric.reset_state()
    assert float(metric.result()) == 0
    metric.update_state([1, 0], [0.1, 0.9])
    assert float(metric.result()) == 0


def test_validation_scores_equal_sklearn_despite_a_short_last_batch():
    model, rows = lesson.trained_model(), lesson.prepare().validation
    lesson.validate(model, lesson.prepare().test)
    scores = lesson.validate(model, rows)
    probabilities = model(rows.features).numpy().astype("float64")
    assert scores.loss == pytest.approx(metrics.log_loss(rows.labels, probabilities), abs=1e-4)
    assert scores.accuracy == pytest.approx(np.mean(rows.labels == (probabilities > 0.5)))
    assert scores["F1"] == pytest.approx(metrics.f1_score(rows.labels, probabilities > 0.5))


def test_a_saturated_output_keeps_its_loss_and_gradient():
    model, x, y = lesson.build_model(), tf.zeros((1, 9)), tf.zeros((1, 1))
    bias = model.get_layer("output").bias
    bias.assign([50.0])
    assert float(lesson.mean_loss(y, model(x))) == pytest.approx(50)
    lesson.apply_gradient(model, keras.optimizers.SGD(1.0), x, y)
    assert bias.numpy()[0] == pytest.approx(49)


def test_the_scores_lie_in_the_known_ranges():
    table = lesson.report(lesson.trained_model(), lesson.prepare())
    for name in ("Network", "Logistic regression"):
        assert table.loc[name, "Accuracy"] >= 0.934
        assert table.loc[name, "F1"] >= 0.90
    assert 0.569 <= table.loc["Always benign", "Accuracy"] <= 0.723
    assert table.loc["Always benign", "F1"] == 0


def test_the_plain_the_scored_and_the_compiled_loop_reach_the_same_model():
    data, plain, scored = lesson.prepare(), lesson.build_model(), lesson.build_model()
    lesson.train_plainly(plain, data.training, epochs=2)
    lesson.train(scored, data, epochs=2)
    expected = lesson.trained_model(2)(data.test.features)
    for model in (plain, scored):
        np.testing.assert_allclose(model(data.test.features), expected, atol=1e-3)


def test_the_confusion_matrix_is_drawn_with_the_truth_in_rows():
    lesson.draw_outcomes(np.array([[5, 1], [2, 7]]))
    axes = lesson.plt.gca()
    cells = {text.get_position(): text.get_text() for text in axes.texts}
    lesson.plt.close(axes.figure)
    assert cells == {(0, 0): "5", (1, 0): "1", (0, 1): "2", (1, 1): "7"}
    assert axes.get_ylabel() == "True class"
