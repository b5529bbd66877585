import math

import pytest

from deckwright.scene.canvas import Canvas
from deckwright.scene.geometry import Box, Ellipse, Rect
from deckwright.scene.nodes import Group
from deckwright.scene.paint import Color
from svg_reading import codes, leaves, near, only, read, read_file, svg

SQUARE = '<rect width="10" height="10"/>'


@pytest.mark.parametrize(
    ("markup", "geometry"),
    [
        ('<rect x="1" y="2" width="30" height="10" rx="8"/>', Rect(Box(1, 2, 30, 10), 8, 5)),
        ('<rect x="1in" y="50%" width="30pt" height="2em" font-size="9"/>', Rect(Box(96, 360, 40, 18))),
        ('<circle cx="10" cy="10" r="5"/>', Ellipse(Box(5, 5, 10, 10))),
        ('<ellipse rx="4"/>', Ellipse(Box(-4, -4, 8, 8))),
        ('<path d="M0 0h9v5H0z"/>', Rect(Box(0, 0, 9, 5))),
        ('<polygon points="0,0 0,5 9,5 9,0 0,0"/>', Rect(Box(0, 0, 9, 5))),
    ],
)
def test_rectangles_and_ellipses_stay_such(markup, geometry):
    assert only(markup).geometry == geometry


@pytest.mark.parametrize(
    ("data", "box"),
    [
        ("M0 0C0 100 100 100 100 0", (0, 0, 100, 75)),
        ("M0 0Q50 100 100 0T200 0", (0, -50, 200, 100)),
        ("m0 0c0 40 40 40 40 0s40-40 40 0", (0, -30, 80, 60)),
        ("M0 0a50 50 0 01100 0", (0, -50, 100, 50)),
        ("M0 0A1 1 0 0 0 100 0", (0, 0, 100, 50)),
        ("M50 0A50 50 0 1 1 0 -50", (-50, -50, 100, 100)),
        ("M0 0A0 9 0 0 0 10 10", (0, 0, 10, 10)),
        ("m1 1 2 2 1e1-.5.5.5", (1, 1, 12.5, 2)),
        ("M5 5l5 0 0 5zl-5-5", (0, 0, 10, 10)),
    ],
)
def test_paths_have_tight_boxes(data, box):
    assert only(f'<path d="{data}" stroke="red"/>').box == near(*box, within=0.05)


@pytest.mark.parametrize("rest", ["X 90 90", "L 90", "A 5 5 0 2 0 90 90", "Z 4"])
def test_a_path_is_drawn_up_to_its_fault(rest):
    page = read(f'<path d="M0 0L10 20 {rest}" stroke="red"/>')

    assert (leaves(page)[0].box, codes(page)) == ((0, 0, 10, 20), ["svg.ignored"])


@pytest.mark.parametrize(
    ("markup", "bounds"),
    [
        (
            f'<g transform="translate(100)"><g transform="scale(2,3) rotate(90)">{SQUARE}</g></g>',
            (80, 0, 20, 30),
        ),
        (f'<g style="transform:rotate(.5turn);transform-origin:center">{SQUARE}</g>', (1270, 710, 10, 10)),
        (f'<svg x="50" width="100" height="200" viewBox="0 0 10 10">{SQUARE}</svg>', (50, 50, 100, 100)),
        ('<svg width="80" height="40"><rect width="50%" height="50%"/></svg>', (0, 0, 40, 20)),
        (
            f'<symbol id="s" viewBox="0 0 10 10">{SQUARE}</symbol><use href="#s" x="5" width="40" height="40"/>',
            (5, 0, 40, 40),
        ),
        (
            f'<defs><g id="g">{SQUARE}</g></defs><use xlink:href="#g" y="7" transform="scale(2)"/>',
            (0, 14, 20, 20),
        ),
    ],
)
def test_transforms_and_viewports_nest(markup, bounds):
    assert only(markup).bounds == near(*bounds)


@pytest.mark.parametrize(
    ("root", "canvas", "bounds"),
    [
        ('viewBox="-10 -20 400 300" width="100%"', (400, 300), (10, 20, 10, 10)),
        ('viewBox="0 0 400 300" width="800" height="600"', (400, 300), (0, 0, 10, 10)),
        ('width="640" height="480px"', (640, 480), (0, 0, 10, 10)),
        ('viewBox="0 0 300 150" width="300pt" height="150pt"', (400, 200), (0, 0, 40 / 3, 40 / 3)),
        ("", (900, 383), (0, 0, 10, 10)),
    ],
)
def test_the_root_decides_the_canvas(root, canvas, bounds):
    page = read_file(svg(SQUARE, root), canvas=Canvas(900, 383))

    assert (page.canvas, page.nodes[0].bounds) == (near(*canvas), near(*bounds))


def test_hidden_elements_are_not_drawn():
    hidden = f'<g display="none">{SQUARE}</g><metadata>{SQUARE}</metadata>'
    shown = f'<g visibility="hidden">{SQUARE}<circle r="1" visibility="visible"/></g>'

    assert isinstance(only(hidden + shown).geometry, Ellipse)


def test_a_switch_takes_the_decks_language():
    choices = '<text systemLanguage="fr">Oui</text><text systemLanguage="zh-CN">是</text><text>Yes</text>'

    assert only(f"<switch>{choices}</switch>", language="zh").text == "是"
    assert only(f"<switch><foreignObject/>{choices}</switch>").text == "Yes"


@pytest.mark.parametrize(
    "markup",
    [
        "<rectangle/>",
        '<rect width="-5" height="5"/>',
        '<use href="#gone"/>',
        "<script/>",
        '<circle r="big"/>',
    ],
)
def test_nothing_vanishes_silently(markup):
    (finding,) = read("\n\n" + markup).findings

    assert (finding.code, finding.line, finding.severity) == ("svg.ignored", 3, "warning")
    assert finding.hint


def test_groups_keep_their_id_name_and_description():
    (group,) = read(f'<g id="kpi"><title>Sales</title><desc>Two boxes</desc>{SQUARE * 2}</g>').nodes

    assert isinstance(group, Group)
    assert (group.id, group.name, group.alt) == ("kpi", "Sales", "Two boxes")
    assert only('<g aria-label="Dot"><circle r="1"/></g>').alt == "Dot"


def test_links_reach_shapes_and_runs_but_never_scripts():
    shape, text = leaves(read(f'<a href="#slide-2">{SQUARE}<text>Go</text></a>'))
    script = read(f'<a href="javascript:go()">{SQUARE}</a>')

    assert shape.link == text.paragraphs[0].runs[0].link == "#slide-2"
    assert (script.nodes[0].link, codes(script)) == (None, ["svg.ignored"])


def test_an_opening_full_rectangle_becomes_the_background():
    page = read(f'<g><rect width="100%" height="100%" fill="#123"/>{SQUARE}</g>')

    assert (page.background, len(leaves(page))) == (Color("112233"), 1)
    assert read(SQUARE + '<rect width="1280" height="720"/>').background is None


def arrow(marker, line='x2="100"'):
    return leaves(
        read(
            f'<marker id="m" markerWidth="6" markerHeight="6" refX="3" refY="3" orient="auto-start-reverse">'
            f'{marker}</marker><line {line} stroke="red" stroke-width="2" style="marker:url(#m)"/>'
        )
    )


@pytest.mark.parametrize(
    ("marker", "kind", "beyond"),
    [
        ('<polygon points="0 0 6 3 0 6" fill="red"/>', "triangle", 6),
        ('<path d="M0 0L6 3L0 6L2 3z" fill="context-stroke"/>', "stealth", 6),
        ('<path d="M0 0L6 3L0 6" fill="none" stroke="red"/>', "arrow", 6),
        ('<path d="M0 3L3 0L6 3L3 6z" fill="red"/>', "diamond", 0),
        ('<circle cx="3" cy="3" r="3" fill="red"/>', "oval", 0),
    ],
)
def test_a_plain_arrowhead_joins_its_line_with_the_tip_in_place(marker, kind, beyond):
    (line,) = arrow(marker)

    assert (line.stroke.start_arrow, line.stroke.end_arrow) == (kind, kind)
    assert (*line.box, line.stroke.arrow_size) == near(-beyond, 0, 100 + 2 * beyond, 0, 6)


def test_other_markers_are_drawn_as_shapes():
    line, _, end = arrow('<polygon points="0 0 6 3 0 6" fill="blue"/>', 'y2="100"')

    assert line.stroke.end_arrow is None
    assert (end.fill, end.bounds) == (Color("0000FF"), near(-6, 94, 12, 12))


def test_a_progress_ring_becomes_an_arc_while_short_dashes_stay_dashes():
    ring = '<circle r="100" fill="none" stroke="red" stroke-dasharray="{}" stroke-dashoffset="{}"/>'
    quarter = only(ring.format(f"{50 * math.pi} 999", -50 * math.pi))

    assert (quarter.stroke.dashes, quarter.box) == ((), near(-100, 0, 100, 100, within=0.3))
    assert only(ring.format("4", 0)).stroke.dashes == (4, 4)
