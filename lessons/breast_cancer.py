"""A neural network for breast cancer, trained by a loop of our own."""

import functools

import keras
import numpy as np
import pandas as pd
import tensorflow as tf
from tensorflow import Tensor

from lessons.cancer_data import Data, Rows, prepare


def batches(rows: Rows, seed: int | None = None) -> tf.data.Dataset:
    """Batches of 32; with a seed, shuffled anew on every pass.

    >>> rows = Rows(np.zeros((70, 9)), np.zeros((70, 1)))
    >>> [len(labels) for features, labels in batches(rows)]
    [32, 32, 6]
    """
    arrays = (rows.features, rows.labels)
    pairs = tf.data.Dataset.from_tensor_slices(arrays)
    if seed is not None:
        tf.random.set_seed(seed)  # shuffle also uses this seed
        pairs = pairs.shuffle(len(rows.labels), seed=seed)
    return pairs.batch(32)


def build_model(seed: int = 0) -> keras.Model:
    """A network from features (n, 9) to probabilities (n, 1).

    >>> build_model().count_params()
    9601
    """
    keras.utils.set_random_seed(seed)
    inputs = keras.Input(shape=(9,), name="scores")
    h1 = keras.layers.Dense(128, "relu", name="first")(inputs)
    h2 = keras.layers.Dense(64, "relu", name="second")(h1)
    p = keras.layers.Dense(1, "sigmoid", name="output")(h2)
    return keras.Model(inputs, p, name="network")


def mean_loss(labels: Tensor, p: Tensor) -> Tensor:
    """Binary cross-entropy, averaged over the rows.

    >>> round(float(mean_loss([[1.0], [0.0]], [[0.5], [0.5]])), 3)
    0.693
    """
    return tf.reduce_mean(keras.losses.binary_crossentropy(labels, p))


def apply_gradient(
    model: keras.Model, optimizer: keras.Optimizer, x: Tensor, y: Tensor
) -> Tensor:
    """Take one step; return the probabilities from before it.

    >>> model, x, y = build_model(), tf.ones((1, 9)), tf.ones((1, 1))
    >>> before = apply_gradient(model, keras.optimizers.SGD(), x, y)
    >>> bool(model(x) > before)
    True
    """
    with tf.GradientTape() as tape:
        p = model(x, training=True)
        loss = mean_loss(y, p)
    gradients = tape.gradient(loss, model.trainable_weights)
    optimizer.apply(gradients, model.trainable_weights)
    return p


def to_labels(p: Tensor, threshold: float = 0.5) -> Tensor:
    """1 where the probability is above the threshold, else 0.

    >>> to_labels([0.1, 0.5, 0.9]).numpy().tolist()
    [0, 0, 1]
    """
    return tf.cast(tf.greater(p, threshold), tf.int32)


def count_outcomes(
    y: Tensor, called: Tensor, weights: Tensor = None
) -> Tensor:
    """The confusion matrix [[TN, FP], [FN, TP]].

    >>> count_outcomes([0, 0, 0, 1], [0, 0, 1, 1]).numpy().tolist()
    [[2.0, 1.0], [0.0, 1.0]]
    """
    y, called = tf.reshape(y, [-1]), tf.reshape(called, [-1])
    if weights is not None:
        weights = tf.cast(tf.reshape(weights, [-1]), "float32")
    return tf.math.confusion_matrix(y, called, 2, weights, "float32")


def outcomes(model: keras.Model, rows: Rows) -> np.ndarray:
    """A model's confusion matrix on some rows, in whole numbers.

    >>> int(outcomes(build_model(), prepare().validation).sum())
    110
    """
    called = to_labels(model(rows.features))
    return count_outcomes(rows.labels, called).numpy().astype(int)


def precision(counts: Tensor) -> Tensor:
    """Of the samples called malignant, the share that are.

    >>> float(precision([[5.0, 1.0], [3.0, 3.0]]))
    0.75
    """
    fp, tp = counts[0][1], counts[1][1]
    return tf.math.divide_no_nan(tp, tp + fp)


def recall(counts: Tensor) -> Tensor:
    """Of the malignant samples, the share that were found.

    >>> float(recall([[5.0, 1.0], [3.0, 3.0]]))
    0.5
    """
    fn, tp = counts[1][0], counts[1][1]
    return tf.math.divide_no_nan(tp, tp + fn)


def f1(counts: Tensor) -> Tensor:
    """The harmonic mean of precision and recall.

    >>> round(float(f1([[5.0, 1.0], [3.0, 3.0]])), 2)
    0.6
    >>> float(f1([[9.0, 0.0], [3.0, 0.0]]))
    0.0
    """
    p, r = precision(counts), recall(counts)
    return tf.math.divide_no_nan(2 * p * r, p + r)


class F1Metric(keras.metrics.Metric):
    """F1 over all the batches seen since the last reset.

    >>> metric = F1Metric()
    >>> metric.update_state([1, 0], [0.9, 0.8])
    >>> metric.update_state([1], [0.2])
    >>> float(metric.result())
    0.5
    """

    def __init__(self) -> None:
        super().__init__(name="F1")
        self.counts = self.add_variable((2, 2), "zeros")

    def update_state(
        self, y: Tensor, p: Tensor, sample_weight: Tensor = None
    ) -> None:
        new = count_outcomes(y, to_labels(p), sample_weight)
        self.counts.assign_add(new)

    def result(self) -> Tensor:
        return f1(self.counts)

    def reset_state(self) -> None:
        self.counts.assign(tf.zeros((2, 2)))


class Scoreboard:
    """Three metrics, fed batch by batch.

    >>> board = Scoreboard()
    >>> board.add(tf.constant([[1.0], [0.0]]), tf.constant([[0.9], [0.1]]))
    >>> board.read().round(3).to_dict()
    {'loss': 0.105, 'accuracy': 1.0, 'F1': 1.0}
    """

    def __init__(self) -> None:
        self.loss = keras.metrics.Mean("loss")
        self.accuracy = keras.metrics.BinaryAccuracy("accuracy")
        self.f1 = F1Metric()

    def add(self, y: Tensor, p: Tensor) -> None:
        self.loss.update_state(mean_loss(y, p), sample_weight=len(y))
        self.accuracy.update_state(y, p)
        self.f1.update_state(y, p)

    def read(self) -> pd.Series:
        metrics = (self.loss, self.accuracy, self.f1)
        return pd.Series({m.name: float(m.result()) for m in metrics})


def train_epoch(
    model: keras.Model,
    optimizer: keras.Optimizer,
    dataset: tf.data.Dataset,
    verbose: bool = False,
) -> pd.Series:
    """Take one step for each batch, and keep the score.

    >>> dataset = batches(Rows(np.zeros((2, 9)), np.ones((2, 1))))
    >>> model, sgd = build_model(), keras.optimizers.SGD()
    >>> scores = train_epoch(model, sgd, dataset, verbose=True)
    2 rows: loss 0.693
    """
    board = Scoreboard()
    for x, y in dataset:
        p = apply_gradient(model, optimizer, x, y)
        board.add(y, p)
        if verbose:
            print(f"{len(y)} rows: loss {mean_loss(y, p):.3f}")
    return board.read()


def validate(model: keras.Model, rows: Rows) -> pd.Series:
    """Score the model without changing it.

    >>> rows = Rows(np.zeros((2, 9)), np.zeros((2, 1)))
    >>> validate(build_model(), rows).round(3).to_dict()
    {'loss': 0.693, 'accuracy': 1.0, 'F1': 0.0}
    """
    board = Scoreboard()
    for x, y in batches(rows):
        board.add(y, model(x, training=False))
    return board.read()


def train(model: keras.Model, data: Data, epochs: int = 5) -> pd.DataFrame:
    """Train the model; return both sets' scores in each epoch."""
    optimizer = keras.optimizers.RMSprop(0.001)
    shuffled, history = batches(data.training, seed=0), {}
    for epoch in range(1, epochs + 1):
        history[epoch, "training"] = train_epoch(model, optimizer, shuffled)
        history[epoch, "validation"] = validate(model, data.validation)
    return pd.DataFrame(history).T


@functools.cache
def trained_model() -> keras.Model:
    """The network after its five epochs, for the lessons that follow."""
    model = build_model()
    train(model, prepare())
    return model
