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
SEED = 2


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


def compare_shapes(labels: np.ndarray) -> None:
    """Score nearly perfect guesses against flat labels, then a column.

    >>> compare_shapes(np.array([0, 1, 2, 2]))
    (4,) == (4,) gives (4,): 50%
    (4, 1) == (4,) gives (4, 4): 44%
    """
    guesses = labels.copy()
    guesses[:2] = (guesses[:2] + 1) % 3  # two mistakes, on purpose
    for truth in (labels, labels.reshape(-1, 1)):
        matches = truth == guesses
        print(
            f"{truth.shape} == {guesses.shape} gives {matches.shape}:",
            f"{matches.mean():.0%}",
        )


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


def describe(features: np.ndarray) -> pd.DataFrame:
    """pandas' summary of an array of shape (n, 4), rounded.

    >>> describe(flowers().train_features).loc["std"].tolist()
    [1.0, 1.0, 1.0, 1.0]
    """
    summary = pd.DataFrame(features, columns=FEATURES).describe()
    return summary.round(2) + 0.0  # adding zero turns -0.0 into 0.0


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


def compare_costs(labels: np.ndarray) -> None:
    """Print both forms of the cost, for the same random logits.

    >>> compare_costs(np.array([0, 1]))
    textbook_cost 2.479...
    logit_cost    2.479...
    """
    shape = (len(labels), len(SPECIES))
    logits = np.random.default_rng(0).normal(size=shape).astype("float32")
    print(f"textbook_cost {textbook_cost(one_hot(labels), logits):.5f}")
    print(f"logit_cost    {logit_cost(one_hot(labels), logits):.5f}")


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


def confusion_counts(labels: tf.Tensor, predictions: tf.Tensor) -> np.ndarray:
    """Flowers counted by true species (row) and predicted one (column).

    >>> confusion_counts(np.array([0, 1, 2]), np.array([0, 2, 2])).tolist()
    [[1, 0, 0], [0, 0, 1], [0, 0, 1]]
    """
    return tf.math.confusion_matrix(labels, predictions, len(SPECIES)).numpy()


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
    def test_predictions(self) -> tf.Tensor:
        """The finished model's label for each test flower."""
        return predict(self.logits(self.data.test_features))

    @property
    def test_accuracy(self) -> float:
        """The finished model's accuracy on the test set."""
        return float(accuracy(self.data.test_labels, self.test_predictions))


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
    columns = zip(*history, strict=True)
    return Run(data, *(np.array(column) for column in columns))


@functools.cache
def sgd_run(seed: int = SEED) -> Run:
    """5,000 steps of plain gradient descent."""
    optimizer = keras.optimizers.SGD(learning_rate=0.01)
    return train(flowers(seed), optimizer, report_every=1000)


@functools.cache
def adam_run(seed: int = SEED) -> Run:
    """5,000 steps of Adam, with its default settings spelled out."""
    optimizer = keras.optimizers.Adam(
        learning_rate=0.01, beta_1=0.9, beta_2=0.999, epsilon=1e-7
    )
    return train(flowers(seed), optimizer, report_every=1000)


def scores(**runs: Run) -> pd.DataFrame:
    """Each finished run's accuracy on both sets, in per cent.

    >>> untrained = train(flowers(), keras.optimizers.SGD(), steps=0)
    >>> scores(untrained=untrained).columns.tolist()
    ['train', 'test']
    """
    rows = [(run.accuracies[-1], run.test_accuracy) for run in runs.values()]
    table = pd.DataFrame(rows, index=list(runs), columns=["train", "test"])
    return (100 * table).round().astype(int)


def species_costs(run: Run) -> np.ndarray:
    """Each classifier's part of the final training cost.

    >>> species_costs(train(flowers(), keras.optimizers.SGD(), 0)).round(2)
    array([0.69, 0.69, 0.69], dtype=float32)
    """
    targets = one_hot(run.data.train_labels)
    logits = run.logits(run.data.train_features)
    losses = tf.nn.sigmoid_cross_entropy_with_logits(targets, logits)
    return tf.reduce_mean(losses, axis=0).numpy()


@functools.cache
def petal_run() -> Run:
    """A model that sees only the petals, so that it can be drawn."""
    optimizer = keras.optimizers.Adam(learning_rate=0.05)
    return train(flowers(columns=PETALS), optimizer, steps=1000)


def library_model(data: Flowers) -> OneVsRestClassifier:
    """scikit-learn's one-vs-all; a huge C turns its weight penalty off.

    >>> len(library_model(flowers()).estimators_)
    3
    """
    model = OneVsRestClassifier(LogisticRegression(C=1e6))
    return model.fit(data.train_features, data.train_labels)


def versicolor_weights(run: Run) -> pd.DataFrame:
    """The versicolor classifier's weights: ours and scikit-learn's.

    >>> versicolor_weights(train(flowers(), keras.optimizers.SGD(), 0)).shape
    (4, 2)
    """
    ours = run.weights[-1][:, 1]
    theirs = library_model(run.data).estimators_[1].coef_[0]
    table = pd.DataFrame({"ours": ours, "sklearn": theirs}, index=FEATURES)
    return table.astype(float).round(2)


@functools.cache
def shuffle_accuracies(count: int = 30) -> np.ndarray:
    """The library model's test accuracy for seeds 0, 1, 2, ...

    >>> shuffle_accuracies(2).shape
    (2,)
    """
    results = []
    for seed in range(count):
        data = flowers(seed)
        model = library_model(data)
        results.append(model.score(data.test_features, data.test_labels))
    return np.array(results)


@functools.cache
def leak_effect(count: int = 30) -> float:
    """Mean test accuracy gained by standardizing with the whole table.

    >>> abs(leak_effect(1)) < 0.05
    True
    """
    table, names = load_table(), list(FEATURES)
    gains = []
    for seed in range(count):
        train, test = split(table, seed)
        results = []
        for reference in (train[names], table[names]):
            model = LogisticRegression()
            model.fit(standardize(train[names], reference), train["label"])
            unseen = standardize(test[names], reference)
            results.append(model.score(unseen, test["label"]))
        gains.append(results[1] - results[0])
    return float(np.mean(gains))


# Exercises


def count_errors(counts: np.ndarray) -> int:
    """Return how many flowers a confusion matrix shows to be misnamed.

    >>> count_errors(np.array([[5, 0, 0], [0, 3, 2], [0, 1, 4]]))
    3
    """
    return int(counts.sum() - np.trace(counts))


def baseline_accuracy(data: Flowers) -> float:
    """Return the test accuracy of always giving the commonest training label.

    >>> blank = np.zeros((4, 1))
    >>> seen, unseen = np.array([2, 2, 2, 0]), np.array([0, 0, 1, 2])
    >>> baseline_accuracy(Flowers(blank, seen, blank, unseen))
    0.25
    """
    commonest = np.bincount(data.train_labels).argmax()
    return float(np.mean(data.test_labels == commonest))


def identify(sizes: list[float], run: Run, seen: pd.DataFrame) -> str:
    """Name the species of a new flower from its four sizes in cm.

    `seen` is the table of flowers that the run was trained on.

    >>> run = train(flowers(), keras.optimizers.Adam(0.1), steps=100)
    >>> seen, _ = split(load_table())
    >>> identify([5.0, 3.5, 1.4, 0.2], run, seen)
    'setosa'
    >>> identify([5.8, 2.6, 4.0, 1.2], run, seen)
    'versicolor'
    """
    flower = pd.DataFrame([sizes], columns=FEATURES)
    features = standardize(flower, seen[list(FEATURES)]).to_numpy()
    return SPECIES[int(predict(run.logits(features))[0])]


# Figures


def scatter_species(
    axes: Axes, points: np.ndarray, labels: np.ndarray
) -> None:
    """Mark points of shape (n, 2) in their species' colour and shape."""
    for label, name in enumerate(SPECIES):
        axes.scatter(
            points[labels == label, 0],
            points[labels == label, 1],
            s=16,
            label=name,
            color=plots.CLASS_COLOURS[name],
            marker=plots.CLASS_MARKERS[name],
            linewidths=0,
        )


def plot_features(table: pd.DataFrame) -> None:
    """Every flower by its sepals, and again by its petals."""
    _, panels = plt.subplots(2, figsize=(4.6, 5.4), layout="constrained")
    for axes, part in zip(panels, ("Sepal", "Petal"), strict=True):
        sizes = table.filter(like=part.lower()).to_numpy()
        scatter_species(axes, sizes, table["label"].to_numpy())
        axes.set(xlabel=f"{part} length (cm)", ylabel=f"{part} width (cm)")
        axes.spines[["top", "right"]].set_visible(False)
    panels[1].legend()


def plot_training(**runs: Run) -> None:
    """The cost and the training accuracy of each run, step by step."""
    _, (top, bottom) = plt.subplots(
        2, figsize=(4.6, 5), sharex=True, layout="constrained"
    )
    for index, (name, run) in enumerate(runs.items()):
        colour, style = plots.LINE_COLOURS[index], plots.LINE_STYLES[index]
        top.plot(run.costs, style, color=colour, label=name)
        bottom.plot(run.accuracies, style, color=colour)
    top.set(ylabel="Cost", ylim=(0, None))
    bottom.set(xlabel="Step", ylabel="Training accuracy", ylim=(0.3, 1.02))
    for axes in (top, bottom):
        axes.spines[["top", "right"]].set_visible(False)
    if len(runs) > 1:
        top.legend()


def plot_confusion(run: Run) -> None:
    """The finished model's confusion matrix on the test set."""
    counts = confusion_counts(run.data.test_labels, run.test_predictions)
    plots.confusion(counts, SPECIES)


def plot_regions(run: Run, step: int = -1) -> None:
    """Where a model of the two petal sizes predicts each species."""
    axes = plots.new_axes(
        "Petal length (standardized)",
        "Petal width (standardized)",
        f"Training accuracy {100 * run.accuracies[step]:.0f}%",
        height=3.8,
    )
    ticks = np.linspace(-2.2, 2.2, 90)
    grid = np.stack(np.meshgrid(ticks, ticks), axis=-1)
    logits = run.logits(grid, step)
    for label, name in enumerate(SPECIES):
        rivals = np.delete(logits, label, axis=-1).max(axis=-1)
        axes.contourf(
            ticks,
            ticks,
            logits[..., label] - rivals,
            levels=[0, 1e9],
            colors=[plots.CLASS_COLOURS[name]],
            alpha=0.2,
        )
    scatter_species(axes, run.data.train_features, run.data.train_labels)
    axes.legend(loc="lower right")


def plot_shuffles(accuracies: np.ndarray) -> None:
    """How often each test accuracy came up."""
    axes = plots.new_axes("Test accuracy (%)", "Shuffles", height=2.6)
    values, counts = np.unique(np.round(100 * accuracies), return_counts=True)
    axes.bar(values, counts, width=1.5, color=plots.GREY)
    axes.set_xticks(values)
    axes.locator_params(axis="y", integer=True)
