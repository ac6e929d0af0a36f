"""How far one test score can be trusted."""

import functools
from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, clone
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from lessons import plots
from lessons.cancer_data import (
    FEATURES,
    Rows,
    clean,
    complete_rows,
    load,
    prepare,
    standardize,
)

LEARNERS = {
    "Network": MLPClassifier(
        hidden_layer_sizes=(128, 64),
        batch_size=32,
        tol=0.01,
        n_iter_no_change=1,
        random_state=0,
    ),
    "Logistic regression": LogisticRegression(),
    "Always benign": DummyClassifier(),
}


def is_right(learner: BaseEstimator, training: Rows, test: Rows) -> np.ndarray:
    """Train afresh; then True for each test row that it gets right.

    >>> rows = Rows(np.zeros((3, 9)), np.array([[0], [0], [1]]))
    >>> is_right(DummyClassifier(), rows, rows).tolist()
    [True, True, False]
    """
    model = clone(learner)
    model.fit(training.features, training.labels.ravel())
    return model.predict(test.features) == test.labels.ravel()


@functools.cache
def many_splits(count: int) -> pd.DataFrame:
    """Test accuracy: a row per split, a column per learner.

    >>> many_splits(1).shape
    (1, 3)
    """
    accuracies = pd.DataFrame()
    for seed in range(count):
        data = prepare(seed)
        for name, learner in LEARNERS.items():
            right = is_right(learner, data.training, data.test)
            accuracies.loc[seed, name] = right.mean()
    return accuracies


def extra_right(accuracies: pd.DataFrame, rows: int) -> pd.Series:
    """Per split, how many more rows the network gets right.

    >>> scores = {"Network": [0.9], "Logistic regression": [0.7]}
    >>> extra_right(pd.DataFrame(scores), rows=10).tolist()
    [2]
    """
    gap = accuracies["Network"] - accuracies["Logistic regression"]
    return (gap * rows).round().astype(int)


@dataclass(frozen=True)
class Interval:
    """The true accuracies that fit a measured one."""

    low: float
    high: float


def wilson(accuracy: float, rows: int) -> Interval:
    """Wilson's 95% interval for an accuracy on so many rows.

    >>> interval = wilson(0.5, rows=100)
    >>> round(interval.low, 2), round(interval.high, 2)
    (0.4, 0.6)
    """
    k = 1.96**2 / rows
    centre = (accuracy + k / 2) / (1 + k)
    root = (k * accuracy * (1 - accuracy) + k**2 / 4) ** 0.5
    reach = root / (1 + k)
    return Interval(centre - reach, centre + reach)


def coverage(truth: float, rows: int) -> float:
    """The share of simulated tests whose interval holds the truth.

    >>> 0.93 < coverage(0.5, rows=1000) < 0.97
    True
    """
    rng = np.random.default_rng(0)
    hits = 0
    for right in rng.binomial(rows, truth, size=10_000):
        interval = wilson(right / rows, rows)
        if interval.low <= truth <= interval.high:
            hits += 1
    return hits / 10_000


def deal(rows: int, folds: int = 5, seed: int = 0) -> np.ndarray:
    """A fold number for each row, dealt like shuffled cards.

    >>> np.bincount(deal(7, folds=3)).tolist()
    [3, 2, 2]
    """
    return np.random.default_rng(seed).permutation(rows) % folds


def cross_validate(
    learner: BaseEstimator, table: pd.DataFrame, folds: np.ndarray
) -> np.ndarray:
    """For each row: was a model trained on the other folds right?

    >>> table = pd.DataFrame({"x": [1, 2, 8, 9]})
    >>> table["malignant"] = [0, 0, 1, 1]
    >>> folds = np.array([0, 1, 0, 1])
    >>> cross_validate(LogisticRegression(), table, folds).tolist()
    [True, True, True, True]
    """
    right = np.zeros(len(table), dtype=bool)
    for fold in np.unique(folds):
        rest = table[folds != fold]
        training = standardize(rest, rest)
        held_out = standardize(table[folds == fold], rest)
        right[folds == fold] = is_right(learner, training, held_out)
    return right


def by_sklearn(table: pd.DataFrame, folds: np.ndarray) -> np.ndarray:
    """The same for logistic regression, by scikit-learn's loop.

    >>> table = clean(load())
    >>> by_sklearn(table, deal(len(table))).shape
    (683,)
    """
    x, y = table[FEATURES], table["malignant"].to_numpy()
    steps = make_pipeline(StandardScaler(), LogisticRegression())
    rounds = PredefinedSplit(folds)
    return cross_val_predict(steps, x, y, cv=rounds) == y


def deal_groups(keys: np.ndarray, seed: int = 0) -> np.ndarray:
    """Fold numbers that keep rows with equal keys together.

    >>> folds = deal_groups(np.array([70, 31, 70, 55]))
    >>> bool(folds[0] == folds[2]), len(set(folds))
    (True, 3)
    """
    distinct, group = np.unique(keys, axis=0, return_inverse=True)
    return deal(len(distinct), seed=seed)[group]


def memorizer_recall(table: pd.DataFrame, folds: np.ndarray) -> float:
    """The cross-validated recall of the nearest neighbour.

    >>> table = pd.DataFrame({"x": [1, 2, 8, 9]})
    >>> table["malignant"] = [0, 0, 1, 1]
    >>> memorizer_recall(table, np.array([0, 1, 0, 1]))
    1.0
    """
    right = cross_validate(KNeighborsClassifier(1), table, folds)
    return round(float(right[table["malignant"] == 1].mean()), 3)


def copy_then_deal(table: pd.DataFrame, seed: int) -> float:
    """A mistake: a row and its copy may land in different folds."""
    copied = pd.concat([table, table[table["malignant"] == 1]])
    return memorizer_recall(copied, deal(len(copied), seed=seed))


def deal_then_copy(table: pd.DataFrame, seed: int) -> float:
    """Each copy stays in the fold of its original."""
    dealt = table.assign(fold=deal(len(table), seed=seed))
    copied = pd.concat([dealt, dealt[dealt["malignant"] == 1]])
    folds = copied.pop("fold").to_numpy()
    return memorizer_recall(copied, folds)


# Exercises


def standard_error(accuracy: float, rows: int) -> float:
    """The square root of accuracy * (1 - accuracy) / rows.

    >>> round(standard_error(0.9, rows=100), 4)
    0.03
    >>> round(standard_error(0.2, rows=4), 4)
    0.2
    >>> standard_error(1.0, rows=137)
    0.0
    """
    return (accuracy * (1 - accuracy) / rows) ** 0.5


def deal_stratified(labels: np.ndarray, folds: int, seed: int) -> np.ndarray:
    """A fold number for each row, with each class spread evenly.

    Folds count from 0. The seed decides the shuffle.

    >>> labels = np.array([0, 1, 0, 0, 1, 0, 0, 1, 0] * 4)
    >>> dealt = np.array(deal_stratified(labels, folds=3, seed=0))
    >>> np.bincount(dealt[labels == 0]).tolist()
    [8, 8, 8]
    >>> np.bincount(dealt[labels == 1]).tolist()
    [4, 4, 4]
    >>> dealt = np.array(deal_stratified(labels, folds=4, seed=1))
    >>> np.bincount(dealt[labels == 1]).tolist()
    [3, 3, 3, 3]
    >>> np.array_equal(dealt, deal_stratified(labels, 4, seed=1))
    True
    >>> np.array_equal(dealt, deal_stratified(labels, 4, seed=2))
    False
    """
    dealt = np.zeros(len(labels), dtype=int)
    for label in np.unique(labels):
        members = labels == label
        dealt[members] = deal(members.sum(), folds, seed)
    return dealt


def bootstrap(right: np.ndarray, seed: int) -> tuple[float, float]:
    """The ends of the middle 95% of 2,000 redrawn accuracies.

    Each redrawn test has len(right) rows, drawn with replacement.

    >>> right = np.array([True] * 9 + [False])
    >>> np.round(bootstrap(right, seed=0), 2).tolist()
    [0.7, 1.0]
    >>> right = np.array([True] * 320 + [False] * 80)
    >>> low, high = bootstrap(right, seed=0)
    >>> bool(0.75 < low < 0.77 and 0.071 < high - low < 0.087)
    True
    """
    rng = np.random.default_rng(seed)
    redrawn = rng.choice(right, size=(2000, len(right)))
    low, high = np.percentile(redrawn.mean(axis=1), [2.5, 97.5])
    return float(low), float(high)


# Tables and figures


def summary(accuracies: pd.DataFrame) -> pd.DataFrame:
    """Each learner's lowest, median and highest accuracy."""
    table = accuracies.agg(["min", "median", "max"]).T.round(3)
    return table.set_axis(["Lowest", "Median", "Highest"], axis="columns")


def has_twin(keys: np.ndarray, folds: np.ndarray) -> np.ndarray:
    """For each row: has a row in another fold the same key?

    >>> has_twin(np.array([1, 1, 2, 2]), np.array([0, 1, 0, 0])).tolist()
    [True, True, False, False]
    """
    _, group = np.unique(keys, axis=0, return_inverse=True)
    return pd.Series(folds).groupby(group).transform("nunique").to_numpy() > 1


@functools.cache
def three_dealings() -> pd.DataFrame:
    """Cross-validated accuracy, averaged over five seeds of each dealing."""
    table, ids = clean(load()), complete_rows(load())["id"]
    keys = {
        "By row": table.index,
        "By features": table[FEATURES],
        "By id": ids,
    }
    learners = {
        "Logistic regression": LogisticRegression(),
        "Nearest neighbour": KNeighborsClassifier(1),
    }
    accuracies = pd.DataFrame()
    for dealing, key in keys.items():
        dealt = [deal_groups(key.to_numpy(), seed) for seed in range(5)]
        for name, learner in learners.items():
            right = [cross_validate(learner, table, folds) for folds in dealt]
            accuracies.loc[name, dealing] = np.mean(right)
    return accuracies


def plot_splits(accuracies: pd.DataFrame) -> None:
    """Each split's test accuracy, for the two real learners."""
    axes = plots.new_axes("Seed of the split", "Test accuracy (%)")
    network = 100 * accuracies["Network"]
    logistic = 100 * accuracies["Logistic regression"]
    axes.vlines(accuracies.index, network, logistic, plots.GREY)
    axes.plot(network, "o", color=plots.BLUE, label=network.name)
    axes.plot(logistic, "x", color=plots.ORANGE, mew=1.5, label=logistic.name)
    axes.figure.legend(loc="outside upper right", ncols=2)


def plot_gaps(gaps: pd.Series) -> None:
    """How often the network was ahead or behind, and by how much."""
    axes = plots.new_axes(
        "Extra right answers of the network", "Splits", height=2.6
    )
    reach = int(gaps.abs().max())
    steps = range(-reach, reach + 1)
    sizes = [int((gaps == step).sum()) for step in steps]
    axes.bar_label(axes.bar(steps, sizes, color=plots.BLUE), padding=2)
    axes.set_xticks(steps)
    axes.locator_params(axis="y", integer=True)
    axes.margins(y=0.12)


def plot_intervals(truth: float, rows: int) -> None:
    """Twenty simulated tests of one model, each with its interval."""
    axes = plots.new_axes("Simulated test", "Accuracy (%)")
    rights = np.random.default_rng(0).binomial(rows, truth, size=20)
    for number, right in enumerate(rights, start=1):
        interval = wilson(right / rows, rows)
        holds = interval.low <= truth <= interval.high
        colour = plots.BLUE if holds else plots.ORANGE
        axes.vlines(number, 100 * interval.low, 100 * interval.high, colour)
        axes.plot(
            number, 100 * right / rows, "o" if holds else "s", color=colour
        )
    axes.axhline(100 * truth, color="k", linestyle=":", label="True accuracy")
    axes.set(ylim=(68, 101), xticks=[1, 5, 10, 15, 20])
    axes.legend(loc="lower right")


def plot_folds(folds: int = 5) -> None:
    """Which fold is held out in each round."""
    axes = plots.new_axes("Fold", "Round", height=2.6)
    turn, fold = np.indices((folds, folds)).reshape(2, -1)
    for name, cells, colour, hatch in (
        ("Trained on", turn != fold, plots.BLUE, ""),
        ("Held out", turn == fold, plots.ORANGE, "//"),
    ):
        axes.barh(
            turn[cells],
            0.94,
            left=fold[cells] - 0.47,
            color=colour,
            alpha=0.6,
            hatch=hatch,
            label=name,
        )
    axes.set(xticks=range(folds), yticks=range(folds))
    axes.invert_yaxis()
    axes.figure.legend(loc="outside upper right", ncols=2)


def plot_twins(table: pd.DataFrame, ids: np.ndarray) -> None:
    """How many rows share their features, or their id, with another fold."""
    axes = plots.new_axes("Rows with a match in another fold", "", height=2.4)
    folds, labels = deal(len(table)), table["malignant"].to_numpy()
    matched = [has_twin(k, folds) for k in (table[FEATURES].to_numpy(), ids)]
    for label, name in enumerate(("benign", "malignant")):
        sizes = [np.sum(labels[rows] == label) for rows in matched]
        places = np.arange(2) + 0.4 * label - 0.2
        colour, hatch = plots.CLASS_COLOURS[name], "//" * label
        bars = axes.barh(
            places, sizes, 0.38, color=colour, hatch=hatch, label=name
        )
        axes.bar_label(bars, padding=3)
    axes.set_yticks([0, 1], ["Same features", "Same id"])
    axes.invert_yaxis()
    axes.margins(x=0.12)
    axes.legend(loc="lower right")
