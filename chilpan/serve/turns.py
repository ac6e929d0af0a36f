"""Under `serve`, the language that is being read is written first, and the others just after."""

import contextlib
import threading
from collections import Counter
from collections.abc import Iterator


class Turns:
    """Holds each request back until its language is up to date."""

    def __init__(self) -> None:
        self.behind: list[str] = []  # the languages that an edit has not reached yet
        self._last_read = ""
        self._let_through = Counter[str]()  # the requests that are being answered, by language
        self._changed = threading.Condition()

    def hold(self, codes: list[str]) -> None:
        with self._changed:
            self.behind = codes

    def being_read(self) -> list[str]:
        """Those of the held languages that must be written before browsers reload."""
        with self._changed:
            read = [c for c in self.behind if c == self._last_read or self._let_through[c]]
            return read or self.behind[:1]

    def release(self, codes: list[str]) -> None:
        with self._changed:
            self.behind = [code for code in self.behind if code not in codes]
            self._changed.notify_all()

    @contextlib.contextmanager
    def request(self, code: str, is_page: bool) -> Iterator[None]:
        with self._changed:
            if is_page:
                self._last_read = code
            self._changed.wait_for(lambda: code not in self.behind)
            self._let_through[code] += 1
        try:
            yield
        finally:
            with self._changed:
                self._let_through[code] -= 1
