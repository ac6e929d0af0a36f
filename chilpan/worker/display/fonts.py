"""A font that the machine lacks: one note for the author, in place of a line for every text."""

import contextlib
import logging
import warnings
from collections.abc import Iterator

_log = logging.getLogger("matplotlib.font_manager")
_noted: set[str] = set()


def note_missing_fonts() -> None:
    """From now on, what Matplotlib logs about a missing font is a note, and is not printed."""
    _log.addFilter(_divert)


@contextlib.contextmanager
def without_font_notes() -> Iterator[None]:
    was_disabled, _log.disabled = _log.disabled, True
    try:
        yield
    finally:
        _log.disabled = was_disabled


def _divert(record: logging.LogRecord) -> bool:
    """Whether the record goes on to the log's handlers."""
    message = record.getMessage()
    if record.levelno < logging.WARNING or not message.startswith("findfont: "):
        return True
    if message.startswith("findfont: Font family ") and "'" in message:
        family = message.split("'")[1]  # Matplotlib words this in two ways
        message = f"this machine has no font {family}, so figures are laid out with another"
    if message not in _noted:
        _noted.add(message)
        # Not `warn`: a lesson's filters would drop the note, or turn it into an error.
        warnings.showwarning(message, UserWarning, __file__, 0)
    return False
