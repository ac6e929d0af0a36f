"""The links from a page to itself in the other languages: the switch, and `hreflang`."""

import re
from collections.abc import Sequence
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File
from mkdocs.utils import get_relative_url

from chilpan.model import WEB
from chilpan.plugin.languages import Languages

_MARK = "/chilpan-switch/"
_ROOT = "/chilpan-root/"
_SCRIPT = (WEB / "alternates.js").read_text(encoding="utf-8")


class Switch:
    """Pages are written as if they had one address in every language, and corrected at the end.

    A plugin may take an address from a translated title, which only that language's build knows.
    """

    def __init__(self, languages: Languages) -> None:
        self.languages = languages
        self._written: dict[str, dict[str, File]] = {code: {} for code in languages.codes}

    def configure(self, config: MkDocsConfig) -> None:
        """MkDocs cannot link above a site's root, so the theme gets marks for `fill` to replace."""
        if len(codes := self.languages.codes) > 1:
            config.extra["alternate"] = [
                {"name": _own_name(code), "lang": code, "link": _MARK + code} for code in codes
            ]
            # Material keeps the reader's choices, such as the dark theme, under this address.
            config.extra.setdefault("scope", _ROOT)

    def link(self, code: str, url: str, other: str, other_url: str | None = None) -> str:
        """The relative link to the same address, or to `other_url`, in another language."""
        prefix = self.languages.prefix
        target = prefix(other) + (url if other_url is None else other_url)
        link = get_relative_url(target, prefix(code) + url)
        return f"{link}/" if link.endswith(".") else link

    def note_written(self, code: str, file: File) -> None:
        self._written[code][file.src_uri] = file

    def fill(self, output: str, code: str, file: File | None, having: Sequence[str]) -> str:
        """Point the switch at this page in each language, and search engines at those `having` it.

        A page with no `file`, such as the 404 page, is shown at any address.
        """
        if len(self.languages.codes) == 1:
            return output
        url = file.url if file else ""

        def target(found: re.Match[str]) -> str:
            return self.link(code, url, found[1]) if file else self.languages.home(found[1])

        first = self.languages.codes[0]
        root = self.link(code, url, first, "") if file else self.languages.home(first)
        output = output.replace(_ROOT, root)
        links = "".join(_alternate(each, self._address(code, url, each, url)) for each in having)
        output = re.sub(rf'<link rel="alternate" href="{_MARK}[^>]*>', "", output)
        output = re.sub(rf"{_MARK}([\w-]+)", target, output)
        return output.replace("</head>", f"{links}<script>{_SCRIPT}</script></head>", 1)

    def correct(self) -> None:
        """Once all languages are built, mend the pages that another has elsewhere, or lacks."""
        for code, files in self._written.items():
            for name, file in files.items():
                for other, theirs in self._written.items():
                    if name not in theirs or theirs[name].url != file.url:
                        self._redirect(code, file, other, theirs.get(name))

    def _redirect(self, code: str, file: File, other: str, real: File | None) -> None:
        path, url = Path(file.abs_dest_path), file.url
        if not path.is_file():  # another plugin has withdrawn it
            return
        page, home = path.read_bytes().decode(), "" if file.use_directory_urls else "index.html"
        if real is None:
            page = page.replace(_alternate(other, self._address(code, url, other, url)), "")
        for link in (self._address, self.link):
            wrong = link(code, url, other, url)
            right = link(code, url, other, real.url if real else home)
            # A whole value: of an attribute, quoted or not, or of JSON within one.
            page = re.sub(rf"""(?<=["'=;]){re.escape(wrong)}(?=["'&\s>])""", right, page)
        path.write_bytes(page.encode())

    def _address(self, code: str, url: str, other: str, other_url: str) -> str:
        """As `link`, but in full if the site has an address."""
        if root := self.languages.url(other):
            return root + other_url.removeprefix("./")
        return self.link(code, url, other, other_url)


def _alternate(code: str, address: str) -> str:
    return f'<link rel="alternate" hreflang="{code}" href="{address}">'


def _own_name(code: str) -> str:
    from babel import Locale, UnknownLocaleError  # only a site with a switch needs it

    try:
        name = Locale.parse(code, sep="-").display_name or code
    except (ValueError, UnknownLocaleError):
        return code
    return name[0].upper() + name[1:]
