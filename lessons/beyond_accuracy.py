"""Thresholds, curves, and the price of a missed cancer."""

import functools
from dataclasses import dataclass

import keras
import numpy as np
import pandas as pd
from sklearn import metrics

from lessons import plots
from lessons.breast_cancer import (
    CLASSES,
    Rows,
    count_outcomes,
    f1,
    network_run,
    precision,
    prepare,
    recall,
    to_labels,
)


@dataclass(frozen=True)
class Predictions:
    """What was true, and what a model made of it."""

    labels: np.ndarray  # (n,), 1 for malignant
    probabilities: np.ndarray  # (n,)


def predict(model: keras.Model, rows: Rows) -> Predictions:
    """A model's probability of malignancy for each row."""
    probabilities = model(rows.features).numpy()
    return Predictions(rows.labels.ravel(), probabilities.ravel())


@functools.cache
def on_validation() -> Predictions:
    """The trained network on the rows that we may choose by."""
    return predict(network_run().model, prepare().validation)


@functools.cache
def on_test() -> Predictions:
    """The trained network on the rows that we only report."""
    return predict(network_run().model, prepare().test)


def toy() -> Predictions:
    """Four samples, few enough to count in one's head."""
    return Predictions(np.array([0, 1, 0, 1]), np.array([0.1, 0.3, 0.6, 0.9]))


def counts_at(predictions: Predictions, threshold: float) -> np.ndarray:
    """The confusion matrix [[TN, FP], [FN, TP]] at one threshold.

    >>> counts_at(toy(), 0.2).tolist()
    [[1.0, 1.0], [0.0, 2.0]]
    """
    predicted = to_labels(predictions.probabilities, threshold)
    return count_outcomes(predictions.labels, predicted).numpy()


def measures(counts: np.ndarray) -> dict[str, float]:
    """Four summaries of one confusion matrix.

    >>> measures(np.array([[3.0, 1.0], [1.0, 3.0]]))
    {'accuracy': 0.75, 'precision': 0.75, 'recall': 0.75, 'F1': 0.75}
    """
    return {
        "accuracy": float(np.trace(counts) / counts.sum()),
        "precision": float(precision(counts)),
        "recall": float(recall(counts)),
        "F1": float(f1(counts)),
    }


def two_models() -> pd.DataFrame:
    """Two imagined models, each wrong about 10 of 100 samples."""
    table = {
        "misses 10": measures(np.array([[80.0, 0.0], [10.0, 10.0]])),
        "alarms 10": measures(np.array([[70.0, 10.0], [0.0, 20.0]])),
    }
    return pd.DataFrame(table).round(2)


def sweep(predictions: Predictions) -> pd.DataFrame:
    """Every different outcome that a threshold can give, strictest first.

    >>> sweep(toy())[["recall", "fp_rate"]].to_numpy().tolist()
    [[0.0, 0.0], [0.5, 0.0], [0.5, 0.5], [1.0, 0.5], [1.0, 1.0]]
    """
    thresholds = [*np.unique(predictions.probabilities)[::-1], -1.0]
    table = []
    for threshold in thresholds:
        counts = counts_at(predictions, threshold)
        tn, fp = counts[0]
        table.append(measures(counts) | {"fp_rate": fp / (fp + tn)})
    return pd.DataFrame(table, index=thresholds)


def area_under_roc(predictions: Predictions) -> float:
    """The area under recall against the false positive rate.

    >>> area_under_roc(toy())
    0.75
    """
    curve = sweep(predictions)
    return float(np.trapezoid(curve["recall"], curve["fp_rate"]))


def precision_at(prevalence: float, counts: np.ndarray) -> float:
    """The precision to expect where this share of samples is malignant.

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


def cheapest_threshold(predictions: Predictions, miss_price: float) -> float:
    """The best of 0.01, 0.02, ... 0.99; the lowest, if several tie.

    >>> cheapest_threshold(toy(), miss_price=10)
    0.1
    """
    return min(
        (percent / 100 for percent in range(1, 100)),
        key=lambda t: total_price(counts_at(predictions, t), miss_price),
    )


def final_report(
    validation: Predictions, test: Predictions, miss_price: float
) -> pd.DataFrame:
    """Choose on the validation set, then count errors on the test set."""
    thresholds = {
        "default": 0.5,
        "chosen": cheapest_threshold(validation, miss_price),
        "formula": 1 / (1 + miss_price),
    }
    table = {}
    for name, threshold in thresholds.items():
        counts = counts_at(test, threshold)
        table[name] = {
            "threshold": round(threshold, 2),
            "FN": int(counts[1][0]),
            "FP": int(counts[0][1]),
            "price": total_price(counts, miss_price),
        }
    return pd.DataFrame.from_dict(table, orient="index")


def keras_f1(predictions: Predictions, threshold: float | None) -> float:
    """F1 by Keras's own metric, which wants arrays of shape (n, 1).

    >>> round(keras_f1(toy(), threshold=0.5), 2)
    0.5
    """
    metric = keras.metrics.F1Score(threshold=threshold)
    metric.update_state(
        predictions.labels.reshape(-1, 1),
        predictions.probabilities.reshape(-1, 1),
    )
    return round(float(metric.result()[0]), 4)


def against_sklearn(predictions: Predictions) -> pd.DataFrame:
    """Our measures at the threshold 0.5, beside scikit-learn's."""
    labels, probabilities = predictions.labels, predictions.probabilities
    ours = measures(counts_at(predictions, 0.5))
    ours["AUC"] = area_under_roc(predictions)
    theirs = {
        "accuracy": metrics.accuracy_score(labels, probabilities > 0.5),
        "precision": metrics.precision_score(labels, probabilities > 0.5),
        "recall": metrics.recall_score(labels, probabilities > 0.5),
        "F1": metrics.f1_score(labels, probabilities > 0.5),
        "AUC": metrics.roc_auc_score(labels, probabilities),
    }
    return pd.DataFrame({"ours": ours, "scikit-learn": theirs}).round(4)


# Exercises


def specificity(counts: np.ndarray) -> float:
    """Of the benign samples, the share that were called benign.

    >>> specificity(np.array([[6, 2], [1, 9]]))
    0.75
    """
    return float(counts[0][0] / counts[0].sum())


def auc_by_pairs(predictions: Predictions) -> float:
    """The share of (malignant, benign) pairs ranked rightly; a tie is half.

    >>> auc_by_pairs(toy())
    0.75
    >>> auc_by_pairs(Predictions(np.array([0, 1]), np.array([0.4, 0.4])))
    0.5
    """
    malignant = predictions.probabilities[predictions.labels == 1]
    benign = predictions.probabilities[predictions.labels == 0]
    gaps = malignant.reshape(-1, 1) - benign
    return float(np.mean(gaps > 0) + np.mean(gaps == 0) / 2)


def average_precision(predictions: Predictions) -> float:
    """Over the sweep, add up precision times the rise in recall.

    >>> round(average_precision(toy()), 3)  # 1 * 1/2 + 2/3 * 1/2
    0.833
    """
    curve = sweep(predictions)
    return float((curve["precision"] * curve["recall"].diff()).sum())


# Figures


def plot_threshold(predictions: Predictions, threshold: float) -> None:
    """Each sample at its probability, cut by the threshold."""
    counts = counts_at(predictions, threshold)
    scores = measures(counts)
    title = (
        f"Missed {counts[1][0]:.0f}, false alarms {counts[0][1]:.0f}\n"
        f"Precision {scores['precision']:.2f}, recall {scores['recall']:.2f}"
    )
    axes = plots.new_axes("Probability of malignancy", "True class", title)
    heights = np.random.default_rng(0).uniform(
        -0.3, 0.3, len(predictions.labels)
    )
    for label, name in enumerate(CLASSES):
        chosen = predictions.labels == label
        axes.plot(
            predictions.probabilities[chosen],
            label + heights[chosen],
            plots.CLASS_MARKERS[name],
            color=plots.CLASS_COLOURS[name],
            alpha=0.75,
        )
    axes.axvspan(threshold, 1.03, color=plots.RED, alpha=0.1, linewidth=0)
    axes.axvline(threshold, color="k", linestyle="--")
    axes.set_yticks([0, 1], CLASSES)
    axes.set(xlim=(-0.03, 1.03), ylim=(-0.5, 1.5))


def plot_measures(predictions: Predictions) -> None:
    """Precision, recall and F1 against the threshold."""
    thresholds = np.linspace(0.01, 0.99, 99)
    table = pd.DataFrame(
        measures(counts_at(predictions, float(t))) for t in thresholds
    )
    series = {
        "Precision": table["precision"],
        "Recall": table["recall"],
        "F1": table["F1"],
    }
    plots.curves(series, "Threshold", "Value", x=thresholds)


def plot_roc(predictions: Predictions) -> None:
    """The ROC curve, with the threshold 0.5 marked."""
    curve, counts = sweep(predictions), counts_at(predictions, 0.5)
    axes = plots.new_axes("False positive rate", "Recall", height=3.6)
    x, y = curve["fp_rate"], curve["recall"]
    axes.fill_between(x, y, color=plots.BLUE, alpha=0.12, linewidth=0)
    axes.plot(x, y, color=plots.BLUE, label="Network")
    axes.plot([0, 1], [0, 1], ":", color=plots.GREY, label="Guessing")
    point = counts[:, 1] / counts.sum(axis=1)
    axes.plot(*point, "o", color=plots.ORANGE, label="Threshold 0.5")
    axes.legend(loc="lower right")


def plot_precision_recall(predictions: Predictions) -> None:
    """The precision-recall curve, with the threshold 0.5 marked."""
    curve = sweep(predictions).iloc[1:]  # the first row raises no alarm
    scores = measures(counts_at(predictions, 0.5))
    axes = plots.new_axes("Recall", "Precision", height=3.6)
    x, y = curve["recall"], curve["precision"]
    axes.step(x, y, color=plots.BLUE, label="Network")
    share = float(predictions.labels.mean())
    axes.axhline(share, linestyle=":", color=plots.GREY, label="Guessing")
    point = scores["recall"], scores["precision"]
    axes.plot(*point, "o", color=plots.ORANGE, label="Threshold 0.5")
    axes.set_ylim(0, 1.05)
    axes.legend(loc="lower left")


def plot_prices(predictions: Predictions) -> None:
    """The price of the errors against the threshold, for two prices."""
    thresholds = np.linspace(0.01, 0.99, 99)
    counts = [counts_at(predictions, float(t)) for t in thresholds]
    series = {
        f"Price of a miss: {price}": [total_price(c, price) for c in counts]
        for price in (1, 10)
    }
    axes = plots.curves(series, "Threshold", "Total price", x=thresholds)
    axes.set_ylim(bottom=0)
