"""Claims, the passages shown with them, and the reading of a checker's reply."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckwright.content.evidence.fact_check.claims import claims_in
from deckwright.content.evidence.fact_check.passages import passages_for
from deckwright.content.evidence.fact_check.replies import read_reply
from deckwright.content.evidence.fact_check.verdicts import ANSWERS, Verdict
from deckwright.content.evidence.fact_check.wording import Wording, is_quoted
from deckwright.content.evidence.facts import facts_of
from deckwright.content.evidence.library import Library
from deckwright.content.plan.roster import Block
from deckwright.deck.views.page_words import BlockWords
from deckwright.page.reading import read_page
from deckwright.scene.page import PageSetting
from sourced import SALES, id_of

LIBRARY = Library({"sales.md": SALES})
NORTH, COAST = id_of(SALES, "North"), id_of(SALES, "Coast")


def block_of(content, title="Two options", **fields):
    return Block("one", 1, title, {"content": content, **fields})


def test_a_claim_is_read_under_its_title_heading_and_the_sentence_before():
    content = "### Lease\n\n- It is quick. It is dear.\n\n| Depot | Docks |\n|---|---|\n| North | 12 |"
    content += "\n\n```\nx = 1\n```"
    claims = claims_in(block_of(content, kicker="Options", notes="Choose today."))
    assert [(*claim.context, claim.text) for claim in claims] == [
        ("Two options",),
        ("Two options", "Lease", "It is quick."),
        ("Two options", "Lease", "It is quick.", "It is dear."),
        ("Two options", "Lease", "| Depot | Docks |", "| North | 12 |"),
        ("Two options", "Choose today."),
    ]


def test_an_item_is_read_under_the_line_that_opens_its_list_and_under_outer_items():
    claims = claims_in(block_of("**Own**\n- Cost\n  - High at first\n- Slow\n\n**Lease**\n- Quick"))
    assert [(*claim.context[1:], claim.text) for claim in claims[1:]] == [
        ("Own",),
        ("Own", "Cost"),
        ("Own", "Cost", "High at first"),
        ("Own", "Slow"),
        ("Lease",),
        ("Lease", "Quick"),
    ]


def test_a_claims_key_follows_its_meaning_and_not_its_place():
    def key(*arguments):
        return claims_in(block_of(*arguments))[-1].key

    assert key("- Sales fell") == key("- Costs rose\n- Sales **fell**") != key("- Sales fell", "The South")


@pytest.mark.parametrize(
    ("markdown", "quoted"),
    [
        ("**Empty running** fell from 18% to 13% of distance driven.", True),
        ("Empty running fell from 13% to 18% of distance driven", False),
        ("Empty running fell from –18% to 13% of distance driven", False),
        ("Cold chain opened in the spring", False),
        ("### Quarter\n\nEmpty running fell from 18% to 13% of distance driven", True),
        ("### Last year\n\nEmpty running fell from 18% to 13% of distance driven", False),
        ("| Region | Growth |\n|---|---|\n| North | 21% |", True),
        ("| Region | Growth |\n|---|---|\n| North | 12% |", False),
        ("| Region | Revenue ($B) |\n|---|---|\n| North | 17.4 |", False),
        ("| Region, last year | Growth |\n|---|---|\n| North | 21% |", False),
    ],
)
def test_only_a_whole_passage_counts_as_quoted(markdown, quoted):
    assert is_quoted(facts_of(markdown)[-1], LIBRARY) == quoted


@pytest.mark.parametrize(
    ("words", "held"),
    [
        ("no room to expand", True),
        ("Room to expand", False),
        ("成本没有上升", True),
        ("上升", False),
        ("profit", False),
    ],
)
def test_a_part_of_a_clause_is_not_its_wording(words, held):
    assert Wording(["Lease: no room to expand, non-profit.", "收入增长，成本没有上升。"]).has(words) == held


CARDS = "- **Own**: room to double the cold store\n- **Lease**: no room to expand. It opens sooner."
TABLE = "| Depot | Docks | State |\n|---|---|---|\n| North | 12 | full |\n| South | 8 | half empty |"


@pytest.mark.parametrize(
    ("drawn", "own"),
    [
        ('<d:card title="Lease">No room to expand. It opens sooner.</d:card>', []),
        ('<d:card title="Own">No room to expand.</d:card>', ["Own: No room to expand."]),
        ('<d:card title="Lease">Room to expand. It opens sooner.</d:card>', ["Lease: Room to expand."]),
        ('<d:card title="Lease">No room to expand. It is cheap.</d:card>', ["It is cheap."]),
        ('<d:chart type="bar" title="Docks">Depot,Docks\nNorth,12\nSouth,8</d:chart>', []),
        (f"<d:table>{TABLE}</d:table>", []),
        (
            f"<d:table>{TABLE.replace('12 | full', '12 | half empty')}</d:table>",
            ["| North | 12 | half empty |"],
        ),
        ('<text x="60" y="400" font-size="20">Both are for sale</text>', ["Both are for sale"]),
    ],
)
def test_a_page_claims_only_what_its_block_does_not(drawn, own, tmp_path):
    opening = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:d="urn:deckwright" d:frame="content">'
    page = read_page(
        f"{opening}<d:title>Two options</d:title>{drawn}</svg>".encode(), PageSetting(tmp_path, tmp_path)
    )
    words = BlockWords(block_of(f"{CARDS}\n\n{TABLE}"), Wording([]))
    assert [claim.text for claim in words.beyond_on_page(page)] == own


def test_of_a_long_source_the_neighbours_and_rivals_are_shown_once():
    rows = "".join(f"| Depot {number} | {number * 7} |\n" for number in range(100))
    filler = "".join(f"## Log {number}\n\n{'The tide turned again. ' * 9}\n\n" for number in range(80))
    text = (
        f"# Report\n\nGross margin was 42.6%. Nobody expected it. Rain fell.\n\n{filler}## Depots\n\nIn tonnes.\n\n"
        f"| Depot | Load |\n|---|---|\n{rows}\n"
        "## Outlook\n\nCosts rose. Operating margin was 14.2%.\n"
    )
    library = Library({"long.md": text, "sales.md": SALES})
    cited = [*library.named(id_of(text, "Depot 50 ")), *library.named(id_of(text, "42.6"))]

    shown = passages_for(facts_of("营业利润率为42.6%。"), cited, library)

    for words in (
        "In tonnes",
        "| Load |",
        "Depot 20 ",
        "Depot 80 ",
        "Report > Outlook",
        "14.2%",
        "Nobody",
        "42.6%",
    ):
        assert shown["long.md"].count(words) == 1, words
    assert not any(words in shown["long.md"] for words in ("Depot 81 ", "tide", "Rain"))
    assert "Cold chain" in shown["sales.md"]


@pytest.mark.parametrize(
    "line",
    [
        f"1 contradicted {NORTH} {COAST} it is 21%",
        f"- **1.** Contradicted [{NORTH}], [{COAST}]: it is 21%\r",
        f"| 1 | contradicted | `{NORTH}` `{COAST}` | it is 21% |",
        f"Here you are:\n```\n1 not found\n1: CONTRADICTED ({NORTH} {COAST}) — it is 21%\n```",
    ],
)
def test_a_verdict_is_read_however_it_is_dressed(line):
    reply = read_reply(line, 1, LIBRARY)
    assert (reply.verdicts, reply.faults) == ({1: Verdict("contradicted", (NORTH, COAST), "it is 21%")}, [])


@pytest.mark.parametrize(
    ("text", "case"),
    [
        ("", "skipped"),
        ("1 unsupported", "skipped"),
        ("1 not supported", "skipped"),
        ("1 supported", "passage"),
        (f"1 supported {NORTH} zzzzz", "passage"),
        (f"1 contradicted {NORTH}", "reason"),
        ("1 no claim\n2 no claim", "number"),
        (f"1 no claim\nconflict {NORTH} with something", "conflict"),
    ],
)
def test_a_faulty_reply_is_told_what_is_wrong(text, case):
    assert [fault.what.key for fault in read_reply(text, 1, LIBRARY).faults] == [f"verdicts.invalid/{case}"]


PIECES = st.sampled_from(
    [*ANSWERS, "conflict", NORTH, COAST, "zzzzz", "brief", "1", "2", "9" * 50, "\n", " ", "|", "-"]
)


@settings(max_examples=150)
@given(st.lists(PIECES | st.text(max_size=3), max_size=30).map(" ".join))
def test_any_reply_either_answers_every_claim_from_real_passages_or_has_a_fault(text):
    reply = read_reply(text, 2, LIBRARY)
    assert reply.faults or set(reply.verdicts) == {1, 2}
    shown = (each for each in reply.verdicts.values() if each.answer in ("supported", "contradicted"))
    assert all(each.passages and set(each.passages) <= {NORTH, COAST, "brief"} for each in shown)
