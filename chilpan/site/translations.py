"""`chilpan translations`: what a translator has left to do."""

import json
from collections.abc import Sequence
from pathlib import Path

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from chilpan.course.course import Course
from chilpan.course.translations import versions
from chilpan.keep.store import write_atomically
from chilpan.model import AuthorError, suggestion
from chilpan.read.labels import LABELS_FILE, with_holes
from chilpan.read.record import RECORD_FILE, accepted, record_text
from chilpan.site.editions import Site, grouped, project_root, read_site
from chilpan.site.languages import translate_config


def _read(config: MkDocsConfig) -> Site:
    if "chilpan" not in config.plugins:
        raise AuthorError(f"{config.config_file_path} does not list chilpan under `plugins`")
    codes = config.plugins["chilpan"].config["languages"]
    site = read_site(Course(project_root(config)), codes, config, drafts=False)
    if site.broken_files:
        raise AuthorError("\n".join(site.broken_files))
    return site


def left_to_do(config_file: Path) -> list[str]:
    """Runs whatever is not kept, since only a drawn figure knows its text."""
    config = load_config(str(config_file))
    site = _read(config)
    course, editions = site.course, list(site.editions.values())
    failures = course.settle(editions, config.plugins["chilpan"].config["timeout"])
    for edition in editions:  # a label notes that it is missing as it is asked for
        translate_config(load_config(str(config_file)), edition.label)
    lines = [*grouped(failures), *map(str, site.drift + site.out_of_step)]
    if site.out_of_step:
        lines.append(
            "Once a page says the same in every language: chilpan translations --accept PAGE"
        )
    for edition in editions:
        folder = site.languages.folder(edition.code)
        for name in (
            name for name, lender in edition.borrowed.items() if lender and name in edition.pages
        ):
            lines.append(
                f"{course.shown_as(folder / name)}: missing; {edition.pages[name].path} is shown"
            )
    for edition in (
        each for each in editions if each.untranslated and not each.code.startswith("en")
    ):
        path = course.shown_as(site.languages.folder(edition.code) / LABELS_FILE)
        keys = dict.fromkeys(map(with_holes, edition.untranslated))
        lines += [
            f"# Missing from {path}:",
            *(f'{json.dumps(key, ensure_ascii=False)}: ""' for key in keys),
        ]
    return lines


def accept(config_file: Path, pages: Sequence[str]) -> list[str]:
    """Record these pages, or all if none is named, as in step."""
    site = _read(load_config(str(config_file)))
    paired = versions(list(site.editions.values()))
    names = {name: name for name in paired}
    for name, found in paired.items():
        names |= {str(site.course.root / page.path): name for page in found.values()}
        names |= {f"{code}/{name}": name for code in found} | {name.removesuffix(".md"): name}
    chosen = [] if pages else list(paired)
    for page in pages:
        if not (match := names.get(page) or names.get(str(Path(page).resolve()))):
            raise AuthorError(
                f"{page} is no page that exists in two languages.{suggestion(page, paired)}"
            )
        chosen.append(match)

    record = {name: rows for name, rows in site.record.items() if name in paired}
    for name in chosen:
        paths = {page.path for page in paired[name].values()}
        if drift := [str(problem) for problem in site.drift if problem.path in paths]:
            raise AuthorError("\n".join([*drift, f"{name} cannot be in step until this is mended"]))
        record[name] = accepted(paired[name])
    write_atomically(site.languages.docs / RECORD_FILE, record_text(record).encode())
    return chosen
