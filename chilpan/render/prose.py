"""Material's Markdown as the plainer kind that Jupyter reads."""

import posixpath
import re
import textwrap
from urllib.parse import urljoin, urlsplit

from chilpan.read.directives import CODE_SPAN

_FENCE = r"^(?P<indent> *)(?P<fence>`{3,}|~{3,})[^`\n]*\n.*?^ *(?P=fence) *$"
_BOX = re.compile(
    r'^( *)(?:!!!|\?\?\?\+?|===\+?) *([\w -]*?) *(?:"(.*)")? *\n((?:\1 {4}.*\n?| *\n)*)', re.M
)
_CHOICE = re.compile(r"^[-*] \[([ xX]?)\] *(.*(?:\n +\S.*)*)\n?", re.M)


def for_jupyter(text: str, page_name: str, site_url: str, solution: str) -> str:
    while (opened := _BOX.sub(_unboxed, text)) != text:
        text = opened
    verbatim: list[str] = []

    def put_aside(found: re.Match[str]) -> str:
        verbatim.append(found[0])
        return f"\ue020{len(verbatim) - 1}\ue020"

    text = re.sub(_FENCE, put_aside, text, flags=re.M | re.S)
    text = CODE_SPAN.sub(put_aside, text)
    text = re.sub(r"<!--.*?-->", "", text, flags=re.S)
    text = re.sub(r"\\\((.+?)\\\)", r"$\1$", text)
    text = re.sub(r"^ *\\\[(.+?)\\\] *$", r"$$\1$$", text, flags=re.M | re.S)
    text = re.sub(r"\$\$.+?\$\$|\$[^$\s][^$]*\$", put_aside, text, flags=re.S)
    text = re.sub(r"<quiz>(.*?)</quiz>", lambda quiz: _quiz(quiz[1], solution), text, flags=re.S)
    text = re.sub(r"^ */{3,}.*$| *\{:? *[#.][^{}\n]*\}", "", text, flags=re.M)
    text = re.sub(
        r"!?\[([^\[\]]*)\]\(([^()\s]+)\)", lambda link: _link(link, page_name, site_url), text
    )
    # CommonMark does not end bold between a sign and a letter, as in **96%**의.
    text = re.sub(
        r"\*\*([^*\n]+)\*\*(\w?)",
        lambda b: f"<strong>{b[1]}</strong>{b[2]}" if b[2] else b[0],
        text,
    )
    text = re.sub(r"\n\s*\n", "\n\n", text)
    while "\ue020" in text:
        text = re.sub("\ue020(\\d+)\ue020", lambda aside: verbatim[int(aside[1])], text)
    return text


def _unboxed(box: re.Match[str]) -> str:
    indent, kind, title, body = box.groups()
    title = kind.title() if title is None else title
    heading = f"**{title}**\n\n" if title else ""
    return textwrap.indent(heading + textwrap.dedent(body), indent)


def _quiz(text: str, solution: str) -> str:
    choices = list(_CHOICE.finditer(text))
    if not choices:
        return text
    numbered = "".join(f"{number}. {choice[2]}\n" for number, choice in enumerate(choices, 1))
    right = ", ".join(str(n) for n, choice in enumerate(choices, 1) if choice[1].strip())
    question, why = text[: choices[0].start()].strip(), text[choices[-1].end() :].strip()
    return f"{question}\n\n{numbered}\n{folded(solution, f'**({right})** {why}')}"


def folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"


def _link(link: re.Match[str], page_name: str, site_url: str) -> str:
    """A download has no neighbours: its links lead to the published site, or nowhere."""
    target = urlsplit(link[2])
    if target.scheme or target.netloc:
        return link[0]
    if not site_url:
        return link[1]
    path = posixpath.join(posixpath.dirname(page_name), target.path) if target.path else page_name
    url = urljoin(site_url, re.sub(r"(^|/)(index|README)\.md$", r"\1", path).replace(".md", "/"))
    return link[0].replace(f"({link[2]})", f"({url}{'#' * bool(target.fragment)}{target.fragment})")
