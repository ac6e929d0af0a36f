"""Three gradients agree, and descent ends where the libraries end."""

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
    assert lesson.descend(10, 1000)[-1] == pytest.approx(library_fit(), abs=1e-3)


def test_keras_takes_the_same_steps():
    assert lesson.keras_descent(3, 20) == pytest.approx(lesson.descend(3, 20)[-1], abs=1e-4)


def test_the_graph_is_traced_once_and_follows_the_variable(capsys):
    x, y = (each[45:52] for each in centred())
    theta = tf.Variable([0.0, 0.0])
    for values in ([1.0, 1.0], [-2.0, 0.5]):
        theta.assign(values)
        slopes = lesson.graph_gradient(theta, x, y).numpy()
        assert slopes == pytest.approx(lesson.gradient(values, x, y), abs=1e-5)
    assert capsys.readouterr().out == "Tracing!\n"


@pytest.mark.parametrize("rate, rises", [(0.1, False), (10, False), (60, True), (70, True)])
def test_only_a_large_rate_raises_the_cost(rate, rises):
    costs = lesson.costs_along(lesson.descend(rate, 40))
    assert np.isfinite(costs).all()
    assert (np.diff(costs).max() > 0.1) == rises


def test_careful_descent_leaves_a_good_rate_alone():
    assert np.array_equal(lesson.careful_descent(*centred(), 3, 20), lesson.descend(3, 20))
