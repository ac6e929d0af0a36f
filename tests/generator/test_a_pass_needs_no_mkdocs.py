"""`chilpan.build` turns sources into finished values by itself."""

SCRIPT = """
import sys
from pathlib import Path
from chilpan.build.course import read_course, run_lessons
from chilpan.build.layout import LanguageFiles, Layout
from chilpan.build.pages import PageBuilder
from chilpan.build.workspace import Workspace

root, docs = Path.cwd(), Path.cwd() / "docs"
english = LanguageFiles(docs, {"index.md": docs / "index.md"})
layout = Layout(root, docs, root / "site", {"en": english})
course = read_course(layout, workspace := Workspace(root))
page = PageBuilder(course, "en", run_lessons(course, workspace), workspace.pool).pages["index.md"]
print(*(result.outcome.text for result in page.filled.results.values()), "mkdocs" in sys.modules)
"""


def test_sources_go_in_and_results_come_out(site):
    site.lesson("def double(x): return 2 * x", "`{value} double(21)`")
    assert site.run("python", "-P", "-c", SCRIPT).log.split() == ["42", "False"]
