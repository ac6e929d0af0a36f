"""Our `functools.cache`: within one process it remembers values just as Python's does."""

import contextlib
import functools
import sys
import threading
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

MAX_CALLS_KEPT = 256  # of one function on one page: more is a table of results, not training


class Call(NamedTuple):
    function: Any  # the cached one
    args: tuple[Any, ...]
    kwargs: tuple[tuple[str, Any], ...]
    is_bare: bool  # functools keys a lone int or str apart, so f(1) and f(1.0) are two calls

    def run(self) -> Any:
        return self.function.__wrapped__(*self.args, **dict(self.kwargs))

    def __str__(self) -> str:
        shown = (repr(a)[:30] if type(a) in (int, float, str, bool) else "…" for a in self.args)
        return f"{self.function.__module__}.{self.function.__qualname__}({', '.join(shown)})"


class Remembered(NamedTuple):
    value: Any
    is_quiet: bool = False  # the call did nothing but return, so it matters not when it is made


class Memory:
    """The values of the lesson's cached functions in this process."""

    def __init__(self) -> None:
        self.values: dict[Call, Remembered] = {}
        self._listeners: list[Callable[[Call, bool], None]] = []
        self._first_calls: dict[Any, Callable[[Call], Remembered]] = {}
        self._running: set[Any] = set()
        self._hits, self._misses = Counter[Any](), Counter[Any]()

    def cache(self, function: Any, first_call: Callable[[Call], Remembered]) -> Any:
        """`first_call` gives each value that is not remembered yet."""

        @functools.wraps(function)
        def cached(*args: Any, **kwargs: Any) -> Any:
            is_bare = len(args) == 1 and not kwargs and type(args[0]) in (int, str)
            return self.look_up(Call(cached, args, tuple(kwargs.items()), is_bare))

        def cache_clear() -> None:
            self.values = {c: v for c, v in self.values.items() if c.function is not cached}
            self._hits[cached] = self._misses[cached] = 0

        def cache_info() -> Any:
            size = sum(call.function is cached for call in self.values)
            return functools._CacheInfo(self._hits[cached], self._misses[cached], None, size)

        vars(cached).update(cache_clear=cache_clear, cache_info=cache_info)
        self._first_calls[cached] = first_call
        return cached

    def look_up(self, call: Call) -> Any:
        function = call.function
        if call in self.values:
            self._hits[function] += 1
            return self._announce(call, is_new=False)
        self._misses[function] += 1
        if function in self._running or threading.current_thread() is not threading.main_thread():
            return self.fill(call, Remembered(call.run()))
        limit = sys.getrecursionlimit()
        raised = limit if self._running else 5 * limit  # each level adds three frames of ours
        sys.setrecursionlimit(raised)
        self._running.add(function)
        try:
            if self._misses[function] > MAX_CALLS_KEPT:
                return self.fill(call, Remembered(call.run()))
            return self.fill(call, self._first_calls[function](call))
        finally:
            self._running.remove(function)
            if sys.getrecursionlimit() == raised:  # else the call has set its own
                sys.setrecursionlimit(limit)

    def fill(self, call: Call, remembered: Remembered) -> Any:
        self.values[call] = remembered
        return self._announce(call, is_new=True)

    @contextlib.contextmanager
    def listening(self, listener: Callable[[Call, bool], None]) -> Iterator[None]:
        """Within the block, call `listener(call, is_new)` for every cached call."""
        self._listeners.append(listener)
        try:
            yield
        finally:
            self._listeners.pop()

    def _announce(self, call: Call, is_new: bool) -> Any:
        for listener in self._listeners:
            listener(call, is_new)
        return self.values[call].value
