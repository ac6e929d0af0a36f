"""How far one test score can be trusted."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, clone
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
    load,
    prepare,
    standardize,
)

NETWORK = MLPClassifier(
    hidden_layer_sizes=(128, 64),
    batch_size=32,
    tol=0.01,
    n_iter_no_change=1,
    random_state=0,
)


def predict(learner: BaseEstimator, training: Rows, test: Rows) -> np.ndarray:
    """Train afresh; give each test row's probability of malignancy.

    >>> rows = Rows(np.zeros((4, 9)), np.array([[0], [0], [0], [1]]))
    >>> predict(LogisticRegression(), rows, rows).round(2).tolist()
    [0.25, 0.25, 0.25, 0.25]
    """
    model = clone(learner)
    model.fit(training.features, training.labels.ravel())
    return model.predict_proba(test.features)[:, 1]


def make_splits(count: int) -> list:
    """The three sets, for each of the first so many seeds.

    >>> [len(data.test.labels) for data in make_splits(2)]
    [137, 137]
    """
    return [prepare(seed) for seed in range(count)]


def many_splits(learner: BaseEstimator, splits: list) -> np.ndarray:
    """The test probabilities, with one row for each split.

    >>> many_splits(LogisticRegression(), [prepare()]).shape
    (1, 137)
    """
    return np.array([predict(learner, s.training, s.test) for s in splits])


def accuracies(p: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Each split's accuracy at the threshold 0.5.

    >>> accuracies(np.array([[0.2, 0.9]]), np.array([[1, 1]])).tolist()
    [0.5]
    """
    return np.mean((p > 0.5) == labels, axis=1)


def misses(p: np.ndarray, labels: np.ndarray, threshold: float) -> np.ndarray:
    """Each split's number of missed cancers.

    >>> misses(np.array([[0.2, 0.3]]), np.array([[0, 1]]), 0.5).tolist()
    [1]
    """
    return np.sum((p <= threshold) & (labels == 1), axis=1)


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
    for right in rng.binomial(rows, truth, size=10000):
        interval = wilson(right / rows, rows)
        if interval.low <= truth <= interval.high:
            hits += 1
    return hits / 10000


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
        called = predict(learner, training, held_out) > 0.5
        correct = called == held_out.labels.ravel()
        right[folds == fold] = correct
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


def mean_errors(
    network: np.ndarray, logistic: np.ndarray, labels: np.ndarray
) -> pd.DataFrame:
    """Both kinds of error per test set, at two thresholds."""
    table = {}
    for name, threshold in (("0.5", 0.5), ("1/11", 1 / 11)):
        table[f"Missed at {name}"] = [
            misses(p, labels, threshold).mean() for p in (network, logistic)
        ]
        table[f"False alarms at {name}"] = [
            np.sum((p > threshold) & (labels == 0), axis=1).mean()
            for p in (network, logistic)
        ]
    return pd.DataFrame(table, ["Network", "Logistic regression"]).T.round(2)


def cancers_per_fold(folds: np.ndarray) -> np.ndarray:
    """How many of the table's cancers each fold holds."""
    return np.bincount(folds[clean(load())["malignant"] == 1])


def plot_splits(network: np.ndarray, logistic: np.ndarray) -> None:
    """Each split's test accuracy, for the two real learners."""
    axes = plots.new_axes("Seed of the split", "Test accuracy (%)")
    network, logistic = 100 * network, 100 * logistic
    axes.vlines(range(len(network)), network, logistic, plots.GREY)
    axes.plot(network, "o", color=plots.BLUE, label="Network")
    axes.plot(
        logistic, "x", color=plots.ORANGE, mew=1.5, label="Logistic regression"
    )
    axes.figure.legend(loc="outside upper right", ncols=2)


def plot_gaps(gaps: np.ndarray) -> None:
    """How often the network was ahead or behind, and by how much."""
    axes = plots.new_axes(
        "Extra cancers found by the network", "Splits", height=2.6
    )
    reach = int(np.abs(gaps).max())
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
