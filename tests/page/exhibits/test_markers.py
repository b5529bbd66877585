import json
from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckwright.powerpoint.writing.postflight import postflight
from deckwright.scene.geometry import Box
from deckwright.scene.paint import Color
from exhibit_support import deck_of, select
from gate_support import page_of, rect, text

SLIDE = "ppt/slides/slide1.xml"
PLACE = {"x": 100, "y": 100, "width": 600, "height": 300}
CHART = {
    **PLACE,
    "schema": "any",
    "type": "column",
    "categories": ["North", "South", "West"],
    "series": [{"name": "Sales", "values": [12, 31, 47]}],
    "style": {"colors": ["#225577"]},
    "source": "Source: annual report",
}
CHART_WORDS = ["North", "South", "West", "12", "31", "47", "Source: annual report"]
TABLE = {
    **PLACE,
    "columns": ["Region", {"text": "Sales", "align": "r"}],
    "rows": [
        ["North", {"text": "12", "bold": True, "fill": "#FFEECC"}],
        [{"text": "No more", "col_span": 2}, ""],
    ],
    "column_widths": [2, 1],
}
TABLE_WORDS = ["Region", "Sales", "North", "12", "No more"]
FORMULA = {**PLACE, "latex": r"\frac{a}{b}", "font_size": 30, "color": "#112233"}


def marked(kind, payload, words, more=""):
    data = payload if isinstance(payload, str) else json.dumps(payload)
    drawing = rect(100, 100, 600, 300) + "".join(
        text(word, 120, 130 + 30 * i) for i, word in enumerate(words)
    )
    metadata = f'<metadata type="application/json">{escape(data)}</metadata>'
    return page_of(f'<g id="figure" data-pptx-replace-with="{kind}" {more}>{metadata}{drawing}</g>')


def test_a_chart_marker_becomes_a_chart_and_keeps_its_caption():
    page = marked("chart", CHART, CHART_WORDS)
    chart, deck = page.nodes[0].exhibit, deck_of(page)
    assert (page.findings, chart.box, chart.values) == ([], Box(100, 100, 600, 300), [12, 31, 47])
    assert chart.series[0].color == Color("225577")
    assert select(deck, SLIDE, "//p:graphicFrame//c:chart")
    assert select(deck, SLIDE, "//a:t/text()") == ["Source: annual report"]


def test_a_chart_makes_room_for_a_remark_that_only_its_drawing_has():
    chart = marked("chart", CHART, ["Best year yet", *CHART_WORDS[:6]]).nodes[0].exhibit
    (remark,) = chart.captions
    assert (remark.text, chart.box.bottom) == ("Best year yet", 400)
    assert chart.box.y > remark.bounds.bottom


def test_a_table_marker_becomes_a_table():
    page = marked("table", TABLE, TABLE_WORDS)
    table = page.nodes[0].exhibit
    assert (table.column_widths, table.row_heights) == ((400, 200), (100, 100, 100))
    assert (table.rows[1][1].fill, table.rows[2][0].column_span) == (Color("FFEECC"), 2)
    assert select(deck_of(page), SLIDE, "//a:tbl//a:t/text()") == TABLE_WORDS


def test_a_formula_marker_becomes_office_math():
    assert select(deck_of(marked("formula", FORMULA, ["a/b"])), SLIDE, "//m:f/m:den//m:t/text()") == ["b"]


@pytest.mark.parametrize(
    ("kind", "payload", "words", "reason"),
    [
        ("chart", {**CHART, "type": "treemap"}, CHART_WORDS, "treemap"),
        ("chart", '{"type": ', CHART_WORDS, "JSON cannot be read"),
        ("chart", {**CHART, "series": [{"values": [1]}]}, CHART_WORDS, "1 values for 3 categories"),
        ("chart", CHART, ["North", "South", "East"], "edited"),
        ("chart", CHART, ["North", "South", "West", "12", "31", "54"], "shows 54 where its data has 47"),
        ("table", TABLE, ["Region", "Sales", "North", "13", "No more"], "edited"),
        ("table", TABLE, [*TABLE_WORDS, "South"], "edited"),
        ("formula", {**FORMULA, "latex": r"\frac{a"}, ["a"], "braces"),
    ],
)
def test_a_marker_that_cannot_be_trusted_stays_drawn(kind, payload, words, reason):
    page = marked(kind, payload, words)
    assert [(finding.code, finding.severity) for finding in page.findings] == [("svg.ignored", "warning")]
    assert reason in page.findings[0].message
    assert page.nodes[0].exhibit is None
    assert [node.text for node in page.texts()] == words


def test_axis_ticks_are_not_taken_for_edits():
    assert marked("chart", CHART, ["North", "South", "West", "0", "12", "24", "36", "48"]).nodes[0].exhibit


def test_json_that_is_declared_the_truth_wins():
    assert marked("chart", CHART, ["East"], 'data-pptx-native-authority="json"').nodes[0].exhibit


KEYS = st.sampled_from(
    [
        *CHART,
        *TABLE,
        *FORMULA,
        "text",
        "values",
        "paragraphs",
        "runs",
        "row_span",
        "axes",
        "value",
        "min",
        "plot_area",
        "data_labels",
        "number_format",
        "grouping",
        "defaults",
        "borders",
        "top",
        "subtotals",
    ]
)
JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | st.integers(-5, 5)
    | st.sampled_from(["", "pie", "scatter", "waterfall", "#F00", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@given(
    st.sampled_from([("chart", CHART), ("table", TABLE), ("formula", FORMULA)]),
    st.dictionaries(KEYS, JUNK, max_size=2),
)
def test_any_json_gives_a_valid_deck(sample, changes):
    page = marked(sample[0], {**sample[1], **changes}, [])
    assert page.findings or page.nodes[0].exhibit
    assert postflight(deck_of(page), 1) == []
