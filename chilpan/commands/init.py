"""`chilpan init`: the mkdocs.yml that makes a folder of notebooks a site."""

import contextlib
import itertools
import os
import re
from pathlib import Path
from typing import Any

import yaml
from mkdocs.utils import get_theme_dir

from chilpan.build.layout import find_chapters
from chilpan.characters import composed
from chilpan.commands.new import STARTER
from chilpan.importing.book import BUILT, Book, ignored_by_git, navigation, read_book, title_of
from chilpan.importing.names import literal_pattern
from chilpan.importing.notebook import read_cells
from chilpan.model import AuthorError

_ON_SHARING = """\
      # Readers get no data file or helper until it is listed here, as in:
      # share: [data/*.csv, helpers.py]"""


def write_config(root: Path) -> list[str]:
    """Returns the lines to tell the author."""
    for name in ("mkdocs.yml", "mkdocs.yaml"):
        if os.path.lexists(root / name):
            raise AuthorError(f"nothing was written, as {root / name} exists")
    book = read_book(root := root.resolve())
    if not book.chapters:
        raise AuthorError(f"{root} holds no notebook. To start a course, run: chilpan new DIR")
    if outside := [str(file) for file in book.chapters if not file.is_relative_to(root)]:
        raise AuthorError(f"run this in a folder that also holds {', '.join(outside)}")
    # MkDocs publishes all that is in the first folder, and empties the second.
    docs, site = _unused(root, "docs"), _unused(root, "site")
    folders = {"docs_dir": docs, "site_dir": site}
    chosen = {key: name for key, name in folders.items() if name not in ("docs", "site")}
    starter = {  # the paragraphs of the starter's settings, by their first keys
        paragraph.partition(":")[0]: paragraph.strip()
        for paragraph in (STARTER / "mkdocs.yml").read_text(encoding="utf-8").split("\n\n")
    }
    plugin = {"notebooks": _patterns(root, book, root / site)}
    paragraphs = [
        as_yaml({"site_name": _site_name(root, book), **chosen}),
        f"{starter['theme']}\n  {as_yaml({'language': _language(book)})}",
        as_yaml({"plugins": ["search", {"chilpan": plugin}]}) + f"\n{_ON_SHARING}",
        starter["markdown_extensions"],
        as_yaml({"nav": navigation(book.entries, lambda file: file.relative_to(root).as_posix())}),
    ]
    (root / docs).mkdir(exist_ok=True)  # MkDocs insists on it
    (root / docs / ".gitkeep").touch()
    with (root / "mkdocs.yml").open("x", encoding="utf-8", newline="\n") as file:
        file.write("\n\n".join(paragraphs) + "\n")
    order = book.contents.relative_to(root).as_posix() if book.contents else "their names"
    return [
        *(note.removeprefix(f"{root}{os.sep}") for note in book.notes),
        f"Wrote mkdocs.yml, which lists {len(book.chapters)} page(s) in the order of {order}.",
        f"Made {docs}/, for any further pages and files to publish.",
        *_keep_out_of_git(root, site),
        "Now run: mkdocs serve",
        "To publish, add the site's address to mkdocs.yml as `site_url`. Then:",
        "  for GitHub Pages, run: mkdocs gh-deploy --strict",
        f"  for any other host, run mkdocs build --strict, and upload {site}/.",
    ]


def _keep_out_of_git(root: Path, site: str) -> list[str]:
    """Writes a .gitignore, or says what the author's own lacks."""
    if not os.path.lexists(root / ".gitignore"):
        lines = (STARTER / ".gitignore").read_text(encoding="utf-8").replace("/site/", f"/{site}/")
        (root / ".gitignore").write_text(lines, encoding="utf-8", newline="\n")
        return [f"Wrote .gitignore, so that {site}/ and .cache/ are not committed."]
    lacking = [name for name in (site, ".cache") if not ignored_by_git([root / name / "any"], root)]
    return [f"Add a line to your .gitignore: /{name}/" for name in lacking]


def as_yaml(settings: dict[str, Any]) -> str:
    """With lists indented, as people write them."""

    class Dumper(yaml.SafeDumper):
        def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
            super().increase_indent(flow, False)

    text = yaml.dump(settings, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=1000)
    return text.rstrip()


def _unused(root: Path, name: str) -> str:
    """A folder's name: this one, or `mkdocs-NAME` if the author has files there."""
    others = (f"mkdocs-{name}{f'-{number}' * (number > 1)}" for number in itertools.count(1))
    return next(each for each in itertools.chain([name], others) if _is_free(root / each))


def _is_free(path: Path) -> bool:
    if path.is_dir():
        return all(file.name == ".gitkeep" for file in path.iterdir())
    return not os.path.lexists(path)


def _patterns(root: Path, book: Book, site: Path) -> list[str]:
    """The `notebooks` option: patterns that match the book's chapters and no other file.

    A wildcard, which takes in later notebooks too, is used where that needs fewer lines.
    """

    def literal(path: Path) -> str:
        return literal_pattern(path.relative_to(root).as_posix())

    chapters, kinds = book.chapters, dict[str, list[Path]]()
    for file in chapters:
        top, *within = file.relative_to(root).parts
        kind = f"{literal(root / top)}/**/*{file.suffix}" if within else f"/*{file.suffix}"
        # Most new scripts are helpers, and most Markdown at the top is about the repository.
        is_singled_out = file.suffix == ".py" or kind == "/*.md"
        kinds.setdefault(literal(file) if is_singled_out else kind, []).append(file)
    patterns, never = [], [f"!**/{name}/**" for name in BUILT]
    for kind, files in kinds.items():
        found = files if kind == literal(files[0]) else find_chapters(root, [kind, *never], site)
        wanted = set(files)
        others = [file for file in found if file not in wanted]
        if len(others) + 1 < len(files) or (not others and kind.endswith(".ipynb")):
            patterns += [kind, *(f"!{literal(file)}" for file in others)]
        else:
            patterns += map(literal, files)
    matched = find_chapters(root, patterns, site)
    built = {part for file in set(matched) - set(chapters) for part in file.parts}
    if book.contents and book.contents.parent != root:  # its tool will build beside it
        built.add("_build")
    return patterns + [f"!**/{name}/**" for name in BUILT if name in built]


def _site_name(root: Path, book: Book) -> str:
    home = book.chapters[0]
    title = title_of(home) if home.stem.lower() in ("index", "readme") else ""
    is_own = title.lower() not in ("", "index", "readme", "contents", "table of contents")
    return book.title or (title if is_own else composed(root.name) or "My course")


def _language(book: Book) -> str:
    """The book's own if the theme has it, and else Korean or English, by the first chapters."""
    if code := book.language.replace("_", "-"):
        known = Path(get_theme_dir("material"), "partials/languages")
        for each in (code, code.partition("-")[0]):
            if (known / f"{each}.html").is_file():
                return each
    prose = ""
    for file in book.chapters[:8]:
        with contextlib.suppress(AuthorError):  # the build tells of it
            prose += " ".join(cell.source for cell in read_cells(file) if cell.kind == "markdown")
    words = re.sub(r"<[^>]*>|https?://\S+", "", prose)
    korean, latin = (len(re.findall(f"[{letters}]+", words)) for letters in ("가-힣", "A-Za-z"))
    return "ko" if 3 * korean > latin else "en"
