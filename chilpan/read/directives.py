"""What a directive says."""

import ast
import difflib
import re
from dataclasses import dataclass
from functools import lru_cache

from chilpan.model import AuthorError, suggestion

INLINE_VERBS = ("value", "check")
VERBS = ("source", "show", "output", "raises", "slider", "exercise", *INLINE_VERBS)
CODE_SPAN = re.compile(r"(?<![\\`])(`+)(?!`)(?P<code>.+?)(?<!`)\1(?!`)", re.DOTALL)


@dataclass(frozen=True)
class Directive:
    verb: str
    text: str

    def __str__(self) -> str:
        return f"{{{self.verb}}} {self.text}"

    @property
    def names(self) -> list[str]:
        return self.text.replace(",", " ").split()

    @property
    def expression(self) -> str:
        """The whole text, checked to be one Python expression and perhaps a semicolon."""
        _parse(self.text.removesuffix(";"))
        return self.text

    @property
    def field(self) -> tuple[str, str, str, str]:
        """An f-string field's expression, its `name=` prefix, conversion and format."""
        for index in range(1, len(self.text) + 1):
            tail = re.fullmatch(r"(=\s*)?(?:!([rsa]))?(?::(.*))?", self.text[index:])
            if tail and _is_expression(self.text[:index]):
                equals, conversion, spec = tail.groups()
                prefix = self.text[:index] + equals if equals else ""
                default = "r" if equals and spec is None else ""
                return self.text[:index].strip(), prefix, conversion or default, spec or ""
        return ast.unparse(_parse(self.text)), "", "", ""

    @property
    def sweep(self) -> tuple[str, str, str]:
        """A slider's expression, name and values."""
        text = f"({self.text})"
        match _parse(text):
            case ast.GeneratorExp(body, [ast.comprehension(ast.Name(name), values, ifs=[])]):
                return _segment(text, body), name, _segment(text, values)
        raise AuthorError("a slider reads `{slider} expression for name in values`")


def recognize(code: str) -> Directive | None:
    """The directive in a code span. A verb that is nearly right counts, to be reported later."""
    found = re.fullmatch(r"\s*\{([A-Za-z]+)\}\s+(\S.*?)\s*", code, re.DOTALL)
    if found and (
        found[1] in VERBS or difflib.get_close_matches(found[1].lower(), VERBS, cutoff=0.75)
    ):
        return Directive(found[1], re.sub(r"\s*\n\s*", " ", found[2]))
    return None


def unknown_verb(directive: Directive) -> AuthorError:
    near = suggestion(f"{{{directive.verb.lower()}}}", (f"{{{verb}}}" for verb in VERBS))
    return AuthorError(f"there is no verb {{{directive.verb}}}.{near}")


@lru_cache(maxsize=4096)
def _parse(text: str) -> ast.expr:
    try:
        return ast.parse(text.strip(), mode="eval").body
    except SyntaxError as error:
        raise AuthorError(f"this is not a Python expression: {error.msg}") from None


def _is_expression(text: str) -> bool:
    try:
        _parse(text)
    except AuthorError:
        return False
    return True


def _segment(text: str, node: ast.expr) -> str:
    return ast.get_source_segment(text, node) or ast.unparse(node)
