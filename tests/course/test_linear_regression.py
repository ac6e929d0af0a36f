"""The line, its scores and its rivals agree with scikit-learn."""

import numpy as np
import pytest
from sklearn.datasets import load_diabetes
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_absolute_error, r2_score, root_mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor

from lessons import linear_regression as lesson

DIABETES = load_diabetes(scaled=False)
KNOWN, NEW, LABELS, TRUTH = train_test_split(DIABETES.data, DIABETES.target, random_state=0)


def test_the_columns_are_the_ones_that_the_page_names():
    assert DIABETES.feature_names[:4] == ["age", "sex", "bmi", "bp"]


@pytest.mark.parametrize("column", [0, 2, 6])
def test_the_line_is_scikit_learns(column):
    model = LinearRegression().fit(KNOWN[:, [column]], LABELS)
    ours = lesson.predict(NEW[:, column], *lesson.fit_line(KNOWN[:, column], LABELS))
    assert ours == pytest.approx(model.predict(NEW[:, [column]]))


@pytest.mark.parametrize(
    "ours, theirs",
    [
        (lesson.rmse, root_mean_squared_error),
        (lesson.mae, mean_absolute_error),
        (lesson.r_squared, r2_score),
    ],
)
def test_scores_equal_scikit_learns(ours, theirs):
    predictions = lesson.predict(NEW[:, 2], 10, -100)
    assert ours(predictions, TRUTH) == pytest.approx(theirs(TRUTH, predictions))


@pytest.mark.parametrize("k", [1, 10])
def test_neighbours_equal_scikit_learns(k):
    expected = KNeighborsRegressor(k).fit(KNOWN, LABELS).predict(NEW)
    assert lesson.neighbours(NEW, KNOWN, LABELS, k) == pytest.approx(expected)


def test_the_first_of_the_twenty_splits_is_the_pages_own():
    models = {
        "Baseline": (DummyRegressor(), np.s_[:]),
        "Line": (LinearRegression(), [2]),
        "Ten features": (LinearRegression(), np.s_[:]),
        "Copycat": (KNeighborsRegressor(1), np.s_[:]),
    }
    for name, (model, columns) in models.items():
        predictions = model.fit(KNOWN[:, columns], LABELS).predict(NEW[:, columns])
        expected = root_mean_squared_error(TRUTH, predictions)
        assert lesson.many_splits()[name][0] == pytest.approx(expected)
