from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.scene.geometry import Box
from deckwright.scene.nodes import Shape
from exhibit_support import deck_of, page_of, select

SLIDE = "ppt/slides/slide1.xml"
ROOM = Box(40, 40, 1100, 560)
seeded = settings(max_examples=20, derandomize=True)


def drawn(name, rows, attributes=""):
    """A semicolon ends a row."""
    return page_of(f"<d:{name} {attributes}>{rows.replace(';', chr(10))}</d:{name}>", boxes=[ROOM])


def with_values(name, header, rows):
    """The page, once it is known to be whole, in its box, and free of labels that touch."""
    lines = (",".join([f"r{place}", *map(str, row)]) for place, row in enumerate(rows))
    page = drawn(name, ";".join([header, *lines]))
    boxes = [line.box for text in page.texts() for line in text.lines]
    assert page.findings == []
    assert all(ROOM.contains(node.bounds, 1) for node in page.nodes)
    assert not any(one.overlap(other) for one, other in combinations(boxes, 2))
    return page


def shapes(page, name):
    return [node.box for node in page.walk() if isinstance(node, Shape) and node.name == name]


def said(page):
    return [paragraph.text for text in page.texts() for paragraph in text.paragraphs]


def are_in_proportion(sizes, values):
    return [size * sum(values) / sum(sizes) for size in sizes] == pytest.approx(values)


@seeded
@given(st.lists(st.integers(1, 10**6), min_size=2, max_size=8))
def test_a_funnels_bars_are_centred_and_in_proportion(counts):
    counts.sort(reverse=True)
    page = with_values("funnel", "Stage,N", zip(counts))
    bars = [shapes(page, f"r{place}")[0] for place in range(len(counts))]
    assert are_in_proportion([bar.width for bar in bars], counts)
    assert len({round(bar.center[0], 3) for bar in bars}) == 1


@seeded
@given(st.lists(st.tuples(st.integers(-500, 500), st.integers(501, 9000)), min_size=1, max_size=12))
def test_a_dumbbells_dots_are_as_far_apart_as_their_values(pairs):
    page = with_values("dumbbell", "N,A,B", pairs)
    groups = [node for node in page.walk() if node.name[:1] == "r"]
    dots = [
        [each.box for each in group.children if isinstance(each, Shape) and each.fill] for group in groups
    ]
    assert are_in_proportion(
        [last.x - first.x for first, last in dots], [last - first for first, last in pairs]
    )


@seeded
@given(st.lists(st.tuples(st.integers(1, 900), st.integers(1, 900)), min_size=1, max_size=8))
def test_a_bullets_bar_is_to_its_tick_as_its_result_is_to_its_target(pairs):
    page = with_values("bullet-chart", "N,Actual,Target", pairs)
    for bar, tick, pair in zip(shapes(page, "Bar"), shapes(page, "Target"), pairs, strict=False):
        assert are_in_proportion([bar.width, tick.center[0] - bar.x], pair)
    assert len(shapes(page, "Bar")) == len(pairs)


@seeded
@given(
    st.lists(st.tuples(st.integers(100, 200), st.integers(1, 99), st.integers(1, 99)), min_size=2, max_size=6)
)
def test_a_marimekkos_parts_have_the_area_of_their_values(rows):
    page = with_values("marimekko", "N,A,B,C", rows)
    tiles = [shapes(page, f"r{place}, {part}")[0] for place in range(len(rows)) for part in "ABC"]
    assert are_in_proportion([tile.area for tile in tiles], [value for row in rows for value in row])


@seeded
@given(st.lists(st.integers(1, 5000), min_size=2, max_size=20))
def test_a_treemaps_tiles_have_the_area_of_their_values_and_all_are_named(values):
    page = with_values("treemap", "N,V", zip(values))
    tiles = [shapes(page, f"r{place}")[0] for place in range(len(values))]
    assert are_in_proportion([tile.area for tile in tiles], values)
    assert not any(one.inset(0.01, 0.01).overlap(other) for one, other in combinations(tiles, 2))
    assert {f"r{place}" for place in range(len(values))} <= set(" ".join(said(page)).split())


@pytest.mark.parametrize(
    ("name", "rows", "computed"),
    [
        ("funnel", "S,N;a,1.2M;b,300K;c,30", {"↓ 25%", "↓ <0.1%"}),
        ("dumbbell", "N,A,B;a,7.5%,9%;b,4%,3%", {"+1.5 pp", "-1.0 pp"}),
        ("bullet-chart", "N,A,T;a,$4.1M,$4.5M;b,12,10", {"-$0.4M", "+2"}),
        ("marimekko", "N,A,B,Total;a,600,300,900;b,100,300,400", {"67%", "900", "69%", "Total 1,300"}),
        ("marimekko", "N,Size,A,B;a,$30M,40%,60%;b,$10M,50%,50%", {"40%", "75%", "Total $40M"}),
        ("treemap", "G,N,V;Food,a,$6;,b,$2;Home,c,$2", {"Food $8", "Home $2"}),
    ],
)
def test_code_adds_the_figures_that_follow_from_the_data(name, rows, computed):
    assert computed <= set(said(drawn(name, rows)))


def test_a_miss_is_negative_whichever_way_is_better():
    page = drawn("bullet-chart", "N,A,T;Sales,12,10;Cost,13,10", 'lower="Cost"')
    assert [text.runs[0].fill.role for text in page.texts() if text.text[0] == "+"] == [
        "positive",
        "negative",
    ]


def test_it_exports_as_one_named_group_with_glued_lines_and_alt_text():
    deck = deck_of(drawn("dumbbell", "N,A,B;North,1,5", 'title="Speed"'))
    (identity,) = select(deck, SLIDE, "//p:spTree/p:grpSp/p:nvGrpSpPr/p:cNvPr")
    assert identity.get("name") == "Dumbbell chart"
    assert "North 1, 5" in identity.get("descr")
    assert len(select(deck, SLIDE, "//a:stCxn | //a:endCxn")) == 2
    assert not select(deck, SLIDE, "//p:graphicFrame | //a:srgbClr")


@pytest.mark.parametrize(
    ("name", "rows", "words"),
    [
        ("funnel", "S,N;a,1", "needs 2"),
        ("funnel", "S,N;a,1;b,2", "larger than the one before"),
        ("funnel", "S,N;a,100;b,20%", "one unit"),
        ("dumbbell", "N,A,B;a,1,2;b,1,", "lacks a number"),
        ("bullet-chart", "N,A,T;a,-1,2", "negative"),
        ("bullet-chart", "N,A,T,P,Q;a,1,2,5,4", "do not rise"),
        ("marimekko", "N,A,B;a,40%,60%;b,50%,50%", "its size"),
        ("marimekko", "N,S,A,B;a,1,40%,40%;b,1,50%,50%", "add up to 80%"),
        ("treemap", "N,V;a,1;b,0", "no area"),
    ],
)
def test_data_that_cannot_be_drawn_is_a_finding(name, rows, words):
    (finding,) = drawn(name, rows).findings
    assert words in f"{finding} {finding.hint}"


CELLS = st.sampled_from(
    ["0", "1", "7", "-2", "40%", "60%", "$3M", "", "n/a", "R", "收入", "99999999999999", "0.00001"]
)


@settings(max_examples=150, derandomize=True)
@given(
    st.sampled_from(["funnel", "dumbbell", "bullet-chart", "marimekko", "treemap"]),
    st.integers(1, 4).flatmap(lambda count: st.lists(st.tuples(*[CELLS] * count), min_size=1, max_size=4)),
)
def test_any_cells_give_a_chart_or_a_finding(name, rows):
    page = drawn(name, ";".join(map(",".join, rows)))
    assert bool(page.nodes) != bool(page.findings)
