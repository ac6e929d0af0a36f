"""`chilpan translations`: what a translator has left to do."""

import json
from collections.abc import Sequence
from pathlib import Path

from mkdocs.config import load_config

from chilpan.course.translations import versions
from chilpan.keep.store import write_atomically
from chilpan.model import AuthorError, suggestion
from chilpan.read.labels import LABELS_FILE, with_holes
from chilpan.read.record import RECORD_FILE, accepted, record_text
from chilpan.site.editions import grouped
from chilpan.site.languages import translate_config
from chilpan.site.plugin import ChilpanPlugin


def _read(config_file: Path) -> ChilpanPlugin:
    config = load_config(str(config_file))
    plugin = config.plugins.get("chilpan")
    if not isinstance(plugin, ChilpanPlugin):
        raise AuthorError(f"{config_file} does not list chilpan under `plugins`")
    plugin.read(config)
    if plugin.settled.broken_files:
        raise AuthorError("\n".join(plugin.settled.broken_files))
    for edition in plugin.settled.editions.values():
        translate_config(load_config(str(config_file)), edition.label)
    return plugin


def left_to_do(config_file: Path) -> list[str]:
    """Runs whatever is not kept, since only a drawn figure knows its text."""
    plugin = _read(config_file)
    settled, course = plugin.settled, plugin.course
    editions = list(settled.editions.values())
    failures = course.settle(editions, plugin.config.timeout)
    lines = [*grouped(failures), *map(str, settled.drift + settled.out_of_step)]
    if settled.out_of_step:
        lines.append(
            "Once a page says the same in every language: chilpan translations --accept PAGE"
        )
    for edition in editions:
        folder = plugin.languages.folder(edition.code)
        for name in (name for name, lender in edition.borrowed.items() if lender):
            lines.append(
                f"{course.shown_as(folder / name)}: missing; {edition.pages[name].path} is shown"
            )
    for edition in (
        each for each in editions if each.untranslated and not each.code.startswith("en")
    ):
        path = course.shown_as(plugin.languages.folder(edition.code) / LABELS_FILE)
        keys = dict.fromkeys(map(with_holes, edition.untranslated))
        lines += [
            f"# Missing from {path}:",
            *(f'{json.dumps(key, ensure_ascii=False)}: ""' for key in keys),
        ]
    return lines


def accept(config_file: Path, pages: Sequence[str]) -> list[str]:
    """Record these pages, or all if none is named, as in step."""
    plugin = _read(config_file)
    paired = versions(list(plugin.settled.editions.values()))
    names = {name: name for name in paired}
    for name, found in paired.items():
        names |= {str(plugin.course.root / page.path): name for page in found.values()}
        names |= {f"{code}/{name}": name for code in found} | {name.removesuffix(".md"): name}
    chosen = [] if pages else list(paired)
    for page in pages:
        if not (match := names.get(page) or names.get(str(Path(page).resolve()))):
            raise AuthorError(
                f"{page} is no page that exists in two languages.{suggestion(page, paired)}"
            )
        chosen.append(match)

    record = {name: rows for name, rows in plugin.settled.record.items() if name in paired}
    for name in chosen:
        paths = {page.path for page in paired[name].values()}
        if drift := [str(problem) for problem in plugin.settled.drift if problem.path in paths]:
            raise AuthorError("\n".join([*drift, f"{name} cannot be in step until this is mended"]))
        record[name] = accepted(paired[name])
    write_atomically(plugin.languages.docs / RECORD_FILE, record_text(record).encode())
    return chosen
