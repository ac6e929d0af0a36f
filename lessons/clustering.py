"""Learning without labels: k-means and principal components."""

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.datasets import load_iris, load_wine
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score

from lessons import plots

ALCOHOL, FLAVANOIDS, PROLINE = 0, 6, 12


def wines() -> tuple[np.ndarray, np.ndarray]:
    """Each wine's thirteen features, and its cultivar.

    >>> [part.shape for part in wines()]
    [(178, 13), (178,)]
    """
    return load_wine(return_X_y=True)


def standardize(x: np.ndarray) -> np.ndarray:
    """Every column with mean 0 and standard deviation 1.

    >>> standardize(np.array([[1, 100], [3, 500]])).tolist()
    [[-1.0, -1.0], [1.0, 1.0]]
    """
    return (x - x.mean(axis=0)) / x.std(axis=0)


def distances(x: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """Squared distances: a row per sample, a column per centre.

    >>> distances(np.array([[0, 0]]), np.array([[3, 4], [1, 0]])).tolist()
    [[25, 1]]
    """
    columns = [((x - c) ** 2).sum(axis=1) for c in centres]
    return np.column_stack(columns)


def nearest(x: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """For each sample, the number of its nearest centre.

    >>> nearest(np.array([[1], [8]]), np.array([[9], [0]])).tolist()
    [1, 0]
    """
    return distances(x, centres).argmin(axis=1)


def inertia(x: np.ndarray, centres: np.ndarray) -> float:
    """The sum of squared distances to the nearest centres.

    >>> inertia(np.array([[2], [8]]), np.array([[9], [0]]))
    5.0
    """
    return float(distances(x, centres).min(axis=1).sum())


def k_means(x: np.ndarray, start: np.ndarray, rounds: int = 100) -> np.ndarray:
    """The centres, after assigning and moving in turn.

    >>> x = np.array([[0], [2], [8], [10]])
    >>> k_means(x, start=x[:2]).tolist()
    [[1.0], [9.0]]
    """
    centres = start.astype(float)
    for _ in range(rounds):
        groups = nearest(x, centres)
        for group in np.unique(groups):
            centres[group] = x[groups == group].mean(axis=0)
        if np.array_equal(nearest(x, centres), groups):
            break
    return centres


def cluster(x: np.ndarray, k: int, seed: int, tries: int = 10) -> np.ndarray:
    """The centres of lowest inertia, from several random starts.

    >>> x = np.array([[0], [2], [8], [10]])
    >>> sorted(cluster(x, k=2, seed=0).tolist())
    [[1.0], [9.0]]
    """
    rng = np.random.default_rng(seed)
    found = []
    for _ in range(tries):
        start = rng.choice(x, size=k, replace=False)
        found.append(k_means(x, start))
    costs = [inertia(x, centres) for centres in found]
    return found[np.argmin(costs)]


def principal_axes(x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Directions as columns, widest first, and their variance shares.

    >>> x = np.array([[1, 0], [-1, 0], [0, 3], [0, -3]])
    >>> directions, shares = principal_axes(x)
    >>> abs(directions[:, 0]).tolist(), shares.tolist()
    ([0.0, 1.0], [0.9, 0.1])
    """
    centred = x - x.mean(axis=0)
    covariance = centred.T @ centred / len(x)
    variances, directions = np.linalg.eigh(covariance)
    shares = variances / variances.sum()
    return directions[:, ::-1], shares[::-1]


# Exercises


def components_needed(shares: np.ndarray, wanted: float) -> int:
    """The fewest leading shares that add up to at least wanted.

    >>> shares = np.array([0.5, 0.25, 0.125, 0.125])
    >>> [components_needed(shares, w) for w in (0.4, 0.75, 0.8)]
    [1, 2, 3]
    """
    return int(np.sum(np.cumsum(shares) < wanted)) + 1


def rebuild(x: np.ndarray, count: int) -> np.ndarray:
    """The rows of x, as its first count components remember them.

    >>> x = np.array([[6, 5], [4, 5], [5, 8], [5, 2]])
    >>> np.round(rebuild(x, count=1), 2).tolist()
    [[5.0, 5.0], [5.0, 5.0], [5.0, 8.0], [5.0, 2.0]]
    >>> x = np.array([[1, 2, 4], [3, 1, 1], [2, 7, 5]])
    >>> np.allclose(rebuild(x, count=2), x)
    True
    """
    kept = principal_axes(x)[0][:, :count]
    mean = x.mean(axis=0)
    return (x - mean) @ kept @ kept.T + mean


def silhouette(x: np.ndarray, groups: np.ndarray) -> float:
    """The mean of (b - a) / max(a, b) over the samples.

    a is a sample's mean distance to the others in its group, and b
    its lowest mean distance to another group. Distances are not
    squared. Every group has two samples or more.

    >>> x = np.array([[0], [2], [8], [10], [30], [34]])
    >>> round(silhouette(x[:4], np.array([0, 0, 1, 1])), 3)
    0.746
    >>> round(silhouette(x, np.array([0, 0, 1, 1, 2, 2])), 3)
    0.772
    """
    apart = np.sqrt(distances(x, x))
    scores = []
    for i in range(len(x)):
        row, own = apart[i], groups[i]
        a = row[groups == own].sum() / (np.sum(groups == own) - 1)
        b = min(row[groups == g].mean() for g in set(groups) - {own})
        scores.append((b - a) / max(a, b))
    return float(np.mean(scores))


# Tables and figures


def agreements(x: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """The adjusted Rand index of three clusters, for twenty seeds."""
    found = [nearest(x, cluster(x, 3, seed)) for seed in range(20)]
    return np.array([adjusted_rand_score(labels, groups) for groups in found])


def iris_agreements() -> tuple[float, float]:
    """The irises' mean index, in centimetres and then standardized."""
    x, species = load_iris(return_X_y=True)
    raw, scaled = agreements(x, species), agreements(standardize(x), species)
    return float(raw.mean()), float(scaled.mean())


def library_groups(x: np.ndarray, start: np.ndarray) -> np.ndarray:
    """Each sample's group, by scikit-learn from the same start.

    >>> x = np.array([[0], [2], [8], [10]])
    >>> library_groups(x, start=x[:2]).tolist()
    [0, 0, 1, 1]
    """
    model = KMeans(len(start), init=start, n_init=1, tol=0)
    return model.fit_predict(x)


def library_map(x: np.ndarray) -> np.ndarray:
    """The first two principal components, by scikit-learn.

    >>> library_map(np.eye(3)).shape
    (3, 2)
    """
    return PCA(n_components=2).fit_transform(x)


def cross_table(groups: np.ndarray, labels: np.ndarray) -> pd.DataFrame:
    """How many wines of each cultivar each cluster holds."""
    table = pd.crosstab(groups, labels).rename_axis(index=None, columns=None)
    return table.add_prefix("cultivar ").add_prefix("cluster ", axis=0)


def shuffle_columns(x: np.ndarray, seed: int) -> np.ndarray:
    """The same values in each column, but unrelated across columns."""
    return np.random.default_rng(seed).permuted(x, axis=0)


def inertias(x: np.ndarray, seed: int = 0) -> np.ndarray:
    """The lowest inertia found for one to eight clusters."""
    return np.array([inertia(x, cluster(x, k, seed)) for k in range(1, 9)])


def plot_round(pair: np.ndarray, rounds: int) -> None:
    """The groups and the centres' paths, after so many rounds."""
    path = np.array([k_means(pair, pair[:3], n) for n in range(rounds + 1)])
    title = f"Inertia {inertia(pair, path[-1]):.1f}"
    axes = plots.new_axes(
        "Alcohol (standardized)", "Flavanoids (standardized)", title, 3.8
    )
    groups = nearest(pair, path[-1])
    for group, marker in enumerate("+x1"):
        colour = plots.LINE_COLOURS[group]
        axes.plot(*pair[groups == group].T, marker, color=colour, ms=5)
        axes.plot(*path[:, group].T, "k.-", linewidth=1)
        axes.plot(*path[-1, group], "*", color=colour, mec="black", ms=17)
    axes.set_aspect("equal")


def plot_bands(x: np.ndarray, groups: np.ndarray) -> None:
    """The clusters, by proline and flavanoids in their own units."""
    axes = plots.new_axes("Proline", "Flavanoids")
    for group, marker in enumerate("+x1"):
        points = x[groups == group][:, [PROLINE, FLAVANOIDS]]
        colour, name = plots.LINE_COLOURS[group], f"cluster {group}"
        axes.plot(*points.T, marker, color=colour, ms=5, label=name)
    axes.figure.legend(
        loc="outside upper right", ncols=3, handletextpad=0, columnspacing=1
    )


def plot_elbow(z: np.ndarray) -> None:
    """Inertia against k, for the wines and for shuffled columns."""
    series = {
        "Wines": inertias(z),
        "Shuffled columns": inertias(shuffle_columns(z, seed=0)),
    }
    plots.curves(series, "Number of clusters k", "Inertia").set_xticks(
        range(1, 9)
    )


def plot_direction(pair: np.ndarray, degrees: int) -> None:
    """The wines' shadows on a line through their mean."""
    angle = np.radians(degrees)
    direction = np.array([np.cos(angle), np.sin(angle)])
    along = pair @ direction
    title = f"Share of the variance {along.var() / pair.var(0).sum():.0%}"
    axes = plots.new_axes(
        "Alcohol (standardized)", "Proline (standardized)", title, 3.8
    )
    axes.plot(*pair.T, ".", color=plots.GREY, ms=4)
    axes.axline((0, 0), tuple(direction), color="black", linewidth=0.8)
    axes.plot(*np.outer(direction, along), "o", color=plots.BLUE, ms=3)
    axes.set(xlim=(-3.5, 3.5), ylim=(-3.5, 3.5), aspect="equal")


def plot_map(flat: np.ndarray, labels: np.ndarray) -> None:
    """The wines on their first two principal components."""
    axes = plots.new_axes("First component", "Second component", height=3.6)
    plots.cultivars(axes, flat, labels)
    axes.set_aspect("equal")
