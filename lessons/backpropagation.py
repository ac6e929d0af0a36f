"""Backpropagation by hand: one small graph, then a network in NumPy."""

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import tensorflow as tf

from lessons import plots
from lessons.hidden_layers import circles, forward, plot_network, predict
from lessons.probability import accuracy, sigmoid


def tiny_forward(w1: float) -> tuple:
    """The values a, h, z and the loss of the tiny network.

    >>> np.round(tiny_forward(w1=1), 3)
    array([2.   , 2.   , 0.   , 0.693])
    """
    x, b1, w2, b2 = 3, -1, 4, -8
    a = w1 * x + b1
    h = max(a, 0)
    z = w2 * h + b2
    loss = -np.log(sigmoid(z))  # the label is 1
    return a, h, z, loss


def tiny_backward(w1: float) -> dict:
    """The slope of the loss along each parameter.

    >>> np.array(list(tiny_backward(w1=1).values()))
    array([-6. , -2. , -1. , -0.5])
    """
    x, y, w2 = 3, 1, 4
    a, h, z, _ = tiny_forward(w1)
    d_z = float(sigmoid(z)) - y
    d_h = d_z * w2
    d_a = d_h if a > 0 else 0.0
    return {"w1": d_a * x, "b1": d_a, "w2": d_z * h, "b2": d_z}


def new_network(units: int, seed: int = 0) -> dict:
    """Random weights and zero biases, for two features.

    >>> [array.shape for array in new_network(3).values()]
    [(2, 3), (3,), (3,), (1,)]
    """
    rng = np.random.default_rng(seed)
    return {
        "w1": rng.normal(size=(2, units)) / np.sqrt(2),
        "b1": np.zeros(units),
        "w2": rng.normal(size=units) / np.sqrt(units),
        "b2": np.zeros(1),
    }


PAIR = {
    "w1": np.array([[1.0, -3.0]]),
    "b1": np.array([-1.0, 8.0]),
    "w2": np.array([4.0, 2.0]),
    "b2": np.array([-8.0]),
}


def cost(net: dict, x: np.ndarray, y: np.ndarray) -> float:
    """The mean cross-entropy, computed from the logits.

    >>> round(cost(PAIR, np.array([[3]]), np.array([1])), 3)
    0.693
    """
    _, logits = forward(net, x)
    return float(np.mean(np.logaddexp(0, logits) - y * logits))


def backward(net: dict, x: np.ndarray, y: np.ndarray) -> dict:
    """The gradient of the cost, in the same form as net.

    >>> slopes = backward(PAIR, np.array([[3]]), np.array([1]))
    >>> slopes["w1"], slopes["w2"]
    (array([[-6.,  0.]]), array([-1.,  0.]))
    """
    hidden, logits = forward(net, x)
    d_logits = (sigmoid(logits) - y) / len(y)  # (n,)
    d_hidden = np.outer(d_logits, net["w2"])  # (n, units)
    d_sums = d_hidden * (hidden > 0)  # (n, units)
    return {
        "w1": x.T @ d_sums,
        "b1": d_sums.sum(axis=0),
        "w2": hidden.T @ d_logits,
        "b2": d_logits.sum(keepdims=True),
    }


def nudged_slopes(net: dict, x: np.ndarray, y: np.ndarray) -> dict:
    """The gradient, measured by finite differences.

    >>> x, y = np.array([[3]]), np.array([1])
    >>> nudged_slopes(PAIR, x, y)["w1"].round(3)
    array([[-6.,  0.]])
    """
    slopes = {}
    for name, array in net.items():
        slopes[name] = np.zeros(array.shape)
        for index in np.ndindex(array.shape):
            nudge = np.zeros(array.shape)
            nudge[index] = 1e-6
            above = cost(net | {name: array + nudge}, x, y)
            below = cost(net | {name: array - nudge}, x, y)
            slopes[name][index] = (above - below) / 2e-6
    return slopes


def tape_slopes(net: dict, x: np.ndarray, y: np.ndarray) -> dict:
    """The gradient, by TensorFlow's backpropagation.

    >>> tape_slopes(new_network(3), *circles(seed=0))["w1"].shape
    TensorShape([2, 3])
    """
    v = {name: tf.Variable(net[name]) for name in net}
    with tf.GradientTape() as tape:
        hidden = tf.nn.relu(x @ v["w1"] + v["b1"])
        logits = tf.linalg.matvec(hidden, v["w2"]) + v["b2"]
        losses = tf.nn.softplus(logits) - y * logits
        mean_loss = tf.reduce_mean(losses)
    return tape.gradient(mean_loss, v)


def train(net: dict, x: np.ndarray, y: np.ndarray) -> list:
    """Change net by gradient descent; return each step's cost.

    >>> costs = train(new_network(16), *circles(seed=0))
    >>> len(costs), costs[-1] < 0.1
    (500, True)
    """
    learning_rate = 0.5
    costs = []
    for _ in range(500):
        slopes = backward(net, x, y)
        for name in net:
            net[name] = net[name] - learning_rate * slopes[name]
        costs.append(cost(net, x, y))
    return costs


def flat_network(units: int, weight: float) -> dict:
    """A network whose weights all start at one value.

    >>> flat_network(units=3, weight=0.5)["w2"]
    array([0.5, 0.5, 0.5])
    """
    net = new_network(units)
    net["w1"][:] = weight  # fills the whole array
    net["w2"][:] = weight
    return net


# Exercises


def leaky_backward(d_hidden: np.ndarray, sums: np.ndarray) -> np.ndarray:
    """Pass slopes back through a leaky ReLU.

    Its local slope is 1 where the sum is above 0, and 0.1 elsewhere.

    >>> d_hidden = np.array([[2.0, -3.0, 5.0], [-4.0, 6.0, 1.0]])
    >>> sums = np.array([[-1.0, 7.0, 0.0], [-2.0, 0.5, 3.0]])
    >>> leaky_backward(d_hidden, sums)
    array([[ 0.2, -3. ,  0.5],
           [-0.4,  6. ,  1. ]])
    """
    return d_hidden * np.where(sums > 0, 1, 0.1)


def input_slopes(net: dict, x: np.ndarray) -> np.ndarray:
    """The slope of each row's logit along each of its features.

    The result has the shape of x.

    >>> net = {
    ...     "w1": np.array([[1, 2, -1], [3, -1, 1]]),
    ...     "b1": np.array([0, -3, 1]),
    ...     "w2": np.array([2, -3, 5]),
    ...     "b2": np.array([1]),
    ... }
    >>> input_slopes(net, np.array([[3, 1], [1, 1], [1, -2]]))
    array([[-4,  9],
           [-3, 11],
           [-6,  3]])
    """
    hidden, _ = forward(net, x)
    d_sums = net["w2"] * (hidden > 0)
    return d_sums @ net["w1"].T


def deep_backward(weights: list, x: np.ndarray, y: np.ndarray) -> list:
    """The gradient of the cost for each matrix in weights.

    There are no biases. ReLU follows every matrix but the last, whose one
    column gives the logits. y has shape (n, 1).

    >>> weights = [
    ...     np.array([[1.0, -1.0]]),
    ...     np.array([[2.0, -1.0], [1.0, 3.0]]),
    ...     np.array([[1.0], [-1.0]]),
    ... ]
    >>> x, y = np.array([[1.0], [-0.5]]), np.array([[0], [1]])
    >>> first, second, third = deep_backward(weights, x, y)
    >>> np.round(first, 2)
    array([[ 0.88, -0.37]])
    >>> np.round(second, 2)
    array([[ 0.44,  0.  ],
           [-0.18,  0.18]])
    >>> np.round(third, 2)
    array([[ 0.7 ],
           [-0.55]])
    """
    inputs = [x]
    for matrix in weights[:-1]:
        inputs.append(np.maximum(inputs[-1] @ matrix, 0))
    d_sums = (sigmoid(inputs[-1] @ weights[-1]) - y) / len(y)
    slopes: list[np.ndarray] = []
    for i in range(len(weights) - 1, -1, -1):  # last layer first
        slopes.insert(0, inputs[i].T @ d_sums)
        d_sums = (d_sums @ weights[i].T) * (inputs[i] > 0)
    return slopes


# Tables and figures


def gaps(net: dict, x: np.ndarray, y: np.ndarray) -> pd.DataFrame:
    """How far each other method is from backward, at worst."""
    ours = backward(net, x, y)
    others = {
        "Gap to finite differences": nudged_slopes(net, x, y),
        "Gap to the tape": tape_slopes(net, x, y),
    }
    columns = {
        title: [
            np.abs(ours[name] - np.array(other[name])).max() for name in net
        ]
        for title, other in others.items()
    }
    return pd.DataFrame(columns, index=list(net))


def gap_table(net: dict, x: np.ndarray, y: np.ndarray) -> pd.DataFrame:
    """The gaps, each to one digit."""
    return gaps(net, x, y).map("{:.0e}".format)


def ungated_slopes(net: dict, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """A mistake: the slopes of w1, with ReLU forgotten."""
    return x.T @ np.outer((predict(net, x) - y) / len(y), net["w2"])


def score(net: dict) -> float:
    """The accuracy on the test points."""
    x, y = circles(seed=1)
    return accuracy(predict(net, x), y)


def scores_by_seed(seeds: int) -> list[float]:
    """The test accuracy of sixteen units, from each random start."""
    nets = [new_network(16, seed) for seed in range(seeds)]
    for net in nets:
        train(net, *circles(seed=0))
    return [score(net) for net in nets]


def chain_slope(layers: int, weight: float) -> float:
    """The first weight's slope in a chain of one-unit layers."""
    chain = [np.array([[weight]])] * layers
    return deep_backward(chain, np.array([[1]]), np.array([[0]]))[0].item()


def number(value: float) -> str:
    """At most two decimals, with a real minus sign."""
    return f"{round(value, 2) + 0:g}".replace("-", "−")


def plot_graph(w1: float, slopes: bool = True) -> None:
    """The tiny network's values going down, or its slopes coming up."""
    a, h, z, loss = tiny_forward(w1)
    d = tiny_backward(w1)
    # Each node's place, value, and the slope of the loss along it.
    nodes = {
        "w₁": ((-1, 4), w1, d["w1"]),
        "x": ((0, 4), 3, d["b1"] * w1),
        "b₁": ((1, 4), -1, d["b1"]),
        "a": ((0, 3), a, d["b1"]),
        "w₂": ((-1, 2), 4, d["w2"]),
        "h": ((0, 2), h, d["b2"] * 4),
        "b₂": ((1, 2), -8, d["b2"]),
        "z": ((0, 1), z, d["b2"]),
        "ℓ": ((0, 0), loss, 1),
    }
    edges = [
        ("w₁", "a", 3),
        ("x", "a", w1),
        ("b₁", "a", 1),
        ("a", "h", int(a > 0)),
        ("w₂", "z", h),
        ("h", "z", 4),
        ("b₂", "z", 1),
        ("z", "ℓ", d["b2"]),
    ]
    size = (4.6, 5 if slopes else 3.8)
    _, axes = plt.subplots(figsize=size, layout="constrained")
    axes.set(xlim=(-1.45, 1.45), ylim=(-0.35, 4.35))
    axes.axis("off")
    half = 0.25
    for name, ((across, up), value, slope) in nodes.items():
        colour = plots.GREEN if across else plots.GREY
        sides = (across - 0.36, across + 0.36)
        axes.fill_between(sides, up - half, up + half, color=colour, alpha=0.2)
        lines = [f"{name} = {number(value)}"]
        lines += [f"Slope {number(slope)}"] if slopes else []
        for line, text in enumerate(lines):
            height = up + (0.11 - 0.22 * line) * slopes
            weight = "bold" if line else "normal"
            axes.text(
                across, height, text, ha="center", va="center", weight=weight
            )
    arrow = {"arrowstyle": "<-", "color": plots.RED}
    if not slopes:
        arrow = {"arrowstyle": "->", "color": plots.GREY}
        axes.text(0.42, 2.9, "w₁ × x + b₁")
        axes.text(0.06, 2.43, "ReLU(a)")
        axes.text(0.42, 0.9, "w₂ × h + b₂")
        axes.text(0.42, -0.1, "−ln σ(z)")
    for source, target, local in edges:
        (across, up), (_, down) = nodes[source][0], nodes[target][0]
        start, end = (across, up - half), (0.36 * across, down + half)
        axes.annotate("", end, start, arrowprops=arrow)
        if slopes:
            place = 0.78 * across if across else 0.05
            side = "right" if across < 0 else "left"
            axes.text(place, up - 0.58, f"× {number(local)}", ha=side)


def plot_check(net: dict, x: np.ndarray, y: np.ndarray) -> None:
    """The slopes of w1 against measured ones, with and without a bug."""
    measured = nudged_slopes(net, x, y)["w1"].ravel()
    ungated = ungated_slopes(net, x, y)
    axes = plots.new_axes("Slope by finite differences", "Slope by our code")
    axes.axline((0, 0), slope=1, color=plots.GREY, linewidth=0.8)
    ours = backward(net, x, y)["w1"].ravel()
    axes.plot(measured, ours, "o", c=plots.BLUE, ms=4, label="Correct code")
    axes.plot(
        measured, ungated.ravel(), "x", c=plots.RED, label="ReLU forgotten"
    )
    axes.locator_params(nbins=5)
    axes.legend()


def plot_boundary(net: dict) -> None:
    """The decision boundary of a trained network."""
    plot_network(net, creases=False)


def plot_beginnings(zero: list, equal: list, random: list) -> None:
    """The cost curves from three kinds of initial weights."""
    series = {"Random weights": random, "All zero": zero, "All equal": equal}
    plots.curves(series, "Step", "Cost").set_ylim(0, 1)
