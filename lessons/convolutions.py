"""Convolutions: reading a digit wherever it stands."""

import keras
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from keras import layers

from lessons import plots
from lessons.digits import Digits, load, read, split


def digit_sets() -> list[Digits]:
    """The training and test sets of the digits project.

    >>> [len(part.labels) for part in digit_sets()]
    [1077, 360]
    """
    order = np.random.default_rng(0).permutation(1797)
    training, _, test = split(load(), order)
    return [training, test]


def place(pixels: np.ndarray, top: int, left: int) -> np.ndarray:
    """Each digit on a 12 x 12 ground: shape (n, 12, 12).

    >>> np.argwhere(place(np.ones(64), top=1, left=4)[0])[0]
    array([1, 4])
    """
    images = np.reshape(pixels, (-1, 8, 8))
    margins = [(0, 0), (top, 4 - top), (left, 4 - left)]
    return np.pad(images, margins)


def dense_network(seed: int = 0) -> keras.Model:
    """One hidden layer, with a weight for every pixel."""
    keras.utils.set_random_seed(seed)
    steps = [
        keras.Input(shape=(12, 12)),
        layers.Flatten(),
        layers.Dense(64, activation="relu"),
        layers.Dense(10),
    ]
    return keras.Sequential(steps)


def train(
    network: keras.Model,
    images: np.ndarray,
    labels: np.ndarray,
    batch: int = 32,
) -> keras.Model:
    """Train the network for five epochs, and return it."""
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    network.compile(keras.optimizers.Adam(0.01), loss)
    network.fit(images, labels, batch, epochs=5, verbose=0)
    return network


def scores(network: keras.Model, digits: Digits) -> np.ndarray:
    """The accuracy in each of the 5 x 5 positions."""
    table = np.zeros((5, 5))
    for top, left in np.ndindex(5, 5):
        answers = read(network, place(digits.pixels, top, left))
        table[top, left] = np.mean(answers == digits.labels)
    return table


EDGE = np.array([[-1, 0, 1], [-1, 0, 1], [-1, 0, 1]])


def convolve(image: np.ndarray, kernel: np.ndarray) -> np.ndarray:
    """The weighted sum of every patch of the kernel's size.

    >>> convolve(np.array([[1, 2, 5]]), np.array([[-1, 1]]))
    array([[1., 3.]])
    """
    height, width = kernel.shape
    rows = image.shape[0] - height + 1
    columns = image.shape[1] - width + 1
    sums = np.zeros((rows, columns))
    for r, c in np.ndindex(rows, columns):
        patch = image[r : r + height, c : c + width]
        sums[r, c] = np.sum(patch * kernel)
    return sums


def conv_layer(maps: list, kernels: np.ndarray, biases: np.ndarray) -> list:
    """From a list of maps to a new one, with a map per filter.

    kernels has the shape (3, 3, maps, filters).

    >>> conv_layer([np.ones((1, 2))], np.ones((3, 3, 1, 1)), [5])
    [array([[7., 7.]])]
    """
    outputs = []
    for f, bias in enumerate(biases):
        sums = bias
        for m, each in enumerate(maps):
            padded = np.pad(each, 1)
            sums = sums + convolve(padded, kernels[:, :, m, f])
        outputs.append(np.maximum(sums, 0))
    return outputs


def logits_by_hand(weights: list, image: np.ndarray) -> np.ndarray:
    """Two convolutional layers, the maxima, and a dense layer."""
    k1, b1, k2, b2, w3, b3 = weights
    first = conv_layer([image], k1, b1)
    second = conv_layer(first, k2, b2)
    maxima = np.array([each.max() for each in second])
    return maxima @ w3 + b3


def conv_network(summary: keras.Layer, seed: int = 0) -> keras.Model:
    """Two convolutional layers, a summary, and a dense layer."""
    keras.utils.set_random_seed(seed)
    steps = [
        keras.Input(shape=(12, 12)),
        layers.Reshape((12, 12, 1)),
        layers.Conv2D(16, 3, padding="same", activation="relu"),
        layers.Conv2D(32, 3, padding="same", activation="relu"),
        summary,
        layers.Dense(10),
    ]
    return keras.Sequential(steps)


def everywhere(digits: Digits) -> tuple:
    """Every digit in all 25 positions, and the labels.

    >>> images, labels = everywhere(Digits(np.ones((2, 64)), [7, 3]))
    >>> images.shape, labels[:4]
    ((50, 12, 12), array([7, 3, 7, 3]))
    """
    copies = []
    for top, left in np.ndindex(5, 5):
        copies.append(place(digits.pixels, top, left))
    labels = np.concatenate([digits.labels] * 25)
    return np.concatenate(copies), labels


# Exercises


def count_conv(size: int, maps: int, filters: int) -> int:
    """How many weights and biases a convolutional layer has.

    It reads so many maps, and its kernels are size x size.

    >>> count_conv(size=3, maps=1, filters=1)
    10
    >>> count_conv(size=3, maps=1, filters=4)
    40
    >>> count_conv(size=5, maps=3, filters=2)
    152
    """
    return (size * size * maps + 1) * filters


def max_pool(image: np.ndarray) -> np.ndarray:
    """The largest number in each 2 x 2 block, with no overlap.

    The height and the width are even.

    >>> max_pool(np.array([[1, 2, 0, -1], [4, 3, -5, -2]]))
    array([[4, 0]])
    >>> max_pool(np.array([[1, 9], [2, 3], [-4, -3], [-2, -6]]))
    array([[ 9],
           [-2]])
    """
    rows, columns = image.shape[0] // 2, image.shape[1] // 2
    pooled = np.zeros((rows, columns), image.dtype)
    for r, c in np.ndindex(rows, columns):
        block = image[2 * r : 2 * r + 2, 2 * c : 2 * c + 2]
        pooled[r, c] = block.max()
    return pooled


def kernel_slopes(image: np.ndarray, d_sums: np.ndarray) -> np.ndarray:
    """The slope of the loss along each weight of the kernel.

    d_sums is its slope along each entry of convolve(image, kernel).

    >>> image = np.array([[1, 2, 0], [0, 3, 1], [4, 0, 2]])
    >>> kernel_slopes(image, np.array([[1, 0], [0, 0]]))
    array([[1., 2.],
           [0., 3.]])
    >>> kernel_slopes(image, np.array([[1, -1], [2, 0]]))
    array([[-1.,  8.],
           [ 5.,  2.]])
    >>> kernel_slopes(image, np.array([[1], [2], [1]]))
    array([[5., 8., 4.]])
    """
    return convolve(image, d_sums)


# Tables and figures


def plot_places(pixels: np.ndarray) -> None:
    """One digit in three of its positions."""
    _, panels = plt.subplots(1, 3, figsize=(4.6, 1.9), layout="constrained")
    for axes, (top, left) in zip(
        panels, [(2, 2), (0, 0), (3, 4)], strict=True
    ):
        axes.imshow(place(pixels, top, left)[0], cmap="Blues")
        axes.set(xticks=[], yticks=[], title=f"top={top}, left={left}")


def plot_scores(table: np.ndarray) -> None:
    """The accuracy in each position."""
    axes = plots.new_axes("Left margin", "Top margin", "Test accuracy (%)")
    axes.imshow(table, cmap="Blues", vmin=0, vmax=1)
    axes.set(xticks=range(5), yticks=range(5))
    for (top, left), score in np.ndenumerate(table):
        colour = "white" if score > 0.6 else "black"
        text = f"{100 * score:.0f}"
        axes.text(left, top, text, color=colour, ha="center", va="center")


def plot_edges(pixels: np.ndarray, left: int) -> None:
    """A digit beside its feature map, with the maximum ringed."""
    image = place(pixels, 2, left)[0]
    sums = convolve(image, EDGE)
    _, panels = plt.subplots(1, 2, figsize=(4.6, 2.6), layout="constrained")
    panels[0].imshow(image, cmap="Blues")
    panels[1].imshow(sums, cmap="RdBu", vmin=-3, vmax=3)
    row, column = np.unravel_index(sums.argmax(), sums.shape)
    panels[1].plot(
        column, row, "o", ms=15, mfc="none", mec=plots.ORANGE, mew=2
    )
    titles = ["Image", f"Maximum {sums.max():.2f}"]
    for axes, title in zip(panels, titles, strict=True):
        axes.set(xticks=[], yticks=[], title=title)


def compare(
    dense: np.ndarray, shown: np.ndarray, conv: np.ndarray
) -> pd.DataFrame:
    """Each network's accuracy in the centre, and over all positions."""
    tables = {
        "Dense, trained in the centre": dense,
        "Dense, trained everywhere": shown,
        "Convolutional, trained in the centre": conv,
    }
    rows = [[table[2, 2], table.mean()] for table in tables.values()]
    frame = pd.DataFrame(rows, list(tables), ["Centre", "All positions"])
    return frame.map("{:.1%}".format)
