"""The kinds of step: each is one thing that a worker can be asked to do.

A step's `source` is all the Python that it evaluates.
"""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Show:
    """Run statements, and show what they print and draw, and a last expression's value."""

    source: str


@dataclass(frozen=True)
class Raises:
    """Run statements that must raise an error, and show it."""

    source: str


@dataclass(frozen=True)
class Check:
    """Evaluate an expression that must be true."""

    source: str


@dataclass(frozen=True)
class Value:
    """Format an expression as the f-string field `{expression=!conversion:spec}` would."""

    expression: str
    prefix: str = ""  # the expression's own text, if it ends in =
    conversion: str = ""
    spec: str = ""

    @property
    def source(self) -> str:
        return f"{self.expression}\nf{self.spec!r}" if "{" in self.spec else self.expression


@dataclass(frozen=True)
class Slider:
    """Show `expression` once for each of the `values` of `name`."""

    expression: str
    name: str
    values: str
    only_middle: bool = False  # for a preview's first glimpse

    @property
    def source(self) -> str:
        return f"[({self.expression}) for {self.name} in {self.values}]"


@dataclass(frozen=True)
class CellCode:
    """The top-level statements `first` to `end` of a lesson. `source` has no comments or layout."""

    source: str
    # An edit above the cell moves these, and leaves it the same step.
    first: int = field(compare=False, repr=False)
    end: int = field(compare=False, repr=False)
    may_raise: bool
    written: str = ""  # of a notebook's cell, for IPython to run


@dataclass(frozen=True)
class Cells:
    """Run some of the lesson's cells, and show the last one as `Show` would."""

    codes: tuple[CellCode, ...]

    @property
    def source(self) -> str:
        return "\n".join(code.source for code in self.codes)


@dataclass(frozen=True)
class Example:
    """A doctest example without its line number, so that moving it runs nothing."""

    source: str
    want: str
    error: str | None
    options: tuple[tuple[int, bool], ...]


@dataclass(frozen=True)
class Doctest:
    """Run a definition's examples. An exercise's must also fail on its `blank`."""

    name: str
    examples: tuple[Example, ...]
    blank: str = ""

    @property
    def source(self) -> str:
        return "".join(example.source for example in self.examples) + self.name


@dataclass(frozen=True)
class Redraw:
    """Draw a pickled figure again, with each text replaced by its translation."""

    checksum: str  # of the figure
    wording: tuple[tuple[str, str], ...]
    pickled: bytes = field(compare=False, repr=False)
    source = ""


Step = Show | Raises | Check | Value | Slider | Cells | Doctest | Redraw
