"""The breast-cancer data, from a file to three standardized sets."""

from contextlib import redirect_stdout
from dataclasses import dataclass
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

from lessons import plots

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
SHA256 = "402c585309c399237740f635ef9919dc512cca12cbeb20de5e563a4593f22b64"


def fetch(address: str, sha256: str) -> str:
    """The text of the file at an address, if its hash is right.

    >>> fetch(DATA_FILE.resolve().as_uri(), SHA256)[:13]
    '1000025,5,1,1'
    """
    import keras  # slow to load, and needed only here

    with TemporaryDirectory() as folder, redirect_stdout(StringIO()):
        path = keras.utils.get_file(
            origin=address, file_hash=sha256, cache_dir=folder
        )
        return Path(path).read_text()


def load() -> pd.DataFrame:
    """The file as a table, with a name for each column.

    >>> load().shape
    (699, 11)
    """
    return pd.read_csv(DATA_FILE, names=["id", *FEATURES, "class"])


def complete_rows(raw: pd.DataFrame) -> pd.DataFrame:
    """The rows that have all nine scores, numbered afresh.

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
    """80% and 20% of the rows, with the same mix of classes.

    >>> tiny = pd.DataFrame({"malignant": [0, 1] * 5})
    >>> large, small = split(tiny, seed=0)
    >>> len(large), sorted(small["malignant"])
    (8, [0, 1])
    """
    return train_test_split(
        table,
        test_size=0.2,
        stratify=table["malignant"],
        random_state=seed,
    )


@dataclass(frozen=True)
class Rows:
    """Samples in the form that a model takes."""

    features: np.ndarray  # (n, 9)
    labels: np.ndarray  # (n, 1)


def standardize(part: pd.DataFrame, training: pd.DataFrame) -> Rows:
    """One part of the table, on the scale of the training rows.

    >>> tiny = pd.DataFrame({"x": [1, 3, 5], "malignant": [0, 0, 1]})
    >>> standardize(tiny.tail(1), training=tiny).features.tolist()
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


def count_wrong(model: LogisticRegression, rows: Rows) -> int:
    """How many of the rows the model gets wrong.

    >>> x = np.array([[-1], [1]])
    >>> model = fit_logistic(Rows(x, np.array([[0], [1]])))
    >>> count_wrong(model, Rows(x, np.array([[1], [1]])))
    1
    """
    wrong = model.predict(rows.features) != rows.labels.ravel()
    return int(wrong.sum())


def try_split(rest: pd.DataFrame, seed: int) -> int:
    """Train on 80% of `rest`; count errors on the other 20%.

    >>> tiny = pd.DataFrame({"x": [1, 9] * 5, "malignant": [0, 1] * 5})
    >>> try_split(tiny, seed=0)
    0
    """
    training, validation = split(rest, seed)
    model = fit_logistic(standardize(training, training))
    return count_wrong(model, standardize(validation, training))


@dataclass(frozen=True)
class Data:
    """Three sets that share no row of the table."""

    training: Rows
    validation: Rows
    test: Rows


def prepare(seed: int = 0) -> Data:
    """From the file to three sets; `seed` decides the shuffles.

    >>> data = prepare()
    >>> data.training.features.shape, data.training.labels.shape
    ((436, 9), (436, 1))
    >>> len(data.validation.labels), len(data.test.labels)
    (110, 137)
    """
    rest, test = split(clean(load()), seed)
    training, validation = split(rest, seed)
    return Data(
        standardize(training, training),
        standardize(validation, training),
        standardize(test, training),
    )


def by_sklearn(part: pd.DataFrame, training: pd.DataFrame) -> np.ndarray:
    """The same standardization, done by scikit-learn.

    >>> table = clean(load())
    >>> by_sklearn(table.head(2), training=table).shape
    (2, 9)
    """
    scaler = StandardScaler().fit(training[FEATURES])
    return scaler.transform(part[FEATURES])


# Exercises


def baseline_accuracy(training: np.ndarray, labels: np.ndarray) -> float:
    """Accuracy on `labels` of always giving the commoner training label.

    Both arrays hold 0s and 1s. If the two are equally common, answer 0.

    >>> labels = np.array([1, 1, 0, 1])
    >>> baseline_accuracy(np.array([0, 0, 1]), labels)
    0.25
    >>> baseline_accuracy(np.array([0, 1, 1]), labels)
    0.75
    >>> baseline_accuracy(np.array([1, 0]), labels)
    0.25
    """
    answer = 1 if training.mean() > 0.5 else 0
    return float(np.mean(labels == answer))


def fill_missing(part: np.ndarray, training: np.ndarray) -> np.ndarray:
    """A copy of `part`, with each NaN set to its column's training median.

    The training rows may have NaNs too. Leave those out of the median.

    >>> nan = np.nan
    >>> training = np.array([[1, 4], [2, nan], [9, 7]])
    >>> part = np.array([[nan, 3], [8, nan]])
    >>> fill_missing(part, training)
    array([[2. , 3. ],
           [8. , 5.5]])
    >>> int(np.isnan(part).sum())
    2
    """
    medians = np.nanmedian(training, axis=0)
    return np.where(np.isnan(part), medians, part)


def stratified_rows(labels: np.ndarray, share: float, seed: int) -> np.ndarray:
    """Row numbers drawn at random, the same share from each class.

    A class of n rows gives round(share * n) of them, none twice. The same
    seed gives the same rows, and another seed gives others.

    >>> labels = np.array([0, 1, 0] * 50 + [1] * 3)
    >>> rows = stratified_rows(labels, 0.2, seed=0)
    >>> np.bincount(labels[rows])
    array([20, 11])
    >>> len(set(stratified_rows(labels, 0.9, seed=0)))
    138
    >>> set(rows) == set(stratified_rows(labels, 0.2, seed=0))
    True
    >>> set(rows) == set(stratified_rows(labels, 0.2, seed=1))
    False
    """
    generator = np.random.default_rng(seed)
    chosen = []
    for label in np.unique(labels):
        rows = generator.permutation(np.flatnonzero(labels == label))
        chosen.append(rows[: round(share * len(rows))])
    return np.concatenate(chosen)


# Figures and tables


def plot_classes(table: pd.DataFrame) -> None:
    """How many samples each class has."""
    axes = plots.new_axes("Samples", "True class", height=1.7)
    sizes = np.bincount(table["malignant"])
    colours = [plots.CLASS_COLOURS[name] for name in CLASSES]
    axes.bar_label(axes.barh(CLASSES, sizes, color=colours), padding=3)
    axes.margins(x=0.12)


def plot_feature(table: pd.DataFrame, feature: str) -> None:
    """How often each class has each score of one feature."""
    axes = plots.new_axes("Score (1 to 10)", "Share of the class (%)", feature)
    for label, name in enumerate(CLASSES):
        scores = table.loc[table["malignant"] == label, feature]
        axes.bar(
            np.arange(1, 11) + 0.4 * label - 0.2,
            100 * np.bincount(scores, minlength=11)[1:] / len(scores),
            width=0.4,
            color=plots.CLASS_COLOURS[name],
            label=name,
        )
    axes.set(xticks=range(1, 11), ylim=(0, 100))
    axes.legend(loc="upper right")


def plain_shares(table: pd.DataFrame) -> list[float]:
    """The share of cancers in 20% of the rows, drawn in twenty ways."""
    parts = [table.sample(frac=0.2, random_state=s) for s in range(20)]
    return [part["malignant"].mean() for part in parts]


def grouped_accuracy(groups: pd.Series) -> float:
    """Accuracy on five held-out parts, each made of whole groups."""
    table, parts = clean(load()), pd.factorize(groups)[0] % 5
    wrong = 0
    for part in range(5):
        rest, held_out = table[parts != part], table[parts == part]
        model = fit_logistic(standardize(rest, rest))
        wrong += count_wrong(model, standardize(held_out, rest))
    return 1 - wrong / len(table)


def plot_splits(errors: list[int]) -> None:
    """Each seed's validation errors, with our split marked."""
    axes = plots.new_axes("Seed of the split", "Validation errors", height=2.8)
    axes.bar_label(axes.bar(range(len(errors)), errors, color=plots.GREY))
    axes.bar(0, errors[0], color=plots.BLUE, label="Our split")
    axes.set_xticks(range(0, len(errors), 2))
    axes.margins(y=0.25)
    axes.legend()


def describe_sets(data: Data) -> pd.DataFrame:
    """Each set's size and mix, and the scale of its first feature."""
    sets = {
        "Training set": data.training,
        "Validation set": data.validation,
        "Test set": data.test,
    }
    table = {
        name: {
            "Samples": len(rows.labels),
            "Malignant (%)": round(100 * float(rows.labels.mean())),
            "Mean": round(float(rows.features[:, 0].mean()), 2) + 0.0,
            "Std. dev.": round(float(rows.features[:, 0].std(ddof=1)), 2),
        }
        for name, rows in sets.items()
    }
    return pd.DataFrame.from_dict(table, orient="index")


def plot_rescaled(
    model: LogisticRegression, part: pd.DataFrame, training: pd.DataFrame
) -> None:
    """Malignant samples' probabilities, on the right scale and the wrong."""
    axes = plots.new_axes("Probability of malignancy", "Scaled by", height=2.4)
    spread = np.linspace(-0.25, 0.25, len(part))
    for height, known in enumerate((training, part)):
        p = model.predict_proba(standardize(part, known).features)[:, 1]
        axes.plot(p, height + spread, "X", color=plots.RED, alpha=0.75)
    axes.axvline(0.5, color="k", linestyle="--")
    axes.set_yticks([0, 1], ["Training set", "Themselves"])
    axes.set(xlim=(-0.03, 1.03), ylim=(-0.5, 1.5))
