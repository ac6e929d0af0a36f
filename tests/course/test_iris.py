"""The iris lesson's steps agree with independent references."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from sklearn.metrics import accuracy_score, confusion_matrix, log_loss

from lessons import iris

COSTS = [iris.textbook_cost, iris.logit_cost]


@pytest.fixture(scope="module")
def runs():
    return {
        name: iris.train_at_once(iris.flowers(), getattr(keras.optimizers, name)(0.01), 5000)
        for name in ("SGD", "Adam")
    }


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
    ("name", "train", "test"), [("SGD", (86, 93), (78, 98)), ("Adam", (96, 99), (86, 100))]
)
def test_accuracies_are_in_the_range_of_thirty_splits(runs, name, train, test):
    row = iris.score_table(iris.flowers(), runs).loc[name]
    assert train[0] <= row.iloc[0] <= train[1]
    assert test[0] <= row.iloc[1] <= test[1]


def test_the_trained_model_matches_scikit_learn(runs):
    run, data = runs["Adam"], iris.flowers()
    labels, predictions = data.test_labels, iris.predict(iris.logits_at(run, data.test_features))
    assert iris.score(run, data) == pytest.approx(accuracy_score(labels, predictions))
    np.testing.assert_array_equal(
        iris.confusion_counts(labels, predictions), confusion_matrix(labels, predictions)
    )
    np.testing.assert_allclose(run.weights[-1][:, 1], iris.library_weights(data, 1), atol=0.05)


@pytest.mark.parametrize("name", ["SGD", "Adam"])
def test_the_shown_loop_and_the_single_graph_take_the_same_steps(runs, name):
    shown, run = iris.train(iris.flowers(), getattr(keras.optimizers, name)(0.01), 50), runs[name]
    np.testing.assert_allclose(shown.costs, run.costs[:51], atol=1e-4)
    np.testing.assert_allclose(shown.accuracies[2:], run.accuracies[2:51], atol=0.011)
    np.testing.assert_allclose(shown.weights, run.weights[:51], atol=1e-4)
    np.testing.assert_allclose(shown.biases, run.biases[:51], atol=1e-4)


@pytest.mark.parametrize("name", ["SGD", "Adam"])
def test_models_trained_together_learn_as_they_would_alone(runs, name):
    data, optimizer = iris.flowers(), getattr(keras.optimizers, name)(0.01)
    logits = iris.train_together([iris.flowers(0), data], optimizer, steps=200)
    alone = iris.logits_at(runs[name], data.test_features, 200)
    np.testing.assert_allclose(logits[1], alone, atol=1e-3)


def test_the_settings_that_the_page_calls_defaults_are_those_of_keras():
    adam = keras.optimizers.Adam()
    assert (adam.beta_1, adam.beta_2, adam.epsilon) == (0.9, 0.999, 1e-7)
