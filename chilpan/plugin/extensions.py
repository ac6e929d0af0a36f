"""The site's Markdown extensions: set up for our pages, and judged by what they may read."""

import pkgutil
import re

import markdown.extensions
from markdown.extensions.toc import slugify_unicode
from mkdocs.config.defaults import MkDocsConfig

from chilpan.build.layout import Extensions
from chilpan.model import digest
from chilpan.plugin.languages import Languages

_KNOWN_PACKAGES = "markdown|pymdownx|material"
# What a notebook's Markdown is converted to.
FOR_CHAPTERS = (
    *("admonition", "attr_list", "def_list", "footnotes", "md_in_html", "sane_lists"),
    *("pymdownx.arithmatex", "pymdownx.blocks.caption", "pymdownx.details", "pymdownx.superfences"),
)
_BUILT_IN = {each.name for each in pkgutil.iter_modules(markdown.extensions.__path__)}


def stable_repr(*settings: object) -> str:
    """Text that is the same whenever the same settings are loaded."""
    return re.sub(r" at 0x\w+", "", repr(settings))


def configure_extensions(config: MkDocsConfig, languages: Languages) -> Extensions:
    """Configure arithmatex and toc, and return the site's own extensions.

    Those that plugins add later are left out, as they expect to see each page only once.
    """
    if languages.chapters:
        present = {
            str(name).removeprefix("markdown.extensions.") for name in config.markdown_extensions
        }
        config.markdown_extensions += [name for name in FOR_CHAPTERS if name not in present]
    if "pymdownx.arithmatex" in config.markdown_extensions:
        wraps = {"tex_inline_wrap": ["\\(", "\\)"], "tex_block_wrap": ["\\[", "\\]"]}
        config.mdx_configs["pymdownx.arithmatex"] = {
            **config.mdx_configs.get("pymdownx.arithmatex", {}),
            **{"generic": True, "inline_tag": "span", "block_tag": "div", **wraps},
        }
    if languages.chapters or not all(code.startswith("en") for code in languages.codes):
        # By default an anchor keeps only ASCII, which leaves a Korean one empty.
        config.mdx_configs["toc"] = {
            "slugify": slugify_unicode,
            **config.mdx_configs.get("toc", {}),
        }
    configs = {name: dict(options) for name, options in config.mdx_configs.items()}
    settings = stable_repr(config.markdown_extensions, configs)
    is_pure = all(map(_is_pure_extension, config.markdown_extensions)) and _is_pure_setting(configs)
    # Previews only mark links, and work only within MkDocs's own rendering.
    listed = [e for e in config.markdown_extensions if e != "material.extensions.preview"]
    return Extensions(listed, configs, digest(settings), is_pure)


def _is_pure_extension(name: object) -> bool:
    is_known = name in _BUILT_IN or re.match(rf"({_KNOWN_PACKAGES})\.", str(name))
    return bool(is_known) and not re.search("include|b64", str(name))


def _is_pure_setting(value: object) -> bool:
    """False if it names files to read, or a function of the author's: those can change unseen."""
    if isinstance(value, dict):
        reads_files = value.get("auto_append") or value.get("custom_icons")
        return not reads_files and all(map(_is_pure_setting, value.values()))
    if isinstance(value, list | tuple):
        return all(map(_is_pure_setting, value))
    module = getattr(getattr(value, "func", value), "__module__", "")
    return not callable(value) or bool(re.match(rf"({_KNOWN_PACKAGES})\.", module))
