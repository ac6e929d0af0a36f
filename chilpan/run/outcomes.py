"""The kinds of outcome: each is what a directive puts in a page."""

from dataclasses import dataclass, field
from functools import cached_property

from chilpan.code.modules import Place
from chilpan.learner import checker
from chilpan.model import checksum_of
from chilpan.store.inputs import Probe


@dataclass(frozen=True)
class Text:
    content: str


@dataclass(frozen=True)
class Raised:
    """The error that a {raises} asked for."""

    content: str


@dataclass(frozen=True)
class Html:
    content: str


@dataclass(frozen=True)
class Figure:
    content: str  # SVG
    texts: tuple[str, ...]
    # To draw it again in another language.
    pickled: bytes = field(default=b"", compare=False)
    has_authors_code: bool = field(default=False, compare=False)  # a tick formatter, say
    # A frozen page's has no pickle, but these drawings of it in other words.
    frozen_translations: "tuple[Figure, ...] | None" = field(default=None, compare=False)

    @cached_property
    def checksum(self) -> str:
        """A checksum of the SVG. The pickle cannot serve, as equal figures may pickle unalike."""
        return checksum_of(self.content)

    def __repr__(self) -> str:
        return f"Figure({self.checksum}, {self.texts})"


@dataclass(frozen=True)
class Media:
    """Any other output that Jupyter shows: a picture, Markdown, LaTeX, a script or a chart."""

    kind: str  # its MIME type
    content: str  # base64 for a bitmap, JSON for a chart
    plain: str = ""  # for a viewer that cannot show this kind
    attributes: tuple[tuple[str, str], ...] = ()  # a picture's width, height and alt


PLOTLY, BOKEH = "application/vnd.plotly.v1+json", "application/vnd.chilpan.bokeh+json"
SVG, BITMAPS = "image/svg+xml", ("image/png", "image/jpeg", "image/gif", "image/webp")
Block = Text | Raised | Html | Figure | Media


@dataclass(frozen=True)
class Output:
    """What code printed, drew and returned."""

    blocks: tuple[Block, ...] = ()
    # For a figure that an earlier step drew: what a notebook must add to the code to show it.
    figure_suffix: str | None = None
    has_value: bool = False  # whether it shows a last expression that is no figure


@dataclass(frozen=True)
class Inline:
    """Text within a sentence. A check's is empty."""

    text: str = ""


@dataclass(frozen=True)
class Frames:
    """A slider's name, and an output for each of its ticks."""

    name: str
    ticks: tuple[str, ...]
    outputs: tuple[Output, ...]

    @property
    def middle(self) -> int:
        """The index of the frame that a slider starts at, and that a notebook shows."""
        return len(self.ticks) // 2


@dataclass(frozen=True)
class Source:
    code: str
    marked_lines: tuple[int, ...] = ()


@dataclass(frozen=True)
class Exercise:
    blank: str
    solution: str  # empty where it is withheld
    name: str  # within its module
    examples: tuple[checker.Example, ...] = ()


@dataclass(frozen=True)
class Passed:
    """The outcome of a doctest that passed.

    An exercise's has the examples that a learner's answer is judged by.
    """

    examples: tuple[checker.Example, ...] = ()


@dataclass(frozen=True)
class Failure:
    message: str
    example: int | None = None  # which of a doctest's examples failed


@dataclass(frozen=True)
class Waiting:
    """Stands for a step that has not run: below a crash or, under `serve`, not yet."""


Outcome = Waiting | Output | Inline | Frames | Source | Exercise | Passed | Failure


@dataclass(frozen=True)
class Note:
    """Something that the author should know, though the result is right."""

    message: str
    module: str = ""
    place: Place = Place()


VariableName = tuple[str, str]  # its module's, and its own
SETTINGS = ""  # stands for the module of the random generators and of NumPy's options


@dataclass(frozen=True)
class Variable:
    """A variable's value at one point of a page."""

    json: str = field(default="", repr=False)  # empty if it cannot be sent to a browser
    classes: tuple[tuple[VariableName, tuple[str, ...]], ...] = ()  # within it, with their methods
    has_tensor: bool = False  # which has become an array
    needs_numpy: bool = False
    checksum: str = ""  # of the JSON


UNSENT = Variable()
Changes = tuple[tuple[VariableName, Variable | None], ...]  # None for one that is gone


@dataclass(frozen=True)
class StepChanges:
    """How the variables changed around a step."""

    imported: Changes = ()  # only the first step has these
    before: Changes = ()  # in the cells that the page leaves out above this one
    after: Changes = ()


@dataclass(frozen=True)
class Result:
    """A step's outcome, and what it consulted."""

    outcome: Outcome
    probes: frozenset[Probe] = field(default=frozenset(), repr=False)
    code: str = ""  # what the page shows above the outcome
    folded: str = ""  # of a cell: its "input", its "output" or the whole "cell"
    notes: tuple[Note, ...] = field(default=(), repr=False, compare=False)
    hides_output: bool = False  # of a cell
    # None where they were not recorded, as in a preview or a frozen page.
    variables: StepChanges | None = field(default=None, repr=False, compare=False)


def blocks_of(outcome: Outcome) -> list[Block]:
    """Those of an output, or of all a slider's frames."""
    outputs = outcome.outputs if isinstance(outcome, Frames) else [outcome]
    return [block for output in outputs if isinstance(output, Output) for block in output.blocks]


def figures_of(outcome: Outcome) -> list[Figure]:
    return [block for block in blocks_of(outcome) if isinstance(block, Figure)]
