from deckwright.page.svg.document import Document
from deckwright.scene.geometry import Box, Preset
from deckwright.scene.page import PageSetting
from svg_reading import NOWHERE, codes, only, read, read_file, svg

PRESET = (
    '<g data-pptx-authoring="preset" data-pptx-object="shape" data-pptx-prst="{}" data-pptx-frame="0 0 90 40" '
    'data-pptx-av-adj="val 30000" data-pptx-av-adj7="val 1" fill="red"><path d="M0 0H70L90 20 70 40H0z"/></g>'
)


def test_a_preset_group_is_one_native_shape_with_its_own_guides():
    geometry = only(PRESET.format("homePlate")).geometry

    assert isinstance(geometry, Preset)
    assert (geometry.name, geometry.box, geometry.adjust) == (
        "homePlate",
        Box(0, 0, 90, 40),
        (("adj", 30000),),
    )


def test_an_invented_preset_keeps_its_paths():
    page = read(PRESET.format("oval"))

    assert codes(page) == ["svg.ignored"]
    assert not isinstance(page.nodes[0].geometry, Preset)


def test_a_slot_makes_its_text_a_placeholder():
    assert only('<g data-pptx-placeholder="title"><text>Tides</text></g>').placeholder == "title"


def test_the_page_number_stays_live():
    text = only('<text data-pptx-role="page-number">3 / 13</text>', number=3)

    assert text.placeholder == "slide-number"
    assert [(run.text, run.slide_number) for run in text.lines[0].runs] == [("3", True), (" / 13", False)]


def test_layer_elements_go_to_the_layout():
    body = '<circle r="5" data-pptx-layer="master"/><text>Mine</text>'
    page = read_file(svg(body, 'viewBox="0 0 99 99" data-pptx-layout="c" data-pptx-layout-name="Content"'))

    assert (page.layout.name, len(page.layout.artwork), len(page.nodes)) == ("Content", 1, 1)


def test_chart_markers_and_components_go_to_their_hooks():
    body = '<g transform="translate(5)" data-pptx-replace-with="chart"><circle r="5"/><d:x/></g>'
    met = []
    document = Document(svg(body).encode(), PageSetting(NOWHERE, NOWHERE))
    document.foreign = lambda *both: met.append(both) or []
    document.marker = lambda element, group: (element.get("data-pptx-replace-with"), len(group.children))

    assert document.page().nodes[0].exhibit == ("chart", 1)
    assert [(element.tag, matrix.e) for element, matrix in met] == [("{urn:deckwright}x", 5)]
