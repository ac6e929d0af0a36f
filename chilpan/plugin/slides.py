"""Gives a page its Slides link. The deck is the page itself, which web/slides/ cuts up."""

import re

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url

from chilpan.build.course import Course
from chilpan.model import WEB
from chilpan.plugin.notices import below_title
from chilpan.render.templates import templates
from chilpan.translate import words
from chilpan.translate.edition import Label

FOLDER = "assets/chilpan/slides"
_END_OF_LINKS = re.compile(r'<p class="chilpan-links".*?(?=</p>)', re.DOTALL)


def has_deck(course: Course, code: str, name: str) -> bool:
    """Its own front matter decides, then that of its other languages, then the option."""
    if not (page := course.editions[code].pages.get(name)):
        return False
    versions = [page, *(each.pages.get(name, page) for each in course.editions.values())]
    stated = (version.meta["slides"] for version in versions if "slides" in version.meta)
    return next(stated, course.layout.slides and bool(page.lesson)) is True


def add_files(course: Course, code: str, files: Files, config: MkDocsConfig) -> None:
    if any(has_deck(course, code, name) for name in course.editions[code].pages):
        for path in sorted((WEB / "slides").iterdir()):
            files.append(File.generated(config, f"{FOLDER}/{path.name}", abs_src_path=str(path)))


def with_link(html: str, url: str, label: Label) -> str:
    """The page's body with the link below its title, after those to its notebook."""
    if not _END_OF_LINKS.search(html):
        html = below_title(html, str(templates().links([])))
    link = templates().slides(label(words.SLIDES), label(words.BACK), get_relative_url(FOLDER, url))
    return _END_OF_LINKS.sub(lambda links: links[0] + str(link), html, count=1)
