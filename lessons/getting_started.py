"""A first function to copy, and the NumPy that the course needs."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from lessons import plots


def line(x: float, slope: float) -> float:
    """The height at x of a line through (0, 1).

    >>> line(2, slope=3)
    7
    >>> line(0, slope=-1)
    1
    """
    return slope * x + 1


# Exercises


def count_long(lengths: np.ndarray, limit: float) -> int:
    """How many of the lengths are greater than the limit.

    >>> count_long(np.array([1.5, 4.5, 6.0]), limit=4)
    2
    >>> count_long(np.array([5, 3, 7, 5]), limit=5)
    1
    """
    return int((lengths > limit).sum())


def row_shares(table: np.ndarray) -> np.ndarray:
    """Each number, divided by the sum of its own row.

    >>> row_shares(np.array([[1, 3], [5, 5], [4, 1]]))
    array([[0.25, 0.75],
           [0.5 , 0.5 ],
           [0.8 , 0.2 ]])
    >>> row_shares(np.array([[1, 2, 7]]))
    array([[0.1, 0.2, 0.7]])
    """
    return table / table.sum(axis=1, keepdims=True)


# Figures


def plot_slope(slope: float) -> None:
    """The line for one slope, with its point at x = 2."""
    height = line(2, slope)
    axes = plots.new_axes("x", "Height of the line", height=2.6)
    axes.plot([-1, 3], [line(-1, slope), line(3, slope)], color="k")
    axes.plot(2, height, "o", color=plots.RED)
    axes.set(xlim=(-1, 3), ylim=(-9, 11), xticks=range(-1, 4))
    axes.set_title(f"At x = 2 the height is {height}")
    axes.grid(alpha=0.3)


def squared_paper(columns: float, rows: float) -> Axes:
    """Bare axes, measured in cells from the top left."""
    size = (0.48 * columns, 0.4 * rows)
    _, axes = plt.subplots(figsize=size, layout="constrained")
    axes.set(xlim=(-0.1, columns + 0.1), ylim=(rows + 0.1, -0.1))
    axes.set_axis_off()
    return axes


def draw_cells(
    axes: Axes, table: np.ndarray, left: float, top: float, colour: str
) -> None:
    """A table of numbers, as tinted cells."""
    for (row, column), number in np.ndenumerate(np.atleast_2d(table)):
        x, y = left + column, top + row
        axes.add_patch(
            Rectangle((x, y), 1, 1, facecolor=(colour, 0.25), edgecolor=colour)
        )
        write(axes, f"{number:g}", x + 0.5, y + 0.5)


def write(axes: Axes, text: str, x: float, y: float) -> None:
    """Text that is centred on a point."""
    axes.text(x, y, text, ha="center", va="center")


def plot_sums(table: np.ndarray) -> None:
    """The sums of a 3 × 2 table along each axis."""
    axes = squared_paper(8, 6)
    for left, axis in [(0, 0), (4, 1)]:
        draw_cells(axes, table, left, 1, plots.BLUE)
        write(axes, f"axis={axis}", left + 1, 0.4)
    for column in range(2):
        write(axes, "↓", column + 0.5, 4.5)
    for row in range(3):
        write(axes, "→", 6.5, row + 1.5)
    draw_cells(axes, table.sum(axis=0), 0, 5, plots.ORANGE)
    draw_cells(axes, table.sum(axis=1, keepdims=True), 7, 1, plots.ORANGE)


def plot_broadcast(table: np.ndarray, row: np.ndarray) -> None:
    """One row, repeated and subtracted from a 3 × 2 table."""
    axes = squared_paper(8, 4)
    draw_cells(axes, table, 0, 1, plots.BLUE)
    draw_cells(axes, np.array([row, row]), 3, 2, plots.GREY)
    draw_cells(axes, row, 3, 1, plots.BLUE)
    draw_cells(axes, table - row, 6, 1, plots.ORANGE)
    for x, shape in [(1, table.shape), (4, row.shape), (7, table.shape)]:
        write(axes, str(shape), x, 0.4)
    write(axes, "−", 2.5, 2.5)
    write(axes, "=", 5.5, 2.5)


def plot_product(table: np.ndarray, weights: np.ndarray) -> None:
    """The weighted sum of each row of a 3 × 2 table, written out."""
    axes = squared_paper(8, 3)
    draw_cells(axes, table, 0, 0, plots.BLUE)
    for row, (a, b) in enumerate(table):
        terms = f"{a:g} × {weights[0]} + {b:g} × {weights[1]}"
        write(axes, f"→   {terms}   =", 4.5, row + 0.5)
    draw_cells(axes, (table @ weights).reshape(-1, 1), 7, 0, plots.ORANGE)
