"""Type that holds still, open layouts for sparse pages, and the looks of text components."""

import pytest

from component_samples import drawn_gate, holder, line_with
from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.design.file import style_attributes
from deckwright.design.themes import theme_for
from deckwright.scene.canvas import FORMATS
from deckwright.scene.nodes import Shape

TITLE = "<d:title>T</d:title>"
GATE = drawn_gate(weak_ratio=4.5, weak_large_ratio=4.5)
ITEMS = '<d:item title="Oak">Hard</d:item><d:item title="Ash">Pale</d:item><d:item title="Elm">Tough</d:item>'
EVERYTHING = f"""<d:kicker>Wood</d:kicker>{TITLE}<d:row><d:card icon="bolt" title="Fir" color="accent">Soft</d:card>
<d:card label="2" title="Yew">- Slow</d:card><d:figure value="9%" title="Felled">Each year</d:figure></d:row>
<d:row><d:list>{ITEMS}</d:list><d:card band="true" title="Box">Dense</d:card><d:quote by="Al">Plant</d:quote></d:row>
<d:callout title="So">Wait</d:callout>"""


def styled(ground=None, **choices):
    """The default colours, on a page with no artwork."""
    theme = theme_for("meridian", FORMATS["ppt169"])
    design = f"""<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright" viewBox="0 0 1280 720">
    <d:layout name="content" ground="{ground or "background"}">
    <d:slot name="title" x="64" y="36" width="1152" height="616"/></d:layout></svg>"""
    return theme._replace(styling=type(theme.styling)(**choices), design=design.encode())


def faults(page):
    return page.findings + judge(GATE, PageInDeck(page, page.theme))


def test_siblings_match_whatever_their_width_words_and_marks(read):
    cards = (
        '<d:card grow="2" icon="bolt" title="Oak">Hard</d:card>'
        '<d:card title="Ash, which needs two lines">Pale wood that bends well and takes a stain</d:card>'
        '<d:card title="Elm">江北、渝中：债务率低于全市，到期日早于偿还高峰，限公募品种与短久期</d:card>'
    )
    page = read(f"{TITLE}<d:row>{cards}</d:row>")
    titles = [line_with(page, words) for words in ("Oak", "Ash", "Elm")]
    assert len({(line.size, round(line.baseline)) for line in titles}) == 1
    assert len({line_with(page, words).size for words in ("Hard", "Pale", "江北")}) == 1
    assert line_with(page, "Hard").baseline == pytest.approx(line_with(page, "Pale").baseline)


def test_the_text_of_a_grids_row_lines_up(read):
    cards = f'<d:card title="Oak">Hard</d:card><d:card title="{"Ash " * 20}">Pale</d:card>'
    page = read(f"{TITLE}<d:grid>{cards}<d:card>More</d:card><d:card>Most</d:card></d:grid>")
    assert line_with(page, "Hard").baseline == pytest.approx(line_with(page, "Pale").baseline)


def test_blocks_of_code_side_by_side_share_the_size_that_the_longest_line_allows(read):
    page = read(f"<d:row><d:code>short</d:code><d:code>{'long ' * 11}</d:code></d:row>")
    assert line_with(page, "short").size == line_with(page, "long").size


def test_a_role_has_one_size_in_every_component_and_a_smaller_one_for_reading(read):
    bodies = ("<d:card>Hard</d:card>", f"<d:list>{ITEMS}</d:list>", "<d:callout>Hard</d:callout>")
    (talk,), (reading,) = (
        {line_with(read(TITLE + body, theme=styled(density=density)), "Hard").size for body in bodies}
        for density in ("talk", "read")
    )
    assert talk > reading >= 16


def test_a_card_beside_a_chart_is_no_taller_than_its_words_need(read):
    page = read(f"{TITLE}<d:row><d:chart>A,B\nx,1\ny,2</d:chart><d:card title='Oak'>Hard</d:card></d:row>")
    assert holder(page, "Oak").box.height < 200


def test_a_few_short_points_stand_side_by_side_and_in_a_narrow_slot_run_down(read):
    wide = read(f"{TITLE}<d:list>{ITEMS}</d:list>")
    assert line_with(wide, "Oak").baseline == line_with(wide, "Elm").baseline
    narrow = read(
        f'{TITLE}<d:picture href="../images/site.jpg" alt="Hills"/><d:list>{ITEMS}</d:list>', "half"
    )
    assert line_with(narrow, "Oak").x == line_with(narrow, "Elm").x


def test_a_closing_callout_lies_at_the_foot_unless_that_strands_it(read):
    def boxes(height):
        page = read(f'{TITLE}<d:card height="{height}">More</d:card><d:callout>Wait</d:callout>')
        return holder(page, "More").box, holder(page, "Wait").box

    assert boxes(380)[1].bottom == pytest.approx(boxes(420)[1].bottom)
    card, callout = boxes(120)
    assert callout.y - card.bottom < 80


@pytest.mark.parametrize("ground", [None, "primary", "surface", "accent"])
@pytest.mark.parametrize("index", range(len(style_attributes()["card"].__args__)))
def test_every_look_is_readable_on_every_ground(read, index, ground):
    options = {name: style_attributes()[name].__args__ for name in ("card", "icons", "numerals", "callout")}
    choices = {name: values[index % len(values)] for name, values in options.items()}
    assert faults(read(EVERYTHING, theme=styled(ground, **choices))) == []


def test_a_design_sets_kickers_bullets_and_the_colours_of_cards_and_figures(read):
    theme = styled(kicker_case="upper", bullet="dash", card_fill="primary accent")
    page = read(EVERYTHING, theme=theme)
    assert line_with(page, "WOOD").text == "WOOD"
    assert holder(page, "Slow").text.paragraphs[-1].bullet.mark.text == "–"
    assert [holder(page, words).fill.role for words in ("Fir", "Yew")] == ["primary", "accent"]
    page = read(EVERYTHING, theme=styled(figure_ink="positive"))
    assert line_with(page, "9%").runs[0].fill.role == "positive"


def test_swatches_keep_their_colours_and_raise_no_finding_though_a_card_of_that_colour_does(read):
    page = read(f'{TITLE}<d:swatches><d:item title="Lime" color="#9ACD32">Sharp</d:item></d:swatches>')
    assert [node.fill.rgb for node in page.walk() if isinstance(node, Shape) and node.is_sample] == ["9ACD32"]
    assert (line_with(page, "#").text, faults(page)) == ("#9ACD32", [])
    page = read(f'{TITLE}<d:card fill="#9ACD32">Sharp</d:card>')
    assert "style.off-palette" in [finding.code for finding in faults(page)]
