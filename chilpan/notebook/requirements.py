"""The files and the libraries that a notebook needs in order to run."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from chilpan.code.project import Project
from chilpan.code.source import find_module
from chilpan.code.statements import as_statement
from chilpan.render import sharing
from chilpan.run.fill import FilledPage
from chilpan.store.inputs import Inputs, Probe


@dataclass(frozen=True)
class Requirements:
    files: frozenset[str]  # of the project
    empty_files: frozenset[str]  # each __init__.py with no code, which so needs no sharing
    libraries: frozenset[str]  # by the names that are imported
    packages: tuple[str, ...]  # to give to pip
    names: frozenset[str]  # all that its code looks up
    uses_asyncio: bool


def requirements_of(
    filled: FilledPage,
    code: str,
    probes: Collection[Probe],
    inputs: Inputs,
    published: Project,
    share: Sequence[str],
) -> Requirements:
    """`code` is what its cells run, and `probes` are what that consulted in the page."""
    lesson = find_module(published, filled.page.lesson)
    reach = sharing.run_by(lesson, code, published)
    modules = sharing.needed_modules(lesson, code, reach, probes, published)
    empty = {m for m in modules if not m.statements and m.path.endswith("__init__.py")}
    modules -= empty
    listed = sharing.listed_files(filled.page, published.root)
    files = sharing.needed_data(probes, reach, filled.trace.made, inputs)
    files |= {module.path for module in modules}
    files |= listed - {lesson.path} - sharing.excluded(listed, share)

    statements = [as_statement(code), *(s for m in (lesson, *modules) for s in m.statements)]
    libraries = {name.split(".")[0] for each in statements for name in published.libraries(each)}
    helpers = (Path(file).with_suffix("") for file in files if file.endswith(".py"))
    libraries -= {part for path in helpers for part in path.parts} - inputs.packages.keys()
    texts = [code, *(module.text for module in (lesson, *modules))]
    return Requirements(
        files=frozenset(files),
        empty_files=frozenset(module.path for module in empty),
        libraries=frozenset(libraries),
        packages=_packages(libraries, "\n".join(texts), inputs),
        names=frozenset(chain[0] for each in statements for chain in each.uses),
        uses_asyncio=any(f.loads[:1] == ("asyncio",) for each in statements for f in each.imports),
    )


def _packages(libraries: set[str], code: str, inputs: Inputs) -> tuple[str, ...]:
    if "keras" in libraries:  # which installs no backend of its own
        chosen = re.search(r"KERAS_BACKEND\W+(jax|torch|tensorflow)", code)
        libraries = libraries | {chosen[1] if chosen else "tensorflow"}
    packages = sorted({inputs.packages.get(name, [name])[0] for name in libraries})
    if "tensorflow" in libraries:  # whose release 2.22 does not import beside NumPy 2.6
        return *(each for each in packages if each != "numpy"), '"numpy<2.6"'
    return tuple(packages)
