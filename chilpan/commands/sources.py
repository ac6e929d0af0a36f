"""The site's sources as a command reads them, and the pages that its arguments name."""

import posixpath
from collections.abc import Collection, Sequence
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from chilpan.build.course import Course, read_course
from chilpan.build.workspace import Workspace
from chilpan.characters import composed
from chilpan.model import AuthorError, suggestion
from chilpan.plugin.languages import Languages
from chilpan.plugin.layout import lay_out
from chilpan.plugin.options import options_of


def read_sources(config: MkDocsConfig, workspace: Workspace, drafts: bool = False) -> Course:
    """Raises AuthorError if any file cannot be read."""
    options = options_of(config)
    layout = lay_out(options, Languages(options, config), config, drafts)
    if (course := read_course(layout, workspace)).broken_files:
        raise AuthorError("\n".join(course.broken_files.values()))
    return course


def pages_named(
    arguments: Sequence[str],
    course: Course,
    among: Collection[str] | None = None,
    what: str = "page of this site",
) -> list[str]:
    """The names of these pages, each once. `what` describes the pages that may be named.

    A page is given by the path of its file or by its name, with the suffix or without.
    """
    by_file, by_name = dict[Path, str](), dict[str, str]()
    for code, edition in course.editions.items():
        for name, page in edition.pages.items():
            if among is None or name in among:
                by_file[(course.layout.root / page.path).resolve()] = name
                for form in map(composed, (name, f"{code}/{name}", page.path)):
                    by_name |= {form: name, posixpath.splitext(form)[0]: name}
    names = []
    for typed in arguments:
        form = composed(Path(typed).as_posix())
        if not (found := by_file.get(Path(typed).resolve()) or by_name.get(form)):
            raise AuthorError(f"{typed} is no {what}.{suggestion(form, by_name)}")
        names.append(found)
    return list(dict.fromkeys(names))
