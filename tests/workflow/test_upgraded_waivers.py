"""What version 0.1.0 let pass. The archive was made with it, and is never made again."""

import json
import shutil

import pytest

from deckwright import api
from deckwright.workflow.project.files import digest
from projects import drawn, edit, edit_spec, override, page, receipt
from support import REPOSITORY

REASONS = {"counted by hand", "a late figure", "from the board", "bleeds on purpose", "I changed both"}


@pytest.fixture
def depot(tmp_path):
    shutil.unpack_archive(REPOSITORY / "tests/stored/format-1-waived.zip", tmp_path / "depot")
    return tmp_path / "depot"


def blocking(project):
    return [each for each in api.check(project).findings if each.blocks and each.id]


def test_it_opens_finished_and_its_waivers_are_narrow_from_then_on(depot):
    assert api.check(depot).exit_code == 0
    report = api.resume(depot)
    assert (report.state, drawn(report)) == ("finished", [])
    assert {each["reason"] for each in receipt(depot)["waivers"]} == REASONS

    edit(page(depot, "fleet"), "<d:title>", "\n<d:title>")
    edit(page(depot, "staff"), "Mechanics", "Fitters")
    edit_spec(depot, "| Theme | meridian |", "| Theme | paper |")
    assert blocking(depot) == []

    edit(page(depot, "fleet"), "19%", "29%")
    (late,) = (each for each in api.waivers(depot) if each.reason == "from the board")
    api.withdraw(depot, late.id)
    assert [each.file for each in blocking(depot)] == ["svg_output/04_fleet.svg", "notes/04_fleet.md"]


def test_an_edit_before_the_first_run_ends_only_the_waiver_of_what_it_changed(depot):
    edit(page(depot, "staff"), "Mechanics", "Fitters")
    edit(page(depot, "fleet"), "Diesel", "Water")
    assert [each.file for each in blocking(depot)] == ["svg_output/04_fleet.svg"]


@pytest.mark.parametrize("changed", ["svg_output/02_drivers.svg", "sources/text/depot.md"])
def test_what_a_stricter_gate_finds_is_listed_until_the_file_or_a_source_changes(depot, changed):
    override(depot, "validators/drawn.yaml", "rules: {text.placeholder: {limits: {patterns: [hired 44]}}}")
    report = api.resume(depot)
    assert (report.state, drawn(report)) == ("finished", [])
    assert "text.placeholder" in {each["code"] for each in receipt(depot)["accepted"]}
    assert {each["reason"] for each in receipt(depot)["waivers"]} == REASONS

    edit(page(depot, "staff"), "Mechanics", "Fitters")
    assert blocking(depot) == []
    edit(depot / changed, "\n", "\n\n")
    assert "text.placeholder" in {each.code for each in blocking(depot)}


def test_a_waiver_finds_its_figure_under_the_sister_code_and_on_another_line(depot):
    records = depot / ".deckwright/records.json"
    body = json.loads(records.read_bytes())
    del body["checksum"]
    for waiver in body["waivers"]:
        if waiver["code"] in ("fact.unsupported", "evidence.unsupported"):
            waiver |= {"code": waiver["code"].replace("unsupported", "swapped"), "line": 1}
    records.write_text(json.dumps({"checksum": digest(json.dumps(body)), **body}), "utf-8")
    api.resume(depot)
    assert {each["reason"] for each in receipt(depot)["waivers"]} == REASONS


def test_a_version_that_no_run_has_seen_is_not_let_pass(depot):
    edit(page(depot, "drivers"), "The canteen", "TODO: the canteen")
    assert "text.placeholder" in {each.code for each in blocking(depot)}
