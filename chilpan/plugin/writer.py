"""One language's build: puts the results into MkDocs's files and pages."""

import logging
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote, urljoin

import jinja2
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from mkdocs.utils import get_relative_url, write_file

from chilpan.build.course import Course
from chilpan.build.offers import FOLDER, Offer, is_view, offers
from chilpan.build.pages import BuiltPage, shared_files
from chilpan.build.report import Log
from chilpan.model import digest
from chilpan.notebook.view import ViewSite
from chilpan.plugin import missing, notices, own_notebooks, practice, quizzes, search, slides
from chilpan.plugin.addresses import Addresses, root_from
from chilpan.plugin.configure import ASSETS
from chilpan.plugin.extensions import stable_repr
from chilpan.plugin.layout import is_offline
from chilpan.plugin.options import options_of
from chilpan.plugin.stored_pages import StoredPages, is_predictable
from chilpan.plugin.switch import Switch
from chilpan.read.anchors import EQUATION
from chilpan.read.page import Page as ReadPage
from chilpan.read.page import includes_files
from chilpan.render.html import PageContent
from chilpan.render.quizzes import QuizPlace
from chilpan.render.templates import templates
from chilpan.run.fill import FilledPage
from chilpan.translate import words
from chilpan.translate.edition import NotedLabels

_COLAB = "https://colab.research.google.com/github/{}/blob/gh-pages/{}"


class Writer:
    """The methods follow the order of MkDocs's events."""

    # Known once the files are.
    address: Addresses
    offers: dict[str, Offer]
    settings_digest: str  # of all that a page's HTML can depend on, besides the page itself
    nav: Navigation
    files: Files
    # Known once the pages' bodies are.
    env: jinja2.Environment
    index: Any  # the search plugin's, if there is one

    def __init__(
        self,
        course: Course,
        pages: dict[str, BuiltPage],
        site_labels: NotedLabels,
        config: MkDocsConfig,
        switch: Switch,
        log: Log,
        is_served: bool,
    ) -> None:
        self.course, self.pages, self.edition = course, pages, site_labels.edition
        self.config, self.switch, self.log, self.is_served = config, switch, log, is_served
        self.site_labels = site_labels  # of the navigation and the like
        self.may_reuse = course.layout.extensions.is_pure and is_predictable(config)
        self.stored = StoredPages(course.reuse)
        self.page_labels: dict[str, NotedLabels] = {}
        self.contents: dict[str, PageContent] = {}
        self.unrendered: dict[str, dict[str, object]] = {}  # the attributes of each MkDocs page
        self.current: PageContent | None = None  # of the page that Markdown is reading

    def add_files(self, files: Files) -> None:
        self.switch.languages.arrange(files, self.edition.code, self.config)
        for name, file in files.src_uris.items():
            self.set_text(file)
            source = name.endswith(".py") and file.abs_src_path  # a lesson may lie within docs/
            if source and (blanked := self.course.withheld.project.replaced(Path(source))):
                file.content_bytes = blanked  # which also hides the real file from mkdocs-jupyter
        for chapter in self.course.chapters.values():
            for name in sorted(chapter.pictures.keys() - files.src_uris.keys()):
                files.append(File.generated(self.config, name, content=chapter.pictures[name]))
        for asset in sorted(ASSETS.iterdir()):
            name = f"assets/chilpan/{asset.name}"
            files.append(File.generated(self.config, name, abs_src_path=str(asset)))
        search.add_files(files, self.config)
        slides.add_files(self.course, self.edition.code, files, self.config)

    def set_text(self, file: File) -> None:
        """Have MkDocs read a page as it ran, whatever was saved since."""
        if file.src_uri in self.pages:
            file._content = self.pages[file.src_uri].filled.markdown

    def add_last_files(self, files: Files) -> None:
        """Called once the other plugins have given every file its address."""
        config, code, runtime = self.config, self.edition.code, self.course.runtime
        # Not earlier, or mkdocs-jupyter would take the checker's Python files for notebooks.
        if runtime and (self.is_served or any(page.sent for page in self.pages.values())):
            practice.add_files(runtime, code == self.switch.languages.codes[0], files, config)
        self.address = Addresses.of(files, config)
        if converter := own_notebooks.converter(config):
            converter.config["cache"] = False  # own_notebooks.py keeps what is made of its output
        self.offers = self.offers_of(self.pages)
        if carried := sorted({path for offer in self.offers.values() for path in offer.carried}):
            self.log.tell(f"the notebooks publish {', '.join(carried)}")
        for offer in (each for each in self.offers.values() if each.view):
            unlisted = InclusionLevel.NOT_IN_NAV
            files.append(File.generated(config, offer.view_name, content="", inclusion=unlisted))
        plugins = {name: getattr(each, "config", None) for name, each in config.plugins.items()}
        theme = config.theme.dirs, dict(config.theme)  # its own repr holds a set
        settings = stable_repr({**config, "plugins": plugins, "theme": theme, "site_dir": ""})
        listed = [(file.src_uri, file.inclusion.name) for file in files]
        self.settings_digest = digest(settings, listed)

    def offers_of(self, pages: dict[str, BuiltPage]) -> dict[str, Offer]:
        with_views = bool(own_notebooks.converter(self.config)) and not self.is_served
        views = {name: self._place_of_view(name) for name in pages if with_views}
        found, notes = offers(self.course, self.edition.code, pages, self.address, views)
        self.log.tell(*notes)
        return found

    def _place_of_view(self, lesson: str) -> ViewSite:
        file = File(f"{FOLDER}/{lesson}", None, "", self.config.use_directory_urls)
        return ViewSite(root_from(file.url), is_offline(self.config))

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
        name = page.file.src_uri
        self.unrendered.setdefault(name, dict(vars(page)))
        built, labels = self._built(name), NotedLabels(self.edition)
        self.page_labels[name] = labels
        self.current = self.contents[name] = PageContent(
            built.filled,
            labels,
            root_from(page.url),
            built.practice,
            is_offline(self.config),
            self.course.in_authors_terms,
            quiz_place := self.quiz_place(name),
        )
        if self.edition.borrowed.get(name) or is_view(name):
            page.meta["search"] = {"exclude": True}  # a search finds its own language, and once
        converter = own_notebooks.converter(self.config)
        if converter and "render" in vars(page) and converter.should_include(page.file):
            own_notebooks.lighten(page, self.config, self.course.reuse, self.current.assets)
        elif self._may_store(name) and name in self.pages:
            key = self.settings_digest, built.filled.digest, built.practice, repr(quiz_place)
            is_own_text = not includes_files(page.markdown or "")
            return is_own_text and self.stored.begin_body(page, key, labels)
        return False

    def quiz_place(self, name: str) -> QuizPlace:
        return quizzes.place_of(name, self.edition.code, self.course, self.switch.languages)

    def finish_body(self, html: str, page: Page) -> str:
        name, self.current = page.file.src_uri, None
        content = self.contents[name]
        html = self.stored.end_body(html, page, self.files, content)
        if page.present_anchor_ids is not None:  # MkDocs does not see those that we put in
            page.present_anchor_ids |= set(re.findall(f'id="({EQUATION}[^"]+)', html))
        for directive in content.not_run if page.meta.get("lesson") else ():
            self._warn(f"{name}: `{directive}` was not run, as a plugin or hook added it")
        # A lesson's page and its view offer the same download.
        if offer := self.offers.get(name.removeprefix(f"{FOLDER}/")):
            html = self._with_notebook(html, page, offer)
        if slides.has_deck(self.course, self.edition.code, name):
            html = slides.with_link(html, page.url, self.page_labels[name])
        self._publish_named_files(page)
        if (offer or content.filled.results) and "&lt;" in (page.title or ""):
            page.title = str(page.title).replace("&lt;", "＜")  # Material unescapes it in <title>
        if lender := self.edition.borrowed.get(name):
            html = str(templates().in_language(html, lender))
        above, below = self.around(page)
        return above + html + below

    def _publish_named_files(self, page: Page) -> None:
        """Those that its outputs name, or that its notebook links to, if they are shared."""
        name, content = page.file.src_uri, self.contents[page.file.src_uri]
        if chapter := self.course.chapters.get(content.filled.page.lesson):
            content.named_files.update(chapter.shared)
        paths = [
            path
            for path in content.named_files
            # The others are the site's own, by their address from the page.
            if not (
                path.startswith("../") and urljoin(page.url, path) in self.address.urls.values()
            )
        ]
        assets, refusals = shared_files(self.course, content.filled.page, paths)
        content.assets |= assets
        self.log.tell(*(f"an output in {name} lacks {p}: {why}" for p, why in refusals.items()))

    def _with_notebook(self, html: str, page: Page, offer: Offer) -> str:
        """A lesson's page with links to its notebook, or the notebook's view with links back."""
        name, lesson = page.file.src_uri, self.files.src_uris[offer.lesson]
        targets = [(words.DOWNLOAD, quote(offer.path))]
        if (view := offer.view) and name == offer.view_name:
            html = view.html
            page.toc, page.title = get_toc(view.outline.toc), view.outline.title or lesson.name
            self.contents[name].assets |= view.assets
            self.contents[name].named_files |= view.named_files
            targets.append((words.BACK, lesson.url))
        elif view_file := self.files.src_uris.get(offer.view_name):
            targets.append((words.VIEW, view_file.url))
        label = self.page_labels[name]
        targets = [(label(text), get_relative_url(url, page.url)) for text, url in targets]
        if repository := options_of(self.config).colab:
            path = self.switch.languages.published_folder(self.edition.code) + quote(offer.path)
            targets.insert(1, (label(words.COLAB), _COLAB.format(repository, path)))
        html = html.replace("<!--notebook-->", str(templates().link(*targets[0])))
        return notices.below_title(html, str(templates().links(targets)))

    def around(self, page: Page) -> tuple[str, str]:
        """The HTML above and below its body."""
        name, runtime, languages = page.file.src_uri, self.course.runtime, self.switch.languages
        place = self.course, self.switch, self.edition.code, name, page.url
        scripts = runtime and practice.html_for(
            page.file, self.files, self.pages, runtime, self.edition, languages
        )
        above = notices.above(*place, self._built(name).filled)
        return above, (scripts or "") + notices.section_map(*place)

    def prepare_templates(self, env: jinja2.Environment) -> None:
        self.env, self.index = env, search.index_of(self.config)
        if self.index:
            search.adapt(self.index)
        if self.may_reuse:
            titles = [(page.url, page.title, page.meta) for page in self.nav.pages]
            editions = [(list(each.pages), each.borrowed) for each in self.course.editions.values()]
            site_url = self.switch.languages.site_url
            key = digest(self.settings_digest, self.site_labels.given, titles, editions, site_url)
            files = (f for f in self.files.documentation_pages() if self._may_store(f.src_uri))
            self.stored.begin_outputs([f.page for f in files if f.page], env, self.index, key)

    def finish_template(self, output: str, name: str) -> str:
        if name == missing.TEMPLATE:
            editions, languages = self.course.editions, self.switch.languages
            output = missing.fill(output, self.edition.code, editions, languages)
        return self._linked(output, None)

    def finish_page(self, output: str, page: Page) -> str:
        for path, data in self.contents[page.file.src_uri].assets.items():
            write_file(data, str(Path(self.config.site_dir, path)))
        if offer := self.offers.get(page.file.src_uri):
            self.write_download(offer)
        self.switch.note_written(self.edition.code, page.file)
        return self.stored.end_output(page, lambda: self._linked(output, page))

    def write_download(self, offer: Offer) -> None:
        write_file(offer.download, str(Path(self.config.site_dir, offer.path)))

    def _built(self, name: str) -> BuiltPage:
        """An empty one if another plugin made the page."""
        return self.pages.get(name) or BuiltPage(FilledPage(ReadPage(name, "", {}), {}))

    def _may_store(self, name: str) -> bool:
        return self.may_reuse and self._built(name).filled.is_real

    def _warn(self, message: str) -> None:
        self.log.tell(message, level=logging.WARNING)

    def _linked(self, output: str, page: Page | None) -> str:
        """The output with its links to the other languages, and to our search worker."""
        code, name = self.edition.code, page.file.src_uri if page else ""
        having = [each for each, edition in self.course.editions.items() if edition.has_own(name)]
        output = self.switch.fill(output, code, page.file if page else None, having)
        # On file:// a stand-in runs the search worker, and ours could not load Material's there.
        return output if is_offline(self.config) else search.with_worker(output, self.config)
