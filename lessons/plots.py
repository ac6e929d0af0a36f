"""Plotting that the lessons share and that teaches nothing by itself."""

from collections.abc import Mapping, Sequence

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

# Okabe and Ito's colours, which colour-blind readers can tell apart.
BLUE, ORANGE, GREEN = "#0072B2", "#E69F00", "#009E73"
SKY, RED, PINK, GREY = "#56B4E9", "#D55E00", "#CC79A7", "#888888"

CLASS_COLOURS = {
    "setosa": BLUE,
    "versicolor": ORANGE,
    "virginica": GREEN,
    "benign": SKY,
    "malignant": RED,
    "cultivar 0": PINK,
    "cultivar 1": SKY,
    "cultivar 2": ORANGE,
}
CLASS_MARKERS = {
    "setosa": "o",
    "versicolor": "s",
    "virginica": "^",
    "benign": "o",
    "malignant": "X",
    "cultivar 0": "D",
    "cultivar 1": "P",
    "cultivar 2": "v",
}
LINE_COLOURS = (BLUE, RED, GREEN, PINK, ORANGE, GREY)
LINE_STYLES = ("-", "--", "-.", ":", "-", "--")


def new_axes(
    xlabel: str, ylabel: str, title: str = "", height: float = 3.2
) -> Axes:
    """Labelled axes on a figure narrow enough to be read on a phone."""
    _, axes = plt.subplots(figsize=(4.6, height), layout="constrained")
    axes.set(xlabel=xlabel, ylabel=ylabel, title=title)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def curves(
    series: Mapping[str, ArrayLike],
    xlabel: str,
    ylabel: str,
    title: str = "",
    x: ArrayLike | None = None,
) -> Axes:
    """One named line per series, against x or else against 1, 2, 3, ..."""
    axes = new_axes(xlabel, ylabel, title)
    for index, (name, values) in enumerate(series.items()):
        y = np.asarray(values)
        axes.plot(
            np.arange(1, len(y) + 1) if x is None else x,
            y,
            label=name,
            color=LINE_COLOURS[index],
            linestyle=LINE_STYLES[index],
        )
    if x is None:
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    if len(series) > 1:
        axes.legend()
    return axes


def confusion(
    counts: ArrayLike, classes: Sequence[str], title: str = ""
) -> Axes:
    """A confusion matrix: true classes in rows, predictions in columns."""
    table = np.asarray(counts)
    axes = new_axes("Predicted class", "True class", title, height=3.4)
    axes.imshow(table, cmap="Blues", vmin=0)
    axes.set_xticks(range(len(classes)), classes)
    axes.set_yticks(range(len(classes)), classes)
    for (row, column), count in np.ndenumerate(table):
        colour = "white" if count > table.max() * 0.6 else "black"
        axes.text(
            column, row, str(count), color=colour, ha="center", va="center"
        )
    return axes


def cultivars(axes: Axes, points: np.ndarray, labels: np.ndarray) -> None:
    """Wines as points of shape (n, 2), marked by their cultivar."""
    for label in range(3):
        name = f"cultivar {label}"
        axes.scatter(
            points[labels == label, 0],
            points[labels == label, 1],
            s=18,
            color=CLASS_COLOURS[name],
            marker=CLASS_MARKERS[name],
            edgecolors="black",
            linewidths=0.4,
            label=name,
        )
    axes.figure.legend(
        loc="outside upper right", ncols=3, handletextpad=0, columnspacing=1
    )
