"""The hidden folder that a site is built in, so that a failed build leaves the last site whole."""

import contextlib
import logging
import os
import shutil
from pathlib import Path

import mkdocs
from filelock import FileLock
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.utils import CountHandler

from chilpan.model import digest

# ProperDocs answers imports of `mkdocs` with its own modules, and logs under its own name.
_log = logging.getLogger(mkdocs.__name__)


class Staging:
    """Points `site_dir` at the hidden folder until it is closed.

    The folder lies inside the site folder, which may be a mount point, a link or a Git checkout.
    """

    def __init__(self, config: MkDocsConfig, locks: Path) -> None:
        self._config, self._site = config, Path(config.site_dir)
        self._folder = self._site / ".chilpan-staging"
        self._new, self._old = self._folder / "new", self._folder / "old"
        self._lock = FileLock(locks / f"site-{digest(str(self._site))[:16]}.lock")
        self._lock.acquire()  # two builds of one site take turns
        self._is_first = not self._site.exists()
        self._clear()  # what a killed build left
        config.site_dir = str(self._new)

    def publish(self) -> None:
        """Put the new site in the old one's place, unless `--strict` is about to refuse it."""
        if any(isinstance(each, CountHandler) and each.get_counts() for each in _log.handlers):
            return
        try:
            self._swap()
        except OSError as error:
            raise PluginError(f"chilpan: the site is left as it was: {error}") from None

    def close(self) -> None:
        """Remove the hidden folder, and give `site_dir` back for gh-deploy and mike to read."""
        self._config.site_dir = str(self._site)
        try:
            self._clear()
            if self._is_first:
                with contextlib.suppress(OSError):  # it goes only if it is empty
                    self._site.rmdir()
        finally:
            self._lock.release()

    def _swap(self) -> None:
        """As in MkDocs, hidden files such as .git stay, unless the build wrote the same file."""
        self._old.mkdir(parents=True)
        new, present = set(os.listdir(self._new)), set(os.listdir(self._site))
        for name in new & present:
            if name[0] == "." and (self._site / name).is_dir():
                shutil.copytree(
                    self._site / name, self._new / name, copy_function=_add, dirs_exist_ok=True
                )
        try:
            for name in sorted(name for name in present if name[0] != "." or name in new):
                os.rename(self._site / name, self._old / name)
            for name in sorted(new):
                os.rename(self._new / name, self._site / name)
            os.rename(self._old, self._folder / "replaced")  # from here on, the new site counts
        finally:
            for name in new - present if self._old.exists() else ():
                self._take_back(name)

    def _clear(self) -> None:
        """Undo a swap that did not finish, and remove the hidden folder."""
        for name in os.listdir(self._old) if self._old.exists() else ():
            self._take_back(name)
            os.rename(self._old / name, self._site / name)
        if self._folder.exists():
            shutil.rmtree(self._folder)

    def _take_back(self, name: str) -> None:
        if os.path.lexists(self._site / name) and not os.path.lexists(self._new / name):
            os.rename(self._site / name, self._new / name)


def _add(source: str, target: str) -> None:
    if not os.path.exists(target):
        shutil.copy2(source, target)
