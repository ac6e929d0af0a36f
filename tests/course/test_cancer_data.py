"""The cancer data is read faithfully, and split without a look at the test rows."""

import hashlib

import numpy as np
import pandas as pd
import pytest
from sklearn.impute import SimpleImputer

from lessons import cancer_data as lesson


def test_the_data_file_is_the_published_one():
    digest = hashlib.sha256(lesson.DATA_FILE.read_bytes()).hexdigest()
    assert digest == "402c585309c399237740f635ef9919dc512cca12cbeb20de5e563a4593f22b64"


def test_the_data_file_is_found_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert len(lesson.load()) == 699


def test_cleaning_matches_numpy_and_the_ids_line_up():
    raw = np.genfromtxt(lesson.DATA_FILE, delimiter=",")
    complete = raw[~np.isnan(raw).any(axis=1)]
    table = lesson.clean(lesson.load())
    np.testing.assert_array_equal(table[lesson.FEATURES], complete[:, 1:10])
    np.testing.assert_array_equal(table["malignant"], complete[:, 10] == 4)
    ids = lesson.complete_rows(lesson.load())["id"]
    np.testing.assert_array_equal(ids[table.index], complete[:, 0])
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


@pytest.mark.parametrize("seed", range(3))
def test_every_set_has_its_size_and_the_tables_share_of_cancers(seed):
    data = lesson.prepare(seed)
    for rows, size in ((data.training, 436), (data.validation, 110), (data.test, 137)):
        assert len(rows.labels) == size
        assert abs(rows.labels.sum() - size * 239 / 683) < 1


def test_fetching_is_silent_and_refuses_a_wrong_hash(capsys):
    address = lesson.DATA_FILE.as_uri()
    assert lesson.fetch(address, lesson.SHA256) == lesson.DATA_FILE.read_text()
    assert not capsys.readouterr().out
    with pytest.raises(ValueError, match="hash does not match"):
        lesson.fetch(address, "0" * 64)


def test_filling_the_real_gaps_equals_sklearn():
    scores = np.genfromtxt(lesson.DATA_FILE, delimiter=",")[:, 1:10]
    training, part = scores[:300], scores[300:]
    expected = SimpleImputer(strategy="median").fit(training).transform(part)
    np.testing.assert_array_equal(lesson.fill_missing(part, training), expected)
