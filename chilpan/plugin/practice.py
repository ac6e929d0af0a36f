"""The files and settings that one language's pages need, for code to run in them."""

from collections.abc import Mapping
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url

from chilpan import learner
from chilpan.build.pages import BuiltPage
from chilpan.build.runtime import Runtime
from chilpan.model import WEB
from chilpan.plugin.addresses import root_from
from chilpan.plugin.languages import Languages
from chilpan.render.templates import templates
from chilpan.translate import words
from chilpan.translate.edition import Edition

FOLDER = "assets/chilpan/practice"
RUNTIME_FOLDER = "assets/pyodide"  # of the first language's site, for all


def add_files(
    runtime: Runtime, is_first_language: bool, files: Files, config: MkDocsConfig
) -> None:
    python = Path(learner.__file__).parent.glob("[!_]*.py")
    paths = {f"{FOLDER}/{path.name}": path for path in [*(WEB / "practice").iterdir(), *python]}
    if is_first_language:
        paths |= {f"{RUNTIME_FOLDER}/{path.name}": path for path in runtime.files}
    for name, path in sorted(paths.items()):
        files.append(File.generated(config, name, abs_src_path=str(path)))


def html_for(
    file: File,
    files: Files,
    pages: Mapping[str, BuiltPage],
    runtime: Runtime,
    edition: Edition,
    languages: Languages,
) -> str:
    """For a page's end: the scripts, their settings and, on the home page, the progress."""
    url, own = file.url.removeprefix("./"), pages.get(file.src_uri)
    lessons = {
        get_relative_url(files.src_uris[name].url, url): [each.key for each in page.runnable]
        for name, page in (pages.items() if url in ("", "index.html") else ())
        if page.runnable and name in files.src_uris
    }
    if not (lessons or (own and own.sent)):
        return ""
    listed = pages.values() if lessons else filter(None, [own])
    from_root = languages.prefix(edition.code) + url
    settings = {
        "root": root_from(from_root),
        "scope": languages.own_path,
        "runtime": runtime.url or get_relative_url(f"{RUNTIME_FOLDER}/", from_root),
        "lessons": lessons,
        "versions": {each.key: each.version for page in listed for each in page.runnable},
        "words": {key: edition.label(text) for key, text in words.PRACTICE.items()},
    }
    return str(templates().practice(settings, get_relative_url(FOLDER, url)))
