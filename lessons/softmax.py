"""Softmax regression: three species that share one unit of probability."""

import functools
from collections.abc import Callable

import keras
import numpy as np
import pandas as pd
import tensorflow as tf
from sklearn.linear_model import LogisticRegression

from lessons import plots
from lessons.iris import (
    PETALS,
    SPECIES,
    Cost,
    Run,
    flowers,
    hypothesis,
    logit_cost,
    one_hot,
    plot_regions,
    scores,
    train,
)

LENGTH = ("petal_length",)


@functools.cache
def small_run(cost_function: Cost, columns: tuple[str, ...]) -> Run:
    """A short run on one or two features, for a model that can be drawn."""
    optimizer = keras.optimizers.Adam(learning_rate=0.05)
    return train(flowers(columns=columns), optimizer, 1000, cost_function)


def three_flowers(
    run: Run, activation: Callable[[tf.Tensor], tf.Tensor] = hypothesis
) -> pd.DataFrame:
    """Probabilities, and their sum, for a short, middling and long petal.

    >>> run = train(flowers(columns=LENGTH), keras.optimizers.SGD(), 0)
    >>> three_flowers(run)["sum"].tolist()
    [1.5, 1.5, 1.5]
    """
    lengths = np.array([[-1.3], [0.1], [1.3]])  # standardized
    p = np.asarray(activation(run.logits(lengths)))
    table = pd.DataFrame(p, index=lengths[:, 0], columns=SPECIES)
    return table.assign(sum=p.sum(axis=1)).round(2)


def naive_softmax(logits: tf.Tensor) -> tf.Tensor:
    """Softmax just as the formula reads: (n, 3) in, (n, 3) out.

    >>> naive_softmax(np.log([[1, 1, 2]])).numpy().round(2).tolist()
    [[0.25, 0.25, 0.5]]
    """
    powers = tf.exp(logits)
    return powers / tf.reduce_sum(powers, axis=1, keepdims=True)


def softmax(logits: tf.Tensor) -> tf.Tensor:
    """Softmax that cannot overflow: each row's largest logit becomes 0.

    >>> softmax(tf.constant([[1000.0, 1000.0, 0.0]])).numpy().tolist()
    [[0.5, 0.5, 0.0]]
    """
    largest = tf.reduce_max(logits, axis=1, keepdims=True)
    return naive_softmax(logits - largest)


def softmax_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """Minus the log probability of the true species, averaged over flowers.

    An answer of one third costs ln 3:

    >>> print(f"{softmax_cost(tf.eye(3), tf.zeros((3, 3))):.3f}")
    1.099
    """
    log_p = logits - tf.reduce_logsumexp(logits, axis=1, keepdims=True)
    return -tf.reduce_mean(tf.reduce_sum(targets * log_p, axis=1))


@functools.cache
def full_run(cost_function: Cost) -> Run:
    """All four features, and 5,000 steps of Adam as in the iris lesson."""
    optimizer = keras.optimizers.Adam(learning_rate=0.01)
    return train(flowers(), optimizer, 5000, cost_function)


def compare_models() -> pd.DataFrame:
    """The accuracy of one-vs-all and of softmax, trained alike."""
    return scores(
        one_vs_all=full_run(logit_cost), softmax=full_run(softmax_cost)
    )


def surest_mistake(run: Run) -> float:
    """The highest probability behind a wrong answer on the test set.

    >>> untrained = train(flowers(), keras.optimizers.SGD(), steps=0)
    >>> round(surest_mistake(untrained), 2)
    0.33
    """
    p = softmax(run.logits(run.data.test_features)).numpy()
    wrong = p.argmax(axis=1) != run.data.test_labels
    return float(p[wrong].max(initial=0))


def twice_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """A mistake: probabilities handed to a cost that expects logits.

    Even a perfect answer is charged:

    >>> print(f"{twice_cost(tf.eye(3), 100 * tf.eye(3)):.3f}")
    0.551
    """
    return softmax_cost(targets, softmax(logits))


def both_costs(run: Run) -> dict[str, float]:
    """The finished model's test cost, by our function and by Keras.

    >>> both_costs(train(flowers(), keras.optimizers.SGD(), steps=0))
    {'ours': 1.0986, 'keras': 1.0986}
    """
    labels, logits = run.data.test_labels, run.logits(run.data.test_features)
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    return {
        "ours": round(float(softmax_cost(one_hot(labels), logits)), 4),
        "keras": round(float(loss(labels, logits)), 4),
    }


def agreement(run: Run) -> float:
    """The share of test flowers that we and scikit-learn name alike.

    >>> agreement(train(flowers(), keras.optimizers.SGD(), steps=0)) < 0.5
    True
    """
    model = LogisticRegression(C=1e6)
    model.fit(run.data.train_features, run.data.train_labels)
    theirs = model.predict(run.data.test_features)
    return float(np.mean(theirs == run.test_predictions.numpy()))


# Exercises


def confidence(logits: tf.Tensor) -> tf.Tensor:
    """Return the probability of the predicted species, for each flower.

    >>> confidence(np.log([[1, 1, 2], [8, 1, 1]])).numpy().round(2).tolist()
    [0.5, 0.8]
    """
    return tf.reduce_max(softmax(logits), axis=1)


def weight_gradient(
    features: np.ndarray, targets: np.ndarray, logits: np.ndarray
) -> np.ndarray:
    """Return the gradient of softmax_cost for the weights, with no tape.

    >>> features, targets = np.array([[4.0]]), np.array([[1, 0, 0]])
    >>> weight_gradient(features, targets, np.log([[2, 1, 1]])).round(2)
    array([[-2.,  1.,  1.]])
    """
    errors = softmax(logits).numpy() - targets
    return features.T @ errors / len(features)


def best_temperature(
    targets: tf.Tensor, logits: tf.Tensor, candidates: list[float]
) -> float:
    """Return the candidate temperature that gives the lowest cost.

    This model is very sure four times, and right only three times:

    >>> logits = tf.constant([[8.0, 0.0, 0.0]] * 4)
    >>> targets = one_hot(np.array([0, 0, 0, 1]))
    >>> best_temperature(targets, logits, [0.5, 1, 2, 4, 8, 16])
    4
    """
    return min(
        candidates, key=lambda t: float(softmax_cost(targets, logits / t))
    )


# Figures


def plot_profile(
    run: Run, activation: Callable[[tf.Tensor], tf.Tensor] = hypothesis
) -> None:
    """Each species' probability, and their sum, along the petal length."""
    lengths = np.linspace(-1.7, 1.9, 200)
    p = np.asarray(activation(run.logits(lengths[:, None])))
    axes = plots.new_axes(
        "Petal length (standardized)", "Probability", height=3.5
    )
    for label, name in enumerate(SPECIES):
        colour, style = plots.CLASS_COLOURS[name], plots.LINE_STYLES[label]
        axes.plot(lengths, p[:, label], style, color=colour, label=name)
    axes.plot(lengths, p.sum(axis=1), "k:", label="Sum")
    axes.set_ylim(-0.03, 2)
    axes.legend(loc="upper left", ncols=2)


def plot_temperature(temperature: float) -> None:
    """The softmax of the logits 1, 3 and 2, divided by a temperature."""
    p = softmax(np.array([[1.0, 3.0, 2.0]]) / temperature).numpy()[0]
    axes = plots.new_axes("Species", "Probability", height=2.8)
    colours = [plots.CLASS_COLOURS[name] for name in SPECIES]
    axes.bar_label(axes.bar(SPECIES, p, color=colours), fmt="%.2f")
    axes.set_ylim(0, 1.1)


def plot_petal_regions(cost_function: Cost) -> None:
    """The decision regions that a cost leads to, on the two petal sizes."""
    plot_regions(small_run(cost_function, PETALS))


def plot_twice(once: Run, twice: Run) -> None:
    """The cost with softmax applied once, and applied twice."""
    series = {"Softmax once": once.costs, "Softmax twice": twice.costs}
    axes = plots.curves(series, "Step", "Cost")
    axes.axhline(np.log(1 + 2 / np.e), color=plots.GREY, ls=":", lw=1)
    axes.set_ylim(0, None)
