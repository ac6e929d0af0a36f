"""Tiny real sites, built and served by the real commands."""

import contextlib
import ctypes
import http.server
import io
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import textwrap
import threading
import time
import urllib.parse
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import yaml
from bs4 import BeautifulSoup

from tests.preloaded import MAX_SECONDS, Python

REPOSITORY = Path(__file__).parent.parent
EXTENSIONS = [
    *("admonition", "attr_list", "pymdownx.arithmatex", "pymdownx.blocks.caption"),
    *("pymdownx.superfences", {"pymdownx.tabbed": {"alternate_style": True}}),
]
PATIENCE_SECONDS = int(os.environ.get("PATIENCE_SECONDS", 120))  # for a server; less, to debug
WINDOWS = sys.platform == "win32"
# Logs are read as UTF-8. Unlike PYTHONUTF8, this leaves `open` with the system's own encoding.
ENVIRONMENT = {**os.environ, "NO_MKDOCS_2_WARNING": "1", "PYTHONIOENCODING": "utf-8"}
# The idle threads of numerical libraries would take the cores from other tests.
NO_SPINNING = {"OMP_WAIT_POLICY": "PASSIVE", "OPENBLAS_THREAD_TIMEOUT": "4"}
# Windows sends Ctrl-C to a whole console, and only from a process that is attached to it.
PRESS_CTRL_C = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
if kernel.AttachConsole(int(sys.argv[1])):
    kernel.SetConsoleCtrlHandler(None, True)
    kernel.GenerateConsoleCtrlEvent(0, 0)
"""


@dataclass
class Ran:
    status: int
    log: str

    @property
    def count(self):
        return int(re.search(r"chilpan: ran (\d+), kept \d+, in [\d.]+ s", self.log)[1])


class Site:
    first_cache = None  # a folder that generator/conftest.py fills
    python = Python()  # for `mkdocs` and `chilpan`; generator/conftest.py puts a quicker one here
    _served = False

    def __init__(self, root, languages=(), plugins=(), options=(), **config):
        self.root = Path(root)
        ours = {"languages": list(languages), **dict(options)}
        settings = {
            "site_name": "Test",
            "theme": {"name": "material", "font": False},
            "plugins": ["search", {"chilpan": ours}, *plugins],
            "markdown_extensions": EXTENSIONS,
        }
        self.write("mkdocs.yml", yaml.dump(settings | config, allow_unicode=True))
        self.write("lessons/__init__.py", "")
        if self.first_cache:
            cache = self.root / ".cache"
            # Wine lacks the call behind the default way of copying.
            shutil.copytree(self.first_cache, cache, copy_function=shutil.copy, dirs_exist_ok=True)
        for folder in languages or [""]:
            (self.root / "docs" / folder).mkdir(parents=True, exist_ok=True)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8", newline="\n")

    def edit(self, name, old, new):
        """Keeps the modification time, as the quickest of edits does."""
        path = self.root / name
        before, text = path.stat(), path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8", newline="\n")
        if not (WINDOWS and self._served):  # a watcher there has only size and this time to go by
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def page(self, name, body, lesson="lesson"):
        """The body starts on line 4."""
        body = textwrap.dedent(body).lstrip("\n")
        self.write(f"docs/{name}.md", f"---\nlesson: lessons.{lesson}\n---\n{body}\n")

    def lesson(self, code, body, name="index"):
        module = "lesson" if name == "index" else name
        self.write(f"lessons/{module}.py", code)
        self.page(name, body, module)
        return self

    def run(self, program, *arguments, **variables):
        if program in ("chilpan", "mkdocs"):
            arguments = ["-m", program, *arguments]
            return Ran(*self.python.run(arguments, self.root, ENVIRONMENT | variables))
        done = subprocess.run(
            [*command(program), *arguments],
            cwd=self.root,
            env=ENVIRONMENT | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=MAX_SECONDS,
        )
        return Ran(done.returncode, done.stdout)

    def build(self, *arguments, **variables):
        ran = self.run("mkdocs", "build", "--strict", *arguments, **variables)
        assert ran.status == 0, ran.log
        return ran

    def fail(self, *arguments):
        ran = self.run("mkdocs", "build", *arguments)
        assert ran.status != 0, ran.log
        assert "Traceback" not in ran.log, ran.log
        return ran.log

    def soup(self, url=""):
        return parse((self.root / "site" / url / "index.html").read_text(encoding="utf-8"))

    def article(self, url=""):
        return self.soup(url).article

    def text(self, url=""):
        return self.article(url).get_text()

    def files(self):
        site = self.root / "site"
        found = (path for path in site.rglob("*") if path.is_file() and "sitemap" not in path.name)
        return {path.relative_to(site).as_posix(): path.read_bytes() for path in found}

    @contextlib.contextmanager
    def serving(self, until="chilpan: ran ", **variables):
        self._served = True
        try:
            with serving(self.root, variables, until) as server:
                yield server
        finally:
            self._served = False


def command(program):
    """With -P the working folder stays off the path, as it does for the program's own script."""
    return [sys.executable] if program == "python" else [sys.executable, "-P", "-m", program]


@contextlib.contextmanager
def serving(root, variables=(), until="chilpan: ran ", arguments=()):
    """By default it waits until every page has run."""
    server = Serving(root, variables, arguments)
    try:
        server.wait_for(lambda: "Serving on" in server.log and until in server.log)
        yield server
    finally:
        server.stop()


class Serving:
    def __init__(self, root, variables, arguments):
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            address = f"127.0.0.1:{free.getsockname()[1]}"
        self.url, self._log = f"http://{address}/", root / "serve.log"
        with self._log.open("wb") as log:
            arguments = ["-m", "mkdocs", "serve", "-a", address, *arguments]
            environment = ENVIRONMENT | dict(variables)
            self.process = Site.python.start(arguments, root, environment, log, **_open_to_ctrl_c())

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    @property
    def builds(self):
        """How often every page has come up to date."""
        return self.log.count("chilpan: ran ")

    def get(self, path=""):
        with urllib.request.urlopen(self.url + path, timeout=120) as reply:
            return reply.read().decode()

    def wait_for(self, condition, pause=0.02):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert self.process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(pause)

    def shows(self, text, path=""):
        self.wait_for(lambda: text in self.get(path))

    def status(self, path=""):
        """What the server lays over a page: a failure, and "Running" or "Preview"."""
        return " ".join(parse(self.get(path)).select_one(".chilpan-status").stripped_strings)

    def stop(self):
        if WINDOWS:
            subprocess.run([sys.executable, "-c", PRESS_CTRL_C, str(self.process.pid)], check=True)
        else:
            self.process.send_signal(signal.SIGINT)
        try:
            self.process.wait(30)
        finally:
            self.process.kill()


def _open_to_ctrl_c():
    """A test runner in the background ignores Ctrl-C, and its children would too."""
    if WINDOWS:
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
        return {"creationflags": subprocess.CREATE_NO_WINDOW}  # a console of its own
    return {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.default_int_handler)}


def parse(html):
    return BeautifulSoup(html, "html.parser")


@contextlib.contextmanager
def hosted(folder, base="/", instead=(), may_be_kept=False):
    """A built site below `base` on a local address, served by the rules of GitHub Pages.

    `instead` has other bytes for some of its files. Tests build sites again, so by default a
    browser keeps nothing.
    """

    def find(path):
        """Case counts, whatever the file system thinks."""
        found = Path(folder)
        for name in filter(None, path.split("/")):
            if not found.is_dir() or name not in os.listdir(found):
                return None
            found /= name
        return found if found.is_file() else None

    class Pages(http.server.SimpleHTTPRequestHandler):
        def send_head(self):
            url = urllib.parse.urlsplit(self.path)
            path, status = urllib.parse.unquote(url.path), 200
            is_ours, name = f"{path}/".startswith(base), path[len(base) :]
            names = [f"{name}index.html"] if path.endswith("/") else [name, f"{name}.html"]
            file = next(filter(None, map(find, names)), None) if is_ours else None
            if not file and is_ours and find(f"{name}/index.html"):
                status = 301
            elif not file:
                status, file = 404, find("404.html") if is_ours else None
            body = instead[file] if file in instead else file.read_bytes() if file else b""
            self.send_response(status)
            if may_be_kept:
                self.send_header("Cache-Control", "max-age=600")
            if status == 301:
                self.send_header("Location", url._replace(path=f"{url.path}/").geturl())
            self.send_header("Content-Type", self.guess_type(file or "empty.html"))
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return io.BytesIO(body)

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Pages) as server:
        # `shutdown` waits for the server's next poll, which by default is half a second away.
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{base}"
        finally:
            server.shutdown()
