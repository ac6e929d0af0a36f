"""Hand-grown trees match scikit-learn's, and the lesson's claims hold for other seeds."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import entropy
from sklearn.ensemble import RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier

from lessons import trees as lesson


@pytest.mark.parametrize("seed", range(5))
def test_a_small_tree_equals_sklearn(seed):
    x, _, y, _ = lesson.split_wines(seed)
    ours = lesson.grow(x, y, depth=2)
    theirs = DecisionTreeClassifier(max_depth=2, random_state=0).fit(x, y)
    np.testing.assert_array_equal(lesson.predict(ours, x), theirs.predict(x))
    assert lesson.gini(y) == pytest.approx(theirs.tree_.impurity[0])
    assert lesson.count_leaves(ours) == theirs.get_n_leaves()
    assert lesson.entropy(y) == pytest.approx(entropy(np.bincount(y), base=2))


def test_rows_that_no_question_separates_become_a_leaf():
    assert lesson.grow(np.ones((3, 2)), np.array([1, 0, 1]), depth=5) == {"answer": 1}


def test_our_forest_beats_its_trees_and_is_level_with_sklearn():
    single, voted, library = [], [], []
    for seed in range(6):
        x, x_test, y, y_test = lesson.split_wines(seed)
        forest = lesson.grow_forest(x, y, 30, seed)
        single.append([lesson.predict(tree, x_test) == y_test for tree in forest])
        voted.append(lesson.vote(forest, x_test) == y_test)
        theirs = RandomForestClassifier(30, random_state=seed).fit(x, y)
        library.append(theirs.score(x_test, y_test))
    assert np.mean(voted) > np.mean(single) + 0.05
    assert np.mean(voted) == pytest.approx(np.mean(library), abs=0.02)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_search_wins_on_other_deliveries_and_takes_an_unseen_category(seed):
    search = lesson.search_depth(*lesson.deliveries(600, seed))
    tuned, deep, logistic, commonest = lesson.rivals(search, seed)["Test accuracy"]
    assert 0.92 > tuned > deep + 0.02 > logistic + 0.05 > commonest + 0.1
    unseen = pd.DataFrame({"vehicle": ["car"], "district": ["airport"], "km": [2.0]})
    assert search.predict(unseen).shape == (1,)
