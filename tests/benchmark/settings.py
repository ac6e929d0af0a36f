"""Each tool's settings: its caches on, and all the cores where it can use them."""

import shutil
import subprocess
import sys

import yaml

from chilpan.run.pool import cores
from tests.benchmark.tool import SPHINX

MYST_NB = [*SPHINX, "-j", str(cores()), "docs", "site"]
QUARTO = ("quarto", "render")
NO_QUARTO = """\
The benchmark needs a working `quarto` on the PATH. Install it from
https://quarto.org/docs/get-started/, or from conda-forge:
    micromamba create -n quarto -c conda-forge quarto && micromamba activate quarto"""


def require_quarto():
    """conda-forge's Quarto is found, but fails, until its environment is activated."""
    command = ["quarto", "--version"]
    if not shutil.which("quarto") or subprocess.run(command, capture_output=True).returncode:
        sys.exit(NO_QUARTO)


def material(*plugins):
    config = {
        "site_name": "Course",
        "theme": {"name": "material", "font": False},
        "plugins": ["search", *plugins],
        "markdown_extensions": ["pymdownx.superfences"],
    }
    return {"mkdocs.yml": yaml.dump(config)}


def myst_nb(root):
    """For pages in docs/course/."""
    conf = f"""
import os
from jupyter_cache import get_cache
os.environ["PYTHONPATH"] = {str(root)!r}
extensions = ["myst_nb"]
nb_execution_mode = "cache"
nb_execution_timeout = 300
nb_execution_cache_path = {str(root / ".jupyter_cache")!r}
get_cache(nb_execution_cache_path).db  # or parallel readers race to create it
"""
    index = "# Course\n\n```{toctree}\n:glob:\ncourse/*\n```\n"
    return {"docs/conf.py": conf, "docs/index.md": index}


def sphinx_gallery():
    """For scripts in examples/. Workers only slow a rebuild, which runs one script at most."""
    conf = f"""
import os
extensions = ["sphinx_gallery.gen_gallery"]
sphinx_gallery_conf = dict(
    examples_dirs="../examples",
    gallery_dirs="gallery",
    parallel=False if os.path.exists("gallery") else {cores()},
)
"""
    return {
        "docs/conf.py": conf,
        "docs/index.rst": "Course\n======\n\n.. toctree::\n\n   gallery/index\n",
        "examples/GALLERY_HEADER.rst": "Lessons\n=======\n",
    }


def quarto():
    """The daemon keeps a page's kernel, with its imports, from one edit to the next."""
    config = {
        "project": {"type": "website"},
        "execute": {"enabled": True, "cache": True, "freeze": "auto", "daemon": 300},
    }
    return {"_quarto.yml": yaml.dump(config), "index.qmd": "# Course\n"}
