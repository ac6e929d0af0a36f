"""The fourteen lessons of an earlier release, built by that release's generator and by today's."""

import compileall
import io
import re
import shutil
import statistics
import subprocess
import tarfile
import time

from tests.benchmark.measure import seconds_until, timed, wait_until_idle
from tests.benchmark.tool import BIN
from tests.sites import REPOSITORY, Serving, Site, serving

COMMIT = "7d2ea1f"
FIRST_LESSON, LAST_RESULT = "probability/", "scikit-learn</th>"
# Not before `draw_surface`, which labels the axes again.
_AXIS_LABEL = re.compile(r'(?:new_axes\(\s*|curves\(\w+, )"([A-Z][\w ]+)(?!.*\n *draw_surface)')


class Course:
    def __init__(self, folder, is_old):
        release, self.site = folder / "release", Site(folder / "course")
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=REPOSITORY)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(release, filter="data")
        self.root, self.home = self.site.root, folder / "home"
        for name in ("lessons", "docs"):
            shutil.copytree(release / name, self.root / name, dirs_exist_ok=True)
        shutil.copy(release / "mkdocs.yml", self.root)
        shutil.copytree(REPOSITORY / ".cache/pyodide", self.root / ".cache/pyodide")
        self.home.mkdir()
        self.variables = {"HOME": str(self.home)}
        if is_old:
            _install(release, folder / "installed")
            self.variables["PYTHONPATH"] = str(folder / "installed")

    def build(self, **variables):
        """The first one finds the home folder empty."""
        seconds = timed([BIN / "mkdocs", "build"], self.root, self.variables | variables)
        assert len(list(self.root.glob("site/ko/lesson-notebooks/*/index.html"))) == 15
        return seconds

    def cold_build_without_fork(self):
        shutil.rmtree(self.root / ".cache/chilpan")
        return self.build(CHILPAN_NO_FORK="1")

    def first_lesson_served(self):
        """Seconds from the command, with no stored run, until lesson 1 has all its results."""
        stored = self.root / ".cache/chilpan"
        aside = stored.rename(self.root.with_name("stored"))
        started, server = time.perf_counter(), Serving(self.root, self.variables, ())
        try:
            server.wait_for(lambda: "Serving on" in server.log)
            while not _is_whole(server.get(FIRST_LESSON)):
                time.sleep(0.1)
            return time.perf_counter() - started
        finally:
            server.stop()
            shutil.rmtree(stored)
            aside.rename(stored)

    def served_edits(self):
        """Seconds from the save: the median for prose, and by lesson for its first axis label."""
        with serving(self.root, self.variables) as server:
            server.get("breast-cancer/")
            prose = []
            for count in range(1, 8):
                wait_until_idle(server)
                old, new = (f"A network{' now' * n} looks" for n in (count - 1, count))
                self.site.edit("docs/en/breast-cancer.md", old, new)
                prose.append(seconds_until(server, new, "breast-cancer/"))
            return statistics.median(prose), dict(self._labels_edited(server))

    def _labels_edited(self, server):
        pages = (path for path in self.root.glob("docs/en/*.md") if "<quiz>" in path.read_text())
        for name in sorted(path.stem for path in pages):
            module, html = f"lessons/{name.replace('-', '_')}.py", server.get(f"{name}/")
            calls = _AXIS_LABEL.finditer((self.root / module).read_text())
            call = next(each for each in calls if f">{each[1]}" in html)
            wait_until_idle(server)  # an author reads the page first
            self.site.edit(module, call[0], call[0].replace('"', f'"{name}: '))
            yield name, seconds_until(server, f"{name}: {call[1]}", f"{name}/")


def _is_whole(html):
    return LAST_RESULT in html and ">Running<" not in html


def _install(release, folder):
    """As pip would, so that MkDocs finds the release's plugin before today's."""
    shutil.copytree(release / "chilpan", folder / "chilpan")
    compileall.compile_dir(folder, quiet=2, rx=re.compile("starter"))
    (info := folder / "chilpan-0.1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: chilpan\nVersion: 0.1.0\n")
    (info / "entry_points.txt").write_text(
        "[mkdocs.plugins]\nchilpan = chilpan.site.plugin:ChilpanPlugin\n"
    )
