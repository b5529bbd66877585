"""Mermaid, as people write it."""

import pytest

from deckwright.text.diagrams.drawable import component_for
from deckwright.text.diagrams.flows import Edge, read_flow
from deckwright.text.diagrams.sequences import Closing, Message, Note, Opening, Parting, read_sequence
from deckwright.text.diagrams.tabular import rows_of


@pytest.mark.parametrize(
    ("link", "edge"),
    [
        ("A-->B", Edge("A", "B")),
        ("A --- B", Edge("A", "B", heads=0)),
        ("A <--> B", Edge("A", "B", heads=2)),
        ("A ==>|go; now| B", Edge("A", "B", "go; now")),
        ("A -- re-try --> B", Edge("A", "B", "re-try")),
        ("A-.->B", Edge("A", "B", is_dashed=True)),
        ("A -. later .-> B", Edge("A", "B", "later", is_dashed=True)),
        ("A:::warm --x B;", Edge("A", "B")),
    ],
)
def test_links(link, edge):
    flow = read_flow(f"%% a comment\ngraph TD; {link}")
    assert (flow.edges, flow.unread) == ([edge], [])


def test_boxes_have_words_shapes_and_groups():
    flow = read_flow(
        """flowchart LR
        in([Start]) --> q{"Paid (in full)?"} & db[(Orders<br/>#amp; stock)]
        subgraph back [Back office]
          db --- f[/"a/b"/]
        end
        q --> back
        style q fill:#f9f"""
    )
    assert flow.titles == {"in": "Start", "q": "Paid (in full)?", "db": "Orders & stock", "f": "a/b"}
    assert flow.shapes == {"in": "pill", "q": "diamond", "db": "cylinder", "f": ""}
    assert (flow.groups, flow.edges[-1], flow.filled) == (
        {"Back office": ["db", "f"]},
        Edge("q", "db"),
        {"q"},
    )


def test_a_sequence_keeps_its_order_and_closes_its_frames():
    exchange = read_sequence(
        """sequenceDiagram
        actor U as User
        U->>+web-x: Get /a: now
        rect rgb(0, 0, 0)
        Note over U,web-x: Over TLS
        end
        alt A non-xml reply
        web-x-->>-U: Page
        else
        web-x--xU: Error"""
    )
    assert (exchange.titles, exchange.unread) == ({"U": "User", "web-x": "web-x"}, [])
    assert exchange.steps == [
        Message("U", "web-x", "Get /a: now", False, False),
        Note(["U", "web-x"], "Over TLS"),
        Opening("alt", "A non-xml reply"),
        Message("web-x", "U", "Page", True, False),
        Parting("else"),
        Message("web-x", "U", "Error", True, False),
        Closing(),
    ]


def test_a_pie_and_a_gantt_chart_are_tables():
    assert rows_of('pie showData title Pets\n"Dogs" : 38.5\n"Cats": 8') == [
        ["", "Pets"],
        ["Dogs", "38.5"],
        ["Cats", "8"],
    ]
    tasks = (
        "Plan :done, a, 2027-01-04, 5d\nBuild :3d\nTest :after a, 2027-01-20\nLive :milestone, 2027-02-01, 0d"
    )
    assert rows_of(f"gantt\nexcludes weekends\n{tasks}") == [
        ["Task", "Start", "End", "Status"],
        ["Plan", "2027-01-04", "2027-01-08", "Done"],
        ["Build", "2027-01-09", "2027-01-13", ""],
        ["Test", "2027-01-09", "2027-01-20", ""],
        ["Live", "2027-02-01", "", ""],
    ]


@pytest.mark.parametrize(
    "code",
    [
        "classDiagram\nA <|-- B",
        "graph TD",
        "graph TD\nA@{ shape: doc } --> B",
        'pie\n"Dogs" : many',
        "gantt\nPlan :after nothing, 3d",
        "gantt\ndateFormat HH:mm\nPlan :09:00, 30m",
        "sequenceDiagram\nA talks to B",
    ],
)
def test_what_cannot_be_read_in_full_is_not_drawn(code):
    assert component_for("mermaid", code) == ""
