"""Why a falling cost turns into NaN, and which remedies really help."""

import functools
from dataclasses import replace

import keras
import numpy as np
import pandas as pd
import tensorflow as tf
from sklearn.linear_model import LogisticRegression

from lessons import plots
from lessons.iris import (
    FEATURES,
    SPECIES,
    Cost,
    Run,
    accuracy,
    flowers,
    hypothesis,
    linear,
    load_table,
    logit_cost,
    logits_at,
    one_hot,
    plot_training,
    predict,
    scatter_species,
    split,
    textbook_cost,
    train,
    train_at_once,
    train_together,
)

SEED = 7


def broken_run() -> Run:
    """The iris lesson's Adam run, with the textbook cost."""
    optimizer = keras.optimizers.Adam(learning_rate=0.01)
    return train(flowers(SEED), optimizer, 5000, textbook_cost)


def first_nan(values: list[float]) -> int:
    """The position of the first NaN; an error if there is none.

    >>> first_nan([0.9, 0.8, np.nan, np.nan])
    2
    """
    return np.isnan(values).tolist().index(True)


def textbook_losses(targets: tf.Tensor, p: tf.Tensor) -> tf.Tensor:
    """The textbook cost's terms, before they are added up.

    >>> print(f"{textbook_losses(1.0, 0.5):.3f}")
    0.693
    """
    yes, no = tf.math.log(p), tf.math.log(1 - p)
    return -targets * yes - (1 - targets) * no


def nan_places(labels: np.ndarray, logits: np.ndarray) -> list:
    """The [flower, classifier] of every loss that is NaN.

    >>> logits = tf.constant([[3.0, -2, -9], [-9, -2, 20]])
    >>> nan_places(np.array([0, 2]), logits)
    [[1, 2]]
    """
    losses = textbook_losses(one_hot(labels), hypothesis(logits))
    return np.argwhere(np.isnan(losses)).tolist()


def near_one(logits: list[float]) -> None:
    """Print 1 - p and the loss of a right answer, in float32.

    >>> near_one([0, 20])
    z  0  1-p 5.0e-01  loss 6.9e-01
    z 20  1-p 0.0e+00  loss nan
    """
    for z in logits:
        p = hypothesis(tf.constant(z, tf.float32))
        loss = textbook_losses(1.0, p)
        print(f"z {z:2}  1-p {1 - p:.1e}  loss {loss:.1e}")


def cost_of(losses: tf.Tensor) -> tf.Tensor:
    """Add up each flower's losses, and average over flowers.

    >>> float(cost_of(tf.constant([[1.0, 2, 3], [0, 0, 2]])))
    4.0
    """
    return tf.reduce_mean(tf.reduce_sum(losses, axis=1))


def clip_low_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """The textbook cost, with p kept away from 0.

    >>> float(clip_low_cost(tf.ones((1, 1)), tf.constant([[20.0]])))
    nan
    """
    p = tf.clip_by_value(hypothesis(logits), 1e-9, 1.0)
    return cost_of(textbook_losses(targets, p))


def clip_both_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """The textbook cost, with p kept away from both 0 and 1.

    >>> float(clip_both_cost(tf.ones((1, 1)), tf.constant([[20.0]]))) < 1e-6
    True
    """
    p = tf.clip_by_value(hypothesis(logits), 1e-7, 1 - 1e-7)
    return cost_of(textbook_losses(targets, p))


def loss_and_slope(cost_function: Cost, z: float) -> tuple[float, float]:
    """The loss of one logit whose target is 1, and its slope.

    >>> loss_and_slope(logit_cost, -30.0)
    (30.0, -1.0)
    """
    logits = tf.Variable([[z]], dtype=tf.float32)
    with tf.GradientTape() as tape:
        loss = cost_function(tf.ones((1, 1)), logits)
    return float(loss), float(tape.gradient(loss, logits)[0, 0])


def epsilon_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """The textbook cost, with p + 1e-9 in the place of p.

    >>> float(epsilon_cost(tf.ones((1, 1)), tf.constant([[20.0]])))
    nan
    """
    p = hypothesis(logits)
    yes, no = tf.math.log(p + 1e-9), tf.math.log(1 - p - 1e-9)
    return cost_of(-targets * yes - (1 - targets) * no)


def plus_epsilon_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """The textbook cost, with 1e-9 added inside each logarithm.

    >>> float(plus_epsilon_cost(tf.ones((1, 1)), tf.constant([[20.0]])))
    0.0
    """
    p = hypothesis(logits)
    yes, no = tf.math.log(p + 1e-9), tf.math.log(1 - p + 1e-9)
    return cost_of(-targets * yes - (1 - targets) * no)


@functools.cache
def long_run(cost_function: Cost, rate: float, dtype: str) -> Run:
    """20,000 steps of Adam, in float32 or in float64."""
    data = flowers(SEED)
    features = data.train_features.astype(dtype)
    data = replace(data, train_features=features)
    optimizer = keras.optimizers.Adam(learning_rate=rate)
    return train_at_once(data, optimizer, 20_000, cost_function)


def stable_losses(targets: np.ndarray, logits: np.ndarray) -> np.ndarray:
    """Cross-entropy in a form that never takes the log of 0.

    >>> stable_losses(np.array([1, 0]), np.array([1000.0, 1000.0])).tolist()
    [0.0, 1000.0]
    """
    tail = np.log1p(np.exp(-np.abs(logits)))
    return np.maximum(logits, 0) - targets * logits + tail


# Exercises


def saturation_logit(bits: int) -> float:
    """Return the logit at which exp(-z) has shrunk to 2 ** -bits.

    >>> round(saturation_logit(24), 2)
    16.64
    >>> round(saturation_logit(53), 2)
    36.74
    """
    return float(bits * np.log(2))


def first_unhealthy(stages: dict[str, np.ndarray]) -> str | None:
    """Return the name of the first stage that holds a NaN or an
    infinity of either sign, or None if no stage does.

    >>> fine, bad = np.array([0.0, -2.0]), np.array([1.0, np.nan])
    >>> first_unhealthy({"z": fine, "loss": bad, "cost": bad})
    'loss'
    >>> first_unhealthy({"log": np.array([0, -np.inf]), "loss": bad})
    'log'
    >>> first_unhealthy({"z": fine, "exp": np.array([[1, np.inf]])})
    'exp'
    >>> first_unhealthy({"z": fine}) is None
    True
    """
    for name, values in stages.items():
        if not np.isfinite(values).all():
            return name
    return None


def forecast_nan(largest: np.ndarray, limit: float, window: int) -> int:
    """Predict the step at which the largest logit reaches the limit.

    `largest` has an entry for each of the steps 0, 1, 2, ... so far.
    Fit a least-squares line to its last `window` entries, and round
    the answer to the nearest step.

    >>> forecast_nan(np.array([0, 5, 6, 7, 8]), limit=16, window=3)
    12
    >>> bumpy = np.array([0, 2, 6, 8, 8, 9])
    >>> forecast_nan(bumpy, limit=16, window=4)
    13
    >>> forecast_nan(bumpy, limit=20, window=4)
    17
    """
    steps = np.arange(len(largest))[-window:]
    slope, start = np.polyfit(steps, largest[-window:], deg=1)
    return round((limit - start) / slope)


# Tables and experiments


def separates_virginica() -> bool:
    """Whether a linear model can be right on every training flower."""
    data = flowers(SEED)
    x, y = data.train_features, data.train_labels == 2
    return LogisticRegression(C=1e6).fit(x, y).score(x, y) == 1


@functools.cache
def broken_shuffles(count: int = 30) -> int:
    """On how many shuffles the textbook cost ruins a 5,000-step run."""
    splits = [flowers(seed) for seed in range(count)]
    optimizer = keras.optimizers.Adam(learning_rate=0.01)
    logits = train_together(splits, optimizer, 5000, textbook_cost)
    return int(np.isnan(logits).any(axis=(1, 2)).sum())


def training_logits(run: Run, step: int) -> np.ndarray:
    """The three logits of each training flower, at a step."""
    return logits_at(run, flowers(SEED).train_features, step)


def largest_logits(run: Run) -> np.ndarray:
    """The virginica classifier's largest logit, at every step."""
    weights, biases = np.array(run.weights), np.array(run.biases)
    logits = linear(flowers(SEED).train_features, weights, biases[:, None])
    return logits[:, :, 2].max(axis=1)


def last_moments(run: Run) -> pd.DataFrame:
    """The steps on either side of the first NaN."""
    table = pd.DataFrame(
        {
            "Cost": run.costs,
            "Accuracy": run.accuracies,
            "Largest weight": np.abs(run.weights).max(axis=(1, 2)),
        }
    )
    step = first_nan(run.costs)
    table = table.loc[step - 3 : step + 2].rename_axis(columns="Step")
    return table.astype(float).round(6)


def culprit(run: Run) -> pd.DataFrame:
    """The sizes, in cm, of the flowers whose loss was the first NaN."""
    logits = training_logits(run, first_nan(run.costs))
    rows = [row for row, _ in nan_places(flowers(SEED).train_labels, logits)]
    table = split(load_table(), SEED)[0].iloc[rows]
    names = [SPECIES[label] for label in table["label"]]
    return table[list(FEATURES)].astype(float).round(1).set_axis(names)


def resume(run: Run, cost_function: Cost, graph: bool) -> tuple[float, float]:
    """Cost and accuracy after ten more steps from where a run broke."""
    step = first_nan(run.costs)
    # One per cent larger, to be clearly past the edge.
    weights = tf.Variable(1.01 * run.weights[step])
    bias = tf.Variable(1.01 * run.biases[step])
    data = flowers(SEED)
    features, labels = data.train_features, data.train_labels

    def take_step() -> tuple[tf.Tensor, tf.Tensor]:
        with tf.GradientTape() as tape:
            logits = linear(tf.constant(features), weights, bias)
            cost = cost_function(one_hot(labels), logits)
        for_weights, for_bias = tape.gradient(cost, [weights, bias])
        weights.assign_sub(0.01 * for_weights)
        bias.assign_sub(0.01 * for_bias)
        return cost, accuracy(labels, predict(logits))

    call = tf.function(take_step, autograph=False) if graph else take_step
    for _ in range(10):
        cost, right = call()
    return float(cost), float(right)


def try_patch(run: Run, cost_function: Cost) -> pd.DataFrame:
    """How a patched cost fares, eagerly and under tf.function."""
    rows = [resume(run, cost_function, graph) for graph in (False, True)]
    modes = ["Eagerly", "tf.function"]
    return pd.DataFrame(rows, modes, ["Cost", "Accuracy"]).round(3)


def long_runs(broken: Run) -> dict[str, Run]:
    """The broken run, two ways to put the NaN off, and the cure."""
    return {
        "textbook": broken,
        "rate 0.006": long_run(textbook_cost, 0.006, "float32"),
        "float64": long_run(textbook_cost, 0.01, "float64"),
        "from logits": long_run(logit_cost, 0.01, "float32"),
    }


def last_step(run: Run) -> int:
    """The step of the first NaN, or else the run's last step."""
    is_broken = np.isnan(run.costs).any()
    return first_nan(run.costs) if is_broken else len(run.costs) - 1


def endings(runs: dict[str, Run]) -> pd.DataFrame:
    """Where each run ended, with its largest logit and its cost there."""
    rows = []
    for run in runs.values():
        step = last_step(run)
        largest = training_logits(run, step)[:, 2].max()
        rows.append((step, float(largest), float(run.costs[step])))
    headers = ["Step", "Largest logit", "Cost"]
    return pd.DataFrame(rows, list(runs), headers).round(2)


def compare_losses(logits: list[float]) -> pd.DataFrame:
    """Three versions of the loss, for logits whose target is 1."""
    z = np.array(logits, "float32")[:, None]
    y = np.ones_like(z)
    losses = {
        "textbook": textbook_losses(y, hypothesis(z)),
        "stable_losses": stable_losses(y, z),
        "Keras": keras.losses.binary_crossentropy(y, z, from_logits=True),
    }
    columns = {name: np.ravel(loss) for name, loss in losses.items()}
    table = pd.DataFrame(columns, index=logits).rename_axis(columns="Logit")
    return table.astype(float).round(4)


def loss_stages(z: float) -> dict[str, np.ndarray]:
    """The textbook loss of a logit whose target is 1, stage by stage."""
    p = hypothesis(tf.constant([z], tf.float32))
    stages = {
        "p": p,
        "log(p)": tf.math.log(p),
        "log(1 - p)": tf.math.log(1 - p),
        "loss": textbook_losses(1.0, p),
    }
    return {name: values.numpy() for name, values in stages.items()}


# Figures


def plot_collapse(run: Run) -> None:
    """The cost and the accuracy of the run that broke."""
    plot_training(Adam=run)


def plot_logits(run: Run, step: int) -> None:
    """The virginica classifier's logit for each training flower."""
    logits = training_logits(run, step)[:, 2]
    lengths = split(load_table(), SEED)[0]["petal_length"]
    title = f"Largest logit: {logits.max():.1f}"
    axes = plots.new_axes("Petal length (cm)", "Logit", title, height=3.6)
    points = np.column_stack([lengths, logits])
    scatter_species(axes, points, flowers(SEED).train_labels)
    axes.axhline(24 * np.log(2), color=plots.RED, ls=":", label="24 ln 2")
    axes.set_ylim(-45, 22)
    axes.legend(loc="lower right")


def plot_staircase() -> None:
    """1 - p for large logits: the true value, and what float32 makes of it."""
    z = np.linspace(13.5, 18, 600)
    rounded = 1 - hypothesis(z.astype("float32")).numpy()
    series = {"float32": 1e7 * rounded, "Exact": 1e7 / (1 + np.exp(z))}
    plots.curves(series, "Logit", "(1 − p) × 10⁷", x=z)


def plot_clipping() -> None:
    """The loss of a logit whose target is 1, with and without clipping."""
    z = np.linspace(-30, 10, 81, dtype="float32")
    costs = {"from logits": logit_cost, "clipped": clip_both_cost}
    series = {
        name: [
            float(cost(tf.ones((1, 1)), logit)) for logit in z[:, None, None]
        ]
        for name, cost in costs.items()
    }
    plots.curves(series, "Logit", "Loss", x=z)


def plot_long_runs(runs: dict[str, Run]) -> None:
    """The largest logit of each long run; a cross marks a NaN."""
    axes = plots.new_axes("Step", "Largest logit", height=3.6)
    for index, (name, run) in enumerate(runs.items()):
        colour, style = plots.LINE_COLOURS[index], plots.LINE_STYLES[index]
        steps = np.linspace(0, last_step(run), 200).round().astype(int)
        largest = largest_logits(run)[steps]
        axes.plot(steps, largest, style, color=colour, label=name)
        if np.isnan(run.costs[-1]):
            axes.plot(steps[-1], largest[-1], "X", color=colour, ms=9)
    axes.set_xticks(range(0, 20_001, 5000))
    axes.legend()
