"""The iris lesson's steps agree with independent references."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from sklearn.metrics import accuracy_score, confusion_matrix, log_loss

from lessons import iris

COSTS = [iris.textbook_cost, iris.logit_cost]


def test_every_flower_is_in_exactly_one_set():
    train, test = iris.split(iris.load_table())
    assert sorted([*train.index, *test.index]) == list(range(150))


def test_both_sets_are_scaled_by_the_training_set():
    train, test = (part.to_numpy()[:, :4] for part in iris.split(iris.load_table()))
    mean, deviation = train.mean(axis=0), train.std(axis=0, ddof=1)
    data = iris.flowers()
    np.testing.assert_allclose(data.train_features, (train - mean) / deviation, atol=1e-5)
    np.testing.assert_allclose(data.test_features, (test - mean) / deviation, atol=1e-5)


@pytest.mark.parametrize("cost_function", COSTS)
def test_cost_and_gradient_match_float64(cost_function):
    labels = iris.flowers().train_labels
    values = np.random.default_rng(0).normal(size=(100, 3))
    p, targets = 1 / (1 + np.exp(-values)), np.eye(3)[labels]
    logits = tf.Variable(values, dtype=tf.float32)
    with tf.GradientTape() as tape:
        cost = cost_function(iris.one_hot(labels), logits)
    expected = sum(log_loss(targets[:, k], p[:, k]) for k in range(3))
    assert float(cost) == pytest.approx(expected, rel=1e-5)
    np.testing.assert_allclose(tape.gradient(cost, logits), (p - targets) / 100, atol=1e-6)


def test_accuracy_refuses_a_column_of_labels():
    with pytest.raises(ValueError, match=r"\(3, 1\) is not \(3,\)"):
        iris.accuracy(np.zeros((3, 1)), np.zeros(3))


def test_history_follows_gradient_descent_step_by_step():
    data = iris.flowers()
    run = iris.train(data, keras.optimizers.SGD(0.1), steps=5)
    x, targets = data.train_features.astype(float), np.eye(3)[data.train_labels]
    weights, bias = np.zeros((4, 3)), np.zeros(3)
    for step in range(6):
        np.testing.assert_allclose(run.weights[step], weights, atol=1e-6)
        np.testing.assert_allclose(run.biases[step], bias, atol=1e-6)
        z = x @ weights + bias
        assert run.costs[step] == pytest.approx(
            (np.logaddexp(0, z) - targets * z).sum() / 100, 1e-5
        )
        errors = (1 / (1 + np.exp(-z)) - targets) / 100
        weights, bias = weights - 0.1 * x.T @ errors, bias - 0.1 * errors.sum(axis=0)


@pytest.mark.parametrize(
    ("make_run", "train", "test"),
    [(iris.sgd_run, (86, 93), (78, 98)), (iris.adam_run, (96, 99), (86, 100))],
)
def test_accuracies_are_in_the_range_of_thirty_splits(make_run, train, test):
    row = iris.scores(run=make_run()).loc["run"]
    assert train[0] <= row["train"] <= train[1]
    assert test[0] <= row["test"] <= test[1]


def test_the_trained_model_matches_scikit_learn():
    run = iris.adam_run()
    labels, predictions = run.data.test_labels, run.test_predictions
    assert run.test_accuracy == pytest.approx(accuracy_score(labels, predictions))
    np.testing.assert_array_equal(
        iris.confusion_counts(labels, predictions), confusion_matrix(labels, predictions)
    )
    np.testing.assert_allclose(run.weights[-1][:, 1], iris.library_weights(run.data, 1), atol=0.05)


def test_the_plain_loop_and_the_compiled_one_take_the_same_steps():
    data = iris.flowers()
    weights, bias, history = iris.plain_train(data, keras.optimizers.Adam(0.01), 10)
    run = iris.adam_run()
    np.testing.assert_allclose(np.array(history)[:, 0], run.costs[:10], atol=1e-5)
    np.testing.assert_allclose(np.array(history)[1:, 1], run.accuracies[1:10], atol=0.011)
    np.testing.assert_allclose(weights, run.weights[10], atol=1e-5)
    np.testing.assert_allclose(bias, run.biases[10], atol=1e-5)


@pytest.mark.parametrize(
    ("make_run", "kind"),
    [(iris.sgd_run, keras.optimizers.SGD), (iris.adam_run, keras.optimizers.Adam)],
)
def test_models_trained_together_learn_as_they_would_alone(make_run, kind):
    run = make_run()
    logits = iris.train_together([iris.flowers(0), run.data], kind(0.01), steps=200)
    np.testing.assert_allclose(logits[1], run.logits(run.data.test_features, 200), atol=1e-3)


def test_the_settings_that_the_page_calls_defaults_are_those_of_keras():
    adam = keras.optimizers.Adam()
    assert (adam.beta_1, adam.beta_2, adam.epsilon) == (0.9, 0.999, 1e-7)
