"""Decision trees, random forests, and a table with categories."""

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_wine
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import (
    OneHotEncoder,
    PolynomialFeatures,
    StandardScaler,
)
from sklearn.tree import DecisionTreeClassifier

from lessons import plots

FLAVANOIDS, COLOUR = 6, 9


def split_wines(seed: int) -> list[np.ndarray]:
    """Training and test features, then training and test labels.

    >>> [part.shape for part in split_wines(0)]
    [(124, 13), (54, 13), (124,), (54,)]
    """
    x, y = load_wine(return_X_y=True)
    return train_test_split(x, y, test_size=0.3, stratify=y, random_state=seed)


def gini(y: np.ndarray) -> float:
    """The chance that two labels drawn from y differ.

    >>> gini(np.array([2, 2])), gini(np.array([0, 1]))
    (0.0, 0.5)
    """
    shares = np.bincount(y) / len(y)
    return float(1 - shares @ shares)


def impurity_after(left: np.ndarray, y: np.ndarray) -> float:
    """Both sides' impurity, weighted by size; left is a mask.

    >>> impurity_after(np.arange(4) < 2, np.array([0, 0, 0, 1]))
    0.25
    """
    a, b = y[left], y[~left]
    return (len(a) * gini(a) + len(b) * gini(b)) / len(y)


def best_question(x: np.ndarray, y: np.ndarray, features: list) -> dict:
    """The purest cut on these features; empty if none can be cut.

    >>> tiny = np.array([[5, 1], [5, 2], [5, 4]])
    >>> best_question(tiny, np.array([0, 0, 1]), [0, 1])
    {'feature': 1, 'threshold': 3.0}
    """
    best, lowest = {}, np.inf
    for feature in features:
        values = np.unique(x[:, feature])
        for cut in (values[:-1] + values[1:]) / 2:
            impurity = impurity_after(x[:, feature] <= cut, y)
            if impurity < lowest:
                best = {"feature": feature, "threshold": float(cut)}
                lowest = impurity
    return best


def commonest(y: np.ndarray) -> int:
    """The most frequent label.

    >>> commonest(np.array([2, 0, 2]))
    2
    """
    return int(np.bincount(y).argmax())


def grow(
    x: np.ndarray,
    y: np.ndarray,
    depth: int,
    rng: np.random.Generator | None = None,
) -> dict:
    """A tree that asks at most depth questions in a row.

    >>> stump = grow(np.array([[1], [3]]), np.array([0, 1]), depth=5)
    >>> stump["threshold"], stump["left"], stump["right"]
    (2.0, {'answer': 0}, {'answer': 1})
    """
    if depth == 0 or gini(y) == 0:
        return {"answer": commonest(y)}
    features = list(range(x.shape[1]))
    if rng is not None:  # for the forest, below
        features = rng.permutation(features)[:3].tolist()
    node = best_question(x, y, features)
    if not node:
        return {"answer": commonest(y)}
    left = x[:, node["feature"]] <= node["threshold"]
    node["left"] = grow(x[left], y[left], depth - 1, rng)
    node["right"] = grow(x[~left], y[~left], depth - 1, rng)
    return node


def predict(tree: dict, x: np.ndarray) -> np.ndarray:
    """For each row, the answer of the leaf that it reaches.

    >>> stump = grow(np.array([[1], [3]]), np.array([0, 1]), depth=1)
    >>> predict(stump, np.array([[9], [2]])).tolist()
    [1, 0]
    """
    answers = []
    for row in x:
        node = tree
        while "answer" not in node:
            yes = row[node["feature"]] <= node["threshold"]
            node = node["left"] if yes else node["right"]
        answers.append(node["answer"])
    return np.array(answers)


def grow_forest(x: np.ndarray, y: np.ndarray, size: int, seed: int) -> list:
    """Deep trees, each grown on its own redrawn rows.

    >>> len(grow_forest(np.eye(2), np.arange(2), size=3, seed=0))
    3
    """
    rng = np.random.default_rng(seed)
    forest = []
    for _ in range(size):
        rows = rng.choice(len(y), size=len(y))
        forest.append(grow(x[rows], y[rows], 20, rng))
    return forest


def vote(forest: list, x: np.ndarray) -> np.ndarray:
    """For each row, the answer that most trees give.

    >>> voters = [{"answer": 2}, {"answer": 0}, {"answer": 2}]
    >>> vote(voters, np.zeros((1, 13))).tolist()
    [2]
    """
    answers = np.array([predict(tree, x) for tree in forest])
    return np.array([commonest(votes) for votes in answers.T])


def with_encoding(model: BaseEstimator) -> Pipeline:
    """Encode the categories, scale the rest, then run the model.

    >>> few, few_late = deliveries(50, seed=0)
    >>> steps = with_encoding(DecisionTreeClassifier())
    >>> steps.fit(few, few_late)["columns"].transform(few[:1]).shape
    (1, 8)
    """
    encoder = OneHotEncoder(handle_unknown="ignore")
    columns = make_column_transformer(
        (encoder, ["vehicle", "district"]),
        remainder=StandardScaler(),
    )
    return Pipeline([("columns", columns), ("model", model)])


def search_depth(orders: pd.DataFrame, late: np.ndarray) -> GridSearchCV:
    """Choose a depth on five folds, then train on all the rows."""
    forest = RandomForestClassifier(30, random_state=0)
    grid = {"model__max_depth": [1, 3, 6, 20]}
    search = GridSearchCV(with_encoding(forest), grid, cv=5)
    return search.fit(orders, late)


# Exercises


def entropy(y: np.ndarray) -> float:
    """Minus the sum of p * log2(p), over the shares p of y's classes.

    >>> round(entropy(np.array([0, 1, 2, 3])), 3)
    2.0
    >>> round(entropy(np.array([0, 0, 0, 2])), 3)
    0.811
    """
    shares = np.bincount(y) / len(y)
    shares = shares[shares > 0]
    return float(-shares @ np.log2(shares))


def count_leaves(tree: dict) -> int:
    """How many leaves the tree has.

    >>> leaf = {"answer": 0}
    >>> count_leaves(leaf)
    1
    >>> fork = dict(feature=0, threshold=1, left=leaf, right=leaf)
    >>> tree = dict(feature=1, threshold=5, left=leaf, right=fork)
    >>> count_leaves(tree)
    3
    >>> count_leaves(dict(tree, left=tree))
    5
    """
    if "answer" in tree:
        return 1
    return count_leaves(tree["left"]) + count_leaves(tree["right"])


def importance(
    forest: list, x: np.ndarray, y: np.ndarray, feature: int
) -> float:
    """The accuracy lost when one column of x is shuffled.

    Average over 20 shuffles, and leave x as it was.

    >>> y = np.arange(200) % 2
    >>> x = np.column_stack([np.arange(200) % 3, y])
    >>> forest = [grow(x, y, depth=1)]
    >>> y[:40] = 1 - y[:40]
    >>> round(abs(importance(forest, x, y, feature=0)), 1)
    0.0
    >>> round(importance(forest, x, y, feature=1), 1)
    0.3
    >>> x[:6, 1].tolist()
    [0, 1, 0, 1, 0, 1]
    """
    rng = np.random.default_rng(0)
    shuffled, scores = x.copy(), []
    for _ in range(20):
        shuffled[:, feature] = rng.permutation(x[:, feature])
        scores.append(np.mean(vote(forest, shuffled) == y))
    return float(np.mean(vote(forest, x) == y) - np.mean(scores))


# Tables and figures


def deliveries(rows: int, seed: int) -> tuple[pd.DataFrame, np.ndarray]:
    """Made-up orders, and whether each came late.

    >>> orders, late = deliveries(5, seed=0)
    >>> list(orders), late.shape
    (['vehicle', 'district', 'km'], (5,))
    """
    rng = np.random.default_rng(seed)
    vehicle = rng.choice(["bicycle", "car", "scooter"], rows)
    district = rng.choice(["centre", "harbour", "hills", "suburb"], rows)
    km = rng.uniform(0.5, 8, rows).round(1)
    late = np.select(
        [vehicle == "bicycle", vehicle == "car"],
        [(district == "hills") | (km > 5), district == "centre"],
        km > 7,
    )
    flipped = rng.random(rows) < 0.1
    orders = pd.DataFrame({"vehicle": vehicle, "district": district, "km": km})
    return orders, late ^ flipped


def search_table(search: GridSearchCV) -> pd.DataFrame:
    """Each depth's mean accuracy on the held-out folds."""
    scores = search.cv_results_["mean_test_score"].round(3)
    depths = search.param_grid["model__max_depth"]
    names = [f"Depth {depth}" for depth in depths]
    return pd.DataFrame({"Accuracy on the folds": scores}, index=names)


def rivals(search: GridSearchCV, seed: int) -> pd.DataFrame:
    """The tuned forest and its rivals, on 5,000 fresh orders."""
    training, test = deliveries(600, seed), deliveries(5000, seed + 1000)
    models = {"Tuned forest": search}
    for name, model in {
        "Deep forest": RandomForestClassifier(30, random_state=0),
        "Logistic regression": LogisticRegression(),
        "Commonest class": DummyClassifier(),
    }.items():
        models[name] = with_encoding(model).fit(*training)
    scores = {name: model.score(*test) for name, model in models.items()}
    return pd.Series(scores).to_frame("Test accuracy").round(3)


def logistic_on_pairs(seed: int) -> float:
    """The test accuracy, given the product of each pair of columns."""
    encode = with_encoding(PolynomialFeatures(interaction_only=True))
    model = make_pipeline(encode, LogisticRegression(max_iter=1000))
    model.fit(*deliveries(600, seed))
    return model.score(*deliveries(5000, seed + 1000))


def compare_on_wines(splits: int) -> pd.DataFrame:
    """Test accuracy: a row per split, a column per model.

    >>> compare_on_wines(1).shape
    (1, 4)
    """
    scores = pd.DataFrame()
    for seed in range(splits):
        x, x_test, y, y_test = split_wines(seed)
        for name, model in {
            "One tree": DecisionTreeClassifier(random_state=0),
            "Bagging": RandomForestClassifier(
                30, max_features=None, random_state=seed
            ),
            "Random forest": RandomForestClassifier(30, random_state=seed),
            "Logistic regression": make_pipeline(
                StandardScaler(), LogisticRegression()
            ),
        }.items():
            scores.loc[seed, name] = model.fit(x, y).score(x_test, y_test)
    return scores


def trees_on_splits(splits: int, depth: int | None) -> pd.DataFrame:
    """A tree's first feature and its accuracies, on each split."""
    rows = []
    for seed in range(splits):
        x, x_test, y, y_test = split_wines(seed)
        tree = DecisionTreeClassifier(max_depth=depth, random_state=0)
        tree.fit(x, y)
        first = tree.tree_.feature[0]
        rows.append((first, tree.score(x, y), tree.score(x_test, y_test)))
    return pd.DataFrame(rows, columns=["first", "training", "test"])


def plot_wines(x: np.ndarray, y: np.ndarray) -> None:
    """The wines, by two of their thirteen features."""
    axes = plots.new_axes("Flavanoids", "Colour intensity")
    plots.cultivars(axes, x[:, [FLAVANOIDS, COLOUR]], y)


def plot_cuts(x: np.ndarray, y: np.ndarray) -> None:
    """The impurity that each threshold on flavanoids leaves."""
    values = np.unique(x[:, FLAVANOIDS])
    cuts = (values[:-1] + values[1:]) / 2
    after = [impurity_after(x[:, FLAVANOIDS] <= cut, y) for cut in cuts]
    series = {
        "After the question": after,
        "Before the question": [gini(y)] * len(cuts),
    }
    axes = plots.curves(series, "Threshold on flavanoids", "Impurity", x=cuts)
    axes.plot(cuts[np.argmin(after)], min(after), "o", color=plots.BLUE)


def plot_tree(tree: dict) -> None:
    """A small tree of the wines, with its root at the top."""
    axes = plots.new_axes("", "", height=2.8)
    axes.set(xlim=(-1, 1), ylim=(-2.3, 0.4))
    axes.set_axis_off()
    names = load_wine().feature_names
    names[11] = "od280/od315"
    waiting = [(tree, 0.0, 0)]
    while waiting:
        node, across, level = waiting.pop()
        if "answer" in node:
            text = f"cultivar {node['answer']}"
            box = {"fc": "white", "ec": plots.CLASS_COLOURS[text], "lw": 2}
        else:
            text = f"{names[node['feature']]} ≤ {node['threshold']:.4g}"
            box = {"fc": "white", "ec": plots.GREY}
            for side, word, sign in (("left", "yes", -1), ("right", "no", 1)):
                end = across + sign * 0.5 ** (level + 1)
                axes.plot([across, end], [-level, -level - 1], plots.GREY)
                beside = (across + end) / 2 + sign * 0.14
                axes.text(beside, -level - 0.5, word, ha="center")
                waiting.append((node[side], end, level + 1))
        axes.text(across, -level, text, ha="center", va="center", bbox=box)


def plot_regions(depth: int) -> None:
    """What a tree on two features answers, all over the plane."""
    x, _, y, _ = split_wines(0)
    points = x[:, [FLAVANOIDS, COLOUR]]
    tree = grow(points, y, depth)
    title = f"Training accuracy {np.mean(predict(tree, points) == y):.0%}"
    axes = plots.new_axes("Flavanoids", "Colour intensity", title, 3.6)
    grid = np.meshgrid(np.linspace(0, 5.4, 150), np.linspace(0.5, 13.5, 150))
    answers = predict(tree, np.reshape(grid, (2, -1)).T).reshape(150, 150)
    for label in np.unique(answers):
        colour = plots.CLASS_COLOURS[f"cultivar {label}"]
        axes.contourf(
            *grid, answers == label, [0.5, 1.5], colors=[colour], alpha=0.3
        )
    plots.cultivars(axes, points, y)


def plot_scores(scores: pd.DataFrame) -> None:
    """A dot for each split, and a bar at each model's mean."""
    axes = plots.new_axes("Test accuracy (%)", "")
    for place, name in enumerate(scores):
        values = 100 * scores[name].sort_values()
        spread = np.resize(np.linspace(-0.25, 0.25, 10), len(values))
        axes.plot(values, place + spread, ".", color=plots.BLUE)
        axes.vlines(values.mean(), place - 0.35, place + 0.35, plots.RED, lw=2)
    axes.set_yticks(range(scores.shape[1]), scores.columns)
    axes.invert_yaxis()
