"""The reStructuredText that gallery examples commonly use, as Jupyter's Markdown."""

import re
import textwrap

from chilpan.notebook.prose import fenced

BOXES = ("attention", "caution", "danger", "hint", "important", "note", "seealso", "tip", "warning")
_BODY = r"(?P<body>(?:\n*(?P=indent)[ ]+\S.*\n)*)"
_DIRECTIVE = rf"(?P<indent>[ ]*)\.\.(?:[ ]+(?P<name>[\w-]+)::)?(?P<argument>[ ].*)?\n{_BODY}"
_LITERAL = rf"(?P<indent>[ ]*)(?P<lead>.*)::[ ]*\n\n{_BODY}"
_TITLE = r"(?P<over>[-=~^*#+\"]{3,} *\n)?(?P<title>.*\w.*)\n(?P<rule>[-=~^*#+\"])(?P=rule){2,} *\n"
_TABLE = r" *(?:\+[-=+]+\+|=+(?: +=+)+) *\n(?:.+\n)+"
_TARGET = re.compile(r"^\.\. _`?([^:`\n]+)`?:\s+(\w+://\S+)", re.M)
_INLINE = re.compile(
    r"""``(?P<literal>.+?)``
    | (?::(?P<role>[\w:-]+):)? `(?P<text>[^`]+?) (?:\s*<(?P<target>[^<>`]+)>)? `(?P<link>_{0,2})
    | (?P<note>\[\w+\])_ | \b(?P<word>[^\W_]+)_\b""",
    re.S | re.X,
)


def rest_to_markdown(text: str, underlines: list[str]) -> str:
    """`underlines` gains each new style of title, as their order gives the titles' levels."""
    rest, parts, prose = textwrap.dedent(text.expandtabs()).strip("\n") + "\n", [], ""
    targets = {name.lower(): url for name, url in _TARGET.findall(rest)}
    while rest:
        if found := re.match(_DIRECTIVE, rest):
            block = textwrap.indent(_directive(found, underlines), found["indent"][:3])
        elif found := re.match(_TABLE, rest):
            block = _fenced("text", found[0])
        elif found := re.match(_TITLE, rest):
            if (style := found["rule"] * (2 if found["over"] else 1)) not in underlines:
                underlines.append(style)
            block = f"{'#' * (underlines.index(style) + 1)} {_inline(found['title'], targets)}"
        elif found := re.match(_LITERAL, rest):
            prose += found["indent"] + re.sub(r"(?<=\S)\Z", ":", found["lead"])
            in_item = re.match(r"[-*] |\d+\. ", found["lead"])
            indent = found["indent"] + " " * (in_item.end() if in_item else 0)
            block = textwrap.indent(_fenced("python", found["body"]), indent[:3])
        else:
            line, _, rest = rest.partition("\n")
            prose += re.sub(r"^( *)#\. ", r"\g<1>1. ", line) + "\n"
            continue
        parts += [_inline(prose, targets), block]
        prose, rest = "", rest[found.end() :]
    return "\n\n".join(part.strip("\n") for part in [*parts, _inline(prose, targets)] if part)


def _directive(found: re.Match[str], underlines: list[str]) -> str:
    name, argument = found["name"], (found["argument"] or "").strip()
    body = re.sub(r"\A(?::[\w-]+:(?: .*)?\n)+", "", textwrap.dedent(found["body"]))
    if name in BOXES:
        return _fenced(f"{{{name}}}", rest_to_markdown(f"{argument}\n{body}", underlines))
    match name:
        case "math":
            formulas = re.split(r"\n\s*\n", f"{argument}\n{body}".strip())
            return "\n\n".join(f"$$\n{aligned(formula)}\n$$" for formula in formulas)
        case "code" | "code-block" | "sourcecode":
            return _fenced(argument, body)
        case "image" | "figure":
            return f"![](<{argument}>)\n\n{rest_to_markdown(body, underlines)}"
        case "topic" | "rubric" | "admonition" | "dropdown":
            return f"**{argument}**\n\n{rest_to_markdown(body, underlines)}"
        case None if argument.startswith("["):  # a footnote or a citation
            return rest_to_markdown(f"{argument}\n{body}", underlines)
        case None | "currentmodule" | "contents" | "index":  # comments, targets and Sphinx's own
            return ""
    return _fenced(f"{{{name}}} {argument}", body)


def aligned(formula: str) -> str:
    """Sphinx aligns a formula's lines without being asked."""
    is_bare = ("&" in formula or "\\\\" in formula) and "\\begin" not in formula
    return f"\\begin{{aligned}}\n{formula}\n\\end{{aligned}}" if is_bare else formula


def _fenced(info: str, body: str) -> str:
    return fenced(textwrap.dedent(body).strip("\n"), info)


def _inline(prose: str, targets: dict[str, str]) -> str:
    def convert(found: re.Match[str]) -> str:
        if found["literal"] or found["note"]:
            return found["note"] or f"`{found['literal']}`"
        text = " ".join((found["text"] or found["word"]).split())
        if found["link"] or found["word"]:
            url = "".join((found["target"] or targets.get(text.lower(), "")).split())
            return f"[{text}](<{url}>)" if url else found["word"] and found[0] or text
        if found["role"] == "math":
            return f"${found[0][len(':math:`') : -1]}$"
        if found["role"] in ("ref", "doc", "term"):
            return text
        return f"`{text.rpartition('.')[2] if text.startswith('~') else text}`"

    return _INLINE.sub(convert, prose)
