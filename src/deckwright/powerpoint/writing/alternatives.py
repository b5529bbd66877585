"""Content that only PowerPoint shows, with what other viewers show in its place (ECMA-376 part 3)."""

import re

from deckwright.powerpoint.package.markup import COMPATIBILITY

# LibreOffice takes a choice that requires a14 alone, and without its Math module then draws nothing.
_OPENING = (
    f'<mc:AlternateContent xmlns:mc="{COMPATIBILITY}"><mc:Choice '
    'xmlns:a14="http://schemas.microsoft.com/office/drawing/2010/main" Requires="a14 a">'
)
_BETWEEN, _CLOSING = "</mc:Choice><mc:Fallback>", "</mc:Fallback></mc:AlternateContent>"
_ALTERNATIVES = re.compile("(.*?)".join(map(re.escape, (_OPENING, _BETWEEN, _CLOSING))), re.DOTALL)


def alternatives_xml(native: str, fallback: str) -> str:
    return f"{_OPENING}{native}{_BETWEEN}{fallback}{_CLOSING}"


def hoisted(shape_xml: str) -> str:
    """The alternatives among a shape's runs as two whole shapes, which is how PowerPoint writes its equations."""
    if _OPENING not in shape_xml:
        return shape_xml
    return alternatives_xml(_ALTERNATIVES.sub(r"\1", shape_xml), _ALTERNATIVES.sub(r"\2", shape_xml))
