"""How far one test score can be trusted."""

import functools
from dataclasses import dataclass

import keras
import numpy as np
import pandas as pd
import tensorflow as tf
from sklearn.base import BaseEstimator
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from lessons import plots
from lessons.breast_cancer import (
    FEATURES,
    Rows,
    apply_gradient,
    build_model,
    clean,
    load,
    prepare,
    standardize,
    to_labels,
)


class Network:
    """The cancer network, with scikit-learn's `fit` and `predict`."""

    def __init__(self) -> None:
        self.model = build_model()
        optimizer = keras.optimizers.RMSprop(0.001)
        optimizer.build(self.model.trainable_weights)
        variables = self.model.weights + optimizer.variables
        self.start = [(each, each.numpy()) for each in variables]
        step = functools.partial(apply_gradient, self.model, optimizer)
        self.step = tf.function(step, reduce_retracing=True)

    def fit(self, features: np.ndarray, labels: np.ndarray) -> None:
        for variable, value in self.start:  # forget the last fit
            variable.assign(value)
        generator = np.random.default_rng(0)
        for _ in range(5):
            order = generator.permutation(len(labels))
            for batch in np.split(order, range(32, len(order), 32)):
                self.step(features[batch], labels[batch].reshape(-1, 1))

    def predict(self, features: np.ndarray) -> np.ndarray:
        return to_labels(self.model(features)).numpy().ravel()


def is_right(
    learner: Network | BaseEstimator, training: Rows, test: Rows
) -> np.ndarray:
    """Train afresh; for each test row, was the prediction right?

    >>> rows = Rows(np.zeros((3, 9)), np.array([[0], [0], [1]]))
    >>> is_right(DummyClassifier(), rows, rows).tolist()
    [True, True, False]
    """
    learner.fit(training.features, training.labels.ravel())
    return learner.predict(test.features) == test.labels.ravel()


@functools.cache
def many_splits(count: int = 30) -> pd.DataFrame:
    """Test accuracy, with a row per split and a column per learner."""
    learners = {
        "network": Network(),
        "logistic": LogisticRegression(),
        "always benign": DummyClassifier(),
    }
    return pd.DataFrame(
        {
            name: is_right(learner, data.training, data.test).mean()
            for name, learner in learners.items()
        }
        for data in map(prepare, range(count))
    )


def extra_right(accuracies: pd.DataFrame, rows: int = 137) -> pd.Series:
    """Per split, the network's right answers minus logistic regression's.

    >>> table = pd.DataFrame({"network": [0.9], "logistic": [0.7]})
    >>> extra_right(table, rows=10).tolist()
    [2]
    """
    gap = accuracies["network"] - accuracies["logistic"]
    return (gap * rows).round().astype(int)


@dataclass(frozen=True)
class Interval:
    """The true accuracies that fit a measured one."""

    low: float
    high: float


def wilson(accuracy: float, rows: int, z: float = 1.96) -> Interval:
    """Wilson's 95% interval for an accuracy measured on so many rows.

    >>> interval = wilson(0.5, rows=100)
    >>> round(interval.low, 2), round(interval.high, 2)
    (0.4, 0.6)
    """
    k = z**2 / rows
    centre = (accuracy + k / 2) / (1 + k)
    reach = (k * accuracy * (1 - accuracy) + k**2 / 4) ** 0.5 / (1 + k)
    return Interval(centre - reach, centre + reach)


def coverage(truth: float, rows: int) -> float:
    """The share of 10,000 simulated tests whose interval holds the truth.

    >>> 0.93 < coverage(0.5, rows=1000) < 0.97
    True
    """
    rights = np.random.default_rng(0).binomial(rows, truth, size=10_000)
    intervals = [wilson(right / rows, rows) for right in rights]
    return float(np.mean([i.low <= truth <= i.high for i in intervals]))


def samples() -> pd.DataFrame:
    """All the complete rows of the cancer data."""
    return clean(load())


def deal(rows: int, folds: int = 5, seed: int = 0) -> np.ndarray:
    """A fold number for each row, dealt like shuffled cards.

    >>> np.bincount(deal(7, folds=3)).tolist()
    [3, 2, 2]
    """
    return np.random.default_rng(seed).permutation(rows) % folds


def cross_validate(
    learner: Network | BaseEstimator, table: pd.DataFrame, folds: np.ndarray
) -> np.ndarray:
    """For each row: was a model trained on the other folds right?

    >>> table = pd.DataFrame({"x": [1, 2, 8, 9], "malignant": [0, 0, 1, 1]})
    >>> folds = np.array([0, 1, 0, 1])
    >>> cross_validate(LogisticRegression(), table, folds).tolist()
    [True, True, True, True]
    """
    right = np.zeros(len(table), dtype=bool)
    for fold in np.unique(folds):
        training, held_out = table[folds != fold], table[folds == fold]
        right[folds == fold] = is_right(
            learner,
            standardize(training, training),
            standardize(held_out, training),
        )
    return right


def against_sklearn(table: pd.DataFrame) -> pd.Series:
    """Logistic regression's errors, by our folds loop and scikit-learn's."""
    folds, labels = deal(len(table)), table["malignant"]
    ours = cross_validate(LogisticRegression(), table, folds)
    pipeline = make_pipeline(StandardScaler(), LogisticRegression())
    predicted = cross_val_predict(
        pipeline, table[FEATURES], labels, cv=PredefinedSplit(folds)
    )
    theirs = predicted == labels
    return pd.Series({"ours": sum(~ours), "scikit-learn": sum(~theirs)})


def has_twin(table: pd.DataFrame, folds: np.ndarray) -> np.ndarray:
    """For each row: is there an identical one in another fold?

    >>> table = pd.DataFrame({"x": [1, 1, 2, 2]})
    >>> has_twin(table, np.array([0, 1, 0, 0])).tolist()
    [True, True, False, False]
    """
    twins = table.assign(fold=folds).groupby(list(table.columns))
    return twins["fold"].transform("nunique").to_numpy() > 1


def deal_groups(table: pd.DataFrame) -> np.ndarray:
    """Fold numbers that keep identical rows together.

    >>> table = pd.DataFrame({"x": [1, 1, 2, 2]})
    >>> bool(has_twin(table, deal_groups(table)).any())
    False
    """
    groups = table.groupby(list(table.columns)).ngroup().to_numpy()
    return deal(groups.max() + 1)[groups]


@functools.cache
def cross_validated() -> pd.DataFrame:
    """Accuracy over all rows, with folds dealt by row and by group."""
    table = samples()
    dealings = {"by row": deal(len(table)), "by group": deal_groups(table)}
    learners = {"network": Network(), "logistic": LogisticRegression()}
    return pd.DataFrame(
        {
            dealing: {
                name: cross_validate(learner, table, folds).mean()
                for name, learner in learners.items()
            }
            for dealing, folds in dealings.items()
        }
    )


def copy_malignant(table: pd.DataFrame) -> pd.DataFrame:
    """The table with each malignant row twice, under its old index.

    >>> copy_malignant(pd.DataFrame({"malignant": [0, 1]})).index.tolist()
    [0, 1, 1]
    """
    return pd.concat([table, table[table["malignant"] == 1]])


def memorizer_recall(table: pd.DataFrame, folds: np.ndarray) -> float:
    """The cross-validated recall of copying the nearest row's label."""
    right = cross_validate(KNeighborsClassifier(1), table, folds)
    return round(float(right[table["malignant"] == 1].mean()), 3)


def copy_then_deal(table: pd.DataFrame) -> float:
    """A mistake: a row and its copy may land in different folds."""
    copied = copy_malignant(table)
    return memorizer_recall(copied, deal(len(copied)))


def deal_then_copy(table: pd.DataFrame) -> float:
    """Each copy stays in the fold of its original."""
    copied = copy_malignant(table.assign(fold=deal(len(table))))
    folds = copied.pop("fold").to_numpy()
    return memorizer_recall(copied, folds)


# Exercises


def standard_error(accuracy: float, rows: int) -> float:
    """The square root of accuracy * (1 - accuracy) / rows.

    >>> round(standard_error(0.9, rows=100), 3)
    0.03
    """
    return (accuracy * (1 - accuracy) / rows) ** 0.5


def deal_stratified(labels: np.ndarray, folds: int, seed: int) -> np.ndarray:
    """Fold numbers that spread each class evenly over the folds.

    >>> labels = np.array([0, 0, 0, 0, 0, 0, 1, 1, 1])
    >>> dealt = deal_stratified(labels, folds=3, seed=0)
    >>> [sorted(dealt[labels == label].tolist()) for label in (0, 1)]
    [[0, 0, 1, 1, 2, 2], [0, 1, 2]]
    >>> dealings = {tuple(deal_stratified(labels, 3, s)) for s in range(9)}
    >>> len(dealings) > 1  # the seed shuffles
    True
    """
    dealt = np.zeros(len(labels), dtype=int)
    for label in np.unique(labels):
        members = labels == label
        dealt[members] = deal(members.sum(), folds, seed)
    return dealt


def bootstrap(right: np.ndarray, seed: int) -> Interval:
    """The middle 95% of the accuracies of 2,000 redrawn test sets.

    Each has len(right) rows, drawn from `right` with replacement.

    >>> interval = bootstrap(np.array([True, False] * 200), seed=0)
    >>> 0.44 < interval.low < 0.459 and 0.541 < interval.high < 0.56
    True
    >>> bootstrap(np.array([True] * 10), seed=0)  # too sure of itself
    Interval(low=1.0, high=1.0)
    """
    generator = np.random.default_rng(seed)
    redrawn = generator.choice(right, size=(2000, len(right)))
    low, high = np.percentile(redrawn.mean(axis=1), [2.5, 97.5])
    return Interval(float(low), float(high))


# Figures


def plot_splits(accuracies: pd.DataFrame) -> None:
    """Each split's test accuracy, for the two real learners."""
    axes = plots.new_axes("Seed of the split", "Test accuracy (%)")
    percent = 100 * accuracies
    axes.vlines(
        percent.index, percent["network"], percent["logistic"], plots.GREY
    )
    axes.plot(percent["network"], "o", color=plots.BLUE, label="Network")
    axes.plot(
        percent["logistic"],
        "x",
        color=plots.ORANGE,
        markeredgewidth=1.5,
        label="Logistic regression",
    )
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


def plot_twins(table: pd.DataFrame) -> None:
    """How many rows of each class have a twin in another fold."""
    axes = plots.new_axes("Samples", "True class", height=2.2)
    twin, labels = has_twin(table, deal(len(table))), table["malignant"]
    twins = np.bincount(labels[twin], minlength=2)
    others = np.bincount(labels[~twin], minlength=2)
    names = ["benign", "malignant"]
    axes.barh(names, twins, color=plots.PINK, hatch="//", label="With a twin")
    axes.barh(
        names, others, left=twins, color=plots.GREY, alpha=0.5, label="Without"
    )
    axes.figure.legend(loc="outside upper right", ncols=2)
