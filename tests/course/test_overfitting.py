"""The polynomials agree with scikit-learn, and the loop and early stopping with Keras."""

import keras
import numpy as np
import pytest
from sklearn.linear_model import Ridge

from lessons import overfitting as lesson


def test_the_penalized_epoch_equals_keras_with_l2():
    rows, net, strength = lesson.prepare().training, lesson.new_network(), 0.01
    layers = [
        keras.layers.Dense(units, activation, kernel_regularizer=keras.regularizers.L2(strength))
        for units, activation in [(32, "relu"), (1, "sigmoid")]
    ]
    model = keras.Sequential([keras.Input((9,)), *layers])
    model.set_weights(lesson.keras_network().get_weights())
    model.compile(keras.optimizers.SGD(0.5), "binary_crossentropy")
    model.fit(rows.features, rows.labels, shuffle=False, verbose=0)
    lesson.train_epoch(net, rows, strength)
    for ours, theirs in zip(net.values(), model.get_weights(), strict=True):
        np.testing.assert_allclose(ours.ravel(), theirs.ravel(), atol=1e-3)


def test_fit_follows_our_loop_and_stops_where_our_rule_does():
    ours = list(lesson.long_run(lesson.prepare(1), strength=0)["validation"])
    theirs, kept = lesson.stopped_run(lesson.prepare(1), restore=True)
    best, last = lesson.early_stop(theirs, patience=10)
    np.testing.assert_allclose(theirs, ours[:last], atol=2e-3)
    assert kept == pytest.approx(ours[best - 1], abs=2e-3)


@pytest.mark.parametrize(
    ("losses", "expected"), [([3, 2, 1], (3, 3)), ([1, 1, 1, 0], (1, 3)), ([2, 3, 1, 2], (3, 4))]
)
def test_only_a_new_record_renews_the_patience(losses, expected):
    assert lesson.early_stop(losses, patience=2) == expected


def test_ridge_equals_sklearn():
    x, y = lesson.noisy_wave(10, seed=0)
    theirs = Ridge(alpha=10 * 0.01).fit(np.vander(x, 10)[:, :-1], y)
    ours = lesson.ridge_fit(x, y, degree=9, strength=0.01)
    np.testing.assert_allclose(ours, [*theirs.coef_, theirs.intercept_], atol=1e-8)


def test_mean_errors_equal_one_fit_at_a_time():
    draws, new = [lesson.noisy_wave(10, seed) for seed in range(200)], lesson.noisy_wave(1000, 200)
    errors = [
        [lesson.squared_error(np.polyfit(*draw, 3), *points) for points in (draw, new)]
        for draw in draws
    ]
    np.testing.assert_allclose(lesson.mean_errors(10, degree=3), np.mean(errors, axis=0))
