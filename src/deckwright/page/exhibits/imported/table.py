"""A table marker."""

from deckwright.findings import BadValue, Phrase, excerpt
from deckwright.page.exhibits.grid import fitted_widths, merged, row_heights, width_range
from deckwright.page.exhibits.imported.payload import (
    Fallback,
    Json,
    box_in,
    items,
    number,
    part,
    squeezed,
    typed,
    words,
)
from deckwright.page.exhibits.lettering import ink_on
from deckwright.page.exhibits.rows import MOST_CELLS
from deckwright.scene.exhibits import Cell, TableExhibit
from deckwright.scene.paint import Stroke
from deckwright.scene.text import Align, Paragraph, Run
from deckwright.text.fonts.scripts import is_rtl

_ALIGNS: dict[str, Align] = {"ctr": "center", "center": "center", "r": "right", "right": "right"}


def imported_table(payload: Json, fallback: Fallback) -> TableExhibit:
    header = items(payload, "columns")
    body = [typed(row, list, Phrase.of("marker.row")) for row in items(payload, "rows")]
    written = [header, *body] if header else body
    if not written or not written[0] or any(len(row) != len(written[0]) for row in written):
        raise BadValue(Phrase.of("marker.ragged"))
    if len(written) * len(written[0]) > MOST_CELLS:
        raise BadValue(Phrase.of("marker.many-cells", most=MOST_CELLS))
    rows = merged(
        [
            [_cell(_style(payload, entry, top), fallback) for entry in row]
            for top, row in enumerate(written, -1 if header else 0)
        ]
    )
    _check_texts([paragraph.text for row in rows for cell in row for paragraph in cell.paragraphs], fallback)
    box, size = box_in(payload) or fallback.box, fallback.ink.font.size
    margins = 0.6 * size, 0.2 * size
    widths = _shared_out(payload, "column_widths", len(rows[0]), box.width) or fitted_widths(
        *width_range(rows, margins[0]), box.width
    )
    if min(widths) <= 2 * margins[0]:
        raise BadValue(Phrase.of("marker.narrow-column"))
    even = [box.height / len(rows)] * len(rows)
    wanted = _shared_out(payload, "row_heights", len(rows), box.height) or even
    heights = tuple(map(max, wanted, row_heights(rows, widths, margins)))
    if sum(heights) > box.height + size:
        raise BadValue(Phrase.of("marker.rows-grow", growth=round(sum(heights) - box.height)))
    return TableExhibit(
        box._replace(height=sum(heights)), rows, tuple(widths), heights, margins, bool(header)
    )


def _check_texts(cells: list[str], fallback: Fallback) -> None:
    fallback.check_shows(cells)
    if not fallback.binding:
        return
    known = squeezed("".join(cells))
    for line in (line for text in fallback.texts for line in text.lines):
        if squeezed(line.text) not in known:
            raise BadValue(Phrase.of("marker.data-lacks", text=excerpt(line.text)))


def _shared_out(payload: Json, key: str, count: int, total: float) -> list[float]:
    shares = [number(share, key) or 0.0 for share in items(payload, key)]
    if shares and (len(shares) != count or min(shares) <= 0):
        raise BadValue(Phrase.of("marker.bad-shares", key=key, count=count))
    return [total * share / sum(shares) for share in shares]


def _style(payload: Json, entry: object, row: int) -> Json:
    """A cell's own keys over its named style, the defaults and the table's style. The header is row -1."""
    own = entry if isinstance(entry, dict) else {"text": entry}
    style, defaults = part(payload, "style"), part(payload, "defaults")
    zone = "header" if row < 0 else "body"
    band = style.get("band_fill") if row > 0 and row % 2 and style.get("band_row", True) else None
    return {
        "fill": band or style.get(f"{zone}_fill"),
        "color": style.get(f"{zone}_text"),
        "bold": row < 0,
        "font_size": style.get(f"{zone}_font_size") or style.get("font_size"),
        "border_color": style.get("border_color"),
        "border_width": style.get("border_width"),
        **defaults,
        **part(defaults, "cell"),
        **part(defaults, "paragraph"),
        **part(defaults, "run"),
        **part(part(payload, "cell_styles"), words(own.get("cell_style") or own.get("style"))),
        **own,
    }


def _cell(style: Json, fallback: Fallback) -> Cell:
    fill, ink = fallback.color(style.get("fill")), fallback.ink
    style = {**style, "color": style.get("color") or (f"#{ink_on(fill, ink).rgb}" if fill else None)}
    paragraphs = []
    for entry in items(style, "paragraphs") or [style]:
        own = {**style, "runs": None, **entry} if isinstance(entry, dict) else {**style, "text": entry}
        pieces = [
            {**own, **run} if isinstance(run, dict) else {**own, "text": run} for run in items(own, "runs")
        ]
        runs = tuple(_run(piece, fallback) for piece in pieces or [own])
        rtl = is_rtl("".join(run.text for run in runs))
        paragraphs.append(Paragraph(runs, align=_ALIGNS.get(words(own.get("align")), "left"), rtl=rtl))
    down, across = (max(1, round(number(style.get(key), key) or 1)) for key in ("row_span", "col_span"))
    top, bottom, left, right = (_border(style, side, fallback) for side in ("top", "bottom", "left", "right"))
    return Cell(tuple(paragraphs), fill, down, across, top=top, bottom=bottom, left=left, right=right)


def _run(style: Json, fallback: Fallback) -> Run:
    ink = fallback.ink
    size = min(max(number(style.get("font_size"), "font_size") or ink.font.size, 4), 400)
    font = ink.font._replace(size=size, bold=bool(style.get("bold")), italic=bool(style.get("italic")))
    return Run(words(style.get("text")), font, fallback.color(style.get("color")) or ink.text)


def _border(style: Json, side: str, fallback: Fallback) -> Stroke | None:
    borders = part(style, "borders")
    border = part(borders, side) or part(borders, "all")
    color = fallback.color(border.get("color") or style.get("border_color"))
    width = number(border.get("width", style.get("border_width")), Phrase.of("marker.border-width"))
    if border.get("style") == "none" or (width is not None and width <= 0):
        return None
    if color:
        return Stroke(color, width or 1.0)
    return fallback.ink.grid if side in ("top", "bottom") and not borders else None
