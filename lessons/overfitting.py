"""Overfitting, and two ways to prevent it."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import keras
import numpy as np
import pandas as pd
import tensorflow as tf

from lessons import plots
from lessons.breast_cancer import (
    Data,
    Rows,
    batches,
    build_model,
    mean_loss,
    outcomes,
    prepare,
)

EPOCHS = 40
STRENGTHS = (0, 0.001, 0.003, 0.01, 0.03, 0.1, 1)


def penalty(model: keras.Model) -> tf.Tensor:
    """The sum of the squared weights, leaving out the biases.

    >>> model = keras.Sequential([keras.Input((2,)), keras.layers.Dense(1)])
    >>> model.set_weights([np.array([[3.0], [4.0]]), np.array([7.0])])
    >>> float(penalty(model))
    25.0
    """
    kernels = [w for w in model.trainable_weights if w.name == "kernel"]
    return tf.add_n([tf.reduce_sum(tf.square(w)) for w in kernels])


def penalized_step(
    model: keras.Model,
    optimizer: keras.optimizers.Optimizer,
    batch: tuple[tf.Tensor, tf.Tensor],
    strength: float,
) -> None:
    """One step down the loss plus `strength` times the penalty.

    >>> model, sgd = build_model(), keras.optimizers.SGD(0.25)
    >>> batch, before = (tf.zeros((1, 9)), tf.ones((1, 1))), penalty(model)
    >>> penalized_step(model, sgd, batch, strength=1)  # halves each weight
    >>> round(float(penalty(model) / before), 2)
    0.25
    """
    features, labels = batch
    with tf.GradientTape() as tape:
        loss = mean_loss(labels, model(features, training=True))
        cost = loss + strength * penalty(model)
    gradients = tape.gradient(cost, model.trainable_weights)
    optimizer.apply(gradients, model.trainable_weights)


def loss_on(model: keras.Model, rows: Rows) -> float:
    """The cross-entropy on a whole set, with no penalty.

    >>> rows = Rows(np.zeros((1, 9)), np.ones((1, 1)))
    >>> round(loss_on(build_model(), rows), 3)
    0.693
    """
    return float(mean_loss(rows.labels, model(rows.features)))


@dataclass(frozen=True)
class History:
    """The last model, and both sets' losses after each epoch."""

    model: keras.Model
    training: list[float]
    validation: list[float]


def train(data: Data, epochs: int, strength: float) -> History:
    """Train a new network, on the same batches in every epoch."""
    model, optimizer = build_model(), keras.optimizers.RMSprop(0.001)
    optimizer.build(model.trainable_weights)
    step = tf.function(
        lambda batch: penalized_step(model, optimizer, batch, strength),
        reduce_retracing=True,
    )
    all_batches, training, validation = list(batches(data.training)), [], []
    for _ in range(epochs):
        for batch in all_batches:
            step(batch)
        training.append(loss_on(model, data.training))
        validation.append(loss_on(model, data.validation))
    return History(model, training, validation)


@functools.cache
def long_run(strength: float) -> History:
    """Far more epochs than the network needs."""
    return train(prepare(), EPOCHS, strength)


@functools.cache
def short_run() -> History:
    """The five epochs that we have used until now."""
    return train(prepare(), epochs=5, strength=0)


def all_runs() -> dict[float, History]:
    """One long run for each strength."""
    return {strength: long_run(strength) for strength in STRENGTHS}


def row_losses(model: keras.Model, rows: Rows) -> np.ndarray:
    """Each row's own loss, largest first."""
    probabilities = model(rows.features)
    losses = keras.losses.binary_crossentropy(rows.labels, probabilities)
    return np.sort(losses)[::-1]


def early_stop(losses: Sequence[float], patience: int) -> tuple[int, int]:
    """The best epoch so far when patience runs out, and that last epoch.

    >>> early_stop([5, 3, 4, 2, 3, 3, 1], patience=2)
    (4, 6)
    """
    best = 1
    for epoch, loss in enumerate(losses, start=1):
        if loss < losses[best - 1]:
            best = epoch
        elif epoch - best >= patience:
            return best, epoch
    return best, len(losses)


def fit(
    data: Data, epochs: int, callbacks: Sequence[keras.callbacks.Callback] = ()
) -> History:
    """The same training with no penalty, by Keras's own loop."""
    model = build_model()
    model.compile(keras.optimizers.RMSprop(0.001), loss="binary_crossentropy")
    log = model.fit(
        batches(data.training),
        validation_data=batches(data.validation),
        epochs=epochs,
        callbacks=list(callbacks),
        shuffle=False,
        verbose=0,
    ).history
    plain = build_model()  # the weights alone, without the optimizer
    plain.set_weights(model.get_weights())
    return History(plain, log["loss"], log["val_loss"])


@functools.cache
def stopped_run(restore: bool) -> History:
    """Stop after ten epochs with no better validation loss."""
    stopping = keras.callbacks.EarlyStopping(
        monitor="val_loss", patience=10, restore_best_weights=restore
    )
    return fit(prepare(), EPOCHS, [stopping])


def side_by_side(ours: History, theirs: History) -> pd.DataFrame:
    """The first five validation losses of two runs."""
    table = {"ours": ours.validation[:5], "fit": theirs.validation[:5]}
    return pd.DataFrame(table, index=range(1, 6)).round(4)


def kept_loss(run: History) -> pd.Series:
    """The best validation loss seen, and that of the model we hold."""
    kept = loss_on(run.model, prepare().validation)
    return pd.Series({"best": min(run.validation), "kept": kept}).round(3)


def final_report(runs: dict[str, History]) -> pd.DataFrame:
    """Each run's loss and errors on the test set."""
    test, table = prepare().test, {}
    for name, run in runs.items():
        (_, fp), (fn, _) = outcomes(run.model, test)
        loss = round(loss_on(run.model, test), 3)
        table[name] = {"loss": loss, "FN": fn, "FP": fp}
    return pd.DataFrame.from_dict(table, orient="index")


def three_runs(strength: float) -> dict[str, History]:
    """No remedy, a penalty, and early stopping."""
    return {
        "no remedy": long_run(0),
        "penalty": long_run(strength),
        "early stopping": stopped_run(restore=True),
    }


# Exercises


def gaps(training: list[float], validation: list[float]) -> list[float]:
    """For each epoch, how far the validation loss is above the training loss.

    >>> gaps([0.5, 0.25], [0.5, 0.75])
    [0.0, 0.5]
    """
    return [v - t for t, v in zip(training, validation, strict=True)]


def dropout(values: np.ndarray, rate: float, seed: int) -> np.ndarray:
    """Zero each value with probability `rate`; scale to keep the mean.

    >>> dropped = dropout(np.ones(100_000), rate=0.75, seed=0)
    >>> np.unique(dropped).tolist(), round(float(dropped.mean()), 1)
    ([0.0, 4.0], 1.0)
    """
    kept = np.random.default_rng(seed).random(values.shape) >= rate
    return values * kept / (1 - rate)


def train_patiently(model: keras.Model, data: Data, patience: int) -> int:
    """Stop early, restore the best weights, and return the epochs run.

    Use RMSprop at 0.001, no penalty and at most EPOCHS epochs. Here the
    two sets disagree, so each epoch is worse than the one before:

    >>> x, y = np.ones((1, 9), "float32"), np.ones((1, 1), "float32")
    >>> data = Data(Rows(x, y), Rows(x, 1 - y), Rows(x, y))
    >>> model = build_model()
    >>> train_patiently(model, data, patience=2)
    3
    >>> first = train(data, epochs=1, strength=0).validation[0]
    >>> abs(loss_on(model, data.validation) - first) < 1e-4
    True
    """
    optimizer = keras.optimizers.RMSprop(0.001)
    losses: list[float] = []
    for epoch in range(1, EPOCHS + 1):
        for batch in batches(data.training):
            penalized_step(model, optimizer, batch, strength=0)
        losses.append(loss_on(model, data.validation))
        best, _ = early_stop(losses, patience)
        if best == epoch:
            weights = model.get_weights()
        elif epoch - best >= patience:
            break
    model.set_weights(weights)
    return len(losses)


# Figures


def plot_history(run: History, patience: int | None = None) -> None:
    """Both losses by epoch; with a patience, where training would stop."""
    losses = {"Training set": run.training, "Validation set": run.validation}
    axes = plots.curves(losses, "Epoch", "Loss")
    axes.set_ylim(0, 0.45)
    if patience is not None:
        best, last = early_stop(run.validation, patience)
        axes.axvspan(best, last, color=plots.GREY, alpha=0.2, label="Waiting")
        axes.plot(best, run.validation[best - 1], "ko", label="Best epoch")
    axes.legend(loc="upper center", ncols=2)


def plot_strength(run: History) -> None:
    """Both losses by epoch, on axes that suit every strength."""
    losses = {"Training set": run.training, "Validation set": run.validation}
    title = f"Last validation loss: {run.validation[-1]:.3f}"
    axes = plots.curves(losses, "Epoch", "Loss", title)
    axes.set_ylim(0, 0.85)
    axes.legend(loc="upper center", ncols=2)


def plot_row_losses(early: History, late: History) -> None:
    """The worst validation rows of a short and of a long run."""
    axes = plots.new_axes("Validation rows, worst first", "Loss")
    ranks, rows = np.arange(1, 16), prepare().validation
    for run, shift, colour, hatch in (
        (early, -0.2, plots.GREEN, ""),
        (late, 0.2, plots.PINK, "//"),
    ):
        losses = row_losses(run.model, rows)[: len(ranks)]
        label = f"After {len(run.training)} epochs"
        axes.bar(
            ranks + shift, losses, 0.4, color=colour, hatch=hatch, label=label
        )
    axes.set_xticks([1, 5, 10, 15])
    axes.legend()


def plot_strengths(runs: dict[float, History]) -> None:
    """Both sets' last loss against the strength of the penalty."""
    losses = {
        "Training set": [run.training[-1] for run in runs.values()],
        "Validation set": [run.validation[-1] for run in runs.values()],
    }
    places = range(len(runs))
    axes = plots.curves(losses, "Strength λ", "Last loss", x=places)
    for line in axes.lines:
        line.set_marker("o")
    axes.set_xticks(places, [f"{strength:g}" for strength in runs])
    axes.set_ylim(bottom=0)
