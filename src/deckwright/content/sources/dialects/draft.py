"""What every step of rewriting one file shares."""

import functools
import re
from dataclasses import dataclass

from deckwright.content.sources.dialects.attributes import Attributes
from deckwright.content.sources.dialects.head import Head
from deckwright.content.sources.dialects.omissions import Omissions
from deckwright.content.sources.dialects.shelf import Shelf
from deckwright.content.sources.dialects.tools import Tool
from deckwright.text.markdown.html_blocks import html_parts

_COLOURS = re.compile(r'(?<![\w-])(?:color|background)[\w-]* *:[^;}"]*')
_HIDING_CLASSES = {"hidden", "invisible", "d-none", "sr-only", "visually-hidden"}


@dataclass
class Draft:
    head: Head
    tool: Tool
    shelf: Shelf
    omissions: Omissions

    def hides(self, attributes: Attributes) -> bool:
        """Whether the readers of the rendered file would not see what has these attributes."""
        classes = attributes.classes
        if classes & {"content-hidden", "content-visible"}:
            return self._applies(attributes) == ("content-hidden" in classes)
        if (
            classes & _HIDING_CLASSES
            or "hidden" in attributes.values
            or attributes.get("visibility") == "hidden"
        ):
            return True
        style, sheets = attributes.get("style").replace('"', "'"), self.shelf.styles
        styled = sorted(name for name in classes if f".{name}" in sheets)
        if not style and not styled:
            return False
        sample = f'<div>{sheets if styled else ""}<div class="{" ".join(styled)}" style="{style}">words</div></div>'
        # A slide's ground may be any colour, so white words on it are no secret.
        return _shows_nothing(_COLOURS.sub("", sample) if self.tool.makes_slides else sample)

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
    return not any(html_parts(markup))
