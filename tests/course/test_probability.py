"""The one-feature model agrees with scikit-learn and with its own algebra."""

import numpy as np
import pytest
from sklearn.datasets import load_iris
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import accuracy_score, log_loss, mean_squared_error

from lessons import probability as lesson


def test_petals_are_the_lengths_of_versicolor_and_virginica():
    iris = load_iris(as_frame=True)
    lengths, labels = lesson.petals()
    assert lengths.tolist() == iris.data["petal length (cm)"][50:].tolist()
    assert labels.tolist() == (iris.target_names[iris.target[50:]] == "virginica").tolist()


def test_straight_line_is_least_squares():
    lengths, labels = lesson.petals()
    column = lengths.reshape(-1, 1)
    expected = LinearRegression().fit(column, labels).predict(column)
    assert lesson.straight_line(lengths) == pytest.approx(expected)


@pytest.mark.parametrize("weight, bias", [(0.5, 0.12), (9, 0.3), (-4, 1)])
def test_scores_equal_scikit_learns(weight, bias):
    x, y = lesson.centred()
    p = lesson.hypothesis(x, weight, bias)
    assert lesson.cross_entropy(p, y) == pytest.approx(log_loss(y, p))
    assert lesson.squared_error(p, y) == pytest.approx(mean_squared_error(y, p))
    assert lesson.accuracy(p, y) == accuracy_score(y, weight * x + bias > 0)


def test_certain_right_answers_cost_nothing():
    assert lesson.cross_entropy([0.0, 1.0], [0, 1]) == 0


def test_grid_search_is_within_one_cell_of_scikit_learn():
    assert lesson.grid_search(*lesson.centred()) == pytest.approx(lesson.library_fit(), abs=0.1)


def test_centring_does_not_move_the_boundary():
    lengths, labels = lesson.petals()
    raw = LogisticRegression(C=np.inf, tol=1e-10).fit(lengths.reshape(-1, 1), labels)
    expected = -raw.intercept_[0] / raw.coef_[0, 0]
    assert lesson.boundary(*lesson.library_fit()) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("p", [0.01, 0.5, 0.8])
def test_length_at_undoes_the_hypothesis(p):
    x = lesson.length_at(p, weight=9, bias=0.3) - lesson.CENTRE
    assert lesson.hypothesis(x, 9, 0.3) == pytest.approx(p)
