"""Whatever is generated, the reader answers with a page or a refusal, and a page makes a valid deck."""

import base64
import contextlib
import math
import random

from hypothesis import given, settings
from hypothesis import strategies as st
from openxml_audit import validate_pptx

from deckwright.findings import Failure
from deckwright.page.svg.paths import read_path
from deckwright.page.svg.pictures import bitmap_from
from deckwright.powerpoint.writing.deck import Slide, write_deck
from deckwright.powerpoint.writing.postflight import postflight
from deckwright.scene.outlines import along, subpaths
from svg_reading import leaves, picture, read, read_file, svg

USUAL = ["0", "1", "2.5", "12", "40", "100", "300", "-20", "50%", "2em"]
ODD = ["", "1e-30", "1e-7", "1e8", "-1e9", "1e999", "NaN", "abc", "1 2 3", "auto", "var(--x)"]
SIZES = "x y width height cx cy r rx ry x1 y1 x2 y2 dx dy refX markerWidth stdDeviation offset"
RARE_SIZES = "stroke-width font-size letter-spacing opacity stroke-dashoffset pathLength textLength fx fr"
REFERENCES = [f"url(#{name})" for name in "abcdef"]
PNG = "data:image/png;base64," + base64.b64encode(picture()).decode()
INNER = "data:image/svg+xml;base64," + base64.b64encode(svg("<text y='9'>in</text>").encode()).decode()
CHOICES = {
    "fill": ["red", "none", "#1238", "hsl(1e9 5% 5%)", "currentColor", "bad", "context-stroke", *REFERENCES],
    "stroke": ["blue", "black", "none", "transparent", *REFERENCES],
    "stop-color": ["red", "blue", "oklch(1e9 1e9 1)"],
    "clip-path": [*REFERENCES, "inset(5 round 9)", "circle(40%)", "polygon(0 0)", "inset()", "ellipse(0 0)"],
    "mask": REFERENCES,
    "filter": [*REFERENCES, "drop-shadow(1px 1px 2px red)", "blur(2px)"],
    "marker-end": REFERENCES,
    "marker-mid": REFERENCES,
    "href": ["#a", "#b", "#c", PNG, PNG, INNER, "x.png", "#slide-9", "mailto:a b", "data:,"],
    "transform": [
        "rotate(30)",
        "scale(-1 1)",
        "scale(0)",
        "skewX(20)",
        "skewY(90)",
        "scale(1e-6)",
        "scale(900)",
    ],
    "transform-origin": ["center", "top", "", "1 2 3"],
    "stroke-dasharray": ["4 2", "100 300", "0 9", "1e-9", "0", "60"],
    "viewBox": ["0 0 10 10", "5 5 1e-8 1e8", "0 0 0 0"],
    "preserveAspectRatio": ["none", "xMaxYMin slice"],
    "text-anchor": ["middle", "end"],
    "writing-mode": ["tb"],
    "orient": ["auto", "45"],
    "xml:space": ["preserve"],
    "gradientUnits": ["userSpaceOnUse"],
    "clipPathUnits": ["objectBoundingBox"],
    "data-icon": ["star"],
    "data-pptx-role": ["page-number", "footer"],
    "style": ["font:bold 9px a", "--x:var(--x)", "transform-box:fill-box", "paint-order:stroke", ":;:("],
}
DRAWN = "rect rect circle ellipse line polygon polyline path path text text tspan image use g g a svg switch"
DEFINED = "linearGradient radialGradient clipPath clipPath mask marker filter pattern symbol foreignObject"
PARTS = {
    "linearGradient": "stop",
    "radialGradient": "stop",
    "filter": "feGaussianBlur feOffset feDropShadow feFlood feComposite feMerge feColorMatrix",
    "text": "tspan tspan a textPath",
}
WORDS = ["", " ", "1", "Words &amp; more", "中文 ", "שלום", "• item", "\n"]


def element(chance, names, depth, identity=""):
    name = chance.choice(names.split())
    attributes = {size: chance.choice(USUAL) for size in SIZES.split() if chance.random() < 0.8}
    for size in chance.sample(f"{SIZES} {RARE_SIZES} {RARE_SIZES}".split(), 2):
        attributes[size] = chance.choice(ODD if chance.random() < 0.4 else USUAL)
    attributes |= {
        key: chance.choice(CHOICES[key]) for key in chance.sample(sorted(CHOICES), chance.randrange(5))
    }
    if name in ("use", "image"):
        attributes["href"] = chance.choice(CHOICES["href"])
    if name == "path" or name.startswith("poly"):
        numbers = [
            " ".join(chance.choices([*USUAL[:8], "0", "1"], k=chance.choice([2, 6, 7, 14]))) for _ in "1234"
        ]
        attributes["points"] = numbers[0]
        attributes["d"] = "M1 2" + "".join(chance.choice("MLCQSTAHVZmlcaz") + each for each in numbers)
    count = chance.randrange(4) if depth else 0
    children = "".join(element(chance, PARTS.get(name, DRAWN), depth - 1) for _ in range(count))
    stated = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return f"<{name} {identity} {stated}>{chance.choice(WORDS)}{children}{chance.choice(WORDS)}</{name}>"


def generated_page(seed):
    chance = random.Random(seed)
    definitions = "".join(element(chance, DEFINED, 1, f'id="{name}"') for name in "abcdef")
    try:
        return read(f"<defs>{definitions}</defs>" + "".join(element(chance, DRAWN, 2) for _ in range(6)))
    except Failure as failure:
        assert failure.finding.code == "svg.limit"
        return None


@settings(max_examples=300)
@given(st.integers(0, 2**32))
def test_generated_svg_gives_finite_nodes_or_a_refusal(seed):
    page = generated_page(seed)
    for node in leaves(page) if page else ():
        assert all(map(math.isfinite, (*node.bounds, *node.transform)))
        assert min(node.box.width, node.box.height) >= 0


def test_generated_svg_makes_a_valid_deck(tmp_path):
    slides = [Slide(page) for seed in range(40) if (page := generated_page(seed))]
    deck = tmp_path / "deck.pptx"
    deck.write_bytes(write_deck(slides, None, "Generated"))

    assert len(slides) > 20
    assert postflight(deck.read_bytes(), len(slides)) == []
    assert [error.description for error in validate_pptx(deck).errors] == []


@settings(max_examples=300)
@given(st.integers(0, 200), st.integers(0, 9), st.binary(max_size=6))
def test_a_damaged_file_is_read_or_refused(position, dropped, inserted):
    whole = '<!DOCTYPE svg [<!ENTITY a "b">]>' + svg("<style>g>*{fill:red}</style><g><text>&a;</text></g>")
    content = whole.encode()[:position] + inserted + whole.encode()[position + dropped :]
    try:
        assert read_file(content).canvas.width > 0
    except Failure as failure:
        assert failure.finding.code in ("svg.unreadable", "svg.limit")
        assert failure.finding.hint


@settings(max_examples=200)
@given(
    st.sampled_from(["PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"]), st.integers(0, 200), st.binary(max_size=4)
)
def test_a_damaged_picture_is_read_or_refused(kind, position, replacement):
    data = bytearray(picture(kind))
    data[position : position + len(replacement)] = replacement
    with contextlib.suppress(Failure):
        bitmap = bitmap_from(bytes(data))
        assert bitmap.width * bitmap.height > 0


COORDINATE = st.integers(-300, 300)


@given(st.lists(st.tuples(*[COORDINATE] * 6), min_size=1, max_size=3))
def test_a_curves_box_is_tight(curves):
    outline, _ = read_path("M0 0" + "".join("C" + " ".join(map(str, curve)) for curve in curves))
    points = [point for path in subpaths(outline) for piece in path.pieces for point in along(piece, 200)]
    xs, ys = zip(*points, strict=True)
    box = outline.box

    assert math.dist((box.x, box.y, box.right, box.bottom), (min(xs), min(ys), max(xs), max(ys))) < 0.1
