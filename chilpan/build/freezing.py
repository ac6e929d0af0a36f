"""Writes a page's runs as its frozen entry, with nothing in it that the page does not publish."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property

from chilpan.build.course import Course
from chilpan.build.frozen import Versions, code_fingerprint, files_matching, kind_of
from chilpan.characters import composed
from chilpan.code.fingerprint import of_step
from chilpan.code.reach import Reach
from chilpan.code.source import find_module
from chilpan.code.statements import as_statement
from chilpan.model import AuthorError
from chilpan.read.steps import Cells
from chilpan.render.sharing import needed_data, run_by
from chilpan.run.fill import FilledPage
from chilpan.run.frozen_outcomes import Json, OutcomeWriter
from chilpan.run.job import Run, Task
from chilpan.run.outcomes import Figure, Passed, figures_of
from chilpan.store.files import MISSING
from chilpan.store.frozen import FrozenEntry, data_fingerprint, is_recordable
from chilpan.store.inputs import Probe

# A string that happens to name one of these must not outdate a page at each edit of its prose.
_NEVER_GUESSED = (".py", ".md", ".qmd", ".ipynb", "mkdocs.yml")
_FILE_NAME = re.compile(r"(.*/)?[\w.-]+\.[A-Za-z]\w*")


class Freezing:
    """`filled` is the page in each language, as these `runs` gave it."""

    def __init__(
        self,
        course: Course,
        versions: Versions,
        runs: Mapping[Task, Run],
        filled: Iterable[FilledPage],
    ) -> None:
        self.course, self.versions = course, versions
        self.inputs, self.project = course.inputs.afresh(), course.inputs.project
        self.entry = FrozenEntry(self.project.root, versions.name)
        self.runs = {task: runs[task] for task in versions.plans}
        self.writer = OutcomeWriter(_translations(filled))
        traces = [run.trace for run in self.runs.values()]
        self.answers = {probe: answer for each in traces for probe, answer in each.inputs.items()}
        self.own = {path for each in traces for path in each.written | each.made}
        # Native code makes files unseen, as SQLite does.
        missing = (p.name for p, was in self.answers.items() if p.kind == "file" and was == MISSING)
        self.own |= {path for path in missing if (self.project.root / path).exists()}

    @cached_property
    def _needed(self) -> set[str]:
        """The data that a reader would need, to run the page's code."""
        found = set[str]()
        for task in self.runs:
            reach = run_by(find_module(self.project, task.lesson), task.source, self.project)
            found |= needed_data(self.answers, reach, self.own, self.inputs)
        return found - self.own

    @property
    def unrecorded(self) -> list[str]:
        """The part of that data which no entry may name."""
        return sorted(path for path in self._needed if not is_recordable(path))

    def write(self, as_saved: bool) -> None:
        read = self._recordable(probe.name for probe in self.answers if probe.kind == "file")
        for path in sorted(read):
            if self.inputs.answer(probe := Probe("file", path)) != self.answers[probe]:
                raise AuthorError(f"{path} changed while {self.versions.page.path} was running")
        code = {path for path in read if path.endswith(".py")} | self._modules("module")
        data = (read - code) | self._guessed() | self._modules("text")
        patterns = self._patterns(data)
        data |= {path for each in patterns for path in files_matching(self.project.root, each)}
        digests = {path: data_fingerprint(self.project.root / path) for path in data}
        named = {posixpath.basename(p.name) for p in self.answers if p.kind == "named"}
        made = (path for path in self.own if posixpath.basename(path) in named)
        document = {
            "as_saved": as_saved,
            "code": {path: code_fingerprint(self.project, path) for path in code},
            "data": {path: digest for path, digest in digests.items() if digest},
            "made": sorted(filter(is_recordable, made)),
            "needs": sorted(self._needed & data),
            "packages": self._packages(),
            "patterns": sorted(patterns | self._sought()),
            "runs": [self._run(task) for task in self.runs],
            "unrecorded_data": bool(self.unrecorded),
        }
        self.entry.write(document, self.writer.pictures)

    def _recordable(self, paths: Iterable[str]) -> set[str]:
        inputs = (path for path in paths if is_recordable(path) and path not in self.own)
        return {path for path in inputs if (self.project.root / path).is_file()}

    def _modules(self, kind: str) -> set[str]:
        """The paths of those with this kind of probe. A notebook's code is in its steps."""
        modules = (self.project.module(probe.name) for probe in self.answers if probe.kind == kind)
        return self._recordable(each.path for each in modules if each and not each.is_notebook)

    def _guessed(self) -> set[str]:
        """The files that native code may have read."""
        guesses = (probe for probe in self.answers if probe.kind == "named")
        paths = {path for probe in guesses for path in self.inputs.files_behind(probe, ())}
        docs = self.course.layout.shown_as(self.course.layout.docs) + "/"
        data = (p for p in paths if not p.endswith(_NEVER_GUESSED) and not p.startswith(docs))
        return self._recordable(data)

    def _patterns(self, data: set[str]) -> set[str]:
        """For each folder that the run listed, the kinds of file that it took from there."""
        listed = {probe.name for probe in self.answers if probe.kind == "folder"}

        def patterns_of(paths: Iterable[str]) -> set[str]:
            inside = (path for path in paths if (posixpath.dirname(path) or ".") in listed)
            parts = ((posixpath.dirname(path), posixpath.splitext(path)[1]) for path in inside)
            return {posixpath.join(folder, f"*{suffix}") for folder, suffix in parts if suffix}

        found = patterns_of(data) - patterns_of(self.own)
        return {pattern for pattern in found if not pattern.endswith(_NEVER_GUESSED)}

    def _sought(self) -> set[str]:
        """The files that published code names and looked for in vain."""
        published, texts = self.course.withheld.project, list[str]()
        for task in self.runs:
            texts += (module.text for module in published.loaded_by(task.lesson, task.source))
            steps = (s for n, s in enumerate(task.steps) if self.versions.publishes(task, n))
            texts += (step.source for step in steps if not isinstance(step, Cells))
        code = "\n".join(texts)
        asked = {probe.name for probe in self.answers if probe.kind in ("file", "exists")}
        # IPython asks whether any text that it is to display is a file's name.
        paths = (p for p in asked - self.own if _FILE_NAME.fullmatch(p) and is_recordable(p))
        named = (path for path in paths if posixpath.basename(path) in code)
        return {path for path in named if not (self.project.root / path).exists()}

    def _packages(self) -> dict[str, str]:
        """The name for pip of each library that the page's download will ask for."""
        statements = [as_statement(task.source) for task in self.runs]
        for task in self.runs:
            modules = self.course.withheld.project.loaded_by(task.lesson, task.source)
            statements += (statement for module in modules for statement in module.statements)
        names = {name.split(".")[0] for each in statements for name in self.project.libraries(each)}
        for_pip = {name: self.inputs.packages.get(name, [name])[0] for name in names}
        return {name: known for name, known in for_pip.items() if known != name}

    def _run(self, task: Task) -> Json:
        run, hidden, steps = self.runs[task], self.versions.plans[task].hidden_examples, []
        for index, step in self.versions.kept_steps(task):
            (verb, code), result = of_step(step), run.results[index]
            if isinstance(outcome := result.outcome, Passed):
                public = (each for each in outcome.examples if each[0] not in hidden)
                outcome = replace(outcome, examples=tuple(public))
            is_published = self.versions.publishes(task, index)
            shown = self.writer.outcome(outcome) if is_published else {"withheld": True}
            steps.append({"verb": verb, "code": code, **shown, **self._needs(result.probes)})
        needs = self._needs(run.imported.probes)
        return {"kind": kind_of(task), "lesson": composed(task.lesson), "steps": steps, **needs}

    def _needs(self, probes: frozenset[Probe]) -> Json:
        """What a download or an exercise must carry for a step."""
        modules = {p.name for p in probes if p.kind == "module" and self.project.module(p.name)}
        files = self._recordable(needed_data(probes, Reach(self.project), self.own, self.inputs))
        return {key: sorted(each) for key, each in (("imports", modules), ("reads", files)) if each}


def _translations(pages: Iterable[FilledPage]) -> dict[Figure, list[Figure]]:
    found: dict[Figure, list[Figure]] = {}
    for page in pages:
        for use, result in (page.in_english or page).results.items():
            pairs = zip(
                figures_of(result.outcome), figures_of(page.results[use].outcome), strict=True
            )
            for figure, translated in pairs:
                if translated not in (figure, *found.setdefault(figure, [])):
                    found[figure].append(translated)
    return found
