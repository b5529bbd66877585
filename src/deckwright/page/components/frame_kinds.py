"""The kinds of page that every design has a layout for."""

from typing import NamedTuple


class Kind(NamedTuple):
    #: In the list of an exported deck's layouts.
    label: str
    #: The type role of its title, and how much larger than that it is, unless the layout says.
    title_role: str = "title"
    title_factor: float = 1.0
    #: A few large words, with blocks only for details.
    is_poster: bool = False
    #: The kind that stands in when the page has no picture; empty where it needs none.
    without_picture: str = ""


KINDS = {
    "cover": Kind("Cover", "cover", is_poster=True),
    "content": Kind("Content"),
    "dense": Kind("Dense", title_factor=0.82),
    "aside": Kind("Content with a panel"),
    "side": Kind("Title at the side"),
    "section": Kind("Section", "cover", 0.86, is_poster=True),
    "statement": Kind("Statement", "cover", 0.8, is_poster=True),
    "full": Kind("Full picture", "cover", 0.75, is_poster=True, without_picture="statement"),
    "half": Kind("Half picture", without_picture="side"),
    "pair": Kind("Picture pair", without_picture="content"),
    "gallery": Kind("Gallery", without_picture="content"),
    "collage": Kind("Collage", without_picture="side"),
    "closing": Kind("Closing", "cover", 0.86, is_poster=True),
}


def kind_name(frame: str) -> str:
    """A frame is named for its kind, with a variant after a hyphen, as in `half-right`."""
    return frame.partition("-")[0]


def label_of(frame: str) -> str:
    kind, _, variant = frame.partition("-")
    return f"{KINDS[kind].label}, {variant.replace('-', ' ')}" if variant else KINDS[kind].label
