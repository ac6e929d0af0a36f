"""A neural network for breast cancer, trained by a loop of our own."""

import csv
import functools
import io
import re
from dataclasses import dataclass
from pathlib import Path

import keras
import numpy as np
import pandas as pd
import tensorflow as tf
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, f1_score

from lessons import plots

DATA_FILE = Path(__file__).parent / "data" / "breast-cancer-wisconsin.data"
FEATURES = [
    "thickness",
    "cell_size",
    "cell_shape",
    "adhesion",
    "epithelial",
    "bare_nuclei",
    "chromatin",
    "nucleoli",
    "mitoses",
]
CLASSES = ("benign", "malignant")


def find_fault(values: list[str]) -> str | None:
    """What is wrong with one row of the file, if anything.

    >>> find_fault("7,5,1,1,1,2,?,3,1,1,3".split(","))
    "class is '3', not 2 (benign) or 4 (malignant)"
    """
    if "\N{REPLACEMENT CHARACTER}" in "".join(values):
        return "unreadable text; save the file as UTF-8"
    if len(values) != 11:
        return f"expected 11 values, found {len(values)}"
    sample_id, *scores, diagnosis = values
    if not (sample_id.isascii() and sample_id.isdigit()):
        return f"id is {sample_id!r}, not made of the digits 0 to 9"
    allowed = ["?", *map(str, range(1, 11))]
    for name, score in zip(FEATURES, scores, strict=True):
        if score not in allowed:
            return f"{name} is {score!r}, not 1 to 10 or ?"
    if diagnosis not in ("2", "4"):
        return f"class is {diagnosis!r}, not 2 (benign) or 4 (malignant)"
    return None


def load(path: str | Path = DATA_FILE) -> pd.DataFrame:
    """The file as a table, once every row has been checked.

    >>> load().shape
    (699, 11)
    """
    text = Path(path).read_text(encoding="utf-8-sig", errors="replace")
    rows = []
    for number, line in enumerate(text.split("\n"), start=1):
        commas = re.sub("[;\t]", ",", line).rstrip(", ")  # spreadsheets vary
        values = [value.strip() for value in next(csv.reader([commas]))]
        if not any(values):
            continue
        fault = find_fault(values)
        if fault:
            raise ValueError(f"{path}, line {number}: {fault}")
        rows.append(",".join(values))
    if not rows:
        raise ValueError(f"{path}: the file has no rows")
    checked = io.StringIO("\n".join(rows))
    return pd.read_csv(checked, names=["id", *FEATURES, "class"])


def to_binary(classes: pd.Series) -> pd.Series:
    """0 for class 2 (benign) and 1 for class 4 (malignant).

    >>> to_binary(pd.Series([2, 4, 2])).tolist()
    [0, 1, 0]
    """
    unknown = set(classes) - {2, 4}
    if unknown:
        raise ValueError(f"a class must be 2 or 4, found {unknown}")
    return classes.map({2: 0, 4: 1})


def clean(raw: pd.DataFrame) -> pd.DataFrame:
    """The complete rows, as nine numbers and a 0/1 column `malignant`.

    >>> clean(load()).shape
    (683, 10)
    """
    complete = raw[(raw[FEATURES] != "?").all(axis="columns")]
    table = complete[FEATURES].astype(int)
    table["malignant"] = to_binary(complete["class"])
    return table.reset_index(drop=True)


def split(table: pd.DataFrame, seed: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Shuffle the rows, then cut them into 80% and 20%.

    >>> most, rest = split(pd.DataFrame({"x": range(10)}), seed=0)
    >>> len(most), len(rest)
    (8, 2)
    """
    shuffled = table.sample(frac=1, random_state=seed)
    cut = int(0.8 * len(table))
    return shuffled.iloc[:cut], shuffled.iloc[cut:]


@dataclass(frozen=True)
class Rows:
    """Samples in the form that a model takes."""

    features: np.ndarray  # (n, 9)
    labels: np.ndarray  # (n, 1)


def standardize(part: pd.DataFrame, training: pd.DataFrame) -> Rows:
    """One part of the table, on the scale of the training rows.

    >>> table = pd.DataFrame({"mitoses": [1, 3, 5], "malignant": [0, 0, 1]})
    >>> standardize(table.tail(1), training=table).features.tolist()
    [[1.0]]
    """
    known = training.drop(columns="malignant")
    scaled = (part[known.columns] - known.mean()) / known.std()
    labels = part[["malignant"]]
    return Rows(scaled.to_numpy("float32"), labels.to_numpy("float32"))


@dataclass(frozen=True)
class Data:
    """Three sets that share no row of the table."""

    training: Rows
    validation: Rows
    test: Rows


def prepare(seed: int = 0) -> Data:
    """From the file to three standardized sets.

    >>> data = prepare()
    >>> data.training.features.shape, data.training.labels.shape
    ((436, 9), (436, 1))
    >>> len(data.validation.labels), len(data.test.labels)
    (110, 137)
    """
    rest, test = split(clean(load()), seed)
    training, validation = split(rest, seed)
    return Data(
        standardize(training, training),
        standardize(validation, training),
        standardize(test, training),
    )


def batches(rows: Rows, seed: int | None = None) -> tf.data.Dataset:
    """Batches of 32; with a seed, shuffled anew on every pass.

    >>> rows = Rows(np.zeros((70, 9)), np.zeros((70, 1)))
    >>> [len(labels) for features, labels in batches(rows)]
    [32, 32, 6]
    """
    pairs = tf.data.Dataset.from_tensor_slices((rows.features, rows.labels))
    if seed is not None:
        tf.random.set_seed(seed)  # shuffle mixes this with its own seed
        pairs = pairs.shuffle(len(rows.labels), seed=seed)
    return pairs.batch(32)


def peek(dataset: tf.data.Dataset) -> None:
    """Print the first batch's shapes and its first three rows.

    >>> peek(batches(Rows(np.zeros((1, 2)), np.ones((1, 1)))))
    features (1, 2)
    [[0. 0.]]
    labels (1, 1)
    [[1.]]
    """
    features, labels = next(iter(dataset))
    for name, part in (("features", features), ("labels", labels)):
        print(name, part.shape)
        print(part[:3].numpy().round(1))


def build_model(seed: int = 0) -> keras.Model:
    """A network from features (n, 9) to probabilities (n, 1).

    >>> build_model().count_params()
    9601
    """
    keras.utils.set_random_seed(seed)
    inputs = keras.Input(shape=(9,), name="scores")
    first = keras.layers.Dense(128, "relu", name="first")(inputs)
    second = keras.layers.Dense(64, "relu", name="second")(first)
    output = keras.layers.Dense(1, "sigmoid", name="output")(second)
    return keras.Model(inputs, output, name="network")


def mean_loss(labels: tf.Tensor, probabilities: tf.Tensor) -> tf.Tensor:
    """Binary cross-entropy, averaged over the rows.

    >>> round(float(mean_loss([[1.0], [0.0]], [[0.5], [0.5]])), 3)  # ln 2
    0.693
    """
    losses = keras.losses.binary_crossentropy(labels, probabilities)
    return tf.reduce_mean(losses)


def to_labels(probabilities: tf.Tensor, threshold: float = 0.5) -> tf.Tensor:
    """1 where the probability is above the threshold, else 0.

    >>> to_labels([0.1, 0.5, 0.9]).numpy().tolist()
    [0, 0, 1]
    """
    return tf.cast(tf.greater(probabilities, threshold), tf.int32)


def count_outcomes(
    labels: tf.Tensor,
    predicted: tf.Tensor,
    sample_weight: tf.Tensor | None = None,
) -> tf.Tensor:
    """The confusion matrix [[TN, FP], [FN, TP]].

    >>> count_outcomes([0, 0, 0, 1], [0, 0, 1, 1]).numpy().tolist()
    [[2.0, 1.0], [0.0, 1.0]]
    """
    if sample_weight is not None:
        sample_weight = tf.cast(tf.reshape(sample_weight, [-1]), tf.float32)
    return tf.math.confusion_matrix(
        tf.reshape(labels, [-1]),
        tf.reshape(predicted, [-1]),
        num_classes=2,
        weights=sample_weight,
        dtype=tf.float32,
    )


def outcomes(model: keras.Model, rows: Rows) -> np.ndarray:
    """A model's confusion matrix on some rows, in whole numbers.

    >>> int(outcomes(build_model(), prepare().validation).sum())
    110
    """
    predicted = to_labels(model(rows.features))
    return count_outcomes(rows.labels, predicted).numpy().astype(int)


def precision(counts: tf.Tensor) -> tf.Tensor:
    """Of the samples called malignant, the share that are.

    >>> float(precision([[5.0, 1.0], [3.0, 3.0]]))
    0.75
    """
    fp, tp = counts[0][1], counts[1][1]
    return tf.math.divide_no_nan(tp, tp + fp)


def recall(counts: tf.Tensor) -> tf.Tensor:
    """Of the malignant samples, the share that were found.

    >>> float(recall([[5.0, 1.0], [3.0, 3.0]]))
    0.5
    """
    fn, tp = counts[1][0], counts[1][1]
    return tf.math.divide_no_nan(tp, tp + fn)


def f1(counts: tf.Tensor) -> tf.Tensor:
    """The harmonic mean of precision and recall.

    >>> round(float(f1([[5.0, 1.0], [3.0, 3.0]])), 2)
    0.6
    >>> float(f1([[9.0, 0.0], [3.0, 0.0]]))  # no true positive
    0.0
    """
    p, r = precision(counts), recall(counts)
    return tf.math.divide_no_nan(2 * p * r, p + r)


class F1Metric(keras.metrics.Metric):
    """F1 over all the batches seen since the last reset.

    >>> metric = F1Metric()
    >>> metric.update_state([1, 0], [0.9, 0.8])  # found one, false alarm
    >>> metric.update_state([1], [0.2])  # missed one
    >>> float(metric.result())
    0.5
    """

    def __init__(self, name: str = "f1", dtype: str = "float32") -> None:
        super().__init__(name=name, dtype=dtype)
        self.counts = self.add_variable((2, 2), "zeros", name="counts")

    def update_state(
        self,
        y_true: tf.Tensor,
        y_pred: tf.Tensor,
        sample_weight: tf.Tensor | None = None,
    ) -> None:
        new = count_outcomes(y_true, to_labels(y_pred), sample_weight)
        self.counts.assign_add(new)

    def result(self) -> tf.Tensor:
        return f1(self.counts)

    def reset_state(self) -> None:
        self.counts.assign(tf.zeros((2, 2)))


@dataclass(frozen=True)
class Scores:
    """How a model did during one pass over a set."""

    loss: float
    accuracy: float
    f1: float

    def __str__(self) -> str:
        return f"{self.loss:.3f} {self.accuracy:8.3f} {self.f1:.3f}"


class Scoreboard:
    """Three metrics, fed batch by batch.

    >>> board = Scoreboard()
    >>> board.add(tf.constant([[1.0], [0.0]]), tf.constant([[0.9], [0.1]]))
    >>> print(board.read_and_reset())
    0.105    1.000 1.000
    """

    def __init__(self) -> None:
        self.loss = keras.metrics.Mean()
        self.accuracy = keras.metrics.BinaryAccuracy()
        self.f1 = F1Metric()

    def add(self, labels: tf.Tensor, probabilities: tf.Tensor) -> None:
        loss = mean_loss(labels, probabilities)
        self.loss.update_state(loss, sample_weight=len(labels))
        self.accuracy.update_state(labels, probabilities)
        self.f1.update_state(labels, probabilities)

    def read_and_reset(self) -> Scores:
        metrics = (self.loss, self.accuracy, self.f1)
        scores = Scores(*(float(metric.result()) for metric in metrics))
        for metric in metrics:
            metric.reset_state()
        return scores


def apply_gradient(
    model: keras.Model,
    optimizer: keras.optimizers.Optimizer,
    features: tf.Tensor,
    labels: tf.Tensor,
) -> tf.Tensor:
    """Take one step; return the probabilities from before it.

    >>> model, x, y = build_model(), tf.ones((1, 9)), tf.ones((1, 1))
    >>> before = apply_gradient(model, keras.optimizers.SGD(), x, y)
    >>> bool(model(x) > before)
    True
    """
    with tf.GradientTape() as tape:
        probabilities = model(features, training=True)
        loss = mean_loss(labels, probabilities)
    gradients = tape.gradient(loss, model.trainable_weights)
    optimizer.apply(gradients, model.trainable_weights)
    return probabilities


def train_epoch(
    model: keras.Model,
    optimizer: keras.optimizers.Optimizer,
    dataset: tf.data.Dataset,
    board: Scoreboard,
    verbose: bool = False,
) -> Scores:
    """One step for each batch.

    >>> dataset = batches(Rows(np.zeros((2, 9)), np.ones((2, 1))))
    >>> model, sgd = build_model(), keras.optimizers.SGD()
    >>> _ = train_epoch(model, sgd, dataset, Scoreboard(), verbose=True)
    batch  1: loss 0.693
    """
    for number, (features, labels) in enumerate(dataset, start=1):
        probabilities = apply_gradient(model, optimizer, features, labels)
        board.add(labels, probabilities)
        if verbose:
            loss = mean_loss(labels, probabilities)
            print(f"batch {number:2}: loss {loss:.3f}")
    return board.read_and_reset()


def validate(
    model: keras.Model, dataset: tf.data.Dataset, board: Scoreboard
) -> Scores:
    """Score the model without changing it.

    >>> dataset = batches(Rows(np.zeros((2, 9)), np.zeros((2, 1))))
    >>> print(validate(build_model(), dataset, Scoreboard()))
    0.693    1.000 0.000
    """
    for features, labels in dataset:
        board.add(labels, model(features, training=False))
    return board.read_and_reset()


@dataclass(frozen=True)
class Run:
    """A trained model, and its scores in each epoch."""

    model: keras.Model
    training: list[Scores]
    validation: list[Scores]


def train(data: Data, epochs: int = 5, seed: int = 0, verbose: int = 0) -> Run:
    """Train a new network. Verbose 1 prints epochs, 2 batches too.

    >>> run = train(prepare(), epochs=1)
    >>> run.validation[0].accuracy > 0.85
    True
    """
    model, optimizer = build_model(seed), keras.optimizers.RMSprop(0.001)
    shuffled, held_out = batches(data.training, seed), batches(data.validation)
    board, training, validation = Scoreboard(), [], []
    for epoch in range(1, epochs + 1):
        seen = train_epoch(model, optimizer, shuffled, board, verbose > 1)
        unseen = validate(model, held_out, board)
        training.append(seen)
        validation.append(unseen)
        if verbose:
            print(f"epoch {epoch:<6}  loss accuracy    F1")
            print(f"  training   {seen}\n  validation {unseen}")
    return Run(model, training, validation)


@functools.cache
def network_run() -> Run:
    """The run that this lesson and the next one discuss."""
    return train(prepare())


def losses_after(run: Run, data: Data) -> pd.Series:
    """The last epoch's losses, and the training loss measured afresh."""
    afresh = validate(run.model, batches(data.training), Scoreboard())
    losses = {
        "training, during": run.training[-1].loss,
        "training, after": afresh.loss,
        "validation, after": run.validation[-1].loss,
    }
    return pd.Series(losses).round(3)


def mean_of_means(batch_losses: list[list[float]]) -> float:
    """A mistake: every batch counts the same, whatever its size.

    >>> mean_of_means([[1.0, 1.0, 1.0], [5.0]])  # the four rows average 2
    3.0
    """
    return float(np.mean([np.mean(batch) for batch in batch_losses]))


def weighted_mean(batch_losses: list[list[float]]) -> float:
    """Every batch counts as often as it has rows.

    >>> weighted_mean([[1.0, 1.0, 1.0], [5.0]])
    2.0
    """
    means = [np.mean(batch) for batch in batch_losses]
    sizes = [len(batch) for batch in batch_losses]
    return float(np.average(means, weights=sizes))


def three_averages(model: keras.Model, rows: Rows) -> pd.Series:
    """The same loss, averaged in three ways."""
    batch_losses = [
        keras.losses.binary_crossentropy(y, model(x)).numpy().tolist()
        for x, y in batches(rows)
    ]
    averages = {
        "all at once": float(mean_loss(rows.labels, model(rows.features))),
        "mean of means": mean_of_means(batch_losses),
        "weighted mean": weighted_mean(batch_losses),
    }
    return pd.Series(averages).round(4)


def report(model: keras.Model, data: Data) -> pd.DataFrame:
    """Test scores by our metrics and scikit-learn's, beside two rivals.

    >>> report(build_model(), prepare()).loc["always benign"].tolist()
    [0.635, 0.0]
    """
    ours = validate(model, batches(data.test), Scoreboard())
    table = {"network, our metrics": [ours.accuracy, ours.f1]}
    linear = LogisticRegression()
    linear.fit(data.training.features, data.training.labels.ravel())
    x, y = data.test.features, data.test.labels
    for name, predicted in {
        "network": to_labels(model(x)).numpy(),
        "logistic regression": linear.predict(x),
        "always benign": np.zeros_like(y),
    }.items():
        table[name] = [accuracy_score(y, predicted), f1_score(y, predicted)]
    return pd.DataFrame(table, index=["accuracy", "F1"]).T.round(3)


# Exercises


def dense_parameters(sizes: list[int]) -> int:
    """Count the parameters of Dense layers; sizes[0] is the input's size.

    >>> dense_parameters([4, 3])
    15
    >>> dense_parameters([9, 128, 64, 1])
    9601
    """
    return sum(
        (inputs + 1) * units
        for inputs, units in zip(sizes[:-1], sizes[1:], strict=True)
    )


def fill_missing(part: pd.Series, training: pd.Series) -> pd.Series:
    """Make `part` numeric, with the training median in place of "?".

    >>> training = pd.Series(["1", "?", "2", "10"])
    >>> fill_missing(pd.Series(["?", "7"]), training).tolist()
    [2.0, 7.0]
    """
    median = training[training != "?"].astype(float).median()
    return part.mask(part == "?").astype(float).fillna(median)


def apply_weighted_gradient(
    model: keras.Model,
    optimizer: keras.optimizers.Optimizer,
    features: tf.Tensor,
    labels: tf.Tensor,
    weight: float,
) -> None:
    """Take one step, with each malignant row's loss times `weight`.

    Two rows look alike but differ in label, so only a weight other
    than 1 can move the prediction away from 0.5:

    >>> model, sgd = build_model(), keras.optimizers.SGD(1.0)
    >>> x, y = tf.zeros((2, 9)), tf.constant([[0.0], [1.0]])
    >>> apply_weighted_gradient(model, sgd, x, y, weight=5.0)
    >>> round(float(model(x)[0, 0]), 2)
    0.73
    """
    weights = tf.where(labels[:, 0] == 1, weight, 1.0)
    with tf.GradientTape() as tape:
        probabilities = model(features, training=True)
        losses = keras.losses.binary_crossentropy(labels, probabilities)
        loss = tf.reduce_mean(weights * losses)
    gradients = tape.gradient(loss, model.trainable_weights)
    optimizer.apply(gradients, model.trainable_weights)


# Figures


def plot_classes(table: pd.DataFrame) -> None:
    """How many samples each class has."""
    axes = plots.new_axes("Samples", "True class", height=1.7)
    sizes = np.bincount(table["malignant"])
    colours = [plots.CLASS_COLOURS[name] for name in CLASSES]
    axes.bar_label(axes.barh(CLASSES, sizes, color=colours), padding=3)
    axes.margins(x=0.12)


def plot_features(table: pd.DataFrame) -> None:
    """Each score's median and middle half, by class."""
    axes = plots.new_axes("Score (1 to 10)", "Feature", height=3.8)
    for label, name in enumerate(CLASSES):
        scores = table.loc[table["malignant"] == label, FEATURES]
        low, median, high = np.percentile(scores, [25, 50, 75], axis=0)
        axes.errorbar(
            median,
            np.arange(len(FEATURES)) + 0.3 * label - 0.15,
            xerr=[median - low, high - median],
            fmt=plots.CLASS_MARKERS[name],
            color=plots.CLASS_COLOURS[name],
            label=name,
        )
    axes.set_yticks(range(len(FEATURES)), FEATURES)
    axes.set_xticks(range(1, 11))
    axes.invert_yaxis()
    axes.figure.legend(loc="outside upper right", ncols=2)


def plot_outcomes(counts: np.ndarray) -> None:
    """A confusion matrix, with the missed cancers as its title."""
    missed, found = counts[1]
    title = f"Missed {missed} of {missed + found} cancers"
    plots.confusion(counts, CLASSES, title)


def plot_losses(run: Run) -> None:
    """Both sets' losses, epoch by epoch."""
    losses = {
        "Training set": [scores.loss for scores in run.training],
        "Validation set": [scores.loss for scores in run.validation],
    }
    plots.curves(losses, "Epoch", "Loss").set_ylim(bottom=0)
