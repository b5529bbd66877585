"""Each theme's composition for its cover, section and closing pages."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deckwright.design.stock import Motif
from deckwright.page.components.curves import arc, outline, quadrant
from deckwright.page.components.pen import Pen, square, square_around
from deckwright.scene.geometry import Box, Segment
from deckwright.scene.nodes import Node, Shape
from deckwright.scene.paint import Stroke
from deckwright.scene.text import Anchor


class Poster(NamedTuple):
    #: The role of the page's background.
    ground: str
    artwork: Sequence[Node]
    words: Box
    align: str = "start"
    anchor: Anchor = "middle"
    #: The role of a panel under the words, where there is one.
    panel: str = ""


def areas(pen: Pen, art_share: float) -> tuple[Box, Box]:
    """The page, split between words and art: side by side, or on a portrait page the art above."""
    page, margin = pen.style.page, pen.px(64 if pen.style.portrait else 84)
    if pen.style.portrait:
        art = page._replace(height=page.height * art_share)
        return Box(0, art.bottom, page.width, page.height - art.height).inset(margin, margin), art
    art = page._replace(x=page.width * (1 - art_share), width=page.width * art_share)
    return Box(margin, pen.px(64), art.x - margin - pen.px(44), page.height - pen.px(128)), art


def _globe(pen: Pen, section: bool) -> Poster:
    page, portrait = pen.style.page, pen.style.portrait
    radius = min(page.width, page.height) / 2
    reach = min(radius * (0.8 if section else 1.25), max(page.width, page.height) * 0.36)
    words, art = areas(pen, (reach * (1.15 if section else 1)) / max(page.width, page.height))
    artwork: list[Node] = [pen.rect(art, pen.color("primary"))] if section else []
    center = (page.center[0], 0.0) if portrait else (page.right, page.center[1])
    for share in (1.0, 0.86, 0.66, 0.42, 0.16):
        radii = (radius, reach * share) if portrait else (reach * share, radius)
        half = [*arc(center, *radii, 0 if portrait else 1, 2, "M"), Segment("Z")]
        artwork.append(Shape(geometry=outline(pen, half), fill=pen.color("secondary", 0.26)))
    deep, aside = reach * 0.86 * 0.8, radius * 0.6
    place = (center[0] + aside, deep) if portrait else (page.right - deep, center[1] - aside)
    artwork.append(pen.disc(square_around(place, radius * 0.13), pen.color("accent")))
    return Poster("surface" if section else "primary", artwork, words)


def _orbits(pen: Pen, section: bool) -> Poster:
    page = pen.style.page
    words, art = areas(pen, 0.3 if section else 0.4)
    primary = pen.color("primary")
    reach = min(art.width, art.height)
    if section:
        corner, start = ((page.right, 0.0), 1) if pen.style.portrait else ((page.right, page.bottom), 2)
        rings = ((1.1, 0.05), (0.82, 0.07), (0.54, 0.12), (0.26, 0.9))
        fans = [quadrant(pen, corner, reach * share, start, primary.faded(alpha)) for share, alpha in rings]
        return Poster("surface", fans, words)
    x, y = art.center
    x, y = (x, y + pen.px(36)) if pen.style.portrait else (x - pen.px(30), y)
    edge = Stroke(primary.faded(0.28), pen.px(1))
    artwork = [
        pen.disc(square_around((x, y), reach * share), primary.faded(alpha), edge)
        for share, alpha in ((0.94, 0.03), (0.7, 0.05), (0.46, 0.09))
    ]
    artwork.append(pen.disc(square_around((x, y), reach * 0.22), primary))
    for role, dx, dy, size in (("secondary", -0.21, -0.28, 0.07), ("accent", 0.376, 0.282, 0.045)):
        planet = square_around((x + dx * reach, y + dy * reach), reach * size)
        artwork.append(pen.disc(planet, pen.color(role)))
    return Poster("background", artwork, words)


def _border(pen: Pen, section: bool) -> Poster:
    page, px = pen.style.page, pen.px
    words = page.inset(max(page.width * 0.13, px(80)), px(96))
    if section:
        strips = [page._replace(height=px(14)), page._replace(y=page.bottom - px(14), height=px(14))]
        return Poster("surface", [pen.rect(strip, pen.color("primary")) for strip in strips], words, "center")
    sheet = page.inset(px(30), px(30))
    keyline = pen.rect(sheet.inset(px(14), px(14)), None, stroke=Stroke(pen.color("primary"), px(1)))
    paper = pen.rect(sheet, pen.color("background"))
    return Poster("primary", [paper, keyline], words, "center", panel="background")


def _block(pen: Pen, section: bool) -> Poster:
    page = pen.style.page
    words, art = areas(pen, 0.24)
    ground = "secondary" if section else "primary"
    side = min(art.width, art.height)
    corner = square(page.right - side, 0, side)
    if section:
        return Poster(ground, [pen.rect(corner, pen.color("primary"))], words, anchor="bottom")
    mark = corner.inset(side * 0.24, side * 0.24)
    corners = [(mark.x + x * mark.width, mark.y + y * mark.height) for x, y in _ARROW]
    arrow = pen.polygon(corners, pen.color("background"))
    return Poster(ground, [pen.rect(art, pen.color("secondary")), arrow], words, anchor="bottom")


#: An arrow that points up and onward, in a unit square.
_ARROW = ((0.1, 0), (1, 0), (1, 0.9), (0.8, 0.9), (0.8, 0.34), (0.14, 1), (0, 0.86), (0.66, 0.2), (0.1, 0.2))
#: A tile's ground, its figure's colour, and the corner of a quarter circle (4 is a whole disc).
_TILES = (
    ("primary", 1.0, "background", 2),
    ("primary", 0.16, "accent", 4),
    ("secondary", 0.22, "secondary", 3),
    ("primary", 0.5, "primary", 1),
    ("accent", 0.2, "primary", 0),
    ("secondary", 1.0, "surface", 4),
)


def _tiles(pen: Pen, section: bool) -> Poster:
    page, portrait = pen.style.page, pen.style.portrait
    long, short = (page.width, page.height) if portrait else (page.height, page.width)
    along, deep = 4 if section and portrait else 3, 1 if section else 2
    deep = 1 if deep * long / along > short * 0.45 else deep
    side = long / along
    words, art = areas(pen, side * deep / short)
    artwork: list[Node] = [pen.rect(art, pen.color("background"))] if section else []
    for index in range(along * deep):
        first, second = divmod(index, deep)
        column, row = (first, second) if portrait else (second, first)
        tile = square(art.x + column * side, art.y + row * side, side)
        ground, alpha, figure, corner = _TILES[(index + 1 if section else index) % len(_TILES)]
        artwork.append(pen.rect(tile, pen.color(ground, alpha)))
        if corner == 4:
            artwork.append(pen.disc(tile.inset(side * 0.2, side * 0.2), pen.color(figure)))
        else:
            artwork.append(quadrant(pen, tile.corners[corner], side, corner, pen.color(figure)))
    return Poster("primary" if section else "background", artwork, words)


def _slant(pen: Pen, section: bool) -> Poster:
    page = pen.style.page
    words, art = areas(pen, 0.3)
    if section or pen.style.portrait:
        band = page.inset(0, page.height * (0.24 if section else 0.14))
        edge, lean = page.width * (0.93 if pen.style.portrait else 0.84), page.width * 0.07
        words = Box(
            words.x, band.y + pen.px(28), edge - lean - words.x - pen.px(20), band.height - pen.px(56)
        )
    else:
        band, edge, lean = page, art.x + page.width * 0.13, page.width * 0.15
    stripe = (page.width - edge) / 2

    def leaning(left: float, right: float, role: str, alpha: float) -> Node:
        top, bottom = band.y, band.bottom
        corners = [(left, top), (right, top), (right - lean, bottom), (max(left - lean, 0), bottom)]
        return pen.polygon(corners, pen.color(role, alpha))

    artwork = [
        leaning(edge + stripe - 1, page.right, "secondary", 0.25),
        leaning(edge - 1, edge + stripe, "secondary", 1),
        leaning(0, edge, "primary", 1),
    ]
    return Poster("surface" if section else "background", artwork, words, panel="primary")


def _arches(pen: Pen, section: bool) -> Poster:
    page, px = pen.style.page, pen.px
    gold = pen.color("primary")
    sun = min(page.height * (0.16 if section else 0.24), page.width * 0.3)
    center = page.center[0], page.bottom - px(16)
    artwork: list[Node] = [pen.rect(page.inset(px(16), px(16)), None, stroke=Stroke(gold.faded(0.6), px(1)))]
    for share, alpha in ((1.0, 0.25), (0.82, 0.45), (0.64, 0.7), (0.46, 1.0)):
        curve = arc(center, sun * share, sun * share, 2, 2, "M")
        if alpha == 1:
            artwork.append(Shape(geometry=outline(pen, [*curve, Segment("Z")]), fill=gold))
        else:
            artwork.append(Shape(geometry=outline(pen, curve), stroke=Stroke(gold.faded(alpha), px(1.5))))
    words = page.inset(max(page.width * 0.12, px(70)), px(60))
    words = words._replace(height=words.height - sun * 0.9)
    return Poster("surface" if section else "background", artwork, words, "center")


POSTERS: dict[Motif, Callable[[Pen, bool], Poster]] = {
    "globe": _globe,
    "orbits": _orbits,
    "border": _border,
    "block": _block,
    "tiles": _tiles,
    "slant": _slant,
    "arches": _arches,
}
