"""The cancer data is read faithfully, and the loop measures rightly."""

import hashlib
from pathlib import Path

import keras
import numpy as np
import pandas as pd
import pytest
import tensorflow as tf
from sklearn import metrics

from lessons import breast_cancer as lesson

ROW = "1000025,5,1,1,1,2,1,3,1,1,2"


def test_the_data_file_is_the_published_one():
    digest = hashlib.sha256(Path(lesson.DATA_FILE).read_bytes()).hexdigest()
    assert digest == "402c585309c399237740f635ef9919dc512cca12cbeb20de5e563a4593f22b64"


def test_the_data_file_is_found_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert len(lesson.load()) == 699


SAVED_AS = {
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "cr": lambda data: data.replace(b"\n", b"\r"),
    "blank lines": lambda data: b"\n" + data + b"\n  \n\n",
    "empty spreadsheet rows": lambda data: data + b",,,,,,,,,,\n",
    "no last newline": lambda data: data.rstrip(),
    "spaces": lambda data: data.replace(b",", b", "),
    "semicolons": lambda data: data.replace(b",", b";"),
    "tabs": lambda data: data.replace(b",", b"\t"),
    "trailing commas": lambda data: data.replace(b"\n", b",,\r\n"),
    "trailing semicolons": lambda data: data.replace(b",", b";").replace(b"\n", b";\n"),
    "quotes": lambda data: data.replace(b"?", b'"?"'),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_the_table_does_not_depend_on_how_the_file_was_saved(form, tmp_path):
    path = tmp_path / "saved.data"
    path.write_bytes(SAVED_AS[form](Path(lesson.DATA_FILE).read_bytes()))
    pd.testing.assert_frame_equal(lesson.load(path), lesson.load())


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("7,5,1,1,1,2,1,3,1,1,3", "class is '3'"),
        ("7,5,1,1,1,2,1,3,1,1,?", "class is '?'"),
        ("7,5,1,1,1,2,1,3,1,2", "expected 11 values, found 10"),
        ("7,5,1,1,1,2,1,3,1,1,", "expected 11 values, found 10"),
        (ROW + ",2", "expected 11 values, found 12"),
        (ROW.replace(",", " "), "expected 11 values, found 1"),
        ("7;5,5;1;1;1;2;1;3;1;1;2", "expected 11 values, found 12"),
        ("7\t5\t1\t1\t1\t2\t\t3\t1\t1\t2", "bare_nuclei is ''"),
        ("7,11,1,1,1,2,1,3,1,1,2", "thickness is '11'"),
        ("7,5,1,1,1,2,,3,1,1,2", "bare_nuclei is ''"),
        ("id,a,b,c,d,e,f,g,h,i,class", "id is 'id'"),
        ("７,5,1,1,1,2,1,3,1,1,2", "id is '７'"),
    ],
)
def test_a_bad_row_is_named_by_file_line_and_cause(row, cause, tmp_path):
    path = tmp_path / "bad.data"
    path.write_text(f"{ROW}\n\n{row}\n", encoding="utf-8")
    with pytest.raises(ValueError) as error:
        lesson.load(path)
    assert str(error.value).startswith(f"{path}, line 3: {cause}")


@pytest.mark.parametrize(
    ("content", "message"), [(b"\n", "no rows"), (ROW.encode("utf-16"), "line 1: .*UTF-8")]
)
def test_an_unusable_file_is_refused(content, message, tmp_path):
    path = tmp_path / "bad.data"
    path.write_bytes(content)
    with pytest.raises(ValueError, match=f"bad.data.*{message}"):
        lesson.load(path)


def test_cleaning_matches_numpy():
    raw = np.genfromtxt(lesson.DATA_FILE, delimiter=",")
    complete = raw[~np.isnan(raw).any(axis=1)]
    table = lesson.clean(lesson.load())
    np.testing.assert_array_equal(table[lesson.FEATURES], complete[:, 1:10])
    np.testing.assert_array_equal(table["malignant"], complete[:, 10] == 4)
    assert np.bincount(table["malignant"]).tolist() == [444, 239]


def test_an_unknown_class_is_not_mapped():
    with pytest.raises(ValueError, match="2 or 4.*3"):
        lesson.to_binary(pd.Series([2, 3]))


def test_the_sets_are_disjoint_and_scaled_by_the_training_rows():
    rest, test = lesson.split(lesson.clean(lesson.load()), 0)
    training, validation = lesson.split(rest, 0)
    assert sorted([*training.index, *validation.index, *test.index]) == list(range(683))
    known = training[lesson.FEATURES].to_numpy()
    expected = (test[lesson.FEATURES].to_numpy() - known.mean(0)) / known.std(0, ddof=1)
    np.testing.assert_allclose(lesson.prepare().test.features, expected, atol=1e-5)


def test_shuffling_changes_by_epoch_but_not_with_the_global_seed():
    rows = lesson.Rows(np.zeros((64, 9)), np.arange(64))

    def two_epochs(global_seed):
        tf.random.set_seed(global_seed)
        dataset = lesson.batches(rows, seed=0)
        return [np.concatenate([y for _, y in dataset]).tolist() for _ in range(2)]

    first, second = two_epochs(1)
    assert first != second
    assert two_epochs(2) == [first, second]


@pytest.mark.parametrize("weighted", [False, True])
@pytest.mark.parametrize("wrap", [lambda f: f, tf.function], ids=["eager", "graph"])
def test_f1_over_batches_equals_sklearn(weighted, wrap):
    generator = np.random.default_rng(0)
    labels = generator.integers(0, 2, (70, 1)).astype("float32")
    probabilities = generator.random((70, 1), dtype="float32")
    weights = generator.random(70) if weighted else None
    metric = lesson.F1Metric()
    update = wrap(metric.update_state)
    for part in (slice(0, 64), slice(64, 70)):
        update(labels[part], probabilities[part], weights[part] if weighted else None)
    expected = metrics.f1_score(labels, probabilities > 0.5, sample_weight=weights)
    assert float(metric.result()) == pytest.approx(expected, abs=1e-6)


def test_f1_resets_and_is_zero_without_a_true_positive():
    metric = lesson.F1Metric()
    metric.update_state([1], [0.9])
    metric.reset_state()
    assert float(metric.result()) == 0
    metric.update_state([1, 0], [0.1, 0.9])
    assert float(metric.result()) == 0


def test_validation_scores_equal_sklearn_despite_a_short_last_batch():
    model, rows = lesson.network_run().model, lesson.prepare().validation
    board = lesson.Scoreboard()
    lesson.validate(model, lesson.batches(lesson.prepare().test), board)
    scores = lesson.validate(model, lesson.batches(rows), board)
    probabilities = model(rows.features).numpy().astype("float64")
    assert scores.loss == pytest.approx(metrics.log_loss(rows.labels, probabilities), abs=1e-4)
    assert scores.accuracy == pytest.approx(np.mean(rows.labels == (probabilities > 0.5)))
    assert scores.f1 == pytest.approx(metrics.f1_score(rows.labels, probabilities > 0.5))


def test_a_saturated_output_keeps_its_loss_and_gradient():
    model, x, y = lesson.build_model(), tf.zeros((1, 9)), tf.zeros((1, 1))
    bias = model.get_layer("output").bias
    bias.assign([50.0])
    assert float(lesson.mean_loss(y, model(x))) == pytest.approx(50)
    lesson.apply_gradient(model, keras.optimizers.SGD(1.0), x, y)
    assert bias.numpy()[0] == pytest.approx(49)


def test_the_scores_lie_in_the_known_ranges():
    table = lesson.report(lesson.network_run().model, lesson.prepare())
    for name in ("network", "logistic regression"):
        assert table.loc[name, "accuracy"] >= 0.934
        assert table.loc[name, "F1"] >= 0.90
    assert 0.569 <= table.loc["always benign", "accuracy"] <= 0.723
    assert table.loc["always benign", "F1"] == 0
