"""What quizzes take from the site's settings."""

from mkdocs.config.defaults import MkDocsConfig

from chilpan.build.course import Course
from chilpan.plugin.languages import Languages
from chilpan.render.quizzes import QuizPlace, original_keys


def place_of(name: str, code: str, course: Course, languages: Languages) -> QuizPlace:
    own, first = (course.editions[each].pages.get(name) for each in (code, languages.codes[0]))
    originals = original_keys(name, own.text, first.text) if own and first else {}
    to_root = "../../../" if languages.prefix(code) else "../../"  # from assets/chilpan/
    return QuizPlace(name, languages.own_path or to_root, originals)


def drop_other_plugin(config: MkDocsConfig) -> None:
    """mkdocs_quiz reads the same syntax, and would take a page's quizzes before Markdown does."""
    if plugin := config.plugins.pop("mkdocs_quiz", None):
        for handlers in config.plugins.events.values():
            handlers[:] = [h for h in handlers if getattr(h, "__self__", None) is not plugin]
