"""Slopes, gradient descent and the learning rate; then a tape."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import tensorflow as tf
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from lessons import plots
from lessons.probability import (
    centred,
    cross_entropy,
    hypothesis,
    library_fit,
)


def square_slope(w: float, h: float) -> float:
    """The slope of w * w, measured from w - h to w + h.

    >>> square_slope(-1, h=0.5)
    -2.0
    """
    rise = (w + h) ** 2 - (w - h) ** 2
    return rise / (2 * h)


def cost(theta: ArrayLike, x: np.ndarray, y: np.ndarray) -> float:
    """The cross-entropy of the model theta = (weight, bias).

    >>> x, y = centred()
    >>> round(cost([0, 0], x, y), 3)
    0.693
    """
    weight, bias = np.asarray(theta)
    return cross_entropy(hypothesis(x, weight, bias), y)


def finite_differences(
    theta: ArrayLike, x: np.ndarray, y: np.ndarray, h: float = 1e-5
) -> np.ndarray:
    """The gradient, measured by nudging each parameter both ways.

    >>> finite_differences([0, 0], np.array([2]), np.array([1]))
    array([-1. , -0.5])
    """
    theta = np.asarray(theta)
    slopes = []
    for nudge in np.array([[h, 0], [0, h]]):
        ahead = cost(theta + nudge, x, y)
        behind = cost(theta - nudge, x, y)
        slopes.append((ahead - behind) / (2 * h))
    return np.array(slopes)


def gradient(theta: ArrayLike, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The gradient, from the formula worked out by hand.

    >>> gradient([0, 0], np.array([3]), np.array([0]))
    array([1.5, 0.5])
    """
    weight, bias = np.asarray(theta)
    errors = hypothesis(x, weight, bias) - y
    return np.array([np.mean(errors * x), np.mean(errors)])


def slope_of_square(value: float) -> float:
    """The slope of w * w where w has this value.

    >>> slope_of_square(-1.0)
    -2.0
    """
    w = tf.Variable(float(value))
    with tf.GradientTape() as tape:
        square = w * w  # recorded on the tape
    return float(tape.gradient(square, w))


def tape_gradient(
    theta: tf.Variable, x: np.ndarray, y: np.ndarray
) -> tf.Tensor:
    """The gradient, by automatic differentiation.

    >>> theta = tf.Variable([0.0, 0.0])
    >>> tape_gradient(theta, np.array([2]), np.array([1])).numpy()
    array([-1. , -0.5], dtype=float32)
    """
    features = tf.cast(x, tf.float32)
    labels = tf.cast(y, tf.float32)
    with tf.GradientTape() as tape:
        logits = theta[0] * features + theta[1]
        losses = tf.nn.sigmoid_cross_entropy_with_logits(labels, logits)
        mean_loss = tf.reduce_mean(losses)
    return tape.gradient(mean_loss, theta)


def descend(
    x: np.ndarray, y: np.ndarray, learning_rate: float, steps: int
) -> np.ndarray:
    """Every theta on the way from (0, 0): shape (steps + 1, 2).

    >>> descend(np.array([2]), np.array([1]), 1, steps=1)
    array([[0. , 0. ],
           [1. , 0.5]])
    """
    theta = np.zeros(2)
    path = [theta]
    for _ in range(steps):
        theta = theta - learning_rate * gradient(theta, x, y)
        path.append(theta)
    return np.array(path)


def costs_along(path: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The cost at each point of a path.

    >>> path = np.array([[0, 0], [1, 0]])
    >>> costs_along(path, np.array([2]), np.array([1])).round(2)
    array([0.69, 0.13])
    """
    return np.array([cost(theta, x, y) for theta in path])


# Exercises


def steepness(slopes: np.ndarray) -> float:
    """The length of a gradient with any number of slopes.

    >>> steepness(np.array([3.0, -4.0]))
    5.0
    >>> steepness(np.array([-1.0, 2.0, -2.0]))
    3.0
    >>> steepness(np.array([0.0, 0.0]))
    0.0
    """
    return float(np.sqrt(np.sum(slopes**2)))


def sigmoid_slope(logit: float) -> float:
    """The slope of tf.sigmoid at a logit, found with a tape.

    >>> sigmoid_slope(0.0)
    0.25
    >>> round(float(sigmoid_slope(5.0)), 4)
    0.0066
    >>> round(float(sigmoid_slope(-1.0)), 4)
    0.1966
    """
    z = tf.Variable(float(logit))
    with tf.GradientTape() as tape:
        p = tf.sigmoid(z)
    return float(tape.gradient(p, z))


def careful_descent(
    x: np.ndarray, y: np.ndarray, learning_rate: float, steps: int
) -> np.ndarray:
    """Every theta on a way from (0, 0) that never goes uphill.

    While a step would raise the cost, halve the rate. Later
    steps keep the smaller rate. The shape is (steps + 1, 2).

    >>> x, y = np.array([-1, 0, 1, 3]), np.array([0, 1, 0, 1])
    >>> careful_descent(x, y, learning_rate=1, steps=1)
    array([[0.   , 0.   ],
           [0.375, 0.   ]])
    >>> careful_descent(x, y, learning_rate=10, steps=1)
    array([[0.    , 0.    ],
           [0.9375, 0.    ]])
    >>> path = careful_descent(x, y, learning_rate=10, steps=3)
    >>> np.round(path[-1], 2)
    array([ 0.76, -0.4 ])
    """
    theta = np.zeros(2)
    path = [theta]
    for _ in range(steps):
        slopes, now = gradient(theta, x, y), cost(theta, x, y)
        while cost(theta - learning_rate * slopes, x, y) > now:
            learning_rate /= 2
        theta = theta - learning_rate * slopes
        path.append(theta)
    return np.array(path)


# Tables and figures


def three_ways(theta: list[float]) -> pd.DataFrame:
    """The gradient at theta by each of the three methods."""
    x, y = centred()
    rows = {
        "Finite differences": finite_differences(theta, x, y),
        "Formula by hand": gradient(theta, x, y),
        "Gradient tape": tape_gradient(tf.Variable(theta), x, y).numpy(),
    }
    headers = ["Weight's slope", "Bias's slope"]
    return pd.DataFrame(rows, index=headers).T.round(6)


def comparison() -> pd.DataFrame:
    """Where our descent and scikit-learn's method end."""
    path = descend(*centred(), 10, 1000)
    rows = {
        "NumPy, 100 steps": path[100],
        "NumPy, 1,000 steps": path[1000],
        "scikit-learn": library_fit(),
    }
    return pd.DataFrame(rows, index=["Weight", "Bias"]).T.round(3)


def plot_tangent(weight: float) -> None:
    """The cost against the weight, and its slope at one weight."""
    x, y = centred()
    height, slope = cost([weight, 0], x, y), gradient([weight, 0], x, y)[0]
    axes = plots.new_axes("Weight", "Cost", f"Slope {slope:.3f}")
    grid = np.linspace(-2, 20, 111)
    axes.plot(grid, [cost([w, 0], x, y) for w in grid], color="k")
    reach = np.array([-1, 1]) / np.hypot(0.35, 5 * slope)
    axes.plot(weight + reach, height + slope * reach, color=plots.RED)
    axes.plot(weight, height, "o", color=plots.RED)
    axes.set(xlim=(-2, 20), ylim=(0, 1.3))


def draw_surface(
    axes: Axes, weights: tuple[float, float], biases: tuple[float, float]
) -> None:
    """Contour lines of the cost, and a star at its minimum."""
    x, y = centred()
    w, b = np.meshgrid(np.linspace(*weights, 90), np.linspace(*biases, 90))
    logits = w[..., None] * x + b[..., None]
    heights = np.mean(np.logaddexp(0, logits) - y * logits, axis=-1)
    levels = [0.17, 0.18, 0.2, 0.25, 0.35, 0.5, 0.75, 1.1, 1.6, 2.3]
    axes.contour(
        w, b, heights, levels, colors=plots.GREY, linewidths=0.6, alpha=0.7
    )
    axes.plot(*library_fit(), "*", color="k", markersize=10, zorder=3)
    axes.set(xlabel="Weight", ylabel="Bias", xlim=weights, ylim=biases)
    axes.spines[["top", "right"]].set_visible(False)


def plot_arrows() -> None:
    """The direction of the gradient, at points all over the map."""
    x, y = centred()
    axes = plots.new_axes("Weight", "Bias")
    draw_surface(axes, (-1, 13), (-4.5, 4.5))
    points = np.array(
        [(w, b) for w in range(1, 13, 2) for b in (-3, -1, 1, 3)]
    )
    slopes = np.array([gradient(point, x, y) for point in points])
    arrows = slopes / np.linalg.norm(slopes, axis=1, keepdims=True)
    axes.quiver(*points.T, *arrows.T, color=plots.RED, scale=16)
    axes.set_aspect("equal")


def plot_path(path: np.ndarray) -> None:
    """A descent over the cost surface, with its first steps as dots."""
    axes = plots.new_axes("Weight", "Bias")
    draw_surface(axes, (-1, 13), (-2, 2.5))
    axes.plot(*path.T, color=plots.BLUE)
    axes.plot(*path[:20].T, "o", color=plots.BLUE, markersize=3)


def plot_descent(path: np.ndarray) -> None:
    """A path over the cost surface, above its cost at each step."""
    _, (above, below) = plt.subplots(
        2, figsize=(4.6, 5), height_ratios=(3, 2), layout="constrained"
    )
    draw_surface(above, (-1, 34), (-11, 11))
    above.plot(*path.T, "o-", color=plots.BLUE, markersize=3, linewidth=1)
    costs = costs_along(path, *centred())
    below.plot(costs, "o-", color=plots.BLUE, markersize=3)
    below.axhline(cost(library_fit(), *centred()), color="k", linestyle=":")
    below.set(xlabel="Step", ylabel="Cost", ylim=(0, 1.5))
    below.spines[["top", "right"]].set_visible(False)


def plot_rates(rates: list[float], steps: int) -> None:
    """The cost curves of several learning rates."""
    x, y = centred()
    series = {
        f"Learning rate {rate:g}": costs_along(
            descend(x, y, rate, steps), x, y
        )
        for rate in rates
    }
    axes = plots.curves(series, "Step", "Cost", x=np.arange(steps + 1))
    axes.set_ylim(0, 1.7)
