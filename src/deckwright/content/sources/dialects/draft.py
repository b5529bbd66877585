"""What every step of rewriting one file shares."""

import functools
import re
from dataclasses import dataclass

from deckwright.content.sources.dialects.attributes import Attributes, opening_tag
from deckwright.content.sources.dialects.head import Head
from deckwright.content.sources.dialects.omissions import Omissions
from deckwright.content.sources.dialects.shelf import Shelf
from deckwright.content.sources.dialects.tools import MARP, PANDOC, QUARTO, REMARK, Tool
from deckwright.text.markdown.html_blocks import html_tree
from deckwright.text.markdown.html_hiding import drop_hidden

_UNDRAWN = ("template", "noscript", "datalist", "dialog", "title")
_TELLING = {"style", "color", "bgcolor", "popover"}
_HIDING_CLASSES = {"hidden", "invisible", "d-none", "sr-only", "visually-hidden"}
_PAINTING = re.compile(
    r"theme[\w-]*:(?! *default$)|background|bg\b|class:|css|<style|template:|reference.doc|revealjs-url|position:",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass
class Draft:
    head: Head
    tool: Tool
    shelf: Shelf
    omissions: Omissions
    #: The whole file, as it was written.
    text: str

    @functools.cached_property
    def _lies_on_white(self) -> bool:
        """A talk does if its tool's plain slides are white, and nothing in it could paint one."""
        is_light = self.tool in (MARP, QUARTO, REMARK) or (self.tool is PANDOC and bool(self.head.formats()))
        return not self.tool.makes_slides or (is_light and not _PAINTING.search(self.text))

    def hides(self, attributes: Attributes, tag: str = "div", within: str = "") -> bool:
        """Whether the readers of the rendered file would not see what has these attributes, inside those tags."""
        classes = attributes.classes
        if classes & {"content-hidden", "content-visible"}:
            return self._applies(attributes) == ("content-hidden" in classes)
        if (
            classes & _HIDING_CLASSES
            or "hidden" in attributes.values
            or attributes.get("visibility") == "hidden"
        ):
            return True
        names = (tag, *(f".{name}" for name in classes), f"#{attributes.get('id')}".removesuffix("#"))
        sheets = self.shelf.styles
        is_styled = any(name and name in sheets for name in names)
        if not (is_styled or tag in _UNDRAWN or _TELLING & {*attributes.values, *classes}):
            return False
        ground = "" if self._lies_on_white else ' background="unknown"'
        return _shows_nothing(f"<body{ground}>{sheets}{within}{opening_tag(tag, attributes)}words")

    def _applies(self, attributes: Attributes) -> bool:
        """Quarto's conditions. No profile is chosen here."""
        made = next(iter(self.head.formats()), "html")
        formats = {made, made.rpartition("-")[2]}
        formats |= {"html", "html:js"} if formats & {"html", "revealjs"} else set()
        formats |= {"latex", "pdf"} if formats & {"pdf", "beamer"} else set()
        for condition, value in attributes.values.items():
            when, _, subject = condition.partition("-")
            holds = value in formats if subject == "format" else self.head.text(value) == "true"
            if when in ("when", "unless") and holds != (when == "when"):
                return False
        return True


@functools.lru_cache(256)
def _shows_nothing(markup: str) -> bool:
    return bool(drop_hidden(html_tree(markup, is_page=True)))
