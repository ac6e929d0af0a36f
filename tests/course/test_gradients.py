"""Three gradients agree, and descent ends where the libraries end."""

import keras
import numpy as np
import pytest
import tensorflow as tf

from lessons import gradients as lesson
from lessons.probability import centred, library_fit


@pytest.mark.parametrize("theta", [[0.0, 0.0], [1.0, 1.0], [-3.0, 2.0], [12.0, -1.0]])
def test_three_gradients_agree(theta):
    x, y = centred()
    by_hand = lesson.gradient(theta, x, y)
    assert lesson.finite_differences(theta, x, y) == pytest.approx(by_hand, abs=1e-7)
    by_tape = lesson.tape_gradient(tf.Variable(theta), x, y).numpy()
    assert by_tape == pytest.approx(by_hand, abs=1e-5)


def test_descent_reaches_scikit_learns_minimum():
    assert lesson.descend(*centred(), 10, 1000)[-1] == pytest.approx(library_fit(), abs=1e-3)


def test_keras_takes_the_same_steps():
    x, y = centred()
    theta, optimizer = tf.Variable([0.0, 0.0]), keras.optimizers.SGD(3.0)
    for _ in range(20):
        optimizer.apply([lesson.tape_gradient(theta, x, y)], [theta])
    assert theta.numpy() == pytest.approx(lesson.descend(x, y, 3, 20)[-1], abs=1e-4)


@pytest.mark.parametrize("rate, rises", [(0.1, False), (10, False), (60, True), (70, True)])
def test_only_a_large_rate_raises_the_cost(rate, rises):
    costs = lesson.costs_along(lesson.descend(*centred(), rate, 40), *centred())
    assert np.isfinite(costs).all()
    assert (np.diff(costs).max() > 0.1) == rises


def test_careful_descent_leaves_a_good_rate_alone():
    assert np.array_equal(
        lesson.careful_descent(*centred(), 3, 20), lesson.descend(*centred(), 3, 20)
    )
