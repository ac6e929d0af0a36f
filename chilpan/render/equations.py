"""A page's formulas, each rewritten to stand alone: numbered, and with the macros that it uses.

math-core can carry both from one formula to the next, but a notebook's cells cannot rely on their
viewer to. So this is done in LaTeX, once, for the page and its notebook alike.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from chilpan.model import AuthorError, suggestion
from chilpan.read.anchors import Target
from chilpan.read.formulas import NUMBERED, REFERENCE
from chilpan.render import tex as syntax

_ENVIRONMENT = re.compile(rf"\\begin\{{({NUMBERED})(\*?)\}}(.*?)\\end\{{\1\2\}}", re.S)
_UNNUMBERED = re.compile(r"\\(?:notag|nonumber)(?![A-Za-z])")


@dataclass(frozen=True)
class Standalone:
    tex: str  # empty if the formula only defines macros
    labels: tuple[str, ...]


@dataclass
class _Above:
    """What the formulas above have left: the last number, and the macros."""

    number: int
    definitions: tuple[syntax.Macro, ...]


class Equations:
    """Is given all of a page's formulas at the start, since a reference may point forward."""

    def __init__(
        self,
        formulas: Iterable[tuple[str, bool]],
        macros: Mapping[str, str],
        cited: Mapping[str, Target] | None = None,
    ) -> None:
        """`cited` has the equations of other pages that these refer to, by label."""
        self._cited = {label: target.name for label, target in (cited or {}).items()}
        self._above = defaultdict[tuple[str, bool], deque[_Above]](deque)
        self.tags: dict[str, str] = {}  # by label
        self._repeated: set[str] = set()
        self._end = _Above(0, tuple(syntax.macro(*each) for each in macros.items()))
        for tex, display in formulas:
            self._above[tex, display].append(_Above(**vars(self._end)))
            for label, tag in _rewritten(tex, display, self._end)[1]:
                if label in self.tags:
                    self._repeated.add(label)
                self.tags[label] = tag

    def standalone(self, tex: str, display: bool, listed_as: str | None = None) -> Standalone:
        """Equal formulas are asked for in their order. One that was not listed comes last."""
        waiting = self._above[listed_as or tex, display]
        tex, labelled = _rewritten(tex, display, waiting.popleft() if waiting else self._end)
        labels = tuple(label for label, _ in labelled)
        if repeated := self._repeated.intersection(labels):
            raise AuthorError(f"\\label{{{min(repeated)}}} is on more than one equation")
        tex = syntax.replace(tex, syntax.TEXT, self._text_with_references)
        return Standalone(
            REFERENCE.sub(lambda found: f"\\text{{{self.cite(found)}}}", tex),
            labels,
        )

    def cite(self, reference: re.Match[str]) -> str:
        r"""What an `\eqref` or a `\ref` reads as."""
        tags = self._cited | self.tags
        if (label := reference["label"].strip()) not in tags:
            raise AuthorError(
                f"{reference[0]} names no \\label on this page.{suggestion(label, tags)}"
            )
        return f"({tags[label]})" if reference["brackets"] else tags[label]

    def _text_with_references(self, command: str, text: str) -> str:
        return f"{command}{{{REFERENCE.sub(self.cite, text)}}}"


def _rewritten(tex: str, display: bool, above: _Above) -> tuple[str, list[tuple[str, str]]]:
    """The formula, and each of its labels with its tag. Adds what it leaves to `above`."""
    tex, definitions = syntax.take_definitions(syntax.without_comments(tex))
    above.definitions += definitions
    labelled: list[tuple[str, str]] = []

    def tagged(row: str, is_numbered: bool) -> str:
        row, labels = syntax.take(row, "label")
        row, tags = syntax.take(row, r"tag\*?")
        is_numbered = is_numbered and bool(row.strip()) and not _UNNUMBERED.search(row)
        if not tags and (is_numbered or labels):
            above.number += 1
            tags = [("\\tag", str(above.number))]
        labelled.extend((label.strip(), tags[0][1]) for _, label in labels)
        return _UNNUMBERED.sub("", row) + "".join(f"{tag}{{{text}}}" for tag, text in tags)

    def environment(found: re.Match[str]) -> str:
        name, star, body = found.groups()
        rows = syntax.rows(body) if name in ("align", "gather") else [body]
        body = "\\\\".join(tagged(row, not star) for row in rows)
        return f"\\begin{{{name}*}}{body}\\end{{{name}*}}"

    if _ENVIRONMENT.search(tex):
        tex = _ENVIRONMENT.sub(environment, tex)
    elif display and re.search(r"\\(?:tag|label)\b", tex):
        tex = f"\\begin{{equation*}}{tagged(tex, False)}\\end{{equation*}}"
    elif display:
        tex = _UNNUMBERED.sub("", tex)
    return syntax.preamble(tex, above.definitions) + tex if tex.strip() else "", labelled
