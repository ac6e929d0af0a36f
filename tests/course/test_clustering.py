"""k-means, PCA and the silhouette match scikit-learn's."""

import numpy as np
import pytest
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.metrics import silhouette_score

from lessons import clustering as lesson

X, CULTIVARS = lesson.wines()
Z = lesson.standardize(X)


@pytest.mark.parametrize("k", [2, 3, 5])
def test_k_means_equals_sklearn_and_leaves_its_start_alone(k):
    start = np.random.default_rng(k).choice(Z, k, replace=False)
    before = start.copy()
    centres = lesson.k_means(Z, start)
    np.testing.assert_array_equal(start, before)
    theirs = KMeans(k, init=start, n_init=1, tol=0).fit(Z)
    np.testing.assert_allclose(centres, theirs.cluster_centers_, atol=1e-9)
    assert lesson.inertia(Z, centres) == pytest.approx(theirs.inertia_)


def test_a_centre_without_samples_stays_where_it_is():
    centres = lesson.k_means(np.array([[0], [2]]), start=np.array([[0], [50]]))
    assert centres.tolist() == [[1.0], [50.0]]


@pytest.mark.parametrize("x", [X, Z], ids=["raw", "standardized"])
def test_components_and_silhouette_equal_sklearn(x):
    theirs = PCA(3, svd_solver="full").fit(x)
    directions, shares = lesson.principal_axes(x)
    np.testing.assert_allclose(shares[:3], theirs.explained_variance_ratio_)
    np.testing.assert_allclose(abs(theirs.components_ @ directions[:, :3]), np.eye(3), atol=1e-8)
    rebuilt = theirs.inverse_transform(theirs.transform(x))
    np.testing.assert_allclose(lesson.rebuild(x, 3), rebuilt, atol=1e-6)
    assert lesson.silhouette(x, CULTIVARS) == pytest.approx(silhouette_score(x, CULTIVARS))
