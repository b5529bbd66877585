import pytest

from deckwright.text.fonts.font import Font
from deckwright.text.fonts.measure import width
from svg_reading import codes, leaves, near, only, read

ARIAL = Font(("Arial",), 20)


def markup(content, attributes=""):
    return f'<text x="100" y="50" font-family="Arial" font-size="20" {attributes}>{content}</text>'


def text(content, attributes=""):
    return only(markup(content, attributes))


@pytest.mark.parametrize("content", ["Hello", "<tspan>Hel</tspan>lo "])
@pytest.mark.parametrize(
    ("anchor", "align", "share"), [("start", "left", 0), ("middle", "center", 0.5), ("end", "right", 1)]
)
def test_the_anchor_aligns_a_measured_line(content, anchor, align, share):
    (paragraph,) = text(content, f'text-anchor="{anchor}"').paragraphs
    long = width("Hello", ARIAL)

    assert paragraph.align == align
    assert paragraph.lines[0][1:] == near(100 - long * share, 50, long)


def test_tspan_lines_are_paragraphs_of_one_node():
    node = text(
        'one\n <tspan x="100" dy="1.5em">two <tspan font-weight="600">b</tspan></tspan>'
        '\n <tspan x="100" y="110">3</tspan>'
    )

    assert [(line.text, line.x, line.baseline) for line in node.lines] == [
        ("one", 100, 50),
        ("two b", 100, 80),
        ("3", 100, 110),
    ]
    assert [run.font.bold for run in node.lines[1].runs] == [False, True]


def test_whitespace_collapses_across_elements_unless_preserved():
    assert text("\n  a \n <tspan> b </tspan> c&#160; ").text == "a b c\u00a0"
    assert text("  a\tb", 'xml:space="preserve"').text == "  a b"


def test_a_small_step_is_a_space_of_that_width():
    (line,) = text('a<tspan dx="14">b</tspan>').lines

    assert (line.text, line.width) == ("a b", pytest.approx(width("a", ARIAL) + 14 + width("b", ARIAL)))


def test_jumps_along_lines_make_columns():
    rows = 'a<tspan x="400">b</tspan><tspan x="100" dy="30">c</tspan><tspan x="400">d</tspan>'

    assert [node.text for node in leaves(read(markup(rows)))] == ["a\nc", "b\nd"]


def test_letters_placed_one_by_one_stay_a_word():
    assert text('<tspan x="100 111 122">abc</tspan>').text == "abc"


def test_raised_and_lowered_runs_stay_on_their_line():
    (line,) = text(
        'x<tspan baseline-shift="super">2</tspan><tspan dy="5">i</tspan><tspan dy="-5">y</tspan>'
    ).lines

    assert [run.rise for run in line.runs] == near(0, 6.8, -5, 0)


def test_the_dominant_baseline_moves_the_line():
    assert text("a", 'dominant-baseline="central"').lines[0].baseline == pytest.approx(57)


def test_spacing_case_and_decoration():
    (line,) = text(
        "ab", 'letter-spacing=".1em" style="text-transform:uppercase;text-decoration:underline"'
    ).lines

    assert (line.text, line.runs[0].underline, line.runs[0].font.spacing) == ("AB", True, 2)
    assert text("abcd", 'textLength="200"').lines[0].width == pytest.approx(200, abs=1)


def test_rotated_text_stays_live():
    node = text("Axis", 'transform="rotate(-90 100 50)"')

    assert node.bounds.bottom == pytest.approx(50)
    assert node.bounds.height == pytest.approx(width("Axis", ARIAL))


def test_vertical_text_runs_down_from_its_place():
    node = text("竖排文字", 'writing-mode="tb"')

    assert node.vertical
    assert (node.bounds.center[0], node.bounds.y, node.bounds.height) == near(100, 50, 80, within=1.5)


def test_right_to_left_is_inferred_and_only_direction_flips_the_anchor():
    inferred, stated = (
        text("שלום (12)", extra).paragraphs[0] for extra in ('text-anchor="end"', 'direction="rtl"')
    )

    assert inferred == stated
    assert (inferred.rtl, inferred.align, inferred.lines[0].box.right) == (True, "right", pytest.approx(100))


def test_html_tags_in_text_keep_their_words():
    page = read(markup("a <b>bold</b> claim"))

    assert (page.nodes[0].text, codes(page)) == ("a bold claim", ["svg.ignored"])


def test_a_foreign_objects_words_wrap_as_live_text():
    html = (
        '<div xmlns="http://www.w3.org/1999/xhtml" style="color:red">some <b>bold</b> words that wrap</div>'
    )
    page = read(f'<foreignObject width="90" height="80">{html}</foreignObject>')
    (node,) = page.nodes

    assert (node.text, codes(page)) == ("some bold words that wrap", ["svg.ignored"])
    assert len(node.lines) > 1
