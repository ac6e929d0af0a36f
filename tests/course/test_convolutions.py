"""Convolutions by hand agree with SciPy and Keras, and the lesson's claims need no lucky seed."""

import numpy as np
import pytest
import tensorflow as tf
from keras import layers
from scipy import signal

from lessons import convolutions as lesson


@pytest.fixture
def image():
    return np.random.default_rng(0).normal(size=(12, 12))


def test_a_convolution_is_scipys_correlation(image):
    kernel = image[:2, :3]
    expected = signal.correlate2d(image[:7], kernel, mode="valid")
    assert lesson.convolve(image[:7], kernel) == pytest.approx(expected)


def test_the_forward_pass_is_that_of_keras(image):
    network = lesson.conv_network(layers.GlobalMaxPooling2D())
    rng = np.random.default_rng(1)
    weights = [rng.normal(size=each.shape) / 4 for each in network.get_weights()]
    network.set_weights(weights)
    expected = network(image[None]).numpy()[0]
    assert lesson.logits_by_hand(weights, image) == pytest.approx(expected, abs=1e-3)


def test_pooling_is_that_of_keras(image):
    expected = layers.MaxPooling2D()(image[None, :6, :, None]).numpy()[0, :, :, 0]
    assert lesson.max_pool(image[:6]) == pytest.approx(expected)


def test_the_kernels_slopes_are_the_tapes(image):
    kernel, d_sums = tf.Variable(np.ones((3, 2, 1, 1))), image[:10, :11] ** 2
    with tf.GradientTape() as tape:
        sums = tf.nn.conv2d(image[None, :, :, None], kernel, 1, "VALID")
        loss = tf.reduce_sum(sums[0, :, :, 0] * d_sums)
    expected = tape.gradient(loss, kernel).numpy()[:, :, 0, 0]
    assert lesson.kernel_slopes(image, d_sums) == pytest.approx(expected)


def test_every_position_is_another_and_keeps_all_the_ink():
    images, _ = lesson.everywhere(lesson.Digits(np.ones((1, 64)), np.array([3])))
    assert len(np.unique(images, axis=0)) == 25 and (images.sum(axis=(1, 2)) == 64).all()


def test_the_comparison_holds_with_another_seed():
    seed = 1
    training, test = lesson.digit_sets()
    centred = lesson.place(training.pixels, 2, 2), training.labels
    networks = [
        lesson.train(lesson.dense_network(seed), *centred),
        lesson.train(lesson.dense_network(seed), *lesson.everywhere(training), batch=256),
        lesson.train(lesson.conv_network(layers.GlobalMaxPooling2D(), seed), *centred),
    ]
    dense, rival, conv = (lesson.scores(network, test).mean() for network in networks)
    assert dense < 0.3 and min(rival, conv) > 0.88 and abs(rival - conv) < 0.06
