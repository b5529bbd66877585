"""Pages as PNG pictures."""

import io
import math
from collections.abc import Sequence

from deckwright.scene.page import Page
from deckwright.scene.render.outlined_text import OutlinedDrawing
from deckwright.scene.render.rasterizer import rasterized
from deckwright.text.fonts.index import BUNDLED

_SHEET_WIDTH = 1920
_GAP = 16
_LABEL_HEIGHT = 22


def page_png(page: Page, width: int | None = None) -> bytes:
    """The page at its canvas's size, or at the given width in pixels."""
    width = width or max(round(page.canvas.width), 1)
    return rasterized(OutlinedDrawing(page, resolution=width / page.canvas.width).svg(), width)


def contact_sheet(
    pngs: Sequence[bytes],
    labels: Sequence[str] = (),
    is_for_a_model: bool = False,
    cell: tuple[int, int] | None = None,
    kind: str = "PNG",
) -> bytes:
    """All the pages on one picture, numbered or labelled, in a grid that is about as wide as it is tall.

    `cell` is the room for each, in pixels, where they are of unlike shapes.
    """
    from PIL import Image, ImageDraw, ImageFont

    pictures = [Image.open(io.BytesIO(png)) for png in pngs]
    cell = cell or (pictures[0].size if pictures else (1, 1))
    aspect = cell[0] / cell[1]
    columns = max(min(math.ceil(math.sqrt(len(pictures) / aspect)), len(pictures), 8), 1)
    width = min((_SHEET_WIDTH - _GAP) // columns - _GAP, cell[0])
    height = min(max(round(width / aspect), 1), _SHEET_WIDTH)
    across, down = width + _GAP, height + _LABEL_HEIGHT + _GAP // 2
    rows = math.ceil(len(pictures) / columns)
    sheet = Image.new("RGB", (_GAP + columns * across, _GAP + rows * down), "#E4E6EA")
    pen = ImageDraw.Draw(sheet)
    font = ImageFont.truetype(io.BytesIO((BUNDLED / "LiberationSans-Regular.ttf").read_bytes()), 14)
    for position, picture in enumerate(pictures):
        x, y = _GAP + position % columns * across, _GAP + position // columns * down
        with picture:
            thumbnail = picture.convert("RGB")
        thumbnail.thumbnail((width, height), Image.Resampling.LANCZOS)
        sheet.paste(thumbnail, (x, y))
        pen.rectangle((x - 1, y - 1, x + thumbnail.width, y + thumbnail.height), outline="#B8BCC4")
        label = labels[position] if labels else str(position + 1)
        pen.text((x, y + thumbnail.height + 4), label, fill="#44484F", font=font)
    if is_for_a_model:
        # A request with many pictures may have none over 2,000 pixels.
        sheet.thumbnail((_SHEET_WIDTH, _SHEET_WIDTH), Image.Resampling.LANCZOS)
    output = io.BytesIO()
    sheet.save(output, kind, quality=85)
    return output.getvalue()
