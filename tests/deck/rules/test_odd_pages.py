from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from gate_support import gate, page_of

FORMS = [
    '<text x="{0}" y="{1}" font-size="{2}" letter-spacing="{3}" {style}>{words}</text>',
    '<text x="{0}" y="{1}" {style}>{words}<tspan font-size="{2}" dx="{3}">{words}</tspan></text>',
    '<rect x="{0}" y="{1}" width="{2}" height="{3}" rx="{1}" {style}/>',
    '<ellipse cx="{0}" cy="{1}" rx="{2}" ry="{3}" {style}/>',
    '<path d="M{0} {1}H{2}Q{3} {0} {1} {2}ZL{3} {1}" {style}/>',
    '<line x1="{0}" y1="{1}" x2="{2}" y2="{1}" {style}/>',
    '<use data-icon="tabler-outline/star" x="{0}" y="{1}" width="{2}" height="{3}" {style}/>',
]
STYLES = [
    "", 'fill="none" stroke="red" stroke-width="30"', 'fill="url(#g)"', 'opacity=".5"', 'text-anchor="end"',
    'transform="rotate(40)"', 'transform="scale(-1 1e-9)"', 'transform="scale(0)"', 'writing-mode="tb"',
]  # fmt: skip
GRADIENT = '<radialGradient id="g" r="0"><stop stop-color="red"/><stop stop-opacity="0"/></radialGradient>'

elements = st.builds(
    lambda form, numbers, style, words: form.format(*numbers, style=style, words=words),
    st.sampled_from(FORMS),
    st.tuples(*[st.sampled_from([0, 1e-6, -20, 20, 50, 100, 100, 1e6])] * 4),
    st.sampled_from(STYLES),
    st.sampled_from(["", " ", "12", "45%", "。", "\u200b", "\u0301", "Some words", "שלום 3"]),
)


@settings(max_examples=150)
@given(st.lists(elements, min_size=2, max_size=12))
def test_degenerate_geometry_gives_located_findings_and_no_traceback(body):
    sheet = PageInDeck(page_of(GRADIENT + "\n".join(body)), sources=("17",))

    for finding in judge(gate("drawn"), sheet) + judge(gate("facts"), sheet):
        assert finding.line and finding.area and finding.hint
