"""Three species of iris, told apart by one-vs-all logistic regression."""

import functools
from collections.abc import Callable
from dataclasses import dataclass

import keras
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import tensorflow as tf
from matplotlib.axes import Axes
from sklearn.datasets import load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

from lessons import plots

SPECIES = ("setosa", "versicolor", "virginica")
FEATURES = ("sepal_length", "sepal_width", "petal_length", "petal_width")
PETALS = ("petal_length", "petal_width")
SEED = 7


def load_table() -> pd.DataFrame:
    """One row per flower: four sizes in cm, and its species as 0, 1 or 2.

    >>> load_table().shape
    (150, 5)
    """
    iris = load_iris()
    table = pd.DataFrame(iris.data, columns=FEATURES, dtype="float32")
    table["label"] = iris.target
    return table


def count_species(table: pd.DataFrame) -> dict[str, int]:
    """How many flowers of each species a table holds.

    >>> count_species(pd.DataFrame({"label": [0, 2, 2]}))
    {'setosa': 1, 'versicolor': 0, 'virginica': 2}
    """
    return {
        name: int((table["label"] == label).sum())
        for label, name in enumerate(SPECIES)
    }


def split(
    table: pd.DataFrame, seed: int = SEED
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Shuffle the rows; 100 are for training and the rest for testing.

    >>> [len(part) for part in split(load_table())]
    [100, 50]
    """
    shuffled = table.sample(frac=1, random_state=seed)
    return shuffled[:100], shuffled[100:]


def standardize(table: pd.DataFrame, reference: pd.DataFrame) -> pd.DataFrame:
    """Subtract the reference's mean and divide by its standard deviation.

    >>> table = pd.DataFrame({"size": [2, 4, 6]})
    >>> standardize(table, table)["size"].tolist()
    [-1.0, 0.0, 1.0]
    """
    return (table - reference.mean()) / reference.std()


@dataclass(frozen=True)
class Flowers:
    """Features of shape (n, features), and labels of shape (n,)."""

    train_features: np.ndarray
    train_labels: np.ndarray
    test_features: np.ndarray
    test_labels: np.ndarray


def flowers(seed: int = SEED, columns: tuple[str, ...] = FEATURES) -> Flowers:
    """Load, split, and standardize both sets by the training set.

    >>> flowers().train_features.shape, flowers().test_labels.shape
    ((100, 4), (50,))
    """
    train, test = split(load_table(), seed)
    names = list(columns)
    return Flowers(
        standardize(train[names], train[names]).to_numpy("float32"),
        train["label"].to_numpy(),
        standardize(test[names], train[names]).to_numpy("float32"),
        test["label"].to_numpy(),
    )


def linear(
    features: tf.Tensor, weights: tf.Tensor, bias: tf.Tensor
) -> tf.Tensor:
    """The logits: (n, 4) @ (4, 3) + (3,) gives (n, 3).

    >>> linear(np.array([[1, 2]]), np.array([[3], [4]]), np.array([5]))
    array([[16]])
    """
    return features @ weights + bias


def hypothesis(logits: tf.Tensor) -> tf.Tensor:
    """Each species' probability against all the others, shape (n, 3).

    >>> hypothesis(tf.zeros((1, 3))).numpy().tolist()
    [[0.5, 0.5, 0.5]]
    """
    return tf.sigmoid(logits)


def one_hot(labels: np.ndarray) -> tf.Tensor:
    """A row per label, with 1 in that label's column and 0 elsewhere.

    >>> one_hot(np.array([2, 0])).numpy().tolist()
    [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0]]
    """
    return tf.one_hot(labels, depth=len(SPECIES))


def textbook_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """Cross-entropy, summed over species and averaged over flowers.

    Three answers of one half cost 3 ln 2:

    >>> print(f"{textbook_cost(tf.eye(3), tf.zeros((3, 3))):.3f}")
    2.079
    """
    p = hypothesis(logits)
    losses = -targets * tf.math.log(p) - (1 - targets) * tf.math.log(1 - p)
    return tf.reduce_mean(tf.reduce_sum(losses, axis=1))


def logit_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """The same cost, computed straight from the logits.

    >>> print(f"{logit_cost(tf.eye(3), tf.zeros((3, 3))):.3f}")
    2.079
    """
    losses = tf.nn.sigmoid_cross_entropy_with_logits(targets, logits)
    return tf.reduce_mean(tf.reduce_sum(losses, axis=1))


def predict(logits: tf.Tensor) -> tf.Tensor:
    """The label with the largest logit in each row, shape (n,).

    >>> predict(tf.constant([[-1.0, 3.0, 2.0]])).numpy().tolist()
    [1]
    """
    return tf.argmax(logits, axis=1)


def accuracy(labels: tf.Tensor, predictions: tf.Tensor) -> tf.Tensor:
    """The share of predictions that equal their label; both are (n,).

    >>> float(accuracy(np.array([0, 1, 2, 2]), np.array([0, 1, 2, 1])))
    0.75
    """
    if labels.shape != predictions.shape:
        raise ValueError(f"{labels.shape} is not {predictions.shape}")
    return tf.reduce_mean(tf.cast(labels == predictions, tf.float32))


Cost = Callable[[tf.Tensor, tf.Tensor], tf.Tensor]


@dataclass(frozen=True)
class Run:
    """A training run. Entry t of each array is the state after t steps."""

    data: Flowers
    costs: np.ndarray
    accuracies: np.ndarray
    weights: np.ndarray
    biases: np.ndarray

    def logits(self, features: np.ndarray, step: int = -1) -> np.ndarray:
        """The model's logits at a step; by default, the last."""
        return linear(features, self.weights[step], self.biases[step])

    @property
    def test_accuracy(self) -> float:
        """The finished model's accuracy on the test set."""
        predictions = predict(self.logits(self.data.test_features))
        return float(accuracy(self.data.test_labels, predictions))


def train(
    data: Flowers,
    optimizer: keras.optimizers.Optimizer,
    steps: int = 5000,
    cost_function: Cost = logit_cost,
    report_every: int = 0,
) -> Run:
    """Descend from zero weights, on all the training flowers at once.

    >>> run = train(flowers(), keras.optimizers.SGD(0.1), steps=2)
    >>> bool(run.costs[0] > run.costs[1] > run.costs[2])
    True
    """
    features = tf.constant(data.train_features)
    labels = tf.constant(data.train_labels)
    targets = one_hot(labels)
    weights = tf.Variable(tf.zeros((features.shape[1], len(SPECIES))))
    bias = tf.Variable(tf.zeros(len(SPECIES)))
    optimizer.build([weights, bias])

    @tf.function(jit_compile=True)
    def take_step() -> list[tf.Tensor]:
        with tf.GradientTape() as tape:
            logits = linear(features, weights, bias)
            cost = cost_function(targets, logits)
        right = accuracy(labels, predict(logits))
        before = [cost, right, tf.identity(weights), tf.identity(bias)]
        gradients = tape.gradient(cost, [weights, bias])
        optimizer.apply(gradients, [weights, bias])
        return before

    history = []
    for step in range(steps + 1):
        cost, right, w, b = (value.numpy() for value in take_step())
        history.append((cost, right, w, b))
        if report_every and step % report_every == 0:
            print(f"step {step:4}  cost {cost:.4f}  accuracy {right:.0%}")
    return Run(data, *map(np.array, zip(*history, strict=True)))
