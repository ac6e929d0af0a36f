"""Mini-batches, momentum, RMSprop and Adam, each in a few lines."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass

import keras
import numpy as np
import pandas as pd
import tensorflow as tf

from lessons import plots
from lessons.gradients import costs_along, draw_surface, gradient
from lessons.iris import flowers, logit_cost, one_hot
from lessons.probability import centred, sigmoid

START = (1.0, 3.0)  # weight, bias


@dataclass
class SGD:
    """Step against the gradient g.

    >>> SGD(0.5).change(np.array([2.0, -4.0]))
    array([-1.,  2.])
    """

    learning_rate: float

    def change(self, g: np.ndarray) -> np.ndarray:
        return -self.learning_rate * g


def walk(optimizer: SGD, steps: int = 60) -> np.ndarray:
    """Every theta on the way from START: shape (steps + 1, 2).

    >>> walk(SGD(1), steps=1).round(2).tolist()
    [[1.0, 3.0], [1.29, 2.56]]
    """
    x, y = centred()
    path = [np.array(START)]
    for _ in range(steps):
        g = gradient(path[-1], x, y)
        path.append(path[-1] + optimizer.change(g))
    return np.array(path)


def batches(order: np.ndarray, size: int) -> list[np.ndarray]:
    """Cut row numbers into batches; the last may be short.

    >>> batches(np.array([3, 0, 4, 1, 2]), size=2)
    [array([3, 0]), array([4, 1]), array([2])]
    """
    return [order[i : i + size] for i in range(0, len(order), size)]


def batch_walk(
    optimizer: SGD, size: int, epochs: int, shuffle: bool = True
) -> np.ndarray:
    """Like walk, but each step sees only one batch of flowers.

    >>> len(batch_walk(SGD(1), size=10, epochs=2))  # START, 20 steps
    21
    """
    x, y = centred()
    random = np.random.default_rng(seed=0)
    path = [np.array(START)]
    for _ in range(epochs):
        order = random.permutation(len(y)) if shuffle else np.arange(len(y))
        for rows in batches(order, size):
            g = gradient(path[-1], x[rows], y[rows])
            path.append(path[-1] + optimizer.change(g))
    return np.array(path)


@dataclass
class Momentum(SGD):
    """Keep a share beta of the last change, and add the new one.

    >>> optimizer, g = Momentum(1, beta=0.5), np.array([-1.0])
    >>> [optimizer.change(g).item() for _ in range(3)]
    [1.0, 1.5, 1.75]
    """

    beta: float = 0.9
    v: np.ndarray | float = 0.0

    def change(self, g: np.ndarray) -> np.ndarray:
        self.v = self.beta * self.v - self.learning_rate * g
        return self.v


@dataclass
class RMSprop(SGD):
    """Divide each slope by its own recent size.

    >>> RMSprop(1).change(np.array([0.1, 100.0])).round(2)
    array([-3.16, -3.16])
    """

    rho: float = 0.9
    epsilon: float = 1e-7
    s: np.ndarray | float = 0.0

    def change(self, g: np.ndarray) -> np.ndarray:
        self.s = self.rho * self.s + (1 - self.rho) * g**2
        return -self.learning_rate * g / np.sqrt(self.s + self.epsilon)


@dataclass
class Adam(SGD):
    """Divide the average slope by its recent size.

    >>> Adam(1).change(np.array([0.1, 100.0])).round(2)
    array([-1., -1.])
    """

    beta_1: float = 0.9
    beta_2: float = 0.999
    epsilon: float = 1e-7
    m: np.ndarray | float = 0.0
    s: np.ndarray | float = 0.0
    t: int = 0

    def change(self, g: np.ndarray) -> np.ndarray:
        self.t += 1
        self.m = self.beta_1 * self.m + (1 - self.beta_1) * g
        self.s = self.beta_2 * self.s + (1 - self.beta_2) * g**2
        c = np.sqrt(1 - self.beta_2**self.t) / (1 - self.beta_1**self.t)
        direction = self.m / (np.sqrt(self.s) + self.epsilon)
        return -self.learning_rate * c * direction


def race() -> dict[str, np.ndarray]:
    """A path for each optimizer, from the same start."""
    return {
        "SGD": walk(SGD(1.0)),
        "Momentum": walk(Momentum(1.0)),
        "RMSprop": walk(RMSprop(0.3)),
        "Adam": walk(Adam(0.5)),
    }


def keras_walk(
    optimizer: keras.optimizers.Optimizer, steps: int = 60
) -> np.ndarray:
    """Like walk, but one of Keras's optimizers makes each change."""
    x, y = centred()
    theta = tf.Variable(START)
    path = [theta.numpy()]
    for _ in range(steps):
        g = tf.constant(gradient(path[-1], x, y), tf.float32)
        optimizer.apply_gradients([(g, theta)])
        path.append(theta.numpy())
    return np.array(path)


@functools.cache
def gaps_to_keras() -> pd.DataFrame:
    """How far each of our paths ever strays from Keras's."""
    theirs = {
        "SGD": keras.optimizers.SGD(1.0),
        "Momentum": keras.optimizers.SGD(1.0, momentum=0.9),
        "RMSprop": keras.optimizers.RMSprop(0.3),
        "Adam": keras.optimizers.Adam(0.5),
    }
    gaps = {
        name: np.abs(path - keras_walk(theirs[name])).max()
        for name, path in race().items()
    }
    return pd.DataFrame({"largest gap": gaps})


def iris_cost(optimizer: SGD, steps: int = 300) -> float:
    """The training cost of the three-species model after some steps.

    >>> round(iris_cost(SGD(1), steps=0), 3)  # 3 ln 2
    2.079
    """
    data = flowers()
    y = one_hot(data.train_labels).numpy()  # (100, 3)
    x = np.column_stack([data.train_features, np.ones(len(y))])  # (100, 5)
    theta = np.zeros((5, 3))  # the last row holds the biases
    for _ in range(steps):
        errors = sigmoid(x @ theta) - y
        theta = theta + optimizer.change(x.T @ errors / len(y))
    return float(logit_cost(y, tf.cast(x @ theta, tf.float32)))


def iris_table() -> pd.DataFrame:
    """The final cost for each optimizer and learning rate."""
    kinds = [SGD, Momentum, RMSprop, Adam]
    columns = {
        f"η = {rate}": {k.__name__: iris_cost(k(rate)) for k in kinds}
        for rate in [0.01, 0.1, 1]
    }
    return pd.DataFrame(columns).round(2)


# Exercises


def steps_per_epoch(rows: int, size: int) -> int:
    """How many batches one epoch has, a short last one included.

    >>> steps_per_epoch(100, size=10), steps_per_epoch(100, size=32)
    (10, 4)
    """
    return (rows + size - 1) // size


def corrected_average(values: list[float], beta: float) -> list[float]:
    """Adam's m after each value, divided by 1 - beta**t for t = 1, 2, ...

    >>> corrected_average([4, 4, 4], beta=0.5)
    [4.0, 4.0, 4.0]
    >>> corrected_average([0, 3], beta=0.5)
    [0.0, 2.0]
    """
    m, averages = 0.0, []
    for t, value in enumerate(values, start=1):
        m = beta * m + (1 - beta) * value
        averages.append(m / (1 - beta**t))
    return averages


def nesterov_walk(learning_rate: float, beta: float, steps: int) -> np.ndarray:
    """Like walk with Momentum, but each change looks one step ahead.

    Update v as before, then change theta by
    beta * v - learning_rate * g instead of by v.

    >>> theirs = keras.optimizers.SGD(1.0, momentum=0.9, nesterov=True)
    >>> path = nesterov_walk(1.0, beta=0.9, steps=5)
    >>> np.allclose(path, keras_walk(theirs, steps=5), atol=1e-4)
    True
    """
    x, y = centred()
    path, v = [np.array(START)], np.zeros(2)
    for _ in range(steps):
        g = gradient(path[-1], x, y)
        v = beta * v - learning_rate * g
        path.append(path[-1] + beta * v - learning_rate * g)
    return np.array(path)


# Figures


def plot_paths(paths: Mapping[str, np.ndarray], step: int = -1) -> None:
    """Paths over the cost surface, each ending in a dot at this step."""
    axes = plots.new_axes("Weight", "Bias", height=3.4)
    draw_surface(axes, (0, 16), (-3.5, 4.5))
    for index, (name, path) in enumerate(paths.items()):
        travelled = path if step < 0 else path[: step + 1]
        colour, style = plots.LINE_COLOURS[index], plots.LINE_STYLES[index]
        axes.plot(*travelled.T, color=colour, linestyle=style, label=name)
        axes.plot(*travelled[-1], "o", color=colour, zorder=4)
    if len(paths) > 1:
        axes.legend(loc="upper right", ncols=2)


def plot_batches() -> None:
    """Ten epochs on the full batch, and on batches of ten."""
    plot_paths(
        {
            "Full batch": batch_walk(SGD(1), size=100, epochs=10),
            "Batches of 10": batch_walk(SGD(1), size=10, epochs=10),
        }
    )


def plot_shuffling() -> None:
    """The bias at each step, with and without shuffling."""
    series = {
        "Shuffled": batch_walk(SGD(3), 5, 6)[:, 1],
        "Sorted by species": batch_walk(SGD(3), 5, 6, shuffle=False)[:, 1],
    }
    axes = plots.curves(series, "Step", "Bias", x=np.arange(121))
    axes.set_ylim(-2.6, 3.6)
    axes.legend(loc="upper right", ncols=2)


def plot_costs(paths: Mapping[str, np.ndarray]) -> None:
    """The cost along each path, enlarged near the minimum."""
    series = {name: costs_along(path) for name, path in paths.items()}
    steps = np.arange(len(series["SGD"]))
    plots.curves(series, "Step", "Cost", x=steps).set_ylim(0.15, 0.5)
