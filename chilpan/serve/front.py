"""Answers every request at once, from the newest site that is whole, and tells each page its news.

What only the author should see, such as "Running" or a failure, is added as a page is sent.
"""

import json
import posixpath
import queue
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs

from chilpan.model import WEB, checksum_of
from chilpan.render.templates import templates
from chilpan.serve.lessons import Status

NEWS_ADDRESS = "/livereload/chilpan"  # beside MkDocs's own, which it replaces
_NEWS_SECONDS = 1  # the longest that a request for news waits, so that the seconds tick
_SCRIPT, _STYLE = ((WEB / f"serve/status.{end}").read_text("utf-8") for end in ("js", "css"))


class Front:
    """A page is known by its file within the site, such as ko/iris/index.html."""

    def __init__(self, server: Any) -> None:
        self._server = server
        self.writing = threading.Condition()  # held while a file is written or read
        self.opened = queue.SimpleQueue[str]()
        self.statuses: dict[str, Status] = {}
        self.failure = ""
        server._inject_js_into_html = lambda content, epoch: content
        server.error_handler = lambda code: self._read(f"{code}.html") or None
        server.set_app(self._answer)

    def show(self, folder: Path) -> None:
        with self.writing:
            self._server.root = str(folder)

    def tell_browsers(self) -> None:
        with self.writing:
            self.writing.notify_all()

    def _answer(self, environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        if environ["PATH_INFO"] == NEWS_ADDRESS:
            query = {name: values[0] for name, values in parse_qs(environ["QUERY_STRING"]).items()}
            start_response("200 OK", [("Content-Type", "application/json")])
            return [json.dumps(self._wait_for_news(query)).encode()]
        file = self._file_at(environ["PATH_INFO"].encode("latin-1").decode(errors="ignore"))
        reply: list[Any] = []
        with self.writing:
            chunks = self._server.serve_request(environ, lambda *given: reply.extend(given))
            body, headers = b"".join(chunks), dict(reply[1])
            getattr(chunks, "close", tuple)()
            if headers.get("Content-Type") == "text/html":
                self.opened.put(file)
                before, end, after = body.rpartition(b"</body>")
                ours = templates().status(NEWS_ADDRESS, self._news(file), _STYLE, _SCRIPT).encode()
                body = before + ours + end + after if end else body + ours
        start_response(reply[0], [*(headers | {"Content-Length": str(len(body))}).items()])
        return [body]

    def _wait_for_news(self, query: dict[str, str]) -> dict[str, str]:
        file = self._file_at(query.get("path", ""))
        if "opened" in query:
            self.opened.put(file)
        with self.writing:
            if checksum_of(str(self._news(file))) == query.get("seen"):
                self.writing.wait(_NEWS_SECONDS)
            return (news := self._news(file)) | {"seen": checksum_of(str(news))}

    def _news(self, file: str) -> dict[str, str]:
        """A browser reloads when the version changes."""
        version = checksum_of(self._server.root + self._read(file).decode("latin-1"))
        return {"version": version, "failure": self.failure, **_in_words(self.statuses.get(file))}

    def _file_at(self, path: str) -> str:
        within = path.removeprefix(self._server.mount_path) + "index.html" * path.endswith("/")
        return posixpath.normpath(f"/{within}").lstrip("/")

    def _read(self, file: str) -> bytes:
        try:
            return Path(self._server.root, file).read_bytes()
        except (OSError, ValueError):
            return b""


def _in_words(status: Status | None) -> dict[str, str]:
    if status is None:
        return {"state": "", "detail": ""}
    seconds = f" · {time.monotonic() - status.started:.0f} s" if status.started else ""
    doing = status.doing if len(status.doing) < 80 else f"{status.doing[:79]}…"
    if status.is_preview:
        return {"state": "Preview", "detail": f"The real run: {doing}{seconds}"}
    return {"state": "Running", "detail": doing + seconds}
