"""Mini-batches, momentum, RMSprop and Adam, each in a few lines."""

import functools
from dataclasses import dataclass

import keras
import numpy as np
import pandas as pd
import tensorflow as tf

from lessons import plots
from lessons.gradients import costs_along, draw_surface, gradient
from lessons.iris import Flowers, flowers, logit_cost, one_hot
from lessons.probability import centred, sigmoid

START = (1.0, 3.0)  # weight, bias


@dataclass
class SGD:
    """Step against the gradient g.

    >>> SGD(0.1).change(np.array([30.0]))
    array([-3.])
    """

    learning_rate: float

    def change(self, g: np.ndarray) -> np.ndarray:
        return -self.learning_rate * g


@dataclass
class Momentum:
    """Keep a share beta of the last change, and add the new one.

    >>> optimizer, g = Momentum(1, beta=0.5), np.array([-1.0])
    >>> [optimizer.change(g).item() for _ in range(3)]
    [1.0, 1.5, 1.75]
    """

    learning_rate: float
    beta: float = 0.9
    v: np.ndarray | float = 0.0

    def change(self, g: np.ndarray) -> np.ndarray:
        self.v = self.beta * self.v - self.learning_rate * g
        return self.v


@dataclass
class RMSprop:
    """Divide each slope by its own recent size.

    >>> RMSprop(1, rho=0.75).change(np.array([8.0])).round(2)
    array([-2.])
    """

    learning_rate: float
    rho: float = 0.9
    epsilon: float = 1e-7
    s: np.ndarray | float = 0.0

    def change(self, g: np.ndarray) -> np.ndarray:
        self.s = self.rho * self.s + (1 - self.rho) * g**2
        size = np.sqrt(self.s + self.epsilon)
        return -self.learning_rate * g / size


@dataclass
class Adam:
    """Divide the average slope by its recent size.

    >>> Adam(0.5).change(np.array([-8.0])).round(2)
    array([0.5])
    """

    learning_rate: float
    beta_1: float = 0.9
    beta_2: float = 0.999
    epsilon: float = 1e-7
    m: np.ndarray | float = 0.0
    s: np.ndarray | float = 0.0
    t: int = 0

    def change(self, g: np.ndarray) -> np.ndarray:
        self.t += 1
        b1, b2 = self.beta_1, self.beta_2
        self.m = b1 * self.m + (1 - b1) * g
        self.s = b2 * self.s + (1 - b2) * g**2
        c = np.sqrt(1 - b2**self.t) / (1 - b1**self.t)
        direction = self.m / (np.sqrt(self.s) + self.epsilon)
        return -self.learning_rate * c * direction


Optimizer = SGD | Momentum | RMSprop | Adam


def walk(optimizer: Optimizer, steps: int = 60) -> np.ndarray:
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
    starts = range(0, len(order), size)
    return [order[i : i + size] for i in starts]


def batch_walk(
    optimizer: Optimizer, size: int, epochs: int, shuffle: bool = True
) -> np.ndarray:
    """Like walk, but each step sees only one batch of flowers.

    The path holds the start and then ten steps per epoch:

    >>> len(batch_walk(SGD(1), size=10, epochs=2))
    21
    """
    x, y = centred()
    rng = np.random.default_rng(seed=0)
    path = [np.array(START)]
    for _ in range(epochs):
        order = rng.permutation(len(y)) if shuffle else np.arange(len(y))
        for rows in batches(order, size):
            g = gradient(path[-1], x[rows], y[rows])
            path.append(path[-1] + optimizer.change(g))
    return np.array(path)


def race() -> dict[str, np.ndarray]:
    """A dictionary: each optimizer's path, under its name."""
    return {
        "SGD": walk(SGD(1.0)),
        "Momentum": walk(Momentum(1.0)),
        "RMSprop": walk(RMSprop(0.3)),
        "Adam": walk(Adam(0.5)),
    }


def keras_walk(optimizer: keras.Optimizer) -> np.ndarray:
    """Like walk, but a Keras optimizer makes each change."""
    x, y = centred()
    theta = tf.Variable(START)
    path = [theta.numpy()]
    for _ in range(60):
        g = tf.constant(gradient(path[-1], x, y), tf.float32)
        optimizer.apply([g], [theta])
        path.append(theta.numpy())
    return np.array(path)


def iris_cost(optimizer: Optimizer, data: Flowers) -> float:
    """The one-vs-all model's training cost after 300 steps.

    At learning rate 0 it stays where it starts, at 3 ln 2:

    >>> round(iris_cost(SGD(0), flowers()), 3)
    2.079
    """
    y = one_hot(data.train_labels).numpy()  # (100, 3)
    ones = np.ones(len(y))
    x = np.column_stack([data.train_features, ones])  # (100, 5)
    theta = np.zeros((5, 3))  # the last row holds the biases
    for _ in range(300):
        g = x.T @ (sigmoid(x @ theta) - y) / len(y)
        theta = theta + optimizer.change(g)
    return float(logit_cost(y, tf.cast(x @ theta, tf.float32)))


# Exercises


def steps_per_epoch(rows: int, size: int) -> int:
    """Return the number of batches, a short last one included.

    >>> steps_per_epoch(100, size=10)
    10
    >>> steps_per_epoch(100, size=32)
    4
    >>> steps_per_epoch(5, size=32)
    1
    """
    return (rows + size - 1) // size


def corrected_average(
    values: list[float],
    beta: float,
) -> list[float]:
    """Return Adam's m after each value, with its correction.

    Start from m = 0. After value number t = 1, 2, ..., report
    m / (1 - beta**t).

    >>> np.round(corrected_average([4, 4, 4], beta=0.9), 2)
    array([4., 4., 4.])
    >>> np.round(corrected_average([7, 0, 5], beta=0.75), 2)
    array([7.  , 3.  , 3.86])
    """
    m, averages = 0.0, []
    for t, value in enumerate(values, start=1):
        m = beta * m + (1 - beta) * value
        averages.append(m / (1 - beta**t))
    return averages


def nesterov_changes(
    slopes: list[float],
    rate: float,
    beta: float,
) -> list[float]:
    """Return the change of one parameter for each slope g.

    Start from v = 0. Update v as Momentum does; the change is
    then beta * v - rate * g, with the new v.

    >>> np.round(nesterov_changes([-1, -1], 1, beta=0.5), 2)
    array([1.5 , 1.75])
    >>> np.round(nesterov_changes([5, 0, -5], 2, beta=0.8), 2)
    array([-18.  ,  -6.4 ,  12.88])
    """
    v, changes = 0.0, []
    for g in slopes:
        v = beta * v - rate * g
        changes.append(beta * v - rate * g)
    return changes


# Tables and measurements

RATES = (0.01, 0.03, 0.1, 0.3, 1, 3, 10)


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
    return pd.DataFrame({"Largest gap to Keras": gaps})


def rate_costs(data: Flowers) -> pd.DataFrame:
    """The final cost for each learning rate (row) and optimizer."""
    with np.errstate(over="ignore"):  # the largest rates give huge logits
        columns = {
            kind.__name__: [iris_cost(kind(rate), data) for rate in RATES]
            for kind in (SGD, Momentum, RMSprop, Adam)
        }
    return pd.DataFrame(columns, index=RATES)


def rate_table(costs: pd.DataFrame) -> pd.DataFrame:
    """The costs as they are printed, above the lowest of each column.

    >>> costs = pd.DataFrame({"SGD": [0.5, 2.0]}, index=[1, 10])
    >>> rate_table(costs)["SGD"].to_dict()
    {'η = 1': '0.50', 'η = 10': '2.00', 'Lowest cost': '0.50'}
    """
    table = costs.rename(index="η = {:g}".format)
    table.loc["Lowest cost"] = costs.min()
    return table.map("{:.2f}".format)


@functools.cache
def shuffle_costs() -> np.ndarray:
    """The costs of ten splits: shape (10, rates, optimizers)."""
    return np.array([rate_costs(flowers(seed)) for seed in range(10)])


def adams_lead(tuned: bool) -> np.ndarray:
    """SGD's cost less Adam's in each split: at their best, or at 0.01."""
    costs = shuffle_costs().min(axis=1) if tuned else shuffle_costs()[:, 0]
    return costs[:, 0] - costs[:, 3]


def path_costs(path: np.ndarray) -> np.ndarray:
    """The cost of all the flowers, at each point of a path."""
    return costs_along(path, *centred())


def tuned_cost(size: int) -> float:
    """The cost after ten epochs, at the best of the rates 1, 3 and 10."""
    paths = [batch_walk(SGD(rate), size, 10) for rate in (1, 3, 10)]
    return min(path_costs(path[-1:])[0] for path in paths)


def forgiving_rates() -> np.ndarray:
    """Each optimizer's mean number of rates within 0.05 of the best cost."""
    costs = shuffle_costs()
    best = costs.min(axis=(1, 2), keepdims=True)
    return (costs < best + 0.05).sum(axis=1).mean(axis=0)


def momentum_changes(slopes: list[float]) -> np.ndarray:
    """What Momentum(1) makes of these slopes, one after another.

    >>> momentum_changes([-1, -1])
    array([1. , 1.9])
    """
    optimizer = Momentum(1)
    return np.array([optimizer.change(np.array(g)) for g in slopes])


# Figures


def plot_paths(paths: dict[str, np.ndarray], step: int = -1) -> None:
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


def plot_rates() -> None:
    """The final cost against the learning rate: medians of ten splits."""
    medians = np.median(shuffle_costs(), axis=0).T
    names = ["SGD", "Momentum", "RMSprop", "Adam"]
    series = dict(zip(names, medians, strict=True))
    axes = plots.curves(series, "Learning rate", "Final cost", x=RATES)
    axes.set(xscale="log", ylim=(0.4, 1.3))
    axes.set_xticks(RATES, [f"{rate:g}" for rate in RATES])
    axes.minorticks_off()
    axes.legend(loc="upper center")
