import collections
import doctest
import math
from unittest.mock import Mock

import numpy as np
import pytest

from chilpan.learner.checker import first_failure
from chilpan.read.steps import Example
from chilpan.worker.doctests import for_the_checker

Pair = collections.namedtuple("Pair", "low high")


def passes(expected, function, error="", may_print=False, source="f()"):
    example = f"{source}\n", f"{expected}\n".lstrip("\n"), error, may_print
    return first_failure([example], {"f": function}) is None


@pytest.mark.parametrize(
    "expected, value",
    [
        ("5.0", np.float64(5.0)),
        ("np.float64(5.0)", 5),
        ("0.3", 0.1 + 0.2),
        ("0.1", np.float32(0.1)),
        ("3", np.int32(3)),
        ("True", np.True_),
        ("np.False_", False),
        ("array([1, 2])", np.array([1, 2], np.int32)),
        ("array([1, 2], dtype=int32)", [1, 2]),
        ("array([0.00012346, 1.        ])", np.array([0.000123456789, 1])),
        ("array([[1., 0.],\n       [0., 1.]])", np.eye(2, dtype=int)),
        ("(0, nan)", (np.int64(0), math.nan)),
        ("[-inf, 0.0]", [-math.inf, 1e-17]),
        ("{'a': 1.0, 'b': 2.0}", {"b": np.float64(2), "a": 1}),
        ("{1, 2}", {2, 1}),
        ("{(0, 1): 2, (1, 0): 3}", {(1, 0): 3, (0, 1): 2}),
        ("Counter({'a': 1, 'b': 1})", {"b": 1, "a": 1}),
        ("defaultdict(<class 'int'>, {'a': 1})", {"a": 1}),
        ("Pair(low=0.3, high=2)", Pair(np.float64(0.1) + 0.2, np.int64(2))),
        ("0.33...", np.float64(1) / 3),
        ("", None),
    ],
)
def test_an_equal_value_passes(expected, value):
    assert passes(expected, lambda: value)


@pytest.mark.parametrize(
    "expected, value",
    [
        ("0.9", 10.95),
        ("5.0", 5.001),
        ("5.0", "5.0"),
        ("5.0", [5.0]),
        ("5.0", None),
        ("5.0", math.nan),
        ("1e-12", 0.0),
        ("1e-12", 2e-12),
        ("10000000", 10000001),
        ("10000000", 10000001.0),
        ("'10000000'", "10000001"),
        ("'a b'", "ab"),
        ("'a b'", "a  b"),
        ("nan", 0.0),
        ("True", np.array([True, True])),
        ("array([1, 2])", np.array([[1], [2]])),
        ("array([1, 2])", np.array([1, 2, 3])),
        ("{'a': 1}", {"a": 1, "b": 2}),
        ("Pair(low=1, high=2)", Pair(2, 1)),
        ("", 0),
    ],
)
def test_another_value_fails(expected, value):
    assert not passes(expected, lambda: value)


def test_a_tensor_that_refuses_to_become_an_array_is_judged_by_its_numbers():
    """PyTorch's does while it tracks gradients."""
    tensor = Mock(**{"numpy.side_effect": RuntimeError, "tolist.return_value": [2.0]})
    assert passes("tensor([2.])", lambda: tensor)
    assert not passes("tensor([3.])", lambda: tensor)


def test_printing_is_an_answer_only_where_the_exercise_prints():
    assert not passes("5.0", lambda: print(5.0))
    assert passes("5.0", lambda: print("debugging") or 5.0)
    assert passes("loss 0.3", lambda: print("loss", 0.1 + 0.2), may_print=True)
    assert not passes("loss 0.3", lambda: print("gain", 0.3), may_print=True)


def test_printed_shapes_count():
    assert passes(" *\n***", lambda: print(" * \n***"), may_print=True)
    for wrong in ("****", "*\n***", " *\n* * *"):
        assert not passes(" *\n***", lambda text=wrong: print(text), may_print=True)


def test_an_example_may_show_several_values():
    loop = "for i in (1, 2): f(i)"
    assert passes("0.5\n1.0", lambda i: np.float64(i) / 2, source=loop)
    assert not passes("0.5\n1.0", lambda i: 0.5, source=loop)


def test_an_expected_error_is_judged_by_its_kind():
    assert passes("ValueError: our words", lambda: int("x"), "ValueError")
    assert not passes("ValueError: our words", lambda: 1 / 0, "ValueError")
    assert not passes("ValueError: our words", lambda: None, "ValueError")


def test_arrays_of_any_scale_pass_within_rounding_and_no_further():
    generator = np.random.default_rng(0)
    for _ in range(200):
        shape = generator.integers(0, 4, generator.integers(0, 3))
        value = generator.normal(size=shape) * 10.0 ** generator.integers(-12, 12)
        assert passes(repr(value), lambda v=value: v * (1 + 1e-12))
        assert not value.size or not passes(repr(value), lambda v=value: v * 1.01)


def test_a_solution_passes_though_its_example_is_spaced_otherwise():
    example = Example("f()\n", "a b\n", None, ((doctest.NORMALIZE_WHITESPACE, True),))
    solved = {"f": lambda: print("a   b")}
    examples = for_the_checker([example], solved)
    assert first_failure(examples, solved) is None
    assert first_failure(examples, {"f": lambda: print("a   c")})
