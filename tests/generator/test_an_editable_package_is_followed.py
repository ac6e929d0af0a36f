"""The author's own package, installed with `pip install -e`, counts as the lessons' code."""

import importlib.util
import site as installed
import subprocess
import sys
import sysconfig

import pytest

from tests.sites import ENVIRONMENT, WINDOWS, Ran

PROJECT = """
[build-system]
requires = ["setuptools"]
build-backend = "setuptools.build_meta"

[project]
name = "engine"
version = "1.0"
"""
LESSON = """
import functools
import engine

@functools.cache
def trained():
    return 10 * engine.rate()
"""


@pytest.mark.skipif(
    not all(map(importlib.util.find_spec, ["uv", "setuptools"])), reason="it needs the dev extra"
)
@pytest.mark.parametrize(
    "project, folder",
    # For src/ setuptools adds a folder to the path; otherwise it installs an import hook.
    [("../library", "src/engine"), ("../library", "engine"), (".", "src/engine")],
)
def test_an_edit_reaches_the_page_and_no_edit_runs_nothing(site, tmp_path, project, folder):
    def run(*command):
        options = {"cwd": site.root, "env": ENVIRONMENT, "encoding": "utf-8"}
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
        assert done.returncode == 0, done.stdout
        return Ran(done.returncode, done.stdout)

    def build():
        return run(python, "-P", "-m", "mkdocs", "build", "--strict").count

    scratch = tmp_path / "environment"
    python = scratch / ("Scripts/python.exe" if WINDOWS else "bin/python")
    run(sys.executable, "-m", "venv", "--without-pip", scratch)
    packages = sysconfig.get_path("purelib", "venv", {"base": str(scratch)})
    ours = [f"import site; site.addsitedir({path!a})\n" for path in installed.getsitepackages()]
    site.write(f"{packages}/ours.pth", "".join(ours))

    code = f"{project}/{folder}/__init__.py"
    site.write(f"{project}/pyproject.toml", PROJECT)
    site.write(code, "def rate(): return 2")
    options = "--offline", "--no-cache", "--no-build-isolation", "--python", python
    run(sys.executable, "-m", "uv", "pip", "install", *options, "-e", project)

    site.lesson(LESSON, "Rate `{value} engine.rate()`, trained `{value} trained()`.")
    assert build() > 0 and "Rate 2, trained 20." in site.text()
    assert build() == 0
    site.edit(code, "2", "3")
    assert build() > 0 and "Rate 3, trained 30." in site.text()
    assert build() == 0
