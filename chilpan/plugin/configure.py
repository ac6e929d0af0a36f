"""What Chilpan adds to MkDocs's settings for one language's build."""

from collections.abc import Callable

from mkdocs.config.defaults import MkDocsConfig

from chilpan.build.course import Course
from chilpan.model import WEB
from chilpan.plugin import quizzes, search
from chilpan.plugin.extensions import configure_extensions
from chilpan.plugin.languages import translate_config
from chilpan.plugin.switch import Switch
from chilpan.plugin.theme import keep_compiled_templates
from chilpan.read.extension import Content, Directives
from chilpan.translate import words
from chilpan.translate.edition import NotedLabels

ASSETS = WEB / "assets"
# outputs.js loads charts.js.
_SCRIPTS = ("outputs.js", "sliders.js", "quiz.js", "switch.js", "access.js")


def configure(
    config: MkDocsConfig,
    course: Course,
    code: str,
    switch: Switch,
    content: Callable[[], Content | None],
) -> NotedLabels:
    """Returns the labels that the navigation and the like have used."""
    labels = NotedLabels(course.editions[code])
    configure_extensions(config, switch.languages)  # each language has a config of its own
    config.markdown_extensions.append(Directives(content))  # type: ignore[arg-type]
    config.extra_css[:0] = [f"assets/chilpan/{css.name}" for css in sorted(ASSETS.glob("*.css"))]
    config.extra_javascript[:0] = [f"assets/chilpan/{name}" for name in _SCRIPTS]
    switch.languages.configure(code, config)
    switch.configure(config)
    translate_config(config, labels)
    toc = config.mdx_configs.setdefault("toc", {})
    toc["permalink_title"] = labels(toc.get("permalink_title", words.PERMALINK))
    search.configure(config)
    quizzes.drop_other_plugin(config)
    keep_compiled_templates(config, course.reuse.store)
    return labels
