"""Why a falling cost turns into NaN, and which remedies really help."""

import functools

import keras
import numpy as np
import pandas as pd
import tensorflow as tf

from lessons import plots
from lessons.iris import (
    SPECIES,
    Cost,
    Run,
    accuracy,
    flowers,
    hypothesis,
    linear,
    load_table,
    logit_cost,
    one_hot,
    plot_training,
    predict,
    split,
    textbook_cost,
    train,
)

SEED = 7


@functools.cache
def broken_run() -> Run:
    """The iris lesson's Adam run, but with the textbook cost."""
    optimizer = keras.optimizers.Adam(learning_rate=0.01)
    return train(flowers(SEED), optimizer, cost_function=textbook_cost)


def first_nan(values: np.ndarray) -> int:
    """The position of the first NaN; an error if there is none.

    >>> first_nan(np.array([0.9, 0.8, np.nan, np.nan]))
    2
    """
    positions = np.flatnonzero(np.isnan(values))  # where it is True
    return int(positions[0])


def largest_logits(run: Run) -> np.ndarray:
    """The largest logit of any training flower, at every step.

    >>> largest_logits(train(flowers(), keras.optimizers.SGD(), 0)).tolist()
    [0.0]
    """
    # All the steps at once: shape (steps, flowers, species).
    logits = linear(run.data.train_features, run.weights, run.biases[:, None])
    return logits.max(axis=(1, 2))  # over flowers and species


def last_moments(run: Run) -> pd.DataFrame:
    """The steps on either side of the first NaN.

    >>> hasty = keras.optimizers.Adam(1.0)  # keeps the example short
    >>> run = train(flowers(SEED), hasty, 60, textbook_cost)
    >>> int(last_moments(run)["cost"].isna().sum())
    3
    """
    step = first_nan(run.costs)
    table = pd.DataFrame(
        {
            "cost": run.costs,
            "accuracy": run.accuracies,
            "max_weight": np.abs(run.weights).max(axis=(1, 2)),
        }
    )
    return table.loc[step - 3 : step + 2].astype(float).round(6)


def textbook_losses(targets: tf.Tensor, p: tf.Tensor) -> tf.Tensor:
    """The textbook cost's terms, before they are added up.

    >>> print(f"{textbook_losses(1.0, 0.5):.3f}")
    0.693
    """
    return -targets * tf.math.log(p) - (1 - targets) * tf.math.log(1 - p)


def culprit(run: Run) -> pd.Series:
    """The flower and the classifier whose loss was the first NaN.

    >>> hasty = keras.optimizers.Adam(1.0)  # keeps the example short
    >>> run = train(flowers(SEED), hasty, 60, textbook_cost)
    >>> float(culprit(run)["p"])
    1.0
    """
    logits = run.logits(run.data.train_features, first_nan(run.costs))
    p = hypothesis(logits).numpy()
    losses = textbook_losses(one_hot(run.data.train_labels), p)
    # argmax counts a NaN as larger than any number, and unravel_index
    # turns its position into a row and a column.
    row, column = np.unravel_index(np.argmax(losses), losses.shape)
    flower = split(load_table(), SEED)[0].iloc[row]
    return pd.Series(
        {
            **flower.drop("label").round(1),
            "species": SPECIES[int(flower["label"])],
            "classifier": SPECIES[column],
            "logit": round(float(logits[row, column]), 3),
            "p": p[row, column],
            "loss": float(losses[row, column]),
        }
    )


def near_one(logits: list[float]) -> None:
    """Print 1 - p and the loss of a right answer, in float32.

    >>> near_one([0, 20])
    z  0.0  1-p 5.0e-01  loss 6.9e-01
    z 20.0  1-p 0.0e+00  loss nan
    """
    for z in logits:
        p = hypothesis(tf.constant(z, tf.float32))
        loss = textbook_losses(1.0, p)
        print(f"z {z:4.1f}  1-p {1 - p:.1e}  loss {loss:.1e}")


def clip_low_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """The textbook cost, with p kept away from 0.

    >>> float(clip_low_cost(tf.ones((1, 1)), tf.constant([[20.0]])))
    nan
    """
    p = tf.clip_by_value(hypothesis(logits), 1e-9, 1.0)
    return tf.reduce_mean(tf.reduce_sum(textbook_losses(targets, p), axis=1))


def clip_both_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """The textbook cost, with p kept away from both 0 and 1.

    >>> float(clip_both_cost(tf.ones((1, 1)), tf.constant([[20.0]]))) < 1e-6
    True
    """
    p = tf.clip_by_value(hypothesis(logits), 1e-7, 1 - 1e-7)
    return tf.reduce_mean(tf.reduce_sum(textbook_losses(targets, p), axis=1))


def epsilon_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """The textbook cost, with p + 1e-9 in the place of p.

    >>> float(epsilon_cost(tf.ones((1, 1)), tf.constant([[20.0]])))
    nan
    """
    p = hypothesis(logits)
    yes, no = tf.math.log(p + 1e-9), tf.math.log(1 - p - 1e-9)
    losses = -targets * yes - (1 - targets) * no
    return tf.reduce_mean(tf.reduce_sum(losses, axis=1))


def plus_epsilon_cost(targets: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """The textbook cost, with 1e-9 added inside each logarithm.

    >>> float(plus_epsilon_cost(tf.ones((1, 1)), tf.constant([[20.0]])))
    0.0
    """
    p = hypothesis(logits)
    yes, no = tf.math.log(p + 1e-9), tf.math.log(1 - p + 1e-9)
    losses = -targets * yes - (1 - targets) * no
    return tf.reduce_mean(tf.reduce_sum(losses, axis=1))


def resume(run: Run, cost_function: Cost, graph: bool) -> tuple[float, float]:
    """Cost and accuracy after ten more steps from where a run broke.

    >>> hasty = keras.optimizers.Adam(1.0)  # keeps the example short
    >>> run = train(flowers(SEED), hasty, 60, textbook_cost)
    >>> resume(run, textbook_cost, graph=False)[0]
    nan
    """
    step = first_nan(run.costs)
    # One per cent larger, to be clearly past the edge.
    weights = tf.Variable(1.01 * run.weights[step])
    bias = tf.Variable(1.01 * run.biases[step])
    features, labels = run.data.train_features, run.data.train_labels

    def take_step() -> tuple[tf.Tensor, tf.Tensor]:
        with tf.GradientTape() as tape:
            logits = linear(tf.constant(features), weights, bias)
            cost = cost_function(one_hot(labels), logits)
        for_weights, for_bias = tape.gradient(cost, [weights, bias])
        weights.assign_sub(0.01 * for_weights)
        bias.assign_sub(0.01 * for_bias)
        return cost, accuracy(labels, predict(logits))

    call = tf.function(take_step) if graph else take_step
    for _ in range(10):
        cost, right = call()
    return float(cost), float(right)


def try_patch(run: Run, cost_function: Cost) -> None:
    """Print how a patched cost fares, eagerly and under tf.function.

    >>> hasty = keras.optimizers.Adam(1.0)  # keeps the example short
    >>> run = train(flowers(SEED), hasty, 60, textbook_cost)
    >>> try_patch(run, textbook_cost)
    eager        cost nan  accuracy ...%
    tf.function  cost nan  accuracy ...%
    """
    for name, graph in (("eager", False), ("tf.function", True)):
        cost, right = resume(run, cost_function, graph)
        print(f"{name:11}  cost {cost:.4f}  accuracy {right:.0%}")


def loss_and_slope(cost_function: Cost, logit: float) -> tuple[float, float]:
    """The cost of one logit whose target is 1, and its gradient.

    >>> loss_and_slope(logit_cost, -30.0)
    (30.0, -1.0)
    """
    logits = tf.Variable([[logit]], dtype=tf.float32)
    with tf.GradientTape() as tape:
        cost = cost_function(tf.ones((1, 1)), logits)
    return float(cost), float(tape.gradient(cost, logits)[0, 0])


@functools.cache
def long_run(
    cost_function: Cost,
    learning_rate: float = 0.01,
    dtype: str = "float32",
    steps: int = 20_000,
) -> pd.Series:
    """The largest logit every 100 steps, for as long as there is no NaN.

    >>> long_run(logit_cost, steps=200).index.tolist()
    [0, 100, 200]
    """
    data = flowers(SEED)
    features = tf.cast(data.train_features, dtype)
    targets = tf.cast(one_hot(data.train_labels), dtype)
    weights = tf.Variable(tf.zeros((4, 3), dtype))
    bias = tf.Variable(tf.zeros(3, dtype))
    optimizer = keras.optimizers.Adam(learning_rate)
    optimizer.build([weights, bias])

    @tf.function(jit_compile=True)
    def hundred_steps() -> tf.Tensor:
        for _ in tf.range(100):
            with tf.GradientTape() as tape:
                logits = linear(features, weights, bias)
                cost = cost_function(targets, logits)
            gradients = tape.gradient(cost, [weights, bias])
            optimizer.apply(gradients, [weights, bias])
        return linear(features, weights, bias)

    largest = {0: 0.0}
    for step in range(100, steps + 1, 100):
        logits = hundred_steps().numpy()
        if np.isnan(logits).any():
            break
        largest[step] = float(logits.max())
    return pd.Series(largest)


def long_runs() -> dict[str, pd.Series]:
    """The broken run, two ways to put the NaN off, and the cure."""
    return {
        "textbook": long_run(textbook_cost),
        "rate 0.006": long_run(textbook_cost, learning_rate=0.006),
        "float64": long_run(textbook_cost, dtype="float64"),
        "from logits": long_run(logit_cost),
    }


def endings(runs: dict[str, pd.Series]) -> pd.DataFrame:
    """Each long run's last healthy record.

    >>> endings({"short": pd.Series({0: 0.0, 100: 2.5})})
           step  logit
    short   100    2.5
    """
    rows = [(run.index[-1], run.iloc[-1]) for run in runs.values()]
    return pd.DataFrame(rows, list(runs), ["step", "logit"]).round(1)


def stable_losses(targets: np.ndarray, logits: np.ndarray) -> np.ndarray:
    """Cross-entropy in a form that never takes the log of 0.

    >>> stable_losses(np.array([1, 0]), np.array([1000.0, 1000.0])).tolist()
    [0.0, 1000.0]
    """
    tail = np.log1p(np.exp(-np.abs(logits)))  # log1p(x) is log(1 + x)
    return np.maximum(logits, 0) - targets * logits + tail


def compare_losses(logits: list[float]) -> pd.DataFrame:
    """Three versions of the loss, for logits whose target is 1.

    >>> compare_losses([0]).to_numpy().tolist()
    [[0.6931, 0.6931, 0.6931]]
    """
    z = np.array(logits, "float32")[:, None]
    y = np.ones_like(z)
    losses = {
        "textbook": textbook_losses(y, hypothesis(z)),
        "stable": stable_losses(y, z),
        "keras": keras.losses.binary_crossentropy(y, z, from_logits=True),
    }
    columns = {name: np.ravel(loss) for name, loss in losses.items()}
    return pd.DataFrame(columns, index=logits).astype(float).round(4)


# Exercises


def saturation_logit(bits: int) -> float:
    """Return the logit at which exp(-z) has shrunk to 2 ** -bits.

    >>> round(saturation_logit(24), 2), round(saturation_logit(53), 2)
    (16.64, 36.74)
    """
    return float(bits * np.log(2))


def first_unhealthy(stages: dict[str, np.ndarray]) -> str | None:
    """Name the first stage that holds a NaN or an infinity, if any does.

    >>> first_unhealthy({"p": np.ones(2), "log": np.array([0, -np.inf])})
    'log'
    >>> first_unhealthy({"p": np.ones(2)}) is None
    True
    """
    for name, values in stages.items():
        if not np.isfinite(values).all():
            return name
    return None


def forecast_nan(largest: np.ndarray, limit: float, window: int) -> int:
    """Predict the step at which the largest logit will reach the limit.

    `largest` has an entry per step so far. Fit a straight line to its last
    `window` entries, and round the answer to the nearest step.

    >>> forecast_nan(np.array([0, 5, 6, 7, 8]), limit=16, window=3)
    12
    """
    steps = np.arange(len(largest))
    slope, start = np.polyfit(steps[-window:], largest[-window:], deg=1)
    return round((limit - start) / slope)


# Figures


def plot_collapse(run: Run) -> None:
    """The cost and the accuracy of the run that broke."""
    plot_training(Adam=run)


def plot_largest(run: Run) -> None:
    """The largest logit on its way to the edge of float32."""
    step, largest = first_nan(run.costs), largest_logits(run)
    axes = plots.new_axes("Step", "Largest logit")
    axes.plot(largest[: step + 1], color=plots.BLUE)
    axes.axhline(24 * np.log(2), color=plots.GREY, ls=":", label="24 ln 2")
    axes.plot(step, largest[step], "X", color=plots.RED, ms=9, label="NaN")
    axes.set(xlim=(0, len(largest)), ylim=(0, 20))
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


def plot_long_runs(runs: dict[str, pd.Series]) -> None:
    """The largest logit of each long run; a cross marks a NaN."""
    axes = plots.new_axes("Step", "Largest logit", height=3.6)
    for index, (name, run) in enumerate(runs.items()):
        colour, style = plots.LINE_COLOURS[index], plots.LINE_STYLES[index]
        axes.plot(run.index, run, style, color=colour, label=name)
        if run.index[-1] < 20_000:
            axes.plot(run.index[-1], run.iloc[-1], "X", color=colour, ms=9)
    axes.set_xticks(range(0, 20_001, 5000))
    axes.legend()
