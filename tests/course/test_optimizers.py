"""Each hand-written optimizer takes the steps that Keras's takes."""

import keras
import numpy as np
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
    assert lesson.walk(ours, 20) == pytest.approx(lesson.keras_walk(theirs, 20), abs=1e-4)


@pytest.mark.parametrize("size", [1, 32, 100, 101])
def test_an_epoch_sees_every_row_once(size):
    cut = lesson.batches(np.arange(100), size)
    assert np.concatenate(cut).tolist() == list(range(100))
    assert len(cut) == lesson.steps_per_epoch(100, size)


def test_one_batch_of_everything_is_plain_descent():
    path = lesson.batch_walk(lesson.SGD(1), size=100, epochs=10)
    assert path == pytest.approx(lesson.walk(lesson.SGD(1), steps=10))


def test_iris_cost_equals_the_tape_and_keras():
    run = iris.train(iris.flowers(), keras.optimizers.Adam(0.01), steps=50)
    assert lesson.iris_cost(lesson.Adam(0.01), 50) == pytest.approx(run.costs[-1], abs=1e-4)
