"""A whole project: reading handwritten digits."""

import math
from dataclasses import dataclass

import keras
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier

from lessons import plots


@dataclass(frozen=True)
class Digits:
    """Pixels of shape (n, 64), and labels of shape (n,)."""

    pixels: np.ndarray
    labels: np.ndarray


def load() -> Digits:
    """Every image as a row, with ink from 0 to 1.

    >>> digits = load()
    >>> digits.pixels.shape, float(digits.pixels.max())
    ((1797, 64), 1.0)
    """
    pixels, labels = load_digits(return_X_y=True)
    return Digits(pixels / 16, labels)


def split(digits: Digits, order: np.ndarray) -> list[Digits]:
    """Three sets of images: training, validation and test.

    >>> parts = split(load(), np.arange(1797))
    >>> [len(part.labels) for part in parts]
    [1077, 360, 360]
    """
    return [
        Digits(digits.pixels[rows], digits.labels[rows])
        for rows in (order[720:], order[360:720], order[:360])
    ]


def standardize_blindly(pixels: np.ndarray) -> np.ndarray:
    """A mistake: some pixels never vary.

    >>> standardize_blindly(np.array([[0, 1], [0, 3]])).tolist()
    [[nan, -1.0], [nan, 1.0]]
    """
    centred = pixels - pixels.mean(axis=0)
    with np.errstate(invalid="ignore"):  # hide NumPy's warning
        return centred / pixels.std(axis=0)


def fit_logistic(training: Digits, c: float) -> LogisticRegression:
    """Softmax regression, with an L2 penalty that falls as c grows.

    >>> fit_logistic(load(), c=0.01).coef_.shape
    (10, 64)
    """
    model = LogisticRegression(C=c, max_iter=1000)
    return model.fit(training.pixels, training.labels)


def build_network(units: int = 64, seed: int = 0) -> keras.Model:
    """From 64 pixels, through one hidden layer, to ten logits.

    >>> build_network(units=2).count_params()
    160
    """
    keras.utils.set_random_seed(seed)
    layers = [
        keras.Input(shape=(64,)),
        keras.layers.Dense(units, activation="relu"),
        keras.layers.Dense(10),
    ]
    return keras.Sequential(layers)


def train(
    network: keras.Model, training: Digits, validation: Digits
) -> pd.DataFrame:
    """Train the network, and return a row of scores per epoch."""
    network.compile(
        optimizer=keras.optimizers.Adam(0.01),
        loss=keras.losses.SparseCategoricalCrossentropy(
            from_logits=True,
        ),
        metrics=["accuracy"],
    )
    record = network.fit(
        training.pixels,
        training.labels,
        batch_size=64,
        epochs=15,
        validation_data=(validation.pixels, validation.labels),
        verbose=0,  # 1 shows a progress bar
    )
    return pd.DataFrame(record.history)


def read(network: keras.Model, pixels: np.ndarray) -> np.ndarray:
    """For each image, the digit with the largest logit."""
    return network(pixels).numpy().argmax(axis=1)


def logits_by_hand(weights: list, pixels: np.ndarray) -> np.ndarray:
    """The network's forward pass, in NumPy.

    >>> weights = [np.array([[1, -1]]), 0, np.array([[3], [5]]), 1]
    >>> logits_by_hand(weights, np.array([[2]])).tolist()
    [[7]]
    """
    w1, b1, w2, b2 = weights
    hidden = np.maximum(0, pixels @ w1 + b1)
    return hidden @ w2 + b2


def wilson(right: np.ndarray) -> tuple[float, float]:
    """The 95% interval for the share of True in an array.

    >>> np.round(wilson(np.array([True, False] * 50)), 2).tolist()
    [0.4, 0.6]
    """
    a, k = right.mean(), 1.96**2 / len(right)
    centre = (a + k / 2) / (1 + k)
    reach = math.sqrt(k * a * (1 - a) + k**2 / 4) / (1 + k)
    return centre - reach, centre + reach


def only_right(
    first: np.ndarray,
    second: np.ndarray,
) -> tuple[int, int]:
    """How many only the first gets right, and only the second.

    >>> first = np.array([True, True, True, False, False])
    >>> second = np.array([True, False, False, True, False])
    >>> only_right(first, second)
    (2, 1)
    """
    return int(sum(first & ~second)), int(sum(second & ~first))


def fold_scores(model: BaseEstimator, shuffle: bool) -> np.ndarray:
    """The accuracy of a fresh copy of model, on five folds."""
    digits = load()
    seed = 0 if shuffle else None
    folds = KFold(5, shuffle=shuffle, random_state=seed)
    return cross_val_score(model, digits.pixels, digits.labels, cv=folds)


def nearest_neighbour() -> KNeighborsClassifier:
    """A model that copies the label of the most similar image."""
    return KNeighborsClassifier(n_neighbors=1)


# Exercises


def average_image(
    pixels: np.ndarray, labels: np.ndarray, digit: int
) -> np.ndarray:
    """The mean of each pixel, over the images of one digit.

    >>> pixels = np.array([[0, 1], [4, 5], [0, 2], [3, 9]])
    >>> labels = np.array([7, 2, 7, 7])
    >>> average_image(pixels, labels, 7)
    array([1., 4.])
    >>> average_image(pixels, labels, 2)
    array([4., 5.])
    """
    return pixels[labels == digit].mean(axis=0)


def sign_test(wins: int, losses: int) -> float:
    """The chance that a fair coin splits at least this unevenly.

    The coin is tossed wins + losses times. A lead for either
    side counts, and an even split gives 1.

    >>> sign_test(3, 0)
    0.25
    >>> sign_test(1, 4)
    0.375
    >>> sign_test(4, 1)
    0.375
    >>> sign_test(2, 2)
    1.0
    """
    tosses, lead = wins + losses, abs(wins - losses)
    ways = sum(
        math.comb(tosses, heads)
        for heads in range(tosses + 1)
        if abs(heads - (tosses - heads)) >= lead
    )
    return ways / 2**tosses


def nearest_labels(
    known: np.ndarray, labels: np.ndarray, new: np.ndarray
) -> np.ndarray:
    """For each row of new, the label of the nearest row of known.

    The nearest has the smallest sum of squared differences.

    >>> known = np.array([[3, 0], [2, 2], [9, 8]])
    >>> labels = np.array([7, 4, 5])
    >>> new = np.array([[0, 0], [8, 9], [4, 0], [1, 3]])
    >>> nearest_labels(known, labels, new)
    array([4, 5, 7, 4])
    """
    nearest = [((known - row) ** 2).sum(axis=1).argmin() for row in new]
    return labels[nearest]


def train_on_moved(training: Digits) -> keras.Model:
    """A trained network that also reads digits moved by a pixel.

    >>> order = np.random.default_rng(0).permutation(1797)
    >>> known, unseen, _ = split(load(), order)
    >>> model = train_on_moved(known)
    >>> isinstance(model, keras.Model)
    True
    >>> answers = [read(model, moved(unseen.pixels, n)) for n in (-1, 0, 1)]
    >>> [bool(np.mean(each == unseen.labels) > 0.85) for each in answers]
    [True, True, True]
    """
    copies = [moved(training.pixels, n) for n in (-1, 0, 1)]
    pixels = np.concatenate(copies)
    labels = np.concatenate([training.labels] * 3)
    model = build_network()
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    model.compile(optimizer=keras.optimizers.Adam(0.01), loss=loss)
    model.fit(pixels, labels, batch_size=128, epochs=10, verbose=0)
    return model


# Figures


def moved(pixels: np.ndarray, columns: int) -> np.ndarray:
    """The images moved to the right, or to the left if negative.

    >>> moved(np.arange(1, 65), 2)[0, :10].tolist()
    [0, 0, 1, 2, 3, 4, 5, 6, 0, 0]
    """
    wide = np.pad(pixels.reshape(-1, 8, 8), ((0, 0), (0, 0), (8, 8)))
    return wide[:, :, 8 - columns : 16 - columns].reshape(-1, 64)


def plot_tiles(
    images: np.ndarray,
    names: list[str],
    across: int = 5,
    title: str = "",
    signed: bool = False,
) -> None:
    """Rows of 64 numbers as pictures, the first ones named above."""
    starts = range(0, len(images), across)
    height = 4.3 / across * len(starts)
    height += 0.25 * (len(names) / across + len(title.splitlines()))
    figure = plt.figure(figsize=(4.6, height), layout="constrained")
    reach = np.abs(images).max()
    for row, start in enumerate(starts):
        strip = np.full((8, across * 9 - 1), np.nan)
        for column, image in enumerate(images[start : start + across]):
            strip[:, 9 * column : 9 * column + 8] = image.reshape(8, 8)
        axes = figure.add_subplot(len(starts), 1, row + 1, frameon=False)
        axes.imshow(
            strip,
            cmap="RdBu" if signed else "Blues",
            vmin=-reach if signed else 0,
            vmax=reach,
            interpolation="none",
        )
        above = names[start : start + across]
        axes.set_xticks(9 * np.arange(len(above)) + 3.5, above)
        axes.set_yticks([])
        axes.tick_params(length=0, labeltop=True, labelbottom=False)
    figure.axes[0].set_title(title)


def plot_examples(digits: Digits) -> None:
    """Four images of each digit, in a column."""
    images = [
        digits.pixels[digits.labels == digit][row]
        for row in range(4)
        for digit in range(10)
    ]
    plot_tiles(np.array(images), list("0123456789"), 10, "Handwritten digits")


def plot_averages(images: list[np.ndarray]) -> None:
    """One picture for each of the ten digits."""
    plot_tiles(np.array(images), list("0123456789"), title="Average images")


def plot_logistic(training: Digits, validation: Digits, c: float) -> None:
    """Each digit's 64 weights, laid out like the image."""
    model = fit_logistic(training, c)
    score = 100 * model.score(validation.pixels, validation.labels)
    title = (
        f"Validation accuracy {score:.1f}%\n"
        f"Darkest colour: ±{np.abs(model.coef_).max():.1f}"
    )
    plot_tiles(model.coef_, list("0123456789"), title=title, signed=True)


def plot_history(history: pd.DataFrame) -> None:
    """Both losses, epoch by epoch."""
    losses = {
        "Training set": history["loss"],
        "Validation set": history["val_loss"],
    }
    plots.curves(losses, "Epoch", "Loss").set_ylim(bottom=0)


def plot_mistakes(digits: Digits, answers: np.ndarray) -> None:
    """Up to 18 misread images, as 'label → answer'."""
    wrong = np.flatnonzero(answers != digits.labels)
    wrong = wrong[np.argsort(digits.labels[wrong], kind="stable")][:18]
    names = [f"{digits.labels[i]} → {answers[i]}" for i in wrong]
    plot_tiles(digits.pixels[wrong], names, 6, "Misread digits")


def plot_moved(network: keras.Model, digits: Digits, columns: int) -> None:
    """One moved image of each digit, and the accuracy on all of them."""
    pixels = moved(digits.pixels, columns)
    answers = read(network, pixels)
    score = 100 * np.mean(answers == digits.labels)
    firsts = np.unique(digits.labels, return_index=True)[1]
    names = [f"{digits.labels[i]} → {answers[i]}" for i in firsts]
    title = f"Validation accuracy {score:.1f}%"
    plot_tiles(pixels[firsts], names, title=title)


def plot_folds(logistic: list, nearest: list) -> None:
    """Each model's folds, with shuffling and without."""
    axes = plots.new_axes("", "Accuracy (%)")
    for name, scores, side, colour, marker in [
        ("Nearest neighbour", nearest, 0.04, plots.BLUE, "o"),
        ("Logistic regression", logistic, -0.04, plots.ORANGE, "s"),
    ]:
        places, percent = np.arange(2) + side, 100 * np.array(scores)
        dots = axes.plot(places, percent, marker, color=colour, ms=4)
        dots[0].set_label(name)
        axes.plot(places, percent.mean(axis=1), color=colour)
    axes.set_xticks([0, 1], ["Shuffled", "In the file's order"])
    axes.set_xlim(-0.4, 1.4)
    axes.legend(loc="lower left")
