"""The plugin's options in mkdocs.yml."""

import re
from pathlib import Path
from typing import Any, cast

from mkdocs.config import base
from mkdocs.config import config_options as option
from mkdocs.config.defaults import MkDocsConfig

from chilpan.model import AuthorError, suggestion

_REPOSITORY = re.compile(r"\w[\w-]*/(?!\.+$)[\w.-]+(?<!\.git)", re.ASCII)


class Options(base.Config):
    colab = option.Type(str, default="")
    languages = option.ListOfItems(option.Type(str), default=[])
    notebooks = option.ListOfItems(option.Type(str), default=[])
    pyodide = option.Type(str, default="")
    macros = option.DictOfItems(option.Type(str), default={})
    share = option.ListOfItems(option.Type(str), default=[])
    slides = option.Type(bool, default=False)
    solutions = option.Type(bool, default=True)
    timeout = option.Type((int, float), default=300)

    def validate(self) -> Any:
        """MkDocs would only warn of an unknown option, and build with the default."""
        errors: list[Any] = super().validate()[0]
        known = [name for name, _ in self._schema]
        for name in sorted(self.keys() - set(known)):
            errors.append((name, f"there is no such option.{suggestion(name, known)}"))
        if not errors and self.timeout <= 0:
            errors.append(("timeout", "it must be more than 0 seconds"))
        if not errors and len(set(self.languages)) < len(self.languages):
            errors.append(("languages", "a language is listed twice"))
        if not errors and self.colab and not _REPOSITORY.fullmatch(self.colab):
            advice = "write the GitHub repository as owner/repository, with no address or .git"
            errors.append(("colab", f"{advice}; {self.colab} is not of that form"))
        for name in () if errors else self.macros:
            if not re.fullmatch(r"\\?[A-Za-z]+", name):
                errors.append(("macros", f"a macro's name is made of letters, and {name} is not"))
        return errors, []


def options_of(config: MkDocsConfig) -> Options:
    if "chilpan" not in config.plugins:
        raise AuthorError(f"{config.config_file_path} does not list chilpan under `plugins`")
    return cast(Options, config.plugins["chilpan"].config)


def project_root(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path or "mkdocs.yml").resolve().parent
