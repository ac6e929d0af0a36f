"""Fit a line through the origin to noisy points."""

import functools

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes


def points() -> tuple[np.ndarray, np.ndarray]:
    """Twenty points scattered around y = 2x."""
    x = np.linspace(0, 1, 20)
    return x, 2 * x + np.random.default_rng(0).normal(0, 0.2, x.size)


def cost(predicted: np.ndarray, actual: np.ndarray) -> float:
    """The mean squared error.

    >>> cost(np.array([1, 2]), np.array([1, 4]))
    2.0
    """
    return float(np.mean((predicted - actual) ** 2))


@functools.cache
def best_slope() -> float:
    """The slope with the lowest cost, found by trying many."""
    x, y = points()
    return float(min(np.linspace(0, 4, 401), key=lambda w: cost(w * x, y)))


def plot_line(slope: float) -> Axes:
    x, y = points()
    _, axes = plt.subplots(figsize=(4.6, 3.2), layout="constrained")
    axes.scatter(x, y, label="Points")
    axes.plot(x, slope * x, color="C1", label="Line")
    axes.set(xlabel="x", ylabel="y", ylim=(-0.5, 4))
    axes.set_title(f"The cost is {cost(slope * x, y):.2f}")
    axes.legend(loc="upper left")
    return axes


def absolute_cost(predicted: np.ndarray, actual: np.ndarray) -> float:
    """The mean absolute error.

    >>> absolute_cost(np.array([1, 2]), np.array([1, 4]))
    1.0
    """
    return float(np.mean(np.abs(predicted - actual)))
