"""How a design has its cards, tables and charts drawn. Each field is an attribute of a design's `d:style`."""

from typing import Literal, NamedTuple

#: Names a colour of the design's palette.
Role = str


class Styling(NamedTuple):
    """Lengths are pixels of a 1280 x 720 canvas."""

    #: Whether the deck is talked through, or read on its own.
    density: Literal["talk", "read"] = "talk"
    titles: Literal["bold", "regular"] = "bold"
    #: The headings' East Asian face has serifs too, and quotations are slanted.
    serif: bool = False
    card: Literal["tinted", "outlined", "ruled", "capped", "raised", "edged"] = "tinted"
    radius: float = 0.0
    title_ink: Role = "text"
    kicker_ink: Role = "primary"
    #: The ground of a statement or a lone quotation. Primary would glare on a dark page, or echo a title band.
    statement_fill: Role = "primary"
    #: The ground of a table's header. With none, a rule lies under it.
    table_head: Role = "primary"
