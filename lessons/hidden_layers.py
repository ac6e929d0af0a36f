"""Why hidden layers: data that no line separates, and a network that does."""

import functools
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from sklearn.datasets import make_circles
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from lessons import plots
from lessons.probability import accuracy, sigmoid


def circles(seed: int) -> tuple[np.ndarray, np.ndarray]:
    """200 points, labelled 0 (outer ring) or 1 (inner ring).

    >>> x, y = circles(seed=0)
    >>> x.shape, y.shape, int(y.sum())
    ((200, 2), (200,), 100)
    """
    return make_circles(200, noise=0.1, factor=0.5, random_state=seed)


def relu(sums: np.ndarray) -> np.ndarray:
    """Keep positive numbers, and turn the others into 0.

    >>> relu(np.array([-2, 0, 3]))
    array([0, 0, 3])
    """
    return np.maximum(sums, 0)


DIAMOND = {
    "w1": np.array(
        [
            [1, -1, 0, 0],
            [0, 0, 1, -1],
        ]
    ),
    "b1": np.array([0, 0, 0, 0]),
    "w2": np.array([-5, -5, -5, -5]),
    "b2": np.array([5]),
}


def forward(net: dict, x: np.ndarray) -> tuple:
    """The hidden layer's outputs, and the logits.

    >>> forward(DIAMOND, np.array([[2, -1]]))
    (array([[2, 0, 0, 1]]), array([-10]))
    """
    sums = x @ net["w1"] + net["b1"]  # (n, units)
    hidden = relu(sums)  # (n, units)
    logits = hidden @ net["w2"] + net["b2"]  # (n,)
    return hidden, logits


def predict(net: dict, x: np.ndarray) -> np.ndarray:
    """The probability of class 1, for each row of x.

    >>> predict(DIAMOND, np.array([[0, 0], [1, 0]])).round(2)
    array([0.99, 0.5 ])
    """
    _, logits = forward(net, x)
    return sigmoid(logits)


@functools.cache  # remembers results, to save time
def fit(
    units: int,
    steps: int = 200,
    seed: int = 0,
    activation: str = "relu",
) -> MLPClassifier:
    """A network that Adam has trained on the circles.

    >>> fit(units=16).score(*circles(seed=1)) > 0.95
    True
    """
    model = MLPClassifier(
        hidden_layer_sizes=[units],
        activation=activation,
        learning_rate_init=0.03,
        max_iter=steps,
        n_iter_no_change=steps,  # never stop early
        random_state=seed,
    )
    x, y = circles(seed=0)
    # Hide a warning that more steps could lower the cost.
    with warnings.catch_warnings(action="ignore"):
        return model.fit(x, y)


def parameters(model: MLPClassifier) -> dict:
    """A trained model's weights and biases, in our form.

    >>> net = parameters(fit(units=3, steps=1))
    >>> [array.shape for array in net.values()]
    [(2, 3), (3,), (3,), (1,)]
    """
    w1, w2 = model.coefs_
    b1, b2 = model.intercepts_
    return {"w1": w1, "b1": b1, "w2": w2[:, 0], "b2": b2}


# Exercises


def count_parameters(sizes: list[int]) -> int:
    """How many weights and biases a network has.

    sizes lists the number of inputs, then each layer's units.

    >>> count_parameters([2, 4, 1])
    17
    >>> count_parameters([4, 3])
    15
    >>> count_parameters([3, 5, 2, 1])
    35
    """
    total = 0
    for i in range(1, len(sizes)):
        total += (sizes[i - 1] + 1) * sizes[i]
    return total


def collapse(net: dict) -> tuple:
    """The one layer that equals net without its ReLU.

    Return the weights, of shape (inputs,), and the bias, of shape (1,).

    >>> net = {
    ...     "w1": np.array([[1, 2, 0], [0, -1, 3]]),
    ...     "b1": np.array([1, -1, 2]),
    ...     "w2": np.array([2, 1, -1]),
    ...     "b2": np.array([5]),
    ... }
    >>> weights, bias = collapse(net)
    >>> weights
    array([ 4, -4])
    >>> np.ravel(bias)
    array([4])
    """
    weights = net["w1"] @ net["w2"]
    bias = net["b1"] @ net["w2"] + net["b2"]
    return weights, bias


def xor_network() -> dict:
    """A network that says 1 when exactly one input is 1.

    Use the keys of DIAMOND. No probability may be exactly 0.5.

    >>> x = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
    >>> predict(xor_network(), x) > 0.5
    array([False,  True,  True, False])
    >>> predict(xor_network(), x) < 0.5
    array([ True, False, False,  True])
    """
    return {
        "w1": np.array([[1, -1], [-1, 1]]),
        "b1": np.array([0, 0]),
        "w2": np.array([10, 10]),
        "b2": np.array([-5]),
    }


# Tables and figures

WIDTHS = (1, 2, 3, 4, 8, 16)
STARTS = 6
REACH = 1.5
RINGS = (("Outer ring", plots.BLUE, "o"), ("Inner ring", plots.ORANGE, "^"))


def scores_of(units: int) -> np.ndarray:
    """The test accuracy from each random start."""
    x, y = circles(seed=1)
    models = [fit(units, seed=seed) for seed in range(STARTS)]
    return np.array([model.score(x, y) for model in models])


def best_start(units: int) -> MLPClassifier:
    """The model with the lowest training cost, of all the starts."""
    models = [fit(units, seed=seed) for seed in range(STARTS)]
    return min(models, key=lambda model: model.loss_)


def best_line(x: np.ndarray, y: np.ndarray) -> float:
    """The highest accuracy of any line, tried in 360 directions."""
    angles = np.radians(np.arange(360))
    along = x @ np.array([np.cos(angles), np.sin(angles)])
    return max((y == (along >= cut).T).mean(axis=1).max() for cut in along)


def is_closed(model: MLPClassifier) -> bool:
    """Whether the model says "outer ring" all round a huge circle."""
    angles = np.radians(np.arange(3600) / 10)
    far = 100 * np.column_stack([np.cos(angles), np.sin(angles)])
    return not model.predict(far).any()


def worked_pass(point: list[float]) -> pd.DataFrame:
    """What each hidden unit of DIAMOND makes of one point."""
    sums = np.array(point) @ DIAMOND["w1"] + DIAMOND["b1"]
    columns = {
        "Sum a": sums,
        "After ReLU, h": relu(sums),
        "Added to the logit": relu(sums) * DIAMOND["w2"] + 0.0,
    }
    return pd.DataFrame(columns, [f"Unit {j}" for j in range(1, 5)])


def draw_rings(axes: Axes, x: np.ndarray, y: np.ndarray) -> None:
    """The points of both classes, and a legend under them."""
    for label, (name, colour, marker) in enumerate(RINGS):
        axes.plot(*x[y == label].T, marker, color=colour, ms=3.5, label=name)
    axes.set_aspect("equal")
    axes.figure.legend(loc="outside lower center", ncols=2, frameon=False)


def plot_circles(seed: int) -> Axes:
    """The two rings on their plane."""
    axes = plots.new_axes("Feature x₁", "Feature x₂", height=4.2)
    draw_rings(axes, *circles(seed))
    axes.set(xlim=(-REACH, REACH), ylim=(-REACH, REACH))
    axes.set(xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    return axes


def plane() -> np.ndarray:
    """A grid of points that covers the figure: shape (81, 81, 2)."""
    side = np.linspace(-REACH, REACH, 81)
    return np.stack(np.meshgrid(side, side), axis=-1)


def plot_regions(logits: np.ndarray, score: float) -> Axes:
    """The test points, over the class that logits give the plane."""
    axes = plot_circles(seed=1)
    x1, x2 = plane().transpose(2, 0, 1)
    colours = [colour for _, colour, _ in RINGS]
    axes.contourf(x1, x2, logits, [-1e9, 0, 1e9], colors=colours, alpha=0.15)
    if logits.min() < 0 < logits.max():
        axes.contour(x1, x2, logits, [0], colors="k", linewidths=1.5)
    axes.set_title(f"Test accuracy {score:.1%}")
    return axes


def plot_line(model: LogisticRegression) -> None:
    """The decision boundary of logistic regression."""
    logits = plane() @ model.coef_[0] + model.intercept_
    plot_regions(logits, model.score(*circles(seed=1)))


def plot_network(net: dict, creases: bool = True) -> None:
    """A network's decision boundary, and where each unit switches on."""
    x, y = circles(seed=1)
    _, logits = forward(net, plane())
    axes = plot_regions(logits, accuracy(predict(net, x), y))
    if not creases:
        return
    for weights, bias in zip(net["w1"].T, net["b1"], strict=True):
        if weights @ weights > 1e-12:
            nearest = -bias * weights / (weights @ weights)
            along = nearest + np.array([-weights[1], weights[0]])
            axes.axline(nearest, along, color=plots.GREY, ls="--", lw=0.7)


def plot_units(units: int) -> None:
    """The best of several starts with so many hidden units."""
    plot_network(parameters(best_start(units)))


def plot_relu() -> None:
    """ReLU, with its two halves named."""
    sums = np.array([-3, 0, 3])
    axes = plots.new_axes("Sum a", "ReLU(a)", height=2.6)
    axes.plot(sums, relu(sums), color=plots.GREEN, linewidth=2.5)
    axes.text(-1.5, 0.25, "Off: gives 0", ha="center")
    axes.text(1.6, 2, "On: gives a", ha="right")
    axes.set_yticks(range(4))


def plot_folded() -> None:
    """The test points as the output unit of DIAMOND sees them."""
    x, y = circles(seed=1)
    hidden, _ = forward(DIAMOND, x)
    axes = plots.new_axes("h₁ + h₂", "h₃ + h₄", height=4)
    draw_rings(axes, hidden.reshape(-1, 2, 2).sum(axis=2), y)
    axes.plot([0, 1], [1, 0], color="k")
    axes.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])


def plot_starts() -> None:
    """The test accuracy of every start, for each number of units."""
    axes = plots.new_axes("Hidden units", "Test accuracy (%)")
    for place, units in enumerate(WIDTHS):
        spread = place + np.linspace(-0.25, 0.25, STARTS)
        axes.plot(spread, 100 * scores_of(units), "o", c=plots.GREEN, ms=4)
    axes.axhline(50, color=plots.GREY, linestyle=":")
    axes.set_xticks(range(len(WIDTHS)), [str(units) for units in WIDTHS])


def plot_diagram() -> None:
    """Two inputs, four hidden units and one output, joined by weights."""
    _, axes = plt.subplots(figsize=(4.6, 3.4), layout="constrained")
    layers = {
        "Inputs": {"$x_1$": 0.7, "$x_2$": -0.7},
        "Hidden layer\n(ReLU)": {f"$h_{j}$": 2.5 - j for j in range(1, 5)},
        "Output layer\n(sigmoid)": {"$p$": 0.0},
    }
    colours = (plots.GREY, plots.GREEN, plots.PINK)
    arrow = {"arrowstyle": "->", "color": plots.GREY}
    arrow_gap = {"shrinkA": 17, "shrinkB": 17}
    before: list[float] = []
    for column, (title, nodes) in enumerate(layers.items()):
        axes.text(column, 2.35, title, ha="center", va="center")
        for name, height in nodes.items():
            here = (column, height)
            axes.plot(*here, "o", ms=31, color=colours[column], alpha=0.35)
            axes.text(*here, name, ha="center", va="center", fontsize=13)
            for other in before:
                start = (column - 1, other)
                axes.annotate("", here, start, arrowprops=arrow | arrow_gap)
        before = list(nodes.values())
    axes.text(0.45, -1.75, "$W_1$", ha="center", fontsize=13)
    axes.text(1.55, -1.75, "$w_2$", ha="center", fontsize=13)
    axes.set(xlim=(-0.35, 2.4), ylim=(-2, 2.7))
    axes.axis("off")
