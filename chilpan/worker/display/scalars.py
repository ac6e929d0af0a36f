"""Single numbers, whichever library holds them."""

from typing import Any


def as_number(value: Any) -> Any:
    """A scalar tensor as its number, so that it formats as one."""
    if hasattr(value, "numpy") and tuple(getattr(value, "shape", (0,))) == ():
        return getattr(value, "detach", lambda: value)().numpy()[()]
    return value
