"""The YAML at the head of a Markdown file, or of one of its slides."""

import re
from typing import Any

#: Every value is text, a list or a mapping, so a date stays as it was typed.
Settings = dict[str, Any]

_PAIR = re.compile(r"^([\w-]+):[ \t]*(\S.*)$", re.MULTILINE)
_LONGEST = 50_000


def settings_in(matter: str) -> Settings:
    """By their names in lower case. Marp allows `title: Plan: part 2`, so what is not YAML is read line by line."""
    if not matter:
        return {}
    import yaml

    try:
        loaded = yaml.load(matter[:_LONGEST], yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError, ValueError, OverflowError):
        loaded = {name: value.strip().strip("\"'") for name, value in _PAIR.findall(matter)}
    return {name.lower(): value for name, value in loaded.items()} if isinstance(loaded, dict) else {}
