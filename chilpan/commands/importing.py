"""`chilpan import`: where lessons go in this site, and what mkdocs.yml lacks for them."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from chilpan.characters import composed
from chilpan.commands.init import as_yaml
from chilpan.importing.book import Book, Entry, navigation, read_book
from chilpan.importing.drafts import is_draft
from chilpan.importing.lesson import Destination, Lesson, convert, convert_all
from chilpan.importing.writing import write
from chilpan.model import CHAPTER_SUFFIXES, AuthorError, read_text
from chilpan.plugin.languages import Languages
from chilpan.plugin.layout import pages_in
from chilpan.plugin.options import options_of, project_root
from chilpan.read.page import front_matter_of
from chilpan.render.sharing import excluded, spec_of

_IN_EXTRA = {"attr_list", "md_in_html"}


def import_path(source: Path, config_file: Path, name: str) -> list[str]:
    """Writes the lessons of a file, a folder or a table of contents. Returns what to tell."""
    config = load_config(str(config_file))
    options = options_of(config)
    languages, root = Languages(options, config), project_root(config)
    to = Destination(root, languages.folder(languages.codes[0]), config.use_directory_urls)
    is_course = source.is_dir() or source.suffix in (".yml", ".yaml")
    book = read_book(source) if is_course else Book([Entry(target=source)])
    book = book.without(dict(_not_to_import(book.chapters, source, languages)))
    if not book.chapters:
        raise AuthorError("\n".join([*book.notes, f"{source} has no notebook to import"]))
    folder = source if source.is_dir() else source.parent
    lessons = (
        convert_all(book.chapters, folder, to, name) if is_course else [convert(source, to, name)]
    )
    data = {path: file for lesson in lessons for path, file in lesson.data.items()}
    lines = [
        f"Copied {data[path]} to {_within(root, path)}"
        if path in data
        else f"Wrote {_within(root, path)}"
        for path in write(lessons)
    ]
    if notes := [*book.notes, *(note for lesson in lessons for note in lesson.notes)]:
        lines += ["", *notes]
    missing = [
        *_missing_navigation(book, [_within(to.pages, each.page) for each in lessons], config),
        *_missing_extensions(lessons, config),
        *_missing_shares([composed(_within(root, path)) for path in data], options.share),
    ]
    if missing:
        lines += ["", f"Add to {config_file}:", *missing]
    if ignored := [f"--ignore={_within(root, e.module)}" for e in lessons if e.upsets_pytest]:
        lines += [
            "",
            "pytest imports a whole module, even a cell that raises or changes the folder. "
            f"Add to its addopts: {' '.join(ignored)}",
        ]
    return lines


def _not_to_import(
    files: list[Path], source: Path, languages: Languages
) -> Iterator[tuple[Path, str]]:
    """Each with the reason. A site's pages are Markdown files, as some chapters are."""
    docs, chapters = languages.docs.resolve(), {f.resolve() for f in languages.chapters.values()}
    is_from_docs = source.resolve().is_relative_to(docs)  # then the author means what lies there
    for file in files:
        is_page = file.suffix == ".md" and file.resolve() not in chapters
        if is_page and file.resolve().is_relative_to(docs) and not is_from_docs:
            yield file, "it is a page of this site already"
        elif is_page and (original := _original_of(file)):
            yield file, f"it is a translation of {original}"
        elif is_draft(file):
            yield file, "it is a draft, and its page would be published"


def _original_of(page: Path) -> str:
    """The notebook that its `lesson:` names, if it does."""
    lesson = str(front_matter_of(str(page), read_text(page, str(page))).get("lesson"))
    return lesson if lesson.lower().endswith(CHAPTER_SUFFIXES) else ""


def _missing_navigation(book: Book, pages: list[str], config: MkDocsConfig) -> list[str]:
    """Without a `nav` MkDocs goes by the files' names, which loses the order of a book."""
    if (config.nav or len(pages) > 1) and not set(pages) <= set(pages_in(config.nav or [])):
        names = dict(zip(book.chapters, pages, strict=True))
        nav = as_yaml({"nav": navigation(book.entries, names.__getitem__)})
        return [f"  {line}" for line in nav.split("\n")]
    return []


def _missing_extensions(lessons: list[Lesson], config: MkDocsConfig) -> Iterator[str]:
    present = {
        str(name).removeprefix("markdown.extensions.") for name in config.markdown_extensions
    }
    if present & {"extra", "pymdownx.extra"}:
        present |= _IN_EXTRA
    if extensions := sorted({name for each in lessons for name in each.extensions} - present):
        yield "  markdown_extensions:"
        yield from (f"    - {name}" for name in extensions)


def _missing_shares(needed: list[str], share: list[str]) -> Iterator[str]:
    shared = spec_of(share, publishes=True)
    if unshared := [
        name for name in needed if not (shared.match_file(name) or excluded([name], share))
    ]:
        if len(unshared) > 5:
            unshared = sorted(
                {f"{name.partition('/')[0]}{'/' * ('/' in name)}" for name in unshared}
            )
        yield "  # Under chilpan, if readers may have these files. The downloads need them."
        yield f"  share: {json.dumps([*share, *unshared], ensure_ascii=False)}"


def _within(root: Path, path: Path) -> str:
    return Path(os.path.relpath(path, root)).as_posix()
