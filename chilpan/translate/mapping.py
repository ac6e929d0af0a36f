"""YAML in which every key and value is text, and knows its line."""

from pathlib import Path

import yaml

from chilpan.model import AuthorError, read_text
from chilpan.read.spaces import respace_yaml


def read_mapping(path: Path, shown_as: str) -> dict[str, tuple[str, int]]:
    """Each key's value and line. A file that is not there is empty."""
    if not path.exists():
        return {}
    text = respace_yaml(read_text(path, shown_as))
    try:
        root = yaml.compose(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "quoted" in str(error.context) else error.problem_mark
        hint = "text that holds {, [ or : needs quotes"
        raise AuthorError(
            f"{shown_as}:{mark.line + 1 if mark else 1}: {error.problem}; {hint}"
        ) from None
    except yaml.YAMLError as error:
        raise AuthorError(f"{shown_as}:1: {error}") from None
    if root is None:
        return {}
    if not isinstance(root, yaml.MappingNode):
        raise AuthorError(f"{shown_as}:{root.start_mark.line + 1}: expected `key: value` lines")
    entries: dict[str, tuple[str, int]] = {}
    for key, value in root.value:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode) or not isinstance(value, yaml.ScalarNode):
            raise AuthorError(f"{shown_as}:{line}: both sides must be text; put them in quotes")
        if key.value in entries:
            first = entries[key.value][1]
            raise AuthorError(f"{shown_as}:{line}: {key.value!r} repeats line {first}")
        entries[key.value] = value.value, line
    return entries
