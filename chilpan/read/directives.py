"""A directive is a code span that starts with a verb in braces, such as `{show} f(1)`."""

import ast
import difflib
import re
from dataclasses import dataclass
from functools import cached_property

from chilpan.model import AuthorError, suggestion
from chilpan.read.steps import Check, Raises, Show, Slider, Step, Value

INLINE_VERBS = ("value", "check")
DEFINITION_VERBS = ("source", "exercise")
VERBS = ("show", "output", "raises", "slider", "cell", *DEFINITION_VERBS, *INLINE_VERBS)
# The first backtick stands before the look back, as a search for a literal is many times quicker.
CODE_SPAN = re.compile(r"(`(?<![\\`]`)`*)(?!`)(?P<code>.+?)(?<!`)\1(?!`)", re.DOTALL)
_MARKING = re.compile(r"""\bhl_(lines|text)=(["'])(.*?)\2""")


@dataclass(frozen=True)
class Directive:
    verb: str
    text: str

    def __str__(self) -> str:
        return f"{{{self.verb}}} {self.text}"

    @property
    def names(self) -> list[str]:
        """What a {source} or an {exercise} lists."""
        return _MARKING.sub("", self.text).replace(",", " ").split()

    def marked_lines(self, code: str) -> tuple[int, ...]:
        """The lines of a {source} that `hl_lines="2 4-5"` and `hl_text="grad"` pick, from 1."""
        lines, marked = code.split("\n"), list[int]()
        for option, _, value in _MARKING.findall(self.text):
            if option == "text":
                found = [number for number, line in enumerate(lines, 1) if value in line]
            else:
                spans = re.findall(r"(\d{1,6})(?:-(\d{1,6}))?", value)
                found = [n for a, b in spans for n in range(int(a), int(b or a) + 1)]
            if not found or not 0 < min(found) <= max(found) <= len(lines):
                raise AuthorError(f'hl_{option}="{value}" is not within its {len(lines)} lines')
            marked += found
        return tuple(marked)

    @cached_property
    def step(self) -> Step:
        """What any other verb but {cell} runs. Raises AuthorError if it is miswritten."""
        match self.verb:
            case "show" | "output" | "raises":
                _parse(self.text, "exec")
                return Raises(self.text) if self.verb == "raises" else Show(self.text)
            case "check":
                _parse(source := self.text.removesuffix(";"))
                return Check(source)
            case "value":
                return _value(self.text)
            case "slider":
                return _slider(f"({self.text})")
        near = suggestion(f"{{{self.verb.lower()}}}", (f"{{{verb}}}" for verb in VERBS))
        raise AuthorError(f"there is no verb {{{self.verb}}}.{near}")


def recognize(code: str) -> Directive | None:
    """The directive in a code span. A verb that is nearly right counts, to be reported later."""
    found = re.fullmatch(r"\s*\{([A-Za-z]+)\}\s+(\S.*?)\s*", code, re.DOTALL)
    if found and (
        found[1] in VERBS or difflib.get_close_matches(found[1].lower(), VERBS, cutoff=0.75)
    ):
        return Directive(found[1], re.sub(r"\s*\n\s*", " ", found[2]))
    return None


def missing_space(code: str) -> str:
    """What to tell the author if a verb runs into a name, as in `{value}total()`; or nothing."""
    # A second pair of braces, as in `{source}_{year}.csv`, makes it a template.
    found = re.match(r"\s*\{(\w+)\}(?!\w*\{)(?=[^\W\d])", code)
    if found and found[1] in VERBS:
        return f"`{code}` needs a space after {{{found[1]}}}"
    return ""


def _value(text: str) -> Value:
    """The expression ends at the first place where the rest reads as `=!conversion:spec`."""
    for end in range(1, len(text)):
        if tail := re.fullmatch(r"(=\s*)?(?:!([rsa]))?(?::(.*))?", text[end:]):
            try:
                _parse(text[:end])
            except AuthorError:
                continue
            equals, conversion, spec = tail.groups()
            prefix = text[:end] + equals if equals else ""
            default = "r" if equals and spec is None else ""
            return Value(text[:end].strip(), prefix, conversion or default, spec or "")
    _parse(text)
    return Value(text.strip())


def _slider(text: str) -> Slider:
    match _parse(text):
        case ast.Expression(
            ast.GeneratorExp(body, [ast.comprehension(ast.Name(name), values, ifs=[])])
        ):
            expression, listed = (ast.get_source_segment(text, n) or "" for n in (body, values))
            return Slider(expression, name, listed)
    raise AuthorError("a slider reads `{slider} expression for name in values`")


def _parse(text: str, mode: str = "eval") -> ast.AST:
    try:
        return ast.parse(text.strip(), mode=mode)
    except SyntaxError as error:
        wanted = "expression" if mode == "eval" else "expression or statement"
        raise AuthorError(f"this is not a Python {wanted}: {error.msg}") from None
