"""Softmax regression: three species that share one unit of probability."""

import functools

import keras
import numpy as np
import pandas as pd
import tensorflow as tf
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

from lessons import iris, plots
from lessons.iris import (
    Cost,
    Flowers,
    Run,
    flowers,
    hypothesis,
    logit_cost,
    logits_at,
    one_hot,
    train,
)

LENGTH = ("petal_length",)  # the comma makes a tuple of one name


def fit(data: Flowers, cost_function: Cost) -> Run:
    """Train with 1,000 steps of Adam."""
    optimizer = keras.optimizers.Adam(learning_rate=0.05)
    return train(data, optimizer, 1000, cost_function)


def naive_softmax(logits: np.ndarray) -> np.ndarray:
    """Softmax as the formula reads: (n, 3) in, (n, 3) out.

    >>> naive_softmax(np.log([[1, 1, 2]])).round(2)
    array([[0.25, 0.25, 0.5 ]])
    """
    powers = np.exp(logits)
    return powers / np.sum(powers, axis=1, keepdims=True)


def softmax(logits: np.ndarray) -> np.ndarray:
    """Softmax that cannot overflow: no logit is left above 0.

    >>> softmax(np.array([[1000.0, 1000.0, 0.0]]))
    array([[0.5, 0.5, 0. ]])
    """
    largest = np.max(logits, axis=1, keepdims=True)
    return naive_softmax(logits - largest)


def softmax_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """The mean of -ln(probability of the true species).

    An answer of one third costs ln 3:

    >>> targets = one_hot(np.array([0]))
    >>> cost = softmax_cost(targets, tf.zeros((1, 3)))
    >>> round(float(cost), 3)
    1.099
    """
    log_total = tf.reduce_logsumexp(logits, axis=1, keepdims=True)
    log_p = logits - log_total
    return -tf.reduce_mean(tf.reduce_sum(targets * log_p, axis=1))


def twice_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """A mistake: probabilities where logits are expected.

    Even a perfect answer is charged:

    >>> targets = one_hot(np.array([0]))
    >>> cost = twice_cost(targets, 100 * targets)
    >>> round(float(cost), 3)
    0.551
    """
    return softmax_cost(targets, tf.nn.softmax(logits))


def both_costs(run: Run, data: Flowers) -> tuple[float, float]:
    """The test cost by our function, and by Keras's."""
    labels = data.test_labels
    logits = logits_at(run, data.test_features)
    loss = keras.losses.SparseCategoricalCrossentropy(
        from_logits=True,
    )
    ours = softmax_cost(one_hot(labels), logits)
    theirs = loss(labels, logits)
    return round(float(ours), 4), round(float(theirs), 4)


def agreement(run: Run, data: Flowers) -> float:
    """The share of test flowers that scikit-learn names as we do."""
    model = LogisticRegression(C=1e6)
    model.fit(data.train_features, data.train_labels)
    theirs = model.predict(data.test_features)
    ours = logits_at(run, data.test_features).argmax(axis=1)
    return float(np.mean(ours == theirs))


# Exercises


def confidence(logits: np.ndarray) -> np.ndarray:
    """Return the probability of the predicted class in each row.

    The logits have shape (n, classes), and may be huge.
    The result has shape (n,).

    >>> logits = np.log([[1, 1, 2], [8, 1, 1]])
    >>> np.round(confidence(logits), 2)
    array([0.5, 0.8])
    >>> np.round(confidence(np.array([[999.0, 1000.0]])), 2)
    array([0.73])
    """
    return softmax(logits).max(axis=1)


def weight_gradient(
    features: np.ndarray,
    targets: np.ndarray,
    logits: np.ndarray,
) -> np.ndarray:
    """Return the gradient of softmax_cost for the weights.

    With d features, `features` is (n, d). One-hot targets and logits
    are (n, 3). The result is (d, 3), like the weights.

    >>> x = np.array([[4.0]])
    >>> y = np.array([[1, 0, 0]])
    >>> z = np.log([[2, 1, 1]])
    >>> np.round(weight_gradient(x, y, z), 2)
    array([[-2.,  1.,  1.]])
    >>> x = np.array([[4.0, 8.0], [10.0, -20.0]])
    >>> y = np.array([[1, 0, 0], [0, 0, 1]])
    >>> z = np.log([[2, 1, 1], [1, 3, 6]])
    >>> np.round(weight_gradient(x, y, z), 2)
    array([[-0.5,  2. , -1.5],
           [-3. , -2. ,  5. ]])
    >>> np.round(weight_gradient(x[:, :1], y, z), 2)
    array([[-0.5,  2. , -1.5]])
    """
    errors = softmax(logits) - targets
    return features.T @ errors / len(features)


def best_temperature(
    targets: np.ndarray,
    logits: np.ndarray,
    candidates: list[float],
) -> float:
    """Return the candidate temperature with the lowest cost.

    The cost is the cross-entropy of softmax(logits / T).
    One-hot targets and logits have shape (n, 3).

    A model that is very sure four times, and right only three:

    >>> logits = np.array([[8.0, 0.0, 0.0]] * 4)
    >>> targets = np.eye(3)[[0, 0, 0, 1]]
    >>> best_temperature(targets, logits, [0.5, 1, 2, 4, 8])
    4

    A model that is always right, and too timid:

    >>> logits = np.array([[0.0, 1.0, 0.0], [0.0, 0.0, 2.0]])
    >>> targets = np.eye(3)[[1, 2]]
    >>> best_temperature(targets, logits, [2, 0.5, 1])
    0.5
    """
    costs = []
    for temperature in candidates:
        p = softmax(logits / temperature)
        given_to_truth = np.sum(targets * p, axis=1)
        costs.append(-np.mean(np.log(given_to_truth)))
    return candidates[np.argmin(costs)]


# Tables and measurements


def hundredths(p: np.ndarray) -> np.ndarray:
    """Round to two decimals in such a way that the sum is kept.

    >>> hundredths(np.array([0.333, 0.334, 0.333]))
    array([0.33, 0.34, 0.33])
    """
    whole, rest = np.divmod(100 * np.asarray(p, dtype=float), 1)
    whole[np.argsort(-rest)[: round(rest.sum())]] += 1
    return whole / 100


def three_flowers(p: np.ndarray) -> pd.DataFrame:
    """Three flowers' probabilities, and the sum of those shown.

    >>> three_flowers(np.full((3, 3), 1 / 3))["Sum"].tolist()
    ['1.00', '1.00', '1.00']
    """
    rows = [hundredths(row) for row in np.asarray(p)]
    index = ["Short petal", "Middling petal", "Long petal"]
    table = pd.DataFrame(rows, index=index, columns=iris.SPECIES)
    return table.assign(Sum=table.sum(axis=1)).map("{:.2f}".format)


def worked_example() -> pd.DataFrame:
    """The softmax of the logits 1, 3 and 2, stage by stage.

    >>> worked_example()["Sum"].tolist()
    ['', '30.193', '1.000']
    """
    logits = np.array([[1.0, 3.0, 2.0]])
    rows = np.vstack([np.exp(logits), softmax(logits)]).round(3)
    cells = [[f"{each:.3f}" for each in [*row, row.sum()]] for row in rows]
    return pd.DataFrame(
        [["1", "3", "2", ""], *cells],
        index=["Logit", "Exponential", "Probability"],
        columns=[*iris.SPECIES, "Sum"],
    )


def compare_models(run: Run, data: Flowers) -> pd.DataFrame:
    """The accuracy of one-vs-all and of softmax, trained alike."""
    optimizer = keras.optimizers.Adam(learning_rate=0.05)
    separate = iris.train_at_once(data, optimizer, 1000, logit_cost)
    return iris.score_table(data, {"One-vs-all": separate, "Softmax": run})


@functools.cache
def leads(shuffles: int = 20) -> np.ndarray:
    """How many more test flowers softmax gets right, in each shuffle.

    Both models are scikit-learn's, which are quicker to train.

    >>> leads(1).shape
    (1,)
    """
    model = LogisticRegression(C=1e6)
    differences = []
    for seed in range(shuffles):
        data, right = flowers(seed), []
        for each in (model, OneVsRestClassifier(model)):
            each.fit(data.train_features, data.train_labels)
            guesses = each.predict(data.test_features)
            right.append(np.sum(guesses == data.test_labels))
        differences.append(right[0] - right[1])
    return np.array(differences)


def surest_mistake(run: Run, data: Flowers) -> float:
    """The highest probability behind a wrong answer on the test set."""
    p = softmax(logits_at(run, data.test_features))
    wrong = p.argmax(axis=1) != data.test_labels
    return float(p[wrong].max(initial=0))


# Figures

GRID = np.linspace(-1.7, 1.9, 120)[:, None]


def plot_species(values: np.ndarray, ylabel: str, total: bool) -> None:
    """A line for each species along the petal length, and perhaps a sum."""
    axes = plots.new_axes("Petal length (standardized)", ylabel, height=3.5)
    for label, name in enumerate(iris.SPECIES):
        colour, style = plots.CLASS_COLOURS[name], plots.LINE_STYLES[label]
        axes.plot(GRID, values[:, label], style, color=colour, label=name)
    if total:
        axes.plot(GRID, values.sum(axis=1), "k:", label="Sum")
        axes.set_ylim(-0.03, 2)
    axes.legend(loc="upper left" if total else "upper center", ncols=1 + total)


def plot_sigmoids(run: Run) -> None:
    """One-vs-all's probabilities along the petal length."""
    p = np.asarray(hypothesis(logits_at(run, GRID)))
    plot_species(p, "Probability", total=True)


def plot_softmax(run: Run) -> None:
    """Softmax's probabilities along the petal length."""
    plot_species(softmax(logits_at(run, GRID)), "Probability", total=True)


def plot_logits(run: Run) -> None:
    """The three logits along the petal length."""
    plot_species(logits_at(run, GRID), "Logit", total=False)


def plot_temperature(temperature: float) -> None:
    """The softmax of the logits 1, 3 and 2, divided by a temperature."""
    p = softmax(np.array([[1.0, 3.0, 2.0]]) / temperature)[0]
    axes = plots.new_axes("Species", "Probability", height=2.8)
    colours = [plots.CLASS_COLOURS[name] for name in iris.SPECIES]
    bars = axes.bar(iris.SPECIES, p, color=colours)
    axes.bar_label(bars, [f"{each:.2f}" for each in hundredths(p)])
    axes.set_ylim(0, 1.1)


def plot_twice(once: Run, twice: Run) -> None:
    """The cost with softmax applied once, and applied twice."""
    series = {"Softmax once": once.costs, "Softmax twice": twice.costs}
    axes = plots.curves(series, "Step", "Cost")
    axes.axhline(np.log(1 + 2 / np.e), color=plots.GREY, ls=":", lw=1)
    axes.set_ylim(0, None)
