"""What a paragraph or a run inherits from its styles."""

import re
from functools import cache

from deckwright.powerpoint.package.elements import (
    Element,
    attribute,
    find,
    find_all,
    integer,
    is_on,
    kind_of,
    qualified,
)
from deckwright.powerpoint.reading.runs import is_set

#: By their names, such as "b" and "jc".
Properties = dict[str, Element]
_VALUE = qualified("w:val")
#: Word stores its own styles by their English names, and other programs by the ones that they show.
_HEADING = re.compile(
    r"(?:heading|ü?berschrift|titre|t[íi]tulo|titolo|kop|rubrik|nagłówek|заголовок|عنوان"
    r"|标题|標題|見出し|제목) ?([1-9])"
)
_TITLE = re.compile(r"title|titel|titre|t[íi]tulo|titolo|название|标题|標題|表題|제목")
_BODY_LEVEL = 9


def value_of(properties: Properties, name: str) -> str:
    return properties[name].get(_VALUE, "") if name in properties else ""


def has(properties: Properties, name: str) -> bool:
    return is_set(properties.get(name), "w:val")


def stated_in(holder: Element | None) -> Properties:
    """A list's number and its level are inherited one by one."""
    stated = {} if holder is None else {kind_of(each): each for each in holder}
    return stated | stated_in(stated["numPr"]) if "numPr" in stated else stated


class Styles:
    def __init__(self, tree: Element | None) -> None:
        self._styles = {attribute(each, "w:styleId"): each for each in find_all(tree, "w:style")}
        usual = (key for key, each in self._styles.items() if is_on(attribute(each, "w:default")))
        self._usual = next(
            (key for key in usual if attribute(self._styles[key], "w:type") == "paragraph"), ""
        )
        self._run_defaults = stated_in(find(tree, "w:docDefaults/w:rPrDefault/w:rPr"))
        self.lineage, self.inherited, self.names = (
            cache(self._lineage),
            cache(self._inherited),
            cache(self._names),
        )

    def _lineage(self, key: str) -> list[Element]:
        """The style, then those that it is based on."""
        found: list[Element] = []
        while key in self._styles and self._styles[key] not in found:
            found.append(self._styles[key])
            key = attribute(find(found[-1], "w:basedOn"), "w:val")
        return found

    def _inherited(self, key: str, group: str) -> Properties:
        return {
            name: each
            for style in self.lineage(key)[::-1]
            for name, each in stated_in(find(style, group)).items()
        }

    def _names(self, key: str) -> list[str]:
        return [attribute(find(each, "w:name"), "w:val").lower() for each in self.lineage(key)] or [
            key.lower()
        ]

    def key_of(self, paragraph: Element) -> str:
        return attribute(find(paragraph, "w:pPr/w:pStyle"), "w:val", self._usual)

    def of_paragraph(self, paragraph: Element) -> Properties:
        return self.inherited(self.key_of(paragraph), "w:pPr") | stated_in(find(paragraph, "w:pPr"))

    def of_run(self, holder: Element | None, paragraph_style: str) -> Properties:
        """From its w:rPr."""
        own = stated_in(holder)
        named = self.inherited(value_of(own, "rStyle"), "w:rPr")
        return self._run_defaults | self.inherited(paragraph_style, "w:rPr") | named | own

    def is_title(self, key: str) -> bool:
        return bool(_TITLE.fullmatch(self.names(key)[0]))

    def heading_level(self, paragraph: Element, properties: Properties) -> int:
        """From 1, or 0 for body text."""
        if "outlineLvl" in properties:
            level = integer(value_of(properties, "outlineLvl"), _BODY_LEVEL)
            return level + 1 if 0 <= level < _BODY_LEVEL else 0
        named = (_HEADING.fullmatch(name) for name in self.names(self.key_of(paragraph)))
        return next((int(found[1]) for found in named if found), 0)
