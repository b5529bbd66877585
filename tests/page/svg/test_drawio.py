"""Diagrams as draw.io exports them."""

import pytest

from deckwright.scene.nodes import Shape
from svg_reading import only, read


def label(words, place="width:98px;padding-top:60px;margin-left:21px", flex=("center", "center"), inner=""):
    return (
        '<switch><foreignObject width="100%" height="100%"><div xmlns="http://www.w3.org/1999/xhtml" '
        f'style="display:flex;align-items:unsafe {flex[0]};justify-content:unsafe {flex[1]};height:1px;{place}">'
        f'<div style="font-size:0;text-align:center;{inner}"><div style="font-size:12px;font-family:Helvetica">'
        f'{words}</div></div></div></foreignObject><text x="70" y="64">Count the pal...</text></switch>'
    )


@pytest.mark.parametrize("light", ["rgb(218, 232, 252)", "#dae8fc", "var(--page, #dae8fc)"])
def test_a_colour_for_both_modes_is_its_light_one(light):
    box = only(f'<rect width="9" height="9" style="fill:light-dark({light}, var(--dark, rgb(1, 2, 3)))"/>')
    assert box.fill.rgb == "DAE8FC"


def test_a_label_is_whole_and_wraps_about_its_anchor():
    page = read(label("Count the pallets before the lorry leaves"))
    (text,) = page.texts()
    assert (text.text, len(text.lines), page.findings) == ("Count the pallets before the lorry leaves", 3, [])
    assert (text.frame.x, text.frame.width, text.frame.y + text.frame.height / 2) == pytest.approx(
        (21, 98, 60)
    )


@pytest.mark.parametrize(("flex", "edge"), [("flex-start", "y"), ("flex-end", "bottom")])
def test_a_label_hangs_from_its_anchor_or_stands_on_it(flex, edge):
    assert getattr(only(label("Gate", flex=(flex, "center"))).frame, edge) == pytest.approx(60)


def test_a_connectors_label_stays_on_one_line_and_hides_the_connector():
    place, backing = "width:1px;padding-top:60px;margin-left:100px", "background-color:#fff"
    page = read(label("only on weekdays", place, inner=backing))
    (text,), (patch,) = page.texts(), [node for node in page.walk() if isinstance(node, Shape)]
    assert (len(text.lines), patch.fill.rgb) == (1, "FFFFFF")
    assert patch.box.x + patch.box.width / 2 == pytest.approx(100.5)


def test_a_list_in_a_label_keeps_its_bullets():
    text = only(label("Steps<ul><li>count</li><li>sign</li></ul>"))
    assert [(each.text, bool(each.bullet)) for each in text.paragraphs] == [
        ("Steps", False),
        ("count", True),
        ("sign", True),
    ]
