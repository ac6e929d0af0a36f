"""Room to walk syntax trees as deep as Python itself accepts, such as a sum of 500 terms."""

import contextlib
import sys
from collections.abc import Iterator

DEEP_RECURSION_LIMIT = 20_000


@contextlib.contextmanager
def deep_recursion() -> Iterator[None]:
    """For a lesson's process, where the lesson's own code must keep Python's limit."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(max(before, DEEP_RECURSION_LIMIT))
    try:
        yield
    finally:
        sys.setrecursionlimit(before)
