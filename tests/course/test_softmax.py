"""Softmax, its cost and its gradient agree with Keras and scikit-learn."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from sklearn.metrics import log_loss

from lessons import iris, softmax

LOGITS = np.random.default_rng(0).normal(size=(100, 3)).astype("float32")


@pytest.mark.parametrize("scale", [1, 1000])
def test_softmax_and_its_cost_match_keras(scale):
    logits, targets = scale * LOGITS, iris.one_hot(iris.flowers().train_labels)
    np.testing.assert_allclose(softmax.softmax(logits), keras.ops.softmax(logits), atol=1e-6)
    expected = keras.losses.CategoricalCrossentropy(from_logits=True)(targets, logits)
    assert float(softmax.softmax_cost(targets, logits)) == pytest.approx(float(expected), 1e-5)


def test_the_cost_matches_scikit_learn():
    labels, powers = iris.flowers().train_labels, np.exp(LOGITS.astype(float))
    expected = log_loss(labels, powers / powers.sum(axis=1, keepdims=True))
    cost = softmax.softmax_cost(iris.one_hot(labels), LOGITS)
    assert float(cost) == pytest.approx(expected, rel=1e-5)


def test_the_gradient_by_hand_matches_the_tape():
    data, weights = iris.flowers(), tf.Variable(LOGITS[:4])
    targets = iris.one_hot(data.train_labels)
    with tf.GradientTape() as tape:
        logits = tf.constant(data.train_features) @ weights
        cost = softmax.softmax_cost(targets, logits)
    by_hand = softmax.weight_gradient(data.train_features, targets.numpy(), logits.numpy())
    np.testing.assert_allclose(by_hand, tape.gradient(cost, weights), atol=1e-5)


def test_softmax_twice_leaves_a_wrong_answer_almost_no_gradient():
    logits = tf.Variable([[0.0, 12.0, 0.0]])
    with tf.GradientTape() as tape:
        cost = softmax.twice_cost(iris.one_hot(np.array([0])), logits)
    assert np.abs(tape.gradient(cost, logits)).max() < 1e-3


def test_accuracy_is_in_the_range_of_thirty_splits():
    data = iris.flowers()
    run = softmax.fit(data, softmax.softmax_cost)
    assert run.accuracies[-1] > 0.97
    assert iris.score(run, data) > 0.89
    assert softmax.agreement(run, data) > 0.9


@pytest.mark.parametrize("activation", [softmax.softmax, keras.ops.sigmoid])
def test_the_printed_rows_add_up_and_stay_true(activation):
    for logits in LOGITS[:99].reshape(-1, 3, 3):
        p = np.asarray(activation(logits))
        shown = softmax.three_flowers(p).to_numpy(float)
        np.testing.assert_allclose(shown[:, :3].sum(axis=1), shown[:, 3])
        np.testing.assert_allclose(shown[:, :3], p, atol=0.01)
        np.testing.assert_allclose(shown[:, 3], p.sum(axis=1), atol=0.0051)
