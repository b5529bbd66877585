"""A project that a released version stored opens, whole, in this one. The archives are never made again."""

import shutil

import pytest

from deckwright import api
from deckwright.workflow.project.records import FORMAT_VERSION
from projects import TITLES, deck_path, drawn, receipt, slide_text, slide_titles
from support import REPOSITORY


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_a_stored_project_keeps_its_approval_waiver_edits_and_history(version, tmp_path):
    project = tmp_path / "harbour"
    shutil.unpack_archive(REPOSITORY / f"tests/stored/format-{version}.zip", project)

    report = api.resume(project)

    assert (report.state, drawn(report), slide_titles(deck_path(project))) == ("finished", [], TITLES)
    assert [each.id for each in report.pages if each.edited] == ["traffic", "staff"]
    assert [each["reason"] for each in receipt(project)["waivers"]] == ["a late figure"]
    assert "Skippers" in slide_text(deck_path(project), 5)
    assert [each.author for each in api.history(project, "staff")] == ["builtin", "person"]
