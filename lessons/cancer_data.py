"""The breast-cancer data, from a file to three standardized sets."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

FOLDER = Path(__file__).parent / "data"
DATA_FILE = FOLDER / "breast-cancer-wisconsin.data"
FEATURES = [
    "thickness",
    "cell_size",
    "cell_shape",
    "adhesion",
    "epithelial",
    "bare_nuclei",
    "chromatin",
    "nucleoli",
    "mitoses",
]
CLASSES = ("benign", "malignant")


def load() -> pd.DataFrame:
    """The file as a table, with a name for each column.

    >>> load().shape
    (699, 11)
    """
    return pd.read_csv(DATA_FILE, names=["id", *FEATURES, "class"])


def complete_rows(raw: pd.DataFrame) -> pd.DataFrame:
    """The rows that have all nine scores, numbered afresh.

    They keep their ids, and line up with the rows of `clean`.

    >>> complete_rows(load()).shape
    (683, 11)
    """
    return raw[raw["bare_nuclei"] != "?"].reset_index(drop=True)


def to_binary(classes: pd.Series) -> pd.Series:
    """0 for class 2 (benign) and 1 for class 4 (malignant).

    >>> to_binary(pd.Series([2, 4, 2])).tolist()
    [0, 1, 0]
    """
    unknown = set(classes) - {2, 4}
    if unknown:
        raise ValueError(f"a class must be 2 or 4, not {unknown}")
    return classes.map({2: 0, 4: 1})


def clean(raw: pd.DataFrame) -> pd.DataFrame:
    """Nine columns of numbers, and a 0/1 column `malignant`.

    >>> clean(load()).shape
    (683, 10)
    """
    complete = complete_rows(raw)
    table = complete[FEATURES].astype(int)
    table["malignant"] = to_binary(complete["class"])
    return table


def split(table: pd.DataFrame, seed: int) -> list[pd.DataFrame]:
    """Shuffle the rows, then cut them into 80% and 20%.

    >>> most, rest = split(pd.DataFrame({"x": range(10)}), seed=0)
    >>> len(most), len(rest)
    (8, 2)
    """
    shuffled = table.sample(frac=1, random_state=seed)
    cut = int(0.8 * len(table))
    return [shuffled.iloc[:cut], shuffled.iloc[cut:]]


@dataclass(frozen=True)
class Rows:
    """Samples in the form that a model takes."""

    features: np.ndarray  # (n, 9)
    labels: np.ndarray  # (n, 1)


def standardize(part: pd.DataFrame, training: pd.DataFrame) -> Rows:
    """One part of the table, on the scale of the training rows.

    >>> table = pd.DataFrame({"x": [1, 3, 5], "malignant": [0, 0, 1]})
    >>> standardize(table.tail(1), training=table).features.tolist()
    [[1.0]]
    """
    known = training.drop(columns="malignant")
    scaled = (part[known.columns] - known.mean()) / known.std()
    labels = part[["malignant"]].to_numpy("float32")
    return Rows(scaled.to_numpy("float32"), labels)


def fit_logistic(rows: Rows) -> LogisticRegression:
    """Train scikit-learn's logistic regression on some rows.

    >>> rows = Rows(np.array([[-1], [1]]), np.array([[0], [1]]))
    >>> fit_logistic(rows).predict([[3]]).tolist()
    [1]
    """
    model = LogisticRegression()
    return model.fit(rows.features, rows.labels.ravel())


def validation_errors(rest: pd.DataFrame, seed: int) -> int:
    """Cut `rest` in two, train on one part, and count errors on the other.

    >>> rest = pd.DataFrame({"x": [1, 9] * 5, "malignant": [0, 1] * 5})
    >>> validation_errors(rest, seed=0)
    0
    """
    training, validation = split(rest, seed)
    model = fit_logistic(standardize(training, training))
    rows = standardize(validation, training)
    wrong = model.predict(rows.features) != rows.labels.ravel()
    return int(wrong.sum())


TYPICAL_SEED = 10


@dataclass(frozen=True)
class Data:
    """Three sets that share no row of the table."""

    training: Rows
    validation: Rows
    test: Rows


def prepare(seed: int = 0) -> Data:
    """From the file to three sets; `seed` picks the test rows.

    >>> data = prepare()
    >>> data.training.features.shape, data.training.labels.shape
    ((436, 9), (436, 1))
    >>> len(data.validation.labels), len(data.test.labels)
    (110, 137)
    """
    rest, test = split(clean(load()), seed)
    training, validation = split(rest, TYPICAL_SEED)
    return Data(
        standardize(training, training),
        standardize(validation, training),
        standardize(test, training),
    )
