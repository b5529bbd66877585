"""What stands above a file's text: front matter, pandoc's title block or Deckset's commands."""

import json
import re
from typing import NamedTuple

from deckwright.text.markdown.front_matter import Settings, settings_in

_YAML = re.compile(r"\s*---+[ \t]*\n(?!\s*\n)((?:.*\n)*?)(?:---+|\.\.\.)[ \t]*(?:\n|\Z)")
_SPACED_YAML = re.compile(r"\s*---[ \t]*\n\s*\n(?=[a-z][\w-]*:\s)((?:.*\n)*?)---[ \t]*(?:\n|\Z)")
_TOML = re.compile(r"\+\+\+[ \t]*\n((?:.*\n)*?)\+\+\+[ \t]*(?:\n|\Z)")
_TITLE_BLOCK = re.compile(r"\s*((?:%(?!%).*(?:\n[ \t]+\S.*)*(?:\n|\Z)){1,3})")
_COMMANDS = re.compile(r"(?:[a-zA-Z-]+: .*\n)+")
DECKSET_COMMANDS = {
    "slidenumbers",
    "autoscale",
    "build-lists",
    "slidecount",
    "slide-dividers",
    "fit-header",
    "footer",
}
#: These are worked out when the file is rendered.
_COMPUTED = re.compile(r"(?:today|now|last-modified|\\today)$|.*(?:`r |`\{\w+\} |\{\{)")
_PROPERTIES = {
    "title": ("title",),
    "subtitle": ("subtitle",),
    "description": ("description",),
    "author": ("author", "authors"),
    "institute": ("institute",),
    "date": ("date",),
    "lang": ("lang",),
}


class Head(NamedTuple):
    settings: Settings
    has_title_block: bool = False

    def text(self, name: str) -> str:
        """A setting on one line. Several authors, each a name or a mapping that has one, are joined."""
        value = self.settings.get(name, "")
        names = map(_name_in, value if isinstance(value, list) else [value])
        return ", ".join(" ".join(each.split()) for each in names if each and not _COMPUTED.match(each))

    def properties(self) -> dict[str, str]:
        """What a reader of the rendered file would see, and its language."""
        stated = {name: "".join(map(self.text, keys)) for name, keys in _PROPERTIES.items()}
        return {name: value for name, value in stated.items() if value}

    def formats(self) -> Settings:
        """What Quarto or R Markdown is to make of the file, with the options of each."""
        stated = self.settings.get("format") or self.settings.get("output") or {}
        if isinstance(stated, dict):
            return stated
        return {
            name: {} for name in (stated if isinstance(stated, list) else [stated]) if isinstance(name, str)
        }

    def option(self, name: str) -> str:
        """It may be stated for the first format, for running code, or for the whole file."""
        first = next(iter(self.formats().values()), None)
        places = [each for each in (first, self.settings) if isinstance(each, dict)]
        places = [
            inner for each in places for inner in (each.get("execute"), each) if isinstance(inner, dict)
        ]
        return next((each[name] for each in places if isinstance(each.get(name), str)), "")


def split_head(text: str) -> tuple[Head, str]:
    found = _YAML.match(text) or _SPACED_YAML.match(text)
    if found and is_yaml(found[1]):
        return Head(settings_in(found[1])), text[found.end() :]
    if found := _TOML.match(text):
        top = found[1].partition("\n[")[0]
        return Head(settings_in(re.sub(r"(?m)^(\w+) *= *", r"\1: ", top))), text[found.end() :]
    if found := _TITLE_BLOCK.match(text):
        title, author, date, *_ = *re.split(r"(?m)^%", found[1])[1:], "", ""
        authors = [name.strip() for name in re.split(r"[;\n]", author)]
        return Head({"title": title, "author": authors, "date": date.strip()}, True), text[found.end() :]
    if (found := _COMMANDS.match(text)) and DECKSET_COMMANDS & (settings := settings_in(found[0])).keys():
        return Head(settings), text[found.end() :]
    return Head({}), text


def is_yaml(matter: str) -> bool:
    """As opposed to words between two rules."""
    lines = [line for line in matter.split("\n") if line.strip() and not line.startswith("#")]
    if not lines or not re.match(r"""\s*["']?[\w$.-]+["']? ?:(?:\s|$)""", lines[0]):
        return False
    return lines[0].lstrip()[0].islower() or all(re.match(r"[\w$ .-]+:|\s|- ", line) for line in lines)


def front_matter_of(properties: dict[str, str]) -> str:
    lines = [f"{name}: {_quoted(value)}\n" for name, value in properties.items() if value]
    return f"---\n{''.join(lines)}---\n" if lines else ""


def _quoted(value: str) -> str:
    return value if re.fullmatch(r"\w[^:#]*", value) else json.dumps(value, ensure_ascii=False)


def _name_in(value: object) -> str:
    if isinstance(value, dict):
        value = value.get("name") or next(iter(value), "")
    if isinstance(value, dict):
        parts = (value.get(part) for part in ("literal", "given", "family"))
        return " ".join(part for part in parts if isinstance(part, str))
    return value if isinstance(value, str) else ""
