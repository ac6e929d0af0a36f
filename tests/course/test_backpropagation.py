"""Every hand-written slope, against TensorFlow's or a measured one."""

import numpy as np
import pytest
import tensorflow as tf
from sklearn.metrics import log_loss

from lessons import backpropagation as lesson


@pytest.fixture
def problem():
    """Biases that are not zero, and classes of unequal size."""
    rng = np.random.default_rng(1)
    net = {name: rng.normal(size=each.shape) for name, each in lesson.new_network(5).items()}
    return net, rng.normal(size=(7, 2)), np.array([0, 1, 1, 0, 1, 1, 1])


@pytest.mark.parametrize("w1", [0.0, 0.5, 1.0, 1.5])
def test_the_tiny_graph_has_the_tapes_slopes(w1):
    net = {"w1": [[w1]], "b1": [-1.0], "w2": [4.0], "b2": [-8.0]}
    net = {name: np.array(values) for name, values in net.items()}
    taped = lesson.tape_slopes(net, np.array([[3.0]]), np.array([1]))
    assert lesson.tiny_backward(w1) == pytest.approx(
        {k: v.numpy().item() for k, v in taped.items()}
    )


def test_the_cost_is_scikit_learns(problem):
    net, x, y = problem
    assert lesson.cost(net, x, y) == pytest.approx(log_loss(y, lesson.predict(net, x)))


@pytest.mark.parametrize("method", [lesson.nudged_slopes, lesson.tape_slopes])
def test_backward_agrees_with_other_methods(problem, method):
    theirs = method(*problem)
    for name, ours in lesson.backward(*problem).items():
        np.testing.assert_allclose(ours, np.array(theirs[name]), atol=1e-7, strict=True)


def test_input_slopes_are_measured_slopes(problem):
    net, x, _ = problem
    rises = [lesson.forward(net, x + h)[1] - lesson.forward(net, x - h)[1] for h in np.eye(2) / 1e6]
    assert lesson.input_slopes(net, x) == pytest.approx(np.transpose(rises) / 2e-6, abs=1e-7)


def test_deep_slopes_are_the_tapes(problem):
    _, x, y = problem
    rng, y = np.random.default_rng(2), y[:, None].astype(float)
    weights = [rng.normal(size=shape) for shape in [(2, 6), (6, 4), (4, 5), (5, 1)]]
    variables = [tf.Variable(each) for each in weights]
    with tf.GradientTape() as tape:
        sums = x @ variables[0]
        for each in variables[1:]:
            sums = tf.nn.relu(sums) @ each
        cost = tf.reduce_mean(tf.nn.sigmoid_cross_entropy_with_logits(y, sums))
    taped = tape.gradient(cost, variables)
    for ours, theirs in zip(lesson.deep_backward(weights, x, y), taped, strict=True):
        assert ours.any() and ours == pytest.approx(theirs.numpy())


def test_the_two_units_have_the_tapes_slopes():
    x, y = np.array([[3.0], [2.0]]), np.array([1, 0])
    taped = lesson.tape_slopes(lesson.PAIR, x, y)
    for name, ours in lesson.backward(lesson.PAIR, x, y).items():
        assert ours == pytest.approx(taped[name].numpy())
