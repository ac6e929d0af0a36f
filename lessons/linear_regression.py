"""Linear regression: fit a line in NumPy, and judge it on unseen patients."""

import functools

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from sklearn.datasets import load_diabetes
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

from lessons import plots


def plot_patients(x: np.ndarray, y: np.ndarray) -> Axes:
    """One dot for each patient.

    >>> axes = plot_patients(np.array([20, 30]), np.array([90, 180]))
    >>> axes.get_xlabel()
    'BMI'
    >>> plt.close()
    """
    _, axes = plt.subplots(figsize=(4.6, 3.2), layout="constrained")
    axes.scatter(x, y, s=12, alpha=0.6, label="Patients")
    axes.set_xlabel("BMI")
    axes.set_ylabel("Progression")
    return axes


def rmse(predictions: np.ndarray | float, y: np.ndarray) -> float:
    """The root of the mean squared error.

    >>> rmse(np.array([11, 13]), np.array([10, 20]))
    5.0
    >>> rmse(15, np.array([10, 20]))
    5.0
    """
    errors = predictions - y
    return float(np.sqrt(np.mean(errors**2)))


def predict(x: np.ndarray, weight: float, bias: float) -> np.ndarray:
    """The height of the line at each x.

    >>> predict(np.array([0, 1, 2]), weight=2, bias=1)
    array([1, 3, 5])
    """
    return weight * x + bias


def fit_line(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The weight and bias with the least squared error.

    >>> fit_line(np.array([0, 1, 2]), np.array([1, 3, 5]))
    (2.0, 1.0)
    """
    dx = x - x.mean()
    dy = y - y.mean()
    weight = np.sum(dx * dy) / np.sum(dx**2)
    bias = y.mean() - weight * x.mean()
    return float(weight), float(bias)


def plot_line(x: np.ndarray, y: np.ndarray, w: float, b: float) -> Axes:
    """The patients, with a line drawn over them.

    >>> axes = plot_line(np.array([0, 2]), np.array([2, 4]), w=2, b=1)
    >>> axes.lines[0].get_ydata()
    array([1, 5])
    >>> plt.close()
    """
    axes = plot_patients(x, y)
    ends = np.array([x.min(), x.max()])
    axes.plot(ends, predict(ends, w, b), color="black", label="Line")
    axes.legend(loc="upper left")
    return axes


def copycat(new: np.ndarray, known: np.ndarray, y: np.ndarray) -> np.ndarray:
    """For each new row, the label of the closest known row.

    >>> known, y = np.array([[0, 0], [5, 5]]), np.array([10, 20])
    >>> copycat(np.array([[4, 6], [1, 0]]), known, y)
    array([20, 10])
    """
    predictions = []
    for row in new:
        distances = np.sum((known - row) ** 2, axis=1)
        predictions.append(y[distances.argmin()])
    return np.array(predictions)


# Exercises


def mae(predictions: np.ndarray, y: np.ndarray) -> float:
    """The mean size of the errors, whatever their sign.

    >>> mae(np.array([11, 13]), np.array([10, 20]))
    4.0
    >>> mae(np.array([5, 5, 5]), np.array([5, 5, 14]))
    3.0
    """
    return float(np.mean(np.abs(predictions - y)))


def r_squared(predictions: np.ndarray, y: np.ndarray) -> float:
    """1 for perfect predictions, 0 for predicting the mean of y.

    >>> y = np.array([0, 4])
    >>> r_squared(np.array([2, 2]), y)
    0.0
    >>> r_squared(np.array([1, 3]), y)
    0.75
    >>> r_squared(np.array([4, 4]), y)
    -1.0
    """
    ours = np.mean((predictions - y) ** 2)
    of_the_mean = np.mean((y.mean() - y) ** 2)
    return float(1 - ours / of_the_mean)


def neighbours(
    new: np.ndarray, known: np.ndarray, y: np.ndarray, k: int
) -> np.ndarray:
    """For each new row, the mean label of the k closest known rows.

    >>> known = np.array([[0, 0], [9, 9], [0, 3], [4, 0]])
    >>> y = np.array([10, 90, 20, 60])
    >>> new = np.array([[0, 1], [9, 6]])
    >>> neighbours(new, known, y, k=1)
    array([10., 90.])
    >>> neighbours(new, known, y, k=2)
    array([15., 75.])
    >>> neighbours(new[:1], known, y, k=3)
    array([30.])
    """
    predictions = []
    for row in new:
        distances = np.sum((known - row) ** 2, axis=1)
        closest = np.argsort(distances)[:k]
        predictions.append(y[closest].mean())
    return np.array(predictions)


def plot_errors(predictions: np.ndarray, y: np.ndarray) -> Axes:
    """Scatter each error (up) against its prediction (across).

    Draw a level line at 0, name both axes, and return the Axes.

    The examples only inspect your dots, line and axis names;
    you need not read them.

    >>> axes = plot_errors(np.array([1, 5, 8]), np.array([3, 4, 8]))
    >>> axes.collections[0].get_offsets().tolist()
    [[1.0, -2.0], [5.0, 1.0], [8.0, 0.0]]
    >>> [np.unique(line.get_ydata()) for line in axes.lines]
    [array([0])]
    >>> np.ptp(axes.lines[0].get_xdata()) > 0
    np.True_
    >>> axes.get_xlabel() != "", axes.get_ylabel() != ""
    (True, True)
    >>> plt.close()
    """
    _, axes = plt.subplots(figsize=(4.6, 3.2), layout="constrained")
    axes.scatter(predictions, predictions - y, s=12)
    axes.axhline(0, color="black")
    axes.set_xlabel("Prediction")
    axes.set_ylabel("Error")
    return axes


# Tables and figures


def first_patients() -> pd.DataFrame:
    """The first rows: four of the ten features, and the label."""
    table, y = load_diabetes(return_X_y=True, scaled=False)
    names = ["Age", "Sex", "BMI", "Blood pressure"]
    return pd.DataFrame(table[:4, :4], columns=names).assign(Progression=y[:4])


def rmse_at(weight: float, x: np.ndarray, y: np.ndarray) -> float:
    """The RMSE of the line with this weight through the average patient."""
    return rmse(predict(x, weight, y.mean() - weight * x.mean()), y)


def plot_weight(weight: float, x: np.ndarray, y: np.ndarray) -> None:
    """A line through the average patient, and some of its errors."""
    bias = y.mean() - weight * x.mean()
    axes = plot_line(x, y, weight, bias)
    heights = predict(x[:15], weight, bias)
    axes.vlines(x[:15], y[:15], heights, color=plots.RED)
    axes.set_title(f"Training RMSE {rmse_at(weight, x, y):.1f}")
    axes.set_ylim(-50, 520)


def plot_valley(x: np.ndarray, y: np.ndarray) -> None:
    """The mean squared error against the weight."""
    weights = np.linspace(-5, 25, 61)
    axes = plots.new_axes("Weight", "Mean squared error", height=2.6)
    axes.plot(weights, [rmse_at(w, x, y) ** 2 for w in weights], color="k")
    best, _ = fit_line(x, y)
    axes.plot(best, rmse_at(best, x, y) ** 2, "o", color=plots.RED)
    axes.set_ylim(0, None)


@functools.cache
def many_splits() -> pd.DataFrame:
    """Each model's test RMSE on twenty splits, one row per seed."""
    table, labels = load_diabetes(return_X_y=True, scaled=False)
    rows = []
    for seed in range(20):
        known, new, y, truth = train_test_split(
            table, labels, random_state=seed
        )
        guesses = {
            "Baseline": y.mean(),
            "Line": predict(new[:, 2], *fit_line(known[:, 2], y)),
            "Ten features": LinearRegression().fit(known, y).predict(new),
            "Copycat": copycat(new, known, y),
        }
        rows.append({name: rmse(p, truth) for name, p in guesses.items()})
    return pd.DataFrame(rows)


def plot_splits() -> None:
    """The test RMSE of three models, with each split's results joined."""
    shown = many_splits()[["Baseline", "Line", "Ten features"]]
    axes = plots.new_axes("Model", "Test RMSE")
    axes.plot(shown.to_numpy().T, "o-", color=plots.GREY, alpha=0.5, ms=3)
    axes.plot(shown.iloc[0].to_numpy(), "s-", color=plots.RED, label="Seed 0")
    axes.set_xticks(range(3), list(shown))
    axes.set_xlim(-0.3, 2.3)
    axes.legend()
