"""What each bundled theme is made of."""

from typing import Literal, NamedTuple

Motif = Literal["globe", "orbits", "border", "block", "tiles", "slant", "arches"]
Header = Literal["strip", "corner", "overline", "spine", "tab", "band", "centered"]
CardStyle = Literal["tinted", "outlined", "ruled", "capped", "raised", "edged"]


class Design(NamedTuple):
    """Lengths and sizes are pixels of a 1280 x 720 canvas."""

    summary: str
    #: In the order of COLOR_ROLES. Every ink reads at 4.5 to 1 on both background and surface.
    colors: str
    #: Faces that Office has on Windows and macOS, and that Linux has twins of, so lines break alike everywhere.
    heading_font: str
    #: The artwork of cover, section and closing pages.
    motif: Motif
    header: Header
    card: CardStyle
    radius: float
    body_font: str = "Arial"
    serif: bool = False
    bold_titles: bool = True
    title_ink: str = "text"
    kicker_ink: str = "primary"
    #: The ground of a statement or a lone quotation. Primary would glare on a dark page, or echo a title band.
    statement_fill: str = "primary"
    #: The ground of a table's header. With none, a rule lies under it.
    table_head: str = "primary"
    cover_size: float = 64
    title_size: float = 36
    heading_size: float = 22


DESIGNS = {
    "meridian": Design(
        summary="consulting: navy on white",
        colors="FFFFFF 16202E F2F5F9 535F70 12305C 1F66C1 BC470B 636E7E 17754A BE2F35",
        heading_font="Arial",
        motif="globe",
        header="strip",
        title_ink="primary",
        kicker_ink="accent",
        card="tinted",
        radius=0,
    ),
    "midnight": Design(
        summary="technology: sky blue on near black",
        colors="0B1220 EEF2F8 162033 A3B0C4 5CB8FF A99BFF FFB454 8896AD 4FD6A0 FF8585",
        heading_font="Arial",
        motif="orbits",
        header="corner",
        card="outlined",
        radius=12,
        bold_titles=False,
        statement_fill="surface",
        table_head="surface",
        cover_size=68,
        title_size=38,
    ),
    "paper": Design(
        summary="editorial and academic: oxblood on cream, serif throughout",
        colors="FBF8F1 26211C F2ECDF 63594E 8A2B24 2D5763 85600F 6F675C 3B6B35 AD3418",
        heading_font="Palatino Linotype",
        body_font="Palatino Linotype",
        motif="border",
        header="overline",
        card="ruled",
        radius=0,
        serif=True,
        bold_titles=False,
        table_head="",
        cover_size=68,
        title_size=38,
    ),
    "signal": Design(
        summary="bold and plain: red and black on white, large condensed titles",
        colors="FFFFFF 111111 F3F3F1 575757 D0231A 1B1B1B 1D4FD0 6B6B6B 16733F A3150F",
        heading_font="Arial Narrow",
        motif="block",
        header="spine",
        card="capped",
        radius=0,
        statement_fill="secondary",
        table_head="secondary",
        cover_size=92,
        title_size=44,
        heading_size=25,
    ),
    "grove": Design(
        summary="friendly, for teaching: green, round white cards",
        colors="F2F6F0 1B2B24 FFFFFF 51635A 1C6648 1D6C8C AE4B18 617068 2A7530 B8323A",
        heading_font="Bookman Old Style",
        motif="tiles",
        header="tab",
        title_ink="primary",
        kicker_ink="accent",
        card="raised",
        radius=18,
        cover_size=56,
        title_size=34,
    ),
    "harbor": Design(
        summary="corporate report: a teal title band on white",
        colors="FFFFFF 15252B EFF5F6 4F6269 0B4F5E 0F7584 A85500 5F6F75 25742F BB2D3B",
        heading_font="Palatino Linotype",
        motif="slant",
        header="band",
        card="edged",
        radius=4,
        statement_fill="surface",
        table_head="secondary",
        cover_size=64,
        title_size=34,
    ),
    "noir": Design(
        summary="formal: gold on charcoal, centred serif titles",
        colors="151412 F4EFE5 211F1B B5AC9C D9B56C 92B8AE E8936B 9A9386 9BC88A F08C84",
        heading_font="Times New Roman",
        motif="arches",
        header="centered",
        card="outlined",
        radius=0,
        serif=True,
        bold_titles=False,
        statement_fill="surface",
        table_head="",
        cover_size=76,
        title_size=42,
    ),
}
