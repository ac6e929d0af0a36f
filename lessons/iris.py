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

from lessons import plots

SPECIES = ("setosa", "versicolor", "virginica")
FEATURES = ("sepal_length", "sepal_width", "petal_length", "petal_width")
PETALS = ("petal_length", "petal_width")
SEED = 2

Cost = Callable[[tf.Tensor, tf.Tensor], tf.Tensor]


def load_table() -> pd.DataFrame:
    """One row per flower: four sizes in cm, and a label.

    >>> load_table().shape
    (150, 5)
    """
    iris = load_iris()
    sizes = iris.data.astype("float32")
    table = pd.DataFrame(sizes, columns=FEATURES)
    table["label"] = iris.target
    return table


def split(
    table: pd.DataFrame, seed: int = SEED
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Shuffle, then take 100 rows to train and 50 to test.

    >>> [len(part) for part in split(load_table())]
    [100, 50]
    """
    shuffled = table.sample(frac=1, random_state=seed)
    return shuffled[:100], shuffled[100:]


def show_matches(labels: np.ndarray, guesses: np.ndarray) -> None:
    """Print a comparison's shape, and how much of it is True.

    >>> show_matches(np.array([0, 1]), np.array([0, 1]))
    (2,) 100%
    >>> show_matches(np.array([[0], [1]]), np.array([0, 1]))
    (2, 2) 50%
    """
    matches = labels == guesses
    print(matches.shape, f"{matches.mean():.0%}")


def standardize(table: pd.DataFrame, reference: pd.DataFrame) -> pd.DataFrame:
    """Rescale each column by the reference's mean and std.

    >>> table = pd.DataFrame({"size": [2, 4, 6]})
    >>> standardize(table, table)["size"].tolist()
    [-1.0, 0.0, 1.0]
    """
    return (table - reference.mean()) / reference.std()


@dataclass
class Flowers:
    """Both sets: features of shape (n, 4), labels of shape (n,)."""

    train_features: np.ndarray
    train_labels: np.ndarray
    test_features: np.ndarray
    test_labels: np.ndarray


def flowers(seed: int = SEED, columns: tuple[str, ...] = FEATURES) -> Flowers:
    """Load, split, and standardize by the training set.

    >>> flowers().train_features.shape, flowers().test_labels.shape
    ((100, 4), (50,))
    """
    seen, unseen = split(load_table(), seed)
    names = list(columns)
    return Flowers(
        standardize(seen[names], seen[names]).to_numpy("float32"),
        seen["label"].to_numpy(),
        standardize(unseen[names], seen[names]).to_numpy("float32"),
        unseen["label"].to_numpy(),
    )


def describe(features: np.ndarray) -> pd.DataFrame:
    """Each feature's mean and standard deviation, rounded.

    >>> describe(flowers().train_features).loc["std"].tolist()
    [1.0, 1.0, 1.0, 1.0]
    """
    summary = pd.DataFrame(features, columns=FEATURES).agg(["mean", "std"])
    return summary.astype(float).round(2) + 0.0  # turns -0.0 into 0.0


def linear(
    features: tf.Tensor, weights: tf.Tensor, bias: tf.Tensor
) -> tf.Tensor:
    """The logits: (n, 4) @ (4, 3) + (3,) gives (n, 3).

    >>> linear(np.array([[1, 2]]), np.array([[3], [4]]), np.array([5]))
    array([[16]])
    """
    return features @ weights + bias


def hypothesis(logits: tf.Tensor) -> tf.Tensor:
    """Each species' probability against the rest, shape (n, 3).

    >>> hypothesis(tf.zeros((1, 3))).numpy().tolist()
    [[0.5, 0.5, 0.5]]
    """
    return tf.sigmoid(logits)


def one_hot(labels: np.ndarray) -> tf.Tensor:
    """A row per label: 1 in that label's column, 0 elsewhere.

    >>> one_hot(np.array([2, 0])).numpy().tolist()
    [[0.0, 0.0, 1.0], [1.0, 0.0, 0.0]]
    """
    return tf.one_hot(labels, depth=len(SPECIES))


def textbook_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """Cross-entropy: sum over species, mean over flowers.

    Three answers of one half cost 3 ln 2:

    >>> targets = one_hot(np.array([0]))
    >>> print(f"{textbook_cost(targets, tf.zeros((1, 3))):.3f}")
    2.079
    """
    p = hypothesis(logits)
    yes, no = tf.math.log(p), tf.math.log(1 - p)
    losses = -targets * yes - (1 - targets) * no
    return tf.reduce_mean(tf.reduce_sum(losses, axis=1))


def logit_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """The same cost, computed straight from the logits.

    >>> targets = one_hot(np.array([0]))
    >>> print(f"{logit_cost(targets, tf.zeros((1, 3))):.3f}")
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
    """The share of predictions that equal their label.

    >>> float(accuracy(np.array([0, 1, 2, 2]), np.array([0, 1, 2, 1])))
    0.75
    """
    if labels.shape != predictions.shape:
        raise ValueError(f"{labels.shape} is not {predictions.shape}")
    matches = tf.cast(labels == predictions, tf.float32)
    return tf.reduce_mean(matches)


def take_step(
    features: tf.Tensor,
    labels: tf.Tensor,
    parameters: list[tf.Variable],
    optimizer: keras.Optimizer,
    cost_function: Cost,
) -> tuple[tf.Tensor, tf.Tensor]:
    """Update once; return the cost and accuracy from before.

    >>> weights = tf.Variable(tf.zeros((1, 3)))
    >>> bias = tf.Variable(tf.zeros(3))
    >>> x, y = tf.constant([[2.0]]), np.array([0])
    >>> sgd = keras.optimizers.SGD(1.0)
    >>> _ = take_step(x, y, [weights, bias], sgd, logit_cost)
    >>> weights.numpy().tolist()
    [[1.0, -1.0, -1.0]]
    """
    weights, bias = parameters
    with tf.GradientTape() as tape:
        logits = linear(features, weights, bias)
        cost = cost_function(one_hot(labels), logits)
    gradients = tape.gradient(cost, parameters)
    optimizer.apply(gradients, parameters)
    return cost, accuracy(labels, predict(logits))


@dataclass
class Run:
    """A training run. Entry t of each list is the state after t steps."""

    costs: list[float]
    accuracies: list[float]
    weights: list[np.ndarray]
    biases: list[np.ndarray]


def train(
    data: Flowers,
    optimizer: keras.Optimizer,
    steps: int,
    cost_function: Cost = logit_cost,
) -> Run:
    """Learn the weights and biases, starting from zero.

    >>> run = train(flowers(), keras.optimizers.SGD(0.1), steps=2)
    step 0: cost 2.079, ...% right
    >>> run.costs[0] > run.costs[1] > run.costs[2]
    True
    """
    x, y = tf.constant(data.train_features), tf.constant(data.train_labels)
    weights = tf.Variable(tf.zeros((x.shape[1], 3)))
    bias = tf.Variable(tf.zeros(3))
    parameters, run = [weights, bias], Run([], [], [], [])
    fast_step = tf.function(take_step)
    for step in range(steps + 1):  # one extra, to score the last weights
        run.weights.append(weights.numpy())
        run.biases.append(bias.numpy())
        cost, right = fast_step(x, y, parameters, optimizer, cost_function)
        run.costs.append(float(cost))
        run.accuracies.append(float(right))
        if step % 1000 == 0:
            print(f"step {step}: cost {cost:.3f}, {right:.0%} right")
    return run


def logits_at(run: Run, features: np.ndarray, step: int = -1) -> np.ndarray:
    """The model's logits at a step; by default, the last."""
    return linear(features, run.weights[step], run.biases[step])


def confusion_counts(labels: tf.Tensor, predictions: tf.Tensor) -> np.ndarray:
    """Count by true species (row) and predicted one (column).

    >>> confusion_counts(np.array([0, 1, 2]), np.array([0, 2, 2])).tolist()
    [[1, 0, 0], [0, 0, 1], [0, 0, 1]]
    """
    return tf.math.confusion_matrix(labels, predictions, 3).numpy()


def library_weights(data: Flowers, label: int) -> np.ndarray:
    """scikit-learn's weights for one species against the rest.

    >>> library_weights(flowers(), 1).shape
    (4,)
    """
    model = LogisticRegression(C=1e6)
    model.fit(data.train_features, data.train_labels == label)
    return model.coef_[0]


# Exercises


def count_errors(counts: np.ndarray) -> int:
    """Return the number of errors in a confusion matrix of any size.

    >>> count_errors(np.array([[5, 0, 1], [0, 3, 2], [0, 4, 7]]))
    7
    >>> count_errors(np.array([[8, 1], [2, 6]]))
    3
    """
    return int(counts.sum() - np.trace(counts))


def baseline_accuracy(
    train_labels: np.ndarray, test_labels: np.ndarray
) -> float:
    """Return the test accuracy, from 0 to 1, of a model that always
    answers with the commonest training label.

    >>> seen = np.array([0, 1, 1, 1, 2])
    >>> baseline_accuracy(seen, np.array([0, 0, 0, 1]))
    0.25
    >>> seen = np.array([2, 0, 1, 2])
    >>> baseline_accuracy(seen, np.array([2, 1, 1, 2, 1]))
    0.4
    """
    commonest = np.bincount(train_labels).argmax()
    return float(np.mean(test_labels == commonest))


def identify(
    sizes: np.ndarray,
    seen: np.ndarray,
    weights: np.ndarray,
    bias: np.ndarray,
) -> str:
    """Return the name, from SPECIES, of a flower measured in cm.

    `seen` holds the training flowers in cm, one to a row. Standardize
    `sizes` by its columns; `std(axis=0, ddof=1)` matches pandas.

    >>> seen = np.array([[1.0, 1.0], [4.0, 1.5], [7.0, 2.0]])
    >>> weights = np.array([[-2.0, 0.0, 1.0], [-1.0, 0.0, 2.0]])
    >>> bias = np.array([-1.0, 1.0, 0.0])
    >>> identify(np.array([1.0, 1.0]), seen, weights, bias)
    'setosa'
    >>> identify(np.array([5.5, 1.6]), seen, weights, bias)
    'versicolor'
    >>> identify(np.array([4.0, 1.9]), seen, weights, bias)
    'virginica'
    """
    mean, std = seen.mean(axis=0), seen.std(axis=0, ddof=1)
    logits = ((sizes - mean) / std) @ weights + bias
    return SPECIES[int(logits.argmax())]


# Tables and experiments


def score(run: Run, data: Flowers) -> float:
    """The finished model's accuracy on the test set."""
    predictions = predict(logits_at(run, data.test_features))
    return float(accuracy(data.test_labels, predictions))


def score_table(data: Flowers, runs: dict[str, Run]) -> pd.DataFrame:
    """Each finished run's accuracy on both sets, in per cent."""
    rows = [(run.accuracies[-1], score(run, data)) for run in runs.values()]
    headers = ["Training accuracy (%)", "Test accuracy (%)"]
    return (100 * pd.DataFrame(rows, list(runs), headers)).round().astype(int)


def weight_table(run: Run, data: Flowers) -> pd.DataFrame:
    """Versicolor's weights, by our training and by scikit-learn's."""
    columns = {
        "Adam": run.weights[-1][:, 1],
        "scikit-learn": library_weights(data, 1),
    }
    return pd.DataFrame(columns, index=FEATURES).astype(float).round(2)


def species_costs(run: Run, data: Flowers) -> np.ndarray:
    """Each classifier's part of the final training cost."""
    targets = one_hot(data.train_labels)
    logits = logits_at(run, data.train_features)
    losses = tf.nn.sigmoid_cross_entropy_with_logits(targets, logits)
    return tf.reduce_mean(losses, axis=0).numpy()


def train_at_once(
    data: Flowers,
    optimizer: keras.Optimizer,
    steps: int,
    cost_function: Cost = logit_cost,
) -> Run:
    """The steps of train, as one graph and in the features' own type."""
    features = tf.constant(data.train_features)
    labels, dtype = tf.constant(data.train_labels), features.dtype
    targets = tf.cast(one_hot(labels), dtype)
    weights = tf.Variable(tf.zeros((features.shape[1], 3), dtype))
    bias = tf.Variable(tf.zeros(3, dtype))
    optimizer.build([weights, bias])

    def record_step(_: tf.Tensor) -> list[tf.Tensor]:
        with tf.GradientTape() as tape:
            logits = linear(features, weights, bias)
            cost = cost_function(targets, logits)
        right = tf.cast(accuracy(labels, predict(logits)), dtype)
        before = [cost, right, tf.identity(weights), tf.identity(bias)]
        gradients = tape.gradient(cost, [weights, bias])
        optimizer.apply(gradients, [weights, bias])
        return before

    @tf.function(jit_compile=True, autograph=False)
    def take_all_steps() -> list[tf.Tensor]:
        return tf.map_fn(
            record_step,
            tf.range(steps + 1),
            fn_output_signature=[dtype] * 4,
            parallel_iterations=1,
        )

    compiled = take_all_steps.get_concrete_function()
    return Run(*(list(column.numpy()) for column in compiled()))


@functools.cache
def petal_run() -> Run:
    """A model that sees only the petals, so that it can be drawn."""
    optimizer = keras.optimizers.Adam(learning_rate=0.05)
    return train_at_once(flowers(columns=PETALS), optimizer, steps=1000)


def train_together(
    splits: list[Flowers],
    optimizer: keras.Optimizer,
    steps: int = 5000,
    cost_function: Cost = logit_cost,
) -> np.ndarray:
    """Train a model per split, all at once, and return the test logits.

    The models share no parameter, so each learns as it would alone.
    """
    features = tf.constant(np.stack([s.train_features for s in splits]))
    targets = one_hot(np.concatenate([s.train_labels for s in splits]))
    weights = tf.Variable(tf.zeros((len(splits), 4, 3)))
    bias = tf.Variable(tf.zeros((len(splits), 1, 3)))
    optimizer.build([weights, bias])

    @tf.function(jit_compile=True)
    def take_all_steps() -> None:
        for _ in tf.range(steps):
            with tf.GradientTape() as tape:
                logits = tf.reshape(linear(features, weights, bias), (-1, 3))
                cost = len(splits) * cost_function(targets, logits)
            gradients = tape.gradient(cost, [weights, bias])
            optimizer.apply(gradients, [weights, bias])

    take_all_steps.get_concrete_function()()
    unseen = np.stack([s.test_features for s in splits])
    return linear(unseen, weights.numpy(), bias.numpy())


def score_splits(
    splits: list[Flowers], optimizer: keras.Optimizer
) -> np.ndarray:
    """Each split's test accuracy after 5,000 steps."""
    predictions = train_together(splits, optimizer).argmax(axis=-1)
    labels = np.stack([data.test_labels for data in splits])
    return (predictions == labels).mean(axis=1)


@functools.cache
def shuffle_accuracies() -> pd.DataFrame:
    """The test accuracy of SGD and of Adam, for the seeds 0 to 29."""
    splits = [flowers(seed) for seed in range(30)]
    sgd = score_splits(splits, keras.optimizers.SGD(0.01))
    adam = score_splits(splits, keras.optimizers.Adam(0.01))
    return pd.DataFrame({"SGD": sgd, "Adam": adam})


@functools.cache
def leak_effect() -> float:
    """Adam's mean gain in test accuracy from the whole table's statistics."""
    table, splits = load_table(), []
    sizes, labels = table[list(FEATURES)], table["label"].to_numpy()
    leaky = standardize(sizes, sizes).to_numpy("float32")
    for seed in range(30):
        seen, unseen = (part.index for part in split(table, seed))
        splits.append(
            Flowers(leaky[seen], labels[seen], leaky[unseen], labels[unseen])
        )
    leaked = score_splits(splits, keras.optimizers.Adam(0.01))
    return float(np.mean(leaked - shuffle_accuracies()["Adam"]))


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
    logits = logits_at(run, grid, step)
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
    data = flowers(columns=PETALS)
    scatter_species(axes, data.train_features, data.train_labels)
    axes.legend(loc="lower right")


def plot_shuffles(accuracies: pd.DataFrame) -> None:
    """Both optimizers' test accuracy, shuffle by shuffle."""
    axes = plots.new_axes("Seed of the shuffle", "Test accuracy (%)")
    seeds, percent = accuracies.index, 100 * accuracies
    axes.vlines(seeds, percent["SGD"], percent["Adam"], plots.GREY, lw=0.8)
    axes.plot(percent["SGD"], "o", color=plots.BLUE, label="SGD")
    axes.plot(percent["Adam"], "x", color=plots.RED, mew=2, label="Adam")
    axes.set_ylim(70, 102)
    axes.legend(loc="lower right", ncols=2)
