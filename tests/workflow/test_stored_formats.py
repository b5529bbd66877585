"""A project that a released version stored opens, whole, in this one. The archives are never made again."""

import json
import os
import shutil

import pytest

from deckwright import api
from deckwright.workflow.project.records import FORMAT_VERSION
from projects import (
    TITLES,
    codes,
    create,
    deck_path,
    drawn,
    edit,
    override,
    page,
    receipt,
    slide_text,
    slide_titles,
)
from support import REPOSITORY


def unpacked(archive, folder):
    shutil.unpack_archive(REPOSITORY / f"tests/stored/{archive}.zip", folder / "harbour")
    return folder / "harbour"


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_project_keeps_its_approval_waiver_edits_and_history(version, tmp_path):
    project = unpacked(f"format-{version}", tmp_path)

    report = api.resume(project)

    assert (report.state, drawn(report), slide_titles(deck_path(project))) == ("finished", [], TITLES)
    assert [each.id for each in report.pages if each.edited] == ["traffic", "staff"]
    assert [each["reason"] for each in receipt(project)["waivers"]] == ["a late figure"]
    assert "Skippers" in slide_text(deck_path(project), 5)
    assert [each.author for each in api.history(project, "staff")] == ["builtin", "person"]


def test_what_an_imported_page_came_with_stays_accepted_after_an_edit_and_nothing_else_does(tmp_path):
    project = unpacked("format-1-imported", tmp_path)
    for title, retitled in (("Tide times", "Tides"), ("Tides", "Tide hours")):
        report = api.export(project)
        accepted = {finding.code for finding in report.findings if finding.accepted}
        assert (report.state, accepted) == ("finished", {"text.off-canvas", "text.low-contrast"})
        edit(page(project, "tides"), title, retitled)

    edit(page(project, "tides"), "Too pale to read", "Other pale words")
    assert codes(api.export(project)) == {"text.low-contrast"}


def test_an_open_order_keeps_its_attempts(tmp_path):
    project = unpacked("format-1-ordered", tmp_path)
    # Unpacking gives the page a new time, which would count as saving it again.
    saved = json.loads((project / "origins.json").read_bytes())["tasks"]["page/staff"]["order"]["modified"]
    os.utime(page(project, "staff"), ns=(saved, saved))
    report = api.resume(project)
    assert (report.state, report.stop.recovery) == ("orders", "repair")
    ((cause,),) = report.pages[4].retries
    assert cause.startswith('text.placeholder: "TODO"') and cause in report.orders[0].brief

    edit(page(project, "staff"), "TBD", "Lorem ipsum dolor")
    assert api.resume(project).stop.recovery == "redraw"


def test_a_note_that_waits_is_in_the_next_order(tmp_path):
    (order,) = api.resume(unpacked("format-1-noted", tmp_path)).orders
    assert "## What to change\n\nShorter\nand in two columns\n" in order.brief


def test_a_ledger_stands_though_this_version_would_cite_otherwise(tmp_path, monkeypatch):
    project = unpacked("format-2", tmp_path)
    api.resume(project)
    monkeypatch.setattr("deckwright.deck.actions.evidence.ledger_json", lambda *_: {})
    (project / "exports/harbour.pptx").unlink()
    assert "citations.stale" not in codes(api.check(project))


def test_with_no_records_the_text_that_the_plan_was_made_from_stays(tmp_path):
    project = unpacked("format-2", tmp_path)
    text = project / "sources/text/harbour.md"
    as_read_then = f"{text.read_text('utf-8')}\n<!-- as another version read it -->\n"
    text.write_text(as_read_then, "utf-8")
    shutil.rmtree(project / ".deckwright")
    (project / "origins.json").unlink()
    api.resume(project, yes=True)
    assert text.read_text("utf-8") == as_read_then


def test_a_workflow_override_need_not_list_the_stages_that_came_after_it(tmp_path):
    project, _ = create(tmp_path, yes=True)
    stages = "intake facts revise strategist citations confirm evidence lock assets arrange first_pages pages final"
    later = "review repairs wording notes supplied finalize speech effects export receipt"
    listed = ", ".join(f"template {stages} {later}".split())
    override(project, "workflows/generate.yaml", f"stages: [{listed}]\n")
    assert api.resume(project).state == "finished"
