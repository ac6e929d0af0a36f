"""Thresholds, curves, and the price of a missed cancer."""

import functools
from dataclasses import dataclass

import keras
import numpy as np
import pandas as pd
import tensorflow as tf
from sklearn import metrics

from lessons import breast_cancer, plots
from lessons.breast_cancer import f1, precision, recall
from lessons.cancer_data import Rows, prepare


def measures(counts: np.ndarray) -> dict[str, float]:
    """Four summaries of one confusion matrix.

    >>> measures(np.array([[3.0, 1.0], [1.0, 3.0]]))
    {'Accuracy': 0.75, 'Precision': 0.75, 'Recall': 0.75, 'F1': 0.75}
    """
    return {
        "Accuracy": float(np.trace(counts) / counts.sum()),
        "Precision": float(precision(counts)),
        "Recall": float(recall(counts)),
        "F1": float(f1(counts)),
    }


@dataclass(frozen=True)
class Predictions:
    """What was true, and what a model made of it."""

    labels: np.ndarray  # (n,), 1 for malignant
    probabilities: np.ndarray  # (n,)


def predict(model: keras.Model, rows: Rows) -> Predictions:
    """A model's probability of malignancy for each row.

    >>> rows = Rows(np.zeros((2, 9)), np.ones((2, 1)))
    >>> predict(breast_cancer.build_model(), rows).probabilities.tolist()
    [0.5, 0.5]
    """
    p = model(rows.features).numpy()
    return Predictions(rows.labels.ravel(), p.ravel())


def toy() -> Predictions:
    """Four samples, few enough to count in one's head."""
    labels = np.array([0, 1, 0, 1])
    return Predictions(labels, np.array([0.1, 0.3, 0.6, 0.9]))


def counts_at(samples: Predictions, threshold: float) -> np.ndarray:
    """The confusion matrix [[TN, FP], [FN, TP]] at one threshold.

    >>> counts_at(toy(), 0.2).tolist()
    [[1.0, 1.0], [0.0, 2.0]]
    """
    alarm = samples.probabilities > threshold
    cancer = samples.labels == 1
    tn, fp = np.sum(~cancer & ~alarm), np.sum(~cancer & alarm)
    fn, tp = np.sum(cancer & ~alarm), np.sum(cancer & alarm)
    return np.array([[tn, fp], [fn, tp]], dtype=float)


def sweep(samples: Predictions) -> pd.DataFrame:
    """Every outcome that a threshold can give, strictest first.

    >>> sweep(toy())[["Recall", "FPR"]].to_numpy().tolist()
    [[0.0, 0.0], [0.5, 0.0], [0.5, 0.5], [1.0, 0.5], [1.0, 1.0]]
    """
    thresholds = [*np.unique(samples.probabilities)[::-1], -1.0]
    table = []
    for threshold in thresholds:
        counts = counts_at(samples, threshold)
        tn, fp = counts[0]
        table.append(measures(counts) | {"FPR": fp / (fp + tn)})
    return pd.DataFrame(table, index=thresholds)


def area_under_roc(samples: Predictions) -> float:
    """The area under recall against the false positive rate.

    >>> area_under_roc(toy())
    0.75
    """
    curve = sweep(samples)
    return float(np.trapezoid(curve["Recall"], curve["FPR"]))


def precision_at(prevalence: float, counts: np.ndarray) -> float:
    """The precision to expect where this share is malignant.

    >>> round(precision_at(0.1, np.array([[9, 1], [1, 9]])), 2)
    0.5
    """
    (tn, fp), (fn, tp) = counts
    found = prevalence * tp / (tp + fn)
    false_alarms = (1 - prevalence) * fp / (fp + tn)
    return float(found / (found + false_alarms))


def total_price(counts: np.ndarray, miss_price: float) -> float:
    """The price of all errors, if a false alarm has the price 1.

    >>> total_price(np.array([[50, 3], [2, 45]]), miss_price=10)
    23.0
    """
    fp, fn = counts[0][1], counts[1][0]
    return float(fp + miss_price * fn)


def cheapest_threshold(samples: Predictions, miss_price: float) -> float:
    """The best of 0.01, 0.02, ... 0.99; the lowest, if several tie.

    >>> cheapest_threshold(toy(), miss_price=10)
    0.1
    """
    thresholds = np.arange(1, 100) / 100
    matrices = [counts_at(samples, t) for t in thresholds]
    prices = [total_price(each, miss_price) for each in matrices]
    return float(thresholds[np.argmin(prices)])


def calibration(samples: Predictions) -> pd.DataFrame:
    """Group similar probabilities; compare each group with the truth.

    >>> calibration(toy()).round(2).to_numpy().tolist()
    [[1.0, 0.1, 0.0], [1.0, 0.3, 1.0], [1.0, 0.6, 0.0], [1.0, 0.9, 1.0]]
    """
    p, table = samples.probabilities, []
    groups = np.digitize(p, [0.05, 0.2, 0.5, 0.9])
    for group in np.unique(groups):
        inside = groups == group
        share = samples.labels[inside].mean()
        table.append([inside.sum(), p[inside].mean(), share])
    names = ["Samples", "Mean probability", "Share malignant"]
    return pd.DataFrame(table, columns=names)


def keras_f1(samples: Predictions, threshold: float | None) -> float:
    """F1 by Keras's own metric, which wants arrays of shape (n, 1).

    >>> keras_f1(toy(), threshold=0.5)
    0.5
    """
    metric = keras.metrics.F1Score(threshold=threshold)
    metric.update_state(
        samples.labels.reshape(-1, 1),
        samples.probabilities.reshape(-1, 1),
    )
    return round(float(metric.result()[0]), 4)


def sklearn_measures(samples: Predictions) -> dict[str, float]:
    """Our four measures at 0.5, and AUC, by scikit-learn.

    >>> sklearn_measures(toy())["AUC"]
    0.75
    """
    y, p = samples.labels, samples.probabilities
    return {
        "Accuracy": metrics.accuracy_score(y, p > 0.5),
        "Precision": metrics.precision_score(y, p > 0.5),
        "Recall": metrics.recall_score(y, p > 0.5),
        "F1": metrics.f1_score(y, p > 0.5),
        "AUC": metrics.roc_auc_score(y, p),
    }


# Exercises


def specificity(counts: np.ndarray) -> float:
    """Of the benign samples, the share that were called benign.

    `counts` is [[TN, FP], [FN, TP]].

    >>> specificity(np.array([[6, 2], [1, 9]]))
    0.75
    >>> specificity(np.array([[1, 4], [0, 3]]))
    0.2
    """
    return float(counts[0][0] / counts[0].sum())


def auc_by_pairs(labels: np.ndarray, p: np.ndarray) -> float:
    """The share of (malignant, benign) pairs ranked rightly.

    A pair with equal probabilities counts as half.

    >>> labels = np.array([0, 1, 0, 0, 0])
    >>> auc_by_pairs(labels, np.array([0.1, 0.3, 0.6, 0.2, 0.0]))
    0.75
    >>> labels = np.array([1, 0, 1, 0])
    >>> auc_by_pairs(labels, np.array([0.4, 0.4, 0.9, 0.1]))
    0.875
    """
    gaps = p[labels == 1].reshape(-1, 1) - p[labels == 0]
    return float(np.mean(gaps > 0) + np.mean(gaps == 0) / 2)


def average_precision(labels: np.ndarray, p: np.ndarray) -> float:
    """The mean precision at the moments when each cancer is found.

    For each malignant sample, raise an alarm for all the samples whose
    probability is at least as high as its own.

    >>> labels = np.array([1, 0, 1, 0, 0, 1])
    >>> p = np.array([0.9, 0.1, 0.3, 0.6, 0.7, 0.2])
    >>> float(np.round(average_precision(labels, p), 3))
    0.7
    >>> average_precision(np.array([1, 0]), np.array([0.4, 0.4]))
    0.5
    """
    precisions = [labels[p >= own].mean() for own in p[labels == 1]]
    return float(np.mean(precisions))


# Figures and tables


def two_models() -> pd.DataFrame:
    """Two imagined models, each wrong about 10 of 100 samples."""
    table = {
        "10 misses": measures(np.array([[80.0, 0.0], [10.0, 10.0]])),
        "10 false alarms": measures(np.array([[70.0, 10.0], [0.0, 20.0]])),
    }
    return pd.DataFrame(table).round(2)


def final_report(validation: Predictions, test: Predictions) -> pd.DataFrame:
    """Choose on the validation set, then count errors on the test set."""
    thresholds = {
        "Habit": 0.5,
        "By search": cheapest_threshold(validation, 10),
        "By formula": 1 / (1 + 10),
    }
    table = {}
    for name, threshold in thresholds.items():
        counts = counts_at(test, threshold)
        table[name] = {
            "Threshold": round(threshold, 2),
            "FN": int(counts[1][0]),
            "FP": int(counts[0][1]),
            "Total price": int(total_price(counts, 10)),
        }
    return pd.DataFrame.from_dict(table, orient="index")


@functools.cache
def twenty_runs(splits: int = 20) -> list[tuple[Predictions, Predictions]]:
    """Validation and test predictions of a new network on each split."""
    model = breast_cancer.build_model()
    optimizer = keras.optimizers.RMSprop(0.001)
    optimizer.build(model.trainable_weights)
    start = [(v, v.numpy()) for v in model.weights + optimizer.variables]
    step = tf.function(breast_cancer.apply_gradient, reduce_retracing=True)
    runs = []
    for data in map(prepare, range(splits)):
        for variable, value in start:  # so that one compiled step serves all
            variable.assign(value)
        for x, y in breast_cancer.batches(data.training, seed=0).repeat(5):
            step(model, optimizer, x, y)
        runs.append(
            (predict(model, data.validation), predict(model, data.test))
        )
    return runs


@functools.cache
def twenty_prices() -> pd.DataFrame:
    """The test price, with a row per split and a column per threshold."""
    prices = [final_report(*run)["Total price"] for run in twenty_runs()]
    return pd.DataFrame(prices, index=range(len(prices)))


def mean_price(threshold: float) -> float:
    """One threshold's mean price on the twenty test sets."""
    counts = [counts_at(test, threshold) for _, test in twenty_runs()]
    return float(np.mean([total_price(each, 10) for each in counts]))


def pooled(splits: int) -> Predictions:
    """The validation predictions of the first so many splits, together."""
    parts = [validation for validation, _ in twenty_runs()[:splits]]
    return Predictions(
        np.concatenate([part.labels for part in parts]),
        np.concatenate([part.probabilities for part in parts]),
    )


def against_sklearn(samples: Predictions) -> pd.DataFrame:
    """Our measures at the threshold 0.5, beside scikit-learn's."""
    ours = measures(counts_at(samples, 0.5)) | {"AUC": area_under_roc(samples)}
    table = {"Ours": ours, "scikit-learn": sklearn_measures(samples)}
    return pd.DataFrame(table).round(4)


def plot_threshold(samples: Predictions, threshold: float) -> None:
    """Each sample at its probability, under the threshold's scores."""
    counts = counts_at(samples, threshold)
    title = (
        f"Missed {counts[1][0]:.0f}, false alarms {counts[0][1]:.0f}\n"
        f"Precision {precision(counts):.2f}, recall {recall(counts):.2f}"
    )
    breast_cancer.plot_probabilities(
        samples.labels, samples.probabilities, threshold, title
    )


def plot_roc(samples: Predictions) -> None:
    """The ROC curve, with the threshold 0.5 marked."""
    curve, counts = sweep(samples), counts_at(samples, 0.5)
    axes = plots.new_axes("False positive rate", "Recall", height=3.6)
    x, y = curve["FPR"], curve["Recall"]
    axes.fill_between(x, y, color=plots.BLUE, alpha=0.12, linewidth=0)
    axes.plot(x, y, color=plots.BLUE, label="Network")
    axes.plot([0, 1], [0, 1], ":", color=plots.GREY, label="Guessing")
    point = counts[:, 1] / counts.sum(axis=1)
    axes.plot(*point, "o", color=plots.ORANGE, label="Threshold 0.5")
    axes.legend(loc="lower right")


def plot_precision_recall(samples: Predictions, prevalence: float) -> None:
    """The precision-recall curve to expect at some prevalence."""
    lower = np.unique(samples.probabilities)[-2::-1]  # each raises an alarm
    matrices = [counts_at(samples, t) for t in (0.1, *lower, -1.0)]
    x = [float(recall(counts)) for counts in matrices]
    y = [precision_at(prevalence, counts) for counts in matrices]
    axes = plots.new_axes("Recall", "Precision", height=3.4)
    axes.step(x[1:], y[1:], color=plots.BLUE, label="Network")
    axes.axhline(prevalence, ls=":", color=plots.GREY, label="Guessing")
    axes.plot(x[0], y[0], "o", color=plots.ORANGE, label="Threshold 0.1")
    axes.set_ylim(-0.03, 1.05)
    axes.legend(loc="center left")


def plot_prices(samples: Predictions) -> None:
    """The price of the errors against the threshold, for two prices."""
    thresholds = np.arange(1, 100) / 100
    counts = [counts_at(samples, t) for t in thresholds]
    series = {
        f"Price of a miss: {price}": [total_price(c, price) for c in counts]
        for price in (1, 10)
    }
    axes = plots.curves(series, "Threshold", "Total price", x=thresholds)
    axes.set_ylim(0, 60)


def plot_twenty_prices(prices: pd.DataFrame) -> None:
    """One line for each split, across the three ways to a threshold."""
    axes = plots.new_axes("Threshold", "Total price")
    names = list(prices.columns)
    axes.plot(names, prices.T.to_numpy(), ".-", color=plots.GREY, alpha=0.5)
    axes.plot(names, prices.mean(), "o-", color=plots.BLUE, lw=3, label="Mean")
    axes.set_ylim(bottom=0)
    axes.margins(x=0.12)
    axes.legend(loc="upper right")


def plot_calibration(samples: Predictions) -> None:
    """Each group's share of cancers against its mean probability."""
    sizes, x, y = calibration(samples).to_numpy().T
    axes = plots.new_axes("Mean probability", "Share malignant", height=3.6)
    axes.plot([0, 1], [0, 1], ":", color=plots.GREY, label="Calibrated")
    axes.plot(x, y, "o-", color=plots.BLUE, label="Network")
    for size, left, height in zip(sizes, x, y, strict=True):
        axes.text(left - 0.02, height + 0.05, f"{size:.0f}", ha="center")
    axes.set(xlim=(-0.1, 1.05), ylim=(-0.05, 1.15))
    axes.legend(loc="lower right")
