"""A table marker."""

from deckwright.findings import BadValue, Phrase, excerpt
from deckwright.page.exhibits.grid import fitted_widths, merged, row_heights, width_range
from deckwright.page.exhibits.imported.payload import Fallback, Payload, as_list, as_number, squeezed
from deckwright.page.exhibits.lettering import ink_on
from deckwright.page.exhibits.rows import MOST_CELLS
from deckwright.scene.exhibits import Cell, TableExhibit
from deckwright.scene.paint import Stroke
from deckwright.scene.text import Align, Paragraph, Run
from deckwright.text.fonts.scripts import is_rtl

_ALIGNS: dict[str, Align] = {"ctr": "center", "center": "center", "r": "right", "right": "right"}


def imported_table(payload: Payload, fallback: Fallback) -> TableExhibit:
    header = payload.entries("columns")
    body = [as_list(row, Phrase.of("marker.row")) for row in payload.entries("rows")]
    written = [header, *body] if header else body
    if not written or not written[0] or any(len(row) != len(written[0]) for row in written):
        raise BadValue(Phrase.of("marker.ragged"))
    if len(written) * len(written[0]) > MOST_CELLS:
        raise BadValue(Phrase.of("marker.many-cells", most=MOST_CELLS))
    numbered = enumerate(written, -1 if header else 0)
    rows = merged([[_cell(_style(payload, entry, top), fallback) for entry in row] for top, row in numbered])
    _check_texts([paragraph.text for row in rows for cell in row for paragraph in cell.paragraphs], fallback)
    box, size = payload.box() or fallback.box, fallback.ink.font.size
    margins = 0.6 * size, 0.2 * size
    widths = _shared_out(payload, "column_widths", len(rows[0]), box.width)
    widths = widths or fitted_widths(*width_range(rows, margins[0]), box.width)
    if min(widths) <= 2 * margins[0]:
        raise BadValue(Phrase.of("marker.narrow-column"))
    even = [box.height / len(rows)] * len(rows)
    wanted = _shared_out(payload, "row_heights", len(rows), box.height) or even
    heights = tuple(map(max, wanted, row_heights(rows, widths, margins)))
    if sum(heights) > box.height + size:
        raise BadValue(Phrase.of("marker.rows-grow", growth=round(sum(heights) - box.height)))
    box = box._replace(height=sum(heights))
    return TableExhibit(box, rows, tuple(widths), heights, margins, bool(header))


def _check_texts(cells: list[str], fallback: Fallback) -> None:
    fallback.check_shows(cells)
    if not fallback.binding:
        return
    known = squeezed("".join(cells))
    for line in (line for text in fallback.texts for line in text.lines):
        if squeezed(line.text) not in known:
            raise BadValue(Phrase.of("marker.data-lacks", text=excerpt(line.text)))


def _shared_out(payload: Payload, key: str, count: int, total: float) -> list[float]:
    shares = [as_number(share, key) or 0.0 for share in payload.entries(key)]
    if shares and (len(shares) != count or min(shares) <= 0):
        raise BadValue(Phrase.of("marker.bad-shares", key=key, count=count))
    return [total * share / sum(shares) for share in shares]


def _style(payload: Payload, entry: object, row: int) -> Payload:
    """A cell's own keys over its named style, the defaults and the table's style. The header is row -1."""
    own = _over({}, entry)
    style, defaults = payload.part("style"), payload.part("defaults")
    zone = "header" if row < 0 else "body"
    band = style.get("band_fill") if row > 0 and row % 2 and style.get("band_row", True) else None
    usual = {
        "fill": band or style.get(f"{zone}_fill"),
        "color": style.get(f"{zone}_text"),
        "bold": row < 0,
        "font_size": style.get(f"{zone}_font_size") or style.get("font_size"),
        "border_color": style.get("border_color"),
        "border_width": style.get("border_width"),
    }
    usual |= defaults | defaults.part("cell") | defaults.part("paragraph") | defaults.part("run")
    named = payload.part("cell_styles").part(own.words("cell_style") or own.words("style"))
    return _over(usual | named, own)


def _over(style: dict[str, object], entry: object) -> Payload:
    """A cell, paragraph or run is an object with keys of its own, or else only its text."""
    return Payload(style | (entry if isinstance(entry, dict) else {"text": entry}))


def _cell(style: Payload, fallback: Fallback) -> Cell:
    fill = fallback.color(style.get("fill"))
    if fill and not style.get("color"):
        style["color"] = f"#{ink_on(fill, fallback.ink).rgb}"
    paragraphs = []
    for entry in style.entries("paragraphs") or [style]:
        own = _over(style | {"runs": None} if isinstance(entry, dict) else style, entry)
        runs = tuple(_run(_over(own, run), fallback) for run in own.entries("runs") or [own])
        rtl = is_rtl("".join(run.text for run in runs))
        paragraphs.append(Paragraph(runs, align=_ALIGNS.get(own.words("align"), "left"), rtl=rtl))
    down, across = (max(1, round(style.number(key) or 1)) for key in ("row_span", "col_span"))
    top, bottom, left, right = (_border(style, side, fallback) for side in ("top", "bottom", "left", "right"))
    return Cell(tuple(paragraphs), fill, down, across, top=top, bottom=bottom, left=left, right=right)


def _run(style: Payload, fallback: Fallback) -> Run:
    ink = fallback.ink
    size = min(max(style.number("font_size") or ink.font.size, 4), 400)
    font = ink.font._replace(size=size, bold=bool(style.get("bold")), italic=bool(style.get("italic")))
    return Run(style.words("text"), font, fallback.color(style.get("color")) or ink.text)


def _border(style: Payload, side: str, fallback: Fallback) -> Stroke | None:
    borders = style.part("borders")
    border = borders.part(side) or borders.part("all")
    color = fallback.color(border.get("color") or style.get("border_color"))
    width = as_number(border.get("width", style.get("border_width")), Phrase.of("marker.border-width"))
    if border.get("style") == "none" or (width is not None and width <= 0):
        return None
    if color:
        return Stroke(color, width or 1.0)
    return fallback.ink.grid if side in ("top", "bottom") and not borders else None
