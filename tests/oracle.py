"""What plain Python gives for a page, and what the built page shows, in the same form.

A page is a list of directives such as "{value} x:.2f", and a result is a string: what was printed,
then the value, then "[figure]" for each figure. A slider's frames are joined by " | ".
"""

import functools
import json
import os
import re
import shutil
import tempfile
import textwrap
from dataclasses import dataclass
from pathlib import Path

from tests.preloaded import Python
from tests.sites import NO_SPINNING, parse

# It shares no code with Chilpan. After each result it writes a record between two NULs.
SCRIPT = r"""
import ast, importlib, json, os, random, sys, traceback
import numpy

lesson, directives = json.loads(sys.argv[1])
sys.argv = [os.path.abspath(f"lessons/{lesson}.py")]
sys.path.insert(0, os.getcwd())

def record(index, text=None, is_seen=True):
    pyplot = sys.modules.get("matplotlib.pyplot")
    figures = len(pyplot.get_fignums()) if pyplot else 0
    if pyplot:
        pyplot.close("all")
    os.write(1, b"\0" + json.dumps([index, text, figures, is_seen]).encode() + b"\0")

def last_value(code):
    tree = ast.parse(code)
    is_shown = isinstance(tree.body[-1], ast.Expr) and not code.endswith(";")
    last = ast.unparse(tree.body.pop()) if is_shown else "None"
    exec(compile(tree, "<page>", "exec"), names)
    return eval(last, names)

def shown(value):
    artist = value[0] if isinstance(value, list) and value else value
    if type(artist).__module__.startswith("matplotlib."):  # it stands for its figure
        sys.modules["matplotlib.pyplot"].gcf()  # so one is open, and is counted
        return None
    if isinstance(value, int | float | str | None):  # which spares most pages a slow import
        return None if value is None else repr(value)
    return importlib.import_module("IPython.lib.pretty").pretty(value)

random.seed(0)
numpy.random.seed(0)
names = vars(importlib.import_module(f"lessons.{lesson}"))
record(None, is_seen=False)
for index, directive in enumerate(directives):
    verb, code = directive.split(" ", 1)
    if verb in ("{show}", "{output}"):
        record(index, shown(last_value(code)))
    elif verb == "{value}":
        record(index, eval("f'''{ " + code + "}'''", names), is_seen=False)
    elif verb == "{check}":
        assert eval(code, names), directive
        record(index, is_seen=False)
    elif verb == "{slider}":
        for frame in eval(f"({code})", names):
            record(index, shown(frame))
    elif verb == "{raises}":
        try:
            exec(code, names)
        except Exception as error:
            record(index, "".join(traceback.format_exception_only(error)).strip())
        else:
            raise AssertionError(directive)
    else:
        assert verb in ("{source}", "{exercise}"), directive
"""
IMPORTS = """\
import contextlib, dataclasses, decimal, io, itertools, os, random, sys, time
from functools import cache, lru_cache
from pathlib import Path
import numpy as np
"""


@functools.cache
def _python(**variables):
    """One that has taken the script's first step, and the environment for it."""
    environment = {**os.environ, "MPLBACKEND": "agg", **NO_SPINNING, **variables}
    return Python("import numpy.random", environment, options=["-Pu", "-X", "utf8"]), environment


def in_python(site, lesson, directives, **variables):
    """Runs in a copy of the project, so ask before a build writes files into it."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "project")
        built = shutil.ignore_patterns(".cache", "__pycache__", "docs", "site")
        # Wine lacks the call behind the default way of copying.
        shutil.copytree(site.root, copy, symlinks=True, ignore=built, copy_function=shutil.copy)
        python, environment = _python(**variables)
        arguments = ["-c", SCRIPT, json.dumps([lesson, directives])]
        status, log = python.run(arguments, copy, environment)
    assert status == 0, f"{lesson}: {log}"
    frames = [[] for _ in directives]
    for printed, record in re.findall("([^\0]*)\0([^\0]*)\0", log):
        index, text, figures, is_seen = json.loads(record)
        if index is not None:
            frames[index].append(_result([printed * is_seen, text or ""], figures * is_seen))
    return [" | ".join(each) for each in frames]


def markdown(directives):
    """Rules stand between the directives, so that `on_page` can tell their results apart."""
    return "".join(f"***\n\n`{directive}`\n\n" for directive in directives) + "***"


def on_page(site, url):
    parts = re.split("<hr/>", str(site.article(url)))[1:-1]
    return [_read(parse(part), site.root / "site" / url) for part in parts]


def _read(part, folder):
    if control := part.select_one("[data-frames]"):
        paths = (Path(os.path.normpath(folder / url)) for url in json.loads(control["data-frames"]))
        return " | ".join(_block(parse(path.read_text(encoding="utf-8"))) for path in paths)
    return _block(part) if part.select("div.chilpan") else part.get_text().strip()


def _block(block):
    texts = [text.get_text() for text in block.select(".chilpan-text")]
    return _result(texts, len(block.select(".chilpan-figure")))


def _result(texts, figures):
    return "\n".join([*filter(None, (text.rstrip() for text in texts)), *["[figure]"] * figures])


@dataclass
class Case:
    r"""A lesson and its pages, written as one text.

    A line that starts with a verb is a directive, and its result follows " => ", with \n for a line
    break. "---" starts another page. Any other line is the lesson's, which also gets IMPORTS.
    A line that starts with "- " is there only before the edit, and one with "+ " only after it.
    """

    name: str
    text: str
    is_edited: bool = False

    def __post_init__(self):
        self.code, self.pages, self.right = IMPORTS, {}, {}
        here, absent = ("+ ", "- ") if self.is_edited else ("- ", "+ ")
        url = self.name
        for line in textwrap.dedent(self.text).splitlines():
            if line.startswith(absent):
                continue
            line = line.removeprefix(here)
            if line == "---":
                url = f"{self.name}-{len(self.pages) + 1}"
            elif re.match(r"\{[a-z]+\} ", line):
                directive, _, result = line.partition(" => ")
                self.pages.setdefault(url, []).append(directive)
                self.right.setdefault(url, []).append(result.replace(r"\n", "\n"))
            else:
                self.code += f"{line}\n"

    def write(self, site):
        site.write(f"lessons/{self.name}.py", self.code)
        for url, directives in self.pages.items():
            site.page(url, markdown(directives), self.name)

    def in_python(self, site, **variables):
        pages = self.pages.items()
        return {url: in_python(site, self.name, each, **variables) for url, each in pages}

    def on_pages(self, site):
        return {url: on_page(site, url) for url in self.pages}


def installed(site, **modules):
    """Puts libraries outside the project, and gives the environment that finds them."""
    for name, code in modules.items():
        site.write(f"../site-packages/{name}.py", code)
    folders = [str(site.root.parent / "site-packages"), os.environ.get("PYTHONPATH")]
    return {"PYTHONPATH": os.pathsep.join(filter(None, folders))}
