"""One language's exercises that run in the page, and the files and data that its scripts need."""

import functools
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import get_relative_url

from chilpan import learner
from chilpan.build.course import Site
from chilpan.build.runtime import Runtime
from chilpan.model import WEB, AuthorError
from chilpan.plugin.addresses import root_from
from chilpan.read.page import Use
from chilpan.render.practice import PagePractice, Practice, Runnable
from chilpan.render.templates import templates
from chilpan.run.fill import FilledPage
from chilpan.run.outcomes import Exercise
from chilpan.translate import words
from chilpan.translate.edition import Edition

SCRIPTS = WEB / "practice"
FOLDER = "assets/chilpan/practice"
RUNTIME_FOLDER = "assets/pyodide"  # of the first language's site, for all


class Exercises:
    def __init__(self, site: Site, edition: Edition) -> None:
        self.site, self.edition = site, edition
        self.by_page: dict[str, dict[Use, Practice]] = {}
        libraries = site.runtime.libraries if site.runtime else None
        for name in edition.pages if site.runtime else ():
            filled = site.filled[edition.code, name]
            uses = [use for use in filled.results if use.directive.verb == "exercise"]
            if uses and not filled.failures:
                key = "exercises", site.publishable(filled), libraries and sorted(libraries)
                make = functools.partial(self._of_page, filled, uses, libraries)
                self.by_page[name], refusals = site.reuse.remember(key, make)
                for use, reason in refusals.items():
                    site.tell_once(f"`{use.directive}` does not run in {name}: {reason}")
        runnable = (each for name in self.by_page for each in self._runnable(name))
        if carried := sorted({path for each in runnable for path in each.carried}):
            site.tell_once(f"the exercises publish, in whole or in part, {', '.join(carried)}")

    def _of_page(
        self, filled: FilledPage, uses: list[Use], libraries: frozenset[str] | None
    ) -> tuple[dict[Use, Practice], dict[Use, str]]:
        """The exercises that are offered, and the reason for each that is not."""
        site, found, refusals = self.site, {}, {}
        page = PagePractice(filled, site.runs.inputs, site.withheld, site.share, libraries)
        for use in uses:
            try:
                if isinstance(exercise := filled.results[use].outcome, Exercise):
                    found[use] = page.of(use, exercise)
            except AuthorError as error:
                refusals[use] = str(error)
        return found, refusals

    def _runnable(self, name: str) -> list[Runnable]:
        return [each for each in self.by_page.get(name, {}).values() if isinstance(each, Runnable)]

    @property
    def runtime(self) -> Runtime | None:
        """The site's Pyodide, or None if no exercise of this language runs in the page."""
        return self.site.runtime if any(map(self._runnable, self.by_page)) else None

    def add_files(self, files: Files, config: MkDocsConfig) -> None:
        if not (runtime := self.runtime):
            return
        python = [Path(learner.__file__).with_name(f"{name}.py") for name in ("checker", "runner")]
        paths = {f"{FOLDER}/{path.name}": path for path in [*SCRIPTS.iterdir(), *python]}
        if self.edition.code == self.site.languages.codes[0]:
            paths |= {f"{RUNTIME_FOLDER}/{path.name}": path for path in runtime.files}
        for name, path in sorted(paths.items()):
            files.append(File.generated(config, name, abs_src_path=str(path)))

    def html_for(self, name: str, url: str, files: Files) -> str:
        """For a page's end: the scripts, their settings and, on the home page, the progress."""
        is_home = url in ("", "./", "index.html")
        lessons = {
            get_relative_url(files.src_uris[each].url, url): [r.key for r in self._runnable(each)]
            for each in (self.by_page if is_home else ())
            if self._runnable(each) and each in files.src_uris
        }
        if not self.site.runtime or not (lessons or self._runnable(name)):
            return ""
        from_root = self.site.languages.prefix(self.edition.code) + url
        settings = {
            "root": root_from(from_root),
            "scope": self.site.languages.own_path,
            "runtime": self.site.runtime.url or get_relative_url(f"{RUNTIME_FOLDER}/", from_root),
            "lessons": lessons,
            "words": {key: self.edition.label(text) for key, text in words.PRACTICE.items()},
        }
        return str(templates().practice(settings, get_relative_url(FOLDER, url)))
