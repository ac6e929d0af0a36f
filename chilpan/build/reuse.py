"""What earlier builds have written, stored under a digest of all that it was made from."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar

from chilpan.model import digest
from chilpan.store.entries import Store
from chilpan.store.inputs import ALL_PACKAGES, Inputs, own_code
from chilpan.translate.edition import NotedLabels

Value = TypeVar("Value")


class _Messages(logging.Handler):
    """Counts what MkDocs and its plugins have said."""

    count = 0
    logger = logging.getLogger("mkdocs")

    def listen_to(self, logger: logging.Logger) -> None:
        self.logger = logger
        logger.addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        is_progress = record.levelno == logging.INFO and record.name == "mkdocs.mkdocs-jupyter"
        self.count += not is_progress


messages = _Messages(logging.INFO)


class Entry:
    """One place in the store. Its `value` is None if it is empty.

    A value made with `labels` is stored with those that it used, and counts while they hold.
    """

    def __init__(self, store: Store, name: str, labels: NotedLabels | None) -> None:
        self._store, self._name, self._said = store, name, messages.count
        self._labels = labels
        self.value: Any = None
        if stored := store.load(name):
            value, given = stored
            if not labels or labels.adopt_if_current(given):
                self.value = value

    def save(self, value: object) -> None:
        """Unless making it caused a message: a broken link must be told at every build."""
        if messages.count == self._said:
            self._store.save(self._name, (value, dict(self._labels.given) if self._labels else {}))


class Reuse:
    """Opens one build's entries. A key's `repr` must cover all that its value is made from."""

    def __init__(self, store: Store, inputs: Inputs) -> None:
        code = own_code("**/*.py", "render/*.html", "notebook/*.txt", "web/*.js")
        # A quiet build says nothing, so what it stores must not silence the next one.
        self.tools = digest(code, inputs.answer(ALL_PACKAGES), messages.logger.getEffectiveLevel())
        self.store = store

    def entry(self, key: tuple[object, ...], labels: NotedLabels | None = None) -> Entry:
        return Entry(self.store, digest(self.tools, key, labels and labels.edition.code), labels)

    def remember(
        self, key: tuple[object, ...], make: Callable[[], Value], labels: NotedLabels | None = None
    ) -> Value:
        """The stored value, or else a new one."""
        if (value := (entry := self.entry(key, labels)).value) is None:
            entry.save(value := make())
        return value
