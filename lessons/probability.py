"""From a line to a probability: one feature, two species, in NumPy."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from numpy.typing import ArrayLike
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from lessons import plots


def petals() -> tuple[np.ndarray, np.ndarray]:
    """Petal lengths in cm, and labels: 0 versicolor, 1 virginica.

    >>> lengths, labels = petals()
    >>> lengths[:3], labels[:3]
    (array([4.7, 4.5, 4.9]), array([0, 0, 0]))
    >>> lengths.shape, labels.shape
    ((100,), (100,))
    """
    table, species = load_iris(return_X_y=True)
    keep = species > 0  # leave out species 0, setosa
    lengths = table[keep, 2]  # column 2 is the petal length
    return lengths, species[keep] - 1


def straight_line(lengths: ArrayLike) -> np.ndarray:
    """The height of the line that passes closest to the labels.

    >>> straight_line([4, 6]).round(2)
    array([0.07, 1.02])
    """
    known_lengths, labels = petals()
    slope, intercept = np.polyfit(known_lengths, labels, deg=1)
    return slope * np.asarray(lengths) + intercept


def sigmoid(logits: ArrayLike) -> np.ndarray:
    """Squeeze any numbers into the range from 0 to 1.

    >>> sigmoid([-5, 0, 5]).round(2)
    array([0.01, 0.5 , 0.99])
    """
    return 1 / (1 + np.exp(-np.asarray(logits)))


CENTRE = 4.9  # cm, about the average petal


def centred() -> tuple[np.ndarray, np.ndarray]:
    """The features x, in cm above the centre, and the labels y.

    >>> x, y = centred()
    >>> x[:3]
    array([-0.2, -0.4,  0. ])
    """
    lengths, labels = petals()
    return lengths - CENTRE, labels


def hypothesis(x: ArrayLike, weight: float, bias: float) -> np.ndarray:
    """The probability of virginica, for each feature in x.

    >>> hypothesis([-1, 0, 1], weight=5, bias=0).round(2)
    array([0.01, 0.5 , 0.99])
    """
    return sigmoid(weight * np.asarray(x) + bias)


def boundary(weight: float, bias: float) -> float:
    """The petal length in cm at which the probability is one half.

    >>> boundary(weight=2, bias=-2)
    5.9
    """
    return CENTRE - bias / weight


def accuracy(p: ArrayLike, y: ArrayLike) -> float:
    """The share of flowers whose likelier species is the true one.

    >>> accuracy([0.1, 0.4, 0.6, 0.9], [0, 1, 1, 1])
    0.75
    """
    predictions = np.asarray(p) >= 0.5
    return float(np.mean(predictions == y))


def cross_entropy(p: ArrayLike, y: ArrayLike) -> float:
    """The mean of -ln(probability given to the true species).

    >>> round(cross_entropy([0.5, 0.5], [0, 1]), 3)
    0.693
    >>> round(cross_entropy([0.1, 0.9], [0, 1]), 3)
    0.105
    """
    p, y = np.asarray(p), np.asarray(y)
    given_to_truth = np.where(y == 1, p, 1 - p)
    return float(np.mean(-np.log(given_to_truth)))


def grid_search(x: np.ndarray, y: np.ndarray) -> tuple[float, float]:
    """The weight and bias of lowest cost, in steps of 0.1.

    >>> x, y = centred()
    >>> grid_search(x, y)
    (9.0, 0.3)
    """
    best, lowest = (0.0, 0.0), np.inf
    for weight in np.arange(151) / 10:  # from 0 to 15
        for bias in np.arange(-20, 21) / 10:  # -2 to 2, in tenths
            cost = cross_entropy(hypothesis(x, weight, bias), y)
            if cost < lowest:
                best, lowest = (float(weight), float(bias)), cost
    return best


def library_fit() -> tuple[float, float]:
    """The weight and bias that scikit-learn finds.

    >>> np.round(library_fit(), 1)
    array([9. , 0.3])
    """
    x, y = centred()
    model = LogisticRegression(C=np.inf, tol=1e-8)
    model.fit(x.reshape(-1, 1), y)  # one row per flower
    return float(model.coef_[0, 0]), float(model.intercept_[0])


# Exercises


def odds(p: float) -> float:
    """How many times likelier virginica is than versicolor.

    >>> odds(0.75)
    3.0
    >>> odds(0.5)
    1.0
    >>> odds(0.2)
    0.25
    """
    return p / (1 - p)


def length_at(p: float, weight: float, bias: float) -> float:
    """The length in cm at which virginica has probability p.

    >>> length_at(0.5, weight=2, bias=-2)
    5.9
    >>> round(float(length_at(0.9, weight=5, bias=0)), 2)
    5.34
    >>> round(float(length_at(0.1, weight=4, bias=1)), 2)
    4.1
    """
    logit = np.log(p / (1 - p))
    return float(CENTRE + (logit - bias) / weight)


def cautious(p: np.ndarray, y: np.ndarray, sure: float) -> tuple:
    """Answer only if a species has a probability of `sure` or more.

    Return the number of flowers answered and the accuracy on
    those, which is np.nan ("not a number") if there are none.

    >>> p = np.array([0.05, 0.25, 0.6, 0.8, 0.95])
    >>> y = np.array([0, 1, 1, 1, 1])
    >>> cautious(p, y, sure=0.5)
    (5, 0.8)
    >>> cautious(p, y, sure=0.75)
    (4, 0.75)
    >>> cautious(p, y, sure=0.9)
    (2, 1.0)
    >>> cautious(p, y, sure=0.99)
    (0, nan)
    """
    answered = np.maximum(p, 1 - p) >= sure
    if not answered.any():
        return 0, np.nan
    return int(answered.sum()), accuracy(p[answered], y[answered])


# Tables and figures


def squared_error(p: ArrayLike, y: ArrayLike) -> float:
    """The mean squared distance from probability to label.

    >>> squared_error([0.5, 0.5], [0, 1])
    0.25
    """
    return float(np.mean(np.subtract(p, y) ** 2))


def scores(weights: list[float]) -> pd.DataFrame:
    """Three ways to judge each weight, with the bias at 0."""
    x, y = centred()
    rows = {}
    for weight in weights:
        p = hypothesis(x, weight, bias=0)
        rows[f"{weight:g}"] = {
            "Accuracy": accuracy(p, y),
            "Cross-entropy": cross_entropy(p, y),
            "Squared error": squared_error(p, y),
        }
    return pd.DataFrame(rows).T.rename_axis(columns="Weight").round(3)


def comparison() -> pd.DataFrame:
    """Our search and our cost, beside scikit-learn's."""
    x, y = centred()
    ours, theirs = grid_search(x, y), library_fit()
    return pd.DataFrame(
        [
            [*ours, cross_entropy(hypothesis(x, *ours), y)],
            [*theirs, log_loss(y, hypothesis(x, *theirs))],
        ],
        index=["Our grid search", "scikit-learn"],
        columns=["Weight", "Bias", "Cost"],
    ).round(4)


def plot_flowers(ylabel: str, title: str = "") -> Axes:
    """The flowers at the height of their label; a bigger mark is more."""
    axes = plots.new_axes("Petal length (cm)", ylabel, title)
    lengths, labels = petals()
    for label, name in enumerate(["versicolor", "virginica"]):
        values, counts = np.unique(
            lengths[labels == label], return_counts=True
        )
        axes.scatter(
            values,
            np.full(len(values), label),
            s=14 * counts,
            color=plots.CLASS_COLOURS[name],
            marker=plots.CLASS_MARKERS[name],
            alpha=0.7,
            linewidths=0,
            label=name,
        )
    axes.set(xlim=(2.8, 7.1), ylim=(-0.1, 1.1))
    axes.legend(loc="center right")
    return axes


def plot_line() -> None:
    """The straight line, leaving the range of a probability."""
    axes = plot_flowers("Label")
    axes.plot([2.8, 7.1], straight_line([2.8, 7.1]), color="k")
    axes.axhspan(1, 1.6, color=plots.GREY, alpha=0.15, linewidth=0)
    axes.axhspan(-0.6, 0, color=plots.GREY, alpha=0.15, linewidth=0)
    axes.set_ylim(-0.6, 1.6)


def plot_sigmoid() -> None:
    """The sigmoid, with its midpoint marked."""
    logits = np.linspace(-7, 7, 141)
    axes = plots.new_axes("Logit", "Probability", height=2.6)
    axes.plot(logits, sigmoid(logits), color="k")
    axes.plot([-7, 0, 0], [0.5, 0.5, 0], color=plots.GREY, linestyle=":")
    axes.set(xlim=(-7, 7), yticks=[0, 0.5, 1])


def plot_curve(weight: float, bias: float, title: str = "") -> Axes:
    """The hypothesis over the flowers."""
    axes = plot_flowers("Probability of virginica", title)
    lengths = np.linspace(2.8, 7.1, 216)
    axes.plot(lengths, hypothesis(lengths - CENTRE, weight, bias), color="k")
    return axes


def plot_weight(weight: float) -> None:
    """The hypothesis for one weight, with the bias at 0."""
    x, y = centred()
    cost = cross_entropy(hypothesis(x, weight, 0), y)
    plot_curve(weight, 0, f"Cost {cost:.3f}")


def plot_bias(bias: float) -> None:
    """The hypothesis for one bias, with the weight at 8."""
    x, y = centred()
    length = boundary(8, bias)
    percent = 100 * accuracy(hypothesis(x, 8, bias), y)
    title = f"Boundary at {length:.2f} cm, accuracy {percent:.0f}%"
    axes = plot_curve(8, bias, title)
    axes.axvline(length, color=plots.GREY, linestyle="--")


def plot_fit() -> None:
    """The best curve of the grid, and its decision boundary."""
    weight, bias = grid_search(*centred())
    length = boundary(weight, bias)
    axes = plot_curve(weight, bias, f"Decision boundary at {length:.2f} cm")
    axes.axvline(length, color=plots.GREY, linestyle="--")


def plot_costs() -> None:
    """Both costs against the weight, one above the other."""
    x, y = centred()
    weights = np.linspace(-12, 15, 109)
    _, panels = plt.subplots(
        2, figsize=(4.6, 4.4), sharex=True, layout="constrained"
    )
    measures = {"Cross-entropy": cross_entropy, "Squared error": squared_error}
    for axes, (name, measure) in zip(panels, measures.items(), strict=True):
        costs = [measure(hypothesis(x, w, 0), y) for w in weights]
        axes.plot(weights, costs, color="k")
        axes.set(ylabel=name, ylim=(0, None))
        axes.spines[["top", "right"]].set_visible(False)
    panels[-1].set_xlabel("Weight")
