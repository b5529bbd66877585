"""What a design's file may say, as Markdown for the designer's brief."""

from typing import Literal, get_args, get_origin

from deckwright.design.file import style_attributes
from deckwright.text.fonts.repertoire import EAST_ASIAN_FACES, LATIN_FACES, TRAVEL_WELL

_KINDS = {bool: "true or false", float: "pixels", str: "a colour's name"}


def faces() -> str:
    known = LATIN_FACES | EAST_ASIAN_FACES
    return (
        "  These come with Office, and have a close stand-in elsewhere: "
        + ", ".join(f"{name} ({known[name]})" for name in TRAVEL_WELL)
        + "."
    )


def style_list() -> str:
    """Each attribute with its values."""
    values = {
        name: " ".join(get_args(kind)) if get_origin(kind) is Literal else _KINDS[kind]
        for name, kind in style_attributes().items()
    }
    return "  " + ", ".join(f"`{name}` ({listed})" for name, listed in values.items()) + "."
