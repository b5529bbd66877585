"""Gantt charts, timelines to scale, and the diagrams of one idea."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.deck.rules.page_in_deck import PageInDeck
from deckwright.deck.rules.registry import judge
from deckwright.scene.geometry import Ellipse
from deckwright.scene.nodes import Picture, Shape, walk
from gate_support import gate

SEEDED = settings(max_examples=20, derandomize=True, deadline=None, database=None)
NAMES = ["Plan", "Wave 2", "Train the staff", "Agree the standards with each region", "试点", "Go"]


def page_of(read, body, **setting):
    return read(f"<d:title>A title</d:title>{body}", **setting)


def faults(page):
    return [str(each) for each in page.findings + judge(gate("drawn"), PageInDeck(page, page.theme))]


def shapes(page):
    return {node.name: node for node in walk(page.nodes) if isinstance(node, Shape)}


def place_of(page, words):
    return next(
        text.box for text in page.texts() if text.paragraphs[0].text == words and not text.is_computed
    )


def gantt(*rows, header="Task|Start|End"):
    return "<d:gantt>\n" + "\n".join(f"|{row}|" for row in (header, *rows)) + "\n</d:gantt>"


@SEEDED
@given(
    st.lists(
        st.tuples(st.sampled_from("ABC"), st.sampled_from(NAMES), st.integers(1, 18), st.integers(0, 9)),
        min_size=2,
        max_size=7,
    )
)
def test_bars_are_to_scale_and_keep_apart(read, tasks):
    rows = [
        f"{lane}|{name} {'abcdefg'[at]}|M{start}|M{start + more}"
        for at, (lane, name, start, more) in enumerate(tasks)
    ]
    page = page_of(read, gantt(*rows, "|Decide|M9|", header="Workstream|Task|Start|End"))
    assert faults(page) == []
    bars = [shapes(page)[row.split("|")[1]].box.inset(-1, 0) for row in rows]
    month = bars[0].width / (tasks[0][3] + 1)
    for bar, (_, _, start, more) in zip(bars, tasks, strict=True):
        assert (bar.x - bars[0].x, bar.width) == pytest.approx(
            ((start - tasks[0][2]) * month, (more + 1) * month), abs=0.01
        )
    assert not any(one.inset(0.1, 0).overlap(other) for one, other in combinations(bars, 2))


def test_times_on_the_clock_are_to_scale(read):
    page = page_of(read, gantt("Detect|18:00|18:29", "Repair|18:30|19:29"))
    detect, repair = (shapes(page)[name].box.inset(-1, 0) for name in ("Detect", "Repair"))
    assert faults(page) == []
    assert (repair.x, repair.width) == pytest.approx((detect.right, 2 * detect.width), abs=0.01)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Q1|Q1", "Q2|Q3"),
        ("month 1|month 3", "Q2|Q3"),
        ("month 0|month 3", "month 3|month 9"),
        ("Week 1|Week 13", "month 4|month 9"),
        ("Months 1-3|", "Months 4–9|"),
        ("第一季度|第一季度", "第2至3季度|"),
        ("Oct|Dec", "Jan|Jun"),
        ("10月|12月", "1-6月|"),
        ("Q4 2026|Q4 2026", "H1 2027|H1 2027"),
        ("Q4 FY26|Q4 FY26", "Q1 FY27|Q2 FY27"),
        ("Oct–Dec 2026|", "Jan 2027|6 months"),
        ("2026-10-01|2026-12-31", "2027-01-01|26 weeks"),
        ("01/10/2026|31/12/2026", "01/01/2027|30/06/2027"),
        ("2025|2025", "2026|2027"),
    ],
)
def test_times_are_read_however_they_are_spelt(read, first, second):
    page = page_of(read, gantt(f"One|{first}", f"Two|{second}"))
    one, two = (shapes(page)[name].box for name in ("One", "Two"))
    assert faults(page) == []
    assert (two.x, two.width) == pytest.approx((one.right, 2 * one.width), rel=0.03)


def test_numbered_tasks_are_not_taken_for_a_bar_chart(read):
    rows = "A|Wave 1|Q1|Q4", "B|Wave 2|Q1|Q2", "C|Wave 9|Q1|Q3"
    assert faults(page_of(read, gantt(*rows, header="Workstream|Task|Start|End"))) == []


def test_columns_are_known_by_their_cells_in_another_language(read):
    page = page_of(read, gantt("Bau|Planen|Leitung|Monat 1|Monat 2", header="Bereich|Aufgabe|Wer|Von|Bis"))
    xs = [place_of(page, words).x for words in ("Bau", "Leitung", "Planen")]
    assert xs == sorted(xs)


def test_a_milestone_lies_where_the_work_of_its_period_ends(read):
    drawn = shapes(page_of(read, gantt("Pilot|Q1|Q2", "Scale|Q3|Q4", "Decide|Q2|")))
    assert drawn["Decide"].box.center[0] == pytest.approx(drawn["Pilot"].box.right, abs=1.5)


def test_each_phase_has_its_own_colour_and_a_place_in_the_key(read):
    page = page_of(
        read, gantt("A|Q1|Q1|Prepare", "B|Q2|Q2|Run", "C|Q3|Q3|Run", header="Task|Start|End|Phase")
    )
    a, b, c = (shapes(page)[name].fill for name in "ABC")
    assert a != b == c
    assert {"Prepare", "Run"} <= {text.text for text in page.texts()}


QUADRANTS = "".join(f'<d:item title="{name}"/>' for name in ("Do", "Plan", "Fit in", "Drop"))


@SEEDED
@given(st.lists(st.tuples(st.integers(0, 10), st.integers(0, 10)), min_size=2, max_size=8, unique=True))
def test_points_lie_at_their_scores_and_their_names_meet_nothing(read, scores):
    rows = "\n".join(f"Option {'abcdefgh'[at]},{across},{up}" for at, (across, up) in enumerate(scores))
    page = page_of(read, f'<d:matrix max="10">{QUADRANTS}Name,Cost,Gain\n{rows}</d:matrix>')
    assert faults(page) == []
    dots = [node.box.center for node in walk(page.nodes) if isinstance(getattr(node, "geometry", 0), Ellipse)]
    for axis, sign in ((0, 1), (1, -1)):
        pairs = combinations(zip(dots, scores, strict=True), 2)
        steps = [
            (p[axis] - q[axis]) / (a[axis] - b[axis]) * sign for (p, a), (q, b) in pairs if a[axis] != b[axis]
        ]
        assert all(step > 0 and step == pytest.approx(steps[0]) for step in steps)


@SEEDED
@given(st.lists(st.integers(1400, 2030), min_size=2, max_size=7, unique=True).map(sorted))
def test_events_lie_at_their_dates(read, years):
    items = "".join(f'<d:item label="{year}" title="An event">What came of it</d:item>' for year in years)
    page = page_of(read, f'<d:timeline scale="true">{items}</d:timeline>')
    assert faults(page) == []
    xs = sorted(
        node.box.center[0] for node in walk(page.nodes) if isinstance(getattr(node, "geometry", 0), Ellipse)
    )
    shares = [(year - years[0]) / (years[-1] - years[0]) for year in years]
    assert [(x - xs[0]) / (xs[-1] - xs[0]) for x in xs] == pytest.approx(shares, abs=0.003)


@pytest.mark.parametrize("labels", [("1990", "2010", "2018", "2020"), ("Then", "Now", "Next")])
def test_each_event_has_its_picture_over_its_words(read, labels):
    events = "".join(
        f'<d:event href="../images/site.jpg" label="{label}" title="At {label}"/>' for label in labels
    )
    page = page_of(read, f"<d:timeline>{events}</d:timeline>")
    pictures = [node for node in walk(page.nodes) if isinstance(node, Picture)]
    assert faults(page) == []
    assert [(each.alt, each.box.x) for each in pictures] == [
        (f"At {label}", pytest.approx(place_of(page, label).x)) for label in labels
    ]


@pytest.mark.parametrize(
    ("name", "attributes", "counts"),
    [
        ("cycle", 'center="Each week"', (3, 8)),
        ("hub", 'center="Core"', (2, 8)),
        ("pyramid", "", (3, 6)),
        ("layers", 'side="Safety"', (2, 6)),
        ("venn", "", (2, 3)),
    ],
)
@settings(SEEDED, max_examples=12)
@given(data=st.data())
def test_a_diagram_shows_all_its_words_clear_of_each_other_or_says_it_cannot(
    read, name, attributes, counts, data
):
    item = st.tuples(
        st.sampled_from(NAMES), st.sampled_from(["", "sends", "asks"]), st.sampled_from(["", *NAMES])
    )
    items = data.draw(st.lists(item, min_size=counts[0], max_size=counts[1]))
    width = data.draw(st.sampled_from([500, 760, 1150]))
    body = "".join(
        f'<d:item title="{title}" label="{label}">{detail}</d:item>' for title, label, detail in items
    )
    page = page_of(read, f'<d:{name} width="{width}" {attributes}>{body}</d:{name}>')
    if page.findings:
        assert {each.code for each in page.findings} == {"component.overflow"}
    else:
        assert faults(page) == []
        shown = "\n".join(text.text for text in page.texts()).lower()
        assert all(words.lower() in shown for each in items for words in each)


def test_spokes_are_glued_to_the_centre_and_their_cards(read):
    page = page_of(read, '<d:hub center="Model">Tools\nMemory\nSearch</d:hub>')
    spokes = [node for node in walk(page.nodes) if isinstance(node, Shape) and node.ends_on]
    assert [(each.starts_on.text.text, each.ends_on.text.text) for each in spokes] == [
        ("Model", name) for name in ("Tools", "Memory", "Search")
    ]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (gantt("Pilot|soon|Q2"), '"Pilot" has the time "soon"'),
        (gantt("Pilot|2027-02-30|2027-03-30"), "cannot be read"),
        (gantt("Pilot|Q3|Q2"), "ends before it starts"),
        (gantt("Pilot|Q1|Q2", "Scale|Mar 2027|May 2027"), "one scale"),
        (gantt("Decide|Q1|"), "no task has both"),
        (gantt("Pilot|Sales", header="Task|Owner"), "no tasks with times"),
        (f"<d:matrix>{QUADRANTS}</d:matrix>", "an axis has no name"),
        ('<d:matrix max="5">Name,Cost,Gain\nGift,7,1</d:matrix>', "not on the scale"),
        ('<d:venn>A\nB<d:overlap of="A, C" title="Both"/></d:venn>', "two sets have one overlap"),
        ("<d:cycle>Ebb\nFlow</d:cycle>", "needs 3"),
        ("<d:before-after>A,B,C,D\n1,2,3,4</d:before-after>", "two or three columns"),
        ('<d:timeline scale="true"><d:item label="Soon"/><d:item label="2030"/></d:timeline>', "to scale"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(read, body, cause):
    (finding,) = page_of(read, body).findings
    assert cause in str(finding)
    assert finding.hint
