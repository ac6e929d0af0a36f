"""Overfitting, and three ways to prevent it."""

import functools

import keras
import numpy as np
import pandas as pd
from keras.layers import Dense
from matplotlib.axes import Axes
from sklearn.metrics import log_loss

from lessons import plots
from lessons.backpropagation import backward, cost
from lessons.breast_cancer import batches
from lessons.cancer_data import Data, Rows, fit_logistic, prepare
from lessons.hidden_layers import forward


def noisy_wave(count: int, seed: int) -> tuple:
    """Evenly spaced x, and y = sin(3x) plus random noise.

    >>> x, y = noisy_wave(5, seed=0)
    >>> x.tolist(), y.shape
    ([-1.0, -0.5, 0.0, 0.5, 1.0], (5,))
    """
    x = np.linspace(-1, 1, count)
    noise = np.random.default_rng(seed).normal(0, 0.3, count)
    return x, np.sin(3 * x) + noise


def squared_error(w: np.ndarray, x: np.ndarray, y: np.ndarray) -> float:
    """The mean squared error of the polynomial with weights w.

    >>> line = np.array([2, 1])
    >>> squared_error(line, np.array([0, 1]), np.array([1, 5]))
    2.0
    """
    return float(np.mean((np.polyval(w, x) - y) ** 2))


def new_network() -> dict:
    """The same random start each time: 9 features, 32 units.

    >>> sum(array.size for array in new_network().values())
    353
    """
    rng = np.random.default_rng(0)
    return {
        "w1": rng.normal(size=(9, 32)) * np.sqrt(2 / 9),
        "b1": np.zeros(32),
        "w2": rng.normal(size=32) / np.sqrt(32),
        "b2": np.zeros(1),
    }


def train_epoch(net: dict, rows: Rows, strength: float) -> None:
    """Change net by one step for each batch of 32 rows.

    >>> net, rows = new_network(), Rows(np.zeros((1, 9)), np.ones(1))
    >>> train_epoch(net, rows, strength=0)
    >>> net["b2"]
    array([0.25])
    """
    x, y = rows.features, rows.labels.ravel()
    for start in range(0, len(y), 32):
        end = start + 32
        slopes = backward(net, x[start:end], y[start:end])
        for name in ("w1", "w2"):
            slopes[name] += 2 * strength * net[name]
        for name in net:
            net[name] -= 0.5 * slopes[name]


EPOCHS = 60


def long_run(data: Data, strength: float) -> pd.DataFrame:
    """Each set's loss, without the penalty, after each epoch.

    >>> long_run(prepare(), strength=0).shape
    (60, 3)
    """
    net = new_network()
    sets = [data.training, data.validation, data.test]
    losses = []
    for _ in range(EPOCHS):
        train_epoch(net, data.training, strength)
        row = [cost(net, s.features, s.labels.ravel()) for s in sets]
        losses.append(row)
    names = ["training", "validation", "test"]
    epochs = range(1, EPOCHS + 1)
    return pd.DataFrame(losses, index=epochs, columns=names)


@functools.cache
def twenty_runs(strength: float) -> list[pd.DataFrame]:
    """A long run on each of twenty splits."""
    return [long_run(prepare(seed), strength) for seed in range(20)]


STRENGTHS = (0, 0.001, 0.01, 0.1)


def early_stop(losses: list, patience: int) -> tuple[int, int]:
    """The best epoch, and the epoch at which we give up.

    >>> early_stop([3, 2, 1], patience=2)
    (3, 3)
    """
    best = 1
    for epoch, loss in enumerate(losses, start=1):
        if loss < losses[best - 1]:
            best = epoch
        elif epoch - best >= patience:
            return best, epoch
    return best, len(losses)


def baseline_loss(data: Data) -> float:
    """The test loss of logistic regression.

    >>> rows = Rows(np.zeros((2, 9)), np.array([[0], [1]]))
    >>> round(baseline_loss(Data(rows, rows, rows)), 3)
    0.693
    """
    p = fit_logistic(data.training).predict_proba(data.test.features)
    return float(log_loss(data.test.labels, p))


def final_losses(seed: int) -> dict:
    """One split's test losses, with choices made by validation."""
    plain = twenty_runs(0)[seed]
    best, _ = early_stop(list(plain["validation"]), patience=10)
    ends = [twenty_runs(s)[seed].loc[EPOCHS] for s in STRENGTHS[1:]]
    chosen = np.argmin([end["validation"] for end in ends])
    return {
        "No remedy": plain.loc[EPOCHS, "test"],
        "L2 penalty": ends[chosen]["test"],
        "Early stopping": plain.loc[best, "test"],
        "Logistic regression": baseline_loss(prepare(seed)),
    }


def keras_network() -> keras.Model:
    """Our network, start and optimizer, as a Keras model.

    >>> keras_network().count_params()
    353
    """
    hidden = Dense(32, activation="relu")
    output = Dense(1, activation="sigmoid")
    model = keras.Sequential([keras.Input((9,)), hidden, output])
    w1, b1, w2, b2 = new_network().values()
    model.set_weights([w1, b1, w2.reshape(32, 1), b2])
    model.compile(keras.optimizers.SGD(0.5), "binary_crossentropy")
    return model


def stopped_run(data: Data, restore: bool) -> tuple[list, float]:
    """Each epoch's validation loss, and that of the final model."""
    model = keras_network()
    held_out = batches(data.validation)
    stopping = keras.callbacks.EarlyStopping(
        "val_loss", patience=10, restore_best_weights=restore
    )
    log = model.fit(
        batches(data.training),
        epochs=EPOCHS,
        validation_data=held_out,
        callbacks=[stopping],
        shuffle=False,  # the same order as in our loop
        verbose=0,  # print nothing
    )
    kept = model.evaluate(held_out, verbose=0)
    return log.history["val_loss"], kept


# Exercises


def regret(losses: list[float]) -> float:
    """How far the last loss is above the lowest one.

    >>> regret([0.5, 0.125, 1.0, 0.75])
    0.625
    >>> regret([3.0, 2.0, 1.0])
    0.0
    """
    return losses[-1] - min(losses)


def dropout(values: np.ndarray, rate: float, seed: int) -> np.ndarray:
    """Zero each value with probability `rate`; scale to keep the mean.

    Return a new array of the same shape.

    >>> values = np.full((200, 500), 3.0)
    >>> dropped = dropout(values, rate=0.75, seed=0)
    >>> np.shape(dropped), np.unique(dropped).tolist()
    ((200, 500), [0.0, 12.0])
    >>> bool(2.9 < np.mean(dropped) < 3.1)
    True
    >>> np.unique(dropped[0]).tolist(), np.unique(values).tolist()
    ([0.0, 12.0], [3.0])
    >>> dropout(np.array([1.0, -2.0]), rate=0, seed=0)
    array([ 1., -2.])
    """
    kept = np.random.default_rng(seed).random(values.shape) >= rate
    return values * kept / (1 - rate)


def ridge_fit(
    x: np.ndarray, y: np.ndarray, degree: int, strength: float
) -> np.ndarray:
    """A polynomial's weights under an L2 penalty, highest power first.

    The last weight is the bias, which is not penalized.

    >>> x, y = np.array([0.0, 1.0, 2.0]), np.array([1.0, 2.0, 9.0])
    >>> np.round(ridge_fit(x, y, degree=2, strength=0), 2)
    array([ 3., -2.,  1.])
    >>> np.round(ridge_fit(x, y, degree=1, strength=2), 2)
    array([1., 3.])
    """
    powers = np.vander(x, degree + 1)
    penalized = np.diag([1] * degree + [0])
    left = powers.T @ powers + len(x) * strength * penalized
    return np.linalg.solve(left, powers.T @ y)


# Tables and figures


def mean_errors(count: int, degree: int) -> np.ndarray:
    """A polynomial's training and validation error, over 200 draws."""
    x, _ = noisy_wave(count, seed=0)
    draws = np.column_stack([noisy_wave(count, s)[1] for s in range(200)])
    weights = np.polyfit(x, draws, degree)
    new_x, new_y = noisy_wave(1000, seed=200)
    misses = (
        np.vander(x, degree + 1) @ weights - draws,
        np.vander(new_x, degree + 1) @ weights - new_y[:, None],
    )
    return np.array([np.mean(miss**2) for miss in misses])


def mean_run(strength: float) -> pd.DataFrame:
    """The losses of the twenty runs, averaged epoch by epoch."""
    return pd.concat(twenty_runs(strength)).groupby(level=0).mean()


@functools.cache
def row_losses() -> dict[int, np.ndarray]:
    """After 5 and all epochs, each split's validation losses, worst first."""
    found: dict[int, list] = {5: [], EPOCHS: []}
    for data in map(prepare, range(20)):
        net, rows = new_network(), data.validation
        for epoch in range(1, EPOCHS + 1):
            train_epoch(net, data.training, strength=0)
            if epoch in found:
                _, z = forward(net, rows.features)
                losses = np.logaddexp(0, z) - rows.labels.ravel() * z
                found[epoch].append(np.sort(losses)[::-1])
    return {epoch: np.array(losses) for epoch, losses in found.items()}


def mean_mistakes(epoch: int) -> float:
    """Validation rows per split whose true class gets under one half."""
    return float(np.mean(np.sum(row_losses()[epoch] > np.log(2), axis=1)))


def verdict(results: pd.DataFrame) -> pd.DataFrame:
    """Each mean test loss, and how often it beats having no remedy."""
    wins = results.lt(results["No remedy"], axis="index").sum().astype(object)
    wins["No remedy"] = "-"
    means = results.mean().round(3)
    table = {"Mean test loss": means, "Beats no remedy (of 20)": wins}
    return pd.DataFrame(table)


def side_by_side(run: pd.DataFrame, losses: list) -> pd.DataFrame:
    """The first five validation losses of our loop and of Keras's."""
    table = {
        "Our loop": list(run["validation"])[:5],
        "Model.fit": losses[:5],
    }
    return pd.DataFrame(table, pd.RangeIndex(1, 6, name="Epoch")).round(4)


def plot_polynomial(x: np.ndarray, y: np.ndarray, degree: int) -> None:
    """The polynomial that fits the points best, and the wave behind them."""
    w, (new_x, new_y) = np.polyfit(x, y, degree), noisy_wave(1000, seed=200)
    seen, unseen = squared_error(w, x, y), squared_error(w, new_x, new_y)
    title = f"Error: training {seen:.3f}, validation {unseen:.3f}"
    axes = plots.new_axes("x", "y", title)
    axes.plot(new_x, np.sin(3 * new_x), ":", c=plots.GREY, label="True wave")
    axes.plot(new_x, np.polyval(w, new_x), c=plots.GREEN, label="Polynomial")
    axes.plot(x, y, "o", color=plots.BLUE, label="Training set")
    axes.set_ylim(-3, 3)
    axes.figure.legend(loc="outside lower center", ncols=3, columnspacing=1)


def plot_errors(places: list, errors: list, xlabel: str) -> Axes:
    """Mean training and validation errors, and the floor that noise sets."""
    training, validation = np.transpose(errors)
    series = {"Training set": training, "Validation set": validation}
    axes = plots.curves(series, xlabel, "Mean squared error", x=places)
    for line in axes.lines:
        line.set_marker("o")
    axes.axhline(0.3**2, color=plots.GREY, linestyle=":", label="Noise alone")
    axes.set_ylim(-0.02, 0.75)
    axes.legend(loc="upper center")
    return axes


def plot_degrees() -> None:
    """The errors of a fit to ten points, by degree."""
    degrees = list(range(1, 10))
    plot_errors(degrees, [mean_errors(10, d) for d in degrees], "Degree")


def plot_learning_curve(degree: int) -> None:
    """The errors of one degree, by the number of training points."""
    counts = [10, 12, 15, 20, 30, 50, 100]
    errors = [mean_errors(count, degree) for count in counts]
    axes = plot_errors(counts, errors, "Training points")
    axes.set_xscale("log")
    axes.set_xticks(counts, map(str, counts))
    axes.minorticks_off()


def plot_run(run: pd.DataFrame, title: str = "") -> Axes:
    """The training and validation loss, by epoch."""
    series = {"Training set": run.training, "Validation set": run.validation}
    axes = plots.curves(series, "Epoch", "Loss", title)
    axes.set_ylim(0, 0.25)
    axes.legend(loc="upper center", ncols=2)
    return axes


def plot_strength(strength: float) -> None:
    """The mean curves of the twenty runs with one strength."""
    run = mean_run(strength)
    plot_run(run, f"Last validation loss: {run.validation[EPOCHS]:.3f}")


def plot_results(results: pd.DataFrame) -> None:
    """Each split's test loss with a remedy, against its loss without."""
    axes = plots.new_axes("Test loss, no remedy", "Test loss with a remedy")
    plain = results["No remedy"]
    axes.axline((0, 0), slope=1, c=plots.GREY, ls=":", label="No change")
    for name, marker, colour in (
        ("L2 penalty", "o", plots.BLUE),
        ("Early stopping", "x", plots.ORANGE),
    ):
        axes.plot(plain, results[name], marker, c=colour, mew=1.5, label=name)
    axes.legend()
