"""Attributes as pandoc writes them in braces, and as a tag has them."""

import re
from html import escape
from typing import NamedTuple

_VALUE = r"""(?:"[^"{}]*"|'[^'\n]*'|[^\s{}"']+)"""
_ONE = rf"(?:[.#][^\W\d][\w:./%-]*+|[\w:@-]++ ?= ?{_VALUE}|-|=\w+|v-[\w.-]++)"
#: `{#id .class key=value}`, or kramdown's `{: .class}`. Words in braces, such as {a, b}, are not attributes.
BRACED = rf"\{{:?[ \t]*(?>{_ONE}[ \t,;]*\n?[ \t>]*)+\}}"
_ATTRIBUTE = re.compile(r"""([^\s={}"',]+)(?: ?= ?(?:"([^"]*)"|'([^']*)'|([^\s{},]*)))?""")


class Attributes(NamedTuple):
    #: With any bare words, since `::: notes` and `<div hidden>` name a class too.
    classes: frozenset[str]
    values: dict[str, str]

    def get(self, name: str) -> str:
        return self.values.get(name) or self.values.get(f"data-{name}", "")


def attributes_in(text: str) -> Attributes:
    classes: set[str] = set()
    values = {}
    for found in _ATTRIBUTE.finditer(text):
        if found.lastindex == 1 and found[1].startswith("#"):
            values["id"] = found[1][1:]
        elif found.lastindex == 1:
            classes.add(found[1].lstrip(".").lower())
        else:
            values[found[1].lower()] = found[found.lastindex or 0]
    return Attributes(frozenset(classes | set(values.get("class", "").lower().split())), values)


def opening_tag(name: str, attributes: Attributes) -> str:
    """As HTML, with only what bears on its looks."""
    stated = {
        key: value for key, value in attributes.values.items() if key in ("id", "style", "color", "bgcolor")
    }
    stated |= dict.fromkeys(attributes.classes & {"open", "popover"}, "")
    stated["class"] = " ".join(sorted(attributes.classes))
    return f"<{name}" + "".join(f' {key}="{escape(value)}"' for key, value in stated.items()) + ">"
