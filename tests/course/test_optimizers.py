"""Each hand-written optimizer takes the steps that Keras's takes."""

import keras
import numpy as np
import pandas as pd
import pytest

from lessons import iris
from lessons import optimizers as lesson


@pytest.mark.parametrize(
    "ours, name, settings",
    [
        (lesson.SGD(2.0), "SGD", {}),
        (lesson.Momentum(1.0, beta=0.7), "SGD", {"momentum": 0.7}),
        (lesson.RMSprop(0.1), "RMSprop", {}),
        (lesson.Adam(0.1), "Adam", {}),
        # A large epsilon shows whether it stands in the right place.
        (lesson.RMSprop(0.1, rho=0.5, epsilon=0.1), "RMSprop", {"rho": 0.5, "epsilon": 0.1}),
        (lesson.Adam(0.1, beta_2=0.9, epsilon=0.1), "Adam", {"beta_2": 0.9, "epsilon": 0.1}),
    ],
)
def test_paths_equal_keras(ours, name, settings):
    theirs = getattr(keras.optimizers, name)(ours.learning_rate, **settings)
    assert lesson.walk(ours, 20) == pytest.approx(lesson.keras_walk(theirs)[:21], abs=1e-4)


@pytest.mark.parametrize("size", [1, 32, 100, 101])
def test_an_epoch_sees_every_row_once(size):
    cut = lesson.batches(np.arange(100), size)
    assert np.concatenate(cut).tolist() == list(range(100))
    assert len(cut) == lesson.steps_per_epoch(100, size)


def test_one_batch_of_everything_is_plain_descent():
    path = lesson.batch_walk(lesson.SGD(1), size=100, epochs=10)
    assert path == pytest.approx(lesson.walk(lesson.SGD(1), steps=10))


def test_iris_cost_equals_the_tape_and_keras():
    data = iris.flowers()
    run = iris.train(data, keras.optimizers.Adam(0.01), steps=300)
    assert lesson.iris_cost(lesson.Adam(0.01), data) == pytest.approx(run.costs[-1], abs=1e-4)


def test_nesterov_changes_equal_keras():
    slopes, theta, path = [-1.0, -2.0, 0.5, 3.0], keras.Variable(0.0), [0.0]
    optimizer = keras.optimizers.SGD(0.3, momentum=0.8, nesterov=True)
    for g in slopes:
        optimizer.apply([keras.ops.array(g)], [theta])
        path.append(float(theta.numpy()))
    assert lesson.nesterov_changes(slopes, 0.3, 0.8) == pytest.approx(np.diff(path), abs=1e-5)


def test_the_corrected_average_equals_pandas():
    values = [3.0, -1.0, 4.0, 1.5]
    expected = pd.Series(values).ewm(alpha=0.2).mean().tolist()
    assert lesson.corrected_average(values, 0.8) == pytest.approx(expected)


def test_the_rates_reach_past_the_best_of_every_optimizer():
    costs = lesson.rate_costs(iris.flowers())
    assert (costs.iloc[1:-1].min() < costs.iloc[[0, -1]].min() + 0.01).all()
