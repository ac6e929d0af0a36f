"""Where a page's links lead on the published site."""

import posixpath
from dataclasses import dataclass
from urllib.parse import unquote, urljoin, urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.utils import get_relative_url


def root_from(url: str) -> str:
    """The relative link from this address to the site's root, with a slash at its end."""
    return get_relative_url(".", url).rstrip("/") + "/"


@dataclass(frozen=True)
class Addresses:
    """The full addresses of one language's files, for notebooks, which are read away from the site.

    Two of these are equal only if every link leads to the same place.
    """

    site_url: str
    urls: dict[str, str]  # by source path
    slash_means_docs: bool

    @classmethod
    def of(cls, files: Files, config: MkDocsConfig) -> "Addresses":
        absolute_links = config.validation.links.absolute_links
        return cls(
            f"{config.site_url.rstrip('/')}/" if config.site_url else "",
            {file.src_uri: file.url for file in files},
            getattr(absolute_links, "name", "") == "RELATIVE_TO_DOCS",
        )

    def __call__(self, page: str, target: str, is_html: bool) -> str | None:
        """The full address of a link on this page, or None if the site has no address.

        MkDocs takes a Markdown link for a source path. It leaves HTML, and a link that names no
        file, to the browser, which starts from the page's address.
        """
        link = urlsplit(target)
        if link.scheme or link.netloc:
            return target
        if not self.site_url:
            return None
        path = posixpath.join(posixpath.dirname(page), unquote(link.path))
        url = self.urls.get(posixpath.normpath(path.lstrip("/")))
        if url and not is_html and (self.slash_means_docs or not target.startswith("/")):
            return urljoin(self.site_url, link._replace(path=url).geturl())
        return urljoin(urljoin(self.site_url, self.urls.get(page, "")), target)
