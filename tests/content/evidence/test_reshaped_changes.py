"""A source changes under a builtin deck that shows it abridged or in another shape."""

import json
import unicodedata
from dataclasses import replace

import pytest

from deckwright import api
from deckwright.content.evidence.block_evidence import BlockEvidence
from deckwright.content.evidence.citing import with_citations
from deckwright.content.evidence.facts import facts_of
from deckwright.content.evidence.ledger import Ledger, read_ledger
from deckwright.content.evidence.library import Library
from deckwright.content.plan.roster import Block
from deckwright.content.plan.spec import parse_spec
from deckwright.deck.drivers.builtin.correcting import corrected_block
from gate_support import gate
from projects import edit
from sourced import SALES, cited_plan_of, id_of, project_of, spec
from swapping import cells_on, slides_of

READINGS = "# Sales\n\n## By year\n\n| Year | Region | Sales |\n|---|---|---|\n" + "".join(
    f"| {year} | {region} | {(year - 2000) * 10 + place} |\n"
    for year in range(2021, 2025)
    for place, region in enumerate(("North", "South"))
)
SURVEY = "# Survey\n\nOf the crews, 46% sail daily and 31% sail weekly (Figure 2).\n"
NORTH = "| Region | Growth |\n|---|---|\n| North | 21% |"


def corrected(content, before, after, cited, by_hand):
    """The content of a block that cited these words, once the source has changed."""
    fact = next(each for each in facts_of(before, "a.md") if each.kind != "table" and cited in each.passage)
    plan = cited_plan_of(content, fact.id, {"a.md": after}, by_hand)
    plan = replace(plan, ledger=Ledger({"a.md": ""}, {fact.id: fact}, {}))
    block = corrected_block(plan.spec.roster[0], plan)
    return block and plan.references.filled(block).get("content")


def test_a_row_is_known_by_some_of_its_columns_under_their_own_names():
    library = Library({"sales.md": SALES})

    def found(table):
        return [row.passage for row in library.same_as(facts_of(table)[1])]

    assert found(NORTH) == ["| North | 17.4 | 21% |"]
    assert found(NORTH.replace("21%", "12%")) == found(NORTH.replace("Growth", "Revenue ($M)")) == []


def test_a_persons_row_with_only_some_of_its_columns_is_corrected_in_place():
    after = SALES.replace("17.4 | 21%", "19.0 | 25%")
    assert corrected(NORTH, SALES, after, "North", True) == NORTH.replace("21%", "25%")
    assert corrected(NORTH, SALES, after, "North", False) is None


def test_a_sentence_that_was_cut_short_is_corrected_in_place():
    shown = "Of the crews, 46% sail daily and 31% sail weekly."
    assert corrected(shown, SURVEY, SURVEY.replace("46", "49"), "crews", True) == shown.replace("46", "49")


def test_a_row_does_not_stay_under_last_years_header():
    before, shown = (text.replace("Growth", "2025") for text in (SALES, NORTH))
    assert corrected(shown, before, before.replace("2025", "2026"), "North", True) is None


def test_a_former_figure_does_not_stay_in_a_lead_that_was_made_of_its_sentence():
    content = f"Daily: 46%\n\n{SURVEY.splitlines()[-1]}"
    assert corrected(content, SURVEY, SURVEY.replace("46", "49"), "crews", False) is None


def test_a_pivoted_table_follows_its_source(tmp_path):
    project, _ = project_of(tmp_path, {"sales.md": READINGS}, driver="builtin")
    # The old figure is still in the source, so only the ledger can tell that it is stale.
    edit(project / "sources/sales.md", "| 2022 | North | 220 |", "| 2022 | North | 777 |")
    edit(project / "sources/sales.md", "| 2023 | South | 231 |", "| 2023 | South | 220 |")
    assert api.resume(project, yes=True).state == "finished"
    cells = {("2022", "North", 777), ("2022", "South", 221), ("2023", "North", 230), ("2023", "South", 220)}
    assert cells <= set(cells_on(slides_of(project)[1]))


def test_a_plan_that_is_mostly_overtaken_is_made_anew(tmp_path):
    project, _ = project_of(tmp_path, {"sales.md": SALES}, driver="builtin")
    (project / "sources/sales.md").write_text(READINGS, "utf-8")
    api.resume(project)
    (tmp_path / "fresh").mkdir()
    fresh, _ = project_of(tmp_path / "fresh", {"sales.md": READINGS}, driver="builtin")
    revised, planned = (
        [block.markdown() for block in parse_spec(spec(each)).roster] for each in (project, fresh)
    )
    assert revised == planned


def test_a_ledgers_decomposed_names_are_composed():
    name = unicodedata.normalize("NFD", "März.md")
    fact = {
        "id": "bcdfg",
        "kind": "sentence",
        "passage": "Yes.",
        "source": name,
        "header": "",
        "headings": [],
    }
    ledger = read_ledger(json.dumps({"sources": {name: "1"}, "blocks": {}, "facts": [fact]}).encode())
    assert [*ledger.sources, ledger.facts["bcdfg"].source] == ["März.md"] * 2


def test_a_numbered_page_is_given_its_citations():
    (block,) = with_citations(
        [Block("one", 1, "Regions (2/3)", {"content": NORTH})], Library({"a.md": SALES})
    )
    assert id_of(SALES, "North") in block.get("evidence")


@pytest.mark.parametrize(("mark", "swapped"), [("(1/12)", []), ("", ["12"])])
def test_the_count_of_a_tables_pages_is_no_other_rows_figure(mark, swapped):
    table = "| Quay | Calls |\n|---|---|\n| North | 12 |\n| South | 47 |\n"
    block = Block("south", 2, "South (1/12)", {"content": table})
    evidence = BlockEvidence(
        block, Library({"a.md": table}), "", True, gate("facts")["fact.unsupported"].limits, part_mark=mark
    )
    assert [tie.stated.number.text for tie in evidence.ties if tie.fault] == swapped
