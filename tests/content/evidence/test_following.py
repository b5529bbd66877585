"""What a change in referenced data reopens, and what it does not."""

import shutil
from dataclasses import replace

import pytest

from deckwright import api
from deckwright.api.editing import correct_text
from deckwright.api.viewing import View
from deckwright.content.plan.roster import Block
from projects import codes, deck_path, edit, edit_spec, page, slide_text
from sourced import SALES, project_of, spec
from swapping import Month, by_an_agent, cells_on, slides_of

APPLES = [["Region", "Sales", "Growth"], ["North", 40, "5%"], ["South", 30, "2%"], ["East", 20, "9%"]]
MARCH = Month("md", {"Apples": APPLES})


def blocks_for(ids, pictures):
    def block(name, number, title, data, content):
        fields = {"data": data.format(ids[0]), "content": content, "evidence": ids[0], "notes": "Look here."}
        return Block(name, number, title, fields)

    return [
        block("leader", 2, "The North leads", "sales = {}; columns Sales", "{{sales}}"),
        block(
            "south", 3, "Demand went up", "rise = {}; cell South, Growth", "Demand rose {{rise}} this year."
        ),
        block("east", 4, "The East grew 9%", "all = {}", "{{all}}"),
    ]


PAGES = {
    "leader": '<d:chart data="sales" type="bar"/>',
    "south": "<d:text>Demand rose {{rise}} this year.</d:text>",
    "east": '<d:table data="all"/>',
}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("following")
    return by_an_agent(MARCH.write(folder), folder / "projects", blocks_for, lambda pictures: PAGES)


@pytest.fixture
def deck(original, tmp_path):
    return shutil.copytree(original, tmp_path / original.name)


def reopened(project, old, new):
    edit(project / "sources/figures.md", old, new)
    return {each.page: each.message for each in api.check(project).findings if each.code == "page.reopened"}


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("| 30 | 2% |", "| 35 | 3% |", {}),
        ("## Apples", "## Apples in April", {}),
        (
            "| 30 |",
            "| 50 |",
            {2: '"The North leads" may no longer hold: North · Sales ranked 1, and now ranks 2'},
        ),
        ("2%", "-2%", {3: '"Demand rose … this year." may no longer hold: the sign of Growth has changed'}),
        ("9%", "8%", {4: '"The East grew 9%" may no longer hold: East · Growth has another value now'}),
        (
            "South",
            "Southern",
            {
                3: 'the reference "rise" gives nothing any more: the table has no row "South"; did you mean Southern?'
            },
        ),
    ],
)
def test_only_words_whose_ground_has_moved_are_reopened(deck, old, new, expected):
    assert reopened(deck, old, new) == expected


def test_a_model_may_keep_words_that_still_hold(deck):
    reopened(deck, "| 30 |", "| 50 |")
    (order,) = api.resume(deck).orders
    assert (order.write, "| South | 50 |" in order.brief, "{{sales}}" in order.brief) == (
        "revision.md",
        True,
        True,
    )
    (deck / "revision.md").write_text("Keep: leader\n", "utf-8")
    assert not [
        each for each in api.resume(deck, yes=True).orders if not each.write.startswith("validation/")
    ]


def test_a_reference_follows_its_table_through_files_of_other_names(deck):
    for stem, sales in (("april", 41), ("may", 42)):
        shutil.rmtree(deck / "sources")
        (deck / "sources").mkdir()
        replace(MARCH, tables={"Apples": [APPLES[0], ["North", sales, "5%"], *APPLES[2:]]}).write(
            deck / "sources", stem
        )
        assert api.resume(deck).state == "finished"
        assert cells_on(slides_of(deck)[1])[0] == ("North", "Sales", sales)


def test_another_table_does_not_stand_in_for_one_that_has_gone(deck):
    pears = [APPLES[0], ["North", 4, "1%"], ["South", 3, "1%"]]
    replace(MARCH, tables={"Apples": APPLES, "Pears": pears}).write(deck / "sources")
    assert api.resume(deck).state == "finished"
    replace(MARCH, tables={"Pears": pears}).write(deck / "sources")
    assert [each.write for each in api.resume(deck).orders] == ["revision.md"]


def correct(project, name, old, words):
    view = View(project).page(name)
    element = next(index for index, each in enumerate(view.elements) if each.text == old)
    correct_text(project, view.entry.digest, name, element, old, words)
    return page(project, name).read_text("utf-8")


def test_correcting_words_keeps_the_reference_among_them(deck):
    assert "Demand climbed {{rise}} in a year." in correct(
        deck, "south", "Demand rose 2% this year.", "Demand climbed 2% in a year."
    )


def test_a_table_that_is_typed_over_is_typed_and_goes_stale_with_its_source(deck):
    assert "data=" not in correct(deck, "east", "South", "The South")
    assert api.export(deck).state == "finished"
    assert "The South" in slide_text(deck_path(deck), 4)
    edit(deck / "sources/figures.md", "| 30 |", "| 35 |")
    assert "page.stale" in codes(api.resume(deck))


def test_a_pages_wrong_reference_is_named_at_its_line(deck):
    edit(page(deck, "leader"), 'data="sales"', 'data="sale"')
    found = next(each for each in api.check(deck).findings if each.code == "component.invalid")
    assert (found.line, found.message.endswith("did you mean sales?")) == (3, True)


def test_a_page_with_references_has_versions_to_go_back_to(deck):
    edit(page(deck, "leader"), '"bar"', '"column"')
    api.export(deck)
    edit(deck / "sources/figures.md", "| 30 |", "| 35 |")
    api.restore(deck, 2, 1)
    assert (api.export(deck).state, '"bar"' in page(deck, "leader").read_text("utf-8")) == ("finished", True)
    assert ("South", "Sales", 35) in cells_on(slides_of(deck)[1])


def test_a_page_is_ordered_with_its_values(deck):
    (order,) = api.redo(deck, 2).orders
    assert "{{sales}}" in order.brief and "| North | 40 |" in order.brief


def test_a_persons_words_are_theirs_to_read_again(tmp_path):
    project, _ = project_of(tmp_path, {"sales.md": SALES}, driver="builtin", yes=True)
    edit_spec(project, "- Regions\n", "- Coast grew 12%\n")
    assert api.resume(project, yes=True).state == "finished"
    edit(project / "sources/sales.md", "| 12% |", "| 13% |")
    report = api.resume(project, yes=True)
    assert (report.state, "data.doubted" in codes(report)) == ("waiting", True)
    edit_spec(project, "Coast grew 12%", "Coast grew {{source_table; cell Coast, Growth}}")
    assert api.resume(project, yes=True).state == "finished"
    assert "Coast grew 13%" in slide_text(deck_path(project), 2)


def test_a_table_that_outgrows_its_page_is_planned_afresh(tmp_path):
    project, _ = project_of(tmp_path, {"sales.md": SALES}, driver="builtin", yes=True)
    rows = "".join(
        f"| Depot {letter} | {20 + n}.5 | {n}% |\n" for n, letter in enumerate("ABCDEFGHIJKLMNOPQRSTUVWX")
    )
    edit(project / "sources/sales.md", "| South |", f"{rows}| South |")
    assert api.resume(project, yes=True).state == "finished"
    shown = " ".join(slide_text(deck_path(project), number + 1) for number in range(len(slides_of(project))))
    assert ("Depot X" in shown, "43.5" in shown, "43.5" in spec(project)) == (True, True, False)
