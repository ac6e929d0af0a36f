"""One language's build: puts the results into MkDocs's files and pages."""

import logging
import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from mkdocs.utils import write_file

from chilpan.build import offers
from chilpan.build.course import Site
from chilpan.build.reuse import keep_compiled_templates
from chilpan.model import WEB, AuthorError, digest
from chilpan.notebook.view import SITE_ROOT
from chilpan.plugin import missing, notices, own_notebooks, search
from chilpan.plugin.addresses import Addresses, root_from
from chilpan.plugin.exercises import Exercises
from chilpan.plugin.extensions import configure_extensions, stable_repr
from chilpan.plugin.languages import translate_config
from chilpan.plugin.stored_pages import StoredPages, is_predictable
from chilpan.plugin.switch import Switch
from chilpan.read.extension import Directives
from chilpan.read.page import Page as ReadPage
from chilpan.read.page import includes_files
from chilpan.render.html import PageContent
from chilpan.render.outputs import SHARED_FOLDER
from chilpan.render.sharing import refuse_unshared
from chilpan.render.templates import templates
from chilpan.run.fill import FilledPage
from chilpan.store.inputs import Probe
from chilpan.translate import words
from chilpan.translate.edition import NotedLabels

log = logging.getLogger("mkdocs.plugins.chilpan")
ASSETS = WEB / "assets"
_SCRIPTS = ("outputs.js", "sliders.js", "switch.js", "access.js")  # outputs.js loads charts.js
_UNSEEN = re.compile(r"<!--.*?-->|<script.*?</script>", re.DOTALL)


class Writer:
    """The methods follow the order of MkDocs's events. Those for a retouch come last."""

    # Known once the files are.
    exercises: Exercises
    address: Addresses
    offers: dict[str, offers.Offer]
    surroundings: str
    nav: Navigation
    files: Files
    # Known once the pages' bodies are.
    env: jinja2.Environment
    index: Any  # the search plugin's, if there is one

    def __init__(
        self, site: Site, code: str, config: MkDocsConfig, switch: Switch, is_served: bool
    ) -> None:
        self.site, self.config, self.is_served = site, config, is_served
        self.stored = StoredPages(site.reuse)
        self.edition, self.switch = site.editions[code], switch
        self.is_offline = site.layout.is_offline
        self.site_labels = NotedLabels(self.edition)  # of the navigation and the like
        self.page_labels: dict[str, NotedLabels] = {}
        self.contents: dict[str, PageContent] = {}
        self.unrendered: dict[str, dict[str, object]] = {}  # the attributes of each MkDocs page
        self.current: PageContent | None = None  # of the page that Markdown is reading
        extensions = configure_extensions(config, site.languages)  # each language has a config
        self.may_reuse = extensions.is_pure and is_predictable(config)
        config.markdown_extensions.append(Directives(lambda: self.current))  # type: ignore[arg-type]
        config.extra_css[:0] = [
            f"assets/chilpan/{css.name}" for css in sorted(ASSETS.glob("*.css"))
        ]
        config.extra_javascript[:0] = [f"assets/chilpan/{name}" for name in _SCRIPTS]
        site.languages.configure(code, config)
        switch.configure(config)
        translate_config(config, self.site_labels)
        toc = config.mdx_configs.setdefault("toc", {})
        toc["permalink_title"] = self.site_labels(toc.get("permalink_title", words.PERMALINK))
        search.configure(config)
        keep_compiled_templates(config, site.runs.store)

    def add_files(self, files: Files) -> None:
        edition, config = self.edition, self.config
        self.site.languages.arrange(files, edition.code, config)
        for name, file in files.src_uris.items():
            self.set_text(file)
            source = name.endswith(".py") and file.abs_src_path  # a lesson may lie within docs/
            if source and (blanked := self.site.withheld.project.replaced(Path(source))):
                file.content_bytes = blanked  # which also hides the real file from mkdocs-jupyter
        for asset in sorted(ASSETS.iterdir()):
            files.append(
                File.generated(config, f"assets/chilpan/{asset.name}", abs_src_path=str(asset))
            )
        search.add_files(files, config)

    def set_text(self, file: File) -> None:
        """Have MkDocs read a page as it ran, whatever was saved since."""
        if file.src_uri in self.edition.pages:
            file._content = self._page(file.src_uri).markdown

    def add_last_files(self, files: Files) -> None:
        """Called once the other plugins have given every file its address."""
        edition, config = self.edition, self.config
        # Not earlier, or mkdocs-jupyter would take the checker's Python files for notebooks.
        self.exercises = Exercises(self.site, edition)
        self.exercises.add_files(files, config)
        self.address = Addresses.of(files, config)
        if converter := own_notebooks.converter(config):
            converter.config["cache"] = False  # own_notebooks.py keeps what is made of its output
        with_views = bool(converter) and not self.is_served
        self.offers = offers.offers(edition, self.site, self.address, with_views)
        offers.add_views(self.offers, files, config)
        # All that a page's HTML can depend on, besides the page and its outcomes.
        plugins = {name: getattr(each, "config", None) for name, each in config.plugins.items()}
        theme = config.theme.dirs, dict(config.theme)  # its own repr holds a set
        settings = stable_repr({**config, "plugins": plugins, "theme": theme})
        listed = [(file.src_uri, file.inclusion.name) for file in files]
        self.surroundings = digest(settings, listed)

    def take_navigation(self, nav: Navigation, files: Files) -> None:
        """With no `nav`, MkDocs takes the sections' titles from folders: these are translated."""
        self.nav, self.files = nav, files
        items = [] if self.config.nav else list(nav.items)
        for item in items:
            if item.children:
                item.title = self.site_labels(item.title or "")
                items += item.children

    def begin_page(self, page: Page) -> bool:
        """Whether its body is stored, so that its Markdown need not be read."""
        edition, name = self.edition, page.file.src_uri
        self.unrendered.setdefault(name, dict(vars(page)))
        filled = self._page(name)
        site_root = root_from(page.url)
        practice = self.exercises.by_page.get(name, {})
        labels = self.page_labels[name] = NotedLabels(edition)
        self.current = self.contents[name] = PageContent(
            filled, labels, site_root, practice, self.is_offline
        )
        if edition.borrowed.get(name) or offers.is_view(name):
            page.meta["search"] = {"exclude": True}  # a search finds its own language, and once
        converter = own_notebooks.converter(self.config)
        if converter and "render" in vars(page) and converter.should_include(page.file):
            own_notebooks.lighten(page, self.config, self.site.reuse, self.current.assets)
        elif self.may_reuse and name in edition.pages and not includes_files(page.markdown or ""):
            return self.stored.begin_body(
                page, (self.surroundings, filled.digest, practice), labels
            )
        return False

    def finish_body(self, html: str, page: Page) -> str:
        edition, name, self.current = self.edition, page.file.src_uri, None
        html = self.stored.end_body(html, page, self.files, self.contents[name])
        for directive in self.contents[name].not_run if page.meta.get("lesson") else ():
            log.warning(
                "chilpan: %s: `%s` was not run, as a plugin or hook added it", name, directive
            )
        if "<quiz>" in html and "<quiz>" in _UNSEEN.sub("", html):
            log.warning(
                "chilpan: %s: its quiz would show as plain text, with the answer; "
                "add `mkdocs_quiz` to the plugins, and leave it enabled for this page",
                name,
            )
        if offer := offers.offer_for(name, self.offers):
            html = self._with_notebook(html, page, offer)
        self._publish_named_files(page)
        if (offer or self._page(name).results) and "&lt;" in (page.title or ""):
            page.title = str(page.title).replace("&lt;", "＜")  # Material unescapes it in <title>
        if lender := edition.borrowed.get(name):
            html = str(templates().in_language(html, lender))
        above, below = self._margins(page)
        return above + html + below

    def _publish_named_files(self, page: Page) -> None:
        """Those that its outputs name, if they are shared."""
        site, name, project = self.site, page.file.src_uri, self.site.withheld.project
        content = self.contents[name]
        for path in sorted(content.named_files):
            if path.startswith("../") and urljoin(page.url, path) in self.address.urls.values():
                continue  # one of the site's own, by its address from the page
            try:
                if not os.path.isfile(project.root / path):
                    raise AuthorError("there is no such file (paths start beside mkdocs.yml)")
                refuse_unshared([path], set(), site.share, project.root)
                content.assets[f"{SHARED_FOLDER}/{path}"] = project.read_bytes(path)
            except AuthorError as error:
                site.tell_once(f"an output in {name} lacks {path}: {error}")

    def _with_notebook(self, html: str, page: Page, offer: offers.Offer) -> str:
        """A lesson's page with links to its notebook, or the notebook's view with links back."""
        name = page.file.src_uri
        if (view := offer.view) and name == offer.view_name:
            html = view.html.replace(SITE_ROOT, root_from(page.url))
            page.toc = get_toc(view.outline.toc)
            page.title = view.outline.title or self.files.src_uris[offer.lesson].name
            self.contents[name].assets |= view.assets
            self.contents[name].named_files |= view.named_files
        targets = offer.links(page.url, self.page_labels[name], self.files)
        html = html.replace("<!--notebook-->", str(templates().link(*targets[0])))
        links = str(templates().links(targets))
        return html.replace("</h1>", f"</h1>{links}", 1) if "</h1>" in html else links + html

    def _margins(self, page: Page) -> tuple[str, str]:
        """The HTML above and below its body."""
        name, url = page.file.src_uri, page.url
        place = self.site, self.switch, self.edition.code, name, url
        practice = self.exercises.html_for(name, url, self.files)
        return notices.notices(*place), practice + notices.section_map(*place)

    def _page(self, name: str) -> FilledPage:
        """The filled page of this name, or an empty one if another plugin made the page."""
        filled = self.site.filled.get((self.edition.code, name))
        return filled or FilledPage(ReadPage(name, "", {}), {})

    def prepare_templates(self, env: jinja2.Environment) -> None:
        self.env, self.index = env, search.index_of(self.config)
        if self.index:
            search.adapt(self.index)
        if self.may_reuse:
            titles = [(page.url, page.title, page.meta) for page in self.nav.pages]
            editions = [(list(each.pages), each.borrowed) for each in self.site.editions.values()]
            key = digest(
                self.surroundings,
                self.site_labels.given,
                titles,
                editions,
                self.site.languages.site_url,
            )
            pages = [file.page for file in self.files.documentation_pages() if file.page]
            self.stored.begin_outputs(pages, env, self.index, key)

    def finish_template(self, output: str, name: str) -> str:
        if name == missing.TEMPLATE:
            site = self.site
            output = missing.fill(output, self.edition.code, site.editions, site.languages)
        return self._linked(output, None)

    def finish_page(self, output: str, page: Page) -> str:
        for path, data in self.contents[page.file.src_uri].assets.items():
            write_file(data, str(Path(self.config.site_dir, path)))
        if offer := self.offers.get(page.file.src_uri):
            self.write_download(offer)
        self.switch.note_written(self.edition.code, page.file)
        return self.stored.end_output(page, lambda: self._linked(output, page))

    def write_download(self, offer: offers.Offer) -> None:
        write_file(offer.download, str(Path(self.config.site_dir, offer.path)))

    def begin_retouch(self, site: Site) -> None:
        """Go on with a later reading of the same files, for pages that are written again."""
        for key in ((self.edition.code, name) for name in self.edition.pages):
            if site.filled[key].is_same_as(earlier := self.site.filled[key]):
                site.filled[key] = earlier  # whose digest is known
        self.site, self.edition = site, site.editions[self.edition.code]
        # Such a page has just changed, so the store is not asked for it.
        self.may_reuse, self.stored = False, StoredPages(site.reuse)
        self.exercises = Exercises(site, self.edition)
        self.offers = offers.offers(self.edition, site, self.address, with_views=False)

    def made_from(self, page: Page) -> object:
        """All that this page's body is made from, besides its surroundings and labels."""
        name = page.file.src_uri
        own = self.site.filled.get((self.edition.code, name)), self.exercises.by_page.get(name)
        named = sorted(self.contents[name].named_files)
        files = [self.site.runs.inputs.answer(Probe("file", path)) for path in named]
        return *own, files, name in self.offers, self._margins(page)

    def _linked(self, output: str, page: Page | None) -> str:
        """The output with its links to the other languages, and to our search worker."""
        code, name = self.edition.code, page.file.src_uri if page else ""
        having = [each for each, edition in self.site.editions.items() if edition.has_own(name)]
        output = self.switch.fill(output, code, page.file if page else None, having)
        # On file:// a stand-in runs the search worker, and ours could not load Material's there.
        return output if self.is_offline else search.with_worker(output, self.config)
