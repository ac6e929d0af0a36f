"""The forward pass and the exercises, against scikit-learn and closed forms."""

import numpy as np
import pytest

from lessons import hidden_layers as lesson


def test_the_diamond_is_its_formula():
    x, _ = lesson.circles(seed=3)
    assert lesson.forward(lesson.DIAMOND, x)[1] == pytest.approx(5 - 5 * np.abs(x).sum(axis=1))


@pytest.mark.parametrize("units", [1, 5])
def test_the_forward_pass_is_scikit_learns(units):
    x, _ = lesson.circles(seed=1)
    model = lesson.fit(units, steps=20)
    ours = lesson.predict(lesson.parameters(model), x)
    assert ours == pytest.approx(model.predict_proba(x)[:, 1])


def test_a_step_is_one_update_on_all_the_points():
    model = lesson.fit(1, steps=150)
    assert (model.n_iter_, model.t_) == (150, 150 * 200)


def test_a_network_without_a_bend_is_its_collapsed_line():
    x, _ = lesson.circles(seed=1)
    model = lesson.fit(5, steps=3, activation="identity")
    weights, bias = lesson.collapse(lesson.parameters(model))
    assert lesson.sigmoid(x @ weights + bias) == pytest.approx(model.predict_proba(x)[:, 1])


def test_the_count_is_the_size_of_a_real_model():
    model = lesson.fit(5, steps=20)
    size = sum(array.size for array in model.coefs_ + model.intercepts_)
    assert lesson.count_parameters([2, 5, 1]) == size


def test_the_best_line_gets_three_of_the_four_points_of_xor():
    x = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
    assert lesson.best_line(x, np.array([0, 1, 1, 0])) == 0.75
    assert lesson.best_line(x, np.array([0, 0, 0, 1])) == 1


def test_the_squared_distance_lets_a_line_separate_the_rings_as_the_quiz_says():
    (x, y), (x_test, y_test) = lesson.circles(seed=0), lesson.circles(seed=1)
    model = lesson.LogisticRegression().fit(np.c_[x, (x**2).sum(axis=1)], y)
    assert model.score(np.c_[x_test, (x_test**2).sum(axis=1)], y_test) > 0.95
