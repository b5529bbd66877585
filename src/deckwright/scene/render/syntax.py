"""Numbers, text, transforms and geometry as SVG writes them."""

from deckwright.scene.geometry import IDENTITY, Box, Ellipse, Geometry, Matrix, Preset, Rect

_ESCAPES = {
    **dict.fromkeys((*range(32), 0xFFFE, 0xFFFF, *range(0xD800, 0xE000)), ""),
    **dict.fromkeys(b"\t\n\r", " "),
    **str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}),
}


def number(value: float) -> str:
    """Six significant digits, because a node's own units may be far from pixels."""
    return f"{value:.6g}" if abs(value) > 1e-9 else "0"


def escaped(text: str) -> str:
    """Safe as content or as an attribute, and without the characters that XML forbids."""
    return text.translate(_ESCAPES)


def transform(matrix: Matrix, attribute: str = "transform") -> str:
    return "" if matrix == IDENTITY else f' {attribute}="matrix({" ".join(map(number, matrix))})"'


def box_attributes(box: Box) -> str:
    x, y, width, height = map(number, box)
    return f'x="{x}" y="{y}" width="{width}" height="{height}"'


def element(geometry: Geometry, attributes: str = "") -> str:
    if isinstance(geometry, Rect):
        rounded = (
            f' rx="{number(geometry.rx)}" ry="{number(geometry.ry or geometry.rx)}"' if geometry.rx else ""
        )
        return f"<rect {box_attributes(geometry.box)}{rounded}{attributes}/>"
    if isinstance(geometry, Ellipse):
        box = geometry.box
        x, y, across, down = map(number, (*box.center, box.width / 2, box.height / 2))
        return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}"{attributes}/>'
    outline = geometry.outline if isinstance(geometry, Preset) else geometry
    data = "".join(
        [verb + " ".join([f"{x:.6g} {y:.6g}" for x, y in points]) for verb, points in outline.segments]
    )
    rule = ' fill-rule="evenodd" clip-rule="evenodd"' if outline.even_odd else ""
    return f'<path d="{data}"{rule}{attributes}/>'
