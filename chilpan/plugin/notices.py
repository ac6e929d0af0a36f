"""What stands above and below a page's own text: errors, notices, and data for the switch."""

from chilpan.build.course import Course
from chilpan.build.report import page_errors
from chilpan.plugin.switch import Switch
from chilpan.render.templates import templates
from chilpan.run.fill import FilledPage
from chilpan.translate import words


def above(
    course: Course, switch: Switch, code: str, name: str, url: str, filled: FilledPage
) -> str:
    """A broken page shows its own error. Any other broken file shows on every page."""
    edition, broken = course.editions[code], dict(course.broken_files)
    for each in course.editions.values() if broken else ():
        for path in {page.path for page in each.pages.values()} - {filled.page.path}:
            broken.pop(path, None)
    found = [
        templates().error(str(text))
        for text in [*broken.values(), *map(course.in_authors_terms, page_errors(filled))]
    ]
    if edition.borrowed.get(name):
        found.append(templates().notice(edition.label(words.NOT_TRANSLATED), "", "", code))
    if (comparison := course.comparisons.get(name)) and (told := comparison.notice(code)):
        wording = edition.label(told.message), edition.label(told.link_text)
        found.append(templates().notice(*wording, switch.link(code, url, told.language), code))
    return "".join(map(str, found))


def below_title(body: str, links: str) -> str:
    """The body with these links after its title, or first if it has none."""
    return body.replace("</h1>", f"</h1>{links}", 1) if "</h1>" in body else links + body


def section_map(course: Course, switch: Switch, code: str, name: str, url: str) -> str:
    """For the language switch, which keeps the reader's section."""
    anchors = {
        other: [heading.anchor for heading in edition.pages[name].headings]
        for other, edition in course.editions.items()
        if name in edition.pages
    }
    pages = {other: switch.link(code, url, other) for other in course.editions}
    return str(templates().sections(anchors, pages)) if len(pages) > 1 else ""
