"""Work orders, with the test in the agent's place."""

import shutil

import pytest

from deckwright import api
from projects import TITLES, codes, create, deck_path, edit, edit_spec, page, run, slide_titles, with_drawing


@pytest.fixture
def planned(tmp_path, finished_original):
    """An agent's project whose plan is written and confirmed."""
    project, report = create(tmp_path, driver="agent")
    assert [order.write for order in report.orders] == ["design_spec.md"]
    assert "crossings rose 12%" in report.orders[0].brief
    shutil.copy(finished_original / "design_spec.md", project)
    edit_spec(project, "| Driver | builtin", "| Driver | agent")
    assert api.resume(project).exit_code == 3
    api.confirm(project)
    return project


def deliver(project, original, *files):
    for file in files:
        (project / file).parent.mkdir(exist_ok=True)
        shutil.copy(original / file, project / file)


def test_orders_come_stage_by_stage_and_end_in_a_deck(planned, finished_original):
    rounds = []
    while (result := run("continue", planned, "--json")).code == 4:
        rounds.append([order["write"] for order in result.json["orders"]])
        deliver(planned, finished_original, *rounds[-1])
    assert [len(files) for files in rounds] == [2, 3, 5]
    assert (result.code, slide_titles(deck_path(planned))) == (0, TITLES)


def test_the_first_page_gate_holds_back_the_other_pages(planned, finished_original):
    deliver(planned, finished_original, *(order.write for order in api.resume(planned).orders))
    edit(page(planned, "traffic"), "12%", "21%")
    (order,) = api.resume(planned).orders
    assert (order.write, "fact.unsupported" in order.brief) == ("svg_output/02_traffic.svg", True)


def test_asking_again_costs_no_attempt_but_the_same_fault_twice_stops(planned, finished_original):
    deliver(planned, finished_original, *(order.write for order in api.resume(planned).orders))
    edit(page(planned, "traffic"), "12%", "21%")
    assert [api.resume(planned).exit_code for _ in range(5)] == [4] * 5
    edit(page(planned, "traffic"), "</svg>", "<!-- tried --></svg>")
    assert api.resume(planned).exit_code == 3
    assert "retry 1: fact.unsupported" in (planned / "progress.md").read_text("utf-8")


def test_earlier_failures_go_into_the_next_order(planned, finished_original):
    deliver(planned, finished_original, *(order.write for order in api.resume(planned).orders))
    edit(page(planned, "traffic"), "12%", "21%")
    api.resume(planned)
    edit(page(planned, "traffic"), "21%", "77%")
    (order,) = api.resume(planned).orders
    assert "21%" in order.brief.partition("Earlier attempts failed on")[2]


def test_chatter_and_a_bare_ampersand_are_mended_without_an_order(planned, finished_original):
    deliver(planned, finished_original, *(order.write for order in api.resume(planned).orders))
    svg = with_drawing(page(planned, "traffic").read_text("utf-8"), "<desc>Timber & grain</desc>")
    page(planned, "traffic").write_text(f"Here it is:\n```xml\n{svg}```\n", "utf-8")
    report = api.resume(planned)
    assert (len(report.orders), "kept only the SVG" in report.notices[0]) == (3, True)


def test_an_agent_cannot_swap_the_driver_or_the_mode(tmp_path, finished_original):
    project, _ = create(tmp_path, driver="agent")
    shutil.copy(finished_original / "design_spec.md", project)
    edit_spec(project, "| continuous", "| quick")
    report = api.resume(project, yes=True)
    assert (report.exit_code, codes(report), len(report.findings)) == (4, {"spec.choice"}, 2)


def test_another_driver_finishes_when_the_person_says_so(planned):
    assert api.resume(planned).exit_code == 4
    assert api.resume(planned, driver="builtin").state == "finished"


def test_the_spec_is_the_one_place_that_names_the_driver(planned):
    api.resume(planned, driver="builtin")
    edit_spec(planned, "| Driver | builtin", "| Driver | agent")
    page(planned, "staff").unlink()
    assert api.resume(planned, yes=True).exit_code == 4
