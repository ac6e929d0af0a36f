"""The NaN has the cause that the lesson gives, and each remedy the effect."""

import numpy as np
import pytest

from lessons import iris, nan_loss


@pytest.fixture(scope="module")
def run():
    return nan_loss.broken_run()


def test_the_cost_falls_until_a_well_classified_flower_saturates(run):
    step = nan_loss.first_nan(run.costs)
    assert 3500 < step < 4200
    assert (np.diff(run.costs[:step]) < 0).all()
    assert run.accuracies[step] > 0.95
    assert run.accuracies[-1] < 0.7
    assert nan_loss.culprit(run).loc["virginica"].tolist() == pytest.approx([7.7, 2.6, 6.9, 2.3])
    logits = nan_loss.training_logits(run, step)
    [[row, column]] = nan_loss.nan_places(iris.flowers(nan_loss.SEED).train_labels, logits)
    assert iris.SPECIES[column] == "virginica"
    assert logits[row, column] == pytest.approx(24 * np.log(2), abs=0.1)


@pytest.mark.parametrize(
    ("cost_function", "graph", "finite", "accurate"),
    [
        (nan_loss.clip_low_cost, False, False, False),
        (nan_loss.clip_low_cost, True, False, False),
        (nan_loss.clip_both_cost, False, True, True),
        (nan_loss.clip_both_cost, True, True, True),
        (nan_loss.epsilon_cost, False, False, True),
        (nan_loss.epsilon_cost, True, False, False),
        (nan_loss.plus_epsilon_cost, False, True, True),
        (nan_loss.plus_epsilon_cost, True, False, False),
    ],
)
def test_patches(run, cost_function, graph, finite, accurate):
    cost, accuracy = nan_loss.resume(run, cost_function, graph)
    assert (np.isfinite(cost), accuracy > 0.9) == (finite, accurate)


def test_only_logits_survive_a_long_run(run):
    ends = nan_loss.endings(nan_loss.long_runs(run))
    assert ends["Step"][["rate 0.006", "float64"]].between(5000, 19_000).all()
    assert ends.loc["float64", "Largest logit"] == pytest.approx(53 * np.log(2), abs=1)
    assert ends.loc["from logits", "Step"] == 20_000


@pytest.mark.parametrize("target", [0, 1])
def test_stable_losses_match_float64(target):
    logits = np.linspace(-500, 500, 1001, dtype="float32")
    expected = np.logaddexp(0, logits.astype(float) * (1 - 2 * target))
    losses = nan_loss.stable_losses(np.full_like(logits, target), logits)
    np.testing.assert_allclose(losses, expected, rtol=1e-5, atol=1e-30)


def test_the_forecast_comes_close(run):
    forecast = nan_loss.forecast_nan(nan_loss.largest_logits(run)[:3000], 24 * np.log(2), 200)
    assert forecast == pytest.approx(nan_loss.first_nan(run.costs), rel=0.05)
