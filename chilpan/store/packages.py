"""The installed packages, by the names that code imports them under."""

import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from chilpan.model import digest
from chilpan.store.entries import Store

if TYPE_CHECKING:
    from importlib.metadata import Distribution

# A name, to its name for pip and then the versions of all that it consists of or requires.
Packages = dict[str, tuple[str, ...]]
PLUGINS = "<entry points>"  # stands for the packages that others can discover


def installed_packages(root: Path, store: Store) -> Packages:
    search_path = sys.path if sys.flags.safe_path else sys.path[1:]  # as a worker has it
    folders = [folder for folder in search_path if os.path.isdir(folder) and Path(folder) != root]
    entries = sorted({entry for folder in folders for entry in os.listdir(folder)})
    versions = [entry for entry in entries if entry.endswith((".dist-info", ".egg-info"))]
    if (known := store.load(key := digest("packages", versions))) is None:
        store.save(key, known := _read_metadata(versions))
    loose = (entry.partition(".")[0] for entry in entries)
    return {name: (name,) for name in loose} | known


def _read_metadata(versions: list[str]) -> Packages:
    """Each import name's distribution and versions.

    `packages_distributions` and `requires` would take a second on a large environment.
    """
    import importlib.metadata  # which would add a sixth to the start of every worker

    version_of = {normalized(re.split(r"-|\.egg", entry)[0]): entry for entry in versions}
    providers, requires = {name: [name] for name in version_of}, dict[str, list[str]]()
    for name in version_of:
        for distribution in list(importlib.metadata.distributions(name=name))[:1]:
            requires[name] = _requirements(distribution)
            listed = distribution.read_text("top_level.txt") or distribution.read_text("RECORD")
            for top in set(
                re.findall(r"(?m)^(\w+)(?:$|/.*\.py,|\.[\w.-]*(?:py|so|pyd),)", listed or "")
            ):
                providers[top] = sorted({*providers.get(top, []), name})

    def with_requirements(distributions: list[str]) -> tuple[str, ...]:
        """The name for pip, then the versions of these distributions and of all that they require.

        Native libraries are required without ever being imported.
        """
        names = distributions[:]
        for name in names:
            names += [each for each in requires.get(name, []) if each not in names]
        for_pip = distributions[0].replace("_", "-")
        return for_pip, *sorted(version_of.get(name, "") for name in names)

    found = {name: with_requirements(each) for name, each in providers.items()}
    points = (each for d in importlib.metadata.distributions() for each in d.entry_points)
    # Commands and test plugins are what linters bring, and no library looks for them.
    plugins = (each for each in points if not re.search("scripts|pytest|flake8", each.group))
    return found | {PLUGINS: tuple(sorted({each.value for each in plugins}))}


def _requirements(distribution: "Distribution") -> list[str]:
    if metadata := distribution.read_text("METADATA"):
        lines = re.findall(r"(?m)^Requires-Dist: *(.*)", metadata)
    else:  # an egg
        lines = distribution.requires or []
    required = (line for line in lines if not re.search(r"\bextra\s*==", line))
    return [normalized(re.split(r"[^\w.-]", line)[0]) for line in required]


def normalized(distribution: str) -> str:
    return re.sub(r"[-_.]+", "_", distribution).lower()
