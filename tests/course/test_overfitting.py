"""The penalty, the loop and early stopping agree with Keras."""

import keras
import numpy as np
import pytest

from lessons import overfitting as lesson


def test_the_penalized_loop_equals_fit_with_l2():
    data, strength = lesson.prepare(), 0.01
    layers = [
        keras.layers.Dense(units, activation, kernel_regularizer=keras.regularizers.L2(strength))
        for units, activation in [(128, "relu"), (64, "relu"), (1, "sigmoid")]
    ]
    model = keras.Sequential([keras.Input((9,)), *layers])
    model.set_weights(lesson.build_model().get_weights())
    model.compile(keras.optimizers.RMSprop(0.001), loss="binary_crossentropy")
    model.fit(lesson.batches(data.training), epochs=2, shuffle=False, verbose=0)
    ours = lesson.train(data, 2, strength)
    assert ours.validation[-1] == pytest.approx(lesson.loss_on(model, data.validation), abs=1e-3)
    assert float(lesson.penalty(ours.model)) == pytest.approx(float(lesson.penalty(model)), 1e-3)


def test_fit_follows_our_loop_and_stops_where_our_rule_does():
    ours, theirs = lesson.long_run(0), lesson.stopped_run(True)
    best, last = lesson.early_stop(ours.validation, patience=10)
    np.testing.assert_allclose(theirs.validation, ours.validation[:last], atol=2e-3)
    assert lesson.kept_loss(theirs)["kept"] == pytest.approx(ours.validation[best - 1], abs=2e-3)


@pytest.mark.parametrize(
    ("losses", "expected"), [([3, 2, 1], (3, 3)), ([1, 1, 1, 0], (1, 3)), ([2, 3, 1, 2], (3, 4))]
)
def test_only_a_new_record_renews_the_patience(losses, expected):
    assert lesson.early_stop(losses, patience=2) == expected


def test_the_long_run_overfits_and_a_penalty_helps():
    plain, penalized = lesson.long_run(0), lesson.long_run(0.01)
    assert plain.training[-1] < penalized.training[-1]
    assert plain.validation[-1] > 1.5 * min(plain.validation)
    assert penalized.validation[-1] < 0.75 * plain.validation[-1]
