"""Before a site is published, tells `find_leaks` what it withholds and what it shows openly."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from chilpan.build.course import Course
from chilpan.build.leaks import find_leaks
from chilpan.learner import checker
from chilpan.notebook.setup import cell_template
from chilpan.read.solutions import for_markdown
from chilpan.store.files import walk

# The theme's scripts, Python and ours: large, and sure to share some line with any solution.
_LIBRARIES = re.compile(r"(^|/)assets/(chilpan/|pyodide/|javascripts/.*\.(js|map)$)")


def leaks_in(folder: Path, course: Course) -> list[str]:
    if not (secrets := course.withheld.secrets):
        return []
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    files = (name for name in names if not _LIBRARIES.search(name))
    return find_leaks(folder, files, secrets, _shown(course), _other_code(course))


def _shown(course: Course) -> Iterator[str]:
    published = course.withheld.project
    for edition in course.editions.values():
        for name, page in edition.pages.items():
            yield for_markdown(page.text, name in course.withheld.pages)
    for module in filter(None, published.found.values()):
        yield module.text
        if not module.broken:
            yield ast.unparse(module.tree)  # as an exercise carries it
    for path in {secret.path for secret in course.withheld.secrets if secret.path.endswith(".py")}:
        yield published.read_bytes(path).decode(errors="replace")
    yield Path(checker.__file__).read_text(encoding="utf-8")  # notebooks carry these
    for name in ("setup", "check", "asyncio", "slider"):
        yield cell_template(f"{name}_cell").template


def _other_code(course: Course) -> Iterator[str]:
    """What a snippet or mkdocstrings may show."""
    published = course.withheld.project
    for path in map(Path, walk(published.root, {str(course.layout.site_dir)})):
        if path.suffix == ".py" and path.is_file():
            name = path.relative_to(published.root).as_posix()
            yield published.read_bytes(name).decode(errors="replace")
