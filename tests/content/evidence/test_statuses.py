"""What the receipt and the API say of each figure, and how a typed one follows its source."""

import pytest

from deckwright import api
from projects import codes, draw_on, edit, edit_spec, page, receipt
from sourced import SALES, project_of


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return project_of(tmp_path_factory.mktemp("sales"), {"sales.md": SALES}, yes=True)[0]


def figures(project, name):
    (entry,) = (each for each in receipt(project)["pages"] if each["file"].endswith(f"_{name}.svg"))
    return {each["figure"]: each for each in entry["figures"]}


def type_on(project, name, words):
    draw_on(page(project, name), f"<d:text>{words}</d:text>")


def test_a_figure_is_traced_to_its_cell_and_no_other(deck):
    (cell,) = figures(deck, "regions")["12%"]["from"]
    assert (figures(deck, "regions")["12%"]["status"], cell["row"], cell["column"]) == (
        "copied",
        "Coast",
        "Growth",
    )
    assert figures(deck, "quarter")["$48.2M"]["status"] == "matched"
    (passage,) = next(each.passages for each in api.figures(deck, 2) if each.text == "12%")
    assert (passage.source, passage.column) == ("sales.md", 2)


def test_a_small_count_is_not_matched_by_one_word_in_common(tmp_path):
    source = f"{SALES}- Three new depots opened beside the northern motorway\n"
    project, _ = project_of(tmp_path, {"sales.md": source}, yes=True)
    type_on(project, "regions", "Next year brings 3 new ideas for drivers. We opened 3 new depots.")
    assert [each.status for each in api.figures(project, 2) if each.text == "3"] == ["unverified", "matched"]


def test_each_way_of_passing_has_its_name(deck):
    edit_spec(deck, "grocery work", "grocery work\n  - Up 14%, with 25 depots planned")
    path = deck / "design_spec.md"
    head, _, tail = path.read_text("utf-8").rpartition("- **Evidence**:")
    path.write_text(f"{head}- **Evidence**:\n  14% = 48.2 / 42.3 - 1\n  target: 25\n {tail}", "utf-8")
    assert api.resume(deck, yes=True).state == "finished"
    type_on(deck, "quarter", "我们的目标是21%，另有$77M和$88M")
    mine, other = (each.id for each in api.check(deck).findings if each.figure)
    api.accept(deck, finding=mine, mine=True)
    api.accept(deck, "from the bank", finding=other)
    assert api.resume(deck).state == "finished"
    shown = figures(deck, "quarter")
    statuses = [shown[each]["status"] for each in ("14%", "25", "21%", "$77M", "$88M")]
    assert statuses == ["derived", "own", "unverified", "own", "accepted"]
    assert "from" not in shown["21%"]
    assert receipt(deck)["figures"]["accepted"] == 1


@pytest.mark.parametrize("is_in_notes", [False, True])
def test_a_typed_figure_goes_stale_with_its_cell_though_its_words_do_not_say_which(deck, is_in_notes):
    if is_in_notes:
        next(deck.glob("notes/*quarter.md")).write_text("The best growth was 21%.\n", "utf-8")
    else:
        type_on(deck, "quarter", "The best growth was 21%")
    assert api.resume(deck).state == "finished"
    edit(deck / "sources/sales.md", "| 21% |", "| 35% |")
    edit(deck / "sources/sales.md", "| 8% |", "| 21% |")
    report = api.resume(deck, yes=True)
    assert codes(report) >= {"notes.unsupported" if is_in_notes else "fact.unsupported"}
    (stale,) = (each for each in report.findings if each.figure)
    assert ("has changed in its source" in stale.message, "35%" in stale.hint) == (True, True)


def test_a_damaged_record_of_typed_figures_is_written_again(deck):
    type_on(deck, "quarter", "North grew 21%")
    api.resume(deck)
    record = deck / "validation/typed_figures.json"
    written = record.read_bytes()
    record.write_text('{"quarter": {"a": [1]}}', "utf-8")
    assert (api.resume(deck).state, record.read_bytes()) == ("finished", written)
