"""What stands above and below a page's own text: errors, notices, and data for the switch."""

from chilpan.build.course import Site
from chilpan.build.report import page_errors
from chilpan.plugin.switch import Switch
from chilpan.render.templates import templates
from chilpan.translate import words


def notices(site: Site, switch: Switch, code: str, name: str, url: str) -> str:
    edition, filled = site.editions[code], site.filled.get((code, name))
    errors = [*site.broken_files, *map(str, page_errors(filled) if filled else ())]
    found = [templates().error(text) for text in errors]
    if edition.borrowed.get(name):
        found.append(templates().notice(edition.label(words.NOT_TRANSLATED), "", "", code))
    if (standing := site.standings.get(name)) and (told := standing.notice(code)):
        wording = edition.label(told.message), edition.label(told.link_text)
        found.append(templates().notice(*wording, switch.link(code, url, told.language), code))
    return "".join(map(str, found))


def section_map(site: Site, switch: Switch, code: str, name: str, url: str) -> str:
    """For the language switch, which keeps the reader's section."""
    anchors = {
        other: [heading.anchor for heading in edition.pages[name].headings]
        for other, edition in site.editions.items()
        if name in edition.pages
    }
    pages = {other: switch.link(code, url, other) for other in anchors}
    return str(templates().sections(anchors, pages)) if len(anchors) > 1 else ""
