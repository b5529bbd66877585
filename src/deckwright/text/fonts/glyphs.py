"""The glyphs that draw a text, placed at the widths that were measured for it."""

from collections.abc import Iterator
from typing import NamedTuple

from deckwright.text.fonts.faces import Face, cjk_face, emoji_face, fallback_face
from deckwright.text.fonts.families import typefaces
from deckwright.text.fonts.font import Font
from deckwright.text.fonts.shaping import ShapedText, clusters, ems_of, is_emoji, pieces, shaped

#: A starting point, then the points of each step: one for a line, two for a quadratic curve, three for a cubic.
Contour = list[tuple[tuple[float, float], ...]]


class Glyph(NamedTuple):
    #: None when no font on this machine has the character.
    face: Face | None
    number: int
    #: The origin, in pixels from the left end of the baseline.
    x: float
    y: float
    #: Turned a quarter back, so that it stands upright in a vertical line.
    upright: bool = False


class Stretch(NamedTuple):
    """The glyphs of one piece of text."""

    text: str
    x: float
    width: float
    glyphs: list[Glyph]


def stretches(text: str, font: Font, rtl: bool = False, vertical: bool = False) -> Iterator[Stretch]:
    """Text of one direction, from left to right."""
    x = 0.0
    for piece in list(pieces(text, font))[:: -1 if rtl else 1]:
        if piece.face:
            glyphs, end = _proportional(piece.text, piece.face, font, x, rtl)
        else:
            glyphs, end = _fixed(piece, font, x, rtl, vertical)
        yield Stretch(piece.text, x, end - x, glyphs)
        x = end


def _proportional(text: str, face: Face, font: Font, x: float, rtl: bool) -> tuple[list[Glyph], float]:
    buffer = shaped(text, face, bool(font.spacing), "rtl" if rtl else "ltr")
    scale = font.size / face.units_per_em
    step = scale
    if face.widths and (own := sum(position.x_advance for position in buffer.glyph_positions)):
        step = font.size * ems_of(text, face, bool(font.spacing)) / own
    glyphs = []
    cluster = None
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        x += font.spacing if cluster not in (None, info.cluster) else 0.0
        cluster = info.cluster
        glyphs.append(Glyph(face, info.codepoint, x + position.x_offset * scale, -position.y_offset * scale))
        x += position.x_advance * step
    return glyphs, x + font.spacing


def _fixed(piece: ShapedText, font: Font, x: float, rtl: bool, vertical: bool) -> tuple[list[Glyph], float]:
    """Each cluster is centred in a cell of the width that was assumed for it."""
    cell = piece.advance * font.size
    glyphs = []
    for cluster in clusters(piece.text)[:: -1 if rtl else 1]:
        face = _face_of(cluster, font)
        if face and vertical:
            number = shaped(cluster, face, direction="ttb").glyph_infos[0].codepoint
            # The em box reaches from 0.8 above the row's baseline to 0.2 below, and an ideograph's own
            # baseline lies 0.88 down its cell.
            glyphs.append(Glyph(face, number, x + 0.88 * font.size, 0.2 * font.size, upright=True))
        elif face:
            # A skin tone that the face lacks is better left out than shown as a box.
            known = "".join(character for character in cluster if face.draws(character))
            parts, width = _proportional(known, face, font._replace(spacing=0), 0, rtl)
            glyphs += [part._replace(x=x + part.x + (cell - width) / 2) for part in parts]
        elif not cluster.isspace():
            glyphs.append(Glyph(None, 0, x + cell / 2, 0))
        x += cell + font.spacing
    return glyphs, x


def _face_of(cluster: str, font: Font) -> Face | None:
    first = cluster[0]
    east_asian = typefaces(font.families).east_asian
    face = emoji_face() if is_emoji(cluster) else cjk_face(east_asian, font.bold, font.italic)
    if face and face.draws(first):
        return face
    return fallback_face(first, font.bold, font.italic)


def contours(face: Face, number: int) -> list[Contour]:
    """A glyph's closed loops, in the face's units and with y pointing up."""
    pen = _GlyphPen()
    face.shaper.draw_glyph_with_pen(number, pen)
    return pen.contours


class _GlyphPen:
    """Takes an outline from HarfBuzz, which calls it as a fontTools pen."""

    def __init__(self) -> None:
        self.contours: list[Contour] = []

    def moveTo(self, point: tuple[float, float]) -> None:
        self.contours.append([(point,)])

    def lineTo(self, *points: tuple[float, float]) -> None:
        self.contours[-1].append(points)

    qCurveTo = curveTo = lineTo

    def closePath(self) -> None:
        """Every contour is closed."""
