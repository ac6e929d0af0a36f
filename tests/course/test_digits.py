"""The digits project agrees with SciPy, scikit-learn and Keras."""

import numpy as np
import pytest
from scipy import ndimage, stats
from sklearn.neighbors import KNeighborsClassifier

from lessons import digits


@pytest.fixture(scope="module")
def parts():
    return digits.split(digits.load(), np.random.default_rng(0).permutation(1797))


def test_each_image_lands_in_one_set_with_its_label():
    numbers = np.arange(1797)
    order = np.random.default_rng(1).permutation(1797)
    parts = digits.split(digits.Digits(-numbers, numbers), order)
    assert sorted(np.concatenate([part.labels for part in parts])) == list(numbers)
    assert all((part.pixels == -part.labels).all() for part in parts)


def test_fit_learns_and_its_last_score_is_that_of_the_forward_pass_by_hand(parts):
    training, validation, _ = parts
    network = digits.build_network(seed=1)
    history = digits.train(network, training, validation)
    logits = digits.logits_by_hand(network.get_weights(), validation.pixels)
    answers = digits.read(network, validation.pixels)
    assert (logits.argmax(axis=1) == answers).all()
    assert history.val_accuracy.iloc[-1] == pytest.approx(np.mean(answers == validation.labels))
    assert history.val_accuracy.iloc[-1] > 0.93


@pytest.mark.parametrize("right", [0, 7, 350, 360])
def test_the_interval_is_scipys(right):
    expected = stats.binomtest(right, 360).proportion_ci(method="wilson")
    assert digits.wilson(np.arange(360) < right) == pytest.approx(tuple(expected), abs=1e-5)


@pytest.mark.parametrize("wins, losses", [(6, 0), (4, 6), (5, 5), (30, 12)])
def test_the_sign_test_is_scipys(wins, losses):
    expected = stats.binomtest(wins, wins + losses).pvalue
    assert digits.sign_test(wins, losses) == pytest.approx(expected)


def test_the_rule_of_thumb_holds_about_95_times_in_100():
    for tosses in range(5, 60):
        wins = np.arange(tosses + 1)
        within = wins[abs(2 * wins - tosses) <= 2 * tosses**0.5]
        assert 0.92 < stats.binom.pmf(within, tosses, 0.5).sum() < 0.99


def test_nearest_labels_are_scikit_learns(parts):
    training, validation, _ = parts
    theirs = KNeighborsClassifier(1).fit(training.pixels, training.labels)
    ours = digits.nearest_labels(training.pixels, training.labels, validation.pixels)
    assert np.mean(ours == theirs.predict(validation.pixels)) > 0.99  # ties may fall either way


@pytest.mark.parametrize("columns", [-2, 0, 1])
def test_images_move_as_scipy_moves_them(parts, columns):
    pixels = parts[0].pixels[:5]
    expected = ndimage.shift(pixels.reshape(-1, 8, 8), (0, 0, columns), order=0)
    assert (digits.moved(pixels, columns) == expected.reshape(-1, 64)).all()


def test_rearranged_pixels_are_learned_as_well_as_the_quiz_says(parts):
    order = np.random.default_rng(0).permutation(64)
    mixed = [digits.Digits(part.pixels[:, order], part.labels) for part in parts[:2]]
    assert digits.train(digits.build_network(), *mixed).val_accuracy.iloc[-1] > 0.93


def test_with_other_seeds_the_network_leads_by_a_few_images(parts):
    training, validation, test = parts
    logistic = digits.fit_logistic(training, 10).predict(test.pixels) == test.labels
    leads = []
    for seed in (1, 2, 3):
        network = digits.build_network(seed=seed)
        digits.train(network, training, validation)
        leads.append(sum(digits.read(network, test.pixels) == test.labels) - sum(logistic))
    assert 1 < np.mean(leads) < 9
