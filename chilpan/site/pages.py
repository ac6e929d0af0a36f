"""What Chilpan adds around a page's own content."""

from chilpan.course.edition import Edition
from chilpan.render import words
from chilpan.render.html import macros
from chilpan.site.editions import Settled
from chilpan.site.languages import Languages


def framed(
    html: str, name: str, url: str, edition: Edition, settled: Settled, languages: Languages
) -> str:
    errors = [*settled.broken_files, *edition.errors.get(name, [])]
    top = [macros().error(error) for error in errors]
    if lender := settled.lender(edition.code, name):
        top.append(macros().notice(edition.label(words.NOT_TRANSLATED), "", "", edition.code))
        html = f'<div lang="{lender}">{html}</div>'
    if ahead := edition.behind.get(name):
        link = languages.link(edition.code, url, ahead, url)
        wording = edition.label(words.BEHIND), edition.label(words.READ_NEWER)
        top.append(macros().notice(*wording, link, edition.code))
    anchors = {
        other.code: [heading.anchor for heading in other.pages[name].headings]
        for other in settled.editions.values()
        if name in other.pages
    }
    pages = {code: languages.link(edition.code, url, code, url) for code in anchors}
    bottom = macros().sections(anchors, pages) if len(anchors) > 1 else ""
    return "".join(map(str, [*top, html, bottom]))


def with_links(html: str, links: list[tuple[str, str]]) -> str:
    """Just under the title."""
    start, title_end, rest = html.partition("</h1>")
    line = str(macros().links(links))
    return start + title_end + line + rest if title_end else line + html
