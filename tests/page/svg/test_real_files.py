"""SVG as tools write it. The matplotlib files are its real output; the other three imitate their tools."""

import subprocess
from pathlib import Path

import pytest

from deckwright.scene.geometry import Box, Ellipse, Rect
from deckwright.scene.nodes import Artwork, Group, Shape
from deckwright.scene.paint import Color, Shadow
from support import program, shared
from svg_reading import codes, leaves, near, read_file


def sample(name):
    page = read_file((Path(__file__).parent / "files" / f"{name}.svg").read_bytes())
    assert page.findings == []
    return page


@pytest.mark.parametrize("font_type", ["none", "path"])
def test_matplotlib_bars_are_rectangles_and_its_line_stops_at_the_axes(font_type):
    page = sample(f"matplotlib_{font_type}")
    shapes = [node for node in leaves(page) if isinstance(node, Shape)]
    (line,) = (shape for shape in shapes if shape.stroke and shape.stroke.dashes)

    assert (page.canvas, page.background) == ((384, 288), Color("FFFFFF"))
    assert [type(shape.geometry) for shape in shapes if shape.fill == Color("1F77B4")] == [Rect, Rect]
    assert shapes[0].bounds.contains(line.bounds, 0.01)


def test_matplotlib_text_stays_live():
    assert [text.text for text in sample("matplotlib_none").texts()] == ["1", "2", "0", "5", "Sales", "x2"]


def test_graphviz_nodes_are_named_groups():
    graph = b'digraph {a [URL="https://example.org"]; a -> b [label="R&D"]}'
    page = read_file(
        subprocess.run([program("dot"), "-Tsvg"], input=graph, capture_output=True, check=True).stdout
    )

    assert (page.findings, page.background) == ([], Color("FFFFFF"))
    assert [text.text for text in page.texts()] == ["a", "b", "R&D"]
    assert {"a", "b", "a->b"} <= {node.name for node in page.walk() if isinstance(node, Group)}
    assert leaves(page)[0].link == "https://example.org"


def test_figma_shadows_masks_and_picture_fills_stay_native():
    card, text, masked, photo = leaves(sample("figma"))

    assert card.shadow == Shadow(Color("330066", 0.25), 6, 0, 4)
    assert text.text == "First line\nSecond line"
    assert masked.geometry == Ellipse(Box(280, 40, 80, 80))
    assert (photo.bounds, photo.transform.box(photo.extent)) == (
        near(40, 180, 100, 100),
        near(-10, 180, 200, 100),
    )
    assert photo.geometry.rx * photo.transform.scale == pytest.approx(8)


def test_illustrator_entities_classes_and_font_names():
    page = sample("illustrator")
    half, text = leaves(page)

    assert (page.nodes[0].name, half.fill, half.box) == ("Layer 1", Color("E30613"), near(90, 40, 30, 60))
    assert (text.text, text.lines[0].runs[0].font[:3]) == ("Café", (("Arial",), 24, True))


def test_inkscape_millimetres_arrows_and_shadows():
    page = sample("inkscape")
    box, line, text = leaves(page)

    assert page.canvas == near(960, 480)
    assert (box.shadow.color, line.stroke.end_arrow) == (Color("000000", 0.5), "triangle")
    assert (text.text, text.lines[0].size * text.transform.scale) == (
        "Twelve\npoints",
        pytest.approx(16, abs=0.01),
    )


def test_ppt_master_decks_are_read_with_hardly_a_picture_made():
    files = sorted(shared("decks").glob("*/svg_output/*.svg"))
    pages = [read_file(file.read_bytes(), file.parents[1]) for file in files]

    assert {code for page in pages for code in codes(page)} <= {"svg.rasterized", "svg.ignored"}
    assert sum(isinstance(node, Artwork) for page in pages for node in page.walk()) <= 5
    assert all(page.texts() for page in pages)
