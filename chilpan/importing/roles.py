"""Markup within a line: MyST's roles, such as {ref}`top`, and Quarto's @references."""

import html
import re
from typing import TYPE_CHECKING

from chilpan.importing.outline import label_id

if TYPE_CHECKING:
    from chilpan.importing.prose import Prose

_NUMBERED = "sec|fig|tbl|eq|lst|exr|exm|thm|lem|cor|prp|def|sol|nte|tip|wrn|imp|cau"
_LABEL = rf"(?i:{_NUMBERED})(?:-[A-Za-z0-9_]+)+"
QUARTO_MARKUP = re.compile(
    rf"""\[-?@(?P<bracketed>{_LABEL})\]
    | (?<![A-Za-z0-9_.@/])@(?P<label>{_LABEL}|(?:{_NUMBERED})(?:-\w+)+)
    | \[(?P<citation>(?:[^\[\]@]*\s)?-?@(?!{_LABEL})\w[^\[\]]*)\]
    | \{{\{{<\s*(?P<shortcode>\w+)\s*(?P<argument>\S*).*?>\}}\}}""",
    re.X,
)
_TAGS = {"sub": "sub", "subscript": "sub", "sup": "sup", "superscript": "sup", "kbd": "kbd"}
_TAGS |= {"del": "del", "strike": "del", "u": "u", "underline": "u", "dfn": "em", "emphasis": "em"}
_TAGS |= {"guilabel": "strong", "menuselection": "strong", "strong": "strong"}
_CODE = re.compile(
    r"code|literal|file|samp|command|program|envvar|option|(?:py:)?"
    r"(?:func|class|meth|mod|attr|obj|exc|data|const)"
)


def role(prose: "Prose", name: str, content: str) -> str:
    titled = re.fullmatch(r"(.*?)\s*<([^<>]+)>", content.strip(), re.S)
    text, target = titled.groups() if titled else ("", content.strip())
    if name in _TAGS:
        return f"<{_TAGS[name]}>{prose.plain(content)}</{_TAGS[name]}>"
    if _CODE.fullmatch(name):
        shown = content if name in ("code", "literal") else text or target
        return prose.code(shown.rpartition(".")[2] if shown.startswith("~") else shown)
    match name:
        case "ref" | "any" | "prf:ref":
            return prose.reference(target, prose.plain(text))
        case "numref":  # a text such as "Fig. %s" gives way to the site's own
            return prose.reference(target, "" if re.search(r"%s|\{", text) else prose.plain(text))
        case "eq" | "math:numref":
            return _equation(prose, target)
        case "doc" | "download":
            shown = prose.plain(text or target * (name == "download"))
            return prose.link(shown, target)
        case "math":
            return prose.formula(content, display=False)
        case "index" | "term":
            return prose.plain(text or target)
        case "abbr" if found := re.fullmatch(r"(.*?)\s*\((.*)\)", content):
            return f'<abbr title="{html.escape(found[2])}">{prose.plain(found[1])}</abbr>'
        case "eval" if prose.runs_directives:
            return prose.code(f"{{value}} {content}")
    prose.report(f"the {name} role is not supported, so only its text is shown")
    return prose.plain(f"[{content}]" if name.startswith("cite") else text or target)


def quarto_markup(prose: "Prose", found: re.Match[str]) -> str:
    """What `QUARTO_MARKUP` has found."""
    if label := found["label"] or found["bracketed"]:
        label = label[0].lower() + label[1:]  # @Fig-x starts a sentence
        return _equation(prose, label) if label.startswith("eq-") else prose.reference(label, "")
    if found["citation"]:
        prose.report(f"the citation {found[0]} is not supported, so only its key is shown")
        return prose.plain(f"[{re.sub('-?@', '', found['citation'])}]")
    if found["shortcode"] == "video":
        return prose.link(prose.plain(found["argument"]), found["argument"])
    if found["shortcode"] != "pagebreak":
        prose.report(f"the {found['shortcode']} shortcode is not supported, so it is left out")
    return ""


def _equation(prose: "Prose", label: str) -> str:
    if prose.links.reaches_other_pages or label_id(label) in prose.equation_labels:
        return prose.formula(f"\\eqref{{{label}}}", display=False)
    return prose.reference(label, "")
