"""The root address of a site whose notebooks include no index: it leads to the first page."""

from html import escape

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation

from chilpan.model import WEB


def lead_to_first_page(nav: Navigation, files: Files, config: MkDocsConfig) -> None:
    if nav.pages and not any(file.dest_uri.lower() == "index.html" for file in files):
        page = (WEB / "home.html").read_text(encoding="utf-8")
        url, title, language = nav.pages[0].url, config.site_name, config.theme.get("language")
        page = page.format(url=escape(url), title=escape(title), language=language or "en")
        files.append(File.generated(config, "index.html", content=page))
