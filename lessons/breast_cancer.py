"""A neural network for breast cancer, trained by a loop of our own."""

import functools

import keras
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import tensorflow as tf
from sklearn.metrics import accuracy_score, f1_score
from tensorflow import Tensor

from lessons import plots
from lessons.cancer_data import CLASSES, Data, Rows, fit_logistic, prepare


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


def train_plainly(model: keras.Model, rows: Rows, epochs: int) -> None:
    """Take one step for each batch, epoch after epoch.

    >>> rows = Rows(np.zeros((2, 9)), np.array([[0.0], [1.0]]))
    >>> train_plainly(build_model(), rows, epochs=1)
    epoch 1: loss 0.693
    """
    optimizer = keras.optimizers.RMSprop(0.001)
    shuffled = batches(rows, seed=0)
    for epoch in range(1, epochs + 1):
        for x, y in shuffled:
            apply_gradient(model, optimizer, x, y)
        loss = mean_loss(rows.labels, model(rows.features))
        print(f"epoch {epoch}: loss {loss:.3f}")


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


def draw_outcomes(counts: np.ndarray) -> None:
    """Draw a confusion matrix, with each count in its cell."""
    _, axes = plt.subplots(figsize=(4.6, 3.2), layout="constrained")
    axes.imshow(counts, cmap="Blues", vmin=0, alpha=0.6)
    for (row, column), count in np.ndenumerate(counts):
        axes.text(column, row, str(count), ha="center")
    axes.set(xlabel="Predicted class", ylabel="True class")
    axes.set_xticks([0, 1], CLASSES)
    axes.set_yticks([0, 1], CLASSES)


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
    prec, rec = precision(counts), recall(counts)
    return tf.math.divide_no_nan(2 * prec * rec, prec + rec)


class F1Metric(keras.metrics.Metric):
    """F1 over all the batches seen since the last reset.

    >>> metric = F1Metric()
    >>> metric.update_state([1, 0], [0.9, 0.8])
    >>> metric.update_state([1], [0.2])
    >>> float(metric.result())
    0.5
    >>> metric.reset_state()
    >>> float(metric.result())
    0.0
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
    """Train the model; print and return each epoch's scores.

    >>> rows = Rows(np.zeros((2, 9)), np.array([[0.0], [1.0]]))
    >>> history = train(build_model(), Data(rows, rows, rows), epochs=1)
    epoch 1      loss  accuracy   F1
    training    0.693       0.5  0.0
    validation  0.693       0.5  0.0
    """
    optimizer = keras.optimizers.RMSprop(0.001)
    shuffled, history = batches(data.training, seed=0), {}
    for epoch in range(1, epochs + 1):
        seen = train_epoch(model, optimizer, shuffled)
        unseen = validate(model, data.validation)
        both = pd.DataFrame({"training": seen, "validation": unseen})
        print(both.rename_axis(f"epoch {epoch}").T.round(3))
        history[epoch] = both
    return pd.concat(history)


def draw_losses(history: pd.DataFrame) -> None:
    """Draw both sets' losses, epoch by epoch."""
    losses = history.xs("loss", level=1)
    _, axes = plt.subplots(figsize=(4.6, 3.2), layout="constrained")
    axes.plot(losses["training"], "o-", label="Training set")
    axes.plot(losses["validation"], "s--", label="Validation set")
    axes.set(xlabel="Epoch", ylabel="Loss", xticks=losses.index)
    axes.legend()


def trained_model(epochs: int = 5) -> keras.Model:
    """The network as `train` leaves it after up to five epochs."""
    model = build_model()
    model.set_weights(weights_by_epoch()[epochs])
    return model


@functools.cache
def weights_by_epoch() -> list[list[np.ndarray]]:
    """The weights that `train` passes through, without the scoring."""
    model, optimizer = build_model(), keras.optimizers.RMSprop(0.001)
    optimizer.build(model.trainable_weights)
    step = tf.function(apply_gradient, reduce_retracing=True)
    shuffled = batches(prepare().training, seed=0)
    weights = [model.get_weights()]
    for _ in range(5):
        for x, y in shuffled:
            step(model, optimizer, x, y)
        weights.append(model.get_weights())
    return weights


# Exercises


def f1_from_counts(tp: int, fp: int, fn: int) -> float:
    """F1 straight from three counts; 0 if there is no true positive.

    >>> f1_from_counts(tp=3, fp=1, fn=3)
    0.6
    >>> f1_from_counts(tp=1, fp=6, fn=0)
    0.25
    >>> f1_from_counts(tp=0, fp=0, fn=0)
    0.0
    """
    return 2 * tp / (2 * tp + fp + fn) if tp else 0.0


def running_loss(losses: list[float], sizes: list[int]) -> np.ndarray:
    """After each batch, the mean loss of all the rows so far.

    `losses` has each batch's mean loss, and `sizes` its number of rows.

    >>> running_loss([1.0, 5.0], [3, 1])
    array([1., 2.])
    >>> running_loss([4.0, 1.0, 6.0], [2, 4, 2])
    array([4., 2., 3.])
    """
    totals = np.cumsum(np.multiply(losses, sizes))
    return totals / np.cumsum(sizes)


def one_epoch(
    x: np.ndarray, y: np.ndarray, size: int, generator: np.random.Generator
) -> list[tuple[np.ndarray, np.ndarray]]:
    """A list of shuffled (features, labels) batches, each row once.

    Only the last batch may be short. Every call shuffles anew, and
    leaves `x` and `y` as they were.

    >>> y = np.arange(20)
    >>> x = np.column_stack([y, y + 100])
    >>> generator = np.random.default_rng(0)
    >>> epoch = one_epoch(x, y, 8, generator)
    >>> [features.shape for features, labels in epoch]
    [(8, 2), (8, 2), (4, 2)]
    >>> all(np.array_equal(a[:, 0], b) for a, b in epoch)
    True
    >>> seen = np.concatenate([labels for _, labels in epoch])
    >>> np.array_equal(np.sort(seen), y)
    True
    >>> again = one_epoch(x, y, 8, generator)
    >>> set(again[0][1]) == set(epoch[0][1])
    False
    >>> len(one_epoch(x, y, 10, generator))
    2
    """
    order = generator.permutation(len(y))
    parts = [order[i : i + size] for i in range(0, len(y), size)]
    return [(x[rows], y[rows]) for rows in parts]


def train_logistic(rows: Rows, epochs: int) -> keras.Model:
    """Build and train a Keras model of one sigmoid unit.

    Use SGD at a learning rate of 0.5, and batches of 32.

    >>> blank = Rows(np.zeros((40, 9)), np.ones((40, 1)))
    >>> model = train_logistic(blank, epochs=2)
    >>> model.count_params()
    10
    >>> round(float(model(np.zeros((1, 9)))[0, 0]), 2)
    0.7
    >>> x = np.repeat([[-1.0] * 9, [1.0] * 9], 4, axis=0)
    >>> model = train_logistic(Rows(x, 1.0 * (x[:, :1] < 0)), epochs=6)
    >>> np.round(model(x)).ravel().tolist()
    [1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0]
    """
    inputs = keras.Input(shape=(9,))
    model = keras.Model(inputs, keras.layers.Dense(1, "sigmoid")(inputs))
    optimizer = keras.optimizers.SGD(0.5)
    shuffled = batches(rows, seed=0)
    for _ in range(epochs):
        for x, y in shuffled:
            apply_gradient(model, optimizer, x, y)
    return model


def draw_f1(training: list[float], validation: list[float]) -> plt.Axes:
    """Draw two lines of F1 scores, training first; return the axes.

    Epochs count from 1. Label both axes, and add a legend.

    >>> axes = draw_f1([0.5, 0.75], [0.25, 1.0])
    >>> [line.get_xydata().tolist() for line in axes.lines]
    [[[1.0, 0.5], [2.0, 0.75]], [[1.0, 0.25], [2.0, 1.0]]]
    >>> bool(axes.get_xlabel() and axes.get_ylabel())
    True
    >>> len(axes.get_legend().get_texts())
    2
    >>> plt.close(axes.figure)
    """
    epochs = range(1, len(training) + 1)
    _, axes = plt.subplots(figsize=(4.6, 3.2), layout="constrained")
    axes.plot(epochs, training, "o-", label="Training set")
    axes.plot(epochs, validation, "s--", label="Validation set")
    axes.set(xlabel="Epoch", ylabel="F1", xticks=epochs)
    axes.legend()
    return axes


# Figures and tables


def report(model: keras.Model, data: Data) -> pd.DataFrame:
    """Test scores by our metrics and scikit-learn's, beside two rivals."""
    ours = validate(model, data.test)
    table = {"Network, our metrics": [ours["accuracy"], ours["F1"]]}
    x, y = data.test.features, data.test.labels
    for name, called in {
        "Network": to_labels(model(x)).numpy(),
        "Logistic regression": fit_logistic(data.training).predict(x),
        "Always benign": np.zeros_like(y),
    }.items():
        table[name] = [accuracy_score(y, called), f1_score(y, called)]
    return pd.DataFrame(table, index=["Accuracy", "F1"]).T.round(3)


def plot_probabilities(
    labels: np.ndarray, p: np.ndarray, threshold: float, title: str
) -> None:
    """Each sample at its probability, cut by the threshold."""
    axes = plots.new_axes("Probability of malignancy", "True class", title)
    heights = np.random.default_rng(0).uniform(-0.3, 0.3, len(labels))
    for label, name in enumerate(CLASSES):
        axes.plot(
            p[labels == label],
            label + heights[labels == label],
            plots.CLASS_MARKERS[name],
            color=plots.CLASS_COLOURS[name],
            alpha=0.75,
        )
    axes.axvspan(threshold, 1.03, color=plots.RED, alpha=0.1, linewidth=0)
    axes.axvline(threshold, color="k", linestyle="--")
    axes.set_yticks([0, 1], CLASSES)
    axes.set(xlim=(-0.03, 1.03), ylim=(-0.5, 1.5))


def plot_epoch(rows: Rows, epoch: int) -> None:
    """The network's probabilities after so many epochs."""
    p = trained_model(epoch)(rows.features).numpy()
    title = f"Validation loss {mean_loss(rows.labels, p):.3f}"
    plot_probabilities(rows.labels.ravel(), p.ravel(), 0.5, title)


def plot_means(p: float) -> None:
    """The harmonic and the ordinary mean of a precision and any recall."""
    r = np.linspace(0, 1, 101)
    means = {"F1": 2 * p * r / (p + r), "Ordinary mean": (p + r) / 2}
    axes = plots.curves(means, "Recall", "Value", f"Precision {p}", x=r)
    axes.set_ylim(0, 1.02)
    axes.legend(loc="upper left")
